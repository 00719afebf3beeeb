name: parking warden
variables:
  overstay: {means: how long the car has stayed past its paid time, unit: minutes, words: {slight: "< 5", long: "> 60"}}
  fines: {means: unpaid fines on the car, unit: fines, words: {few: "< 2", many: "> 5"}}
  spot: {means: where the car is parked, values: [ordinary bay, disabled bay, loading bay, pavement]}
  permit: {means: a permit is on display, values: [true, false]}
  driver: {means: the driver, values: [absent, polite, aggressive]}
  blocking: {means: the car is blocking traffic, values: [true, false]}
  unloading: {means: goods are being unloaded from the car, values: [true, false]}
decisions:
  enforcement: {ignore: walk on, warn: give a warning, ticket: write a ticket, tow: have the car towed}
  record: {photo: photograph the car, radio: radio for backup}
statements: |
  plain :: If [the car is blocking traffic](blocking=true), I [have it towed](enforcement=tow). :: 1 -> 2
  plain :: When [a permit is on display](permit=true) I [walk on](enforcement=ignore). :: 1 -> 2
  plain :: I [radio for backup](record=radio) when [the driver is aggressive](driver=aggressive). :: 2 -> 1
  plain :: Whenever [a car is on the pavement](spot=pavement), I [write a ticket](enforcement=ticket). :: 1 -> 2
  spoken :: Look, er, if [they're only a whisker over their time](overstay=slight) I just, you know, [keep walking](enforcement=ignore). :: 1 -> 2
  spoken :: [Stack of unpaid fines](fines=many)? I'm [calling the tow truck](enforcement=tow). :: 1 -> 2
  spoken :: [Bloke starts squaring up to me](driver=aggressive), I [get on the radio](record=radio), no heroics. :: 1 -> 2
  spoken :: Yeah, if [they're nice about it](driver=polite) I [let them off with a word](enforcement=warn). :: 1 -> 2
  spoken :: [Meter ran out hours ago](overstay=long), well, I [slap one on the windscreen](enforcement=ticket), don't I? :: 1 -> 2
  past :: I [left it alone](enforcement=ignore) because [they were carrying boxes out of the back](unloading=true). :: 2 -> 1
  past :: [It was in a disabled bay](spot=disabled bay) and [there was no permit showing](permit=false), so I [booked it](enforcement=ticket). :: 1 & 2 -> 3
  past :: Since [the driver was nowhere to be seen](driver=absent), I [took a picture](record=photo). :: 1 -> 2
  past :: [Nothing could get past it](blocking=true), which is why I [had it taken away](enforcement=tow). :: 1 -> 2
  and :: If [it's in a loading bay](spot=loading bay) and [goods are being unloaded](unloading=true), I [walk on](enforcement=ignore). :: 1 & 2 -> 3
  and :: With [a polite driver](driver=polite), [few unpaid fines](fines=few) and [no obstruction](blocking=false), I [give a warning](enforcement=warn). :: 1 & 2 & 3 -> 4
  or :: I [photograph the car](record=photo) [on the pavement](spot=pavement) or [in a disabled bay](spot=disabled bay). :: 2 | 3 -> 1
  or :: When [the driver's absent](driver=absent) and the car either [blocks the road](blocking=true) or [has many unpaid fines](fines=many), I [get it towed](enforcement=tow). :: 1 & (2 | 3) -> 4
  negation :: If [no permit is displayed](permit=false), I [issue a ticket](enforcement=ticket). :: 1 -> 2
  negation :: When [it isn't in an ordinary bay](spot!=ordinary bay) I [take a photo](record=photo). :: 1 -> 2
  unless :: In [a loading bay](spot=loading bay) I [ticket it](enforcement=ticket) unless [they're unloading](unloading=true). :: 1 & !3 -> 2
  unless :: For [a slight overstay](overstay=slight) I'll [just warn them](enforcement=warn), provided [they're not blocking traffic](blocking=false). :: 1 & 3 -> 2
  number :: If [it's more than 10 minutes over](overstay>10) I [write a ticket](enforcement=ticket). :: 1 -> 2
  number :: [At least four unpaid fines](fines>=4) and I [have it towed](enforcement=tow). :: 1 -> 2
  number :: [Between 3](overstay>=3) and [8 minutes over](overstay<=8) I [give a warning](enforcement=warn). :: 1 & 2 -> 3
  two :: When [it's up on the pavement](spot=pavement), I [photograph it](record=photo) and [write it up a ticket](enforcement=ticket). :: 1 -> 2 & 3
  two :: I [warn](enforcement=warn) [polite drivers](driver=polite) and [ticket](enforcement=ticket) [aggressive ones](driver=aggressive). :: 2 -> 1; 4 -> 3
  two :: If [there's a permit](permit=true) I [move on](enforcement=ignore), otherwise I [give it a ticket](enforcement=ticket). :: 1 -> 2; !1 -> 3
  context :: [The driver was shouting and threatening me](driver=aggressive). That's why I [called for backup](record=radio). :: 1 -> 2
  context :: Q: What do you do when [a car has overstayed by a long time](overstay=long)? A: I [fine it](enforcement=ticket). :: 1 -> 2
  context :: Sometimes [a car holds up the whole street](blocking=true). In that case I [send for the tow lorry](enforcement=tow). :: 1 -> 2
  repair :: If [they're unloading](unloading=true) I write a ticket, no, sorry, I [give a warning](enforcement=warn). :: 1 -> 2
  prohibit :: I never [tow](enforcement=tow) [a car that shows a permit](permit=true). :: 2 -> !1
  prohibit :: Don't [walk on](enforcement=ignore) when [it's blocking traffic](blocking=true). :: 2 -> !1
  none :: I cover about eleven miles on a shift. :: none
  none :: The car was in a loading bay and the driver was absent. :: none
  none :: The private firms ticket you for being one minute over. :: none
  none :: Are you asking whether I tow cars off the pavement? :: none
  unknown :: When [it's a hearse](?condition) I [walk on](enforcement=ignore). :: 1 -> 2
  unknown :: If [the driver is polite](driver=polite) I [point out the free car park](?action). :: 1 -> 2
  unknown :: When [there's no permit](permit=false) and [it's a match day](?condition), I [have it towed](enforcement=tow). :: 1 & 2 -> 3
---
name: flying a kite
variables:
  wind: {means: wind speed, unit: mph, words: {light: "< 6", strong: "> 20"}}
  altitude: {means: height of the kite, unit: m, words: {low: "< 10", high: "> 50"}}
  kite: {means: what the kite is doing, values: [climbing, hovering, sinking, spinning]}
  string: {means: the string, values: [slack, taut]}
  trees: {means: the kite is near trees, values: [true, false]}
  other_kite: {means: another kite is close to mine, values: [true, false]}
  thunder: {means: I can hear thunder, values: [true, false]}
decisions:
  line: {release: let out more string, hold: hold the string as it is, reel: wind the string in}
  feet: {back: walk backwards, stand: stand still, aside: move to the side}
statements: |
  plain :: If [the string is slack](string=slack), I [wind it in](line=reel). :: 1 -> 2
  plain :: When [the kite is climbing](kite=climbing) I [let out more string](line=release). :: 1 -> 2
  plain :: I [move to the side](feet=aside) when [another kite is close](other_kite=true). :: 2 -> 1
  spoken :: So, uh, if [it starts dropping out of the sky](kite=sinking) I kinda [back up](feet=back). :: 1 -> 2
  spoken :: [Thunder](thunder=true)? I'm [reeling in](line=reel). :: 1 -> 2
  spoken :: [It's just hanging there](kite=hovering), I [don't move a step](feet=stand), why would I. :: 1 -> 2
  spoken :: Yeah, when [the line's tight as a guitar string](string=taut) I [pay some out](line=release). :: 1 -> 2
  spoken :: [Barely a breath of wind](wind=light), right, so I [trot backwards](feet=back). :: 1 -> 2
  past :: I [hauled it in](line=reel) because [it was drifting toward the oaks](trees=true). :: 2 -> 1
  past :: [It was way up](altitude=high) and [sitting motionless](kite=hovering), so I [kept the string where it was](line=hold). :: 1 & 2 -> 3
  past :: Since [a boy's kite was right next to mine](other_kite=true), I [stepped sideways](feet=aside). :: 1 -> 2
  and :: If [the kite is low](altitude=low) and [the wind is light](wind=light), I [walk backwards](feet=back). :: 1 & 2 -> 3
  and :: With [a taut string](string=taut), [no trees nearby](trees=false) and [no other kite around](other_kite=false), I [let more out](line=release). :: 1 & 2 & 3 -> 4
  and :: When [it's spinning](kite=spinning) in [a strong wind](wind=strong) I [bring the string in](line=reel). :: 1 & 2 -> 3
  or :: I [stand still](feet=stand) while it's [climbing](kite=climbing) or [hovering](kite=hovering). :: 2 | 3 -> 1
  or :: If [it gets near the trees](trees=true) or [another kite comes close](other_kite=true), I [shift to one side](feet=aside). :: 1 | 2 -> 3
  or :: When [it's high](altitude=high) and either [the wind's strong](wind=strong) or [I hear thunder](thunder=true), I [wind in](line=reel). :: 1 & (2 | 3) -> 4
  negation :: If [the string isn't taut](string=slack), I [step backwards](feet=back). :: 1 -> 2
  negation :: When [the kite is not climbing](kite!=climbing) I [hold the string as it is](line=hold). :: 1 -> 2
  negation :: If [there are no trees near it](trees=false) I [stay on the spot](feet=stand). :: 1 -> 2
  unless :: While [it's climbing](kite=climbing) I [feed out line](line=release) unless [it's near trees](trees=true). :: 1 & !3 -> 2
  unless :: With [a sinking kite](kite=sinking) I [reel in](line=reel), except when [it's high up](altitude=high). :: 1 & !3 -> 2
  unless :: In [a strong wind](wind=strong) I'll [hold the line steady](line=hold), provided [there's no thunder](thunder=false). :: 1 & 3 -> 2
  number :: If [the wind goes over 25 mph](wind>25) I [wind the string in](line=reel). :: 1 -> 2
  number :: [Below 8 metres](altitude<8) I [walk backwards](feet=back). :: 1 -> 2
  number :: Once [it's at least sixty metres up](altitude>=60) I [hold the string there](line=hold). :: 1 -> 2
  number :: [Between 10](wind>=10) and [15 mph](wind<=15) I [let out string](line=release). :: 1 & 2 -> 3
  two :: When [it sinks](kite=sinking), I [walk back](feet=back) and [wind in](line=reel). :: 1 -> 2 & 3
  two :: I [let it out](line=release) when [it's low](altitude=low) and [hold](line=hold) when [it's high](altitude=high). :: 2 -> 1; 4 -> 3
  two :: If [the string's taut](string=taut) I [give it more](line=release), otherwise I [take some in](line=reel). :: 1 -> 2; !1 -> 3
  context :: [There was a rumble of thunder over the hill](thunder=true). That's why I [wound it in](line=reel). :: 1 -> 2
  context :: Q: And if [it goes round and round](kite=spinning)? A: Then I [let out some string](line=release). :: 1 -> 2
  prohibit :: Never [let out more string](line=release) [near trees](trees=true). :: 2 -> !1
  none :: This one's shaped like an octopus. :: none
  none :: The wind was strong and the kite was high. :: none
  none :: Kids always run backwards without looking. :: none
  none :: The string is the part that wears out first. :: none
  unknown :: When [my hands get cold](?condition) I [wind the string in](line=reel). :: 1 -> 2
  unknown :: If [the kite is hovering](kite=hovering) I [take a photo](?action). :: 1 -> 2
  unknown :: When [it's sinking](kite=sinking) and [the ground behind me is flat](?condition), I [walk backwards](feet=back). :: 1 & 2 -> 3
---
name: butcher's shop
variables:
  age: {means: how long the meat has been on the counter, unit: days, words: {fresh: "< 1", old: "> 3"}}
  chiller: {means: temperature in the display chiller, unit: degrees, words: {cold: "< 2", warm: "> 6"}}
  meat: {means: the kind of meat, values: [beef, pork, lamb, chicken]}
  smell: {means: how the meat smells, values: [fine, bad]}
  fatty: {means: the cut is fatty, values: [true, false]}
  trade: {means: how busy the shop is, values: [quiet, busy]}
  closing: {means: it is nearly closing time, values: [true, false]}
decisions:
  preparation: {trim: trim the fat off, mince: mince it, marinate: put it in a marinade, discard: throw it away}
  price: {raise: put the price up, keep: keep the price as it is, reduce: bring the price down}
statements: |
  plain :: If [the meat smells bad](smell=bad), I [throw it away](preparation=discard). :: 1 -> 2
  plain :: When [a cut is fatty](fatty=true) I [trim it](preparation=trim). :: 1 -> 2
  plain :: I [bring the price down](price=reduce) when [it's nearly closing time](closing=true). :: 2 -> 1
  plain :: Whenever [the shop is busy](trade=busy), I [keep the price as it is](price=keep). :: 1 -> 2
  spoken :: Aye, well, if [it's a bit whiffy](smell=bad) I just, like, [sling it](preparation=discard). :: 1 -> 2
  spoken :: [Shop's dead](trade=quiet)? I [knock a quid off](price=reduce). :: 1 -> 2
  spoken :: [It's been sat on the counter for days and days](age=old), [through the mincer it goes](preparation=mince). :: 1 -> 2
  spoken :: Yeah, [they're queuing out the door](trade=busy), I [bump the price a bit](price=raise). :: 1 -> 2
  spoken :: I see [a great thick rind of fat](fatty=true) and my knife's already [taking it off](preparation=trim). :: 1 -> 2
  past :: I [binned the lot](preparation=discard) because [the chiller had got warm](chiller=warm). :: 2 -> 1
  past :: [It was chicken](meat=chicken) and [we had hardly any customers](trade=quiet), so I [marinated it](preparation=marinate). :: 1 & 2 -> 3
  past :: Since [we were about to shut](closing=true), I [marked it down](price=reduce). :: 1 -> 2
  past :: [It had only just been put out](age=fresh), which is why I [left the price alone](price=keep). :: 1 -> 2
  and :: If [it's chicken](meat=chicken) and [it's old](age=old), I [throw it out](preparation=discard). :: 1 & 2 -> 3
  and :: With [fresh](age=fresh) [lamb](meat=lamb) and [a busy shop](trade=busy), I [put the price up](price=raise). :: 1 & 2 & 3 -> 4
  or :: I [use a marinade](preparation=marinate) for [pork](meat=pork) or [chicken](meat=chicken). :: 2 | 3 -> 1
  or :: If [trade is slow](trade=quiet) or [we're close to closing](closing=true), I [cut the price](price=reduce). :: 1 | 2 -> 3
  negation :: If [the cut isn't fatty](fatty=false), I [charge more](price=raise). :: 1 -> 2
  negation :: When [it's not chicken](meat!=chicken) I [mince it](preparation=mince). :: 1 -> 2
  unless :: I [trim](preparation=trim) [a fatty cut](fatty=true) unless [it's pork](meat=pork). :: 2 & !3 -> 1
  unless :: I'll [mince](preparation=mince) [old meat](age=old), provided [it smells fine](smell=fine). :: 2 & 3 -> 1
  number :: If [the chiller goes above 8 degrees](chiller>8) I [throw the meat away](preparation=discard). :: 1 -> 2
  number :: After [at least two days on the counter](age>=2) I [lower the price](price=reduce). :: 1 -> 2
  number :: [More than 4 days old](age>4) and [it goes in the bin](preparation=discard). :: 1 -> 2
  two :: When [the meat's getting old](age=old), I [marinate it](preparation=marinate) and [drop the price](price=reduce). :: 1 -> 2 & 3
  two :: I [mince](preparation=mince) [the beef](meat=beef) and [trim](preparation=trim) [the lamb](meat=lamb). :: 2 -> 1; 4 -> 3
  two :: If [it's nearly closing](closing=true) I [reduce it](price=reduce), otherwise I [hold the price](price=keep). :: 1 -> 2; !1 -> 3
  context :: [It stank when I lifted the tray](smell=bad). That's why I [got rid of it](preparation=discard). :: 1 -> 2
  context :: Q: What do you do when [the shop is quiet](trade=quiet)? A: I [sell it cheaper](price=reduce). :: 1 -> 2
  context :: Some joints [come with a lot of fat on](fatty=true). In that case I [cut the fat away](preparation=trim). :: 1 -> 2
  repair :: If [it's old](age=old) I put the price up, sorry, I mean I [bring it down](price=reduce). :: 1 -> 2
  prohibit :: I never [mince](preparation=mince) [chicken](meat=chicken). :: 2 -> !1
  prohibit :: Don't [lower the price](price=reduce) while [the shop's busy](trade=busy). :: 2 -> !1
  none :: My grandfather opened the shop after the war. :: none
  none :: The lamb was fresh and the chiller was cold. :: none
  none :: Supermarkets marinate their old meat to hide it. :: none
  none :: Do you want to know if I drop prices at closing time? :: none
  unknown :: When [the wholesaler charges me more](?condition) I [put the price up](price=raise). :: 1 -> 2
  unknown :: If [the shop is quiet](trade=quiet) I [sharpen my knives](?action). :: 1 -> 2
  unknown :: When [it's pork](meat=pork) and [there's a heatwave forecast](?condition), I [marinate it](preparation=marinate). :: 1 & 2 -> 3
---
name: drawing up a wedding guest list
variables:
  seats: {means: seats still free at the reception, unit: seats, words: {few: "< 5", plenty: "> 20"}}
  to_wedding: {means: time until the wedding, unit: weeks, words: {soon: "< 3", distant: "> 16"}}
  relation: {means: who the person is to us, values: [relative, friend, colleague]}
  in_touch: {means: we are in regular contact with the person, values: [true, false]}
  abroad: {means: the person lives abroad, values: [true, false]}
  feud: {means: the person has fallen out with another guest, values: [true, false]}
  budget: {means: state of the wedding budget, values: [on track, overspent]}
decisions:
  invitation: {day: invite them for the whole day, evening: invite them for the evening only, omit: leave them off the list}
  contact: {card: post a card, email: send an email, phone: ring them up}
statements: |
  plain :: If [the person is a relative](relation=relative), I [invite them for the whole day](invitation=day). :: 1 -> 2
  plain :: When [they live abroad](abroad=true) I [send an email](contact=email). :: 1 -> 2
  plain :: I [ring them up](contact=phone) when [the wedding is soon](to_wedding=soon). :: 2 -> 1
  spoken :: So, um, if [it's someone from the office](relation=colleague) I sort of [just ask them to the night do](invitation=evening). :: 1 -> 2
  spoken :: [Haven't spoken in years](in_touch=false)? [Off the list](invitation=omit). :: 1 -> 2
  spoken :: [We've blown the budget](budget=overspent), I [ping them an email](contact=email), stamps aren't free. :: 1 -> 2
  spoken :: Yeah, with [loads of seats going spare](seats=plenty) I [have them for the full thing](invitation=day). :: 1 -> 2
  spoken :: [They're at war with one of the other guests](feud=true), honestly, I [pick up the phone](contact=phone). :: 1 -> 2
  past :: I [crossed him off](invitation=omit) because [he'd had a huge falling-out with the best man](feud=true). :: 2 -> 1
  past :: [She was a friend](relation=friend) and [we were nearly out of seats](seats=few), so I [asked her to the evening part](invitation=evening). :: 1 & 2 -> 3
  past :: Since [the wedding was still ages away](to_wedding=distant), I [put a card in the post](contact=card). :: 1 -> 2
  and :: If [it's a colleague](relation=colleague) and [we've overspent](budget=overspent), I [leave them off](invitation=omit). :: 1 & 2 -> 3
  and :: With [a friend](relation=friend), [regular contact](in_touch=true) and [no feud](feud=false), I [invite them all day](invitation=day). :: 1 & 2 & 3 -> 4
  and :: When [a relative](relation=relative) [lives overseas](abroad=true) I [give them a call](contact=phone). :: 1 & 2 -> 3
  or :: I [post a card](contact=card) to [a relative](relation=relative) or [a friend](relation=friend). :: 2 | 3 -> 1
  or :: If [few seats are left](seats=few) or [we're over budget](budget=overspent), I [invite them for the evening only](invitation=evening). :: 1 | 2 -> 3
  or :: When [seats are scarce](seats=few) and either [we've lost touch](in_touch=false) or [it's a colleague](relation=colleague), I [drop them from the list](invitation=omit). :: 1 & (2 | 3) -> 4
  negation :: If [they don't live abroad](abroad=false), I [send a card](contact=card). :: 1 -> 2
  negation :: When [it isn't a relative](relation!=relative) I [make it evening only](invitation=evening). :: 1 -> 2
  negation :: If [the budget is not on track](budget=overspent) I [leave them off the list](invitation=omit). :: 1 -> 2
  unless :: [Relatives](relation=relative) I [invite for the day](invitation=day) unless [they've fallen out with another guest](feud=true). :: 1 & !3 -> 2
  unless :: To [a friend](relation=friend) I [post a card](contact=card), except when [the wedding is very close](to_wedding=soon). :: 1 & !3 -> 2
  unless :: I'll [give an all-day invitation](invitation=day) to [a colleague](relation=colleague), provided [the budget's on track](budget=on track). :: 2 & 3 -> 1
  number :: If [fewer than 3 seats are left](seats<3) I [leave them off](invitation=omit). :: 1 -> 2
  number :: With [at least ten weeks to go](to_wedding>=10) I [post a card](contact=card). :: 1 -> 2
  number :: [More than 15 free seats](seats>15) and I [ask them for the whole day](invitation=day). :: 1 -> 2
  number :: [Between 4](to_wedding>=4) and [8 weeks before the wedding](to_wedding<=8) I [email them](contact=email). :: 1 & 2 -> 3
  two :: When [they live abroad](abroad=true), I [invite them for the whole day](invitation=day) and [email them](contact=email). :: 1 -> 2 & 3
  two :: I [phone](contact=phone) [family](relation=relative) and [email](contact=email) [workmates](relation=colleague). :: 2 -> 1; 4 -> 3
  two :: If [we're still in touch](in_touch=true) I [invite them for the day](invitation=day), otherwise I [leave them out](invitation=omit). :: 1 -> 2; !1 -> 3
  context :: [The big day was almost upon us](to_wedding=soon). That's why I [rang her](contact=phone). :: 1 -> 2
  context :: Q: And if [it's someone you work with](relation=colleague)? A: Then I [invite them just for the evening](invitation=evening). :: 1 -> 2
  prohibit :: I never [give an evening-only invitation](invitation=evening) to [someone who lives abroad](abroad=true). :: 2 -> !1
  none :: We got engaged on a ferry, of all places. :: none
  none :: There were few seats left and the budget was overspent. :: none
  none :: My cousin invited every colleague she ever had. :: none
  none :: The budget is pinned up on the fridge. :: none
  unknown :: If [my mother insists](?condition) I [invite them for the whole day](invitation=day). :: 1 -> 2
  unknown :: When [they live abroad](abroad=true) I [look up hotels for them](?action). :: 1 -> 2
  unknown :: When [it's a friend](relation=friend) and [they have small children](?condition), I [ring them up](contact=phone). :: 1 & 2 -> 3
