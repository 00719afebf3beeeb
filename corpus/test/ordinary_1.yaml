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
---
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
