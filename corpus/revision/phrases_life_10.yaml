name: backyard barbecue
variables:
  coals: {means: state of the coals, values: [flaming, glowing, dying]}
  chicken: {means: the chicken is cooked through, values: [true, false]}
  space: {means: free space on the grill, unit: percent, words: {little: "< 10", lots: "> 70"}}
  smoke: {means: amount of smoke, values: [light, heavy]}
  hungry: {means: the guests are hungry, values: [true, false]}
  charcoal: {means: charcoal left in the bag, unit: kg, words: {low: "< 0.5", plenty: "> 5"}}
  on_for: {means: time the food has been on, unit: min, words: {short: "< 2", long: "> 30"}}
  veggie: {means: a vegetarian is coming, values: [true, false]}
decisions:
  vents: {open: open the vents, leave: leave the vents as they are, close: close the vents}
  food: {add: put more food on, aside: move the food off the direct heat, serve: serve the food}
  fuel: {add: add charcoal, save: save the charcoal}
phrases: |
  coals=flaming :: fire's licking through the grate | there's a big flare-up | the briquettes are ablaze
  coals=glowing :: the briquettes are ashed over and red | a steady bed of hot embers | they're radiating nicely with no flame
  coals=dying :: the barbie's going out | the embers are fading to cold ash | the fire's petering out
  coals!=flaming :: the flames have subsided | nothing's flaring
  chicken=true :: the juices run clear | the drumsticks are white to the bone | the chook's done
  chicken=false :: the thighs are pink inside | the chook's still raw in the middle | the wings are underdone
  space=little :: the grate is chockers | I couldn't fit another snag on | it's wall-to-wall burgers
  space=lots :: the grate's mostly bare | there's one lonely sausage on it | I've acres of room to cook on
  smoke=light :: just a thin wisp rising | hardly any fumes
  smoke=heavy :: it's billowing | we're smoking out the neighbours | thick clouds pour off it
  hungry=true :: everyone's circling with empty plates | my mates are famished | people's stomachs are rumbling
  hungry=false :: everybody's had their fill | nobody can eat another thing | my mates have no appetite
  charcoal=low :: there's only dust in the sack | I'm on the last few briquettes | I've nearly run out of lumpwood
  charcoal=plenty :: I've a big unopened sack | there's enough lumpwood for a week | briquettes aplenty
  on_for=short :: the burgers have only just gone on | the meat hit the grate seconds ago
  on_for=long :: the snags have been on forever | the meat's been cooking the best part of an hour
  veggie=true :: one of the guests doesn't eat meat | my meat-free cousin is joining us
  veggie=false :: they're all carnivores | every guest eats meat
  vents=open :: give it more air | slide the dampers wide | let it breathe
  vents=leave :: don't touch the dampers | keep the airflow as is
  vents=close :: choke off the air | shut the dampers | starve it of oxygen
  food=add :: chuck on another round of snags | load up the next batch
  food=aside :: shift it to the cool side | go indirect | slide the burgers away from the fire
  food=serve :: dish up | shout grub's up | hand the burgers round
  fuel=add :: tip in more briquettes | top up the lumpwood
  fuel=save :: hold the briquettes back | keep the rest of the sack for later
  ?condition :: the chicken is marinated | the grill is rusty | the dog is hungry | there's no space in the fridge | the charcoal is imported | the beer is warm | a guest smokes | wasps are about | the buns are stale | it looks like rain | the cricket is on
  ?action :: open a beer | scrub the grill | add ketchup | close the gate | toss the salad | put an apron on | move the deckchairs | save the leftovers
