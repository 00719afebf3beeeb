name: lifting weights
variables:
  effort: {means: how hard the last set felt, values: [easy, moderate, hard]}
  form: {means: my technique was good, values: [true, false]}
  pain: {means: a joint hurts, values: [true, false]}
  spotter: {means: a spotter is present, values: [true, false]}
  rested: {means: time since the last set, unit: s, words: {short: "< 30", long: "> 240"}}
  sets_left: {means: sets still to do, unit: sets, words: {few: "< 2", many: "> 8"}}
  gym: {means: number of people in the gym, unit: people, words: {quiet: "< 5", busy: "> 40"}}
decisions:
  load: {add: add weight, keep: keep the same weight, drop: take weight off}
  session: {lift: do another set, rest: rest longer, quit: end the workout}
phrases: |
  effort=easy :: the bar flew up | those reps were a doddle | it felt like an empty bar
  effort=moderate :: that set was middling | some work but manageable | neither a breeze nor a grind
  effort=hard :: the last rep was a grinder | that set nearly killed me | I only just locked it out
  effort!=hard :: it wasn't a struggle | those reps were no grind
  form=true :: textbook reps | I moved cleanly | my execution was crisp
  form=false :: my back rounded | the reps got sloppy | my knees were caving in
  pain=true :: my elbow's playing up | a twinge in the knee | my shoulder is giving me grief
  pain=false :: knees and elbows feel fine | no niggles | I'm ache-free
  spotter=true :: my mate's standing behind the bench | someone's there to catch the bar | my training partner has my back
  spotter=false :: I'm benching alone | nobody to save me if I fail | my training partner didn't show
  rested=short :: I've only just racked it | I put the bar down seconds ago | hardly any breather yet
  rested=long :: I've been sitting about for ages | my last lift was ten minutes back | after a lengthy breather
  sets_left=few :: just one more to go | I'm nearly through the programme | on the final set
  sets_left=many :: the bulk of the session is ahead | I've a stack of sets to get through | I've barely dented the programme
  gym=quiet :: the weights room is dead | I've the run of the place | next to nobody training
  gym=busy :: the place is swarming | every rack is taken | it's the January crush
  load=add :: slap on another plate | go heavier | loaded the bar up more
  load=keep :: leave the plates as they are | stay at this load | neither heavier nor lighter
  load=drop :: strip a plate | deload | going lighter
  session=lift :: get back under the bar | bang out more reps | go again
  session=rest :: take an extra minute | extend my breather | sit a while more
  session=quit :: call it a day | hit the showers | pack up and go home
  ?condition :: the bar is rusty | the gym is hot | my spotter is tall | my membership has run out | I have a headache | the bench is hard | the music is good | I skipped breakfast | my hands are sweaty | the mirror is cracked
  ?action :: chalk my hands | take my hoodie off | add protein powder | film myself | put on a belt | wipe the bench | weigh myself | fill my bottle
---
name: revising for an exam
variables:
  exam: {means: time until the exam, unit: days, words: {near: "< 3", far: "> 40"}}
  grasp: {means: how well I know the topic, values: [poorly, partly, well]}
  marks: {means: share of the marks this topic carries, unit: percent, words: {small: "< 5", large: "> 30"}}
  focused: {means: I can concentrate, values: [true, false]}
  studied: {means: time studied today, unit: h, words: {little: "< 1", much: "> 7"}}
  mock: {means: I passed the mock exam, values: [true, false]}
  place: {means: where I am, values: [home, library, cafe]}
decisions:
  topic: {stay: stay on this topic, next: move to the next topic, back: return to an earlier topic}
  method: {test: test myself, read: reread my notes, ask: ask for help, pause: take a break}
