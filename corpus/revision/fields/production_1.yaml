name: manual assembly station
variables:
  takt_status: {means: my progress against takt time, values: [behind, on_time, ahead]}
  upstream_wip: {means: units waiting before my station, unit: units, words: {few: "< 2", many: "> 6"}}
  outfeed_full: {means: the buffer after my station is full, values: [true, false]}
  part_fit: {means: how the part fits, values: [loose, snug, tight]}
  leader_near: {means: the team leader is nearby, values: [true, false]}
decisions:
  tempo: {faster: work faster, same: keep the same pace, slower: work more slowly}
  help: {leader: call the team leader, alone: solve it without help}
phrases: |
  takt_status=behind :: I'm in the hole | I've blown my cycle | playing catch-up | I'm running late | I can't make rate
  takt_status=on_time :: I'm bang on the beat | hitting my cycle exactly | I'm right on schedule
  takt_status=ahead :: I've got seconds in hand | I'm beating the clock | I finish early
  takt_status!=behind :: I'm not lagging | I'm at least keeping up
  upstream_wip=few :: I'm nearly starved | next to nothing is coming down to me | my infeed's drying up
  upstream_wip=many :: work is piling up on me | I'm buried in incoming units | a logjam on my infeed
  outfeed_full=true :: I'm blocked downstream | nowhere to put the finished one | the outgoing rack is chock-a-block
  outfeed_full=false :: there's room downstream | a free slot on the way out | the outgoing rack is bare
  part_fit=loose :: it rattles around | too much play | the bush is sloppy in its hole
  part_fit=snug :: it seats just right | it clicks home nicely
  part_fit=tight :: I have to force it in | the pin binds | it barely goes on
  leader_near=true :: the TL is at my elbow | my lead's hovering
  leader_near=false :: the lead has wandered off | no sign of the TL
  tempo=faster :: hustle | pick it up a notch | got a move on | crank them out quicker
  tempo=same :: hold my rhythm | carry on as I was | neither rush nor dawdle
  tempo=slower :: take my time | ease up | dropped down a gear
  help=leader :: shout for the TL | wave my lead over | get the line leader involved
  help=alone :: sort it myself | muddle through on my own | handle it solo
  ?condition :: the delivery truck is running late | my neighbour is behind on her cycle | the other line is ahead | the team leader is late | the team leader is in a mood | the auditor is nearby | the scrap bin is full | my gloves are tight | the part is scratched | the part is heavy | many people are waiting at the canteen | my wrist aches | the forklift is slow
  ?action :: call the electrician | call HR | ring the supplier | page the nurse | tell my neighbour to work faster | speed up the fan | swap stations | grease the part | raise the bench | count the units
---
name: value stream kanban loop
variables:
  cards_on_board: {means: Number of production kanbans waiting on the board, unit: cards, words: {low: "< 3", high: "> 10"}}
  supermarket: {means: Finished goods supermarket level, values: [empty, partial, full]}
  pull: {means: Customer demand trend, values: [falling, flat, rising]}
  co_time: {means: Changeover duration, unit: min, words: {short: "< 10", long: "> 40"}}
  milk_run_late: {means: The material handler is late, values: [true, false]}
decisions:
  lot_size: {increase: Run larger batches, keep: Keep the batch size, decrease: Run smaller batches}
  escalation: {kaizen: Hold an improvement workshop, logistics: Contact internal logistics}
