name: shift staffing
variables:
  headcount: {means: operators present compared with the roster, values: [short, exact, surplus]}
  shift: {means: which shift it is, values: [morning, afternoon, night]}
  crew_fatigue: {means: how tired the crew is, values: [rested, exhausted]}
  ot_budget: {means: overtime hours still available, unit: h, words: {little: "< 10", ample: "> 60"}}
  relief_late: {means: the incoming crew is late, values: [true, false]}
decisions:
  cover: {overtime: ask the crew to work longer, agency: call in temporary workers, borrow: take people from another line, release: send people home}
  breaks: {stagger: take breaks in turns, together: everyone breaks at once}
phrases: |
  headcount=short :: we've got no-shows | a skeleton crew | we're two bodies down | thin on the ground
  headcount=exact :: just the numbers we rostered | every post filled and nobody spare
  headcount=surplus :: more hands than we planned | we're overmanned | bodies to spare
  headcount!=short :: we've got enough people | we aren't undermanned
  shift=morning :: on earlies | the six a.m. start
  shift=afternoon :: on swing shift | the two-till-ten
  shift=night :: on graveyard | in the small hours
  crew_fatigue=rested :: the lads are fresh as daisies | everyone's full of beans
  crew_fatigue=exhausted :: they're dead on their feet | the team is running on fumes | everybody's knackered
  ot_budget=little :: we've burned through nearly all the OT | the overtime pot is almost dry
  ot_budget=ample :: we've barely touched the OT allowance | loads of extra hours left to spend
  relief_late=true :: the next shift hasn't shown up on time | our relief is overdue | the oncoming team is held up
  relief_late=false :: the next lot clocked in promptly | our relief turned up early
  cover=overtime :: ask them to stay on | hold the team over | offer OT
  cover=agency :: ring round for temps | get casuals in | book agency labour
  cover=borrow :: pinch someone from next door's line | poach a pair of hands off line two
  cover=release :: let a few knock off early | tell them to call it a day
  breaks=stagger :: rotate lunches | send them for tea one by one
  breaks=together :: all down tools for tea at the same time | one common lunch
  ?condition :: the payroll is late | the raw material is late | the plant manager is running late | the crew is inexperienced | the crew is hungry | my wife is exhausted | we're short of gloves | the training budget is ample | surplus pallets in the yard | the incoming crew is noisy | the roster is handwritten | the union rep is around | it's raining
  ?action :: call the union rep | call in an electrician | ask the crew to wear earplugs | borrow a tool from another line | send the report to head office | send people on a course | shorten the breaks | pay a bonus | ring the caterer | print the roster
---
name: raw material replenishment
variables:
  on_hand: {means: Resin in stock, unit: t, words: {low: "< 5", high: "> 40"}}
  backlog: {means: Unfilled customer orders, unit: orders, words: {small: "< 5", large: "> 30"}}
  supplier_delay: {means: The resin delivery is delayed, values: [true, false]}
  price: {means: Resin price, values: [cheap, normal, expensive]}
  lead_time: {means: Quoted supplier lead time, unit: days, words: {short: "< 4", long: "> 20"}}
decisions:
  order_qty: {more: Order more than usual, usual: Order the usual amount, less: Order less than usual, skip: Place no order}
  sourcing: {chase: Contact the supplier to expedite, switch: Buy from a different supplier}
