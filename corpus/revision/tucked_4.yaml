name: art gallery attendant
variables:
  visitor: {means: who the visitor is, values: [child, adult]}
  bag: {means: the visitor's bag, values: [small, bulky]}
  distance: {means: visitor's distance from the painting, unit: cm, words: {close: "< 40", far: "> 150"}}
  flash: {means: the visitor is using a camera flash, values: [true, false]}
  ticket: {means: the visitor has a ticket, values: [true, false]}
  lost: {means: the visitor is lost, values: [true, false]}
  room: {means: people in the room, unit: people, words: {quiet: "< 8", crowded: "> 40"}}
decisions:
  approach: {warn: tell them to stop, guide: show them the way, security: call security}
  door: {admit: let them in, refuse: refuse entry, cloakroom: send them to the cloakroom}
statements: |
  tucked :: I [send to the cloakroom](door=cloakroom) [anyone with a big rucksack](bag=bulky) unless [the room's quiet](room=quiet). :: 2 & !3 -> 1
  tucked :: When [a child](visitor=child) [is lost](lost=true) I [radio security](approach=security). :: 1 & 2 -> 3
  tucked :: [Grown-ups](visitor=adult) [who can't find their way](lost=true) I [point in the right direction](approach=guide). :: 1 & 2 -> 3
  tucked :: I [admit](door=admit) [ticket holders](ticket=true) as long as [it isn't packed](room!=crowded). :: 2 & 3 -> 1
  tucked :: If [a flash photographer](flash=true) [gets right up to the canvas](distance=close), I [call the guards](approach=security). :: 1 & 2 -> 3
  tucked :: I [tell off](approach=warn) [youngsters](visitor=child) once [they're less than fifty centimetres away](distance<50). :: 2 & 3 -> 1
  tucked :: When [a museum member](?condition) [has no ticket](ticket=false) I [let them in](door=admit). :: 1 & 2 -> 3
  tucked :: [Ticketless](ticket=false) [adults](visitor=adult) are [turned back](door=refuse). :: 1 & 2 -> 3
  tucked :: I don't [challenge](approach=warn) [a sketching student](?condition) if [they keep well back](distance=far). :: 2 & 3 -> !1
  tucked :: If [we're heaving](room=crowded) I [bar](door=refuse) [people with suitcases](bag=bulky). :: 1 & 3 -> 2
  tucked :: [Little handbags](bag=small) I [let through](door=admit), given [the owner has a ticket](ticket=true). :: 1 & 3 -> 2
  object :: When [a visitor is lost](lost=true) I [show the poor dear the way](approach=guide). :: 1 -> 2
  object :: I [call our friendly security team](approach=security) if [somebody's under ten centimetres from the picture](distance<10). :: 2 -> 1
  object :: I [let the person in](door=admit) unless [the room is crowded](room=crowded). :: !2 -> 1
  reflex :: [A flash goes off](flash=true) and I'm already [saying not in here, please](approach=warn). :: 1 -> 2
  reflex :: I sense [someone leaning in close](distance=close) and my mouth's [telling them to step back](approach=warn) before I've decided to. :: 1 -> 2
  reflex :: One glimpse of [an enormous holdall](bag=bulky) and my arm is [pointing at the cloakroom](door=cloakroom). :: 1 -> 2
  verdict :: [No ticket](ticket=false)? [You're not coming in](door=refuse). :: 1 -> 2
  verdict :: [Over sixty in the room](room>60)? [Door's shut, I'm afraid](door=refuse). :: 1 -> 2
  verdict :: [Security](approach=security), for [a bit of flash](flash=true)? Hardly. :: 2 -> !1
  verdict :: [Huge backpack](bag=bulky)? [Cloakroom's that way](door=cloakroom). :: 1 -> 2
  next :: People [lose their bearings](lost=true) in here. When they do I [walk them to where they want](approach=guide). :: 1 -> 2
  next :: Some afternoons [the room is wall-to-wall people](room=crowded). On such afternoons I [deny entry](door=refuse). :: 1 -> 2
  next :: Is [the flash on](flash=true)? If it is, I [ask them to cut it out](approach=warn). :: 1 -> 2
  halves :: If [someone's taken a wrong turn and got lost](lost=true) I [go over and give directions](approach=guide). :: 1 -> 2
  halves :: When [they creep forward and end up nose to the paint](distance=close) I [speak up and tell them to stop](approach=warn). :: 1 -> 2
  halves :: With [a valid ticket](ticket=true) I [stand aside and let them pass](door=admit). :: 1 -> 2
  pair :: If [they're too near](distance=close) and [using flash](flash=true) I [warn them](approach=warn) and [log it](?action). :: 1 & 2 -> 3 & 4
  pair :: When [it's quiet](room=quiet) and [they have a ticket](ticket=true) I [wave them in](door=admit). :: 1 & 2 -> 3
  ramble :: I'm not a confrontational person so I tried to be relaxed about it but I would [say something](approach=warn) if [they used a flash](flash=true) because that is sort of the whole job :: 2 -> 1
  ramble :: generally speaking i think i [got security](approach=security) for [lost](lost=true) [kids](visitor=child) i mean you would wouldnt you :: 2 & 3 -> 1
  none :: I tried to watch everyone at once and look approachable and not think about my feet :: none
  none :: Lost children in a crowded room are every parent's nightmare. :: none
  none :: Flash? It does less harm than people think. :: none
---
name: high street print shop
variables:
  job: {means: what is being printed, values: [flyer, poster, photo]}
  colour: {means: the job is in colour, values: [true, false]}
  file: {means: quality of the customer's file, values: [sharp, blurry]}
  copies: {means: number of copies, unit: copies, words: {few: "< 20", many: "> 500"}}
  paid: {means: the customer has paid, values: [true, false]}
  jam: {means: the printer is jamming, values: [true, false]}
decisions:
  order: {print: print the run, proof: print one test copy, refuse: refuse the order, outsource: send it to the trade printer}
  machine: {stop: stop the printer, gloss: load glossy paper}
statements: |
  tucked :: I [farm out](order=outsource) [big runs](copies=many) if [they're in colour](colour=true). :: 2 & 3 -> 1
  tucked :: When [a poster](job=poster) [looks fuzzy](file=blurry) I [run off a single test](order=proof). :: 1 & 2 -> 3
  tucked :: [Colour](colour=true) [photos](job=photo) go [on gloss](machine=gloss). :: 1 & 2 -> 3
  tucked :: I [print](order=print) [a paid-up order](paid=true) unless [the file's blurred](file=blurry). :: 2 & !3 -> 1
  tucked :: [Flyers](job=flyer) [in the thousands](copies=many) I always [pass to the trade printer](order=outsource). :: 1 & 2 -> 3
  tucked :: If [a new client](?condition) [hasn't paid](paid=false) I [decline the job](order=refuse). :: 1 & 2 -> 3
  tucked :: I'll [run](order=print) [black and white jobs](colour=false) right away when [it's just a handful](copies=few). :: 2 & 3 -> 1
  tucked :: We [proof](order=proof) [wedding stationery](?condition) whenever [there's more than fifty copies](copies>50). :: 2 & 3 -> 1
  tucked :: I won't [run](order=print) [a pixelated file](file=blurry) if [it's a photo](job=photo). :: 2 & 3 -> !1
  tucked :: Once [a crisp file](file=sharp) [has been paid for](paid=true), [it goes to print](order=print). :: 1 & 2 -> 3
  tucked :: While [the machine keeps jamming](jam=true) I [send out](order=outsource) [the posters](job=poster). :: 1 & 3 -> 2
  object :: I [print the order](order=print) once [it's paid](paid=true). :: 2 -> 1
  object :: If [our temperamental old printer jams](jam=true) I [stop the brute](machine=stop). :: 1 -> 2
  object :: When [a client wants photos](job=photo) I [load the nice shiny paper](machine=gloss). :: 1 -> 2
  reflex :: I hear [paper crunching inside](jam=true) and I've [slapped the stop button](machine=stop). :: 1 -> 2
  reflex :: I open the file, see [it's all soft and blocky](file=blurry), and I'm already [sending one test page](order=proof). :: 1 -> 2
  reflex :: The word [photo](job=photo) is barely out and my hands are [feeding in the gloss](machine=gloss). :: 1 -> 2
  verdict :: [Unpaid](paid=false)? [I'll pass, thanks](order=refuse). :: 1 -> 2
  verdict :: [Fake certificates](?condition)? [Take your business elsewhere](order=refuse). :: 1 -> 2
  verdict :: [Glossy](machine=gloss) for [black and white](colour=false)? Never. :: 2 -> !1
  verdict :: [Outsourcing](order=outsource) [a few copies](copies=few)? Don't be silly. :: 2 -> !1
  next :: Every so often someone wants [more than two thousand](copies>2000). That's when I [use the trade printer](order=outsource). :: 1 -> 2
  next :: [The printer jams](jam=true) a fair bit. Each time it does, I [halt it](machine=stop). :: 1 -> 2
  next :: [The artwork may be low resolution](file=blurry). Should that be the case, I [do one trial copy](order=proof). :: 1 -> 2
  halves :: When [a sheet catches and gets stuck](jam=true) I [reach over and stop the machine](machine=stop). :: 1 -> 2
  halves :: If [they've been in and settled the bill](paid=true) I [set it up and run it](order=print). :: 1 -> 2
  halves :: For [a massive quantity](copies=many) I [ring the trade printer and hand it over](order=outsource). :: 1 -> 2
  pair :: For [photos](job=photo) I [put gloss in](machine=gloss) and [do a test copy](order=proof). :: 1 -> 2 & 3
  pair :: If [it's blurry](file=blurry) and [they haven't paid](paid=false) I [say no](order=refuse). :: 1 & 2 -> 3
  ramble :: I would usually do [a test one](order=proof) for [colour jobs](colour=true) if [there were a lot of copies](copies=many) cause I got burnt early on and it cost me a load of points :: 2 & 3 -> 1
  ramble :: basically i tried to never [print](order=print) when [they hadnt paid yet](paid=false) and apart from that i just went with it :: 2 -> !1
  none :: my strategy was to read everything twice and take my time, not sure it made any difference :: none
  none :: When a colour job jams it wastes a fortune in toner. :: none
  none :: I hear that printer and my heart sinks. :: none
---
name: fish and chip shop
variables:
  food: {means: what is in the fryer, values: [fish, chips, sausage]}
  look: {means: colour of the food, values: [pale, golden, burnt]}
  oil: {means: oil temperature, unit: °C, words: {cool: "< 160", hot: "> 190"}}
  smoke: {means: the oil is smoking, values: [true, false]}
  queue: {means: customers waiting, unit: people, words: {short: "< 3", long: "> 8"}}
  payment: {means: how the customer wants to pay, values: [cash, card, cheque]}
decisions:
  fryer: {lift: lift the food out, leave: leave it in, bin: throw it away, off: turn the gas off}
  counter: {serve: serve the customer, refuse: refuse the order, scraps: give free scraps}
statements: |
  tucked :: I [lift out](fryer=lift) [the fish](food=fish) when [it's golden](look=golden). :: 2 & 3 -> 1
  tucked :: I [leave in](fryer=leave) [pale food](look=pale) unless [the oil's smoking](smoke=true). :: 2 & !3 -> 1
  tucked :: [Burnt](look=burnt) [sausages](food=sausage) go [in the bin](fryer=bin). :: 1 & 2 -> 3
  tucked :: When [a cash customer](payment=cash) [finds barely any queue](queue=short) I [throw in some scraps](counter=scraps). :: 1 & 2 -> 3
  tucked :: [Chips](food=chips) [in lukewarm oil](oil=cool) I [give longer](fryer=leave). :: 1 & 2 -> 3
  tucked :: I [chuck](fryer=bin) [blackened ones](look=burnt) unless [there's a queue out the door](queue=long). :: 2 & !3 -> 1
  tucked :: If [a stranger](?condition) [wants to write a cheque](payment=cheque), I [refuse](counter=refuse). :: 1 & 2 -> 3
  tucked :: I give [free bits](counter=scraps) to [schoolkids](?condition) when [fewer than two are waiting](queue<2). :: 2 & 3 -> 1
  tucked :: If [very hot oil](oil=hot) [begins to smoke](smoke=true) I [shut the gas off](fryer=off). :: 1 & 2 -> 3
  tucked :: I never [take out](fryer=lift) [a sausage](food=sausage) while [it's still pasty white](look=pale). :: 2 & 3 -> !1
  tucked :: Provided [the card machine works](?condition) I [serve](counter=serve) [card payers](payment=card). :: 1 & 3 -> 2
  object :: I [lift the basket](fryer=lift) when [it's golden](look=golden). :: 2 -> 1
  object :: If [a customer has cash](payment=cash) I [serve the lovely person](counter=serve). :: 1 -> 2
  object :: I [bin the whole sorry batch](fryer=bin) if [it's burnt](look=burnt). :: 2 -> 1
  reflex :: I see [blue smoke off the oil](smoke=true) and my hand's [on the gas tap](fryer=off). :: 1 -> 2
  reflex :: [They turn gold](look=golden) and my wrist has [flicked the basket up](fryer=lift) on its own. :: 1 -> 2
  reflex :: One sniff of [charred batter](look=burnt) and I'm [tipping it in the waste](fryer=bin). :: 1 -> 2
  verdict :: [A cheque](payment=cheque)? [Not a chance, pal](counter=refuse). :: 1 -> 2
  verdict :: [Cheque book out](payment=cheque)? I'm [not taking that order](counter=refuse). :: 1 -> 2
  verdict :: [Free scraps](counter=scraps) with [a big queue](queue=long)? You'll be lucky. :: 2 -> !1
  verdict :: [Pale](look=pale)? [It stays in](fryer=leave). :: 1 -> 2
  next :: Once in a while [the oil creeps past two hundred](oil>200). The minute it does I [kill the gas](fryer=off). :: 1 -> 2
  next :: Some nights [there's next to nobody waiting](queue=short). Those are the nights I [give scraps away](counter=scraps). :: 1 -> 2
  next :: [A batch will burn](look=burnt) now and again. If one does, I [sling it](fryer=bin). :: 1 -> 2
  halves :: When [it's coloured up and gone golden](look=golden) I [scoop it up and get it out](fryer=lift). :: 1 -> 2
  halves :: If [it's caught and gone black](look=burnt) I [carry it off and dump it](fryer=bin). :: 1 -> 2
  halves :: I [sit tight and let it cook](fryer=leave) while [it's white and hasn't coloured](look=pale). :: 2 -> 1
  pair :: If [the oil smokes](smoke=true) I [turn off the gas](fryer=off) and [open the back door](?action). :: 1 -> 2 & 3
  pair :: If [it's chips](food=chips) and [the oil's really hot](oil=hot) I [pull them out](fryer=lift). :: 1 & 2 -> 3
  ramble :: so I tried to [get it out](fryer=lift) as soon as [it went golden](look=golden) but the timing is tricky and I was often a bit late I think :: 2 -> 1
  ramble :: I would usually [leave](fryer=leave) [fish](food=fish) in a bit if [the oil was on the cool side](oil=cool) sort of common sense really :: 2 & 3 -> 1
  none :: Chips in cool oil come out greasy. :: none
  none :: my strategy was not to panic when it got busy, which i failed at :: none
  none :: I tried to learn how long each thing took by counting in my head but kept losing my place :: none
---
name: cat shelter
variables:
  cat: {means: the cat's age, values: [kitten, adult, senior]}
  manner: {means: how the cat behaves, values: [friendly, shy, hissing]}
  sneezing: {means: the cat is sneezing, values: [true, false]}
  eating: {means: the cat is eating, values: [true, false]}
  weight: {means: the cat's weight, unit: kg, words: {thin: "< 3", fat: "> 6"}}
  home: {means: the applicant's home, values: [flat, house_with_garden]}
  dog: {means: the applicant has a dog, values: [true, false]}
decisions:
  care: {isolate: move it to isolation, vet: take it to the vet, extra: give extra food, gloves: put gloves on}
  adoption: {approve: approve the adoption, refuse: refuse the adoption}
statements: |
  tucked :: When [a kitten](cat=kitten) [stops eating](eating=false) I [rush it to the vet](care=vet). :: 1 & 2 -> 3
  tucked :: I [isolate](care=isolate) [a sneezing cat](sneezing=true) if [there's a pen free](?condition). :: 2 & 3 -> 1
  tucked :: [Skinny](weight=thin) [oldies](cat=senior) get [seconds](care=extra). :: 1 & 2 -> 3
  tucked :: I [approve](adoption=approve) [people with a garden](home=house_with_garden) unless [they own a dog](dog=true). :: 2 & !3 -> 1
  tucked :: If [a dog owner](dog=true) [picks a timid cat](manner=shy) I [turn them down](adoption=refuse). :: 1 & 2 -> 3
  tucked :: I [glove up](care=gloves) for [a feral](?condition) when [it's hissing](manner=hissing). :: 2 & 3 -> 1
  tucked :: [Elderly cats](cat=senior) [going to a flat](home=flat) I'm happy to [sign off](adoption=approve). :: 1 & 2 -> 3
  tucked :: We never [give extra](care=extra) to [a tubby one](weight=fat) unless [she's nursing](?condition). :: 2 & !3 -> !1
  tucked :: Where [an adult cat](cat=adult) [weighs under two kilos](weight<2), I [book the vet](care=vet). :: 1 & 2 -> 3
  tucked :: I [rehome](adoption=approve) [the affectionate ones](manner=friendly) as long as [they aren't sneezing](sneezing=false). :: 2 & 3 -> 1
  tucked :: [Flat dwellers](home=flat) [after a kitten](cat=kitten) get [a refusal](adoption=refuse). :: 1 & 2 -> 3
  object :: When [a cat stops eating](eating=false) I [take the poor scrap to the vet](care=vet). :: 1 -> 2
  object :: I [put on my thick leather gloves](care=gloves) if [his lordship is hissing](manner=hissing). :: 2 -> 1
  object :: I [approve the application](adoption=approve) unless [there's a dog](dog=true). :: !2 -> 1
  reflex :: I hear [a sneeze](sneezing=true) and I'm already [carrying her to isolation](care=isolate). :: 1 -> 2
  reflex :: [One hiss](manner=hissing) and [the gloves are on](care=gloves). :: 1 -> 2
  reflex :: I feel [every rib](weight=thin) and before I know it I've [opened another pouch](care=extra). :: 1 -> 2
  verdict :: [Got a dog](dog=true)? [Sorry, it's a no](adoption=refuse). :: 1 -> 2
  verdict :: [Tenth-floor flat](home=flat)? [Thumbs down from me](adoption=refuse). :: 1 -> 2
  verdict :: [Overweight](weight=fat)? [Second helpings](care=extra) are not on. :: 1 -> !2
  verdict :: [House and garden](home=house_with_garden)? [That's a yes from me](adoption=approve). :: 1 -> 2
  next :: Sometimes [the bowl's left untouched](eating=false). If so it's [a vet trip](care=vet). :: 1 -> 2
  next :: A few of them [come down with the sneezes](sneezing=true). Those ones I [quarantine](care=isolate). :: 1 -> 2
  next :: There are times [he spits at me](manner=hissing). At those times I [wear the gauntlets](care=gloves). :: 1 -> 2
  halves :: If [she turns up her nose and won't eat](eating=false) I [box her up and drive her to the vet](care=vet). :: 1 -> 2
  halves :: When [he flattens his ears and hisses](manner=hissing) I [find the gloves and pull them on](care=gloves). :: 1 -> 2
  halves :: If [it has wasted away and got scrawny](weight=thin) I [go back and fill the bowl again](care=extra). :: 1 -> 2
  pair :: If [it's sneezing](sneezing=true) and [off its food](eating=false) I [see the vet](care=vet). :: 1 & 2 -> 3
  pair :: For [a sneezer](sneezing=true) I [use isolation](care=isolate) and [bleach the old pen](?action). :: 1 -> 2 & 3
  ramble :: I wanted them all to get homes so I would usually [say yes](adoption=approve) if [the cat was friendly](manner=friendly), maybe I was too soft I dont know :: 2 -> 1
  ramble :: i tried to [feed up](care=extra) [kittens](cat=kitten) whenever [they seemed underweight](weight=thin) and hoped for the best really :: 2 & 3 -> 1
  none :: I tried not to get attached and I tried to read all the notes but there were so many of them :: none
  none :: Shy cats in a noisy room just hide. :: none
  none :: Some weeks nobody comes to adopt. That's when it gets me down. :: none
---
name: splitting firewood
variables:
  wood: {means: kind of wood, values: [oak, pine, birch]}
  knotty: {means: the log has knots, values: [true, false]}
  rotten: {means: the log is rotten, values: [true, false]}
  width: {means: width of the log, unit: cm, words: {thin: "< 10", thick: "> 35"}}
  moisture: {means: moisture in the log, unit: "%", words: {dry: "< 20", wet: "> 30"}}
  tired: {means: I am tired, values: [true, false]}
  rain: {means: it is raining, values: [true, false]}
decisions:
  split: {axe: split it with the axe, wedge: split it with a wedge, whole: leave it whole, rest: take a break}
  store: {shed: stack it in the shed, outside: stack it in the open, dump: throw it on the waste heap}
statements: |
  tucked :: I [take the wedge to](split=wedge) [a knotty log](knotty=true) unless [it's a thin one](width=thin). :: 2 & !3 -> 1
  tucked :: [Dry](moisture=dry) [oak](wood=oak) goes [in the shed](store=shed). :: 1 & 2 -> 3
  tucked :: When [a fat round](width=thick) [has no knots](knotty=false) I [swing the axe](split=axe). :: 1 & 2 -> 3
  tucked :: I [stack outdoors](store=outside) [the wet stuff](moisture=wet), provided [it isn't raining](rain=false). :: 2 & 3 -> 1
  tucked :: If [I'm knackered](tired=true) I [leave](split=whole) [the gnarly ones](knotty=true) as they are. :: 1 & 3 -> 2
  tucked :: [Birch](wood=birch) [gone punky](rotten=true) I [heave on the waste pile](store=dump). :: 1 & 2 -> 3
  tucked :: I [dump](store=dump) [painted timber](?condition) if [it's rotting](rotten=true). :: 2 & 3 -> 1
  tucked :: Whenever [a pine log](wood=pine) [is over twenty centimetres across](width>20) it gets [the axe](split=axe). :: 1 & 2 -> 3
  tucked :: I don't [put](store=shed) [sound wood](rotten=false) in the shed while [it reads above 25 percent](moisture>25). :: 2 & 3 -> !1
  tucked :: [Frozen logs](?condition) [of any great girth](width=thick) I always [wedge](split=wedge). :: 1 & 2 -> 3
  tucked :: Come [a downpour](rain=true), I [get](store=shed) [the seasoned logs](moisture=dry) into the shed. :: 1 & 3 -> 2
  object :: I [take the wedge to the log](split=wedge) unless [it's thin](width=thin). :: !2 -> 1
  object :: I [use my dad's old axe](split=axe) if [it's pine](wood=pine). :: 2 -> 1
  object :: When [the blasted thing is rotten](rotten=true) I [toss it on the heap](store=dump). :: 1 -> 2
  reflex :: My thumb sinks into [rot](rotten=true) and the log's [flying at the waste heap](store=dump). :: 1 -> 2
  reflex :: I spy [a knot](knotty=true) and I'm already [tapping the wedge in](split=wedge). :: 1 -> 2
  reflex :: [My arms turn to lead](tired=true) and I find I've [sat down for a breather](split=rest). :: 1 -> 2
  verdict :: [Rotten](rotten=true)? That's not [coming in my shed](store=shed). :: 1 -> !2
  verdict :: [Swinging an axe](split=axe) [worn out](tired=true)? No sir. :: 2 -> !1
  verdict :: [Skinny](width=thin)? [Fine as it is](split=whole). :: 1 -> 2
  verdict :: [Bushed](tired=true)? [Smoko](split=rest). :: 1 -> 2
  next :: Some days [the rain sets in](rain=true). When it does, I [stack in the shed](store=shed). :: 1 -> 2
  next :: Eventually [I run out of puff](tired=true). That's when I [knock off for ten minutes](split=rest). :: 1 -> 2
  next :: You'll meet the odd one [wider than fifty centimetres](width>50). For those I [use a wedge](split=wedge). :: 1 -> 2
  halves :: When [I flag and get weary](tired=true) I [put the axe down and have a rest](split=rest). :: 1 -> 2
  halves :: If [it's decayed and gone to mush](rotten=true) I [barrow it off and dump it](store=dump). :: 1 -> 2
  halves :: Once [it has seasoned and dried out](moisture=dry) I [carry it in and stack it in the shed](store=shed). :: 1 -> 2
  pair :: If [it's wet](moisture=wet) I [split it with the axe](split=axe) and [pile it in the open](store=outside). :: 1 -> 2 & 3
  pair :: If [it's oak](wood=oak) and [full of knots](knotty=true), [wedge](split=wedge). :: 1 & 2 -> 3
  ramble :: I dunno I suppose I would usually [not bother splitting](split=whole) [the birch](wood=birch) if [it was fairly thin](width=thin) it burns fine anyway doesnt it :: 2 & 3 -> 1
  ramble :: my strategy was go till [i felt tired](tired=true) then [have a break](split=rest) nothing clever :: 1 -> 2
  none :: Wet pine on an open fire spits like anything. :: none
  none :: I tried to get a rhythm going and keep the pile tidy and mostly just enjoyed being outside :: none
  none :: I would usually have bought it ready split but the price has gone mad :: none
