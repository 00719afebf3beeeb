name: hill shepherd at lambing
variables:
  straining: {means: how long the ewe has been in labour, unit: minutes, words: {just started: "< 15", long: "> 60"}}
  presentation: {means: how the lamb is coming, values: [normal, leg_back, breech]}
  litter: {means: lambs the ewe has, values: [single, twins, triplets]}
  ewe_milk: {means: the ewe has milk, values: [true, false]}
  lamb_temp: {means: temperature of the lamb, unit: °C, words: {chilled: "< 37", warm: "> 39"}}
  air_temp: {means: temperature outside, unit: °C, words: {freezing: "< 0", mild: "> 10"}}
  raining: {means: it is raining now, values: [true, false]}
decisions:
  ewe: {leave: leave her alone, assist: help deliver the lamb, vet: call the vet}
  lamb: {feed: feed colostrum by tube, warm: put in the warming box, foster: foster onto another ewe, turn_out: turn out to the field}
statements: |
  spoken :: [Nose and two toes](presentation=normal), you [keep your hands in your pockets](ewe=leave). :: 1 -> 2
  past :: There was a gimmer last night, [she'd been at it for ages](straining=long), so I [rolled my sleeve up and drew it](ewe=assist). :: 1 -> 2
  and :: [All I can feel is a tail](presentation=breech) and [she's been pushing over an hour and a half](straining>90), aye, that's [a job for the vitnery](ewe=vet). :: 1 & 2 -> 3
  none :: If it's wet and windy you'll lose more than you ever will to snow. :: none
  context :: Interviewer: What happens when [she's had three](litter=triplets)? Shepherd: I [lift one and set it on to another yow](lamb=foster). :: 1 -> 2
  plain :: You put your finger in its mouth, and if [it's stone cold in there](lamb_temp=chilled), [under the heat it goes, in the box](lamb=warm). :: 1 -> 2
  unless :: [Singles](litter=single) [go away up the hill](lamb=turn_out) next to no time, unless [it's stair rods](raining=true) or [there's a hard frost](air_temp=freezing). :: 1 & !(3 | 4) -> 2
  number :: [Minus three or colder](air_temp<=-3), I'll not [put them out](lamb=turn_out). :: 1 -> !2
  unknown :: If [they're giving rain for tomorrow](?condition) I don't [let them out to grass](lamb=turn_out). :: 1 -> !2
  repair :: When she's plenty of, no, sorry, when [there's nowt in her bag](ewe_milk=false), I [tube it](lamb=feed). :: 1 -> 2
  temporal :: [A perished lamb](lamb_temp=chilled) [stops in the hot box](lamb=warm) till [it's reading thirty-eight and a half](lamb_temp>=38.5). :: 1 -> (2 U 3)
  two :: [She's nobbut just begun](straining=just started), [let her be](ewe=leave). [One foot missing](presentation=leg_back), [go in and fetch it forward](ewe=assist). :: 1 -> 2; 3 -> 4
  none :: My father would never ring the vet for a sheep, breech or not. Cost more than the sheep. :: none
  or :: I'll [give her a hand](ewe=assist) if [it's backside first](presentation=breech) or [there's a leg tucked behind](presentation=leg_back). :: 2 | 3 -> 1
  unknown :: [A first-timer](?condition) with [a pair](litter=twins), I'll [take one off and mother it up elsewhere](lamb=foster). :: 1 & 2 -> 3
  and :: [Dry overhead](raining=false), [bit of warmth in the day](air_temp=mild), and [she's milking well](ewe_milk=true), well, [out they go](lamb=turn_out). :: 1 & 2 & 3 -> 4
  context :: Do you [step in](ewe=assist) once [it's gone forty-five minutes](straining>45)? I do, aye. :: 2 -> 1
  prohibit :: Never [put a tube down](lamb=feed) [a lamb that's below thirty-five](lamb_temp<35), you'll kill it. :: 2 -> !1
  past :: I [gave it a bellyful of beestings](lamb=feed) and [put it to a different mother](lamb=foster), 'cause [its own was dry as a stick](ewe_milk=false). :: 3 -> 1 & 2
  none :: We scanned at a hundred and forty percent, so, mostly twins and singles. :: none
  unknown :: When [it's tipping down](raining=true) I [put them little plastic macs on](?action). :: 1 -> 2
  two :: If [it's coming right](presentation=normal) I [walk on by](ewe=leave), if it's not I [get her caught and lamb her](ewe=assist). :: 1 -> 2; !1 -> 3
  temporal :: [Triplets](litter=triplets), sooner or later [one's getting adopted on](lamb=foster), she's only two teats. :: 1 -> F 2
  negation :: [Anything that's not a single](litter!=single) I [top up with colostrum](lamb=feed), just to be on the safe side. :: 1 -> 2
  unless :: I don't [get the vet out](ewe=vet) unless [she's been on two hours at least](straining>=120). :: !2 -> !1
  context :: [The lamb's nice and toasty](lamb_temp=warm), say. Then [it's into the in-bye field](lamb=turn_out). Not if [it's raining](raining=true), mind. :: 1 & !3 -> 2
  none :: If I won the lottery I'd lamb the lot indoors. :: none
  unknown :: [The ewe herself was running a temperature](?condition), so I [phoned the practice](ewe=vet). :: 1 -> 2
  and :: So long as it's neither [wet](raining=true) nor [below five degrees out](air_temp<5), [twins](litter=twins) can [go outside](lamb=turn_out). :: !1 & !2 & 3 -> 4
  spoken :: Eh, [limp and cold as a fish](lamb_temp=chilled) on [a bitter night](air_temp=freezing), I don't even think about it, [warmer](lamb=warm). :: 1 & 2 -> 3
---
name: Iowa corn grower at harvest
variables:
  moisture: {means: grain moisture, unit: "%", words: {dry: "< 16", wet: "> 24"}}
  ground: {means: field surface, values: [firm, muddy, frozen]}
  stalks: {means: condition of the stalks, values: [standing, leaning, flat]}
  cash_price: {means: price offered today at the elevator, unit: dollars per bushel, words: {poor: "< 4", good: "> 5.5"}}
  bin_fill: {means: how full our own bins are, unit: "%", words: {mostly empty: "< 25", nearly full: "> 90"}}
  storm_forecast: {means: a storm is forecast, values: [true, false]}
decisions:
  field: {combine: harvest the field, wait: hold off harvesting}
  grain: {dry: run it through the dryer, store: put it in our bins, sell: haul it to the elevator and sell}
statements: |
  spoken :: Well, [they're calling for a big blow](storm_forecast=true), we [run all night picking](field=combine). That's just how it is. :: 1 -> 2
  number :: Corn [testing over eighteen](moisture>18) [goes through the dryer](grain=dry), no two ways about it. :: 1 -> 2
  past :: Back in twenty-two [the co-op was paying like crazy](cash_price=good), so I [took it straight to town](grain=sell). :: 1 -> 2
  unless :: If [it's a hog wallow out there](ground=muddy) I [leave the machine in the shed](field=wait), unless [the corn's starting to go over](stalks=leaning). :: 1 & !3 -> 2
  none :: Neighbor of mine sells everything off the combine if it's over four bucks. Never made sense to me. :: none
  and :: [Market's in the tank](cash_price=poor) and [I got all kinds of room](bin_fill=mostly empty), shoot, I'll [bin it](grain=store). :: 1 & 2 -> 3
  context :: Interviewer: And when [you're about out of space](bin_fill=nearly full)? Farmer: Then [she goes to the elevator](grain=sell), whatever they're paying. :: 1 -> 2
  unknown :: When [the March futures are above five dollars](?condition) I [tuck it away at home](grain=store). :: 1 -> 2
  temporal :: [Too sloppy to carry a combine](ground=muddy), we [sit on our hands](field=wait) till [it freezes up](ground=frozen). :: 1 -> (2 U 3)
  repair :: I [sell](grain=sell) at five, uh, make that [five and a quarter or better](cash_price>=5.25). :: 2 -> 1
  two :: If [it comes out of the field bone dry](moisture=dry) it [goes right in the bin](grain=store); if not, we [put some propane to it](grain=dry). :: 1 -> 2; !1 -> 3
  prohibit :: You don't ever [bin](grain=store) [sopping wet corn](moisture=wet), it'll heat up and spoil on you. :: 2 -> !1
  none :: When the stalks go flat you lose, oh, ten, fifteen bushel an acre. :: none
  or :: [Tipping](stalks=leaning) or [laying right on the ground](stalks=flat), that field [gets shelled first thing](field=combine). :: 1 | 2 -> 3
  and :: I'll [let Mother Nature have it a while longer](field=wait) when [it's standing like soldiers](stalks=standing), [still pretty juicy](moisture=wet), and [there's nothing on the radar all week](storm_forecast=false). :: 2 & 3 & 4 -> 1
  unknown :: [Ears are showing mold](?condition), I [get it picked](field=combine) and [get it dried down](grain=dry). :: 1 -> 2 & 3
  past :: [The ground was hard as a rock with frost](ground=frozen) that morning, so Dad and I [went out and finished the bottom eighty](field=combine). :: 1 -> 2
  number :: Moisture's [anywhere from seventeen](moisture>=17) [to twenty-two](moisture<=22) and [the field'll hold me up](ground=firm), [we're rolling](field=combine). :: 1 & 2 & 3 -> 4
  context :: So would you [haul to town](grain=sell) with [corn under four](cash_price<4)? Not on your life. I won't do it. :: 2 -> !1
  none :: It's a thirty-year-old dryer and it sounds like a jet engine. :: none
  unknown :: If [the price is lousy](cash_price=poor) I [feed it to the steers](?action). :: 1 -> 2
  temporal :: [Bid's real strong](cash_price=good) two days in a row, I quit being greedy and [pull the trigger on a sale](grain=sell). :: 1 & X 1 -> X 2
  negation :: Long as [it isn't mud](ground!=muddy), we [keep the head in the corn](field=combine). :: 1 -> 2
  unless :: I don't [fire up the dryer](grain=dry) unless [it's at least sixteen and a half](moisture>=16.5). Gas costs money. :: !2 -> !1
  spoken :: Yeah, no, [bins past eighty percent](bin_fill>80), or [a real nice bid](cash_price=good), I [load the semi and cash it out](grain=sell) instead of storing. :: 1 | 2 -> 3
  context :: We [held off](field=wait) that whole week. You want to know why? [Stuff was wet as a dishrag](moisture=wet). :: 2 -> 1
  none :: I used to wait for fifteen percent in the field every year. Then we had the derecho, and I quit that. :: none
  unknown :: On [the rented ground](?condition), once [it's under twenty](moisture<20), I [take it off](field=combine). :: 1 & 2 -> 3
  two :: [Weather coming](storm_forecast=true), I [pick](field=combine), and I [dry it](grain=dry) too if [it's above nineteen](moisture>19). :: 1 -> 2; 1 & 4 -> 3
  temporal :: [It's too cheap to give away](cash_price=poor), I'm not [selling a kernel](grain=sell) before [it hits four-fifty](cash_price>=4.5). :: 1 -> (!2 W 3)
---
name: glasshouse tomato grower
variables:
  inside_temp: {means: air temperature in the glasshouse, unit: °C, words: {cool: "< 16", hot: "> 28"}}
  outside_temp: {means: outdoor temperature, unit: °C, words: {frosty: "< 1", warm: "> 20"}}
  humidity: {means: relative humidity inside, unit: "%", words: {dry: "< 55", muggy: "> 88"}}
  sky: {means: light conditions, values: [sunny, overcast, dark]}
  wind: {means: wind speed, unit: m/s, words: {still: "< 2", strong: "> 12"}}
  wilting: {means: the plants are wilting, values: [true, false]}
decisions:
  vents: {open: open the roof vents, shut: close the roof vents}
  climate: {heat: run the heating pipes, screen: draw the screen, mist: run the misters}
  water: {extra: give an extra irrigation, skip: skip an irrigation}
statements: |
  spoken :: You walk in and [your glasses steam up](humidity=muggy), so you [put a bit of pipe in](climate=heat) and [crack the lids](vents=open). :: 1 -> 2 & 3
  plain :: The minute [the heads start flagging](wilting=true), they [get another shot through the drippers](water=extra). :: 1 -> 2
  past :: That night in February [it was blowing a hoolie](wind=strong), so I [battened everything down up top](vents=shut), and we still lost forty panes. :: 1 -> 2
  unless :: [Like an oven in there](inside_temp=hot), I [give it full air](vents=open), bar when [the wind's over fifteen metres a second](wind>15). :: 1 & !3 -> 2
  none :: If it's muggy for three days you get botrytis, sure as eggs. :: none
  and :: I [pull the thermal cloth across](climate=screen) [after sundown](sky=dark) if [it's brass monkeys outside](outside_temp=frosty). :: 2 & 3 -> 1
  context :: Q: What do you do on [one of those flat grey days](sky=overcast)? A: [Drop a watering](water=skip). They're not drinking, see. :: 1 -> 2
  number :: [House falls to fifteen](inside_temp<=15), [boiler's on](climate=heat). :: 1 -> 2
  unknown :: When [the root zone's above twenty-five](?condition), I [put another round of water on](water=extra). :: 1 -> 2
  repair :: If it's over thirty outside, inside, rather, [over thirty inside](inside_temp>30), I [shade them](climate=screen). :: 1 -> 2
  two :: [Air's like parchment](humidity=dry), I [fog](climate=mist). [Like a Turkish bath](humidity=muggy), I [vent](vents=open). That's ninety percent of the job. :: 1 -> 2; 3 -> 4
  prohibit :: Whatever you do, don't [mist](climate=mist) [at night](sky=dark) or [when it's already above eighty-five percent](humidity>85). :: 2 | 3 -> !1
  temporal :: I [leave the fogging going](climate=mist) until [they've perked back up](wilting=false). :: 1 U 2
  none :: The Dutch consultant says screen whenever the sun's out. Well, he's not paying for the lost yield, is he. :: none
  and :: [Blazing sunshine](sky=sunny), [not a breath of wind](wind=still), [scorching in the house](inside_temp=hot), I'll [get the shade over](climate=screen) and [give them an extra drink](water=extra). :: 1 & 2 & 3 -> 4 & 5
  unknown :: [Gas is through the roof](?condition), I don't [run the pipes](climate=heat), even with [the crop on the chilly side](inside_temp=cool). :: 1 & 3 -> !2
  context :: Interviewer: Presumably you [keep the roof closed](vents=shut) when [it's below zero out](outside_temp<0). Grower: Oh, tight as a drum, yes. :: 2 -> 1
  negation :: When [the sun's not out](sky!=sunny) and [they're stood up fine](wilting=false), I [miss one out on the irrigation](water=skip). :: 1 & 2 -> 3
  past :: I [knocked the misters on](climate=mist) about eleven because, er, [RH had dropped under fifty](humidity<50). :: 2 -> 1
  none :: We've four acres of glass here, all on rockwool. :: none
  unknown :: If [it's close and clammy](humidity=muggy) I get the girls to [strip the bottom leaves](?action). :: 1 -> 2
  unless :: There's no way I'd [burn gas](climate=heat) unless [it's nippy in the house](inside_temp=cool) or [dripping with damp](humidity=muggy). :: !(2 | 3) -> !1
  temporal :: After [a dull spell of sky](sky=overcast), next time round I [leave the watering out](water=skip). :: 1 -> X 2
  two :: Well, if [it's shirtsleeves weather outdoors](outside_temp=warm) [the vents are up](vents=open), and the rest of the time [they're down](vents=shut). :: 1 -> 2; !1 -> 3
  number :: With the wind [no more than eight](wind<=8) and [twenty-four plus under the glass](inside_temp>=24), I [open up](vents=open). :: 1 & 2 -> 3
  context :: Sometimes [they just hang, like wet washing](wilting=true). Horrible to see. [Screen across](climate=screen), straight off. That's only if [it's bright](sky=sunny), though. :: 1 & 3 -> 2
  none :: Would I heat it if the outside was frosty and I'd no crop in? I've honestly never had to find out. :: none
  unknown :: With [young plants just in](?condition) I [keep it shut up](vents=shut) on [a windy day](wind=strong). :: 1 & 3 -> 2
  always :: I never [skip a watering](water=skip), me. Not ever. :: !1
  and :: If it's neither [blowing hard](wind=strong) nor [freezing out](outside_temp=frosty), I like to [have a bit of air on](vents=open). :: !1 & !2 -> 3
---
name: dairy herdsman in the parlour
variables:
  cell_count: {means: somatic cell count of the cow, unit: thousand cells/mL, words: {low: "< 100", high: "> 400"}}
  yield: {means: her daily milk yield, unit: litres, words: {poor: "< 15", heavy: "> 40"}}
  yield_change: {means: change in her yield since yesterday, unit: litres, words: {dropping off: "< -4", picking up: "> 2"}}
  milk: {means: look of the foremilk, values: [clean, clotted, watery]}
  lame: {means: she is lame, values: [true, false]}
  in_calf: {means: she is pregnant, values: [true, false]}
  treated_last: {means: she had antibiotics at the last milking, values: [true, false], looks_back: true}
decisions:
  line: {tank: send her milk to the bulk tank, dump: discard her milk}
  cow: {antibiotic: give an antibiotic tube, trim: trim her feet, dry_off: stop milking her, cull: sell her for slaughter, more_feed: increase her concentrate}
statements: |
  spoken :: You strip her out and [it's like cottage cheese](milk=clotted), right, [tube her](cow=antibiotic), and [that lot goes down the drain](line=dump). :: 1 -> 2 & 3
  prohibit :: [Red tape on her tail from being treated last milking](treated_last=true), she must not [go in the tank](line=tank). You'd fail the whole tanker. :: 1 -> !2
  past :: Number two-twelve, [she was empty](in_calf=false) and [giving next to nothing](yield=poor), so [she went on the barren lorry](cow=cull) Monday. :: 1 & 2 -> 3
  none :: When they're lame they don't get up to eat, and then the yield goes. It's all connected. :: none
  plain :: Any that [come in hobbling](lame=true), I [put in the crush and pare the foot](cow=trim). :: 1 -> 2
  number :: [Carrying a calf](in_calf=true) and [down to twelve litres or less](yield<=12), I'll [give her her holiday, dry her off](cow=dry_off). :: 1 & 2 -> 3
  context :: Interviewer: How do you decide on feeding? Herdsman: Er, if [she's climbing day on day](yield_change=picking up), I [give her another kilo of cake](cow=more_feed). :: 1 -> 2
  unknown :: If [the bulk tank count's over two hundred](?condition) I [keep her milk out](line=dump). :: 1 -> 2
  unless :: [A millionaire, we call them, cells sky-high](cell_count=high), [she's down the road](cow=cull), unless [she's in calf](in_calf=true). :: 1 & !3 -> 2
  repair :: If [it's thin, like whey](milk=watery), I dry her, no I don't, what am I saying, I [get antibiotics up the quarter](cow=antibiotic). :: 1 -> 2
  two :: [Looks as it should](milk=clean), [it goes up the line with the rest](line=tank), anything else, [dump bucket](line=dump). :: 1 -> 2; !1 -> 3
  temporal :: Once [I've seen clots](milk=clotted) I [keep chucking it](line=dump) till [she's stripping out clear](milk=clean). :: 1 -> (2 U 3)
  none :: The old boss used to tube every cow at drying off, high count or low. You're not allowed now. :: none
  temporal :: [Over three hundred on the cells](cell_count>300) three recordings on the trot, and [she's a burger](cow=cull), I'm afraid. :: 1 & X 1 & X X 1 -> X X 2
  and :: I [push the corn up](cow=more_feed) for [the real milky ones](yield=heavy), as long as [they're walking sound](lame=false). :: 2 & 3 -> 1
  unknown :: When [she's suddenly well back on yesterday](yield_change=dropping off) I [stick a thermometer in her](?action). :: 1 -> 2
  or :: [Flakes](milk=clotted), or [a count north of eight hundred](cell_count>800), either way [it's not for sale, it's ditched](line=dump). :: 1 | 2 -> 3
  context :: And you'd never [get rid of](cow=cull) [a cow doing forty-five or more](yield>=45)? No, never. She pays my wages. :: 2 -> !1
  past :: [She'd crashed overnight, litres down](yield_change=dropping off), and [she was carrying a back leg](lame=true), so I [had the knife on that hoof](cow=trim) after breakfast. :: 1 & 2 -> 3
  none :: We milk at half four and half three, two hundred and ten cows. :: none
  unknown :: [Heifers](?condition) that are [milking their socks off](yield=heavy) [get extra nuts](cow=more_feed). :: 1 & 2 -> 3
  negation :: [No drugs in her last time](treated_last=false), [nice low cells](cell_count=low), [into the vat](line=tank). :: 1 & 2 -> 3
  unless :: I'll not [use a tube](cow=antibiotic) unless [there's something wrong with the look of the milk](milk!=clean). :: !2 -> !1
  temporal :: [Not holding to the bull](in_calf=false), well, eventually [she'll have to go for killing](cow=cull). :: 1 -> F 2
  context :: Some of them [are barely wetting the jar](yield=poor). Those I [stop milking](cow=dry_off). If [they've been scanned pregnant](in_calf=true), that is. :: 1 & 3 -> 2
  two :: With [a bad-footed cow](lame=true), I [trim her](cow=trim) if [she's in calf](in_calf=true), and if she isn't I [sell her fat](cow=cull). :: 1 & 3 -> 2; 1 & !3 -> 4
  none :: I wish I could dry the lot off when the yield's poor and go to Spain. :: none
  unknown :: [Her udder was hot and hard as a football](?condition), so I [treated her with a mastitis tube](cow=antibiotic). :: 1 -> 2
  number :: Only when [she's doing better than thirty-five](yield>35) do I [up her ration](cow=more_feed). :: 1 -> 2
  prohibit :: Don't [dry off](cow=dry_off) [a cow with lumps in her milk](milk=clotted), [treat her](cow=antibiotic). :: 2 -> !1 & 3
---
name: Napa vineyard manager
variables:
  brix: {means: sugar in the grapes, unit: Brix, words: {unripe: "< 22", ripe: "> 25"}}
  seeds: {means: seed color, values: [green, brown]}
  forecast_high: {means: forecast high for tomorrow, unit: °F, words: {mild: "< 85", heat wave: "> 100"}}
  night_temp: {means: temperature in the vineyard tonight, unit: °F, words: {near frost: "< 35", warm: "> 55"}}
  mildew: {means: mildew seen on the vines, values: [true, false]}
  crew: {means: pickers available, unit: people, words: {short: "< 8", full: "> 20"}}
decisions:
  harvest: {pick: pick the block, hang: leave the fruit on the vine}
  work: {irrigate: irrigate, spray: spray sulfur, fans: start the wind machines, pull_leaves: remove leaves around the fruit}
statements: |
  spoken :: So I spit the pips in my hand, and if [they look like toasted almonds](seeds=brown) and [the sugar's there](brix=ripe), we [bring it in](harvest=pick). :: 1 & 2 -> 3
  past :: Labor Day a couple years back, [they were predicting a total scorcher](forecast_high=heat wave), so we [ran the drip all night](work=irrigate). :: 1 -> 2
  number :: [Thermometer out in the rows touches thirty-four](night_temp<=34), I'm in the truck [firing up the propellers](work=fans). :: 1 -> 2
  none :: Winemakers always want it to hang, no matter what the Brix is. They don't have to find the pickers. :: none
  and :: [Any powdery at all](mildew=true), we [dust](work=spray) and we [open up the canopy](work=pull_leaves). :: 1 -> 2 & 3
  unless :: I'll [put sulfur on](work=spray) when [I see that gray fuzz](mildew=true), unless [tomorrow's supposed to top ninety-five](forecast_high>95), 'cause it'll burn. :: 2 & !3 -> 1
  context :: Interviewer: What if [the seeds are still lime-colored](seeds=green)? Manager: Then it's not ready, I don't care what the lab says. [Let it ride](harvest=hang). :: 1 -> 2
  unknown :: If [the acid's falling out](?condition) we [get it off the vine](harvest=pick). :: 1 -> 2
  repair :: We [pick](harvest=pick) at twenty-four, eh, who am I kidding, at [twenty-six and up](brix>=26). :: 2 -> 1
  temporal :: You [let it hang](harvest=hang) until [you've got at least twenty-four and a half](brix>=24.5). :: 1 U 2
  prohibit :: Never [leaf](work=pull_leaves) with [a heat spike on the way](forecast_high=heat wave). You'll make raisins. :: 2 -> !1
  two :: When [it's ripe](brix=ripe) and [I've got all my guys](crew=full), we [go get it](harvest=pick); when [it's ripe](brix=ripe) and [I'm down to a skeleton crew](crew=short), I [give it a drink](work=irrigate) to buy time. :: 1 & 2 -> 3; 4 & 5 -> 6
  none :: If it gets really hot the vine just shuts down, the sugar doesn't even move. :: none
  unknown :: [It got up to a hundred and four yesterday](?condition), so I [turned the water on](work=irrigate). :: 1 -> 2
  or :: [Sugar's nowhere close](brix=unripe), or [I can't scrape together six bodies](crew<6), [it stays out there](harvest=hang). :: 1 | 2 -> 3
  past :: We [had the wind machines roaring](work=fans) at 3 a.m., neighbors hated us, but [it was about to freeze](night_temp=near frost). :: 2 -> 1
  context :: Q: Do you [take it early](harvest=pick) if [there's mildew](mildew=true)? A: Yeah, as long as [it's over twenty-three](brix>23). :: 2 & 3 -> 1
  negation :: [Vines are clean](mildew=false), I don't [take the sulfur rig out](work=spray). :: 1 -> !2
  none :: This block's all Cabernet, planted in ninety-eight. :: none
  unknown :: With [triple digits coming, a real heat wave](forecast_high=heat wave) we [hang shade cloth](?action) and [soak the ground](work=irrigate). :: 1 -> 2 & 3
  temporal :: Once [we're flirting with frost](night_temp=near frost), [the fans run](work=fans) until [it's back above thirty-eight](night_temp>38). :: 1 -> (2 U 3)
  number :: Forecast [between ninety](forecast_high>=90) and [a hundred](forecast_high<=100), I'll [put a couple gallons on each vine](work=irrigate), except when [the fruit's ready to go](brix=ripe). :: 1 & 2 & !4 -> 3
  unless :: I won't [call a pick](harvest=pick) unless [I have a dozen people, minimum](crew>=12). :: !2 -> !1
  and :: [Nice easy weather tomorrow](forecast_high=mild), [no disease](mildew=false), hey, why rush, I [give it another few days](harvest=hang). :: 1 & 2 -> 3
  none :: Do I spray when the nights are warm? That's, huh, that's a good question for my PCA. :: none
  unknown :: In [the Pinot](?condition), [brown seeds](seeds=brown) is all I need to [start cutting fruit](harvest=pick). :: 1 & 2 -> 3
  two :: If [the pips have turned](seeds=brown), [harvest](harvest=pick). Otherwise, you know, [sit tight](harvest=hang). :: 1 -> 2; !1 -> 3
  context :: [It was balmy that night](night_temp=warm). So obviously I didn't [start the machines](work=fans). :: 1 -> !2
  temporal :: If [the scout finds mildew](mildew=true) I [strip the fruit zone](work=pull_leaves), and the next pass we [hit it with sulfur](work=spray). :: 1 -> 2 & X 3
  spoken :: Like, [I've got more hands than I know what to do with](crew=full) and [it's not gonna be hot](forecast_high=mild), I'll [send 'em out leafing](work=pull_leaves). :: 1 & 2 -> 3
