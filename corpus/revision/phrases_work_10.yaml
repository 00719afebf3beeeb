name: beach lifeguard
variables:
  surf: {means: wave height, unit: m, words: {small: "< 0.4", big: "> 2"}}
  rip: {means: there is a rip current, values: [true, false]}
  swimmer: {means: how the swimmer is doing, values: [fine, struggling, submerged]}
  distance: {means: the swimmer's distance from shore, unit: m, words: {close: "< 15", far: "> 150"}}
  bathers: {means: people in the water, unit: people, words: {few: "< 5", many: "> 120"}}
  tide: {means: direction of the tide, values: [rising, falling]}
  shark: {means: a shark has been sighted, values: [true, false]}
decisions:
  response: {watch: keep watching, whistle: blow the whistle, swim: swim out, boat: launch the rescue boat}
  beach: {open: allow swimming, close: forbid swimming}
phrases: |
  surf=small :: ankle-slappers | it's lapping like a lake | no swell worth the name
  surf=big :: it's pumping | overhead dumpers | huge sets are rolling in
  surf!=big :: the breakers aren't large
  rip=true :: a channel's sucking out to sea | water's running hard off the beach through the gap | there's a nasty outward pull
  rip=false :: nothing's dragging seaward | the rip has died off | no outward pull anywhere
  swimmer=fine :: she's stroking along happily | he's in no difficulty | perfectly comfortable out there
  swimmer=struggling :: he's flailing | she's barely keeping her chin up | thrashing and waving for help
  swimmer=submerged :: he's gone under | she's vanished beneath the surface | lying on the bottom
  swimmer!=fine :: the bather's in some sort of trouble
  distance=close :: she's a few steps off the sand | right by the water's edge | he's just off the beach
  distance=far :: he's a dot on the horizon | way out the back | she's halfway to France
  distance>50 :: more than fifty metres out
  bathers=few :: only a couple have gone in | the sea's almost empty | one hardy soul is bathing
  bathers=many :: it's people soup | heads bobbing everywhere | the whole resort is in the sea
  tide=rising :: it's on the flood | the sea's coming in | the water's creeping up the sand
  tide=falling :: on the ebb | the sea's going out | the water is receding
  shark=true :: someone's spotted a fin | a great white's been seen | the drone picked up a bull shark
  shark=false :: no fins reported | the shark patrol has seen nothing
  response=watch :: keep my binoculars on them | carry on scanning | stay observing from the tower
  response=whistle :: give a couple of blasts | peep at them | whistled them in
  response=swim :: dive in after them | grab the tube and go in | strike out to her with my fins
  response=boat :: get the IRB in the water | take the inflatable out | send the rubber duck
  beach=open :: let people bathe | declare the water open | say they can go in
  beach=close :: ban bathing | order everyone out of the sea | put the water off limits
  ?condition :: the water is cold | many people are sunbathing | the wind is rising | jellyfish have been sighted | there's a rip in my shorts | a child is lost on the sand | the car park is far | the sand is hot | a dog is off its lead | the swimmer is wearing goggles
  ?action :: put on sun cream | close the kiosk | treat a sting | pick up litter | wash the boat | update the chalkboard | eat my lunch
---
name: emergency call taker
variables:
  incident: {means: type of incident, values: [medical, fire, crime]}
  caller: {means: the caller's state, values: [calm, panicking, silent]}
  address: {means: the location is known, values: [true, false]}
  ongoing: {means: the incident is still happening, values: [true, false]}
  casualties: {means: people hurt, unit: people, words: {few: "< 2", many: "> 8"}}
  units: {means: vehicles free to send, unit: vehicles, words: {few: "< 2", many: "> 8"}}
  hoax: {means: the call is a prank, values: [true, false]}
decisions:
  priority: {up: raise the priority, down: lower the priority}
  line: {stay: stay on the line, end: end the call, trace: trace the call, coach: give first-aid instructions}
phrases: |
  incident=medical :: someone's having a stroke | it's chest pains | a diabetic has collapsed
  incident=fire :: a shed is ablaze | flames from a window | something's alight
  incident=crime :: a mugging | there's a burglar | a shop's being robbed
  incident!=medical :: it's not a health matter
  caller=calm :: she's level-headed | he's composed and matter-of-fact | keeping her cool
  caller=panicking :: he's hysterical | she's beside herself | freaking out down the phone
  caller=silent :: nobody speaks | an open line with no voice | they don't say a word
  caller!=calm :: the caller is anything but composed
  address=true :: I've got the street and number | we have a fix on where they are | she's given me the postcode and door
  address=false :: he has no idea where he is | I can't pin down the spot | their whereabouts are a mystery
  ongoing=true :: it's in progress | it's going on as we speak | it is unfolding right now
  ongoing=false :: it's all over | it happened yesterday | they're ringing after the event
  casualties=few :: only one person's injured | a single patient | hardly anyone's been harmed
  casualties=many :: dozens are wounded | a mass-casualty job | injured people lying everywhere
  casualties>3 :: more than three injured
  units=few :: nearly every crew is tied up | I've one truck left | we're stretched to breaking
  units=many :: crews are sitting on station all over | no end of resources to send | the whole fleet is available
  hoax=true :: it's kids messing about | a wind-up | somebody's pulling my leg
  hoax=false :: it's the real thing | a genuine call | they're deadly serious
  priority=up :: bump it to the top of the stack | upgrade the job | make it more urgent
  priority=down :: downgrade it | push it back in the queue | recode it as less pressing
  line=stay :: keep them talking till help's there | don't hang up | remain on the phone with her
  line=end :: ring off | clear the line | disconnect
  line=trace :: ping the handset | get the phone company to locate it | track where the call's coming from
  line=coach :: talk them through CPR | tell her how to stop the bleeding | walk him through the recovery position
  ?condition :: the caller is a child | my colleague is panicking | the caller's name is known | the line is faint | the vehicles are old | they speak Polish | a dog's barking | it's a full moon | the mapping system is slow | my shift is ending
  ?action :: get an interpreter | raise my chair | stay late | replay the recording | ask for their name | notify the council | take a screen break
---
name: wildfire crew boss
variables:
  flames: {means: flame height, unit: m, words: {low: "< 1", high: "> 4"}}
  wind: {means: wind direction relative to the crew, values: [toward, across, away]}
  fuel: {means: what is burning, values: [grass, scrub, trees]}
  dryness: {means: moisture in the vegetation, unit: percent, words: {dry: "< 6", moist: "> 22"}}
  escape: {means: the escape route is open, values: [true, false]}
  homes: {means: distance from the fire to houses, unit: km, words: {near: "< 0.3", far: "> 10"}}
  spotting: {means: embers are starting new fires, values: [true, false]}
decisions:
  tactic: {attack: attack the flames directly, firebreak: clear a strip of ground, backburn: light a controlled fire, withdraw: pull the crew out}
  aircraft: {request: ask for a water drop, cancel: cancel the water drop}
phrases: |
  flames=low :: it's creeping along at boot height | you could step over it | knee-high flickers
  flames=high :: a towering wall of fire | it's leaping higher than a house | thirty-foot flames
  flames!=high :: the flames aren't tall
  flames>2 :: flames above two metres
  wind=toward :: it's blowing the fire straight at us | we're downwind of it | the smoke's being driven into our faces
  wind=across :: it's blowing side-on to us | a crosswind along our line | the breeze runs left to right in front of us
  wind=away :: it's pushing the fire off from us | we're upwind | the breeze carries it in the opposite direction to us
  wind!=toward :: it's not blowing our way
  fuel=grass :: a paddock's alight | it's running through the prairie | burning pasture
  fuel=scrub :: it's in the chaparral | gorse and low bushes are going up | a brush fire
  fuel=trees :: it's got into the timber | the gums are torching | a stand of pines is alight
  dryness=dry :: it's a tinderbox | the leaves crunch to powder | everything's parched
  dryness=moist :: the undergrowth is green and sappy | the litter's still damp | too sodden to catch easily
  escape=true :: we've a clear way out | the track behind us is passable | nothing's between us and the safety zone
  escape=false :: we're cut off | a tree's down across our exit | there's no way out
  homes=near :: it's licking at the back fences | right on the edge of the subdivision | the village is next in line, yards off
  homes=far :: it's in the middle of nowhere | not a dwelling for miles and miles | deep in the backcountry
  spotting=true :: sparks are lighting up the far side | spot fires keep popping up | firebrands are catching ahead of the front
  spotting=false :: the sparks die where they land | no spot fires | the firebrands aren't taking hold
  tactic=attack :: go at it with hoses and beaters | hit the edge head on | knock the flames down
  tactic=firebreak :: cut line | scrape a band down to bare earth | doze a break
  tactic=backburn :: get the drip torches out | fight fire with fire | burn out the fuel ahead of it
  tactic=withdraw :: bug out | fall back to the trucks and leave | get everyone off the hill
  aircraft=request :: call in the bomber | get a helicopter bucket on it | order an air tanker
  aircraft=cancel :: wave off the tanker | stand the bomber down | scrub the bucket run
  ?condition :: the crew's mouths are dry | the slope is steep | the houses are wooden | the lake is near | the radio is crackling | a chainsaw won't start | it was arson | cattle are loose | the shop is open | we've been out for days
  ?action :: ask for drinking water | cancel the barbecue | light a cigarette | sharpen the tools | brief the media | count heads | map the perimeter
---
name: sewage works operator
variables:
  inflow: {means: flow into the works, unit: l/s, words: {low: "< 40", high: "> 600"}}
  oxygen: {means: oxygen in the aeration tank, unit: mg/l, words: {low: "< 0.8", high: "> 4"}}
  settling: {means: the sludge settles, values: [true, false]}
  foam: {means: there is foam on the tank, values: [true, false]}
  odour: {means: strength of the smell, values: [faint, noticeable, overpowering]}
  screen: {means: the inlet screen is blocked, values: [true, false]}
  storm_tank: {means: level in the storm tank, unit: percent, words: {empty: "< 5", full: "> 92"}}
decisions:
  blower: {up: supply more air, same: keep the air supply, down: supply less air}
  flow: {divert: send flow to the storm tank, give_back: return stored water to the works, waste: remove some sludge}
phrases: |
  inflow=low :: just a dribble's arriving | the incoming sewer is nearly dry | hardly anything's coming down the pipe
  inflow=high :: a torrent at the inlet | we're being deluged | it's roaring in
  inflow!=high :: we aren't getting a surge
  inflow>300 :: over three hundred litres a second coming in
  oxygen=low :: the bugs are suffocating | the basin's going anoxic | DO is close to zero
  oxygen=high :: the basin's over-aerated | DO is way up | far more O2 than the bugs can use
  settling=true :: the floc drops like a stone | the solids sink nicely | it packs down in the jar
  settling=false :: it's bulking | the floc just hangs there | the solids float instead of sinking
  foam=true :: it looks like a cappuccino | suds all over the basin | a thick brown froth
  foam=false :: the surface is free of suds | the froth has collapsed | bare water on top
  odour=faint :: you can barely smell it | only the slightest whiff | hardly any pong
  odour=noticeable :: you can definitely smell it but it's bearable | a moderate niff
  odour=overpowering :: it stinks to high heaven | the stench makes me gag | it'd knock a buzzard off a cart
  odour!=faint :: it's more than a slight whiff
  screen=true :: the bars are ragged up | wet wipes have choked the inlet | a fatberg is plugging the grille
  screen=false :: the bars are clear | it's passing freely through the grille | the rags have been raked off
  storm_tank=empty :: the overflow basin's drained | nothing's being held in storm storage | you can see the storm tank's floor
  storm_tank=full :: storm storage is about to overtop | the holding basin's at the weir | no room left in the storm tank
  blower=up :: ramp the blowers | bubble it harder | boost aeration
  blower=same :: leave the blowers be | aeration stays as it is | no change to the diffusers
  blower=down :: throttle the blowers | back off aeration | bubble it more gently
  flow=divert :: shunt the excess into storm storage | spill it to the holding basin | route it to the storm tank
  flow=give_back :: pump the storm tank back through | feed the held water in again | empty the holding basin into the process
  flow=waste :: draw off some solids | desludge | bleed off surplus biomass
  ?condition :: the river is high | the road is blocked | the diesel tank is full | ammonia is up | the sludge lorry is late | electricity is dear | the water is warm | flies are everywhere | the new lad is settling in | a school is visiting
  ?action :: hose the walkway | remove my boots | send a sample off | supply more gloves | dose iron salts | grease the scraper | answer a complaint
---
name: harbour tug master
variables:
  line: {means: tension in the towline, unit: t, words: {slack: "< 2", taut: "> 45"}}
  quay: {means: distance from the ship to the quay, unit: m, words: {close: "< 5", far: "> 150"}}
  ship_speed: {means: speed of the ship, unit: kt, words: {slow: "< 1.5", fast: "> 7"}}
  current: {means: speed of the current, unit: kt, words: {weak: "< 0.4", strong: "> 3"}}
  heeling: {means: the tug is leaning over, values: [true, false]}
  moored: {means: the ship is tied up, values: [true, false]}
  pilot: {means: the pilot's orders can be understood, values: [true, false]}
decisions:
  work: {push: push the ship, pull: pull the ship, standby: wait beside the ship}
  winch: {pay_out: lengthen the towline, heave: shorten the towline, release: let the towline go}
phrases: |
  line=slack :: the hawser's drooping in the water | there's no weight on the rope | it hangs in a big belly
  line=taut :: the hawser's bar-tight | the rope is singing with strain | it's stretched like a bowstring
  line!=slack :: the hawser isn't hanging loose
  line>20 :: over twenty tonnes on the rope
  quay=close :: she's about to kiss the fenders | a hair's breadth off the berth | you could hop from her to the dock
  quay=far :: she's still out in midstream | the berth's a long way off | nowhere near the wharf
  ship_speed=slow :: she's barely got way on | the vessel's inching along | she's at a snail's pace
  ship_speed=fast :: she's tearing along | the vessel's carrying far too much way | she comes in at a fair old lick
  ship_speed!=fast :: she isn't going quickly
  current=weak :: slack water | the stream's hardly running | no set to speak of
  current=strong :: the tide's ripping through | it's running like a millrace | a fierce set
  heeling=true :: we're listing | my deck edge dips under | we're being tipped on our side
  heeling=false :: we're sitting bolt upright | my deck is level | we've righted ourselves
  moored=true :: she's all fast | her ropes are on the bollards | she's secured alongside
  moored=false :: she's cast off | she has no ropes ashore | she's still under way
  pilot=true :: the pilot's loud and clear | I get exactly what he wants | her instructions make perfect sense
  pilot=false :: the pilot's garbled | I can't work out what he's asking | the orders are gibberish
  work=push :: lean on her | give her a shove | nose in and nudge her
  work=pull :: drag her off | take her in tow and haul | tug her towards me
  work=standby :: hang about alongside | just keep her company | idle next to her
  winch=pay_out :: give her more scope | veer some rope | let out extra hawser
  winch=heave :: take in some rope | reel the hawser in a bit | shorten up
  winch=release :: slip the tow | trip the hook | cast off the hawser
  ?condition :: the ship is leaning over | the quay is crowded | the pilot is late | the ship is a tanker | the wind is strong | the radio is slow to warm up | the rope is old | a yacht is in the way | the engineer is tied up with paperwork | it's night
  ?action :: push the horn button | switch on the deck lights | refuel | pull on my oilskins | log the hours | call port control | test the fire pump
---
name: railway signaller at a junction
variables:
  section: {means: the track section ahead is occupied, values: [true, false]}
  train: {means: type of train, values: [express, local, freight]}
  timing: {means: the train against the timetable, values: [early, on_time, late]}
  points: {means: the points are working, values: [true, false]}
  barriers: {means: the level crossing barriers, values: [up, down]}
  trespasser: {means: someone is on the track without permission, values: [true, false]}
  following: {means: time until the next train, unit: min, words: {soon: "< 3", long: "> 30"}}
decisions:
  signal: {clear: let the train proceed, caution: tell the driver to go slowly, hold: stop the train}
  route: {main: route it along the main line, loop: route it into the side track}
phrases: |
  section=true :: there's already a train in the block | the track circuit shows something there | the previous service hasn't cleared
  section=false :: the block is empty | nothing on the line in advance | the road ahead is vacant
  train=express :: the intercity | a non-stop flyer | a high-speed service
  train=local :: the stopper | an all-stations service | a little commuter unit
  train=freight :: a goods | a string of coal wagons | the container train
  train!=freight :: any passenger service
  timing=early :: it's ahead of its booked time | it turns up before it's due | running up on schedule by ten minutes
  timing=on_time :: it's right time | bang on its path | punctual to the second
  timing=late :: it's running behind | it has lost twenty minutes | it's overdue
  timing!=late :: it isn't delayed
  points=true :: the switches throw and lock | I've got detection on the turnout | the blades move over fine
  points=false :: the turnout has failed | the switches are frozen solid | the blades won't go across
  barriers=up :: the booms are raised | cars are free to cross | the crossing's open to the road
  barriers=down :: the booms are lowered | the crossing's shut to road traffic | the arms have dropped across the street
  trespasser=true :: kids are playing on the rails | a drunk's wandering down the line | someone has hopped the fence onto the railway
  trespasser=false :: the intruder's been removed | nobody's on the line who shouldn't be | the police confirm the kids have gone
  following=soon :: another one's hard on its heels | the next service is almost here | there's one right behind
  following=long :: nothing else is due for hours | a big gap behind it | the next service is an age away
  following<10 :: another's due in under ten minutes
  signal=clear :: give it the road | pull off for it | show it a green
  signal=caution :: have the driver creep through | talk him past at walking pace | instruct her to take it gently
  signal=hold :: keep it at the red | bring it to a stand | put the signal back to danger
  route=main :: send it down the through road | keep it on the principal line | run it on the main
  route=loop :: put it in the siding | tuck it into the loop | sidetrack it
  ?condition :: the toilet is occupied | my relief is late | the train is crowded | the heater is working | the driver is new | the ticket barriers are broken | there are leaves on the line | the platform is short | the phone is ringing | there's a strike next week
  ?action :: make a platform announcement | clear my desk | call the fault team | fill in the register | order a replacement bus | stop the clock | wave at the driver
---
name: underground mine shift boss
variables:
  methane: {means: methane in the air, unit: percent, words: {low: "< 0.3", high: "> 1.5"}}
  airflow: {means: speed of the ventilation air, unit: m/s, words: {weak: "< 0.4", strong: "> 4"}}
  roof: {means: state of the tunnel roof, values: [solid, cracking, collapsed]}
  dust: {means: dust in the air, unit: mg/m3, words: {little: "< 1", thick: "> 8"}}
  flooded: {means: there is water on the tunnel floor, values: [true, false]}
  counted: {means: all miners are accounted for, values: [true, false]}
  ore: {means: grade of the ore, unit: g/t, words: {poor: "< 1", rich: "> 12"}}
decisions:
  work: {carry_on: keep mining, bolt: reinforce the roof, evacuate: get the miners out}
  fan: {up: run the fan faster, down: run the fan slower}
phrases: |
  methane=low :: the gas meter barely registers | only a trace of firedamp | CH4 is negligible
  methane=high :: the heading's gassed out | firedamp has built right up | the methanometer is screaming
  methane>1 :: gas is over one percent
  methane!=high :: it isn't gassy
  airflow=weak :: the air's stagnant | my smoke tube hardly drifts | there's no draught to speak of
  airflow=strong :: the draught nearly takes my hat off | it's like a wind tunnel | air's rushing through the drive
  roof=solid :: the back rings true | good competent rock overhead | the top's tight and sound
  roof=cracking :: fractures are opening overhead | the top's starting to split | fresh fissures above us
  roof=collapsed :: there's been a fall of ground | a cave-in | the top has come down
  roof!=solid :: the rock overhead is unsound
  dust=little :: my lamp beam shows hardly a mote | the air's nearly free of particles | my mask stays white
  dust=thick :: it's a fog of powder | we're chewing on grit | I can't see the face for stour
  flooded=true :: we're wading | it's over our boots | a pool has formed along the drive
  flooded=false :: it's dry underfoot | the pumps have got all the water out | not a puddle down there
  counted=true :: the headcount tallies | I know where every man is | all names answered at the roll call
  counted=false :: we're a man short at muster | one of the crew can't be found | two haven't answered the roll
  ore=poor :: it's practically waste rock | barely a speck of gold in it | lean stuff
  ore=rich :: we've hit the mother lode | it's glittering with gold | bonanza grade
  ore!=poor :: the rock isn't low-grade
  work=carry_on :: go on cutting | keep the face advancing | continue production
  work=bolt :: put in extra props | pin and mesh the back | shore up the top
  work=evacuate :: send everyone to the surface | clear the pit | withdraw the men
  fan=up :: boost the ventilation | push more air down | speed the blower up
  fan=down :: ease the ventilation off | send less air through | drop the blower's revs
  ?condition :: the tunnel is narrow | it's hot at the face | the office roof is cracking | the gold price is high | there's dust on my desk | all the tools are accounted for | the conveyor has stopped | the lamp batteries are weak | the union rep is down | the owner is rich
  ?action :: take a rock sample | get the sandwiches out | service the drill | run for the bus | paint a survey mark | hold a toolbox talk | order more timber
