name: foreman at a concrete pour
variables:
  mix: {means: consistency of the concrete, values: [stiff, workable, runny]}
  air: {means: air temperature, unit: C, words: {cold: "< 3", hot: "> 32"}}
  rain: {means: rain is forecast, values: [true, false]}
  forms: {means: the formwork is secure, values: [true, false]}
  inspected: {means: the inspector has approved the reinforcement, values: [true, false]}
  age: {means: time since the load was mixed, unit: min, words: {fresh: "< 20", old: "> 100"}}
  crew: {means: labourers on site, unit: people, words: {few: "< 3", many: "> 10"}}
decisions:
  pour: {go: pour the concrete, postpone: put the pour off, reject: send the load back}
  cure: {cover: cover the slab, wet: spray the slab with water, bare: leave the slab exposed}
phrases: |
  mix=stiff :: it won't come down the chute | next to no slump | the mud's dry and unyielding
  mix=workable :: it places beautifully | the slump's just right | creamy and easy to spread
  mix=runny :: it's like soup | sloppy as anything | the load's far too watery
  mix!=runny :: the batch isn't soupy
  air=cold :: there's a frost | brass monkeys on site | the puddles have iced over
  air=hot :: it's a scorcher | a blistering afternoon | the mercury's soaring
  air<10 :: it's below ten degrees out
  rain=true :: showers are on the way | the weatherman promises a soaking | a downpour's due
  rain=false :: the outlook is dry | set fair all week | they're predicting unbroken sun
  forms=true :: the shuttering's rock solid | the boards are well braced | the moulds aren't going anywhere
  forms=false :: the shuttering wobbles | a brace has come adrift | the boards look ready to blow out
  inspected=true :: the rebar's been signed off | building control passed the steel | we've got the inspector's blessing
  inspected=false :: the steel failed inspection | still awaiting sign-off on the rebar | building control has yet to see the cage
  age=fresh :: it was batched minutes ago | straight out of the plant | the load's only just been mixed
  age=old :: it's been turning in the drum for hours | the batch ticket's from early this morning | the load has sat way too long
  age!=old :: the load hasn't been in the drum too long
  crew=few :: it's me and one lad | we're badly short-handed | hardly anyone showed up
  crew=many :: an army of labourers | more hands than shovels | a big gang in today
  pour=go :: let her flow | start placing | fill the forms
  pour=postpone :: push it to next week | leave it for another day | rescheduled the pour
  pour=reject :: turn the mixer truck round | refuse the delivery | tell the driver to take it away
  cure=cover :: throw a tarp over it | sheet it up | lay blankets on top
  cure=wet :: hose it down | mist the surface | put the sprinkler on it
  cure=bare :: leave it open to the air | put nothing over it | let it sit uncovered
  ?condition :: the ground is soft | the mixer truck is old | the site gate is secure | the tea is cold | the client has approved the tiles | the slab is large | the neighbours are complaining | cement has gone up in price | the pump hose is kinked | it's Friday
  ?action :: pour the tea | cut expansion joints | take test cubes | send the apprentice home | spray paint the markings | order a skip | check the drawings
---
name: digging a trench with an excavator
variables:
  soil: {means: type of ground, values: [sand, clay, rock]}
  depth: {means: depth of the trench, unit: m, words: {shallow: "< 0.6", deep: "> 2.5"}}
  cable: {means: distance to the nearest buried cable, unit: m, words: {close: "< 0.5", far: "> 5"}}
  water: {means: water is entering the trench, values: [true, false]}
  walls: {means: the trench walls are stable, values: [true, false]}
  worker: {means: a person is in the trench, values: [true, false]}
  spoil: {means: size of the spoil heap, unit: m3, words: {small: "< 2", large: "> 20"}}
decisions:
  dig: {machine: dig with the excavator, hand: dig by hand, stop: stop digging, fill: fill the trench in}
  support: {shore: install supports for the walls, pump: pump water out}
