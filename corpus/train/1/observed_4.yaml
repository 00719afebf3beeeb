name: narrowboat among canal traffic
variables:
  moored: {means: passing moored boats, values: [true, false]}
  oncoming: {means: distance to an oncoming boat, unit: m, words: {near: "< 50", far: "> 200"}}
  ahead: {means: what lies ahead, values: [open_water, bridge, tunnel, lock]}
  gates_open: {means: the lock gates are open, values: [true, false]}
  faster_behind: {means: a faster boat is following, values: [true, false]}
  depth: {means: water under the hull, unit: cm, words: {shallow: "< 20", deep: "> 60"}}
decisions:
  throttle: {cruise: move off or keep cruising, ease: "slow, stop or wait"}
  tiller: {right: move over to the right, middle: keep to mid-channel}
  horn: {sound: sound the horn}
statements: |
  caption :: The boat [slows right down](throttle=ease) because [its going by parked boats](moored=true). :: 2 -> 1
  caption :: The barge [drifts to the right side](tiller=right) as [another boat is about to meet it](oncoming=near). :: 2 -> 1
  caption :: The boat [is just floating there](throttle=ease) [the lock doors are closed](gates_open=false). :: 2 -> 1
  caption :: Man [toots](horn=sound) since [he's coming up on a tunnel](ahead=tunnel). :: 2 -> 1
  caption :: The boat [is cruising](throttle=cruise) [down the center](tiller=middle) because [canal is wide open](ahead=open_water). :: 3 -> 1 & 2
  unknown :: The boat [slows](throttle=ease) because [a family of ducks are in front](?condition). :: 2 -> 1
  unknown :: The man [ducks his head](?action) as [there is a bridge](ahead=bridge). :: 2 -> 1
  none :: The boat steers right in order to be on the right. :: none
  none :: A long green boat is moving down the canal past a bridge. :: none
  caption :: [The gates swung open](gates_open=true) so boat [heads on in](throttle=cruise). :: 1 -> 2
  handbook :: Hirers shall [reduce to tickover](throttle=ease) when [passing craft on their moorings](moored=true). :: 2 -> 1
  handbook :: You MUST NOT [proceed](throttle=cruise) at [a lock](ahead=lock) unless [the gates stand open](gates_open=true). :: 2 & !3 -> !1
  handbook :: [One long blast is to be given](horn=sound) [before bridges](ahead=bridge) and [tunnels](ahead=tunnel) (see Sound Signals, p. 22). :: 2 | 3 -> 1
  handbook :: In [shallow reaches](depth=shallow), [hold the centre of the channel](tiller=middle), except where [an approaching boat is within 60 m](oncoming<=60). :: 1 & !3 -> 2
  context :: If [you are being caught up by another craft](faster_behind=true), you should: (a) [draw over to the right](tiller=right); and (b) [slacken speed](throttle=ease). :: 1 -> 2 & 3
  none :: Moored boats are pulled about on their lines when others pass too quickly. :: none
  unknown :: Where [anglers are on the towpath](?condition), steerers should [keep to the middle](tiller=middle). :: 1 -> 2
  temporal :: If [the gates are shut against you](gates_open=false), [wait at the landing](throttle=ease) until [they are opened](gates_open=true). :: 1 -> (2 U 3)
  handbook :: [The horn](horn=sound) must not be used [alongside moorings](moored=true). :: 2 -> !1
  none :: The channel is normally deepest on the outside of a bend. :: none
  spoken :: [She's dragging her bottom through the silt](depth=shallow), I [knock the revs off](throttle=ease). :: 1 -> 2
  spoken :: [Some speed merchant sniffing at my stern](faster_behind=true), I [budge over](tiller=right), life's too short. :: 1 -> 2
  and :: [Plenty under her](depth=deep), [nobody tied up](moored=false), I [let her chug](throttle=cruise). :: 1 & 2 -> 3
  two :: While [the other fellow's a dot in the distance](oncoming=far) I [hog the middle](tiller=middle); once [he's nearly on me](oncoming=near) I [take my own side](tiller=right). :: 1 -> 2; 3 -> 4
  context :: Who gives way at [a bridge hole](ahead=bridge)? If [he's under a hundred metres off](oncoming<100), I [hang back](throttle=ease). :: 1 & 2 -> 3
  context :: I [give a parp](horn=sound). That's for [going underground](ahead=tunnel), I mean, not all day long. :: 2 -> 1
  unknown :: If [a hire boat full of stags](?condition) is [bearing down close](oncoming=near), I [hoot](horn=sound). :: 1 & 2 -> 3
  prohibit :: With [less than a foot, say thirty centimetres, beneath me](depth<30) I won't [go near the right bank](tiller=right). :: 1 -> !2
  temporal :: I [potter along](throttle=cruise) until [there's a lock in the way](ahead=lock). :: 1 U 2
  negation :: [Anything but a clear pound ahead](ahead!=open_water) and I [come off the power](throttle=ease). :: 1 -> 2
---
name: forklift in shared aisles
variables:
  walker: {means: distance to the nearest person on foot, unit: m, words: {near: "< 3", far: "> 10"}}
  view_blocked: {means: the load blocks the forward view, values: [true, false]}
  place: {means: where the truck is, values: [aisle, crossing, ramp, doorway]}
  fork_height: {means: height of the forks, unit: cm, words: {low: "< 20", raised: "> 100"}}
  other_truck: {means: another truck is in the way, values: [true, false]}
  spill: {means: the floor is wet, values: [true, false]}
decisions:
  travel: {forward: drive or keep driving forwards, reverse: drive backwards, halt: "slow, halt or remain halted"}
  horn: {beep: sound the horn}
statements: |
  caption :: The forklift [is driving backwards](travel=reverse) because [the boxes are too tall to see over](view_blocked=true). :: 2 -> 1
  caption :: The forklift [beeps](horn=beep) as [it gets to a intersection](place=crossing). :: 2 -> 1
  caption :: The lift [sits idle](travel=halt) [a second forklift is blocking it](other_truck=true). :: 2 -> 1
  caption :: Driver [goes on ahead](travel=forward) since [the worker has walked far away](walker=far). :: 2 -> 1
  caption :: The forklift [is going slower](travel=halt) due to [puddle on the floor](spill=true). :: 2 -> 1
  unknown :: The forklift [waits](travel=halt) because [the roller shutter is still going up](?condition). :: 2 -> 1
  unknown :: The forklift [backs up](travel=reverse) as [it has dropped off the pallet](?condition). :: 2 -> 1
  none :: The forklift moves forward to get to the shelf. :: none
  none :: The forklift is honking it's horn. :: none
  caption :: It [stops](travel=halt) and [honks](horn=beep) cause [a lady stepped out right beside it](walker=near). :: 3 -> 1 & 2
  handbook :: Operators MUST NOT [travel forwards](travel=forward) or [in reverse](travel=reverse) with [the forks above 50 cm](fork_height>50). :: 3 -> !1 & !2
  handbook :: Where [forward vision is obscured by the load](view_blocked=true), [travel with the load trailing](travel=reverse), except [on gradients](place=ramp) (see 3.6). :: 1 & !3 -> 2
  context :: [Sound the horn](horn=beep) at each of the following: - [aisle intersections](place=crossing) - [doorways](place=doorway). :: 2 | 3 -> 1
  temporal :: If [a pedestrian comes within two metres](walker<=2), the truck shall [stand](travel=halt) until [they are at least five metres off](walker>=5). :: 1 -> (2 U 3)
  handbook :: Do not [advance](travel=forward) unless [the route is free of other trucks](other_truck=false). :: !2 -> !1
  none :: A truck is more likely to overturn when its forks are raised. :: none
  unknown :: [Spillages](spill=true) shall [be reported to the shift manager](?action). :: 1 -> 2
  handbook :: On [wet floors](spill=true), [speed shall be reduced](travel=halt), whether or not a load is carried. :: 1 -> 2
  handbook :: With [the forks lowered](fork_height=low) and [an unobstructed view](view_blocked=false), [drive in the normal direction](travel=forward). :: 1 & 2 -> 3
  none :: Pedestrian walkways are painted green and are described in Section 9. :: none
  spoken :: [Can't see past the pallet](view_blocked=true), I [go tail first](travel=reverse). :: 1 -> 2
  spoken :: [Picker at my elbow](walker=near), [wheels don't turn](travel=halt). End of. :: 1 -> 2
  two :: [Meet Kev's truck nose on](other_truck=true) [between the racks](place=aisle), I [back out](travel=reverse); [at a crossroads](place=crossing) I [give it a pip](horn=beep) anyway. :: 1 & 2 -> 3; 4 -> 5
  unless :: [Blades skimming the floor](fork_height=low), I [crack on](travel=forward), unless [it's slippy](spill=true) or [somebody's stood close](walker=near). :: 1 & !(3 | 4) -> 2
  context :: Assessor: You'd [give a toot](horn=beep) [going through the door](place=doorway), yes? Driver: Always do. :: 2 -> 1
  context :: Now and then [the mast's right up](fork_height=raised). Then I [stay where I am](travel=halt). :: 1 -> 2
  unknown :: If [the ramp's](place=ramp) [got frost on it](?condition) I [take it at a crawl](travel=halt). :: 1 & 2 -> 3
  prohibit :: [Nobody on foot for miles](walker=far), I don't [go beeping](horn=beep), it drives the office mad. :: 1 -> !2
  temporal :: [Another truck parked across me](other_truck=true) two rounds running, I [lean on the hooter](horn=beep). :: 1 & X 1 -> X 2
  past :: I [pulled up short](travel=halt) this morning, seeing as [someone had flooded the place with a mop](spill=true). :: 2 -> 1
---
name: heron at the pond
variables:
  fish: {means: distance to the nearest fish, unit: cm, words: {in reach: "< 50", far off: "> 200"}}
  intruder: {means: who is approaching, values: [nobody, person, dog, heron]}
  depth: {means: water depth, unit: cm, words: {shallow: "< 15", deep: "> 45"}}
  murky: {means: the water is cloudy, values: [true, false]}
  missed: {means: the last strike missed, values: [true, false], looks_back: true}
decisions:
  bird: {freeze: stop or stand motionless, stalk: wade slowly forward, strike: stab at the fish, fly: fly away, display: threaten or chase the intruder}
statements: |
  caption :: The bird [jabs its beak in](bird=strike) because [a fish swam right up to it](fish=in reach). :: 2 -> 1
  caption :: The heron [takes off](bird=fly) as [a dog comes running](intruder=dog). :: 2 -> 1
  caption :: The heron [is remaining still](bird=freeze) [water is to muddy to see in](murky=true). :: 2 -> 1
  caption :: Bird [walks slow through the pond](bird=stalk) since [the fish are a long ways away](fish=far off). :: 2 -> 1
  caption :: It [puffs up and runs at](bird=display) [a second heron that landed](intruder=heron). :: 2 -> 1
  unknown :: The heron [flys off](bird=fly) because [a sprinkler came on](?condition). :: 2 -> 1
  unknown :: The bird [shakes its feathers](?action) after [it didn't get the fish](missed=true). :: 2 -> 1
  none :: The heron stabs the water to catch a fish. :: none
  none :: The bird is standing on one leg not doing anything. :: none
  caption :: The heron [keeps wading](bird=stalk) because [nobody's bothering it](intruder=nobody) and [its only ankle deep](depth=shallow). :: 2 & 3 -> 1
  handbook :: The modelled bird shall [strike](bird=strike) when [prey lies within 40 cm](fish<=40), provided that [the water is clear](murky=false). :: 2 & 3 -> 1
  handbook :: It MUST NOT [wade on](bird=stalk) [in depths greater than half a metre](depth>50). :: 2 -> !1
  handbook :: Following [an unsuccessful strike](missed=true), the bird is to [hold its pose](bird=freeze) (cf. Table 3). :: 1 -> 2
  context :: Response to disturbance. [Humans](intruder=person) or [dogs](intruder=dog): [take flight](bird=fly). [Conspecifics](intruder=heron): [adopt the threat posture](bird=display). :: 1 | 2 -> 3; 4 -> 5
  handbook :: The bird shall not [lunge](bird=strike) unless [a fish is within range](fish=in reach). :: !2 -> !1
  none :: When the water is murky, fewer than one strike in five succeeds. :: none
  unknown :: In [the nesting season](?condition), [any approach](intruder!=nobody) shall be met with [a threat display](bird=display). :: 1 & 2 -> 3
  temporal :: Where [prey is distant](fish=far off), [a slow advance is maintained](bird=stalk) until [it can be reached](fish=in reach). :: 1 -> (2 U 3)
  handbook :: In [turbid](murky=true), [deep water](depth=deep) the site is to be [abandoned](bird=fly). :: 1 & 2 -> 3
  none :: Observers should note that depth is given in centimetres throughout this guide. :: none
  spoken :: I work the heron puppet, and if [a tiddler's under my nose](fish=in reach), [bang, in goes the dagger](bird=strike). :: 1 -> 2
  spoken :: [Whiff of a spaniel](intruder=dog) and our bird is [gone over the willows](bird=fly). :: 1 -> 2
  two :: If [he's got the place to himself](intruder=nobody) he [tiptoes along](bird=stalk), otherwise he [plays statues](bird=freeze). :: 1 -> 2; !1 -> 3
  prohibit :: [Up to his belly feathers](depth=deep), he never [has a stab](bird=strike). :: 1 -> !2
  context :: And when [he's just fluffed one](missed=true)? He [mooches on a few steps](bird=stalk), all dignity. :: 1 -> 2
  context :: [A rival drops in](intruder=heron). He [sees him off](bird=display). Not if [there's supper at his feet](fish=in reach), mind. :: 1 & !3 -> 2
  unknown :: If [a frog's in reach](?condition) he [spears it](bird=strike). :: 1 -> 2
  temporal :: [Comes up empty-beaked](missed=true) three times running and he [clears off](bird=fly). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: With [a rambler coming along the bank](intruder=person) he [doesn't move a feather](bird=freeze) till [the coast is clear](intruder=nobody). :: 1 -> (2 U 3)
  or :: [Pond like cocoa](murky=true), he'll either [wait it out stock-still](bird=freeze) or [push off elsewhere](bird=fly). :: 1 -> 2 | 3
---
name: excavator digging a trench
variables:
  depth: {means: trench depth, unit: m, words: {shallow: "< 0.5", deep: "> 2"}}
  person_in_zone: {means: someone is within the swing radius, values: [true, false]}
  bucket: {means: bucket contents, values: [empty, part_full, full]}
  dumper_ready: {means: a dumper is in position, values: [true, false]}
  cable: {means: distance to a buried cable, unit: m, words: {near: "< 0.5", well clear: "> 2"}}
  ground: {means: ground, values: [clay, sand, rock]}
decisions:
  arm: {dig: dig or keep digging, load: tip into the dumper, heap: tip on the spoil heap, rest: stop or stay idle}
  tool: {breaker: change to the hydraulic breaker}
statements: |
  caption :: The digger [is sitting there doing nothing](arm=rest) because [a worker is stood next to the arm](person_in_zone=true). :: 2 -> 1
  caption :: The excavator [dumps the dirt in the truck](arm=load) as [the truck has pulled up](dumper_ready=true). :: 2 -> 1
  caption :: The machine [scoops again](arm=dig) [hole isn't very deep yet](depth=shallow). :: 2 -> 1
  caption :: Digger [drops the soil on the pile](arm=heap) since [there is no truck](dumper_ready=false) and [it's scoop is full](bucket=full). :: 2 & 3 -> 1
  caption :: The operator [puts on the jackhammer](tool=breaker) because [he hit solid stone](ground=rock). :: 2 -> 1
  unknown :: The excavator [stops](arm=rest) because [water is gushing in the hole](?condition). :: 2 -> 1
  unknown :: The digger [shakes the bucket](?action) as [the ground is sticky clay](ground=clay). :: 2 -> 1
  none :: The excavator digs because it is digging a trench. :: none
  none :: The bucket is full of sand and some falls out. :: none
  caption :: It [resumes digging](arm=dig) now [the guy has got out of the way](person_in_zone=false). :: 2 -> 1
  handbook :: You MUST NOT [excavate by machine](arm=dig) [within 500 mm of a known cable](cable<=0.5). :: 2 -> !1
  temporal :: Should [any person enter the slewing area](person_in_zone=true), [work shall cease](arm=rest) until [they have left it](person_in_zone=false). :: 1 -> (2 U 3)
  handbook :: In [sand](ground=sand), operators shall [stop](arm=rest) [at a depth of 1.2 m or more](depth>=1.2); refer to Temporary Works, clause 8. :: 1 & 3 -> 2
  handbook :: Do not [fit the breaker](tool=breaker) unless [rock is encountered](ground=rock) and [services are well clear](cable=well clear). :: !(2 & 3) -> !1
  context :: [A full bucket](bucket=full) is to be discharged as follows: (i) [into the dumper](arm=load), where [one is positioned](dumper_ready=true); (ii) failing that, [onto the stockpile](arm=heap). :: 1 & 3 -> 2; 1 & !3 -> 4
  none :: Trench walls in sand can collapse without warning, even when shallow. :: none
  unknown :: [Digging](arm=dig) is prohibited [beneath overhead cables](?condition). :: 2 -> !1
  handbook :: Operators shall not [tip onto the spoil heap](arm=heap) where [the excavation is deep](depth=deep). :: 2 -> !1
  handbook :: With [the exclusion zone unoccupied](person_in_zone=false), [excavation should continue](arm=dig) while [the depth is under 1.8 m](depth<1.8). :: 1 & 3 -> 2
  none :: Cable positions shown on drawings are approximate (see Note 2). :: none
  spoken :: [Teeth start screeching on granite](ground=rock), [on goes the pecker](tool=breaker). :: 1 -> 2
  spoken :: [I'm a whisker off the electric](cable=near), I [down tools](arm=rest) and let the shovels earn their money. :: 1 -> 2
  and :: [Heaped bucket](bucket=full), [Mick's backed in](dumper_ready=true), I [sling it in his skip](arm=load). :: 1 & 2 -> 3
  unless :: If [I've only half a gobful](bucket=part_full) I [take another bite](arm=dig), unless [the wire's right there](cable=near). :: 1 & !3 -> 2
  context :: What if [the dumper's gone walkabout](dumper_ready=false)? I don't sit about. It [goes on the muck pile](arm=heap). :: 1 -> 2
  context :: Would you [swing a load into the dumper](arm=load) with [a labourer inside your reach](person_in_zone=true)? Never in a million years. :: 2 -> !1
  unknown :: When [the dumper's full](?condition) I [chuck it on the heap](arm=heap). :: 1 -> 2
  temporal :: I [keep clawing away](arm=dig) until [I'm down two and a half metres](depth>=2.5). :: 1 U 2
  two :: [Nothing in the bucket](bucket=empty), I [go back in for more](arm=dig); [some numpty wanders under the boom](person_in_zone=true), I [pull the dead-man lever](arm=rest). :: 1 -> 2; 3 -> 4
  prohibit :: On [anything softer than rock](ground!=rock) I wouldn't [hang the hammer on](tool=breaker). :: 1 -> !2
---
name: office lift controller
variables:
  call: {means: where the next call is, values: [nowhere, above, below]}
  doorway_blocked: {means: something is between the doors, values: [true, false]}
  load: {means: weight in the car, unit: kg, words: {empty: "< 20", overloaded: "> 630"}}
  fire_alarm: {means: fire alarm, values: [true, false]}
  idle: {means: time since the last button press, unit: s, words: {brief: "< 5", long: "> 120"}}
decisions:
  car: {up: go up, down: go down, stay: stop or stay at the floor, lobby: return to the ground floor}
  doors: {open: open the doors or keep them open, close: close the doors}
statements: |
  caption :: The elevator [doors reopen](doors=open) because [a man stuck his arm in](doorway_blocked=true). :: 2 -> 1
  caption :: The lift [is rising](car=up) as [somebody on a higher floor called it](call=above). :: 2 -> 1
  caption :: The elevator [isn't going anywhere](car=stay) [to many people got in](load=overloaded). :: 2 -> 1
  caption :: The lift [shuts it's doors](doors=close) since [the entrance is clear now](doorway_blocked=false). :: 2 -> 1
  caption :: Elevator [heads for the lobby](car=lobby) due to [fire bell ringing](fire_alarm=true). :: 2 -> 1
  unknown :: The lift [remains still](car=stay) because [the power has went out](?condition). :: 2 -> 1
  unknown :: The elevator [buzzes](?action) as [it is over the weight](load=overloaded). :: 2 -> 1
  none :: The elevator goes down to get to a lower floor. :: none
  none :: The doors are closing and a woman checks her phone. :: none
  caption :: The lift [is waiting](car=stay), [no one has called it](call=nowhere). :: 2 -> 1
  handbook :: On [activation of the fire alarm](fire_alarm=true), the car shall [be recalled to the entrance level](car=lobby), irrespective of any calls registered. :: 1 -> 2
  handbook :: The controller MUST NOT [close the doors](doors=close) while [the light curtain is interrupted](doorway_blocked=true). :: 2 -> !1
  context :: Where [the load exceeds 630 kg](load>630), the lift shall: a) [remain at the landing](car=stay); b) [hold its doors open](doors=open). See 5.12.1. :: 1 -> 2 & 3
  handbook :: After [three minutes or more without a button press](idle>=180), [an unoccupied car](load=empty) is to [home to the main floor](car=lobby). :: 1 & 2 -> 3
  handbook :: The car shall not [descend](car=down) unless [a call is registered below it](call=below). :: !2 -> !1
  none :: If the doorway is blocked repeatedly, the door motor will overheat. :: none
  unknown :: When [the firefighter's key is turned](?condition), [the doors shall stand open](doors=open). :: 1 -> 2
  temporal :: Following [an alarm of fire](fire_alarm=true), [upward travel](car=up) is inhibited until [the alarm is reset](fire_alarm=false). :: 1 -> (!2 W 3)
  handbook :: Except during [a fire alarm](fire_alarm=true), [a call from a higher landing](call=above) shall be answered by [ascending](car=up). :: !1 & 2 -> 3
  none :: The rated load is stated on a plate inside the car. :: none
  spoken :: When I run it on manual and [there's a briefcase in the gap](doorway_blocked=true), I [throw them wide again](doors=open). :: 1 -> 2
  spoken :: [Half of Accounts piles in and tips her over the limit](load=overloaded), I [don't budge](car=stay). :: 1 -> 2
  two :: [Buzz from upstairs](call=above), [up we go](car=up); [from downstairs](call=below), [the other way](car=down). :: 1 -> 2; 3 -> 4
  and :: [Dead quiet on the buttons for ages](idle=long) and [not a soul aboard](load=empty), I [shut up shop](doors=close) and [drift back to reception](car=lobby). :: 1 & 2 -> 3 & 4
  context :: Trainee: [Bells going, smoke drill, all that](fire_alarm=true)? Attendant: [Straight to street level](car=lobby). :: 1 -> 2
  context :: I [hold the doors](doors=open) a moment. That's if [a button's only just been pushed](idle=brief). :: 2 -> 1
  unknown :: If [someone's running for it](?condition) I don't [shut the doors](doors=close). :: 1 -> !2
  temporal :: [Anyone rings from beneath me](call=below), I'll [get down there](car=down) eventually. :: 1 -> F 2
  negation :: With neither [a call overhead](call=above) nor [one underfoot](call=below), I [park where I am](car=stay). :: !1 & !2 -> 3
  number :: [Six hundred kilos, tops](load<=600), and [all elbows inside](doorway_blocked=false), and I [slide them to](doors=close). :: 1 & 2 -> 3
