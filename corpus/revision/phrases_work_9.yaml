name: cell culture technician
variables:
  cover: {means: share of the flask covered by cells, unit: percent, words: {sparse: "< 25", crowded: "> 85"}}
  medium: {means: colour of the growth medium, values: [yellow, red, purple]}
  contaminated: {means: the culture is contaminated, values: [true, false]}
  attached: {means: the cells are attached to the flask, values: [true, false]}
  passage: {means: times the cells have been split, unit: passages, words: {few: "< 5", many: "> 30"}}
  viability: {means: share of cells alive, unit: percent, words: {poor: "< 50", good: "> 92"}}
  hood: {means: the sterile cabinet is free, values: [true, false]}
decisions:
  flask: {split: divide the cells into new flasks, feed: replace the medium, leave: leave the flask in the incubator, discard: throw the culture away}
  stock: {freeze: freeze some cells, thaw: thaw a new vial}
phrases: |
  cover=sparse :: a few lonely islands | it's mostly bare plastic | you have to hunt to find a cell
  cover=crowded :: they're confluent | a wall-to-wall monolayer | packed cheek by jowl
  cover!=crowded :: they've not reached confluence
  cover>70 :: above seventy percent coverage
  medium=yellow :: the media's gone lemon | it looks like lager | a straw-coloured broth
  medium=red :: the media's still cherry | a ruby-coloured liquid | it's the shade of cranberry juice
  medium=purple :: the media has turned violet | a mauve tinge | it's gone plum-coloured
  medium!=red :: the media is no longer red
  contaminated=true :: bacteria are wriggling about | there's a fungal fuzzball floating | it's got mycoplasma
  contaminated=false :: nothing's growing but my cells | it's stayed sterile | free of bugs
  attached=true :: they've stuck down | nicely adherent | anchored to the plastic
  attached=false :: they're all floating | the sheet has lifted off | drifting about loose
  passage=few :: an early-passage line | they've only been subcultured twice | barely been passaged
  passage=many :: they've been subcultured to death | a very late passage | split umpteen times
  viability=poor :: most of them are dead | it's a graveyard under the scope | the count is mainly corpses
  viability=good :: hardly a dead one | practically all are living | survival's excellent
  hood=true :: nobody's in the hood | the flow cabinet's vacant | I can get straight into the BSC
  hood=false :: someone's hogging the hood | the cabinet's booked all day | a student is using the BSC
  flask=split :: passage them | subculture one in four | reseed them across several dishes
  flask=feed :: do a media change | give them fresh broth | swap the spent liquid for new
  flask=leave :: let them grow another day undisturbed | keep them at thirty-seven untouched | don't take them out
  flask=discard :: bleach the lot | into the biohazard bin | toss them
  stock=freeze :: bank some down | put a few vials in liquid nitrogen | cryopreserve a batch
  stock=thaw :: wake up a fresh aliquot | bring some up from the cryostore | defrost another tube
  ?condition :: the flask cap is red | the lab is crowded | the label is attached | the centrifuge is free | the CO2 is low | we're out of pipette tips | my supervisor wants results | the cells are from a mouse | the microscope bulb has gone | it's a long weekend
  ?action :: replace my gloves | stain the cells | split the bill | defrost the freezer | take a micrograph | write up my notebook | order more serum
---
name: hospital blood lab analyst
variables:
  tube: {means: how full the sample tube is, unit: percent, words: {underfilled: "< 50", full: "> 90"}}
  clotted: {means: the sample has clotted, values: [true, false]}
  label: {means: the label matches the request form, values: [true, false]}
  result: {means: the result against the normal range, values: [below, within, above]}
  control: {means: the quality control run passed, values: [true, false]}
  urgent: {means: the request is urgent, values: [true, false]}
  age: {means: time since the blood was drawn, unit: h, words: {fresh: "< 1", old: "> 24"}}
decisions:
  sample: {report: release the result, rerun: test the sample again, reject: ask for a new sample, dilute: dilute the sample}
  analyser: {calibrate: recalibrate the analyser, engineer: call the service engineer}
