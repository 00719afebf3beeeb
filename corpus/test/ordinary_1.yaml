name: house removals
variables:
  weight: {means: weight of the item, unit: kg, words: {light: "< 15", heavy: "> 60"}}
  distance: {means: distance from the door to the van, unit: m, words: {near: "< 10", far: "> 40"}}
  item: {means: what is being moved, values: [box, sofa, wardrobe, mirror]}
  staircase: {means: the staircase, values: [narrow, wide]}
  doorway: {means: the doorway, values: [narrow, wide]}
  valuable: {means: the item is worth a lot, values: [true, false]}
  raining: {means: it is raining, values: [true, false]}
  late: {means: the job is running late, values: [true, false]}
decisions:
  moving: {alone: carry it on my own, pair: carry it with a second person, trolley: wheel it on the trolley}
  preparation: {blanket: wrap it in blankets, plastic: cover it in plastic, dismantle: take it apart}
statements: |
  plain :: If [the item is heavy](weight=heavy), I [use the trolley](moving=trolley). :: 1 -> 2
  plain :: When [it's raining](raining=true) we [cover it in plastic](preparation=plastic). :: 1 -> 2
  plain :: I [take it apart](preparation=dismantle) when [the doorway is narrow](doorway=narrow). :: 2 -> 1
  plain :: Whenever [an item is valuable](valuable=true), I [wrap it in blankets](preparation=blanket). :: 1 -> 2
  spoken :: Right, so, if [it weighs a ton](weight=heavy) I sort of [get my mate on the other end](moving=pair). :: 1 -> 2
  spoken :: [Mirror](item=mirror)? [Blankets round it](preparation=blanket). :: 1 -> 2
  spoken :: [Van's parked miles away](distance=far), I [stick it on the wheels](moving=trolley), no messing. :: 1 -> 2
  spoken :: Yeah, when [it's chucking it down](raining=true) I [shrink-wrap the thing](preparation=plastic). :: 1 -> 2
  spoken :: [Weighs next to nothing](weight=light), so I [just take it myself](moving=alone), don't I? :: 1 -> 2
  past :: We [took it to pieces](preparation=dismantle) because [the stairs were so tight](staircase=narrow). :: 2 -> 1
  past :: [We were behind schedule](late=true) and [it was only a box](item=box), so I [carried it by myself](moving=alone). :: 1 & 2 -> 3
  past :: Since [it was worth a fortune](valuable=true), [two of us carried it](moving=pair). :: 1 -> 2
  past :: [It was a long walk to the van](distance=far), which is why I [wheeled it](moving=trolley). :: 1 -> 2
  and :: If [it's a sofa](item=sofa) and [it is raining](raining=true), I [put plastic over it](preparation=plastic). :: 1 & 2 -> 3
  and :: When [both the staircase](staircase=narrow) and [the doorway are narrow](doorway=narrow) I [dismantle it](preparation=dismantle). :: 1 & 2 -> 3
  or :: I [carry it with a second person](moving=pair) if it's [a sofa](item=sofa) or [a wardrobe](item=wardrobe). :: 2 | 3 -> 1
  or :: When [it's a box](item=box) and either [it's heavy](weight=heavy) or [the van is far away](distance=far), I [fetch the trolley](moving=trolley). :: 1 & (2 | 3) -> 4
  negation :: If [we're not running late](late=false), I [wrap it in blankets](preparation=blanket). :: 1 -> 2
  negation :: When [it isn't a box](item!=box) I [get a second person to help carry](moving=pair). :: 1 -> 2
  unless :: I [dismantle](preparation=dismantle) [a wardrobe](item=wardrobe) unless [the staircase is wide](staircase=wide). :: 2 & !3 -> 1
  unless :: I'll [carry it alone](moving=alone) if [it's light](weight=light), provided [it's not valuable](valuable=false). :: 2 & 3 -> 1
  number :: [Anything over 35 kilos](weight>35) I [carry with a partner](moving=pair). :: 1 -> 2
  number :: If [the van is at least twenty metres from the door](distance>=20) I [use the trolley](moving=trolley). :: 1 -> 2
  number :: [Under 25 kg](weight<25) I [manage on my own](moving=alone). :: 1 -> 2
  two :: With [a mirror](item=mirror), I [blanket it](preparation=blanket) and [carry it with someone else](moving=pair). :: 1 -> 2 & 3
  two :: I [use plastic](preparation=plastic) on [sofas](item=sofa) and [blankets](preparation=blanket) on [wardrobes](item=wardrobe). :: 2 -> 1; 4 -> 3
  two :: If [the staircase is wide](staircase=wide) I [use the trolley](moving=trolley), otherwise [we carry it between two](moving=pair). :: 1 -> 2; !1 -> 3
  context :: [It had started to pour](raining=true). That's why I [sheeted it in plastic](preparation=plastic). :: 1 -> 2
  context :: Q: What do you do when [the job overruns](late=true)? A: I [load it on the trolley](moving=trolley). :: 1 -> 2
  context :: In old cottages [the doorway can be really tight](doorway=narrow). When that happens I [take the thing apart](preparation=dismantle). :: 1 -> 2
  repair :: If [it's heavy](weight=heavy) I carry it alone, sorry, I mean I [wheel it](moving=trolley). :: 1 -> 2
  prohibit :: I never [use the trolley](moving=trolley) for [a mirror](item=mirror). :: 2 -> !1
  prohibit :: Don't [carry it on your own](moving=alone) when [the staircase is narrow](staircase=narrow). :: 2 -> !1
  none :: Fridays are our busiest day by a mile. :: none
  none :: The wardrobe was heavy and it was raining. :: none
  none :: Customers never wrap anything properly. :: none
  none :: Is the question whether I take sofas apart? :: none
  unknown :: When [the paint is fresh on the walls](?condition) I [wrap it in blankets](preparation=blanket). :: 1 -> 2
  unknown :: If [we're running late](late=true) I [skip lunch](?action). :: 1 -> 2
  unknown :: When [it's a wardrobe](item=wardrobe) and [the owner has the instructions](?condition), I [take it apart](preparation=dismantle). :: 1 & 2 -> 3
---
name: backyard swimming pool
variables:
  chlorine: {means: chlorine level in the water, unit: ppm, words: {low: "< 1", high: "> 4"}}
  water_temperature: {means: temperature of the water, unit: degrees, words: {cold: "< 22", warm: "> 29"}}
  water: {means: how the water looks, values: [clear, cloudy, green]}
  leaves: {means: leaves are floating in the pool, values: [true, false]}
  party: {means: guests are coming to swim, values: [true, false]}
  windy: {means: it is windy, values: [true, false]}
  time: {means: time of day, values: [day, night]}
decisions:
  care: {chlorinate: add chlorine, skim: skim the surface with the net, backwash: rinse out the filter}
  cover: {close: put the cover on, open: take the cover off}
  heater: {heat: turn the heater on, cut: turn the heater off}
statements: |
  plain :: If [the chlorine is low](chlorine=low), I [add chlorine](care=chlorinate). :: 1 -> 2
  plain :: I [turn the heater on](heater=heat) when [the water is cold](water_temperature=cold). :: 2 -> 1
  plain :: When [it is windy](windy=true) I [put the cover on](cover=close). :: 1 -> 2
  spoken :: Uh, so if [it looks like pea soup](water=green) I basically [dump in some chlorine](care=chlorinate). :: 1 -> 2
  spoken :: [Leaves](leaves=true)? [Out comes the net](care=skim). :: 1 -> 2
  spoken :: [It's like a bath in there](water_temperature=warm), I [kill the heater](heater=cut), simple. :: 1 -> 2
  spoken :: Yeah, [after dark](time=night) I [pull the cover across](cover=close). :: 1 -> 2
  spoken :: [Folks are coming over for a dip](party=true), right? So I [fire up the heater](heater=heat). :: 1 -> 2
  past :: I [rinsed the filter](care=backwash) because [the water had gone murky](water=cloudy). :: 2 -> 1
  past :: [It was blowing a gale](windy=true) and [nobody was coming to swim](party=false), so I [covered the pool](cover=close). :: 1 & 2 -> 3
  past :: Since [the chlorine reading was way up](chlorine=high), I [uncovered it](cover=open). :: 1 -> 2
  and :: If [guests are coming](party=true) and [the water is cold](water_temperature=cold), I [switch the heater on](heater=heat). :: 1 & 2 -> 3
  and :: In [the daytime](time=day), with [clear water](water=clear) and [no wind](windy=false), I [take the cover off](cover=open). :: 1 & 2 & 3 -> 4
  and :: When [the water's cloudy](water=cloudy) but [there's plenty of chlorine](chlorine=high) I [backwash](care=backwash). :: 1 & 2 -> 3
  or :: I [add chlorine](care=chlorinate) for [cloudy](water=cloudy) or [green water](water=green). :: 2 | 3 -> 1
  or :: If [the wind gets up](windy=true) or [night falls](time=night), I [close the cover](cover=close). :: 1 | 2 -> 3
  or :: When [the chlorine is low](chlorine=low) and either [the water's warm](water_temperature=warm) or [we have swimmers coming](party=true), I [top up the chlorine](care=chlorinate). :: 1 & (2 | 3) -> 4
  negation :: If [no guests are coming](party=false), I [turn the heater off](heater=cut). :: 1 -> 2
  negation :: When [the water isn't clear](water!=clear) I [rinse out the filter](care=backwash). :: 1 -> 2
  negation :: If [it's not windy](windy=false) I [open the pool up](cover=open). :: 1 -> 2
  unless :: [At night](time=night) I [cover it](cover=close) unless [we've got people coming to swim](party=true). :: 1 & !3 -> 2
  unless :: With [green water](water=green) I [chlorinate](care=chlorinate), except when [the chlorine is already high](chlorine=high). :: 1 & !3 -> 2
  unless :: I'll [skim](care=skim) when [there are leaves in it](leaves=true), as long as [the wind isn't blowing](windy=false). :: 2 & 3 -> 1
  number :: If [chlorine drops below 1.5 ppm](chlorine<1.5) I [add more](care=chlorinate). :: 1 -> 2
  number :: [Above 28 degrees](water_temperature>28) I [shut the heater off](heater=cut). :: 1 -> 2
  number :: With [at least five ppm of chlorine](chlorine>=5) I [take the cover off](cover=open). :: 1 -> 2
  number :: [Between 18](water_temperature>=18) and [24 degrees](water_temperature<=24) I [run the heater](heater=heat). :: 1 & 2 -> 3
  two :: When [the water is cold](water_temperature=cold), I [put the cover on](cover=close) and [start the heater](heater=heat). :: 1 -> 2 & 3
  two :: I [uncover it](cover=open) [by day](time=day) and [cover it](cover=close) [at night](time=night). :: 2 -> 1; 4 -> 3
  two :: If [guests are due](party=true) I [heat it](heater=heat), otherwise I [switch the heater off](heater=cut). :: 1 -> 2; !1 -> 3
  context :: [Half the maple's leaves were floating in it](leaves=true). That's why I [skimmed it](care=skim). :: 1 -> 2
  context :: Q: And if [the water turns cloudy](water=cloudy)? A: Then I [flush the filter](care=backwash). :: 1 -> 2
  prohibit :: Never [add chlorine](care=chlorinate) when [guests are about to swim](party=true). :: 2 -> !1
  none :: The pool came with the house. :: none
  none :: Chlorine has doubled in price since last summer. :: none
  none :: The water was green and there were leaves everywhere. :: none
  none :: Our neighbors run their heater all night, it's crazy. :: none
  unknown :: When [we go on vacation](?condition) I [put the cover on](cover=close). :: 1 -> 2
  unknown :: If [the water is green](water=green) I [scrub the walls](?action). :: 1 -> 2
  unknown :: When [the water is cold](water_temperature=cold) and [electricity is cheap](?condition), I [turn the heater on](heater=heat). :: 1 & 2 -> 3
---
name: radio phone-in host
variables:
  queue: {means: number of callers waiting, unit: callers, words: {few: "< 2", many: "> 8"}}
  to_news: {means: time left until the news, unit: minutes, words: {soon: "< 2", distant: "> 15"}}
  caller: {means: how the caller comes across, values: [interesting, rambling, angry, shy]}
  line: {means: quality of the phone line, values: [clear, crackly]}
  swearing: {means: the caller is swearing, values: [true, false]}
  on_topic: {means: the caller is talking about today's subject, values: [true, false]}
  guest: {means: a guest is in the studio, values: [true, false]}
decisions:
  call: {listen: let the caller talk, question: ask the caller a question, end: end the call}
  filler: {song: play a song, adverts: go to the adverts, texts: read out listeners' messages}
statements: |
  plain :: If [the caller is swearing](swearing=true), I [end the call](call=end). :: 1 -> 2
  plain :: When [a caller is shy](caller=shy) I [ask a question](call=question). :: 1 -> 2
  plain :: I [play a song](filler=song) when [few callers are waiting](queue=few). :: 2 -> 1
  plain :: Whenever [the caller is interesting](caller=interesting), I [let them talk](call=listen). :: 1 -> 2
  spoken :: I mean, if [they're going on and on and getting nowhere](caller=rambling) I just, well, [wrap the call up](call=end). :: 1 -> 2
  spoken :: [Effing and blinding](swearing=true)? I [cut them off](call=end). :: 1 -> 2
  spoken :: [Switchboard's nearly empty](queue=few), I [stick a record on](filler=song), nobody notices. :: 1 -> 2
  spoken :: Yeah, with [the news nearly on us](to_news=soon) I [hit the ad break](filler=adverts). :: 1 -> 2
  spoken :: I hear [hiss and crackle](line=crackly) and I'm already [saying goodbye to them](call=end). :: 1 -> 2
  past :: I [let her keep going](call=listen) because [she was fascinating](caller=interesting). :: 2 -> 1
  past :: [He was furious](caller=angry) and [he'd started cursing](swearing=true), so I [hung up on him](call=end). :: 1 & 2 -> 3
  past :: Since [we had nobody in the studio as a guest](guest=false), I [read some texts out](filler=texts). :: 1 -> 2
  past :: [She had wandered off the subject](on_topic=false), which is why I [put a question to her](call=question). :: 1 -> 2
  and :: If [the caller is rambling](caller=rambling) and [lots of people are waiting](queue=many), I [end the call](call=end). :: 1 & 2 -> 3
  and :: With [a clear line](line=clear), [no swearing](swearing=false) and [ages until the news](to_news=distant), I [let them speak](call=listen). :: 1 & 2 & 3 -> 4
  or :: I [ask a question](call=question) when they're [shy](caller=shy) or [rambling](caller=rambling). :: 2 | 3 -> 1
  or :: If [the line is crackly](line=crackly) or [the news is coming up shortly](to_news=soon), I [finish the call](call=end). :: 1 | 2 -> 3
  negation :: If [the line isn't clear](line=crackly), I [go to the adverts](filler=adverts). :: 1 -> 2
  negation :: When [the caller is not on topic](on_topic=false) I [end the call](call=end). :: 1 -> 2
  unless :: With [an angry caller](caller=angry) I [let them have their say](call=listen) unless [they swear](swearing=true). :: 1 & !3 -> 2
  unless :: When [hardly anyone's waiting](queue=few) I [play some music](filler=song), except when [I have a guest in](guest=true). :: 1 & !3 -> 2
  number :: If [there are more than 6 callers waiting](queue>6) I [end the call](call=end). :: 1 -> 2
  number :: [Under three minutes to the news](to_news<3) I [run the adverts](filler=adverts). :: 1 -> 2
  number :: With [at least 10 minutes before the news](to_news>=10) I [read out messages](filler=texts). :: 1 -> 2
  two :: When [someone swears](swearing=true), I [drop the call](call=end) and [play a song](filler=song). :: 1 -> 2 & 3
  two :: I [listen](call=listen) to [the interesting ones](caller=interesting) and [question](call=question) [the shy ones](caller=shy). :: 2 -> 1; 4 -> 3
  two :: If [they're on topic](on_topic=true) I [let them talk](call=listen), otherwise I [end the call](call=end). :: 1 -> 2; !1 -> 3
  context :: [The line kept breaking up](line=crackly). That's why I [ended the call](call=end). :: 1 -> 2
  context :: Q: What do you do when [there's a guest with you](guest=true)? A: I [read out what listeners have sent in](filler=texts). :: 1 -> 2
  context :: Sometimes [a caller loses their temper](caller=angry). In that case I [ask them something](call=question). :: 1 -> 2
  repair :: If [the news is soon](to_news=soon) I play a song, or no, rather, I [go to the adverts](filler=adverts). :: 1 -> 2
  prohibit :: I never [play a song](filler=song) when [many callers are waiting](queue=many). :: 2 -> !1
  prohibit :: Don't [hang up](call=end) on [a shy caller](caller=shy). :: 2 -> !1
  none :: I've had the mid-morning slot for nine years. :: none
  none :: The caller was angry and the line was crackly. :: none
  none :: The breakfast presenter cuts people off the moment they ramble. :: none
  none :: Would you like to know if I let angry callers talk? :: none
  unknown :: When [my throat gets dry](?condition) I [play a song](filler=song). :: 1 -> 2
  unknown :: If [a caller swears](swearing=true) I [fill in a compliance form](?action). :: 1 -> 2
  unknown :: When [the caller is rambling](caller=rambling) and [my producer is waving](?condition), I [end the call](call=end). :: 1 & 2 -> 3
---
name: household budget
variables:
  balance: {means: money in my current account, unit: dollars, words: {low: "< 200", high: "> 2000"}}
  payday: {means: time until payday, unit: days, words: {near: "< 4", far: "> 20"}}
  expense: {means: the kind of expense that has come up, values: [bill, repair, treat]}
  card_debt: {means: I owe money on the credit card, values: [true, false]}
  rent_paid: {means: this month's rent has been paid, values: [true, false]}
  bonus: {means: I got a bonus this month, values: [true, false]}
decisions:
  payment: {now: pay straight away, credit: put it on the credit card, postpone: put the expense off}
  savings: {deposit: move money into savings, leave: leave the savings alone, withdraw: take money out of savings}
statements: |
  plain :: If [my balance is high](balance=high), I [move money into savings](savings=deposit). :: 1 -> 2
  plain :: When [it's a bill](expense=bill) I [pay straight away](payment=now). :: 1 -> 2
  plain :: I [put the expense off](payment=postpone) when [payday is far away](payday=far). :: 2 -> 1
  spoken :: So like, if [the account's running on fumes](balance=low) I, uh, [raid the savings](savings=withdraw). :: 1 -> 2
  spoken :: [Bonus](bonus=true)? [Straight into the savings pot](savings=deposit). :: 1 -> 2
  spoken :: [Something needs fixing](expense=repair), I [slap it on the plastic](payment=credit), what else can you do. :: 1 -> 2
  spoken :: Yeah, with [payday right around the corner](payday=near) I [keep my hands off the savings](savings=leave). :: 1 -> 2
  spoken :: Look, if [I'm flush](balance=high), I [settle up on the spot](payment=now). :: 1 -> 2
  past :: I [dipped into my savings](savings=withdraw) because [the rent was still unpaid](rent_paid=false). :: 2 -> 1
  past :: [It was only a treat](expense=treat) and [I had next to nothing in the account](balance=low), so I [held off](payment=postpone). :: 1 & 2 -> 3
  past :: Since [work had given me a bonus](bonus=true), I [paid there and then](payment=now). :: 1 -> 2
  and :: If [the balance is low](balance=low) and [payday is near](payday=near), I [use the credit card](payment=credit). :: 1 & 2 -> 3
  and :: With [the rent paid](rent_paid=true), [nothing owing on the card](card_debt=false) and [plenty in the account](balance=high), I [put some into savings](savings=deposit). :: 1 & 2 & 3 -> 4
  and :: For [a repair](expense=repair) with [payday a long way off](payday=far) I [draw on my savings](savings=withdraw). :: 1 & 2 -> 3
  or :: I [pay right away](payment=now) for [a bill](expense=bill) or [a repair](expense=repair). :: 2 | 3 -> 1
  or :: If [I get a bonus](bonus=true) or [my balance is high](balance=high), I [add to my savings](savings=deposit). :: 1 | 2 -> 3
  or :: When [it's a treat](expense=treat) and either [I owe on the card](card_debt=true) or [my balance is low](balance=low), I [postpone it](payment=postpone). :: 1 & (2 | 3) -> 4
  negation :: If [I haven't paid the rent yet](rent_paid=false), I [put the expense off](payment=postpone). :: 1 -> 2
  negation :: When [it isn't a treat](expense!=treat) I [pay immediately](payment=now). :: 1 -> 2
  negation :: If [there's no bonus](bonus=false) I [leave the savings as they are](savings=leave). :: 1 -> 2
  unless :: For [a repair](expense=repair) I [use the credit card](payment=credit) unless [I already owe money on it](card_debt=true). :: 1 & !3 -> 2
  unless :: On [a low balance](balance=low) I [take from savings](savings=withdraw), except when [payday is near](payday=near). :: 1 & !3 -> 2
  unless :: I'll [pay up front](payment=now) for [a treat](expense=treat), provided [the rent is covered](rent_paid=true). :: 2 & 3 -> 1
  number :: If [my account falls below 100 dollars](balance<100) I [withdraw from savings](savings=withdraw). :: 1 -> 2
  number :: [Anything over 1500 dollars in the account](balance>1500) and I [transfer some to savings](savings=deposit). :: 1 -> 2
  number :: With [at least fourteen days until payday](payday>=14) I [delay the expense](payment=postpone). :: 1 -> 2
  number :: [Between 500](balance>=500) and [900 dollars](balance<=900) I [leave my savings alone](savings=leave). :: 1 & 2 -> 3
  two :: When [I get a bonus](bonus=true), I [pay at once](payment=now) and [top up my savings](savings=deposit). :: 1 -> 2 & 3
  two :: I [pay right away](payment=now) for [bills](expense=bill) and [put off](payment=postpone) [treats](expense=treat). :: 2 -> 1; 4 -> 3
  two :: If [I have card debt](card_debt=true) I [leave the savings alone](savings=leave), otherwise I [pay into them](savings=deposit). :: 1 -> 2; !1 -> 3
  context :: [The washing machine needed repairing](expense=repair). That's why I [took money from savings](savings=withdraw). :: 1 -> 2
  context :: Q: And if [there's very little in your account](balance=low)? A: Then [it goes on the credit card](payment=credit). :: 1 -> 2
  prohibit :: I never [use the credit card](payment=credit) for [a treat](expense=treat). :: 2 -> !1
  none :: I keep it all in a spreadsheet my cousin made. :: none
  none :: My balance was low and the rent was due. :: none
  none :: Most people put far too much on their credit cards. :: none
  none :: Payday is the last Friday of the month. :: none
  unknown :: When [interest rates go up](?condition) I [move money into savings](savings=deposit). :: 1 -> 2
  unknown :: If [my balance is low](balance=low) I [pick up extra shifts](?action). :: 1 -> 2
  unknown :: When [it's a treat](expense=treat) and [it's my birthday](?condition), I [pay straight away](payment=now). :: 1 & 2 -> 3