phrases: |
  cards_on_board=low :: hardly a card hanging | the board is almost bare | just the odd kanban waiting
  cards_on_board=high :: the board is plastered with tickets | kanbans are stacking up | cards galore
  supermarket=empty :: we've stocked out of finished goods | the FG lanes are picked clean | nothing left to ship from
  supermarket=partial :: the FG lanes are half stocked | some finished stock, some gaps
  supermarket=full :: every FG lane is at max | finished stock up to the rafters
  supermarket!=empty :: there's at least something in finished goods | we haven't run out of FG
  pull=falling :: call-offs are tailing off | orders are drying up | sales have tanked
  pull=flat :: the customer takes the same every week | level call-offs
  pull=rising :: the customer is pulling harder | orders are taking off | an uptick in sales
  co_time=short :: we switch over in a flash | pit-stop setups | a die swap takes no time
  co_time=long :: setups take forever | switching product eats half the shift | a drawn-out die swap
  milk_run_late=true :: the water spider is overdue | the tugger missed its slot | still waiting on the parts runner
  milk_run_late=false :: the water spider is punctual | the tugger comes like clockwork | the parts runner showed up early
  lot_size=increase :: go for longer runs | make more per setup | bulk up the lots
  lot_size=keep :: leave the lots alone | stick with the run quantity
  lot_size=decrease :: move toward one-piece flow | halve the lots | make fewer at a go
  escalation=kaizen :: run a kaizen blitz | get the team together for an improvement event
  escalation=logistics :: ring our materials department | chase the in-plant transport team | get on to intralogistics
  ?condition :: the customer is late paying | the manager is late for the gemba walk | the material handler is new | the kanban cards are torn | the tool crib is empty | energy prices are rising | customer complaints are falling | the stand-up takes ages | the walk to stores is long | the board is dusty | the 5S score is low | the consultant is overdue | it's month end
  ?action :: contact the customer | ring accounts | get on to IT | hold a safety drill | reprint the cards | redraw the value stream map | increase the price | use smaller labels | move the board | shrink the team
---
name: CNC turning
variables:
  VB: {means: flank wear of the insert, unit: mm, words: {fresh: "< 0.1", worn: "> 0.3"}}
  chatter: {means: the cut vibrates, values: [true, false]}
  chip_form: {means: chip shape, values: [stringy, broken, powdery]}
  dia: {means: turned diameter relative to tolerance, values: [under, within, over]}
  q_cool: {means: coolant flow, unit: l/min, words: {weak: "< 4", strong: "> 15"}}
decisions:
  feed: {up: raise feed rate, hold: keep feed rate, down: lower feed rate}
  insert: {change: replace the cutting insert, keep: continue with this insert}
phrases: |
  VB=fresh :: the edge is still keen | a brand-new tip | barely a mark on the carbide
  VB=worn :: the tip is shot | it's gone blunt | the edge has had it | a big wear land
  chatter=true :: it starts singing in the cut | the bar is juddering | the tool's buzzing and shaking
  chatter=false :: it cuts smooth as butter | rock steady in the cut | the judder has gone
  chip_form=stringy :: bird's nests | swarf comes off in ribbons | spaghetti round the chuck
  chip_form=broken :: nice sixes and nines | the swarf snaps into short curls
  chip_form=powdery :: it's making dust | swarf like flour
  dia=under :: I've taken too much off the OD | the shaft mics small | below bottom limit
  dia=within :: the OD is on size | dead on nominal
  dia=over :: the shaft is still fat | above top limit | too much meat left on the OD
  dia!=within :: the OD is out of spec | it's off size
  q_cool=weak :: the suds are down to a dribble | barely any cutting fluid coming out
  q_cool=strong :: the suds are gushing | it's flooded with cutting fluid
  feed=up :: push the feed | give it more per rev | wind the feed override on
  feed=hold :: leave the feed knob be | stay at the same mm per rev
  feed=down :: back the feed off | feed it in more gently | took less per rev
  insert=change :: pop a new tip in | swap the carbide | bin the tip and fit another
  insert=keep :: squeeze a few more parts from the tip | leave that carbide in
  ?condition :: the chuck jaws are worn | the drive belt is shot | the compressor vibrates | the mill next door is chattering | the coolant stinks | the coolant is warm | air pressure is weak | the overall length is over tolerance | the groove is too shallow | the chip bin is full | the insert is expensive | the bar is stainless | the setter is late
  ?action :: raise the spindle speed | lower the coolant concentration | replace the chuck jaws | change the filter | order more inserts | reduce the depth of cut | call the programmer | rake out the swarf | deburr the part | bring up the tailstock