phrases: |
  exam=near :: the paper's tomorrow | finals are breathing down my neck | on the eve of the test
  exam=far :: finals are months away | the paper isn't till next term | the test is a distant prospect
  grasp=poorly :: it's all Greek to me | I haven't the foggiest about this chapter | I'm clueless on it
  grasp=partly :: I get about half of it | my understanding is patchy | I sort of know it
  grasp=well :: I know it inside out | I've got it down pat | I could do it in my sleep
  grasp!=well :: I haven't mastered it | I'm not on top of this chapter
  marks=small :: it's worth next to nothing in the paper | it barely counts towards the grade | low weightage
  marks=large :: it makes up half the paper | this chapter is heavily weighted | a big chunk of the grade rides on it
  focused=true :: I'm in the zone | locked in | my attention's razor sharp
  focused=false :: my mind keeps wandering | I've read the same line five times | I'm distracted by everything
  studied=little :: I've scarcely opened a book today | I only just sat down to it | ten minutes of work all day
  studied=much :: I've been cramming since dawn | after a marathon at the desk | I've swotted all day long
  mock=true :: I got through the practice paper | I aced the trial run | I cleared the pre-board
  mock=false :: I flunked the practice paper | I bombed the trial exam | my mock was below the pass mark
  place=home :: in my own bedroom | at my kitchen table
  place=library :: among the stacks | in the university reading room
  place=cafe :: at Starbucks | in a coffee shop
  place!=home :: I'm out of the house | anywhere but my own place
  topic=stay :: keep plugging away at this chapter | stick with the current unit
  topic=next :: press on to the following chapter | turn to new material | tick it off and advance
  topic=back :: revisit last week's unit | circle round to chapter one again
  method=test :: do flashcards | sit a past paper | quizzing myself
  method=read :: go over what I jotted down | skim my lecture summaries again
  method=ask :: get my tutor to explain | take my doubts to sir | turn to a classmate
  method=pause :: down tools for ten minutes | have a breather | step away from the desk for a bit
  ?condition :: the exam is multiple choice | my friend passed the mock | the topic is boring | my notes are messy | the library closes early | the exam hall is far away | the textbook is expensive | my pen has run out | I'm hungry | the teacher is strict
  ?action :: return the library book | lend out my notes | draw up a timetable | register for the exam | buy highlighters | test the printer | put music on | tidy my desk
---
name: clearing the inbox
variables:
  sender: {means: who sent the email, values: [boss, customer, friend, stranger]}
  urgent: {means: the email is urgent, values: [true, false]}
  length: {means: length of the email, unit: words, words: {short: "< 30", long: "> 500"}}
  unread: {means: number of unread emails, unit: emails, words: {few: "< 5", many: "> 100"}}
  attachment: {means: the email has an attachment, values: [true, false]}
  tone: {means: tone of the email, values: [polite, neutral, angry]}
  age: {means: time since the email arrived, unit: days, words: {new: "< 1", old: "> 14"}}
decisions:
  handle: {reply: answer it, forward: forward it, delete: delete it, defer: leave it for later}
  mark: {flag: mark it as important, spam: report it as spam}
phrases: |
  sender=boss :: it's from my line manager | my supervisor wrote | the person I report to sent it
  sender=customer :: a client has written in | it comes from one of our buyers
  sender=friend :: it's from a mate | an old pal dropped me a line
  sender=stranger :: I don't recognise the name | from some random | an unknown address
  sender!=stranger :: it's someone I know | the name is familiar
  urgent=true :: it says ASAP | it can't wait | they need it yesterday
  urgent=false :: there's no hurry on it | it says whenever you get a chance | it'll keep
  length=short :: it's a one-liner | just a couple of words | a brief note
  length=long :: a wall of text | it's War and Peace | I have to scroll and scroll
  unread=few :: I'm close to inbox zero | only a couple I haven't opened | I'm nearly caught up
  unread=many :: I'm drowning in mail | hundreds still unopened | my inbox has exploded
  attachment=true :: there's a PDF with it | it shows the paperclip | a spreadsheet is enclosed
  attachment=false :: it's text only | they forgot to include the file | nothing's enclosed
  tone=polite :: it's all please and thank you | very courteously worded
  tone=neutral :: it's matter-of-fact | neither warm nor cross
  tone=angry :: they're fuming | it's a rant in capitals | a furious message
  tone!=angry :: they don't sound cross | there's no rage in it
  age=new :: it just landed | it pinged in a second ago
  age=old :: it's been sitting there for weeks | it dates from last month | it's gathering dust
  handle=reply :: write back | fire off a response | revert to them
  handle=forward :: pass it along | send it on to a colleague | bounced it over to accounts
  handle=delete :: bin it | straight in the trash | get rid of it
  handle=defer :: snooze it | put it on the back burner | come back to it tomorrow
  mark=flag :: star it | tag it high priority
  mark=spam :: label it junk | tell the filter it's unsolicited
  ?condition :: the email is in French | my boss is on leave | the attachment is huge | it's full of typos | I have many missed calls | I'm only copied in | the meeting is long | my laptop is old | it's Friday afternoon | the font is tiny
  ?action :: print it | answer the phone | change my signature | delete my browser history | translate it | set an out-of-office | change my password | get a coffee
