name: refinery control room panel
variables:
  level: {means: liquid level in the column, unit: percent, words: {low: "< 20", high: "> 80"}}
  trend: {means: which way the column pressure is going, values: [falling, steady, rising]}
  alarms: {means: alarms in the last ten minutes, unit: alarms, words: {few: "< 2", many: "> 20"}}
  sensors_agree: {means: the two sensors give the same reading, values: [true, false]}
  valve: {means: the outlet valve responds to commands, values: [true, false]}
  furnace: {means: furnace temperature, unit: C, words: {cool: "< 300", hot: "> 380"}}
  flare: {means: the flare is burning, values: [true, false]}
decisions:
  feed: {increase: raise the feed rate, hold: keep the feed rate, decrease: cut the feed rate, trip: shut the unit down}
  mode: {auto: let the controller run the loop, manual: control the loop by hand}
phrases: |
  level=low :: the tower's almost drained | only dregs in the bottom | we're about to run the column dry
  level=high :: the tower's close to flooding | liquid is nearly at the top tap | it's filled almost to the brim
  level!=high :: the tower isn't overfull
  level>60 :: the level's past sixty percent
  trend=falling :: the pressure's bleeding away | the psi is tailing off | the pressure trace heads south
  trend=steady :: the pressure has flatlined | the gauge hasn't budged | pressure's lined out
  trend=rising :: pressure is building | the psi keeps creeping up | the pressure trace takes off like a rocket
  trend!=steady :: the pressure is on the move
  alarms=few :: the annunciator has been quiet | barely a beep | hardly anything has gone off
  alarms=many :: the board's lit up like a Christmas tree | an alarm flood | one buzzer after another
  sensors_agree=true :: both transmitters tell the same story | A and B match | the pair track each other
  sensors_agree=false :: one says full and the other says empty | the transmitters are miles apart | there's a discrepancy between the instruments
  valve=true :: the outlet strokes when I ask | the valve does as it's told | it follows my output
  valve=false :: the outlet's seized | the valve ignores me | it's jammed where it is
  furnace=cool :: the heater's well under temperature | the firebox has lost its heat | not enough warmth in the fired heater
  furnace=hot :: the tubes are glowing | the heater's cooking | the firebox is overheating
  flare=true :: there's a flame on the stack | we're flaring | the torch is alight
  flare=false :: the flare's gone out | the stack tip is dark | the torch has been snuffed
  feed=increase :: push more crude in | ramp up the charge | bumped the throughput
  feed=hold :: keep the charge where it is | make no rate change | carry on at the same barrels an hour
  feed=decrease :: pinch back the charge | put less crude through | trimmed the throughput
  feed=trip :: hit the ESD | crash the whole plant | take the unit offline
  mode=auto :: hand it back to the DCS | let the PID do its thing | leave the loop to the computer
  mode=manual :: take the loop over myself | drive the output by hand | override the automation
  ?condition :: the control room is hot | the noise level is high | the crude price is rising | my supervisor disagrees | the outside operator doesn't respond | the pump is vibrating | the product is off colour | it's shift change | the sensors are new | there's a smell of sulphur
  ?action :: silence the horn | raise a work order | send someone to take a sample | shut the door | print the trend | read the manual | brief the next shift
---
name: balancing a power grid
variables:
  frequency: {means: grid frequency, unit: Hz, words: {low: "< 49.8", high: "> 50.2"}}
  demand: {means: electricity demand, unit: GW, words: {low: "< 20", high: "> 42"}}
  reserve: {means: spare generating capacity, unit: GW, words: {thin: "< 1", ample: "> 5"}}
  wind_output: {means: output of the wind farms, unit: GW, words: {low: "< 2", high: "> 15"}}
  line: {means: state of the main transmission line, values: [normal, overloaded, tripped]}
  price: {means: price of imported power, unit: EUR/MWh, words: {cheap: "< 30", dear: "> 200"}}
decisions:
  plant: {start: start another generator, stop: stop a generator, shed: disconnect some customers}
  border: {import: buy power from abroad, export: sell power abroad}
  storage: {charge: charge the batteries, discharge: draw on the batteries}
