name: tea room back kitchen
variables:
  cup: {means: state of the cup, values: [sound, cracked, stained]}
  last: {means: it is the last cup available, values: [true, false]}
  material: {means: what the item is made of, values: [china, glass, steel]}
  machine: {means: the dishwasher, values: [free, running]}
  pile: {means: dirty items waiting, unit: items, words: {few: "< 10", many: "> 40"}}
  burning: {means: there is a smell of burning, values: [true, false]}
decisions:
  item: {bin: throw it away, soak: leave it to soak, handwash: wash it by hand, load: put it in the dishwasher}
  power: {cut: switch the power off, restore: switch the power on}
statements: |
  tucked :: I [throw out](item=bin) [a cracked cup](cup=cracked) unless [it's the last one](last=true). :: 2 & !3 -> 1
  tucked :: When [the dishwasher's mid-cycle](machine=running) I [hand wash](item=handwash) [the glassware](material=glass). :: 1 & 3 -> 2
  tucked :: [Stained](cup=stained) [china](material=china) gets [a soak](item=soak) if [there's not much waiting](pile=few). :: 1 & 2 & 4 -> 3
  tucked :: I [load](item=load) [steel things](material=steel) as soon as [the machine is free](machine=free). :: 2 & 3 -> 1
  tucked :: If [a tea-stained cup](cup=stained) [is the only one we have left](last=true), I [do it in the sink](item=handwash). :: 1 & 2 -> 3
  tucked :: I never [machine-wash](item=load) [an antique cup](?condition) if [it has a crack in it](cup=cracked). :: 2 & 3 -> !1
  tucked :: Provided [we've got others](last=false), I [bin](item=bin) [the badly stained ones](cup=stained). :: 1 & 3 -> 2
  tucked :: [Glasses](material=glass) [with lipstick on](?condition) I always [wash by hand](item=handwash). :: 1 & 2 -> 3
  tucked :: I [put](item=load) [an undamaged cup](cup=sound) through the machine when [there's a mountain to do](pile=many). :: 2 & 3 -> 1
  tucked :: I'll [soak](item=soak) [a greasy pan](?condition) while [the dishwasher is going](machine=running). :: 2 & 3 -> 1
  tucked :: Whenever [a china piece](material=china) [turns out to be cracked](cup=cracked), [in the bin it goes](item=bin). :: 1 & 2 -> 3
  object :: I [soak the cup](item=soak) unless [it's the last one](last=true). :: !2 -> 1
  object :: If [the poor thing is cracked](cup=cracked) I [chuck it](item=bin). :: 1 -> 2
  object :: I [load our trusty old dishwasher](item=load) when [it's standing empty](machine=free). :: 2 -> 1
  object :: I [wash the wretched thing myself](item=handwash) if [the machine's busy](machine=running). :: 2 -> 1
  reflex :: I [smell burning](burning=true) and I'm already [reaching for the off switch](power=cut). :: 1 -> 2
  reflex :: One glimpse of [a hairline crack](cup=cracked) and I've [binned it](item=bin). :: 1 -> 2
  reflex :: [The dishwasher comes free](machine=free) and my hands are [stacking the rack](item=load) before I know it. :: 1 -> 2
  reflex :: My nose catches [something scorching](burning=true) and that's [the mains off](power=cut). :: 1 -> 2
  verdict :: [Cracked](cup=cracked)? [Bin fodder](item=bin). :: 1 -> 2
  verdict :: [Glass](material=glass), [in the dishwasher](item=load)? Not happening. :: 1 -> !2
  verdict :: [Last cup](last=true)? I'm not [throwing that out](item=bin). :: 1 -> !2
  verdict :: [Burning smell](burning=true)? No chance I'm [switching it back on](power=restore). :: 1 -> !2
  next :: Some afternoons [the dirties really pile up](pile=many). That's when I [use the machine](item=load). :: 1 -> 2
  next :: Now and again [a cup comes back brown inside](cup=stained). If so, I [leave it to steep](item=soak). :: 1 -> 2
  next :: Sometimes [there are fewer than five things to wash](pile<5). Those times I [just do them at the sink](item=handwash). :: 1 -> 2
  halves :: If [it's cracked](cup=cracked) I [take it out back and bin it](item=bin). :: 1 -> 2
  halves :: When [the dishes mount up and get on top of me](pile=many) I [open the dishwasher and fill it](item=load). :: 1 -> 2
  pair :: If [it smells of burning](burning=true) I [kill the power](power=cut) and [wash by hand](item=handwash). :: 1 -> 2 & 3
  pair :: When [it's glass](material=glass) and [it's cracked](cup=cracked) I [throw it away](item=bin). :: 1 & 2 -> 3
  ramble :: i would usually try and [soak them](item=soak) if [they had stains on](cup=stained) but honestly nobody ever showed me so i just sort of made it up :: 2 -> 1
  ramble :: my strategy was I guess to [use the dishwasher](item=load) whenever [there was loads waiting](pile=many) and that seemed to work ok :: 2 -> 1
  none :: I tried to keep on top of it really and not break too much, I dont think I had a system as such :: none
  none :: Some days the dishwasher runs nonstop. When it does, the whole kitchen steams up. :: none
---
name: corner shop till
variables:
  customer: {means: who the customer is, values: [regular, stranger]}
  short: {means: the customer has too little money, values: [true, false]}
  age: {means: whether the customer is of legal age, values: [under_age, adult]}
  goods: {means: what is being bought, values: [alcohol, tobacco, groceries]}
  queue: {means: people in the queue, unit: people, words: {short: "< 3", long: "> 6"}}
  note: {means: the banknote offered, values: [genuine, forged]}
decisions:
  sale: {sell: make the sale, refuse: refuse the sale, credit: let them pay later, id: ask for ID}
  tills: {open: open a second till, close: close the second till}
statements: |
  tucked :: When [a regular customer](customer=regular) [is short of change](short=true) I [let them owe it](sale=credit). :: 1 & 2 -> 3
  tucked :: If [a stranger](customer=stranger) [wants booze](goods=alcohol) I [ask for ID](sale=id). :: 1 & 2 -> 3
  tucked :: I [turn away](sale=refuse) [under-age kids](age=under_age) unless [it's just groceries](goods=groceries). :: 2 & !3 -> 1
  tucked :: I [sell](sale=sell) [cigarettes](goods=tobacco) as long as [the buyer's an adult](age=adult). :: 2 & 3 -> 1
  tucked :: [Drunk customers](?condition) [buying alcohol](goods=alcohol) get [refused](sale=refuse). :: 1 & 2 -> 3
  tucked :: I [give tick](sale=credit) to [regulars](customer=regular), except when [they're after tobacco](goods=tobacco). :: 2 & !3 -> 1
  tucked :: Should [a pensioner](?condition) [not have enough on her](short=true), I [say pay me next week](sale=credit). :: 1 & 2 -> 3
  tucked :: I [card](sale=id) [an unfamiliar face](customer=stranger) if [the queue's short](queue=short). :: 2 & 3 -> 1
  tucked :: [Strangers](customer=stranger) [who can't cover the bill](short=true) I always [send away](sale=refuse). :: 1 & 2 -> 3
  tucked :: I won't [put](sale=credit) [alcohol](goods=alcohol) on the slate when [I don't know the person](customer=stranger). :: 2 & 3 -> !1
  tucked :: Once [a long queue](queue=long) [starts grumbling](?condition) I [open the other till](tills=open). :: 1 & 2 -> 3
  object :: When [a customer is short of change](short=true) I [let them settle up tomorrow](sale=credit). :: 1 -> 2
  object :: If [some bloke hands me a fake twenty](note=forged) I [refuse the sale](sale=refuse). :: 1 -> 2
  object :: I [open up our little second till](tills=open) when [there's more than five waiting](queue>5). :: 2 -> 1
  object :: I [ask the good gentleman for his ID](sale=id) if [he is purchasing liquor](goods=alcohol). :: 2 -> 1
  reflex :: One look at [a queue down the aisle](queue=long) and I've [opened a second till](tills=open). :: 1 -> 2
  reflex :: I hear [a request for cigarettes](goods=tobacco) and "[got any ID](sale=id)" is out of my mouth already. :: 1 -> 2
  reflex :: My thumb tells me [the note's a fake](note=forged) and I'm [calling the sale off](sale=refuse). :: 1 -> 2
  verdict :: [Under age](age=under_age)? I'm [not serving that](sale=refuse). :: 1 -> 2
  verdict :: [Dud note](note=forged)? [That's a no from me](sale=refuse). :: 1 -> 2
  verdict :: [Credit](sale=credit) for [a stranger](customer=stranger)? Dream on. :: 2 -> !1
  verdict :: [Bread and milk](goods=groceries)? [Ring it up](sale=sell). :: 1 -> 2
  verdict :: [No money](short=true)? [No deal](sale=refuse). :: 1 -> 2
  next :: Most evenings [the line gets long](queue=long). When it does I [put the second till on](tills=open). :: 1 -> 2
  next :: [The note might be counterfeit](note=forged). If it is, I [decline the sale](sale=refuse). :: 1 -> 2
  next :: After lunch [the queue dwindles to nearly nobody](queue=short). Whenever that happens I [shut till two](tills=close). :: 1 -> 2
  halves :: If [someone counts their coins and comes up short](short=true) I [get the book out and put it on their tab](sale=credit). :: 1 -> 2
  halves :: With [a minor](age=under_age) I [shake my head and say no sale](sale=refuse). :: 1 -> 2
  pair :: If [they're a regular](customer=regular) and [they've left their money at home](short=true), I [let it wait till payday](sale=credit). :: 1 & 2 -> 3
  pair :: [Forged note](note=forged), I [refuse](sale=refuse) and [ring the police](?action). :: 1 -> 2 & 3
  ramble :: well I tried to [ask for id](sale=id) any time [it was alcohol](goods=alcohol) cause thats what you're meant to do I think :: 2 -> 1
  ramble :: Mostly what I did, and I dont know if its right, was if [a regular](customer=regular) [didnt have enough](short=true) I would [let them pay later](sale=credit) :: 1 & 2 -> 3
  none :: my strategy was just be friendly and go as fast as I could, some of them looked young but its hard to tell :: none
  none :: Under age? You'd be amazed how many try it. :: none
---
name: tree nursery rows
variables:
  age: {means: age of the tree, values: [young, mature]}
  soil: {means: soil moisture, values: [dry, moist, waterlogged]}
  leaning: {means: the tree leans, values: [true, false]}
  leaves: {means: state of the leaves, values: [healthy, yellow, diseased]}
  potted: {means: the tree is in a pot, values: [true, false]}
  wind: {means: wind speed, unit: km/h, words: {calm: "< 10", strong: "> 40"}}
  height: {means: height of the tree, unit: m, words: {small: "< 1", tall: "> 3"}}
decisions:
  care: {water: water it, feed: give fertiliser, spray: spray fungicide}
  support: {stake: tie it to a stake, shelter: move it under cover}
statements: |
  tucked :: [Young trees](age=young) [in dry soil](soil=dry) get [a good watering](care=water). :: 1 & 2 -> 3
  tucked :: I [stake](support=stake) [a leaning tree](leaning=true) unless [it's fully grown](age=mature). :: 2 & !3 -> 1
  tucked :: When [it's blowing a gale](wind=strong) I [bring in](support=shelter) [the potted stock](potted=true). :: 1 & 3 -> 2
  tucked :: I [spray](care=spray) [diseased foliage](leaves=diseased) when [the air is still](wind=calm). :: 2 & 3 -> 1
  tucked :: If [a sapling](age=young) [goes yellow](leaves=yellow) I [feed it](care=feed). :: 1 & 2 -> 3
  tucked :: [Tall specimens](height=tall) [on the exposed side](?condition) I always [tie to a post](support=stake). :: 1 & 2 -> 3
  tucked :: We do not [fertilise](care=feed) [yellowing trees](leaves=yellow) while [the ground is sodden](soil=waterlogged). :: 2 & 3 -> !1
  tucked :: I [water](care=water) [newly grafted trees](?condition) unless [the soil's still damp](soil=moist). :: 2 & !3 -> 1
  tucked :: Where [a container tree](potted=true) [is standing in water](soil=waterlogged), I [move it into the tunnel](support=shelter). :: 1 & 2 -> 3
  tucked :: I [stake](support=stake) [anything over two metres](height>2) if [strong winds are on](wind=strong). :: 2 & 3 -> 1
  tucked :: If [an apple tree](?condition) [shows blight](leaves=diseased), [out comes the sprayer](care=spray). :: 1 & 2 -> 3
  object :: I [water the whole lot](care=water) if [the soil's dry](soil=dry). :: 2 -> 1
  object :: When [a tree starts to lean](leaning=true) I [stake the poor thing](support=stake). :: 1 -> 2
  object :: I [spray with my battered old knapsack](care=spray) when [the leaves are diseased](leaves=diseased). :: 2 -> 1
  object :: If [one of my precious trees turns yellow](leaves=yellow) I [give it fertiliser](care=feed). :: 1 -> 2
  reflex :: I feel [dust-dry soil](soil=dry) and I'm already [running the hose on it](care=water). :: 1 -> 2
  reflex :: [The wind starts howling](wind=strong) and before I've thought about it I'm [dragging them indoors](support=shelter). :: 1 -> 2
  reflex :: My eye lands on [a tilted trunk](leaning=true) and my hands are [knocking in a stake](support=stake). :: 1 -> 2
  verdict :: [Waterlogged](soil=waterlogged)? I'm not [watering that](care=water). :: 1 -> !2
  verdict :: [Spraying](care=spray) in [a high wind](wind=strong)? Forget it. :: 2 -> !1
  verdict :: [Yellow](leaves=yellow)? [Feeding time](care=feed). :: 1 -> 2
  verdict :: [Wonky](leaning=true)? That's [a stake job](support=stake). :: 1 -> 2
  next :: Some weeks [the ground bakes dry](soil=dry). Those weeks I [irrigate](care=water). :: 1 -> 2
  next :: Every so often [the wind tops fifty](wind>50). That's my cue to [get them under cover](support=shelter). :: 1 -> 2
  next :: You do get [mildew on the leaves](leaves=diseased). When you do, you [put fungicide on](care=spray), unless [it's very windy](wind=strong). :: 1 & !3 -> 2
  halves :: When [the soil dries out and cracks](soil=dry) I [fetch the can and give it a drink](care=water). :: 1 -> 2
  halves :: If [it tips over and grows at a slant](leaning=true) I [drive in a post and tie it up](support=stake). :: 1 -> 2
  pair :: If [the leaves are yellow](leaves=yellow) and [the soil is dry](soil=dry) I [water](care=water). :: 1 & 2 -> 3
  pair :: In [a gale](wind=strong) I [stake them](support=stake) and [put them under cover](support=shelter). :: 1 -> 2 & 3
  ramble :: I would usually kind of [water](care=water) [the young ones](age=young) when [the soil looked dry](soil=dry) thats about as far as my thinking went :: 2 & 3 -> 1
  ramble :: not sure really, i suppose i tried not to [spray](care=spray) if [it was really windy](wind=strong) because it just goes everywhere :: 2 -> !1
  none :: Young trees in dry soil die within the fortnight. :: none
  none :: I tried to look at the leaves and the soil and all that but in the end I was mostly guessing to be honest :: none
  none :: Some years the frost comes late. Those years are expensive. :: none
---
name: cold store dispatch desk
variables:
  goods: {means: kind of goods, values: [frozen, chilled, ambient]}
  direction: {means: where the order is going, values: [north, south]}
  urgent: {means: the order is urgent, values: [true, false]}
  pallet: {means: state of the pallet, values: [intact, damaged]}
  paperwork: {means: the delivery papers, values: [complete, missing]}
  weight: {means: weight of the order, unit: kg, words: {light: "< 50", heavy: "> 500"}}
  alarm: {means: the temperature alarm is sounding, values: [true, false]}
decisions:
  ship: {rail: send it by rail, courier: send it by courier, hold: keep it in the store, reject: refuse the order}
  pack: {ice: add dry ice, restack: restack it on a new pallet}
statements: |
  tucked :: [Frozen goods](goods=frozen) [going north](direction=north) I always [send by rail](ship=rail). :: 1 & 2 -> 3
  tucked :: I [courier](ship=courier) [urgent orders](urgent=true) unless [they're heavy](weight=heavy). :: 2 & !3 -> 1
  tucked :: If [a southbound load](direction=south) [has no papers](paperwork=missing) I [keep it here](ship=hold). :: 1 & 2 -> 3
  tucked :: We [restack](pack=restack) [a broken pallet](pallet=damaged) provided [there's no rush on it](urgent=false). :: 2 & 3 -> 1
  tucked :: When [a chilled order](goods=chilled) [is headed south](direction=south) I [add dry ice](pack=ice). :: 1 & 2 -> 3
  tucked :: I [hold](ship=hold) [export consignments](?condition) if [documents are missing](paperwork=missing). :: 2 & 3 -> 1
  tucked :: [Light](weight=light) [rush jobs](urgent=true) go [with the courier](ship=courier). :: 1 & 2 -> 3
  tucked :: I never [rail](ship=rail) [chilled stock](goods=chilled) when [it's needed in a hurry](urgent=true). :: 2 & 3 -> !1
  tucked :: In case [a heavy consignment](weight=heavy) [is sitting on a damaged pallet](pallet=damaged), I am [restacking the same](pack=restack). :: 1 & 2 -> 3
  tucked :: [Seafood](?condition) [bound for the north](direction=north) gets [dry ice](pack=ice). :: 1 & 2 -> 3
  tucked :: So long as [the papers are in order](paperwork=complete) I [put on the train](ship=rail) [any room-temperature goods](goods=ambient). :: 1 & 3 -> 2
  object :: I [courier the order](ship=courier) unless [it's over 200 kilos](weight>200). :: !2 -> 1
  object :: If [a consignment is going north](direction=north) I [use the good old railway](ship=rail). :: 1 -> 2
  object :: I [restack the whole blessed load](pack=restack) when [the pallet's smashed](pallet=damaged). :: 2 -> 1
  reflex :: [The alarm goes](alarm=true) and I'm already [shovelling in dry ice](pack=ice). :: 1 -> 2
  reflex :: I see [URGENT on the ticket](urgent=true) and I've [booked the courier](ship=courier) before I've sat down. :: 1 -> 2
  reflex :: One crunch from [a splintered pallet](pallet=damaged) and my arms are [shifting boxes to a new one](pack=restack). :: 1 -> 2
  verdict :: [No paperwork](paperwork=missing)? [No thanks](ship=reject). :: 1 -> 2
  verdict :: [Over a thousand kilos](weight>1000)? I'm [not taking that order](ship=reject). :: 1 -> 2
  verdict :: [A heavy one](weight=heavy) [by courier](ship=courier)? Not on my shift. :: 1 -> !2
  verdict :: [Northbound](direction=north)? [Train](ship=rail), every time. :: 1 -> 2
  next :: Occasionally [the temperature alarm sounds](alarm=true). In that event I [pack in dry ice](pack=ice). :: 1 -> 2
  next :: There are days [the papers don't turn up](paperwork=missing). On those days [the load stays in the store](ship=hold). :: 1 -> 2
  next :: Now and then [a frozen order](goods=frozen) [is wanted right away](urgent=true). That's when I [call the courier](ship=courier). :: 1 & 2 -> 3
  halves :: If [the pallet has split and come apart](pallet=damaged) I [unload it and build it again on a fresh one](pack=restack). :: 1 -> 2
  halves :: When [it's a rush and can't wait](urgent=true) I [pick up the phone and get a courier](ship=courier). :: 1 -> 2
  halves :: I [say no and turn the job down](ship=reject) when [the documents have gone astray and can't be found](paperwork=missing). :: 2 -> 1
  pair :: If [it's frozen](goods=frozen) and [urgent](urgent=true) I [ice it](pack=ice) and [courier it](ship=courier). :: 1 & 2 -> 3 & 4
  pair :: When [the alarm's ringing](alarm=true) I [hold the load](ship=hold) and [phone the engineer](?action). :: 1 -> 2 & 3
  ramble :: So my strategy if you can call it that was [rail](ship=rail) for [the heavy stuff](weight=heavy) unless [it said urgent](urgent=true) and I stuck with that more or less :: 2 & !3 -> 1
  ramble :: at first i was all over the place but after a bit i would just [hold it](ship=hold) whenever [papers were missing](paperwork=missing) seemed safest :: 2 -> 1
  none :: I tried to work out if north or south made any difference but I never really got to the bottom of it :: none
  none :: Frozen goods going north are about half our trade. :: none
  none :: I would usually just go with whatever felt right at the time there was a lot to keep track of :: none
---
name: playground duty
variables:
  child: {means: the child's age group, values: [infant, junior]}
  mood: {means: how the child seems, values: [happy, bored, crying]}
  fight: {means: children are fighting, values: [true, false]}
  hurt: {means: the child is injured, values: [true, false]}
  frame: {means: the climbing frame's surface, values: [dry, wet]}
  rain: {means: it is raining, values: [true, false]}
  left: {means: break time left, unit: min, words: {little: "< 3", plenty: "> 15"}}
decisions:
  respond: {separate: separate the children, comfort: comfort the child, nurse: send the child to the nurse, game: start a game}
  yard: {allow: let them climb, whistle: blow the whistle to end break}
statements: |
  tucked :: I [comfort](respond=comfort) [a crying child](mood=crying) unless [they're injured](hurt=true). :: 2 & !3 -> 1
  tucked :: When [an infant](child=infant) [gets hurt](hurt=true) I [send them to the nurse](respond=nurse). :: 1 & 2 -> 3
  tucked :: I [let](yard=allow) [juniors](child=junior) climb if [the frame's dry](frame=dry). :: 2 & 3 -> 1
  tucked :: [Bored kids](mood=bored) [with loads of break still to go](left=plenty) get [a game of tag](respond=game). :: 1 & 2 -> 3
  tucked :: If [a new pupil](?condition) [is in tears](mood=crying) I [sit with them and soothe them](respond=comfort). :: 1 & 2 -> 3
  tucked :: I [pull apart](respond=separate) [scrapping children](fight=true) whenever [no teacher is around](?condition). :: 2 & 3 -> 1
  tucked :: I don't [allow climbing](yard=allow) on [a wet frame](frame=wet) if [it's the infants](child=infant). :: 2 & 3 -> !1
  tucked :: If [an injured child](hurt=true) [is sobbing](mood=crying), it's [off to first aid](respond=nurse). :: 1 & 2 -> 3
  tucked :: Unless [it's raining](rain=true) I [organise something](respond=game) for [the bored ones](mood=bored). :: !1 & 3 -> 2
  tucked :: [Tearful](mood=crying) [infants](child=infant) I always [cheer up](respond=comfort). :: 1 & 2 -> 3
  tucked :: I [send in to the nurse](respond=nurse) [an asthmatic child](?condition) who [has been hurt](hurt=true). :: 2 & 3 -> 1
  object :: When [a child gets hurt](hurt=true) I [send the little mite to the nurse](respond=nurse). :: 1 -> 2
  object :: I [blow my big silver whistle](yard=whistle) when [there's under two minutes left](left<2). :: 2 -> 1
  object :: I [let the little monkeys climb](yard=allow) unless [the bars are wet](frame=wet). :: !2 -> 1
  reflex :: I hear [a punch-up starting](fight=true) and I'm already [between them](respond=separate). :: 1 -> 2
  reflex :: [First drops of rain](rain=true) and [the whistle's at my lips](yard=whistle). :: 1 -> 2
  reflex :: [Someone bursts into tears](mood=crying), my arm's [round their shoulder](respond=comfort) before I know it. :: 1 -> 2
  verdict :: [Wet bars](frame=wet)? [Climbing](yard=allow) is a no from me. :: 1 -> !2
  verdict :: [Blood](hurt=true)? [Nurse](respond=nurse). No debate. :: 1 -> 2
  verdict :: [Fisticuffs](fight=true)? [Break it up](respond=separate). :: 1 -> 2
  verdict :: [Start a game](respond=game) with [break nearly over](left=little)? As if. :: 2 -> !1
  next :: Some lunchtimes [it pours](rain=true). Those days I [blow for the end of break](yard=whistle). :: 1 -> 2
  next :: Kids being kids, [fights break out](fight=true). When they do, I [part them](respond=separate). :: 1 -> 2
  next :: I check whether [the frame is dry](frame=dry). If so [they can go up](yard=allow). :: 1 -> 2
  halves :: When [a child has nothing to do and gets bored](mood=bored) I [get a game going](respond=game). :: 1 -> 2
  halves :: If [two of them square up and start hitting](fight=true) I [step in and split them up](respond=separate). :: 1 -> 2
  halves :: [One falls and cuts a knee](hurt=true), I [write a slip and send them to the nurse](respond=nurse). :: 1 -> 2
  pair :: If [they're fighting](fight=true) and [someone's hurt](hurt=true) I [split them up](respond=separate) and [send for the head](?action). :: 1 & 2 -> 3 & 4
  pair :: When [it rains](rain=true) and [time's almost up](left=little) I [whistle them in](yard=whistle). :: 1 & 2 -> 3
  ramble :: I mean I tried to [start some sort of game](respond=game) when [they seemed bored](mood=bored) it doesnt always go down well but you have a go dont you :: 2 -> 1
  ramble :: um so I would usually [comfort them](respond=comfort) if [they were crying](mood=crying) and then if [they were actually hurt](hurt=true) [the nurse](respond=nurse) obviously :: 2 -> 1; 3 -> 4
  none :: I tried to be fair to all of them and keep my eyes everywhere which is impossible with ninety kids :: none
  none :: One look at the rain and they all start moaning. :: none
  none :: my strategy was survive till the bell basically lol :: none
