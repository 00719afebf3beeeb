name: yielding at a zebra crossing
variables:
  ped_position: {means: where the pedestrian is, values: [absent, kerb, carriageway]}
  ped_age: {means: age group of the pedestrian, values: [child, adult, elderly]}
  ped_pace: {means: walking speed of the pedestrian, unit: m/s, words: {slow: "< 0.8", quick: "> 2"}}
  eye_contact: {means: the pedestrian is looking at the driver, values: [true, false]}
  car_pace: {means: driving speed, unit: mph, words: {slow: "< 12", quick: "> 30"}}
  view_masked: {means: parked vehicles hide the crossing, values: [true, false]}
decisions:
  driver: {give_way: stop for the pedestrian, ease: slow without stopping, pass: drive through}
phrases: |
  ped_position=absent :: there's not a soul about | the zebra's deserted
  ped_position=kerb :: someone's hovering at the edge of the pavement | she's waiting to step off | a man's stood by the beacon
  ped_position=carriageway :: he's halfway over | she's already stepped out | somebody's on the stripes
  ped_position!=carriageway :: no one's actually in the road
  ped_age=child :: it's a little lad | a schoolgirl | a toddler
  ped_age=adult :: a bloke in his thirties | a middle-aged woman
  ped_age=elderly :: an old dear | it's a pensioner | someone's great-grandad
  ped_pace=slow :: he's shuffling | she's taking her sweet time | they're ambling
  ped_pace=quick :: he's legging it | she dashes | they break into a jog
  eye_contact=true :: she catches my eye | he's clocked me | they stare right at me
  eye_contact=false :: he's glued to his phone | she has her back to me | head down, in a world of his own
  car_pace=slow :: I'm only creeping | I'm hardly rolling
  car_pace=quick :: I'm going a bit too briskly | I'm really shifting
  car_pace>20 :: I'm above twenty
  view_masked=true :: a van's been left right in my sightline | I can't see past the parked cars
  view_masked=false :: both ends are in plain sight | nothing's parked in the way
  driver=give_way :: let them cross | pull up and wave her over | wait till he's across
  driver=ease :: roll up gently | take a little speed off | come off the accelerator
  driver=pass :: keep going | carry straight on | go on through
  ?condition :: she's carrying an umbrella | the stripes are faded | he's very tall | a bus is behind me | my car's old | I'm in a bad mood
  ?action :: beep | dip my headlights | park up | do a three-point turn
---
name: roundabout entry
variables:
  circulating: {means: traffic already on the roundabout, values: [none, from_right, exiting]}
  t_gap: {means: time until the next circulating vehicle arrives, unit: s, words: {short: "< 2", long: "> 5"}}
  waited: {means: time already spent at the give-way line, unit: s, words: {short: "< 5", long: "> 30"}}
  wanted_exit: {means: direction of my exit, values: [left, ahead, right]}
  queue_behind: {means: vehicles waiting behind me, unit: cars, words: {few: "< 2", many: "> 6"}}
  cyclist: {means: a cyclist is on the roundabout, values: [true, false]}
decisions:
  entry: {enter: drive onto the roundabout, wait: stay at the line}
  position: {nearside: use the left approach lane, offside: use the right approach lane}
phrases: |
  circulating=none :: the island's empty | nothing's going round | I've got the circle to myself
  circulating=from_right :: someone's sweeping round on my right | a car's coming at me from the right
  circulating=exiting :: he's peeling off | she's leaving before she gets to me
  t_gap=short :: he'll be on me in no time | the next one's nearly here | I'd only have a split second
  t_gap=long :: I've all the time in the world before the next car | the next one won't be here for a good while
  t_gap>4 :: the next car is more than four seconds away
  waited=short :: I've only just rolled up | I got to the line a moment ago
  waited=long :: I've been sat there an eternity | I'm growing old at this line
  wanted_exit=left :: I'm taking the left-hand road | I want to come off to the left
  wanted_exit=ahead :: I'm going straight over | my exit's at twelve o'clock
  wanted_exit=right :: I need the road at three o'clock | I'm bound for the right
  wanted_exit!=left :: I'm not going left
  queue_behind=few :: hardly anyone's behind me | I'm holding nobody up
  queue_behind=many :: there's a whole string of them in my mirror | I've got half the town stacked up behind
  cyclist=true :: someone's pedalling round | a lad on a BMX is circling
  cyclist=false :: it's motor traffic only | no bikes
  entry=enter :: go for it | nip out | pull out | dart on
  entry=wait :: sit tight | give way | hang on | let it go by
  position=nearside :: keep to the left | get in the left-hand one
  position=offside :: line up on the right | take the right-hand side of the approach
  ?condition :: the island has flowers on it | it's a mini roundabout | the exit sign's missing | the car behind is a taxi | it's frosty | my clutch is slipping
  ?action :: signal | sound the horn | ask for directions | put the wipers on
