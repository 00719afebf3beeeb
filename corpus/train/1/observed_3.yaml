name: skier on a busy piste
variables:
  below: {means: distance to the nearest skier downhill, unit: m, words: {near: "< 8", far: "> 30"}}
  uphill_clear: {means: nobody is coming from above, values: [true, false]}
  snow: {means: snow, values: [groomed, icy, powder, slush]}
  junction: {means: two pistes merge ahead, values: [true, false]}
  fog: {means: foggy, values: [true, false]}
  pitch: {means: steepness of the slope, unit: degrees, words: {flat: "< 6", steep: "> 25"}}
decisions:
  pace: {go: set off or keep skiing, check: "slow, stop or stand still", tuck: crouch to gain speed}
  line: {edge: keep to the side of the piste, wide: pass with a wide berth}
statements: |
  caption :: The skier [skids to slow down](pace=check) because [a kid is just below him](below=near). :: 2 -> 1
  caption :: She [pushes off](pace=go) as [no ones coming down from behind](uphill_clear=true). :: 2 -> 1
  caption :: The man [crouches low](pace=tuck) [the slope has flatten out](pitch=flat) :: 2 -> 1
  caption :: Skier [sticks by the marker poles](line=edge) due to [the fog](fog=true). :: 2 -> 1
  caption :: The skier [is standing and waiting](pace=check) since [people are coming down from up the hill](uphill_clear=false). :: 2 -> 1
  unknown :: The skier [stops](pace=check) because [his friend lost a pole](?condition). :: 2 -> 1
  unknown :: The skier [goes way around](line=wide) as [a snowmobile is parked there](?condition). :: 2 -> 1
  none :: The skier tucks for more speed. :: none
  none :: The person is skiing down a steep hill, there is trees. :: none
  caption :: He [brakes](pace=check) for [the spot where two trails join](junction=true). :: 2 -> 1
  handbook :: Do not [start off](pace=go) unless [the slope above you is clear](uphill_clear=true). :: !2 -> !1
  handbook :: In [fog](fog=true), [moderate your speed](pace=check) and [stay beside the piste markers](line=edge). :: 1 -> 2 & 3
  handbook :: You MUST NOT [schuss](pace=tuck) [where runs converge](junction=true) or [within 20 m of a skier below](below<=20). :: 2 | 3 -> !1
  handbook :: [Leave ample room as you pass](line=wide) [anyone a short way downhill of you](below=near); they cannot see you (Rule 4). :: 2 -> 1
  context :: On [steep terrain](pitch=steep), guests are required to: • [control their speed](pace=check). See Rule 2. :: 1 -> 2
  none :: Pistes become icy when a thaw is followed by a clear night. :: none
  unknown :: [Persons on foot](?condition) shall [use the side of the run](line=edge). :: 1 -> 2
  temporal :: At [a merge](junction=true), [wait](pace=check) until [no one is descending towards you](uphill_clear=true). :: 1 -> (2 U 3)
  handbook :: [An aerodynamic stance](pace=tuck) is forbidden on [any surface other than groomed snow](snow!=groomed). :: 2 -> !1
  none :: Red runs are intermediate in steepness and are marked as shown in Figure 2. :: none
  spoken :: [Fresh corduroy](snow=groomed), [not a punter for ages below me](below=far), I [get in the egg](pace=tuck). :: 1 & 2 -> 3
  spoken :: [Boilerplate](snow=icy) sends me [over to the margins](line=edge), that's where the scrapings end up. :: 1 -> 2
  unless :: In [pow](snow=powder) I [just keep it flowing](pace=go) unless [it's like the inside of a ping-pong ball](fog=true). :: 1 & !3 -> 2
  two :: [Mashed potato](snow=slush), I [dump speed](pace=check); anything else I [crack on](pace=go). :: 1 -> 2; !1 -> 3
  context :: Do you [throw the anchors out](pace=check) [past thirty degrees](pitch>30)? At my age, absolutely. :: 2 -> 1
  context :: There's a cat track home. [Flat as a pancake](pitch=flat). So I [ball up and straight-line it](pace=tuck). :: 1 -> 2
  unknown :: If [it's foggy](fog=true) I [swap to the yellow lenses](?action). :: 1 -> 2
  and :: When [I'm almost on somebody's tails](below=near) I [swing well out round them](line=wide), provided [nothing's bombing down from above](uphill_clear=true). :: 1 & 3 -> 2
  prohibit :: No way do I [let them run in a crouch](pace=tuck) when [it's a wall](pitch=steep) and [glazed](snow=icy). :: 2 & 3 -> !1
  temporal :: I [carry on down](pace=go) until [I hit a spot where the runs meet](junction=true). :: 1 U 2
---
name: tractor on a country lane
variables:
  followers: {means: vehicles queued behind, unit: vehicles, words: {no queue: "< 1", long queue: "> 5"}}
  meeting: {means: what is coming the other way, values: [nothing, car, lorry, horse]}
  width: {means: lane width, unit: m, words: {narrow: "< 4", wide: "> 6"}}
  layby: {means: a passing place is just ahead, values: [true, false]}
  trailer: {means: trailer, values: [unhitched, empty, loaded]}
  dark: {means: it is dark, values: [true, false]}
decisions:
  drive: {continue: keep driving or move off, slow: "slow, halt or remain halted", pull_in: pull in or wait off the road, reverse: back up}
  beacon: {lit: run the amber beacon}
statements: |
  caption :: The tractor [moves onto the side](drive=pull_in) because [alot of cars are stuck behind](followers=long queue). :: 2 -> 1
  caption :: The tractor [is stopped](drive=slow) as [a girl on a horse is riding toward it](meeting=horse). :: 2 -> 1
  caption :: Tractor [backs up](drive=reverse), [a big truck is oncoming](meeting=lorry) and [road is too skinny](width=narrow). :: 2 & 3 -> 1
  caption :: The farmer [chugs along](drive=continue) since [nothing is coming](meeting=nothing). :: 2 -> 1
  caption :: The tractor [has it's orange light flashing](beacon=lit) because [it is night time](dark=true). :: 2 -> 1
  unknown :: The tractor [slows](drive=slow) because [cows are crossing](?condition). :: 2 -> 1
  unknown :: The tractor [turns into a field](?action) as [the trailer is empty](trailer=empty). :: 2 -> 1
  none :: The tractor is reversing so as to go back. :: none
  none :: The tractor drives down a narrow road with a trailer. :: none
  caption :: The tractor [goes slower](drive=slow) [its pulling a full load of hay](trailer=loaded) :: 2 -> 1
  handbook :: Where [six or more vehicles have built up behind](followers>=6), operators shall [draw off the carriageway](drive=pull_in) if [a lay-by is available](layby=true). :: 1 & 3 -> 2
  handbook :: You MUST NOT [reverse](drive=reverse) [with a laden trailer](trailer=loaded) [during the hours of darkness](dark=true). :: 2 & 3 -> !1
  handbook :: [The warning beacon is to be displayed](beacon=lit) [after dusk](dark=true) and [on roads under 4.5 m wide](width<4.5). :: 2 | 3 -> 1
  temporal :: On [meeting a ridden horse](meeting=horse), [stop](drive=slow), and remain so until [the road ahead is empty](meeting=nothing). :: 1 -> (2 U 3)
  context :: Single-track roads (see also 5.1). When [any traffic approaches](meeting!=nothing) and [there is no passing place ahead](layby=false): [halt](drive=slow) or [reverse](drive=reverse). :: 1 & 2 -> 3 | 4
  none :: Drivers held up in a long queue tend to take risks. :: none
  unknown :: When [an implement overhangs the rear](?condition), [the beacon must be on](beacon=lit). :: 1 -> 2
  handbook :: Do not [proceed](drive=continue) towards [an oncoming goods vehicle](meeting=lorry) unless [the road is wide](width=wide). :: 2 & !3 -> !1
  handbook :: Employees [towing](trailer!=unhitched) should [reduce speed](drive=slow) on [narrow lanes](width=narrow). :: 1 & 3 -> 2
  always :: [The amber beacon shall be operated](beacon=lit) at all times. :: 1
  spoken :: [Got a funeral procession behind me](followers=long queue), I [tuck in](drive=pull_in) and let them all glare. :: 1 -> 2
  spoken :: [Mirror's empty](followers=no queue), I [plod on](drive=continue). :: 1 -> 2
  two :: [Meet a car](meeting=car) and [I'm running solo](trailer=unhitched), I'll [go backwards](drive=reverse); [fourteen ton of spuds on](trailer=loaded), I [stand my ground and wait](drive=slow). :: 1 & 2 -> 3; 4 -> 5
  spoken :: [Flasher goes on](beacon=lit) soon as [the light's gone](dark=true). :: 2 -> 1
  context :: Reporter: [Hedges brushing both wheels](width=narrow), and [here comes the milk tanker](meeting=lorry). Farmer: I [find reverse](drive=reverse), don't I. :: 1 & 2 -> 3
  context :: If [there's a pull-off handy](layby=true) I [use it](drive=pull_in). Well, not when [there's no one behind](followers=no queue). :: 1 & !3 -> 2
  unknown :: If [the lane's plastered in mud](?condition) I [drop a couple of gears and crawl](drive=slow). :: 1 -> 2
  none :: Dad never pulled in, didn't matter if he had twenty behind him. :: none
  number :: With [five metres of tarmac or better](width>=5) I [keep her rolling](drive=continue), bar when [it's somebody on a nag](meeting=horse). :: 1 & !3 -> 2
  prohibit :: [Pitch black](dark=true), I'll not [go backing up](drive=reverse) for anybody. :: 1 -> !2
---
name: parking in a supermarket car park
variables:
  bay: {means: the nearest bay, values: [free, taken, being_vacated, reserved]}
  front_gap: {means: room in front of the bumper, unit: cm, words: {tight: "< 30", ample: "> 100"}}
  rear_gap: {means: room behind, unit: cm, words: {tight: "< 30", ample: "> 100"}}
  shopper_behind: {means: someone is walking behind the car, values: [true, false]}
  crooked: {means: the car is at an angle to the lines, values: [true, false]}
  car_waiting: {means: another driver is waiting behind, values: [true, false]}
decisions:
  move: {forward: edge forwards, back: reverse, stop: "brake, stop or stay stopped", search: drive on to look for another bay}
  indicator: {signal: indicate}
statements: |
  caption :: The car [is waiting](move=stop) [with blinker on](indicator=signal) because [a minivan is leaving the spot](bay=being_vacated). :: 3 -> 1 & 2
  caption :: The car [backs in](move=back) as [the space is open](bay=free). :: 2 -> 1
  caption :: The car [hits the brakes](move=stop) [a man pushes his cart behind it](shopper_behind=true). :: 2 -> 1
  caption :: Car [inches up](move=forward) since [its not straight in the lines](crooked=true). :: 2 -> 1
  caption :: The driver [keeps going down the row](move=search) because [that spot has a car in it](bay=taken). :: 2 -> 1
  unknown :: The car [is stationary](move=stop) because [a shopper is walking in front of it](?condition). :: 2 -> 1
  unknown :: The car [reverses](move=back) as [it missed the ticket machine](?condition). :: 2 -> 1
  none :: The car is reversing to park. :: none
  none :: The car isn't moving because it's stopped. :: none
  caption :: The car [quits backing up](move=stop), [rear bumper is almost touching](rear_gap=tight). :: 2 -> 1
  handbook :: You MUST NOT [reverse](move=back) while [a pedestrian is to the rear of the vehicle](shopper_behind=true). :: 2 -> !1
  handbook :: Where [a bay is marked as reserved](bay=reserved), attendants shall [seek another](move=search). :: 1 -> 2
  handbook :: [Signal your intention](indicator=signal) if [there is following traffic](car_waiting=true) (see Lesson 9, Observation). :: 2 -> 1
  handbook :: Do not [move forward](move=forward) unless [more than half a metre remains in front](front_gap>50). :: !2 -> !1
  context :: Correcting your position. If [the vehicle is not parallel with the markings](crooked=true): (1) [draw forward](move=forward), space permitting, that is with [a generous gap ahead](front_gap=ample). :: 1 & 3 -> 2
  none :: The sensor tone becomes continuous when the rear gap is under 30 cm. :: none
  unknown :: [Door mirrors should be folded](?action) once [frontal clearance is small](front_gap=tight). :: 2 -> 1
  temporal :: When [a space is about to be vacated](bay=being_vacated), [hold back](move=stop) until [it is empty](bay=free). :: 1 -> (2 U 3)
  handbook :: Candidates must [stop](move=stop) on [coming within 20 cm of an object ahead](front_gap<=20) or [of one behind](rear_gap<=20). :: 2 | 3 -> 1
  none :: The management accepts no liability if a vehicle is damaged while reversing. :: none
  spoken :: [Someone's reversing lights come on in a space](bay=being_vacated), I [bag it with the blinker](indicator=signal). :: 1 -> 2
  spoken :: [I've gone in all skew-whiff](crooked=true), so I [shunt forward](move=forward), I can't leave it like that. :: 1 -> 2
  two :: If [it's going begging](bay=free) I [back her in](move=back), else I [do another lap](move=search). :: 1 -> 2; !1 -> 3
  and :: [Bags of room at the back](rear_gap=ample) and [no trolley-pushers wandering behind](shopper_behind=false), I [keep coming back](move=back). :: 1 & 2 -> 3
  context :: Would you [sit there](move=stop) with [a queue forming on your bumper](car_waiting=true)? God, no, never. :: 2 -> !1
  context :: [The nose is about to kiss the wall](front_gap=tight). That's when I [stand on the brake](move=stop). :: 1 -> 2
  unknown :: If [the bay's free](bay=free) but [next to a massive pickup](?condition), I [try elsewhere](move=search). :: 1 & 2 -> 3
  unless :: For [one that's just pulling out](bay=being_vacated) I'll [hover](move=stop), unless [somebody's stuck behind me](car_waiting=true), and then I [give up and move along](move=search). :: 1 & !3 -> 2; 1 & 3 -> 4
  temporal :: I [creep backwards](move=back) till [there's a hand's width left at the tail](rear_gap=tight). :: 1 U 2
  prohibit :: With [nobody behind waiting on me](car_waiting=false) I don't [bother with the winker](indicator=signal). :: 1 -> !2
---
name: goalkeeper on match video
variables:
  ball_distance: {means: distance of the ball from goal, unit: m, words: {close: "< 12", far: "> 40"}}
  ball: {means: how the ball is arriving, values: [cross, shot, through_ball, back_pass]}
  pressed: {means: an opponent is closing the keeper down, values: [true, false]}
  crowded: {means: the six-yard box is crowded, values: [true, false]}
  wet: {means: the ball is wet, values: [true, false]}
  lead: {means: our goals minus theirs, unit: goals, words: {behind: "< 0", ahead: "> 0"}}
decisions:
  feet: {rush: come off the line, stay: stay on or drop back to the line}
  ball_play: {catch: catch or hold it, punch: punch or parry, long: kick it long, short: pass it short}
statements: |
  caption :: The goalie [runs out](feet=rush) because [the ball was slipped in behind the defenders](ball=through_ball). :: 2 -> 1
  caption :: Keeper [fists it away](ball_play=punch) as [theres a bunch of players around him](crowded=true). :: 2 -> 1
  caption :: The goalkeeper [boots it upfield](ball_play=long) [a striker is running at him](pressed=true). :: 2 -> 1
  caption :: She [is standing in her goal](feet=stay) since [the ball is very near](ball_distance=close). :: 2 -> 1
  caption :: The goalie [taps it to a near by teammate](ball_play=short) because [no one is pressuring](pressed=false). :: 2 -> 1
  unknown :: The keeper [stays on the line](feet=stay) because [it is a penalty](?condition). :: 2 -> 1
  unknown :: The goalie [wipes his gloves](?action) as [the ball is soaked](wet=true). :: 2 -> 1
  none :: The goalkeeper catches the ball to stop it going in. :: none
  none :: The keeper kicks long. :: none
  caption :: He [just holds on to the ball](ball_play=catch), [his team is winning](lead=ahead). :: 2 -> 1
  handbook :: The goalkeeper MUST NOT [handle](ball_play=catch) [a ball deliberately kicked to them by a team-mate](ball=back_pass). :: 2 -> !1
  handbook :: In [wet conditions](wet=true), [shots](ball=shot) should be [parried](ball_play=punch) rather than held. :: 1 & 2 -> 3
  handbook :: [Crosses](ball=cross) are to be [caught](ball_play=catch) unless [the goal area is congested](crowded=true); see Drill 14. :: 1 & !3 -> 2
  handbook :: When [play is more than 45 metres away](ball_distance>45), academy keepers shall [take up an advanced position](feet=rush). :: 1 -> 2
  context :: On [receiving a back pass](ball=back_pass): if [under pressure](pressed=true), [clear long](ball_play=long); if not, [build from the back](ball_play=short). :: 1 & 2 -> 3; 1 & !2 -> 4
  none :: A wet ball gains pace when it skids off the turf. :: none
  unknown :: Where [a covering defender is level with the attacker](?condition), [hold your line](feet=stay). :: 1 -> 2
  handbook :: Do not [play short](ball_play=short) unless [you are unchallenged](pressed=false). :: !2 -> !1
  handbook :: For [a shot](ball=shot) [from inside 16 m](ball_distance<16), [remain set on the goal line](feet=stay). :: 1 & 2 -> 3
  none :: Chapter 6 deals with crosses, and with when to come for them. :: none
  spoken :: [Bar of soap](wet=true)? [Two fists](ball_play=punch), get rid. :: 1 -> 2
  spoken :: [We're chasing the game](lead=behind), I [go route one](ball_play=long). :: 1 -> 2
  and :: [Whipped in from the wing](ball=cross) with [no bodies round me](crowded=false), I [come](feet=rush) and [claim](ball_play=catch). :: 1 & 2 -> 3 & 4
  or :: I [launch it](ball_play=long) if [their nine's hunting me](pressed=true) or [we're two or more down](lead<=-2). :: 2 | 3 -> 1
  context :: Pundit: [Ball's threaded between your centre-halves](ball=through_ball). Keeper: I'm [out like a greyhound](feet=rush). :: 1 -> 2
  context :: When [we're in front](lead=ahead) I [roll it to the full-back](ball_play=short). Keeps the ball. Unless [I'm being shut down](pressed=true). :: 1 & !3 -> 2
  unknown :: With [the sun in my eyes](?condition) I never [try to hold](ball_play=catch) [a cross](ball=cross). :: 1 & 3 -> !2
  temporal :: If [they press me](pressed=true) twice on the trot, I [hoof it](ball_play=long). :: 1 & X 1 -> X 2
  temporal :: With [the ball down their end](ball_distance=far) I [play sweeper](feet=rush) until [it's back within thirty metres](ball_distance<=30). :: 1 -> (2 U 3)
  prohibit :: [Like a rugby scrum in there](crowded=true), I'm not [leaving my line](feet=rush), whatever the gaffer shouts. :: 1 -> !2
---
name: airport baggage belt
variables:
  inlet: {means: bags waiting at the infeed, unit: bags, words: {empty: "< 1", backed up: "> 15"}}
  outlet: {means: bags waiting at the discharge end, unit: bags, words: {clear: "< 3", backed up: "> 15"}}
  jam: {means: a bag is stuck, values: [true, false]}
  tag: {means: bag tag, values: [read, unreadable, missing]}
  weight: {means: bag weight, unit: kg, words: {light: "< 5", heavy: "> 32"}}
  guard_open: {means: a safety guard is open, values: [true, false]}
decisions:
  belt: {run: start or keep running, stop: stop or stay stopped, reverse: run backwards}
  sort: {flight: send the bag to its flight, manual: divert it for manual handling}
statements: |
  caption :: The belt [is not running](belt=stop) because [a suitcase got wedged](jam=true). :: 2 -> 1
  caption :: The conveyer [starts up](belt=run) as [a big pile of bags is waiting to go on](inlet=backed up). :: 2 -> 1
  caption :: The arm [pushes the bag off to a worker](sort=manual) [it doesnt have a tag](tag=missing). :: 2 -> 1
  caption :: The machine [sends the case on to the plane](sort=flight) since [the label scanned ok](tag=read). :: 2 -> 1
  caption :: Belt [pauses](belt=stop) due to [luggage heaped up at the far end](outlet=backed up). :: 2 -> 1
  unknown :: The belt [goes backwards](belt=reverse) because [a passport fell on it](?condition). :: 2 -> 1
  unknown :: The conveyor [is idle](belt=stop) as [the plane hasn't landed yet](?condition). :: 2 -> 1
  none :: The belt is running to move the bags along. :: none
  none :: A heavy bag tips over when the belt starts. :: none
  caption :: The belt [keeps going](belt=run) as [nothing is stuck](jam=false) and [the exit is clear](outlet=clear). :: 2 & 3 -> 1
  handbook :: Operators MUST NOT [run](belt=run) or [reverse the conveyor](belt=reverse) when [a guard is open](guard_open=true). :: 3 -> !1 & !2
  handbook :: Items [exceeding 32 kg](weight>32) shall be [routed to the manual station](sort=manual) (SOP 4.7 refers). :: 1 -> 2
  handbook :: Do not [release a bag to the flight](sort=flight) unless [its tag has been read](tag=read). :: !2 -> !1
  temporal :: In the event of [a blockage](jam=true), [the line shall be kept at rest](belt=stop) until [it has been freed](jam=false) and [all guards are closed](guard_open=false). :: 1 -> (2 U (3 & 4))
  context :: The following are to be [diverted for hand processing](sort=manual): a. [bags with illegible tags](tag=unreadable); b. [untagged bags](tag=missing); c. [articles under 2 kg](weight<2). :: 2 | 3 | 4 -> 1
  none :: Most jams occur when loose straps catch between two belts. :: none
  unknown :: If [a tag is missing](tag=missing), staff shall [inform security](?action). :: 1 -> 2
  handbook :: To save energy, [shut the belt down](belt=stop) whenever [no baggage is presented at the infeed](inlet=empty). :: 2 -> 1
  handbook :: Provided [the guards are in place](guard_open=false), [a lodged item](jam=true) should be dealt with by [jogging the belt in reverse](belt=reverse). :: 1 & 2 -> 3
  none :: Guard switches are tested weekly under the schedule in Part 2. :: none
  spoken :: [Something's snarled up](jam=true), I [give it a nudge the wrong way](belt=reverse). :: 1 -> 2
  spoken :: [Scanner can't make head nor tail of it](tag=unreadable), it [goes down to Pete to do by hand](sort=manual). :: 1 -> 2
  two :: If [the lads at the bottom are drowning](outlet=backed up) I [kill it](belt=stop), and when [they've caught up](outlet=clear) I [fire it up again](belt=run). :: 1 -> 2; 3 -> 4
  and :: [Good read](tag=read), [not a back-breaker](weight!=heavy), [off to the aircraft](sort=flight). :: 1 & 2 -> 3
  context :: What if [check-in's burying you](inlet=backed up)? [Keep her turning](belt=run). Unless [there's twenty-plus sat at the other end](outlet>=20). :: 1 & !3 -> 2
  context :: So with [the cover off](guard_open=true) you [leave it switched off](belt=stop)? Too right, I like my fingers. :: 1 -> 2
  unknown :: [Golf clubs](?condition) I [kick out to the hand line](sort=manual), even with a perfect tag. :: 1 -> 2
  temporal :: [A no-read](tag=unreadable) three times in a row and I [stop the line](belt=stop). :: 1 & X 1 & X X 1 -> X X 2
  prohibit :: I never [back it up](belt=reverse) with [more than ten queued at the top](inlet>10), they'd be all over the floor. :: 2 -> !1
  or :: [Weighs a ton](weight=heavy) or [weighs nothing](weight=light), either way it's [one for the lads to do by hand](sort=manual). :: 1 | 2 -> 3
