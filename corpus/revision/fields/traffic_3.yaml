name: bus driver on an urban route
variables:
  stop_demand: {means: people are waiting at the next stop, values: [true, false]}
  bell: {means: a passenger has asked to get off, values: [true, false]}
  schedule: {means: running against the timetable, values: [early, on_time, late]}
  bus_lane: {means: state of the bus lane, values: [clear, obstructed]}
  mirror: {means: traffic coming from behind, values: [passing, giving_way, none]}
  load: {means: passengers on board, unit: people, words: {light: "< 10", heavy: "> 60"}}
decisions:
  driving: {pull_in: stop at the bus stop, pull_out: leave the bus stop, drive_past: pass the stop without stopping}
  pace: {quicken: drive faster, same: keep the pace, slacken: drive slower}
phrases: |
  stop_demand=true :: someone sticks a hand out | there's a huddle in the shelter
  stop_demand=false :: the shelter's empty | no takers at the kerb
  bell=true :: I get a ding | someone's pulled the cord | a lady calls out that this one's hers
  bell=false :: everyone's staying on | nobody's rung
  schedule=early :: I'm running hot | I'm ahead of myself
  schedule=on_time :: I'm bang on | right to the minute
  schedule=late :: I'm down on my times | I've fallen behind
  schedule!=late :: I'm not behind time
  bus_lane=clear :: I've a free run down my lane | nothing's in the red lane
  bus_lane=obstructed :: a van's unloading in my lane | some clown's parked in it
  mirror=passing :: cars keep streaming round me | they're all coming by from behind
  mirror=giving_way :: the car behind lets me out | someone holds back and flashes me
  mirror=none :: the road behind is dead | nothing in the offside mirror
  load=light :: I'm carrying fresh air | just a couple on
  load=heavy :: they're packed in like sardines | standing room only
  load>40 :: more than forty aboard
  driving=pull_in :: draw up at the shelter | serve the stop
  driving=pull_out :: move off | rejoin the traffic | get under way
  driving=drive_past :: sail by | skip it
  pace=quicken :: push on a bit | hurry it along
  pace=same :: keep plodding at that rate | leave my speed alone
  pace=slacken :: drag my heels | ease right off
  ?condition :: the shelter's been vandalised | a passenger is drunk | the ticket machine's down | an inspector's on board | it's my last trip | the lights are red
  ?action :: lower the ramp | radio control | change the destination blind | turn the heating up
---
name: long-haul truck operation
variables:
  grade: {means: slope of the road, values: [uphill, level, downhill]}
  following_time: {means: time gap to the vehicle ahead, unit: s, words: {short: "< 3", long: "> 7"}}
  closing_rate: {means: change in the gap ahead, values: [shrinking, constant, growing]}
  cargo: {means: weight of the load, unit: t, words: {light: "< 5", heavy: "> 20"}}
  cut_off: {means: a car has cut in ahead, values: [true, false]}
  ramp_traffic: {means: vehicles are joining from an on-ramp, values: [true, false]}
decisions:
  throttle: {more: accelerate, steady: hold speed, less: slow down}
  lane_use: {out: move to the passing lane, back: return to the slow lane, remain: keep the present lane}
phrases: |
  grade=uphill :: on a long pull | I'm climbing | grinding up the mountain
  grade=level :: out on the flats | it's like a pancake
  grade=downhill :: coming off the summit | on the descent | the road drops away
  grade!=downhill :: I'm not descending
  following_time=short :: I've eaten up my cushion | I'm crowding the guy ahead | I'm riding his tail
  following_time=long :: I've got a fat cushion out front | he's way up the road
  following_time<4 :: less than four seconds behind him
  closing_rate=shrinking :: I'm reeling him in | I'm running up on her | he's getting bigger in the windshield
  closing_rate=constant :: I'm neither gaining nor losing on him | the space between us stays put
  closing_rate=growing :: he's walking away from me | she's stretching her lead
  cargo=light :: I'm deadheading | the trailer's near empty
  cargo=heavy :: I'm loaded to the gills | I'm grossed out at the legal max
  cut_off=true :: a four-wheeler dives under my nose | some car steals my gap | a hatchback carves me up
  cut_off=false :: the cars stay out of my space | nobody's jumped in front
  ramp_traffic=true :: cars are filtering on | somebody's coming down the slip road
  ramp_traffic=false :: the entrance ramp's empty | no one's merging
  throttle=more :: put the hammer down | pour on the coal | gun it
  throttle=steady :: leave it on cruise | keep her right there
  throttle=less :: back out of it | hit the jake | bleed off speed
  lane_use=out :: swing into the hammer lane | pull out to get round
  lane_use=back :: drop into the granny lane | tuck back in
  lane_use=remain :: hold my lane | don't go anywhere sideways
  ?condition :: the load is refrigerated | the scales are open | I'm nearly out of hours | the car ahead has out-of-state plates | there's a low bridge | diesel's cheap
  ?action :: check the straps | call dispatch | blow the air horn | fill in the log