---
name: residential video commentary
variables:
  sign: {means: road sign ahead, values: [stop, yield, speed_limit, none]}
  cross_traffic: {means: vehicles are passing on the cross street, values: [true, false]}
  path: {means: state of the path ahead, values: [clear, blocked]}
  road_shape: {means: direction the road takes, values: [straight, curves_left, curves_right]}
  hump: {means: a speed bump is ahead, values: [true, false]}
  width: {means: usable road width, unit: ft, words: {narrow: "< 16", wide: "> 30"}}
decisions:
  speed_action: {go_steady: travel at unchanged speed, speed_up: increase speed or start moving, slow_down: decrease speed, stand: be stopped}
  wheel: {left: steer left, right: steer right, center: keep the wheel straight}
phrases: |
  sign=stop :: a sign orders a full halt | it has come to an all-way stop
  sign=yield :: a give-way triangle is posted | a sign gives the other road priority
  sign=speed_limit :: a sign shows the maximum speed | a new limit is posted
  sign=none :: nothing is posted | the junction is unsigned
  cross_traffic=true :: cars are going by from side to side | a pickup is passing through on the other street
  cross_traffic=false :: the cross street has cleared | nothing is coming from either side | the last car has gone by
  path=clear :: there is nothing in front of it | the way is open | the garbage truck has moved out of the way
  path=blocked :: a van is double-parked in its lane | a fallen branch lies across the road | something is in the way
  road_shape=straight :: the street runs on without a bend | the road is like an arrow
  road_shape=curves_left :: the street bends to the left | a left-hand sweep begins
  road_shape=curves_right :: the road winds off to the right | it has reached a right-hander
  hump=true :: there is a sleeping policeman | a raised table is coming up
  hump=false :: the pavement is flat ahead
  width=narrow :: there is barely room to pass | the street pinches in
  width=wide :: the street broadens | there is room to spare on both sides
  speed_action=go_steady :: is proceeding down the block | travels along slowly | carries on at the same rate | is coasting along evenly
  speed_action=speed_up :: sets off | resumes driving | picks up the pace | starts to roll
  speed_action=slow_down :: is easing off | brakes a little | cuts its speed
  speed_action=stand :: has halted | is waiting at the corner | stays motionless
  wheel=left :: bears left | edges to the left
  wheel=right :: angles to the right | hooks right
  wheel=center :: heads straight on | turns neither way
  ?condition :: a for-sale sign is in a yard | a man is mowing his lawn | the road slopes downhill | the street is lined with trees | it is evening | the car behind is close
  ?action :: is reversing | switches on its headlights | lets out a passenger | sounds its horn
---
name: stop-and-go queue
variables:
  predecessor: {means: motion of the preceding vehicle, values: [stopped, creeping, steady, pulling_away]}
  closeness: {means: how close I am to the preceding vehicle, unit: "%", words: {low: "< 30", high: "> 70"}}
  jam_length: {means: length of the queue, unit: km, words: {short: "< 0.3", long: "> 3"}}
  next_lane: {means: progress of the neighbouring lane compared with mine, values: [quicker, same, slower]}
  pusher: {means: someone is trying to enter the queue in front of me, values: [true, false]}
  siren: {means: an emergency vehicle is approaching, values: [true, false]}
decisions:
  pedals: {advance: move forward, remain: stay stationary}
  queueing: {switch: change to the other lane, stick: keep my lane, make_way: pull to the side}
