name: bus serving its stops
variables:
  waiting: {means: people waiting at the stop, unit: people, words: {nobody: "< 1", a crowd: "> 8"}}
  bell: {means: a passenger has requested the stop, values: [true, false]}
  lateness: {means: minutes behind the timetable, unit: min, words: {early: "< 0", late: "> 4"}}
  traffic_behind: {means: a vehicle is coming up from behind, values: [true, false]}
  wheelchair: {means: a wheelchair user wants to board, values: [true, false]}
  full: {means: the bus is full, values: [true, false]}
decisions:
  motion: {halt: "slow, stop or remain at the stop", leave: pull out from the stop, pass: drive past the stop}
  ramp: {deploy: put the ramp out}
statements: |
  caption :: The bus [is slowing to the stop](motion=halt) because [some one pressed the button](bell=true). :: 2 -> 1
  caption :: The bus [doesn't stop](motion=pass) as [the shelter is empty](waiting=nobody). :: 2 -> 1
  caption :: Bus [pulls back in to the road](motion=leave) since [no cars coming from the rear](traffic_behind=false). :: 2 -> 1
  caption :: The driver [folds out the ramp](ramp=deploy) for [a lady in a wheel chair](wheelchair=true). :: 2 -> 1
  caption :: The bus [is standing still](motion=halt) [lots of people are lined up for it](waiting=a crowd) :: 2 -> 1
  unknown :: The bus [stays put](motion=halt) because [a car is coming from the front](?condition). :: 2 -> 1
  unknown :: The bus [goes right past](motion=pass) as [the stop is closed for roadwork](?condition). :: 2 -> 1
  none :: The bus pulls away to continue it's route. :: none
  none :: The bus is at a bus stop with its doors open. :: none
  caption :: The bus [skips the stop](motion=pass) because [its packed](full=true) and [nobody rang](bell=false). :: 2 & 3 -> 1
  handbook :: Drivers MUST NOT [depart](motion=leave) [ahead of the advertised time](lateness=early). :: 2 -> !1
  handbook :: [Call at the stop](motion=halt) where [the bell has been rung](bell=true) or [at least one intending passenger is present](waiting>=1). :: 2 | 3 -> 1
  handbook :: [The boarding ramp shall be provided](ramp=deploy) for [any wheelchair user](wheelchair=true) unless [the vehicle is at capacity](full=true) (see Accessibility, p. 14). :: 2 & !3 -> 1
  handbook :: Do not [move off](motion=leave) unless [the mirrors show nothing approaching](traffic_behind=false). :: !2 -> !1
  context :: Early running. Where [the service is two or more minutes early](lateness<=-2), the driver shall: a) [wait at the timing point](motion=halt). :: 1 -> 2
  none :: A service is recorded as late if it departs more than five minutes after the scheduled time. :: none
  unknown :: When [the bus is full](full=true), drivers should [notify the depot](?action) and [omit the stop](motion=pass). :: 1 -> 2 & 3
  temporal :: With [traffic overtaking](traffic_behind=true), [remain in the bay](motion=halt) until [it has cleared](traffic_behind=false). :: 1 -> (2 U 3)
  handbook :: Under no circumstances may a driver [run past](motion=pass) [a waiting wheelchair passenger](wheelchair=true). :: 2 -> !1
  handbook :: In the absence of both [a stop request](bell=true) and [waiting customers](waiting>0), [proceed without calling](motion=pass). :: !1 & !2 -> 3
  spoken :: [Ding ding](bell=true), [in I go](motion=halt). Not complicated. :: 1 -> 2
  spoken :: [They're in like sardines](full=true), I [sail by](motion=pass) and try not to look at the faces. :: 1 -> 2
  and :: If [I'm ten down or worse](lateness>=10) I [get away sharpish](motion=leave), long as [nothing's bearing down on me](traffic_behind=false). :: 1 & 3 -> 2
  two :: [Running hot, ahead of my card](lateness=early), I [sit and have a sip of tea](motion=halt); otherwise I'm [off](motion=leave). :: 1 -> 2; !1 -> 3
  context :: Interviewer: And when [there's a chair user at the pole](wheelchair=true)? Driver: [Pull up](motion=halt), [plank out](ramp=deploy). :: 1 -> 2 & 3
  context :: Sometimes [there's not a soul there](waiting=nobody). I [keep rolling](motion=pass). Except if [somebody's dinged](bell=true). :: 1 & !3 -> 2
  unknown :: [Mum with a double buggy](?condition), I'll [drop the ramp](ramp=deploy). :: 1 -> 2
  none :: If I'm late there's always a bigger crowd, and then I'm later still. :: none
  prohibit :: I'd never [blow past](motion=pass) [half the town stood there](waiting=a crowd) with [seats going spare](full=false). :: 2 & 3 -> !1
  temporal :: If [one of them's belled it](bell=true), I'll [pull up](motion=halt) sooner or later, they needn't keep pressing. :: 1 -> F 2
---
name: pavement delivery robot
variables:
  path: {means: what is in the robot's way, values: [nothing, person, dog, bin]}
  crossing_light: {means: pedestrian signal, values: [walk, dont_walk]}
  left_space: {means: free pavement on the left, unit: cm, words: {tight: "< 60", roomy: "> 100"}}
  right_space: {means: free pavement on the right, unit: cm, words: {tight: "< 60", roomy: "> 100"}}
  battery: {means: charge, unit: "%", words: {low: "< 20", high: "> 80"}}
  car_near: {means: a car is approaching the crossing, values: [true, false]}
decisions:
  motion: {go: start or keep rolling, wait: "slow, stop or stay still", left: steer round to the left, right: steer round to the right, home: return to the hub}
  help: {call: call a remote operator}
statements: |
  caption :: The little robot [keeps rolling](motion=go) as [there's nothing infront of it](path=nothing). :: 2 -> 1
  caption :: The robot [sits at the curb](motion=wait) because [the red hand is showing](crossing_light=dont_walk). :: 2 -> 1
  caption :: It [swerves left](motion=left) because [a trash can is in the way](path=bin) and [that side is wide open](left_space=roomy). :: 2 & 3 -> 1
  caption :: The bot [starts across](motion=go), [walk sign came on](crossing_light=walk). :: 2 -> 1
  caption :: Robot [halts](motion=wait) when [a puppy runs up and blocks it](path=dog) :: 2 -> 1
  unknown :: The robot [is stopped](motion=wait) as [a customer is taking food out of it](?condition). :: 2 -> 1
  unknown :: The robot [flashes it's lights](?action) because [a car is driving up](car_near=true). :: 2 -> 1
  none :: The robot moves along the sidewalk to make a delivery. :: none
  none :: The robot bears right because it is going to the right. :: none
  caption :: The robot [goes round on the right](motion=right) since [its too cramped on the left](left_space=tight). :: 2 -> 1
  handbook :: The unit MUST NOT [proceed](motion=go) when [a vehicle is approaching](car_near=true), regardless of the signal. :: 2 -> !1
  handbook :: [Below 15% state of charge](battery<15) the device shall [return to base](motion=home). :: 1 -> 2
  handbook :: Where [the footway is obstructed](path!=nothing) and neither [the left](left_space=roomy) nor [the right offers ample clearance](right_space=roomy), [remote assistance shall be requested](help=call). :: 1 & !2 & !3 -> 4
  handbook :: Do not [pass on the left](motion=left) unless [at least 0.8 m is available on that side](left_space>=80). :: !2 -> !1
  context :: REQ-22. The robot shall [yield by stopping](motion=wait) for: [pedestrians in its path](path=person); [dogs](path=dog). Refer also to REQ-30. :: 2 | 3 -> 1
  none :: When the battery is low the status lamp appears orange. :: none
  unknown :: In [snow deeper than 5 cm](?condition), units shall [be recalled to the hub](motion=home). :: 1 -> 2
  temporal :: On [a DON'T WALK indication](crossing_light=dont_walk) the device shall [hold at the kerb](motion=wait) until [WALK is shown](crossing_light=walk) and [no car is approaching](car_near=false). :: 1 -> (2 U (3 & 4))
  temporal :: If [a bin blocks the route](path=bin) on three consecutive checks, [escalate to a teleoperator](help=call). :: 1 & X 1 & X X 1 -> X X 2
  none :: Clearance is measured from the outer edge of the wheels to the nearest fixed object. :: none
  spoken :: [Running on fumes](battery=low), I [send him back to the barn](motion=home). :: 1 -> 2
  spoken :: [Wheelie bin slap in the middle](path=bin), [acres on the right](right_space=roomy), I just [scoot round that way](motion=right). :: 1 & 2 -> 3
  two :: [Green man](crossing_light=walk), we [trundle over](motion=go); [red man](crossing_light=dont_walk), we [twiddle our thumbs](motion=wait). :: 1 -> 2; 3 -> 4
  or :: If [it's a squeeze on the right](right_space=tight) I [take the other side](motion=left) or [just park it a sec](motion=wait). :: 1 -> 2 | 3
  context :: Does it [phone a human](help=call) when [a mutt's in its face](path=dog)? Yep, every time. :: 2 -> 1
  context :: How was the trial? Good. We learned to [keep it motionless](motion=wait) with [a motor heading for the crossing](car_near=true). :: 2 -> 1
  unknown :: When [my controller's battery is low](?condition) I [stop the bot](motion=wait). :: 1 -> 2
  prohibit :: With [plenty of juice](battery=high) I don't [bring it in](motion=home), that's wasted orders. :: 1 -> !2
  unless :: I [let it rip](motion=go) on [an empty pavement](path=nothing) unless [the pack's down to ten percent](battery<=10), in which case [it's hub time](motion=home). :: 2 & !3 -> 1; 3 -> 4
  spoken :: [Somebody planted in front of me gawping](path=person), I [hang back](motion=wait) rather than weave. :: 1 -> 2
---
name: racing kart heat
variables:
  flag: {means: flag being shown, values: [green, yellow, blue, red]}
  gap_front: {means: gap to the kart ahead, unit: s, words: {close: "< 0.5", distant: "> 2"}}
  gap_rear: {means: gap to the kart behind, unit: s, words: {close: "< 0.5", distant: "> 2"}}
  inside_open: {means: the inside line is open, values: [true, false]}
  track: {means: track state, values: [dry, wet]}
  laps_left: {means: laps remaining, unit: laps, words: {few: "< 3", many: "> 8"}}
decisions:
  line: {attack: try to overtake, defend: cover the inside, yield: let the other kart by}
  pace: {push: drive flat out, slow: "slow, stop or stay stopped"}
statements: |
  caption :: The kart [dives past](line=attack) because [the other guy left the inside open](inside_open=true). :: 2 -> 1
  caption :: The go kart [is slowing down](pace=slow) as [a marshall waves yellow](flag=yellow). :: 2 -> 1
  caption :: Driver [blocks the inside](line=defend) [another kart is right on his tail](gap_rear=close). :: 2 -> 1
  caption :: The kart [is going full speed](pace=push) since [the track is dry](track=dry) and [leader is far off](gap_front=distant). :: 2 & 3 -> 1
  caption :: She [moves over and lets him thru](line=yield) due to [the blue flag](flag=blue). :: 2 -> 1
  unknown :: The kart [brakes](pace=slow) because [a hairpin is coming up](?condition). :: 2 -> 1
  unknown :: The kart [is sat motionless](pace=slow) since [the race hasnt started](?condition). :: 2 -> 1
  none :: The kart overtakes to get in front. :: none
  none :: Two karts are close together going round the wet track. :: none
  caption :: [Red flag is out](flag=red) so the kart [is parked on the straight](pace=slow). :: 1 -> 2
  handbook :: Competitors MUST NOT [overtake](line=attack) [under a yellow](flag=yellow) or [red flag](flag=red). :: 2 | 3 -> !1
  handbook :: A driver [shown the blue flag](flag=blue) shall [give way](line=yield) and shall not [defend the position](line=defend) (Art. 11.3). :: 1 -> 2 & !3
  handbook :: On [a wet circuit](track=wet), [lift off](pace=slow) if [you are within one second of the kart in front](gap_front<=1). :: 1 & 3 -> 2
  handbook :: Do not [attempt a pass](line=attack) unless [there is room on the inside](inside_open=true). :: !2 -> !1
  context :: Flag signals and the required response. [Green](flag=green): [resume racing speed](pace=push). [Red](flag=red): [come to a controlled stop](pace=slow). :: 1 -> 2; 3 -> 4
  none :: The blue flag indicates that a faster kart is about to lap you. :: none
  unknown :: Drivers shall [raise one hand](?action) when [the yellow is displayed](flag=yellow). :: 2 -> 1
  temporal :: From [the first yellow flag](flag=yellow), [passing](line=attack) is prohibited until [green is shown](flag=green). :: 1 -> (!2 W 3)
  handbook :: [A defensive line](line=defend) is not to be taken where [the pursuing kart is more than two seconds adrift](gap_rear>2). :: 2 -> !1
  handbook :: Except under [a caution flag](flag=yellow), entrants should [drive at full pace](pace=push) in [the closing laps](laps_left=few). :: !1 & 3 -> 2
  spoken :: [He leaves the door ajar](inside_open=true) and [I'm on his bumper](gap_front=close), I [send it](line=attack). :: 1 & 2 -> 3
  spoken :: [Breathing down my neck](gap_rear=close) with [two to go or less](laps_left<=2)? I [make the kart very wide](line=defend). :: 1 & 2 -> 3
  unless :: With [the whole race still ahead](laps_left=many) I'll [wave a chaser through](line=yield), unless [he's miles back](gap_rear=distant) of course. :: 1 & !3 -> 2
  two :: If [it's slicks weather](track=dry) I [wring its neck](pace=push), and if not I [tiptoe](pace=slow). :: 1 -> 2; !1 -> 3
  context :: Coach: [You're three tenths or less off the lad in front](gap_front<=0.3). Me: Then I'm [having a lunge](line=attack). :: 1 -> 2
  context :: Would you let someone by just because it's wet? Nah, I've no rule about that. :: none
  unknown :: If it's [my teammate](?condition) [right up my chuff](gap_rear=close), I [don't fight it, I let him go](line=yield). :: 1 & 2 -> 3
  temporal :: Whenever [I see him leave the inside free](inside_open=true), next lap I [have a go](line=attack). :: 1 -> X 2
  and :: [Nobody near me up the road](gap_front=distant), [nobody near behind](gap_rear=distant), I [cool it](pace=slow) to save the tyres. :: 1 & 2 -> 3
  always :: I always [go ten tenths](pace=push), every lap of every heat. :: 1
---
name: river ferry crossing a shipping lane
variables:
  visibility: {means: visibility, unit: m, words: {poor: "< 300", good: "> 2000"}}
  vessel: {means: where another vessel is approaching from, values: [nowhere, port, starboard, ahead]}
  berth_free: {means: the far berth is empty, values: [true, false]}
  ramp_up: {means: loading ramp is raised, values: [true, false]}
  current: {means: river current, unit: knots, words: {slack: "< 1", strong: "> 3"}}
  rowers: {means: small craft are close by, values: [true, false]}
decisions:
  engine: {ahead: get under way or keep going, ease: "slow, stop or lie stopped"}
  helm: {starboard: turn to starboard, steady: hold the course}
  horn: {blast: sound the horn}
statements: |
  caption :: The ferry [is idling mid river](engine=ease) because [another boat is still in it's dock](berth_free=false). :: 2 -> 1
  caption :: The boat [turns right](helm=starboard) as [a barge is coming straight at it](vessel=ahead). :: 2 -> 1
  caption :: The ferry [sets off](engine=ahead) [the ramp has been lifted](ramp_up=true). :: 2 -> 1
  caption :: Ferry [blows horn](horn=blast) because of [some kayaks near by](rowers=true). :: 2 -> 1
  caption :: The ship [carries on straight](helm=steady) since [no other ships around](vessel=nowhere). :: 2 -> 1
  unknown :: The ferry [remains docked](engine=ease) because [a passenger is running to catch it](?condition). :: 2 -> 1
  unknown :: The ferry [veers to the right](helm=starboard) as [there is a log floating](?condition). :: 2 -> 1
  none :: The ferry is moving forward to cross the river. :: none
  none :: The boat holds its course, it is not turning. :: none
  caption :: The ferry [creeps along](engine=ease) and [honks](horn=blast) because [you can hardly see anything](visibility=poor). :: 3 -> 1 & 2
  handbook :: The master shall not [get under way](engine=ahead) unless [the ramp is stowed](ramp_up=true). :: !2 -> !1
  handbook :: In [restricted visibility](visibility=poor), [a prolonged blast shall be sounded](horn=blast) in accordance with Standing Order 5. :: 1 -> 2
  two :: With [a vessel crossing from starboard](vessel=starboard), [take all way off](engine=ease); with [one crossing from port](vessel=port), [stand on](helm=steady). :: 1 -> 2; 3 -> 4
  handbook :: You MUST NOT [maintain your heading](helm=steady) when [meeting another vessel head-on](vessel=ahead). :: 2 -> !1
  context :: The service is to [remain stopped](engine=ease) during either of the following. First, [a stream above four and a half knots](current>4.5). Second, [visibility under 100 metres](visibility<100). :: 2 | 3 -> 1
  none :: The current is strongest about three hours after high water, when it sets the ferry downstream. :: none
  unknown :: [Navigation lights shall be exhibited](?action) whenever [visibility is less than 1,000 m](visibility<1000). :: 2 -> 1
  temporal :: If [the berth is occupied](berth_free=false), [stand off](engine=ease) until [it is vacated](berth_free=true). :: 1 -> (2 U 3)
  handbook :: Masters should [moderate their speed](engine=ease) [in the vicinity of small craft](rowers=true), whose freeboard is low, except in [a strong stream](current=strong). :: 2 & !3 -> 1
  none :: For the meaning of sound signals, see Appendix C. :: none
  spoken :: [Scullers faffing about under my bow](rowers=true), they [get the hooter](horn=blast). :: 1 -> 2
  spoken :: [Can't see my own jackstaff](visibility=poor), I [bring her back to tickover](engine=ease). :: 1 -> 2
  and :: [Door's up](ramp_up=true), [river's all mine](vessel=nowhere), [slot's free over the other side](berth_free=true), [away we go](engine=ahead). :: 1 & 2 & 3 -> 4
  or :: Anything [nose to nose with me](vessel=ahead) or [coming in on my right hand](vessel=starboard), I [put the wheel over to the right](helm=starboard). :: 1 | 2 -> 3
  context :: And at [slack water](current=slack)? Easy. [Point her at the slip and leave her there](helm=steady). :: 1 -> 2
  context :: I [keep the revs on](engine=ahead) when [she's running like a millrace](current=strong). Have to. Not with [dinghies about](rowers=true), though. :: 2 & !3 -> 1
  unknown :: If [a tanker](?condition) is [coming from my left](vessel=port) I [hang back](engine=ease), right of way or no. :: 1 & 2 -> 3
  prohibit :: On [a gin-clear day](visibility=good) with [no paddlers near](rowers=false) I never [touch the whistle](horn=blast). :: 1 & 2 -> !3
  temporal :: [Ramp's down](ramp_up=false), I won't [shift her](engine=ahead) before [it's back up](ramp_up=true). :: 1 -> (!2 W 3)
  number :: [Between two](current>=2) and [three knots of tide](current<=3) I [come right a touch](helm=starboard). :: 1 & 2 -> 3
---
name: sheepdog at work
variables:
  whistle: {means: handler's command, values: [silent, come_bye, lie_down, recall]}
  distance: {means: distance from dog to flock, unit: m, words: {close: "< 5", far: "> 30"}}
  flock: {means: what the sheep are doing, values: [standing, walking, bolting]}
  stray: {means: a sheep has split off, values: [true, false]}
  lambs: {means: there are lambs in the flock, values: [true, false]}
decisions:
  dog: {circle: run round the flock, advance: walk towards the sheep, drop: "stop, lie down or stay lying", fetch: go after the stray, back: return to the handler}
statements: |
  caption :: The dog [is laying in the grass](dog=drop) because [the farmer told it down](whistle=lie_down). :: 2 -> 1
  caption :: The collie [chases after one](dog=fetch) as [it ran off from the rest](stray=true). :: 2 -> 1
  caption :: Dog [creeps closer](dog=advance) [the sheeps are not moving](flock=standing). :: 2 -> 1
  caption :: The dog [runs a big loop around them](dog=circle) since [the herd is stampeding](flock=bolting). :: 2 -> 1
  caption :: It [trots back to the man](dog=back) after [he calls it in](whistle=recall). :: 2 -> 1
  unknown :: The dog [stays still](dog=drop) because [the gate is shut](?condition). :: 2 -> 1
  unknown :: The dog [barks](?action) as [the sheep just stand there](flock=standing). :: 2 -> 1
  none :: The dog circles the sheep to herd them. :: none
  none :: The sheep run off when the dog gets close. :: none
  caption :: The dog [freezes](dog=drop) because [its right next to the sheep](distance=close) and [there's babies with them](lambs=true). :: 2 & 3 -> 1
  handbook :: On [the stop whistle](whistle=lie_down) the dog must [go down at once](dog=drop), wherever it may be. :: 1 -> 2
  handbook :: A dog MUST NOT [walk up](dog=advance) when [within ten metres](distance<=10) of [ewes with lambs at foot](lambs=true). :: 2 & 3 -> !1
  handbook :: Should [an animal break from the packet](stray=true), the dog shall [recover it](dog=fetch), unless [it has been recalled](whistle=recall) (Rule 8b). :: 1 & !3 -> 2
  handbook :: The dog is not to [leave the sheep for the post](dog=back) unless [so commanded](whistle=recall). :: !2 -> !1
  context :: A trained dog will [flank](dog=circle) in two situations: - [on hearing "come bye"](whistle=come_bye) - [when the stock take flight](flock=bolting). :: 2 | 3 -> 1
  none :: Points are deducted if the flock bolts; see Judging, section 3. :: none
  unknown :: In [hot weather](?condition), dogs shall [be brought back to the handler](dog=back). :: 1 -> 2
  temporal :: Once [ordered down](whistle=lie_down), the dog shall [remain so](dog=drop) until [the flanking command is given](whistle=come_bye). :: 1 -> (2 U 3)
  handbook :: [In the absence of any command](whistle=silent), the dog should [follow on](dog=advance) behind [sheep moving at a walk](flock=walking). :: 1 & 3 -> 2
  handbook :: At [distances over 40 m](distance>40), [the approach should continue](dog=advance), provided [the sheep are not running](flock!=bolting). :: 1 & 3 -> 2
  spoken :: [One old besom makes a break for it](stray=true), I [send Fly after her](dog=fetch). :: 1 -> 2
  spoken :: [She's near enough to pull wool](distance=close), so I [put her on her belly](dog=drop). :: 1 -> 2
  two :: If [they're off like the clappers](flock=bolting) I [cast her wide round them](dog=circle); if [they're rooted](flock=standing) I [bring her on](dog=advance). :: 1 -> 2; 3 -> 4
  prohibit :: With [little ones among them](lambs=true) I never let her [go chasing a runaway](dog=fetch). :: 1 -> !2
  context :: What does "that'll do" mean to her? Well, [I give her that](whistle=recall) and she [comes to my boot](dog=back). :: 1 -> 2
  context :: Say [she's half a field off them](distance=far). I [walk her in](dog=advance). Only if [they're all together](stray=false), mind. :: 1 & 3 -> 2
  unknown :: When [the tup's in with them](?condition) and [she's tight on them](distance=close), I [lie her down](dog=drop). :: 1 & 2 -> 3
  none :: My neighbour drops his dog every time they bolt, which is why he loses them. :: none
  temporal :: [Any that's peeled off](stray=true), she'll [go and get it](dog=fetch) in the end. :: 1 -> F 2
  negation :: When there's neither [a straggler](stray=true) nor [a panic on](flock=bolting), I [leave her lying](dog=drop). :: !1 & !2 -> 3