phrases: |
  soil=sand :: it's like digging a beach | loose dune stuff | fine grains that pour off the bucket
  soil=clay :: heavy stuff you could make pots from | sticky blue gumbo | it comes up like plasticine
  soil=rock :: I've hit granite | solid ledge | the teeth are scraping on bedrock
  soil!=rock :: the ground is anything but stone
  depth=shallow :: it's only shin high | I've barely scratched the surface | no more than a scrape
  depth=deep :: it's well over a man's head | you'd need a long ladder to get out | we're a long way down
  depth>1.2 :: we're more than 1.2 metres down
  cable=close :: the power line's right under the bucket | I'm inches from the electric | almost on top of the fibre
  cable=far :: the electrics run way over the other side | I'm well clear of any wires | the nearest duct is across the field
  cable!=close :: I'm not right by a cable
  water=true :: it's seeping in at the bottom | I've struck a spring | the hole's filling like a bath
  water=false :: the cut's staying dry | no seepage | dusty right to the bottom
  walls=true :: the sides are standing up nicely | the faces hold firm | no sign of slumping
  walls=false :: the sides keep sloughing off | it's threatening to cave in | the edges are crumbling
  worker=true :: the pipelayer's down the hole | there's a bloke in the cut | my mate has climbed in
  worker=false :: everyone's out of the hole | the pipelayer has climbed up top | the cut is unoccupied
  spoil=small :: only a molehill of muck | a barrowful of dirt on the side | the pile is tiny
  spoil=large :: a mountain of muck | the dirt pile towers over the cab | truckloads of arisings heaped up
  dig=machine :: go at it with the bucket | let the digger do the work | use the backhoe
  dig=hand :: get the shovels out | go in with a spade | excavate manually
  dig=stop :: down tools | take no more out | call a halt
  dig=fill :: backfill | push the dirt back in | close the hole up
  support=shore :: drop a trench box in | prop the sides | brace it with sheets and struts
  support=pump :: dewater it | get the submersible going | suck it dry
  ?condition :: the trench is long | there's a tree nearby | the garden wall is unstable | water is getting into the cab | the diesel is low | a person is at the gate | the track has come off | the hire ends tomorrow | the hydraulics are noisy | I've found an old bottle
  ?action :: fill the fuel tank | put up barriers | pump up a tyre | grease the pins | lay the pipe | phone the surveyor | wash the machine