phrases: |
  predecessor=stopped :: he's not budging | the one ahead has come to a dead halt | she's sat there with her handbrake on
  predecessor=creeping :: he inches up | she's nudging forward | the car ahead is barely rolling
  predecessor=steady :: he's settled into an even pace | she's ticking along nicely
  predecessor=pulling_away :: he's off like a shot | she leaves me standing | the guy in front zooms off
  predecessor!=stopped :: he's not standing still
  closeness=low :: there's a big gap in front | I've left him acres of space | I'm well back
  closeness=high :: the gap's tiny | I'm almost touching him | I can't even see his tyres
  jam_length=short :: it's only a handful of cars | I can see the front of it
  jam_length=long :: the tailback goes on for miles | it stretches to the horizon
  jam_length>2 :: it's backed up over two kilometres
  next_lane=quicker :: they're all sailing past next door | I picked the slow one again
  next_lane=same :: both lanes are as bad as each other | I've had the same van beside me throughout
  next_lane=slower :: mine's the one that's moving | we're overtaking the lot next to us
  pusher=true :: someone's nosing in | a queue-jumper barges in | a cab's muscling in ahead
  pusher=false :: everyone waits their turn | nobody's butting in
  siren=true :: blues and twos | an ambulance is trying to get through | fire truck coming
  siren=false :: no blue lights anywhere
  pedals=advance :: shuffle up | close the gap | roll on a bit
  pedals=remain :: sit there | keep my foot on the brake | don't budge
  queueing=switch :: jump lanes | try my luck next door
  queueing=stick :: stay in this one | resist the urge to swap
  queueing=make_way :: tuck in to the verge | get out of its way
  ?condition :: the car ahead is belching smoke | the queue's for a football match | the next lane is narrower | my engine's overheating | I need the loo | the kids are bickering
  ?action :: ring the office | put a podcast on | get out and look | shut the air vents
---
name: searching for parking
variables:
  bay: {means: where a free space is, values: [left, right, nowhere]}
  bay_size: {means: length of the space, unit: m, words: {small: "< 5", big: "> 7"}}
  restriction: {means: parking is prohibited here, values: [true, false]}
  rear_clearance: {means: distance to the object behind, unit: cm, words: {little: "< 30", lots: "> 150"}}
  front_clearance: {means: distance to the object in front, unit: cm, words: {little: "< 30", lots: "> 150"}}
  leaver: {means: a parked car is about to leave, values: [true, false]}
decisions:
  move: {forward: drive forwards, reverse: drive backwards, hold: keep still}
  search: {take: park here, skip: look elsewhere}
phrases: |
  bay=left :: there's a spot on my left | a slot's going begging to the left
  bay=right :: I spy an empty one on the right | a vacancy on the right-hand side
  bay=nowhere :: every spot's taken | the lot's jam-packed | not a space to be had
  bay!=nowhere :: it isn't completely full
  bay_size=small :: I'd need a shoehorn | it's a poky little slot | it'd only fit a Smart car
  bay_size=big :: you could berth a yacht in it | it's a roomy one
  bay_size>6 :: the space is longer than six metres
  restriction=true :: double yellows | it's a tow-away zone | I'd be parked illegally
  restriction=false :: anyone can leave a car there | it's perfectly legal
  rear_clearance=little :: my back bumper's about to kiss the wall | I'm a whisker off the post behind
  rear_clearance=lots :: oodles of room at the back | the car behind is nowhere near
  front_clearance=little :: my nose is nearly touching | the hood's an inch from the fence
  front_clearance=lots :: there's yards to spare ahead | plenty of space off the front bumper
  leaver=true :: someone's reversing lights come on in a bay | a parked driver has just started up and belted in
  leaver=false :: nobody shows any sign of going | the parked cars are all staying put
  move=forward :: nose ahead | pull up a bit further | ease on forward
  move=reverse :: back up | go astern | back it in
  move=hold :: stop dead | wait right there | freeze
  search=take :: grab it | bag the spot | leave the car there
  search=skip :: go round the block again | give it a miss | keep hunting
  ?condition :: the space is in the shade | the parked car is expensive | the meter takes cards | the wall is freshly painted | my boot's full | the shop's about to shut
  ?action :: feed the meter | fold the mirrors in | lock the doors | take a photo of the sign
---
name: driving at night and in bad weather
variables:
  precipitation: {means: what is falling, values: [nothing, rain, snow]}
  visibility: {means: visual range, unit: m, words: {poor: "< 80", good: "> 500"}}
  friction: {means: tyre grip on the surface, unit: mu, words: {low: "< 0.3", high: "> 0.7"}}
  daylight: {means: it is light outside, values: [true, false]}
  glare: {means: oncoming headlights are dazzling, values: [true, false]}
  animal: {means: an animal is on the road, values: [true, false]}
decisions:
  speed: {raise: go faster, retain: keep the speed, lower: go slower, pull_over: stop at the roadside}
  beam: {main: use high beam, dipped: use low beam}