---
name: taxi driver in town
variables:
  hail: {means: side of the street where someone is hailing, values: [left, right, neither]}
  hired: {means: a passenger is in the cab, values: [true, false]}
  density: {means: traffic density on the main road, unit: veh/km, words: {thin: "< 15", thick: "> 60"}}
  side_street: {means: state of the side street, values: [open, jammed, no_entry]}
  speed_vs_limit: {means: own speed relative to the limit, values: [under, at, over]}
  police: {means: police are in sight, values: [true, false]}
decisions:
  way: {main: continue on the main road, detour: turn into the side street, turn_round: make a U-turn}
  foot: {faster: speed up, slower: slow down, halt: stop the cab}
phrases: |
  hail=left :: an arm goes up on the left | somebody's flagging me from the left kerb
  hail=right :: a whistle for a cab from the right | a woman's waving me down on the right
  hail=neither :: nobody wants a cab | not a hand in the air
  hired=true :: I've a fare on | there's a punter in the back
  hired=false :: I'm running empty | I've just dropped off and I'm free
  density=thick :: the high street's heaving | the avenue's a parking lot | it's murder on the main drag
  density=thin :: the main road's a ghost town | next to nothing on the avenue
  density!=thick :: the main road isn't too busy
  side_street=open :: the back way is running fine | the cut-through's clear
  side_street=jammed :: the rat run's snarled up | the back street's solid
  side_street=no_entry :: the turning has a do-not-enter sign | I'm not allowed down there
  speed_vs_limit=under :: I'm short of what the sign allows | I'm doing less than I could legally
  speed_vs_limit=at :: I'm dead on the limit | I'm doing exactly what's posted
  speed_vs_limit=over :: I'm speeding | I'm going quick enough for a ticket
  speed_vs_limit!=over :: I'm not speeding
  police=true :: there's a squad car | I spot the Old Bill | a trooper's sitting there
  police=false :: not a copper anywhere | the patrol has gone
  way=main :: stick to the high road | don't turn off
  way=detour :: dive down the back doubles | take the shortcut
  way=turn_round :: spin it round | pull a U-ey
  foot=faster :: step on it | give it the beans
  foot=slower :: cool it a bit | take my foot off
  foot=halt :: pull up | bring it to a stand
  ?condition :: the passenger is chatty | the side street is cobbled | the fare is paying cash | the main road has a cycle lane | the theatres are letting out | my back aches
  ?action :: start the meter | help with the bags | ask for a tip | print a receipt
---
name: motorcycle riding study
variables:
  corridor: {means: space between two lanes of cars, unit: m, words: {tight: "< 1.2", wide: "> 2"}}
  cars: {means: movement of surrounding cars, values: [static, slow, fast]}
  corner: {means: next corner, values: [left, right, none]}
  surface: {means: road surface, values: [clean, loose, oily]}
  emerging: {means: a car is coming out of a side road, values: [true, false]}
  my_speed: {means: speed of the motorcycle, unit: km/h, words: {low: "< 30", high: "> 100"}}
decisions:
  wrist: {open: accelerate, neutral: constant speed, close: decelerate}
  line: {filter: ride between the lanes, queue: stay behind the car ahead}
