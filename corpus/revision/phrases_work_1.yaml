name: night nurse on a surgical ward
variables:
  pain: {means: the patient's pain score, unit: points, words: {mild: "< 3", severe: "> 7"}}
  temp: {means: the patient's body temperature, unit: C, words: {low: "< 35.5", high: "> 38"}}
  asleep: {means: the patient is asleep, values: [true, false]}
  dressing: {means: state of the wound dressing, values: [dry, damp, soaked]}
  since_dose: {means: time since the last painkiller, unit: h, words: {short: "< 1", long: "> 6"}}
  visitors: {means: family are at the bedside, values: [true, false]}
decisions:
  analgesia: {give: give a painkiller, withhold: withhold the painkiller}
  wound: {change: change the dressing, reinforce: add padding over the dressing, leave: leave the dressing alone}
  doctor: {call: call the doctor, manage: manage without the doctor}
phrases: |
  pain=mild :: it's only a twinge | she says it barely hurts | a bit of a niggle, nothing more
  pain=severe :: he's in agony | writhing and clutching his side | it hurts like hell | she says it's killing her
  pain!=severe :: it's short of excruciating | he's not in agony
  pain>5 :: she rates it above five
  temp=low :: he's hypothermic | her temp has dropped through the floor | the thermometer shows he's far too cold
  temp=high :: she's burning up | spiking a fever | pyrexial | you could fry an egg on his forehead
  temp!=high :: afebrile | there's no fever
  asleep=true :: he's out like a light | snoring away | she has finally dropped off | dead to the world
  asleep=false :: she's sitting up doing a crossword | he's just come round from his nap | wide awake
  dressing=dry :: nothing has seeped into the gauze | not a spot of moisture on the pad | no ooze at all
  dressing=damp :: the gauze is slightly moist | a little seepage | the pad's a touch wet
  dressing=soaked :: the bandage is sopping | it's dripping through onto the sheets | saturated gauze
  dressing!=dry :: the pad is wet to some degree
  since_dose=short :: she's only just had her morphine | the tablets went down minutes ago | right after his last codeine
  since_dose=long :: he's had no pain relief all day | her last tablets were ages ago | the morphine was way back on yesterday's shift
  visitors=true :: his wife is sitting with him | the daughter's holding her hand | relatives round the bed
  visitors=false :: her folks have gone home | he's all on his own | nobody has come to see her
  analgesia=give :: get some morphine into him | gave her two paracetamol | offering something to take the edge off
  analgesia=withhold :: hold off on the opiates | skipped the codeine | make him go without his pain meds
  wound=change :: put a fresh one on the incision | re-dress it | swapped the gauze for new
  wound=reinforce :: tape another layer on top | pad it out | bulking up the existing bandage
  wound=leave :: keep my hands off the bandage | let the gauze stay as is | don't disturb the wound
  doctor=call :: bleep the registrar | paged the resident | get a medic up here
  doctor=manage :: let the registrar sleep | deal with it among us nurses | don't bother the physician
  ?condition :: the ward is too warm | her blood pressure is low | his mouth is dry | the drip has run out | it's ages since she ate | my back is killing me | the family have made a complaint | he's allergic to latex | we're short-staffed | the catheter is blocked
  ?action :: give an antibiotic | change the pillowcase | call the chaplain | take the stitches out | dim the lights | turn him on his side | write up my notes
---
name: emergency department front desk triage
variables:
  breathing: {means: the patient's breathing, values: [easy, laboured, absent]}
  pulse: {means: heart rate, unit: bpm, words: {slow: "< 50", fast: "> 120"}}
  age: {means: the patient's age, unit: years, words: {young: "< 12", old: "> 75"}}
  bleeding: {means: the patient is losing blood, values: [true, false]}
  queue: {means: people in the waiting room, unit: people, words: {few: "< 5", many: "> 30"}}
  beds: {means: free beds in the department, unit: beds, words: {few: "< 2", many: "> 8"}}
decisions:
  stream: {resus: send to the resuscitation room, wait: seat in the waiting room, gp: redirect to a family doctor, home: send home}
  test: {ecg: record the heart's rhythm, xray: order an X-ray}
phrases: |
  breathing=easy :: she's getting her air with no trouble | respirations are effortless | his chest rises and falls comfortably
  breathing=laboured :: gasping | he's fighting for air | too puffed to finish a sentence | wheezing and heaving
  breathing=absent :: respiratory arrest | her chest has stopped moving | apnoeic
  breathing!=absent :: he's still drawing breath of some kind
  pulse=slow :: bradycardic | his ticker is barely plodding along | long gaps between the beats
  pulse=fast :: her heart's going like the clappers | tachy | it's hammering away in his chest
  pulse!=fast :: no tachycardia
  pulse<40 :: under forty beats a minute
  age=young :: a toddler | it's a babe in arms | some wee lad from the infant school
  age=old :: a great-grandmother | he's getting on a bit | a geriatric case | she's no spring chicken
  age!=young :: it isn't a child
  bleeding=true :: haemorrhaging | red is dripping all over my floor | the cut is gushing
  bleeding=false :: the cut has clotted | the flow's been stanched | not a drop of blood lost
  queue=few :: it's a ghost town out front | hardly anyone's waiting | just a couple sitting out there
  queue=many :: standing room only | they're lined up out the door | reception is heaving
  beds=few :: there's next to nowhere to lay anyone | we're down to our last trolley | nearly every cubicle is taken
  beds=many :: cubicles going spare | loads of empty bays | we've no shortage of places to lie them down
  stream=resus :: rush them through to the crash bay | straight into resus | wheeled him to the crash team
  stream=wait :: tell them to take a seat | park her out front until she's called | he can sit with the rest
  stream=gp :: point them to their own surgery | bounce it to primary care | told her to book with her GP
  stream=home :: discharge on the spot | pack him off to his own bed | tell them to go back to the house and rest
  test=ecg :: get a twelve-lead | ran an EKG | do a cardiac trace
  test=xray :: get a plain film | request a radiograph | have the bones imaged
  ?condition :: his breath smells of drink | my own heart is racing | the doctor on duty is young | she's pregnant | the waiting room is cold | the beds are uncomfortable | he's got a rash | she speaks no English | it's a Saturday | blood sugar is high
  ?action :: take a urine sample | call security | order a sandwich for her | print a wristband | phone the next of kin | put on a sling | weigh the patient
---
name: keeping a patient under anaesthetic
variables:
  pressure: {means: the patient's blood pressure, unit: mmHg, words: {low: "< 90", high: "> 160"}}
  oxygen: {means: blood oxygen saturation, unit: percent, words: {poor: "< 90", good: "> 96"}}
  moving: {means: the patient is moving, values: [true, false]}
  stage: {means: what the surgeon is doing, values: [preparing, cutting, closing]}
  loss: {means: blood lost so far, unit: ml, words: {little: "< 100", much: "> 1000"}}
  leak: {means: the breathing circuit is leaking, values: [true, false]}
decisions:
  depth: {deepen: give more anaesthetic, hold: keep the anaesthetic the same, lighten: give less anaesthetic}
  fluid: {saline: give clear fluid, blood: give a transfusion, none: give no fluids}
phrases: |
  pressure=low :: hypotensive | the BP's in her boots | his systolic has tanked
  pressure=high :: the BP is through the roof | hypertensive | a sky-high reading on the cuff
  pressure!=low :: she isn't hypotensive
  pressure>180 :: systolic north of 180
  oxygen=poor :: he's desatting badly | her lips have gone blue | hypoxic | the sats are rubbish
  oxygen=good :: sats are lovely | nicely pink and well oxygenated | the oximeter couldn't read better
  moving=true :: she twitches | he's bucking on the table | an arm comes up | starts to squirm
  moving=false :: lying like a log | he's stock-still | not so much as a flicker of a muscle
  stage=preparing :: they're still draping | the surgeon's scrubbing up | while the skin is being painted
  stage=cutting :: knife to skin | during the incision | the scalpel's going in
  stage=closing :: they're stitching up | last sutures going in | she's stapling the skin
  stage!=closing :: they aren't sewing up
  loss=little :: he's barely bled | only a thimbleful in the suction | the swabs are hardly stained
  loss=much :: it's a bloodbath | she has bled litres | the suction jars are brimming with red
  loss!=much :: it's not been a major haemorrhage
  leak=true :: gas is hissing out of the tubing | there's a split in the hose | air's escaping at a connector
  leak=false :: the circuit is tight | the tubing holds its seal | all the gas stays in the hoses
  depth=deepen :: crank up the sevo | put her further under | pushed extra propofol | turning the vapour up
  depth=hold :: leave the vaporiser where it is | same propofol rate | keep him at that plane
  depth=lighten :: back off the gas | dial the propofol down | start bringing her up towards waking
  fluid=saline :: run in some Hartmann's | hang a bag of crystalloid | a bolus of salt water
  fluid=blood :: hang a unit of O neg | transfused him | get packed cells going
  fluid=none :: run her dry | keep the drip clamped | hang no bags at all
  ?condition :: the tourniquet pressure is high | the oxygen cylinder is heavy | the surgeon is in a foul mood | the table is moving | the roof is leaking | her pupils are unequal | he's obese | she has a loose tooth | the list is overrunning | urine output is poor
  ?action :: tilt the table | give an anti-sickness drug | take a blood sample | put on a warming blanket | tape the eyes | turn the music down | call my consultant
---
name: community pharmacy counter
variables:
  script: {means: the prescription's handwriting, values: [legible, illegible]}
  dose: {means: prescribed dose against the usual dose, unit: percent, words: {low: "< 50", high: "> 150"}}
  clash: {means: the drug interacts with the customer's other medicines, values: [true, false]}
  stock: {means: packs on the shelf, unit: packs, words: {scarce: "< 3", plentiful: "> 20"}}
  regular: {means: the customer has used this pharmacy before, values: [true, false]}
  form: {means: form of the medicine, values: [tablet, liquid, cream]}
decisions:
  supply: {dispense: hand over the full amount, part: hand over part of it, refuse: refuse to supply}
  query: {phone: contact the prescriber, look_up: consult a reference book}
  order: {reorder: order more packs, send_back: return packs to the wholesaler}
phrases: |
  script=legible :: it's in a lovely neat hand | I can make out every word | written clear as day
  script=illegible :: chicken scratch | a total scrawl | I can't make head or tail of the writing
  dose=low :: it's a homeopathic amount | they've written for a fraction of the normal strength | subtherapeutic
  dose=high :: enough to fell a horse | it's way over what's normally given | a whopping dose
  dose!=high :: the dose is not excessive
  clash=true :: it doesn't mix with her warfarin | the two drugs fight each other | there's an interaction flag
  clash=false :: it plays nicely with his other pills | safe alongside everything she takes | the combination is harmless
  stock=scarce :: we're down to the last box | running low | the shelf is almost bare
  stock=plentiful :: we've got it coming out of our ears | boxes and boxes of it | we're hardly short of the stuff
  stock!=scarce :: we aren't about to run out
  stock<10 :: fewer than ten packs left
  regular=true :: a familiar face | she's been coming here for years | he's one of ours
  regular=false :: a first-timer | he's never set foot in here | a complete stranger to the shop
  form=tablet :: pills | the ones in a blister strip | caplets
  form=liquid :: a syrup | oral solution | the kind you pour on a spoon
  form=cream :: an ointment | stuff you rub in | a tube of emollient
  form!=tablet :: anything other than pills
  supply=dispense :: give them the lot | fill it in full | bagged up the whole quantity
  supply=part :: give a few to tide her over | owe him the balance | let them have half for now
  supply=refuse :: send him away empty-handed | won't fill it | turned her down flat
  query=phone :: ring the surgery | get the GP on the line | check back with whoever wrote it
  query=look_up :: get the formulary out | thumb through the BNF | see what the handbook says
  order=reorder :: get some more in | restock | put it on tomorrow's delivery
  order=send_back :: ship the surplus back | have the supplier take them away | did a stock return
  ?condition :: the prescription is out of date | the customer's handwriting is awful | the tablets are expensive | the fridge is too warm | we're low on paper bags | she pays in cash | the customer is rude | the packaging has changed | it's nearly closing time | the prescriber is newly qualified
  ?action :: hand over a leaflet | phone the customer's son | order lunch | give a flu jab | lock the cabinet | take his blood pressure | dust the shelves
---
name: paramedic at the scene
variables:
  response: {means: how responsive the casualty is, values: [alert, drowsy, unconscious]}
  hospital: {means: travel time to hospital, unit: min, words: {near: "< 8", far: "> 40"}}
  on_scene: {means: time already spent at the scene, unit: min, words: {short: "< 5", long: "> 30"}}
  safe: {means: the scene is safe for the crew, values: [true, false]}
  sugar: {means: the casualty's blood sugar, unit: mmol/l, words: {low: "< 4", high: "> 15"}}
  trapped: {means: the casualty is physically trapped, values: [true, false]}
decisions:
  plan: {transport: take the casualty to hospital, treat: treat on the spot, withdraw: pull the crew back}
  backup: {helicopter: request the air ambulance, police: request the police, fire: request the fire service}
phrases: |
  response=alert :: she's bright as a button | fully with it | he answers every question sharply
  response=drowsy :: groggy | he keeps half nodding off | she's woozy and slow to rouse
  response=unconscious :: out cold | nothing, even to a painful pinch | he has blacked out | comatose
  response!=alert :: she's less than fully with it | his consciousness is reduced
  hospital=near :: A and E is round the corner | we're a stone's throw from the ER | the infirmary's on the doorstep
  hospital=far :: the nearest ED is a real trek | we're hours from definitive care | it's a long haul to the trauma centre
  hospital>20 :: over twenty minutes to hospital
  on_scene=short :: we've only just pulled up | moments after arriving | we've barely got our bags out
  on_scene=long :: we've been here forever | this job has dragged on and on | we arrived ages ago
  safe=true :: there's nothing here that can hurt us | all hazards have been cleared | no threat to me or my partner
  safe=false :: someone's waving a knife at us | live wires all round us | we could get hurt in there | it's dicey for the crew
  sugar=low :: she's having a hypo | his glucose has bottomed out | the finger prick shows hardly any glucose
  sugar=high :: hyperglycaemic | the glucometer is off the top of the scale | her sugars are sky-high
  sugar!=low :: it's not a hypo
  trapped=true :: pinned under a beam | his leg is wedged in the wreckage | she's buried to the waist
  trapped=false :: he got himself out | she's been cut free | nothing is pinning him
  plan=transport :: scoop and run | load and go | blue-light her in | conveyed him to the ED
  plan=treat :: stay and play | work on him right there | patch her up where she lies
  plan=withdraw :: get us both out of there | beat a retreat | we back away to a distance
  backup=helicopter :: get the chopper | ask for HEMS | called for a medevac flight
  backup=police :: get the cops down here | ask for officers | radio for law enforcement
  backup=fire :: get the brigade out | ask for firefighters | have a pump and cutting crew sent
  ?condition :: my partner is drowsy | the hospital is full | the casualty's home is far away | a crowd is filming | she has a broken wrist | he takes sugar in his tea | it's raining | the radio battery is low | my shift is nearly over | he is a smoker
  ?action :: request the coastguard | restock the bags | ring his mother | hose down the stretcher | fill in the report | put on gloves | take the dog to a neighbour
---
name: midwife in a birth centre
variables:
  gap: {means: time between contractions, unit: min, words: {short: "< 3", long: "> 10"}}
  dilation: {means: how far the cervix has opened, unit: cm, words: {little: "< 3", wide: "> 8"}}
  waters: {means: the waters have broken, values: [true, false]}
  baby_pulse: {means: the baby's heart rate, unit: bpm, words: {slow: "< 110", fast: "> 160"}}
  mother_pulse: {means: the mother's heart rate, unit: bpm, words: {slow: "< 55", fast: "> 110"}}
  lie: {means: the baby's position, values: [head_down, breech, sideways]}
decisions:
  place: {admit: admit her to the birth centre, home: send her home, transfer: transfer her to hospital}
  coach: {push: tell her to push, rest: tell her to rest, walk: get her walking}
phrases: |
  gap=short :: they're coming thick and fast | one contraction on top of another | she barely gets a breather between pains
  gap=long :: the pains are few and far between | only the odd tightening now and then | ages from one surge to the next
  gap<5 :: under five minutes apart
  dilation=little :: the cervix admits just a fingertip | she has scarcely begun to open | it's practically closed
  dilation=wide :: she's fully | only a rim of cervix is left | almost completely open
  dilation!=wide :: she's not far dilated
  waters=true :: her membranes have gone | there was a pop and a gush | the sac has ruptured
  waters=false :: membranes intact | the bag is still whole | her waters have yet to go
  baby_pulse=slow :: fetal bradycardia | the little one's heartbeat is dragging | bub's heart is sluggish
  baby_pulse=fast :: fetal tachycardia | the wee one's heart is racing | the heartbeat in the womb is far too quick
  baby_pulse!=slow :: no fetal bradycardia
  mother_pulse=slow :: mum is bradycardic | the woman's own pulse is crawling | a sluggish maternal heartbeat
  mother_pulse=fast :: mum's heart is galloping | maternal tachycardia | her own pulse is racing
  lie=head_down :: cephalic | it's coming crown first | a vertex presentation
  lie=breech :: bottom first | the feet are leading | baby's sitting bum downwards
  lie=sideways :: a transverse lie | it's lying across her belly | baby is crosswise
  lie!=head_down :: it isn't cephalic | any malpresentation
  place=admit :: keep her in with us | give her one of our rooms | booked her in here
  place=home :: tell her to go back to her own place | off she goes to her flat | have her wait it out at the house
  place=transfer :: ship her to the obstetric unit | blue-light her to the general | hand her over to the hospital team
  coach=push :: have her bear down | shout give it all you've got | tell her to heave
  coach=rest :: have her put her feet up | suggest a nap | tell her to save her strength
  coach=walk :: have her pace the corridor | send her for a stroll | do laps of the garden with her
  ?condition :: the father's heart is racing | the pool water is cold | it's her first baby | the baby is big | it's twins | she feels sick | the door is wide open | her mother is interfering | she's overdue | I've been up all night
  ?action :: send the father for coffee | push the bed to the wall | weigh the baby | cut the cord | fill the pool | offer gas and air | rub her back
---
name: care home medication and meals round
variables:
  appetite: {means: share of the meal the resident ate, unit: percent, words: {little: "< 25", most: "> 80"}}
  drink: {means: fluid the resident drank today, unit: ml, words: {little: "< 500", plenty: "> 1500"}}
  mood: {means: the resident's mood, values: [cheerful, sad, angry]}
  steady: {means: the resident is steady on their feet, values: [true, false]}
  confused: {means: the resident is confused, values: [true, false]}
  staff: {means: carers on duty, unit: people, words: {few: "< 3", many: "> 6"}}
decisions:
  move: {wheelchair: use a wheelchair, assist: walk with them, alone: let them walk alone}
  food: {puree: serve blended food, normal: serve the ordinary menu, supplement: give a nutrition drink}
phrases: |
  appetite=little :: she only picked at it | he ate like a bird | the plate came back barely touched
  appetite=most :: he wolfed it down | she licked the plate clean | polished off nearly everything
  appetite<50 :: less than half the dinner eaten
  drink=little :: she's had only a sip since morning | his water jug is untouched | next to no fluids
  drink=plenty :: he's had cup after cup | she's been downing squash all day | jugs and jugs of water gone down
  drink!=little :: her fluid intake isn't poor
  mood=cheerful :: full of the joys of spring | she's beaming | he's chipper
  mood=sad :: down in the dumps | she's weepy | he's got the blues
  mood=angry :: he's spitting feathers | she's livid | shaking his fist at us
  mood!=cheerful :: she's not in good spirits | he's anything but happy
  steady=true :: sure-footed | her balance is rock solid | he walks without a wobble
  steady=false :: she's tottering | doddery on his pins | lurching and grabbing the furniture
  confused=true :: she thinks it's 1962 | he's all in a muddle | doesn't know where she is
  confused=false :: sharp as a tack | he has all his marbles | perfectly lucid
  staff=few :: a skeleton crew | it's just me on | we're thin on the ground
  staff=many :: we've hands to spare | carers are tripping over each other | a big team on shift
  move=wheelchair :: wheel her along | push him there in the chair | take her down on wheels
  move=assist :: give him my arm | go along beside her | escorting him on foot
  move=alone :: let her toddle off by herself | he can go under his own steam | leave them to walk unaided
  food=puree :: put it through the liquidiser | give her the mush | whizz his dinner smooth
  food=normal :: give him what everyone else has | plate up the usual | she gets the standard dinner
  food=supplement :: offer a fortified shake | open a protein drink | one of those build-up milkshakes
  ?condition :: I'm in a bad mood | the table is wobbly | I ate very little | her hearing aid is whistling | he has a pressure sore | the menu is confusing | the staff are new | her son is visiting | the lift is broken | he slept badly
  ?action :: oil the wheelchair | run a bath | put the telly on | serve sherry | cut her nails | walk the dog | ring the optician