phrases: |
  precipitation=nothing :: it's stayed dry | the shower has passed
  precipitation=rain :: it's chucking it down | drizzle | the heavens open
  precipitation=snow :: flakes are coming down | in a blizzard | flurries
  precipitation!=snow :: it's not snowing
  visibility=poor :: it's a pea-souper | I can barely see the end of the bonnet | we're socked in
  visibility=good :: the fog's lifted completely | it's crystal clear
  visibility<50 :: I can see less than fifty metres
  friction=low :: it's like a skating rink | black ice | the back end feels loose | it's very slick
  friction=high :: the tyres are biting well | there's no slipperiness at all
  daylight=true :: the sun's up | at midday
  daylight=false :: it's pitch black | after nightfall | in the small hours
  glare=true :: some idiot's blinding me | I get a faceful of full beam
  glare=false :: the oncoming lights don't bother my eyes | they've dipped for me
  animal=true :: a deer leaps out | sheep are wandering across | there's a moose in my lane
  animal=false :: no wildlife about | the fox has gone back into the hedge
  speed=raise :: press on harder | open her up | add a few miles an hour
  speed=retain :: hold it there | don't alter my pace
  speed=lower :: rein it in | take it down a notch | let up on the gas
  speed=pull_over :: find a lay-by and sit it out | park on the shoulder
  beam=main :: put my brights on | go to full beam
  beam=dipped :: dim them | drop the headlights | kill the brights
  ?condition :: there's a strong crosswind | my tyres are new | the heater's broken | the dog's in the back seat | I'm nodding off | the car ahead has one tail light
  ?action :: turn the demister on | fit snow chains | drink some coffee | change lanes
---
name: intersection footage descriptions
variables:
  signal_state: {means: traffic signal for the ego vehicle, values: [go, caution, halt]}
  opposing_gap: {means: oncoming traffic leaves enough room to turn, values: [true, false]}
  vehicle_ahead: {means: behaviour of the vehicle ahead, values: [waiting, departing, braking, turning]}
  crossing_user: {means: who is crossing in front, values: [walker, cyclist, no_one]}
  junction_distance: {means: distance to the intersection, unit: m, words: {close: "< 10", distant: "> 70"}}
  officer: {means: a person is directing traffic, values: [true, false]}
decisions:
  ego_action: {maintain: keep driving at the same speed, accelerate: speed up, decelerate: slow down, stop: come to or stay at a stop}
  route: {turn_left: left turn, turn_right: right turn, through: straight across, u_turn: turn around}
phrases: |
  signal_state=go :: the light has turned green | the light is no longer holding traffic | it has a green
  signal_state=caution :: the light is yellow | the signal has switched to amber
  signal_state=halt :: the light is still red | a red light is showing
  signal_state!=halt :: the light is not red
  opposing_gap=true :: there is a break in oncoming traffic | the opposite lanes have emptied
  opposing_gap=false :: oncoming cars keep streaming past | the opposing flow is unbroken
  vehicle_ahead=waiting :: the car in front is stopped | the bus ahead has not moved yet
  vehicle_ahead=departing :: the car in front has started to go | the taxi ahead is driving off
  vehicle_ahead=braking :: the tail lights ahead have brightened | the car in front is slowing
  vehicle_ahead=turning :: the car in front is making a right | the truck ahead swings into a side street
  crossing_user=walker :: a man with a stroller is passing in front | people on foot are in the crosswalk
  crossing_user=cyclist :: a bike is riding across | a courier pedals across its path
  crossing_user=no_one :: the crosswalk is clear | the people have finished crossing
  junction_distance=close :: it is nearly at the corner | the crossroads is just ahead
  junction_distance=distant :: the next corner is a long block away | the crossroads is far off
  officer=true :: a cop is waving cars through | a flagger stands in the road
  officer=false :: nobody is on point duty
  ego_action=maintain :: is moving at a constant clip | drives along normally | keeps up its speed
  ego_action=accelerate :: moves off | gets going | is going faster and faster
  ego_action=decelerate :: is slackening its pace | begins to brake | is losing speed
  ego_action=stop :: is idling at the line | stands still | has pulled to a halt
  route=turn_left :: hangs a left | goes left at the corner
  route=turn_right :: peels off to the right | completes a right
  route=through :: crosses without turning | goes directly ahead
  route=u_turn :: doubles back | swings round to face the other way
  ?condition :: the signal pole is leaning | the car ahead has a roof rack | a cyclist is locking up a bike | there is a bank on the corner | the pavement is wet | the fuel light has come on
  ?action :: parallel parks | lowers a window | flashes its lights | backs into a driveway