---
name: carton packing line
variables:
  jam: {means: cartons are stuck in the cartoner, values: [true, false]}
  blanks: {means: carton blanks left in the magazine, unit: blanks, words: {low: "< 50", plenty: "> 300"}}
  weight: {means: pack weight at the checkweigher, values: [light, correct, heavy]}
  seal_ok: {means: the flaps are properly glued, values: [true, false]}
  code: {means: how the date code looks, values: [crisp, smeared, missing]}
decisions:
  cartoner: {run: keep the cartoner running, crawl: run it at reduced speed, stop: stop the cartoner}
  response: {refill: load more blanks, mechanic: call the line mechanic, reject: remove the pack}
phrases: |
  jam=true :: a box has wedged itself in | the cartoner's choked | we've had a crash of boxes inside
  jam=false :: boxes are sailing through | the blockage has been cleared | cartons flow freely
  blanks=low :: down to the last few flats | the magazine's nearly out | running short of unfolded boxes
  blanks=plenty :: stacks of flats to go | the magazine's brimming | no shortage of flats
  weight=light :: short fills | it's a few grams shy | we're underfilling
  weight=correct :: spot on the scales | the grams are on target
  weight=heavy :: we're giving product away | overfills | too much in the box
  weight!=correct :: the scale reading is off target | the fill is wrong one way or the other
  seal_ok=true :: the ends are stuck fast | the hot melt has held
  seal_ok=false :: flaps are popping open | the glue hasn't taken | the ends are gaping
  code=crisp :: the best-before is sharp | you can read the date easily
  code=smeared :: the expiry is a blur | the inkjet date has smudged
  code=missing :: the coder skipped it | a blank where the date should be
  cartoner=run :: let her roll | keep the boxes coming | leave it going
  cartoner=crawl :: throttle it back | nurse it along slowly | knock the packs per minute down
  cartoner=stop :: hit the red button | kill the machine | shut it off
  response=refill :: top up the magazine | chuck another stack of flats in
  response=mechanic :: radio the fitter | get a spanner man over
  response=reject :: kick that box off the belt | pull it out | toss the carton
  ?condition :: the palletiser is jammed | the label printer is stuck | the glue tank is low | there's plenty of stretch wrap | the pallet is heavy | the leaflet is missing | the logo is smeared | the blanks are damp | the mechanic is on lunch | the haulier is late | the metal detector beeps | the checkweigher is dirty | it's Friday
  ?action :: call the lab | radio the forklift driver | phone security | stop the palletiser | slow the shrink wrapper | refill the ink | load the lorry | remove the guard | recalibrate the checkweigher | sweep up
---
name: final inspection
variables:
  defect_class: {means: severity of the defect found, values: [none, cosmetic, critical]}
  reject_rate: {means: share of sampled parts that fail, unit: "%", words: {low: "< 1", high: "> 5"}}
  gauge_valid: {means: the gauge is in calibration, values: [true, false]}
  spc_trend: {means: movement of the control chart, values: [down, stable, up]}
  first_off: {means: this is the first part after a setup, values: [true, false]}
decisions:
  disposition: {accept: release the lot, rework: send the lot for correction, scrap: discard the lot, hold: quarantine the lot}
  sampling: {tighten: inspect more parts, relax: inspect fewer parts}
