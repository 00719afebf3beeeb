name: selling old things online
variables:
  listed: {means: how long the item has been listed, unit: days, words: {new: "< 3", long: "> 21"}}
  watchers: {means: number of people watching the listing, unit: people, words: {few: "< 3", many: "> 15"}}
  offer: {means: the buyer's offer, values: [low, fair, full price]}
  reviews: {means: the buyer's reviews, values: [good, bad]}
  local: {means: the buyer lives nearby, values: [true, false]}
  fragile: {means: the item breaks easily, values: [true, false]}
  bulky: {means: the item is large, values: [true, false]}
  need_cash: {means: I need the money soon, values: [true, false]}
decisions:
  reply: {accept: accept the offer, counter: make a counter-offer, decline: turn the offer down}
  handover: {post: send it by post, collect: have the buyer collect it, deliver: deliver it myself}
statements: |
  plain :: If [the offer is fair](offer=fair), I [accept](reply=accept). :: 1 -> 2
  plain :: When [the item is large](bulky=true) I [have the buyer collect it](handover=collect). :: 1 -> 2
  plain :: I [turn the offer down](reply=decline) when [the buyer has bad reviews](reviews=bad). :: 2 -> 1
  plain :: Whenever [many people are watching](watchers=many), I [make a counter-offer](reply=counter). :: 1 -> 2
  spoken :: So, erm, if [they lowball me](offer=low) I kind of just [tell them no thanks](reply=decline). :: 1 -> 2
  spoken :: [Skint](need_cash=true)? I'm [taking the offer](reply=accept). :: 1 -> 2
  spoken :: [They're only round the corner](local=true), I [drop it off myself](handover=deliver), easy. :: 1 -> 2
  spoken :: Honestly, once [it's been sitting on the site for ages](listed=long) I [bite their hand off](reply=accept). :: 1 -> 2
  spoken :: [Anything breakable](fragile=true), right, [they can come and fetch it](handover=collect). :: 1 -> 2
  past :: I [said yes](reply=accept) because [she offered the whole asking price](offer=full price). :: 2 -> 1
  past :: [The ad had only just gone up](listed=new) and [his offer was low](offer=low), so I [refused](reply=decline). :: 1 & 2 -> 3
  past :: Since [the buyer lived at the other end of the country](local=false), I [mailed it](handover=post). :: 1 -> 2
  past :: [Loads of people had their eye on it](watchers=many), which is why I [came back with a higher figure](reply=counter). :: 1 -> 2
  and :: If [the item is fragile](fragile=true) and [the buyer lives nearby](local=true), I [deliver it myself](handover=deliver). :: 1 & 2 -> 3
  and :: With [a fair offer](offer=fair), [good reviews](reviews=good) and [hardly anyone watching](watchers=few), I [accept](reply=accept). :: 1 & 2 & 3 -> 4
  or :: I [say yes](reply=accept) to [a fair](offer=fair) or [a full price offer](offer=full price). :: 2 | 3 -> 1
  or :: If [it's bulky](bulky=true) or [it breaks easily](fragile=true), I [ask them to pick it up](handover=collect). :: 1 | 2 -> 3
  negation :: If [I don't need the money soon](need_cash=false), I [counter](reply=counter). :: 1 -> 2
  negation :: When [the offer isn't full price](offer!=full price) I [haggle](reply=counter). :: 1 -> 2
  unless :: I [decline](reply=decline) [a low offer](offer=low) unless [I need the cash](need_cash=true). :: 2 & !3 -> 1
  unless :: For [a buyer nearby](local=true) I [take it round myself](handover=deliver), except when [it's something big](bulky=true). :: 1 & !3 -> 2
  number :: Once [it's been listed over 30 days](listed>30) I [accept the offer](reply=accept). :: 1 -> 2
  number :: With [at least ten watchers](watchers>=10) I [counter](reply=counter). :: 1 -> 2
  number :: [Fewer than 2 people watching](watchers<2) and I [take the offer](reply=accept). :: 1 -> 2
  two :: When [I get full price](offer=full price), I [accept](reply=accept) and [put it in the post](handover=post). :: 1 -> 2 & 3
  two :: I [counter](reply=counter) [low offers](offer=low) and [accept](reply=accept) [fair ones](offer=fair). :: 2 -> 1; 4 -> 3
  two :: If [the buyer is local](local=true) I [have them collect](handover=collect), otherwise I [post it](handover=post). :: 1 -> 2; !1 -> 3
  context :: [His feedback was dreadful](reviews=bad). That's why I [turned him down](reply=decline). :: 1 -> 2
  context :: Q: What do you do with [something fragile](fragile=true)? A: I [bring it over myself](handover=deliver). :: 1 -> 2
  context :: Now and then [I'm short of money](need_cash=true). In that case I [accept](reply=accept). :: 1 -> 2
  repair :: When [the offer's low](offer=low) I accept, I mean, I [decline](reply=decline). :: 1 -> 2
  prohibit :: I never [post](handover=post) [anything fragile](fragile=true). :: 2 -> !1
  prohibit :: Don't [accept an offer](reply=accept) from [a buyer with bad reviews](reviews=bad). :: 2 -> !1
  none :: It all started when we cleared out the loft. :: none
  none :: The app logs me out about twice a week. :: none
  none :: My sister accepts any low offer she gets, bless her. :: none
  none :: Did you want to hear whether I post the large things? :: none
  unknown :: If [the buyer is rude](?condition) I [decline](reply=decline). :: 1 -> 2
  unknown :: When [few people are watching](watchers=few) I [take better photos](?action). :: 1 -> 2
  unknown :: When [the buyer is local](local=true) and [I've got the car](?condition), I [deliver it](handover=deliver). :: 1 & 2 -> 3
---
name: post office counter
variables:
  weight: {means: weight of the parcel, unit: kg, words: {light: "< 1", heavy: "> 10"}}
  value: {means: value of the contents, unit: pounds, words: {cheap: "< 20", valuable: "> 100"}}
  destination: {means: where the parcel is going, values: [domestic, abroad]}
  contents: {means: what is in the parcel, values: [documents, clothes, glassware, aerosols]}
  packaging: {means: state of the packaging, values: [sound, torn]}
  urgent: {means: the customer needs it to arrive quickly, values: [true, false]}
  address: {means: the address on the parcel, values: [complete, incomplete]}
decisions:
  service: {standard: send it by standard post, express: send it express, refuse: refuse the parcel}
  extra: {insure: add insurance, tape: tape it up, customs: attach a customs form}
statements: |
  plain :: If [the parcel is going abroad](destination=abroad), I [attach a customs form](extra=customs). :: 1 -> 2
  plain :: I [add insurance](extra=insure) when [the contents are valuable](value=valuable). :: 2 -> 1
  plain :: When [the address is incomplete](address=incomplete) I [refuse the parcel](service=refuse). :: 1 -> 2
  spoken :: Erm, so if [the box is falling to bits](packaging=torn) I just, like, [run some tape round it](extra=tape). :: 1 -> 2
  spoken :: [Spray cans](contents=aerosols)? I'm [not taking that](service=refuse). :: 1 -> 2
  spoken :: [They need it there yesterday](urgent=true), I [put it on the fast service](service=express), done. :: 1 -> 2
  spoken :: Yeah, [jumpers and socks and that](contents=clothes), I [send the ordinary way](service=standard). :: 1 -> 2
  spoken :: I hear [it's worth a packet](value=valuable) and I'm already [adding the cover](extra=insure). :: 1 -> 2
  past :: I [handed it back to him](service=refuse) because [half the address was missing](address=incomplete). :: 2 -> 1
  past :: [It was paperwork](contents=documents) and [she was in a rush to get it there](urgent=true), so I [sent it express](service=express). :: 1 & 2 -> 3
  past :: Since [it was headed overseas](destination=abroad), I [stuck a customs declaration on](extra=customs). :: 1 -> 2
  and :: If [it's heavy](weight=heavy) and [the packaging is torn](packaging=torn), I [refuse it](service=refuse). :: 1 & 2 -> 3
  and :: With [a light parcel](weight=light), [a full address](address=complete) and [no hurry](urgent=false), I [use standard post](service=standard). :: 1 & 2 & 3 -> 4
  and :: [Glassware](contents=glassware) [going abroad](destination=abroad) I always [insure](extra=insure). :: 1 & 2 -> 3
  or :: I [use standard post](service=standard) for [clothes](contents=clothes) or [documents](contents=documents). :: 2 | 3 -> 1
  or :: If [there are aerosols inside](contents=aerosols) or [the address isn't all there](address=incomplete), I [turn it away](service=refuse). :: 1 | 2 -> 3
  or :: When [it's going abroad](destination=abroad) and it's either [urgent](urgent=true) or [worth a lot](value=valuable), I [send it express](service=express). :: 1 & (2 | 3) -> 4
  negation :: If [it's not urgent](urgent=false), I [send it standard](service=standard). :: 1 -> 2
  negation :: When [the contents aren't documents](contents!=documents) I [attach a customs form](extra=customs). :: 1 -> 2
  negation :: If [the packaging is not sound](packaging=torn) I [tape it up](extra=tape). :: 1 -> 2
  unless :: I [insure](extra=insure) [glassware](contents=glassware) unless [it's cheap](value=cheap). :: 2 & !3 -> 1
  unless :: [Domestic parcels](destination=domestic) I [send standard](service=standard), except when [the customer needs them there quickly](urgent=true). :: 1 & !3 -> 2
  unless :: I'll [send it express](service=express) if [it's urgent](urgent=true), provided [the address is complete](address=complete). :: 2 & 3 -> 1
  number :: If [it weighs more than 20 kilos](weight>20) I [refuse it](service=refuse). :: 1 -> 2
  number :: [Contents worth at least fifty pounds](value>=50) I [insure](extra=insure). :: 1 -> 2
  number :: [Anything under 0.5 kg](weight<0.5) [goes by standard post](service=standard). :: 1 -> 2
  number :: [Between 5](weight>=5) and [15 kg](weight<=15) I [put extra tape on](extra=tape). :: 1 & 2 -> 3
  two :: When [it's valuable](value=valuable), I [send it express](service=express) and [add insurance](extra=insure). :: 1 -> 2 & 3
  two :: I [insure](extra=insure) [glass](contents=glassware) and [refuse](service=refuse) [aerosols](contents=aerosols). :: 2 -> 1; 4 -> 3
  two :: If [it's urgent](urgent=true) [it goes express](service=express), otherwise I [use the normal post](service=standard). :: 1 -> 2; !1 -> 3
  context :: [One corner of the wrapping had ripped open](packaging=torn). That's why I [taped it](extra=tape). :: 1 -> 2
  context :: Q: And if [it's leaving the country](destination=abroad)? A: Then I [put a customs form on it](extra=customs). :: 1 -> 2
  prohibit :: Never [send it express](service=express) with [an incomplete address](address=incomplete). :: 2 -> !1
  none :: We share the building with a newsagent. :: none
  none :: The parcel was heavy and it was going abroad. :: none
  none :: The branch in town refuses anything that's torn. :: none
  none :: Insurance went up again in April. :: none
  unknown :: If [the parcel is leaking](?condition) I [refuse it](service=refuse). :: 1 -> 2
  unknown :: When [it's heavy](weight=heavy) I [shout for a colleague](?action). :: 1 -> 2
  unknown :: When [it's urgent](urgent=true) and [the last van hasn't left](?condition), I [send it express](service=express). :: 1 & 2 -> 3
---
name: fairground ride attendant
variables:
  height: {means: height of the rider, unit: cm, words: {short: "< 110", tall: "> 140"}}
  queue: {means: number of people in the queue, unit: people, words: {short: "< 5", long: "> 30"}}
  adult: {means: an adult is with the rider, values: [true, false]}
  ticket: {means: the rider has a ticket, values: [true, false]}
  riders: {means: how the people on the ride are behaving, values: [cheering, crying, standing up]}
  weather: {means: the weather, values: [dry, drizzle, lightning]}
  rattle: {means: the ride is making an odd noise, values: [true, false]}
decisions:
  gate: {admit: let the rider on, refuse: turn the rider away}
  ride: {faster: speed the ride up, steady: keep the ride at the same speed, slower: slow the ride down, stop: stop the ride}
statements: |
  plain :: If [there is lightning](weather=lightning), I [stop the ride](ride=stop). :: 1 -> 2
  plain :: When [the rider has a ticket](ticket=true) I [let them on](gate=admit). :: 1 -> 2
  plain :: I [slow the ride down](ride=slower) when [people on it are crying](riders=crying). :: 2 -> 1
  plain :: Whenever [a rider is short](height=short), I [turn them away](gate=refuse). :: 1 -> 2
  spoken :: Well, like, if [they're all whooping and screaming for more](riders=cheering) I just, er, [give it some welly](ride=faster). :: 1 -> 2
  spoken :: [Funny clanking sound](rattle=true)? I'm [shutting it down](ride=stop). :: 1 -> 2
  spoken :: [No ticket](ticket=false), [you're not getting on](gate=refuse), sorry pal. :: 1 -> 2
  spoken :: Yeah, when [it's spitting with rain](weather=drizzle) I [take the speed down a touch](ride=slower). :: 1 -> 2
  spoken :: [Some idiot gets out of his seat](riders=standing up) and I've already [hit the stop button](ride=stop). :: 1 -> 2
  past :: I [waved her through](gate=admit) because [her dad was with her](adult=true). :: 2 -> 1
  past :: [He was a tiny little thing](height=short) and [he had no grown-up with him](adult=false), so I [sent him away](gate=refuse). :: 1 & 2 -> 3
  past :: Since [some of the kids were in tears](riders=crying), I [eased off the speed](ride=slower). :: 1 -> 2
  past :: [Something was grinding underneath](rattle=true), which is why I [brought it to a halt](ride=stop). :: 1 -> 2
  and :: If [the rider is tall](height=tall) and [has a ticket](ticket=true), I [let them on](gate=admit). :: 1 & 2 -> 3
  and :: With [dry weather](weather=dry), [no odd noises](rattle=false) and [everyone cheering](riders=cheering), I [speed it up](ride=faster). :: 1 & 2 & 3 -> 4
  or :: I [stop it](ride=stop) for [lightning](weather=lightning) or [people standing up](riders=standing up). :: 2 | 3 -> 1
  or :: When [they've got a ticket](ticket=true) and they're either [tall](height=tall) or [with an adult](adult=true), I [admit them](gate=admit). :: 1 & (2 | 3) -> 4
  negation :: If [it isn't making any strange noise](rattle=false), I [keep the speed as it is](ride=steady). :: 1 -> 2
  negation :: When [the weather's not dry](weather!=dry) I [stop the ride](ride=stop). :: 1 -> 2
  unless :: I [turn away](gate=refuse) [a short rider](height=short) unless [an adult is with them](adult=true). :: 2 & !3 -> 1
  unless :: In [drizzle](weather=drizzle) I'll [hold the same speed](ride=steady), provided [there's no rattle](rattle=false). :: 1 & 3 -> 2
  number :: If [they're under 100 centimetres](height<100) I [refuse them](gate=refuse). :: 1 -> 2
  number :: With [more than twenty people queuing](queue>20) I [run it faster](ride=faster). :: 1 -> 2
  number :: [At least 130 cm](height>=130) and I [let them ride](gate=admit). :: 1 -> 2
  two :: When [I see lightning](weather=lightning), I [stop the ride](ride=stop) and [turn people away](gate=refuse). :: 1 -> 2 & 3
  two :: I [speed up](ride=faster) for [cheers](riders=cheering) and [slow down](ride=slower) for [tears](riders=crying). :: 2 -> 1; 4 -> 3
  two :: If [they have a ticket](ticket=true) I [let them through](gate=admit), otherwise I [send them off](gate=refuse). :: 1 -> 2; !1 -> 3
  context :: [Two lads had got to their feet in the car](riders=standing up). That's why I [stopped it](ride=stop). :: 1 -> 2
  context :: Q: What do you do when [the queue is long](queue=long)? A: I [keep it going at the same speed](ride=steady). :: 1 -> 2
  context :: Sometimes [there's hardly anybody waiting](queue=short). In that case I [slow the ride](ride=slower). :: 1 -> 2
  repair :: If [they're crying](riders=crying) I speed it up, sorry, the opposite, I [slow it down](ride=slower). :: 1 -> 2
  prohibit :: I never [speed up](ride=faster) while [someone is standing](riders=standing up). :: 2 -> !1
  prohibit :: Don't [let anyone on](gate=admit) [without a ticket](ticket=false). :: 2 -> !1
  none :: My family has travelled with the fair for four generations. :: none
  none :: It was drizzling and the queue was long. :: none
  none :: The fellow on the dodgems lets anybody on. :: none
  none :: You want to know if I stop for a bit of rain? :: none
  unknown :: When [someone turns up drunk](?condition) I [turn them away](gate=refuse). :: 1 -> 2
  unknown :: If [the queue is short](queue=short) I [turn the music up](?action). :: 1 -> 2
  unknown :: When [they're cheering](riders=cheering) and [it's the last night](?condition), I [speed it up](ride=faster). :: 1 & 2 -> 3
---
name: making jam
variables:
  temperature: {means: temperature of the jam, unit: degrees, words: {cool: "< 90", hot: "> 106"}}
  boiled: {means: how long the jam has boiled, unit: minutes, words: {brief: "< 5", long: "> 25"}}
  texture: {means: how thick the jam is, values: [runny, set, stiff]}
  taste: {means: how the jam tastes, values: [sour, balanced, too sweet]}
  foam: {means: there is foam on top, values: [true, false]}
  sticking: {means: the jam is sticking to the pan, values: [true, false]}
  dissolved: {means: the sugar has dissolved, values: [true, false]}
decisions:
  heat: {raise: turn the heat up, lower: turn the heat down, remove: take the pan off the heat}
  add: {sugar: add sugar, lemon: add lemon juice, water: add water, butter: add a knob of butter}
statements: |
  plain :: If [the jam is set](texture=set), I [take the pan off the heat](heat=remove). :: 1 -> 2
  plain :: When [it tastes sour](taste=sour) I [add sugar](add=sugar). :: 1 -> 2
  plain :: I [turn the heat down](heat=lower) when [it sticks to the pan](sticking=true). :: 2 -> 1
  spoken :: Oh, well, if [it's still thin as soup](texture=runny) I just, you know, [whack the gas up](heat=raise). :: 1 -> 2
  spoken :: [Scum on top](foam=true)? [Bit of butter](add=butter). :: 1 -> 2
  spoken :: [It's sickly sweet](taste=too sweet), I [squeeze a lemon in](add=lemon), sorted. :: 1 -> 2
  spoken :: Yeah, once [it's been bubbling away for ages](boiled=long) I [pull it off the stove](heat=remove). :: 1 -> 2
  spoken :: I feel [it catching on the bottom](sticking=true) and my hand's already [turning the flame down](heat=lower). :: 1 -> 2
  past :: I [splashed in some water](add=water) because [it had gone like cement](texture=stiff). :: 2 -> 1
  past :: [The sugar had all melted in](dissolved=true) and [the jam was still cool](temperature=cool), so I [turned the ring up](heat=raise). :: 1 & 2 -> 3
  past :: Since [it was mouth-puckeringly tart](taste=sour), I [tipped in more sugar](add=sugar). :: 1 -> 2
  and :: If [it's runny](texture=runny) and [it has boiled a long time](boiled=long), I [add lemon juice](add=lemon). :: 1 & 2 -> 3
  and :: With [a good set](texture=set), [a balanced taste](taste=balanced) and [no foam](foam=false), I [take it off](heat=remove). :: 1 & 2 & 3 -> 4
  and :: When [it's hot](temperature=hot) and [frothing](foam=true) I [lower the heat](heat=lower). :: 1 & 2 -> 3
  or :: I [take it off the heat](heat=remove) when it's [set](texture=set) or [stiff](texture=stiff). :: 2 | 3 -> 1
  or :: If [it starts sticking](sticking=true) or [it gets too hot](temperature=hot), I [turn it down](heat=lower). :: 1 | 2 -> 3
  or :: When [it's runny](texture=runny) and either [it's cool](temperature=cool) or [it's only boiled briefly](boiled=brief), I [increase the heat](heat=raise). :: 1 & (2 | 3) -> 4
  negation :: If [the sugar hasn't dissolved](dissolved=false), I [turn the heat down](heat=lower). :: 1 -> 2
  negation :: When [it isn't runny](texture!=runny) I [remove the pan from the heat](heat=remove). :: 1 -> 2
  negation :: If [it's not sticking](sticking=false) I [turn the heat up](heat=raise). :: 1 -> 2
  unless :: With [runny jam](texture=runny) I [raise the heat](heat=raise) unless [it's sticking](sticking=true). :: 1 & !3 -> 2
  unless :: If [it's sour](taste=sour) I [put in more sugar](add=sugar), except when [it's already stiff](texture=stiff). :: 1 & !3 -> 2
  unless :: I'll [turn it up](heat=raise) while [it's cool](temperature=cool), as long as [the sugar has dissolved](dissolved=true). :: 2 & 3 -> 1
  number :: Once [it's above 105 degrees](temperature>105) I [take it off the heat](heat=remove). :: 1 -> 2
  number :: After [at least fifteen minutes of boiling](boiled>=15) I [add lemon](add=lemon). :: 1 -> 2
  number :: [Below 95 degrees](temperature<95) I [turn the heat up](heat=raise). :: 1 -> 2
  number :: [Between 102](temperature>=102) and [104 degrees](temperature<=104) I [reduce the heat](heat=lower). :: 1 & 2 -> 3
  two :: When [it foams](foam=true), I [lower the heat](heat=lower) and [drop in some butter](add=butter). :: 1 -> 2 & 3
  two :: I [add sugar](add=sugar) if [it's sour](taste=sour) and [lemon](add=lemon) if [it's too sweet](taste=too sweet). :: 2 -> 1; 4 -> 3
  two :: If [the sugar's dissolved](dissolved=true) I [turn it up](heat=raise), otherwise I [turn it down](heat=lower). :: 1 -> 2; !1 -> 3
  context :: [There was a thick froth all over it](foam=true). That's why I [put the butter in](add=butter). :: 1 -> 2
  context :: Q: And if [it comes out stiff](texture=stiff)? A: Then I [loosen it with water](add=water). :: 1 -> 2
  prohibit :: Never [add water](add=water) to [runny jam](texture=runny). :: 2 -> !1
  none :: We had thirty jars from one plum tree last year. :: none
  none :: It was runny and a bit sour. :: none
  none :: My aunt always adds too much sugar. :: none
  none :: Foam is only trapped air, really. :: none
  unknown :: When [I'm using strawberries](?condition) I [add lemon juice](add=lemon). :: 1 -> 2
  unknown :: If [it's set](texture=set) I [write out the labels](?action). :: 1 -> 2
  unknown :: When [it's hot](temperature=hot) and [the doorbell rings](?condition), I [take the pan off the heat](heat=remove). :: 1 & 2 -> 3
