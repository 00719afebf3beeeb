name: club cyclist in traffic
variables:
  wheel_ahead: {means: the cyclist in front, values: [sprints, eases, swings_out, stops]}
  slope: {means: gradient, values: [uphill, flat, downhill]}
  car_behind: {means: a car is behind me, values: [true, false]}
  parked_car: {means: a parked car blocks the lane, values: [true, false]}
decisions:
  effort: {sprint: speed up, steady: hold the pace, brake: slow down, stop: stop}
  line: {out: move out into the road, in: move in to the side}
  gear: {up: change up, down: change down}
statements: |
  two :: With [a car behind](car_behind=true) I [tuck in](line=in) and [slow](effort=brake). :: 1 -> 2 & 3
  two :: If [it's downhill](slope=downhill) and [nothing's behind](car_behind=false) I [shift up](gear=up) and [sprint](effort=sprint). :: 1 & 2 -> 3 & 4
  two :: I [brake](effort=brake) and [move out](line=out) for [parked cars](parked_car=true). :: 3 -> 1 & 2
  two :: I [downshift](gear=down) on [climbs](slope=uphill) and [upshift](gear=up) on [descents](slope=downhill). :: 2 -> 1; 4 -> 3
  two :: I [cruise](effort=steady) on [flats](slope=flat) and [sprint](effort=sprint) up [hills](slope=uphill). :: 2 -> 1; 4 -> 3
  spoken :: [Climb](slope=uphill)? [Lower gear](gear=down). :: 1 -> 2
  spoken :: [Car back](car_behind=true)? I'm [moving in](line=in). :: 1 -> 2
  unknown :: [Gravel](?condition)? I'm [braking](effort=brake). :: 1 -> 2
  plain :: When [the rider ahead swings out](wheel_ahead=swings_out) I [mirror it](line=out). :: 1 -> 2
  plain :: If [she sprints](wheel_ahead=sprints) I [go with her](effort=sprint). :: 1 -> 2
  plain :: If [he eases up](wheel_ahead=eases), then [me too](effort=brake). :: 1 -> 2
  past :: The cyclist [is flying along](effort=steady) [The road is level](slope=flat) :: 2 -> 1
  past :: The cyclist [drifts outward](line=out) around [a parked van](parked_car=true). :: 2 -> 1
  past :: The bike [comes to rest](effort=stop) [The rider in front has stopped](wheel_ahead=stops) :: 2 -> 1
  unknown :: The cyclist [has stopped](effort=stop) with [a puncture](?condition). :: 2 -> 1
  none :: The cyclist is riding slowly. :: none
  context :: Describe the Sunday ride. I [brake](effort=brake) on [any descent](slope=downhill). :: 2 -> 1
  context :: Q: What do you do about traffic? A: I never [swing out](line=out) with [a car behind me](car_behind=true). :: 2 -> !1
  context :: And on the way back? If [it's flat](slope=flat) I [hold my pace](effort=steady). :: 1 -> 2
  spoken :: When [he kicks](wheel_ahead=sprints) I [put the hammer down](effort=sprint). :: 1 -> 2
  spoken :: When [he sits up](wheel_ahead=eases) I [scrub some speed](effort=brake). :: 1 -> 2
  spoken :: If [the road ramps up](slope=uphill) I [drop a gear](gear=down). :: 1 -> 2
  plain :: [A car that's parked in my lane](parked_car=true) makes me [move out](line=out). :: 1 -> 2
  plain :: Whether [uphill](slope=uphill) or [flat](slope=flat), I [keep it steady](effort=steady). :: 1 | 2 -> 3
  none :: When it's uphill my legs burn. :: none
---
name: airport baggage tug
variables:
  aircraft: {means: nearby aircraft, values: [taxiing, parked]}
  marshal: {means: marshaller's signal, values: [come, halt]}
  route_clear: {means: the service road is clear, values: [true, false]}
  escort: {means: the follow-me car, values: [turns_left, turns_right, stops, speeds_up]}
  carts: {means: carts in tow, unit: carts, words: {few: "< 2", many: "> 4"}}
decisions:
  travel: {faster: accelerate, proceed: keep moving, slower: decelerate, hold: stop or stay stopped}
  turn: {left: go left, right: go right}
  radio: {report: call ground control, listen: just listen}
statements: |
  two :: If [the road's blocked](route_clear=false) I [stop](travel=hold) and [radio in](radio=report). :: 1 -> 2 & 3
  two :: With [a plane taxiing](aircraft=taxiing) and [a long train](carts=many) I [slow](travel=slower) and [go right](turn=right). :: 1 & 2 -> 3 & 4
  two :: I [hold](travel=hold) and [listen](radio=listen) while [a jet is moving](aircraft=taxiing). :: 3 -> 1 & 2
  two :: I [proceed](travel=proceed) on [come](marshal=come) and [hold](travel=hold) on [halt](marshal=halt). :: 2 -> 1; 4 -> 3
  two :: [Clear](route_clear=true), [accelerate](travel=faster); [blocked](route_clear=false), [report](radio=report). :: 1 -> 2; 3 -> 4
  spoken :: [Obstruction](route_clear=false)? I'm [calling ground](radio=report). :: 1 -> 2
  spoken :: [Five carts or more](carts>=5)? [Slower](travel=slower). :: 1 -> 2
  spoken :: [Jet on the move](aircraft=taxiing). I [wait](travel=hold). :: 1 -> 2
  plain :: When [the escort goes left](escort=turns_left), I [go the same way](turn=left). :: 1 -> 2
  plain :: If [the follow-me stops](escort=stops), [so must I](travel=hold). :: 1 -> 2
  plain :: [It turns right](escort=turns_right) and I [follow](turn=right). :: 1 -> 2
  past :: The tug [stands idle](travel=hold) [A plane is rolling past](aircraft=taxiing) :: 2 -> 1
  past :: The tug [is held](travel=hold) for [a taxiing airliner](aircraft=taxiing). :: 2 -> 1
  past :: The tug [is speeding along](travel=proceed) on [an empty service road](route_clear=true). :: 2 -> 1
  unknown :: The tug [slows](travel=slower) [A suitcase has fallen off](?condition) :: 2 -> 1
  unknown :: The tug [bears left](turn=left) at [the fuel depot](?condition). :: 2 -> 1
  context :: Walk me through a turnaround. Once [the aircraft's parked](aircraft=parked) I [keep rolling](travel=proceed). :: 1 -> 2
  context :: Interviewer: How are nights? Driver: I [slow down](travel=slower) when [towing lots](carts=many). :: 2 -> 1
  context :: What should a trainee know? [Stop](travel=hold) if [the marshal signals halt](marshal=halt). :: 2 -> 1
  spoken :: When [he waves me on](marshal=come) I [pick up the pace](travel=faster). :: 1 -> 2
  spoken :: When [he flags me down](marshal=halt) I [stop dead](travel=hold). :: 1 -> 2
  spoken :: If [the escort shoots off](escort=speeds_up) I [gun it](travel=faster). :: 1 -> 2
  plain :: [A route that's blocked](route_clear=false) [gets reported](radio=report). :: 1 -> 2
  unless :: I [keep moving](travel=proceed) unless [a plane is taxiing](aircraft=taxiing). :: !2 -> 1
  none :: The tug is moving along The tug crosses the apron :: none
---
name: launderette
variables:
  fabric: {means: fabric, values: [wool, cotton, silk]}
  stained: {means: the item is stained, values: [true, false]}
  label: {means: what the care label advises, values: [hand_wash, machine_wash]}
  weather: {means: weather, values: [sunny, raining]}
decisions:
  wash: {hand: wash by hand, machine: machine wash, soak: soak}
  dry: {hang: hang outside, tumble: tumble dry, flat: dry flat}
statements: |
  two :: If [it's wool](fabric=wool) I [handwash](wash=hand) and [dry flat](dry=flat). :: 1 -> 2 & 3
  two :: If [it's stained](stained=true) and [the sun's out](weather=sunny) I [soak](wash=soak) and [hang](dry=hang). :: 1 & 2 -> 3 & 4
  two :: I [machine](wash=machine) and [tumble](dry=tumble) [cottons](fabric=cotton). :: 3 -> 1 & 2
  two :: I [hang](dry=hang) in [sun](weather=sunny) and [tumble](dry=tumble) in [rain](weather=raining). :: 2 -> 1; 4 -> 3
  two :: I [soak](wash=soak) [stains](stained=true) and [handwash](wash=hand) [silks](fabric=silk). :: 2 -> 1; 4 -> 3
  spoken :: [Drizzle](weather=raining)? I'm [tumbling](dry=tumble). :: 1 -> 2
  spoken :: [Merino](fabric=wool)? [By hand](wash=hand). :: 1 -> 2
  spoken :: [Wine marks](stained=true)? [Soak](wash=soak). :: 1 -> 2
  plain :: If [the label says hand wash](label=hand_wash), I [do that](wash=hand). :: 1 -> 2
  plain :: When [the tag says machine](label=machine_wash) I [obey](wash=machine). :: 1 -> 2
  plain :: If [it tells me to wash by hand](label=hand_wash), I [will](wash=hand). :: 1 -> 2
  past :: The attendant [soaks a shirt](wash=soak) [The shirt has a stain](stained=true) :: 2 -> 1
  past :: She [pegs out the sheets](dry=hang) in [bright sunshine](weather=sunny). :: 2 -> 1
  unknown :: The man [uses the dryer](dry=tumble) [The customer is in a hurry](?condition) :: 2 -> 1
  none :: A woman loads the machine. :: none
  context :: How do you sort a service wash? [Cotton](fabric=cotton) [goes in the machine](wash=machine). :: 1 -> 2
  context :: Q: And once it's washed? A: I [lay it flat](dry=flat) if [it's wool](fabric=wool). :: 2 -> 1
  context :: Any golden rules? Never [tumble](dry=tumble) [silk](fabric=silk). :: 2 -> !1
  spoken :: When [the heavens open](weather=raining) I [bung it in the dryer](dry=tumble). :: 1 -> 2
  spoken :: When [it's cracking the flags](weather=sunny) I [get it on the line](dry=hang). :: 1 -> 2
  spoken :: If [there's not a mark on it](stained=false) I [sling it in the washer](wash=machine). :: 1 -> 2
  plain :: [A shirt that's stained](stained=true) [gets soaked](wash=soak). :: 1 -> 2
  plain :: Whether [silk](fabric=silk) or [wool](fabric=wool), I [wash it by hand](wash=hand). :: 1 | 2 -> 3
  unknown :: I [starch](?action) and [hang](dry=hang) [cottons](fabric=cotton). :: 3 -> 1 & 2
  none :: Wool shrinks if you tumble it. :: none
---
name: pub poker night
variables:
  hand: {means: my cards, values: [strong, weak]}
  rival: {means: the previous player's move, values: [raises, checks, folds]}
  chips: {means: my stack, unit: chips, words: {short: "< 20", deep: "> 200"}}
  won_last: {means: I won the previous hand, values: [true, false], looks_back: true}
decisions:
  bet: {raise: raise, call: call, check: check, fold: fold}
  manner: {chat: talk, quiet: keep silent}
statements: |
  two :: With [good cards](hand=strong) I [raise](bet=raise) and [shut up](manner=quiet). :: 1 -> 2 & 3
  two :: If [I'm weak](hand=weak) and [he checks](rival=checks), I [chat](manner=chat) and [raise](bet=raise). :: 1 & 2 -> 3 & 4
  two :: I [call](bet=call) and [talk](manner=chat) after [a win](won_last=true). :: 3 -> 1 & 2
  two :: I [raise](bet=raise) [monsters](hand=strong) and [fold](bet=fold) [rags](hand=weak). :: 2 -> 1; 4 -> 3
  two :: I [call](bet=call) when [deep](chips=deep) and [check](bet=check) when [short](chips=short). :: 2 -> 1; 4 -> 3
  spoken :: [Rubbish cards](hand=weak)? I'm [folding](bet=fold). :: 1 -> 2
  spoken :: [Just lost one](won_last=false)? [Silence](manner=quiet). :: 1 -> 2
  spoken :: [Big stack](chips=deep)? [Raise](bet=raise). :: 1 -> 2
  plain :: If [she checks](rival=checks), [so do I](bet=check). :: 1 -> 2
  plain :: When [the guy before me folds](rival=folds) I [follow suit](bet=fold). :: 1 -> 2
  plain :: If [he raises](rival=raises) I [do it right back](bet=raise). :: 1 -> 2
  past :: The player [folds](bet=fold) [His cards are poor](hand=weak) :: 2 -> 1
  past :: The woman [raises](bet=raise) with [a fine hand](hand=strong). :: 2 -> 1
  unknown :: The man [folds](bet=fold) [His taxi has arrived](?condition) :: 2 -> 1
  context :: What's your style? [Under fifty chips](chips<50) I [check](bet=check). :: 1 -> 2
  context :: Q: How do you play late on? A: I [call](bet=call) if [he raises](rival=raises). :: 2 -> 1
  context :: Could you say more? When [I won the last hand](won_last=true) I [chat](manner=chat). :: 1 -> 2
  spoken :: When [he ups the ante](rival=raises) I [throw in the towel](bet=fold). :: 1 -> 2
  spoken :: When [she mucks](rival=folds) I [bump it up](bet=raise). :: 1 -> 2
  spoken :: If [I'm down to crumbs](chips=short) I [clam up](manner=quiet). :: 1 -> 2
  plain :: [A hand that's weak](hand=weak) [gets folded](bet=fold). :: 1 -> 2
  plain :: I [raise](bet=raise) [strong hands](hand=strong) whether I'm up or down. :: 2 -> 1
  unknown :: [On the button](?condition)? I [raise](bet=raise). :: 1 -> 2
  none :: Dave raises on rubbish and folds on aces. :: none
  none :: How was last night? I had terrible cards. :: none
---
name: mill pond sluice
variables:
  level: {means: pond level, unit: cm, words: {low: "< 40", high: "> 120"}}
  trend: {means: how the level is changing, values: [rising, falling, steady]}
  upstream: {means: what the upstream keeper does with his gate, values: [opens, closes]}
  debris: {means: debris on the screen, values: [true, false]}
decisions:
  gate: {open: open the sluice, close: close the sluice}
  wheel: {run: run the wheel, stop: stop the wheel}
  screen: {rake: rake the screen, leave: leave the screen}
statements: |
  two :: If [there's debris](debris=true) I [stop the wheel](wheel=stop) and [rake](screen=rake). :: 1 -> 2 & 3
  two :: When [it's high](level=high) and [rising](trend=rising) I [open up](gate=open) and [rake](screen=rake). :: 1 & 2 -> 3 & 4
  two :: I [close](gate=close) and [stop milling](wheel=stop) at [low water](level=low). :: 3 -> 1 & 2
  two :: I [open](gate=open) on [rises](trend=rising) and [close](gate=close) on [falls](trend=falling). :: 2 -> 1; 4 -> 3
  two :: [High](level=high), [run](wheel=run); [low](level=low), [stop](wheel=stop). :: 1 -> 2; 3 -> 4
  spoken :: [Branches](debris=true)? I'm [raking](screen=rake). :: 1 -> 2
  spoken :: [Brimming](level=high)? [Open the sluice](gate=open). :: 1 -> 2
  spoken :: [No change](trend=steady). [Wheel on](wheel=run). :: 1 -> 2
  plain :: When [upstream opens](upstream=opens), [so do I](gate=open). :: 1 -> 2
  plain :: If [he shuts his](upstream=closes) I [do the same with mine](gate=close). :: 1 -> 2
  plain :: If [there's muck on the screen](debris=true) I [get it off](screen=rake). :: 1 -> 2
  past :: The keeper [opens the gate](gate=open) [The water is coming up](trend=rising) :: 2 -> 1
  past :: The wheel [is kept idle](wheel=stop) for [lack of water](level=low). :: 2 -> 1
  unknown :: The keeper [stops the wheel](wheel=stop) for [a family of ducks](?condition). :: 2 -> 1
  none :: The keeper is winding the gate open. :: none
  context :: Take me through your morning. I [open the sluice](gate=open) [above a metre](level>100). :: 2 -> 1
  context :: Q: And after that? A: If [the screen's clean](debris=false) I [leave it](screen=leave). :: 1 -> 2
  context :: How do you run the mill? While [the level's steady](trend=steady), I [keep the wheel turning](wheel=run). :: 1 -> 2
  spoken :: When [it's creeping up](trend=rising) I [let some go](gate=open). :: 1 -> 2
  spoken :: When [it's ebbing away](trend=falling) I [hold it back](gate=close). :: 1 -> 2
  spoken :: If [the chap upriver lets rip](upstream=opens) I [set the wheel going](wheel=run). :: 1 -> 2
  plain :: [A screen that's clogged](debris=true) [gets raked](screen=rake). :: 1 -> 2
  plain :: Whether [it's low](level=low) or just [falling](trend=falling), I [shut the gate](gate=close). :: 1 | 2 -> 3
  unknown :: [Storm forecast](?condition)? I [open the gate](gate=open). :: 1 -> 2
  none :: If the pond's high the meadow floods. :: none
---
name: minding a baby
variables:
  baby: {means: what the baby is doing, values: [crying, yawning, smiling, asleep]}
  nappy: {means: nappy, values: [clean, dirty]}
  since_feed: {means: time since the last feed, unit: hours, words: {recent: "< 1", long: "> 3"}}
  room: {means: room temperature, values: [cold, warm]}
decisions:
  care: {feed: feed, change: change the nappy, rock: rock, cot: put down to sleep}
  voice: {sing: sing, hush: stay quiet, smile: smile at her}
  cover: {add: add a blanket, remove: take a blanket off}
statements: |
  two :: When [she cries](baby=crying) I [rock](care=rock) and [sing](voice=sing). :: 1 -> 2 & 3
  two :: If [he's yawning](baby=yawning) and [it's cold](room=cold) I [put him down](care=cot) and [cover him](cover=add). :: 1 & 2 -> 3 & 4
  two :: I [sing](voice=sing) and [change her](care=change) if [she's soiled](nappy=dirty). :: 3 -> 1 & 2
  two :: I [cover](cover=add) when [cold](room=cold) and [uncover](cover=remove) when [warm](room=warm). :: 2 -> 1; 4 -> 3
  two :: [Tears](baby=crying), [rocking](care=rock); [yawns](baby=yawning), [cot](care=cot). :: 1 -> 2; 3 -> 4
  spoken :: [Whiffy](nappy=dirty)? I'm [changing him](care=change). :: 1 -> 2
  spoken :: [Nippy](room=cold)? [Extra blanket](cover=add). :: 1 -> 2
  unknown :: [Hiccups](?condition)? I [rock her](care=rock). :: 1 -> 2
  plain :: When [she smiles](baby=smiling) I [do it back](voice=smile). :: 1 -> 2
  plain :: If [he grins](baby=smiling), [so do I](voice=smile). :: 1 -> 2
  plain :: If [the nappy's dirty](nappy=dirty) I [swap it](care=change). :: 1 -> 2
  past :: The father [is rocking the baby](care=rock) [The baby is wailing](baby=crying) :: 2 -> 1
  past :: The sitter [stays silent](voice=hush) beside [the sleeping child](baby=asleep). :: 2 -> 1
  unknown :: The mother [sings](voice=sing) [A dog is barking outside](?condition) :: 2 -> 1
  none :: A man is feeding a baby. :: none
  context :: How do the nights go? I [feed her](care=feed) once [it's been four hours or more](since_feed>=4). :: 2 -> 1
  context :: Nurse: Tell me about bedtime. Dad: When [he yawns](baby=yawning) I [lay him down](care=cot). :: 1 -> 2
  context :: What else? I don't [feed](care=feed) if [she's only just eaten](since_feed=recent). :: 2 -> !1
  spoken :: When [she drops off](baby=asleep) I [don't make a peep](voice=hush). :: 1 -> 2
  spoken :: When [she kicks off](baby=crying) I [jiggle her](care=rock). :: 1 -> 2
  spoken :: If [it's toasty](room=warm) I [peel a layer off](cover=remove). :: 1 -> 2
  plain :: [A baby who hasn't eaten for ages](since_feed=long) [gets a bottle](care=feed). :: 1 -> 2
  plain :: I [change](care=change) [a dirty nappy](nappy=dirty), whether it's day or night. :: 2 -> 1
  temporal :: I [rock him](care=rock) until [he's asleep](baby=asleep). :: 1 U 2
  none :: She cries when the room is cold. :: none
---
name: gritting lorry
variables:
  surface: {means: road surface, values: [bare, ice, snow]}
  road_temp: {means: road temperature, unit: C, words: {freezing: "<= 0", mild: "> 4"}}
  lead_truck: {means: the lead gritter, values: [spreads, ploughs, slows, stops]}
  stranded_car: {means: a stranded car is ahead, values: [true, false]}
decisions:
  drive: {speed_up: speed up, keep_on: keep driving, slow: slow down, stop: stop}
  salt: {spread: spread salt, shut: turn the spreader off}
  blade: {lower: lower the plough, raise: raise the plough}
statements: |
  two :: On [ice](surface=ice) I [slow](drive=slow) and [salt](salt=spread). :: 1 -> 2 & 3
  two :: If [there's snow](surface=snow) and [it's freezing](road_temp=freezing) I [plough](blade=lower) and [spread](salt=spread). :: 1 & 2 -> 3 & 4
  two :: I [lift the blade](blade=raise) and [accelerate](drive=speed_up) on [bare tarmac](surface=bare). :: 3 -> 1 & 2
  two :: I [salt](salt=spread) [ice](surface=ice) and [plough](blade=lower) [snow](surface=snow). :: 2 -> 1; 4 -> 3
  two :: Spreader [on](salt=spread) when [freezing](road_temp=freezing), [off](salt=shut) when [mild](road_temp=mild). :: 2 -> 1; 4 -> 3
  spoken :: [Drifts](surface=snow)? [Blade down](blade=lower). :: 1 -> 2
  spoken :: [Breakdown ahead](stranded_car=true)? I'm [stopping](drive=stop). :: 1 -> 2
  spoken :: [Sub-zero](road_temp<0)? I'm [gritting](salt=spread). :: 1 -> 2
  plain :: When [the lead truck spreads](lead_truck=spreads), I [do too](salt=spread). :: 1 -> 2
  plain :: If [he drops his blade](lead_truck=ploughs), [mine goes the same way](blade=lower). :: 1 -> 2
  plain :: When [the leader slows](lead_truck=slows) I [take my cue from him](drive=slow). :: 1 -> 2
  past :: The gritter [is stopped](drive=stop) [A car is stuck in front](stranded_car=true) :: 2 -> 1
  past :: The lorry [is moving at speed](drive=keep_on) over [bare asphalt](surface=bare). :: 2 -> 1
  past :: The lorry [is getting slower](drive=slow) [The road is icy](surface=ice) :: 2 -> 1
  unknown :: The truck [raises its plough](blade=raise) for [a speed bump](?condition). :: 2 -> 1
  none :: The gritter drives through a village. :: none
  context :: How does a call-out work? I [spread](salt=spread) at [minus one or colder](road_temp<=-1). :: 2 -> 1
  context :: Q: And towards dawn? A: If [the road's mild](road_temp=mild) I [shut the spreader off](salt=shut). :: 1 -> 2
  context :: What do you watch for? I [slow down](drive=slow) for [stranded cars](stranded_car=true). :: 2 -> 1
  spoken :: If [it's like a skating rink](surface=ice) I [back right off](drive=slow). :: 1 -> 2
  spoken :: When [the front wagon grinds to a halt](lead_truck=stops) I [cut the salt](salt=shut). :: 1 -> 2
  spoken :: With [nobody stuck ahead](stranded_car=false) I [soldier on](drive=keep_on). :: 1 -> 2
  plain :: [A road that's icy](surface=ice) [gets salted](salt=spread). :: 1 -> 2
  plain :: Whether it's [snow](surface=snow) or [ice](surface=ice), I [slow](drive=slow). :: 1 | 2 -> 3
  unknown :: The lorry [halts](drive=stop) [Its hopper is empty](?condition) :: 2 -> 1
