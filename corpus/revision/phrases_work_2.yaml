name: airliner on final approach
variables:
  runway_seen: {means: the runway is in sight, values: [true, false]}
  path: {means: position against the glide path, values: [below, on_path, above]}
  airspeed: {means: the aircraft's airspeed, unit: kt, words: {slow: "< 125", fast: "> 160"}}
  crosswind: {means: wind across the runway, unit: kt, words: {light: "< 8", strong: "> 25"}}
  fuel: {means: fuel remaining, unit: min, words: {low: "< 35", ample: "> 90"}}
  occupied: {means: something is on the runway, values: [true, false]}
decisions:
  approach: {land: continue and land, go_around: abandon this approach and try again, divert: fly to another airport}
  thrust: {add: increase thrust, keep: keep the thrust the same, reduce: reduce thrust}
phrases: |
  runway_seen=true :: we're visual | I've got the strip in the windscreen | the threshold appears out of the murk
  runway_seen=false :: still in the soup | nothing but grey where the field should be | negative contact with the runway
  path=below :: we're dragging in low | four reds on the PAPI | we've sunk under the slope
  path=on_path :: nailed on the glideslope | right in the groove vertically | neither high nor low
  path=above :: we're coming in high | floating over the top of the slope | too much height for the profile
  path!=on_path :: we're off the glideslope
  airspeed=slow :: we're near the stall | not enough knots on the clock | wallowing along short of speed
  airspeed=fast :: we're coming in hot | carrying way too many knots | barrelling in
  airspeed>150 :: doing better than 150 knots
  crosswind=light :: barely a breath from the side | negligible cross component | hardly any sideways breeze
  crosswind=strong :: it's howling across the strip | a vicious side wind | we're being blown hard sideways
  crosswind!=strong :: the side wind is nothing fierce
  fuel=low :: we're on fumes | the tanks are nearly dry | eating into final reserve
  fuel=ample :: gas to burn | the tanks are brimming | we could hold for hours
  occupied=true :: the last arrival hasn't vacated | there's a truck on the centreline | deer on the touchdown zone
  occupied=false :: the strip is all ours | the preceding traffic has vacated | an empty runway
  approach=land :: put her down | grease it on | carried on to touchdown
  approach=go_around :: fly the missed approach | throw it away and have another go | climb out for a second attempt
  approach=divert :: head for the alternate | take her somewhere else | bugged out to a different field
  thrust=add :: push the levers up | spool up | feed in some power
  thrust=keep :: leave the throttles be | hold the power setting | same N1
  thrust=reduce :: throttle back | pull some power off | retarding the levers
  ?condition :: the runway is wet | the runway is short | the terminal is in sight | fuel is expensive there | the plane behind is fast | a passenger is ill | the first officer is new | we're behind schedule | the cabin is cold | hydraulic pressure is low
  ?action :: lower the gear | increase the cabin heat | switch on the landing lights | make an announcement | disconnect the autopilot | arm the spoilers | fill in the logbook
---
name: approach radar controller
variables:
  spacing: {means: distance between the two aircraft, unit: nm, words: {tight: "< 3", wide: "> 8"}}
  traffic: {means: aircraft on my frequency, unit: aircraft, words: {light: "< 4", heavy: "> 12"}}
  readback: {means: the pilot's readback, values: [correct, wrong, missing]}
  emergency: {means: a pilot has declared an emergency, values: [true, false]}
  storm: {means: a thunderstorm lies on the route, values: [true, false]}
  size: {means: size of the leading aircraft, values: [small, medium, large]}
decisions:
  level: {climb: tell the pilot to climb, maintain: tell the pilot to keep the altitude, descend: tell the pilot to descend}
  flow: {hold: put the aircraft in a holding pattern, direct: give a shortcut, handoff: pass the aircraft to the next controller}
phrases: |
  spacing=tight :: they're nose to tail | the blips are almost touching | one's breathing down the other's neck
  spacing=wide :: acres of room between them | a yawning gap in the sequence | the pair are nowhere near each other
  spacing!=tight :: they aren't too close together
  spacing<5 :: less than five miles in trail
  traffic=light :: my scope is nearly empty | I'm only working a couple | the sector's dead
  traffic=heavy :: I'm up to my eyeballs in planes | the inbound rush is on | wall-to-wall targets
  readback=correct :: he repeats it word for word | she parrots it back perfectly | the clearance comes back spot on
  readback=wrong :: he gives me back a different number | she muddles the digits repeating it | a botched readback
  readback=missing :: dead air after my instruction | the crew don't answer | not a peep back from the cockpit
  readback!=correct :: I don't get a proper readback
  emergency=true :: a mayday | someone's squawking 7700 | a distress call comes in
  emergency=false :: everyone's flight is routine | the mayday's been cancelled | nobody is in distress
  storm=true :: there's a CB in their way | lightning along the track | a thundery cell sits on the airway
  storm=false :: blue skies all along the airway | the cells have drifted clear of the track | the route is thunder-free
  size=small :: a little Cessna out front | number one is a two-seater | following a puddle-jumper
  size=medium :: the leader's a mid-sized jet | the one in front is neither big nor little
  size=large :: behind a jumbo | the first one's a widebody | an A380 is leading
  level=climb :: send him up | give her a higher level | lift them a couple of thousand
  level=maintain :: keep him level | have her stay at present height | no level change
  level=descend :: bring him down | step her lower | drop them a thousand feet
  flow=hold :: stick him in the stack | have her go round in circles | spin them at the fix
  flow=direct :: cut the corner for him | let her skip the dogleg | shave some track miles off
  flow=handoff :: ship him to tower | switch her over to the adjacent sector | give them to my neighbour
  ?condition :: the pilot has a strong accent | the leading aircraft is old | the traffic on my commute was heavy | the radar display flickers | it's a military flight | the aircraft is far from the coast | my break is due | a trainee is plugged in | there's snow on the apron | the flight is late
  ?action :: tell the pilot to slow down | ask for the passenger count | change my headset | read out the pressure setting | pass the biscuits | close the runway | file a report
---
name: officer of the watch at sea
variables:
  visibility: {means: how far one can see, unit: nm, words: {poor: "< 1", good: "> 8"}}
  depth: {means: water under the keel, unit: m, words: {shallow: "< 4", deep: "> 50"}}
  contact: {means: where the other vessel is, values: [port, ahead, starboard, astern]}
  closing: {means: the other vessel is getting nearer, values: [true, false]}
  sea: {means: state of the sea, values: [calm, moderate, rough]}
  captain_up: {means: the captain is on the bridge, values: [true, false]}
decisions:
  helm: {port: turn to port, steady: hold the course, starboard: turn to starboard}
  engine: {faster: increase speed, slower: reduce speed, stop: stop the engine, reverse: run the engine backwards}
phrases: |
  visibility=poor :: a pea-souper | I can't see the bow | socked in with fog
  visibility=good :: gin-clear to the horizon | you can see for miles and miles | a crisp, sharp horizon
  visibility!=poor :: the vis isn't bad
  depth=shallow :: we're nearly touching bottom | precious little under us | over the shoals
  depth=deep :: fathoms and fathoms below | the sounder can't find the seabed | out over the abyss
  depth<10 :: under ten metres beneath the keel
  contact=port :: she's on our left hand | a tanker off the left beam | a ship to larboard
  contact=ahead :: she's right on the nose | a trawler dead in front | he's lying square in our path
  contact=starboard :: she's over to our right | a coaster on the right-hand beam
  contact=astern :: he's in our wake | a ferry behind us | she's on our tail
  contact!=ahead :: she's anywhere but in front
  closing=true :: the range is shrinking | she's bearing down on us | he's gaining on us
  closing=false :: the range is opening | she's drawing away | he keeps his distance
  sea=calm :: like a millpond | glassy water | scarcely a ripple
  sea=moderate :: a middling swell | neither flat nor wild out there | average sort of waves
  sea=rough :: we're taking green ones over the bow | mountainous waves | it's like a washing machine out there
  sea!=calm :: it's no millpond
  captain_up=true :: the old man's up here with me | the master is at my elbow | skipper in the wheelhouse
  captain_up=false :: the master's in his bunk | the skipper has gone below | I have the wheelhouse to myself
  helm=port :: come left | put the wheel over to the left | swung her bow leftwards
  helm=steady :: steady as she goes | keep her head where it is | stay on this heading
  helm=starboard :: come right | right full rudder | altering to the right
  engine=faster :: ring up more revs | put on a few knots | open her up
  engine=slower :: ease her down | knock off some revs | take a few knots off
  engine=stop :: ring all stop | kill the main engine | shut the motor down
  engine=reverse :: full astern | back her down | throw the screw into reverse
  ?condition :: the other vessel is rusty | the captain is in a temper | the sea is cold | the fresh water is low | the port is on strike | the cargo has shifted | the other ship is flying a foreign flag | the lookout is yawning | we're due in on Sunday | the chart is old
  ?action :: sound the foghorn | drop anchor | turn the radio up | pump out ballast | hoist a flag | plot a fix | stop the galley fan
---
name: driving a freight train
variables:
  aspect: {means: colour of the next signal, values: [green, yellow, red]}
  gradient: {means: slope of the line, values: [uphill, level, downhill]}
  grip: {means: the wheels are gripping the rail, values: [true, false]}
  weight: {means: weight of the train, unit: t, words: {light: "< 500", heavy: "> 2000"}}
  delay: {means: time behind the timetable, unit: min, words: {small: "< 2", large: "> 30"}}
  workers: {means: track workers are near the line, values: [true, false]}
decisions:
  control: {power: apply more power, coast: roll without power or brake, brake: brake normally, emergency: apply the emergency brake}
  horn: {sound: sound the horn, quiet: keep the horn silent}
phrases: |
  aspect=green :: the signal's showing clear | I've got a proceed aspect | an emerald light ahead
  aspect=yellow :: an amber | the signal's at caution | I get a cautionary aspect
  aspect=red :: the signal's at danger | a stop aspect | the light is against me
  aspect!=red :: the signal is showing something other than danger
  gradient=uphill :: slogging up the bank | on the climb | the line rises | heading for the summit
  gradient=level :: flat as a pancake | no grade either way | across the dead flat plain
  gradient=downhill :: dropping into the valley | on a falling grade | during the descent
  gradient!=level :: on any sort of slope
  grip=true :: she's biting nicely | good adhesion | plenty of traction
  grip=false :: wheelslip | she's losing her feet | skating on leaf mulch | the drivers are spinning
  weight=light :: a few empties behind me | there's next to nothing on the drawbar | a featherweight consist
  weight=heavy :: a monster load of ore | every wagon's loaded to the gunwales | massive tonnage
  weight>1500 :: more than 1500 tonnes
  delay=small :: we're as good as on time | only seconds down | bang on schedule, near enough
  delay=large :: we're hours down | hopelessly late | the schedule's long gone out the window
  delay!=large :: we aren't badly late
  workers=true :: there's a gang in orange by the rails | platelayers up ahead | a maintenance crew in the cess
  workers=false :: the gang has packed up and left | not a soul lineside | the trackside is deserted
  control=power :: notch up | open the regulator | give her more amps
  control=coast :: let her drift | freewheel | shut off and let her run
  control=brake :: make a service application | give it a gentle rub of the brakes | set a bit of air
  control=emergency :: big-hole it | hit the plunger | dump all the air at once
  horn=sound :: give a toot | blow up a warning | leaned on the hooter
  horn=quiet :: lay off the hooter | go by without a toot | no whistling
  ?condition :: the wagons are painted red | the phone signal is weak | the line curves | there's a tunnel coming | the rain is heavy | cows are in the next field | the workers are on overtime | the cab heater is broken | I'm on nights | diesel is low
  ?action :: ring the signaller | uncouple a wagon | put the wipers on | dip the headlight | power up my tablet | open the cab window | change ends
---
name: survey drone pilot
variables:
  battery: {means: the drone's battery charge, unit: percent, words: {low: "< 25", full: "> 90"}}
  link: {means: radio link to the drone, values: [solid, patchy, lost]}
  height: {means: height above the ground, unit: m, words: {low: "< 15", high: "> 100"}}
  range: {means: distance from the pilot, unit: m, words: {near: "< 40", far: "> 450"}}
  people: {means: people are under the drone, values: [true, false]}
  birds: {means: birds are near the drone, values: [true, false]}
decisions:
  flight: {rise: go higher, sink: go lower, hover: stay in one spot, come_back: fly back to the take-off point}
  camera: {photo: take a still picture, video: record video, idle: switch the camera off}
phrases: |
  battery=low :: she's nearly out of juice | the pack's on its last bar | the LiPo is about to die
  battery=full :: fresh off the charger | the pack is topped right up | all the bars on the battery
  battery!=low :: the pack isn't running flat
  battery<50 :: under half charge
  link=solid :: the connection's rock steady | five-by-five signal | not a single dropout
  link=patchy :: the feed keeps cutting in and out | flaky reception | the signal comes and goes
  link=lost :: it's totally disconnected | the controller has no contact at all | the downlink has died
  link!=solid :: the connection is less than perfect
  height=low :: skimming the grass | hugging the deck | at about head level
  height=high :: way up by the clouds | towering over everything | right up at the altitude ceiling
  range=near :: it's within spitting distance of me | practically at my side | just a few paces off
  range=far :: it's way out yonder | a long way from where I'm standing | it's gone off to the distant end of the estate
  range!=far :: it hasn't strayed a long way from me
  people=true :: a jogger passes beneath it | I'm overflying a crowd | picnickers right below
  people=false :: the ground below is deserted | only empty field underneath | everyone's cleared out from beneath it
  birds=true :: gulls are mobbing it | a hawk's circling the quad | crows have come to have a look
  birds=false :: the gulls have cleared off | nothing with feathers around | the sky's free of wildlife
  flight=rise :: take her up | gain altitude | punched it skyward
  flight=sink :: shed some height | ease it downwards | dropping a few metres
  flight=hover :: park it in mid-air | hold position | let it hang there
  flight=come_back :: hit RTH | bring her home | recall it to the launch pad
  camera=photo :: grab a snap | fire off one frame | shot a still
  camera=video :: start filming | get some footage | roll a clip
  camera=idle :: power down the cam | kill the camera | shut the imaging payload off
  ?condition :: my phone battery is low | the memory card is full | the grass is high | the client is far away | the sun's in my eyes | a propeller is chipped | the lens has fogged | the wind is picking up | the permit has expired | my fingers are numb
  ?action :: swap the propellers | calibrate the compass | email the pictures | raise my fee | switch on the strobe | wipe the lens | put out cones
---
name: tower crane operator
variables:
  load: {means: weight on the hook, unit: t, words: {light: "< 0.5", heavy: "> 6"}}
  swinging: {means: the load is swinging, values: [true, false]}
  signaller: {means: the signaller can be seen, values: [true, false]}
  wind: {means: wind at the jib, unit: m/s, words: {gentle: "< 4", strong: "> 15"}}
  clearance: {means: gap between the load and the building, unit: m, words: {small: "< 1", large: "> 6"}}
  cargo: {means: what is being lifted, values: [steel, concrete, timber, glass]}
decisions:
  hoist: {raise: raise the hook, hold: keep the hook at its height, lower: lower the hook}
  slew: {left: rotate the jib to the left, right: rotate the jib to the right, free: release the jib to turn with the wind}
phrases: |
  load=light :: it weighs next to nothing | the hook hardly feels it | a feather of a lift
  load=heavy :: a real back-breaker of a lift | the scale's up near capacity | it's a hefty old lump
  load>4 :: upwards of four tonnes
  swinging=true :: it's going like a pendulum | the bundle sways about | it's rocking to and fro on the rope
  swinging=false :: it's hanging dead still | the sway has died out | plumb and motionless
  signaller=true :: I've got eyes on my banksman | the dogman's in plain view | I can make out his hand signals
  signaller=false :: the banksman's gone behind a wall | I've lost my spotter from view | the dogman is hidden
  wind=gentle :: the anemometer is barely turning | the flag on the jib hangs limp | just a whisper of air
  wind=strong :: it's blowing a hoolie | the anemometer's screaming | fierce gusts up top
  wind!=strong :: it's not that gusty
  clearance=small :: it's a whisker from the wall | almost scraping the facade | inches off the brickwork
  clearance=large :: well away from the structure | bags of room to the wall | nowhere near the facade
  cargo=steel :: girders | a bundle of rebar | an I-beam on the chains
  cargo=concrete :: a skip of ready-mix | precast slabs | a bucket for the pour
  cargo=timber :: a pack of planks | lumber | wooden joists
  cargo=glass :: window panes | a crate of glazing
  cargo!=glass :: anything except glazing
  hoist=raise :: take it up | wind in the rope | hoisted away
  hoist=hold :: leave it hanging at that level | neither up nor down | dog the hoist where it is
  hoist=lower :: pay out rope | set it down | inching it towards the ground
  slew=left :: swing her anticlockwise | bring the boom round leftwards | slewed left
  slew=right :: swing her clockwise | take the boom round to my right | slewing right
  slew=free :: let her weathervane | put it in free slew | leave the boom to blow where it likes
  ?condition :: the signaller is inexperienced | the cab door is swinging | the building is tall | the load is expensive | the sling is frayed | lightning is about | the hook needs grease | the lorry is late | I need the toilet | the ladder is icy
  ?action :: lower the sun blind | raise it with the foreman | sound the klaxon | grease the bearing | climb down | turn on the floodlights | photograph the load
---
name: forklift in a loading bay
variables:
  pallet: {means: condition of the pallet, values: [sound, cracked, collapsed]}
  wrapped: {means: the load is shrink-wrapped, values: [true, false]}
  aisle: {means: width of the aisle, unit: m, words: {narrow: "< 2.5", wide: "> 4"}}
  stack: {means: height of the load, unit: m, words: {low: "< 0.8", tall: "> 1.8"}}
  floor: {means: floor surface, values: [dry, wet, oily]}
  walker: {means: someone on foot is nearby, values: [true, false]}
decisions:
  travel: {forward: drive forwards, backward: drive in reverse, halt: stand still}
  forks: {lift: raise the forks, drop: lower the forks, tilt: tilt the mast back}
phrases: |
  pallet=sound :: the skid's in good nick | every board is intact | a pallet as good as new
  pallet=cracked :: one slat has a split in it | a hairline fracture in the boards | the wood's fissured but holding
  pallet=collapsed :: the skid has caved in | it's matchwood | the base has given way completely
  pallet!=sound :: the skid is damaged in some way
  wrapped=true :: it's cocooned in film | plastic all round the boxes | it's been through the stretch wrapper
  wrapped=false :: the cartons are bare | someone's cut the film off | loose boxes without any plastic
  aisle=narrow :: it's a squeeze between the racks | barely room to get through | the racking's brushing both sides
  aisle=wide :: you could get a bus between the racks | a roomy gangway | space galore either side
  aisle!=narrow :: the gangway isn't cramped
  stack=low :: only one layer of cartons | a squat load | it comes up to my knee
  stack=tall :: piled way over my head | a tower of boxes | it's stacked to the rafters
  stack>1.5 :: the load stands over 1.5 metres
  floor=dry :: not a drop on the concrete | the slab's bone dry | the puddles have all evaporated
  floor=wet :: puddles everywhere | rain has blown in over the concrete | they've just mopped
  floor=oily :: a slick of hydraulic fluid | grease underfoot | somebody spilled lube on the slab
  floor!=dry :: there's some liquid or other on the ground
  walker=true :: a picker strolls past | pedestrians about | a bloke steps out beside me
  walker=false :: I've got the bay to myself | everyone on foot has left | the walkways are empty
  travel=forward :: go forks first | nose ahead | head in frontways
  travel=backward :: back it up | go counterweight first | backing down the aisle
  travel=halt :: pull up | stay put | stopped dead
  forks=lift :: bring the tines up | hoist the blades | elevate the carriage
  forks=drop :: put the tines on the deck | bring the blades down | let the carriage sink
  forks=tilt :: lean the uprights towards me | crowd the mast | angle it back
  ?condition :: the pallet is blue | the door is narrow | the driver is tall | my gloves are wet | the gas bottle is empty | the label is missing | the load is frozen food | the mirror is cracked | it's nearly tea break | the manager is watching
  ?action :: beep the horn | raise the roller door | lower my seat | scan the barcode | sweep up | plug it in to charge | sign the docket
