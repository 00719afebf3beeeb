name: night nurse on a surgical ward
variables:
  sats: {means: oxygen saturation, unit: "%", words: {low: "< 92", normal: "> 95"}}
  temperature: {means: body temperature, unit: °C, words: {feverish: "> 38", cold: "< 36"}}
  pain: {means: pain score the patient reports, unit: points, words: {mild: "< 4", severe: "> 7"}}
  alertness: {means: mental state, values: [alert, muddled, drowsy]}
  dressing: {means: state of the wound dressing, values: [dry, oozing, soaked]}
  had_opioid: {means: an opioid was given on the previous round, values: [true, false], looks_back: true}
decisions:
  treat: {oxygen: give oxygen, morphine: give morphine, paracetamol: give paracetamol, redress: change the dressing}
  escalate: {doctor: call the doctor, recheck: repeat the observations soon, leave: let the patient sleep}
statements: |
  spoken :: Well, if [they're desatting](sats=low) you don't faff about, do you, you [get a mask on them](treat=oxygen). :: 1 -> 2
  past :: We had this gentleman in bay four, lovely man, and about three in the morning [he spiked](temperature=feverish), so I [bleeped the reg](escalate=doctor). :: 1 -> 2
  and :: [Climbing the walls with it](pain=severe), [fully with it](alertness=alert), [nothing strong last time I came round](had_opioid=false), yeah, I'll [draw up the morphine](treat=morphine). :: 1 & 2 & 3 -> 4
  context :: Interviewer: What would make you ring the doctor? Nurse: Oh, I [get them out of bed](escalate=doctor) for [anyone I can barely rouse](alertness=drowsy). :: 2 -> 1
  none :: If they've got a temperature they tend to get a bit muddled, the older ones especially. :: none
  unless :: Erm, I [let them get their head down](escalate=leave), really, unless [they're burning up](temperature=feverish) or [it's come right through the pad](dressing=soaked). :: !(2 | 3) -> 1
  number :: Anything [south of ninety](sats<90), that's [two litres through the nasal specs](treat=oxygen) and [a fast bleep to the house officer](escalate=doctor). :: 1 -> 2 & 3
  repair :: If it's a six, no, tell a lie, if [they score it eight or more](pain>=8), that's when [the Oramorph comes out](treat=morphine). :: 1 -> 2
  unknown :: When [their blood pressure's in their boots](?condition) I [phone the on-call](escalate=doctor), no messing. :: 1 -> 2
  prohibit :: You do not [give morphine](treat=morphine) to [somebody who's nodding off mid-sentence](alertness=drowsy). That's drummed into you. :: 2 -> !1
  two :: So I lift the sheet, and if [there's just a bit of weeping](dressing=oozing) I'll [pop back in half an hour and do another set](escalate=recheck), but [sopping wet](dressing=soaked), I [take it down and put a fresh one on](treat=redress). :: 1 -> 2; 3 -> 4
  temporal :: Once [the sats have dipped](sats=low), [the O2 stays on](treat=oxygen) till [they're back at ninety-six or better](sats>=96). :: 1 -> (2 U 3)
  none :: Sister used to wake the whole ward for obs at two, pain or no pain. Barbaric, I thought. :: none
  context :: Q: And if [it's only a niggle](pain=mild), would you [go with paracetamol](treat=paracetamol)? A: I would, yeah, every time. :: 1 -> 2
  unknown :: [A diabetic patient](?condition) [who's gone a bit doolally](alertness=muddled), I'm [straight on to the medics](escalate=doctor). :: 1 & 2 -> 3
  temporal :: If [they're pyrexial](temperature=feverish) two rounds running, then I [get the F1 up to see them](escalate=doctor). :: 1 & X 1 -> X 2
  or :: I [do their obs again in fifteen](escalate=recheck) if [she's away with the fairies](alertness=muddled), or, you know, [like a block of ice](temperature=cold). :: 2 | 3 -> 1
  number :: [Thirty-seven and a half](temperature>=37.5) [up to thirty-eight](temperature<=38), that sort of grumbling temp, I just [keep a closer eye, another set soon](escalate=recheck). :: 1 & 2 -> 3
  past :: [She was in agony](pain=severe), bless her, but [she'd had her oxycodone on the last round](had_opioid=true), so what I did was [hang a gram of paracetamol](treat=paracetamol) instead of more opiate. :: 1 & 2 -> 3
  always :: I never, ever [just leave them to sleep](escalate=leave). Not on my ward. :: !1
  none :: Interviewer: Do you call the doctor when the dressing's oozing? Nurse: Ooh, how long have you got? Can we come back to that one? :: none
  unknown :: If [they're shivering with cold](temperature=cold) I [fetch the warming blanket from theatres](?action). :: 1 -> 2
  negation :: [Not making sense, not their usual sharp self](alertness!=alert), I [want a medic there](escalate=doctor), whether or not the numbers look pretty. :: 1 -> 2
  and :: As long as they're neither [hot](temperature=feverish) nor [in a lot of pain](pain=severe), I [tiptoe past](escalate=leave). :: !1 & !2 -> 3
  context :: Say [the wound's leaked everywhere](dressing=soaked). I'll [re-dress it](treat=redress). Well, unless [they're screaming with pain](pain=severe), obviously. :: 1 & !3 -> 2
  two :: [Saturating nicely](sats=normal), I [don't disturb them](escalate=leave); otherwise I'm [back with the Dinamap before long](escalate=recheck). :: 1 -> 2; !1 -> 3
  unless :: I won't [touch that dressing](treat=redress) unless [it's absolutely saturated](dressing=soaked), 'cause every time you peel it you let bugs in. :: !2 -> !1
  none :: Nights is mostly paperwork and toast, if I'm honest with you. :: none
  unknown :: [The family say he was confused at home last week](?condition), so I [repeated his obs early](escalate=recheck). :: 1 -> 2
  temporal :: Whenever [it's a nine or worse](pain>=9) I [give the morphine](treat=morphine), and then the round after I [redo the full set](escalate=recheck). :: 1 -> 2 & X 3
---
name: anesthesiologist during a case
variables:
  map: {means: mean arterial pressure, unit: mmHg, words: {low: "< 65", high: "> 105"}}
  heart_rate: {means: pulse, unit: bpm, words: {slow: "< 50", fast: "> 100"}}
  depth_index: {means: "brain monitor reading, higher is more awake", unit: points, words: {too deep: "< 40", too light: "> 60"}}
  stage: {means: stage of the operation, values: [prep, incision, closing]}
  bleeding: {means: the patient is losing a lot of blood, values: [true, false]}
  moving: {means: the patient is moving, values: [true, false]}
decisions:
  vapor: {deepen: increase the anesthetic gas, lighten: reduce the anesthetic gas}
  drug: {pressor: give a drug to raise blood pressure, atropine: give atropine, fluid: give a fluid bolus, relaxant: give muscle relaxant, opioid: give fentanyl}
statements: |
  spoken :: So, uh, [pressure's in the toilet](map=low), I [hit 'em with a little neo](drug=pressor). It's not rocket science. :: 1 -> 2
  and :: If [they're tachy](heart_rate=fast) and [the suction canister's filling up red](bleeding=true), that patient's dry, and I [open the Ringer's wide](drug=fluid). :: 1 & 2 -> 3
  past :: I had a gallbladder last Tuesday, guy [bradied down](heart_rate=slow) on me out of nowhere, so I [pushed the atropine](drug=atropine). :: 1 -> 2
  number :: [BIS creeps north of sixty-five](depth_index>65), I [crank the sevo](vapor=deepen). :: 1 -> 2
  none :: Surgeons will tell you the patient's moving when it's literally their own elbow. :: none
  context :: Interviewer: Walk me through the end of the case. Doctor: Sure, so once [they're throwing skin stitches](stage=closing), I [start backing off the gas](vapor=lighten). :: 1 -> 2
  unless :: [Patient bucks](moving=true), they [get more roc](drug=relaxant), except if [we're already sewing up](stage=closing), because then I'd never get them breathing. :: 1 & !3 -> 2
  two :: [Soft pressure](map=low) with [a lot of blood on the floor](bleeding=true) gets [volume](drug=fluid); [soft pressure](map=low) with [a dry field](bleeding=false) gets [phenylephrine](drug=pressor). :: 1 & 2 -> 3; 4 & 5 -> 6
  unknown :: When [the airway pressure's climbing](?condition), first thing, I [dial up the vapor](vapor=deepen). :: 1 -> 2
  repair :: I [give fentanyl](drug=opioid) at prep, I'm sorry, not prep, right [as the knife goes in](stage=incision). :: 2 -> 1
  prohibit :: [Heart's already racing](heart_rate=fast)? For God's sake don't [give atropine](drug=atropine). :: 1 -> !2
  temporal :: When [they're hemorrhaging](bleeding=true) I [keep squeezing bags in](drug=fluid) until [the MAP's at least seventy](map>=70). :: 1 -> (2 U 3)
  none :: Back in residency I'd turn the gas down any time the pressure sagged. I got cured of that pretty quick. :: none
  or :: Either [they're wiggling](moving=true) or [the monitor says they're about to wake up](depth_index=too light), I'm gonna [take them deeper](vapor=deepen). :: 1 | 2 -> 3
  and :: [She was snowed, way down there](depth_index=too deep), so I [eased off the agent](vapor=lighten) and, um, [gave a bump of ephedrine](drug=pressor), since [she was hypotensive too](map=low). :: 1 & 4 -> 2 & 3
  number :: Pulse [drops to forty](heart_rate<=40), that's my line in the sand, [half a milligram of atropine](drug=atropine). :: 1 -> 2
  unknown :: With [a frail ninety-year-old](?condition) [whose mean is under seventy-five](map<75), I [start the pressor](drug=pressor). :: 1 & 2 -> 3
  context :: So you'd [lighten up](vapor=lighten) if [they moved](moving=true)? No! No, no. Never. That's how you get sued. :: 2 -> !1
  spoken :: [Hypertensive](map=high), [going like a hummingbird](heart_rate=fast), that's the body saying ouch, right, so, [narcotic](drug=opioid). :: 1 & 2 -> 3
  none :: When the gas goes up, the pressure comes down. That's just pharmacology. :: none
  temporal :: I won't [come down on the vaporizer](vapor=lighten) before [they've started to close](stage=closing), not with [somebody who's been squirming](moving=true). :: 3 -> (!1 W 2)
  unknown :: If [the pressure's through the roof](map=high) I'll [give ten of labetalol](?action). :: 1 -> 2
  negation :: Long as [we're not at closure](stage!=closing) and [they twitch](moving=true), I [re-dose the paralytic](drug=relaxant). :: 1 & 2 -> 3
  plain :: Only when [the mean is legitimately below sixty](map<60) do I [reach for the purple syringe, the vasopressor](drug=pressor). :: 1 -> 2
  context :: There's that dead time [while they're still painting and draping](stage=prep). Nothing hurts yet. So I [run less gas](vapor=lighten). Provided [they're lying still](moving=false), I should say. :: 1 & 3 -> 2
  number :: For a rate [between a hundred and ten](heart_rate>=110) and [a hundred and thirty](heart_rate<=130) I'll [try five hundred of saline](drug=fluid) and see. :: 1 & 2 -> 3
  temporal :: [Low MAP](map=low) on three cuff cycles in a row, okay, now I [give something to tighten up the vessels](drug=pressor). :: 1 & X 1 & X X 1 -> X X 2
  none :: It's hours of boredom, moments of terror, you've heard the line. :: none
  unknown :: [The systolic was like one-ninety](?condition), so I [pushed fifty mikes of fentanyl](drug=opioid). :: 1 -> 2
  two :: If [the number says they're light](depth_index=too light) I [add gas](vapor=deepen), and I don't [paralyze](drug=relaxant), that'd be a horror movie. :: 1 -> 2 & !3
---
name: paramedic at a call
variables:
  response: {means: how the patient responds, values: [talking, groggy, unresponsive]}
  glucose: {means: blood sugar, unit: mmol/L, words: {low: "< 4", high: "> 15"}}
  chest_pain: {means: the patient has chest pain, values: [true, false]}
  drive_time: {means: driving time to the hospital, unit: minutes, words: {close: "< 10", far: "> 40"}}
  scene_time: {means: time spent on scene so far, unit: minutes, words: {just arrived: "< 5", long: "> 30"}}
  scene_safe: {means: the scene is safe, values: [true, false]}
  alone: {means: the patient lives alone, values: [true, false]}
decisions:
  transport: {blues: go to hospital with lights and siren, routine: go to hospital at normal speed, home: leave the patient at home}
  care: {sugar: give glucose, ecg: record a heart tracing, helicopter: request the air ambulance, stand_off: wait at a distance}
statements: |
  spoken :: [It's all kicking off in there](scene_safe=false), we [park round the corner and sit tight](care=stand_off). I'm no use to anyone stabbed. :: 1 -> 2
  past :: We got to this flat and I pricked her finger and [she was hypo](glucose=low), so we [got the dextrose up](care=sugar), and five minutes later she's offering us tea. :: 1 -> 2
  and :: [Out cold](response=unresponsive) and [we're miles from anywhere](drive_time=far), I'm [asking for HEMS](care=helicopter). :: 1 & 2 -> 3
  plain :: Anybody [clutching their chest](chest_pain=true) [gets a twelve-lead](care=ecg), I don't care if they're nineteen. :: 1 -> 2
  none :: If it's a Friday and it's a full moon, you know you're not getting your break. :: none
  two :: [Sat up chatting](response=talking), [somebody else in the house with them](alone=false), we can [discharge on scene](transport=home). [On their own](alone=true), we [trundle them in, normal road speed](transport=routine). :: 1 & 2 -> 3; 4 -> 5
  number :: If [we've been on the job twenty minutes or more](scene_time>=20) and [they're still woozy](response=groggy), I think, right, enough, [blue them in](transport=blues). :: 1 & 2 -> 3
  context :: Interviewer: Suppose [A and E is just down the road](drive_time=close). Paramedic: Then I wouldn't [call the aircraft](care=helicopter), we'd be there before they'd got their helmets on. :: 1 -> !2
  unknown :: [Pain in the belly](?condition), I'll [stick the dots on and get a trace](care=ecg) anyway. :: 1 -> 2
  repair :: So [BM under three and a half](glucose<3.5) I give insulin, God, no, don't print that, I [give Glucogel](care=sugar). :: 1 -> 2
  temporal :: We [hang back at the RV point](care=stand_off) until [the police tell us it's secure](scene_safe=true). :: 1 U 2
  or :: It's [blues and twos](transport=blues) for [a GCS of three, nothing there](response=unresponsive), or for [that elephant-on-the-chest feeling](chest_pain=true). :: 2 | 3 -> 1
  none :: My old crewmate would leave anybody at home if it was near the end of shift. I couldn't live with that. :: none
  unless :: I don't [leave them where they are](transport=home) unless [they can hold a proper conversation](response=talking) and [their sugar's back above five](glucose>5). :: !(2 & 3) -> !1
  unknown :: If [it's a kiddie](?condition) and [they're floppy and half asleep](response=groggy), we [light it up and go](transport=blues). :: 1 & 2 -> 3
  spoken :: Erm, [sugars off the scale](glucose=high) but [chatty as you like](response=talking), that's [a nice steady ride in](transport=routine), no drama. :: 1 & 2 -> 3
  context :: Right, [they've told you it's tight across here, behind the breastbone](chest_pain=true). What then? [ECG](care=ecg), and then [hospital, foot down, sirens going](transport=blues). :: 1 -> 2 & 3
  number :: We [put in for the helimed](care=helicopter) when [it's three quarters of an hour or more by road](drive_time>=45), except where [they're alert and nattering](response=talking). :: 2 & !3 -> 1
  none :: Do I use the siren when the hospital's close? Hm. Nobody's ever asked me that. :: none
  past :: The reason I [took him in, just a normal run](transport=routine), was [there was nobody at home to keep an eye on him](alone=true). :: 2 -> 1
  unknown :: When [they're completely unconscious](response=unresponsive) I [drop an i-gel in](?action) and [go on lights](transport=blues). :: 1 -> 2 & 3
  always :: I always [run a heart tracing](care=ecg). Everybody. It's two minutes of my life. :: 1
  and :: Neither [chest pain](chest_pain=true) nor [a low BM](glucose=low), and [they've got a wife or whoever living there](alone=false), I'm happy to [non-convey](transport=home). :: !1 & !2 & 3 -> 4
  prohibit :: You'd never [give sugar](care=sugar) when [the meter's already reading high](glucose=high), would you. :: 2 -> !1
  temporal :: [A widow on her own](alone=true), however much she argues, sooner or later I'm going to [run her up to the hospital, no lights](transport=routine). :: 1 -> F 2
  negation :: [Anything short of fully talking to me](response!=talking) and I can't [sign them off at the address](transport=home). :: 1 -> !2
  none :: The drive's about twenty-five minutes from the top end of our patch. :: none
  unknown :: [The queue outside the hospital was two hours](?condition), so, yeah, we [left her in her own bed](transport=home). :: 1 -> 2
  past :: [We'd barely got out the truck](scene_time=just arrived) and [this bloke's waving a machete](scene_safe=false), so we [backed right off up the street](care=stand_off). :: 1 & 2 -> 3
  two :: If [it's a long old trek to hospital](drive_time=far) I [get the chopper](care=helicopter), and if it isn't we [scoop and run on blues](transport=blues). :: 1 -> 2; !1 -> 3
---
name: retail pharmacist checking a prescription
variables:
  early_by: {means: how many days early the refill is, unit: days, words: {on schedule: "< 3", way early: "> 7"}}
  stock: {means: tablets on our shelf, unit: tablets, words: {short: "< 30", plenty: "> 200"}}
  controlled: {means: controlled substance, values: [true, false]}
  interaction: {means: interaction warning from the computer, values: [clear, minor, major]}
  new_patient: {means: the patient is new to this pharmacy, values: [true, false]}
  new_drug: {means: the patient has not taken this drug before, values: [true, false]}
  copay: {means: what the patient has to pay, unit: dollars, words: {cheap: "< 15", expensive: "> 100"}}
decisions:
  script: {fill: dispense in full, partial: dispense part of the quantity, refuse: refuse to dispense}
  talk: {prescriber: phone the prescriber, counsel: explain the medicine to the patient, coupon: look for a discount}
statements: |
  spoken :: [Big red box pops up on the screen](interaction=major), I'm [on the horn with the doctor's office](talk=prescriber), period. :: 1 -> 2
  and :: [It's a C-two](controlled=true), [they're ten, twelve days ahead, way too soon](early_by=way early), I [hand it right back to them](script=refuse). :: 1 & 2 -> 3
  past :: This lady about fell over, [it rang up at a small fortune](copay=expensive), so I [ran it through GoodRx](talk=coupon) for her. :: 1 -> 2
  plain :: Anytime [it's their first go-round on a med](new_drug=true) I [come out to the window and walk them through it](talk=counsel). :: 1 -> 2
  none :: Corporate wants us to fill everything in fifteen minutes, warning or no warning. Good luck with that. :: none
  two :: If [we're scraping the bottom of the bottle](stock=short) I [give 'em a few days to tide them over](script=partial), otherwise [they get the whole ninety](script=fill). :: 1 -> 2; !1 -> 3
  context :: Q: What about [someone you've never seen before](new_patient=true)? A: With [a narcotic](controlled=true)? I [call and verify with whoever wrote it](talk=prescriber). :: 1 & 2 -> 3
  number :: [Two days early, tops](early_by<=2), I'll [go ahead and fill it](script=fill). :: 1 -> 2
  unknown :: If [the doctor's new to me](?condition) I [give their office a ring](talk=prescriber). :: 1 -> 2
  repair :: When they're a new patient, or, well, no, what I mean is when [the drug is new to them](new_drug=true), I [go over the side effects](talk=counsel). :: 1 -> 2
  unless :: I mean, I [put it through](script=fill) for [my regulars](new_patient=false), unless [the system's flagging something serious](interaction=major). :: 2 & !3 -> 1
  number :: Soon as [it's over $50 out of pocket](copay>50), I'm [hunting for a savings card](talk=coupon). :: 1 -> 2
  none :: When the copay's high, people just leave it in the bin and we end up restocking it. :: none
  temporal :: With [a dangerous combo](interaction=major), I'm not [letting it out the door](script=fill) before [that alert's been cleared](interaction=clear). :: 1 -> (!2 W 3)
  and :: [One of those nuisance alerts](interaction=minor), I [fill it](script=fill), but I [have a word with them about what to watch for](talk=counsel). :: 1 -> 2 & 3
  unknown :: [Cash-paying](?condition), [first time in my store](new_patient=true), [oxy](controlled=true), that's [a hard no](script=refuse). :: 1 & 2 & 3 -> 4
  context :: Interviewer: And you'd [turn them away](script=refuse) if [it was more than a week too soon](early_by>7)? Pharmacist: Oh, you bet. :: 2 -> 1
  prohibit :: I'm not gonna [short somebody](script=partial) when [I've got it coming out of my ears](stock=plenty). :: 2 -> !1
  past :: [We had, like, fewer than ten pills in the building](stock<10), it was a holiday weekend, so I [loaned him three and owed him the rest](script=partial). :: 1 -> 2
  or :: I [do the whole spiel](talk=counsel) if [they just transferred in to us](new_patient=true) or [they've never been on it](new_drug=true), either one. :: 2 | 3 -> 1
  none :: I'd love to counsel every single person, in a perfect world, but that's not the world I work in. :: none
  unknown :: [We're nearly out](stock=short), I [send 'em to the store across town](?action). :: 1 -> 2
  negation :: [It's not scheduled](controlled=false), [nothing's flagged](interaction=clear), [count it, bag it, done](script=fill). :: 1 & 2 -> 3
  spoken :: Nah, I don't [bother with coupons](talk=coupon) on [a dirt-cheap generic](copay=cheap), there's nothing to save. :: 2 -> !1
  temporal :: Somebody [shows up way ahead of time](early_by=way early) two months running, that's when I [let their doc know by phone](talk=prescriber). :: 1 & X 1 -> X 2
  context :: I'll [dispense the full amount](script=fill) when [they're right on time](early_by=on schedule). Sure. That's assuming [we've got at least sixty on hand](stock>=60). :: 2 & 3 -> 1
  none :: So my job is basically the last check between the prescriber and the patient's mouth. :: none
  unknown :: The mom said [he's allergic to penicillin](?condition), so I [wouldn't dispense it](script=refuse) and I [got the pediatrician on the line](talk=prescriber). :: 1 -> 2 & 3
  two :: [Five days early or more](early_by>=5), on [a benzo or anything else in the safe](controlled=true), I [say no](script=refuse); [ordinary maintenance stuff, non-controlled](controlled=false), I [just fill it](script=fill). :: 1 & 2 -> 3; 4 -> 5
  negation :: If [the interaction check comes back anything but clean](interaction!=clear), I [talk the patient through it](talk=counsel) rather than just stapling the leaflet on. :: 1 -> 2
---
name: equine vet at a colic visit
variables:
  pulse: {means: the horse's heart rate, unit: bpm, words: {settled: "< 44", racing: "> 60"}}
  gut_sounds: {means: gut sounds, values: [normal, gassy, silent]}
  gums: {means: gum colour, values: [pink, pale, purple]}
  rolling: {means: the horse is throwing itself down and rolling, values: [true, false]}
  age: {means: age of the horse, unit: years, words: {young: "< 6", old: "> 24"}}
  insured: {means: the owner has insurance, values: [true, false]}
  painkiller_before: {means: a painkiller was given at the last visit, values: [true, false], looks_back: true}
decisions:
  plan: {refer: send to the hospital for surgery, euthanise: put the horse down, walk: have the owner walk the horse}
  treatment: {painkiller: inject a painkiller, sedate: sedate the horse, tube: give fluids by stomach tube}
statements: |
  spoken :: If [he's chucking himself about the box](rolling=true), I [dope him](treatment=sedate) before I do anything, I've got a family. :: 1 -> 2
  and :: [Not a gurgle in there](gut_sounds=silent) and [the heart's going like the clappers](pulse=racing), [he's on the lorry to Newmarket](plan=refer). :: 1 & 2 -> 3
  past :: It was a dear old pony, [ancient](age=old), and I lifted the lip and [it was the colour of a plum](gums=purple), so we [let her go, there in the field](plan=euthanise). :: 1 & 2 -> 3
  none :: Owners always think if he's rolling he'll twist his gut. It's the other way round, mostly. :: none
  context :: Interviewer: And the [windy, bubbly sort of tummy](gut_sounds=gassy)? Vet: Oh, those get [a shot of Finadyne](treatment=painkiller) and [twenty minutes led round the yard](plan=walk). :: 1 -> 2 & 3
  number :: [Eighty beats or more](pulse>=80) I [send it in](plan=refer), provided [there's a policy to pay for it](insured=true). :: 1 & 3 -> 2
  two :: [Purple membranes](gums=purple), well, if [they're covered](insured=true) it's [theatre](plan=refer), and if not, I'm afraid it's [the final injection](plan=euthanise). :: 1 & 2 -> 3; 1 & !2 -> 4
  unknown :: [A mare heavily in foal](?condition) I'd [get to the hospital](plan=refer) much sooner. :: 1 -> 2
  repair :: Over twenty, well, no, these days I'd say [over twenty-six](age>26), I wouldn't [put them through an operation](plan=refer). :: 1 -> !2
  temporal :: I have them [lead him up and down](plan=walk) until [the insides sound as they should](gut_sounds=normal). :: 1 U 2
  unless :: [Quiet gut](gut_sounds=silent), I'll [pass a tube and get a bucket of electrolytes down](treatment=tube), unless [he's thrashing on the floor](rolling=true). :: 1 & !3 -> 2
  and :: [I'd already jabbed him for pain last time I was out](painkiller_before=true) and [he was still going down](rolling=true), so that was that, I [referred him](plan=refer). :: 1 & 2 -> 3
  none :: When the weather turns, we get three colics a night. :: none
  prohibit :: One doesn't [shoot a horse](plan=euthanise) with [lovely salmon-coloured gums](gums=pink) and [a resting pulse](pulse=settled), whatever the owner says. :: 2 & 3 -> !1
  unknown :: If [they look a bit washed out in the mouth](gums=pale) I [pull some bloods](?action). :: 1 -> 2
  or :: I'd [want a surgeon to have him](plan=refer) where [the colour's anything other than pink](gums!=pink), or, um, [the rate's above seventy](pulse>70). :: 2 | 3 -> 1
  context :: You mentioned horses that [haven't had any pain relief on the previous call](painkiller_before=false). Yes, so those I [give some bute into the vein](treatment=painkiller). :: 1 -> 2
  spoken :: [Ticking along nice and slow](pulse=settled), [stood there quite happily](rolling=false), I just say, you know, [take him for a wander](plan=walk) and ring me. :: 1 & 2 -> 3
  none :: The chap I trained under tubed everything with liquid paraffin if it so much as looked at its flank. :: none
  number :: Heart [somewhere from forty-eight](pulse>=48) [to sixty](pulse<=60), he's sore, he [gets analgesia](treatment=painkiller). :: 1 & 2 -> 3
  unless :: I won't [knock them out with Domosedan](treatment=sedate) unless [they're actually getting down and rolling](rolling=true). :: !2 -> !1
  unknown :: [Breathing rate was up at forty](?condition) and [he was only a baby](age=young), so off he went [to the surgeons](plan=refer). :: 1 & 2 -> 3
  temporal :: If [I hear nothing at all through the stethoscope](gut_sounds=silent), I [give pain relief](treatment=painkiller), and on the next visit I [stomach-tube him](treatment=tube). :: 1 -> 2 & X 3
  past :: We [operated, sent him up to Leahurst](plan=refer), because [he was a youngster](age=young) and [the NFU were footing the bill](insured=true). :: 2 & 3 -> 1
  none :: Q: Would age alone make you put one down? A: No, no. Age isn't a disease. :: none
  and :: Where he's neither [rolling](rolling=true) nor [a nasty dark colour in the gums](gums=purple), I [drench him by tube](treatment=tube) and [get them hand-walking](plan=walk). :: !1 & !2 -> 3 & 4
  context :: So [they've no cover](insured=false). And [the horse is getting on, properly geriatric](age=old). And [it's beside itself, up and down, up and down](rolling=true). Honestly, I [put it to sleep](plan=euthanise). :: 1 & 2 & 3 -> 4
  unknown :: I [sedate](treatment=sedate) [anything that's known to kick](?condition). :: 2 -> 1
  prohibit :: [Had a painkiller off me last visit](painkiller_before=true), I don't [top it up](treatment=painkiller), it masks things. :: 1 -> !2
  always :: I always [give something for the pain](treatment=painkiller), that's a given. :: 1
