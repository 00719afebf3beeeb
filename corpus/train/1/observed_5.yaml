name: tennis player in a rally
variables:
  ball: {means: where the incoming ball lands, values: [short, deep, wide, overhead]}
  opponent: {means: where the opponent stands, values: [net, baseline]}
  my_balance: {means: the player is well balanced, values: [true, false]}
  rally: {means: shots so far in this rally, unit: shots, words: {short: "< 4", long: "> 12"}}
  wind: {means: wind, unit: km/h, words: {still: "< 5", gusty: "> 25"}}
  lost_last: {means: the player lost the previous point, values: [true, false], looks_back: true}
decisions:
  shot: {lob: hit a lob, drop: play a drop shot, drive: hit hard and flat, smash: smash}
  position: {approach: move to or stay at the net, back: move back or stay back}
statements: |
  caption :: The player [runs up to the net](position=approach) because [the ball landed short](ball=short). :: 2 -> 1
  caption :: She [hits it high over her](shot=lob) as [the other girl is up at the net](opponent=net). :: 2 -> 1
  caption :: He [slams it down](shot=smash) [ball is right above his head](ball=overhead). :: 2 -> 1
  caption :: The man [is staying at the back](position=back) since [the shot came in deep](ball=deep). :: 2 -> 1
  caption :: Player [dinks it just over](shot=drop) cause [his opponent is way in the back](opponent=baseline). :: 2 -> 1
  unknown :: The player [hits a drop shot](shot=drop) because [the opponent is off balance](?condition). :: 2 -> 1
  unknown :: The woman [changes her racket](?action) as [she lost the point](lost_last=true). :: 2 -> 1
  none :: The player smashes the ball to win the point. :: none
  none :: The man moves back, he is going backwards. :: none
  caption :: [He's stumbling](my_balance=false) and [the ball is way out to the side](ball=wide) so he [scoops it up high](shot=lob). :: 1 & 2 -> 3
  handbook :: Players should not [lob](shot=lob) in [winds above 30 km/h](wind>30). :: 2 -> !1
  handbook :: On [a short ball](ball=short), [drive through it](shot=drive) and [follow it in](position=approach), provided [you are set](my_balance=true). :: 1 & 4 -> 2 & 3
  handbook :: Do not [attempt the drop shot](shot=drop) unless [your opponent is behind the baseline](opponent=baseline) (see Unit 7). :: !2 -> !1
  context :: [Recover to the back of the court](position=back) after: • [a deep ball](ball=deep) • [a ball that pulls you wide](ball=wide). :: 2 | 3 -> 1
  handbook :: Juniors MUST NOT [smash](shot=smash) when [off balance](my_balance=false). :: 2 -> !1
  none :: Most points at club level end when the rally is still short. :: none
  unknown :: On [clay](?condition), players are advised to [remain at the baseline](position=back). :: 1 -> 2
  temporal :: [Stay back](position=back) until [a short ball is offered](ball=short). :: 1 U 2
  two :: Against [a net player](opponent=net), [the lob is to be used](shot=lob) in [calm air](wind=still) and [the passing drive](shot=drive) in [gusts](wind=gusty). :: 1 & 3 -> 2; 1 & 5 -> 4
  none :: A lob is defined as any ball hit in a high arc over the opponent. :: none
  spoken :: [He's camped on top of the tape](opponent=net), I [go over the top](shot=lob). :: 1 -> 2
  spoken :: [We've been trading for ever](rally=long), my legs are gone, I [feather one just over](shot=drop). :: 1 -> 2
  and :: [Sitter hanging above me](ball=overhead), [feet under me](my_balance=true), I [bury it](shot=smash). :: 1 & 2 -> 3
  unless :: After [dropping a point](lost_last=true) I [charge in](position=approach), unless [it's blowing all over the place](wind=gusty). :: 1 & !3 -> 2
  context :: Do you [rush the net](position=approach) [in the first couple of shots](rally=short)? No, never, I'm not that brave. :: 2 -> !1
  context :: Sometimes [it lands on my shoelaces at the baseline](ball=deep). I just [belt it](shot=drive). :: 1 -> 2
  unknown :: [Match point down](?condition) and [she's come in](opponent=net), I [rip it flat](shot=drive). :: 1 & 2 -> 3
  temporal :: If [he comes to the net](opponent=net) twice in a row, I [throw up a moonball](shot=lob). :: 1 & X 1 -> X 2
  number :: [Nine shots in or more](rally>=9), I either [flatten one out](shot=drive) or [sneak forward](position=approach). :: 1 -> 2 | 3
  two :: If [I took the last point](lost_last=false) I [go for the big one](shot=drive); if not I [hang about by the back fence](position=back). :: 1 -> 2; !1 -> 3
---
name: roadside wood chipper
variables:
  revs: {means: drum speed, unit: rpm, words: {low: "< 1100", full: "> 1450"}}
  branch: {means: branch diameter, unit: cm, words: {thin: "< 5", thick: "> 15"}}
  infeed_jam: {means: wood is stuck in the feed rollers, values: [true, false]}
  chute_blocked: {means: the discharge chute is clogged, values: [true, false]}
  passer_by: {means: a member of the public is near, values: [true, false]}
  temperature: {means: engine temperature, unit: C, words: {cold: "< 40", hot: "> 105"}}
decisions:
  rollers: {feed: start or keep feeding, pause: stop feeding or stay stopped, reverse: reverse the rollers}
  engine: {idle: let the engine idle, shut_down: switch it off}
statements: |
  caption :: The chipper [spits the branch back out](rollers=reverse) because [it got stuck going in](infeed_jam=true). :: 2 -> 1
  caption :: The worker [is holding off](rollers=pause) as [a lady with a stroller is walking by](passer_by=true). :: 2 -> 1
  caption :: Machine [pulls the wood in](rollers=feed) [its only a skinny twig](branch=thin). :: 2 -> 1
  caption :: The man [turns it off](engine=shut_down) since [the spout is plugged up](chute_blocked=true). :: 2 -> 1
  caption :: The rollers [stop for a sec](rollers=pause) because [the drum has bogged down](revs=low). :: 2 -> 1
  unknown :: The chipper [is just idling](engine=idle) because [the crew ran out of branches](?condition). :: 2 -> 1
  unknown :: The guy [gets the chainsaw](?action) as [the log is real fat](branch=thick). :: 2 -> 1
  none :: The man feeds in a branch so it gets chipped. :: none
  none :: The engine gets hot when thick logs go through. :: none
  caption :: The machine [starts eating again](rollers=feed) once [it's spun back up](revs=full) and [chute is unclogged](chute_blocked=false). :: 2 & 3 -> 1
  handbook :: You MUST NOT [feed](rollers=feed) material [over 20 cm in diameter](branch>20). :: 2 -> !1
  handbook :: WARNING: if [the discharge becomes obstructed](chute_blocked=true), [stop the rollers](rollers=pause) and [shut down the engine](engine=shut_down). See Clearing Blockages, page 41. :: 1 -> 2 & 3
  temporal :: From [a cold start](temperature=cold), [allow the engine to tick over](engine=idle) until [it reaches 60 C](temperature>=60). :: 1 -> (2 U 3)
  handbook :: Do not [engage the feed](rollers=feed) unless [the drum is at working speed](revs=full). :: !2 -> !1
  context :: Operators shall [suspend feeding](rollers=pause) where: (a) [the public are in the vicinity](passer_by=true); or (b) [drum speed falls below 1,000 rpm](revs<1000). :: 2 | 3 -> 1
  none :: Chute blockages are more frequent when the drum speed is low. :: none
  unknown :: Timber [containing nails or wire](?condition) shall not [be fed in](rollers=feed). :: 1 -> !2
  handbook :: [An overheated engine](temperature=hot) must never [be switched off directly](engine=shut_down); [run it without load](engine=idle). :: 1 -> !2 & 3
  handbook :: To clear [a stalled infeed](infeed_jam=true), [select reverse](rollers=reverse). :: 1 -> 2
  none :: The location of the stop bar is shown in Figure 5. :: none
  spoken :: [She's choking on a fork at the mouth](infeed_jam=true), I [cough it back](rollers=reverse). :: 1 -> 2
  spoken :: [Needle's in the red](temperature=hot), I [let her burble a while](engine=idle). :: 1 -> 2
  and :: [Screaming away at full chat](revs=full), [no nosy neighbours about](passer_by=false), I [stuff it in](rollers=feed). :: 1 & 2 -> 3
  two :: With [a proper leg of a thing](branch=thick) I [wait](rollers=pause) if [she's labouring](revs=low), but [brash](branch=thin) I [just keep shoving through](rollers=feed). :: 1 & 3 -> 2; 4 -> 5
  context :: [Nothing coming out the top, bunged solid](chute_blocked=true). What then? [Key out](engine=shut_down), that's what. :: 1 -> 2
  context :: I'll [put through](rollers=feed) anything [up to twelve centimetres](branch<=12). Not while [someone's on the pavement beside us](passer_by=true), though. :: 2 & !3 -> 1
  unknown :: If [the hydraulic oil's hot](?condition) I [knock her off](engine=shut_down). :: 1 -> 2
  temporal :: [Rollers bind](infeed_jam=true) three goes running, I [kill the motor](engine=shut_down). :: 1 & X 1 & X X 1 -> X X 2
  prohibit :: I don't [run them backwards](rollers=reverse) when [nothing's wedged in there](infeed_jam=false). :: 2 -> !1
  repair :: [Over a hundred and ten degrees](temperature>110) I switch, no, I [drop it to tickover](engine=idle). :: 1 -> 2
---
name: survey drone flight
variables:
  battery: {means: battery left, unit: "%", words: {low: "< 25", plenty: "> 60"}}
  height: {means: height above ground, unit: m, words: {low: "< 15", high: "> 100"}}
  obstacle: {means: something is in the flight path, values: [true, false]}
  link: {means: radio link, values: [strong, weak, lost]}
  aircraft: {means: a crewed aircraft is nearby, values: [true, false]}
  pad_clear: {means: the landing pad is clear, values: [true, false]}
decisions:
  flight: {onward: fly on along the route, hover: "slow, stop or keep hovering", climb: climb, descend: descend or land, home: fly back to the launch point}
statements: |
  caption :: The drone [goes up higher](flight=climb) because [a tree is in it's path](obstacle=true). :: 2 -> 1
  caption :: The drone [is hanging in the air](flight=hover) as [a dog is on the landing mat](pad_clear=false). :: 2 -> 1
  caption :: Drone [turns back to where it started](flight=home) [battery is nearly dead](battery=low). :: 2 -> 1
  caption :: It [continues flying forward](flight=onward) since [there is nothing to hit](obstacle=false). :: 2 -> 1
  caption :: The quadcopter [drops down](flight=descend) due to [a helicopter close by](aircraft=true). :: 2 -> 1
  unknown :: The drone [stays in one place](flight=hover) because [the pilot is talking to some one](?condition). :: 2 -> 1
  unknown :: The drone [lands](flight=descend) as [it started raining](?condition). :: 2 -> 1
  none :: The drone climbs to gain height. :: none
  none :: The drone is hovering over a field, the video is blurry. :: none
  caption :: [Its almost touching the crops](height=low) so the drone [lifts up](flight=climb). :: 1 -> 2
  handbook :: Remote pilots MUST NOT [climb](flight=climb) when [at or above 120 m](height>=120). :: 2 -> !1
  handbook :: On [loss of the command link](link=lost), the aircraft shall [return to its take-off point](flight=home) (Emergency Procedure E2). :: 1 -> 2
  handbook :: In [the presence of manned aviation](aircraft=true), [descend immediately](flight=descend), unless [already below 15 m](height<15). :: 1 & !3 -> 2
  handbook :: Do not [land](flight=descend) unless [the pad is unobstructed](pad_clear=true). :: !2 -> !1
  context :: [The mission is to be continued](flight=onward) subject to the following: 1) [charge of no less than 40%](battery>=40); 2) [a strong signal](link=strong); 3) [no other aircraft in the area](aircraft=false). :: 2 & 3 & 4 -> 1
  none :: The link may weaken if the drone passes behind a building. :: none
  unknown :: Where [a crewed aircraft is sighted](aircraft=true), [an entry shall be made in the flight log](?action). :: 1 -> 2
  temporal :: If [the landing area is occupied](pad_clear=false), [hold position](flight=hover) until [it is clear](pad_clear=true) or [charge drops to 10%](battery<=10). :: 1 -> (2 U (3 | 4))
  two :: [An obstruction](obstacle=true) shall be [overflown](flight=climb), save at [high altitude](height=high), where the pilot shall [stop](flight=hover). :: 1 & !3 -> 2; 1 & 3 -> 4
  none :: Battery care is covered in Part C of this manual. :: none
  spoken :: [Picture's breaking up, one bar](link=weak), I [pop her up a bit](flight=climb). :: 1 -> 2
  spoken :: [Bingo fuel](battery=low), [RTH](flight=home), no heroics. :: 1 -> 2
  and :: [Loads in the tank](battery=plenty) and [full bars](link=strong), I [keep mowing the grid](flight=onward). :: 1 & 2 -> 3
  or :: [Pylon dead ahead](obstacle=true) or [a Cessna buzzing about](aircraft=true), I'm not [pressing on](flight=onward). :: 1 | 2 -> !3
  context :: Client: What if [it stops hearing you altogether](link=lost)? Pilot: It [makes its own way back](flight=home). :: 1 -> 2
  context :: I [set her down](flight=descend) [under fifteen percent](battery<15). Assuming [nobody's stood on the mat](pad_clear=true). :: 2 & 3 -> 1
  unknown :: When [the tablet's down to twenty percent](?condition) I [bring her back](flight=home). :: 1 -> 2
  temporal :: [Flaky signal](link=weak) two checks in a row, I [reel her in](flight=home). :: 1 & X 1 -> X 2
  number :: Anywhere [from forty](height>=40) [to ninety metres up](height<=90) I just [let it fly the lines](flight=onward). :: 1 & 2 -> 3
  past :: [I was scraping the ceiling, way up there](height=high), so I [bled off some altitude](flight=descend). :: 1 -> 2
---
name: drive through car wash gantry
variables:
  position: {means: where the car has stopped, values: [short, on_mark, too_far]}
  height: {means: vehicle height, unit: m, words: {low: "< 1.4", tall: "> 2.1"}}
  dirt: {means: how dirty the car is, values: [dusty, muddy, salty]}
  window_open: {means: a car window is open, values: [true, false]}
  person_in_bay: {means: someone is standing in the wash bay, values: [true, false]}
  outside: {means: outdoor temperature, unit: C, words: {freezing: "< 0", warm: "> 20"}}
decisions:
  gantry: {wash: start or keep washing, wait: stop or stay parked, presoak: spray a pre-soak}
  sign: {forward: tell the driver to move forward, back: tell the driver to back up}
statements: |
  caption :: The brushes [start spinning](gantry=wash) because [the car is in the right spot](position=on_mark). :: 2 -> 1
  caption :: The machine [is not doing anything](gantry=wait) as [a man is still standing inside the bay](person_in_bay=true). :: 2 -> 1
  caption :: The sign [says pull ahead](sign=forward) [the car didnt go in far enough](position=short). :: 2 -> 1
  caption :: The washer [foams it first](gantry=presoak) since [the jeep is caked in mud](dirt=muddy). :: 2 -> 1
  caption :: Worker [waves the car backwards](sign=back) because [it over shot](position=too_far). :: 2 -> 1
  unknown :: The wash [shuts off](gantry=wait) because [the trunk popped open](?condition). :: 2 -> 1
  unknown :: The top brush [raises up](?action) as [the van is tall](height=tall). :: 2 -> 1
  none :: The machine washes the car to get it clean. :: none
  none :: The rollers are stopped, they are not turning. :: none
  caption :: The wash [carries on](gantry=wash) as [windows are all up](window_open=false) and [no one's in there](person_in_bay=false). :: 2 & 3 -> 1
  handbook :: Attendants MUST NOT [start a cycle](gantry=wash) when [any person is in the bay](person_in_bay=true). :: 2 -> !1
  handbook :: Vehicles [higher than 2.3 m](height>2.3) shall [be directed to reverse out](sign=back); see the clearance bar notice. :: 1 -> 2
  handbook :: At [ambient temperatures of minus five or below](outside<=-5), [the gantry is to remain parked](gantry=wait). :: 1 -> 2
  handbook :: Do not [commence washing](gantry=wash) unless [the vehicle is correctly positioned](position=on_mark) and [its windows are closed](window_open=false). :: !(2 & 3) -> !1
  context :: [Pre-soak shall be applied](gantry=presoak) to the following: — [mud-soiled vehicles](dirt=muddy); — [vehicles carrying road salt](dirt=salty). :: 2 | 3 -> 1
  none :: In freezing weather, water carried out of the bay forms ice on the forecourt. :: none
  unknown :: Cars [fitted with a roof box](?condition) must not [be washed](gantry=wash). :: 1 -> !2
  temporal :: Where [a vehicle halts before the mark](position=short), [display DRIVE ON](sign=forward) until [it is on the mark](position=on_mark). :: 1 -> (2 U 3)
  handbook :: In [warm weather](outside=warm), avoid [the chemical pre-spray](gantry=presoak), which dries on the paint, except on [heavy mud](dirt=muddy). :: 1 & !3 -> !2
  none :: The management is not responsible for damage if a window is left open. :: none
  spoken :: [Looks like it's done a rally stage](dirt=muddy), it [gets the snow foam first](gantry=presoak). :: 1 -> 2
  spoken :: [Kid's got the back glass wound down](window_open=true), I [hit the red mushroom](gantry=wait). :: 1 -> 2
  two :: [Shy of the plate](position=short), I [beckon them on](sign=forward); [sailed past it](position=too_far), I [shoo them back](sign=back). :: 1 -> 2; 3 -> 4
  and :: [Just a film of dust](dirt=dusty) and [parked bang on](position=on_mark), I [go straight to brushes](gantry=wash) instead of soaking. :: 1 & 2 -> 3
  context :: You'd [hold the cycle](gantry=wait) if [the driver had got out and was wandering round it](person_in_bay=true)? Course I would. :: 2 -> 1
  context :: We get [great high Luton vans](height=tall) trying it on. I [send them out the way they came](sign=back). :: 1 -> 2
  unknown :: If [frost is forecast overnight](?condition) I [leave the rig parked](gantry=wait). :: 1 -> 2
  temporal :: [Window's down](window_open=true), I won't [set it going](gantry=wash) before [they've wound it up](window_open=false). :: 1 -> (!2 W 3)
  unless :: [White with gritter muck](dirt=salty) means [a good soak first](gantry=presoak), unless [it's brass monkeys out](outside=freezing). :: 1 & !3 -> 2
  prohibit :: [Some ground-hugging sports thing](height=low), I never [wave it further in](sign=forward), the rails would have the splitter off. :: 1 -> !2
---
name: e-scooter on a shared path
variables:
  walkers: {means: people on the path just ahead, unit: people, words: {empty: "< 1", busy: "> 5"}}
  speed: {means: own speed, unit: km/h, words: {slow: "< 8", fast: "> 20"}}
  cyclist: {means: where a cyclist is, values: [absent, ahead, behind, oncoming]}
  surface: {means: path surface, values: [tarmac, cobbles, gravel]}
  road_crossing: {means: the path crosses a road here, values: [true, false]}
  noticed: {means: the people ahead have seen the rider, values: [true, false]}
decisions:
  pace: {go: "pull away, speed up or cruise", slow: "slow, halt or remain halted", walk: step off and wheel it}
  courtesy: {bell: ring the bell, side: move over to the side}
statements: |
  caption :: The scooter [is cruising](pace=go) because [the path has no people on it](walkers=empty). :: 2 -> 1
  caption :: The rider [gets over to the edge](courtesy=side) as [a bike is coming towards her](cyclist=oncoming). :: 2 -> 1
  caption :: He [rings bell](courtesy=bell) [the couple hasnt seen him](noticed=false). :: 2 -> 1
  caption :: The scooter [is waiting](pace=slow) since [it has reached a street it needs to cross](road_crossing=true). :: 2 -> 1
  caption :: The girl [gets off and pushes](pace=walk) because of [the cobble stones](surface=cobbles). :: 2 -> 1
  unknown :: The scooter [slows down](pace=slow) because [the path bends sharply](?condition). :: 2 -> 1
  unknown :: The rider [moves to the side](courtesy=side) as [a jogger is coming up behind](?condition). :: 2 -> 1
  none :: The scooter accelerates as it picks up speed. :: none
  none :: The rider moves over so he's out of the way. :: none
  caption :: The scooter [eases up](pace=slow), [theres a bicycle in front](cyclist=ahead) and [he was going pretty quick](speed=fast). :: 2 & 3 -> 1
  handbook :: Users MUST [dismount](pace=walk) where [the path is crowded](walkers=busy). :: 2 -> 1
  handbook :: On [loose surfaces](surface=gravel), [brake gently](pace=slow) if [travelling at more than 12 km/h](speed>12) (see Terms, 6.3). :: 1 & 3 -> 2
  handbook :: Do not [use the bell](courtesy=bell) unless [pedestrians are unaware of you](noticed=false). :: !2 -> !1
  context :: [Keep to the edge of the path](courtesy=side) whenever a cyclist is: (a) [approaching from the opposite direction](cyclist=oncoming), or (b) [following you](cyclist=behind). :: 2 | 3 -> 1
  handbook :: At [road crossings](road_crossing=true) riders shall either [stop](pace=slow) or [proceed on foot](pace=walk). :: 1 -> 2 | 3
  none :: Scooters are almost silent, so pedestrians often do not notice them. :: none
  unknown :: You MUST NOT [ride off](pace=go) [while carrying a passenger](?condition). :: 2 -> !1
  temporal :: With [one or more persons ahead](walkers>=1), [hold back](pace=slow) until [they have acknowledged you](noticed=true). :: 1 -> (2 U 3)
  handbook :: [Acceleration](pace=go) is not permitted [at 25 km/h and over](speed>=25) or [on unsealed gravel](surface=gravel). :: 2 | 3 -> !1
  none :: Further advice on crossing roads is given in the app under Help. :: none
  spoken :: [Smooth blacktop](surface=tarmac), [not a soul](walkers=empty), I [pin it](pace=go). :: 1 & 2 -> 3
  spoken :: [Lycra on my six](cyclist=behind), I [scooch over](courtesy=side). :: 1 -> 2
  two :: If [they've clocked me](noticed=true) I [roll on through](pace=go), and if they haven't I [give it a ping](courtesy=bell). :: 1 -> 2; !1 -> 3
  unless :: [Those old setts that rattle your fillings out](surface=cobbles), I [hoof it](pace=walk), unless [I'm only dawdling anyway](speed=slow). :: 1 & !3 -> 2
  context :: What's it like on a Saturday? [Wall-to-wall prams and tourists](walkers=busy). So I [come right off the thumb](pace=slow). :: 1 -> 2
  context :: Do you ring at cyclists when they're ahead? Hm, I've honestly never thought about it. :: none
  unknown :: Where [the path hits the main road](road_crossing=true) I [pull an earbud out](?action). :: 1 -> 2
  and :: With [three or more in front of me](walkers>=3) I [ding](courtesy=bell) and [back off](pace=slow), if [they're off in their own world](noticed=false). :: 1 & 4 -> 2 & 3
  prohibit :: I'd never [gun it](pace=go) with [any sort of bike around](cyclist!=absent). :: 2 -> !1
  temporal :: I [zip along](pace=go) right up until [there's a road to get over](road_crossing=true). :: 1 U 2