phrases: |
  corridor=tight :: my bars would clip their mirrors | there's only a sliver between them
  corridor=wide :: they've parted like the Red Sea | there's a proper avenue down the middle
  corridor>1.5 :: more than 1.5 metres between the rows
  cars=static :: the cages are all at a standstill | nothing round me is turning a wheel
  cars=slow :: everyone's trickling along | the traffic's oozing forward
  cars=fast :: everyone's tanking along | the traffic's flying
  cars!=fast :: the cars aren't going quickly
  corner=left :: there's a left-hander | it sweeps away left
  corner=right :: a right hairpin is next | the road kinks right
  corner=none :: it's a straight shot | the twisties are behind me
  surface=clean :: the tarmac's spotless | nothing's been spilt or scattered
  surface=loose :: gravel | fresh chippings | there's grit all over
  surface=oily :: a diesel spill | rainbow sheen on the road
  emerging=true :: a bonnet pokes out of the junction | someone pulls out on me
  emerging=false :: the side turnings are empty | he stays behind his give-way line
  my_speed=low :: I'm just paddling along | I'm burbling at jogging pace
  my_speed=high :: I'm doing the ton | I'm absolutely motoring
  wrist=open :: roll it on | twist the grip harder | pin it
  wrist=neutral :: keep an even throttle | neither gain nor lose speed
  wrist=close :: roll off | squeeze the front brake | shut it down a bit
  line=filter :: lane-split | thread through | go up the middle
  line=queue :: wait in line like a car | take my turn
  ?condition :: my visor's fogged | I've a pillion | the cars are mostly SUVs | there's a cafe on the corner | my chain is slack | my hands are freezing
  ?action :: nod to another rider | flip my visor up | stand on the pegs | switch to reserve
---
name: night dashcam log
variables:
  lead_status: {means: what the leading car does, values: [halted, slowing, constant_speed, accelerating]}
  lead_range: {means: range to the leading car, unit: m, words: {near: "< 10", far: "> 50"}}
  lamp: {means: traffic light, values: [red, amber, green]}
  road_wet: {means: the road is wet, values: [true, false]}
  obstacle_side: {means: side on which something intrudes into the lane, values: [left, right, none]}
  busy: {means: there is a lot of traffic, values: [true, false]}
decisions:
  behaviour: {A: accelerating, C: driving steadily, D: slowing, S: stopped}
  offset: {move_left: shift left, move_right: shift right}
phrases: |
  lead_status=halted :: the car ahead is at rest | the van in front has pulled up
  lead_status=slowing :: brake lights have come on ahead | the car in front is easing down
  lead_status=constant_speed :: the car ahead is holding its pace | the lorry in front is travelling evenly
  lead_status=accelerating :: the car ahead is speeding away | the one in front is drawing off ever faster
  lead_status!=halted :: the car ahead is not stationary
  lead_range=near :: it is right behind another vehicle | the gap has closed up
  lead_range=far :: the tail lights are a long way off | there is ample distance to the next car
  lamp=red :: the lights have gone to stop | the signal remains red
  lamp=amber :: the middle lamp is lit | the light has turned yellow
  lamp=green :: the lights now allow it to go | the signal has become green
  road_wet=true :: puddles cover the street | the tarmac is glistening with rain
  road_wet=false :: the surface has dried out | the asphalt is bone dry
  obstacle_side=left :: a skip juts out on the left | an open door sticks out from the left
  obstacle_side=right :: cones encroach from the right | a badly parked van pokes in on the right
  obstacle_side=none :: the lane is unobstructed | nothing is sticking out
  busy=true :: the road is crowded | cars are everywhere | traffic has built up
  busy=false :: traffic has thinned out | the road is quiet | it is almost alone on the road
  behaviour=A :: is building speed | pulls off from the line | surges forward
  behaviour=C :: is making even progress | goes on down the road | is keeping a regular speed | continues as before
  behaviour=D :: is reducing its pace | gently brakes | is letting its speed fall
  behaviour=S :: is standing | does not move | is held at the junction | has come to a complete halt
  offset=move_left :: steers over to the left | eases leftwards
  offset=move_right :: swerves to the right | pulls a little to the right
  ?condition :: a street lamp is flickering | the car ahead is a police car | the windscreen is dirty | the shops are closed | the moon is out | the car behind is accelerating
  ?action :: dips its headlamps | is backing out | activates the hazard lights | hoots