phrases: |
  tube=underfilled :: a short draw | there's just a smear in the bottom | they've sent a few drops
  tube=full :: it's right up to the line | a brimming vacutainer | they filled it to the top
  tube!=underfilled :: it's not a short draw
  clotted=true :: it's set like jelly | there's a lump of fibrin in it | the specimen has coagulated
  clotted=false :: it's still fully liquid | it flows freely without lumps | uncoagulated
  label=true :: the name on the tube agrees with the paperwork | the IDs tally | sticker and slip say the same
  label=false :: the tube says one patient and the slip another | the birth dates differ | it's mislabelled
  result=below :: the value's under the reference interval | it comes out abnormally low | it falls short of the lower limit
  result=within :: the value's unremarkable | smack in the reference interval | a perfectly normal number
  result=above :: it's elevated | the figure exceeds the upper limit | a raised level
  result!=within :: the value's abnormal | it's out of range
  control=true :: QC is in | the controls came out on target | the check material read correctly
  control=false :: QC's out | the controls bombed | the check run broke the rules
  urgent=true :: it's marked stat | theatre needs it this minute | they want it ASAP
  urgent=false :: a routine job | they can have it whenever | no rush on this one
  age=fresh :: it's still warm from the arm | taken minutes ago | straight from the patient
  age=old :: it's been lying around since last week | it sat in a van all weekend | collected days back
  age>6 :: drawn more than six hours ago
  sample=report :: authorise it | send the figure to the ward | sign it out
  sample=rerun :: put it through a second time | repeat the assay | run it once more
  sample=reject :: request a redraw | get the patient re-bled | tell them to send another tube
  sample=dilute :: water it down | do a one in ten | cut it with saline
  analyser=calibrate :: run a fresh standard curve | do a cal | reset it against the standards
  analyser=engineer :: get the manufacturer's tech out | log a call with field service | send for the repair man
  ?condition :: the waste bin is full | the patient is old | the reagent has expired | the tube has a green cap | the printer has jammed | the trainee passed her exam | the room is above twenty degrees | the doctor is rude | the sample is from a child | I'm alone on nights
  ?action :: spin the sample | put it in the fridge | wipe the bench | report a colleague | call my husband | order reagents | make a blood film
---
name: synthetic chemist running a reaction
variables:
  temp: {means: temperature of the mixture, unit: C, words: {cold: "< 0", hot: "> 90"}}
  starting: {means: starting material remaining, unit: percent, words: {little: "< 5", much: "> 70"}}
  gas: {means: the mixture is giving off gas, values: [true, false]}
  solid: {means: a solid has formed, values: [true, false]}
  purity: {means: purity of the product, unit: percent, words: {low: "< 70", high: "> 98"}}
  amount: {means: amount of product obtained, unit: g, words: {little: "< 0.05", much: "> 20"}}
  colour: {means: colour of the mixture, values: [colourless, yellow, black]}
decisions:
  bath: {heat: heat the flask, cool: cool the flask, hold: keep the temperature}
  step: {add: add more reagent, quench: stop the reaction, purify: purify the product}
phrases: |
  temp=cold :: the pot's sub-zero | there's frost on the flask | the internal probe reads icy
  temp=hot :: the pot's scalding | the contents are near boiling water heat | the internal probe has shot way up
  temp>50 :: the pot's over fifty degrees
  temp!=hot :: the mixture hasn't got hot
  starting=little :: the substrate's all but consumed | just a ghost of the SM spot | it's gone nearly to completion
  starting=much :: it has hardly converted | it's mostly unreacted substrate | the SM spot is as fat as ever
  gas=true :: it's fizzing | bubbles are streaming off | effervescence
  gas=false :: the fizzing has stopped | the bubbler's still | nothing is being evolved
  solid=true :: something's crashed out | crystals appear | there's a precipitate
  solid=false :: everything stays dissolved | it's a homogeneous solution | nothing has come out of solution
  purity=low :: the NMR's a forest of junk | it's riddled with by-products | filthy crude
  purity=high :: the spectrum's textbook clean | analytically spotless | not an impurity in sight
  purity!=high :: it's less than squeaky clean
  amount=little :: I got a few specks | barely enough to weigh | a film on the glass is all I have
  amount=much :: I got bucketloads | a whole jar of the stuff | heaps of product
  colour=colourless :: it's water-white | it looks like plain water | no tint at all
  colour=yellow :: it's gone canary | a lemony solution | the shade of a buttercup
  colour=black :: it's turned to jet-dark tar | like Indian ink | as dark as pitch
  colour!=colourless :: it has picked up some colour
  bath=heat :: turn the hotplate up | warm it in the oil bath | bring it up to reflux
  bath=cool :: put it on ice | dunk it in the dry-ice bath | chill it down
  bath=hold :: leave the dial where it is | maintain the same setpoint | neither warm nor chill it
  step=add :: put in another equivalent | top it up with extra reagent | give it a second portion
  step=quench :: kill it | terminate the run | quenched it
  step=purify :: run a column | recrystallise | clean the stuff up
  ?condition :: the lab is cold | the solvent is old | the stir bar is stuck | the flask is cracked | the reagent is costly | my gloves are yellow | little bench space is left | the fume hood alarm sounds | it smells of fish | group meeting is tomorrow
  ?action :: wash the glassware | heat my lunch | stir faster | label the vial | search the literature | weigh the flask | put on goggles
