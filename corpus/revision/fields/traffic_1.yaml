name: car following on a single carriageway
variables:
  headway: {means: distance to the lead vehicle, unit: m, words: {short: "< 12", long: "> 45"}}
  v_ego: {means: own speed, unit: mph, words: {low: "< 20", high: "> 55"}}
  v_lead: {means: speed of the lead vehicle, unit: mph, words: {low: "< 20", high: "> 55"}}
  lead_accel: {means: how the lead vehicle's speed is changing, values: [gaining, constant, losing]}
  tailgated: {means: a vehicle is following closely behind, values: [true, false]}
  bend: {means: a curve is coming up, values: [true, false]}
decisions:
  response: {accelerate: increase speed, maintain: keep the current speed, decelerate: reduce speed}
phrases: |
  headway=short :: I'm right on his bumper | I can read the small print on her number plate | there's barely a car length to the one in front | I've got too near
  headway=long :: he's a dot in the distance | bags of room in front | I've dropped a long way back
  headway!=short :: I'm not on top of him
  headway<10 :: I'm less than ten metres from him
  v_ego=low :: I'm only pootling | I'm down to a crawl | I'm barely moving
  v_ego=high :: I'm bombing along | I'm going at a fair old lick | my needle's well up
  v_ego>60 :: I'm doing over sixty
  v_lead=low :: I'm stuck behind a dawdler | the one in front is going at a snail's pace | Sunday driver ahead
  v_lead=high :: the chap ahead is flying | the car I'm following is no slouch
  lead_accel=gaining :: he puts his foot down | she shoots off | the one in front picks up the pace
  lead_accel=constant :: he's sitting at one speed | the car ahead is just cruising | she's neither speeding up nor slowing
  lead_accel=losing :: brake lights | he slams the anchors on | the one in front eases off
  lead_accel!=losing :: he isn't braking
  tailgated=true :: someone's up my backside | there's a van filling my mirror | I've got a guy breathing down my neck
  tailgated=false :: my mirror's empty | the one behind is hanging well back
  bend=true :: there's a hairpin next | coming into a corner
  bend=false :: it's dead straight | on a long straight
  response=accelerate :: give it some welly | put my foot down | get a move on | wind it up
  response=maintain :: sit at that speed | keep my foot where it is | carry on as I am
  response=decelerate :: lift off | dab the brakes | scrub some speed | come off the throttle
  ?condition :: the car in front is a hearse | he's indicating left | the one behind has a headlight out | the road's wet | I'm running late | my fuel is low | it's uphill
  ?action :: flash my lights | turn the radio down | adjust the mirror | pull into the other lane
---
name: dashcam narration downtown
variables:
  traffic_light: {means: color of the light facing the car, values: [red, yellow, green]}
  front_car: {means: state of the car in front, values: [stationary, moving, slowing]}
  road_clear: {means: the road ahead is free of obstacles, values: [true, false]}
  pedestrians: {means: people are crossing the street, values: [true, false]}
  stop_sign: {means: there is a stop sign, values: [true, false]}
  traffic: {means: amount of traffic, values: [light, heavy]}
decisions:
  motion: {cruise: drive on at a steady speed, accelerate: pick up speed, slow: slow down, stop: stop or remain stopped}
  turn: {left: turn left, right: turn right}
phrases: |
  traffic_light=red :: the light has changed to red | the signal is against it | the light is telling it to wait
  traffic_light=yellow :: the light has gone amber | the signal is about to turn red
  traffic_light=green :: the light has changed in its favor | the signal now says go | the red has given way to green
  traffic_light!=green :: the light has yet to turn green
  front_car=stationary :: the vehicle ahead has come to a halt | the cab in front is sitting still | the SUV ahead isn't going anywhere
  front_car=moving :: the vehicle ahead is rolling along | the sedan in front is under way again
  front_car=slowing :: the van ahead has tapped its brakes | the vehicle in front is losing speed
  road_clear=true :: nothing is in the way | the street is empty | the lane ahead has opened up
  road_clear=false :: a dumpster is blocking the lane | the way is obstructed | debris lies in its path
  pedestrians=true :: a woman is walking in front of the car | the crosswalk is occupied | a jaywalker has stepped out
  pedestrians=false :: the crosswalk has emptied | everyone has reached the sidewalk
  stop_sign=true :: it has reached a four-way stop | a red octagon is posted at the corner
  stop_sign=false :: the corner has no signs
  traffic=light :: few other cars are around | traffic is sparse
  traffic=heavy :: traffic is backed up | the street is congested | it is bumper to bumper
  motion=cruise :: is driving down the street | continues forward | is traveling at an even pace | keeps rolling along
  motion=accelerate :: pulls away | begins moving forward | is gathering speed | takes off again
  motion=slow :: is braking gently | eases its pace | is decelerating
  motion=stop :: is sitting at the intersection | comes to rest | is not moving | waits in place
  turn=left :: makes a left | swings left onto the avenue
  turn=right :: rounds the corner to the right | is taking a right
  ?condition :: the street lights have come on | the car in front is red | people are sitting outside a cafe | there is a no-parking sign | it has begun to rain | the road is cobbled
  ?action :: is backing up | turns on its wipers | honks | opens its door
---
name: motorway slip road merge
variables:
  lag_gap: {means: gap to the vehicle coming up behind on the main carriageway, unit: s, words: {tight: "< 1.5", ample: "> 4"}}
  ramp_left: {means: length of slip road remaining, unit: m, words: {little: "< 40", plenty: "> 150"}}
  other_driver: {means: behaviour of the driver on the main carriageway, values: [yields, ignores, blocks]}
  alongside: {means: a vehicle is level with me, values: [true, false]}
  relative_speed: {means: my speed compared with motorway traffic, values: [slower, matched, faster]}
  flow: {means: motorway traffic volume, unit: veh/h, words: {light: "< 800", dense: "> 1800"}}
decisions:
  merge: {join: move onto the motorway, defer: remain on the slip road}
  pedal: {gas: accelerate, hold: hold speed, brake: brake}
phrases: |
  lag_gap=tight :: the one coming up behind is almost on me | it'd be a squeeze | hardly any space to slot into
  lag_gap=ample :: the next car is miles back | you could get a bus in that gap
  lag_gap>3 :: I've more than three seconds on the car behind
  ramp_left=little :: I'm running out of road | the ramp's about to end | my lane is tapering to nothing
  ramp_left=plenty :: I've only just come onto the slip | loads of runway left
  other_driver=yields :: he flashes me in | she hangs back to make room | they wave me out
  other_driver=ignores :: he carries on oblivious | she takes no notice of me
  other_driver=blocks :: he shuts the door on me | they close the gap on purpose | she speeds up to keep me out
  other_driver!=yields :: he won't let me in
  alongside=true :: there's a van at my elbow | we're door to door | neck and neck with a lorry
  alongside=false :: the space next to me is empty | nobody's beside me
  relative_speed=slower :: everyone's whizzing past me | I'm not up to their pace yet
  relative_speed=matched :: I'm going with the flow | I'm doing what they're doing
  relative_speed=faster :: I'm outpacing the inside lane | I'm gaining on them all
  flow=light :: the motorway's deserted | only the odd car about
  flow=dense :: it's chock-a-block | nose to tail | it's rammed
  merge=join :: slot in | filter in | ease out into lane one | take the gap
  merge=defer :: let that gap go | stay on the ramp | hold off joining
  pedal=gas :: boot it | build up some pace | floor it
  pedal=hold :: keep the needle steady | stay at the same pace
  pedal=brake :: knock some speed off | hit the middle pedal
  ?condition :: the slip road is steep | the other driver is on the phone | the motorway is unlit | the tarmac is new | I've a passenger | there's a toll
  ?action :: put my indicator on | wave a thank-you | check the satnav | put the hazards on
---
name: freeway lane choice
variables:
  left_lane: {means: occupancy of the lane to the left, values: [free, occupied]}
  right_lane: {means: occupancy of the lane to the right, values: [free, occupied]}
  own_lane_speed: {means: speed of traffic in the current lane, unit: mph, words: {slow: "< 35", fast: "> 65"}}
  cut_in: {means: another car moves into my lane just ahead, values: [from_left, from_right, nobody]}
  exit_dist: {means: distance to my exit, unit: mi, words: {near: "< 1", far: "> 5"}}
  rear_car: {means: what the car behind is doing, values: [closing, keeping_pace, falling_back]}
decisions:
  lane: {LCL: change lane to the left, LK: keep the lane, LCR: change lane to the right}
phrases: |
  left_lane=free :: it's wide open on my left | there's a hole to the left | nobody on the left
  left_lane=occupied :: a semi is sitting on my left | someone's in my left blind spot | no room on the left
  right_lane=free :: the right side has cleared out | I've got space on the right | not a soul to my right
  right_lane=occupied :: a pickup's hanging off my right fender | I'm boxed in on the right | the right lane's taken
  own_lane_speed=slow :: my lane's dragging | we're inching along in this one | my lane bogs down
  own_lane_speed=fast :: my lane's really hauling | we're zipping along here
  own_lane_speed<50 :: my lane drops below fifty
  cut_in=from_left :: a guy on my left dives in front of me | I get cut off from the left
  cut_in=from_right :: someone swerves in off the right | a car from the right lane squeezes in ahead
  cut_in=nobody :: everyone's keeping to their own lane | no one cuts me off
  exit_dist=near :: my off-ramp's coming right up | I'm about to get off
  exit_dist=far :: I've got a long ways to go | I won't be getting off for ages
  exit_dist<2 :: under two miles to my ramp
  rear_car=closing :: somebody's coming up fast in the mirror | the guy in back is gaining on me
  rear_car=keeping_pace :: the car in my rearview stays the same distance back | my follower matches my speed
  rear_car=falling_back :: he's shrinking in the mirror | I'm leaving the guy behind in the dust
  lane=LCL :: scoot over to the left | hop one lane left | get left
  lane=LK :: stay put | stick with the one I'm in | don't move over | ride it out where I am
  lane=LCR :: slide right | get over to the right | duck into the right-hand one
  ?condition :: the left lane is for carpools | the right lane has potholes | the car behind is a convertible | my exit has a gas station | the sun's in my eyes | I'm hungry
  ?action :: hit the brakes | lean on the horn | set the cruise control | make a U-turn | roll down the left window
---
name: rural overtaking
variables:
  oncoming: {means: a vehicle is approaching in the opposite lane, values: [true, false]}
  sight: {means: how far ahead the road can be seen, unit: m, words: {poor: "< 120", good: "> 400"}}
  centre_line: {means: marking in the middle of the road, values: [solid, broken]}
  leader_type: {means: kind of vehicle being followed, values: [farm_vehicle, hgv, car, bicycle]}
  time_following: {means: time spent behind the slow vehicle, unit: min, words: {brief: "< 1", long: "> 5"}}
  leader_speeds_up: {means: the vehicle being passed accelerates, values: [true, false]}
decisions:
  manoeuvre: {overtake: pass the vehicle, follow: remain behind it, abort: give up a pass already begun}
phrases: |
  oncoming=true :: something's coming the other way | headlights heading towards me | a van is bearing down on the far side
  oncoming=false :: the other side is empty | nothing's coming | I have the opposite carriageway to myself
  sight=poor :: there's a blind crest | the hedges hide everything | I can't see round the corner
  sight=good :: I can see for miles | the view opens right out
  sight>300 :: I can see more than three hundred metres
  centre_line=solid :: double whites | an unbroken line | the paint is continuous
  centre_line=broken :: it goes to dashes | dotted line
  leader_type=farm_vehicle :: I'm behind a tractor | a combine's in front
  leader_type=hgv :: it's an artic | following an eighteen-wheeler | a juggernaut ahead
  leader_type=car :: it's just a hatchback | behind a little saloon
  leader_type=bicycle :: someone pedalling along ahead | it's a pushbike
  leader_type!=hgv :: it's anything but a lorry
  time_following=brief :: I've only just caught him up | I got behind it seconds ago
  time_following=long :: I've been staring at his tailgate forever | stuck there for ages
  leader_speeds_up=true :: he starts racing me | she floors it as I draw level
  leader_speeds_up=false :: he holds his pace | she lifts off as I go by
  manoeuvre=overtake :: nip past | go round him | get by | blow past
  manoeuvre=follow :: sit behind | bide my time | trundle along after it
  manoeuvre=abort :: bail out halfway | think better of it and tuck back in | abandon the move
  ?condition :: there's mud on the road | the trailer has no number plate | the verge is soft | somebody is tailgating me | my engine's cold | I know the road | there's a speed camera
  ?action :: toot the horn | stop for petrol | wind the window up | turn off down a side road
---
name: signal approach dilemma zone
variables:
  aspect: {means: signal aspect shown, values: [green, amber, red, red_amber]}
  d_stopline: {means: distance to the stop line, unit: m, words: {near: "< 15", far: "> 60"}}
  approach_speed: {means: speed of the subject vehicle, unit: km/h, words: {slow: "< 25", fast: "> 55"}}
  box_blocked: {means: the junction exit is blocked, values: [true, false]}
  camera: {means: the junction has an enforcement camera, values: [true, false]}
  filter_arrow: {means: which turn arrow is lit, values: [left, right, none]}
decisions:
  choice: {go: proceed through the junction, slow: reduce speed, stop: halt at the line}
phrases: |
  aspect=green :: the lights are with me | it's showing go | the bottom lamp's lit
  aspect=amber :: it's gone orange | yellow | it's just turning from green
  aspect=red :: the lights are against me | only the top lamp is on | I catch a red
  aspect=red_amber :: red and yellow together | the top two lamps are lit
  aspect!=red :: it hasn't gone red yet
  d_stopline=near :: I'm practically on the line | I'm all but at the lights | a few yards off
  d_stopline=far :: the junction's still way off | I'm a good way back
  d_stopline<20 :: inside twenty metres of the line
  approach_speed=slow :: I'm just trickling up | at walking pace
  approach_speed=fast :: I'm coming in hot | I'm carrying a lot of speed | barrelling up to it
  box_blocked=true :: there's nowhere to go on the far side | cars are backed up across the junction | gridlock in the middle
  box_blocked=false :: there's room on the other side | my way out is open
  camera=true :: it's one that flashes you | they photograph red-light jumpers there
  camera=false :: the junction's unmonitored | nothing's there to snap me
  filter_arrow=left :: the left filter comes on | a green arrow points left
  filter_arrow=right :: right-turners get their arrow | the right filter's showing
  filter_arrow=none :: both arrows are dark | no filter
  choice=go :: sail through | carry on across | run it | press on
  choice=slow :: ease down | back off the gas | shed a bit of speed
  choice=stop :: pull up | wait at the line | draw to a standstill | stay where I am
  ?condition :: the line's paint is worn | my oil light is red | the car behind is speeding | a cyclist is beside me | I've got a dashcam | it's Sunday
  ?action :: switch the engine off | swap lanes | glance at my phone | reverse a bit
---
name: highway clip captions
variables:
  flow_state: {means: how traffic ahead is moving, values: [standstill, crawling, flowing]}
  spacing: {means: space in front of the ego car, unit: ft, words: {small: "< 30", large: "> 150"}}
  left_open: {means: the adjacent left lane is available, values: [true, false]}
  right_open: {means: the adjacent right lane is available, values: [true, false]}
  merging_vehicle: {means: a vehicle is entering the ego lane, values: [true, false]}
  work_zone: {means: road construction ahead, values: [true, false]}
decisions:
  longitudinal: {keep: constant speed, faster: acceleration, slower: deceleration, halt: standstill}
  lateral: {to_left: move one lane left, to_right: move one lane right, in_lane: stay in lane}
phrases: |
  flow_state=standstill :: traffic has ground to a halt | the cars ahead are all stopped | nothing ahead is moving
  flow_state=crawling :: traffic is creeping | the cars ahead are edging forward | traffic is moving very slowly
  flow_state=flowing :: traffic is moving smoothly | traffic is running at normal speed | the cars ahead are moving freely
  flow_state!=standstill :: traffic has not stopped
  spacing=small :: it has caught up with the truck ahead | little room is left in front
  spacing=large :: the next vehicle is far ahead | a big gap has opened in front
  left_open=true :: the lane to its left is empty | there are no cars on the left
  left_open=false :: a bus is passing on the left | the left lane is full
  right_open=true :: an opening has appeared on the right | the right lane is vacant
  right_open=false :: a van is alongside on the right | cars fill the lane to its right
  merging_vehicle=true :: a sedan is cutting in | another car has pulled in front of it
  merging_vehicle=false :: the other cars are holding their lanes
  work_zone=true :: orange cones are coming up | a crew is repaving the road
  work_zone=false :: the roadworks have ended
  longitudinal=keep :: is cruising down the highway | moves along steadily | is driving forward | maintains a quick pace
  longitudinal=faster :: is speeding up | gains momentum | is getting up to speed
  longitudinal=slower :: applies the brakes | is dropping its speed | slows to a crawl
  longitudinal=halt :: is at a dead stop | sits idle | remains stationary
  lateral=to_left :: merges left | veers into the left lane
  lateral=to_right :: shifts over to the right | drifts into the next lane on the right
  lateral=in_lane :: holds its course | remains between the lines
  ?condition :: the sky is overcast | a billboard is on the right | traffic on the opposite side is stopped | the truck ahead is carrying logs | the highway crosses a river
  ?action :: flashes its high beams | pays the toll | backs up | sprays the windshield
