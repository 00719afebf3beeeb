name: recovery room nursing
variables:
  pain: {means: patient's pain score, unit: points, words: {mild: "< 3", severe: "> 7"}}
  alertness: {means: how awake the patient is, values: [awake, drowsy, unresponsive]}
  nausea: {means: the patient feels sick, values: [true, false]}
  bleeding: {means: the wound is bleeding, values: [true, false]}
decisions:
  drug: {analgesic: give a painkiller, antiemetic: give an anti-sickness drug}
  next: {ward: discharge to the ward, observe: keep under observation, doctor: call the anaesthetist}
statements: |
  unknown :: If [her nose is bleeding](?condition) I [bleep the gasman](next=doctor). :: 1 -> 2
  unknown :: When [the anxiety score is above six](?condition) I [hang on to them](next=observe). :: 1 -> 2
  unknown :: I [give ondansetron](drug=antiemetic) if [they were sick after their previous operation](?condition). :: 2 -> 1
  unknown :: [Bright and chatting](alertness=awake) with [only mild itching](?condition), they [go upstairs](next=ward). :: 1 & 2 -> 3
  unknown :: If [red's soaking through the dressing](bleeding=true) I [apply pressure](?action). :: 1 -> 2
  unknown :: For [agony](pain=severe) I [draw up morphine](drug=analgesic), unless [the patient feels faint](?condition). :: 1 & !3 -> 2
  spoken :: [Green round the gills](nausea=true), so they [get something to settle the stomach](drug=antiemetic). :: 1 -> 2
  plain :: If [I can't rouse him](alertness=unresponsive) I [shout for the consultant](next=doctor). :: 1 -> 2
  negation :: Anyone [not fully with it](alertness!=awake) [stays here with me](next=observe). :: 1 -> 2
  and :: When [the incision's dry](bleeding=false), [the tummy's settled](nausea=false) and [it barely hurts](pain=mild), I [send them back to their bed](next=ward). :: 1 & 2 & 3 -> 4
  number :: I ask about pain, and if [it's five or worse](pain>=5) I [give something for it](drug=analgesic). :: 1 -> 2
  unless :: [Climbing the walls](pain=severe) [earns fentanyl](drug=analgesic), except when [they keep nodding off](alertness=drowsy). :: 1 & !3 -> 2
  prohibit :: Never [transfer out](next=ward) someone [whose stitches are oozing](bleeding=true). :: 2 -> !1
  temporal :: I [keep an eye on them](next=observe) until [they've properly come round](alertness=awake). :: 1 U 2
  context :: Student: And if [she's retching](nausea=true)? Sister: [Cyclizine](drug=antiemetic), and [she stays put](next=observe). :: 1 -> 2 & 3
  or :: [Out cold](alertness=unresponsive) or [losing blood from the site](bleeding=true), I [get medical help](next=doctor). :: 1 | 2 -> 3
  two :: I lift the sheet to see the wound. If [it's leaking red](bleeding=true) I [page the doc](next=doctor), if not [off they go](next=ward). :: 1 -> 2; !1 -> 3
  past :: I [held him another half hour](next=observe) since [he was still groggy](alertness=drowsy). :: 2 -> 1
  negation :: If [it's more than a twinge](pain!=mild) I [top up the relief](drug=analgesic). :: 1 -> 2
  none :: Most patients feel sick when they first wake, poor things. :: none
---
name: dialysis session
variables:
  systolic: {means: systolic blood pressure, unit: mmHg, words: {low: "< 95", high: "> 170"}}
  cramps: {means: the patient has leg cramps, values: [true, false]}
  circuit: {means: state of the blood circuit, values: [clear, clotting, air]}
  time_left: {means: treatment time remaining, unit: min, words: {little: "< 15", lots: "> 120"}}
decisions:
  removal: {pause: pause fluid removal, resume: continue fluid removal}
  care: {saline: give saline, end: end the session, heparin: give heparin}
statements: |
  unknown :: If [the diastolic is under 50](?condition) I [run a bolus in](care=saline). :: 1 -> 2
  unknown :: [Stomach cramps](?condition) make me [turn the UF off](removal=pause). :: 1 -> 2
  unknown :: When [the lines are going dark and sludgy](circuit=clotting) and [her taxi is due in ten minutes](?condition), I [take her off](care=end). :: 1 & 2 -> 3
  unknown :: I [keep pulling](removal=resume) with [calves relaxed](cramps=false), unless [his blood sugar is low](?condition). :: 2 & !3 -> 1
  unknown :: If [the BP's in their boots](systolic=low) I [tip the chair back](?action). :: 1 -> 2
  unknown :: We [finish early](care=end) whenever [mains water pressure is low](?condition). :: 2 -> 1
  spoken :: [He's crashing, top number's way down](systolic=low), I [open the bag of salt water](care=saline). :: 1 -> 2
  plain :: [A charley horse](cramps=true) and I [stop taking water off](removal=pause). :: 1 -> 2
  plain :: I look over the circuit and if [there are bubbles in it](circuit=air) I [disconnect for the day](care=end). :: 1 -> 2
  two :: With [the filter gumming up](circuit=clotting), I [thin the blood](care=heparin) if [there's hours to go](time_left=lots), and [wash back and finish](care=end) if [we're nearly done](time_left=little). :: 1 & 3 -> 2; 1 & 5 -> 4
  negation :: Provided [she isn't hypotensive](systolic!=low) and [her legs are fine](cramps=false), [UF stays on](removal=resume). :: 1 & 2 -> 3
  number :: With [under half an hour on the clock](time_left<30) I don't [anticoagulate](care=heparin). :: 1 -> !2
  unless :: I [carry on drawing off](removal=resume) unless [something's wrong in the tubing](circuit!=clear). :: !2 -> 1
  temporal :: Once [their calves knot up](cramps=true) I [leave the UF off](removal=pause) until [they let go](cramps=false). :: 1 -> (2 U 3)
  context :: Would you [give a bolus](care=saline) to someone [hypertensive](systolic=high)? No, never. :: 2 -> !1
  number :: Systolic's what I watch; if [it drops to ninety](systolic<=90) I [halt the pull](removal=pause). :: 1 -> 2
  or :: [Seized-up thighs](cramps=true) or [a sagging BP](systolic=low) [gets 200 ml of normal](care=saline). :: 1 | 2 -> 3
  past :: She [pushed another thousand units](care=heparin) because [fibrin was building in the chamber](circuit=clotting). :: 2 -> 1
  none :: Cramps come on when too much fluid is removed. :: none
  none :: Years ago we gave saline for any low pressure, but that's long gone. :: none
---
name: care home evening round
variables:
  skin: {means: skin over the resident's hips, values: [intact, red, broken]}
  drunk: {means: fluid drunk today, unit: ml, words: {little: "< 800", plenty: "> 1500"}}
  agitated: {means: the resident is agitated, values: [true, false]}
  asleep: {means: the resident is asleep, values: [true, false]}
decisions:
  care: {turn: reposition the resident, drink: offer a drink, sit: sit with the resident, leave: leave the resident undisturbed}
  record: {nurse: tell the nurse, note: write it in the notes}
statements: |
  unknown :: If [her daughter is agitated](?condition) I [fetch the nurse](record=nurse). :: 1 -> 2
  unknown :: [Red eyes](?condition) [go in the daily log](record=note). :: 1 -> 2
  unknown :: When [he's awake](asleep=false) and [passed under 300 ml of urine today](?condition), I [bring a cuppa](care=drink). :: 1 & 2 -> 3
  unknown :: I [stay by the bed](care=sit) if [she's fretting](agitated=true) and [her roommate is asleep](?condition). :: 2 & 3 -> 1
  unknown :: [A pink patch on the hip](skin=red), I [rub barrier cream in](?action). :: 1 -> 2
  unknown :: I [escalate it](record=nurse) when [they've eaten very little today](?condition). :: 2 -> 1
  spoken :: [Out like a light](asleep=true), bless her, I [tiptoe away](care=leave). :: 1 -> 2
  plain :: [Barely a sip since breakfast](drunk=little) means I [come round with the squash](care=drink). :: 1 -> 2
  two :: I check his hips. If [they're looking angry](skin=red) I [roll him](care=turn); if [they've opened up](skin=broken) I [get the RN](record=nurse). :: 1 -> 2; 3 -> 4
  negation :: Whenever [the pressure areas aren't perfect](skin!=intact) I [document it](record=note). :: 1 -> 2
  unless :: I [let sleeping dogs lie](care=leave) when [he's snoring](asleep=true), unless [there's a raw sore on his hip](skin=broken). :: 2 & !3 -> 1
  number :: [Less than a litre down her](drunk<1000) and [she's still up](asleep=false), I [hold out the beaker](care=drink). :: 1 & 2 -> 3
  temporal :: If [she's sundowning](agitated=true) I [keep her company](care=sit) until [she drops off](asleep=true). :: 1 -> (2 U 3)
  prohibit :: Never [walk off and let him be](care=leave) while [he's all worked up](agitated=true). :: 2 -> !1
  context :: Some nights [he's pacing and shouting](agitated=true). I [pull up a chair](care=sit) then. :: 1 -> 2
  and :: [Calm as anything](agitated=false) and [well watered](drunk=plenty), she [gets her peace](care=leave). :: 1 & 2 -> 3
  past :: We [shifted her onto the other side](care=turn) as [the hip was flushed](skin=red). :: 2 -> 1
  or :: [An ulcer](skin=broken) or [next to no intake](drunk=little), I [flag it to whoever's in charge clinically](record=nurse). :: 1 | 2 -> 3
  negation :: Provided [he hasn't nodded off](asleep=false), I [see if he wants tea](care=drink). :: 1 -> 2
  none :: She's often agitated when she hasn't drunk much. :: none
---
name: neonatal incubator care
variables:
  baby_temp: {means: baby's body temperature, unit: degrees C, words: {cold: "< 36.5", hot: "> 37.5"}}
  saturation: {means: baby's oxygen saturation, unit: percent, words: {low: "< 90", high: "> 95"}}
  belly: {means: the baby's abdomen, values: [soft, swollen]}
  parent_here: {means: a parent is at the cot, values: [true, false]}
decisions:
  incubator: {warmer: turn the heating up, cooler: turn the heating down, cuddle: take the baby out for skin contact}
  support: {more_oxygen: increase oxygen, less_oxygen: reduce oxygen, withhold: withhold the feed}
statements: |
  unknown :: If [the room is colder than 22 degrees](?condition) I [nudge the heat up](incubator=warmer). :: 1 -> 2
  unknown :: We don't [do kangaroo care](incubator=cuddle) when [the mother has a temperature](?condition). :: 2 -> !1
  unknown :: With [swollen feet](?condition) and [sats sagging](saturation=low) I [go up on the FiO2](support=more_oxygen). :: 1 & 2 -> 3
  unknown :: When [the surgeon is at the cot](?condition) and [the tummy's distended](belly=swollen), I [skip the milk](support=withhold). :: 1 & 2 -> 3
  unknown :: If [she's burning up](baby_temp=hot) I [take blood cultures](?action). :: 1 -> 2
  unknown :: [Oxygen cylinder running low](?condition), I [wean the flow](support=less_oxygen). :: 1 -> 2
  spoken :: [Little one's chilly](baby_temp=cold), I [make it toastier in there](incubator=warmer). :: 1 -> 2
  plain :: I feel the abdomen and if [it's tight as a drum](belly=swollen) [he goes nil by mouth](support=withhold). :: 1 -> 2
  two :: [Desatting](saturation=low), [blender up](support=more_oxygen); [sitting at the very top of the scale](saturation=high), [blender down](support=less_oxygen). :: 1 -> 2; 3 -> 4
  negation :: If [Mum's in](parent_here=true) and [he isn't hypothermic](baby_temp!=cold), I [pop him on her chest](incubator=cuddle). :: 1 & 2 -> 3
  number :: [Thirty-eight or above under the arm](baby_temp>=38), I [drop the set point](incubator=cooler). :: 1 -> 2
  unless :: [Dad visiting](parent_here=true) means [a hold](incubator=cuddle), unless [her sats are poor](saturation=low). :: 1 & !3 -> 2
  prohibit :: I never [lift her out for a snuggle](incubator=cuddle) with [the family away](parent_here=false). :: 2 -> !1
  temporal :: Once [he's bloated](belly=swollen) I [stop the milk](support=withhold) until [it's squishy again](belly=soft). :: 1 -> (2 U 3)
  context :: Q: The saturation, what if [it dips below 88](saturation<88)? A: I [give a whiff more](support=more_oxygen). :: 1 -> 2
  past :: I [took half a degree off the box](incubator=cooler) because [she was overheating](baby_temp=hot). :: 2 -> 1
  negation :: Don't [wean the O2](support=less_oxygen) if [the sats aren't up at the top end](saturation!=high). :: 2 -> !1
  and :: [Chilled](baby_temp=cold) and [no mum or dad around](parent_here=false), I [let the box do more warming](incubator=warmer). :: 1 & 2 -> 3
  plain :: A baby [with a blown-up tum](belly=swollen) [misses that bottle](support=withhold). :: 1 -> 2
  none :: Parents get frightened when the saturation alarm goes. :: none
---
name: airliner final approach
variables:
  crosswind: {means: crosswind at the destination, unit: kt, words: {light: "< 10", strong: "> 28"}}
  runway_seen: {means: the runway is in sight, values: [true, false]}
  path: {means: position relative to the glide path, values: [low, on_path, high]}
  fuel: {means: fuel remaining, unit: kg, words: {short: "< 2000", ample: "> 4000"}}
  occupied: {means: the runway is occupied, values: [true, false]}
decisions:
  approach: {land: land, go_around: go around, divert: divert to the alternate}
  thrust: {add: add thrust, reduce: reduce thrust}
statements: |
  unknown :: If [the tailwind is over ten knots](?condition) I [throw the approach away](approach=go_around). :: 1 -> 2
  unknown :: When [our gate is occupied](?condition) I [bring the levers back](thrust=reduce). :: 1 -> 2
  unknown :: With [the tanks getting thin](fuel=short) and [a strong crosswind at the alternate](?condition), I [put it down](approach=land). :: 1 & 2 -> 3
  unknown :: I [continue to touchdown](approach=land) if [the preceding aircraft is in sight](?condition) and [the strip's vacated](occupied=false). :: 2 & 3 -> 1
  unknown :: [Four whites](path=high), I [pull the speedbrake](?action). :: 1 -> 2
  unknown :: [Hydraulic fluid running short](?condition)? We [head for our other airport](approach=divert). :: 1 -> 2
  spoken :: [Four reds on the PAPI](path=low), [power on](thrust=add), now. :: 1 -> 2
  negation :: [Nothing but cloud out the front](runway_seen=false), we [fly the missed](approach=go_around). :: 1 -> 2
  unless :: If [I can see the runway](runway_seen=true) I [take it](approach=land), unless [someone's still on it](occupied=true). :: 1 & !3 -> 2
  number :: [Two and a half tonnes or less in the wings](fuel<=2500) and we [bug out to plan B](approach=divert). :: 1 -> 2
  or :: [Off the slope](path!=on_path) or [traffic sitting on the numbers](occupied=true), it's [TOGA and climb away](approach=go_around). :: 1 | 2 -> 3
  and :: When [we're visual](runway_seen=true), [two red two white](path=on_path) and [there's barely any drift](crosswind=light), I [set her down](approach=land). :: 1 & 2 & 3 -> 4
  prohibit :: I won't [touch down](approach=land) with [a gale blowing across](crosswind=strong). :: 2 -> !1
  temporal :: If [I've sunk under the slope](path=low) I [keep the power up](thrust=add) until [I'm back on it](path=on_path). :: 1 -> (2 U 3)
  context :: Examiner: [You're above profile](path=high). Candidate: Then I [come back towards idle](thrust=reduce). :: 1 -> 2
  two :: With [it howling side-on](crosswind=strong), I [climb out for another try](approach=go_around) if [we're fat on gas](fuel=ample), and [go elsewhere](approach=divert) if [we aren't](fuel!=ample). :: 1 & 3 -> 2; 1 & 5 -> 4
  past :: The captain [baulked the landing](approach=go_around) because [a truck had strayed onto the active](occupied=true). :: 2 -> 1
  number :: The crosswind is the decider: [past thirty-three knots](crosswind>33) we [take them to another field](approach=divert). :: 1 -> 2
  negation :: Never [chop the power](thrust=reduce) when [you're not above the slope](path!=high). :: 2 -> !1
  none :: Passengers always think we're short of fuel when we go around. :: none
---
name: aircraft turnaround on the ramp
variables:
  beacon: {means: the aircraft's anti-collision beacon is flashing, values: [true, false]}
  wing: {means: contamination on the wings, values: [clean, frost, snow]}
  lightning: {means: distance to the nearest lightning, unit: km, words: {near: "< 5", far: "> 15"}}
  hold_shut: {means: the forward cargo door is closed, values: [true, false]}
decisions:
  crew: {approach: approach the aircraft, stand_clear: stay away from the aircraft, shelter: go indoors}
  service: {deice: de-ice the aircraft, push: push the aircraft back}
statements: |
  unknown :: If [there's frost on the taxiway](?condition) we don't [push back](service=push). :: 1 -> !2
  unknown :: When [the fuel truck's beacon is flashing](?condition) I [hang back](crew=stand_clear). :: 1 -> 2
  unknown :: We [tug her off the stand](service=push) once [the front hold's latched](hold_shut=true) and [the aft cargo door is closed](?condition). :: 2 & 3 -> 1
  unknown :: [Sandstorm within three kilometres](?condition), everyone [heads inside](crew=shelter). :: 1 -> 2
  unknown :: With [the red light off](beacon=false) I [put the chocks in](?action). :: 1 -> 2
  unknown :: I [call the glycol rig over](service=deice) for [rime on the aerofoil](wing=frost) or [snow forecast at the destination](?condition). :: 2 | 3 -> 1
  spoken :: [Red light's still winking](beacon=true), you [keep behind the line](crew=stand_clear), end of. :: 1 -> 2
  negation :: I watch the beacon and when [it's gone dark](beacon=false) I [walk in](crew=approach). :: 1 -> 2
  negation :: If [the wings aren't spotless](wing!=clean) we [spray them](service=deice). :: 1 -> 2
  plain :: [Bolts coming down right on top of us](lightning=near), we [leg it to the crew room](crew=shelter). :: 1 -> 2
  number :: [A strike inside eight km](lightning<8) and we [get under a roof](crew=shelter). :: 1 -> 2
  unless :: The forward hold's the last check, I [roll her off the gate](service=push) unless [it's hanging open](hold_shut=false). :: !2 -> 1
  and :: When [the storm's miles off](lightning=far) and [the strobe on the belly has stopped](beacon=false), we [move in](crew=approach). :: 1 & 2 -> 3
  prohibit :: Never [send her out with the tug](service=push) with [a white blanket on the upper surfaces](wing=snow). :: 2 -> !1
  temporal :: We [keep our distance](crew=stand_clear) until [the anti-col is off](beacon=false). :: 1 U 2
  context :: Trainee: What about [a thin sparkle of hoar on the leading edge](wing=frost)? Lead: [Hose it with type one](service=deice). :: 1 -> 2
  two :: [Bare metal out to the tips](wing=clean), [straight off the stand](service=push); otherwise [she gets a glycol bath](service=deice). :: 1 -> 2; !1 -> 3
  past :: We [abandoned the apron for the terminal](crew=shelter) as [the thunder was overhead](lightning=near). :: 2 -> 1
  or :: Don't [go up to the plane](crew=approach) if [its beacon's going](beacon=true) or [there are forks flashing close by](lightning=near). :: 2 | 3 -> !1
  none :: De-icing costs a fortune when there's snow on the wings. :: none
---
name: helicopter winch rescue
variables:
  swing: {means: swing of the winch cable, values: [still, slight, wild]}
  height: {means: hover height, unit: ft, words: {low: "< 40", high: "> 120"}}
  secured: {means: the casualty is in the harness, values: [true, false]}
  snagged: {means: the cable is snagged, values: [true, false]}
decisions:
  winch: {lower: pay out cable, raise: reel in cable, stop: stop the winch, cut: cut the cable}
statements: |
  unknown :: If [the boat's mast is swinging wildly](?condition) I [hold the drum](winch=stop). :: 1 -> 2
  unknown :: When [the waves are higher than twenty feet](?condition), I don't [send the hook down](winch=lower). :: 1 -> !2
  unknown :: I [hoist away](winch=raise) if [the survivor's strapped in](secured=true) and [the dog is in its harness](?condition). :: 2 & 3 -> 1
  unknown :: [The yacht's anchor is snagged](?condition) and [we're right down on the deck](height=low), so I [wait with the hoist](winch=stop). :: 1 & 2 -> 3
  unknown :: With [the wire penduluming all over](swing=wild) I [ask the pilot for forward speed](?action). :: 1 -> 2
  unknown :: [Cloud base low](?condition), I [bring the hook home](winch=raise). :: 1 -> 2
  plain :: I watch the cable, and if [it fouls the rigging](snagged=true) I [shear it](winch=cut). :: 1 -> 2
  spoken :: [Thumbs up, strop's on him](secured=true), [up he comes](winch=raise). :: 1 -> 2
  and :: With [the wire hanging plumb](swing=still) and [running free](snagged=false), I [send it down](winch=lower). :: 1 & 2 -> 3
  negation :: If [she isn't clipped in yet](secured=false) I won't [lift](winch=raise). :: 1 -> !2
  number :: [Hovering above a hundred and fifty feet](height>150), I never [winch out](winch=lower). :: 1 -> !2
  unless :: I [keep feeding wire](winch=lower) unless [it's thrashing about](swing=wild). :: !2 -> 1
  temporal :: Once [the hook starts flailing](swing=wild) I [freeze the hoist](winch=stop) until [it hangs dead](swing=still). :: 1 -> (2 U 3)
  prohibit :: You don't [fire the guillotine](winch=cut) when [nothing's caught](snagged=false). :: 2 -> !1
  context :: And [a gentle sway](swing=slight)? That's fine, I [carry on down](winch=lower). :: 1 -> 2
  two :: If [he's buckled up](secured=true) I [haul](winch=raise), and if not I [pause the drum](winch=stop). :: 1 -> 2; !1 -> 3
  past :: I [chopped it](winch=cut) because [the hook had wrapped round a rail](snagged=true). :: 2 -> 1
  negation :: As long as [we're not way up](height!=high) and [it's not lashing around](swing!=wild), [down goes the hook](winch=lower). :: 1 & 2 -> 3
  none :: The higher the hover, the more the cable swings. :: none
  none :: Have I ever had to cut a snagged cable? Let me think. :: none
---
name: freight train driving
variables:
  signal: {means: aspect of the next signal, values: [green, yellow, red]}
  speed: {means: train speed, unit: km/h, words: {slow: "< 30", fast: "> 90"}}
  slipping: {means: the wheels are slipping, values: [true, false]}
  gradient: {means: gradient of the line here, values: [uphill, level, downhill]}
  workers: {means: track workers are ahead, values: [true, false]}
decisions:
  handle: {power: apply power, coast: coast, brake: apply the brake}
  aid: {sand: drop sand, horn: sound the horn}
statements: |
  unknown :: If [the signal on the adjacent line is red](?condition) I [shut off and roll](handle=coast). :: 1 -> 2
  unknown :: [Cattle ahead](?condition), I [give a blast](aid=horn). :: 1 -> 2
  unknown :: When [we're dropping down the bank](gradient=downhill) and [wind speed is above 80 km/h](?condition), I [put some air in](handle=brake). :: 1 & 2 -> 3
  unknown :: I [throw the anchors out](handle=brake) if [the load is slipping](?condition). :: 2 -> 1
  unknown :: At [a stop aspect](signal=red) I [phone the signaller](?action). :: 1 -> 2
  unknown :: With [a clear board](signal=green) I [notch up](handle=power), unless [the train in front is slow](?condition). :: 1 & !3 -> 2
  spoken :: [Orange army on the line](workers=true), so I [give them a toot](aid=horn). :: 1 -> 2
  plain :: When [she loses her feet](slipping=true) I [put grit on the rail](aid=sand). :: 1 -> 2
  two :: I read the signal: if [it's at danger](signal=red) I [pull up](handle=brake), if [it's at caution](signal=yellow) I [let her drift](handle=coast). :: 1 -> 2; 3 -> 4
  negation :: [Climbing](gradient=uphill) with [good grip](slipping=false), I [open her up](handle=power). :: 1 & 2 -> 3
  number :: [Doing more than a hundred](speed>100) I [rub some off](handle=brake). :: 1 -> 2
  unless :: [On the flat](gradient=level) I [freewheel](handle=coast) unless [we're down to a crawl](speed=slow). :: 1 & !3 -> 2
  prohibit :: Never [take a notch](handle=power) when [the next one isn't showing clear](signal!=green). :: 2 -> !1
  temporal :: If [the axles spin up](slipping=true) I [keep the sanders going](aid=sand) until [they bite](slipping=false). :: 1 -> (2 U 3)
  context :: Assessor: [You're flying](speed=fast) and [the road falls away](gradient=downhill). Driver: I'd [check her with the air](handle=brake). :: 1 & 2 -> 3
  past :: He [whistled up](aid=horn) because [a gang was out on the ballast](workers=true). :: 2 -> 1
  or :: [An amber](signal=yellow) or [hi-vis up the line](workers=true) and I [close the throttle](handle=coast). :: 1 | 2 -> 3
  negation :: With [nobody working up the track](workers=false) I don't [blow up](aid=horn). :: 1 -> !2
  and :: If [I've got the road](signal=green) and [I'm not descending](gradient!=downhill), I [give it the beans](handle=power). :: 1 & 2 -> 3
  none :: The wheels slip most when it's uphill and the leaves are down. :: none
