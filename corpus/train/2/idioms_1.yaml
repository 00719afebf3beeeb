name: picking a seat in a cafe
variables:
  sound: {means: sound level, unit: dB, words: {quiet: "< 45", loud: "> 75"}}
  light: {means: light level, unit: lux, words: {dim: "< 80", bright: "> 600"}}
  occupancy: {means: occupancy, values: [empty, full]}
  queue: {means: counter queue, values: [short, long]}
  my_energy: {means: my energy, values: [low, high]}
  battery: {means: laptop charge, values: [low, high]}
decisions:
  visit: {stay: remain here, leave: leave, terrace: sit outdoors}
  order: {coffee: order coffee, nothing: order nothing}
statements: |
  spoken :: If [I can't hear myself think](sound=loud), I [clear off](visit=leave). :: 1 -> 2
  plain :: I [settle in for the afternoon](visit=stay) when [you could hear a pin drop](sound=quiet). :: 2 -> 1
  spoken :: [Like a cave in there](light=dim)? I [go al fresco](visit=terrace). :: 1 -> 2
  and :: When [there's not a soul about](occupancy=empty) and [I can see the page without squinting](light!=dim), I [stop where I am](visit=stay). :: 1 & 2 -> 3
  or :: If [every chair's taken](occupancy=full) or [we're having to shout across the table](sound=loud), I [take it out to the pavement](visit=terrace). :: 1 | 2 -> 3
  two :: [Running on fumes myself](my_energy=low), I [get a flat white](order=coffee); [computer about to die](battery=low), I [head off](visit=leave). :: 1 -> 2; 3 -> 4
  unless :: I [grab an espresso](order=coffee) unless [people are lined up out the door](queue=long). :: !2 -> 1
  prohibit :: Never [have a latte](order=coffee) when [you're already bouncing off the walls](my_energy=high). :: 2 -> !1
  past :: I [hung around](visit=stay) because [the MacBook had hours of juice left](battery=high). :: 2 -> 1
  context :: What if [you can walk straight up to the till](queue=short)? Oh, then I [get my caffeine fix](order=coffee). :: 1 -> 2
  plain :: Whenever [the glare has me reaching for sunglasses](light=bright) I [make tracks](visit=leave). :: 1 -> 2
  two :: If [I'm flagging](my_energy=low) I [ask for a cappuccino](order=coffee), otherwise I [go without](order=nothing). :: 1 -> 2; !1 -> 3
  temporal :: I [sit tight](visit=stay) until [the machine's down to its last sliver of red](battery=low). :: 1 U 2
  and :: With [the place heaving](occupancy=full) and [a twenty-deep wait to be served](queue=long), I [don't buy a thing](order=nothing) and [walk out](visit=leave). :: 1 & 2 -> 3 & 4
  negation :: As long as [it isn't a racket](sound!=loud) I [keep my spot](visit=stay). :: 1 -> 2
  unknown :: When [my phone's about to conk out](?condition) I [hit the road](visit=leave). :: 1 -> 2
  unknown :: If [there's a right din](sound=loud) I [pop my earbuds in](?action). :: 1 -> 2
  none :: When it's rammed the windows steam up something awful. :: none
  none :: My sister walks out if she can't hear herself think, which I find a bit precious. :: none
  context :: Some days [I've got the place to myself](occupancy=empty). I [camp out there](visit=stay) then. Unless [it's too murky to read](light=dim), that is. :: 1 & !3 -> 2
---
name: window cleaning round
variables:
  rain: {means: precipitation, values: [none, light, heavy]}
  wind: {means: wind, unit: mph, words: {calm: "< 6", strong: "> 25"}}
  temp: {means: temperature, unit: C, words: {cold: "< 3", hot: "> 27"}}
  home: {means: customer present, values: [true, false]}
  paid: {means: customer has paid, values: [true, false]}
  glass: {means: glass condition, values: [clean, dirty]}
decisions:
  job: {ladder: use the ladder, pole: use the pole, quit: stop work}
  billing: {knock: ask for payment in person, note: leave an invoice}
statements: |
  spoken :: [Bucketing down](rain=heavy), I [call it a day](job=quit). :: 1 -> 2
  plain :: I [go up the rungs](job=ladder) when [not a leaf is stirring](wind=calm). :: 2 -> 1
  and :: If [it's only spitting](rain=light) and [the panes are caked in muck](glass=dirty), I [do them from the ground with the long brush](job=pole). :: 1 & 2 -> 3
  prohibit :: You won't get me [climbing](job=ladder) when [it's blowing a hoolie](wind=strong). :: 2 -> !1
  two :: If [somebody's in](home=true) I [ring the bell for my money](billing=knock); if not, I [pop a bill through the letterbox](billing=note). :: 1 -> 2; !1 -> 3
  and :: When [they still owe me](paid=false) and [nobody answers the door](home=false), I [stick a slip under the mat](billing=note). :: 1 & 2 -> 3
  prohibit :: I never [tap them for cash](billing=knock) once [they've squared up](paid=true). :: 2 -> !1
  or :: [Fingers going numb](temp=cold) or [stair rods](rain=heavy), and I [knock off](job=quit). :: 1 | 2 -> 3
  past :: [You could have fried an egg on the van](temp=hot), so I [packed it in](job=quit). :: 1 -> 2
  unless :: I [get the steps off the roof rack](job=ladder) unless [the wheelie bins are being blown over](wind=strong). :: !2 -> 1
  context :: And when [there's barely a smear on them](glass=clean)? Quick once-over, I [use the reach-and-wash](job=pole). :: 1 -> 2
  and :: Provided [there's not a drop falling](rain=none) and [it isn't perishing](temp!=cold), [up I climb](job=ladder). :: 1 & 2 -> 3
  temporal :: I [stay on the extending brush](job=pole) till [the air goes still](wind=calm). :: 1 U 2
  number :: [Gusts north of thirty](wind>30) and I [down tools](job=quit). :: 1 -> 2
  plain :: Where [you could write your name in the grime](glass=dirty), I [climb up to it](job=ladder). :: 1 -> 2
  unknown :: If [they're forecasting a downpour for later](?condition) I [wrap up for the day](job=quit). :: 1 -> 2
  unknown :: When [they haven't coughed up](paid=false) I [strike them off the round](?action). :: 1 -> 2
  none :: If it tips down afterwards they always reckon it's spoiled the job. :: none
  none :: I used to go up in a howling gale, young and daft as I was. :: none
  context :: Do you [collect on the doorstep](billing=knock) if [the tab's outstanding](paid=false) and [they're about](home=true)? Too right I do. :: 2 & 3 -> 1
---
name: evening in the living room
variables:
  indoors: {means: indoor temperature, unit: C, words: {cold: "< 16", hot: "> 25"}}
  outdoors: {means: outdoor temperature, unit: C, words: {cold: "< 4", hot: "> 26"}}
  daylight: {means: daylight, values: [true, false]}
  baby: {means: baby's state, values: [asleep, awake]}
  me: {means: own alertness, values: [tired, alert]}
decisions:
  lamps: {lit: switch lighting on, dark: switch lighting off}
  heating: {raise: increase heating, lower: decrease heating}
  tv: {mute: mute the television, watch: watch television}
statements: |
  spoken :: Once [the little one's out for the count](baby=asleep) I [kill the lights](lamps=dark). :: 1 -> 2
  plain :: I [whack the thermostat up](heating=raise) if [I can see my breath in the lounge](indoors=cold). :: 2 -> 1
  plain :: When [this room's like a sauna](indoors=hot) I [knock the radiators back](heating=lower). :: 1 -> 2
  and :: If [there's frost on the lawn](outdoors=cold) and [the house isn't stifling](indoors!=hot), I [crank the boiler](heating=raise). :: 1 & 2 -> 3
  two :: [After sundown](daylight=false) I [flick the big light on](lamps=lit), and [while the sun's up](daylight=true) I [turn them all out](lamps=dark). :: 1 -> 2; 3 -> 4
  unless :: I [put my feet up with a box set](tv=watch) unless [I can't keep my eyes open](me=tired). :: !2 -> 1
  prohibit :: Don't [plunge the room into darkness](lamps=dark) while [she's still gurgling away in her cot](baby=awake). :: 2 -> !1
  past :: [The tarmac was melting in the street](outdoors=hot), so I [dialled the boiler right down](heating=lower). :: 1 -> 2
  and :: [Nipper's nodded off](baby=asleep) and [I'm still bright-eyed](me=alert)? I [stick a film on](tv=watch). :: 1 & 2 -> 3
  context :: Sometimes [I'm dead on my feet](me=tired). That's when I [silence the box](tv=mute) and [douse the bulbs](lamps=dark). :: 1 -> 2 & 3
  or :: With [the flat like an icebox](indoors=cold) or [brass monkeys beyond the front door](outdoors=cold), I [give the dial a nudge upwards](heating=raise). :: 1 | 2 -> 3
  temporal :: I [keep the telly silent](tv=mute) until [he's up from his nap](baby=awake). :: 1 U 2
  spoken :: erm [pitch black out the window](daylight=false), well you [get some light on the subject](lamps=lit) don't you :: 1 -> 2
  prohibit :: I won't [fire up the radiators](heating=raise) when [it's a scorcher in the garden](outdoors=hot). :: 2 -> !1
  plain :: Only when [I'm fresh as a daisy](me=alert) do I [catch up on my programmes](tv=watch). :: 1 -> 2
  unknown :: If [my husband's dropped off on the sofa](?condition) I [cut the sound](tv=mute). :: 1 -> 2
  unknown :: When [we're shivering on the settee](indoors=cold) I [dig out a blanket](?action). :: 1 -> 2
  none :: When it's baking outside, this room stays surprisingly fresh. :: none
  none :: Would it be so bad to kill the lights when she drops off? :: none
  context :: Q: What happens when [you're all sweating buckets inside](indoors=hot)? A: I [ease off the boiler](heating=lower). :: 1 -> 2
---
name: oral exam answers
variables:
  confidence: {means: confidence, values: [low, high]}
  difficulty: {means: question difficulty, values: [easy, hard]}
  time: {means: time remaining, unit: min, words: {little: "< 3", plenty: "> 15"}}
  examiner: {means: examiner mood, values: [friendly, hostile]}
  nerves: {means: own anxiety, values: [calm, nervous]}
  revised: {means: topic was revised, values: [true, false]}
decisions:
  reply: {detail: answer at length, brief: answer briefly, pass: skip the question, clarify: ask for clarification}
statements: |
  plain :: When [I'd bet my house on it](confidence=high), I [give them chapter and verse](reply=detail). :: 1 -> 2
  spoken :: If [it'd be a shot in the dark](confidence=low) I just [say next one please](reply=pass). :: 1 -> 2
  plain :: I [keep it short and sweet](reply=brief) when [the clock's against me](time=little). :: 2 -> 1
  and :: If [it's a real stinker](difficulty=hard) but [she's all smiles](examiner=friendly), I [get her to spell out what she means](reply=clarify). :: 1 & 2 -> 3
  or :: [Butterflies in my stomach](nerves=nervous) or [a face like thunder across the desk](examiner=hostile), and I [stick to a one-liner](reply=brief). :: 1 | 2 -> 3
  unless :: I [go to town on it](reply=detail) when [it's a doddle](difficulty=easy), unless [we're down to the wire](time=little). :: 2 & !3 -> 1
  prohibit :: I never [duck it](reply=pass) if [I swotted up on that bit](revised=true). :: 2 -> !1
  past :: [I'd never so much as opened that chapter](revised=false), so I [took a pass](reply=pass). :: 1 -> 2
  and :: [Cool as a cucumber](nerves=calm), with [ages still to go](time=plenty), I'll [really hold forth](reply=detail). :: 1 & 2 -> 3
  two :: If [there's no doubt in my mind](confidence=high) I [lay it all out](reply=detail), else I [say the bare minimum](reply=brief). :: 1 -> 2; !1 -> 3
  context :: Tutor: Suppose [he's out for blood](examiner=hostile). Student: Then I wouldn't dare [ask him to rephrase](reply=clarify). :: 1 -> !2
  spoken :: [Not exactly rocket science](difficulty=easy), so, like, I [polish it off in a sentence](reply=brief). :: 1 -> 2
  temporal :: I [give clipped little replies](reply=brief) until [my knees stop knocking](nerves=calm). :: 1 U 2
  and :: Whenever [I'm second-guessing myself](confidence=low) and [it's a proper head-scratcher](difficulty=hard), I [move on to the next](reply=pass). :: 1 & 2 -> 3
  plain :: [Sweaty palms and a pounding heart](nerves=nervous) make me [go "sorry, how do you mean?"](reply=clarify). :: 1 -> 2
  unknown :: If [the examiner looks unsure of herself](?condition) I [expand on everything](reply=detail). :: 1 -> 2
  unknown :: When [I'm a bag of jitters](nerves=nervous) I [sip some water](?action). :: 1 -> 2
  none :: The ones you've crammed for never come up, do they. :: none
  none :: They tell you to waffle if you haven't a clue, and that's terrible advice. :: none
  two :: [Went over it the night before](revised=true): [the full works](reply=detail). [Didn't get round to it](revised=false): [a few words only](reply=brief). :: 1 -> 2; 3 -> 4
---
name: running a fruit stall
variables:
  footfall: {means: footfall, values: [low, high]}
  sales: {means: sales rate, values: [slow, fast]}
  stock: {means: stock level, unit: crates, words: {low: "< 3", high: "> 20"}}
  freshness: {means: produce condition, values: [fresh, spoiling]}
  rival: {means: competitor's prices, values: [cheap, expensive]}
  closing: {means: near closing time, values: [true, false]}
decisions:
  price: {cut: reduce prices, raise: increase prices, hold: keep prices}
  stall: {shout: advertise vocally, restock: fetch more stock, close: close the stall}
statements: |
  spoken :: [Flying off the table](sales=fast)? I [stick ten pence on](price=raise). :: 1 -> 2
  plain :: I [knock a bit off](price=cut) when [the berries are on the turn](freshness=spoiling). :: 2 -> 1
  and :: If [the square's teeming](footfall=high) but [nothing's shifting](sales=slow), I [start hollering](stall=shout). :: 1 & 2 -> 3
  and :: When [it's a ghost town](footfall=low) and [the day's all but done](closing=true), I [shut up shop](stall=close). :: 1 & 2 -> 3
  unless :: [Down to the last few punnets](stock=low), I [nip to the van for another load](stall=restock), unless [the final bell's about to go](closing=true). :: 1 & !3 -> 2
  prohibit :: I'd never [bump things up](price=raise) while [the bloke opposite is practically giving it away](rival=cheap). :: 2 -> !1
  plain :: If [her next door is charging the earth](rival=expensive), I [leave my tickets as they are](price=hold). :: 1 -> 2
  past :: [We had plums coming out of our ears](stock=high), so I [slashed them](price=cut). :: 1 -> 2
  two :: If [it was picked this morning](freshness=fresh) I [don't budge a penny](price=hold), otherwise I [flog it for less](price=cut). :: 1 -> 2; !1 -> 3
  context :: What do you do when [there's hours of trading left](closing=false) and [the table's looking bare](stock=low)? [Top it up](stall=restock). :: 1 & 2 -> 3
  or :: [Fur on the peaches](freshness=spoiling) or [a till that hasn't rung all hour](sales=slow) means I [mark it down](price=cut). :: 1 | 2 -> 3
  temporal :: I [keep up the patter](stall=shout) until [it's going like hot cakes](sales=fast). :: 1 U 2
  prohibit :: Don't [pack away](stall=close) when [shoppers are shoulder to shoulder](footfall=high). :: 2 -> !1
  spoken :: [Tumbleweed down the aisle](footfall=low), so I [save my voice and fold up the trestles](stall=close). :: 1 -> 2
  and :: He [drops what he's asking](price=cut) and [bellows about it](stall=shout), since [he's being undercut](rival=cheap). :: 3 -> 1 & 2
  unknown :: If [the wholesaler's robbing me blind](?condition) I [charge a bit extra](price=raise). :: 1 -> 2
  unknown :: When [it's seen better days](freshness=spoiling) I [give it to the pig farmer](?action). :: 1 -> 2
  none :: If it's dead in the morning it's usually heaving by lunch. :: none
  none :: I wish I had the nerve to put things up when they're flying out. :: none
  context :: Now and then [the boxes are piled to the awning](stock=high). No way do I [bring more out](stall=restock) then. :: 1 -> !2
---
name: wedding DJ
variables:
  floor: {means: dance floor occupancy, values: [empty, full]}
  bar: {means: bar occupancy, values: [empty, full]}
  energy: {means: crowd energy, values: [low, high]}
  volume: {means: playback volume, unit: dB, words: {soft: "< 75", loud: "> 98"}}
  age: {means: audience age, values: [young, old]}
  speech: {means: speech in progress, values: [true, false]}
decisions:
  track: {upbeat: play a fast song, ballad: play a slow song, classic: play an old hit}
  fader: {up: increase volume, down: decrease volume, mute: silence the music}
statements: |
  spoken :: [Nobody's on their feet](floor=empty), I [wheel out some ABBA](track=classic). :: 1 -> 2
  plain :: I [cut it dead](fader=mute) whenever [the best man's holding forth](speech=true). :: 2 -> 1
  and :: When [they're going mental](energy=high) and [there's no room left to boogie](floor=full), I [drop a banger](track=upbeat). :: 1 & 2 -> 3
  plain :: If [my speakers are rattling the windows](volume=loud) I [back it off a notch](fader=down). :: 1 -> 2
  unless :: I [pump it](fader=up) if [the tune's barely a whisper](volume=soft), except when [someone's giving a toast](speech=true). :: 2 & !3 -> 1
  two :: [A sea of grey hair](age=old) gets [a golden oldie](track=classic); [a room of twenty-somethings](age=young) gets [something pumping](track=upbeat). :: 1 -> 2; 3 -> 4
  prohibit :: Never [put on a smoochy one](track=ballad) when [they're three deep waiting for drinks](bar=full). :: 2 -> !1
  past :: [Everyone was wilting](energy=low), so I [brought the tempo right down](track=ballad). :: 1 -> 2
  and :: If [the barman's twiddling his thumbs](bar=empty) and [no one's on the mic](speech=false), I [crank it](fader=up). :: 1 & 2 -> 3
  or :: With [mostly pensioners in](age=old) or [the system making ears bleed](volume=loud), I [rein it in](fader=down). :: 1 | 2 -> 3
  context :: And if [the whole room's buzzing](energy=high)? Then I don't [go for a tearjerker](track=ballad), obviously. :: 1 -> !2
  temporal :: I [keep the decks quiet](fader=mute) until [the father of the bride has finished talking](speech=false). :: 1 U 2
  spoken :: so [they've all got the life of a wet lettuce](energy=low), right, I [dust off a bit of Motown](track=classic) :: 1 -> 2
  two :: If [they're all up throwing shapes](floor=full) I [give it some welly](fader=up), and if not I [take it down a touch](fader=down). :: 1 -> 2; !1 -> 3
  number :: The meter [tips past a hundred and two](volume>102), I [pull it back](fader=down). :: 1 -> 2
  unknown :: When [there's a scrum at the buffet](?condition) I [spin something mellow](track=ballad). :: 1 -> 2
  unknown :: If [one lone uncle is all that's left dancing](floor=empty) I [fire up the smoke machine](?action). :: 1 -> 2
  none :: When the drinks are free the place goes wild by nine. :: none
  none :: Some DJs blast it right through the toasts. Amateurs. :: none
  context :: You get do's where [they're barely out of school](age=young). I [keep the BPM high](track=upbeat) at those. Unless [they're all spent](energy=low). :: 1 & !3 -> 2
---
name: Sunday league substitutions
variables:
  score: {means: score, values: [winning, level, losing]}
  our_fitness: {means: our stamina, values: [fresh, exhausted]}
  their_fitness: {means: opponent stamina, values: [fresh, exhausted]}
  pitch: {means: surface, values: [firm, muddy]}
  referee: {means: referee strictness, values: [lenient, strict]}
  minutes: {means: time remaining, unit: min, words: {little: "< 10", lots: "> 45"}}
decisions:
  tactic: {attack: attack, defend: defend, long: play long passes}
  bench: {sub: make a substitution, keep: keep the same players}
statements: |
  spoken :: [Noses in front](score=winning), we [park the bus](tactic=defend). :: 1 -> 2
  and :: If [we're chasing the game](score=losing) [in the dying moments](minutes=little), we [throw the kitchen sink at them](tactic=attack). :: 1 & 2 -> 3
  plain :: I [bring on new legs](bench=sub) when [my lads are blowing](our_fitness=exhausted). :: 2 -> 1
  plain :: When [the other lot have nothing left in the tank](their_fitness=exhausted), we [go for the jugular](tactic=attack). :: 1 -> 2
  past :: [It was a quagmire](pitch=muddy) so we [hoofed it](tactic=long). :: 1 -> 2
  unless :: I [stick with the eleven I've got](bench=keep) unless [our boys are cramping up](our_fitness=exhausted). :: !2 -> 1
  prohibit :: We never [go route one](tactic=long) on [a hard, true bowling green](pitch=firm). :: 2 -> !1
  and :: [All square](score=level), with [our side full of running](our_fitness=fresh), I [leave well alone on the personnel](bench=keep). :: 1 & 2 -> 3
  plain :: If [the man in black is card-happy](referee=strict), I [hook somebody](bench=sub). :: 1 -> 2
  and :: When [he's letting everything go](referee=lenient) and [they've hardly broken sweat](their_fitness=fresh), we [sit deep](tactic=defend). :: 1 & 2 -> 3
  context :: Reporter: And if [it's early doors](minutes=lots)? Coach: I don't [ring the changes](bench=sub). :: 1 -> !2
  two :: If [we're a goal to the good](score=winning) we [shut up shop](tactic=defend), otherwise we [pour forward](tactic=attack). :: 1 -> 2; !1 -> 3
  temporal :: We [soak up the pressure](tactic=defend) until [their legs have gone](their_fitness=exhausted). :: 1 U 2
  or :: [Getting a hiding](score=losing) or [ankle-deep in slop](pitch=muddy), I tell them to [lump it up to the big man](tactic=long). :: 1 | 2 -> 3
  negation :: So long as [we're not trailing](score!=losing), I [leave the bench sitting](bench=keep). :: 1 -> 2
  unknown :: If [the linesman's flag-happy](?condition) we [drop back](tactic=defend). :: 1 -> 2
  unknown :: With [the whistle about to go](minutes=little) I [scream at the ref](?action). :: 1 -> 2
  none :: When it's a bog everybody's knackered by half-time. :: none
  none :: Their gaffer parks the bus at one-nil, dreadful to watch. :: none
  context :: Sometimes [there's nothing between the sides](score=level). We [push on for a winner](tactic=attack). Not if [we're out on our feet](our_fitness=exhausted), mind. :: 1 & !3 -> 2
---
name: at the departure gate
variables:
  flight: {means: flight status, values: [punctual, delayed, cancelled]}
  me_late: {means: I am running late, values: [true, false]}
  hunger: {means: hunger, values: [hungry, full]}
  thirst: {means: thirsty, values: [true, false]}
  funds: {means: own funds, values: [low, high]}
  prices: {means: shop prices, values: [cheap, expensive]}
decisions:
  move: {run: hurry to the gate, sit: sit and wait, rebook: change the booking}
  buy: {meal: buy food, drink: buy a drink, nothing: buy nothing}
statements: |
  spoken :: [Cutting it fine](me_late=true), I [leg it](move=run). :: 1 -> 2
  plain :: I [get myself on another plane](move=rebook) if [they've scrubbed ours](flight=cancelled). :: 2 -> 1
  and :: When [my stomach's growling](hunger=hungry) and [I'm flush](funds=high), I [grab a bite](buy=meal). :: 1 & 2 -> 3
  unless :: If [I'm parched](thirst=true) I [get a bottle of something](buy=drink), unless [it's daylight robbery](prices=expensive). :: 1 & !3 -> 2
  or :: [Skint](funds=low) or [stuffed to the gills](hunger=full), I [keep my wallet in my pocket](buy=nothing). :: 1 | 2 -> 3
  past :: [Take-off had been pushed back](flight=delayed), so I [took the weight off my feet](move=sit). :: 1 -> 2
  prohibit :: I don't [sprint](move=run) when [I've turned up with ages to spare](me_late=false). :: 2 -> !1
  and :: With [wheels-up bang on schedule](flight=punctual) and [me way behind](me_late=true), I [get my skates on](move=run). :: 1 & 2 -> 3
  plain :: If [the sandwiches are going for a song](prices=cheap), I [pick one up](buy=meal). :: 1 -> 2
  context :: Say [you could eat a horse](hunger=hungry). What then? I [go and find a burger](buy=meal). :: 1 -> 2
  two :: [Mouth like sandpaper](thirst=true), I [get a lemonade](buy=drink); [ravenous](hunger=hungry), I [get some grub](buy=meal). :: 1 -> 2; 3 -> 4
  prohibit :: No point [shelling out for water](buy=drink) if [I'm well hydrated](thirst=false), so I don't. :: 2 -> !1
  temporal :: I [park myself on a bench](move=sit) until [they call the whole thing off](flight=cancelled). :: 1 U 2
  and :: When [I haven't two pennies to rub together](funds=low) and [everything costs an arm and a leg](prices=expensive), I [just window-shop](buy=nothing). :: 1 & 2 -> 3
  plain :: [Money burning a hole in my pocket](funds=high) has me [ordering a pint](buy=drink). :: 1 -> 2
  unknown :: If [the airport train's been held up](?condition) I [switch to a later departure](move=rebook). :: 1 -> 2
  unknown :: When [the board shows we're running behind](flight=delayed) I [text my mum](?action). :: 1 -> 2
  none :: Everything's a rip-off once you're through security. :: none
  none :: If I were rolling in it I'd have oysters at every airport, but dream on. :: none
  context :: Would you [have lunch there](buy=meal) when [you couldn't manage another mouthful](hunger=full)? No, never. :: 2 -> !1