---
name: looking after my phone
variables:
  battery: {means: battery charge, unit: percent, words: {low: "< 15", high: "> 85"}}
  signal: {means: mobile signal strength, unit: bars, words: {weak: "< 2", strong: "> 3"}}
  storage: {means: storage used, unit: percent, words: {low: "< 30", high: "> 95"}}
  wifi: {means: the phone is on wifi, values: [true, false]}
  ringing: {means: a call is coming in, values: [true, false]}
  setting: {means: where I am, values: [meeting, bed, street]}
  speed: {means: how the phone responds, values: [fast, slow, frozen]}
decisions:
  power: {charge: plug it in, unplug: unplug it, restart: restart it}
  call: {answer: answer the call, reject: reject the call}
  sound: {mute: silence the phone, loud: turn the ringer up}
phrases: |
  battery=low :: it's about to die | I'm almost out of juice | the battery icon's a red sliver
  battery=high :: it's nearly topped up | bags of juice | fresh off a full charge
  battery<30 :: the charge is below 30 percent
  signal=weak :: I'm in a dead spot | reception is rubbish | hardly any network
  signal=strong :: full bars | reception's excellent | great coverage here
  storage=low :: there's acres of free space | the memory's mostly empty | gigabytes to spare
  storage=high :: there's no room for another photo | I'm running out of space | the memory's chock-full
  wifi=true :: it's joined the home network | hooked up to the router | I'm using the café's wireless
  wifi=false :: I'm on mobile data | it has dropped off the router | cellular only
  ringing=true :: someone's trying to reach me by phone | my ringtone goes off | Mum is calling
  ringing=false :: nobody's phoning | the line is idle
  setting=meeting :: I'm round the conference table | during the team stand-up
  setting=bed :: I'm under the covers | tucked up for the night
  setting=street :: out on the pavement | walking down the high road
  setting!=meeting :: I'm not in conference with anybody
  speed=fast :: it's snappy | apps open instantly
  speed=slow :: it's laggy | everything takes forever to open | it runs like treacle
  speed=frozen :: it's hung | the screen has locked solid | totally unresponsive
  speed!=frozen :: it hasn't hung | the screen does still react
  power=charge :: stick it on the charger | hook up the power bank | give it some juice
  power=unplug :: pull the cable out | take it off the charger
  power=restart :: turn it off and on again | reboot | power-cycled it
  call=answer :: pick up | take it and say hello | swipe to accept
  call=reject :: send them to voicemail | hit decline | cut the call without picking up
  sound=mute :: kill the ringer | flick it to silent | switch off all its sounds
  sound=loud :: max out the ringtone | boost the ring volume
  ?condition :: my laptop battery is low | the screen is scratched | the phone is hot | a text comes in | the wifi password is long | my contract is ending | the case is loose | an update is available | the doorbell is ringing | I'm bored
  ?action :: delete some photos | answer an email | dim the screen | restart the router | turn the radio up | buy a new phone | back it up | take a selfie
---
name: invited to a party
variables:
  host: {means: how well I know the host, values: [close_friend, acquaintance, stranger]}
  guests: {means: number of guests, unit: people, words: {few: "< 8", many: "> 60"}}
  travel: {means: distance to the party, unit: km, words: {near: "< 1", far: "> 30"}}
  mood: {means: I feel sociable, values: [true, false]}
  ex: {means: my ex will be there, values: [true, false]}
  dress: {means: dress code, values: [casual, formal, costume]}
  early: {means: I must get up early tomorrow, values: [true, false]}
decisions:
  rsvp: {accept: accept the invitation, decline: decline the invitation, maybe: put off answering}
  there: {mingle: talk to people, dance: dance, leave: go home}