---
name: houseplants on a windowsill
variables:
  compost: {means: moisture of the compost, values: [dry, damp, soaked]}
  sun: {means: hours of sun the plant gets, unit: h, words: {little: "< 2", lots: "> 8"}}
  drooping: {means: the plant is drooping, values: [true, false]}
  rootbound: {means: the roots have outgrown the pot, values: [true, false]}
  pests: {means: there are pests on the plant, values: [true, false]}
  season: {means: season, values: [spring, summer, autumn, winter]}
  growth: {means: new growth this month, unit: cm, words: {slow: "< 0.5", fast: "> 10"}}
  humidity: {means: humidity of the air, unit: percent, words: {low: "< 30", high: "> 75"}}
decisions:
  watering: {more: water more often, same: water as usual, less: water less often}
  care: {repot: move it to a bigger pot, prune: cut it back, brighter: move it to a brighter place, shade: move it into shade}
phrases: |
  compost=dry :: the potting mix is like dust | my finger comes out clean and powdery | the soil has shrunk from the sides for lack of water
  compost=damp :: the mix is slightly moist | the soil's cool and just a little wet
  compost=soaked :: the mix is sopping | the soil's like mud | it's sitting in a puddle
  compost!=dry :: there's still moisture in the soil
  sun=little :: it lives in a dingy corner | it barely sees a ray | it's stuck in a sunless hallway
  sun=lots :: it basks from dawn to dusk | it's in full sun all day | the rays never leave it
  drooping=true :: it's wilting | the stems have flopped | it's hanging its head
  drooping=false :: it's perky | the stems stand to attention | it has sprung back upright
  rootbound=true :: roots are poking out the bottom | it's bursting out of its container | it's a solid coil of root in there
  rootbound=false :: the roots have room to spread | the container's still plenty big
  pests=true :: it's got greenfly | mealybugs in the leaf joints | spider mites have moved in
  pests=false :: it's bug-free | the aphids are all gone | there isn't a critter on it
  season=spring :: at daffodil time | as the year wakes up after winter
  season=summer :: in the dog days | during the hottest months
  season=autumn :: in the fall | when the trees drop their leaves
  season=winter :: in the coldest months | in the bleak snowy part of the year
  season!=winter :: outside the coldest months | from spring through fall
  growth=slow :: it's just sat there doing nothing | not a new shoot in weeks | it has stalled
  growth=fast :: it's shooting up | it's going like a triffid | it throws out new shoots daily
  humidity=low :: the room's air is like a desert | the radiators have parched the air
  humidity=high :: the room is steamy | it's muggy in here
  watering=more :: give it more frequent drinks | shorten the gap between soakings
  watering=same :: keep to my normal routine with the can | stick to its regular drink
  watering=less :: space out its drinks | ease up with the can
  care=repot :: pot it on | give it a roomier container
  care=prune :: give it a haircut | snip off the leggy stems
  care=brighter :: put it somewhere sunnier | find it more light
  care=shade :: get it out of the sun | tuck it somewhere dimmer
  ?condition :: the pot is cracked | the plant is flowering | the compost is peat-free | the window is draughty | the leaves are dusty | the plant is poisonous | my skin is dry | it was a gift | the cat chews it | the tap water is hard | I'm moving house
  ?action :: dust the leaves | give it fertiliser | paint the pot | talk to it | label it | spray insecticide | buy a cactus | clean the window