phrases: |
  on_hand=low :: we're scraping the bottom of the silo | hardly any pellets left | close to a stockout
  on_hand=high :: we're swimming in granulate | the silos are bursting | we're overstocked
  backlog=small :: we owe customers next to nothing | the order book is thin | only a couple of open orders
  backlog=large :: we're snowed under with orders | back orders are mounting up | a mountain of unshipped orders
  supplier_delay=true :: the resin tanker is overdue | the vendor has slipped the date | our pellets are held up at the port
  supplier_delay=false :: the pellets arrive as promised | the vendor hit the date | the inbound resin is on schedule
  price=cheap :: pellets are going for a song | resin's a steal | polymer has hit rock bottom
  price=normal :: it's at the going rate | resin costs what it always does
  price=expensive :: polymer costs an arm and a leg | they want silly money per tonne
  price!=expensive :: resin isn't dear | they aren't charging over the odds
  lead_time=short :: they quote next-day | they promise it in no time
  lead_time=long :: they're quoting months | the vendor says it'll take an age
  order_qty=more :: stock up | buy extra | pad the PO
  order_qty=usual :: put in the standard PO | same quantity as always
  order_qty=less :: trim the PO | buy a bit lighter | scale back the call-off
  order_qty=skip :: sit this round out | buy nothing | pass on ordering
  sourcing=chase :: lean on the vendor to hurry | ring the rep to pull it forward | chase up the PO
  sourcing=switch :: go to our second source | take our business elsewhere | use the backup vendor
  ?condition :: the customer's payment is delayed | the new mould is late | my train is delayed | we're low on cardboard | we have loads of spare screws | electricity is expensive | our selling price is low | the resin is damp | the resin is the wrong colour | the supplier is rude | a large backlog of emails | the supplier's contract is long | it's stocktake week
  ?action :: contact the customer | ring the bank | chase the maintenance crew | audit the supplier | pay the supplier | dry the resin | order lunch | switch to a different silo | count the stock | raise our prices | use a different spreadsheet
---
name: job shop dispatching experiment
variables:
  slack: {means: time remaining until the job is due, unit: h, words: {tight: "< 4", generous: "> 48"}}
  p_time: {means: processing time of the job, unit: min, words: {short: "< 15", long: "> 120"}}
  same_setup: {means: the job uses the tooling already mounted, values: [true, false]}
  mill_state: {means: state of the milling machine, values: [idle, busy, down]}
  key_account: {means: the job is for an important customer, values: [true, false]}
decisions:
  priority: {front: move the job to the front of the queue, leave: keep its position, back: move it to the end}
  routing: {outsource: subcontract the job, split: divide the job into smaller lots, planner: ask the planner}
phrases: |
  slack=tight :: it's due any minute | the deadline is breathing down my neck | down to the wire
  slack=generous :: it's not wanted till next month | bags of time before it ships | the due date's miles off
  p_time=short :: it's a quickie | it runs in no time | a five-minute job
  p_time=long :: it'll tie up the spindle all day | a marathon of a job | it takes ages to machine
  same_setup=true :: no changeover needed | it runs on the fixture that's on | I can use the tools as they are
  same_setup=false :: it means a teardown | I'd have to retool | it calls for another fixture
  mill_state=idle :: the mill is sitting there doing nothing | the miller's free | the mill is waiting for work
  mill_state=busy :: the mill is tied up | the mill's making chips | there's a job running on the mill
  mill_state=down :: the mill has packed in | the miller is out of action | the mill's kaput
  mill_state!=down :: the mill isn't broken | the mill is in working order
  key_account=true :: it's for one of our big fish | a VIP client | our top buyer wants it
  key_account=false :: it's for some small-time buyer | a minor client
  priority=front :: bump it to the top | let it jump the line | run it before anything else
  priority=leave :: let it wait its turn | don't resequence it | leave it where it sits
  priority=back :: bottom of the pile | run it last | put it behind everything else
  routing=outsource :: farm it out | sub it out | give it to an outside shop
  routing=split :: break it into sub-batches | chop the order in two
  routing=planner :: run it by the scheduler | check with production planning
  ?condition :: the grinder is down | the saw is idle | the foreman is busy | the network is down | the mill is dirty | the tooling is rusty | the job has tight tolerances | the part is long | the customer is nearby | the customer is foreign | the planner is late | my rent is due | the drawing is unclear
  ?action :: ask the apprentice | ask the customer | call the toolmaker | move the bench to the front | subcontract the cleaning | cancel the job | invoice the job | divide the bonus | oil the mill | reprint the traveller
