name: optician's assistant fitting glasses
variables:
  fit: {means: how the frame sits, values: [snug, slipping, pinching]}
  left_lens: {means: the left lens, values: [clear, scratched]}
  right_lens: {means: the right lens, values: [clear, scratched]}
  last_test: {means: time since the last eye test, unit: months, words: {recent: "< 6", overdue: "> 24"}}
  blurry: {means: the customer sees blurrily, values: [true, false]}
  worn_for: {means: time the customer has had the glasses, unit: days, words: {new: "< 7", long: "> 365"}}
decisions:
  bench: {tighten: tighten the frame, loosen: loosen the frame, reglaze: order new lenses}
  advice: {test: book an eye test, wait: tell them to give it time, refund: give the money back}
statements: |
  aside :: A lot of people come in pushing them up with one finger. They don't even know they're doing it. If [they're sliding down the nose](fit=slipping), I [nip the arms in](bench=tighten). Costs nothing. :: 1 -> 2
  logic :: Where both [the left](left_lens=scratched) and [the right lens are scored](right_lens=scratched), I [send off for a fresh pair of lenses](bench=reglaze). :: 1 & 2 -> 3
  answer :: Interviewer: So [red marks behind the ears from pinching](fit=pinching), and you [ease them out](bench=loosen)? Assistant: That's it exactly. :: 1 -> 2
  restated :: If [it's been years since they were seen](last_test=overdue) I [open the diary and get them in with the optometrist](advice=test). :: 1 -> 2
  none :: The online shops refund anybody who says it's blurry. :: none
  negative :: When [they only picked them up the other day](worn_for=new) I [tell them to hold off and let their eyes settle](advice=wait). :: 1 -> 2
  prohibit :: It wouldn't cross my mind to [refund](advice=refund) [a pair they've had for years](worn_for=long). :: 2 -> !1
  bare :: [Fuzzy vision](blurry=true) warrants [a sight test](advice=test). :: 1 -> 2
  unknown :: [Blur](blurry=true) in [first-time varifocal wearers](?condition), I [say persevere for a fortnight](advice=wait). :: 1 & 2 -> 3
  pair :: [Loose on the face](fit=slipping), I [snug them up](bench=tighten) and [change the nose pads](?action). :: 1 -> 2 & 3
  restated :: When [they're gripping like a vice](fit=pinching), I [warm the sides and bend them outward](bench=loosen). :: 1 -> 2
  answer :: A [scratch on the left](left_lens=scratched), you mean? [New lenses](bench=reglaze). :: 1 -> 2
  repair :: Once it's over a year, I tell a lie, [over eighteen months since the test](last_test>18), I [book them in](advice=test). :: 1 -> 2
  logic :: I [give them their money back](advice=refund) only when [it's still blurred](blurry=true), [the test was recent](last_test=recent) and [they've had them under thirty days](worn_for<30). :: 2 & 3 & 4 -> 1
  none :: Lenses scratch if you wipe them on your jumper. :: none
  aside :: If [they slip](fit=slipping), it's [tighter, not looser](bench=tighten). If [they dig in](fit=pinching), [the converse](bench=loosen). You learn that on day one. :: 1 -> 2; 3 -> 4
  answer :: Q: Is there ever a case for [tightening](bench=tighten) [a pair that already pinches](fit=pinching)? A: None whatsoever. :: 2 -> !1
  negative :: [Brand-new specs](worn_for=new) and [things look a bit soft](blurry=true): I [tell them not to do anything yet](advice=wait). :: 1 & 2 -> 3
  bare :: A gentleman came in with [a gouge across the right lens](right_lens=scratched), and I [had it reglazed](bench=reglaze). :: 1 -> 2
  pair :: If [they can't read the sign opposite](blurry=true) I [arrange a test](advice=test) and [put in for replacement lenses](bench=reglaze). :: 1 -> 2 & 3
  prohibit :: Far be it from me to [sell new lenses](bench=reglaze) when neither [the left](left_lens=scratched) nor [the right has a mark on it](right_lens=scratched). I don't. :: !2 & !3 -> !1
  none :: Q: Would a slipping frame make you suggest a test? A: I shouldn't think so, not on its own. :: none
  unknown :: [Children's](?condition) frames [that keep sliding](fit=slipping) get [taken in a notch](bench=tighten). :: 1 & 2 -> 3
  logic :: Never mind how well they say they see, [an overdue test](last_test=overdue) [gets booked](advice=test). :: 1 -> 2
  restated :: For [a scuffed left lens](left_lens=scratched) I [ring the lab and have new ones made up](bench=reglaze). :: 1 -> 2
  answer :: Q: And [blurriness](blurry=true) always means [a retest](advice=test)? A: Except when [they were tested just recently](last_test=recent). :: 1 & !3 -> 2
  aside :: I [order lenses](bench=reglaze) for [a scratched right](right_lens=scratched). You can't polish it out, whatever the internet says. It's no different for [a scratched left](left_lens=scratched). :: 2 -> 1; 3 -> 1
  none :: Head office would like us to offer a test to everyone who walks in; I don't go along with it. :: none
  number :: [Somewhere between two](worn_for>=2) and [ten days of wear](worn_for<=10), my advice is [patience](advice=wait). :: 1 & 2 -> 3
  answer :: [Too tight](fit=pinching)? I [open them up a touch](bench=loosen). :: 1 -> 2
  unknown :: I'll [refund](advice=refund) [a nearly new pair](worn_for=new), on condition that [they've kept the receipt](?condition). :: 2 & 3 -> 1
  logic :: With either [slipping](fit=slipping) or [pinching](fit=pinching), I won't [tell them to just give it time](advice=wait). :: 1 | 2 -> !3
  none :: They're tortoiseshell, a bit snug, with a scratch on the left. :: none
  bare :: [Old glasses, years of wear](worn_for=long), [new lenses](bench=reglaze). :: 1 -> 2
---
name: rowing cox on a river
variables:
  rate: {means: stroke rate, unit: strokes per minute, words: {low: "< 24", high: "> 36"}}
  margin: {means: our lead over the other crew, unit: seats, words: {down: "< 0", clear: "> 8"}}
  to_go: {means: distance to the finish, unit: m, words: {near: "< 250", far: "> 1200"}}
  timing: {means: the crew's timing, values: [together, ragged]}
  ahead: {means: what is in the water ahead, values: [nothing, swan, boat]}
  water: {means: the water, values: [flat, choppy]}
decisions:
  call: {push: call for a burst of power, settle: bring the rate down, stop: stop the boat, save: save the effort for later}
  rudder: {bank: steer towards the bank, straight: hold a straight course}
statements: |
  restated :: [A sculler right in our path](ahead=boat), I [scream "hold it up" and bring us to a dead halt](call=stop). :: 1 -> 2
  negative :: With [most of the course still to row](to_go=far) I [hold our big move back](call=save). :: 1 -> 2
  answer :: Q: You [call a push](call=push) as soon as [you're behind](margin=down), then? A: The instant we are. :: 2 -> 1
  aside :: You can hear it before you see it. The catches go plop-plop-plop instead of one sound. When [they're all over the shop like that](timing=ragged), I [take the rate down](call=settle). :: 1 -> 2
  none :: Novice coxes yank the rudder whenever they see a swan. :: none
  logic :: For [a swan](ahead=swan) or [another boat](ahead=boat) I [easy the crew and check her](call=stop), race or no race. :: 1 | 2 -> 3
  bare :: [The line in sight](to_go=near) is the trigger for [everything they've got](call=push). :: 1 -> 2
  prohibit :: I'd have to be out of my mind to [ask for a burst](call=push) while [the timing's falling apart](timing=ragged). :: 2 -> !1
  unknown :: [Chop](water=choppy) [in a headwind](?condition), I [tuck in by the bank](rudder=bank). :: 1 & 2 -> 3
  pair :: In [lumpy water](water=choppy) I [drop a couple of pips](call=settle) and [make for the side](rudder=bank). :: 1 -> 2 & 3
  answer :: [Clear river](ahead=nothing)? [Rudder dead centre](rudder=straight). :: 1 -> 2
  repair :: Inside the last five hundred, no, [inside three hundred metres](to_go<300), I [wind them up for the sprint](call=push). :: 1 -> 2
  restated :: If [we're spinning our wheels at some crazy rate](rate=high) I [calm them down and lengthen it out](call=settle). :: 1 -> 2
  none :: The boat slows every time you touch the rudder. :: none
  logic :: I [go for a power ten](call=push) if [they're in sync](timing=together) and either [we're down](margin=down) or [the finish is close](to_go=near). :: 2 & (3 | 4) -> 1
  aside :: When [we've got clear water on them](margin=clear) I [keep something in the tank](call=save). There's usually a final an hour later. When [there's miles to go](to_go=far), I do that as well. :: 1 -> 2; 3 -> 2
  answer :: Q: [Settling](call=settle) in [the last few strokes](to_go=near), ever? A: Never ever. :: 2 -> !1
  negative :: If [we're miles ahead](margin=clear) I [don't bother with the push yet](call=save). :: 1 -> 2
  bare :: [Glassy water](water=flat), you [keep her pointing straight](rudder=straight). :: 1 -> 2
  pair :: [Boat ahead](ahead=boat), I [stop us](call=stop) and [shout a warning](?action). :: 1 -> 2 & 3
  none :: Our coach wants a push at halfway whatever's happening, but he's not in the boat and I don't. :: none
  prohibit :: [Holding my line](rudder=straight) at [a swan](ahead=swan) is a thing I will not do. :: 2 -> !1
  answer :: And if [the rate's sagged](rate=low)? Then it's [ten big ones](call=push). :: 1 -> 2
  unknown :: I [hug the bank](rudder=bank) on [flat water](water=flat) too, whenever [we're going against the stream](?condition). :: 2 & 3 -> 1
  logic :: I [leave the strings alone and run true](rudder=straight) except when [it's rough](water=choppy) or [something's in the way](ahead!=nothing). :: !(2 | 3) -> 1
  past :: At the regatta [we went off at over forty](rate>40), so I [reined them in](call=settle). :: 1 -> 2
  restated :: When [the waves are slopping in](water=choppy) I [edge over to the side to get some shelter](rudder=bank). :: 1 -> 2
  aside :: If [they are swinging as one](timing=together), I [ask for more](call=push). It's the best feeling there is. When they are not, I [bring it down](call=settle). :: 1 -> 2; !1 -> 3
  none :: Q: Does the margin change your steering? A: It shouldn't, and it doesn't much. :: none
  answer :: Q: Do you [take the rate down](call=settle) when [it's high](rate=high)? A: Only while [we're a long way from home](to_go=far). :: 2 & 3 -> 1
  logic :: Even if we're losing, [raggedness](timing=ragged) gets [a lower rate](call=settle). :: 1 -> 2
  unknown :: With [a tired](?condition) crew [that's trailing](margin=down), I [keep the effort for the end](call=save). :: 1 & 2 -> 3
  none :: I'd give anything for flat water on Saturday. :: none
  unknown :: [Under the bridge](?condition), if [it's ragged](timing=ragged), I [stop the boat](call=stop). :: 1 & 2 -> 3
---
name: pest controller
variables:
  pest: {means: the pest, values: [mice, rats, wasps, bees]}
  pets: {means: there are pets in the house, values: [true, false]}
  droppings: {means: droppings found, unit: droppings, words: {few: "< 10", loads: "> 50"}}
  gap: {means: size of the entry hole, unit: mm, words: {tiny: "< 6", big: "> 20"}}
  loft: {means: signs in the loft, values: [clear, active]}
  kitchen: {means: signs in the kitchen, values: [clear, active]}
decisions:
  treat: {trap: set traps, bait: lay poison, dust: dust the nest, leave: leave them be}
  follow: {seal: block the hole, revisit: book a second visit}
statements: |
  negative :: [Honeybees](pest=bees) I [don't lay a finger on](treat=leave). :: 1 -> 2
  restated :: If [the hole's big enough for your thumb](gap=big), I [stuff it with wire wool and close it up](follow=seal). :: 1 -> 2
  logic :: If both [the loft](loft=active) and [the kitchen are showing activity](kitchen=active), I [put a return visit in the book](follow=revisit). :: 1 & 2 -> 3
  answer :: Q: So where [there's a dog or a cat](pets=true), it's [traps](treat=trap)? A: Always has been. :: 1 -> 2
  none :: Homeowners throw poison about the minute they hear scratching. :: none
  aside :: August is the busy month, of course. [Wasps](pest=wasps) I [puff with powder](treat=dust). Ten-minute job. Pays for my holiday. :: 1 -> 2
  prohibit :: [Poison](treat=bait) with [animals in the home](pets=true)? Not while I've got breath in my body. :: 2 -> !1
  bare :: [Rats](pest=rats) get [the blue blocks, the poison](treat=bait). :: 1 -> 2
  unknown :: [A wasp nest](pest=wasps) [right down the end of the garden](?condition) I [let alone](treat=leave). :: 1 & 2 -> 3
  pair :: For [mice](pest=mice) I [put snappers down](treat=trap) and [plug where they're getting in](follow=seal). :: 1 -> 2 & 3
  answer :: [Droppings everywhere](droppings=loads)? I'll [be back next week](follow=revisit). :: 1 -> 2
  repair :: Any gap over ten mil, or actually [over five millimetres](gap>5), I [fill](follow=seal). :: 1 -> 2
  restated :: With [something scampering in the loft](loft=active), I [climb up and set a row of traps along the joists](treat=trap). :: 1 -> 2
  none :: If a pencil fits, a mouse fits. :: none
  logic :: [Mice](pest=mice) or [rats](pest=rats), I [bait](treat=bait), so long as [there are no pets](pets=false). :: (1 | 2) & 4 -> 3
  aside :: It comes down to traps or poison. Each has its fans. When [they're in the kitchen](kitchen=active) I go with [the former](treat=trap), since you don't want one dying behind the cooker. :: 1 -> 2
  answer :: Q: Would you [dust](treat=dust) [a bees' nest](pest=bees) if the customer insisted? A: No. They can insist all they like. :: 2 -> !1
  negative :: If [there's only a dropping or two](droppings=few) I [hold off treating](treat=leave). :: 1 -> 2
  bare :: [A gaping hole](gap=big) cries out for [cement](follow=seal), and I oblige. :: 1 -> 2
  pair :: Where [it's rats](pest=rats) I [lay bait](treat=bait) and [put a camera down the drain](?action). :: 1 -> 2 & 3
  none :: Q: Do you seal up for wasps? A: Depends what you mean by seal. :: none
  prohibit :: I make it a rule not to [block the entrance](follow=seal) on [wasps](pest=wasps). :: 2 -> !1
  answer :: What do you do about [activity under the kitchen units](kitchen=active)? [Break-back traps](treat=trap). :: 1 -> 2
  unknown :: I [come back a second time](follow=revisit) for [mice](pest=mice) when [it's a restaurant](?condition). :: 2 & 3 -> 1
  logic :: When neither [the attic](loft=active) nor [the kitchen shows any sign](kitchen=active), I [take no action](treat=leave). :: !1 & !2 -> 3
  past :: I counted [upwards of a hundred droppings](droppings>100) in that bungalow, so I [arranged to call again](follow=revisit). :: 1 -> 2
  restated :: [Yellowjackets in the eaves](pest=wasps), I [run the lance up and give the nest a dusting](treat=dust). :: 1 -> 2
  aside :: If [the house is pet-free](pets=false) I [use rodenticide](treat=bait). It's quicker, and I've six calls a day. In any other house, [traps](treat=trap). :: 1 -> 2; !1 -> 3
  none :: We all used to gas bees' nests, back before anyone cared. :: none
  answer :: Q: You [poison](treat=bait) [mice](pest=mice)? A: Only if [the place is thick with droppings](droppings=loads). :: 2 & 3 -> 1
  logic :: I [schedule a follow-up](follow=revisit) for [rats](pest=rats) whether they want one or not. :: 2 -> 1
  unknown :: [Rented](?condition) places [with a big hole](gap=big), I [board it over](follow=seal). :: 1 & 2 -> 3
  none :: I sometimes wish I could just leave the mice be. :: none
  prohibit :: [Walking away and doing nothing](treat=leave) isn't something I'd ever consider with [rats](pest=rats). :: 2 -> !1
---
name: private maths tutor
variables:
  score: {means: score on the last quiz, unit: "%", words: {poor: "< 50", strong: "> 85"}}
  stuck_for: {means: time the pupil has been stuck, unit: minutes, words: {briefly: "< 1", long: "> 5"}}
  state: {means: the pupil's state, values: [keen, bored, upset]}
  error: {means: kind of mistake, values: [slip, misconception]}
  homework: {means: the homework was done, values: [true, false]}
  exam_in: {means: time until the exam, unit: weeks, words: {near: "< 3", far: "> 15"}}
decisions:
  help: {hint: give a hint, reteach: explain it again from the start, wait: hold back from helping}
  plan: {advance: move to a new topic, paper: set a past paper, pause: take a break, parent: speak to the parent}
statements: |
  negative :: If [she's only been puzzling for a few seconds](stuck_for=briefly), I [bite my tongue](help=wait). :: 1 -> 2
  restated :: When [he's got the whole idea backwards](error=misconception), I [turn to a clean page and take it from the top](help=reteach). :: 1 -> 2
  answer :: Q: So [a high mark](score=strong) and you [move on](plan=advance), is that the idea? A: That's the idea. :: 1 -> 2
  none :: Schools press on to the next topic whatever the kids scored. :: none
  logic :: [A bored](state=bored) or [a tearful pupil](state=upset) gets [five minutes off](plan=pause). :: 1 | 2 -> 3
  aside :: Around Easter the phone doesn't stop. Everyone's panicking. With [the exam looming](exam_in=near) I [hand them an old paper](plan=paper), because technique is half the marks. :: 1 -> 2
  bare :: [Careless little errors](error=slip) get [a nudge in the right direction](help=hint). :: 1 -> 2
  prohibit :: I'd be failing them if I [started something new](plan=advance) after [a dismal quiz](score=poor), so that never happens. :: 2 -> !1
  unknown :: [No homework](homework=false) [without a decent excuse](?condition), I [have a word with Mum](plan=parent). :: 1 & 2 -> 3
  pair :: If [they flunked the quiz](score=poor) I [go over it all again](help=reteach) and [fill the parents in](plan=parent). :: 1 -> 2 & 3
  answer :: [Tears](state=upset)? [Biscuit break](plan=pause). :: 1 -> 2
  repair :: After two minutes, hmm, more like [after three minutes of being stuck](stuck_for>3), I [drop a clue](help=hint). :: 1 -> 2
  restated :: [Eyes glazing over](state=bored), we [put the pens down and stretch our legs](plan=pause). :: 1 -> 2
  none :: If they do the homework their scores go up. It's not magic. :: none
  logic :: We [tackle the next chapter](plan=advance) provided [the homework's in](homework=true) and either [the quiz went brilliantly](score=strong) or [they're raring to go](state=keen). :: 2 & (3 | 4) -> 1
  aside :: For [a real misunderstanding](error=misconception) I [rebuild it from scratch](help=reteach). There's no patching over that. For [a mark under forty per cent](score<40), I take the same line. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you [set past papers](plan=paper) when [the exam's a long way off](exam_in=far)? A: No, I never do, there aren't enough of them. :: 2 -> !1
  negative :: With [an eager one](state=keen) I [hold off on the help](help=wait). :: 1 -> 2
  bare :: [Ages staring at the same line](stuck_for=long) is my cue to [offer a pointer](help=hint). :: 1 -> 2
  pair :: When [she aces it](score=strong) I [give her a sticker](?action) and [open a new topic](plan=advance). :: 1 -> 2 & 3
  none :: The agency's handbook says to report every missed homework. I'm not a snitch. :: none
  prohibit :: I refrain from [re-explaining everything](help=reteach) over [a mere slip of the pen](error=slip). :: 2 -> !1
  answer :: And when [they turn up with nothing done](homework=false)? [A chat with whoever's paying](plan=parent). :: 1 -> 2
  unknown :: I [let them wrestle with it](help=wait) [for a good long stuck spell](stuck_for=long) if [they're aiming for the top grade](?condition). :: 2 & 3 -> 1
  logic :: I [stay out of it](help=wait) unless [they're getting distressed](state=upset) or [they've been stuck for ages](stuck_for=long). :: !(2 | 3) -> 1
  past :: [We had under two weeks to go](exam_in<2), so I [sat him down with last June's paper](plan=paper). :: 1 -> 2
  restated :: If [the homework's missing](homework=false) I [catch Dad at the door and tell him](plan=parent). :: 1 -> 2
  aside :: If [they got ninety per cent or more](score>=90), [onward to new material](plan=advance). They love that. Short of that, [we go through it afresh](help=reteach). :: 1 -> 2; !1 -> 3
  none :: Q: Do you give more hints near the exam? A: I don't believe so. :: none
  answer :: Q: You [stop for a break](plan=pause) when [they're bored](state=bored)? A: Yes, unless [the exam's right on top of us](exam_in=near). :: 2 & !3 -> 1
  number :: A score [from sixty](score>=60) to [eighty per cent](score<=80) gets [a practice exam](plan=paper). :: 1 & 2 -> 3
  unknown :: [Very young](?condition) pupils [who are losing interest](state=bored) get [a run round the garden, a proper break](plan=pause). :: 1 & 2 -> 3
  none :: As a new tutor I jumped in the second they hesitated. I grew out of it. :: none
  logic :: Keen or not, [a child with a basic misconception](error=misconception) gets [the full explanation over again](help=reteach). :: 1 -> 2
---
name: cattle station hand checking water
variables:
  trough: {means: water in the trough, unit: "%", words: {low: "< 25", full: "> 90"}}
  tank: {means: water in the tank, unit: "%", words: {low: "< 25", full: "> 90"}}
  fence: {means: the fence, values: [tight, sagging, down]}
  feed: {means: grass in the paddock, values: [plenty, eaten_out]}
  heat: {means: air temperature, unit: °C, words: {mild: "< 26", scorching: "> 40"}}
  calves: {means: there are young calves in the mob, values: [true, false]}
decisions:
  stock: {shift: move the cattle, hay: put out hay, delay: put off moving them}
  job: {pump: start the bore pump, fix: repair the fence, radio: call the homestead}
statements: |
  restated :: If [the tank's getting down](tank=low) I [fuel the bore up and kick her in the guts](job=pump). :: 1 -> 2
  logic :: When both [the trough](trough=low) and [the tank are near dry](tank=low), I [get on the two-way to the boss](job=radio). :: 1 & 2 -> 3
  negative :: On [a stinker of a day](heat=scorching) I [hold off shifting them](stock=delay). :: 1 -> 2
  answer :: Q: So once [the paddock's flogged bare](feed=eaten_out), you [move them](stock=shift)? A: Too right. :: 1 -> 2
  none :: Next door just lets the fences lie where they fall. :: none
  aside :: Camels come through from the desert side. They don't even slow down. Wherever [the fence is flat on the ground](fence=down), I [stand it back up](job=fix). :: 1 -> 2
  bare :: [No grass](feed=eaten_out) equals [hay off the back of the ute](stock=hay). :: 1 -> 2
  prohibit :: Buggered if I'd [walk cattle](stock=shift) in [forty-five degrees or more](heat>=45). :: 2 -> !1
  unknown :: [A slack wire](fence=sagging) [on the boundary](?condition) I [strain up](job=fix). :: 1 & 2 -> 3
  pair :: [Trough's nearly empty](trough=low), I [crank the pump](job=pump) and [let the homestead know](job=radio). :: 1 -> 2 & 3
  answer :: [Little calves at foot](calves=true)? [The move can wait](stock=delay). :: 1 -> 2
  repair :: If the trough's, sorry, if [the tank's under forty per cent](tank<40), I [run the bore](job=pump). :: 1 -> 2
  restated :: When [they've chewed it to the dirt](feed=eaten_out) I [open the gate and push them through to the next paddock](stock=shift). :: 1 -> 2
  none :: They'll drink double if it's hot. :: none
  logic :: [A sagging](fence=sagging) or [a flattened fence](fence=down) gets [fixed](job=fix), doesn't matter how hot it is. :: 1 | 2 -> 3
  aside :: [Low trough](trough=low), I [start her up, the pump](job=pump). Takes about six pulls, the mongrel thing. [Low tank](tank=low), same again. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [run the pump](job=pump) with [the tank brimming](tank=full)? A: Nah, never. Waste of diesel. :: 2 -> !1
  negative :: While [there's still good feed](feed=plenty) I [don't bother mustering yet](stock=delay). :: 1 -> 2
  bare :: [Nice cool morning](heat=mild), [that's when you walk them](stock=shift). :: 1 -> 2
  pair :: If [a section's been knocked over](fence=down) I [rewire it](job=fix) and [count the mob](?action). :: 1 -> 2 & 3
  none :: The manager reckons we should radio in at every bore. Yeah, nah. :: none
  prohibit :: You don't go [throwing hay](stock=hay) to cattle [up to their bellies in grass](feed=plenty). :: 2 -> !1
  answer :: And [a bare paddock](feed=eaten_out) [with calves in it](calves=true)? [Roll out a few bales](stock=hay). :: 1 & 2 -> 3
  unknown :: I [call it in](job=radio) when [the trough's down](trough=low) and [I can't find the leak](?condition). :: 2 & 3 -> 1
  logic :: I [shift them](stock=shift) when [the feed's gone](feed=eaten_out), unless [it's blistering](heat=scorching) or [there's newborns](calves=true). :: 2 & !(3 | 4) -> 1
  past :: Last Christmas [the tank was down to less than ten per cent](tank<10), so I [raised the homestead on the UHF](job=radio). :: 1 -> 2
  restated :: [Wires drooping](fence=sagging), I [put the strainers on and pull it up tight](job=fix). :: 1 -> 2
  aside :: If [it's cool enough, mild](heat=mild), I [take them across](stock=shift). It's only four k. Otherwise I [leave it for another day](stock=delay). :: 1 -> 2; !1 -> 3
  none :: Q: Do calves change when you pump? A: Not so much. :: none
  answer :: Q: You [radio](job=radio) about [a downed fence](fence=down)? A: Only if [there's calves in there](calves=true). :: 2 & 3 -> 1
  logic :: As long as neither [the tank](tank=low) nor [the trough's low](trough=low), and [there's feed about](feed=plenty), I [put the muster off](stock=delay). :: !1 & !2 & 3 -> 4
  unknown :: [Skinny](?condition) cows [on eaten-out country](feed=eaten_out) get [hay](stock=hay). :: 1 & 2 -> 3
  none :: It's a two-hour run out to the far bore, red dirt the whole way. :: none
  unknown :: [Scorching](heat=scorching) with [no wind for the mill](?condition), I [get the diesel pump going](job=pump). :: 1 & 2 -> 3
