name: cobbler's bench
variables:
  footwear: {means: kind of footwear, values: [boot, dress_shoe, trainer]}
  upper: {means: material of the upper, values: [leather, suede, plastic]}
  sole: {means: state of the sole, values: [good, worn, loose]}
  wet: {means: the shoe is wet, values: [true, false]}
  rush: {means: the customer needs it today, values: [true, false]}
  backlog: {means: pairs waiting, unit: pairs, words: {light: "< 5", heavy: "> 25"}}
decisions:
  repair: {resole: fit a new sole, glue: glue the sole back, stitch: stitch the sole back, refuse: refuse the job}
  finish: {polish: polish it, brush: brush it, dry: put it on the drying rack}
statements: |
  tucked :: I [resole](repair=resole) [a worn-out pair](sole=worn) unless [they're trainers](footwear=trainer). :: 2 & !3 -> 1
  tucked :: When [a boot](footwear=boot) [has its sole flapping](sole=loose) I [sew it back on](repair=stitch). :: 1 & 2 -> 3
  tucked :: [Leather](upper=leather) [dress shoes](footwear=dress_shoe) always get [a shine](finish=polish). :: 1 & 2 -> 3
  tucked :: I [glue](repair=glue) [a loose sole](sole=loose) if [they want it back today](rush=true). :: 2 & 3 -> 1
  tucked :: If [I'm snowed under](backlog=heavy) I [decline](repair=refuse) [same-day jobs](rush=true). :: 1 & 3 -> 2
  tucked :: I [brush](finish=brush) [suede](upper=suede) once [it's dry](wet=false). :: 2 & 3 -> 1
  tucked :: When [a handmade shoe](?condition) [has worn through underneath](sole=worn), I [put a whole new sole on](repair=resole). :: 1 & 2 -> 3
  tucked :: [Plastic shoes](upper=plastic) [with the sole coming away](sole=loose) I [stick with adhesive](repair=glue). :: 1 & 2 -> 3
  tucked :: You don't [polish](finish=polish) [leather](upper=leather) while [it's wet](wet=true). :: 2 & 3 -> !1
  tucked :: I [polish](finish=polish) [a friend's pair](?condition) whenever [work is slack](backlog=light). :: 2 & 3 -> 1
  tucked :: [Sodden](wet=true) [boots](footwear=boot) go [on the rack](finish=dry), except when [it's a same-day job](rush=true). :: 1 & 2 & !4 -> 3
  object :: I [resole the pair](repair=resole) unless [they're plastic](upper=plastic). :: !2 -> 1
  object :: When [a shoe comes in soaked](wet=true) I [put the sad-looking thing on the rack](finish=dry). :: 1 -> 2
  object :: I [stitch it on my grandfather's old machine](repair=stitch) if [the sole's hanging off](sole=loose). :: 2 -> 1
  reflex :: I touch [suede](upper=suede) and my other hand's [got the brush going](finish=brush). :: 1 -> 2
  reflex :: I turn it over, see [no tread left](sole=worn), and I'm already [cutting a new sole](repair=resole). :: 1 -> 2
  reflex :: One squelch from [a drenched shoe](wet=true) and it's [up on the rack](finish=dry). :: 1 -> 2
  verdict :: [Trainers](footwear=trainer)? [Don't touch them, try elsewhere](repair=refuse). :: 1 -> 2
  verdict :: [By tonight](rush=true)? [That's a polite no](repair=refuse). :: 1 -> 2
  verdict :: [Polish](finish=polish) on [suede](upper=suede)? Heaven forbid. :: 2 -> !1
  verdict :: [Still wet](wet=true)? [Glue](repair=glue) is a non-starter. :: 1 -> !2
  next :: Now and then [I have more than forty pairs waiting](backlog>40). At that point I [turn work away](repair=refuse). :: 1 -> 2
  next :: Often [the sole has merely come unstuck](sole=loose). Where that's the case I [cement it back](repair=glue). :: 1 -> 2
  next :: Some pairs [arrive dripping](wet=true). Those I [set to dry](finish=dry). :: 1 -> 2
  halves :: If [the sole has thinned and gone into holes](sole=worn) I [strip it off and fit a new one](repair=resole). :: 1 -> 2
  halves :: When [the jobs pile up and I fall way behind](backlog=heavy) I [hand it back and say I can't](repair=refuse). :: 1 -> 2
  halves :: For [leather](upper=leather) I [wax it and buff it](finish=polish). :: 1 -> 2
  pair :: If [the sole's detached](sole=loose) I [glue](repair=glue) and [throw in new laces](?action). :: 1 -> 2 & 3
  pair :: When [it's leather](upper=leather) and [the sole is worn](sole=worn), I [resole](repair=resole) and [polish](finish=polish). :: 1 & 2 -> 3 & 4
  ramble :: I would usually, not to make a big thing of it, [stitch](repair=stitch) [boots](footwear=boot) if [the sole was loose](sole=loose) because I reckon it lasts longer :: 2 & 3 -> 1
  ramble :: so what i tried was [saying no to the job](repair=refuse) whenever [it was a plastic one](upper=plastic) and i think that helped my score maybe :: 2 -> 1
  none :: I tried to do a good job on each one and not rush although the timer made that difficult :: none
  none :: Cheap soles on wet pavements wear out in a month. :: none
  none :: my strategy was trial and error more error than trial if im honest :: none
---
name: riding stable yard
variables:
  horse: {means: the horse's temperament, values: [steady, spirited]}
  rider: {means: the rider's level, values: [beginner, experienced]}
  lame: {means: the horse is lame, values: [true, false]}
  clipped: {means: the horse's coat has been clipped, values: [true, false]}
  helmet: {means: the rider has a helmet, values: [true, false]}
  temp: {means: air temperature, unit: °C, words: {cold: "< 5", warm: "> 18"}}
  sweaty: {means: the horse is sweating, values: [true, false]}
decisions:
  ride: {hack: send them out on the trails, lead: lead them on a rein, refuse: refuse the ride}
  care: {rug: put a rug on, hose: hose the horse down, vet: call the vet}
statements: |
  tucked :: I [rug](care=rug) [a clipped horse](clipped=true) when [it turns cold](temp=cold). :: 2 & 3 -> 1
  tucked :: If [a beginner](rider=beginner) [is on a lively one](horse=spirited) I [keep them on the lead rein](ride=lead). :: 1 & 2 -> 3
  tucked :: [Experienced riders](rider=experienced) [wearing a hat](helmet=true) can [go off on the trails](ride=hack). :: 1 & 2 -> 3
  tucked :: I [hose off](care=hose) [a sweaty horse](sweaty=true) unless [it's cold out](temp=cold). :: 2 & !3 -> 1
  tucked :: When [a pregnant mare](?condition) [goes lame](lame=true), I [ring the vet](care=vet). :: 1 & 2 -> 3
  tucked :: I [send](ride=hack) [the quiet horses](horse=steady) out hacking so long as [they're sound](lame=false). :: 2 & 3 -> 1
  tucked :: [Small children](?condition) [who've never ridden](rider=beginner) I [walk round on a rein](ride=lead). :: 1 & 2 -> 3
  tucked :: I wouldn't [blanket](care=rug) [an unclipped horse](clipped=false) unless [it's below zero](temp<0). :: 2 & !3 -> !1
  tucked :: Should [a novice](rider=beginner) [have no helmet](helmet=false), I [cancel their ride](ride=refuse). :: 1 & 2 -> 3
  tucked :: On [warm days](temp=warm) [the lathered ones](sweaty=true) get [the hosepipe](care=hose). :: 1 & 2 -> 3
  tucked :: I [get the vet out](care=vet) to [a limping horse](lame=true) if [it's sweating too](sweaty=true). :: 2 & 3 -> 1
  object :: I [rug the old boy up](care=rug) when [it's cold](temp=cold). :: 2 -> 1
  object :: If [a horse goes lame](lame=true) I [call our long-suffering vet](care=vet). :: 1 -> 2
  object :: When [a client is new to riding](rider=beginner) I [lead the pair of them](ride=lead). :: 1 -> 2
  reflex :: I hear [a limp in the hoofbeats](lame=true) and I'm [dialling the vet](care=vet) already. :: 1 -> 2
  reflex :: I feel [the cold bite](temp=cold) and my arms are [throwing a rug over him](care=rug). :: 1 -> 2
  reflex :: [She comes in dripping with sweat](sweaty=true) and [the hose is on](care=hose) before anyone's asked. :: 1 -> 2
  verdict :: [No hat](helmet=false)? [No ride](ride=refuse). :: 1 -> 2
  verdict :: [Lame](lame=true)? [Ride's off, sorry](ride=refuse). :: 1 -> 2
  verdict :: [A total novice](rider=beginner) [out on the trails](ride=hack)? Not while I'm in charge. :: 1 -> !2
  verdict :: [Freezing cold](temp=cold)? I'm not [hosing anything](care=hose). :: 1 -> !2
  next :: Some nights [it drops under two degrees](temp<2). Those nights [the rugs go on](care=rug). :: 1 -> 2
  next :: People do [show up bareheaded](helmet=false). When they do, I [tell them they can't ride](ride=refuse). :: 1 -> 2
  next :: Once in a while we get [someone who really can ride](rider=experienced). Then I [let them loose on the bridleways](ride=hack). :: 1 -> 2
  halves :: If [he favours a leg and hobbles](lame=true) I [go in and phone the vet](care=vet). :: 1 -> 2
  halves :: When [the rider is just starting out and knows nothing](rider=beginner) I [clip on a rein and lead them](ride=lead). :: 1 -> 2
  halves :: Once [she's worked up a sweat and is wet through with it](sweaty=true) I [turn on the tap and hose her](care=hose). :: 1 -> 2
  pair :: If [he's lame](lame=true) I [call off the ride](ride=refuse) and [call the vet](care=vet). :: 1 -> 2 & 3
  pair :: When [the horse is steady](horse=steady) and [the rider's got a helmet](helmet=true), [off they go on a hack](ride=hack). :: 1 & 2 -> 3
  ramble :: I tried to sort of match them up but mainly I'd [lead](ride=lead) [beginners](rider=beginner) whenever [the horse was a bit of a handful](horse=spirited) yeah that was the main thing :: 2 & 3 -> 1
  ramble :: dont know much about horses so i would usually just [call the vet](care=vet) if [it said lame](lame=true) better safe than sorry :: 2 -> 1
  none :: A clipped horse in a cold wind loses weight fast. :: none
  none :: I was trying to figure out what the rugs were for half the time so I cant say I had a method :: none
  none :: I hear hooves and I'm eight years old again. :: none
---
name: recycling centre attendant
variables:
  load: {means: what the visitor has brought, values: [wood, rubble, electrical, chemicals]}
  vehicle: {means: the visitor's vehicle, values: [car, van]}
  permit: {means: the visitor has a permit, values: [true, false]}
  frail: {means: the visitor is frail, values: [true, false]}
  skip: {means: how full the skip is, unit: "%", words: {empty: "< 20", full: "> 90"}}
  smoke: {means: smoke is coming from the skip, values: [true, false]}
decisions:
  visitor: {admit: let them in, refuse: turn them away, charge: charge a fee, help: help them unload}
  site: {compact: run the compactor, extinguish: use the fire extinguisher}
statements: |
  tucked :: I [turn away](visitor=refuse) [vans](vehicle=van) unless [they've a permit](permit=true). :: 2 & !3 -> 1
  tucked :: When [a frail visitor](frail=true) [brings rubble](load=rubble) I [give them a hand](visitor=help). :: 1 & 2 -> 3
  tucked :: [Cars](vehicle=car) [carrying timber](load=wood) I [wave through](visitor=admit). :: 1 & 2 -> 3
  tucked :: I [compact](site=compact) [a full skip](skip=full) if [it isn't smoking](smoke=false). :: 2 & 3 -> 1
  tucked :: We [charge](visitor=charge) for [hardcore](load=rubble) when [it comes in a van](vehicle=van). :: 2 & 3 -> 1
  tucked :: If [an out-of-county resident](?condition) [has chemicals](load=chemicals), I [refuse entry](visitor=refuse). :: 1 & 2 -> 3
  tucked :: [Permit holders](permit=true) [with old electricals](load=electrical) get [let straight in](visitor=admit). :: 1 & 2 -> 3
  tucked :: I [unload for](visitor=help) [the infirm](frail=true) whenever [the site's quiet](?condition). :: 2 & 3 -> 1
  tucked :: I never [bill](visitor=charge) [a car driver](vehicle=car) if [it's only wood](load=wood). :: 2 & 3 -> !1
  tucked :: If [a van](vehicle=van) [pulls up without a permit](permit=false) [it costs them](visitor=charge). :: 1 & 2 -> 3
  tucked :: Unless [the skip's full](skip=full), I [admit](visitor=admit) [rubble loads](load=rubble). :: !1 & 3 -> 2
  object :: When [a member of the public brings chemicals](load=chemicals) I [turn the chancer away](visitor=refuse). :: 1 -> 2
  object :: I [run the big yellow compactor](site=compact) once [the skip's past eighty percent](skip>80). :: 2 -> 1
  object :: I [let the visitor in](visitor=admit) if [the permit's there](permit=true). :: 2 -> 1
  reflex :: I see [smoke](smoke=true) and [the extinguisher's going](site=extinguish) before I've drawn breath. :: 1 -> 2
  reflex :: [The skip's brimming](skip=full) and my hand's [on the compactor lever](site=compact) before I know it. :: 1 -> 2
  reflex :: One look at [someone tottering on a stick](frail=true) and I'm [lifting their bags out](visitor=help). :: 1 -> 2
  verdict :: [Paint stripper and solvents](load=chemicals)? [Not coming in](visitor=refuse). :: 1 -> 2
  verdict :: [No permit](permit=false)? [On your bike](visitor=refuse). :: 1 -> 2
  verdict :: [Smoking skip](smoke=true)? [Compacting](site=compact) is right out. :: 1 -> !2
  verdict :: [Bricks](load=rubble)? [That'll be a fiver](visitor=charge). :: 1 -> 2
  next :: Every few months [a skip starts smouldering](smoke=true). When one does I [hit it with the extinguisher](site=extinguish). :: 1 -> 2
  next :: [The skip fills right up](skip=full) sooner or later. That's when I [squash it down](site=compact). :: 1 -> 2
  next :: They may well [have a valid permit](permit=true). If so, [in they come](visitor=admit). :: 1 -> 2
  halves :: If [someone is weak and unsteady on their feet](frail=true) I [go across and help unload](visitor=help). :: 1 -> 2
  halves :: When [the skip fills and nearly spills over](skip=full) I [start the machine and crush it down](site=compact). :: 1 -> 2
  halves :: [Permit on the dash](permit=true), I [lift the barrier and let them through](visitor=admit). :: 1 -> 2
  pair :: If [there's smoke](smoke=true) I [use the extinguisher](site=extinguish) and [turn people away](visitor=refuse). :: 1 -> 2 & 3
  pair :: If [it's a van](vehicle=van) and [it's full of rubble](load=rubble) I [take a fee](visitor=charge). :: 1 & 2 -> 3
  ramble :: I would usually [let](visitor=admit) [cars](vehicle=car) in unless [they had chemicals](load=chemicals) I wasnt 100% on the rules but that seemed to be about right :: 2 & !3 -> 1
  ramble :: erm my strategy was to kind of wait till [the skip was full](skip=full) and then [compact](site=compact) so as not to waste goes :: 1 -> 2
  none :: I tried to be consistent but I expect if you look at my answers I wasnt :: none
  none :: Vans without permits? Half a dozen a day. :: none
  none :: Some Sundays the queue reaches the bypass. Those days drag. :: none
---
name: hotel breakfast buffet
variables:
  dish: {means: the dish, values: [eggs, bacon, pastries, fruit]}
  level: {means: how much is left in the tray, values: [full, low, empty]}
  sat: {means: time the dish has been out, unit: min, words: {fresh: "< 10", old: "> 45"}}
  closing: {means: breakfast is about to end, values: [true, false]}
  guest: {means: whether the guest is staying at the hotel, values: [resident, outsider]}
  spill: {means: something is spilled on the floor, values: [true, false]}
decisions:
  tray: {refill: top it up, remove: take it away, stir: stir it}
  floor: {seat: seat the guest, refuse: turn the guest away, mop: mop the floor}
statements: |
  tucked :: I [refill](tray=refill) [an empty tray](level=empty) unless [we're about to close](closing=true). :: 2 & !3 -> 1
  tucked :: When [the eggs](dish=eggs) [have been out over twenty minutes](sat>20) I [give them a stir](tray=stir). :: 1 & 2 -> 3
  tucked :: [Bacon](dish=bacon) [that's running low](level=low) gets [topped up](tray=refill). :: 1 & 2 -> 3
  tucked :: If [a non-resident](guest=outsider) [walks in just before the end](closing=true) I [say we can't take them](floor=refuse). :: 1 & 2 -> 3
  tucked :: I [seat](floor=seat) [hotel guests](guest=resident) provided [they're properly dressed](?condition). :: 2 & 3 -> 1
  tucked :: I [pull](tray=remove) [the fruit](dish=fruit) once [it has sat for ages](sat=old). :: 2 & 3 -> 1
  tucked :: [Gluten-free](?condition) [pastries](dish=pastries) I [replenish](tray=refill) as soon as [they're all gone](level=empty). :: 1 & 2 & 4 -> 3
  tucked :: When [service is winding up](closing=true) I [clear](tray=remove) [the nearly finished trays](level=low). :: 1 & 3 -> 2
  tucked :: I don't [take away](tray=remove) [a full tray](level=full) if [it only just came out](sat=fresh). :: 2 & 3 -> !1
  tucked :: If [a coach party](?condition) [isn't staying with us](guest=outsider), I [turn them down](floor=refuse). :: 1 & 2 -> 3
  tucked :: [Tired old](sat=old) [bacon](dish=bacon) goes [back to the kitchen](tray=remove). :: 1 & 2 -> 3
  object :: I [refill the tray](tray=refill) unless [it's almost finishing time](closing=true). :: !2 -> 1
  object :: If [some clumsy so-and-so spills juice on the floor](spill=true) I [get my faithful mop on it](floor=mop). :: 1 -> 2
  object :: When [a dish has been out an hour or more](sat>=60) I [take the horrid stuff away](tray=remove). :: 1 -> 2
  reflex :: I hear [coffee splash on the tiles](spill=true) and I'm already [mopping](floor=mop). :: 1 -> 2
  reflex :: I catch sight of [a bare tray](level=empty) and my feet are [off to fetch a refill](tray=refill). :: 1 -> 2
  reflex :: They give [a room number](guest=resident) and I'm [walking them to a table](floor=seat). :: 1 -> 2
  verdict :: [Not staying here](guest=outsider)? [Afraid it's a no](floor=refuse). :: 1 -> 2
  verdict :: [Nearly closing](closing=true)? [Topping up](tray=refill)'s not happening. :: 1 -> !2
  verdict :: [Puddle](spill=true)? [Mop](floor=mop), pronto. :: 1 -> 2
  verdict :: [Fruit](dish=fruit)? You don't [stir that](tray=stir). :: 1 -> !2
  next :: Sometimes [a dish sits there forever](sat=old). When that happens I [whisk it away](tray=remove). :: 1 -> 2
  next :: At some point [the tray gets down to the last few bits](level=low). That is the time I [bring more](tray=refill). :: 1 -> 2
  next :: Things [get spilled](spill=true). And when they do, I [mop](floor=mop). :: 1 -> 2
  halves :: If [they've scraped it clean and left nothing](level=empty) I [nip to the kitchen and fill it again](tray=refill). :: 1 -> 2
  halves :: When [a jug tips over and goes all across the floor](spill=true) I [grab the bucket and mop up](floor=mop). :: 1 -> 2
  halves :: If [they've come in off the street and have no room here](guest=outsider) I [apologise and send them away](floor=refuse). :: 1 -> 2
  pair :: When [it's eggs](dish=eggs) and [they're low](level=low) I [top up](tray=refill). :: 1 & 2 -> 3
  pair :: At [a spill](spill=true) I [mop](floor=mop) and [stand the yellow sign out](?action). :: 1 -> 2 & 3
  ramble :: well usually I would try to [fill things up](tray=refill) when [they got low](level=low) unless [it was near the end](closing=true) because then whats the point its only going in the bin :: 2 & !3 -> 1
  ramble :: I think my strategy, such as it was, was [take it off](tray=remove) after [its been out more than 30 mins](sat>30) :: 2 -> 1
  none :: I tried to keep moving and smile a lot and hope nobody noticed I was new :: none
  none :: Eggs left out too long go like rubber. :: none
  none :: i would usually be on the early shift so i cant really say what happens at closing :: none
---
name: lab task on trading with aliens
variables:
  colour: {means: the alien's colour, values: [green, purple, orange]}
  face: {means: the alien's expression, values: [smiling, frowning]}
  cheated: {means: this alien cheated me last time, values: [true, false]}
  offer: {means: gems offered, unit: gems, words: {low: "< 3", high: "> 7"}}
  purse: {means: gems I own, unit: gems, words: {poor: "< 10", rich: "> 50"}}
  flash: {means: the screen border is flashing, values: [true, false]}
decisions:
  trade: {accept: accept the offer, reject: reject the offer, haggle: ask for more}
  planet: {stay: stay on this planet, leave: fly to another planet}
statements: |
  tucked :: I [accepted](trade=accept) [high offers](offer=high) unless [the alien had cheated me](cheated=true). :: 2 & !3 -> 1
  tucked :: when [a green alien](colour=green) [was smiling](face=smiling) i [took the deal](trade=accept) :: 1 & 2 -> 3
  tucked :: [Purple ones](colour=purple) [offering peanuts](offer=low) I always [turned down](trade=reject). :: 1 & 2 -> 3
  tucked :: I [haggled](trade=haggle) with [the grumpy-looking ones](face=frowning) if [I had lots of gems](purse=rich) :: 2 & 3 -> 1
  tucked :: If [a known cheat](cheated=true) [offered under five](offer<5) I [flew off](planet=leave). :: 1 & 2 -> 3
  tucked :: i would [take](trade=accept) [a low offer](offer=low) when [i was nearly broke](purse=poor) :: 2 & 3 -> 1
  tucked :: [Three-eyed aliens](?condition) [with a frown](face=frowning) got [rejected](trade=reject). :: 1 & 2 -> 3
  tucked :: I never [bargained](trade=haggle) with [an orange alien](colour=orange) while [the border flashed](flash=true). :: 2 & 3 -> !1
  tucked :: I [refused](trade=reject) [the opening offer](?condition) if [the alien was purple](colour=purple). :: 2 & 3 -> 1
  tucked :: Whenever [a smiley one](face=smiling) [put up more than six gems](offer>6) I [stuck around](planet=stay) :: 1 & 2 -> 3
  object :: I [accepted the offer](trade=accept) unless [the alien was frowning](face=frowning). :: !2 -> 1
  object :: if [the little guy had ripped me off before](cheated=true) i [rejected his stupid offer](trade=reject) :: 1 -> 2
  reflex :: I'd see [the border flash](flash=true) and my finger was already [on the fly-away key](planet=leave). :: 1 -> 2
  reflex :: one look at [a big pile of gems on offer](offer=high) and id [hit accept](trade=accept) :: 1 -> 2
  reflex :: [Orange](colour=orange) popped up and I was [asking for more](trade=haggle) on autopilot. :: 1 -> 2
  verdict :: [Cheated me last time](cheated=true)? [Hard pass](trade=reject). :: 1 -> 2
  verdict :: [Measly offer](offer=low)? [Not having it](trade=reject). :: 1 -> 2
  verdict :: [Haggle](trade=haggle) when [I'm skint](purse=poor)? No way. :: 2 -> !1
  next :: Some rounds [the edge of the screen blinked](flash=true). On those I [changed planet](planet=leave). :: 1 -> 2
  next :: sometimes [i had over 40 gems saved](purse>40). thats when i [pushed for more](trade=haggle) :: 1 -> 2
  halves :: If [it had gone back on the deal and swindled me](cheated=true) I [got in the ship and left](planet=leave). :: 1 -> 2
  halves :: when [my gems ran down and i had hardly any](purse=poor) i [gave in and said yes](trade=accept) :: 1 -> 2
  pair :: If [it frowned](face=frowning) I [said no](trade=reject) and [left the planet](planet=leave). :: 1 -> 2 & 3
  pair :: if [it was green](colour=green) and [hadnt cheated](cheated=false) i [stayed](planet=stay) :: 1 & 2 -> 3
  ramble :: At the start I was just clicking to see what happened but then I kind of settled on [accepting](trade=accept) if [the offer was 5 or more](offer>=5) and I think I kept to that pretty much till the end :: 2 -> 1
  ramble :: my strategy was to try and remember who had cheated which was hard as they all look the same and if [they had cheated](cheated=true) then [reject](trade=reject) otherwise [accept](trade=accept) :: 1 -> 2; !1 -> 3
  ramble :: I would usually [ask for more](trade=haggle) from [the smiling ones](face=smiling) when [their offer was low](offer=low) i figured they were nicer but who knows :: 2 & 3 -> 1
  ramble :: not much of a strategy sorry, I tried not to [leave](planet=leave) if [the offers were high](offer=high) thats all :: 2 -> !1
  none :: I tried to see if the colour meant anything and for a while I thought green was better but then it wasnt so I dunno :: none
  none :: my strategy was to get as many gems as possible :: none
  none :: I would usually go with my gut, it was quite long and my attention wandered towards the end to be honest with you :: none
  none :: i noticed the purple ones frowned more when the border flashed not sure if that was on purpose :: none
  none :: Looking back I should of rejected the low offers but I didnt think of it at the time :: none
  none :: Some rounds the page froze. When it did the aliens vanished. :: none
