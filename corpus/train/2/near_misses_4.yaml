name: wind farm control desk
variables:
  wind: {means: wind speed at the hub, unit: m/s, words: {light: "< 4", stormy: "> 25"}}
  iced: {means: the blades are iced, values: [true, false]}
  gearbox: {means: gearbox temperature, unit: degrees C, words: {cool: "< 50", hot: "> 80"}}
  crew_aloft: {means: technicians are in the turbine, values: [true, false]}
decisions:
  turbine: {run: run at full output, derate: limit the output, park: stop the turbine}
  heater: {start: start blade heating, end: end blade heating}
statements: |
  unknown :: If [the access road is iced](?condition) I [feather it](turbine=park). :: 1 -> 2
  unknown :: When [the transformer is above ninety degrees](?condition) I [cap the megawatts](turbine=derate). :: 1 -> 2
  unknown :: With [a gale at the nacelle](wind=stormy) or [technicians in the substation](?condition), I [shut it down](turbine=park). :: 1 | 2 -> 3
  unknown :: I [let it rip](turbine=run) if [the box is nice and cold](gearbox=cool), unless [tomorrow looks stormy](?condition). :: 2 & !3 -> 1
  unknown :: If [the lads are up the tower](crew_aloft=true) I [check in by radio every hour](?action). :: 1 -> 2
  unknown :: [Frozen anemometer](?condition)? [Blade heat on](heater=start). :: 1 -> 2
  spoken :: [Blowing a hoolie](wind=stormy), we [feather and brake](turbine=park). :: 1 -> 2
  two :: I zoom in on the blades. If [they're caked in rime](iced=true) I [warm them](heater=start), and if [they're bare](iced=false) I [switch that off](heater=end). :: 1 -> 2; 3 -> 4
  plain :: [A cooking drivetrain](gearbox=hot) gets it [curtailed](turbine=derate). :: 1 -> 2
  negation :: With [nobody up there](crew_aloft=false) and [no storm blowing](wind!=stormy) I [give it everything](turbine=run). :: 1 & 2 -> 3
  number :: The gearbox is the weak spot, so once [it tops seventy-five](gearbox>75) I [hold it back](turbine=derate). :: 1 -> 2
  unless :: It [goes flat out](turbine=run) unless [the rotor's frozen over](iced=true). :: !2 -> 1
  prohibit :: Never [spin it up to rated](turbine=run) with [people in the nacelle](crew_aloft=true). :: 2 -> !1
  temporal :: When [a team climbs](crew_aloft=true) it [stays locked](turbine=park) until [they're back on the ground](crew_aloft=false). :: 1 -> (2 U 3)
  context :: Q: And if [there's hardly a breath](wind=light)? A: We [just mothball it for the day](turbine=park). :: 1 -> 2
  past :: I [fired up the de-icers](heater=start) because [the tips had a glaze on them](iced=true). :: 2 -> 1
  number :: [Twenty metres a second and up](wind>=20), I [trim production](turbine=derate). :: 1 -> 2
  negation :: Provided [the transmission isn't overheating](gearbox!=hot), [full chat](turbine=run). :: 1 -> 2
  and :: If [they're frosted](iced=true) and [the tower's empty](crew_aloft=false), [on go the elements](heater=start). :: 1 & 2 -> 3
  none :: Iced blades can throw lumps two hundred metres. :: none
---
name: hydro dam operator
variables:
  level: {means: reservoir level, unit: percent, words: {low: "< 40", high: "> 92"}}
  inflow: {means: trend of the inflow, values: [falling, steady, rising]}
  price: {means: electricity price, unit: euros per MWh, words: {cheap: "< 30", dear: "> 150"}}
  rack_clogged: {means: the intake screen is clogged, values: [true, false]}
decisions:
  units: {generate: run the turbines, idle: stop the turbines}
  works: {spill: open the spillway, shut: close the spillway, rake: clean the intake screen}
statements: |
  unknown :: If [the river below the dam is high](?condition) I [drop the gates shut](works=shut). :: 1 -> 2
  unknown :: When [gas is over sixty euros](?condition) we [put the sets on](units=generate). :: 1 -> 2
  unknown :: With [the lake brimming](level=high) and [the fish ladder clogged](?condition), I [let it over the chute](works=spill). :: 1 & 2 -> 3
  unknown :: I [stand the machines down](units=idle) if [seepage is rising](?condition). :: 2 -> 1
  unknown :: When [power's going for peanuts](price=cheap) we [pump water back uphill](?action). :: 1 -> 2
  unknown :: [The market's sky-high](price=dear), I [spin up](units=generate), unless [the oil tank level is low](?condition). :: 1 & !3 -> 2
  spoken :: [Megawatts are worth a fortune](price=dear), so, yeah, [make hay](units=generate). :: 1 -> 2
  plain :: I look at the intake screen and if [it's choked with branches](rack_clogged=true) I [drag them off](works=rake). :: 1 -> 2
  and :: [Lapping at the crest](level=high) with [more and more coming in](inflow=rising), I [dump water](works=spill). :: 1 & 2 -> 3
  negation :: If [the grille's free](rack_clogged=false) and [the lake isn't drawn down](level!=low), we [go on load](units=generate). :: 1 & 2 -> 3
  number :: [Lake under thirty-five percent](level<35), [everything comes off line](units=idle). :: 1 -> 2
  unless :: The [flood gates stay down](works=shut) unless [we're about to overtop](level=high). :: !2 -> 1
  temporal :: I [keep dumping](works=spill) until [the feed from upstream tails off](inflow=falling). :: 1 U 2
  prohibit :: Don't [put the sets on load](units=generate) through [a trash rack full of weed](rack_clogged=true). :: 2 -> !1
  context :: It depends on the price. If [that's rock bottom](price=cheap), I [save the water](units=idle). :: 1 -> 2
  past :: We [wound the sluices down](works=shut) because [the inflow had stopped climbing](inflow!=rising). :: 2 -> 1
  or :: [Mud banks showing](level=low) or [a worthless market](price=cheap) and we [sit it out](units=idle). :: 1 | 2 -> 3
  two :: [At €120 or better for power](price>=120) I [sell](units=generate); otherwise the [sets rest](units=idle). :: 1 -> 2; !1 -> 3
  none :: The screen clogs whenever the inflow rises in autumn. :: none
  none :: If I owned the place I'd run the turbines at any price. :: none
---
name: gas pipeline compressor station
variables:
  suction: {means: inlet pressure, unit: bar, words: {low: "< 35", high: "> 55"}}
  leak: {means: gas is detected in the compressor hall, values: [true, false]}
  demand: {means: downstream demand, values: [low, normal, peak]}
  surging: {means: the compressor is surging, values: [true, false]}
decisions:
  machine: {load: raise compressor speed, unload: lower compressor speed, trip: emergency shutdown}
  recycle: {open: open the recycle valve, close: close the recycle valve}
statements: |
  unknown :: If [outlet pressure is above seventy bar](?condition) I [take revs off](machine=unload). :: 1 -> 2
  unknown :: [Gas detected in the metering hut](?condition), I [hit the ESD](machine=trip). :: 1 -> 2
  unknown :: When [everyone's got the heating on](demand=peak) and [the inlet temperature is low](?condition), I [wind her up](machine=load). :: 1 & 2 -> 3
  unknown :: I [crack the bypass](recycle=open) if [the mains voltage is surging](?condition) or [offtake's slack](demand=low). :: 2 | 3 -> 1
  unknown :: If [the sniffers in the hall go off](leak=true) I [evacuate the site](?action). :: 1 -> 2
  unknown :: We [back her down](machine=unload) whenever [lube oil pressure is low](?condition). :: 2 -> 1
  spoken :: [She's huffing and barking](surging=true), [spill back](recycle=open), quick. :: 1 -> 2
  plain :: [Methane in the building](leak=true) means [the big red mushroom](machine=trip). :: 1 -> 2
  unless :: At [the teatime rush](demand=peak) I [push the rpm](machine=load), unless [the suction's starved](suction=low). :: 1 & !3 -> 2
  negation :: If [she's running stable](surging=false) and [the towns aren't quiet](demand!=low), I [shut the bypass](recycle=close). :: 1 & 2 -> 3
  number :: I watch the inlet pressure; when [it sinks to thirty](suction<=30) I [ease her](machine=unload). :: 1 -> 2
  temporal :: Once [flow starts reversing through her](surging=true) I [hold the anti-surge wide](recycle=open) until [it stops](surging=false). :: 1 -> (2 U 3)
  prohibit :: Never [pinch in the kickback](recycle=close) while [she's hunting and thumping](surging=true). :: 2 -> !1
  context :: Auditor: And when [nobody's burning much](demand=low)? Operator: I [throttle back](machine=unload). :: 1 -> 2
  two :: [Plenty of push arriving](suction=high), [more revs](machine=load); [not much behind it](suction=low), [fewer](machine=unload). :: 1 -> 2; 3 -> 4
  past :: He [crash-stopped the unit](machine=trip) as [the hall heads were reading explosive](leak=true). :: 2 -> 1
  and :: With [clean air in the hall](leak=false) and [customers pulling all they can](demand=peak), I [drive it harder](machine=load). :: 1 & 2 -> 3
  negation :: Demand rules it. When [that's off its peak](demand!=peak) I don't [add speed](machine=load). :: 1 -> !2
  plain :: On [an ordinary day's offtake](demand=normal) the [loop stays shut](recycle=close). :: 1 -> 2
  none :: A compressor surges if the inlet pressure drops too quickly. :: none
---
name: grid battery site
variables:
  charge: {means: state of charge, unit: percent, words: {empty: "< 10", full: "> 90"}}
  frequency: {means: grid frequency, unit: Hz, words: {low: "< 49.8", high: "> 50.2"}}
  cells_hot: {means: the cells are overheating, values: [true, false]}
  solar: {means: output of our solar field, values: [zero, weak, strong]}
decisions:
  battery: {charge: charge the battery, discharge: discharge the battery, rest: leave the battery idle}
  cooling: {boost: boost the cooling, normal: use normal cooling}
statements: |
  unknown :: If [the inverter is overheating](?condition) I [ramp the chillers](cooling=boost). :: 1 -> 2
  unknown :: When [grid voltage is low](?condition) we [export](battery=discharge). :: 1 -> 2
  unknown :: With [the neighbour's wind farm putting out strongly](?condition) and [our racks flat](charge=empty), I [soak it up](battery=charge). :: 1 & 2 -> 3
  unknown :: I [stand it down](battery=rest) if [state of health is below eighty percent](?condition). :: 2 -> 1
  unknown :: [Blazing sun on the panels](solar=strong) and [no room left](charge=full), I [curtail the array](?action). :: 1 & 2 -> 3
  unknown :: We [feed the grid](battery=discharge) when [the hertz sag](frequency=low), except if [the control room UPS is empty](?condition). :: 2 & !3 -> 1
  spoken :: [System's running slow](frequency=low), we [dump everything we've got into it](battery=discharge). :: 1 -> 2
  unless :: When [the array's pumping](solar=strong) I [fill the pack](battery=charge), unless [it's already brimmed](charge=full). :: 1 & !3 -> 2
  two :: I check the cells: if [they're cooking](cells_hot=true), [fans to max](cooling=boost); if [they aren't](cells_hot=false), [standard fans](cooling=normal). :: 1 -> 2; 3 -> 4
  negation :: [Nothing off the panels](solar=zero) and [the pack not drained](charge!=empty), we [sell](battery=discharge). :: 1 & 2 -> 3
  number :: [Over 50.3 hertz](frequency>50.3) we [import](battery=charge). :: 1 -> 2
  prohibit :: Never [pull from it](battery=discharge) when [it's on fumes](charge=empty). :: 2 -> !1
  temporal :: If [the modules run a fever](cells_hot=true) it [sits doing nothing](battery=rest) until [they've cooled](cells_hot=false). :: 1 -> (2 U 3)
  context :: And on [a grey day with a dribble of PV](solar=weak)? We [neither buy nor sell](battery=rest). :: 1 -> 2
  past :: It [started absorbing](battery=charge) because [the mains were running fast](frequency=high). :: 2 -> 1
  number :: With [a fifth or less in the tank](charge<=20) I [top it up](battery=charge). :: 1 -> 2
  or :: If [it's topped off](charge=full) or [the racks are too warm](cells_hot=true), don't [put any more in](battery=charge). :: 1 | 2 -> !3
  negation :: Whenever [the panels are making anything at all](solar!=zero) I [bank it](battery=charge). :: 1 -> 2
  two :: [Thermal alarm on the modules](cells_hot=true): [go to zero power](battery=rest) and [blast the aircon](cooling=boost). :: 1 -> 2 & 3
  none :: Frequency dips when a big power station trips. :: none
---
name: database on-call
variables:
  lag: {means: replication lag, unit: s, words: {small: "< 2", large: "> 60"}}
  disk: {means: data disk usage, unit: percent, words: {roomy: "< 60", full: "> 90"}}
  primary: {means: state of the primary database, values: [healthy, slow, down]}
  backup_running: {means: a backup is running, values: [true, false]}
decisions:
  cluster: {failover: promote the replica, wait: leave the cluster alone, kill: cancel long queries}
  storage: {grow: enlarge the disk, vacuum: reclaim space}
statements: |
  unknown :: If [memory usage is over 90%](?condition) I [shoot the big selects](cluster=kill). :: 1 -> 2
  unknown :: When [a migration is running](?condition) I [keep my hands off](cluster=wait). :: 1 -> 2
  unknown :: With [the master dead](primary=down) and [the cache server healthy](?condition), I [cut over](cluster=failover). :: 1 & 2 -> 3
  unknown :: [The dashboard's slow](?condition), so I [terminate the hogs](cluster=kill). :: 1 -> 2
  unknown :: If [the standby's miles behind](lag=large) I [rebuild it from a snapshot](?action). :: 1 -> 2
  unknown :: I [add gigs](storage=grow) when [the volume's bursting](disk=full), unless [last night's backup failed](?condition). :: 2 & !3 -> 1
  spoken :: [Master's toast](primary=down), [flip to the follower](cluster=failover), go back to bed. :: 1 -> 2
  plain :: I ping the primary and if [it's crawling](primary=slow) I [axe whatever's been going for ages](cluster=kill). :: 1 -> 2
  and :: If [the writer's unreachable](primary=down) and [the follower's caught up](lag=small), I [make it the leader](cluster=failover). :: 1 & 2 -> 3
  unless :: When [we're nearly out of room](disk=full) I [clear the bloat](storage=vacuum) unless [the dump's in progress](backup_running=true). :: 1 & !3 -> 2
  number :: [More than half a minute behind](lag>30), never [switch leaders](cluster=failover). :: 1 -> !2
  negation :: So long as [the master's not dead](primary!=down) I [sit on my hands](cluster=wait). :: 1 -> 2
  temporal :: I won't [compact the tables](storage=vacuum) before [the nightly dump has finished](backup_running=false). :: !1 W 2
  context :: Newbie: what do i do about the data disk if [it hits 85](disk>=85)? Me: [bump the volume](storage=grow) :: 1 -> 2
  two :: [All green on the writer](primary=healthy), [do nothing](cluster=wait); [treacle](primary=slow), [nuke the stragglers](cluster=kill). :: 1 -> 2; 3 -> 4
  past :: I [provisioned another terabyte](storage=grow) since [we were down to the last few blocks](disk=full). :: 2 -> 1
  prohibit :: Don't [pay for more storage](storage=grow) while [there's acres free](disk=roomy). :: 2 -> !1
  negation :: With [no dump under way](backup_running=false) and [the master unwell](primary!=healthy), I [zap the long-runners](cluster=kill). :: 1 & 2 -> 3
  or :: If [we're mid-snapshot](backup_running=true) or [the follower's way out of date](lag=large), I [ride it out](cluster=wait). :: 1 | 2 -> 3
  none :: Lag always gets large when a backup is running. :: none
---
name: data centre floor
variables:
  aisle: {means: cold aisle temperature, unit: degrees C, words: {cool: "< 20", hot: "> 28"}}
  mains: {means: utility power, values: [present, unstable, lost]}
  water: {means: water is detected under the floor, values: [true, false]}
  spare_chiller: {means: the spare chiller is available, values: [true, false]}
decisions:
  plant: {generator: start the generator, chiller: start the spare chiller, valve: close the water valve}
  servers: {shed: shut down non-critical servers, keep: keep all servers running}
statements: |
  unknown :: If [it's over 35 degrees outside](?condition) I [bring the extra cooler in](plant=chiller). :: 1 -> 2
  unknown :: [Smoke detected under the floor](?condition), we [power off the dev racks](servers=shed). :: 1 -> 2
  unknown :: When [the grid's gone](mains=lost) and [the spare fuel tank is available](?condition), I [crank the diesel](plant=generator). :: 1 & 2 -> 3
  unknown :: We [leave everything up](servers=keep) with [the intakes nice and chilly](aisle=cool), unless [the internet link is unstable](?condition). :: 2 & !3 -> 1
  unknown :: If [there's a puddle under the tiles](water=true) I [get the wet vac](?action). :: 1 -> 2
  unknown :: I [turn the stopcock](plant=valve) when [water's dripping in the car park](?condition). :: 2 -> 1
  spoken :: [Blackout](mains=lost)? [Fire up the genny](plant=generator). :: 1 -> 2
  plain :: If [the spare chiller's free](spare_chiller=true) I [put it on](plant=chiller). :: 1 -> 2
  unless :: When [the rack fronts are roasting](aisle=hot) I [go to the backup cooler](plant=chiller), unless [that's out for service](spare_chiller=false). :: 1 & !3 -> 2
  negation :: If [the street supply isn't solid](mains!=present) I [get the diesel turning](plant=generator). :: 1 -> 2
  and :: [Sauna in the cold aisle](aisle=hot) and [no reserve cooling](spare_chiller=false), we [drop the test boxes](servers=shed). :: 1 & 2 -> 3
  number :: The cold aisle's my gauge; when [it reaches thirty-two](aisle>=32) I [dump the low-priority load](servers=shed). :: 1 -> 2
  plain :: [The leak rope alarming in the void](water=true) has me [isolating the pipework](plant=valve). :: 1 -> 2
  temporal :: After [an outage hits](mains=lost) we [run on diesel](plant=generator) until [the grid's back](mains=present). :: 1 -> (2 U 3)
  prohibit :: Never [isolate the loop](plant=valve) if [the void's dry](water=false). :: 2 -> !1
  context :: Do you [spin up the genset](plant=generator) for [flickers and brownouts](mains=unstable)? We do, yes. :: 2 -> 1
  past :: We [left the whole fleet on](servers=keep) because [the intakes never got too warm](aisle!=hot). :: 2 -> 1
  or :: [A flood below the racks](water=true) or [a dead feed from the street](mains=lost), and [the nice-to-haves go dark](servers=shed). :: 1 | 2 -> 3
  none :: If the mains is lost the lights take ten seconds to come back. :: none
  none :: Our spare chiller is older than I am. :: none
---
name: software release rollout
variables:
  errors: {means: error rate on the canary, unit: percent, words: {low: "< 0.5", high: "> 3"}}
  tests: {means: result of the integration tests, values: [passed, flaky, failed]}
  freeze: {means: a change freeze is in force, values: [true, false]}
  approved: {means: the product owner has approved, values: [true, false]}
decisions:
  release: {ship: deploy to everyone, hold: pause the rollout, revert: roll back}
  pipeline: {rerun: run the tests again, page: page the developer}
statements: |
  unknown :: If [the licence scan failed](?condition) I [sit on it](release=hold). :: 1 -> 2
  unknown :: When [CPU on the canary is above 80 percent](?condition) I [back it out](release=revert). :: 1 -> 2
  unknown :: I [go to a hundred percent](release=ship) if [CI's green](tests=passed) and [legal has approved](?condition). :: 2 & 3 -> 1
  unknown :: [The office wifi's flaky](?condition), I [kick the suite off again](pipeline=rerun). :: 1 -> 2
  unknown :: With [the canary spewing 500s](errors=high) I [update the status page](?action). :: 1 -> 2
  unknown :: Given [a red build](tests=failed) and [a high refund rate](?condition), I [wake the author](pipeline=page). :: 1 & 2 -> 3
  spoken :: [Canary's on fire](errors=high), [undo, undo](release=revert). :: 1 -> 2
  two :: I look at the tests. If [they're hit and miss](tests=flaky) I [give them another spin](pipeline=rerun), if [they're red](tests=failed) I [buzz whoever wrote it](pipeline=page). :: 1 -> 2; 3 -> 4
  and :: With [the PO's blessing](approved=true) and [no lockdown on](freeze=false), I [send it wide](release=ship). :: 1 & 2 -> 3
  negation :: If [CI isn't green](tests!=passed) it [goes no further](release=hold). :: 1 -> 2
  number :: [Two percent of requests failing, or more](errors>=2), I [go back to the old version](release=revert). :: 1 -> 2
  unless :: During [the Christmas moratorium](freeze=true) I [park it](release=hold) unless [the PO says go](approved=true). :: 1 & !3 -> 2
  prohibit :: Never [push to the whole fleet](release=ship) [without the PO's nod](approved=false). :: 2 -> !1
  temporal :: It [stays parked](release=hold) until [the embargo on changes lifts](freeze=false). :: 1 U 2
  context :: I ask the product owner. If [she's happy](approved=true), I [let it loose](release=ship). Not if [the first hosts are throwing exceptions all over](errors=high), mind. :: 1 & !3 -> 2
  past :: We [opened the floodgates](release=ship) as [the canary was barely failing at all](errors=low). :: 2 -> 1
  or :: [Prod's locked](freeze=true) or [sign-off's still missing](approved=false), I [wait](release=hold). :: 1 | 2 -> 3
  temporal :: If [the suite goes red](tests=failed) twice in a row I [get the engineer out of bed](pipeline=page). :: 1 & X 1 -> X 2
  negation :: Error rate's the thing: when [it's not elevated](errors!=high) I don't [pull the release](release=revert). :: 1 -> !2
  none :: The other team deploys during a freeze and nobody says a word. :: none
---
name: network operations desk
variables:
  loss: {means: packet loss on the primary link, unit: percent, words: {clean: "< 0.1", bad: "> 2"}}
  backup_link: {means: state of the backup link, values: [idle, busy, down]}
  window: {means: we are inside the maintenance window, values: [true, false]}
  router_hung: {means: the edge router is unresponsive, values: [true, false]}
decisions:
  traffic: {move: move traffic to the backup link, stay: keep traffic on the primary link}
  step: {reboot: restart the router, carrier: open a ticket with the carrier}
statements: |
  unknown :: If [the firewall is unresponsive](?condition) I [swing everything over](traffic=move). :: 1 -> 2
  unknown :: When [latency on the primary is over 200 ms](?condition) I [chase the telco](step=carrier). :: 1 -> 2
  unknown :: I [bounce the box](step=reboot) if [it's wedged](router_hung=true) and [the helpdesk is idle](?condition). :: 2 & 3 -> 1
  unknown :: [Bad packet loss on the guest wifi](?condition), I [leave the routing as is](traffic=stay). :: 1 -> 2
  unknown :: With [the secondary dark](backup_link=down) I [plug in the 5G modem](?action). :: 1 -> 2
  unknown :: If [the main circuit's dropping like mad](loss=bad) [inside the payroll window](?condition), I [fail over](traffic=move). :: 1 & 2 -> 3
  plain :: If [the backup's sitting unused](backup_link=idle) I [take it](traffic=move). :: 1 -> 2
  unless :: When [the main pipe's leaking frames badly](loss=bad) I [go to the secondary](traffic=move), unless [that one's saturated](backup_link=busy). :: 1 & !3 -> 2
  spoken :: [Edge box won't answer](router_hung=true), [off and on again](step=reboot), classic. :: 1 -> 2
  negation :: [Outside the agreed slot](window=false) I never [power-cycle it](step=reboot). :: 1 -> !2
  number :: [Five percent going missing on the main line, or worse](loss>=5), I [log it with the provider](step=carrier). :: 1 -> 2
  and :: With [every ping coming back](loss=clean) and [the edge box talking](router_hung=false), I [leave the flows where they are](traffic=stay). :: 1 & 2 -> 3
  temporal :: I don't [reload it](step=reboot) until [the change slot opens](window=true). :: !1 W 2
  context :: What about the backup link? If [it's dead](backup_link=down) I [raise it with the ISP](step=carrier) and [stick with the main](traffic=stay). :: 1 -> 2 & 3
  negation :: If [the spare circuit isn't free](backup_link!=idle) we [stay put](traffic=stay). :: 1 -> 2
  past :: She [rerouted](traffic=move) because [the main line was shedding frames left and right](loss=bad). :: 2 -> 1
  two :: During [planned downtime](window=true) [everything rides the secondary](traffic=move), and otherwise [the main](traffic=stay). :: 1 -> 2; !1 -> 3
  or :: [A lossy primary](loss=bad) or [a lifeless secondary](backup_link=down) and I [get on to the telco](step=carrier). :: 1 | 2 -> 3
  prohibit :: You don't [kick the router](step=reboot) while [it's still answering](router_hung=false). :: 2 -> !1
  none :: The carrier blames our router whenever there's packet loss. :: none