---
name: radiographer taking a scan
variables:
  image: {means: sharpness of the image, values: [sharp, blurred]}
  exposure: {means: brightness of the image, values: [dark, right, bright]}
  build: {means: the patient's weight, unit: kg, words: {slight: "< 50", heavy: "> 120"}}
  metal: {means: the patient is wearing metal, values: [true, false]}
  stand: {means: the patient can stand, values: [true, false]}
  anxious: {means: the patient is frightened, values: [true, false]}
  behind: {means: how far behind the list is running, unit: min, words: {slightly: "< 10", badly: "> 60"}}
decisions:
  picture: {accept: accept the image, retake: take the image again}
  dose: {raise: use more radiation, lower: use less radiation}
  position: {upright: image them standing up, lying: image them lying down}
phrases: |
  image=sharp :: the edges are crisp | every detail's well defined | pin-point definition
  image=blurred :: it's come out fuzzy | motion smear | the outlines are woolly
  exposure=dark :: the picture's nearly black | too murky to read | it's all in shadow
  exposure=right :: the brightness is spot on | neither too light nor too dim | a well-judged density
  exposure=bright :: it's washed out to white | the picture's glaring | far too pale a film
  exposure!=right :: the brightness is off
  build=slight :: a slip of a thing | she's tiny and birdlike | he'd blow away in a breeze
  build=heavy :: a bariatric patient | he's a very big gentleman | morbidly obese
  build!=heavy :: she isn't a large lady
  build>90 :: over ninety kilos
  metal=true :: she still has her necklace on | he's got a steel buckle | earrings and a watch
  metal=false :: all the jewellery is off | nothing on him but a cotton gown | she's taken out every piercing
  stand=true :: he's fine on his feet | she can bear her own weight | he walked in unaided
  stand=false :: she's bedbound | his legs won't hold him | she can't get out of the wheelchair
  anxious=true :: he's scared stiff | she's trembling with fear | terrified of the machine
  anxious=false :: she's quite unfazed | he takes it in his stride | totally relaxed about it
  behind=slightly :: we're just a touch over | only a minute or two adrift | the list is barely late
  behind=badly :: we're hours adrift | the morning's patients are still here at teatime | the schedule has gone to pot
  picture=accept :: call it good enough | go with that shot | keep it and send it for reporting
  picture=retake :: shoot another | do a repeat | have a second go at the view
  dose=raise :: bump the mAs | turn up the kV | give it a heavier exposure
  dose=lower :: drop the mAs | dial the beam down | go gentler on the X-rays
  position=upright :: do it erect | have her on her feet against the board | take it weight-bearing
  position=lying :: do it supine | get him flat on the table | lay her on her back
  ?condition :: the room is dark | the patient is pregnant | the patient is deaf | the lead apron is heavy | the student is frightened | the trolley is metal | there's a fracture | the referral is unsigned | the porter is slow | the table is cold
  ?action :: check the date of birth | lower the blinds | clean the plate | accept a tip | inject contrast | offer a blanket | call the next patient
---
name: food safety inspector in a kitchen
variables:
  fridge: {means: fridge temperature, unit: C, words: {cold: "< 4", warm: "> 9"}}
  surfaces: {means: cleanliness of the worktops, values: [spotless, passable, filthy]}
  vermin: {means: there are signs of vermin, values: [true, false]}
  records: {means: the records are up to date, values: [true, false]}
  separate: {means: raw and cooked food are kept apart, values: [true, false]}
  owner: {means: the owner's attitude, values: [helpful, indifferent, hostile]}
  last_visit: {means: time since the last inspection, unit: months, words: {recent: "< 2", long: "> 30"}}
decisions:
  action: {pass: pass the premises, notice: order improvements in writing, close: close the premises, prosecute: take the owner to court}
  food: {sample: take a sample for testing, destroy: have the food destroyed}
phrases: |
  fridge=cold :: the chiller's properly icy | the walk-in is just above freezing | my probe shows the cooler good and chilly
  fridge=warm :: the chiller's at room temperature | butter's melting in the cooler | the walk-in isn't remotely cool
  fridge>5 :: the chiller reads over five
  surfaces=spotless :: the counters gleam | you could do surgery on the benches | immaculate prep tables
  surfaces=passable :: the counters are okay-ish | the benches are just about acceptable | clean enough, nothing special
  surfaces=filthy :: the counters are caked in grease | the benches are a pigsty | years of crud on the prep tables
  surfaces!=filthy :: the counters aren't disgusting
  vermin=true :: mouse droppings | a cockroach scuttles out | the sacks have been gnawed
  vermin=false :: the traps are empty and there are no droppings | a pest-free kitchen | not a whisker of a rodent
  records=true :: the log's filled in to this morning | their paperwork is current | every day's checks are written down
  records=false :: the diary stops last spring | weeks of blank pages | the paperwork has lapsed
  separate=true :: raw meat has its own fridge | the chicken's nowhere near the ready meals | proper segregation
  separate=false :: raw chicken is dripping on the cooked ham | mince and pies share a tray | it's all jumbled in together, raw and ready-to-eat
  owner=helpful :: the proprietor bends over backwards | she's eager to show me everything | he couldn't be more obliging
  owner=indifferent :: he just shrugs | she couldn't care less | the boss is apathetic
  owner=hostile :: he tells me to get out | she squares up to me | the proprietor's belligerent
  owner!=helpful :: the proprietor is less than obliging
  last_visit=recent :: we were here only the other week | it was inspected days ago | I've just been
  last_visit=long :: nobody's been in for years | it has slipped off our radar for half a decade | the previous check is ancient history
  action=pass :: give them a clean bill of health | sign the place off | tell them they've made the grade
  action=notice :: serve a formal list of things to fix | issue an improvement letter | put the required changes on paper
  action=close :: shut them down | stop them trading | have the shutters pulled
  action=prosecute :: bring charges | haul him before the magistrate | start legal proceedings
  food=sample :: bag a bit for the lab | send some off for analysis | collect a specimen
  food=destroy :: condemn the stock | make them dump it | have it incinerated
  ?condition :: the dining room is warm | the toilets are filthy | the waiter is hostile | the menu is out of date | the food is overpriced | the fire exit is blocked | it's a takeaway | the chef has no hat | the place is busy | the owner is new
  ?action :: order a meal | take photographs | close my notebook | show my badge | interview a customer | wash my hands | pass the salt
---
name: dental check-up
variables:
  cavity: {means: depth of the decay, unit: mm, words: {shallow: "< 1", deep: "> 4"}}
  gums: {means: the gums bleed, values: [true, false]}
  loose: {means: the tooth is loose, values: [true, false]}
  tartar: {means: amount of tartar, values: [slight, moderate, heavy]}
  numb: {means: the tooth is numb, values: [true, false]}
  brushing: {means: how often the patient brushes, unit: times a week, words: {rarely: "< 3", often: "> 13"}}
  place: {means: where the tooth is, values: [front, back]}
decisions:
  tooth: {fill: fill the tooth, extract: remove the tooth, monitor: keep the tooth under observation, clean: clean the teeth}
  recall: {sooner: shorten the time to the next visit, later: lengthen the time to the next visit}
phrases: |
  cavity=shallow :: the caries is only in the surface | just a superficial lesion | it has barely got into the enamel
  cavity=deep :: it's rotted down to the nerve | a crater of a hole | the caries reaches the pulp
  cavity!=deep :: the decay hasn't gone far in
  cavity>2 :: decay more than two millimetres in
  gums=true :: he spits red when he flosses | blood wells up on probing | the gingiva ooze crimson at a touch
  gums=false :: no blood on probing | the floss comes out clean of blood | her gums stay bloodless when I poke them
  loose=true :: it wobbles | it's hanging by a thread | I can rock it with a finger
  loose=false :: it's firmly rooted | zero mobility | it won't shift in its socket
  tartar=slight :: just a speck of calculus | barely any scale | a trace of build-up
  tartar=moderate :: an average amount of calculus | a middling build-up of scale
  tartar=heavy :: they're encrusted like a ship's hull | great ledges of calculus | thick with scale
  tartar!=heavy :: the calculus isn't severe
  numb=true :: the local has kicked in | she can't feel a thing | it's well frozen
  numb=false :: he can still feel the probe | the injection hasn't taken | the sensation's come back
  brushing=rarely :: his toothbrush is a stranger to him | she cleans them when she remembers, which is almost never | he seldom bothers with a brush
  brushing=often :: she brushes after every meal | morning, noon and night with the toothbrush | he cleans them religiously
  place=front :: an incisor | one that shows when she smiles, right in the middle | an anterior
  place=back :: a molar | a wisdom tooth | a posterior
  tooth=fill :: drill and restore it | pop some composite in | plug the hole with amalgam
  tooth=extract :: pull it | whip it out | get the forceps on it
  tooth=monitor :: put a watch on it | see how it looks next time | just keep it under review
  tooth=clean :: do a scale and polish | scrape the build-up off | give them a prophy
  recall=sooner :: bring the next appointment forward | see them more often | get her back earlier than usual
  recall=later :: space the check-ups out | see him less frequently | stretch the recall interval
  ?condition :: the tooth is stained | my hand is numb | the light fitting is loose | his nose is bleeding | she grinds her teeth | he has no insurance | the patient gags | the teeth are crooked | the nurse is off | he eats lots of sweets
  ?action :: take an X-ray | fill the rinse cup | clean the chair | fit braces | remove my mask | give a sticker | prescribe antibiotics
---
name: physiotherapist after knee surgery
variables:
  bend: {means: how far the knee bends, unit: degrees, words: {little: "< 50", far: "> 125"}}
  swollen: {means: the knee is swollen, values: [true, false]}
  strength: {means: thigh strength against the other leg, unit: percent, words: {weak: "< 50", strong: "> 90"}}
  effort: {means: how hard the exercise feels, values: [easy, manageable, exhausting]}
  practised: {means: the patient did the home exercises, values: [true, false]}
  since: {means: time since the operation, unit: weeks, words: {recent: "< 2", long: "> 26"}}
  progress: {means: change since the last session, values: [worse, same, better]}
decisions:
  programme: {harder: make the exercises harder, keep: keep the exercises the same, easier: make the exercises easier}
  case: {discharge: end the course of treatment, refer: send back to the surgeon, ice: apply ice}
phrases: |
  bend=little :: it's stiff as a board | he can hardly flex it | next to no flexion
  bend=far :: she gets her heel to her bottom | full flexion | it folds right up
  bend>90 :: it flexes past ninety degrees
  swollen=true :: it's up like a balloon | puffy round the kneecap | there's a big effusion
  swollen=false :: the puffiness has gone | it's back to the size of the other one | no fluid on the joint
  strength=weak :: the quads are like jelly | that thigh has no power | he can't even lift the leg
  strength=strong :: the quads are as powerful as the good side | that thigh's got all its muscle back | she kicks like a mule with it
  strength!=weak :: the quad isn't feeble
  effort=easy :: it's a doddle for her | he could do it in his sleep | a piece of cake
  effort=manageable :: it's work but she copes | challenging yet doable | he finds it about right
  effort=exhausting :: it wipes him out | she's spent after three reps | it takes everything he's got
  effort!=easy :: it's no walk in the park
  practised=true :: she's done her homework | he stuck to the sheet every day | they've kept up the routine between visits
  practised=false :: he's been skiving at home | the exercise sheet stayed in a drawer | she hasn't done a single rep since last time
  since=recent :: he's fresh out of theatre | the stitches are still in | days post-op
  since=long :: the op was last year | she went under the knife ages back | many months down the line
  progress=worse :: he's gone backwards | she has deteriorated | a setback since last week
  progress=same :: she's plateaued | no different from last time | he's stuck where he was
  progress=better :: coming on in leaps and bounds | she's on the mend | a clear gain on last week
  progress!=worse :: he hasn't slipped back
  programme=harder :: add some resistance | crank up the difficulty | progress her to tougher drills
  programme=keep :: carry on with the current sheet | same sets and reps | don't alter the routine
  programme=easier :: regress it | take some weight off the drills | give him a gentler version
  case=discharge :: sign her off | tell him he needn't come again | wrap up the therapy
  case=refer :: get the orthopod to have another look | return him to the consultant who operated | bounce it to orthopaedics
  case=ice :: put a cold pack on | frozen peas on the joint | use the cryo cuff
  ?condition :: the ankle is swollen | her grip is weak | the scar is itchy | he's a footballer | the gym is busy | she lives upstairs | the weather is worse | he's overweight | the insurance has run out | I'm exhausted
  ?action :: tape the knee | give a massage | lend crutches | apply for funding | film the walk | end my shift | suggest new shoes
