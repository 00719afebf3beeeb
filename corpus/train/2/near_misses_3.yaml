name: junction signal box
variables:
  platform_free: {means: platform one is free, values: [true, false]}
  train: {means: type of the approaching train, values: [express, stopper, freight]}
  delay: {means: lateness of the approaching train, unit: min, words: {punctual: "< 2", late: "> 10"}}
  points_failed: {means: the junction points have failed, values: [true, false]}
decisions:
  route: {platform: route into platform one, loop: route into the loop, hold: hold at the signal}
  call: {control: inform control, technician: call the technician}
statements: |
  unknown :: If [platform three is free](?condition) I [keep him waiting outside](route=hold). :: 1 -> 2
  unknown :: When [the crossing barriers have failed](?condition) I [get S and T out](call=technician). :: 1 -> 2
  unknown :: [A goods](train=freight) [goes inside](route=loop) when [the one behind it is over five minutes late](?condition). :: 1 & 3 -> 2
  unknown :: I [ring control](call=control) if [my relief is late](?condition). :: 2 -> 1
  unknown :: With [no detection on the switches](points_failed=true) I [go out and clip them](?action). :: 1 -> 2
  unknown :: If [number one's empty](platform_free=true) but [the departing train is an express](?condition), I [leave the peg on](route=hold). :: 1 & 2 -> 3
  plain :: Platform one's my first choice, so if [it's vacant](platform_free=true) I [use it](route=platform). :: 1 -> 2
  spoken :: [Coal wagons coming](train=freight)? [Stick it in the refuge](route=loop). :: 1 -> 2
  two :: When [the blades won't go over](points_failed=true) I [stop him at the home](route=hold) and [send for the fault team](call=technician). :: 1 -> 2 & 3
  unless :: [The all-stations](train=stopper) [gets number one](route=platform), unless [that one's busy](platform_free=false). :: 1 & !3 -> 2
  number :: [A quarter of an hour down or worse](delay>=15), I [let the regulators know](call=control). :: 1 -> 2
  negation :: Anything [that isn't a flyer](train!=express) and [is way behind time](delay=late) I [put aside](route=loop). :: 1 & 2 -> 3
  prohibit :: Never [check](route=hold) [the intercity](train=express) when [the switches are healthy](points_failed=false). :: 2 & 3 -> !1
  temporal :: I [keep him standing](route=hold) until [number one is vacated](platform_free=true). :: 1 U 2
  context :: What if [he's bang on time](delay=punctual)? I [bring him straight into one](route=platform). Unless [there's a unit in it](platform_free=false), obviously. :: 1 & !3 -> 2
  past :: She [phoned the route office](call=control) since [it was running badly behind](delay=late). :: 2 -> 1
  or :: [Something's stabled in one](platform_free=false) or [it's only containers](train=freight), [round the back it goes](route=loop). :: 1 | 2 -> 3
  negation :: I test the points, and if [they're working](points_failed=false) I don't [bother the engineer](call=technician). :: 1 -> !2
  two :: [A local](train=stopper) I [signal into one](route=platform), anything else I [turn onto the passing road](route=loop). :: 1 -> 2; !1 -> 3
  none :: When the points fail, every express for fifty miles ends up late. :: none
---
name: track patrol
variables:
  rail: {means: condition of the rail, values: [sound, worn, cracked]}
  rail_temp: {means: rail temperature, unit: degrees C, words: {cold: "< 0", hot: "> 48"}}
  bolts_loose: {means: fishplate bolts are loose, values: [true, false]}
  flooded: {means: the ballast is flooded, values: [true, false]}
decisions:
  line: {block: close the line, restrict: impose a speed restriction, open: leave the line open}
  fix: {tighten: tighten the bolts, log: log the defect}
statements: |
  unknown :: [A cracked sleeper](?condition) [goes in the book](fix=log). :: 1 -> 2
  unknown :: If [the field next door is flooded](?condition) I [put a twenty on](line=restrict). :: 1 -> 2
  unknown :: When [the head's ground down](rail=worn) and [air temperature is over 30](?condition), I [caution the trains](line=restrict). :: 1 & 2 -> 3
  unknown :: I [stop the job](line=block) for [loose rocks in the cutting](?condition) or [water over the stones](flooded=true). :: 2 | 3 -> 1
  unknown :: Finding [a fracture in the steel](rail=cracked), I [fit an emergency clamp](?action). :: 1 -> 2
  unknown :: Where [the overhead wire is worn](?condition) I [make a note](fix=log). :: 1 -> 2
  plain :: I tap the bolts and if [they rattle](bolts_loose=true) I [nip them up](fix=tighten). :: 1 -> 2
  spoken :: [Split right through the web](rail=cracked), that's it, [nothing runs](line=block). :: 1 -> 2
  plain :: With [the steel too scorching to touch](rail_temp=hot), I [slow the traffic](line=restrict). :: 1 -> 2
  negation :: If [the bed's drained](flooded=false) and [the joints are tight](bolts_loose=false), I [let them run as normal](line=open). :: 1 & 2 -> 3
  negation :: Any length [that's not in good nick](rail!=sound) I [write up](fix=log). :: 1 -> 2
  number :: [Rail at fifty-five or more](rail_temp>=55) and I [take a blockage](line=block). :: 1 -> 2
  unless :: [Trains keep coming](line=open) unless [the four-foot is under water](flooded=true). :: !2 -> 1
  temporal :: Once [the formation's awash](flooded=true) it [stays shut](line=block) until [that's drained away](flooded=false). :: 1 -> (2 U 3)
  prohibit :: Don't [put a spanner on the joints](fix=tighten) when [the metal's baking](rail_temp=hot). :: 2 -> !1
  context :: You look at the rail. Say [it's side-cut and thin](rail=worn). You [record it](fix=log) and [bring the linespeed down](line=restrict). :: 1 -> 2 & 3
  past :: We [wrenched them home](fix=tighten) because [the nuts had backed off](bolts_loose=true). :: 2 -> 1
  and :: [Freezing steel](rail_temp=cold) plus [play in the joint fastenings](bolts_loose=true) gets [a go-slow](line=restrict). :: 1 & 2 -> 3
  two :: If [the rail's fine](rail=sound) it's [business as usual](line=open), and if [it's broken](rail=cracked), [all stop](line=block). :: 1 -> 2; 3 -> 4
  none :: Rails crack when it's cold and buckle when it's hot. :: none
---
name: ship engine room watch
variables:
  lube: {means: main engine lubricating oil pressure, unit: bar, words: {low: "< 2.5", healthy: "> 3.5"}}
  bilge: {means: engine room bilge level, values: [dry, normal, high]}
  smoke: {means: colour of the main engine exhaust, values: [clear, black, white]}
  in_port: {means: the ship is in port, values: [true, false]}
decisions:
  engine: {slow: reduce engine load, stop: stop the engine, maintain: maintain the load}
  watch: {pump: pump the bilge, chief: call the chief engineer}
statements: |
  unknown :: If [starting air pressure is below 18 bar](?condition) I [wake the chief](watch=chief). :: 1 -> 2
  unknown :: [Black smoke from the incinerator](?condition), I [get the boss down](watch=chief). :: 1 -> 2
  unknown :: When [we're out at sea](in_port=false) and [the sewage tank level is high](?condition), I [pump the bilge](watch=pump). :: 1 & 2 -> 3
  unknown :: I [pull her back](engine=slow) if [fuel pressure is low](?condition), unless [we're alongside](in_port=true). :: 2 & !3 -> 1
  unknown :: If [the LO gauge sags](lube=low) I [change over the filters](?action). :: 1 -> 2
  unknown :: We [shut her down](engine=stop) whenever [the bunker barge is in port](?condition). :: 2 -> 1
  spoken :: [Funnel's belching soot](smoke=black), I [take some revs off](engine=slow). :: 1 -> 2
  unless :: With [water up to the plates](bilge=high) I [suck it out](watch=pump), unless [we're tied up](in_port=true). :: 1 & !3 -> 2
  number :: Lube pressure's the killer: if [it falls under two bar](lube<2) I [trip her](engine=stop). :: 1 -> 2
  and :: [Nothing visible from the stack](smoke=clear) and [the bearings getting a good feed](lube=healthy), [steady as she goes](engine=maintain). :: 1 & 2 -> 3
  negation :: I glance at the exhaust and if [it's any colour at all](smoke!=clear) I [ring the boss's cabin](watch=chief). :: 1 -> 2
  prohibit :: Never [discharge the wells](watch=pump) while [we're on the berth](in_port=true). :: 2 -> !1
  temporal :: I [keep stripping the wells](watch=pump) until [there's nothing left in them](bilge=dry). :: 1 U 2
  context :: Cadet: And [a steamy plume up top](smoke=white)? Second: [Ease her down](engine=slow) and [get the chief](watch=chief). :: 1 -> 2 & 3
  or :: [Tank top awash](bilge=high) or [LO fading](lube=low), I [rouse my superior](watch=chief). :: 1 | 2 -> 3
  past :: We [rang finished with engines](engine=stop) since [she was all fast at the quay](in_port=true). :: 2 -> 1
  negation :: [Deep sea](in_port=false), with [the lube not down](lube!=low), I [hold the revs](engine=maintain). :: 1 & 2 -> 3
  two :: If [she's rolling coal](smoke=black) I [throttle back](engine=slow), otherwise I [leave the lever where it is](engine=maintain). :: 1 -> 2; !1 -> 3
  none :: White exhaust means water is getting in somewhere. :: none
  none :: On my last ship they pumped the bilge in port, which was a disgrace. :: none
---
name: harbour tug assist
variables:
  line_load: {means: load on the towline, unit: tonnes, words: {slack: "< 5", heavy: "> 50"}}
  tide: {means: tidal stream, values: [flood, ebb, slack_water]}
  heeling: {means: the tug is heeling badly, values: [true, false]}
  quay_gap: {means: distance from the ship to the quay, unit: m, words: {close: "< 10", far: "> 60"}}
decisions:
  tug: {push: push on the ship, pull: pull on the line, ease: ease the power, release: release the towline}
statements: |
  unknown :: If [the ship is heeling badly](?condition) I [slip the tow](tug=release). :: 1 -> 2
  unknown :: When [she's within twenty metres of the buoy](?condition) I [come off the throttles](tug=ease). :: 1 -> 2
  unknown :: [On the ebb](tide=ebb), with [her mooring ropes slack](?condition), I [lean on her](tug=push). :: 1 & 2 -> 3
  unknown :: I [take the weight](tug=pull) if [she's nearly touching the wall](quay_gap=close) and [she's carrying a heavy cargo](?condition). :: 2 & 3 -> 1
  unknown :: If [my wire's bar-taut](line_load=heavy) I [clear the aft deck](?action). :: 1 -> 2
  unknown :: [River's in flood after rain upstream](?condition), I [go gently](tug=ease). :: 1 -> 2
  spoken :: [We're going over, rail under](heeling=true), I [hit the quick-trip](tug=release). :: 1 -> 2
  plain :: I watch the towline; when [it's singing](line_load=heavy) I [back off](tug=ease). :: 1 -> 2
  and :: If [she's a long way off the berth](quay_gap=far) and [the water's going out](tide=ebb), I [put my nose on and shove](tug=push). :: 1 & 2 -> 3
  negation :: With [us sitting upright](heeling=false) and [the wire not overstrained](line_load!=heavy), I [haul away](tug=pull). :: 1 & 2 -> 3
  number :: [Five metres off the fenders or less](quay_gap<=5), I [drop to tickover](tug=ease). :: 1 -> 2
  unless :: I [keep shoving](tug=push) unless [she's almost alongside](quay_gap=close). :: !2 -> 1
  temporal :: Once [the hawser droops in the water](line_load=slack) I [draw away](tug=pull) until [it shows twenty tonnes](line_load>=20). :: 1 -> (2 U 3)
  prohibit :: Never [put weight on the wire](tug=pull) while [we're laid over on our side](heeling=true). :: 2 -> !1
  context :: What about when [there's no run either way](tide=slack_water)? Then I [take it gently](tug=ease). :: 1 -> 2
  two :: [Water coming in](tide=flood), I [tow](tug=pull); [going out](tide=ebb), I [nudge](tug=push). :: 1 -> 2; 3 -> 4
  past :: The skipper [let go](tug=release) because [we were being girted and listing hard](heeling=true). :: 2 -> 1
  negation :: Whenever [the stream's running at all](tide!=slack_water) I [stay pressed against her](tug=push). :: 1 -> 2
  or :: [More than sixty-five tonnes on the hook](line_load>65) or [a nasty list on us](heeling=true), [cast it off](tug=release). :: 1 | 2 -> 3
  none :: The ebb sets ships onto the quay here if nobody's paying attention. :: none
---
name: trawler fishing deck
variables:
  catch: {means: weight of fish in the net, unit: tonnes, words: {light: "< 1", full: "> 6"}}
  sea: {means: sea state, values: [calm, moderate, rough]}
  net_torn: {means: the net is torn, values: [true, false]}
  ice_left: {means: there is ice left in the fish room, values: [true, false]}
decisions:
  gear: {shoot: put the net out, tow: keep towing, haul: bring the net in, mend: repair the net}
  trip: {home: return to port, stay: stay on the grounds}
statements: |
  unknown :: If [rough seas are forecast for Friday](?condition) we [steam for the harbour](trip=home). :: 1 -> 2
  unknown :: [Ice on the rigging](?condition), I [get the gear aboard](gear=haul). :: 1 -> 2
  unknown :: When [there's more than thirty tonnes in the hold](?condition) and [it's getting lumpy and wild](sea=rough), we [call it a trip](trip=home). :: 1 & 2 -> 3
  unknown :: We [stop out](trip=stay) if [it's like a millpond](sea=calm) and [there's bait left](?condition). :: 2 & 3 -> 1
  unknown :: With [the cod end bulging](catch=full) I [wake the whole crew](?action). :: 1 -> 2
  unknown :: I won't [shoot away](gear=shoot) when [my survival suit is torn](?condition). :: 2 -> !1
  plain :: We look the net over and if [it's ripped](net_torn=true) we [stitch it](gear=mend). :: 1 -> 2
  spoken :: [Bag's stuffed](catch=full), aye, [up she comes](gear=haul). :: 1 -> 2
  negation :: [Nothing to chill the catch with](ice_left=false), we [head in](trip=home). :: 1 -> 2
  and :: If [the meshes are whole](net_torn=false) and [it's not blowing up big](sea!=rough), [over the stern it goes](gear=shoot). :: 1 & 2 -> 3
  number :: [Under two tonnes on the sensors](catch<2) I [drag on](gear=tow). :: 1 -> 2
  unless :: It's down to the ice. We [fish on out here](trip=stay) unless [that's run out](ice_left=false). :: !2 -> 1
  temporal :: I [keep dragging](gear=tow) until [she's brimming](catch=full). :: 1 U 2
  prohibit :: Never [pay the trawl away](gear=shoot) with [a hole in its belly](net_torn=true). :: 2 -> !1
  context :: Reporter: And when [it's mountains of water](sea=rough)? Skipper: [Gear up](gear=haul) and [run for it](trip=home). :: 1 -> 2 & 3
  two :: [Hardly a fin in it](catch=light), [leave it down](gear=tow); otherwise [winch it up](gear=haul). :: 1 -> 2; !1 -> 3
  past :: We [got the needles and twine out](gear=mend) as [a wreck had shredded the wing](net_torn=true). :: 2 -> 1
  or :: [Glassy](sea=calm) or [just a bit of a chop](sea=moderate), we [hang about out here](trip=stay). :: 1 | 2 -> 3
  and :: So long as [we've still some flake below](ice_left=true) and [the trawl's in one piece](net_torn=false), we [have another go](gear=shoot). :: 1 & 2 -> 3
  none :: A full net is a lovely sight when the sea's calm. :: none
---
name: army supply convoy
variables:
  route: {means: status of the main route, values: [cleared, unchecked, blocked]}
  gap: {means: distance to the vehicle in front, unit: m, words: {tight: "< 30", stretched: "> 120"}}
  escort: {means: the escort is with us, values: [true, false]}
  radio_ok: {means: radio contact with headquarters works, values: [true, false]}
decisions:
  move: {proceed: drive on, halt: halt the convoy, detour: take the alternative route}
  pace: {faster: speed up, slower: slow down}
statements: |
  unknown :: If [the vehicle behind is more than 150 metres back](?condition) I [lift off](pace=slower). :: 1 -> 2
  unknown :: When [the railway line is blocked](?condition) we [roll](move=proceed). :: 1 -> 2
  unknown :: We [move off](move=proceed) if [the MSR's been swept](route=cleared) and [the interpreter is with us](?condition). :: 2 & 3 -> 1
  unknown :: [No radio contact with the helicopter](?condition) and [no gun trucks](escort=false), we [go firm](move=halt). :: 1 & 2 -> 3
  unknown :: If [I can't raise Zero](radio_ok=false) I [try the satellite phone](?action). :: 1 -> 2
  unknown :: [Timings are tight](?condition), so I [put my foot down](pace=faster). :: 1 -> 2
  spoken :: [I'm right up his tailgate](gap=tight), I [drop off a bit](pace=slower). :: 1 -> 2
  unless :: We're meant to use the main route, so we [press on](move=proceed) unless [that one's impassable](route=blocked). :: !2 -> 1
  negation :: If [the engineers haven't signed the road off](route!=cleared) we [go round the other way](move=detour). :: 1 -> 2
  and :: With [force protection alongside](escort=true) and [comms to HQ good](radio_ok=true), [wheels roll](move=proceed). :: 1 & 2 -> 3
  number :: [Over a hundred metres to the truck ahead](gap>100), I [close up](pace=faster). :: 1 -> 2
  temporal :: When [we lose our minders](escort=false) we [sit tight](move=halt) until [they rejoin](escort=true). :: 1 -> (2 U 3)
  prohibit :: Never [push on](move=proceed) down [a road nobody's swept](route=unchecked). :: 2 -> !1
  context :: Sergeant, what if [the net to Zero goes dead](radio_ok=false)? We [pull over and wait](move=halt), sir. :: 1 -> 2
  two :: [The lad ahead's a dot on the horizon](gap=stretched), [boot it](pace=faster); [bumper to bumper](gap=tight), [ease up](pace=slower). :: 1 -> 2; 3 -> 4
  past :: We [switched to the secondary](move=detour) because [the bridge on the primary was down](route=blocked). :: 2 -> 1
  or :: If [we're unaccompanied](escort=false) or [out of touch with base](radio_ok=false), [everyone stops](move=halt). :: 1 | 2 -> 3
  plain :: I wait on the escort, and once [they've turned up](escort=true) we [crack on](move=proceed). :: 1 -> 2
  negation :: Provided [we're not bunched](gap!=tight) I [pick it up](pace=faster). :: 1 -> 2
  none :: The gaps always stretch when the route is dusty. :: none
---
name: submarine depth keeping
variables:
  depth: {means: depth of the boat, unit: m, words: {shallow: "< 30", deep: "> 200"}}
  contact: {means: surface contact on sonar, values: [absent, opening, closing]}
  battery: {means: main battery charge, unit: percent, words: {low: "< 30", full: "> 90"}}
  flooding: {means: water is entering the boat, values: [true, false]}
decisions:
  vertical: {dive: go deeper, hold: hold depth, snorkel: come up to snorkel, surface: surface at once}
statements: |
  unknown :: If [the seabed is shallower than eighty metres](?condition) I [stay level](vertical=hold). :: 1 -> 2
  unknown :: [Aircraft closing](?condition), we [take her down](vertical=dive). :: 1 -> 2
  unknown :: When [the plot's empty](contact=absent) and [the oxygen reserve is low](?condition), I [put the snort mast up](vertical=snorkel). :: 1 & 2 -> 3
  unknown :: We [blow all main ballast](vertical=surface) if [smoke is entering the control room](?condition). :: 2 -> 1
  unknown :: With [a ship bearing down on us](contact=closing) I [order silent routine](?action). :: 1 -> 2
  unknown :: I [keep her where she is](vertical=hold) if [the cells are brimming](battery=full), unless [the drone's battery is under 20 percent](?condition). :: 2 & !3 -> 1
  spoken :: [Sea's coming in](flooding=true), you [emergency blow](vertical=surface), no discussion. :: 1 -> 2
  and :: If [we're just under the waves](depth=shallow) and [screws are getting louder](contact=closing), I [duck](vertical=dive). :: 1 & 2 -> 3
  unless :: When [the box is nearly flat](battery=low) we [go up for a snort](vertical=snorkel), unless [someone's heading our way](contact=closing). :: 1 & !3 -> 2
  number :: [Past two hundred and fifty metres](depth>250) I never [take her further down](vertical=dive). :: 1 -> !2
  negation :: [Hull tight](flooding=false) and [amps not a worry](battery!=low), we [stay on this level](vertical=hold). :: 1 & 2 -> 3
  temporal :: We [keep snorting](vertical=snorkel) until [the cells are topped right off](battery=full). :: 1 U 2
  context :: Suppose there's a contact. If [it's drawing away](contact=opening) I [sit where I am](vertical=hold). :: 1 -> 2
  prohibit :: Don't [raise the induction mast](vertical=snorkel) while [there's anyone up there at all](contact!=absent). :: 2 -> !1
  past :: The captain [drove her to the roof](vertical=surface) because [a hull valve had burst](flooding=true). :: 2 -> 1
  number :: I check the battery and if [it's at forty or under](battery<=40) I [go up to run the diesels](vertical=snorkel). :: 1 -> 2
  two :: If [we're way down](depth=deep) I [level off](vertical=hold), otherwise I [plane down](vertical=dive). :: 1 -> 2; !1 -> 3
  or :: With [nobody about](contact=absent) or [him going away](contact=opening), we [come up to breathe](vertical=snorkel). :: 1 | 2 -> 3
  none :: The hull creaks when we go deep. :: none
  none :: In films they surface whenever a contact is closing, which is nonsense. :: none
---
name: military camp gate sentry
variables:
  pass: {means: the driver's pass, values: [valid, expired, missing]}
  alert: {means: camp alert state, values: [normal, heightened]}
  expected: {means: the visitor is on today's list, values: [true, false]}
  queue: {means: vehicles waiting to enter, unit: vehicles, words: {short: "< 3", long: "> 10"}}
decisions:
  gate: {admit: let the vehicle in, search: search the vehicle, refuse: turn the vehicle away}
  help: {commander: call the guard commander, lane: open the second lane}
statements: |
  unknown :: If [the car's insurance has expired](?condition) I [send him packing](gate=refuse). :: 1 -> 2
  unknown :: When [more than eight vehicles are waiting to leave](?condition) I [get the guard commander](help=commander). :: 1 -> 2
  unknown :: With [the driver's ID in date](pass=valid) but [the passenger's pass missing](?condition), I [go through the boot](gate=search). :: 1 & 2 -> 3
  unknown :: I [lift the barrier](gate=admit) if [they were on yesterday's list](?condition). :: 2 -> 1
  unknown :: If [he's booked in](expected=true) I [ring his host](?action). :: 1 -> 2
  unknown :: [A long line of pedestrians](?condition) while [the threat level's routine](alert=normal), I [run both lanes](help=lane). :: 1 & 2 -> 3
  plain :: I ask for the pass and if [it checks out](pass=valid) I [wave them through](gate=admit). :: 1 -> 2
  spoken :: [Tailback to the main road](queue=long), I [get the other barrier going](help=lane). :: 1 -> 2
  and :: [No ID on him](pass=missing) and [nobody's told us he's coming](expected=false), [about turn](gate=refuse). :: 1 & 2 -> 3
  plain :: When [the threat's been stepped up](alert=heightened) I [get the mirrors under every car](gate=search). :: 1 -> 2
  unless :: [An out-of-date card](pass=expired) [gets bounced](gate=refuse) unless [the name's on my clipboard](expected=true). :: 1 & !3 -> 2
  number :: [Half a dozen or more lined up outside](queue>=6), I [double up the lanes](help=lane). :: 1 -> 2
  negation :: If [the paperwork's not in order](pass!=valid) I [radio the sergeant](help=commander). :: 1 -> 2
  prohibit :: Never [raise the pole](gate=admit) for [a walk-up we know nothing about](expected=false). :: 2 -> !1
  temporal :: I [turn every car over](gate=search) until [we're stood down to routine](alert=normal). :: 1 U 2
  context :: Corporal: [He's left his card at home](pass=missing). What do you do? Recruit: [Fetch the NCO in charge](help=commander). :: 1 -> 2
  two :: I look at the list. If [she's down](expected=true), [in she goes](gate=admit); if not, [back the way she came](gate=refuse). :: 1 -> 2; !1 -> 3
  past :: I [had the doors and bonnet open](gate=search) since [his permit ran out in May](pass=expired). :: 2 -> 1
  or :: Don't [man the extra entrance](help=lane) when [hardly anyone's waiting](queue=short) or [we're on a raised footing](alert=heightened). :: 2 | 3 -> !1
  none :: The queue gets long whenever the alert is heightened. :: none
