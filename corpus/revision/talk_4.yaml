name: physiotherapist with a knee patient
variables:
  pain: {means: pain during the exercise, unit: points, words: {mild: "< 3", severe: "> 6"}}
  swelling: {means: the knee is swollen, values: [true, false]}
  bend: {means: how far the knee bends, unit: degrees, words: {stiff: "< 80", good: "> 120"}}
  weeks: {means: time since surgery, unit: weeks, words: {early: "< 3", late: "> 12"}}
  form: {means: quality of the movement, values: [steady, wobbly]}
  homework: {means: the patient did the home exercises, values: [true, false]}
decisions:
  load: {progress: make the exercise harder, regress: make the exercise easier, defer: postpone any change}
  treat: {ice: apply ice, stretch: stretch the joint by hand, refer: send back to the surgeon}
statements: |
  answer :: Q: If I've understood, [a puffy knee](swelling=true) always gets [ice](treat=ice)? A: You've understood. :: 1 -> 2
  restated :: When [they're wincing in agony](pain=severe) I [strip the weight off and make it gentler](load=regress). :: 1 -> 2
  negative :: If [they haven't done their exercises](homework=false) I [hold off changing anything](load=defer). :: 1 -> 2
  aside :: Picture someone [months and months post-op](weeks=late). They're fed up, they want to be back on the golf course. And [it still barely bends](bend=stiff). That one [goes back to the consultant](treat=refer). :: 1 & 2 -> 3
  none :: Gym instructors pile on weight as soon as the form's steady. :: none
  logic :: I [step it up](load=progress) if there's neither [swelling](swelling=true) nor [any wobble](form=wobbly). :: !2 & !3 -> 1
  bare :: [Stiff knees](bend=stiff) get [hands-on mobilising](treat=stretch). :: 1 -> 2
  prohibit :: It would be madness to [add load](load=progress) on [a swollen joint](swelling=true), so I don't. :: 2 -> !1
  unknown :: [Swelling](swelling=true) [with a fever](?condition), I [pack them off to the surgeon](treat=refer). :: 1 & 2 -> 3
  pair :: If [it's blown up like a melon](swelling=true) I [get a cold pack on](treat=ice) and [dial the exercise down](load=regress). :: 1 -> 2 & 3
  answer :: [Shaky](form=wobbly)? [Easier version](load=regress). :: 1 -> 2
  repair :: Under a hundred, I beg your pardon, [under ninety degrees of flexion](bend<90), I [work it by hand](treat=stretch). :: 1 -> 2
  restated :: [Rock-solid technique](form=steady), I [move them on and give them something tougher](load=progress). :: 1 -> 2
  none :: If they skip their homework, the knee stiffens. :: none
  logic :: Provided [it hardly hurts](pain=mild), I [ramp things up](load=progress) when either [the range is good](bend=good) or [they've been diligent at home](homework=true). :: 1 & (3 | 4) -> 2
  aside :: With [steady control](form=steady) I [go harder, not easier](load=progress). With [the knee all over the place](form=wobbly) it's [the reverse](load=regress). Common sense, really. :: 1 -> 2; 3 -> 4
  answer :: Q: Would you [force the bend](treat=stretch) through [really bad pain](pain=severe)? A: Under no circumstances. :: 2 -> !1
  negative :: [Fresh out of theatre](weeks=early), I [leave the programme as it is for now](load=defer). :: 1 -> 2
  bare :: [Seven or more on the pain scale](pain>=7) tells me to [back it off](load=regress). :: 1 -> 2
  pair :: For [a wobbler](form=wobbly) I [simplify the drill](load=regress) and [tape the kneecap](?action). :: 1 -> 2 & 3
  none :: The protocol has us icing everyone in the first fortnight, though I gave that up years ago. :: none
  prohibit :: I'm careful never to [make it harder](load=progress) in [those first couple of weeks](weeks=early). :: 2 -> !1
  answer :: And someone [who's slacked off at home](homework=false)? [No changes until next time](load=defer). :: 1 -> 2
  unknown :: [Sporty](?condition) patients [with full, easy bend](bend=good) I [push on to the next level](load=progress). :: 1 & 2 -> 3
  logic :: I [ice](treat=ice) [a swollen knee](swelling=true) irrespective of how far along they are. :: 2 -> 1
  past :: This morning's lady [could hardly flex it](bend=stiff), so I [got hold of the leg and eased it further](treat=stretch). :: 1 -> 2
  restated :: If [it's excruciating](pain=severe) [after more than eight weeks](weeks>8), I [write to the surgeon and get them seen](treat=refer). :: 1 & 2 -> 3
  aside :: I [reach for the ice](treat=ice) if [they're very sore](pain=severe). The evidence is thin, I know. Patients love it, though, and they come back. :: 2 -> 1
  none :: Q: Does homework decide whether you refer? A: Not in itself. :: none
  answer :: Q: You [progress](load=progress) [the ones who've practised](homework=true)? A: As long as [it isn't swollen](swelling=false). :: 2 & 3 -> 1
  logic :: Except where [it's very painful](pain=severe) or [it's early days](weeks=early), [a tight knee](bend=stiff) gets [a manual stretch](treat=stretch). :: !(1 | 2) & 3 -> 4
  unknown :: I [put off any change](load=defer) when [they're unsteady](form=wobbly) and, on top of that, [they seem anxious](?condition). :: 2 & 3 -> 1
  none :: I wish more surgeons would see the stiff ones sooner. :: none
  number :: [Weeks four](weeks>=4) [through eight](weeks<=8), I [turn up the difficulty](load=progress). :: 1 & 2 -> 3
---
name: surfer in the line-up
variables:
  wave: {means: height of the coming wave, unit: ft, words: {small: "< 2", big: "> 8"}}
  shape: {means: how the wave is breaking, values: [peeling, closing_out, mushy]}
  inside_rider: {means: another surfer has priority, values: [true, false]}
  crowd: {means: surfers in the water, unit: people, words: {empty: "< 4", packed: "> 20"}}
  wind: {means: wind direction, values: [offshore, onshore]}
  tired: {means: I am tired, values: [true, false]}
  rip: {means: I am in a rip current, values: [true, false]}
decisions:
  take: {go: catch the wave, pass: let the wave go by, duck: dive under the wave}
  spot: {shift: paddle to another peak, beach: go in to the beach, sideways: paddle parallel to the shore}
statements: |
  negative :: If [someone's deeper than me](inside_rider=true) I [let it go](take=pass). :: 1 -> 2
  restated :: When [it's reeling down the line](shape=peeling) I [spin round and stroke into it](take=go). :: 1 -> 2
  answer :: [Rip](rip=true)? I [paddle across, along the beach](spot=sideways). :: 1 -> 2
  none :: Groms go on anything, even closeouts. :: none
  logic :: [A mushy](shape=mushy) or [a closing-out wave](shape=closing_out) I [don't bother with](take=pass). :: 1 | 2 -> 3
  aside :: Weekends are the worst. Everyone's got a foamie now. When [it's a zoo out there](crowd=packed), I [find another peak](spot=shift). :: 1 -> 2
  bare :: [Noodle arms](tired=true) mean [I'm heading in](spot=beach). :: 1 -> 2
  prohibit :: [Taking off](take=go) when [another guy has right of way](inside_rider=true) is just not something I do. :: 2 -> !1
  unknown :: [A big one](wave=big) [over shallow reef](?condition) I [let roll through](take=pass). :: 1 & 2 -> 3
  pair :: [Huge set coming](wave=big) and [I'm gassed](tired=true), I [duck-dive it](take=duck) and then [make for the sand](spot=beach). :: 1 & 2 -> 3 & 4
  answer :: Q: So you [call it a day](spot=beach) when [it swings onshore](wind=onshore)? A: Pretty much instantly, yeah. :: 2 -> 1
  repair :: Over six, nah, be honest, [over five feet](wave>5), I [go under it](take=duck). :: 1 -> 2
  restated :: If [it's shutting down all at once](shape=closing_out) I [push the nose down and slip underneath](take=duck). :: 1 -> 2
  none :: When it's offshore the faces clean right up. :: none
  logic :: I'm [going](take=go) as long as [it's peeling](shape=peeling) and [no one's on my inside](inside_rider=false), tired or not. :: 2 & 3 -> 1
  aside :: [Ankle-slappers](wave=small) I [skip](take=pass). Not worth the paddle back. [Fat, crumbly ones](shape=mushy), likewise. :: 1 -> 2; 3 -> 2
  answer :: Q: Ever [go in](spot=beach) when [it's offshore](wind=offshore) and [there's hardly anyone out](crowd=empty)? A: Dude. Never. :: 2 & 3 -> !1
  negative :: When [I'm cooked](tired=true) I [sit that one out](take=pass). :: 1 -> 2
  bare :: [Current's dragging you out](rip=true), [go parallel](spot=sideways). :: 1 -> 2
  pair :: If [I'm caught in a rip](rip=true) I [stick an arm up](?action) and [work my way along the shore](spot=sideways). :: 1 -> 2 & 3
  none :: Q: Do crowds make you catch more? A: Eh, not really. :: none
  prohibit :: I know better than to [paddle for](take=go) [a closeout](shape=closing_out). :: 2 -> !1
  answer :: What about when [there's more than fifteen guys out](crowd>15)? [Down the beach to the next bank](spot=shift). :: 1 -> 2
  unknown :: I [take](take=go) [the little ones](wave=small) when [I'm on the longboard](?condition). :: 2 & 3 -> 1
  logic :: I [move to a different peak](spot=shift) if [it's mobbed](crowd=packed), or if [it's both tiny](wave=small) and [gutless](shape=mushy). :: 2 | (3 & 4) -> 1
  past :: [My shoulders were toast](tired=true), so I [bellied one to shore and got out](spot=beach). :: 1 -> 2
  restated :: [Somebody's already up and riding](inside_rider=true), I [pull back and let him have it](take=pass). :: 1 -> 2
  aside :: If [it's a clean peeler](shape=peeling), I'm [on it](take=go). That's what I got up at five for. Anything else I [leave](take=pass). :: 1 -> 2; !1 -> 3
  none :: The lifeguard sign says paddle sideways in a rip, which I've never once done. :: none
  answer :: Q: You'd [charge](take=go) [a bomb](wave=big)? A: Only if [I'm still fresh](tired=false). :: 2 & 3 -> 1
  number :: [Three](wave>=3) to [six foot](wave<=6), I [have a dig at it](take=go). :: 1 & 2 -> 3
  unknown :: [Packed](crowd=packed) with [hostile locals](?condition), I [shift along to the next break](spot=shift). :: 1 & 2 -> 3
  none :: It was head high, onshore, maybe ten people out. :: none
  unknown :: [Onshore wind](wind=onshore) sends me [back to the beach](spot=beach), at least when [the water's cold](?condition). :: 1 & 3 -> 2
---
name: hotel room attendant
variables:
  sign: {means: sign on the door, values: [nothing, do_not_disturb, please_clean]}
  stay: {means: the guest's status, values: [staying, checked_out]}
  sheets: {means: the sheets, values: [clean, soiled]}
  towels: {means: where the towels are, values: [rail, floor]}
  guest_in: {means: the guest is in the room, values: [true, false]}
  rooms_left: {means: rooms still on my list, unit: rooms, words: {few: "< 4", many: "> 12"}}
  damage: {means: something in the room is broken, values: [true, false]}
decisions:
  room: {deep: clean it thoroughly, tidy: tidy it quickly, later: come back later}
  extra: {strip: change the bed, swap: replace the towels, report: tell the supervisor}
statements: |
  restated :: If [the sheets are marked](sheets=soiled) I [pull everything off and make it up fresh](extra=strip). :: 1 -> 2
  negative :: [Do-not-disturb on the handle](sign=do_not_disturb), I [skip it for the moment](room=later). :: 1 -> 2
  answer :: Q: And [towels on the floor](towels=floor)? A: [New ones](extra=swap). :: 1 -> 2
  logic :: When both [the sheets are dirty](sheets=soiled) and [the towels are thrown down](towels=floor), I [do the room top to bottom](room=deep). :: 1 & 2 -> 3
  none :: Some of the girls only wipe round when they have many rooms. :: none
  aside :: Sometimes I find [a smashed lamp or something](damage=true). Stag parties, mostly. I [let my supervisor know](extra=report), so nobody blames me. :: 1 -> 2
  bare :: [Departures](stay=checked_out) get [the full works](room=deep). :: 1 -> 2
  prohibit :: I would not dare [start a big clean](room=deep) with [the guest sitting there](guest_in=true). :: 2 -> !1
  unknown :: For [a stayover](stay=staying) [on their third night](?condition) I [change the linen](extra=strip). :: 1 & 2 -> 3
  pair :: [Guest has left for good](stay=checked_out), I [strip the bed](extra=strip) and [put out fresh towels](extra=swap). :: 1 -> 2 & 3
  answer :: Q: So you [come back afterwards](room=later) whenever [somebody's inside](guest_in=true)? A: Yes, yes, always. :: 2 -> 1
  repair :: If I have more than ten, no, [more than fourteen rooms to go](rooms_left>14), I [do just a quick one](room=tidy). :: 1 -> 2
  restated :: For [people who are staying on](stay=staying) I [whizz round and straighten things up](room=tidy). :: 1 -> 2
  none :: If the guest checked out, the room shows red on the tablet. :: none
  logic :: I [give it a once-over](room=tidy) unless [they've checked out](stay=checked_out) or [the privacy sign is hanging](sign=do_not_disturb). :: !(2 | 3) -> 1
  aside :: If [he is in the room](guest_in=true) I [go away and try again after](room=later). It is awkward for both. With [the red keep-out sign](sign=do_not_disturb) I do the same. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you [replace](extra=swap) [towels that are hung up](towels=rail)? A: No, never. It's the eco policy. :: 2 -> !1
  negative :: When [they're still in bed](guest_in=true) I [put that room off](room=later). :: 1 -> 2
  bare :: [A make-up-my-room card](sign=please_clean) is my cue to [give it a proper scrub](room=deep). :: 1 -> 2
  pair :: If [anything's cracked](damage=true) I [take a photo](?action) and [radio the housekeeper](extra=report). :: 1 -> 2 & 3
  none :: Who changes the bed if the sheets are clean? :: none
  prohibit :: [A lick and a promise](room=tidy) is out of the question for [a vacated room](stay=checked_out). :: 2 -> !1
  answer :: [Stains on the bedding](sheets=soiled)? [Off it comes](extra=strip). :: 1 -> 2
  unknown :: I [tell the office](extra=report) about [a do-not-disturb](sign=do_not_disturb) [that's been up since yesterday](?condition). :: 2 & 3 -> 1
  logic :: Even if they look unslept in, I [change the sheets](extra=strip) after [a check-out](stay=checked_out). :: 2 -> 1
  past :: [I was nearly at the end of my list](rooms_left=few), so I [took my time and did it really well](room=deep). :: 1 -> 2
  restated :: [Towels in a heap on the tiles](towels=floor), I [take them away and bring clean](extra=swap). :: 1 -> 2
  aside :: There is a long clean and a short clean. The hotel has names for them, I forget. With [a mountain of rooms ahead](rooms_left=many), I do [the short one](room=tidy). :: 1 -> 2
  none :: At my old hotel we changed every bed daily, but not here. :: none
  answer :: Q: Will you [tidy](room=tidy) with [the guest present](guest_in=true)? A: Only if [they've hung out the please-clean sign](sign=please_clean). :: 2 & 3 -> 1
  logic :: If [there's no sign](sign=nothing), [nobody's inside](guest_in=false) and [they're booked another night](stay=staying), I [freshen it up quickly](room=tidy). :: 1 & 2 & 3 -> 4
  unknown :: [VIP](?condition) [stayovers](stay=staying) get [a thorough going-over](room=deep). :: 1 & 2 -> 3
  none :: Q: Does damage change how you clean? A: Not much, no. :: none
  logic :: Whether they're staying or leaving, [breakages](damage=true) [go to the supervisor](extra=report). :: 1 -> 2
---
name: apple orchard in summer
variables:
  crop: {means: apples per cluster, unit: apples, words: {light: "< 2", heavy: "> 4"}}
  moths: {means: moths in the trap this week, unit: moths, words: {few: "< 3", many: "> 10"}}
  soil: {means: the soil, values: [parched, moist, sodden]}
  branch: {means: state of the branch, values: [sound, sagging, cankered]}
  bees: {means: bees are flying, values: [true, false]}
  wind: {means: wind speed, unit: mph, words: {still: "< 4", strong: "> 12"}}
decisions:
  tree: {thin: remove some fruit, prop: support the branch, cut: cut the branch off}
  block: {spray: spray the trees, water: irrigate, wait: put the spraying off}
statements: |
  restated :: Where [they're hanging like grapes](crop=heavy) I [go along and pinch a few off](tree=thin). :: 1 -> 2
  answer :: Q: So [canker](branch=cankered) always means [the saw](tree=cut)? A: Afraid so. :: 1 -> 2
  negative :: If [the bees are working](bees=true) I [hold off spraying](block=wait). :: 1 -> 2
  prohibit :: I'd no more [spray](block=spray) in [a stiff wind](wind=strong) than fly to the moon. :: 2 -> !1
  none :: The big growers spray by the calendar, moths or no moths. :: none
  logic :: I [take the sprayer round](block=spray) when [the trap's heaving](moths=many), unless [it's blowing hard](wind=strong) or [there are bees about](bees=true). :: 2 & !(3 | 4) -> 1
  aside :: By July you'll see [a limb bowed almost to the grass](branch=sagging). The Bramleys are terrible for it. I [stick a forked pole under it](tree=prop). :: 1 -> 2
  bare :: [Cracked, dusty ground](soil=parched) calls for [the drip lines](block=water). :: 1 -> 2
  unknown :: [Young](?condition) trees in [dry soil](soil=parched) get [a good drink](block=water). :: 1 & 2 -> 3
  pair :: [A drooping bough](branch=sagging) I [shore up](tree=prop) and [relieve of some apples](tree=thin). :: 1 -> 2 & 3
  answer :: [Gusty](wind=strong)? [The spray can wait](block=wait). :: 1 -> 2
  repair :: More than five moths, no, they changed it, [more than seven in the trap](moths>7), and I [spray](block=spray). :: 1 -> 2
  restated :: If [it's got canker in it](branch=cankered) I [fetch the loppers and have it off](tree=cut). :: 1 -> 2
  none :: A branch will snap if the crop's too heavy. :: none
  logic :: When the ground's neither [damp](soil=moist) nor [waterlogged](soil=sodden), I [run the irrigation](block=water). :: !1 & !2 -> 3
  aside :: With [next to nothing in the trap](moths=few) I [leave the spraying for another week](block=wait). That stuff costs a fortune. The same if [it's windy](wind=strong). :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [thin](tree=thin) [a sparse set](crop=light)? A: No, that'd be daft. Never. :: 2 -> !1
  negative :: [Under four moths](moths<4), I [don't rush, I put it off](block=wait). :: 1 -> 2
  bare :: [Diseased limbs](branch=cankered) [come off](tree=cut). :: 1 -> 2
  pair :: If I spot [canker](branch=cankered) I [prune it out](tree=cut) and [disinfect the blade](?action). :: 1 -> 2 & 3
  none :: Grandad propped every branch, sagging or not. :: none
  prohibit :: [Watering](block=water) [ground that's already a bog](soil=sodden) is the last thing I'd do. :: 2 -> !1
  answer :: And [five or more to a cluster](crop>=5)? Oh, [snip a couple out](tree=thin). :: 1 -> 2
  unknown :: I [spray](block=spray) on [a dead calm day](wind=still), so long as [no rain is forecast](?condition). :: 2 & 3 -> 1
  logic :: [A laden](crop=heavy), [sagging branch](branch=sagging) gets [a crutch](tree=prop), whatever the variety. :: 1 & 2 -> 3
  past :: In the drought year [the earth was like concrete](soil=parched) and I [had the pump going on the rows](block=water). :: 1 -> 2
  restated :: When [the bunches are crowded](crop=heavy) I [take some out so the rest size up](tree=thin). :: 1 -> 2
  aside :: If [the air's still](wind=still) I [get on with the spraying](block=spray). There's a school over the hedge, you see. Otherwise I [bide my time](block=wait). :: 1 -> 2; !1 -> 3
  none :: Q: Do you water more with a heavy crop? A: Not to speak of. :: none
  answer :: Q: You [saw off](tree=cut) [the saggy ones](branch=sagging)? A: Only if [they're carrying next to nothing](crop=light). :: 2 & 3 -> 1
  logic :: Given [lots of moths](moths=many), [no bees](bees=false) and [a wind below eight miles an hour](wind<8), I'm [out with the sprayer](block=spray). :: 1 & 2 & 3 -> 4
  unknown :: [Heavy clusters](crop=heavy) I [thin out](tree=thin), though not on [the cider trees](?condition). :: 1 & !3 -> 2
  none :: I keep meaning to irrigate when it's dry, and never do. :: none
  prohibit :: You'll not find me [lopping](tree=cut) [a healthy limb](branch=sound). :: 2 -> !1
---
name: phone repair kiosk
variables:
  screen: {means: the screen, values: [intact, cracked, dead]}
  battery: {means: battery health, unit: "%", words: {worn: "< 75", healthy: "> 90"}}
  wet: {means: the phone has been in water, values: [true, false]}
  age: {means: age of the phone, unit: years, words: {new: "< 1", old: "> 5"}}
  front_camera: {means: the front camera, values: [working, faulty]}
  rear_camera: {means: the rear camera, values: [working, faulty]}
  part: {means: the part is in stock, values: [true, false]}
decisions:
  job: {fix: repair it now, hold: keep it for later, refuse: turn the job away, dry: dry it out}
  advice: {backup: tell them to back up, upgrade: suggest a new phone}
statements: |
  logic :: If both [the selfie](front_camera=faulty) and [the main camera are out](rear_camera=faulty), I [tell them to shop for a new one](advice=upgrade). :: 1 & 2 -> 3
  restated :: [It's been down the toilet](wet=true), I [open it up and get the moisture out](job=dry). :: 1 -> 2
  answer :: Q: So if [you've got the part](part=true) you [do it on the spot](job=fix)? A: Yep. :: 1 -> 2
  negative :: When [I'm out of the part](part=false) I [hang on to it till the delivery](job=hold). :: 1 -> 2
  none :: The official store won't touch anything that's been wet. :: none
  aside :: People bring in [these absolute fossils](age=old). One had a headphone jack and a little aerial. I [say it's time for a new phone](advice=upgrade). :: 1 -> 2
  bare :: [Smashed screens](screen=cracked) get [done while you wait](job=fix). :: 1 -> 2
  prohibit :: I'm never going to [push an upgrade](advice=upgrade) on [someone with this year's model](age=new). :: 2 -> !1
  unknown :: [A cracked](screen=cracked) [foldable](?condition) I [send packing](job=refuse). :: 1 & 2 -> 3
  pair :: For [water damage](wet=true) I [put it in the drying cabinet](job=dry) and [warn them to save their photos](advice=backup). :: 1 -> 2 & 3
  answer :: [Black screen](screen=dead) and [no spare](part=false)? [Goes in the drawer for later](job=hold). :: 1 & 2 -> 3
  repair :: Battery under seventy, sorry, [under eighty percent](battery<80), I [swap it there and then](job=fix). :: 1 -> 2
  restated :: If [the battery's shot](battery=worn) I [whip the back off and sort it straight away](job=fix). :: 1 -> 2
  none :: Once it's been in the sea, the board corrodes in days. :: none
  logic :: I [take it on right away](job=fix) unless [it's had a soaking](wet=true) or [the part's not in](part=false). :: !(2 | 3) -> 1
  aside :: [Back camera's gone](rear_camera=faulty), I [replace it immediately](job=fix). It's four screws. [Front one's gone](front_camera=faulty), no different. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [start a repair](job=fix) on [a phone that's been dunked](wet=true)? A: Not a chance. :: 2 -> !1
  negative :: [Anything over eight years old](age>8), I [won't take it in, I turn them away](job=refuse). :: 1 -> 2
  bare :: [A spider-webbed display](screen=cracked) is my prompt to [nag them about backing up](advice=backup). :: 1 -> 2
  pair :: [No stock](part=false), I [shelve it](job=hold) and [lend them a spare handset](?action). :: 1 -> 2 & 3
  none :: Q: Do you refuse the ones with worn batteries? A: Hold on, I've got a customer. :: none
  prohibit :: [Turning down](job=refuse) a job [I have the part for](part=true) is unheard of at my stall. :: 2 -> !1
  answer :: And the [ancient](age=old) ones [with a knackered battery](battery=worn)? [Buy a new one, I tell them](advice=upgrade). :: 1 & 2 -> 3
  unknown :: I [fix](job=fix) [a dead display](screen=dead) provided [they can prove it's their phone](?condition). :: 2 & 3 -> 1
  logic :: [A cracked](screen=cracked) or [a lifeless screen](screen=dead) on [a really old handset](age=old), I [recommend replacing the phone](advice=upgrade). :: (1 | 2) & 3 -> 4
  past :: [It had gone through the wash](wet=true), so I [sat it on the heat mat overnight to dry](job=dry). :: 1 -> 2
  restated :: When [it's prehistoric](age=old) I [hand it back and say no thanks](job=refuse). :: 1 -> 2
  aside :: If [it's on my shelf, the part](part=true), I [crack on](job=fix). Twenty minutes, tops. If not, [it waits](job=hold). :: 1 -> 2; !1 -> 3
  none :: When I started I put wet ones in rice. Don't any more, obviously. :: none
  answer :: Q: You [decline](job=refuse) [wet ones](wet=true)? A: Just when [the screen's dead](screen=dead) too. :: 2 & 3 -> 1
  logic :: Even if it seems fine, [a phone that got wet](wet=true) earns [the back-it-up speech](advice=backup). :: 1 -> 2
  unknown :: [Nearly new](age=new) and [still under warranty](?condition), I [pass on the job](job=refuse). :: 1 & 2 -> 3
  none :: It'd be nice to have every part in stock. :: none
  unknown :: [Late in the day](?condition), [a faulty rear camera](rear_camera=faulty) gets [put by for tomorrow](job=hold). :: 1 & 2 -> 3