phrases: |
  frequency=low :: the hertz are sagging | an under-frequency event | the system's spinning too slowly
  frequency=high :: the hertz have shot up | over-frequency | the system is running fast
  frequency!=low :: the hertz aren't depressed
  frequency<49.5 :: it dips below 49.5 hertz
  demand=low :: hardly anyone's using power | we're in the load trough | consumption is slack
  demand=high :: every kettle in the country goes on | at peak load | customers are guzzling electricity
  demand!=high :: we're off the load peak
  reserve=thin :: there's next to nothing left in hand | margins are razor-fine | we've almost no headroom
  reserve=ample :: bags of headroom | lots of plant on standby | a fat cushion of capacity
  reserve!=thin :: we aren't short of headroom
  wind_output=low :: the turbines are standing idle | offshore is giving us a trickle | the windmills contribute almost nothing
  wind_output=high :: the turbines are going flat out | we're awash with wind power | a record day from offshore
  line=normal :: the main circuit is healthy | the backbone's carrying its flow comfortably | all's well on the big line
  line=overloaded :: the circuit is past its rating | too much is flowing down the backbone | the conductors are carrying more than they should
  line=tripped :: the breakers have opened on the main circuit | we've lost the backbone | protection took the line out
  line!=tripped :: the main circuit is still in service
  price=cheap :: the neighbours are giving it away | foreign power costs peanuts | imports are a steal
  price=dear :: imports cost an arm and a leg | they want silly money across the border | the price over the link is eye-watering
  plant=start :: fire up a peaker | bring another set online | synchronised an extra unit
  plant=stop :: take a unit off the bars | stand a station down | desynchronise a set
  plant=shed :: begin rolling blackouts | cut off a few towns | dropped some load
  border=import :: pull it in over the interconnector | take megawatts from the neighbours | purchase foreign supply
  border=export :: flog the surplus next door | push it out over the link | send megawatts overseas
  storage=charge :: soak it up in storage | fill the cells | stash it in the battery farm
  storage=discharge :: tap the storage | empty the cells into the grid | lean on the battery farm
  ?condition :: the voltage is low | the price of coal is high | the phone line is down | the union's demands are high | solar output is high | a transformer is humming | the forecast was wrong | the minister is visiting | the generator is old | my screen has frozen
  ?action :: send out a line crew | paint a generator | email the regulator | buy gas from abroad | charge my phone | change a transformer tap | update the forecast
---
name: drinking water treatment works
variables:
  clarity: {means: how the incoming river water looks, values: [clear, hazy, muddy]}
  chlorine: {means: chlorine in the treated water, unit: mg/l, words: {weak: "< 0.2", strong: "> 1.2"}}
  ph: {means: pH of the water, unit: pH, words: {acid: "< 6.5", alkaline: "> 8.5"}}
  reservoir: {means: level in the clean water reservoir, unit: percent, words: {low: "< 30", full: "> 90"}}
  river: {means: level of the river, unit: m, words: {low: "< 0.5", high: "> 3"}}
  clogged: {means: the filter is clogged, values: [true, false]}
  algae: {means: there is an algal bloom, values: [true, false]}
decisions:
  dosing: {more: add more chlorine, same: keep the chlorine dose, less: add less chlorine}
  intake: {open: take water from the river, close: stop taking river water}
  filter: {backwash: clean the filter, run: keep the filter in service}
phrases: |
  clarity=clear :: the raw water's like crystal | you can count the pebbles at the intake | it comes in sparkling
  clarity=hazy :: the raw water's a touch cloudy | faintly milky coming in | a slight murk to it
  clarity=muddy :: it's coming in like chocolate | thick brown soup at the inlet | the raw water's loaded with silt
  clarity!=clear :: the raw water has some turbidity
  chlorine=weak :: there's barely any residual | the disinfectant has almost vanished | only a trace of chlorine
  chlorine=strong :: it reeks like a swimming pool | the residual's way over | it tastes of bleach
  ph=acid :: the litmus goes red | the pH has dropped well under neutral | it's on the sour side of the scale
  ph=alkaline :: it's turned basic | the pH is way up | it's going caustic
  ph>8 :: the pH reads over eight
  reservoir=low :: the clearwell is nearly empty | we've little finished water in store | the service tank's been drawn right down
  reservoir=full :: the clearwell's about to spill | finished storage is brimming | the service tank can't take any more
  river=low :: the river's down to a trickle | the stream bed is showing | you could cross in your shoes
  river=high :: it's in spate | the river has burst its banks | floodwater at the weir
  river!=high :: the river isn't swollen
  clogged=true :: the sand bed's choked | the media has blinded | the filter is bunged up
  clogged=false :: it's running freely through the sand | the bed is unblocked | the filter passes water nicely
  algae=true :: green scum everywhere | the blue-greens have taken off | a carpet of pond slime
  algae=false :: the bloom has died away | the green scum is gone | algae-free water
  dosing=more :: bump up the hypo | give it extra disinfectant | wind the chlorinator up
  dosing=same :: don't fiddle with the chlorinator | hypo stays as set | stick with the present dose
  dosing=less :: go easier on the hypo | wind the chlorinator back | trimmed the disinfectant
  intake=open :: start abstracting | draw from the stream | let the raw water in
  intake=close :: shut the inlet gate | suspend abstraction | isolate us from the river
  filter=backwash :: flush the bed out | give the sand a scour | reverse the flow to rinse it
  filter=run :: leave the bed online | carry on filtering | let the sand bed keep working
  ?condition :: the water is hard | the river is cold | the office sink is clogged | there's lead in the pipes | a main has burst | fluoride is low | the sky is hazy | the chlorine delivery is late | anglers are on the bank | the inspector's coming
  ?action :: add more lime | clean the windows | take a sample to the lab | issue a boil notice | start the standby generator | mow the embankment | read the meters