---
name: looking after a cat
variables:
  bowl: {means: food in the bowl, unit: g, words: {empty: "< 5", full: "> 70"}}
  mood: {means: the cat's mood, values: [content, playful, angry, scared]}
  inside: {means: the cat is indoors, values: [true, false]}
  tray: {means: the litter tray is dirty, values: [true, false]}
  weight: {means: the cat's weight, unit: kg, words: {thin: "< 3", fat: "> 6.5"}}
  sick: {means: the cat has vomited, values: [true, false]}
  meowing: {means: the cat is meowing, values: [true, false]}
  alone: {means: time the cat has been alone, unit: h, words: {short: "< 1", long: "> 10"}}
decisions:
  attend: {feed: feed the cat, stroke: stroke the cat, play: play with the cat, space: leave the cat alone}
  door: {out: let the cat out, keep: keep the cat in}
  health: {vet: take the cat to the vet, monitor: watch for symptoms at home}
phrases: |
  bowl=empty :: her dish is licked clean | there's not a kibble left | he's polished off the lot
  bowl=full :: her dish is heaped | there's a mound of biscuits in it | the dish is filled to the rim
  mood=content :: she's purring away | he's blissed out | she's slow-blinking happily
  mood=playful :: he's pouncing on my toes for fun | she's in a kittenish mood | he wants a game
  mood=angry :: she's in a foul temper | he's spitting with rage | she's lashing her tail and growling crossly
  mood=scared :: he's trembling under the bed | she's frightened out of her wits | he's cowering
  mood!=angry :: she isn't cross | he's not in a temper
  inside=true :: she's in the house | he's on the sofa | puss has come in
  inside=false :: he's roaming the gardens | she's up on the shed roof | puss is out on the prowl
  tray=true :: the box stinks | she's left a deposit in the litter | the box needs scooping
  tray=false :: the litter's fresh | the box has just been scooped
  weight=thin :: she's skin and bone | I can count his ribs | she's scrawny
  weight=fat :: he's a chonk | she's got tubby | he can't fit through the flap any more
  sick=true :: she's thrown up | he puked on the rug | she brought her dinner back up
  sick=false :: he's kept everything down | there's been no puking
  meowing=true :: she's yowling | he's being very vocal | she keeps crying at me
  meowing=false :: he's silent | there's not a mew out of her
  alone=short :: I only popped out for a minute | she's hardly been left
  alone=long :: he's been by himself all day and night | she's had no company since yesterday
  attend=feed :: open a pouch for her | put down some kibble | give him his dinner
  attend=stroke :: pet her | give him a chin rub | run my hand down her back
  attend=play :: dangle the feather wand | get the laser pointer going
  attend=space :: give her a wide berth | let him be
  door=out :: unlock the flap for her | turf him into the garden
  door=keep :: confine her to the house | ground him
  health=vet :: get her seen at the animal clinic | bring him in for a professional check
  health=monitor :: keep an eye on how she does | wait and see if he gets worse
  ?condition :: the water bowl is empty | the cat is dirty | the neighbour's cat is meowing | she has fleas | the cat is old | the litter is expensive | I'm in a bad mood | he caught a mouse | her collar is loose | she's moulting | I'm allergic
  ?action :: scoop the litter | trim her claws | feed the fish | play the piano | take the bins out | buy a scratching post | give a worming tablet | vacuum the sofa
---
name: getting over a bad back
variables:
  pain: {means: pain level, unit: points, words: {mild: "< 3", severe: "> 7"}}
  trend: {means: how the pain is changing, values: [better, same, worse]}
  stiff: {means: my back is stiff, values: [true, false]}
  numb: {means: my leg is numb, values: [true, false]}
  sitting: {means: time spent sitting, unit: h, words: {short: "< 0.3", long: "> 4"}}
  since_pill: {means: time since the last painkiller, unit: h, words: {short: "< 1", long: "> 8"}}
  slept: {means: I slept well, values: [true, false]}
  stomach: {means: my stomach is empty, values: [true, false]}
decisions:
  activity: {more: be more active, same: keep the same activity, rest: lie down and rest}
  relief: {pill: take a painkiller, heat: apply heat, ice: apply cold, physio: see the physiotherapist}
phrases: |
  pain=mild :: it's just a niggle | I barely notice the ache | only a faint twinge
  pain=severe :: it's agony | my back is killing me | it's excruciating | it smarts enough to make me scream
  pain!=severe :: it's bearable | it's short of agony
  trend=better :: I'm on the mend | it's easing day by day | I've turned the corner
  trend=same :: it's no different from yesterday | the ache has plateaued | neither easing nor building
  trend=worse :: it's flaring up | the ache keeps building | I'm going downhill
  trend!=worse :: it isn't deteriorating | it's stable or easing
  stiff=true :: I can't bend to tie my shoes | my spine's like a plank | I've seized up
  stiff=false :: I'm nice and supple | my spine moves freely | I've loosened up
  numb=true :: my leg's gone dead | I can't feel my calf | there's no sensation down my thigh
  numb=false :: I've full feeling in both legs | sensation in my calf is normal
  sitting=short :: I've only just taken a seat | I've been in the chair five minutes
  sitting=long :: I've been chained to my desk all day | after hours on my backside | I haven't left the chair since breakfast and it's teatime
  since_pill=short :: I've just had an ibuprofen | I swallowed a tablet minutes ago
  since_pill=long :: my last tablet was yesterday | it's been ages since I took anything
  slept=true :: I slept like a log | I had a solid eight hours | a really restful night
  slept=false :: I didn't get a wink | I had a rotten night | I was up and down till dawn
  stomach=true :: I haven't eaten a thing | I'm fasting | there's nothing in my belly
  stomach=false :: I've just had a meal | I've got breakfast inside me | on a full belly
  activity=more :: get moving more | step up the exercise | build up my walks
  activity=same :: carry on doing what I'm doing | hold my exercise level
  activity=rest :: take to my bed | put my feet up flat on the sofa | stretch out and do nothing
  relief=pill :: pop a paracetamol | reach for the Advil | have a couple of aspirin
  relief=heat :: use a hot-water bottle | put a warm wheat bag on it
  relief=ice :: hold frozen peas on it | strap on a chilled gel pack
  relief=physio :: book in with my PT | go for physical therapy
  ?condition :: my neck is stiff | my fingers are numb | the painkillers are expensive | the chair is old | the mattress is soft | the pill box is empty | my wife slept well | the physio is on holiday | I'm overweight | the weather is changing | work is busy
  ?action :: buy a new chair | take a vitamin | heat up some soup | apply for sick pay | see the dentist | raise my monitor | search online | put ice in my drink
---
name: village cricket batting
variables:
  length: {means: length of the delivery, values: [short, good, full]}
  line: {means: the ball is heading for the stumps, values: [true, false]}
  bowler: {means: type of bowler, values: [pace, spin]}
  field: {means: where the fielders stand, values: [close, spread]}
  wickets: {means: wickets we have left, unit: wickets, words: {few: "< 3", many: "> 7"}}
  rate: {means: runs needed per over, unit: runs, words: {low: "< 3", high: "> 10"}}
  settled: {means: I am settled at the crease, values: [true, false]}
  fumble: {means: the fielder has fumbled, values: [true, false]}
decisions:
  shot: {block: play defensively, leave: let the ball go by, slog: hit it as hard as I can, nudge: push it gently into a gap}
  run: {go: take a run, stay: stay in my crease}
phrases: |
  length=short :: he digs it in | it's a bouncer | it pitches halfway down
  length=good :: it lands on that awkward in-between spot | it's neither dug in nor pitched up
  length=full :: it's a half-volley | he pitches it right up | a yorker
  length!=short :: it isn't dug in | it's no bouncer
  line=true :: it's going to hit middle | it's dead straight at the timbers | it would bowl me if I missed
  line=false :: it's well wide of off | it's sliding down leg | it's missing the timbers
  bowler=pace :: their quick is on | I'm facing a tearaway seamer | the fast man's steaming in
  bowler=spin :: the leggie comes on | I'm facing a tweaker | it's the slow left-armer turning it
  field=close :: there are men all round the bat | everyone's been brought in | I'm crowded by catchers
  field=spread :: they've all gone back to the rope | everyone's out in the deep | the boundary is lined with men
  wickets=few :: we're nine down | the last man is in | we're nearly all out
  wickets=many :: we haven't lost anyone | the whole order is still to come | the openers are still together
  rate=low :: we can stroll to the target | the asking rate is tiny | a single an over will do
  rate=high :: we need a boundary every ball | the asking rate has soared | it's a steep chase
  rate>6 :: we need more than 6 an over
  settled=true :: I've got my eye in | I'm seeing it like a football | I'm well set
  settled=false :: I've only just come in | I'm still scratching about | I haven't found my feet
  fumble=true :: there's a misfield | he's let it through his legs | butterfingers at cover
  fumble=false :: he picks it up cleanly | it's gathered first time
  shot=block :: dead-bat it | stonewall | get behind it with a straight bat and kill it
  shot=leave :: shoulder arms | watch it through to the keeper | offer no stroke
  shot=slog :: have an almighty heave | try to tonk it out of the ground | swing from the hip
  shot=nudge :: nurdle it between fielders | dab it into space | work it softly away
  run=go :: call yes and set off | scamper a single | dash to the other end
  run=stay :: send my partner back | keep my ground | turn down the single
  ?condition :: the ball is new | the bowler is tall | the boundary is short | the umpire is my uncle | the fielder is sledging | my partner is settled | my bat is heavy | the stumps are crooked | tea is ready | the light is fading | a dog is on the outfield
  ?action :: change my gloves | prod the pitch | ask for the sightscreen to be moved | take guard | raise my bat to the crowd | take a drink | check the scoreboard | adjust my helmet
---
name: messaging on a dating app
variables:
  reply_time: {means: how long the match takes to reply, unit: h, words: {short: "< 0.1", long: "> 48"}}
  common: {means: interests we share, unit: interests, words: {few: "< 2", many: "> 6"}}
  distance: {means: how far away the match lives, unit: km, words: {near: "< 3", far: "> 100"}}
  funny: {means: the match makes me laugh, values: [true, false]}
  rude: {means: the match is rude, values: [true, false]}
  wants: {means: what the match is looking for, values: [casual, serious, unsure]}
  met: {means: we have met in person, values: [true, false]}
  last: {means: who sent the last message, values: [me, them]}
decisions:
  next: {message: send a message, invite: suggest a date, wait: wait for them to write, end: end the contact}
  number: {give: give my phone number, withhold: keep my number private}
phrases: |
  reply_time=short :: she texts back instantly | he answers before I've put the phone down | their responses are lightning quick
  reply_time=long :: he leaves me on read for days | she takes a week to get back | their answers take an age
  common=few :: we've next to nothing in common | our hobbies don't overlap | we like completely different things
  common=many :: we're into all the same stuff | our hobbies line up down the list | we're two peas in a pod in our tastes
  distance=near :: she's practically my neighbour | he's a couple of streets over | they're within walking distance
  distance=far :: he's at the other end of the country | it'd be a long-distance thing | she lives a flight away
  distance>30 :: they live over 30 km from me
  funny=true :: he cracks me up | she has me in stitches | their jokes really land with me
  funny=false :: his jokes fall flat | she hasn't raised a smile from me | I find them humourless
  rude=true :: he insults me | she's obnoxious | they make nasty digs
  rude=false :: he's a perfect gentleman | she's unfailingly courteous | they're respectful
  wants=casual :: he's after a fling | she wants no strings | they're only up for a bit of fun
  wants=serious :: she's ready to settle down | he's looking for a wife | they want something long-term
  wants=unsure :: he doesn't know what he's after | she's still figuring out what she wants
  wants!=casual :: they're not just after a fling
  met=true :: we've already had coffee together | I've seen her in the flesh | we've hung out IRL
  met=false :: we've only ever texted | it's all been online | I've yet to see him face to face
  last=me :: the ball's in their court | I wrote most recently | my text is the latest in the thread
  last=them :: it's my turn to answer | she wrote most recently | his text is the latest in the thread
  next=message :: drop them a line | shoot her a text | say hi in the chat
  next=invite :: ask him out | propose drinks on Friday | see if she fancies dinner
  next=wait :: let them make the next move | sit back until he gets in touch
  next=end :: unmatch | call it quits | cut them off
  number=give :: share my digits | hand over my mobile
  number=withhold :: don't tell them my digits | keep my mobile to myself
  ?condition :: the match is tall | the match has a dog | their messages are long | the match works nearby | my friends have met her | the photos are filtered | my subscription is ending | he's divorced | she smokes | my flatmate is rude | it's Valentine's Day
  ?action :: update my profile | look them up online | ask my sister's opinion | give the app a rating | change my photo | send flowers to my mum | screenshot the chat | pay for premium
---
name: n-back working memory task
variables:
  match: {means: the letter matches the one n steps back, values: [true, false]}
  level: {means: how many steps back I must remember, unit: steps, words: {low: "< 2", high: "> 3"}}
  rate: {means: time between letters, unit: s, words: {short: "< 1", long: "> 4"}}
  track: {means: I have lost track of the sequence, values: [true, false]}
  accuracy: {means: my accuracy in the last block, unit: percent, words: {low: "< 55", high: "> 90"}}
  distraction: {means: a distracting sound is playing, values: [true, false]}
  pay: {means: bonus for this block, unit: cents, words: {small: "< 5", large: "> 200"}}
  fatigue: {means: my mental state, values: [fresh, tiring, exhausted]}
decisions:
  key: {press: press the match key, withhold: do not press}
  difficulty: {harder: choose a harder level, same: stay at this level, easier: choose an easier level}
  method: {rehearse: repeat the letters to myself, restart: start remembering afresh}
phrases: |
  match=true :: it's the same as the one I'm comparing with | the letter's a repeat at the right lag | it's a target
  match=false :: it differs from the one I'm comparing with | it's a non-target | the two letters disagree
  level=low :: I only need the previous letter | it's the one-back | the memory load is minimal
  level=high :: it's the five-back | I'm juggling a long string of letters | the memory load is brutal
  rate=short :: they come thick and fast | it's rapid-fire | there's no breathing space between items
  rate=long :: they trickle in | there's a big pause after each | the items come at a leisurely pace
  track=true :: I've dropped the thread | my mind has gone blank | the order's all jumbled in my head
  track=false :: I've got the string firmly in mind | I know exactly where I am in the stream | I'm keeping up with the order
  accuracy=low :: I was at chance last round | I made a hash of the previous run | my last score was dreadful
  accuracy=high :: I barely missed one last round | I was near perfect on the previous run | my last score was stellar
  accuracy>75 :: I got over 75 percent right
  distraction=true :: there's babble in the headphones | beeps keep going off | someone's voice is droning over it
  distraction=false :: the headphones are silent | it's peaceful with no noise to put me off
  pay=small :: this round's worth a penny | the incentive is laughable | there's hardly any money in it
  pay=large :: this round's worth several bucks | the incentive is hefty | there's good money on it
  fatigue=fresh :: my brain's raring to go | I'm clear-headed and rested
  fatigue=tiring :: I'm beginning to fade | my brain's getting a little weary
  fatigue=exhausted :: my brain is fried | I'm mentally wiped out | I've nothing left upstairs
  fatigue!=exhausted :: I'm not completely drained | my brain isn't fried yet
  key=press :: hit the button | signal a target | tap to say it's the same
  key=withhold :: keep my finger off | let it pass without responding | hold back my response
  difficulty=harder :: go up an n | take on the tougher version | level up
  difficulty=same :: keep the current n | redo this version
  difficulty=easier :: go down an n | opt for the gentler version | drop a level
  method=rehearse :: chant them under my breath | loop them in my head | keep muttering the string
  method=restart :: wipe the slate and begin again | forget the old string and build a new one
  ?condition :: the letter is a vowel | the letters are small | I've lost my participant number | the key is worn | the letter matches my initial | the bonus is paid by bank transfer | the experimenter is tired | the screen is bright | my friend scored higher | I'm bilingual | the booth is cramped
  ?action :: restart the computer | choose a username | take the headphones off | press the call bell | rate the effort | repeat the study next week | sit up straight | chew gum