---
name: andon response on the trim line
variables:
  andon: {means: colour of the andon lamp at this station, values: [green, yellow, red]}
  torque_ok: {means: bolt reached its specified torque, values: [true, false]}
  kit_complete: {means: all parts are in the kit, values: [true, false]}
  operator_skill: {means: experience of the station's operator, values: [novice, expert]}
  output_gap: {means: units behind the hourly target, unit: units, words: {small: "< 3", big: "> 10"}}
decisions:
  belt: {faster: raise conveyor speed, hold: keep conveyor speed, slower: reduce conveyor speed, halt: stop the conveyor}
  support: {quality: call the quality engineer, assist: help the operator myself}
phrases: |
  andon=green :: the stack light shows all clear | we've a green on the tower
  andon=yellow :: amber's lit | the tower has gone amber
  andon=red :: the beacon is glowing scarlet | a red over the station
  andon!=green :: the lamp shows anything but green | we've lost the green
  torque_ok=true :: the wrench clicked off | the nutrunner gives an OK | the fastener is done up to spec
  torque_ok=false :: the DC tool throws a NOK | the bolt's only finger tight | an under-torqued joint
  kit_complete=true :: nothing's missing from the tote | every bit has been picked | a full kit
  kit_complete=false :: the tote is a clip short | the picker left something out | a shortage in the kit
  operator_skill=novice :: there's a rookie on the job | she only started Monday | he's still learning the ropes
  operator_skill=expert :: an old hand is on it | she could build it blindfolded | a twenty-year veteran
  output_gap=small :: we're within a whisker of the hour's number | only a unit or so adrift
  output_gap=big :: we're miles off rate | way short on the hour-by-hour board | nowhere near making the count
  belt=faster :: crank the line up | run the track quicker | dial in more jobs per hour
  belt=hold :: leave the line speed alone | keep the track as it is
  belt=slower :: wind the track down a bit | take some pace off the line
  belt=halt :: bring the line to a standstill | e-stop it | freeze the track
  support=quality :: page the QE | get quality over here | fetch someone from QA
  support=assist :: jump in and lend a hand | muck in beside him | pitch in
  ?condition :: the charger lamp is green | the paint is red | the exit light is flickering | the bolt is rusty | the kit is heavy | the first aid box is incomplete | the forklift driver is a rookie | the operator is left-handed | the operator is late | we're behind on the savings target | the paint shop has stopped | the quality engineer is away | the conveyor squeaks
  ?action :: call the safety officer | page the IT engineer | fetch the cleaner | help the visitor park | reprimand the operator | stop the radio | raise the hoist | reduce the air pressure | lubricate the conveyor | replace the lamp
---
name: bottling hall filler
variables:
  accum: {means: bottles on the accumulation table after the filler, unit: "%", words: {sparse: "< 20", crowded: "> 80"}}
  foam: {means: product foams during filling, values: [true, false]}
  labeller: {means: labeller status, values: [running, stopped]}
  caps: {means: cap hopper level, values: [low, half, full]}
  t_since_cip: {means: time since the filler was last cleaned, unit: h, words: {recent: "< 2", long: "> 20"}}
decisions:
  bpm: {raise: fill faster, maintain: same filling rate, lower: fill slower}
  task: {clean: wash the filler, load_caps: add caps, supervisor: inform the shift supervisor}
phrases: |
  accum=sparse :: just a few stragglers on the table | the accumulator's all but bare | loads of room on the table
  accum=crowded :: bottles are backed up to the discharge | the table is rammed | hardly any room on the accumulator
  foam=true :: it's fobbing | froth is spilling over the necks | they're bubbling over
  foam=false :: it fills nice and quiet | no froth at all | the fobbing has died away
  labeller=running :: labels are going on fine | the labeller's humming along | the labeller is back up
  labeller=stopped :: the labeller has tripped | the label machine is standing | the labeller has died
  caps=low :: we're on the last handful of closures | crowns are running out
  caps=half :: closures are at the midway mark | the hopper's about fifty percent
  caps=full :: closures up to the brim | the hopper won't take another cap
  caps!=low :: we're not short of closures | the hopper is half full or better
  t_since_cip=recent :: we've only just done a CIP | the filler is fresh from its washdown
  t_since_cip=long :: it hasn't had a wash in ages | the last CIP was days ago
  bpm=raise :: ramp the filler up | push more bottles a minute | open her up
  bpm=maintain :: hold the bpm | don't touch the rate | keep her ticking over as is
  bpm=lower :: ramp it down | drop the bottles per minute | ease the filler back
  task=clean :: run a CIP | flush it with caustic | give the filler a washdown
  task=load_caps :: tip in a box of closures | top up the crowns
  task=supervisor :: let the shift boss know | flag it to my gaffer | give the supervisor a heads-up
  ?condition :: the depalletiser has stopped | the boiler is running | the syrup tank is low | the cullet bin is full | the caps are the wrong colour | the bottles are chipped | the product is warm | the floor cleaner foams | the locker room is crowded | the floor was mopped recently | the supervisor is late | the labels are blue | my feet hurt
  ?action :: inform the supplier | tell the lab | call the electrician | wash my hands | clean the labeller | add syrup | lower the guide rails | raise the CO2 pressure | tighten the caps | fill in the log
---
name: robot welding cell tending
variables:
  bead: {means: appearance of the weld, values: [sound, porous, burnt_through]}
  wire_left: {means: welding wire remaining, unit: kg, words: {little: "< 2", lots: "> 12"}}
  person_inside: {means: someone is inside the cell fence, values: [true, false]}
  agv_late: {means: the automated cart bringing parts is late, values: [true, false]}
  oee: {means: overall equipment effectiveness of the cell, unit: "%", words: {poor: "< 55", good: "> 80"}}
decisions:
  robot: {start: start the cycle, pause: pause the robot}
  current: {up: increase welding current, same: leave the current unchanged, down: decrease welding current}
  other: {spool: change the wire spool, programmer: call the robot programmer}
phrases: |
  bead=sound :: a textbook fillet | the seam is a beauty | a stack of dimes
  bead=porous :: the seam is full of pinholes | it looks like Swiss cheese | gas pockets in the bead
  bead=burnt_through :: it's blown a hole in the sheet | the arc melted right through
  bead!=sound :: the weld is no good | a dodgy seam
  wire_left=little :: the reel is on its last turns | nearly out of filler wire
  wire_left=lots :: the reel is barely started | wire to spare
  person_inside=true :: a fitter has gone into the cage | somebody's behind the guarding | a colleague is in with the robot
  person_inside=false :: everyone's out of the cage | the enclosure is clear of people
  agv_late=true :: the AGV should have been here by now | the parts robot is behind schedule | still waiting for the AGV
  agv_late=false :: the AGV docks on the dot | the cart got here in good time
  oee=poor :: OEE is in the gutter | the cell's effectiveness is dismal
  oee=good :: we're at world-class OEE | the cell's OEE is nothing to be ashamed of
  robot=start :: set it off | hit the go button | kick off the program
  robot=pause :: put the arm on hold | freeze the robot for a bit
  current=up :: give it more amps | run the arc hotter
  current=same :: leave the amps be | stick with the amperage
  current=down :: knock a few amps off | run the arc colder
  other=spool :: hang a fresh reel | thread up new wire
  other=programmer :: get the person who teaches the robot | ring our robot software guy
  ?condition :: the programmer is late | the gas delivery is late | the cart's battery is low | little shielding gas is left | the wire is rusty | someone is inside the office | the fence is dented | the casting is porous | morale is poor | the ventilation is good | the paint robot has faulted | the weld is long | it's payday
  ?action :: call the fire warden | ring the gas supplier | call the buyer | increase the gas flow | decrease the clamp pressure | change the nozzle | change my visor | start the extractor fan | pause the video | grind off the spatter