---
name: roofer on a repair job
variables:
  pitch: {means: slope of the roof, unit: degrees, words: {gentle: "< 15", steep: "> 45"}}
  surface: {means: state of the roof surface, values: [dry, wet, icy]}
  broken: {means: broken tiles, unit: tiles, words: {few: "< 5", many: "> 80"}}
  rot: {means: the timbers are rotten, values: [true, false]}
  leak: {means: water is getting into the house, values: [true, false]}
  budget: {means: the owner's budget, unit: GBP, words: {tight: "< 500", generous: "> 15000"}}
  building: {means: height of the building, unit: m, words: {low: "< 4", tall: "> 12"}}
decisions:
  repair: {patch: repair only the damaged spot, replace: replace the whole roof, tarp: cover it temporarily}
  access: {ladder: work from a ladder, scaffold: put up scaffolding, ground: stay on the ground}
phrases: |
  pitch=gentle :: it's almost flat up there | barely any fall on it | a very slight incline
  pitch=steep :: it's like a church spire | near vertical | a ski jump of a roof
  pitch!=steep :: it's not a sharp pitch
  pitch>30 :: pitched at over thirty degrees
  surface=dry :: the sun's burnt the dew off the slates | no moisture on the tiles | the shingles are parched
  surface=wet :: the slates are slick with rain | dew all over the tiles | the shingles are streaming
  surface=icy :: frost on the slates | it's a skating rink up top | the tiles are frozen over
  surface!=dry :: the slates have water or frost on them
  broken=few :: only a couple have cracked | the odd smashed slate | one or two casualties among the shingles
  broken=many :: hundreds are smashed | hardly a whole slate left | shattered tiles wherever you look
  rot=true :: my screwdriver sinks into the rafter | the battens crumble like cake | the wood's gone punky
  rot=false :: the rafters are sound as a bell | good hard wood underneath | no decay in the joists
  leak=true :: they've got buckets out in the bedroom | it's dripping through the ceiling | the loft takes in rain
  leak=false :: it's still watertight | the attic stays dry | nothing's coming through
  budget=tight :: the owner's skint | they're counting every penny | it has to be done on a shoestring
  budget=generous :: money's no object | the client has deep pockets | they've given me a blank cheque
  building=low :: a bungalow | I can touch the gutter from the lawn | a single-storey shed
  building=tall :: six floors up | a towering tenement | the eaves are a dizzy way off the ground
  repair=patch :: just fix the bad bit | do a spot repair | slip a few new slates in
  repair=replace :: strip it and start again | a full re-roof | tear the lot off and renew
  repair=tarp :: sheet it over for now | lash some plastic on as a stopgap | rig a makeshift cover
  access=ladder :: do it off the rungs | lean my extension up and work from that | use the triple extender
  access=scaffold :: get the scaffs in | have a tower and boards erected | set up staging
  access=ground :: keep my feet on terra firma | not go up at all | remain down below
  ?condition :: the driveway is steep | the road is icy | the window is broken | the tap leaks | the owner is tall | there's a wasps' nest | the gutters are full | the tiles are red | my van needs a service | the house is for sale
  ?action :: replace the gutter | ask for a deposit | fit a skylight | scrape off the moss | repair my van | put up a sign | take photos
---
name: lift engineer on a service visit
variables:
  rope: {means: condition of the ropes, values: [good, worn, frayed]}
  levelling: {means: where the car stops against the floor, values: [below, level, above]}
  doors: {means: the doors close properly, values: [true, false]}
  ride: {means: vibration in the car, unit: mg, words: {smooth: "< 8", rough: "> 30"}}
  callouts: {means: breakdowns this year, unit: breakdowns, words: {rare: "< 2", frequent: "> 10"}}
  part: {means: I have the spare part with me, values: [true, false]}
  passengers: {means: people are stuck in the car, values: [true, false]}
decisions:
  work: {adjust: adjust the mechanism, lubricate: lubricate it, replace: fit a new part}
  status: {run: return the lift to service, shut: take the lift out of service}
phrases: |
  rope=good :: the cables look brand new | the hoist lines are in fine fettle | not a blemish on the wires
  rope=worn :: the cables are rubbed thin but unbroken | flat shiny spots from years on the sheave | the wires show their mileage, no strands gone
  rope=frayed :: strands are sticking out | the cable's unravelling | broken wires bristle from it
  rope!=good :: the cables have deteriorated
  levelling=below :: it stops lower than the landing | you step up to get out | the car sits under the sill
  levelling=level :: it lands flush | dead even with the sill | no step either way
  levelling=above :: it stops proud of the landing | you step down to get out | the car ends up too high
  levelling!=level :: it doesn't land flush
  doors=true :: they shut sweetly | the panels meet and latch | they glide to and lock
  doors=false :: they keep bouncing open | the panels jam halfway | they leave a gap
  ride=smooth :: you could balance a coin on its edge in there | silky travel | you can't feel it move
  ride=rough :: it rattles your teeth | the car judders | it shakes like an old bus
  ride!=rough :: it isn't a bumpy ride
  callouts=rare :: it hardly ever fails | it goes wrong once in a blue moon | a very dependable unit
  callouts=frequent :: I'm out to it every week | it's forever conking out | one failure after another
  callouts>5 :: more than five breakdowns this year
  part=true :: there's one in my van | I'm carrying the spare | I brought the bit it needs
  part=false :: the spare's back at the depot | it would have to be ordered | I've come without the component
  passengers=true :: it's an entrapment | someone's shut inside and ringing the bell | a family is marooned between floors
  passengers=false :: the car's empty | everyone has been let out | there's nobody aboard
  work=adjust :: tweak the settings | fine-tune it | realign things
  work=lubricate :: give it a squirt of oil | grease it up | lubed the rails
  work=replace :: swap the component out | put a fresh one in | renew the unit that failed
  status=run :: hand it back for use | let people ride it again | put it back on line
  status=shut :: hang the out-of-order sign | lock it off | leave it switched off to the public
  ?condition :: the carpet is worn | the front door of the building sticks | the light in the car is out | there's graffiti | the building is a hospital | people are waiting in the lobby | the pit is flooded | the contract is up for renewal | my torch is dead | the mirror is cracked
  ?action :: take the stairs | adjust my invoice | sign the log card | sweep the pit | talk to the caretaker | test the intercom | return the keys
---
name: heating engineer at a boiler
variables:
  pressure: {means: water pressure in the system, unit: bar, words: {low: "< 0.7", high: "> 2.7"}}
  flame: {means: colour of the flame, values: [blue, yellow]}
  gas: {means: there is a smell of gas, values: [true, false]}
  radiators: {means: radiator temperature, values: [cold, lukewarm, hot]}
  age: {means: age of the boiler, unit: years, words: {new: "< 2", old: "> 18"}}
  flue: {means: the flue is blocked, values: [true, false]}
  sound: {means: noise from the boiler, values: [silent, humming, banging]}
decisions:
  system: {top_up: add water to the system, drain: let water out of the system, bleed: let air out of the radiators}
  boiler: {repair: repair the boiler, renew: install a new boiler, cap: cut off the gas supply}
phrases: |
  pressure=low :: the needle's resting on its pin | the system has lost its charge | the gauge reads next to nothing
  pressure=high :: the gauge is nearly off the top | it's overpressurised | enough bar to lift the relief valve
  pressure<1 :: it's under one bar
  pressure!=low :: it hasn't lost pressure
  flame=blue :: it's burning sapphire | a crisp azure cone | the burner shows a nice cobalt colour
  flame=yellow :: it's burning like a candle | lazy golden tongues on the burner | a straw-coloured flame
  gas=true :: I get a whiff of rotten eggs by the meter | it reeks of mains gas | my nose says there's an escape
  gas=false :: no odour whatsoever | my nose picks up nothing | the air smells clean
  radiators=cold :: the rads are like ice | not a hint of warmth in the panels | the rads are stone dead to the touch
  radiators=lukewarm :: the rads are tepid | only the chill's off the panels | the rads are faintly warm
  radiators=hot :: the rads are piping | you can't keep your hand on the panels | the rads are belting out heat
  radiators!=hot :: the rads don't get properly hot
  age=new :: it was fitted last winter | the sticker's still on it | barely run in
  age=old :: it belongs in a museum | a relic from the eighties | it came out of the ark
  flue=true :: there's a nest in the exhaust pipe | the fumes can't get out | the terminal's stuffed with leaves
  flue=false :: the exhaust draws freely | fumes go straight out | the outlet is unobstructed
  sound=silent :: it doesn't make a peep | nothing to hear from it | quiet as the grave
  sound=humming :: a low steady drone | it purrs | a soft buzz from the casing
  sound=banging :: it's clanking | like someone's inside with a hammer | loud knocks and thumps
  sound!=silent :: it's making some kind of noise
  system=top_up :: open the filling loop | repressurise from the mains | put a few litres in
  system=drain :: run some off into a bucket | open the drain cock | empty the circuit a bit
  system=bleed :: go round with the radiator key | vent the rads | purge the trapped air
  boiler=repair :: mend it | get the old girl going again | fix what's there
  boiler=renew :: rip it out and fit another | put in a modern combi | change the whole appliance
  boiler=cap :: shut it off at the meter | isolate the gas | disconnect the fuel line
  ?condition :: the customer is old | the tap water is lukewarm | the sink is blocked | the gas bill is high | there's a smell of cooking | the thermostat's battery is flat | the dog is barking | it's a rented flat | the cupboard is cramped | the radiators are rusty
  ?action :: install a smoke alarm | lag the pipes | repair the tap | leave my card | put down a dust sheet | set the timer | cut a hole in the wall
---
name: wind turbine maintenance planner
variables:
  waves: {means: wave height at the site, unit: m, words: {small: "< 0.8", large: "> 2.5"}}
  bearing: {means: gearbox bearing temperature, unit: C, words: {cool: "< 50", hot: "> 85"}}
  debris: {means: metal particles in the oil, unit: ppm, words: {few: "< 10", many: "> 150"}}
  blade: {means: state of the blades, values: [intact, eroded, cracked]}
  service: {means: time since the last service, unit: months, words: {recent: "< 1", overdue: "> 14"}}
  boat: {means: a crew boat is available, values: [true, false]}
  lightning: {means: there is lightning in the area, values: [true, false]}
decisions:
  turbine: {full: run at full power, derate: run at reduced power, stop: stop the turbine}
  visit: {send: send technicians out, defer: put the visit off, recall: bring the technicians back}
phrases: |
  waves=small :: the sea's like a sheet of glass | hardly any swell | just wavelets at the landing
  waves=large :: huge rollers | a monstrous swell | seas as high as a house
  waves<1.5 :: the swell's below 1.5 metres
  waves!=large :: the seas aren't big
  bearing=cool :: the gearbox is barely warm | the bearing's running nice and cold | no heat in the races
  bearing=hot :: the bearing's cooking itself | the gearbox is running a fever | you'd burn your hand on the bearing housing
  debris=few :: the oil sample's almost spotless | scarcely a speck in the lube | only a trace of metal
  debris=many :: the oil looks like glitter | the magnet comes out furry with filings | the lube is full of swarf
  blade=intact :: the rotor's unmarked | all three look flawless | no damage on the aerofoils
  blade=eroded :: the leading edges are worn away | pitted by years of rain | the tips look sandblasted
  blade=cracked :: there's a split near the root | a fracture along the shell | a fissure in the fibreglass
  blade!=intact :: the rotor has damage of some kind
  service=recent :: we overhauled it last week | it's only just had its check | fresh from maintenance
  service=overdue :: it's been neglected for years | its annual is long past due | nobody's serviced it in an age
  boat=true :: the transfer vessel is free | we've a launch at our disposal | there's a CTV standing ready
  boat=false :: every vessel's spoken for | the launch is in dry dock | we've nothing to sail out in
  lightning=true :: bolts are striking nearby | an electrical storm overhead | forks flashing on the horizon
  lightning=false :: the thunderstorm has cleared off | the strike detector shows nothing | no flashes anywhere near
  turbine=full :: let it rip | run it flat out | take every megawatt it can give
  turbine=derate :: curtail it | cap its output | nurse it along at half load
  turbine=stop :: park the rotor | feather it and put the brake on | shut the machine down
  visit=send :: dispatch a team | get the techs out there | mobilise a crew
  visit=defer :: push the trip back | wait for another window | reschedule the job
  visit=recall :: get the lads back to shore | pull the team off | order the techs home
  ?condition :: the oil is expensive | the cabin is hot | the tower paint is peeling | a crane is available | the technicians are seasick | seals are on the platform | power prices are low | the warranty is running out | the boat is new | it's foggy
  ?action :: order a gearbox | send a report | repaint the tower | stop the overtime | update the firmware | book a training course | ring the coastguard
---
name: aircraft line mechanic at a turnaround
variables:
  tread: {means: tread left on the tyre, unit: mm, words: {bald: "< 1", deep: "> 7"}}
  leak: {means: fluid found under the aircraft, values: [fuel, oil, water]}
  dent: {means: size of the dent in the skin, unit: mm, words: {small: "< 5", large: "> 60"}}
  departure: {means: time until departure, unit: min, words: {soon: "< 15", distant: "> 240"}}
  repeat: {means: the same fault was reported before, values: [true, false]}
  tools: {means: all tools are accounted for, values: [true, false]}
  bolt: {means: the bolt is tight, values: [true, false]}
decisions:
  aircraft: {release: sign the aircraft off to fly, ground: keep the aircraft from flying}
  defect: {fix: repair it now, defer: record it for later repair, consult: ask the engineering office}
phrases: |
  tread=bald :: the grooves have vanished | it's worn to the cords | the rubber's smooth as an egg
  tread=deep :: loads of rubber left | the grooves are like new | plenty of meat on the tyre
  tread!=bald :: the tyre isn't worn smooth
  tread<3 :: under three millimetres of tread
  leak=fuel :: a puddle of kerosene | Jet A is dripping | avtur on the apron
  leak=oil :: engine lube on the ground | a drip of turbine lubricant | the puddle's from the oil tank
  leak=water :: it's only condensation | plain H2O under the belly | melted ice dripping off
  leak!=fuel :: the drip isn't kerosene
  dent=small :: a tiny ding | a dimple you can hardly see | a pinhead of a dent
  dent=large :: a crater in the fuselage | it's stoved in the size of a dinner plate | a massive dint
  departure=soon :: they're about to push back | it's due out any minute | wheels-up is imminent
  departure=distant :: it's not going out till tomorrow | it's on the stand all night | the next leg is many hours off
  departure!=soon :: it's not leaving right away
  repeat=true :: it's a recurring snag | the last three crews wrote it up too | the same old gremlin
  repeat=false :: it's the first anyone's seen of it | a brand-new squawk | the log has no history of it
  tools=true :: every spanner's back in its slot | the shadow board is full | my kit checks out complete
  tools=false :: I'm a socket short | a screwdriver has gone walkabout | there's an empty slot in my toolbox
  bolt=true :: it's torqued up | the fastener won't budge | done up snug
  bolt=false :: it turns with my fingers | the fastener has backed off | it's rattling in its hole
  aircraft=release :: declare her airworthy | put my stamp on it and let her go | clear it for service
  aircraft=ground :: declare it AOG | she's going nowhere | pull it from the flying programme
  defect=fix :: sort it there and then | put it right on the spot | rectify immediately
  defect=defer :: carry it forward | write it up for the next hangar visit | log it and leave it for another day
  defect=consult :: get a ruling from tech services | run it past the engineers | ring the design people for advice
  ?condition :: my van's tyre is bald | the schedule is tight next week | all passengers are accounted for | the captain is impatient | the paint is faded | the galley oven is dirty | the aircraft is leased | it's dark on the ramp | the tools are new | the baggage is late
  ?action :: clean the windscreen | ask the caterers | sign my timesheet | put the chocks in | top up the oxygen | tow it to another gate | wear ear defenders