phrases: |
  defect_class=none :: it's flawless | I can't fault it | a clean part
  defect_class=cosmetic :: just a scuff | a harmless blemish | ugly but it works
  defect_class=critical :: a crack that could get someone killed | a showstopper | a safety-related flaw
  defect_class!=none :: there's some kind of flaw | it isn't perfect
  reject_rate=low :: hardly any duds | first-pass yield is superb | nearly all of them pass
  reject_rate=high :: fallout is through the roof | yield has collapsed | one NG after another
  gauge_valid=true :: the mic's cal sticker is current | the calipers were just certified
  gauge_valid=false :: the gauge cert has lapsed | the mic is past its cal date | the calipers read off against the master
  spc_trend=down :: the X-bar is sinking | points are sliding toward the lower limit
  spc_trend=stable :: the plot is flat | no drift on the chart
  spc_trend=up :: the points keep climbing | creeping toward the UCL
  first_off=true :: it's the first article | piece one after a changeover
  first_off=false :: we're well into the run | a mid-batch piece
  disposition=accept :: buy it off | green-tag it | let them ship
  disposition=rework :: send them back to be fixed | have them touched up | route it to repair
  disposition=scrap :: write the batch off | into the skip | junk them all
  disposition=hold :: lock it in the MRB cage | freeze the batch pending review | put a block on it
  sampling=tighten :: go to hundred percent checks | pull a bigger sample | double the checks
  sampling=relax :: go to skip-lot | cut back on checks | measure less often
  ?condition :: the absence rate is high | the sampled parts are oily | the gauge is borrowed | the oven is out of calibration | the room temperature is going up | the chart printer is down | it's my first day | the setup took long | the lot is large | the customer is critical of our prices | the courier is late | the lighting is poor | the operator failed his exam
  ?action :: inspect the forklift | tighten the fixture | discard my gloves | release the new drawing | correct the timesheet | send the gauge for repair | call the designer | photograph the defect | weigh the lot | hold a meeting
---
name: press maintenance triage
variables:
  brg_temp: {means: "press main bearing, temperature", unit: C, words: {cool: "< 45", hot: "> 80"}}
  leak: {means: hydraulic oil leak on the press, values: [none, slight, severe]}
  pm_overdue: {means: preventive service of the press is overdue, values: [true, false]}
  spare_on_hand: {means: replacement bearing in stores, values: [true, false]}
  mtbf: {means: time between press breakdowns, unit: h, words: {short: "< 40", long: "> 400"}}
decisions:
  job: {now: repair immediately, defer: postpone to the planned shutdown, monitor: only keep watching it}
  resource: {oem: call the press manufacturer, inhouse: use own technicians}
phrases: |
  brg_temp=cool :: the bearing's barely warm | the main journal is cold to the touch
  brg_temp=hot :: the bearing is cooking | you could fry an egg on the bearing cap | the journal is scorching
  leak=none :: the hydraulics are bone dry outside | not a drop escaping
  leak=slight :: a seal is weeping | the odd drip | the ram is sweating a bit of oil
  leak=severe :: oil is pouring out | a hose has burst | a lake of fluid under it
  leak!=none :: it's losing oil | some fluid is getting out
  pm_overdue=true :: we've missed its PM | it should have been serviced weeks ago | the routine is past due
  pm_overdue=false :: PMs are up to date | it's just had its service | the routine isn't due yet
  spare_on_hand=true :: there's a spare on the shelf | the crib has one
  spare_on_hand=false :: the spare is on back order | stores is out of bearings | we used the last spare
  mtbf=short :: it conks out every other shift | it's forever breaking down | frequent failures
  mtbf=long :: it runs for months without a hiccup | it hardly ever packs up | failures are few and far between
  job=now :: drop everything and fix it | wrench on it right away | mend it on the spot
  job=defer :: save it for the outage | add it to the turnaround list | park the job till shutdown week
  job=monitor :: just keep an eye on it | watch and wait | trend it and nothing more
  resource=oem :: get the builder's engineer in | ring the people who made it | phone the OEM hotline
  resource=inhouse :: put our own fitters on it | do it with the site crew | keep the job internal
  ?condition :: the control cabinet is hot | the workshop is cool | the roof leaks | an air line is hissing | the lathe is leaking oil | the crane's service is overdue | the invoice is overdue | a spare motor is in stores | the bearing is noisy | the oil is dark | repairs take a long time | the technician is late | the conveyor keeps breaking down
  ?action :: call the insurer | call the crane manufacturer | ring the production planner | postpone my holiday | repair the canteen door | watch the training video | order a bearing | take an oil sample | paint the press | borrow a torque wrench
