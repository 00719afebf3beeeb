name: judge at a bail hearing
variables:
  convictions: {means: number of previous convictions, unit: convictions, words: {few: "< 2", many: "> 6"}}
  age: {means: age of the defendant, unit: years, words: {young: "< 21", elderly: "> 70"}}
  charge: {means: what the defendant is charged with, values: [theft, fraud, assault]}
  evidence: {means: strength of the evidence, values: [weak, strong]}
  employed: {means: the defendant has a job, values: [true, false]}
  fixed_address: {means: the defendant has a permanent home, values: [true, false]}
  absconded: {means: the defendant has skipped court before, values: [true, false]}
  threats: {means: witnesses have been threatened, values: [true, false]}
decisions:
  ruling: {release: grant bail, remand: keep the defendant in custody, adjourn: postpone the hearing}
  restriction: {curfew: impose a curfew, passport: take away the passport}
statements: |
  plain :: If [the evidence is weak](evidence=weak), I [grant bail](ruling=release). :: 1 -> 2
  plain :: I [take the passport](restriction=passport) when [the charge is fraud](charge=fraud). :: 2 -> 1
  plain :: Whenever [the defendant is young](age=young) I [impose a curfew](restriction=curfew). :: 1 -> 2
  spoken :: Well, [a record as long as your arm](convictions=many), I'm afraid I [keep you locked up](ruling=remand). :: 1 -> 2
  spoken :: [Somebody's been leaning on the witnesses](threats=true)? I [hold him in custody](ruling=remand), end of story. :: 1 -> 2
  spoken :: So, er, if [she's holding down a job](employed=true) I tend to, you know, [let her out on bail](ruling=release). :: 1 -> 2
  spoken :: [Shoplifting](charge=theft), oh, I just [bail them](ruling=release). :: 1 -> 2
  spoken :: [He's done a runner before](absconded=true), I'm [having his passport off him](restriction=passport), obviously. :: 1 -> 2
  past :: I [remanded him](ruling=remand) because [he had failed to turn up to an earlier trial](absconded=true). :: 2 -> 1
  past :: [She was elderly](age=elderly) and [the evidence was flimsy](evidence=weak), so I [released her](ruling=release). :: 1 & 2 -> 3
  past :: As [the man was homeless](fixed_address=false), I [put the hearing back](ruling=adjourn). :: 1 -> 2
  past :: [It was an assault case](charge=assault), which is why I [ordered him to stay indoors at night](restriction=curfew). :: 1 -> 2
  and :: If [the charge is assault](charge=assault) and [the evidence is strong](evidence=strong), I [remand](ruling=remand). :: 1 & 2 -> 3
  and :: Given [steady work](employed=true), [a permanent home](fixed_address=true) and [hardly any convictions](convictions=few), I [allow bail](ruling=release). :: 1 & 2 & 3 -> 4
  or :: I [set a curfew](restriction=curfew) for [theft](charge=theft) or [assault](charge=assault). :: 2 | 3 -> 1
  or :: Where [a witness has been intimidated](threats=true) or [the accused has jumped bail in the past](absconded=true), I [keep them in custody](ruling=remand). :: 1 | 2 -> 3
  negation :: If [they have no fixed address](fixed_address=false) I [remand them](ruling=remand). :: 1 -> 2
  negation :: When [the charge isn't assault](charge!=assault), I [give bail](ruling=release). :: 1 -> 2
  unless :: For [fraud](charge=fraud) I [grant bail](ruling=release) unless [they've skipped court before](absconded=true). :: 1 & !3 -> 2
  unless :: With [a young defendant](age=young) I [order release](ruling=release), except where [there are many convictions](convictions=many). :: 1 & !3 -> 2
  unless :: I'll [bail someone](ruling=release) [who's in work](employed=true), provided [no witness has been threatened](threats=false). :: 2 & 3 -> 1
  number :: [More than four convictions](convictions>4) and I [remand in custody](ruling=remand). :: 1 -> 2
  number :: If [the defendant is under 18](age<18) I [adjourn](ruling=adjourn). :: 1 -> 2
  number :: With [at least three priors](convictions>=3) I [add a curfew](restriction=curfew). :: 1 -> 2
  number :: [Over eighty years old](age>80), I [grant bail](ruling=release). :: 1 -> 2
  two :: When [it's a fraud case](charge=fraud) I [release them](ruling=release) and [confiscate the passport](restriction=passport). :: 1 -> 2; 1 -> 3
  two :: On [strong evidence](evidence=strong) I [remand](ruling=remand), on [weak evidence](evidence=weak) I [bail](ruling=release). :: 1 -> 2; 3 -> 4
  two :: If [he has a permanent home](fixed_address=true) I [let him go](ruling=release), otherwise I [keep him in](ruling=remand). :: 1 -> 2; !1 -> 3
  context :: Q: How do you deal with [someone who's unemployed](employed=false)? A: I [put a curfew on them](restriction=curfew). :: 1 -> 2
  context :: [A witness had received threats](threats=true). That was my reason for [postponing the hearing](ruling=adjourn). :: 1 -> 2
  repair :: When [there are lots of convictions](convictions=many) I grant bail, no, sorry, I [remand them](ruling=remand). :: 1 -> 2
  prohibit :: I never [grant bail](ruling=release) once [witnesses have been threatened](threats=true). :: 2 -> !1
  prohibit :: Don't [remand anyone](ruling=remand) on [weak evidence](evidence=weak). :: 2 -> !1
  none :: I've sat at this court for nine years. :: none
  none :: The charge was fraud and the defendant had a job. :: none
  none :: My colleague next door remands everybody with a record. :: none
  none :: Are you asking if I'd adjourn for a young defendant? :: none
  unknown :: When [the interpreter hasn't arrived](?condition) I [adjourn](ruling=adjourn). :: 1 -> 2
  unknown :: If [the defendant is elderly](age=elderly) I [speak more slowly](?action). :: 1 -> 2
  unknown :: If [it's theft](charge=theft) and [she's pregnant](?condition), I [grant bail](ruling=release). :: 1 & 2 -> 3
---
name: astronaut on a spacewalk
variables:
  oxygen: {means: oxygen left in my suit, unit: "%", words: {low: "< 25", plenty: "> 70"}}
  battery: {means: charge left in the suit battery, unit: "%", words: {low: "< 20", full: "> 90"}}
  lighting: {means: whether we are in sunlight or in the Earth's shadow, values: [sunlight, shadow]}
  radio: {means: quality of the radio link, values: [clear, crackly, dead]}
  glove_torn: {means: my glove is damaged, values: [true, false]}
  visor_fogged: {means: my visor is fogged up, values: [true, false]}
  partner: {means: how my partner is doing, values: [fine, tired, sick]}
  debris: {means: there is a debris warning, values: [true, false]}
  tethered: {means: my safety tether is attached, values: [true, false]}
decisions:
  task: {continue: carry on working, pause: stop and rest, return: go back to the airlock}
  suit: {lamps: switch on the helmet lamps, cooling: turn up the suit cooling}
statements: |
  plain :: When [my oxygen is low](oxygen=low), I [go back to the airlock](task=return). :: 1 -> 2
  plain :: I [switch on the lamps](suit=lamps) if [we are in shadow](lighting=shadow). :: 2 -> 1
  plain :: If [my partner is tired](partner=tired), I [stop and rest](task=pause). :: 1 -> 2
  spoken :: [Rip in the glove](glove_torn=true)? I'm [heading inside](task=return). :: 1 -> 2
  spoken :: Uh, so [the sun's beating down on us](lighting=sunlight), I kind of [crank the cooling](suit=cooling). :: 1 -> 2
  spoken :: [Visor steams up](visor_fogged=true), I [take a breather](task=pause), that's all there is to it. :: 1 -> 2
  spoken :: Hey, with [loads of O2 in the tank](oxygen=plenty) I just [crack on with the job](task=continue). :: 1 -> 2
  spoken :: They [call out space junk coming our way](debris=true) and I'm already [making for the hatch](task=return). :: 1 -> 2
  past :: I [went back in](task=return) because [the battery was nearly flat](battery=low). :: 2 -> 1
  past :: [The radio was breaking up](radio=crackly) and [my partner was worn out](partner=tired), so I [took a break](task=pause). :: 1 & 2 -> 3
  past :: Since [we'd crossed onto the night side](lighting=shadow), I [put my helmet lights on](suit=lamps). :: 1 -> 2
  past :: [My crewmate felt ill](partner=sick), and that's why I [returned to the airlock](task=return). :: 1 -> 2
  and :: If [I'm tethered](tethered=true) and [the radio is clear](radio=clear), I [carry on](task=continue). :: 1 & 2 -> 3
  and :: With [a full battery](battery=full), [plenty of oxygen](oxygen=plenty) and [no debris warning](debris=false), I [keep working](task=continue). :: 1 & 2 & 3 -> 4
  or :: I [stop for a rest](task=pause) if [the radio is crackly](radio=crackly) or [my visor is fogged](visor_fogged=true). :: 2 | 3 -> 1
  or :: When [we're in shadow](lighting=shadow) and either [the battery's low](battery=low) or [the radio's dead](radio=dead), I [head for the airlock](task=return). :: 1 & (2 | 3) -> 4
  negation :: If [the link isn't clear](radio!=clear), I [pause](task=pause). :: 1 -> 2
  negation :: When [there's no damage to my glove](glove_torn=false) I [go on working](task=continue). :: 1 -> 2
  unless :: [In sunlight](lighting=sunlight) I [turn the cooling up](suit=cooling) unless [the battery is low](battery=low). :: 1 & !3 -> 2
  unless :: I [work on](task=continue) through [a crackly radio](radio=crackly), except when [my partner is sick](partner=sick). :: 2 & !3 -> 1
  unless :: [In the dark](lighting=shadow) I [keep at it](task=continue) as long as [my visor isn't fogged](visor_fogged=false). :: 1 & 3 -> 2
  number :: Once [oxygen falls below 30 percent](oxygen<30) I [return to the airlock](task=return). :: 1 -> 2
  number :: With [at least forty percent battery](battery>=40) I [continue](task=continue). :: 1 -> 2
  number :: [Battery at 15% or less](battery<=15), I [go back inside](task=return). :: 1 -> 2
  number :: [Above 55 percent oxygen](oxygen>55) I [stay on the job](task=continue). :: 1 -> 2
  two :: If [my visor fogs](visor_fogged=true), I [rest](task=pause) and [increase the cooling](suit=cooling). :: 1 -> 2; 1 -> 3
  two :: I [use the lamps](suit=lamps) [in shadow](lighting=shadow) and [boost the cooling](suit=cooling) [in the sun](lighting=sunlight). :: 2 -> 1; 4 -> 3
  two :: If [my partner's fine](partner=fine) I [carry on](task=continue), and if not I [go back in](task=return). :: 1 -> 2; !1 -> 3
  context :: Q: And if [the radio goes completely silent](radio=dead)? A: Then I [make my way back to the airlock](task=return). :: 1 -> 2
  context :: Now and then [my tether comes unclipped](tethered=false). When that happens I [stop and rest](task=pause). :: 1 -> 2
  repair :: If the battery's low, I mean if [the oxygen's low](oxygen=low), I [go back inside](task=return). :: 1 -> 2
  prohibit :: I never [carry on working](task=continue) with [a torn glove](glove_torn=true). :: 2 -> !1
  prohibit :: Don't [switch the lamps on](suit=lamps) when [the battery is low](battery=low). :: 2 -> !1
  none :: You can see the whole of Italy from up there. :: none
  none :: We were in shadow and the radio was crackly. :: none
  none :: Rookies always turn the cooling up too early. :: none
  none :: The oxygen gauge sits on the chest of the suit. :: none
  unknown :: If [a bolt is seized](?condition) I [take a rest](task=pause). :: 1 -> 2
  unknown :: When [we're in sunlight](lighting=sunlight) I [take photographs](?action). :: 1 -> 2
  unknown :: When [my partner is fine](partner=fine) and [we're ahead of the timeline](?condition), I [keep working](task=continue). :: 1 & 2 -> 3
---
name: wrapping presents
variables:
  length: {means: length of the present, unit: cm, words: {small: "< 10", big: "> 60"}}
  paper_left: {means: wrapping paper left on the roll, unit: m, words: {little: "< 1", plenty: "> 4"}}
  shape: {means: shape of the present, values: [square, round, irregular]}
  occasion: {means: what the present is for, values: [birthday, wedding, christmas]}
  recipient: {means: who gets the present, values: [child, adult]}
  fragile: {means: the present is breakable, values: [true, false]}
  posted: {means: the present will be sent by post, values: [true, false]}
  hurry: {means: I am short of time, values: [true, false]}
decisions:
  cover: {paper: wrap it in paper, bag: use a gift bag, box: put it in a box}
  trim: {ribbon: tie a ribbon on it, stickers: decorate it with stickers, plain: leave it undecorated}
statements: |
  plain :: If [the present is square](shape=square), I [wrap it in paper](cover=paper). :: 1 -> 2
  plain :: I [put it in a box](cover=box) when [it is fragile](fragile=true). :: 2 -> 1
  plain :: Whenever [it's for a wedding](occasion=wedding), I [tie a ribbon on](trim=ribbon). :: 1 -> 2
  spoken :: Oh, [some weird knobbly thing](shape=irregular), I just, like, [chuck it in a gift bag](cover=bag). :: 1 -> 2
  spoken :: [For a kid](recipient=child)? I [go mad with the stickers](trim=stickers). :: 1 -> 2
  spoken :: [I'm running late](hurry=true), I [skip the decorations](trim=plain), who cares. :: 1 -> 2
  spoken :: Yeah, [roll's almost finished](paper_left=little), so I [grab a bag](cover=bag). :: 1 -> 2
  spoken :: Um, if [it's going in the mail](posted=true) I sort of [box it up](cover=box), right. :: 1 -> 2
  past :: I [used a gift bag](cover=bag) because [the thing was huge](length=big). :: 2 -> 1
  past :: [It was Christmas](occasion=christmas) and [I had loads of paper](paper_left=plenty), so I [wrapped it in paper](cover=paper). :: 1 & 2 -> 3
  past :: Since [it could easily have smashed](fragile=true), I [boxed it](cover=box). :: 1 -> 2
  past :: [It had to be shipped](posted=true), which is why I [left it undecorated](trim=plain). :: 1 -> 2
  and :: When [it's a birthday](occasion=birthday) and [it's for a grown-up](recipient=adult), I [add a ribbon](trim=ribbon). :: 1 & 2 -> 3
  and :: If [it's small](length=small), [square](shape=square) and [not breakable](fragile=false), I [use paper](cover=paper). :: 1 & 2 & 3 -> 4
  or :: I [go for a bag](cover=bag) with anything [round](shape=round) or [irregular](shape=irregular). :: 2 | 3 -> 1
  or :: If [I'm pushed for time](hurry=true) or [it's being posted](posted=true), I [leave it plain](trim=plain). :: 1 | 2 -> 3
  negation :: If [it isn't square](shape!=square) I [stick it in a box](cover=box). :: 1 -> 2
  negation :: When [I'm in no rush](hurry=false), I [do a ribbon](trim=ribbon). :: 1 -> 2
  unless :: [At Christmas](occasion=christmas) I [use wrapping paper](cover=paper) unless [the present is big](length=big). :: 1 & !3 -> 2
  unless :: For [an adult](recipient=adult) I [tie a bow on it](trim=ribbon), except when [it's going by post](posted=true). :: 1 & !3 -> 2
  unless :: If [it's round](shape=round) I [bag it](cover=bag), provided [it's not fragile](fragile=false). :: 1 & 3 -> 2
  number :: Anything [longer than 80 cm](length>80) and I [use a bag](cover=bag). :: 1 -> 2
  number :: With [at least two metres on the roll](paper_left>=2) I [wrap it in paper](cover=paper). :: 1 -> 2
  number :: If [the present is under five centimetres](length<5) I [pop it in a box](cover=box). :: 1 -> 2
  number :: When [there's less than 1.5 m of paper](paper_left<1.5), I [switch to gift bags](cover=bag). :: 1 -> 2
  two :: For [a wedding](occasion=wedding) I [box it](cover=box) and [put a ribbon round it](trim=ribbon). :: 1 -> 2; 1 -> 3
  two :: I [use stickers](trim=stickers) for [children](recipient=child) and [ribbon](trim=ribbon) for [adults](recipient=adult). :: 2 -> 1; 4 -> 3
  two :: If [it's breakable](fragile=true) I [use a box](cover=box), otherwise I [use paper](cover=paper). :: 1 -> 2; !1 -> 3
  context :: Q: What about when [the gift is tiny](length=small)? A: I [put it in a box](cover=box). :: 1 -> 2
  context :: [I only had a moment to spare](hurry=true). So I [dropped it in a gift bag](cover=bag). :: 1 -> 2
  repair :: For [a birthday](occasion=birthday) I use ribbon, no wait, I [put stickers on](trim=stickers). :: 1 -> 2
  prohibit :: I never [use a gift bag](cover=bag) if [it's going through the post](posted=true). :: 2 -> !1
  prohibit :: Don't [put stickers](trim=stickers) on [a wedding present](occasion=wedding). :: 2 -> !1
  none :: I can never find the end of the tape. :: none
  none :: It was a round thing, and quite fragile. :: none
  none :: My sister puts everything in a bag when she's in a hurry. :: none
  none :: Should I be using a box for the big ones? :: none
  unknown :: If [it was expensive](?condition), I [add a ribbon](trim=ribbon). :: 1 -> 2
  unknown :: When [it's for a child](recipient=child) I [hide it in the attic](?action). :: 1 -> 2
  unknown :: If [it's square](shape=square) and [I can find the scissors](?condition), I [wrap it in paper](cover=paper). :: 1 & 2 -> 3
---
name: doing a jigsaw puzzle
variables:
  pieces_left: {means: pieces still to be placed, unit: pieces, words: {few: "< 50", many: "> 600"}}
  stuck_for: {means: time since I last placed a piece, unit: min, words: {short: "< 2", long: "> 15"}}
  area: {means: the part of the picture I am working on, values: [sky, trees, buildings]}
  border_done: {means: the border is complete, values: [true, false]}
  light: {means: the light in the room, values: [bright, dim]}
  helper: {means: someone is helping me, values: [true, false]}
  neck_ache: {means: my neck hurts, values: [true, false]}
decisions:
  method: {colour: sort the pieces by colour, shape: sort the pieces by shape, lid: look at the picture on the box}
  session: {continue: keep puzzling, break: take a break, quit: pack up for the day}
statements: |
  plain :: When [I'm working on the sky](area=sky), I [sort by shape](method=shape). :: 1 -> 2
  plain :: If [my neck hurts](neck_ache=true), I [take a break](session=break). :: 1 -> 2
  plain :: I [keep puzzling](session=continue) whenever [few pieces are left](pieces_left=few). :: 2 -> 1
  spoken :: [Haven't got a piece in for ages](stuck_for=long)? I [sneak a peek at the lid](method=lid). :: 1 -> 2
  spoken :: So, um, [it gets gloomy in here](light=dim) and I basically [call it a day](session=quit). :: 1 -> 2
  spoken :: [Frame's all done](border_done=true), right, I [make little piles of each colour](method=colour). :: 1 -> 2
  spoken :: Oh, with [somebody pitching in](helper=true) I just [plough on](session=continue). :: 1 -> 2
  spoken :: [Houses and that](area=buildings), I [go by the picture on the box](method=lid), easy. :: 1 -> 2
  past :: I [packed up](session=quit) because [I had a crick in my neck](neck_ache=true). :: 2 -> 1
  past :: [There were heaps of pieces to go](pieces_left=many) and [the light was good](light=bright), so I [sorted them by colour](method=colour). :: 1 & 2 -> 3
  past :: As [I'd been stuck a long time](stuck_for=long), I [stepped away for a bit](session=break). :: 1 -> 2
  past :: [I was doing the foliage](area=trees), that's why I [grouped them by shape](method=shape). :: 1 -> 2
  and :: If [the light is dim](light=dim) and [I'm on the trees](area=trees), I [sort by shape](method=shape). :: 1 & 2 -> 3
  and :: With [bright light](light=bright), [a helper](helper=true) and [no neck pain](neck_ache=false), I [carry on](session=continue). :: 1 & 2 & 3 -> 4
  or :: I [check the box](method=lid) for [the trees](area=trees) or [the buildings](area=buildings). :: 2 | 3 -> 1
  or :: When [many pieces remain](pieces_left=many) and either [my neck aches](neck_ache=true) or [the light's poor](light=dim), I [stop for the day](session=quit). :: 1 & (2 | 3) -> 4
  negation :: If [the border isn't finished](border_done=false), I [keep going](session=continue). :: 1 -> 2
  negation :: When [I'm not on the sky](area!=sky) I [sort by colour](method=colour). :: 1 -> 2
  unless :: With [a sore neck](neck_ache=true) I [pack it in for the day](session=quit), unless [there are only a few pieces left](pieces_left=few). :: 1 & !3 -> 2
  unless :: On [the buildings](area=buildings) I [sort by colour](method=colour), except when [the room is dim](light=dim). :: 1 & !3 -> 2
  unless :: When [I've been stuck for long](stuck_for=long) I [look at the lid](method=lid), so long as [nobody's helping](helper=false). :: 1 & 3 -> 2
  number :: After [more than ten minutes without placing a piece](stuck_for>10) I [have a break](session=break). :: 1 -> 2
  number :: [Under 100 pieces to go](pieces_left<100), I [sort by shape](method=shape). :: 1 -> 2
  number :: If [I've been stuck for at least 30 minutes](stuck_for>=30), I [quit for the day](session=quit). :: 1 -> 2
  number :: With [400 pieces or more left](pieces_left>=400) I [separate the colours](method=colour). :: 1 -> 2
  two :: Once [the border's complete](border_done=true) I [look at the box](method=lid) and [keep puzzling](session=continue). :: 1 -> 2; 1 -> 3
  two :: In [bright light](light=bright) I [sort by colour](method=colour), and in [dim light](light=dim) I [sort by shape](method=shape). :: 1 -> 2; 3 -> 4
  two :: If [someone's helping](helper=true) I [continue](session=continue), otherwise I [take a break](session=break). :: 1 -> 2; !1 -> 3
  context :: Q: What do you do once [you're down to the last handful](pieces_left=few)? A: I [push on](session=continue). :: 1 -> 2
  context :: Sooner or later [I get to the sky](area=sky). At that point I [take a break](session=break). :: 1 -> 2
  repair :: On [the trees](area=trees) I sort by colour, sorry, I [sort by shape](method=shape). :: 1 -> 2
  prohibit :: I never [look at the box](method=lid) while [someone is helping me](helper=true). :: 2 -> !1
  prohibit :: Don't [sort by colour](method=colour) in [dim light](light=dim). :: 2 -> !1
  none :: This one's a harbour in Portugal. :: none
  none :: The border was done and there were about three hundred pieces left. :: none
  none :: Grandad looks at the lid whenever he's stuck. :: none
  none :: Sky pieces all look the same. :: none
  unknown :: When [the doorbell rings](?condition) I [take a break](session=break). :: 1 -> 2
  unknown :: If [my neck hurts](neck_ache=true) I [swallow a painkiller](?action). :: 1 -> 2
  unknown :: If [the light is dim](light=dim) and [I'm hungry](?condition), I [pack up](session=quit). :: 1 & 2 -> 3
---
name: morning shave
variables:
  stubble: {means: length of my stubble, unit: mm, words: {short: "< 1", long: "> 4"}}
  time_left: {means: time before I have to leave, unit: min, words: {little: "< 10", plenty: "> 30"}}
  blade: {means: state of the razor blade, values: [new, worn, rusty]}
  skin: {means: state of my skin, values: [normal, dry, sore]}
  water: {means: the water from the tap, values: [hot, cold]}
  meeting: {means: I have an important meeting today, values: [true, false]}
  weekend: {means: it is the weekend, values: [true, false]}
  foam: {means: I have shaving foam, values: [true, false]}
decisions:
  shave: {wet: have a wet shave with the razor, electric: use the electric shaver, skip: skip shaving}
  finish: {balm: put on soothing balm, aftershave: put on aftershave}
statements: |
  plain :: If [my stubble is long](stubble=long), I [have a wet shave](shave=wet). :: 1 -> 2
  plain :: I [put on balm](finish=balm) when [my skin is dry](skin=dry). :: 2 -> 1
  plain :: When [the water is cold](water=cold) I [use the electric shaver](shave=electric). :: 1 -> 2
  spoken :: [Saturday or Sunday](weekend=true), mate, I [give shaving a miss](shave=skip). :: 1 -> 2
  spoken :: [Big meeting](meeting=true)? I [splash on the aftershave](finish=aftershave). :: 1 -> 2
  spoken :: Er, if [I've got to be out the door any second](time_left=little), I just, y'know, [whizz round with the electric](shave=electric). :: 1 -> 2
  spoken :: [Face is red raw](skin=sore), I [slap some balm on](finish=balm), job done. :: 1 -> 2
  spoken :: Ah, [fresh blade](blade=new), lovely, I'm [doing a proper wet shave](shave=wet). :: 1 -> 2
  past :: I [used the electric](shave=electric) because [I'd run out of foam](foam=false). :: 2 -> 1
  past :: [I had bags of time](time_left=plenty) and [the water was piping hot](water=hot), so I [had a wet shave](shave=wet). :: 1 & 2 -> 3
  past :: Since [there was barely any stubble](stubble=short), I [skipped it](shave=skip). :: 1 -> 2
  past :: [The blade had rusted](blade=rusty), which is why I [plugged in the shaver](shave=electric). :: 1 -> 2
  and :: If [it's the weekend](weekend=true) and [my skin is sore](skin=sore), I [skip shaving](shave=skip). :: 1 & 2 -> 3
  and :: With [hot water](water=hot), [foam in the can](foam=true) and [a new blade](blade=new) I [shave wet](shave=wet). :: 1 & 2 & 3 -> 4
  or :: I [use balm](finish=balm) on [dry](skin=dry) or [sore skin](skin=sore). :: 2 | 3 -> 1
  or :: If [the blade is worn](blade=worn) or [I'm short of time](time_left=little), I [go electric](shave=electric). :: 1 | 2 -> 3
  negation :: When [the blade isn't new](blade!=new) I [take the electric shaver](shave=electric). :: 1 -> 2
  negation :: If [I don't have an important meeting](meeting=false), I [leave the shave out](shave=skip). :: 1 -> 2
  unless :: [At weekends](weekend=true) I [skip the shave](shave=skip) unless [the stubble's long](stubble=long). :: 1 & !3 -> 2
  unless :: Before [an important meeting](meeting=true) I [wear aftershave](finish=aftershave), except when [my skin's sore](skin=sore). :: 1 & !3 -> 2
  unless :: With [plenty of time](time_left=plenty) I [wet shave](shave=wet), provided [the water's hot](water=hot). :: 1 & 3 -> 2
  number :: If [the stubble's over 3 mm](stubble>3) I [have a wet shave](shave=wet). :: 1 -> 2
  number :: [Less than five minutes before I leave](time_left<5) and I [skip it](shave=skip). :: 1 -> 2
  number :: With [at least 20 minutes in hand](time_left>=20), I [do a wet shave](shave=wet). :: 1 -> 2
  number :: For [two millimetres of stubble or less](stubble<=2) I [use the electric](shave=electric). :: 1 -> 2
  two :: When [I've an important meeting](meeting=true), I [wet shave](shave=wet) and [put aftershave on](finish=aftershave). :: 1 -> 2; 1 -> 3
  two :: I [use aftershave](finish=aftershave) on [normal skin](skin=normal) and [balm](finish=balm) on [dry skin](skin=dry). :: 2 -> 1; 4 -> 3
  two :: If [there's foam](foam=true) I [have a wet shave](shave=wet), or else I [use the electric](shave=electric). :: 1 -> 2; !1 -> 3
  context :: Q: Suppose [your skin's irritated](skin=sore). A: Then I [skip shaving](shave=skip). :: 1 -> 2
  context :: [The tap was running cold](water=cold). That's the reason I [went with the electric](shave=electric). :: 1 -> 2
  repair :: With [dry skin](skin=dry) I put on aftershave, I mean, I [put on balm](finish=balm). :: 1 -> 2
  prohibit :: Never [wet shave](shave=wet) with [a rusty blade](blade=rusty). :: 2 -> !1
  prohibit :: I won't [skip shaving](shave=skip) on [the day of an important meeting](meeting=true). :: 2 -> !1
  none :: Blades cost a fortune these days. :: none
  none :: It was the weekend and the water was cold. :: none
  none :: My flatmate uses the electric when he's late. :: none
  none :: Did you mean whether I use balm on sore skin? :: none
  unknown :: When [I'm staying in a hotel](?condition) I [use the electric shaver](shave=electric). :: 1 -> 2
  unknown :: If [the blade is rusty](blade=rusty) I [order a new pack](?action). :: 1 -> 2
  unknown :: If [it's the weekend](weekend=true) and [I've got a date](?condition), I [put on aftershave](finish=aftershave). :: 1 & 2 -> 3
---
name: building a sandcastle
variables:
  height: {means: height of the castle, unit: cm, words: {low: "< 20", tall: "> 70"}}
  sea_distance: {means: distance from the castle to the sea, unit: m, words: {near: "< 3", far: "> 15"}}
  sand: {means: state of the sand, values: [dry, damp, sloppy]}
  tide: {means: what the tide is doing, values: [rising, falling]}
  cracks: {means: the walls are cracking, values: [true, false]}
  windy: {means: it is windy, values: [true, false]}
  kids_helping: {means: the children are helping, values: [true, false]}
decisions:
  work: {tower: add a tower, moat: dig a moat, decorate: decorate with shells, abandon: abandon the castle}
  treatment: {water: pour water on the sand, pack: pat the sand down}
statements: |
  plain :: If [the sand is dry](sand=dry), I [pour water on it](treatment=water). :: 1 -> 2
  plain :: I [dig a moat](work=moat) when [the tide is rising](tide=rising). :: 2 -> 1
  plain :: Whenever [the castle is low](height=low) I [add a tower](work=tower). :: 1 -> 2
  spoken :: [Walls starting to split](cracks=true)? I [give it a good pat down](treatment=pack). :: 1 -> 2
  spoken :: Well, [the waves are practically on top of us](sea_distance=near), I [give it up and walk away](work=abandon), don't I. :: 1 -> 2
  spoken :: So like, when [the little ones muck in](kids_helping=true), I, um, [stick shells all over it](work=decorate). :: 1 -> 2
  spoken :: [Blowing a gale](windy=true), I [slosh a bucket of water over it](treatment=water). :: 1 -> 2
  spoken :: [Nice moist sand](sand=damp), yeah, I'm [putting up another turret](work=tower). :: 1 -> 2
  past :: I [dug a moat](work=moat) because [the tide was coming in](tide=rising). :: 2 -> 1
  past :: [The castle was really tall](height=tall) and [the sea was a long way off](sea_distance=far), so I [put the shells on](work=decorate). :: 1 & 2 -> 3
  past :: Since [the sand was like soup](sand=sloppy), I [abandoned it](work=abandon). :: 1 -> 2
  past :: [A crack had opened in the wall](cracks=true), which is why I [firmed the sand down](treatment=pack). :: 1 -> 2
  and :: When [the sea is near](sea_distance=near) and [the tide is rising](tide=rising), I [abandon the castle](work=abandon). :: 1 & 2 -> 3
  and :: With [damp sand](sand=damp), [no wind](windy=false) and [no cracks](cracks=false), I [build another tower](work=tower). :: 1 & 2 & 3 -> 4
  or :: I [pat it down](treatment=pack) if [the sand is damp](sand=damp) or [sloppy](sand=sloppy). :: 2 | 3 -> 1
  or :: If [it's windy](windy=true) or [the walls crack](cracks=true), I [wet the sand](treatment=water). :: 1 | 2 -> 3
  negation :: When [the kids aren't helping](kids_helping=false) I [add a tower](work=tower). :: 1 -> 2
  negation :: If [the sand isn't dry](sand!=dry), I [pack it down](treatment=pack). :: 1 -> 2
  unless :: On [a falling tide](tide=falling) I [add towers](work=tower), unless [the walls are cracking](cracks=true). :: 1 & !3 -> 2
  unless :: [In the wind](windy=true) I [pour water on](treatment=water), except when [the sand's sloppy](sand=sloppy). :: 1 & !3 -> 2
  unless :: I'll [dig a moat](work=moat) when [the sea's close](sea_distance=near), as long as [the children are helping](kids_helping=true). :: 2 & 3 -> 1
  number :: Once [it's over 50 cm high](height>50) I [decorate it](work=decorate). :: 1 -> 2
  number :: If [the sea is less than two metres away](sea_distance<2), I [abandon it](work=abandon). :: 1 -> 2
  number :: With [at least 10 m between us and the water](sea_distance>=10) I [start another tower](work=tower). :: 1 -> 2
  number :: [Below thirty centimetres tall](height<30), I [add a tower](work=tower). :: 1 -> 2
  two :: When [the tide's on its way in](tide=rising), I [dig a moat](work=moat) and [pat the sand down](treatment=pack). :: 1 -> 2; 1 -> 3
  two :: I [water](treatment=water) [dry sand](sand=dry) and [pat down](treatment=pack) [damp sand](sand=damp). :: 2 -> 1; 4 -> 3
  two :: If [it's tall](height=tall) I [do the shells](work=decorate), otherwise I [add a tower](work=tower). :: 1 -> 2; !1 -> 3
  context :: Q: And when [the tide's going out](tide=falling)? A: I [decorate it with shells](work=decorate). :: 1 -> 2
  context :: Some days [the sand is like powder](sand=dry). On those days I [tip water over it](treatment=water). :: 1 -> 2
  repair :: If the tide's falling, sorry, if [it's rising](tide=rising), I [dig a moat](work=moat). :: 1 -> 2
  prohibit :: I never [add a tower](work=tower) while [the walls are cracking](cracks=true). :: 2 -> !1
  prohibit :: Don't [pour water](treatment=water) on [sloppy sand](sand=sloppy). :: 2 -> !1
  none :: We go to the same bay every August. :: none
  none :: It was windy and the tide was out. :: none
  none :: The other dads always dig the moat too late. :: none
  none :: A moat looks lovely in photos. :: none
  unknown :: If [my spade snaps](?condition) I [abandon the castle](work=abandon). :: 1 -> 2
  unknown :: When [it's windy](windy=true) I [put my jumper on](?action). :: 1 -> 2
  unknown :: When [the castle's tall](height=tall) and [people are watching](?condition), I [decorate it](work=decorate). :: 1 & 2 -> 3
---
name: wearing hearing aids
variables:
  noise: {means: background noise level, unit: dB, words: {quiet: "< 40", loud: "> 75"}}
  charge: {means: battery charge of the hearing aids, unit: "%", words: {low: "< 15", high: "> 80"}}
  place: {means: where I am, values: [home, restaurant, concert, street]}
  voice: {means: how the other person speaks, values: [softly, normally, shouting]}
  whistling: {means: the hearing aids are whistling, values: [true, false]}
  left_ear: {means: how my left ear feels, values: [comfortable, sore]}
  right_ear: {means: how my right ear feels, values: [comfortable, sore]}
  phone_call: {means: I am on a phone call, values: [true, false]}
decisions:
  volume: {raise: turn the volume up, hold: leave the volume alone, lower: turn the volume down}
  mode: {speech: switch to the speech programme, music: switch to the music programme, remove: take the hearing aids out}
statements: |
  plain :: If [someone speaks softly](voice=softly), I [turn the volume up](volume=raise). :: 1 -> 2
  plain :: I [switch to the music programme](mode=music) when [I'm at a concert](place=concert). :: 2 -> 1
  plain :: When [the battery is low](charge=low), I [take the aids out](mode=remove). :: 1 -> 2
  spoken :: [They start squealing](whistling=true), I [knock them down a notch](volume=lower), quick as I can. :: 1 -> 2
  spoken :: [Eating out](place=restaurant)? Oh, I [flick over to speech](mode=speech). :: 1 -> 2
  spoken :: Well, dear, if [there's a terrible racket](noise=loud) I just, erm, [turn them down](volume=lower). :: 1 -> 2
  spoken :: [Round my own house](place=home) I [let the volume be](volume=hold), really. :: 1 -> 2
  spoken :: [Left ear's killing me](left_ear=sore), I [whip them out](mode=remove), simple. :: 1 -> 2
  past :: I [turned them down](volume=lower) because [he was yelling](voice=shouting). :: 2 -> 1
  past :: [I was on the phone](phone_call=true) and [she was whispering](voice=softly), so I [put the volume up](volume=raise). :: 1 & 2 -> 3
  past :: Since [my right ear was hurting](right_ear=sore), I [removed them](mode=remove). :: 1 -> 2
  past :: [The room was hushed](noise=quiet), which is why I [left the volume where it was](volume=hold). :: 1 -> 2
  and :: If [I'm in a restaurant](place=restaurant) and [it's loud](noise=loud), I [use the speech programme](mode=speech). :: 1 & 2 -> 3
  and :: With [a quiet background](noise=quiet), [a normal voice](voice=normally) and [no whistling](whistling=false), I [leave the volume alone](volume=hold). :: 1 & 2 & 3 -> 4
  or :: I [take them out](mode=remove) if [my left ear is sore](left_ear=sore) or [my right one is](right_ear=sore). :: 2 | 3 -> 1
  or :: [On the street](place=street) or [at a concert](place=concert) I [lower the volume](volume=lower). :: 1 | 2 -> 3
  negation :: When [I'm not at home](place!=home), I [select the speech setting](mode=speech). :: 1 -> 2
  negation :: If [they aren't whistling](whistling=false) I [keep the volume as it is](volume=hold). :: 1 -> 2
  unless :: [On a call](phone_call=true) I [turn them up](volume=raise), unless [they're whistling](whistling=true). :: 1 & !3 -> 2
  unless :: [At home](place=home) I [take them out](mode=remove), except when [I'm on the phone](phone_call=true). :: 1 & !3 -> 2
  unless :: [At a concert](place=concert) I [use the music setting](mode=music), provided [the charge is high](charge=high). :: 1 & 3 -> 2
  number :: [Above 85 decibels](noise>85) I [take them out](mode=remove). :: 1 -> 2
  number :: If [the charge drops under ten percent](charge<10) I [reduce the volume](volume=lower). :: 1 -> 2
  number :: When [the noise is at least 60 dB](noise>=60), I [go to the speech programme](mode=speech). :: 1 -> 2
  number :: At [fifty decibels or below](noise<=50) I [leave the volume](volume=hold). :: 1 -> 2
  two :: [During phone calls](phone_call=true) I [switch to speech](mode=speech) and [raise the volume](volume=raise). :: 1 -> 2; 1 -> 3
  two :: I [turn up](volume=raise) for [soft talkers](voice=softly) and [turn down](volume=lower) for [shouters](voice=shouting). :: 2 -> 1; 4 -> 3
  two :: If [they whistle](whistling=true) I [lower the volume](volume=lower), otherwise I [leave it](volume=hold). :: 1 -> 2; !1 -> 3
  context :: Q: What happens when [the battery's nearly gone](charge=low)? A: I [turn the volume down](volume=lower). :: 1 -> 2
  context :: [I was out in the street](place=street). That's why I [changed to the speech programme](mode=speech). :: 1 -> 2
  repair :: When [it's loud](noise=loud) I turn them up, no, I [turn them down](volume=lower). :: 1 -> 2
  prohibit :: I never [take them out](mode=remove) [on the street](place=street). :: 2 -> !1
  prohibit :: Don't [raise the volume](volume=raise) while [they're whistling](whistling=true). :: 2 -> !1
  none :: I've had this pair since I retired. :: none
  none :: The restaurant was loud and my left ear was sore. :: none
  none :: My husband takes his out the minute he's home. :: none
  none :: Is there a music programme on the cheaper ones? :: none
  unknown :: When [I have a shower](?condition) I [take them out](mode=remove). :: 1 -> 2
  unknown :: If [someone speaks softly](voice=softly) I [read their lips](?action). :: 1 -> 2
  unknown :: If [I'm at home](place=home) and [I have a cold](?condition), I [turn them up](volume=raise). :: 1 & 2 -> 3
---
name: writing a novel
variables:
  words_today: {means: words I have written today, unit: words, words: {few: "< 300", many: "> 1500"}}
  deadline: {means: time until the manuscript is due, unit: days, words: {near: "< 14", far: "> 90"}}
  scene: {means: the kind of scene I am on, values: [dialogue, action, description]}
  pace: {means: how the chapter reads, values: [dragging, steady, rushed]}
  plot_hole: {means: I have found a hole in the plot, values: [true, false]}
  inspired: {means: I have lots of ideas, values: [true, false]}
  editor: {means: what my editor thinks of the chapter, values: [pleased, unhappy]}
decisions:
  activity: {draft: write new pages, outline: work on the outline, stop: stop for the day}
  chapter: {cut: shorten the chapter, keep: leave the chapter as it is, expand: make the chapter longer}
statements: |
  plain :: If [the chapter is dragging](pace=dragging), I [shorten it](chapter=cut). :: 1 -> 2
  plain :: I [work on the outline](activity=outline) when [I find a plot hole](plot_hole=true). :: 2 -> 1
  plain :: Whenever [the deadline is near](deadline=near), I [write new pages](activity=draft). :: 1 -> 2
  spoken :: [Ideas are pouring out of me](inspired=true), I just, you know, [bang out fresh pages](activity=draft). :: 1 -> 2
  spoken :: [Editor loves it](editor=pleased)? I'm [leaving that chapter well alone](chapter=keep). :: 1 -> 2
  spoken :: Um, if [it all goes by way too fast](pace=rushed) I kind of [flesh it out](chapter=expand). :: 1 -> 2
  spoken :: Look, [I've got a ton of words down](words_today=many), I [knock off for the day](activity=stop). :: 1 -> 2
  spoken :: [Descriptive passages](scene=description), ugh, I [trim the chapter right back](chapter=cut). :: 1 -> 2
  past :: I [cut the chapter down](chapter=cut) because [my editor hated it](editor=unhappy). :: 2 -> 1
  past :: [The deadline was ages away](deadline=far) and [I was out of ideas](inspired=false), so I [called it a day](activity=stop). :: 1 & 2 -> 3
  past :: Since [I'd written next to nothing](words_today=few), I [kept drafting](activity=draft). :: 1 -> 2
  past :: [There was a gap in the story's logic](plot_hole=true), which is why I [went back to the outline](activity=outline). :: 1 -> 2
  and :: If [it's an action scene](scene=action) and [it feels rushed](pace=rushed), I [lengthen the chapter](chapter=expand). :: 1 & 2 -> 3
  and :: With [a steady pace](pace=steady), [a happy editor](editor=pleased) and [no plot holes](plot_hole=false), I [leave the chapter as is](chapter=keep). :: 1 & 2 & 3 -> 4
  or :: I [write on](activity=draft) if [I'm in a dialogue scene](scene=dialogue) or [an action scene](scene=action). :: 2 | 3 -> 1
  or :: When [the deadline's far off](deadline=far) and either [my editor's unhappy](editor=unhappy) or [the plot has a hole](plot_hole=true), I [rework the outline](activity=outline). :: 1 & (2 | 3) -> 4
  negation :: If [I'm not inspired](inspired=false) I [do some outlining](activity=outline). :: 1 -> 2
  negation :: When [the chapter isn't dragging](pace!=dragging), I [keep it as it stands](chapter=keep). :: 1 -> 2
  unless :: After [a lot of words](words_today=many) I [stop for the day](activity=stop), unless [the deadline is close](deadline=near). :: 1 & !3 -> 2
  unless :: In [dialogue](scene=dialogue) I [expand the chapter](chapter=expand), except when [it drags](pace=dragging). :: 1 & !3 -> 2
  unless :: When [I'm full of ideas](inspired=true) I [draft new pages](activity=draft), provided [there's no plot hole](plot_hole=false). :: 1 & 3 -> 2
  number :: Once [I'm past 2000 words](words_today>2000) I [finish for the day](activity=stop). :: 1 -> 2
  number :: With [fewer than seven days until it's due](deadline<7), I [leave the chapter alone](chapter=keep). :: 1 -> 2
  number :: [Under five hundred words](words_today<500) and I [carry on writing](activity=draft). :: 1 -> 2
  number :: If [I have at least 60 days left](deadline>=60) I [work on the outline](activity=outline). :: 1 -> 2
  two :: When [my editor is unhappy](editor=unhappy) I [shorten the chapter](chapter=cut) and [revisit the outline](activity=outline). :: 1 -> 2; 1 -> 3
  two :: I [cut](chapter=cut) when [it drags](pace=dragging) and [expand](chapter=expand) when [it's rushed](pace=rushed). :: 2 -> 1; 4 -> 3
  two :: If [I've got ideas](inspired=true) I [write new pages](activity=draft), otherwise I [stop for the day](activity=stop). :: 1 -> 2; !1 -> 3
  context :: Q: What if [the chapter moves along steadily](pace=steady)? A: I [leave it as it is](chapter=keep). :: 1 -> 2
  context :: Every so often [I spot a hole in the plot](plot_hole=true). Then I [down tools until tomorrow](activity=stop). :: 1 -> 2
  repair :: If [it's rushed](pace=rushed) I shorten it, sorry, I [make it longer](chapter=expand). :: 1 -> 2
  prohibit :: I never [lengthen a chapter](chapter=expand) when [the deadline is near](deadline=near). :: 2 -> !1
  prohibit :: Don't [write new pages](activity=draft) while [there's a plot hole](plot_hole=true). :: 2 -> !1
  none :: It's my third book, a sort of ghost story. :: none
  none :: The chapter dragged and my editor was unhappy. :: none
  none :: Most beginners stop as soon as they run out of ideas. :: none
  none :: Would you like to hear whether I cut the descriptions? :: none
  unknown :: When [I have a migraine](?condition) I [stop for the day](activity=stop). :: 1 -> 2
  unknown :: If [my editor is pleased](editor=pleased) I [open a bottle of wine](?action). :: 1 -> 2
  unknown :: When [I'm inspired](inspired=true) and [the house is empty](?condition), I [write new pages](activity=draft). :: 1 & 2 -> 3
