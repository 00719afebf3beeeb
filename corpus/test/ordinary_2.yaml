name: cabin crew
variables:
  to_landing: {means: time left until landing, unit: minutes, words: {soon: "< 20", distant: "> 90"}}
  drinks: {means: alcoholic drinks the passenger has had, unit: drinks, words: {few: "< 2", many: "> 4"}}
  turbulence: {means: how bumpy the flight is, values: [smooth, light, severe]}
  passenger: {means: how the passenger seems, values: [relaxed, frightened, rude, ill]}
  belt_sign: {means: the seat belt sign is lit, values: [true, false]}
  aisle: {means: the aisle, values: [clear, blocked]}
  lights: {means: the cabin lights, values: [bright, dimmed]}
decisions:
  service: {serve: take the trolley round, stow: put the trolley away, sit: strap into my seat}
  response: {water: bring the passenger water, reassure: reassure the passenger, report: tell the captain}
statements: |
  plain :: If [the turbulence is severe](turbulence=severe), I [strap into my seat](service=sit). :: 1 -> 2
  plain :: When [a passenger is frightened](passenger=frightened) I [reassure them](response=reassure). :: 1 -> 2
  plain :: I [put the trolley away](service=stow) when [we're landing soon](to_landing=soon). :: 2 -> 1
  plain :: Whenever [a passenger is ill](passenger=ill), I [tell the captain](response=report). :: 1 -> 2
  spoken :: So, um, if [we're getting thrown all over the place](turbulence=severe) I just, you know, [buckle myself in](service=sit). :: 1 -> 2
  spoken :: [Belt sign's on](belt_sign=true)? [Cart goes away](service=stow). :: 1 -> 2
  spoken :: [He's knocked back a skinful](drinks=many), I [fetch him a glass of water](response=water), that's his lot. :: 1 -> 2
  spoken :: Yeah, [not a bump in the sky](turbulence=smooth), I [wheel the cart out](service=serve). :: 1 -> 2
  spoken :: [Somebody gives me a mouthful of abuse](passenger=rude) and I'm [straight on to the flight deck](response=report). :: 1 -> 2
  past :: I [talked her down gently](response=reassure) because [she was scared stiff](passenger=frightened). :: 2 -> 1
  past :: [We still had hours to go](to_landing=distant) and [the aisle was empty](aisle=clear), so I [did a trolley round](service=serve). :: 1 & 2 -> 3
  past :: Since [the cabin lights had been turned down](lights=dimmed), I [packed the trolley away](service=stow). :: 1 -> 2
  past :: [He looked very unwell](passenger=ill), which is why I [brought him some water](response=water). :: 1 -> 2
  and :: If [the passenger is rude](passenger=rude) and [has had many drinks](drinks=many), I [inform the captain](response=report). :: 1 & 2 -> 3
  and :: With [a smooth flight](turbulence=smooth), [the belt sign off](belt_sign=false) and [the lights up](lights=bright), I [take the trolley round](service=serve). :: 1 & 2 & 3 -> 4
  or :: I [stow the trolley](service=stow) in [light](turbulence=light) or [severe turbulence](turbulence=severe). :: 2 | 3 -> 1
  or :: When [the sign is lit](belt_sign=true) and either [it's severely bumpy](turbulence=severe) or [we're about to land](to_landing=soon), I [take my seat](service=sit). :: 1 & (2 | 3) -> 4
  negation :: If [the aisle isn't clear](aisle=blocked), I [put the cart away](service=stow). :: 1 -> 2
  negation :: When [the flight is not smooth](turbulence!=smooth) I [sit down and strap in](service=sit). :: 1 -> 2
  unless :: In [light turbulence](turbulence=light) I [carry on with the trolley](service=serve) unless [the seat belt sign is on](belt_sign=true). :: 1 & !3 -> 2
  unless :: With [landing a long way off](to_landing=distant) I [do a service](service=serve), provided [the lights aren't dimmed](lights=bright). :: 1 & 3 -> 2
  number :: With [less than 10 minutes to landing](to_landing<10) I [strap in](service=sit). :: 1 -> 2
  number :: If [they've had at least three drinks](drinks>=3) I [bring water](response=water). :: 1 -> 2
  number :: [Between 45](to_landing>=45) and [70 minutes before landing](to_landing<=70) I [go round with the trolley](service=serve). :: 1 & 2 -> 3
  two :: When [someone is taken ill](passenger=ill), I [stow the trolley](service=stow) and [let the captain know](response=report). :: 1 -> 2 & 3
  two :: I [reassure](response=reassure) [the frightened ones](passenger=frightened) and [report](response=report) [the rude ones](passenger=rude). :: 2 -> 1; 4 -> 3
  two :: If [the belt sign is lit](belt_sign=true) I [sit down](service=sit), otherwise I [serve](service=serve). :: 1 -> 2; !1 -> 3
  context :: [There were people standing all along the aisle](aisle=blocked). That's why I [put the trolley back](service=stow). :: 1 -> 2
  context :: Q: What do you do with [a nervous flyer](passenger=frightened)? A: I [tell them everything is fine](response=reassure). :: 1 -> 2
  context :: Occasionally [the turbulence gets really violent](turbulence=severe). In that case I [get into my jump seat](service=sit). :: 1 -> 2
  repair :: When [we're landing soon](to_landing=soon) I take the trolley round, sorry, I mean I [put it away](service=stow). :: 1 -> 2
  prohibit :: I never [take the trolley out](service=serve) in [severe turbulence](turbulence=severe). :: 2 -> !1
  prohibit :: Don't [bother the captain](response=report) about [a frightened passenger](passenger=frightened). :: 2 -> !1
  none :: I've been on long haul since the spring. :: none
  none :: The lights were dimmed and the belt sign was on. :: none
  none :: On other airlines they keep serving through anything. :: none
  none :: Are you asking if I tell the captain about rude passengers? :: none
  unknown :: When [I smell smoke](?condition) I [tell the captain](response=report). :: 1 -> 2
  unknown :: If [the lights are dimmed](lights=dimmed) I [eat my own dinner](?action). :: 1 -> 2
  unknown :: When [it's smooth](turbulence=smooth) and [the meals are hot](?condition), I [take the trolley round](service=serve). :: 1 & 2 -> 3
---
name: looking after a lawn
variables:
  length: {means: height of the grass, unit: cm, words: {short: "< 3", long: "> 8"}}
  since_rain: {means: time since it last rained, unit: days, words: {recent: "< 2", ages: "> 10"}}
  colour: {means: colour of the lawn, values: [green, yellow, brown]}
  ground: {means: state of the ground, values: [firm, soggy, frozen]}
  weeds: {means: weeds are growing in the lawn, values: [true, false]}
  bare: {means: the lawn has bare patches, values: [true, false]}
  hose_ban: {means: a hosepipe ban is in force, values: [true, false]}
decisions:
  mowing: {mow: cut the grass, leave: leave the grass uncut}
  treatment: {water: water the lawn, feed: spread fertiliser, seed: sow grass seed, spray: spray weedkiller}
statements: |
  plain :: If [the grass is long](length=long), I [cut it](mowing=mow). :: 1 -> 2
  plain :: I [sow grass seed](treatment=seed) when [there are bare patches](bare=true). :: 2 -> 1
  plain :: When [the lawn is yellow](colour=yellow) I [spread fertiliser](treatment=feed). :: 1 -> 2
  spoken :: Er, basically, if [it's turning into a jungle](length=long) I, well, I [get the mower out](mowing=mow). :: 1 -> 2
  spoken :: [Dandelions](weeds=true)? I'm [spraying](treatment=spray). :: 1 -> 2
  spoken :: [Not had a drop of rain in forever](since_rain=ages), I [put the sprinkler on](treatment=water), simple as. :: 1 -> 2
  spoken :: Yeah, when [it's squelching underfoot](ground=soggy) [the mower stays in the shed](mowing=leave). :: 1 -> 2
  spoken :: I see [a bald spot](bare=true) and I'm out there [scattering seed](treatment=seed). :: 1 -> 2
  past :: I [skipped the mowing](mowing=leave) because [the ground was frozen solid](ground=frozen). :: 2 -> 1
  past :: [It had gone brown](colour=brown) and [there was no ban on hoses](hose_ban=false), so I [gave it a good soak](treatment=water). :: 1 & 2 -> 3
  past :: Since [it had only just rained](since_rain=recent), I [put some feed down](treatment=feed). :: 1 -> 2
  and :: If [the grass is long](length=long) and [the ground is firm](ground=firm), I [mow](mowing=mow). :: 1 & 2 -> 3
  and :: With [a yellow lawn](colour=yellow), [no weeds](weeds=false) and [recent rain](since_rain=recent), I [fertilise](treatment=feed). :: 1 & 2 & 3 -> 4
  and :: When [there's a hosepipe ban](hose_ban=true) and [the lawn's brown](colour=brown) I [let the grass grow](mowing=leave). :: 1 & 2 -> 3
  or :: I [leave it uncut](mowing=leave) on [soggy](ground=soggy) or [frozen ground](ground=frozen). :: 2 | 3 -> 1
  or :: If [it turns brown](colour=brown) or [it's been ages since it rained](since_rain=ages), I [water](treatment=water). :: 1 | 2 -> 3
  or :: When [the ground's firm](ground=firm) and either [the grass is long](length=long) or [weeds are coming up](weeds=true), I [give it a cut](mowing=mow). :: 1 & (2 | 3) -> 4
  negation :: If [the lawn isn't green](colour!=green), I [feed it](treatment=feed). :: 1 -> 2
  negation :: When [there's no hosepipe ban](hose_ban=false) I [water the lawn](treatment=water). :: 1 -> 2
  negation :: If [the ground is not firm](ground!=firm) I [leave the grass alone](mowing=leave). :: 1 -> 2
  unless :: I [water](treatment=water) [a brown lawn](colour=brown) unless [hoses are banned](hose_ban=true). :: 2 & !3 -> 1
  unless :: For [bare patches](bare=true) I [put seed down](treatment=seed), except when [the ground is frozen](ground=frozen). :: 1 & !3 -> 2
  unless :: I'll [use weedkiller](treatment=spray) on [weeds](weeds=true), so long as [there aren't any bare patches](bare=false). :: 2 & 3 -> 1
  number :: Once [the grass is over 6 centimetres](length>6) I [mow](mowing=mow). :: 1 -> 2
  number :: After [at least seven days without rain](since_rain>=7) I [water it](treatment=water). :: 1 -> 2
  number :: [Below 2.5 cm](length<2.5) I [leave it uncut](mowing=leave). :: 1 -> 2
  number :: [Between 1](since_rain>=1) and [3 days after rain](since_rain<=3) I [spread fertiliser](treatment=feed). :: 1 & 2 -> 3
  two :: When [it goes brown](colour=brown), I [leave it uncut](mowing=leave) and [water it](treatment=water). :: 1 -> 2 & 3
  two :: I [feed it](treatment=feed) when [it's yellow](colour=yellow) and [mow it](mowing=mow) when [it's green](colour=green). :: 2 -> 1; 4 -> 3
  two :: If [there are weeds](weeds=true) I [spray](treatment=spray), otherwise I [fertilise](treatment=feed). :: 1 -> 2; !1 -> 3
  context :: [The dog had worn it down to the soil in places](bare=true). That's why I [reseeded](treatment=seed). :: 1 -> 2
  context :: Q: And if [the grass is still short](length=short)? A: Then I [give the mowing a miss](mowing=leave). :: 1 -> 2
  prohibit :: Never [water the lawn](treatment=water) during [a hosepipe ban](hose_ban=true). :: 2 -> !1
  none :: The garden faces south-west. :: none
  none :: The grass was long and the ground was soggy. :: none
  none :: Him across the road mows every single day. :: none
  none :: Fertiliser comes in enormous bags. :: none
  unknown :: When [we're having a barbecue](?condition) I [cut the grass](mowing=mow). :: 1 -> 2
  unknown :: If [the ground is soggy](ground=soggy) I [spike it with a fork](?action). :: 1 -> 2
  unknown :: When [there are weeds](weeds=true) and [the cat is indoors](?condition), I [spray weedkiller](treatment=spray). :: 1 & 2 -> 3
---
name: sorting donations in a charity shop
variables:
  worth: {means: what the item would sell for, unit: pounds, words: {little: "< 2", valuable: "> 40"}}
  on_shelf: {means: how long the item has been on sale, unit: weeks, words: {fresh: "< 1", long: "> 6"}}
  item: {means: the kind of donation, values: [clothing, book, toy, electrical]}
  condition: {means: the state it is in, values: [like new, worn, broken]}
  dirty: {means: the item is dirty, values: [true, false]}
  designer: {means: it has a designer label, values: [true, false]}
  shelves: {means: the shelves in the shop, values: [full, sparse]}
  stockroom: {means: the stockroom at the back, values: [full, sparse]}
decisions:
  place: {display: put it out in the shop, online: list it online, store: keep it in the stockroom, recycle: send it for recycling}
  work: {clean: clean it, test: test that it works, discount: lower its price}
statements: |
  plain :: If [the item is broken](condition=broken), I [send it for recycling](place=recycle). :: 1 -> 2
  plain :: When [something is dirty](dirty=true) I [clean it](work=clean). :: 1 -> 2
  plain :: I [list it online](place=online) when [it is valuable](worth=valuable). :: 2 -> 1
  plain :: Whenever [the shelves are full](shelves=full), we [keep it in the stockroom](place=store). :: 1 -> 2
  spoken :: Ooh, well, if [it's been hanging about unsold forever](on_shelf=long) I just, you know, [knock a bit off](work=discount). :: 1 -> 2
  spoken :: [Got a plug on it](item=electrical)? I [check it works](work=test). :: 1 -> 2
  spoken :: [Posh label](designer=true), [up on the website it goes](place=online), every time. :: 1 -> 2
  spoken :: Yeah, [anything grubby](dirty=true) I [give a good scrub](work=clean). :: 1 -> 2
  spoken :: [Shelves are looking bare](shelves=sparse), love, I [get it straight out on the shop floor](place=display). :: 1 -> 2
  past :: I [put it in the recycling](place=recycle) because [it would only have fetched pennies](worth=little). :: 2 -> 1
  past :: [It was a toy](item=toy) and [it looked as if it had never been used](condition=like new), so I [put it on display](place=display). :: 1 & 2 -> 3
  past :: Since [the back room was bursting](stockroom=full), we [marked it down](work=discount). :: 1 -> 2
  past :: [There wasn't an inch of shelf left](shelves=full), which is why I [stashed it out the back](place=store). :: 1 -> 2
  and :: When [both the shelves](shelves=full) and [the stockroom are full](stockroom=full) I [recycle it](place=recycle). :: 1 & 2 -> 3
  and :: With [clothing](item=clothing) that's [like new](condition=like new) and [has a designer label](designer=true), I [sell it online](place=online). :: 1 & 2 & 3 -> 4
  or :: I [test](work=test) [toys](item=toy) or [electricals](item=electrical). :: 2 | 3 -> 1
  or :: If [it's worn](condition=worn) or [it's been on sale a long time](on_shelf=long), I [lower the price](work=discount). :: 1 | 2 -> 3
  negation :: If [it has no designer label](designer=false), I [put it out in the shop](place=display). :: 1 -> 2
  negation :: When [it isn't like new](condition!=like new) I [reduce the price](work=discount). :: 1 -> 2
  unless :: I [put out](place=display) [a book](item=book) unless [the shelves are full](shelves=full). :: 2 & !3 -> 1
  unless :: [Worn things](condition=worn) I [recycle](place=recycle), except when [they're designer](designer=true). :: 1 & !3 -> 2
  number :: [Anything worth over 25 pounds](worth>25) I [list online](place=online). :: 1 -> 2
  number :: After [at least four weeks on sale](on_shelf>=4) I [drop the price](work=discount). :: 1 -> 2
  number :: If [it would sell for less than 1 pound](worth<1) I [recycle it](place=recycle). :: 1 -> 2
  two :: When [it's a toy](item=toy), I [clean it](work=clean) and [put it out in the shop](place=display). :: 1 -> 2 & 3
  two :: I [display](place=display) [books](item=book) and [store](place=store) [clothes](item=clothing). :: 2 -> 1; 4 -> 3
  two :: If [the shelves are sparse](shelves=sparse) I [put it out](place=display), otherwise [it goes in the stockroom](place=store). :: 1 -> 2; !1 -> 3
  context :: [It was covered in mud](dirty=true). That's why I [washed it](work=clean). :: 1 -> 2
  context :: Q: What do you do with [something that's in pieces](condition=broken)? A: I [send it off to be recycled](place=recycle). :: 1 -> 2
  context :: Once in a while we get [something worth real money](worth=valuable). In that case I [put it on the internet](place=online). :: 1 -> 2
  repair :: If [it's electrical](item=electrical) I clean it, no, hang on, I [test it](work=test). :: 1 -> 2
  prohibit :: I never [put it on display](place=display) if [it's dirty](dirty=true). :: 2 -> !1
  prohibit :: Don't [lower the price](work=discount) on [designer pieces](designer=true). :: 2 -> !1
  none :: I volunteer on Tuesdays and Thursdays. :: none
  none :: The coat was worn and rather dirty. :: none
  none :: The big chains list all their best stuff online. :: none
  none :: Did you want to know whether we test the toys? :: none
  unknown :: When [it's a Christmas thing](?condition) I [keep it in the stockroom](place=store). :: 1 -> 2
  unknown :: If [it's a book](item=book) I [read the first page](?action). :: 1 -> 2
  unknown :: When [it's worn](condition=worn) and [the manager agrees](?condition), I [lower its price](work=discount). :: 1 & 2 -> 3
---
name: physiotherapist treating a knee
variables:
  pain: {means: pain the patient reports, unit: points, words: {mild: "< 3", severe: "> 7"}}
  bend: {means: how far the knee bends, unit: degrees, words: {stiff: "< 70", supple: "> 120"}}
  swollen: {means: the knee is swollen, values: [true, false]}
  walking: {means: how the patient walks, values: [normally, limping, on crutches]}
  progress: {means: change since the last session, values: [better, same, worse]}
  practised: {means: the patient did the home exercises, values: [true, false]}
decisions:
  exercises: {harder: make the exercises harder, keep: keep the exercises as they are, easier: make the exercises easier}
  treatment: {ice: put ice on the knee, massage: massage the leg, tape: tape the knee, refer: send the patient to the doctor}
statements: |
  plain :: If [the knee is swollen](swollen=true), I [put ice on it](treatment=ice). :: 1 -> 2
  plain :: When [the pain is severe](pain=severe) I [make the exercises easier](exercises=easier). :: 1 -> 2
  plain :: I [massage the leg](treatment=massage) when [the knee is stiff](bend=stiff). :: 2 -> 1
  spoken :: Okay, so, if [they're coming on nicely](progress=better) I kind of [crank it up a level](exercises=harder). :: 1 -> 2
  spoken :: [Puffed up like a balloon](swollen=true)? [Cold pack](treatment=ice). :: 1 -> 2
  spoken :: [They come hobbling in](walking=limping), I [strap it up](treatment=tape), nothing fancy. :: 1 -> 2
  spoken :: Yeah, if [they've skipped their homework](practised=false) I [stick with the same programme](exercises=keep). :: 1 -> 2
  spoken :: Look, [it's going downhill](progress=worse), you [pack them off to the GP](treatment=refer), that's just sensible. :: 1 -> 2
  past :: I [dialled the exercises back](exercises=easier) because [she was in agony](pain=severe). :: 2 -> 1
  past :: [He'd done all his exercises at home](practised=true) and [it hardly hurt](pain=mild), so I [gave him tougher ones](exercises=harder). :: 1 & 2 -> 3
  past :: Since [the knee would barely bend](bend=stiff), I [gave the leg a rub](treatment=massage). :: 1 -> 2
  and :: If [it's swollen](swollen=true) and [getting worse](progress=worse), I [send them to the doctor](treatment=refer). :: 1 & 2 -> 3
  and :: With [a supple knee](bend=supple), [no swelling](swollen=false) and [a normal walk](walking=normally), I [make the exercises harder](exercises=harder). :: 1 & 2 & 3 -> 4
  and :: When [they've practised](practised=true) but [nothing has changed](progress=same) I [refer them](treatment=refer). :: 1 & 2 -> 3
  or :: I [tape the knee](treatment=tape) if they're [limping](walking=limping) or [on crutches](walking=on crutches). :: 2 | 3 -> 1
  or :: If [it swells](swollen=true) or [it hurts badly](pain=severe), I [ease off the exercises](exercises=easier). :: 1 | 2 -> 3
  or :: When [the pain's severe](pain=severe) and the knee is either [stiff](bend=stiff) or [swollen](swollen=true), I [refer to the doctor](treatment=refer). :: 1 & (2 | 3) -> 4
  negation :: If [there's no swelling](swollen=false), I [do a massage](treatment=massage). :: 1 -> 2
  negation :: When [they aren't walking normally](walking!=normally) I [simplify the exercises](exercises=easier). :: 1 -> 2
  negation :: If [it's not worse](progress!=worse) I [keep the exercises the same](exercises=keep). :: 1 -> 2
  unless :: I [massage](treatment=massage) [a stiff knee](bend=stiff) unless [it's swollen](swollen=true). :: 2 & !3 -> 1
  unless :: When [they're better](progress=better) I [step the exercises up](exercises=harder), except if [they're still on crutches](walking=on crutches). :: 1 & !3 -> 2
  unless :: With [mild pain](pain=mild) I'll [make it harder](exercises=harder), provided [they've been practising](practised=true). :: 1 & 3 -> 2
  number :: If [the pain goes above 6](pain>6) I [ice it](treatment=ice). :: 1 -> 2
  number :: [Less than 60 degrees of bend](bend<60) and I [send them to the doctor](treatment=refer). :: 1 -> 2
  number :: Once [it bends at least ninety degrees](bend>=90) I [make the exercises tougher](exercises=harder). :: 1 -> 2
  number :: For [pain between 3](pain>=3) and [5](pain<=5) I [leave the exercises unchanged](exercises=keep). :: 1 & 2 -> 3
  two :: When [the knee swells up](swollen=true), I [ice it](treatment=ice) and [lighten the exercises](exercises=easier). :: 1 -> 2 & 3
  two :: I [go harder](exercises=harder) when [it's better](progress=better) and [easier](exercises=easier) when [it's worse](progress=worse). :: 2 -> 1; 4 -> 3
  two :: If [they did the home exercises](practised=true) I [make them harder](exercises=harder), otherwise I [keep them as they are](exercises=keep). :: 1 -> 2; !1 -> 3
  context :: [She had gone backwards since the last session](progress=worse). That's why I [sent her to her doctor](treatment=refer). :: 1 -> 2
  context :: Q: And if [the patient has a limp](walking=limping)? A: Then I [put tape on the knee](treatment=tape). :: 1 -> 2
  prohibit :: Never [massage](treatment=massage) [a swollen knee](swollen=true). :: 2 -> !1
  none :: Each appointment is half an hour. :: none
  none :: He was on crutches and the knee was stiff. :: none
  none :: Personal trainers push people harder even when it hurts. :: none
  none :: Swelling is the first thing on the assessment form. :: none
  unknown :: If [they have a fever](?condition) I [send them to the doctor](treatment=refer). :: 1 -> 2
  unknown :: When [they're better](progress=better) I [book them in less often](?action). :: 1 -> 2
  unknown :: When [the pain is mild](pain=mild) and [they have a match coming up](?condition), I [tape the knee](treatment=tape). :: 1 & 2 -> 3
