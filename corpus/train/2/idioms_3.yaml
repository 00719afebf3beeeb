name: walking the dog
variables:
  dog_energy: {means: dog's energy, values: [low, high]}
  my_energy: {means: owner's energy, values: [low, high]}
  obedient: {means: dog obeys, values: [true, false]}
  coat: {means: dog cleanliness, values: [clean, dirty]}
  road: {means: traffic, values: [light, heavy]}
  livestock: {means: farm animals nearby, values: [true, false]}
decisions:
  lead: {attach: put the leash on, release: take the leash off}
  outing: {play: play fetch, home: return home, wash: bathe the dog}
statements: |
  spoken :: [She's got the zoomies](dog_energy=high), I [chuck the ball](outing=play). :: 1 -> 2
  plain :: I [clip him on](lead=attach) if [there are ewes in the field](livestock=true). :: 2 -> 1
  and :: When [he's coming every time I call](obedient=true) and [there's scarcely a car](road=light), I [let him run free](lead=release). :: 1 & 2 -> 3
  or :: If [I'm cream-crackered](my_energy=low) or [the pup's dragging her paws](dog_energy=low), we [head back](outing=home). :: 1 | 2 -> 3
  past :: [He'd rolled in something unspeakable](coat=dirty), so I [dunked him in the tub](outing=wash). :: 1 -> 2
  prohibit :: Never [unclip her](lead=release) with [lorries thundering past nose to tail](road=heavy). :: 2 -> !1
  unless :: I [let him loose](lead=release) unless [he's got selective deafness](obedient=false). :: !2 -> 1
  and :: [Me full of beans](my_energy=high), [not a cow in sight](livestock=false), I [fling sticks for her](outing=play). :: 1 & 2 -> 3
  prohibit :: I don't [get the shampoo out](outing=wash) if [there's not a speck on him](coat=clean). :: 2 -> !1
  context :: What if [she's ignoring every word you say](obedient=false)? She [goes back on the rope](lead=attach). :: 1 -> 2
  temporal :: I [keep lobbing the frisbee](outing=play) until [he flops down in a heap](dog_energy=low). :: 1 U 2
  two :: If [cattle are grazing close by](livestock=true) I [tether her to me](lead=attach), otherwise she [gets her freedom](lead=release). :: 1 -> 2; !1 -> 3
  and :: When [he's plastered in mud](coat=dirty) we [make for the house](outing=home) and I [hose him down](outing=wash). :: 1 -> 2 & 3
  unless :: If [I can barely put one foot in front of the other](my_energy=low) I [turn for the front door](outing=home), unless [she's still bouncing like Tigger](dog_energy=high). :: 1 & !3 -> 2
  plain :: [Rush-hour on the main drag](road=heavy) gets him [hooked up](lead=attach). :: 1 -> 2
  unknown :: If [there's a squirrel about](?condition) I [snap the clip on](lead=attach). :: 1 -> 2
  unknown :: When [she does as she's told](obedient=true) I [slip her a biscuit](?action). :: 1 -> 2
  none :: When he's filthy the car stinks for a week. :: none
  none :: Some folk let theirs tear about among the lambs. :: none
  context :: Some days [my own boots feel like lead](my_energy=low). We [cut back to ours](outing=home) on those. :: 1 -> 2
---
name: beach lifeguard post
variables:
  waves: {means: wave height, unit: m, words: {small: "< 0.4", large: "> 2"}}
  tide: {means: tide direction, values: [rising, falling]}
  sea_temp: {means: water temperature, unit: C, words: {cold: "< 12", warm: "> 22"}}
  air_temp: {means: air temperature, unit: C, words: {cold: "< 12", hot: "> 29"}}
  crowd: {means: visitor numbers, values: [few, many]}
  distress: {means: swimmer in distress, values: [true, false]}
decisions:
  flag: {red: prohibit swimming, green: permit swimming}
  duty: {rescue: enter the water, backup: request more staff, warn: issue a warning, rest: take a break}
statements: |
  spoken :: [Flat as a millpond](waves=small), I [let them all in](flag=green). :: 1 -> 2
  plain :: I [close the sea off](flag=red) when [it's rolling in like houses](waves=large). :: 2 -> 1
  plain :: If [someone's going under](distress=true), I [dive straight in](duty=rescue). :: 1 -> 2
  and :: When [you can't see the sand for towels](crowd=many) and [it's a scorcher](air_temp=hot), I [radio for reinforcements](duty=backup). :: 1 & 2 -> 3
  plain :: If [the sea's creeping up the beach](tide=rising) I [give the sunbathers a heads-up](duty=warn). :: 1 -> 2
  and :: With [one man and his dog](crowd=few) and [nobody in bother](distress=false), I [put the kettle on](duty=rest). :: 1 & 2 -> 3
  unless :: I [open it up for bathing](flag=green) if [the sea's like a bath](sea_temp=warm), unless [the surf's monstrous](waves=large). :: 2 & !3 -> 1
  past :: [A dip would have turned you blue](sea_temp=cold), so I [got on the loudhailer](duty=warn). :: 1 -> 2
  and :: [On the ebb](tide=falling) with [big sets pounding in](waves=large), I [order everyone out](flag=red). :: 1 & 2 -> 3
  prohibit :: Never [nip off for a sandwich](duty=rest) while [the place is mobbed](crowd=many). :: 2 -> !1
  context :: And if [there's a real nip in the breeze](air_temp=cold)? I [have ten minutes in the hut](duty=rest). :: 1 -> 2
  temporal :: I [keep bathing banned](flag=red) until [it's just ripples](waves=small). :: 1 U 2
  or :: If [the briny's baltic](sea_temp=cold) or [it's on its way out](tide=falling), I [tell people to watch themselves](duty=warn). :: 1 | 2 -> 3
  and :: [Kid flailing and yelling for help](distress=true): I [call in the cavalry](duty=backup) and [swim out](duty=rescue). :: 1 -> 2 & 3
  number :: [Anything over a metre and a half](waves>1.5) and [no one's allowed in](flag=red). :: 1 -> 2
  unknown :: When [the shallows are thick with jellyfish](?condition) I [shut it to bathers](flag=red). :: 1 -> 2
  unknown :: If [the sun's cracking the flags](air_temp=hot) I [slap on sun cream](?action). :: 1 -> 2
  none :: When it's roasting, half the county turns up. :: none
  none :: Who'd want a paddle when it's that perishing? :: none
  context :: Weekdays [it's all but deserted](crowd=few). I don't [send for extra hands](duty=backup) then. :: 1 -> !2
---
name: choosing a hostel
variables:
  hygiene: {means: cleanliness, values: [dirty, clean]}
  safety: {means: neighbourhood safety, values: [unsafe, safe]}
  distance: {means: distance to centre, unit: km, words: {near: "< 1", far: "> 8"}}
  room: {means: room size, values: [small, large]}
  reviews: {means: ratings, values: [bad, good]}
  staff: {means: staff manner, values: [rude, polite]}
decisions:
  stay: {book: reserve, leave: look elsewhere, haggle: negotiate the price, complain: make a complaint}
statements: |
  spoken :: [Absolute pigsty](hygiene=dirty), I [take my business elsewhere](stay=leave). :: 1 -> 2
  and :: If [you could eat off the floor](hygiene=clean) and [it's a stone's throw from everything](distance=near), I [bag a bed](stay=book). :: 1 & 2 -> 3
  plain :: I [try to beat them down](stay=haggle) when [there's no space to swing a cat](room=small). :: 2 -> 1
  prohibit :: I never [check in](stay=book) if [the streets round it are dodgy](safety=unsafe). :: 2 -> !1
  past :: [The receptionist bit my head off](staff=rude), so I [kicked up a stink](stay=complain). :: 1 -> 2
  unless :: When [people rave about it online](reviews=good) I [put my name down](stay=book), unless [it's out in the sticks](distance=far). :: 1 & !3 -> 2
  or :: [Panned by everyone who's stayed](reviews=bad) or [in the back of beyond](distance=far), I [keep hunting](stay=leave). :: 1 | 2 -> 3
  and :: With [a dorm you could hold a dance in](room=large), in [an area where nobody locks their doors](safety=safe), I [take it](stay=book). :: 1 & 2 -> 3
  prohibit :: I don't [make a fuss](stay=complain) when [the people on the desk couldn't be nicer](staff=polite). :: 2 -> !1
  context :: What if [it's a shoebox](room=small)? I [ask them to knock something off](stay=haggle). :: 1 -> 2
  two :: If [it's spick and span](hygiene=clean) I [sign the register](stay=book); otherwise I [have words with the manager](stay=complain). :: 1 -> 2; !1 -> 3
  temporal :: I [carry on shopping around](stay=leave) until [one has five stars across the board](reviews=good). :: 1 U 2
  plain :: When [you wouldn't walk there alone after dark](safety=unsafe), I [move on](stay=leave). :: 1 -> 2
  and :: If [it's a right trek into town](distance=far) but [they're all pleases and thank-yous](staff=polite), I [push for a deal](stay=haggle). :: 1 & 2 -> 3
  plain :: [Slap bang in the middle of things](distance=near) and I [lock it in](stay=book). :: 1 -> 2
  unknown :: If [the other guests are obnoxious](?condition) I [find another place](stay=leave). :: 1 -> 2
  unknown :: When [the sheets are grotty](hygiene=dirty) I [sleep in my own liner](?action). :: 1 -> 2
  none :: The ones with glowing write-ups are often broom cupboards. :: none
  none :: My ex would raise hell if anyone was short with him. :: none
  context :: Sometimes [it's been slated on Tripadvisor](reviews=bad). I [barter](stay=haggle) then. Unless [it's a no-go area](safety=unsafe). :: 1 & !3 -> 2
---
name: laundry day
variables:
  basket: {means: basket level, values: [empty, full]}
  wardrobe: {means: clean clothes supply, values: [low, high]}
  washing: {means: load moisture, values: [dry, damp, soaked]}
  weather: {means: weather, values: [sunny, rainy]}
  breeze: {means: windy, values: [true, false]}
  tariff: {means: electricity price, values: [cheap, expensive]}
decisions:
  chore: {wash: run the machine, line: hang outdoors, tumble: use the dryer, fold: put away, postpone: postpone}
statements: |
  spoken :: [Hamper's spilling over](basket=full), I [bung a load on](chore=wash). :: 1 -> 2
  plain :: I [do a cycle](chore=wash) when [I'm down to my last pair of pants](wardrobe=low). :: 2 -> 1
  and :: If [there's not a cloud](weather=sunny) and [the trees are swaying](breeze=true), I [peg it out](chore=line). :: 1 & 2 -> 3
  unless :: When [it's coming down cats and dogs](weather=rainy) I [sling it in the tumbler](chore=tumble), unless [power's at peak rate](tariff=expensive). :: 1 & !3 -> 2
  plain :: Once [the towels are crisp as toast](washing=dry), [into the drawers they go](chore=fold). :: 1 -> 2
  or :: If [there's one lonely sock in the bin](basket=empty) or [I've shirts to last a month](wardrobe=high), I [put it on the back burner](chore=postpone). :: 1 | 2 -> 3
  prohibit :: Never [stack things in the cupboard](chore=fold) while [they're a touch clammy](washing=damp). :: 2 -> !1
  past :: [The sheets were wringing](washing=soaked), so I [draped them over the rotary in the garden](chore=line). :: 1 -> 2
  and :: [Dead still out](breeze=false) and [units costing next to nothing](tariff=cheap), I [tumble it](chore=tumble). :: 1 & 2 -> 3
  context :: And when [the meter's eating money](tariff=expensive)? I [kick it down the road](chore=postpone). :: 1 -> 2
  temporal :: I [leave them flapping outside](chore=line) until [there's no wet left in them](washing=dry). :: 1 U 2
  two :: [Glorious out](weather=sunny), [pegs](chore=line); [pelting down](weather=rainy), [the hot drum](chore=tumble). :: 1 -> 2; 3 -> 4
  unless :: I [let it slide](chore=postpone) unless [I've nothing left to wear](wardrobe=low). :: !2 -> 1
  and :: When [the lid won't shut on the dirty stuff](basket=full) and [it's off-peak](tariff=cheap) I [set it going](chore=wash). :: 1 & 2 -> 3
  prohibit :: I won't [take the pegs out](chore=line) in [a downpour](weather=rainy). :: 2 -> !1
  unknown :: If [next door's having a bonfire](?condition) I [use the tumbler](chore=tumble). :: 1 -> 2
  unknown :: When [it comes out dripping](washing=soaked) I [ring the repair man](?action). :: 1 -> 2
  none :: If it's blowy they're done in an hour. :: none
  none :: Mum did hers every Monday come rain or shine. :: none
  context :: Do you [stick a wash on](chore=wash) when [there's nothing in the hamper](basket=empty)? Of course not. :: 2 -> !1
---
name: pub poker night
variables:
  hand: {means: hand strength, values: [weak, strong]}
  my_stack: {means: own chips, unit: chips, words: {low: "< 200", high: "> 3000"}}
  their_stack: {means: opponent's chips, unit: chips, words: {low: "< 200", high: "> 3000"}}
  opponent: {means: opponent style, values: [cautious, reckless]}
  luck: {means: recent results, values: [losing, winning], looks_back: true}
  sober: {means: I am sober, values: [true, false]}
decisions:
  move: {fold: fold, call: call, raise: raise, all_in: bet everything, quit: leave the table}
statements: |
  spoken :: [Holding rags](hand=weak), I [chuck them in the muck](move=fold). :: 1 -> 2
  plain :: I [up the ante](move=raise) when [I'm sitting on a monster](hand=strong). :: 2 -> 1
  and :: If [I'm down to the felt](my_stack=low) and [I've got the nuts](hand=strong), I [shove](move=all_in). :: 1 & 2 -> 3
  plain :: When [he's nearly cleaned out](their_stack=low) I [bump it up](move=raise). :: 1 -> 2
  or :: [Three sheets to the wind](sober=false) or [on a rotten run](luck=losing), I [get my coat](move=quit). :: 1 | 2 -> 3
  unless :: Against [a loose cannon](opponent=reckless) I [just match him](move=call), unless [my cards are garbage](hand=weak). :: 1 & !3 -> 2
  prohibit :: I never [put the lot in the middle](move=all_in) when [she's got towers in front of her](their_stack=high). :: 2 -> !1
  and :: With [a mountain on my side of the table](my_stack=high) and [a scaredy-cat opposite](opponent=cautious), I [make it dearer](move=raise). :: 1 & 2 -> 3
  prohibit :: You don't [cash out](move=quit) when [you've been on a roll](luck=winning). :: 2 -> !1
  context :: And if [you haven't touched a drop](sober=true)? Then I'll [see his bet](move=call). :: 1 -> 2
  past :: [I'd been taking a beating all night](luck=losing), so I [threw my cards away](move=fold). :: 1 -> 2
  temporal :: I [keep binning them](move=fold) until [I pick up a belter](hand=strong). :: 1 U 2
  two :: If [he plays it safe](opponent=cautious) I [pile on some more](move=raise), otherwise I [flat it](move=call). :: 1 -> 2; !1 -> 3
  and :: When [I'm stone-cold clear-headed](sober=true) and [the last few pots have come my way](luck=winning), I [go for broke](move=all_in). :: 1 & 2 -> 3
  plain :: Once [I've only crumbs left](my_stack=low) I [call it a night](move=quit). :: 1 -> 2
  unknown :: If [the other guy's plastered](?condition) I [stick in extra](move=raise). :: 1 -> 2
  unknown :: When [I'm a bit worse for wear](sober=false) I [switch to lemonade](?action). :: 1 -> 2
  none :: When you're on a hot streak everyone thinks you're cheating. :: none
  none :: Terry shoves with any old rubbish. :: none
  context :: Sometimes [he's loaded](their_stack=high). I [lay it down](move=fold). Unless [I've been dealt a beauty](hand=strong). :: 1 & !3 -> 2
---
name: waiting tables
variables:
  dining: {means: dining room load, values: [quiet, busy]}
  kitchen: {means: kitchen speed, values: [slow, fast]}
  diner: {means: customer satisfaction, values: [low, high]}
  plates: {means: meal finished, values: [true, false]}
  glasses: {means: drink level, values: [empty, full]}
  hurry: {means: customer is in a hurry, values: [true, false]}
decisions:
  service: {clear: clear the table, refill: refill drinks, bill: bring the bill, apologise: apologise, dessert: offer dessert, comp: waive the charge}
statements: |
  spoken :: [Down to the dregs](glasses=empty), I [top them up](service=refill). :: 1 -> 2
  plain :: I [whisk the dishes away](service=clear) once [they've polished off the lot](plates=true). :: 2 -> 1
  plain :: If [the chefs are moving like treacle](kitchen=slow), I [go over and grovel](service=apologise). :: 1 -> 2
  plain :: When [table six is fuming](diner=low), [it's on the house](service=comp). :: 1 -> 2
  and :: If [they've a train to catch](hurry=true) and [knives and forks are together](plates=true), I [drop the check](service=bill). :: 1 & 2 -> 3
  and :: With [a couple who are pleased as punch](diner=high) and [in no rush at all](hurry=false), I [tempt them with pudding](service=dessert). :: 1 & 2 -> 3
  prohibit :: Never [take a plate](service=clear) while [somebody's still tucking in](plates=false). :: 2 -> !1
  unless :: I [talk up the cheesecake](service=dessert) unless [we're slammed out front](dining=busy). :: !2 -> 1
  prohibit :: I don't [pour](service=refill) if [it's still up to the brim](glasses=full). :: 2 -> !1
  and :: When [the floor's dead](dining=quiet) and [food's flying off the pass](kitchen=fast), I [wheel round the sweet trolley](service=dessert). :: 1 & 2 -> 3
  context :: Trainee: What if [he keeps checking his watch](hurry=true)? Head waiter: [Take him the damage](service=bill). :: 1 -> 2
  past :: [She was less than thrilled](diner=low), so I [said how sorry I was](service=apologise) and [took it off the tab](service=comp). :: 1 -> 2 & 3
  temporal :: I won't [present the total](service=bill) before [the last mouthful's gone](plates=true). :: !1 W 2
  or :: If [tickets are backing up at the stove](kitchen=slow) or [I've got a face like a wet weekend at the table](diner=low), I [eat humble pie](service=apologise). :: 1 | 2 -> 3
  plain :: [Every seat taken and me run off my feet](dining=busy), I [get them to settle up](service=bill). :: 1 -> 2
  unknown :: When [the bar's taking forever](?condition) I [say sorry](service=apologise). :: 1 -> 2
  unknown :: If [they're over the moon](diner=high) I [fish for a review](?action). :: 1 -> 2
  none :: When we're in the weeds the tips go through the floor. :: none
  none :: At my last place they'd swipe your plate mid-bite. :: none
  context :: You see [nothing but ice cubes left](glasses=empty). So you [come round with the bottle](service=refill). Unless [they're itching to get away](hurry=true). :: 1 & !3 -> 2
---
name: festival campsite
variables:
  ground: {means: ground state, values: [dry, muddy]}
  stage_crowd: {means: crowd at the stage, values: [sparse, dense]}
  toilet_queue: {means: toilet queue, values: [short, long]}
  act: {means: performance quality, values: [poor, great]}
  signal: {means: phone reception, values: [weak, strong]}
  with_friends: {means: accompanied, values: [true, false]}
decisions:
  go: {front: move to the front, back: move to the back, tent: return to the tent, toilet: visit the toilet}
  other: {boots: wear boots, call: phone my friends}
statements: |
  spoken :: [Packed like sardines](stage_crowd=dense), I [retreat to the fringes](go=back). :: 1 -> 2
  and :: If [the band's on fire](act=great) and [there's acres of elbow room](stage_crowd=sparse), I [make for the barrier](go=front). :: 1 & 2 -> 3
  plain :: I [pull my wellies on](other=boots) when [the field's turned to soup](ground=muddy). :: 2 -> 1
  and :: When [I'm on my tod](with_friends=false) and [I've got full bars](signal=strong), I [give the gang a bell](other=call). :: 1 & 2 -> 3
  plain :: If [there's no one waiting at the portaloos](toilet_queue=short), I [spend a penny](go=toilet). :: 1 -> 2
  unless :: If [the set's nothing to write home about](act=poor) I [crawl back under canvas](go=tent), unless [my mates are with me](with_friends=true). :: 1 & !3 -> 2
  prohibit :: I don't [try ringing anyone](other=call) on [one flickering bar](signal=weak). :: 2 -> !1
  prohibit :: No [nipping to the loo](go=toilet) when [the line for it snakes round the field](toilet_queue=long). :: 2 -> !1
  past :: [They were murdering every song](act=poor), so I [drifted to the rear](go=back). :: 1 -> 2
  context :: Would you [wear wellingtons](other=boots) if [it's baked hard underfoot](ground=dry)? Never. :: 2 -> !1
  two :: If [the whole crew's together](with_friends=true) I [barge down to the pit](go=front), otherwise I [hang about behind everyone](go=back). :: 1 -> 2; !1 -> 3
  or :: [Knee-deep in sludge](ground=muddy) or [Billy no-mates](with_friends=false), I [head for my sleeping bag](go=tent). :: 1 | 2 -> 3
  temporal :: I [stay well to the rear](go=back) until [the throng thins out](stage_crowd=sparse). :: 1 U 2
  plain :: Whenever [they're bringing the house down](act=great), I [worm my way forward](go=front). :: 1 -> 2
  and :: [Lost everybody](with_friends=false) and [in a dead zone](signal=weak)? I [go and wait at our pitch](go=tent). :: 1 & 2 -> 3
  unknown :: If [there's a mile-long wait at the burger van](?condition) I [go back to camp](go=tent). :: 1 -> 2
  unknown :: When [it's a total crush](stage_crowd=dense) I [climb on someone's shoulders](?action). :: 1 -> 2
  none :: When the headliner's on you can't get a text out for love nor money. :: none
  none :: If only the loos were ever free. :: none
  context :: Occasionally [you can stroll right into a cubicle](toilet_queue=short). I [answer the call of nature](go=toilet) then. Unless [the show's blowing my mind](act=great). :: 1 & !3 -> 2
---
name: long motorway drive
variables:
  fuel: {means: fuel level, unit: "%", words: {low: "< 12", high: "> 80"}}
  driver: {means: driver alertness, values: [drowsy, alert]}
  ahead: {means: traffic ahead, values: [clear, jammed]}
  behind: {means: gap behind, unit: m, words: {small: "< 10", large: "> 100"}}
  kids: {means: children's mood, values: [content, restless]}
  speed: {means: own speed, unit: mph, words: {slow: "< 40", fast: "> 78"}}
decisions:
  drive: {stop: stop at services, proceed: continue, detour: take another route, faster: accelerate, slower: decelerate, yield: let the follower pass}
statements: |
  spoken :: [Needle's in the red](fuel=low), I [make a pit stop](drive=stop). :: 1 -> 2
  or :: If [my eyelids are drooping](driver=drowsy) or [it's all are-we-there-yet in the back](kids=restless), I [pull in](drive=stop). :: 1 | 2 -> 3
  plain :: I [cut across country](drive=detour) when [it's a sea of brake lights](ahead=jammed). :: 2 -> 1
  plain :: When [someone's right up my exhaust](behind=small), I [tuck in and wave him by](drive=yield). :: 1 -> 2
  and :: With [the tank brimming](fuel=high) and [me wide awake](driver=alert), I [push on](drive=proceed). :: 1 & 2 -> 3
  and :: If [it's open road](ahead=clear) and [I'm only pootling](speed=slow), I [put my foot down](drive=faster). :: 1 & 2 -> 3
  past :: [I was going like a bat out of hell](speed=fast), so I [lifted off](drive=slower). :: 1 -> 2
  unless :: While [the little ones are happy as Larry](kids=content) I [keep rolling](drive=proceed), unless [we're running on vapour](fuel=low). :: 1 & !3 -> 2
  prohibit :: I don't [move over for anyone](drive=yield) when [the next car's a dot in my mirror](behind=large). :: 2 -> !1
  context :: And if [you can't stop yawning](driver=drowsy)? I [come off for a coffee](drive=stop). :: 1 -> 2
  temporal :: I [eat up the miles](drive=proceed) until [the twins start kicking off](kids=restless). :: 1 U 2
  two :: If [it's a car park up there](ahead=jammed) I [take the back lanes](drive=detour), otherwise I [stay the course](drive=proceed). :: 1 -> 2; !1 -> 3
  prohibit :: Never [floor it](drive=faster) when [you're already tanking along](speed=fast). :: 2 -> !1
  and :: [Me at a snail's pace](speed=slow) with [a van glued to my bumper](behind=small), I [get a move on](drive=faster). :: 1 & 2 -> 3
  number :: If [I've crept past eighty](speed>80) I [rein it in](drive=slower). :: 1 -> 2
  unknown :: When [my wife's getting fidgety](?condition) I [break the journey](drive=stop). :: 1 -> 2
  unknown :: If [I'm nodding off](driver=drowsy) I [wind the window down](?action). :: 1 -> 2
  none :: When it's gridlocked the kids go feral. :: none
  none :: Dad would sail past every garage with the light on. :: none
  context :: Do you [try a rat run](drive=detour) when [it's plain sailing in front](ahead=clear)? No, why would I? :: 2 -> !1