---
name: fire crew commander at a house fire
variables:
  smoke: {means: colour of the smoke, values: [white, brown, black]}
  occupants: {means: someone is still inside, values: [true, false]}
  roof: {means: state of the roof, values: [sound, sagging, fallen]}
  air: {means: air left in the crew's cylinders, unit: bar, words: {low: "< 80", plenty: "> 220"}}
  water: {means: water left in the engine's tank, unit: l, words: {low: "< 300", plenty: "> 1500"}}
  spreading: {means: the fire is spreading, values: [true, false]}
  backup: {means: time until the next engine arrives, unit: min, words: {soon: "< 3", late: "> 15"}}
decisions:
  attack: {enter: send the crew inside, outside: fight the fire from outside, evacuate: order the crew out}
  vent: {open: make an opening to let smoke out, seal: keep the building closed}
phrases: |
  smoke=white :: the plume's pale as steam | snowy-coloured smoke | it's puffing out like cotton wool
  smoke=brown :: tan smoke from the eaves | the plume's the colour of tea | caramel-coloured stuff is pushing out
  smoke=black :: an inky plume | it's pouring out dark as coal | pitch-coloured smoke
  smoke!=black :: the smoke is any colour but black
  occupants=true :: persons reported | there's a face at the upstairs window | a kid hasn't made it out
  occupants=false :: the whole family's on the lawn | everybody is accounted for | the place is vacant
  roof=sound :: the rafters are holding fine | it's solid overhead | the trusses are unharmed
  roof=sagging :: the ridge is bowing | there's a dip in the tiles | the rafters have started to droop
  roof=fallen :: the roof's come in | it's open to the sky | the rafters have crashed through
  roof!=sound :: the roof is compromised
  air=low :: their low-pressure whistles are going | they've a few breaths left in the bottle | the BA sets are almost spent
  air=plenty :: they're on fresh bottles | the sets are fully charged | loads left to breathe
  air<100 :: cylinders under a hundred bar
  water=low :: the pump's about to suck dry | we're on the last few gallons | the tank gauge is in the red
  water=plenty :: the booster tank is nearly full | no shortage of wet stuff on board | we've hardly touched the tank
  spreading=true :: it's jumped to the next room | the flames are gaining ground | it's running along the terrace
  spreading=false :: it's contained | the flames are confined to the kitchen | we've got it boxed in
  backup=soon :: the second pump's just turning into the street | the next truck is seconds away | help's about to pull up
  backup=late :: the second pump is a long way off | we'll be on our own for ages | the next truck's coming from two counties over
  backup!=soon :: the second pump won't be here right away
  attack=enter :: commit a BA team | go interior | put two through the front door
  attack=outside :: hit it from the yard | surround and drown | play a jet on it from the street
  attack=evacuate :: get my people out of there | blow the withdrawal whistle | pulled everybody back out
  vent=open :: cut a hole in the roof | take the windows out | ventilate
  vent=seal :: keep it buttoned up | leave every door and window shut | bottle it up
  ?condition :: the house is painted white | the smoke alarm is sounding | the roof is thatched | the crew are thirsty | the tyres are low on air | a rumour is spreading | the street is narrow | the press have arrived | the gas is still connected | it's a listed building
  ?action :: put up the cordon tape | order sandwiches | interview the owner | cut the electricity | call an ambulance | roll up the hoses | open the locker
---
name: mountain rescue search leader
variables:
  missing: {means: how long the walker has been missing, unit: h, words: {short: "< 2", long: "> 24"}}
  daylight: {means: daylight remaining, unit: h, words: {little: "< 1", plenty: "> 6"}}
  terrain: {means: ground to be searched, values: [forest, bog, cliff, meadow]}
  equipped: {means: the walker has proper gear, values: [true, false]}
  clue: {means: a trace of the walker has been found, values: [true, false]}
  team: {means: condition of the search team, values: [fresh, tired, injured]}
decisions:
  search: {widen: enlarge the search area, narrow: concentrate on a smaller area, suspend: stop searching for now}
  resource: {dogs: use search dogs, helicopter: use a helicopter, volunteers: call in more volunteers}
phrases: |
  missing=short :: she's only just overdue | he was seen a moment ago | they've not been gone long at all
  missing=long :: nobody's seen him for days | she's been out two nights already | he vanished last week
  missing>12 :: gone more than twelve hours
  daylight=little :: the sun's about to set | dusk is closing in | we're losing the light
  daylight=plenty :: the whole day's ahead of us | the sun has only just come up | nightfall's a long way off
  daylight!=little :: it's not about to get dark
  terrain=forest :: among the pines | dense woodland | in a spruce plantation
  terrain=bog :: squelching through peat | marshy ground | out on the mire
  terrain=cliff :: on the crags | a sheer rock face | along a precipice
  terrain=meadow :: open pasture | grassy fields | across the hayfields
  terrain!=cliff :: anywhere except the crags
  equipped=true :: she's got all the kit | he set off with boots, map and waterproofs | well kitted out
  equipped=false :: he went up in flip-flops | just jeans and a T-shirt | she left her rucksack and coat behind
  clue=true :: we've come across his glove | her footprints turn up | somebody spots his hat
  clue=false :: we've drawn a blank | neither hide nor hair of him | she's left no sign anywhere
  team=fresh :: the lads are raring to go | my people are well rested | everyone's full of beans
  team=tired :: my lot are knackered | the searchers are dead on their feet | the party's flagging
  team=injured :: one of ours has broken an ankle | a searcher's been hurt | a teammate gashed her leg
  team!=fresh :: the team is past its best
  search=widen :: cast the net further | push the boundary out | take in the next valley too
  search=narrow :: home in on one patch | tighten the box | focus on a single gully
  search=suspend :: call it off till morning | stand everyone down | paused the operation
  resource=dogs :: bring in the collies | put a sniffer on it | get the K9 unit
  resource=helicopter :: get the helo up | ask for a chopper sweep | task the rescue heli
  resource=volunteers :: round up the locals | get extra bodies on the hill | appeal for helpers
  ?condition :: the walker is tired | the walker is diabetic | the team has new radios | my map is missing | the cloud is down | there's an avalanche risk | the family is at base | the car park is full | the walker is a foreigner | the stream is in flood
  ?action :: search his house | talk to the press | feed the dogs | call his employer | put up a tent | make soup | ping her mobile
---
name: patrol officer at a disturbance
variables:
  manner: {means: the suspect's behaviour, values: [cooperative, abusive, violent]}
  armed: {means: the suspect has a weapon, values: [true, false]}
  drunk: {means: the suspect is drunk, values: [true, false]}
  record: {means: the suspect's previous convictions, unit: convictions, words: {few: "< 2", many: "> 8"}}
  crowd: {means: number of onlookers, unit: people, words: {small: "< 4", large: "> 30"}}
  victim_hurt: {means: the victim is injured, values: [true, false]}
  partner: {means: I have a colleague with me, values: [true, false]}
decisions:
  outcome: {arrest: arrest the suspect, fine: issue a fine, warn: give a verbal warning}
  stance: {approach: move closer, stay: stay where I am, retreat: move away}
phrases: |
  manner=cooperative :: he's good as gold | she does everything I ask | meek and compliant
  manner=abusive :: he's mouthing off | calling me every name under the sun | effing and blinding at us
  manner=violent :: he takes a swing | she's kicking and biting | throwing punches
  manner!=violent :: he's not getting physical
  manner!=cooperative :: she won't play ball
  armed=true :: he's got a blade | she's brandishing a bat | he's packing a pistol
  armed=false :: he's empty-handed | the frisk turns up nothing dangerous | she has only her bare fists
  drunk=true :: he's plastered | three sheets to the wind | she's had a skinful
  drunk=false :: stone-cold sober | he blows zero | she hasn't touched a drop
  record=few :: his sheet is practically clean | hardly any priors | she's almost never been before a court
  record=many :: a rap sheet as long as your arm | a career criminal | he's been in and out of jail all his life
  record>3 :: more than three priors
  crowd=small :: just a couple of bystanders | hardly anybody's watching | one lone rubbernecker
  crowd=large :: half the town has turned out to gawp | a throng of spectators | we're ringed by a sea of people
  victim_hurt=true :: the other guy's got a broken nose | the complainant is bleeding | the person he hit needs stitches
  victim_hurt=false :: the complainant hasn't a scratch | the victim came away unscathed | the target is shaken but unharmed
  partner=true :: we're double-crewed | my oppo is beside me | another officer's got my back
  partner=false :: I'm single-crewed | riding solo | I'm the only cop there
  outcome=arrest :: nick him | slap the cuffs on | took her into custody | haul him down the station
  outcome=fine :: write a ticket | hand out a fixed penalty | hit him in the wallet
  outcome=warn :: give him a talking-to | words of advice | let her off with a telling-off
  stance=approach :: close the gap | walk up to him | step in
  stance=stay :: stand my ground | remain on the spot | don't budge
  stance=retreat :: back off | put some distance between us | gave ground
  ?condition :: the victim is drunk | the suspect is injured | the suspect is a teenager | the witness has a record | my colleague is tired | the street is badly lit | there's CCTV | the music is loud | the cells are full | it's New Year's Eve
  ?action :: take a witness statement | switch on my bodycam | move the patrol car | give first aid | run his name | seize the stereo | ring the landlord
---
name: airport baggage X-ray screener
variables:
  clutter: {means: how crowded the bag's image is, unit: objects, words: {sparse: "< 5", dense: "> 25"}}
  item: {means: suspicious item on the screen, values: [blade, liquid, electronics, firearm]}
  line: {means: passengers waiting, unit: people, words: {short: "< 5", long: "> 50"}}
  on_task: {means: time I have been at the screen, unit: min, words: {short: "< 3", long: "> 25"}}
  nervous: {means: the passenger seems nervous, values: [true, false]}
  swab: {means: result of the explosives swab, values: [negative, positive]}
decisions:
  bag: {clear: let the bag through, rescan: scan the bag again, search: search the bag by hand, confiscate: take the item away}
  belt: {run: keep the belt moving, stop: stop the belt}
phrases: |
  clutter=sparse :: there's hardly anything in the case | a near-empty rucksack | just a couple of things show up
  clutter=dense :: it's a rat's nest on the monitor | crammed with stuff | everything but the kitchen sink in there
  clutter!=dense :: the picture isn't a jumble
  item=blade :: a penknife | that looks like a box cutter | the outline of a dagger
  item=liquid :: a big bottle of shampoo | someone's left their water in | a flask of whisky
  item=electronics :: a laptop | circuit boards and wires | some sort of gadget
  item=firearm :: a revolver | the shape of a handgun | I see a shooter
  item!=firearm :: the item is something other than a gun
  line=short :: the lane's almost deserted | only one or two travellers | no queue to speak of
  line=long :: it's snaking back to check-in | hordes of travellers | the hall is backed right up
  line>20 :: over twenty people queueing
  on_task=short :: I've only just sat down | at the very start of my stint | I rotated in a moment ago
  on_task=long :: I've been staring at it forever | well overdue for my rotation | after an age on the monitor
  on_task!=long :: I haven't been on the monitor for long
  nervous=true :: he's sweating and fidgeting | she's a bundle of nerves | a jittery traveller | he's like a cat on hot bricks
  nervous=false :: cool as a cucumber | she's perfectly at ease | he hasn't a care in the world
  swab=negative :: the trace test comes back clean | no hit on the wipe | the sniffer machine finds nothing
  swab=positive :: the wipe alarms | we get a hit for nitrates | the trace detector finds residue
  bag=clear :: wave it on | send it on its way | passed it as fine
  bag=rescan :: put it back through | run it a second time | get another image from a new angle
  bag=search :: open it up and rummage | go through the contents | have it unpacked
  bag=confiscate :: seize it | make them surrender the thing | it goes in the amnesty bin
  belt=run :: keep the trays coming | let the conveyor roll | leave the rollers going
  belt=stop :: freeze the conveyor | halt the trays | paused the rollers
  ?condition :: the bag is heavy | the passenger is late for the flight | my trainee is nervous | the screen is dusty | we're out of trays | the passenger is wearing a belt | the flight is long | the passport has expired | the metal detector beeps | it's a child's bag
  ?action :: pat the passenger down | scan the boarding pass | ask them to take their shoes off | wipe the screen | stack the trays | weigh the bag | take my break
