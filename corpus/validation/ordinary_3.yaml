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
name: living with hay fever
variables:
  pollen: {means: pollen count, unit: grains, words: {low: "< 30", high: "> 100"}}
  last_dose: {means: time since my last tablet, unit: hours, words: {recent: "< 4", long: "> 24"}}
  eyes: {means: my eyes, values: [fine, itchy]}
  nose: {means: my nose, values: [clear, runny, blocked]}
  weather: {means: the weather, values: [sunny, windy, rainy]}
  mowing: {means: a neighbour is cutting the grass, values: [true, false]}
  drowsy: {means: I feel drowsy, values: [true, false]}
decisions:
  remedy: {tablet: take a tablet, spray: use the nasal spray, drops: use eye drops}
  windows: {open: open the windows, shut: shut the windows}
  outing: {out: go outdoors, home: stay indoors}
statements: |
  plain :: If [the pollen count is high](pollen=high), I [take a tablet](remedy=tablet). :: 1 -> 2
  plain :: When [my eyes are itchy](eyes=itchy) I [use eye drops](remedy=drops). :: 1 -> 2
  plain :: I [shut the windows](windows=shut) when [it is windy](weather=windy). :: 2 -> 1
  spoken :: Ugh, so if [I'm all bunged up](nose=blocked) I just, like, [have a squirt of the spray](remedy=spray). :: 1 -> 2
  spoken :: [Next door's got the mower going](mowing=true)? [Windows closed](windows=shut). :: 1 -> 2
  spoken :: [Pollen's off the charts](pollen=high), I [hole up in the house](outing=home), end of. :: 1 -> 2
  spoken :: Yeah, [nose like a tap](nose=runny), I [pop a pill](remedy=tablet). :: 1 -> 2
  spoken :: [Rain](weather=rainy) washes it all away, right? So I [throw the windows open](windows=open). :: 1 -> 2
  past :: I [put drops in](remedy=drops) because [my eyes were itching like mad](eyes=itchy). :: 2 -> 1
  past :: [There was hardly any pollen](pollen=low) and [the sun was out](weather=sunny), so I [went for a walk outside](outing=out). :: 1 & 2 -> 3
  past :: Since [I could barely stay awake](drowsy=true), I [stayed in](outing=home). :: 1 -> 2
  and :: If [it's windy](weather=windy) and [the pollen is high](pollen=high), I [stay indoors](outing=home). :: 1 & 2 -> 3
  and :: With [a clear nose](nose=clear), [my eyes fine](eyes=fine) and [nobody mowing](mowing=false), I [head outside](outing=out). :: 1 & 2 & 3 -> 4
  and :: When [my nose is running](nose=runny) and [I've only just had a tablet](last_dose=recent) I [use the spray](remedy=spray). :: 1 & 2 -> 3
  or :: I [use the nasal spray](remedy=spray) for [a runny](nose=runny) or [a blocked nose](nose=blocked). :: 2 | 3 -> 1
  or :: If [a neighbour mows](mowing=true) or [the wind picks up](weather=windy), I [close the windows](windows=shut). :: 1 | 2 -> 3
  or :: When [it's been a long time since my last tablet](last_dose=long) and either [my eyes itch](eyes=itchy) or [the count is high](pollen=high), I [take another](remedy=tablet). :: 1 & (2 | 3) -> 4
  negation :: If [no one is cutting their grass](mowing=false), I [open the windows](windows=open). :: 1 -> 2
  negation :: When [my nose isn't clear](nose!=clear) I [take a tablet](remedy=tablet). :: 1 -> 2
  negation :: If [it's not raining](weather!=rainy) I [keep the windows shut](windows=shut). :: 1 -> 2
  unless :: For [itchy eyes](eyes=itchy) I [take a tablet](remedy=tablet), unless [I'm already drowsy](drowsy=true). :: 1 & !3 -> 2
  unless :: On [sunny days](weather=sunny) I [go out](outing=out), except when [the pollen is high](pollen=high). :: 1 & !3 -> 2
  unless :: With [a low count](pollen=low) I'll [open the windows](windows=open), provided [the neighbours aren't mowing](mowing=false). :: 1 & 3 -> 2
  number :: If [the count goes over 150](pollen>150) I [stay inside](outing=home). :: 1 -> 2
  number :: Once [it's at least twelve hours since my last one](last_dose>=12) I [take a tablet](remedy=tablet). :: 1 -> 2
  number :: [Below 20 grains](pollen<20) I [open the windows](windows=open). :: 1 -> 2
  number :: With [pollen between 50](pollen>=50) and [90](pollen<=90) I [use the spray](remedy=spray). :: 1 & 2 -> 3
  two :: When [the pollen's high](pollen=high), I [shut the windows](windows=shut) and [stay at home](outing=home). :: 1 -> 2 & 3
  two :: I [use drops](remedy=drops) for [itchy eyes](eyes=itchy) and [the spray](remedy=spray) for [a blocked nose](nose=blocked). :: 2 -> 1; 4 -> 3
  two :: If [someone's mowing](mowing=true) I [stay in](outing=home), otherwise I [go outdoors](outing=out). :: 1 -> 2; !1 -> 3
  context :: [I couldn't breathe through my nose at all](nose=blocked). That's why I [used the spray](remedy=spray). :: 1 -> 2
  context :: Q: And if [you feel sleepy](drowsy=true)? A: Then I [open a window](windows=open). :: 1 -> 2
  prohibit :: I never [take a tablet](remedy=tablet) when [I feel drowsy](drowsy=true). :: 2 -> !1
  none :: I've had it since I was about nine. :: none
  none :: It was sunny and my eyes were itchy. :: none
  none :: My husband opens all the windows whatever the pollen is doing. :: none
  none :: The pollen count is on the end of the weather forecast. :: none
  unknown :: When [I visit a house with cats](?condition) I [take a tablet](remedy=tablet). :: 1 -> 2
  unknown :: If [the pollen is high](pollen=high) I [wash my hair before bed](?action). :: 1 -> 2
  unknown :: When [my eyes itch](eyes=itchy) and [my contact lenses are out](?condition), I [use the drops](remedy=drops). :: 1 & 2 -> 3
---
name: home insurance claims
variables:
  amount: {means: size of the claim, unit: dollars, words: {small: "< 500", large: "> 10000"}}
  earlier: {means: number of earlier claims by this customer, unit: claims, words: {few: "< 2", many: "> 4"}}
  cause: {means: what caused the loss, values: [fire, flood, theft, wear]}
  policy: {means: state of the policy, values: [active, lapsed]}
  receipts: {means: the customer has sent receipts, values: [true, false]}
  photos: {means: the customer has sent photos, values: [true, false]}
  story: {means: the customer's account of events, values: [consistent, contradictory]}
decisions:
  outcome: {pay: pay the claim, hold: put the claim on hold, reject: reject the claim}
  check: {call: phone the customer, assessor: send an assessor to the house, fraud: pass it to the fraud team}
statements: |
  plain :: If [the policy has lapsed](policy=lapsed), I [reject the claim](outcome=reject). :: 1 -> 2
  plain :: When [the claim is large](amount=large) I [send an assessor](check=assessor). :: 1 -> 2
  plain :: I [pay the claim](outcome=pay) when [it is small](amount=small). :: 2 -> 1
  plain :: Whenever [the customer's account is contradictory](story=contradictory), I [pass it to the fraud team](check=fraud). :: 1 -> 2
  spoken :: Um, so if [their story doesn't add up](story=contradictory) I basically [give them a ring](check=call). :: 1 -> 2
  spoken :: [Just old and worn out](cause=wear)? [That's a no from me](outcome=reject). :: 1 -> 2
  spoken :: [It's peanuts](amount=small), I [pay up](outcome=pay), not worth the argument. :: 1 -> 2
  spoken :: Yeah, [house full of floodwater](cause=flood), I [get someone out there to look](check=assessor). :: 1 -> 2
  spoken :: I see [a whole string of past claims](earlier=many) and [it's off to the fraud guys](check=fraud). :: 1 -> 2
  past :: I [parked the claim](outcome=hold) because [she hadn't sent any receipts](receipts=false). :: 2 -> 1
  past :: [They'd been burgled](cause=theft) and [the policy was in force](policy=active), so I [paid out](outcome=pay). :: 1 & 2 -> 3
  past :: Since [his cover had run out](policy=lapsed), I [turned the claim down](outcome=reject). :: 1 -> 2
  past :: [The kitchen had burned out](cause=fire), which is why I [sent a loss adjuster round](check=assessor). :: 1 -> 2
  and :: When I have [both receipts](receipts=true) and [photos](photos=true) I [pay](outcome=pay). :: 1 & 2 -> 3
  and :: With [a theft](cause=theft), [no receipts](receipts=false) and [a huge sum claimed](amount=large), I [refer it to fraud](check=fraud). :: 1 & 2 & 3 -> 4
  or :: I [send an assessor](check=assessor) for [a fire](cause=fire) or [a flood](cause=flood). :: 2 | 3 -> 1
  or :: When [it's large](amount=large) and either [the story keeps changing](story=contradictory) or [they've claimed many times before](earlier=many), I [put it on hold](outcome=hold). :: 1 & (2 | 3) -> 4
  negation :: If [there are no photos](photos=false), I [phone the customer](check=call). :: 1 -> 2
  negation :: When [the cause isn't wear](cause!=wear) I [pay the claim](outcome=pay). :: 1 -> 2
  unless :: For [a flood](cause=flood) I [send someone to assess it](check=assessor) unless [the claim is small](amount=small). :: 1 & !3 -> 2
  unless :: I'll [pay](outcome=pay) on [a theft](cause=theft), provided [their account is consistent](story=consistent). :: 2 & 3 -> 1
  number :: [Anything over 5000 dollars](amount>5000) and I [send an assessor](check=assessor). :: 1 -> 2
  number :: If [they have at least three earlier claims](earlier>=3) I [call them](check=call). :: 1 -> 2
  number :: [Under 250 dollars](amount<250) I just [settle it](outcome=pay). :: 1 -> 2
  two :: When [receipts are missing](receipts=false), I [hold the claim](outcome=hold) and [ring the customer](check=call). :: 1 -> 2 & 3
  two :: I [pay](outcome=pay) for [fire](cause=fire) and [reject](outcome=reject) [wear and tear](cause=wear). :: 2 -> 1; 4 -> 3
  two :: If [the policy is active](policy=active) I [pay it](outcome=pay), otherwise I [deny it](outcome=reject). :: 1 -> 2; !1 -> 3
  context :: [He gave me two different versions of what happened](story=contradictory). That's why I [handed it to the fraud team](check=fraud). :: 1 -> 2
  context :: Q: What do you do when [they haven't sent pictures](photos=false)? A: I [put the claim on hold](outcome=hold). :: 1 -> 2
  context :: Every so often [a really big claim comes in](amount=large). In that case I [speak to the customer on the phone](check=call). :: 1 -> 2
  repair :: If [the policy's lapsed](policy=lapsed) I pay, sorry, I mean I [reject it](outcome=reject). :: 1 -> 2
  prohibit :: I never [pay](outcome=pay) on [a lapsed policy](policy=lapsed). :: 2 -> !1
  prohibit :: Don't [send an assessor](check=assessor) for [a small claim](amount=small). :: 2 -> !1
  none :: There are fourteen of us on the claims floor. :: none
  none :: It was a flood and the claim was large. :: none
  none :: Some insurers reject everything the first time round. :: none
  none :: Is your question whether I pay without receipts? :: none
  unknown :: When [the customer is elderly](?condition) I [phone them](check=call). :: 1 -> 2
  unknown :: If [it's a fire](cause=fire) I [book the family a hotel](?action). :: 1 -> 2
  unknown :: When [it's a theft](cause=theft) and [the door was left unlocked](?condition), I [reject the claim](outcome=reject). :: 1 & 2 -> 3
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
