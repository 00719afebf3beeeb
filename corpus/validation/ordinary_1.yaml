name: clearing snow at home
variables:
  depth: {means: depth of the snow on the drive, unit: cm, words: {shallow: "< 5", deep: "> 20"}}
  temperature: {means: outside temperature, unit: degrees, words: {bitter: "< -10", mild: "> 2"}}
  snow: {means: what the snow is like, values: [powdery, wet, packed]}
  snowing: {means: snow is still falling, values: [true, false]}
  steps: {means: the front steps, values: [icy, clear]}
  pavement: {means: the pavement outside the house, values: [icy, clear]}
  visitors: {means: visitors are expected, values: [true, false]}
  sore_back: {means: my back hurts, values: [true, false]}
decisions:
  clearing: {sweep: sweep with a broom, shovel: dig with the shovel, blower: use the snow blower, wait: leave the snow for later}
  treatment: {salt: spread salt, sand: spread sand}
statements: |
  plain :: If [the snow is deep](depth=deep), I [use the snow blower](clearing=blower). :: 1 -> 2
  plain :: When [the steps are icy](steps=icy) I [spread salt](treatment=salt). :: 1 -> 2
  plain :: I [sweep](clearing=sweep) when [the snow is powdery](snow=powdery). :: 2 -> 1
  plain :: Whenever [visitors are expected](visitors=true), I [shovel the drive](clearing=shovel). :: 1 -> 2
  spoken :: Well, so, if [it's up to my knees out there](depth=deep) I just, like, [fire up the blower](clearing=blower). :: 1 -> 2
  spoken :: [Still coming down](snowing=true)? I'm [leaving it till later](clearing=wait). :: 1 -> 2
  spoken :: [Pavement's like a skating rink](pavement=icy), I [chuck some salt about](treatment=salt), job done. :: 1 -> 2
  spoken :: Yeah, for [a light dusting](depth=shallow) I [grab the broom](clearing=sweep). :: 1 -> 2
  spoken :: [My back starts playing up](sore_back=true) and I [let the machine do the work](clearing=blower). :: 1 -> 2
  past :: I [dug it out by hand](clearing=shovel) because [my in-laws were coming over](visitors=true). :: 2 -> 1
  past :: [It was perishing cold](temperature=bitter) and [the steps had frozen over](steps=icy), so I [put sand down](treatment=sand). :: 1 & 2 -> 3
  past :: Since [the snow had been trodden hard](snow=packed), I [took the shovel to it](clearing=shovel). :: 1 -> 2
  past :: [The flakes were still falling](snowing=true), which is why I [put off clearing it](clearing=wait). :: 1 -> 2
  and :: If [the snow is wet](snow=wet) and [my back hurts](sore_back=true), I [leave it for later](clearing=wait). :: 1 & 2 -> 3
  and :: When [both the steps](steps=icy) and [the pavement are iced up](pavement=icy) I [get the salt out](treatment=salt). :: 1 & 2 -> 3
  or :: I [use the shovel](clearing=shovel) for [wet](snow=wet) or [packed snow](snow=packed). :: 2 | 3 -> 1
  or :: When [the snow's deep](depth=deep) and either [we have guests coming](visitors=true) or [my back is sore](sore_back=true), I [run the blower](clearing=blower). :: 1 & (2 | 3) -> 4
  negation :: If [nobody is coming round](visitors=false), I [leave the snow for later](clearing=wait). :: 1 -> 2
  negation :: When [the snow isn't powdery](snow!=powdery) I [shovel](clearing=shovel). :: 1 -> 2
  unless :: On [an icy pavement](pavement=icy) I [spread salt](treatment=salt) unless [it's bitterly cold](temperature=bitter). :: 1 & !3 -> 2
  unless :: I'll [shovel](clearing=shovel) [wet snow](snow=wet), provided [my back isn't hurting](sore_back=false). :: 2 & 3 -> 1
  number :: If [there's more than 12 centimetres](depth>12) I [start the blower](clearing=blower). :: 1 -> 2
  number :: [Below minus 8 degrees](temperature<-8) I [spread sand](treatment=sand). :: 1 -> 2
  number :: With [at most three centimetres on the drive](depth<=3) I just [sweep it off](clearing=sweep). :: 1 -> 2
  two :: When [people are due to visit](visitors=true), I [shovel](clearing=shovel) and [put salt down](treatment=salt). :: 1 -> 2 & 3
  two :: I [sweep](clearing=sweep) [powder](snow=powdery) and [shovel](clearing=shovel) [the wet stuff](snow=wet). :: 2 -> 1; 4 -> 3
  two :: If [it's still snowing](snowing=true) I [wait](clearing=wait), otherwise I [get digging](clearing=shovel). :: 1 -> 2; !1 -> 3
  context :: [There was ice all over the steps](steps=icy). That's why I [salted](treatment=salt). :: 1 -> 2
  context :: Q: What do you do when [your back is bad](sore_back=true)? A: I [use the blower](clearing=blower). :: 1 -> 2
  context :: Some mornings [it's quite mild](temperature=mild). In that case I [leave the snow where it is for now](clearing=wait). :: 1 -> 2
  repair :: If [the snow's packed](snow=packed) I sweep, no, sorry, I [shovel](clearing=shovel). :: 1 -> 2
  prohibit :: I never [use the blower](clearing=blower) when [the snow is wet](snow=wet). :: 2 -> !1
  prohibit :: Don't [shovel](clearing=shovel) with [a bad back](sore_back=true). :: 2 -> !1
  none :: We moved up here six winters ago. :: none
  none :: The snow was deep and the steps were icy. :: none
  none :: The man next door throws salt on everything, it kills his hedge. :: none
  none :: Are you asking whether I shovel while it's still snowing? :: none
  unknown :: When [the postman complains](?condition) I [spread salt](treatment=salt). :: 1 -> 2
  unknown :: If [the snow is deep](depth=deep) I [work from home](?action). :: 1 -> 2
  unknown :: When [the snow is wet](snow=wet) and [I'm out of petrol](?condition), I [shovel](clearing=shovel). :: 1 & 2 -> 3
---
name: dental check-up
variables:
  pain: {means: how much pain the patient reports, unit: points, words: {mild: "< 3", severe: "> 7"}}
  last_visit: {means: time since the patient's last visit, unit: months, words: {recent: "< 6", long: "> 24"}}
  tooth: {means: state of the tooth, values: [sound, decayed, cracked, loose]}
  gums: {means: state of the gums, values: [healthy, bleeding]}
  tartar: {means: there is tartar on the teeth, values: [true, false]}
  nervous: {means: the patient is nervous, values: [true, false]}
  pregnant: {means: the patient is pregnant, values: [true, false]}
decisions:
  treatment: {clean: scale and polish the teeth, fill: put in a filling, extract: take the tooth out}
  extra: {xray: take an X-ray, numb: give a local anaesthetic, refer: refer to a specialist}
statements: |
  plain :: If [the tooth is decayed](tooth=decayed), I [put in a filling](treatment=fill). :: 1 -> 2
  plain :: I [take an X-ray](extra=xray) when [the pain is severe](pain=severe). :: 2 -> 1
  plain :: When [there is tartar](tartar=true) we [scale and polish](treatment=clean). :: 1 -> 2
  spoken :: Okay so if [they're shaking like a leaf](nervous=true) I, um, I [numb them up](extra=numb). :: 1 -> 2
  spoken :: [Wobbly tooth](tooth=loose)? [Out it comes](treatment=extract). :: 1 -> 2
  spoken :: [They haven't been in for donkey's years](last_visit=long), I [get some X-rays](extra=xray), obviously. :: 1 -> 2
  spoken :: I spot [a cavity](tooth=decayed) and I'm already [doing the filling](treatment=fill). :: 1 -> 2
  spoken :: Look, [someone's in agony](pain=severe), you [give them the injection](extra=numb), that's all there is to it. :: 1 -> 2
  past :: I [sent her to a specialist](extra=refer) because [the molar had split](tooth=cracked). :: 2 -> 1
  past :: [His gums were bleeding](gums=bleeding) and [he had a lot of tartar](tartar=true), so I [gave him a scale and polish](treatment=clean). :: 1 & 2 -> 3
  past :: As [the tooth was moving in its socket](tooth=loose), we [pulled it](treatment=extract). :: 1 -> 2
  and :: If [the tooth is cracked](tooth=cracked) and [the pain is severe](pain=severe), I [extract it](treatment=extract). :: 1 & 2 -> 3
  and :: With [a sound tooth](tooth=sound), [healthy gums](gums=healthy) and [some tartar](tartar=true), I just [do a clean](treatment=clean). :: 1 & 2 & 3 -> 4
  and :: [A pregnant patient](pregnant=true) with [a loose tooth](tooth=loose) I [refer on](extra=refer). :: 1 & 2 -> 3
  or :: I [X-ray](extra=xray) [a cracked](tooth=cracked) or [a loose tooth](tooth=loose). :: 2 | 3 -> 1
  or :: If [the gums bleed](gums=bleeding) or [tartar has built up](tartar=true), I [clean the teeth](treatment=clean). :: 1 | 2 -> 3
  or :: When [there's decay](tooth=decayed) and the patient is either [anxious](nervous=true) or [in a lot of pain](pain=severe), I [give an anaesthetic](extra=numb). :: 1 & (2 | 3) -> 4
  negation :: If [the tooth isn't sound](tooth!=sound) I [take an X-ray](extra=xray). :: 1 -> 2
  negation :: When [the gums are not healthy](gums=bleeding), I [refer the patient](extra=refer). :: 1 -> 2
  negation :: If [the patient isn't pregnant](pregnant=false) I [do an X-ray](extra=xray). :: 1 -> 2
  unless :: For [a cracked tooth](tooth=cracked) I [take an X-ray](extra=xray), unless [she's expecting](pregnant=true). :: 1 & !3 -> 2
  unless :: I [fill](treatment=fill) [a decayed tooth](tooth=decayed), except when [the pain is severe](pain=severe). :: 2 & !3 -> 1
  unless :: I'll [take out](treatment=extract) [a loose tooth](tooth=loose) as long as [the patient isn't nervous](nervous=false). :: 2 & 3 -> 1
  number :: If [they rate the pain above 5](pain>5) I [give a local](extra=numb). :: 1 -> 2
  number :: [More than 18 months since the last visit](last_visit>18) and I [take X-rays](extra=xray). :: 1 -> 2
  number :: With [a pain score of at least nine](pain>=9) I [refer them](extra=refer). :: 1 -> 2
  number :: [Between 6](last_visit>=6) and [12 months since their last visit](last_visit<=12), I [do a scale and polish](treatment=clean). :: 1 & 2 -> 3
  two :: When [a tooth is loose](tooth=loose), I [numb the area](extra=numb) and [take it out](treatment=extract). :: 1 -> 2 & 3
  two :: I [fill](treatment=fill) [decayed teeth](tooth=decayed) and [pull](treatment=extract) [loose ones](tooth=loose). :: 2 -> 1; 4 -> 3
  two :: If [she's pregnant](pregnant=true) I [refer her](extra=refer), otherwise I [take an X-ray](extra=xray). :: 1 -> 2; !1 -> 3
  context :: [The poor man was terrified](nervous=true). So I [gave him an anaesthetic](extra=numb). :: 1 -> 2
  context :: Q: And if [you find a crack in the tooth](tooth=cracked)? A: Then I [pass them on to a specialist](extra=refer). :: 1 -> 2
  prohibit :: Never [X-ray](extra=xray) [a pregnant patient](pregnant=true). :: 2 -> !1
  none :: I see about twenty-five patients a day. :: none
  none :: Bleeding gums are more common than people think. :: none
  none :: My old boss pulled every loose tooth he saw. :: none
  none :: She was nervous and the tooth was cracked. :: none
  unknown :: If [the patient takes blood thinners](?condition) I [refer them](extra=refer). :: 1 -> 2
  unknown :: When [the patient is nervous](nervous=true) I [put some music on](?action). :: 1 -> 2
  unknown :: If [the tooth is decayed](tooth=decayed) and [it's a milk tooth](?condition), I [take it out](treatment=extract). :: 1 & 2 -> 3
---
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
name: boxing referee
variables:
  clinch: {means: how long the boxers have been holding each other, unit: s, words: {brief: "< 2", long: "> 5"}}
  warnings: {means: warnings the boxer has already had, unit: warnings, words: {few: "< 2", many: "> 3"}}
  boxer: {means: state of the boxer who was hit, values: [steady, dazed, down]}
  foul: {means: the foul just committed, values: [low blow, headbutt, elbow]}
  deliberate: {means: the foul was on purpose, values: [true, false]}
  cut: {means: a boxer is bleeding from a cut, values: [true, false]}
  defending: {means: the boxer is defending himself, values: [true, false]}
  towel: {means: the corner has thrown in the towel, values: [true, false]}
decisions:
  bout: {continue: let them box on, separate: pull the boxers apart, doctor: call the doctor, stop: end the fight}
  penalty: {warn: give a warning, deduct: take a point off, disqualify: disqualify the boxer}
statements: |
  plain :: If [a boxer is bleeding](cut=true), I [call the doctor](bout=doctor). :: 1 -> 2
  plain :: When [the corner throws in the towel](towel=true) I [end the fight](bout=stop). :: 1 -> 2
  plain :: I [give a warning](penalty=warn) for [a low blow](foul=low blow). :: 2 -> 1
  spoken :: Er, so if [they're just hanging on to each other forever](clinch=long) I, you know, [break them up](bout=separate). :: 1 -> 2
  spoken :: [Did it on purpose](deliberate=true)? [That's a point off](penalty=deduct). :: 1 -> 2
  spoken :: [Towel comes flying in](towel=true), I [wave it off](bout=stop), end of story. :: 1 -> 2
  spoken :: I see [blood](cut=true) and I'm [getting the doc up](bout=doctor) straight away. :: 1 -> 2
  spoken :: Yeah, if [he's solid on his feet](boxer=steady) I [let them get on with it](bout=continue). :: 1 -> 2
  past :: I [warned him](penalty=warn) because [he hit below the belt](foul=low blow). :: 2 -> 1
  past :: [The lad was groggy](boxer=dazed) and [he'd stopped protecting himself](defending=false), so I [called the fight off](bout=stop). :: 1 & 2 -> 3
  past :: [He'd been warned again and again](warnings=many), which is why I [threw him out of the contest](penalty=disqualify). :: 1 -> 2
  and :: If [it's a headbutt](foul=headbutt) and [it's deliberate](deliberate=true), I [disqualify him](penalty=disqualify). :: 1 & 2 -> 3
  and :: With [a steady boxer](boxer=steady), [no cut](cut=false) and [no towel from the corner](towel=false), I [let them box on](bout=continue). :: 1 & 2 & 3 -> 4
  and :: When [he's on the canvas](boxer=down) and [bleeding](cut=true) I [stop the fight](bout=stop). :: 1 & 2 -> 3
  or :: I [take a point](penalty=deduct) for [an elbow](foul=elbow) or [a headbutt](foul=headbutt). :: 2 | 3 -> 1
  or :: If [he's cut](cut=true) or [he looks dazed](boxer=dazed), I [bring the doctor in](bout=doctor). :: 1 | 2 -> 3
  or :: When [he's dazed](boxer=dazed) and either [he's bleeding](cut=true) or [the towel is in](towel=true), I [end it](bout=stop). :: 1 & (2 | 3) -> 4
  negation :: If [he isn't defending himself](defending=false), I [stop the fight](bout=stop). :: 1 -> 2
  negation :: When [the foul wasn't intentional](deliberate=false) I [give a warning](penalty=warn). :: 1 -> 2
  negation :: If [the boxer is not steady](boxer!=steady) I [call the doctor](bout=doctor). :: 1 -> 2
  unless :: For [an elbow](foul=elbow) I [warn him](penalty=warn), unless [he meant it](deliberate=true). :: 1 & !3 -> 2
  unless :: With [a dazed boxer](boxer=dazed) I [let it continue](bout=continue), provided [he's still defending himself](defending=true). :: 1 & 3 -> 2
  unless :: In [a brief clinch](clinch=brief) I [let them carry on](bout=continue), except when [someone is cut](cut=true). :: 1 & !3 -> 2
  number :: If [they hold for more than 4 seconds](clinch>4) I [separate them](bout=separate). :: 1 -> 2
  number :: [Two warnings or more](warnings>=2) and I [deduct a point](penalty=deduct). :: 1 -> 2
  number :: For [a clinch under three seconds](clinch<3) I [let them box](bout=continue). :: 1 -> 2
  number :: Once [he's had over 4 warnings](warnings>4) I [disqualify him](penalty=disqualify). :: 1 -> 2
  two :: After [a headbutt](foul=headbutt), I [call the doctor](bout=doctor) and [take a point off](penalty=deduct). :: 1 -> 2 & 3
  two :: I [warn](penalty=warn) for [low blows](foul=low blow) and [dock a point](penalty=deduct) for [elbows](foul=elbow). :: 2 -> 1; 4 -> 3
  two :: If [he's defending himself](defending=true) I [let it go on](bout=continue), otherwise I [end the bout](bout=stop). :: 1 -> 2; !1 -> 3
  context :: [He had a gash over his eye](cut=true). That's why I [called the doctor over](bout=doctor). :: 1 -> 2
  context :: Q: What do you do in [a long clinch](clinch=long)? A: I [step in and part them](bout=separate). :: 1 -> 2
  prohibit :: I never [disqualify anyone](penalty=disqualify) when [the foul was an accident](deliberate=false). :: 2 -> !1
  none :: I boxed as an amateur until I was twenty-six. :: none
  none :: He was down and he was bleeding. :: none
  none :: Young referees stop fights far too early these days. :: none
  none :: A low blow is hard to see from the wrong side. :: none
  unknown :: When [a gumshield falls out](?condition) I [separate them](bout=separate). :: 1 -> 2
  unknown :: If [a boxer is down](boxer=down) I [start counting](?action). :: 1 -> 2
  unknown :: If [he's dazed](boxer=dazed) and [it's a junior bout](?condition), I [stop the fight](bout=stop). :: 1 & 2 -> 3