phrases: |
  host=close_friend :: my bestie is throwing it | the host and I are thick as thieves | it's at my oldest mate's
  host=acquaintance :: I know the host only to nod to | it's thrown by someone I've met a couple of times
  host=stranger :: I don't know the host from Adam | I've never met whoever's throwing it
  host!=stranger :: the host and I have met | I do know who's throwing it personally
  guests=few :: an intimate gathering | just a handful are coming | a tiny get-together
  guests=many :: half the town's invited | a massive bash | a cast of hundreds
  travel=near :: it's on my doorstep | the venue's a stone's throw away | just round the block
  travel=far :: it's out in the back of beyond | a real schlep to get there | the venue's two counties over
  mood=true :: I'm up for company | I'm in a chatty mood | feeling gregarious
  mood=false :: I can't face people | my social battery is drained | I'm in hermit mode
  ex=true :: my old flame is on the list | my former husband's going | the girl who dumped me is coming
  ex=false :: my old boyfriend's staying away | my former wife wasn't invited | no risk of meeting my old flame
  dress=casual :: come as you are | jeans and trainers are fine
  dress=formal :: it's black tie | tuxes and gowns
  dress=costume :: it's fancy dress | everyone's going as a pirate
  dress!=formal :: no need for black tie | it isn't a dressy affair
  early=true :: I've a dawn start | my alarm's set for five | I'm up with the lark tomorrow
  early=false :: I can sleep in | tomorrow's a lazy morning | nothing to get up for
  rsvp=accept :: say count me in | tell them I'll be there | RSVP yes
  rsvp=decline :: send my regrets | bow out politely | say I can't make it
  rsvp=maybe :: say I'll let them know | stall on replying | keep them waiting for an answer
  there=mingle :: work the room | make small talk | strike up conversations
  there=dance :: throw some shapes | hit the floor | have a boogie
  there=leave :: make my exit | slip away to my own bed | call it a night
  ?condition :: the host is a good cook | the guests are young | my cousin will be there | the party is outdoors | my dress is at the cleaner's | the music is loud | drinks are free | my ex has a new job | it's a housewarming | I'm broke
  ?action :: bring a bottle | accept a drink | invite them to mine | get a haircut | help wash up | wrap a present | take pictures | hang up my coat
---
name: coaching a football side
variables:
  score: {means: state of the match, values: [losing, level, winning]}
  clock: {means: time left in the match, unit: min, words: {little: "< 8", plenty: "> 60"}}
  possession: {means: our share of possession, unit: percent, words: {low: "< 35", high: "> 65"}}
  striker: {means: our striker is tired, values: [true, false]}
  our_red: {means: one of our players has been sent off, values: [true, false]}
  their_red: {means: an opposing player has been sent off, values: [true, false]}
  pitch: {means: state of the pitch, values: [dry, wet]}
decisions:
  shape: {attack: play more offensively, keep: keep the tactics, defend: play more defensively}
  bench: {substitute: make a substitution, none: keep the same players}
  tempo: {quicken: speed up the play, waste: waste time}