---
name: simulator cut-in experiment
variables:
  ttc: {means: time to collision with the car in front, unit: s, words: {critical: "< 2", safe: "> 6"}}
  neighbour_intent: {means: what the car in the adjacent lane does, values: [keeps_lane, signals, cuts_in]}
  sv_speed: {means: participant's speed, unit: km/h, words: {low: "< 60", high: "> 120"}}
  left_rear: {means: a car is approaching from behind in the left lane, values: [true, false]}
  right_rear: {means: a car is approaching from behind in the right lane, values: [true, false]}
  lane_index: {means: lane currently occupied, values: [leftmost, middle, rightmost]}
decisions:
  long_ctrl: {acc: press the accelerator, const: no change in speed, dec: brake moderately, aeb: emergency braking}
  lat_ctrl: {left: change to the left lane, keep: no lane change, right: change to the right lane}
phrases: |
  ttc=critical :: I'm about to rear-end him | a crash is a heartbeat away | I'm going to hit it any moment
  ttc=safe :: there's no danger of running into him | I've loads of time to react
  ttc<3 :: impact is under three seconds away
  neighbour_intent=keeps_lane :: the one next to me minds his own business | she stays on her side of the line
  neighbour_intent=signals :: his blinker comes on | the car beside me starts indicating
  neighbour_intent=cuts_in :: he chops across my nose | she wedges herself in front | he barges into my lane
  neighbour_intent!=cuts_in :: he isn't coming across
  sv_speed=low :: I am driving quite slowly only | I'm dawdling
  sv_speed=high :: I am going with very much speed | I'm flat out
  left_rear=true :: something's looming in my left mirror | a car's catching up on the left
  left_rear=false :: the left mirror shows nothing | all clear over my left shoulder
  right_rear=true :: someone's steaming up on my right | headlights growing in the right mirror
  right_rear=false :: nothing's coming up on the right | a look back to the right shows empty road
  lane_index=leftmost :: I'm as far left as it goes | there are no more lanes to my left
  lane_index=middle :: I've a lane either side | I'm in the center one
  lane_index=rightmost :: I'm all the way over on the right | I'm in the far right one
  long_ctrl=acc :: give more gas | speed away | kick it down
  long_ctrl=const :: leave the pedals as they are | just keep cruising
  long_ctrl=dec :: feather the brake | slow a touch
  long_ctrl=aeb :: stand on the brakes | slam them on | do a panic stop
  lat_ctrl=left :: jink into the lane on my left | go one over to the left
  lat_ctrl=keep :: stay where I am on the road | stick to my lane
  lat_ctrl=right :: switch to the one on my right | move across rightwards
  ?condition :: the car next to me is blue | the left mirror is cracked | the screen lags | I feel carsick | the lane markings are yellow | the experimenter is watching
  ?action :: put my blinker on | press the response button | adjust the seat | shout at him
---
name: delivery van camera notes
variables:
  road_ahead: {means: condition of the road in front, values: [empty, flowing, congested]}
  barrier: {means: level crossing barrier, values: [up, down]}
  person_in_road: {means: a pedestrian is in the roadway, values: [true, false]}
  limit: {means: posted speed limit, unit: mph, words: {low: "< 25", high: "> 50"}}
  lane_ending: {means: the current lane is about to end, values: [true, false]}
  at_destination: {means: the van has reached its address, values: [true, false]}
decisions:
  movement: {steady: drive at constant speed, gain: accelerate, lose: slow down, rest: stop}
  steering: {merge_left: change lane leftwards, merge_right: change lane rightwards, park: pull in at the kerb}
phrases: |
  road_ahead=empty :: no other vehicles are in front | it has the road to itself | the street ahead is deserted
  road_ahead=flowing :: the cars in front are moving well | traffic is going at a good pace
  road_ahead=congested :: traffic has bunched up | a line of cars has formed | traffic is stop-and-go
  road_ahead!=congested :: there is no jam
  barrier=up :: the crossing gates have lifted | the arms are raised
  barrier=down :: the gates have closed for a train | the arm has dropped across the road
  person_in_road=true :: a child has run out | a jogger is cutting across | someone is wandering down the lane on foot
  person_in_road=false :: the walkers are all on the pavement | the man has made it across
  limit=low :: the signs allow little more than a crawl | the limit has dropped right down
  limit=high :: motorway speeds are permitted | the signs allow fast driving
  limit<30 :: the limit is below thirty
  lane_ending=true :: its lane is running out | the lane tapers away
  lane_ending=false :: the lane carries on | its lane continues for miles
  at_destination=true :: it has arrived | it is outside the customer's house
  at_destination=false :: it is still en route | the drop is some streets away
  movement=steady :: is bowling along | is driving on without changing pace | keeps pace
  movement=gain :: is quickening | starts up the street from rest | puts on speed
  movement=lose :: is checking its speed with the brakes | drops to a walking pace | is coming down in speed
  movement=rest :: is stationary | waits | has ceased moving
  steering=merge_left :: crosses into the left lane | is filtering left
  steering=merge_right :: takes the lane to the right | works its way right
  steering=park :: draws in to the side | tucks into a loading bay
  ?condition :: the parcel is fragile | the road ahead has been resurfaced | a person is looking out of a window | the barrier is striped | the van is low on fuel | snow is falling
  ?action :: opens its rear doors | sounds the horn | turns on its fog lamps | is being unloaded
