name: bookbinder repairing old books
variables:
  spine: {means: state of the book's spine, values: [sound, cracked, missing]}
  front_board: {means: the front cover board is detached, values: [true, false]}
  paper: {means: condition of the paper, values: [supple, brittle]}
  mould: {means: there is mould in the book, values: [true, false]}
  worth: {means: market value of the book, unit: pounds, words: {cheap: "< 50", valuable: "> 1000"}}
  loose_leaves: {means: number of loose leaves, unit: leaves, words: {few: "< 4", many: "> 20"}}
decisions:
  job: {rebind: give the book a whole new binding, mend: repair the existing binding, box: make a protective box for it, decline: turn the job down}
  adhesive: {paste: use wheat starch paste, pva: use synthetic PVA glue}
statements: |
  plain :: If [the spine is cracked](spine=cracked), I [repair the binding it already has](job=mend). :: 1 -> 2
  plain :: I [use starch paste](adhesive=paste) on [any book of real value](worth=valuable). :: 2 -> 1
  plain :: [A mouldy book](mould=true) gets [turned away](job=decline). :: 1 -> 2
  spoken :: Well, if [the pages snap like cream crackers](paper=brittle), you just, you [build it a box](job=box), really. :: 1 -> 2
  spoken :: [Thing's worth next to nothing](worth=cheap)? Oh, [PVA](adhesive=pva), I'm not proud. :: 1 -> 2
  spoken :: I mean, when [half the pages are falling out](loose_leaves=many) I'll, um, [strip it down and bind it from scratch](job=rebind). :: 1 -> 2
  spoken :: Yeah, so I open it up, [it's all furry and green inside](mould=true), and I'm like, sorry, [I'll have to pass on this one](job=decline). :: 1 -> 2
  past :: I [put that family Bible in a brand new binding](job=rebind) because [there was no spine left on it](spine=missing). :: 2 -> 1
  past :: [The front cover had come clean off](front_board=true), so I [fixed up the original binding](job=mend). :: 1 -> 2
  past :: Since [the atlas was worth a small fortune](worth=valuable), I [made a clamshell case for it](job=box). :: 1 -> 2
  and :: When [the spine's gone altogether](spine=missing) and [the paper still has some give in it](paper=supple), I [rebind](job=rebind). :: 1 & 2 -> 3
  and :: I [patch up what's there](job=mend) if [only a couple of leaves are adrift](loose_leaves=few) and [the spine is in good order](spine=sound). :: 2 & 3 -> 1
  or :: If [the paper's crumbling](paper=brittle) or [it would fetch serious money](worth=valuable), I [reach for the wheat paste](adhesive=paste). :: 1 | 2 -> 3
  or :: I [do a complete new binding](job=rebind) for [a missing spine](spine=missing) or [a great wad of loose pages](loose_leaves=many). :: 2 | 3 -> 1
  negation :: As long as [the paper isn't brittle](paper!=brittle), I [work with the synthetic glue](adhesive=pva). :: 1 -> 2
  negation :: If [there's no sign of mould](mould=false) and [the front board hasn't come away](front_board=false), I [mend the old binding](job=mend). :: 1 & 2 -> 3
  unless :: I [stick everything with PVA](adhesive=pva) unless [the book is valuable](worth=valuable). :: !2 -> 1
  unless :: [A book that's lost its spine](spine=missing) I [bind afresh](job=rebind), except when [the paper has gone brittle](paper=brittle). :: 1 & !3 -> 2
  number :: Anything [worth upwards of two thousand pounds](worth>2000) I [box](job=box). :: 1 -> 2
  number :: With [six loose leaves or fewer](loose_leaves<=6), I [just repair the binding](job=mend). :: 1 -> 2
  two :: If [I find mould](mould=true) I [say no to the job](job=decline), and if [the front board's off](front_board=true) I [do a repair](job=mend). :: 1 -> 2; 3 -> 4
  two :: [Brittle paper](paper=brittle) gets [starch paste](adhesive=paste); otherwise I [use PVA](adhesive=pva). :: 1 -> 2; !1 -> 3
  context :: Interviewer: What do you do when [the spine has split](spine=cracked)? Binder: I [repair it and keep the original covers](job=mend). :: 1 -> 2
  context :: Now and then someone brings in [a book that's worth a great deal](worth=valuable). It makes me nervous just having it on the bench. For those I [make a fitted box](job=box). :: 1 -> 2
  repair :: When [the leaves are brittle](paper=brittle) I use PVA, sorry, no, I [use the wheat paste](adhesive=paste). :: 1 -> 2
  prohibit :: Never [put synthetic glue](adhesive=pva) on [a valuable book](worth=valuable). :: 2 -> !1
  none :: If you keep books in a damp cellar, the mould gets in and the spines give way. :: none
  none :: The man I trained under would rebind anything with a loose board, which I always thought was vandalism. :: none
  unknown :: If [the back board is detached](?condition), I [repair the existing binding](job=mend). :: 1 -> 2
  unknown :: When [there's mould on the pages](mould=true), I [put the book in the freezer for a week](?action). :: 1 -> 2
---
name: funeral director arranging a service
variables:
  mourners: {means: number of mourners expected, unit: people, words: {few: "< 15", a crowd: "> 120"}}
  budget: {means: what the family can spend, unit: pounds, words: {tight: "< 2000", generous: "> 6000"}}
  religious: {means: the person who died was religious, values: [true, false]}
  family: {means: whether the relatives agree on the arrangements, values: [united, divided]}
  coroner: {means: the coroner has released the body, values: [true, false]}
  relatives_abroad: {means: close relatives live overseas, values: [true, false]}
decisions:
  venue: {church: hold the service in a church, chapel: use our own small chapel, hall: hire the town hall}
  date: {fix: set the date of the funeral, hold: put off setting a date}
  coffin: {oak: suggest the oak coffin, cardboard: suggest the cardboard coffin}
statements: |
  plain :: If [the deceased was religious](religious=true), I [arrange a church service](venue=church). :: 1 -> 2
  plain :: I [set the date](date=fix) once [the coroner has released the body](coroner=true). :: 2 -> 1
  plain :: For [a family on a tight budget](budget=tight) I [suggest the cardboard coffin](coffin=cardboard). :: 1 -> 2
  spoken :: Oh, if [they're all at each other's throats about it](family=divided), I, well, I [keep it out of the diary for now](date=hold). :: 1 -> 2
  spoken :: [Half the county's turning up](mourners=a crowd), right, so you [get the town hall booked](venue=hall). :: 1 -> 2
  spoken :: Erm, where [money's no object](budget=generous), I'll, you know, [steer them towards the oak](coffin=oak). :: 1 -> 2
  spoken :: We [do it here in our little chapel](venue=chapel), love, when [it's only going to be a handful of them](mourners=few). :: 2 -> 1
  past :: [Both her sons were living in Australia](relatives_abroad=true), so I [held off naming a day](date=hold). :: 1 -> 2
  past :: We [had it at St Mary's parish church](venue=church) because [he'd been a devout man all his life](religious=true). :: 2 -> 1
  past :: [The widow could barely afford anything](budget=tight), which is why I [showed her the cardboard one](coffin=cardboard). :: 1 -> 2
  and :: When [the coroner's let us have the body](coroner=true) and [the relatives all want the same thing](family=united), I [book the day](date=fix). :: 1 & 2 -> 3
  and :: I [use our own chapel](venue=chapel) if [the turnout will be small](mourners=few) and [the family is short of money](budget=tight). :: 2 & 3 -> 1
  or :: If [the family can't agree](family=divided) or [there's close kin overseas](relatives_abroad=true), I [leave the date open](date=hold). :: 1 | 2 -> 3
  or :: It's [our chapel](venue=chapel) for [a very small gathering](mourners=few) or for [an atheist](religious=false). :: 2 | 3 -> 1
  negation :: While [the coroner hasn't released the body](coroner=false), I [put off choosing a date](date=hold). :: 1 -> 2
  negation :: If [none of the close family lives abroad](relatives_abroad=false), I [settle on a day there and then](date=fix). :: 1 -> 2
  unless :: I [recommend oak](coffin=oak) unless [they're hard up](budget=tight). :: !2 -> 1
  unless :: [A believer](religious=true) gets [a church funeral](venue=church), unless [we're expecting a huge crowd](mourners=a crowd). :: 1 & !3 -> 2
  number :: With [more than two hundred mourners](mourners>200) I [hire the town hall](venue=hall). :: 1 -> 2
  number :: I [bring up the cardboard option](coffin=cardboard) if [they have £1,500 at most to spend](budget<=1500). :: 2 -> 1
  two :: If [the relatives see eye to eye](family=united) I [fix the date](date=fix); if not, I [wait before setting one](date=hold). :: 1 -> 2; !1 -> 3
  two :: When [funds are low](budget=tight), I [hold it in our chapel](venue=chapel) and [propose a cardboard casket](coffin=cardboard). :: 1 -> 2 & 3
  context :: And if [you're expecting a really big turnout](mourners=a crowd)? Then we [take the town hall](venue=hall), it's the only place with the seats. :: 1 -> 2
  context :: I [put a date in the book](date=fix) as soon as [the body's been released to us](coroner=true). Unless [the family's still arguing over the arrangements](family=divided), of course. :: 2 & !3 -> 1
  repair :: If there's a big crowd, I mean if [there are just a few mourners](mourners=few), I [go with our chapel](venue=chapel). :: 1 -> 2
  prohibit :: I would never [push the oak coffin](coffin=oak) on [people who are struggling for money](budget=tight). :: 2 -> !1
  none :: When someone dies young, you tend to find that far more mourners come. :: none
  none :: I sometimes wish we had a bigger chapel, but my grandfather built it and there's no room to extend. :: none
  unknown :: If [the widow is in hospital](?condition), I [delay setting the date](date=hold). :: 1 -> 2
  unknown :: When [the family has plenty to spend](budget=generous), I [offer them the horse-drawn hearse](?action). :: 1 -> 2
---
name: conference interpreter in the booth
variables:
  pace: {means: how fast the speaker talks, unit: words per minute, words: {slow: "< 100", fast: "> 160"}}
  my_turn: {means: how long I have been interpreting without a break, unit: min, words: {just started: "< 5", long: "> 30"}}
  audio: {means: sound in my headset, values: [clear, distorted, silent]}
  content: {means: what the speaker is saying, values: [figures, joke, legal_wording, courtesies]}
  script: {means: I have the text of the speech, values: [true, false]}
  partner: {means: my colleague is in the booth, values: [true, false]}
decisions:
  rendering: {full: translate everything exactly, summarise: give only the gist, stop: stop interpreting}
  help: {hand_over: pass the microphone to my colleague, signal: press the button that asks the speaker to slow down}
statements: |
  plain :: When [the speaker talks fast](pace=fast), I [summarise](rendering=summarise). :: 1 -> 2
  plain :: I [translate every word](rendering=full) if [it is legal language](content=legal_wording). :: 2 -> 1
  plain :: After [a long stint at the microphone](my_turn=long) I [hand over to my colleague](help=hand_over). :: 1 -> 2
  spoken :: So [he's going like a machine gun](pace=fast), okay, I [hit the slow-down button](help=signal), that's what it's there for. :: 1 -> 2
  spoken :: Um, [nothing at all coming through the cans](audio=silent), well, I [stop](rendering=stop), don't I. :: 1 -> 2
  spoken :: All that [thank you Madam Chair, lovely to be here stuff](content=courtesies), honestly, I [boil it down](rendering=summarise). :: 1 -> 2
  spoken :: Oh, they [get the lot, every last comma](rendering=full), if, like, [I've got the speech in front of me](script=true). :: 2 -> 1
  past :: In Geneva [the feed was crackling and breaking up](audio=distorted), so I [stopped interpreting](rendering=stop). :: 1 -> 2
  past :: I [let my boothmate take over](help=hand_over) because [I'd been on for ages](my_turn=long). :: 2 -> 1
  past :: [The minister launched into a funny story](content=joke), so I [just gave them the general idea](rendering=summarise). :: 1 -> 2
  and :: If [she's reeling off statistics](content=figures) and [doing it at top speed](pace=fast), I [signal her to slow down](help=signal). :: 1 & 2 -> 3
  and :: I [give a complete rendering](rendering=full) when [the sound is clean](audio=clear) and [the delegate takes his time](pace=slow). :: 2 & 3 -> 1
  or :: With [numbers](content=figures) or [the wording of a contract](content=legal_wording), I [leave nothing out](rendering=full). :: 1 | 2 -> 3
  or :: I [quit translating](rendering=stop) if the audio [is garbled](audio=distorted) or [cuts out completely](audio=silent). :: 2 | 3 -> 1
  negation :: When [nobody has sent me the text](script=false), I [stick to the main points](rendering=summarise). :: 1 -> 2
  negation :: If [the sound isn't clear](audio!=clear), I [stop working](rendering=stop). :: 1 -> 2
  unless :: I [render it all faithfully](rendering=full) unless [the speaker is racing](pace=fast). :: !2 -> 1
  unless :: Once [I've been going a long while](my_turn=long) I [pass the mic](help=hand_over), unless [my colleague has stepped out of the booth](partner=false). :: 1 & !3 -> 2
  number :: [Above a hundred and eighty words a minute](pace>180), I [press the button to slow them down](help=signal). :: 1 -> 2
  number :: I [give my colleague the microphone](help=hand_over) when [I've done twenty-five minutes or more](my_turn>=25). :: 2 -> 1
  two :: If [I have the script](script=true) I [do it in full](rendering=full), otherwise I [condense](rendering=summarise). :: 1 -> 2; !1 -> 3
  two :: For [a speaker who gallops](pace=fast), I [push the slow-down button](help=signal) and [cut it to the essentials](rendering=summarise). :: 1 -> 2 & 3
  context :: Q: Would you [paraphrase it briefly](rendering=summarise) if [someone told a joke](content=joke)? A: Yes, every time. They never survive the trip anyway. :: 2 -> 1
  context :: Sometimes [the headset just goes dead](audio=silent). It's usually a loose cable. When that happens I [stop translating](rendering=stop). :: 1 -> 2
  repair :: When [they read out figures](content=figures) I summarise, no, what am I saying, I [give every one exactly](rendering=full). :: 1 -> 2
  prohibit :: You must never [give just the gist](rendering=summarise) when [it's a legal text](content=legal_wording). :: 2 -> !1
  none :: Speakers always get faster when the chair tells them they have two minutes left. :: none
  none :: Are you asking about when I have the script, or when I don't? :: none
  unknown :: If [the speaker has a very thick accent](?condition), I [give only the gist](rendering=summarise). :: 1 -> 2
  unknown :: When [the sound is distorted](audio=distorted) I [wave the technician over](?action). :: 1 -> 2
---
name: tracing a family tree
variables:
  surname: {means: how common the surname is, values: [common, rare]}
  age_gap: {means: difference between the age in the record and the age I expected, unit: years, words: {small: "< 2", large: "> 8"}}
  birthplace: {means: the birthplace in the record matches my ancestor's, values: [true, false]}
  father_name: {means: the father's name in the record matches, values: [true, false]}
  source: {means: where the information comes from, values: [parish_register, census, online_tree]}
  handwriting: {means: the handwriting, values: [legible, illegible]}
decisions:
  record: {accept: add the person to my tree, pending: note the record as a possible match, reject: rule the record out}
  follow_up: {certificate: order the official certificate, archive: visit the record office, forum: ask for help on a forum}
statements: |
  plain :: If [the father's name matches](father_name=true), I [add the person to my tree](record=accept). :: 1 -> 2
  plain :: I [order the certificate](follow_up=certificate) whenever [the surname is a common one](surname=common). :: 2 -> 1
  plain :: [A large discrepancy in age](age_gap=large) makes me [rule the record out](record=reject). :: 1 -> 2
  spoken :: Oh, if [it looks like a spider's crawled through the ink](handwriting=illegible), I just, um, [post it on the forum and ask](follow_up=forum). :: 1 -> 2
  spoken :: [Got it off some stranger's tree on the internet](source=online_tree)? Yeah, that [goes in the maybe pile](record=pending). :: 1 -> 2
  spoken :: See, [there's hardly anybody else with that surname](surname=rare), so, you know, [on the tree he goes](record=accept). :: 1 -> 2
  spoken :: I [cross her off](record=reject), basically, if [she's born in completely the wrong place](birthplace=false). :: 2 -> 1
  past :: I [sent off for the birth certificate](follow_up=certificate) because [the name was Smith and there were hundreds of them](surname=common). :: 2 -> 1
  past :: [The age was out by a mile](age_gap=large), so I [discarded that entry](record=reject). :: 1 -> 2
  past :: As [I couldn't make out the clerk's writing](handwriting=illegible), I [drove over to the county record office](follow_up=archive). :: 1 -> 2
  and :: When [the birthplace is right](birthplace=true) and [the age is near enough spot on](age_gap=small), I [put them on the tree](record=accept). :: 1 & 2 -> 3
  and :: I [pencil it in as a possible](record=pending) if [it's from the census](source=census) and [the surname's ten a penny](surname=common). :: 2 & 3 -> 1
  or :: If [the father is wrong](father_name=false) or [the ages are far apart](age_gap=large), I [throw it out](record=reject). :: 1 | 2 -> 3
  or :: I [enter the person in my tree](record=accept) when they turn up [in a parish register](source=parish_register) or [on a census return](source=census). :: 2 | 3 -> 1
  negation :: If [the place of birth doesn't tally](birthplace=false), I [only mark it as a possibility](record=pending). :: 1 -> 2
  negation :: When [it doesn't come from a parish register](source!=parish_register), I [get hold of the official certificate](follow_up=certificate). :: 1 -> 2
  unless :: I [add them to the tree](record=accept) unless [the father's name is different](father_name=false). :: !2 -> 1
  unless :: I [dismiss](record=reject) [anything from an online tree](source=online_tree), except where [the surname is really unusual](surname=rare). :: 2 & !3 -> 1
  number :: If [the age is more than ten years off](age_gap>10), I [reject the record](record=reject). :: 1 -> 2
  number :: I [keep it as a candidate](record=pending) when the age is out by [between three](age_gap>=3) and [six years](age_gap<=6). :: 2 & 3 -> 1
  two :: [Right birthplace](birthplace=true), I [add them](record=accept); [wrong birthplace](birthplace=false), I [rule them out](record=reject). :: 1 -> 2; 3 -> 4
  two :: When [the writing is unreadable](handwriting=illegible), I [flag it as a possible match](record=pending) and [ask the people on the forum](follow_up=forum). :: 1 -> 2 & 3
  context :: Interviewer: Suppose [the father's name doesn't match](father_name=false). Researcher: Then I [order the certificate](follow_up=certificate). It's the only way to be sure. :: 1 -> 2
  context :: Quite often [the lead comes from someone's online tree](source=online_tree). People copy each other's mistakes for years. So in that case I [go to the archives in person](follow_up=archive). :: 1 -> 2
  repair :: If the birthplace, sorry, if [the father's name agrees](father_name=true), I [take the person into my tree](record=accept). :: 1 -> 2
  prohibit :: I don't [add anyone to my tree](record=accept) when [the age is way off](age_gap=large). :: 2 -> !1
  none :: If a woman was older than her husband, she often knocked a few years off for the census. :: none
  none :: My cousin adds anyone with the right surname, and now she thinks we're descended from Charlemagne. :: none
  unknown :: When [the mother's maiden name matches](?condition), I [add the person to the tree](record=accept). :: 1 -> 2
  unknown :: If [the surname is rare](surname=rare), I [write to everyone of that name in the phone book](?action). :: 1 -> 2
---
name: harvesting sea salt from open pans
variables:
  salinity: {means: salt content of the brine in the pan, unit: g/l, words: {weak: "< 150", strong: "> 260"}}
  depth: {means: depth of the brine in the pan, unit: cm, words: {shallow: "< 1", deep: "> 4"}}
  wind: {means: the wind, values: [still, breeze, gale]}
  raining: {means: it is raining now, values: [true, false]}
  crust: {means: crystals have formed on the surface, values: [true, false]}
  algae: {means: algae are growing in the pan, values: [true, false]}
decisions:
  pan: {skim: skim the salt off the surface, rake: rake the salt from the bottom, fill: let more seawater in, drain: empty the pan, leave: leave the pan to evaporate}
  heap: {cover: cover the salt heap, uncover: take the cover off the salt heap}
statements: |
  plain :: When [crystals have formed on the surface](crust=true), I [skim them off](pan=skim). :: 1 -> 2
  plain :: I [let in more seawater](pan=fill) if [the brine is shallow](depth=shallow). :: 2 -> 1
  plain :: In [rain](raining=true) I [cover the heap](heap=cover). :: 1 -> 2
  spoken :: Ah, [it's gone all green and slimy](algae=true), well, you [run the whole lot off](pan=drain), no choice. :: 1 -> 2
  spoken :: If [it's blowing a hoolie](wind=gale), I'm straight out there [getting the tarp over the pile](heap=cover), aren't I. :: 1 -> 2
  spoken :: So, er, [brine's barely saltier than soup](salinity=weak), I just [let the sun get on with it](pan=leave). :: 1 -> 2
  spoken :: I [get the rake and drag it up off the floor](pan=rake), like, once [the brine's good and strong](salinity=strong). :: 2 -> 1
  past :: [The heavens opened](raining=true), so I [sheeted the stack](heap=cover). :: 1 -> 2
  past :: Yesterday I [topped the pan up from the sea](pan=fill) because [there was hardly any water left in it](depth=shallow). :: 2 -> 1
  past :: [There was a lovely skin of flakes floating on top](crust=true), and so I [lifted it off with the skimmer](pan=skim). :: 1 -> 2
  and :: If [there's a crust on top](crust=true) and [the air is dead calm](wind=still), I [skim](pan=skim). :: 1 & 2 -> 3
  and :: I [leave the pan be](pan=leave) when the brine is [deep](depth=deep) and [still weak](salinity=weak). :: 2 & 3 -> 1
  or :: If [it's raining](raining=true) or [there's a gale on](wind=gale), I [put the cover over the salt](heap=cover). :: 1 | 2 -> 3
  or :: I [empty the pan](pan=drain) when [algae get into it](algae=true) or [the water's far too deep](depth=deep). :: 2 | 3 -> 1
  negation :: When [it isn't raining](raining=false), I [pull the sheet off the heap](heap=uncover). :: 1 -> 2
  negation :: If [nothing has crystallised on the surface](crust=false) and [there's no algae](algae=false), I [let it carry on evaporating](pan=leave). :: 1 & 2 -> 3
  unless :: I [open the heap to the air](heap=uncover) unless [rain is falling](raining=true). :: !2 -> 1
  unless :: With [highly concentrated brine](salinity=strong) I [rake the bottom](pan=rake), except if [there's algae in the pan](algae=true). :: 1 & !3 -> 2
  number :: Once [the brine reaches 280 grams a litre](salinity>=280), I [start raking](pan=rake). :: 1 -> 2
  number :: I [run more seawater in](pan=fill) when [there's less than half a centimetre in the pan](depth<0.5). :: 2 -> 1
  two :: If [the brine is strong](salinity=strong) I [rake](pan=rake), and if it isn't I [give it more time to evaporate](pan=leave). :: 1 -> 2; !1 -> 3
  two :: In [a gentle breeze](wind=breeze) I [uncover the pile](heap=uncover), but in [a gale](wind=gale) I [cover it up](heap=cover). :: 1 -> 2; 3 -> 4
  context :: What if [you see algae growing](algae=true)? I [drain it](pan=drain). It would taint the whole batch. :: 1 -> 2
  context :: I [take the salt off the top](pan=skim) when [the surface has crusted over](crust=true). Only if [it's not raining](raining=false), mind. :: 2 & 3 -> 1
  repair :: When [the level's very low](depth=shallow) I drain it, or rather, I [fill it](pan=fill). :: 1 -> 2
  prohibit :: Don't [let seawater in](pan=fill) while [there are crystals on the surface](crust=true). :: 2 -> !1
  none :: When there's a breeze the brine evaporates nearly twice as fast. :: none
  none :: These pans were dug by monks, and we've had three generations raking them. :: none
  unknown :: If [rain is forecast for tomorrow](?condition), I [cover the heap](heap=cover). :: 1 -> 2
  unknown :: When [the brine is weak](salinity=weak) and [the tide is out](?condition), I [leave the pan alone](pan=leave). :: 1 & 2 -> 3
---
name: lab task on judging how long a tone lasts
variables:
  count: {means: how far I counted in my head during the tone, unit: counts, words: {low: "< 3", high: "> 6"}}
  pitch: {means: pitch of the tone, values: [low, high]}
  loudness: {means: volume of the tone, values: [quiet, loud]}
  distracted: {means: my attention wandered during the tone, values: [true, false]}
  feedback: {means: feedback on the previous trial, values: [correct, wrong], looks_back: true}
  replays: {means: replays I have left, unit: replays, words: {few: "< 3", many: "> 7"}}
decisions:
  answer: {short: answer that the tone was short, long: answer that the tone was long, replay: play the tone again}
  confidence: {sure: mark my answer as sure, unsure: mark my answer as unsure}
statements: |
  spoken :: So my method, it is not very scientific, I am counting inside the head and when [I arrive to a big number](count=high) then I [press for long](answer=long), this is all basically. :: 1 -> 2
  spoken :: sometimes [my mind is go away to other things during the beep](distracted=true), sorry for this, and in such case i [make it sound one more time](answer=replay) :: 1 -> 2
  spoken :: How to say, if [the sound is thin and high like mosquito](pitch=high), for me I [choose the short](answer=short), I cannot explain you why. :: 1 -> 2
  past :: In the trials where [the computer had told me just before that I did mistake](feedback=wrong), I [was putting not sure](confidence=unsure), because I lost a bit the courage. :: 1 -> 2
  past :: I [have answered short](answer=short) all the times that [my counting was finish almost immediately](count=low), it seemed to me the most logic thing. :: 2 -> 1
  and :: Well it depends of two things, if [the tone was very soft in volume](loudness=quiet) and also [it remains me a lot of replays](replays=many), so I [listen again](answer=replay), why not, is free. :: 1 & 2 -> 3
  or :: I [am clicking the unsure](confidence=unsure) when [I was not concentrated](distracted=true) or also when [the volume is so small](loudness=quiet), both situation are same for me. :: 2 | 3 -> 1
  negation :: if [i did not lose my attention in the sound](distracted=false) then i [tell that i am sure](confidence=sure), i think is normal to do like this no? :: 1 -> 2
  unless :: Normally for [the deep bass tones](pitch=low) I [give the response long](answer=long), it is my feeling, except if [I counted only very little](count=low). :: 1 & !3 -> 2
  number :: After some time I found a system, which is, when [I can count until five or more](count>=5), I [say it is long one](answer=long), and I was keeping this system. :: 1 -> 2
  two :: Is simple what I do, [last answer was good](feedback=correct), I [mark sure](confidence=sure), [last answer was bad](feedback=wrong), I [mark unsure](confidence=unsure), maybe is stupid but okay. :: 1 -> 2; 3 -> 4
  context :: You ask what I did with the volume. Some of beeps [were really strong in the ears](loudness=loud). For these ones I [selected long](answer=long), they give this impression. :: 1 -> 2
  prohibit :: One thing I can say, when [my replays are nearly finished](replays=few) I never [ask the repetition](answer=replay), I want to keep them for emergency. :: 1 -> !2
  repair :: When [I counted many](count=high) I push short, ah no, excuse me, I confuse the words, I [push long](answer=long). :: 1 -> 2
  none :: The experiment was interesting but little bit too much long, and the headphone was pressing on my ear, I have big head maybe. :: none
  none :: In this task we must hear a tone and after decide is it short or long, and then there is a question about if we are sure. :: none
  none :: I think when the tone is high the people feel it more short, I have read something like this in my bachelor, but I don't know is it true. :: none
  none :: my friend who did the study yesterday said me she always replays when is quiet tone, but for me this is waste and i did not follow her :: none
  none :: Sorry for my English, I am not sure I understand good the question, you want to know about the counting or about the replay button? :: none
  none :: If I would have a watch with me it would be so much more easy, but they took it at the entrance together with the phone. :: none
  none :: When the screen showed wrong I was feeling quite sad, because in my country I studied the music seven years and I expected more from myself. :: none
  none :: Honestly I had not any strategy, the tones was all similar for me, low, high, loud, after twenty minutes everything is becoming one same noise. :: none
  none :: I counted in Portuguese because it is my mother language, the numbers there are little longer to pronounce, I hope it is not problem for your data. :: none
  none :: There was ten replays in the beginning and if you use one, the number in the corner goes down, this part was explained clear. :: none
  unknown :: I noticed that if [the silence before the tone was very long](?condition), then I [am answering short](answer=short), it is like a contrast effect or something. :: 1 -> 2
  unknown :: when [the beep was too much quiet](loudness=quiet) i [closed my eyes](?action), it is helping me for hear better, i do same at home :: 1 -> 2
  unknown :: There was some tones which [came only in the left ear](?condition), very strange, and for those I [pressed to hear again](answer=replay). :: 1 -> 2
  unknown :: So if [I have counted high](count=high) and [the tone before was a short one](?condition), in this case I [go with long](answer=long), it was working quite okay. :: 1 & 2 -> 3
  unknown :: Every time after [it said me incorrect](feedback=wrong), I [started to tap the rhythm with my foot](?action), I don't know if this was allowed, sorry. :: 1 -> 2
  unknown :: I [put the option unsure](confidence=unsure) in the moments when [somebody was making noise in the corridor](?condition), the door of your laboratory is not so thick. :: 2 -> 1
