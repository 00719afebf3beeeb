name: hair salon chair
variables:
  length: {means: hair length, values: [short, long]}
  condition: {means: hair health, values: [damaged, healthy]}
  talkative: {means: client is talkative, values: [true, false]}
  decided: {means: client has decided, values: [true, false]}
  diary: {means: bookings, values: [few, many]}
  on_time: {means: client punctuality, values: [early, late]}
decisions:
  service: {cut: cut, colour: dye, treat: apply conditioner, advise: give advice, rebook: reschedule}
  manner: {chat: make conversation, silent: stay silent}
statements: |
  spoken :: [Ends like straw](condition=damaged), I [slap a mask on](service=treat). :: 1 -> 2
  plain :: I [have a good natter](manner=chat) if [she could talk the hind legs off a donkey](talkative=true). :: 2 -> 1
  plain :: When [I get one-word grunts](talkative=false), I [zip it](manner=silent). :: 1 -> 2
  and :: If [he rolls in half an hour after his slot](on_time=late) and [I'm chock-a-block](diary=many), I [find him another day](service=rebook). :: 1 & 2 -> 3
  plain :: When [she's umming and ahhing](decided=false) I [throw in my two cents](service=advise). :: 1 -> 2
  and :: [Down to her waist](length=long) and [her mind's made up](decided=true)? I [get snipping](service=cut). :: 1 & 2 -> 3
  unless :: I'll [put a tint on](service=colour) unless [it's fried](condition=damaged). :: !2 -> 1
  prohibit :: I never [bump anyone to next week](service=rebook) when [the book's a blank page](diary=few). :: 2 -> !1
  past :: [It was glossy as a conker](condition=healthy), so I [did the highlights](service=colour). :: 1 -> 2
  context :: And if [she turns up well ahead of her slot](on_time=early)? We [chew the fat](manner=chat). :: 1 -> 2
  prohibit :: Don't [take the scissors to](service=cut) [what's already stubble](length=short). :: 2 -> !1
  temporal :: I [keep making suggestions](service=advise) until [he's plumped for something](decided=true). :: 1 U 2
  or :: If [it's back-to-back all day](diary=many) or [her nose is buried in a magazine](talkative=false), I [keep my trap shut](manner=silent). :: 1 | 2 -> 3
  two :: If [he's on the fence](decided=false) I [steer him a bit](service=advise), otherwise I [start chopping](service=cut). :: 1 -> 2; !1 -> 3
  and :: With [time on my hands between clients](diary=few) and [a mane full of split ends](condition=damaged), I [do a deep moisturise](service=treat). :: 1 & 2 -> 3
  unknown :: When [I've overslept myself](?condition) I [shift them to another date](service=rebook). :: 1 -> 2
  unknown :: If [she's a regular Rapunzel](length=long) I [charge a tenner more](?action). :: 1 -> 2
  none :: The chatterboxes are always the ones who swan in late. :: none
  none :: Would anybody really bleach it when it's snapping off? :: none
  context :: Some [keep me waiting twenty minutes](on_time=late). They [get a new appointment](service=rebook). Unless [I've nobody else in](diary=few). :: 1 & !3 -> 2
---
name: street busking
variables:
  passers: {means: pedestrian flow, values: [low, high]}
  takings: {means: earnings, unit: pounds, words: {low: "< 5", high: "> 60"}}
  background: {means: ambient sound, values: [quiet, loud]}
  throat: {means: voice condition, values: [good, hoarse]}
  warden: {means: official nearby, values: [true, false]}
  cold: {means: cold weather, values: [true, false]}
decisions:
  set: {sing: sing, instrumental: play without singing, relocate: change location, quit: go home}
  amp: {up: increase amplification, down: decrease amplification}
statements: |
  spoken :: [Not a sinner on the street](passers=low), I [up sticks](set=relocate). :: 1 -> 2
  plain :: I [let the guitar do the talking](set=instrumental) when [I'm croaking like a frog](throat=hoarse). :: 2 -> 1
  unless :: If [the roadworks are drowning me out](background=loud) I [crank it to eleven](amp=up), unless [the council bloke's lurking](warden=true). :: 1 & !3 -> 2
  plain :: Once [the hat's groaning with notes](takings=high), I [call it a day](set=quit). :: 1 -> 2
  and :: When [shoppers are streaming by](passers=high) and [my pipes are in fine fettle](throat=good), I [belt one out](set=sing). :: 1 & 2 -> 3
  and :: [Teeth chattering](cold=true) and [only a few coppers to show for it](takings=low), I [get the bus back to mine](set=quit). :: 1 & 2 -> 3
  or :: If [the square's hushed as a church](background=quiet) or [a bobby's strolling over](warden=true), I [roll the knob back](amp=down). :: 1 | 2 -> 3
  past :: [I'd made diddly-squat](takings=low), so I [tried another corner](set=relocate). :: 1 -> 2
  plain :: When [the coast's clear of jobsworths](warden=false) I [give the speaker more oomph](amp=up). :: 1 -> 2
  prohibit :: I never [pack it in](set=quit) while [it's T-shirt weather](cold=false). :: 2 -> !1
  context :: And when [you've gargled gravel, by the sound of you](throat=hoarse)? I [just strum](set=instrumental). :: 1 -> 2
  temporal :: I [keep warbling](set=sing) until [I've raked it in](takings=high). :: 1 U 2
  two :: If [I can hit every note](throat=good) I [do vocals](set=sing), and if not I [stick to fingerpicking](set=instrumental). :: 1 -> 2; !1 -> 3
  prohibit :: Don't [give up your pitch for another](set=relocate) when [the world and his wife are going past](passers=high). :: 2 -> !1
  number :: [Eighty quid or better](takings>=80) and I'm [off back to the flat](set=quit). :: 1 -> 2
  unknown :: If [a bagpiper sets up next to me](?condition) I [find a new spot](set=relocate). :: 1 -> 2
  unknown :: When [it's bitter out](cold=true) I [wear fingerless gloves](?action). :: 1 -> 2
  none :: When it's parky nobody takes their hands out of their pockets. :: none
  none :: I once dreamed of retiring whenever the hat overflowed. :: none
  context :: Market days [it's bedlam, all engines and yelling](background=loud). So I [boost myself](amp=up). :: 1 -> 2
---
name: student essay week
variables:
  progress: {means: essay progress, values: [unstarted, partial, complete]}
  ideas: {means: inspiration, values: [low, high]}
  marks: {means: previous grade, values: [poor, good], looks_back: true}
  ill: {means: unwell, values: [true, false]}
  flat: {means: noise at home, values: [quiet, loud]}
  library: {means: library occupancy, values: [empty, full]}
decisions:
  plan: {write: write, submit: submit, extension: request an extension, tutor: consult the tutor, party: socialise}
  place: {home: study at home, library: study at the library}
statements: |
  spoken :: [Done and dusted](progress=complete), I [hand it in](plan=submit). :: 1 -> 2
  and :: If [I'm under the weather](ill=true) and [it's still a blank page](progress=unstarted), I [beg for more time](plan=extension). :: 1 & 2 -> 3
  plain :: I [bash out a few pages](plan=write) when [the juices are flowing](ideas=high). :: 2 -> 1
  or :: When [I've hit a brick wall](ideas=low) or [I bombed the last one](marks=poor), I [pick my supervisor's brains](plan=tutor). :: 1 | 2 -> 3
  unless :: If [my housemates are raising the roof](flat=loud) I [decamp to the stacks](place=library), unless [there's not a desk to be had](library=full). :: 1 & !3 -> 2
  past :: [I'd aced the one before](marks=good), so I [painted the town red](plan=party). :: 1 -> 2
  prohibit :: I never [go out on the lash](plan=party) with [the thing half done](progress=partial). :: 2 -> !1
  plain :: When [the house is like a tomb](flat=quiet), I [work from my room](place=home). :: 1 -> 2
  prohibit :: I don't [ask to push the date back](plan=extension) if [I'm fit as a fiddle](ill=false). :: 2 -> !1
  context :: What about when [the reading room's deserted](library=empty)? I [set up camp there](place=library). :: 1 -> 2
  temporal :: I [keep scribbling](plan=write) until [the last full stop's in](progress=complete). :: 1 U 2
  two :: If [I feel like death warmed up](ill=true) I [revise in my own bed](place=home), otherwise I [go in among the books on campus](place=library). :: 1 -> 2; !1 -> 3
  and :: [Right as rain](ill=false) and [midway through](progress=partial), I [put pen to paper](plan=write). :: 1 & 2 -> 3
  and :: Once [it's in the bag](progress=complete) I [upload it](plan=submit) and [hit the union bar](plan=party). :: 1 -> 2 & 3
  plain :: [The muse has deserted me](ideas=low), so I [knock on the prof's door](plan=tutor). :: 1 -> 2
  unknown :: If [my tutor's off sick](?condition) I [ask for another week](plan=extension). :: 1 -> 2
  unknown :: When [I flunked last time](marks=poor) I [cry to my mum](?action). :: 1 -> 2
  none :: In exam season you can't get a seat for love nor money. :: none
  none :: Ollie goes clubbing without a word written, and still gets firsts. :: none
  context :: Sometimes [it's standing room only among the shelves](library=full). I [stay in my digs to work](place=home). Unless [there's drum and bass through the wall](flat=loud). :: 1 & !3 -> 2
---
name: ski day
variables:
  snow: {means: snow quality, values: [powder, icy, slush]}
  view: {means: visibility, values: [poor, good]}
  lift: {means: lift queue, values: [short, long]}
  piste: {means: slope crowding, values: [empty, crowded]}
  nerve: {means: confidence, values: [low, high]}
  fatigue: {means: fatigue, values: [low, high]}
decisions:
  run: {hard: take a difficult run, easy: take an easy run, lunch: stop for food, quit: finish for the day, again: ride up again}
statements: |
  and :: With [knee-deep fluff](snow=powder) and [me feeling ten feet tall](nerve=high), I [drop into a black](run=hard). :: 1 & 2 -> 3
  spoken :: [Total whiteout](view=poor), I [stick to the greens](run=easy). :: 1 -> 2
  plain :: I [hang up my boots](run=quit) when [my thighs are toast](fatigue=high). :: 2 -> 1
  plain :: If [it's a scrum at the gondola](lift=long), I [go and get some chips](run=lunch). :: 1 -> 2
  and :: When [you can ski right onto the chair](lift=short) and [I've plenty left in the tank](fatigue=low), I [go for another lap](run=again). :: 1 & 2 -> 3
  or :: [Boilerplate](snow=icy) or [I've lost my bottle](nerve=low), and it's [the nursery slope](run=easy). :: 1 | 2 -> 3
  prohibit :: I never [tackle the steep stuff](run=hard) when [it's like Piccadilly Circus on the way down](piste=crowded). :: 2 -> !1
  past :: [It had turned to porridge](snow=slush), so I [headed for the apres](run=quit). :: 1 -> 2
  unless :: If [I've got the mountain to myself](piste=empty) I [take on the Wall](run=hard), unless [I can't see my tips](view=poor). :: 1 & !3 -> 2
  context :: And on [a day when every far peak is pin sharp](view=good)? I [hop back on the chair](run=again). :: 1 -> 2
  temporal :: I [pootle down the gentle ones](run=easy) until [I've got my mojo back](nerve=high). :: 1 U 2
  two :: If [I'm shattered](fatigue=high) I [call it quits](run=quit), otherwise [back to the top](run=again). :: 1 -> 2; !1 -> 3
  plain :: When [I'm doubting every turn](nerve=low), I [choose something tame](run=easy). :: 1 -> 2
  and :: [Bodies all over the hill](piste=crowded) and [a forty-minute shuffle to the turnstile](lift=long), I [break for a fondue](run=lunch). :: 1 & 2 -> 3
  prohibit :: Don't [try the gnarly one](run=hard) if [it's like glass](snow=icy). :: 2 -> !1
  unknown :: If [my daughter's got cold feet about it](?condition) we [do a blue](run=easy). :: 1 -> 2
  unknown :: When [it's like skiing inside a ping-pong ball](view=poor) I [swap goggles](?action). :: 1 -> 2
  none :: After a big dump the whole valley's at the cable car by eight. :: none
  none :: Instructors say to go steep when you're scared. No thanks. :: none
  context :: Would you [knock off](run=quit) while [you're still full of beans](fatigue=low)? No way. :: 2 -> !1
---
name: car boot sale buyer
variables:
  age: {means: item age, unit: years, words: {new: "< 2", old: "> 70"}}
  wear: {means: item condition, values: [worn, pristine]}
  rarity: {means: rarity, values: [common, rare]}
  genuine: {means: authentic, values: [true, false]}
  seller: {means: seller flexibility, values: [firm, flexible]}
  size: {means: item size, values: [small, large]}
decisions:
  deal: {buy: pay the asking price, haggle: negotiate, leave: decline, inspect: examine closely}
statements: |
  spoken :: [Like hen's teeth](rarity=rare), I [stump up what he wants](deal=buy). :: 1 -> 2
  plain :: I [walk on by](deal=leave) when [they're ten a penny](rarity=common). :: 2 -> 1
  and :: If [it's been through the wars](wear=worn) and [she's open to offers](seller=flexible), I [beat her down](deal=haggle). :: 1 & 2 -> 3
  prohibit :: I never [hand over the cash](deal=buy) for [a knock-off](genuine=false). :: 2 -> !1
  plain :: When [it's out of the ark](age=old), I [go over it with a fine-tooth comb](deal=inspect). :: 1 -> 2
  and :: [The real McCoy](genuine=true), and [not a mark on it](wear=pristine)? I [cough up in full](deal=buy). :: 1 & 2 -> 3
  unless :: I [chance a cheeky offer](deal=haggle) unless [he won't budge](seller=firm). :: !2 -> 1
  past :: [It was a whopping great thing](size=large), so I [gave it a miss](deal=leave). :: 1 -> 2
  or :: If [it's fresh off the production line](age=new) or [bent as a nine-bob note](genuine=false), I [pass](deal=leave). :: 1 | 2 -> 3
  context :: What if [it'd slip in your pocket](size=small)? I [get my loupe on it](deal=inspect). :: 1 -> 2
  temporal :: I [keep chipping away at the price](deal=haggle) until [she digs her heels in](seller=firm). :: 1 U 2
  two :: If [there's wiggle room](seller=flexible) I [talk him down](deal=haggle), otherwise I [meet the ticket](deal=buy). :: 1 -> 2; !1 -> 3
  unless :: When [it's mint](wear=pristine) I [shell out without arguing](deal=buy), except if [every stall has one](rarity=common). :: 1 & !3 -> 2
  and :: [Dog-eared and battered](wear=worn) but [a once-in-a-blue-moon find](rarity=rare), I [give it a proper once-over](deal=inspect). :: 1 & 2 -> 3
  plain :: If [it's take it or leave it with him](seller=firm), I [put it back and wander off](deal=leave). :: 1 -> 2
  unknown :: If [the seller's as old as the hills](?condition) I [pay up](deal=buy). :: 1 -> 2
  unknown :: When [it's the size of a house](size=large) I [borrow a van](?action). :: 1 -> 2
  none :: If it looks too good to be true it's generally a repro. :: none
  none :: Dealers snap up anything Victorian before the gates open. :: none
  context :: Now and then [it's kosher](genuine=true). I [get my wallet out](deal=buy). Not if [it's on its last legs](wear=worn), though. :: 1 & !3 -> 2
---
name: hosting a house party
variables:
  food: {means: food supply, values: [low, ample]}
  drink: {means: drink supply, values: [low, ample]}
  mood: {means: atmosphere, values: [dull, lively]}
  neighbours: {means: neighbours' attitude, values: [tolerant, annoyed]}
  late: {means: late at night, values: [true, false]}
  mess: {means: tidiness, values: [tidy, messy]}
decisions:
  host: {order: order takeaway, shop: buy more drinks, game: start a game, clean: clean up, end: end the party}
  music: {up: louder music, down: quieter music}
statements: |
  spoken :: [Buffet's down to crumbs](food=low), I [phone for pizzas](host=order). :: 1 -> 2
  plain :: I [do a run to the offie](host=shop) when [we're about to run dry](drink=low). :: 2 -> 1
  plain :: If [it's like a wake](mood=dull), I [break out the charades](host=game). :: 1 -> 2
  plain :: When [next door's banging on the wall](neighbours=annoyed) I [take the stereo down a peg](music=down). :: 1 -> 2
  and :: If [the joint's jumping](mood=lively) and [the night is young](late=false), I [pump up the tunes](music=up). :: 1 & 2 -> 3
  and :: [Wee small hours](late=true) and [it's all fizzled out](mood=dull), I [turf everyone out](host=end). :: 1 & 2 -> 3
  past :: [It looked like a bomb had hit it](mess=messy), so I [went round with a bin bag](host=clean). :: 1 -> 2
  prohibit :: I don't [get a curry delivered](host=order) when [there's enough to feed an army](food=ample). :: 2 -> !1
  unless :: I [let the speakers rip](music=up) if [them upstairs don't give a monkey's](neighbours=tolerant), unless [it's gone two](late=true). :: 2 & !3 -> 1
  context :: Would you [fetch more booze](host=shop) with [the bath still full of cans](drink=ample)? Nope. :: 2 -> !1
  temporal :: I [keep scrubbing](host=clean) until [the place is shipshape](mess=tidy). :: 1 U 2
  or :: If [the street's up in arms](neighbours=annoyed) or [the birds are about to start singing](late=true), I [pull the plug on the evening](host=end). :: 1 | 2 -> 3
  two :: [Locusts have been through the nibbles](food=low), I [get Deliveroo in](host=order); [last bottle's open](drink=low), I [pop out for wine](host=shop). :: 1 -> 2; 3 -> 4
  prohibit :: Never [send people home](host=end) while [it's in full swing](mood=lively). :: 2 -> !1
  and :: With [beer on tap for days](drink=ample) and [everyone standing about like lemons](mood=dull), I [set up Twister](host=game). :: 1 & 2 -> 3
  unknown :: If [we're out of ice](?condition) I [call the whole thing to a halt](host=end). :: 1 -> 2
  unknown :: When [number nine's got the hump](neighbours=annoyed) I [take round chocolates](?action). :: 1 -> 2
  none :: If it's a good night the kitchen's a tip by morning. :: none
  none :: My flatmate hoovers round people's feet when there's one crisp out of place. :: none
  context :: Sooner or later [it's way past everyone's bedtime](late=true). That's when I [hush the hi-fi](music=down). :: 1 -> 2
---
name: weight training session
variables:
  effort: {means: perceived effort, values: [easy, hard]}
  form: {means: technique, values: [sloppy, good]}
  pain: {means: joint pain, values: [true, false]}
  warmed: {means: warmed up, values: [true, false]}
  rack: {means: equipment availability, values: [free, occupied]}
  trend: {means: strength trend, values: [stalled, improving]}
decisions:
  lift: {heavier: increase weight, lighter: decrease weight, stop: end the session, swap: change exercise, stretch: stretch}
statements: |
  spoken :: [Bar's going up like a feather](effort=easy), I [slap another plate on](lift=heavier). :: 1 -> 2
  plain :: I [strip some off](lift=lighter) when [every rep's a grind](effort=hard). :: 2 -> 1
  plain :: If [my knee's giving me grief](pain=true), I [hit the showers](lift=stop). :: 1 -> 2
  plain :: When [some lad's hogging the cage](rack=occupied) I [do something else instead](lift=swap). :: 1 -> 2
  and :: With [every rep textbook](form=good) and [not a twinge](pain=false), I [load it up](lift=heavier). :: 1 & 2 -> 3
  past :: [I'd come straight in off the street, stone cold](warmed=false), so I [limbered up on the mat](lift=stretch). :: 1 -> 2
  or :: If [I'm flailing about like a fish](form=sloppy) or [it's nearly killing me](effort=hard), I [drop a few kilos](lift=lighter). :: 1 | 2 -> 3
  plain :: Once [I've hit a plateau](trend=stalled) I [mix things up](lift=swap). :: 1 -> 2
  unless :: While [the numbers keep climbing week on week](trend=improving) I [add a bit](lift=heavier), unless [my elbow's nagging](pain=true). :: 1 & !3 -> 2
  context :: What if [nobody's on it](rack=free) and [you've got the blood flowing already](warmed=true)? I [pile on the iron](lift=heavier). :: 1 & 2 -> 3
  prohibit :: Never [go up a plate](lift=heavier) when [your back's rounding like a prawn](form=sloppy). :: 2 -> !1
  temporal :: I [touch my toes and swing my arms](lift=stretch) until [I'm loose and glowing](warmed=true). :: 1 U 2
  two :: If [it's a walk in the park](effort=easy) I [go bigger](lift=heavier), otherwise I [back off the load](lift=lighter). :: 1 -> 2; !1 -> 3
  prohibit :: I don't [tinker with the routine](lift=swap) when [I'm coming on in leaps and bounds](trend=improving). :: 2 -> !1
  and :: [Going nowhere for weeks](trend=stalled) plus [a queue for every bench](rack=occupied), and I [sack it off](lift=stop). :: 1 & 2 -> 3
  unknown :: If [my head's splitting](?condition) I [pack up](lift=stop). :: 1 -> 2
  unknown :: When [my shoulder's playing up](pain=true) I [see the physio](?action). :: 1 -> 2
  none :: If you lift like a wet noodle you'll feel it on Tuesday. :: none
  none :: The big lads keep stacking it on even when their wrists are killing them. :: none
  context :: Some days [I'm busting a gut to shift it](effort=hard). I [take a plate off](lift=lighter) then. :: 1 -> 2
---
name: ice cream van round
variables:
  heat: {means: temperature, unit: C, words: {cool: "< 14", hot: "> 25"}}
  sky: {means: sky, values: [sunny, cloudy, raining]}
  school: {means: school in session, values: [true, false]}
  cones: {means: cone supply, values: [low, high]}
  change: {means: coin supply, values: [low, high]}
  rival: {means: competitor present, values: [true, false]}
decisions:
  route: {park: go to the park, estate: tour the streets, depot: restock at the depot, rest: take the day off}
  till: {card: accept cards only, cash: accept cash}
statements: |
  and :: If [it's sweltering](heat=hot) and [the kids have broken up](school=false), I [pitch up by the swings](route=park). :: 1 & 2 -> 3
  spoken :: [Teeming down](sky=raining), I [have a duvet day](route=rest). :: 1 -> 2
  plain :: I [go back to base to load up](route=depot) when [I'm scraping the bottom of the wafer box](cones=low). :: 2 -> 1
  plain :: When [the float's down to a couple of ten pees](change=low), it's [tap or nothing](till=card). :: 1 -> 2
  plain :: If [Mr Whippy's beaten me to it](rival=true), I [cruise the cul-de-sacs](route=estate). :: 1 -> 2
  unless :: On [jumper days](heat=cool) I [leave the van on the drive](route=rest), unless [there's blue from end to end](sky=sunny). :: 1 & !3 -> 2
  past :: [The drawer was jangling with shrapnel](change=high), so I [took notes and coppers](till=cash). :: 1 -> 2
  and :: With [the patch all to myself](rival=false) and [wafers stacked to the roof](cones=high), I [head for the rec](route=park). :: 1 & 2 -> 3
  prohibit :: I never [sit by the duck pond](route=park) while [the children are stuck in lessons](school=true). :: 2 -> !1
  context :: And when [it's grey and dreary overhead](sky=cloudy)? I [do the rounds of the houses](route=estate). :: 1 -> 2
  temporal :: I [stay by the bandstand](route=park) until [I've hardly a cornet left](cones=low). :: 1 U 2
  two :: If [I can't break a fiver](change=low) I [insist on plastic](till=card), otherwise [readies are fine](till=cash). :: 1 -> 2; !1 -> 3
  or :: [A bit on the fresh side](heat=cool) or [wipers going](sky=raining), I [put my feet up at home](route=rest). :: 1 | 2 -> 3
  prohibit :: You don't [skive](route=rest) in [a heatwave](heat=hot). :: 2 -> !1
  and :: When [it's term time](school=true) and [there's no other van about](rival=false), I [chime my way round the avenues](route=estate). :: 1 & 2 -> 3
  unknown :: If [I'm down to my last Flake](?condition) I [swing by the warehouse](route=depot). :: 1 -> 2
  unknown :: When [another van muscles in](rival=true) I [undercut him](?action). :: 1 -> 2
  none :: When it's boiling they melt before they reach the hatch. :: none
  none :: My uncle went out in monsoons, and look where it got him. :: none
  context :: Do you [go and load up](route=depot) with [cornets coming out of your ears](cones=high)? No, waste of diesel. :: 2 -> !1
