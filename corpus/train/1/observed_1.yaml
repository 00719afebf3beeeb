name: helmet camera cyclist
variables:
  lights: {means: traffic light facing the cyclist, values: [red, amber, green]}
  gap_ahead: {means: distance to the vehicle in front, unit: m, words: {close: "< 4", far: "> 20"}}
  car_behind: {means: a car is following close behind, values: [true, false]}
  parked_cars: {means: cars are parked along the kerb, values: [true, false]}
  walker: {means: a pedestrian is crossing ahead, values: [true, false]}
  surface: {means: road surface, values: [dry, wet, icy]}
  slope: {means: gradient, unit: "%", words: {downhill: "< -2", uphill: "> 2"}}
decisions:
  pace: {go: "set off, speed up or keep pedalling", brake: "slow, halt or remain halted", walk: get off and push}
  position: {kerb: ride near the kerb, centre: ride in the middle of the lane}
statements: |
  caption :: The cyclist [is waiting at the line](pace=brake) because [the light has not changed from red](lights=red). :: 2 -> 1
  caption :: The bike [moves off](pace=go) as [light turn green](lights=green) :: 2 -> 1
  caption :: Rider [comes to a stop](pace=brake) [a women is walking across in front](walker=true). :: 2 -> 1
  caption :: The cyclist [veers out to middle of lane](position=centre) due to [a row of parked car's](parked_cars=true). :: 2 -> 1
  caption :: He [keeps on pedaling](pace=go) since [the van is way ahead](gap_ahead=far) and [nobody crossing](walker=false). :: 2 & 3 -> 1
  unknown :: The cyclist [slows](pace=brake) because [there is a dog loose on the verge](?condition). :: 2 -> 1
  unknown :: The bike [is stationary](pace=brake) as [the barrier at the railway is down](?condition). :: 2 -> 1
  none :: The cyclist is riding down the street. :: none
  none :: The bike slows down in order to come to a stop. :: none
  caption :: She [hops off and pushes the bike](pace=walk), [the road is froze over](surface=icy). :: 2 -> 1
  handbook :: You MUST NOT [ride on](pace=go) when [the signal shows red](lights=red) or [amber](lights=amber). :: 2 | 3 -> !1
  handbook :: When [passing stationary vehicles at the roadside](parked_cars=true), [adopt the primary position](position=centre) so that an opening door cannot reach you (see Section 4). :: 1 -> 2
  handbook :: In [icy conditions](surface=icy), cyclists should [dismount](pace=walk) on [any descent](slope=downhill). :: 1 & 3 -> 2
  handbook :: Do not [return to the kerb side](position=kerb) unless [the kerb is free of parked vehicles](parked_cars=false). :: !2 -> !1
  context :: You should [reduce speed](pace=brake) in the following cases: (a) [a person is on the crossing](walker=true); (b) [the vehicle ahead is within 3 metres](gap_ahead<=3). :: 2 | 3 -> 1
  none :: Rim brakes are less effective when the road is wet, and stopping distances may double. :: none
  unknown :: Riders [towing a child trailer](?condition) shall [keep to the nearside](position=kerb) on [climbs](slope=uphill). :: 1 & 3 -> 2
  temporal :: At [a red light](lights=red), [wait behind the stop line](pace=brake) until [green is displayed](lights=green). :: 1 -> (2 U 3)
  handbook :: Where [a driver is following closely](car_behind=true), [move in towards the edge](position=kerb), except where [the edge is lined with parked cars](parked_cars=true). :: 1 & !3 -> 2
  handbook :: Gradients of [15% or more](slope>=15) should be [taken on foot](pace=walk). :: 1 -> 2
  spoken :: [Some bloke revving on my back wheel](car_behind=true), fine, I [tuck into the gutter](position=kerb) and let him have it. :: 1 -> 2
  spoken :: I'm no gambler, [on amber](lights=amber) I [grab a fistful of lever](pace=brake). :: 1 -> 2
  two :: If [it's door zone all the way](parked_cars=true) I [take the lane](position=centre); if not, I [hug the side](position=kerb). :: 1 -> 2; !1 -> 3
  and :: [Green](lights=green), [no zombies stepping out with their phones](walker=false), I [stamp on the pedals](pace=go). :: 1 & 2 -> 3
  context :: Do you ever get off and walk? Only when [it's like glass](surface=icy), then I [do](pace=walk). :: 1 -> 2
  context :: I [scrub off speed](pace=brake) when [the road tips down](slope=downhill). Not if [it's dry](surface=dry), mind. That's free miles. :: 2 & !3 -> 1
  unknown :: With [a car up my backside](car_behind=true) I [stick an arm out early](?action). :: 1 -> 2
  none :: Couriers sail through on red, and good luck to them. :: none
  two :: [Practically touching the bumper in front](gap_ahead=close) on [a greasy, rained-on road](surface=wet)? I [back off](pace=brake) and [sit bang in the middle](position=centre). :: 1 & 2 -> 3 & 4
  prohibit :: You won't catch me [skimming the kerb](position=kerb) while [I'm bombing down a hill](slope=downhill). :: 2 -> !1
---
name: articulated lorry on a trunk road
variables:
  headway: {means: time gap to the vehicle ahead, unit: s, words: {short: "< 2", long: "> 5"}}
  gap_rate: {means: change in the distance to the vehicle ahead, unit: m/s, words: {closing in: "< -1", pulling away: "> 1"}}
  outer_lane: {means: the overtaking lane, values: [free, occupied]}
  weather: {means: weather, values: [clear, rain, fog, snow]}
  load: {means: payload, unit: t, words: {light: "< 5", heavy: "> 20"}}
  merging: {means: a vehicle is joining from the slip road, values: [true, false]}
decisions:
  speed: {faster: accelerate, cruise: hold a steady speed, slower: "slow, stop or stay stopped"}
  lane: {out: move to the overtaking lane, stay: stay in the inside lane}
statements: |
  caption :: The truck [is cruising along](speed=cruise) because [theres lots of room in front](headway=long). :: 2 -> 1
  caption :: The lorry [brakes](speed=slower) since [it is catching up to the car ahead](gap_rate=closing in). :: 2 -> 1
  caption :: The truck [switches to the passing lane](lane=out) as [a car is coming down the on ramp](merging=true) and [the next lane empty](outer_lane=free). :: 2 & 3 -> 1
  caption :: Lorry [picks up speed](speed=faster). [The van in front is getting further away](gap_rate=pulling away). :: 2 -> 1
  caption :: the semi [remains in it's lane](lane=stay) because of [cars passing in the other one](outer_lane=occupied) :: 2 -> 1
  unknown :: The lorry [is sitting still](speed=slower) because [a officer is holding his hand up](?condition). :: 2 -> 1
  unknown :: The truck [drives at same speed](speed=cruise) as [the road is straight](?condition). :: 2 -> 1
  none :: The truck changes lanes to get in the other lane. :: none
  none :: The lorry is keeping a steady speed because it is driving. :: none
  caption :: [Its snowing](weather=snow) so the driver [is slowing it down](speed=slower). :: 1 -> 2
  handbook :: In [fog](weather=fog), drivers shall [reduce speed](speed=slower) and shall not [use the offside lane](lane=out). :: 1 -> 2 & !3
  handbook :: You MUST NOT [pull out](lane=out) when [another vehicle is in the overtaking lane](outer_lane=occupied). Law: Fleet Order 12. :: 2 -> !1
  handbook :: In [wet weather](weather=rain), [drop back](speed=slower) whenever [the interval is less than four seconds](headway<4). :: 1 & 3 -> 2
  handbook :: Vehicles [laden to more than 26 tonnes](load>26) are to [remain in lane one](lane=stay) unless [traffic is joining](merging=true). :: 1 & !3 -> 2
  context :: Before [accelerating](speed=faster), make sure that: - [the gap is at least three seconds](headway>=3); - [the weather is clear](weather=clear). Otherwise do not. :: !(2 & 3) -> !1
  none :: A fully laden vehicle takes about twice as far to stop as a car; see the table in Annex B. :: none
  unknown :: [Dipped headlamps must be used](?action) in [fog](weather=fog) or [falling snow](weather=snow). :: 2 | 3 -> 1
  handbook :: Provided that [the distance ahead is not diminishing](gap_rate!=closing in) and [no vehicle is merging](merging=false), [a constant speed should be maintained](speed=cruise). :: 1 & 2 -> 3
  temporal :: Should [the headway fall below two seconds](headway<2), [decelerate](speed=slower) until [it has been restored to four or more](headway>=4). :: 1 -> (2 U 3)
  always :: Company drivers never [occupy the overtaking lane](lane=out), whatever the traffic. :: !1
  spoken :: [Pea-souper](weather=fog), I [come right off the loud pedal](speed=slower). The pallets can be late. :: 1 -> 2
  and :: When [I'm reeling him in](gap_rate=closing in) and [there's nowt in the offside mirror](outer_lane=free), [out I go](lane=out). :: 1 & 2 -> 3
  two :: [Running near enough empty](load=light) I [give her some welly](speed=faster), but [loaded to the roof](load=heavy) I [just sit on the cruise](speed=cruise). :: 1 -> 2; 3 -> 4
  context :: Trainer: [Someone's coming down the slip](merging=true) and [you're boxed in on the right](outer_lane=occupied). Driver: I [lift off](speed=slower) and [hold my lane](lane=stay). :: 1 & 2 -> 3 & 4
  context :: So you'd [overtake](lane=out) in [snow](weather=snow)? Not on your life. :: 2 -> !1
  unknown :: If [the forecast says snow](?condition) I [stick to the inside](lane=stay). :: 1 -> 2
  none :: When it rains the spray off my trailer is something shocking. :: none
  negation :: With neither [rain](weather=rain) nor [fog](weather=fog) about, and [him up front miles off](headway=long), I [wind it up](speed=faster). :: !1 & !2 & 3 -> 4
  spoken :: I [ease her down](speed=slower) any time [I'm near enough to read his bumper sticker](headway=short), late or not. :: 2 -> 1
  number :: [Eighteen ton or more on the back](load>=18), I don't [put my foot down](speed=faster) in [the wet](weather=rain). :: 1 & 3 -> !2
---
name: motorbike in commuter traffic
variables:
  flow: {means: speed of the surrounding traffic, unit: mph, words: {crawling: "< 10", flowing: "> 30"}}
  corridor: {means: width between the rows of cars, unit: m, words: {narrow: "< 1.2", wide: "> 1.8"}}
  oncoming: {means: traffic is coming the other way, values: [true, false]}
  bend: {means: road ahead, values: [straight, left_bend, right_bend]}
  pillion: {means: carrying a passenger, values: [true, false]}
  side_road: {means: a car is waiting to emerge from a side road, values: [true, false]}
decisions:
  move: {filter: ride between the queues, overtake: pass the vehicle ahead, follow: stay or wait in line}
  throttle: {open: speed up, close: slow down}
statements: |
  caption :: The motorcycle [goes in between the cars](move=filter) because [traffic is barely moving](flow=crawling). :: 2 -> 1
  caption :: The biker [stays behind the van](move=follow) as [there is cars coming other way](oncoming=true). :: 2 -> 1
  caption :: The bike [is slowing](throttle=close) for [a curve to the left](bend=left_bend). :: 2 -> 1
  caption :: Motorbike [passes the truck](move=overtake) [opposite lane is empty](oncoming=false) :: 2 -> 1
  caption :: The rider [accelerates](throttle=open) now that [the road has straighten out](bend=straight) and [cars are moving good](flow=flowing). :: 2 & 3 -> 1
  unknown :: The motorbike [lets off the gas](throttle=close) because [there's a speed bump](?condition). :: 2 -> 1
  unknown :: The rider [puts his foot on the ground](?action) since [traffic is at a crawl](flow=crawling). :: 2 -> 1
  none :: The motorcycle speeds up so it can go faster. :: none
  none :: A biker with a passenger is seen from behind, it is daytime. :: none
  caption :: The bike [is waiting in the line of cars](move=follow), [not enough room to squeeze thru](corridor=narrow). :: 2 -> 1
  handbook :: Do not [filter](move=filter) unless [surrounding traffic is travelling at 15 mph or less](flow<=15). :: !2 -> !1
  handbook :: You MUST NOT [overtake](move=overtake) [on the approach to any bend](bend!=straight) or where [a vehicle is waiting at a side turning](side_road=true). :: 2 | 3 -> !1
  handbook :: Riders [accompanied by a pillion](pillion=true) shall [keep their place in the queue](move=follow) if [the clearance is under one and a half metres](corridor<1.5). :: 1 & 3 -> 2
  context :: Junctions. [A driver waiting to pull out](side_road=true) may not have seen you. [Roll off the throttle](throttle=close). See also paragraph 31. :: 1 -> 2
  none :: Filtering is the practice of riding between lanes when traffic is slow or stationary. :: none
  unknown :: [Learner riders](?condition) must not [pass between lines of vehicles](move=filter). :: 1 -> !2
  handbook :: [An overtake is to be made](move=overtake) only where [the road is straight](bend=straight) and [clear of opposing traffic](oncoming=false). :: 2 & 3 -> 1
  temporal :: When faced with [approaching vehicles](oncoming=true), [hold your position](move=follow) until [they have gone by](oncoming=false). :: 1 -> (2 U 3)
  two :: [Speed should be reduced](throttle=close) for [a right-hand corner](bend=right_bend) and [increased](throttle=open) [on the straight](bend=straight). :: 2 -> 1; 4 -> 3
  handbook :: In [free-flowing traffic](flow=flowing), avoid [lane splitting](move=filter), however wide the gap may appear. :: 1 -> !2
  spoken :: [Whole road's a car park](flow=crawling) and [you could get a bus through the middle](corridor=wide), course I [thread it](move=filter). :: 1 & 2 -> 3
  spoken :: [Two-up](pillion=true) I [queue like a good boy](move=follow). :: 1 -> 2
  spoken :: See [a bonnet poking out of a turning](side_road=true), I [shut off](throttle=close), because he's not looking, they never are. :: 1 -> 2
  unless :: On [a nice long straight](bend=straight) I'll [twist the wrist](throttle=open) and [nip past](move=overtake), unless [there's something coming at me](oncoming=true). :: 1 & !4 -> 2 & 3
  context :: What's too tight? [Under a metre](corridor<1). I won't [go down the middle](move=filter) then. :: 1 -> !2
  context :: And do you [knock the pace off](throttle=close) when [the missus is on the back](pillion=true)? Oh yes, she insists. :: 2 -> 1
  unknown :: If [it's a left-hander](bend=left_bend) with [diesel on it](?condition) I [roll off](throttle=close). :: 1 & 2 -> 3
  none :: I used to filter at fifty when I was young and daft. :: none
  or :: [Mirror-to-mirror squeeze](corridor=narrow) or [everyone doing north of twenty-five](flow>25), I [sit where I am](move=follow) instead of filtering. :: 1 | 2 -> 3
  repair :: On a left, no, [a right-hander](bend=right_bend), I never [go for the pass](move=overtake). :: 1 -> !2
---
name: taxi plying for hire
variables:
  hailed: {means: someone at the kerb is flagging the taxi down, values: [true, false]}
  occupied: {means: a passenger is on board, values: [true, false]}
  kerb: {means: kerbside marking, values: [unmarked, yellow, zigzag]}
  queue: {means: cars queuing ahead, unit: cars, words: {short: "< 3", long: "> 10"}}
  bus_lane_open: {means: taxis may use the bus lane now, values: [true, false]}
  rank: {means: cabs already waiting on the rank, unit: cabs, words: {empty: "< 1", full: "> 7"}}
decisions:
  drive: {pull_in: pull over or stay at the kerb, carry_on: keep driving, join_rank: join or wait on the rank}
  route: {bus_lane: use the bus lane, back_streets: turn off into side streets}
statements: |
  caption :: The taxi [pulls to the curb](drive=pull_in) because [a man is waving at it](hailed=true). :: 2 -> 1
  caption :: The cab [drives on by](drive=carry_on) as [it already has a customer](occupied=true). :: 2 -> 1
  caption :: The taxi [turns down a side road](route=back_streets) due to [big line of traffic up ahead](queue=long) :: 2 -> 1
  caption :: Cab [is sitting at the taxi stand](drive=join_rank), [it has no passenger](occupied=false). :: 2 -> 1
  caption :: The car [continues forward](drive=carry_on) since [no one is signaling for it](hailed=false). :: 2 -> 1
  unknown :: The taxi [is stopped at the side](drive=pull_in) because [the passenger is paying](?condition). :: 2 -> 1
  unknown :: The cab [merges in the bus lane](route=bus_lane) as [it's own lane is coned off](?condition). :: 2 -> 1
  none :: The taxi pulls over to be at the side of the road. :: none
  none :: The cab is driving slowly past the rank. :: none
  caption :: Because [the stand has no other taxis on it](rank=empty) the driver [parks there](drive=join_rank). :: 1 -> 2
  handbook :: You MUST NOT [stop](drive=pull_in) [on zigzag lines](kerb=zigzag), even to pick up a fare. :: 2 -> !1
  handbook :: The driver of [an unhired carriage](occupied=false) shall, on [being hailed](hailed=true), [draw up at the kerb](drive=pull_in), save where [zigzag markings apply](kerb=zigzag). :: 1 & 2 & !4 -> 3
  handbook :: Do not [enter a bus lane](route=bus_lane) unless [the signs admit taxis at that hour](bus_lane_open=true) (Byelaw 9). :: !2 -> !1
  two :: Where [eight or more cabs are standing](rank>=8), licensees shall [proceed](drive=carry_on); in all other cases they shall [take the rearmost place on the stand](drive=join_rank). :: 1 -> 2; !1 -> 3
  context :: 6.2 While [conveying a passenger](occupied=true), a driver shall not: (i) [stand on a rank](drive=join_rank). :: 1 -> !2
  none :: Bus lane hours are shown on the blue plate at the start of each lane. :: none
  unknown :: [The roof sign shall be extinguished](?action) whenever [the vehicle is hired](occupied=true). :: 2 -> 1
  handbook :: In the event of [heavy congestion](queue=long), [an alternative route by minor roads should be taken](route=back_streets) if [the bus lane is unavailable](bus_lane_open=false). :: 1 & 3 -> 2
  temporal :: A driver is to [remain on the rank](drive=join_rank) until [a hirer has boarded](occupied=true). :: 1 U 2
  handbook :: At [a yellow line](kerb=yellow), [continue on your way](drive=carry_on) except when [an intending passenger is signalling](hailed=true). :: 1 & !3 -> 2
  spoken :: [Hand goes up](hailed=true), [back's empty](occupied=false), I'm [in to that pavement like a shot](drive=pull_in). :: 1 & 2 -> 3
  spoken :: [Solid all the way to the bridge](queue=long)? I [do the rat runs](route=back_streets), guv. :: 1 -> 2
  spoken :: If [the bus lane's fair game](bus_lane_open=true) I'm [in it](route=bus_lane). :: 1 -> 2
  two :: [Two cabs on the rank, tops](rank<=2), I'll [put on](drive=join_rank); [rammed](rank=full), I [keep the wheels turning](drive=carry_on). :: 1 -> 2; 3 -> 4
  context :: People wave at me all night. Makes no odds if [I've got a punter in](occupied=true). I [sail straight past](drive=carry_on). :: 1 -> 2
  context :: Q: Would you [cut through the back doubles](route=back_streets) for [just a car or two in front](queue=short)? A: Never, it's not worth it. :: 2 -> !1
  unknown :: If [a drunk](?condition) [flags me](hailed=true) I [keep going](drive=carry_on). :: 1 & 2 -> 3
  none :: Wish I could use the bus lane whenever there's a queue, I'd be home by six. :: none
  and :: With [a fare aboard](occupied=true) I [dive down the bus lane](route=bus_lane), so long as [it's legal](bus_lane_open=true) and [there's more than five cars stacked up](queue>5). :: 1 & 3 & 4 -> 2
  prohibit :: [Any paint at all on the kerb](kerb!=unmarked), I don't [pull up](drive=pull_in), the cameras have had enough off me. :: 1 -> !2
---
name: street running tram
variables:
  signal: {means: tram signal, values: [stop, proceed, dark]}
  track: {means: what is on the track ahead, values: [nothing, car, person]}
  speed: {means: tram speed, unit: km/h, words: {slow: "< 15", fast: "> 40"}}
  doors_open: {means: doors are open, values: [true, false]}
  rails_slippery: {means: low adhesion, values: [true, false]}
  tram_opposite: {means: another tram is standing on the other track, values: [true, false]}
  slid_before: {means: the wheels slid at the previous stop, values: [true, false], looks_back: true}
decisions:
  power: {run: "start, accelerate or keep moving", hold: "slow, halt or remain halted"}
  extra: {bell: ring the bell, sand: drop sand on the rails}
statements: |
  caption :: The tram [is not moving](power=hold) because [its signal still says stop](signal=stop). :: 2 -> 1
  caption :: The streetcar [rolls forward](power=run) as [the tracks are clear](track=nothing). :: 2 -> 1
  caption :: The tram [dings](extra=bell) and [slows](power=hold) cause [a guy walked on the tracks](track=person). :: 3 -> 1 & 2
  caption :: Tram [stays at the platform](power=hold) [the doors are still open](doors_open=true). :: 2 -> 1
  caption :: The trolley [begins moving again](power=run) once [the doors has shut](doors_open=false) and [it gets the go signal](signal=proceed). :: 2 & 3 -> 1
  unknown :: The tram [is idle](power=hold) since [it is at the end of the line](?condition). :: 2 -> 1
  unknown :: The tram [slows down](power=hold) because [the tram in front of it is stopped](?condition). :: 2 -> 1
  none :: The tram is stopped and is not going anywhere. :: none
  none :: The driver rings the bell to make a noise. :: none
  caption :: [A SUV is blocking the rails](track=car), the tram [remains still](power=hold). :: 1 -> 2
  handbook :: Drivers MUST NOT [apply power](power=run) while [any door is open](doors_open=true). :: 2 -> !1
  handbook :: [An unlit signal](signal=dark) requires the driver to [bring the tram to a stand](power=hold); refer to Module T3. :: 1 -> 2
  handbook :: When [passing a stationary tram](tram_opposite=true), [give an audible warning](extra=bell), as passengers may step out from behind it. :: 1 -> 2
  handbook :: In [conditions of poor adhesion](rails_slippery=true), [sand shall be applied](extra=sand) [at speeds exceeding 20 km/h](speed>20). :: 1 & 3 -> 2
  context :: The vehicle shall [be stopped](power=hold) if either of the following applies: 1. [the swept path is obstructed](track!=nothing); 2. [a proceed aspect is not shown](signal!=proceed). :: 2 | 3 -> 1
  none :: If leaves are crushed onto the railhead, adhesion falls sharply. :: none
  unknown :: Where [the signal is dark](signal=dark), operators shall [contact Control by radio](?action). :: 1 -> 2
  temporal :: Having met [a stop aspect](signal=stop), do not [move off](power=run) before [the proceed aspect appears](signal=proceed). :: 1 -> (!2 W 3)
  handbook :: Do not [use the sanders](extra=sand) unless [the rail is slippery](rails_slippery=true) or [wheel slide occurred at the preceding stop](slid_before=true). :: !(2 | 3) -> !1
  handbook :: Subject to [a clear line](track=nothing) and [a proceed indication](signal=proceed), drivers are to [continue](power=run). :: 1 & 2 -> 3
  spoken :: [Rails like soap](rails_slippery=true), I [give her a bit of grit](extra=sand). :: 1 -> 2
  spoken :: [Some clown's left his Audi on my line](track=car), so I [lean on the gong](extra=bell), what else can I do, steer? :: 1 -> 2
  past :: [She skated at the last stop](slid_before=true), so I [had the sand going](extra=sand) for this one. :: 1 -> 2
  two :: [Got my bar to go](signal=proceed), I [notch up](power=run); anything else, I [sit tight](power=hold). :: 1 -> 2; !1 -> 3
  context :: Say [your mate's tram is stood on the other road](tram_opposite=true). I [rein her in](power=hold). Well, if [I'm going at a fair lick](speed=fast). :: 1 & 3 -> 2
  context :: Do you ring whenever you're going fast? No, speed doesn't come into it. :: none
  unknown :: With [a cyclist riding alongside](?condition) I [give a little ding](extra=bell). :: 1 -> 2
  temporal :: [Jaywalker between the rails](track=person), I [keep clanging](extra=bell) till [the way's empty](track=nothing). :: 1 -> (2 U 3)
  prohibit :: At [walking pace](speed=slow) I don't [bother sanding](extra=sand), greasy or not. :: 1 -> !2
  temporal :: If [the rails are slick](rails_slippery=true) at one stop, I [sand](extra=sand) at the next. :: 1 -> X 2
---
name: tower crane in view
variables:
  wind: {means: wind at the jib, unit: m/s, words: {calm: "< 5", strong: "> 15"}}
  load: {means: share of the rated capacity on the hook, unit: "%", words: {light: "< 30", near the limit: "> 90"}}
  people_below: {means: workers are under the load, values: [true, false]}
  banksman: {means: the signaller's sign, values: [up, down, stop, unseen]}
  swinging: {means: the load is swaying, values: [true, false]}
decisions:
  hoist: {raise: lift the load, lower: lower or land the load, still: stop or keep the hook still}
  horn: {sound: sound the horn}
statements: |
  caption :: The crane [lifts the beams](hoist=raise) because [the man on ground is pointing up](banksman=up). :: 2 -> 1
  caption :: The hook [is hanging there not moving](hoist=still) as [the pallet is rocking side to side](swinging=true). :: 2 -> 1
  caption :: The crane [honks](horn=sound) [two workers are stood right underneath](people_below=true). :: 2 -> 1
  caption :: Crane [sets the bucket down](hoist=lower) since [its very windy](wind=strong). :: 2 -> 1
  caption :: The operator [lets it down](hoist=lower) as [he's being signalled down](banksman=down) and [no body is under it](people_below=false). :: 2 & 3 -> 1
  unknown :: The crane [pauses](hoist=still) because [a truck is backing in below](?condition). :: 2 -> 1
  unknown :: The crane [swings it's arm to the left](?action) because [the wind picked up alot](wind=strong). :: 2 -> 1
  none :: The crane raises the load to get it to the roof. :: none
  none :: The load is being lowered slowly. :: none
  caption :: The crane [is waiting](hoist=still) due to [the signal guy being out of view](banksman=unseen). :: 2 -> 1
  handbook :: Operators shall not [hoist](hoist=raise) [in winds of 17 m/s and above](wind>=17). :: 2 -> !1
  handbook :: If [visual contact with the signaller is lost](banksman=unseen), [all motion must cease](hoist=still) until [a hoist](banksman=up) or [lower signal is received](banksman=down). :: 1 -> (2 U (3 | 4))
  handbook :: You MUST NOT [lower](hoist=lower) when [personnel are beneath the hook](people_below=true); [give a warning blast](horn=sound). :: 2 -> !1 & 3
  handbook :: Loads [in excess of 100% of rated capacity](load>100) are to be [returned to the ground](hoist=lower) (see 7.4, Overload). :: 1 -> 2
  context :: [Lifting shall go ahead](hoist=raise) when all of these are satisfied: • [the hoist signal has been given](banksman=up) • [the load is steady](swinging=false) • [the area below is clear of persons](people_below=false) :: 2 & 3 & 4 -> 1
  none :: Wind speed at jib height is often twice that measured at ground level. :: none
  unknown :: [Sheet materials](?condition) must not [be lifted](hoist=raise) when [the wind exceeds 9 m/s](wind>9). :: 1 & 3 -> !2
  handbook :: [A stop signal](banksman=stop) shall be obeyed by [arresting the hook](hoist=still), irrespective of the load. :: 1 -> 2
  handbook :: Do not [raise](hoist=raise) [a load close to the rated maximum](load=near the limit) unless [the air is calm](wind=calm). :: 2 & !3 -> !1
  none :: This section applies to all operators, whether the crane is hired or owned. :: none
  spoken :: [She starts penduluming](swinging=true), I [take my hands off the sticks](hoist=still). :: 1 -> 2
  spoken :: [Hard hats wandering about under my skip](people_below=true) get [a good toot](horn=sound). :: 1 -> 2
  or :: [Blowing a hoolie](wind=strong) or [I'm almost maxed out](load=near the limit), it [goes back on the deck](hoist=lower). :: 1 | 2 -> 3
  two :: [Dave twirls his finger skyward](banksman=up), [up she comes](hoist=raise); [can't see Dave](banksman=unseen), I [freeze](hoist=still). :: 1 -> 2; 3 -> 4
  context :: What about [a featherweight load](load=light) in [more than twelve metres a second](wind>12)? That's a kite. I won't [pick it up](hoist=raise). :: 1 & 2 -> !3
  context :: When [he waves me down](banksman=down) I [pay out rope](hoist=lower). Unless [it's dancing about](swinging=true), obviously. :: 1 & !3 -> 2
  unknown :: If [the next crane's load is swinging](?condition) I [hit the hooter](horn=sound). :: 1 -> 2
  temporal :: [Lads underneath](people_below=true) twice running and I [blow the horn](horn=sound). :: 1 & X 1 -> X 2
  spoken :: I [stop dead](hoist=still) the second [he crosses his arms for a halt](banksman=stop), no arguing. :: 2 -> 1
  and :: [Not a breath up here](wind=calm), [under half capacity](load<50), I [whip it up](hoist=raise). :: 1 & 2 -> 3