phrases: |
  score=losing :: we're a goal down | we're trailing | they've got their noses in front
  score=level :: it's all square | nil-nil | honours are even
  score=winning :: we're two up | we have the lead | they're chasing the game against us
  score!=losing :: we're at least drawing | we aren't behind
  clock=little :: deep into stoppage time | in the dying minutes | the ref's about to blow for full time
  clock=plenty :: we've only just kicked off | early doors | most of the game's still to play
  possession=low :: we can't get a kick | they're hogging the ball | we're chasing shadows
  possession=high :: we're seeing all of the ball | they can't get it off us | we dominate the ball
  striker=true :: our number nine is blowing | the centre forward's legs have gone | our front man is spent
  striker=false :: our centre forward is full of running | the lad up top looks fresh | our nine has plenty in the tank
  our_red=true :: we're down to ten | our captain saw red | one of ours got his marching orders
  our_red=false :: we still have all eleven | none of ours has been dismissed
  their_red=true :: they're a man short after a red | their keeper's been dismissed | one of theirs took an early bath
  their_red=false :: they've a full complement | the other lot still have eleven
  pitch=dry :: the turf is bone hard | a dusty sun-baked surface
  pitch=wet :: the grass is sodden | puddles in the goalmouth | a greasy rain-soaked surface
  shape=attack :: throw bodies forward | go for the jugular | push the full-backs on
  shape=keep :: stick to the game plan | don't tinker with the system | carry on in the same shape
  shape=defend :: park the bus | shut up shop | drop everyone behind the ball
  bench=substitute :: bring on fresh legs | hook somebody | turn to the bench
  bench=none :: leave the eleven as it is | hold my subs back | let the starters carry on
  tempo=quicken :: move the ball faster | raise the tempo | get them playing one-touch at pace
  tempo=waste :: run down the clock | dawdle over every throw-in | take it to the corner flag
  ?condition :: their striker is tired | the referee is young | our striker is left-footed | the pitch is narrow | the crowd is booing | we're playing away | one of ours has been booked | it's a cup tie | the ball is flat | a scout is watching
  ?action :: shout at the referee | change the kit | sign a new player | talk to the press | water the pitch | hand out oranges | pick the penalty taker | shake their coach's hand
---
name: point guard with the ball
variables:
  marker: {means: distance to my defender, unit: m, words: {tight: "< 0.7", loose: "> 2.5"}}
  basket: {means: distance to the basket, unit: m, words: {near: "< 2", far: "> 7"}}
  shot_clock: {means: time on the shot clock, unit: s, words: {low: "< 4", high: "> 18"}}
  mate_open: {means: a teammate is unmarked, values: [true, false]}
  lane: {means: the path to the basket is clear, values: [true, false]}
  streak: {means: how my recent shots went, values: [hitting, mixed, missing]}
  fouls: {means: my personal fouls, unit: fouls, words: {few: "< 2", many: "> 3"}}
decisions:
  play: {shoot: take a shot, pass: pass the ball, drive: dribble towards the basket, hold: hold the ball}
  signal: {timeout: call a timeout, screen: ask for a screen}
phrases: |
  marker=tight :: my man's draped all over me | she's right up in my grill | I'm being smothered
  marker=loose :: my man sags off | they're giving me a ton of room | nobody's closing me out
  basket=near :: I'm right under the rim | point-blank | I could touch the hoop
  basket=far :: I'm way downtown | out by the logo | well beyond the arc
  shot_clock=low :: the buzzer's about to sound | the possession is expiring | a tick or two on the shot clock
  shot_clock=high :: we have a fresh twenty-four | the shot clock just reset | very early in the possession
  shot_clock<8 :: fewer than 8 seconds to shoot
  mate_open=true :: our shooter's all alone in the corner | they've lost track of our center | one of my guys is wide open
  mate_open=false :: all my guys are covered | nobody's free | every outlet is being denied
  lane=true :: the paint is empty | I've a runway to the rim | the seas part in front of me
  lane=false :: the key is clogged | their big is blocking my way | a wall of bodies in the paint
  streak=hitting :: I've got the hot hand | everything's dropping for me | I can't miss
  streak=mixed :: I've made some and missed some | my shooting's been hit and miss
  streak=missing :: I'm laying bricks | I can't buy a bucket | ice cold from the field
  streak!=missing :: I'm not in a shooting slump
  fouls=few :: I've hardly been whistled | my foul sheet is clean
  fouls=many :: I'm in foul trouble | one more whistle and I'm out | the refs have rung me up again and again
  play=shoot :: let it fly | pull up for the jumper | put one up
  play=pass :: dish it | kick it out | swing the rock to a teammate
  play=drive :: attack the rim off the bounce | take it to the hole | slash inside
  play=hold :: sit on it | just stand there with the rock | keep it on my hip
  signal=timeout :: make a T at the ref | stop play for a huddle | burn a TO
  signal=screen :: wave the big up for a pick | call for a pick-and-roll
  ?condition :: my defender is tall | a teammate is injured | the ball is slippery | the net is torn | their center has many fouls | we're ahead on the scoreboard | the coach is yelling | it's a home game | my shoe is untied | the floor is new
  ?action :: take a drink | box out | argue the call | ask for a towel | block a shot | pump up the ball | high-five the bench | tape my ankle
