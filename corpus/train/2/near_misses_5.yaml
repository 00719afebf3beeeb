name: milking parlour
variables:
  milk: {means: appearance of the foremilk, values: [normal, clotted, bloody]}
  flow: {means: milk flow from the cow, unit: kg/min, words: {trickle: "< 0.3", strong: "> 2"}}
  teats_dirty: {means: the teats are dirty, values: [true, false]}
  treated: {means: the cow is on antibiotics, values: [true, false]}
decisions:
  cluster: {attach: attach the cluster, remove: remove the cluster, wash: wash the teats}
  destination: {tank: send the milk to the tank, dump: discard the milk}
statements: |
  unknown :: If [her tail is dirty](?condition) I [give the teats a wipe](cluster=wash). :: 1 -> 2
  unknown :: When [her calf is on antibiotics](?condition) it [goes down the drain](destination=dump). :: 1 -> 2
  unknown :: I [cup her](cluster=attach) if [the udder's spotless](teats_dirty=false) and [wash water flow is above ten litres a minute](?condition). :: 2 & 3 -> 1
  unknown :: [A bloody hock](?condition) on [a cow that's down to a dribble](flow=trickle), I [take the unit off](cluster=remove). :: 1 & 2 -> 3
  unknown :: [Cottage cheese in the strippings](milk=clotted), I [ring the vet](?action). :: 1 -> 2
  unknown :: It [goes in the vat](destination=tank) as long as [her dung looks normal](?condition). :: 2 -> 1
  plain :: I look at the teats and if [they're plastered in muck](teats_dirty=true) I [hose them](cluster=wash). :: 1 -> 2
  spoken :: [She's about dry, just drips](flow=trickle), [cups off](cluster=remove). :: 1 -> 2
  or :: [Flakes](milk=clotted) or [a pink tinge](milk=bloody) in the first squirts and I [tip it away](destination=dump). :: 1 | 2 -> 3
  unless :: [Good white stuff](milk=normal) [goes for sale](destination=tank) unless [she's had penicillin](treated=true). :: 1 & !3 -> 2
  negation :: If [she's drug-free](treated=false) and [there are no lumps](milk!=clotted), [into the bulk it goes](destination=tank). :: 1 & 2 -> 3
  number :: [Under half a kilo a minute](flow<0.5) I [pull the unit](cluster=remove). :: 1 -> 2
  prohibit :: Never [drop the cups](cluster=remove) while [she's gushing](flow=strong). :: 2 -> !1
  temporal :: I [keep scrubbing](cluster=wash) until [they're clean](teats_dirty=false). :: 1 U 2
  context :: Student: [This one's being tubed for mastitis](treated=true). Herdsman: Then [hers is thrown out](destination=dump). :: 1 -> 2
  two :: [Mucky underneath](teats_dirty=true), [cloth first](cluster=wash); if not, [unit straight on](cluster=attach). :: 1 -> 2; !1 -> 3
  past :: I [bucketed it for the slurry pit](destination=dump) since [the strippings didn't look right](milk!=normal). :: 2 -> 1
  and :: With [nothing odd in the strip cup](milk=normal) and [no muck on her teats](teats_dirty=false) I [hook her up](cluster=attach). :: 1 & 2 -> 3
  prohibit :: [A medicated cow's](treated=true) must never [reach the vat](destination=tank). :: 1 -> !2
  none :: The teats are always dirty when they've been out in the wet. :: none
---
name: combine harvesting
variables:
  moisture: {means: grain moisture, unit: percent, words: {dry: "< 15", wet: "> 19"}}
  tank_full: {means: the grain tank is full, values: [true, false]}
  crop: {means: how the crop stands, values: [upright, leaning, flat]}
  trailer_here: {means: the trailer is alongside, values: [true, false]}
decisions:
  combine: {cut: keep cutting, slow: drive more slowly, stop: stop harvesting}
  tool: {unload: unload the grain, lower: lower the header}
statements: |
  unknown :: If [soil moisture is above 35 percent](?condition) I [knock off](combine=stop). :: 1 -> 2
  unknown :: As long as [the diesel tank is full](?condition) I [crack on](combine=cut). :: 1 -> 2
  unknown :: When [the wheat's lodged](crop=flat) and [the baler is alongside](?condition), I [creep](combine=slow). :: 1 & 2 -> 3
  unknown :: [A leaning telegraph pole](?condition) makes me [ease back on the stick](combine=slow). :: 1 -> 2
  unknown :: If [I'm brimming](tank_full=true) with [no cart in sight](trailer_here=false), I [flash the beacon](?action). :: 1 & 2 -> 3
  unknown :: I [swing the auger out and tip](tool=unload) when [the cart's next to me](trailer_here=true), unless [the trailer is full](?condition). :: 2 & !3 -> 1
  spoken :: [Laid like a carpet](crop=flat), you [get the knife on the deck](tool=lower). :: 1 -> 2
  plain :: I look for the trailer, and if [it's there](trailer_here=true) I [empty into it](tool=unload). :: 1 -> 2
  plain :: When [the kernels crack between my teeth](moisture=dry) I [go all night](combine=cut). :: 1 -> 2
  negation :: Wherever [it isn't standing straight](crop!=upright) I [take it steady](combine=slow). :: 1 -> 2
  number :: [Sample at eighteen or over](moisture>=18), we [pack up](combine=stop). :: 1 -> 2
  unless :: With [the hopper heaped](tank_full=true) I [pull up](combine=stop) unless [the lad's drawn level with the cart](trailer_here=true). :: 1 & !3 -> 2
  and :: If [there's room behind the cab](tank_full=false) and [the corn's not damp](moisture!=wet), I [press on](combine=cut). :: 1 & 2 -> 3
  prohibit :: Don't [run the spout](tool=unload) with [nothing under it](trailer_here=false). :: 2 -> !1
  temporal :: Once [it comes in soggy](moisture=wet) I [stay parked](combine=stop) until [it's fit](moisture=dry). :: 1 -> (2 U 3)
  context :: What if [the barley's tilting over](crop=leaning)? [Table down](tool=lower) and [a gear lower](combine=slow). :: 1 -> 2 & 3
  past :: He [discharged on the move](tool=unload) because [it was about to spill over the top](tank_full=true). :: 2 -> 1
  two :: [Standing like soldiers](crop=upright), [carry on](combine=cut); [gone down](crop=flat), [walking pace](combine=slow). :: 1 -> 2; 3 -> 4
  none :: Flat crops stay wet for days. :: none
  none :: My neighbour keeps cutting at any moisture and pays for it at the dryer. :: none
---
name: broiler house
variables:
  birds: {means: how the birds behave, values: [huddling, spread, panting]}
  ammonia: {means: ammonia in the air, unit: ppm, words: {fresh: "< 10", strong: "> 25"}}
  litter_wet: {means: the litter is wet, values: [true, false]}
  feeders_empty: {means: the feed pans are empty, values: [true, false]}
decisions:
  climate: {heat: turn on the heaters, vent: increase ventilation, leave: leave the settings}
  chore: {bed: spread fresh shavings, feed: run the feed auger}
statements: |
  unknown :: If [carbon dioxide is over 3,000 ppm](?condition) I [open the inlets](climate=vent). :: 1 -> 2
  unknown :: When [the drinkers are empty](?condition) I don't [send feed round](chore=feed). :: 1 -> !2
  unknown :: With [the chicks piled together](birds=huddling) and [the ceiling wet](?condition), I [light the brooders](climate=heat). :: 1 & 2 -> 3
  unknown :: [A strong smell of gas](?condition), [all fans on](climate=vent). :: 1 -> 2
  unknown :: If [they're gasping with their beaks open](birds=panting) I [start the misters](?action). :: 1 -> 2
  unknown :: I [top up the bedding](chore=bed) for [a soggy floor](litter_wet=true), unless [the shavings store is nearly empty](?condition). :: 2 & !3 -> 1
  spoken :: [Makes your eyes water in there](ammonia=strong), so [more fans](climate=vent). :: 1 -> 2
  plain :: I kick the litter and if [it's claggy](litter_wet=true) I [throw a bale down](chore=bed). :: 1 -> 2
  two :: [Bunched in a corner](birds=huddling), [burners on](climate=heat); [beaks agape](birds=panting), [move more air](climate=vent). :: 1 -> 2; 3 -> 4
  and :: When [they're dotted evenly about](birds=spread) and [the air's sweet](ammonia=fresh) I [touch nothing](climate=leave). :: 1 & 2 -> 3
  plain :: [Pecking at bare plastic](feeders_empty=true) means I [send more grub down the line](chore=feed). :: 1 -> 2
  number :: I test the ammonia; [past twenty](ammonia>20) I [air the shed](climate=vent). :: 1 -> 2
  negation :: If [it's friable underfoot](litter_wet=false) I never [add bedding](chore=bed). :: 1 -> !2
  unless :: The pans? I [fill them](chore=feed) unless [they've still got some in](feeders_empty=false). :: !2 -> 1
  temporal :: I [keep the gas burning](climate=heat) until [they fan out](birds=spread). :: 1 U 2
  prohibit :: Don't [fire the brooders](climate=heat) on [a heat-stressed flock](birds=panting). :: 2 -> !1
  context :: Some mornings [the floor squelches](litter_wet=true). I [re-bed](chore=bed) and [step the fans up](climate=vent). :: 1 -> 2 & 3
  negation :: Provided [it doesn't reek](ammonia!=strong) and [they aren't clumped up](birds!=huddling), the [controller stays as it is](climate=leave). :: 1 & 2 -> 3
  past :: She [warmed the shed](climate=heat) as [they were heaped on each other](birds=huddling). :: 2 -> 1
  none :: Wet litter is where the ammonia comes from. :: none
---
name: cell culture bench
variables:
  confluence: {means: share of the flask covered by cells, unit: percent, words: {sparse: "< 30", confluent: "> 85"}}
  medium: {means: colour of the medium, values: [red, yellow, purple]}
  contaminated: {means: the culture is contaminated, values: [true, false]}
  hood_free: {means: the safety cabinet is free, values: [true, false]}
decisions:
  flask: {split: passage the cells, feed: change the medium, incubate: return the flask to the incubator, discard: discard the culture}
statements: |
  unknown :: If [the water bath is contaminated](?condition) I [put them back untouched](flask=incubate). :: 1 -> 2
  unknown :: When [viability is under 70 percent](?condition) I [bleach the lot](flask=discard). :: 1 -> 2
  unknown :: I [trypsinise](flask=split) if [they're wall to wall](confluence=confluent) and [the centrifuge is free](?condition). :: 2 & 3 -> 1
  unknown :: [The trypsin's gone yellow](?condition) and [they're still thin](confluence=sparse), so [back on the shelf at 37](flask=incubate). :: 1 & 2 -> 3
  unknown :: Seeing [fuzz floating in it](contaminated=true), I [warn the lab manager](?action). :: 1 -> 2
  unknown :: I [give them fresh DMEM](flask=feed) whenever [the incubator's alarm light is red](?condition). :: 2 -> 1
  spoken :: [Bugs swimming in it](contaminated=true), ugh, [Virkon and bin](flask=discard). :: 1 -> 2
  plain :: I hold the medium to the light and if [it's gone the colour of straw](medium=yellow) I [swap it](flask=feed). :: 1 -> 2
  unless :: [A packed monolayer](confluence=confluent) [goes one in ten](flask=split), unless [someone's in the hood](hood_free=false). :: 1 & !3 -> 2
  negation :: If [it's sterile](contaminated=false) and [they haven't filled the plastic](confluence!=confluent), I [let them grow on](flask=incubate). :: 1 & 2 -> 3
  number :: At [three quarters covered or more](confluence>=75) I [subculture](flask=split). :: 1 -> 2
  prohibit :: Never [lift and reseed](flask=split) [a few lonely islands](confluence=sparse). :: 2 -> !1
  temporal :: They [stay in the warm](flask=incubate) until [the hood's vacant](hood_free=true). :: 1 U 2
  context :: Postdoc: And if [the liquid's turned violet](medium=purple)? Student: I [aspirate and replenish](flask=feed). :: 1 -> 2
  negation :: When [the phenol's drifted off its usual red](medium!=red) I [refresh it](flask=feed). :: 1 -> 2
  two :: I check the cabinet. If [nobody's using it](hood_free=true) I [do my splitting](flask=split), otherwise [back in they go](flask=incubate). :: 1 -> 2; !1 -> 3
  past :: I [autoclaved the whole thing](flask=discard) because [yeast had got in](contaminated=true). :: 2 -> 1
  and :: [Still a nice cherry shade](medium=red) with [lots of bare plastic](confluence=sparse), I [leave them another day](flask=incubate). :: 1 & 2 -> 3
  or :: [Acid and lemony](medium=yellow) or [alkaline and mauve](medium=purple), they [get new broth](flask=feed). :: 1 | 2 -> 3
  none :: The medium turns yellow when the cells are confluent. :: none
---
name: chromatography lab
variables:
  pressure: {means: column back pressure, unit: bar, words: {low: "< 50", high: "> 350"}}
  baseline: {means: detector baseline, values: [flat, drifting, noisy]}
  standard_ok: {means: the check standard is within limits, values: [true, false]}
  solvent_low: {means: the solvent bottle is nearly empty, values: [true, false]}
decisions:
  run: {inject: inject the samples, wait: let the system equilibrate, abort: abort the sequence}
  upkeep: {flush: flush the column, calibrate: recalibrate, refill: refill the solvent}
statements: |
  unknown :: If [the nitrogen cylinder is under 20 bar](?condition) I [scrap the run](run=abort). :: 1 -> 2
  unknown :: [A noisy pump](?condition) makes me [wash the column through](upkeep=flush). :: 1 -> 2
  unknown :: I [start the batch](run=inject) when [the trace is ruler-straight](baseline=flat) and [the balance is within limits](?condition). :: 2 & 3 -> 1
  unknown :: With [room temperature drifting](?condition) or [the QC out](standard_ok=false), I [redo the curve](upkeep=calibrate). :: 1 | 2 -> 3
  unknown :: When [the trace looks like grass](baseline=noisy) I [replace the lamp](?action). :: 1 -> 2
  unknown :: Don't [queue the vials](run=inject) if [the waste bottle is nearly full](?condition). :: 2 -> !1
  plain :: I check the solvent and if [it's down to the dregs](solvent_low=true) I [top it up](upkeep=refill). :: 1 -> 2
  spoken :: [Pump's straining through the roof](pressure=high), I [rinse the thing out](upkeep=flush). :: 1 -> 2
  negation :: If [the signal hasn't settled](baseline!=flat) I [give it more time](run=wait). :: 1 -> 2
  and :: [QC's bang on](standard_ok=true) and [plenty of mobile phase](solvent_low=false), [away we go](run=inject). :: 1 & 2 -> 3
  number :: [Four hundred bar or above on the column](pressure>=400), I [pull the plug](run=abort). :: 1 -> 2
  unless :: The standard goes first, and I [load the unknowns](run=inject) unless [it's off](standard_ok=false). :: !2 -> 1
  temporal :: When [the zero's wandering](baseline=drifting) I [let it sit](run=wait) until [it levels out](baseline=flat). :: 1 -> (2 U 3)
  prohibit :: Never [shoot a sample](run=inject) with [the eluent on its last inch](solvent_low=true). :: 2 -> !1
  context :: Auditor: Suppose [your control misses spec](standard_ok=false). Analyst: I [cancel the batch](run=abort) and [build a new curve](upkeep=calibrate). :: 1 -> 2 & 3
  past :: I [killed the queue](run=abort) since [there was next to no resistance across the column](pressure=low). :: 2 -> 1
  two :: If [the QC passes](standard_ok=true) I [get going on the vials](run=inject), else I [restandardise](upkeep=calibrate). :: 1 -> 2; !1 -> 3
  negation :: Back pressure? While [that's not excessive](pressure!=high) I don't [bother rinsing](upkeep=flush). :: 1 -> !2
  or :: [A fuzzy](baseline=noisy) or [a creeping trace](baseline=drifting) [gets another half hour to settle](run=wait). :: 1 | 2 -> 3
  none :: The baseline drifts if the solvent has been standing. :: none
---
name: small business lending
variables:
  score: {means: applicant's credit score, unit: points, words: {poor: "< 550", excellent: "> 750"}}
  revenue: {means: trend of the firm's revenue, values: [shrinking, flat, growing]}
  collateral: {means: collateral is offered, values: [true, false]}
  amount: {means: loan requested, unit: dollars, words: {small: "< 20000", large: "> 250000"}}
decisions:
  loan: {approve: approve the loan, decline: decline the loan, refer: refer to the credit committee}
  terms: {guarantee: ask for a personal guarantee, discount: offer a lower rate}
statements: |
  unknown :: If [the spouse's credit score is poor](?condition) I [send it upstairs](loan=refer). :: 1 -> 2
  unknown :: When [their existing debt is over $100,000](?condition) I [turn them down](loan=decline). :: 1 -> 2
  unknown :: With [property pledged](collateral=true) and [headcount growing](?condition), I [green-light it](loan=approve). :: 1 & 2 -> 3
  unknown :: [A large deposit balance](?condition) gets them [a few basis points off](terms=discount). :: 1 -> 2
  unknown :: If [sales are sliding](revenue=shrinking) I [visit the premises](?action). :: 1 -> 2
  unknown :: I [say yes](loan=approve) to [a spotless FICO](score=excellent) unless [the town's population is shrinking](?condition). :: 2 & !3 -> 1
  spoken :: [Credit's in the toilet](score=poor), sorry, [it's a no](loan=decline). :: 1 -> 2
  negation :: With [nothing to secure it on](collateral=false) I [want the owner on the hook](terms=guarantee). :: 1 -> 2
  and :: If [they only want pocket change](amount=small) and [the top line isn't falling](revenue!=shrinking), I [sign it off](loan=approve). :: 1 & 2 -> 3
  number :: Asks [north of half a million](amount>500000) [go to the panel](loan=refer). :: 1 -> 2
  unless :: [Turnover heading south](revenue=shrinking) is [a rejection](loan=decline) unless [they put up the building](collateral=true). :: 1 & !3 -> 2
  prohibit :: Never [rubber-stamp](loan=approve) [a jumbo request](amount=large). :: 2 -> !1
  two :: I pull the score. If [it's stellar](score=excellent) I [sharpen the pricing](terms=discount); if [it's under 600](score<600) I [get a PG](terms=guarantee). :: 1 -> 2; 3 -> 4
  context :: And when [takings are going nowhere, up or down](revenue=flat)? I [let the board decide](loan=refer). :: 1 -> 2
  past :: We [funded them](loan=approve) because [business was booming](revenue=growing). :: 2 -> 1
  temporal :: I won't [release the money](loan=approve) until [they pledge an asset](collateral=true). :: !1 W 2
  or :: [A big ticket](amount=large) or [a patchy, low rating](score=poor) and I [kick it up the chain](loan=refer). :: 1 | 2 -> 3
  negation :: Anyone [short of top-tier credit](score!=excellent) doesn't [get a break on interest](terms=discount). :: 1 -> !2
  none :: Firms with shrinking revenue always ask for large loans. :: none
  none :: If it were my own money I'd probably decline them all. :: none
---
name: card payment review
variables:
  amount: {means: size of the payment, unit: pounds, words: {tiny: "< 5", large: "> 1000"}}
  abroad: {means: the payment is made abroad, values: [true, false]}
  device: {means: the customer's device, values: [known, new]}
  holder: {means: cardholder's reply to our text, values: [confirmed, denied, silent]}
decisions:
  payment: {allow: allow the payment, hold: hold the payment, reject: reject the payment}
  card: {freeze: freeze the card, phone: phone the cardholder}
statements: |
  unknown :: If [the merchant is new](?condition) I [park it](payment=hold). :: 1 -> 2
  unknown :: When [the account balance is below fifty pounds](?condition) I [bounce it](payment=reject). :: 1 -> 2
  unknown :: With [an unfamiliar handset](device=new) and [the cardholder born abroad](?condition), I still [let it through](payment=allow). :: 1 & 2 -> 3
  unknown :: I [wave it on](payment=allow) once [the shop has confirmed](?condition). :: 2 -> 1
  unknown :: If [they text back that it wasn't them](holder=denied) I [post a replacement card](?action). :: 1 -> 2
  unknown :: [An overseas charge](abroad=true) after [a large refund last week](?condition) has me [ringing them](card=phone). :: 1 & 2 -> 3
  spoken :: [They say yep, that was me](holder=confirmed), fine, [through it goes](payment=allow). :: 1 -> 2
  two :: We text the holder. If [she disowns it](holder=denied) I [decline](payment=reject) and [lock the plastic](card=freeze). :: 1 -> 2 & 3
  and :: [Serious money](amount=large) from [a phone we've never seen](device=new) [sits in the pending queue](payment=hold). :: 1 & 2 -> 3
  negation :: If [it's domestic](abroad=false) and [not a big one](amount!=large), I [clear it](payment=allow). :: 1 & 2 -> 3
  number :: [Two grand and up](amount>=2000), I [give them a bell](card=phone). :: 1 -> 2
  unless :: [Foreign spend](abroad=true) I [put on ice](payment=hold), unless [it's from their usual mobile](device=known). :: 1 & !3 -> 2
  temporal :: It [stays in limbo](payment=hold) until [they vouch for it](holder=confirmed). :: 1 U 2
  prohibit :: Never [kill the card](card=freeze) when [the owner's said it's genuine](holder=confirmed). :: 2 -> !1
  context :: Trainee: What if [we hear nothing back](holder=silent)? Lead: [Try their number](card=phone). :: 1 -> 2
  past :: I [blocked the Visa](card=freeze) because [it was a few pence](amount=tiny) [from another country](abroad=true). :: 2 & 3 -> 1
  two :: I check the device: if [we recognise it](device=known) I [authorise](payment=allow), and if [we don't](device=new) I [pend it](payment=hold). :: 1 -> 2; 3 -> 4
  negation :: [Short of a yes from the customer](holder!=confirmed), I don't [release it](payment=allow). :: 1 -> !2
  or :: [Pennies](amount=tiny) or [their everyday laptop](device=known), I [nod it through](payment=allow). :: 1 | 2 -> 3
  none :: Customers get cross if the card is frozen while they're abroad. :: none
---
name: corporate treasury desk
variables:
  cash: {means: cash in the main account, unit: million euros, words: {short: "< 2", flush: "> 20"}}
  dollar: {means: movement of the dollar, values: [weakening, stable, strengthening]}
  payroll_due: {means: payroll is due this week, values: [true, false]}
  deposit_rate: {means: overnight deposit rate, unit: percent, words: {poor: "< 1", attractive: "> 3"}}
decisions:
  funds: {deposit: place money on deposit, borrow: draw on the credit line, keep: leave the money in the account}
  currency: {hedge: buy a forward contract, open: leave the exposure unhedged}
statements: |
  unknown :: If [the yen is strengthening](?condition) I [lock in a forward](currency=hedge). :: 1 -> 2
  unknown :: When [the tax bill is due this week](?condition) I [sit on the cash](funds=keep). :: 1 -> 2
  unknown :: With [the coffers overflowing](cash=flush) and [inflation above four percent](?condition), I [put it to work at the bank](funds=deposit). :: 1 & 2 -> 3
  unknown :: I [tap the revolver](funds=borrow) if [wages go out on Friday](payroll_due=true) and [the Polish subsidiary is short of cash](?condition). :: 2 & 3 -> 1
  unknown :: When [we're scraping the barrel](cash=short) I [delay the suppliers](?action). :: 1 -> 2
  unknown :: [Mortgage rates look attractive](?condition), so I [run the position naked](currency=open). :: 1 -> 2
  spoken :: [Greenback's on a tear](dollar=strengthening), I [take cover](currency=hedge). :: 1 -> 2
  and :: If [we're skint](cash=short) and [salaries are about to go out](payroll_due=true), I [dip into the facility](funds=borrow). :: 1 & 2 -> 3
  unless :: When [we're rolling in it](cash=flush) I [park it overnight](funds=deposit), unless [the banks are paying peanuts](deposit_rate=poor). :: 1 & !3 -> 2
  negation :: I watch the dollar, and while [it isn't gaining](dollar!=strengthening) I [let it ride](currency=open). :: 1 -> 2
  number :: [Under one and a half million on hand](cash<1.5), I [call down the RCF](funds=borrow). :: 1 -> 2
  negation :: With [no wage run coming](payroll_due=false) and [a juicy overnight yield](deposit_rate=attractive), I [lend it to the bank](funds=deposit). :: 1 & 2 -> 3
  prohibit :: Never [tie money up](funds=deposit) in [a week when staff get paid](payroll_due=true). :: 2 -> !1
  temporal :: I [stay uncovered](currency=open) until [the buck starts climbing](dollar=strengthening). :: 1 U 2
  context :: It comes down to the deposit rate. If [that's derisory](deposit_rate=poor), the money [stays where it is](funds=keep). :: 1 -> 2
  past :: We [fixed the rate three months out](currency=hedge) because [USD wouldn't sit still](dollar!=stable). :: 2 -> 1
  two :: [Awash with liquidity](cash=flush), I [place it](funds=deposit); [running on empty](cash=short), I [use the overdraft](funds=borrow). :: 1 -> 2; 3 -> 4
  or :: With the greenback [going sideways](dollar=stable) or [sliding](dollar=weakening), I [go without cover](currency=open). :: 1 | 2 -> 3
  number :: If [overnight pays at least 2.5%](deposit_rate>=2.5) I [sweep it across](funds=deposit). :: 1 -> 2
  none :: Cash is always short the week payroll is due. :: none
