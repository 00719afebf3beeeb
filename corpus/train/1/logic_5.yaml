name: canal lock keeper
variables:
  upper: {means: water level above the lock relative to normal, unit: cm, words: {low: "< -15", high: "> 15"}}
  lower: {means: water level below the lock relative to normal, unit: cm, words: {low: "< -15", high: "> 15"}}
  chamber: {means: state of the lock, values: [empty, part_full, full]}
  boat: {means: which way the waiting boat is going, values: [up, down, no_boat]}
  gates_shut: {means: all the gates are shut, values: [true, false]}
  novice: {means: the crew are beginners, values: [true, false]}
decisions:
  paddles: {fill: fill the lock, drain: empty the lock, leave: leave the paddles down}
  crew: {help: help with the ropes, hold: make the boat wait}
statements: |
  negation :: With neither [a boat going up](boat=up) nor [one going down](boat=down), I [touch nothing](paddles=leave). :: !1 & !2 -> 3
  prohibit :: One thing I never do is [fill](paddles=fill) and [drain](paddles=drain) both at once. :: !(1 & 2)
  or :: I [keep them tied up](crew=hold) if [the top pound is down](upper=low), or [the river below is up](lower=high) and [they're first-day hirers](novice=true). :: 2 | (3 & 4) -> 1
  unless :: For [a boat heading downhill](boat=down) I [let the water in](paddles=fill), unless [it's already full](chamber=full) or [a gate's open](gates_shut=false). :: 1 & !(3 | 4) -> 2
  unless :: Not unless [everything's closed up](gates_shut=true) do I [wind the bottom paddles](paddles=drain). :: !1 -> !2
  two :: If [someone's coming up](boat=up) and [the chamber's not empty](chamber!=empty), I [run it off](paddles=drain); apart from that I [leave the gear alone](paddles=leave). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: With [the tail water high](lower=high), [greenhorns](novice=true) [have to wait](crew=hold), whereas the others I [take a line for](crew=help). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: I [lend a hand](crew=help) in the ordinary way, but if [the level above is thirty or more over](upper>=30) I [stop them](crew=hold) instead. :: !2 -> 1; 2 -> 3
  two :: [Uphill boat](boat=up), [empty it](paddles=drain); [downhill](boat=down), [fill it](paddles=fill); [nobody about](boat=no_boat), [let it be](paddles=leave). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: While [a gate is swinging open](gates_shut=false), [paddles stay down](paddles=leave), and God forbid I should [fill](paddles=fill). :: 1 -> 2 & !3
  prohibit :: I'd be mad to [empty a lockful](paddles=drain) with [the upper reach short of water](upper=low) and [no boat in sight](boat=no_boat), so that never happens. :: 2 & 3 -> !1
  prohibit :: I don't hold with [making folk wait](crew=hold), other than when [it's low above](upper=low) or [low below](lower=low). :: !(2 | 3) -> !1
  negation :: Provided [the top level isn't low](upper!=low) and [the bottom isn't high](lower!=high), I [fill her up](paddles=fill) for [anyone descending](boat=down). :: 1 & 2 & 4 -> 3
  negation :: No [beginner](novice=true) [going up](boat=up) goes without [my help on the ropes](crew=help). :: 1 & 2 -> 3
  repair :: If it's high below, I beg your pardon, [high above](upper=high), and [the gates are shut](gates_shut=true), I [draw the top paddles](paddles=fill). :: 1 & 2 -> 3
  number :: If the downstream gauge is [below minus twenty](lower<-20) or [more than half a metre over](lower>50), [nobody goes through](crew=hold), even if they beg. :: 1 | 2 -> 3
  always :: I always [help with the ropes](crew=help), every boat, every day. :: 1
  temporal :: With [the gates closed](gates_shut=true) and [a boat wanting to go down](boat=down), I [let water in](paddles=fill) until [it's level with the top](chamber=full). :: 1 & 2 -> (3 U 4)
  temporal :: I'll neither [fill](paddles=fill) nor [drain](paddles=drain) until [every gate is shut](gates_shut=true). :: (!1 & !2) W 3
  temporal :: If [the top pound reads low](upper=low) at three readings on end, I [hold the boats](crew=hold) as of the third. :: 1 & X 1 & X X 1 -> X X 2
  temporal :: [A full lock](chamber=full) with [no traffic](boat=no_boat) I [let out](paddles=drain) by and by. :: 1 & 2 -> F 3
  temporal :: When [it's half full](chamber=part_full) and [they're new to it](novice=true), my next move is to [grab their rope](crew=help). :: 1 & 2 -> X 3
  context :: Boater: Will you [make us wait](crew=hold)? Keeper: If [it's running high below](lower=high), yes. If not, I'll [take your lines](crew=help). :: 2 -> 1; !2 -> 3
  context :: Sometimes [the lock's standing empty](chamber=empty). I [leave it so](paddles=leave). The exception is [a boat coming down](boat=down), and then I [fill](paddles=fill). :: 1 & !3 -> 2; 1 & 3 -> 4
  unknown :: I [hold them](crew=hold) if [another boat's coming to share](?condition) and [the upper level isn't high](upper!=high). :: 2 & 3 -> 1
  unknown :: No way I'd [drain](paddles=drain) with [the stern over the cill](?condition) or [the gates open](gates_shut=false). :: 2 | 3 -> !1
  unknown :: If either [the top](upper=high) or [the bottom is in flood](lower=high), I [put out the red boards](?action). :: 1 | 2 -> 3
  none :: The gates won't budge unless the lock is either full or empty. :: none
  none :: Beginners never shut the gates, even if you ask nicely. :: none
  none :: My predecessor drained it every night, boat or no boat. :: none
---
name: amateur radio operator
variables:
  their_signal: {means: how strongly I hear the other station, unit: S-units, words: {faint: "< 3", booming: "> 8"}}
  my_report: {means: how strongly they hear me, unit: S-units, words: {weak: "< 4", strong: "> 7"}}
  swr: {means: antenna mismatch (SWR), unit: ratio, words: {good: "< 1.5", bad: "> 3"}}
  busy: {means: the frequency is in use, values: [true, false]}
  station: {means: the other station, values: [local, foreign, rare]}
  thunder: {means: a thunderstorm is nearby, values: [true, false]}
decisions:
  operate: {call: transmit a call, listen: just listen, retune: change frequency, unplug: disconnect the antenna}
  power: {high: use the amplifier, low: run low power}
statements: |
  negation :: With neither [lightning around](thunder=true) nor [anybody on the frequency](busy=true), I [put out a CQ](operate=call). :: !1 & !2 -> 3
  negation :: I [run barefoot](power=low) whenever it isn't the case both that [he's a rare one](station=rare) and that [he can hardly hear me](my_report=weak). :: !(2 & 3) -> 1
  or :: [The linear goes on](power=high) for [DX](station=foreign) or [a new one for the log](station=rare) when [I'm down in their noise](my_report=weak) and [the match is good](swr=good). :: (2 | 3) & 4 & 5 -> 1
  unless :: If [it's occupied](busy=true) I [QSY](operate=retune), unless [it's a rare station](station=rare) and [he's pinning the needle](their_signal=booming). :: 1 & !(3 & 4) -> 2
  unless :: I [key up](operate=call) only so long as [the SWR is two to one or better](swr<=2) and [there's no storm](thunder=false). :: 2 & 3 -> 1
  two :: If [I can copy him at S5 or above](their_signal>=5) and [the channel's clear](busy=false) I [give him a shout](operate=call), and failing that I [just monitor](operate=listen). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: Working [overseas](station=foreign), I [turn the wick down](power=low) if [they give me a great report](my_report=strong), else I [fire up the amp](power=high). :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: Most of the time I [sit and listen](operate=listen), but at [the first rumble](thunder=true) I [yank the coax](operate=unplug). :: !2 -> 1; 2 -> 3
  two :: [QRP](power=low) for [the chap across town](station=local), [full legal limit](power=high) for [a rare island](station=rare). :: 2 -> 1; 4 -> 3
  prohibit :: [Storm overhead](thunder=true): [disconnect](operate=unplug), and don't even think about [transmitting](operate=call). :: 1 -> 2 & !3
  prohibit :: I wouldn't be caught dead [using the amp](power=high) into [a lousy match](swr=bad) or for [a local](station=local). :: 2 | 3 -> !1
  prohibit :: [Calling](operate=call) someone [I can barely hear](their_signal=faint) is something I just don't do, unless [he's rare](station=rare) and [nobody else is on](busy=false). :: 2 & !(3 & 4) -> !1
  negation :: If [he's not local](station!=local) and [my report's not strong](my_report!=strong), I [add some watts](power=high). :: 1 & 2 -> 3
  negation :: I never pass up [calling](operate=call) [a rare prefix](station=rare) that [isn't faint](their_signal!=faint). :: 2 & 3 -> 1
  repair :: If he's weak, I mean if [I'm weak with him](my_report=weak), and [the SWR's not bad](swr!=bad), I [switch in the amplifier](power=high). :: 1 & 2 -> 3
  repair :: With SWR [over two and a half](swr>2.5) or [a crowded frequency](busy=true), I call, no I don't, I [move along the dial](operate=retune). :: 1 | 2 -> 3
  always :: [Five watts](power=low), always. I never [use an amplifier](power=high). :: 1 & !2
  temporal :: When [somebody's mid-contact](busy=true) I [stand by](operate=listen) until [they've signed off](busy=false). :: 1 -> (2 U 3)
  temporal :: If [they report me weak](my_report=weak) two overs running, I [go QRO](power=high) on the next. :: 1 & X 1 -> X 2
  temporal :: After [thunder](thunder=true), I don't [go on the air](operate=call) again before [it's well past](thunder=false). :: 1 -> (!2 W 3)
  temporal :: If [the signal's faint](their_signal=faint) and [he's nothing rare](station!=rare), I end up [tuning elsewhere](operate=retune) sooner or later. :: 1 & 2 -> F 3
  context :: Examiner: [The SWR reads over three](swr>3). Do you [transmit](operate=call)? Candidate: No, and I don't [switch on the amplifier](power=high) either. :: 1 -> !2 & !3
  context :: I [call](operate=call) [foreign stations](station=foreign). They have to be [between S4](their_signal>=4) and [S9](their_signal<=9), though. And [the frequency has to be free](busy=false). :: 2 & 3 & 4 & 5 -> 1
  context :: Would you unplug if it's busy or the signal's faint? What an odd question. :: none
  unknown :: I don't [use the amp](power=high) when [the neighbours are watching telly](?condition), unless [it's a rare one](station=rare). :: 2 & !3 -> !1
  unknown :: If [the SWR's bad](swr=bad) I [go out and check the dipole](?action), except in [a thunderstorm](thunder=true), when I [unplug](operate=unplug). :: 1 & !3 -> 2; 1 & 3 -> 4
  unknown :: When it's neither [a contest weekend](?condition) nor [busy](busy=true), I [call](operate=call). :: !1 & !2 -> 3
  number :: [A report of three or worse](my_report<=3) and I [go high power](power=high), [nine or better](my_report>=9) and I [go low](power=low). :: 1 -> 2; 3 -> 4
  none :: If the SWR is bad and you run high power, the finals cook. :: none
  none :: Half the club never listen before they call, even when it's busy. :: none
---
name: garden compost heap
variables:
  core: {means: temperature in the middle of the heap, unit: degrees C, words: {cold: "< 25", steaming: "> 60"}}
  moisture: {means: feel of a squeezed handful, values: [dusty, moist, dripping]}
  smell: {means: smell, values: [earthy, ammonia, rotten]}
  weeks: {means: age of the heap, unit: weeks, words: {new: "< 4", old: "> 24"}}
  rats: {means: signs of rats, values: [true, false]}
  turned_last: {means: I turned it last week, values: [true, false], looks_back: true}
decisions:
  heap: {turn: fork it over, leave: leave it alone, spread: spread it on the beds}
  add: {water: water it, browns: add cardboard or dry leaves, greens: add grass or kitchen scraps}
statements: |
  negation :: If it's neither [bone dry](moisture=dusty) nor [sopping](moisture=dripping) nor [ratty](rats=true), I [let it do its thing](heap=leave). :: !1 & !2 & !3 -> 4
  negation :: Until it's both, I mean, if it's not both [old](weeks=old) and [sweet as a forest floor](smell=earthy), I don't [put it on the garden](heap=spread). :: !(1 & 2) -> !3
  or :: I [tear up some boxes for it](add=browns) if [it reeks of cat pee](smell=ammonia), or if [it's soggy](moisture=dripping) and [stinks of bad eggs](smell=rotten). :: 2 | (3 & 4) -> 1
  unless :: [A cold heap](core=cold) I [fork through](heap=turn), unless [I did it last week](turned_last=true) or [it's been there half a year or more](weeks>=26). :: 1 & !(3 | 4) -> 2
  unless :: [Peelings go on](add=greens) as long as [there's no sign of vermin](rats=false) and [it doesn't smell of ammonia](smell!=ammonia), even in winter. :: 2 & 3 -> 1
  two :: When [it's cooled off](core=cold) and [it's well aged](weeks=old) I [barrow it out to the beds](heap=spread); in any other state, I [leave it](heap=leave). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: If [there's no heat in it](core=cold), I [get the hose on it](add=water) when [it's powdery](moisture=dusty) and [chuck on lawn clippings](add=greens) when it isn't. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: Nearly always I [ignore it](heap=leave); [rats](rats=true) or [a foul stench](smell=rotten), however, and I [turn it](heap=turn). :: !(2 | 3) -> 1; 2 | 3 -> 4
  two :: [Dry](moisture=dusty) gets [a can of water](add=water), [wet](moisture=dripping) gets [dead leaves](add=browns), [just right](moisture=moist) gets [left](heap=leave). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: If [it drips when I squeeze it](moisture=dripping), the very last thing I'd do is [water it](add=water) or [add grass](add=greens). :: 1 -> !2 & !3
  prohibit :: When [I see rat holes](rats=true) I stop [adding scraps](add=greens) and [stir the whole lot up](heap=turn). :: 1 -> !2 & 3
  prohibit :: I take care never to [spread it](heap=spread) while [it's still cooking](core=steaming) or [only a few weeks old](weeks=new). :: 2 | 3 -> !1
  negation :: [Doesn't smell earthy](smell!=earthy), [wasn't turned last week](turned_last=false), so I [toss it](heap=turn). :: 1 & 2 -> 3
  negation :: It's not as if I don't [water it](add=water); I do if [it's dusty](moisture=dusty) and [not old](weeks!=old). :: 2 & 3 -> 1
  repair :: Above sixty, no, call it [above seventy degrees](core>70), I [turn it](heap=turn) and [wet it down](add=water), unless [it's dripping already](moisture=dripping). :: 1 & !4 -> 2 & 3
  number :: Anywhere [from 45](core>=45) [to 65](core<=65) in the middle, I don't [turn it](heap=turn), provided [there are no rats](rats=false). :: 1 & 2 & 4 -> !3
  always :: I'm a no-dig sort, I never [turn the heap](heap=turn) at all. :: !1
  temporal :: When [it smells of ammonia](smell=ammonia) I [keep piling on cardboard](add=browns) until [it smells like soil](smell=earthy). :: 1 -> (2 U 3)
  temporal :: It doesn't [go near the beds](heap=spread) before [week twenty](weeks>=20). :: !1 W 2
  temporal :: If [it's cold](core=cold) two weekends in a row, the weekend after that I [feed it nettles and grass](add=greens). :: 1 & X 1 -> X 2
  temporal :: If [it's steaming](core=steaming) and [damp like a wrung sponge](moisture=moist), I [leave it](heap=leave) now and [turn it](heap=turn) next week. :: 1 & 2 -> 3 & X 4
  temporal :: [An old heap](weeks=old) [gets used on the veg patch](heap=spread) in the end, finished or not. :: 1 -> F 2
  context :: Caller: Mine [stinks like a drain](smell=rotten). Gardener: Then [turn it](heap=turn), and don't [water it](add=water). If [it's wet through](moisture=dripping) as well, [mix in straw](add=browns). :: 1 -> 2 & !3; 1 & 4 -> 5
  context :: Do I [turn it](heap=turn)? Only if [it's young](weeks=new) and [I skipped last week](turned_last=false). The rest of the time [it's left in peace](heap=leave). :: 2 & 3 -> 1; !(2 & 3) -> 4
  unknown :: I [water it](add=water) when [it's dusty](moisture=dusty), unless [rain's on the way](?condition). :: 2 & !3 -> 1
  unknown :: If [it's dripping](moisture=dripping) or [cold](core=cold) I [throw a bit of carpet over it](?action), never [water](add=water). :: 1 | 2 -> 3 & !4
  unknown :: You won't find me [forking it over](heap=turn) with [a hedgehog asleep inside](?condition), even if it's rotten. :: 2 -> !1
  none :: It only heats up if there's both greens and browns in it. :: none
  none :: Next door turns his unless it's steaming, and his is no better than mine. :: none
  none :: I've had neither rats nor smells since we moved, touch wood. :: none
---
name: chairlift operator
variables:
  wind_top: {means: wind at the top station, unit: km/h, words: {calm: "< 20", howling: "> 60"}}
  wind_base: {means: wind at the bottom station, unit: km/h, words: {calm: "< 15", strong: "> 45"}}
  rider: {means: who is about to load, values: [child, beginner, expert]}
  fallen: {means: someone has fallen on the ramp, values: [true, false]}
  queue: {means: waiting time in the queue, unit: minutes, words: {short: "< 3", long: "> 12"}}
  icing: {means: ice on the cable, values: [true, false]}
decisions:
  lift: {full: run at full speed, slow: slow the lift, stop: stop the lift}
  loading: {assist: help the rider onto the chair, close: close the entrance}
statements: |
  negation :: When the next one up is neither [a kid](rider=child) nor [a learner](rider=beginner), I [let it rip](lift=full). :: !1 & !2 -> 3
  negation :: If it isn't calm both [up top](wind_top=calm) and [down here](wind_base=calm), I [knock the speed back](lift=slow). :: !(1 & 2) -> 3
  or :: I [hit the red button](lift=stop) if [somebody's down](fallen=true), or if [the rope's iced](icing=true) and [it's screaming at the summit](wind_top=howling). :: 2 | (3 & 4) -> 1
  unless :: Barring [a pile-up on the ramp](fallen=true) or [rime on the line](icing=true), we [run flat out](lift=full). :: !(1 | 2) -> 3
  unless :: For [a novice](rider=beginner) I [ease it down](lift=slow), except when [the line's enormous](queue=long) and [it's still at the base](wind_base=calm). :: 1 & !(3 & 4) -> 2
  two :: [Top speed](lift=full) if [there's no ice](icing=false) and [the top's under forty](wind_top<40), [half speed](lift=slow) if not. :: 2 & 3 -> 1; !(2 & 3) -> 4
  two :: With [a little one loading](rider=child), if [there's hardly a queue](queue=short) I [slow it](lift=slow), and if there's more than that I [lift them on](loading=assist). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: Unless [there's a faller](fallen=true), in which case I [shut it down](lift=stop), I [keep it at full](lift=full). :: 1 -> 2; !1 -> 3
  two :: [Up to 40 at the top](wind_top<=40), [normal speed](lift=full); [over 40](wind_top>40) but [under 70](wind_top<70), [slow](lift=slow); [70 and up](wind_top>=70), [rope off the maze](loading=close). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  prohibit :: If [the cable's frosted](icing=true), [creep](lift=slow), and under no circumstances [go to full](lift=full). :: 1 -> 2 & !3
  prohibit :: I'm not allowed to [close the gate](loading=close) on [a huge line](queue=long), and I don't, unless [it's howling up there](wind_top=howling) or [blowing hard at the bottom](wind_base=strong). :: 2 & !(3 | 4) -> !1
  prohibit :: As if I'd [slow down](lift=slow) or [hold the chair](loading=assist) for [some hotshot racer](rider=expert)! :: 3 -> !1 & !2
  negation :: [Anyone who's not an expert](rider!=expert) I [give a hand](loading=assist), whenever [it's not calm at the base](wind_base!=calm). :: 1 & 3 -> 2
  negation :: I don't hesitate to [stop it](lift=stop) when [a child's loading](rider=child) and [someone's sprawled on the ramp](fallen=true). :: 2 & 3 -> 1
  repair :: If it's strong at the base, no, [howling at the top](wind_top=howling), I [close the entrance](loading=close) but don't [stop the lift](lift=stop). :: 1 -> 2 & !3
  repair :: For [kids](rider=child) or [first-timers](rider=beginner) I stop it, well, not stop, I [slow it](lift=slow). :: 1 | 2 -> 3
  always :: No matter who, I [bump the chair for them](loading=assist), always. :: 1
  temporal :: If [someone wipes out](fallen=true), [the lift stays stopped](lift=stop) until [they're back on their feet](fallen=false). :: 1 -> (2 U 3)
  temporal :: We don't [go to full speed](lift=full) until [the ice is off](icing=false) and [the top's dropped below fifty](wind_top<50). :: !1 W (2 & 3)
  temporal :: [Over sixty-five at the top](wind_top>65) on two readings one after another, and at the following reading I [shut the entrance](loading=close). :: 1 & X 1 -> X 2
  temporal :: When [there's been a fall](fallen=true), I [help](loading=assist) with the next chair, even if it's an instructor. :: 1 -> X 2
  context :: Supervisor: [Big queue](queue=long), what do you do? Liftie: [Full speed](lift=full). Supervisor: Always? Liftie: Well, not with [ice](icing=true), and not for [a child](rider=child). :: 1 & !3 & !4 -> 2
  context :: [The base gets gusty](wind_base=strong) some afternoons. If [the cable's icing](icing=true) too, I [close](loading=close). If it's only the wind, I [slow down](lift=slow). :: 1 & 2 -> 3; 1 & !2 -> 4
  number :: With a wait of [five](queue>=5) [to ten minutes](queue<=10) and [thirty or less at the base](wind_base<=30), I don't [slow it](lift=slow). :: 1 & 2 & 3 -> !4
  unknown :: I [slow it](lift=slow) for [beginners](rider=beginner) [on snowboards](?condition), otherwise it's [full speed](lift=full). :: 2 & 3 -> 1; !(2 & 3) -> 4
  unknown :: If [somebody's fallen](fallen=true) and [isn't moving](?condition), I [stop](lift=stop) and [radio patrol](?action). :: 1 & 2 -> 3 & 4
  unknown :: I never [run at full](lift=full) when [it's windy at the mid-station](?condition) or [there's ice](icing=true). :: 2 | 3 -> !1
  none :: The queue gets long if we slow down or stop, and otherwise it's fine. :: none
  none :: Experts fall too, not just beginners and kids. :: none
  none :: Last season I'd stop for every child unless it was busy; they trained that out of me. :: none
---
name: dry cleaner
variables:
  fabric: {means: fabric, values: [silk, wool, polyester]}
  stain: {means: kind of stain, values: [grease, wine, ink]}
  stain_age: {means: age of the stain, unit: days, words: {fresh: "< 2", set: "> 14"}}
  bleeds: {means: the dye runs in a spot test, values: [true, false]}
  beaded: {means: the garment has beads or sequins, values: [true, false]}
  due: {means: time until the customer collects, unit: hours, words: {rush: "< 6", no hurry: "> 48"}}
decisions:
  clean: {solvent: clean it in the solvent machine, wet: wash it in water, hand: spot-clean by hand, return: give it back uncleaned}
  finish: {press: press it, steam: steam it on the hanger}
statements: |
  negation :: A garment that neither [runs](bleeds=true) nor [has sparkly bits sewn on](beaded=true) [goes in the perc](clean=solvent). :: !1 & !2 -> 3
  negation :: I'll [have a go by hand](clean=hand), but not if it's both [biro](stain=ink) and [weeks old](stain_age=set). :: !(2 & 3) -> 1
  or :: I [wet-clean](clean=wet) for [red wine](stain=wine) on [synthetics](fabric=polyester), and also for wine that's [only just been spilled](stain_age=fresh). :: 2 & (3 | 4) -> 1
  unless :: [Oily marks](stain=grease) [go through the machine](clean=solvent) unless [there's beading](beaded=true), or unless [the colour comes off on the swab](bleeds=true). :: 1 & !(3 | 4) -> 2
  unless :: I never [hand it back undone](clean=return) except when [the dye's unstable](bleeds=true) and [it's silk](fabric=silk). :: !(2 & 3) -> !1
  two :: [Silk](fabric=silk) or [sequins](beaded=true) I [steam](finish=steam), and all the rest I [put under the press](finish=press). :: 1 | 2 -> 3; !(1 | 2) -> 4
  two :: When it's [a pen mark](stain=ink), whether I [work it on the spotting board](clean=hand) depends on [the dye holding](bleeds=false): if it holds I do, and if it doesn't I [send it home as is](clean=return). :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: [Solvent](clean=solvent) is my go-to, with the proviso that [beaded things](beaded=true) get [dabbed by hand](clean=hand). :: !2 -> 1; 2 -> 3
  two :: For [grease](stain=grease) use [solvent](clean=solvent), for [wine](stain=wine) [water](clean=wet), for [ink](stain=ink) [a cotton bud and patience](clean=hand). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: [Wool](fabric=wool) gets [the solvent](clean=solvent) and on no account [a wash](clean=wet). :: 1 -> 2 & !3
  prohibit :: I'd sooner shut the shop than [press](finish=press) something [covered in sequins](beaded=true), or [silk](fabric=silk) that [bleeds](bleeds=true). :: 2 | (3 & 4) -> !1
  prohibit :: [Hand work](clean=hand) is a non-starter on [a same-day job](due=rush), unless [the mark's brand new](stain_age=fresh). :: 2 & !3 -> !1
  negation :: If [it's not polyester](fabric!=polyester) and [the stain's no longer fresh](stain_age!=fresh), I [spot it myself](clean=hand), provided [it's not a rush](due!=rush). :: 1 & 2 & 4 -> 3
  negation :: There isn't [a wool suit](fabric=wool) [without trimmings](beaded=false) that I don't [press](finish=press). :: 1 & 2 -> 3
  repair :: If it's wool, sorry, [polyester](fabric=polyester), and [not grease](stain!=grease), I [wash it](clean=wet), otherwise [solvent](clean=solvent). :: 1 & 2 -> 3; !(1 & 2) -> 4
  number :: With [under four hours to go](due<4) and [a stain older than a week](stain_age>7), or [anything past ninety days](stain_age>90), I [tell them I can't do it](clean=return). :: (1 & 2) | 3 -> 4
  always :: In this shop nothing ever [gets washed in water](clean=wet). :: !1
  temporal :: I don't [wash it](clean=wet) until [a test shows the colour's fast](bleeds=false). :: !1 W 2
  temporal :: On [an old, set-in mark](stain_age=set) I [keep dabbing](clean=hand) until [the dye starts to move](bleeds=true) or [they're due within the hour](due<=1). :: 1 -> (2 U (3 | 4))
  temporal :: If [the colour lifts](bleeds=true) on two tests in a row, the next thing I do is [give it back](clean=return). :: 1 & X 1 -> X 2
  temporal :: [Unbeaded](beaded=false) [wool](fabric=wool) will always [get pressed](finish=press) at some point. :: 1 & 2 -> F 3
  temporal :: [Silk](fabric=silk) with [wine on it](stain=wine) I [sponge by hand](clean=hand), and straight afterwards I [steam it](finish=steam). :: 1 & 2 -> 3 & X 4
  context :: Customer: You wouldn't [put it in water](clean=wet) if [it's silk](fabric=silk), would you? Cleaner: Never. Or if [the dye runs](bleeds=true). :: 2 | 3 -> !1
  context :: Say [they want it this afternoon](due=rush). I [just steam it](finish=steam) and skip [the press](finish=press). Not with [wool](fabric=wool), mind you. :: 1 & !4 -> 2 & !3
  unknown :: I [use solvent](clean=solvent) unless it's [beaded](beaded=true) or [trimmed with leather](?condition). :: !(2 | 3) -> 1
  unknown :: If [it bleeds](bleeds=true) or [the stain's set](stain_age=set), I [get a waiver signed](?action); if neither, I [wash it](clean=wet). :: 1 | 2 -> 3; !1 & !2 -> 4
  unknown :: I avoid [pressing](finish=press) [pleated](?condition) [polyester](fabric=polyester). :: 2 & 3 -> !1
  none :: Ink won't shift unless it's fresh, and sometimes not even then. :: none
  none :: People say put salt on it if it's wine and talc if it's grease. Nonsense, both. :: none
  none :: Is it silk or isn't it? The label's neither here nor there. :: none
