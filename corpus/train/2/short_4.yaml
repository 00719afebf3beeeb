name: shuttle in a car park
variables:
  barrier: {means: exit barrier, values: [raised, lowered]}
  other_car: {means: the car ahead, values: [reversing, advancing, parked]}
  shopper: {means: a shopper is in the aisle, values: [true, false]}
  bay: {means: where there is a free bay, values: [left, right, nowhere]}
decisions:
  move: {start: move off or speed up, roll: keep moving, slow: slow down, stop: stop or wait, reverse: back up}
  steer: {left: turn left, right: turn right, straight: go straight}
statements: |
  two :: If [there's a bay on the left](bay=left) I [slow](move=slow) and [turn left](steer=left). :: 1 -> 2 & 3
  two :: When [the barrier's up](barrier=raised) and [no one's about](shopper=false) I [pull away](move=start) and [turn right](steer=right). :: 1 & 2 -> 3 & 4
  two :: I [go straight](steer=straight) and [keep rolling](move=roll) if [it's full](bay=nowhere). :: 3 -> 1 & 2
  two :: I [go](move=start) when [raised](barrier=raised) and [wait](move=stop) when [lowered](barrier=lowered). :: 2 -> 1; 4 -> 3
  two :: I [stop](move=stop) for [shoppers](shopper=true) and [slow](move=slow) for [reversers](other_car=reversing). :: 2 -> 1; 4 -> 3
  spoken :: [Boom down](barrier=lowered)? I'm [waiting](move=stop). :: 1 -> 2
  spoken :: [No spaces](bay=nowhere)? [Straight on](steer=straight). :: 1 -> 2
  spoken :: [Someone walking](shopper=true)? [Brake](move=slow). :: 1 -> 2
  plain :: If [the car ahead reverses](other_car=reversing), [so do I](move=reverse). :: 1 -> 2
  plain :: When [a bay's free on the right](bay=right) I [turn that way](steer=right). :: 1 -> 2
  plain :: When [he moves forward](other_car=advancing) I [do the same](move=start). :: 1 -> 2
  past :: The shuttle [is not moving](move=stop) [The barrier is down](barrier=lowered) :: 2 -> 1
  past :: The shuttle [is crawling along](move=roll) with [nobody in the aisle](shopper=false). :: 2 -> 1
  past :: The minibus [begins to move](move=start) [The arm has lifted](barrier=raised) :: 2 -> 1
  past :: The shuttle [pauses](move=stop) for [a woman with her shopping](shopper=true). :: 2 -> 1
  unknown :: The shuttle [backs up](move=reverse) [The aisle is a dead end](?condition) :: 2 -> 1
  unknown :: The shuttle [slows](move=slow) on [the ramp](?condition). :: 2 -> 1
  none :: The shuttle is reversing. :: none
  context :: Take me round your loop. I [stop](move=stop) if [a car's backing out](other_car=reversing). :: 2 -> 1
  context :: Q: And at the end? A: When [the barrier lifts](barrier=raised) I [drive off](move=start). :: 1 -> 2
  spoken :: If [he's inching back at me](other_car=reversing) I [sit tight](move=stop). :: 1 -> 2
  spoken :: Once [she's on her way](other_car=advancing) I [get going](move=start). :: 1 -> 2
  plain :: [A car that's parked](other_car=parked) means I [carry on](move=roll). :: 1 -> 2
  prohibit :: I never [reverse](move=reverse) near [shoppers](shopper=true). :: 2 -> !1
  none :: What's Saturday like? Packed, and the barrier squeaks. :: none
---
name: ambulance on a call
variables:
  traffic: {means: what the cars ahead do, values: [making_way, blocking]}
  signal: {means: lights at the junction, values: [red, green]}
  patient: {means: patient's state, values: [stable, critical]}
  police: {means: the police escort, values: [accelerates, brakes, goes_left, goes_right]}
decisions:
  speed: {up: accelerate, hold: maintain speed, down: slow down, stop: stop}
  siren: {sound: use the siren, mute: switch the siren off}
  side: {left: move left, right: move right}
statements: |
  two :: At [a red](signal=red) I [slow](speed=down) and [hit the siren](siren=sound). :: 1 -> 2 & 3
  two :: If [he's critical](patient=critical) and [they're blocking](traffic=blocking) I [blare](siren=sound) and [go right](side=right). :: 1 & 2 -> 3 & 4
  two :: I [mute](siren=mute) and [cruise](speed=hold) with [a stable patient](patient=stable). :: 3 -> 1 & 2
  two :: I [brake](speed=down) on [reds](signal=red) and [accelerate](speed=up) on [greens](signal=green). :: 2 -> 1; 4 -> 3
  two :: [Critical](patient=critical), [siren](siren=sound); [stable](patient=stable), [silence](siren=mute). :: 1 -> 2; 3 -> 4
  spoken :: [Boxed in](traffic=blocking)? [Siren](siren=sound). :: 1 -> 2
  spoken :: [Life or death](patient=critical)? I'm [flooring it](speed=up). :: 1 -> 2
  unknown :: [Cobbles](?condition)? I'm [slowing](speed=down). :: 1 -> 2
  plain :: When [the escort moves left](police=goes_left) I [shadow him](side=left). :: 1 -> 2
  plain :: If [the police car accelerates](police=accelerates), [we do too](speed=up). :: 1 -> 2
  plain :: If [the escort brakes](police=brakes) I [follow suit](speed=down). :: 1 -> 2
  past :: The ambulance [is racing along](speed=hold) [The lights are green](signal=green) :: 2 -> 1
  past :: The ambulance [picks up speed](speed=up) [The cars have pulled aside](traffic=making_way) :: 2 -> 1
  past :: The ambulance [is at a standstill](speed=stop) behind [cars that won't move over](traffic=blocking). :: 2 -> 1
  unknown :: The ambulance [stops](speed=stop) [It has arrived at the hospital](?condition) :: 2 -> 1
  none :: The ambulance is going very fast. :: none
  context :: How do you handle a transfer? If [the patient's stable](patient=stable) I [leave the siren off](siren=mute). :: 1 -> 2
  context :: Interviewer: Describe the drive in. Medic: I [slow](speed=down) for [every red light](signal=red). :: 2 -> 1
  context :: And next? When [the escort goes right](police=goes_right) I [move right](side=right). :: 1 -> 2
  spoken :: When [the traffic parts](traffic=making_way) I [put the pedal to the metal](speed=up). :: 1 -> 2
  spoken :: When [nobody will budge](traffic=blocking) I [make some noise](siren=sound). :: 1 -> 2
  spoken :: If [the copper slams on](police=brakes) I [shed speed](speed=down). :: 1 -> 2
  plain :: [A patient who's critical](patient=critical) [gets the siren](siren=sound). :: 1 -> 2
  plain :: Whether the lights are red or not, I [slow](speed=down) for [blocking cars](traffic=blocking). :: 2 -> 1
  none :: Drivers panic and brake when they hear us. :: none
---
name: choir singer
variables:
  conductor: {means: conductor's gesture, values: [bigger, smaller, cut_off]}
  section: {means: what the rest of my section does, values: [stands, sits]}
  pitch: {means: my tuning, values: [sharp, flat, in_tune]}
  throat: {means: my throat is sore, values: [true, false]}
decisions:
  volume: {louder: sing louder, softer: sing softer, stop: stop singing}
  posture: {stand: stand up, sit: sit down}
  tune: {raise: raise the note, lower: lower the note}
statements: |
  two :: If [my throat hurts](throat=true) I [stop](volume=stop) and [sit](posture=sit). :: 1 -> 2 & 3
  two :: When [I'm flat](pitch=flat) and [she wants less](conductor=smaller) I [soften](volume=softer) and [lift the note](tune=raise). :: 1 & 2 -> 3 & 4
  two :: I [quieten](volume=softer) and [tune down](tune=lower) when [sharp](pitch=sharp). :: 3 -> 1 & 2
  two :: I [raise](tune=raise) if [flat](pitch=flat) and [lower](tune=lower) if [sharp](pitch=sharp). :: 2 -> 1; 4 -> 3
  two :: [Bigger](conductor=bigger), [louder](volume=louder); [smaller](conductor=smaller), [softer](volume=softer). :: 1 -> 2; 3 -> 4
  spoken :: [Hoarse and raw](throat=true)? I'm [singing quieter](volume=softer). :: 1 -> 2
  spoken :: [Cut-off](conductor=cut_off)? [Silence](volume=stop). :: 1 -> 2
  spoken :: [Bang on](pitch=in_tune)? [More volume](volume=louder). :: 1 -> 2
  plain :: When [the altos stand](section=stands), [so do I](posture=stand). :: 1 -> 2
  plain :: If [the others sit](section=sits) I [join them](posture=sit). :: 1 -> 2
  plain :: When [he asks for more](conductor=bigger) I [give it](volume=louder). :: 1 -> 2
  past :: The singer [falls silent](volume=stop) [The conductor has cut them off](conductor=cut_off) :: 2 -> 1
  past :: The tenor [sits down](posture=sit) with [a sore throat](throat=true). :: 2 -> 1
  unknown :: The singer [stops](volume=stop) [She has lost her page](?condition) :: 2 -> 1
  none :: The choir is singing loudly. :: none
  context :: What happens at rehearsal? I [stand](posture=stand) when [my section does](section=stands). :: 2 -> 1
  context :: Q: How do you manage long concerts? A: With [a bad throat](throat=true) I [sing softly](volume=softer). :: 1 -> 2
  context :: Go on. If [I'm out of tune](pitch!=in_tune) I [drop my volume](volume=softer). :: 1 -> 2
  spoken :: When [she whips us up](conductor=bigger) I [belt it out](volume=louder). :: 1 -> 2
  spoken :: When [she damps us down](conductor=smaller) I [dial it back](volume=softer). :: 1 -> 2
  spoken :: If [I'm under the note](pitch=flat) I [nudge it up](tune=raise). :: 1 -> 2
  plain :: [A note that's sharp](pitch=sharp) [comes down](tune=lower). :: 1 -> 2
  plain :: Whether [sharp](pitch=sharp) or [flat](pitch=flat), I [go quieter](volume=softer). :: 1 | 2 -> 3
  unknown :: If [my throat's sore](throat=true) I [sit](posture=sit) and [sip water](?action). :: 1 -> 2 & 3
  none :: The basses go flat when they sit. :: none
---
name: market flower stall
variables:
  blooms: {means: state of the flowers, values: [fresh, wilting, dead]}
  crowd: {means: footfall, values: [busy, quiet]}
  rival: {means: the rival stall, values: [cuts_prices, raises_prices, packs_up]}
  stock: {means: bunches left, unit: bunches, words: {few: "< 10", lots: "> 60"}}
decisions:
  price: {cut: lower prices, raise: raise prices, keep: keep prices}
  stall: {shout: call out to shoppers, pack: pack up, compost: throw flowers out}
statements: |
  two :: If [it's quiet](crowd=quiet) I [discount](price=cut) and [shout](stall=shout). :: 1 -> 2 & 3
  two :: When [it's busy](crowd=busy) and [stock's low](stock=few) I [mark up](price=raise) and [call out](stall=shout). :: 1 & 2 -> 3 & 4
  two :: I [holler](stall=shout) and [slash prices](price=cut) with [loads left](stock=lots). :: 3 -> 1 & 2
  two :: I [discount](price=cut) [wilted](blooms=wilting) and [compost](stall=compost) [dead](blooms=dead). :: 2 -> 1; 4 -> 3
  two :: I [raise](price=raise) in [rushes](crowd=busy) and [cut](price=cut) in [lulls](crowd=quiet). :: 2 -> 1; 4 -> 3
  spoken :: [Droopy](blooms=wilting)? [Half price](price=cut). :: 1 -> 2
  spoken :: [Ghost town](crowd=quiet)? I'm [packing up](stall=pack). :: 1 -> 2
  unknown :: [Valentine's](?condition)? [Prices up](price=raise). :: 1 -> 2
  plain :: When [the other stall cuts prices](rival=cuts_prices) I [match them](price=cut). :: 1 -> 2
  plain :: If [she packs up](rival=packs_up), [so will I](stall=pack). :: 1 -> 2
  plain :: If [his prices go up](rival=raises_prices), [mine do too](price=raise). :: 1 -> 2
  past :: The seller [is shouting](stall=shout) [The market is packed](crowd=busy) :: 2 -> 1
  past :: The florist [closes the stall](stall=pack) with [hardly any bunches left](stock=few). :: 2 -> 1
  unknown :: The seller [packs away](stall=pack) [It has started to hail](?condition) :: 2 -> 1
  none :: A seller is calling out to people. :: none
  context :: Take me through market day. While [the flowers are fresh](blooms=fresh) I [hold my prices](price=keep). :: 1 -> 2
  context :: Q: How do you finish? A: I [pack up](stall=pack) at [five bunches or fewer](stock<=5). :: 2 -> 1
  context :: What's your thinking on pricing? I never [discount](price=cut) when [it's busy](crowd=busy). :: 2 -> !1
  spoken :: If [he undercuts me](rival=cuts_prices) I [stick to my guns](price=keep). :: 1 -> 2
  spoken :: When [it's heaving](crowd=busy) I [jack them up](price=raise). :: 1 -> 2
  spoken :: When [trade is dead](crowd=quiet) I [knock a bit off](price=cut). :: 1 -> 2
  plain :: [A bunch that's dead](blooms=dead) [goes in the compost](stall=compost). :: 1 -> 2
  plain :: I [reduce](price=cut) [wilting stems](blooms=wilting), whether roses or tulips. :: 2 -> 1
  unless :: I [keep prices](price=keep) unless [they're wilting](blooms=wilting). :: !2 -> 1
  none :: If it's quiet the day drags. :: none
---
name: dungeon game healer
variables:
  health: {means: my health, unit: percent, words: {low: "< 30", full: ">= 100"}}
  enemy: {means: what the enemy does, values: [charging, fleeing, idle]}
  tank: {means: what our tank does, values: [attacks, retreats, waits]}
  mana: {means: mana, values: [empty, plenty]}
decisions:
  move: {advance: move forward, retreat: move back, stay: stay in place}
  cast: {heal: heal, shield: raise a shield, attack: attack}
statements: |
  two :: If [I'm low](health=low) I [retreat](move=retreat) and [heal](cast=heal). :: 1 -> 2 & 3
  two :: When [they flee](enemy=fleeing) and [I have mana](mana=plenty) I [chase](move=advance) and [attack](cast=attack). :: 1 & 2 -> 3 & 4
  two :: I [shield](cast=shield) and [stay](move=stay) against [a charge](enemy=charging). :: 3 -> 1 & 2
  two :: I [heal](cast=heal) when [low](health=low) and [attack](cast=attack) when [full](health=full). :: 2 -> 1; 4 -> 3
  two :: I [block](cast=shield) [chargers](enemy=charging) and [chase](move=advance) [runners](enemy=fleeing). :: 2 -> 1; 4 -> 3
  spoken :: [Out of mana](mana=empty)? I'm [backing off](move=retreat). :: 1 -> 2
  spoken :: [Nearly dead](health=low)? [Heal](cast=heal). :: 1 -> 2
  unknown :: [Poisoned](?condition)? [Heal](cast=heal). :: 1 -> 2
  plain :: When [the tank retreats](tank=retreats), I [go too](move=retreat). :: 1 -> 2
  plain :: If [our tank attacks](tank=attacks) I [join in](cast=attack). :: 1 -> 2
  plain :: [Tank waits](tank=waits), [same for me](move=stay). :: 1 -> 2
  past :: The healer [raises a shield](cast=shield) [An orc is rushing at her](enemy=charging) :: 2 -> 1
  past :: The character [stands still](move=stay) with [no mana](mana=empty). :: 2 -> 1
  unknown :: The healer [steps back](move=retreat) from [a pool of lava](?condition). :: 2 -> 1
  none :: The healer runs forward and attacks. :: none
  context :: How do you play a raid? [Below 40%](health<40) I [heal](cast=heal). :: 1 -> 2
  context :: Host: And in phase two? Guest: I [attack](cast=attack) while [the boss is idle](enemy=idle). :: 2 -> 1
  context :: Any advice? Don't [advance](move=advance) on [empty mana](mana=empty). :: 2 -> !1
  spoken :: When [they turn tail](enemy=fleeing) I [push up](move=advance). :: 1 -> 2
  spoken :: When [they bear down on us](enemy=charging) I [leg it](move=retreat). :: 1 -> 2
  spoken :: If [the tank wades in](tank=attacks) I [hold my ground](move=stay). :: 1 -> 2
  plain :: [An enemy that's idle](enemy=idle) [gets attacked](cast=attack). :: 1 -> 2
  plain :: Whether [I'm badly hurt](health=low) or [out of mana](mana=empty), I [fall back](move=retreat). :: 1 | 2 -> 3
  plain :: I [move forward](move=advance) at [full health](health=full). :: 2 -> 1
  none :: Our tank retreats whenever they charge. :: none
---
name: backyard hens
variables:
  light: {means: time of day, values: [dawn, dusk]}
  fox: {means: a fox is about, values: [true, false]}
  feeder: {means: feeder level, values: [empty, full]}
  temp: {means: temperature, unit: C, words: {frosty: "< 1", hot: "> 28"}}
  farmer: {means: what the farmer next door does with his hens, values: [lets_out, shuts_in]}
decisions:
  coop: {open: let the hens out, shut: shut the hens in}
  chore: {feed: add feed, water: refresh the water, collect: collect eggs}
statements: |
  two :: At [dawn](light=dawn) I [open up](coop=open) and [feed](chore=feed). :: 1 -> 2 & 3
  two :: If [it's hot](temp=hot) and [there's no fox](fox=false) I [let them out](coop=open) and [water them](chore=water). :: 1 & 2 -> 3 & 4
  two :: I [collect](chore=collect) and [lock up](coop=shut) at [sundown](light=dusk). :: 3 -> 1 & 2
  two :: I [open](coop=open) at [dawn](light=dawn) and [shut](coop=shut) at [dusk](light=dusk). :: 2 -> 1; 4 -> 3
  two :: [Feed](chore=feed) when [empty](feeder=empty), [water](chore=water) when [hot](temp=hot). :: 2 -> 1; 4 -> 3
  spoken :: [Vixen](fox=true)? I'm [shutting them in](coop=shut). :: 1 -> 2
  spoken :: [Sunrise](light=dawn)? [Eggs](chore=collect). :: 1 -> 2
  spoken :: [Heatwave](temp=hot). [Fresh water](chore=water). :: 1 -> 2
  plain :: When [the farmer shuts his in](farmer=shuts_in), I [do mine](coop=shut). :: 1 -> 2
  plain :: If [his hens are let out](farmer=lets_out), [so are mine](coop=open). :: 1 -> 2
  plain :: If [the feeder's empty](feeder=empty) I [fill it](chore=feed). :: 1 -> 2
  past :: The boy [closes the coop](coop=shut) [A fox is by the hedge](fox=true) :: 2 -> 1
  past :: The hens [are kept in](coop=shut) for [the frost](temp=frosty). :: 2 -> 1
  unknown :: The woman [shuts the coop](coop=shut) [A hawk is circling](?condition) :: 2 -> 1
  none :: The girl collects eggs The girl holds a basket :: none
  context :: Take me through a normal day. I [let them out](coop=open) at [first light](light=dawn). :: 2 -> 1
  context :: Q: How do you cope with the weather? A: [Over thirty](temp>30), I [change their water](chore=water). :: 1 -> 2
  context :: And after that? If [the feeder's full](feeder=full) I [gather the eggs](chore=collect). :: 1 -> 2
  spoken :: When [the light goes](light=dusk) I [put the girls to bed](coop=shut). :: 1 -> 2
  spoken :: With [no sign of Mr Fox](fox=false) I [give them the run of the garden](coop=open). :: 1 -> 2
  spoken :: If [they've polished off the grain](feeder=empty) I [top it up](chore=feed). :: 1 -> 2
  plain :: [A feeder that's empty](feeder=empty) [gets refilled](chore=feed). :: 1 -> 2
  plain :: They [go in](coop=shut) at [dusk](light=dusk) whether they like it or not. :: 2 -> 1
  unknown :: In [frost](temp=frosty) I [add straw](?action). :: 1 -> 2
  none :: They lay less when it's frosty. :: none
---
name: lorry at a roundabout
variables:
  circulating: {means: traffic is on the roundabout, values: [true, false]}
  front: {means: the vehicle in front, values: [going, hesitating, stopped]}
  cyclist: {means: where a cyclist is, values: [left, right, nowhere]}
  load: {means: load weight, unit: tonnes, words: {light: "< 5", heavy: "> 20"}}
decisions:
  pace: {accelerate: speed up, maintain: keep the same speed, slow: slow down, stop: stop}
  position: {left: steer left, right: steer right, centre: stay central}
  gearbox: {up: shift up, down: shift down}
statements: |
  two :: If [I'm heavy](load=heavy) I [brake](pace=slow) and [downshift](gearbox=down). :: 1 -> 2 & 3
  two :: If [it's clear](circulating=false) and [I'm light](load=light) I [accelerate](pace=accelerate) and [change up](gearbox=up). :: 1 & 2 -> 3 & 4
  two :: I [slow](pace=slow) and [keep right](position=right) with [a bike on my left](cyclist=left). :: 3 -> 1 & 2
  two :: I [upshift](gearbox=up) [light](load=light) and [downshift](gearbox=down) [heavy](load=heavy). :: 2 -> 1; 4 -> 3
  two :: [Busy](circulating=true), [stop](pace=stop); [clear](circulating=false), [continue](pace=maintain). :: 1 -> 2; 3 -> 4
  spoken :: [Ditherer ahead](front=hesitating)? I'm [braking](pace=slow). :: 1 -> 2
  spoken :: [No bikes](cyclist=nowhere)? [Middle of the lane](position=centre). :: 1 -> 2
  spoken :: [Fully laden](load=heavy)? [Down a gear](gearbox=down). :: 1 -> 2
  plain :: If [the car in front goes](front=going), [so do I](pace=accelerate). :: 1 -> 2
  plain :: With [a cyclist on the right](cyclist=right) I [steer the other way](position=left). :: 1 -> 2
  plain :: When [he's stopped](front=stopped), [I am as well](pace=stop). :: 1 -> 2
  past :: The lorry [waits at the line](pace=stop) [Cars are coming round](circulating=true) :: 2 -> 1
  past :: The truck [is barrelling along](pace=maintain) with [the roundabout empty](circulating=false). :: 2 -> 1
  past :: The truck [accelerates](pace=accelerate) [the car ahead has moved off](front=going) :: 2 -> 1
  unknown :: The lorry [edges right](position=right) past [some overhanging branches](?condition). :: 2 -> 1
  none :: The lorry goes round the roundabout. :: none
  context :: How do you approach one? With [more than fifteen tonnes on](load>15) I [slow down](pace=slow). :: 1 -> 2
  context :: Examiner: Talk me through that. Driver: I [stop](pace=stop) if [anything's coming round](circulating=true). :: 2 -> 1
  context :: What worries you most? I never [steer left](position=left) with [a cyclist on that side](cyclist=left). :: 2 -> !1
  spoken :: When [the bloke ahead goes for it](front=going) I [boot it](pace=accelerate). :: 1 -> 2
  spoken :: When [he's in two minds](front=hesitating) I [come off the power](pace=slow). :: 1 -> 2
  spoken :: If [he's going nowhere](front=stopped) I [bring her to rest](pace=stop). :: 1 -> 2
  plain :: I [slow](pace=slow) whether [the cyclist is left](cyclist=left) or [right](cyclist=right). :: 2 | 3 -> 1
  plain :: [A load that's heavy](load=heavy) means [a lower gear](gearbox=down). :: 1 -> 2
  unknown :: The lorry [is stationary](pace=stop) [The driver is checking a map](?condition) :: 2 -> 1
