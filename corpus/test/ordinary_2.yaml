name: contestant on a TV quiz show
variables:
  winnings: {means: money I have won so far, unit: pounds, words: {small: "< 1000", large: "> 30000"}}
  clock: {means: time left to answer, unit: s, words: {little: "< 5", plenty: "> 20"}}
  topic: {means: subject of the question, values: [sport, history, science, music]}
  sure: {means: I am sure of the answer, values: [true, false]}
  standing: {means: my score compared with my opponent's, values: [ahead, level, behind]}
  final_round: {means: it is the final round, values: [true, false]}
  nervous: {means: I feel nervous, values: [true, false]}
decisions:
  move: {answer: give an answer, pass: pass on the question, audience: ask the audience, friend: phone a friend}
  money: {bank: bank the winnings, gamble: gamble the winnings}
statements: |
  plain :: If [I am sure](sure=true), I [give an answer](move=answer). :: 1 -> 2
  plain :: I [phone a friend](move=friend) when [the question is about science](topic=science). :: 2 -> 1
  plain :: Whenever [my winnings are large](winnings=large) I [bank them](money=bank). :: 1 -> 2
  spoken :: [Football, cricket, any of that](topic=sport)? I [throw it to the audience](move=audience). :: 1 -> 2
  spoken :: So, uh, [I'm trailing](standing=behind), I basically [let it all ride](money=gamble). :: 1 -> 2
  spoken :: [Clock's about to run out](clock=little), I just [say pass](move=pass), what else can you do. :: 1 -> 2
  spoken :: Yeah, [I get the jitters](nervous=true) and I [put the cash in the bank](money=bank). :: 1 -> 2
  spoken :: If [I've only won peanuts](winnings=small), well, I [risk the lot](money=gamble), why not. :: 1 -> 2
  past :: I [rang my mate](move=friend) because [I had doubts about the answer](sure=false). :: 2 -> 1
  past :: [It was the last round](final_round=true) and [I was in the lead](standing=ahead), so I [banked](money=bank). :: 1 & 2 -> 3
  past :: Since [it was a history question](topic=history), I [answered it](move=answer). :: 1 -> 2
  past :: [We were neck and neck](standing=level), and that's why I [gambled](money=gamble). :: 1 -> 2
  and :: When [it's music](topic=music) and [I have plenty of time](clock=plenty), I [ask the audience](move=audience). :: 1 & 2 -> 3
  and :: In [the final round](final_round=true), [behind on points](standing=behind) and [certain of the answer](sure=true), I [gamble](money=gamble). :: 1 & 2 & 3 -> 4
  or :: I [pass](move=pass) on [sport](topic=sport) or [science](topic=science). :: 2 | 3 -> 1
  or :: If [I'm ahead](standing=ahead) and either [I'm nervous](nervous=true) or [it's the final](final_round=true), I [bank the money](money=bank). :: 1 & (2 | 3) -> 4
  negation :: When [the topic isn't history](topic!=history), I [poll the audience](move=audience). :: 1 -> 2
  negation :: If [I'm not certain](sure=false) I [skip the question](move=pass). :: 1 -> 2
  unless :: With [large winnings](winnings=large) I [bank](money=bank), unless [I'm behind](standing=behind). :: 1 & !3 -> 2
  unless :: On [science](topic=science) I [call a friend](move=friend), except when [time is short](clock=little). :: 1 & !3 -> 2
  unless :: I'll [gamble](money=gamble) when [the scores are level](standing=level), provided [it's not the final round](final_round=false). :: 2 & 3 -> 1
  number :: Once [I've won more than 8000 pounds](winnings>8000) I [bank it](money=bank). :: 1 -> 2
  number :: [Under three seconds left](clock<3) and I [blurt out an answer](move=answer). :: 1 -> 2
  number :: With [at least fifteen seconds on the clock](clock>=15), I [phone a friend](move=friend). :: 1 -> 2
  number :: If [my winnings are five hundred pounds or less](winnings<=500), I [gamble them](money=gamble). :: 1 -> 2
  two :: When [I'm nervous](nervous=true) I [pass](move=pass) and [bank what I have](money=bank). :: 1 -> 2; 1 -> 3
  two :: I [bank](money=bank) when [I'm ahead](standing=ahead) and [gamble](money=gamble) when [I'm behind](standing=behind). :: 2 -> 1; 4 -> 3
  two :: If [I know it for certain](sure=true) I [answer](move=answer), otherwise I [ask the audience](move=audience). :: 1 -> 2; !1 -> 3
  context :: Q: What's your approach to [a music question](topic=music)? A: I [ring a friend](move=friend). :: 1 -> 2
  context :: [There was hardly any time left](clock=little). That's why I [passed](move=pass). :: 1 -> 2
  repair :: In [the final round](final_round=true) I gamble, no, sorry, I [bank](money=bank). :: 1 -> 2
  prohibit :: I never [gamble](money=gamble) when [I'm in front](standing=ahead). :: 2 -> !1
  prohibit :: Don't [ask the audience](move=audience) about [science](topic=science). :: 2 -> !1
  none :: The studio is much smaller than it looks on telly. :: none
  none :: It was the final round and the scores were level. :: none
  none :: The reigning champion always gambles when she's behind. :: none
  none :: Do you want to know if I'd pass on sport? :: none
  unknown :: If [the host raises an eyebrow](?condition) I [pass](move=pass). :: 1 -> 2
  unknown :: When [I'm nervous](nervous=true) I [sip some water](?action). :: 1 -> 2
  unknown :: If [I'm ahead](standing=ahead) and [my wife is shaking her head](?condition), I [bank](money=bank). :: 1 & 2 -> 3
---
name: daily meditation
variables:
  elapsed: {means: how long I have been meditating, unit: min, words: {short: "< 5", long: "> 30"}}
  pulse: {means: my heart rate, unit: bpm, words: {slow: "< 60", fast: "> 90"}}
  mind: {means: my state of mind, values: [calm, restless, sleepy]}
  time_of_day: {means: the time of day, values: [morning, evening]}
  legs_numb: {means: my legs have gone numb, values: [true, false]}
  back_pain: {means: my back hurts, values: [true, false]}
  noisy: {means: the room is noisy, values: [true, false]}
  group: {means: I am meditating with a group, values: [true, false]}
decisions:
  technique: {count: count my breaths, mantra: repeat a mantra, scan: do a body scan}
  posture: {sit: stay seated, walk: get up and walk, lie: lie down}
statements: |
  plain :: When [my mind is restless](mind=restless), I [count my breaths](technique=count). :: 1 -> 2
  plain :: I [lie down](posture=lie) if [my back hurts](back_pain=true). :: 2 -> 1
  plain :: If [the room is noisy](noisy=true), I [repeat a mantra](technique=mantra). :: 1 -> 2
  spoken :: [Starting to nod off](mind=sleepy)? I [get on my feet and pace about](posture=walk). :: 1 -> 2
  spoken :: Um, so if [my heart's hammering](pulse=fast) I just, like, [count each breath in and out](technique=count). :: 1 -> 2
  spoken :: [Legs go dead](legs_numb=true), I [go for a little wander](posture=walk), no big deal. :: 1 -> 2
  spoken :: [First thing in the day](time_of_day=morning), yeah, I [do my mantra](technique=mantra). :: 1 -> 2
  spoken :: Oh, [with the others all meditating around me](group=true) I [stay put on my cushion](posture=sit), obviously. :: 1 -> 2
  past :: I [lay down](posture=lie) because [my back was aching](back_pain=true). :: 2 -> 1
  past :: [It was evening](time_of_day=evening) and [I felt peaceful](mind=calm), so I [did a body scan](technique=scan). :: 1 & 2 -> 3
  past :: As [I'd been at it for ages](elapsed=long), I [got up and walked](posture=walk). :: 1 -> 2
  past :: [There was a din in the room](noisy=true), which is why I [switched to counting breaths](technique=count). :: 1 -> 2
  and :: If [I'm calm](mind=calm) and [my pulse is slow](pulse=slow), I [scan my body](technique=scan). :: 1 & 2 -> 3
  and :: With [a quiet room](noisy=false), [no back pain](back_pain=false) and [a settled mind](mind=calm) I [remain seated](posture=sit). :: 1 & 2 & 3 -> 4
  or :: I [use a mantra](technique=mantra) when [I'm restless](mind=restless) or [drowsy](mind=sleepy). :: 2 | 3 -> 1
  or :: If [my legs are numb](legs_numb=true) or [my back's sore](back_pain=true), I [stand up and walk](posture=walk). :: 1 | 2 -> 3
  negation :: When [I'm not calm](mind!=calm) I [count breaths](technique=count). :: 1 -> 2
  negation :: If [my legs aren't numb](legs_numb=false), I [keep sitting](posture=sit). :: 1 -> 2
  unless :: [In the evening](time_of_day=evening) I [lie down](posture=lie) unless [I'm sleepy](mind=sleepy). :: 1 & !3 -> 2
  unless :: [In a group](group=true) I [stay seated](posture=sit), except when [my legs go numb](legs_numb=true). :: 1 & !3 -> 2
  unless :: [In the morning](time_of_day=morning) I [do a body scan](technique=scan), so long as [it isn't noisy](noisy=false). :: 1 & 3 -> 2
  number :: After [more than 40 minutes](elapsed>40) I [get up and walk](posture=walk). :: 1 -> 2
  number :: If [my pulse is above eighty](pulse>80), I [count my breaths](technique=count). :: 1 -> 2
  number :: [Less than ten minutes in](elapsed<10), I [stay sitting](posture=sit). :: 1 -> 2
  number :: With [a heart rate of 65 or lower](pulse<=65) I [move on to the body scan](technique=scan). :: 1 -> 2
  two :: When [my back hurts](back_pain=true) I [lie flat](posture=lie) and [do a body scan](technique=scan). :: 1 -> 2; 1 -> 3
  two :: I [count breaths](technique=count) [in the morning](time_of_day=morning) and [say a mantra](technique=mantra) [in the evening](time_of_day=evening). :: 2 -> 1; 4 -> 3
  two :: If [I'm sleepy](mind=sleepy) I [walk](posture=walk), and otherwise I [stay seated](posture=sit). :: 1 -> 2; !1 -> 3
  context :: Q: And when [you're meditating by yourself](group=false)? A: I [chant a mantra](technique=mantra). :: 1 -> 2
  context :: Sometimes [my thoughts are all over the place](mind=restless). When that's the case I [get up and walk](posture=walk). :: 1 -> 2
  repair :: If my pulse is slow, sorry, if [my pulse is fast](pulse=fast), I [lie down](posture=lie). :: 1 -> 2
  prohibit :: I never [lie down](posture=lie) when [I'm drowsy](mind=sleepy). :: 2 -> !1
  prohibit :: Don't [get up and walk](posture=walk) during [a group session](group=true). :: 2 -> !1
  none :: I took it up after a stressful winter. :: none
  none :: It was morning and the room was noisy. :: none
  none :: My teacher counts her breaths whenever she's restless. :: none
  none :: A mantra is only a word you say over and over. :: none
  unknown :: When [I've had too much coffee](?condition) I [count my breaths](technique=count). :: 1 -> 2
  unknown :: [In the evening](time_of_day=evening) I [burn incense](?action). :: 1 -> 2
  unknown :: If [I'm restless](mind=restless) and [the floor is cold](?condition), I [get up and walk](posture=walk). :: 1 & 2 -> 3
---
name: private detective watching a suspect
variables:
  distance: {means: distance between me and the suspect, unit: m, words: {close: "< 10", far: "> 60"}}
  watch_time: {means: how long I have been watching today, unit: h, words: {short: "< 1", long: "> 8"}}
  suspect: {means: what the suspect is doing, values: [waiting, strolling, running]}
  street: {means: how busy the street is, values: [empty, crowded]}
  spotted: {means: the suspect has noticed me, values: [true, false]}
  companion: {means: the suspect is with someone, values: [true, false]}
  dark: {means: it is dark, values: [true, false]}
  package: {means: the suspect is carrying a package, values: [true, false]}
decisions:
  tail: {follow: follow the suspect, hide: get out of sight, quit: call off the surveillance}
  record: {photo: take photographs, notes: write notes, client: phone the client}
statements: |
  plain :: If [the suspect is strolling](suspect=strolling), I [follow](tail=follow). :: 1 -> 2
  plain :: I [take photographs](record=photo) when [the suspect is with someone](companion=true). :: 2 -> 1
  plain :: Whenever [the street is empty](street=empty) I [get out of sight](tail=hide). :: 1 -> 2
  spoken :: [He's clocked me](spotted=true)? I [call the whole thing off](tail=quit). :: 1 -> 2
  spoken :: Well, [I'm near enough to touch him](distance=close), I, er, [duck out of view](tail=hide). :: 1 -> 2
  spoken :: [Guy's got a parcel under his arm](package=true), I [snap a few shots](record=photo), naturally. :: 1 -> 2
  spoken :: [She breaks into a sprint](suspect=running) and I'm [straight after her](tail=follow). :: 1 -> 2
  spoken :: Yeah, [after nightfall](dark=true) I just [jot stuff down](record=notes). :: 1 -> 2
  past :: I [hid](tail=hide) because [he had noticed me](spotted=true). :: 2 -> 1
  past :: [The street was packed](street=crowded) and [she was way off](distance=far), so I [went after her](tail=follow). :: 1 & 2 -> 3
  past :: Since [I'd been watching for a very long time](watch_time=long), I [ended the surveillance](tail=quit). :: 1 -> 2
  past :: [He had a woman with him](companion=true), which is why I [rang the client](record=client). :: 1 -> 2
  and :: When [it's dark](dark=true) and [the suspect is running](suspect=running), I [call it off](tail=quit). :: 1 & 2 -> 3
  and :: With [daylight](dark=false), [a crowded street](street=crowded) and [the suspect close by](distance=close), I [take pictures](record=photo). :: 1 & 2 & 3 -> 4
  or :: I [tail him](tail=follow) if [he's strolling](suspect=strolling) or [running](suspect=running). :: 2 | 3 -> 1
  or :: When [she's waiting](suspect=waiting) and either [has company](companion=true) or [is holding a package](package=true), I [phone the client](record=client). :: 1 & (2 | 3) -> 4
  negation :: If [he hasn't seen me](spotted=false), I [keep following](tail=follow). :: 1 -> 2
  negation :: When [the suspect isn't running](suspect!=running) I [write up my notes](record=notes). :: 1 -> 2
  unless :: If [there's a package](package=true) I [take photos](record=photo), unless [it's dark](dark=true). :: 1 & !3 -> 2
  unless :: On [an empty street](street=empty) I [keep out of sight](tail=hide), except when [the suspect is far away](distance=far). :: 1 & !3 -> 2
  unless :: [In a crowd](street=crowded) I [follow](tail=follow), provided [I haven't been spotted](spotted=false). :: 1 & 3 -> 2
  number :: [Closer than five metres](distance<5) and I [take cover](tail=hide). :: 1 -> 2
  number :: After [more than 12 hours of watching](watch_time>12) I [pack in the surveillance](tail=quit). :: 1 -> 2
  number :: If [he's at least forty metres away](distance>=40), I [follow him](tail=follow). :: 1 -> 2
  number :: Once [I've watched for four hours or more](watch_time>=4) I [call the client](record=client). :: 1 -> 2
  two :: If [I'm spotted](spotted=true), I [call it off](tail=quit) and [phone the client](record=client). :: 1 -> 2; 1 -> 3
  two :: I [hide](tail=hide) when [he waits](suspect=waiting) and [follow](tail=follow) when [he strolls](suspect=strolling). :: 2 -> 1; 4 -> 3
  two :: If [it's dark](dark=true) I [make notes](record=notes), otherwise I [take photos](record=photo). :: 1 -> 2; !1 -> 3
  context :: Q: What do you do if [the suspect is alone](companion=false)? A: I [make a note in my book](record=notes). :: 1 -> 2
  context :: [The street was deserted](street=empty). So I [got myself out of sight](tail=hide). :: 1 -> 2
  repair :: When [he's close](distance=close) I follow, I mean, I [hide](tail=hide). :: 1 -> 2
  prohibit :: Never [take photographs](record=photo) once [the suspect has noticed you](spotted=true). :: 2 -> !1
  prohibit :: I won't [follow anyone](tail=follow) down [an empty street](street=empty). :: 2 -> !1
  none :: Most of my cases come from solicitors. :: none
  none :: It was dark and he was carrying a package. :: none
  none :: Detectives in films always follow when the suspect runs. :: none
  none :: Were you wondering whether I take photos at night? :: none
  unknown :: If [the police turn up](?condition) I [call off the surveillance](tail=quit). :: 1 -> 2
  unknown :: While [the suspect is waiting](suspect=waiting) I [eat a sandwich](?action). :: 1 -> 2
  unknown :: When [he's with someone](companion=true) and [money changes hands](?condition), I [take photos](record=photo). :: 1 & 2 -> 3
---
name: member of parliament voting on bills
variables:
  support: {means: share of my voters who support the bill, unit: "%", words: {low: "< 35", high: "> 65"}}
  cost: {means: what the bill would cost, unit: million, words: {cheap: "< 10", expensive: "> 500"}}
  sponsor: {means: who proposed the bill, values: [government, opposition]}
  subject: {means: what the bill is about, values: [health, defence, education]}
  raises_taxes: {means: the bill raises taxes, values: [true, false]}
  local_jobs: {means: the bill creates jobs in my area, values: [true, false]}
  election: {means: an election is coming soon, values: [true, false]}
  read: {means: I have read the bill, values: [true, false]}
decisions:
  vote: {support: vote for the bill, oppose: vote against the bill, abstain: abstain}
  debate: {speak: make a speech, amend: propose an amendment, silent: stay silent}
statements: |
  plain :: If [the bill raises taxes](raises_taxes=true), I [vote against it](vote=oppose). :: 1 -> 2
  plain :: I [make a speech](debate=speak) when [the bill is about education](subject=education). :: 2 -> 1
  plain :: When [voter support is high](support=high), I [vote for the bill](vote=support). :: 1 -> 2
  spoken :: [Work for people on my patch](local_jobs=true)? I'm [voting aye](vote=support). :: 1 -> 2
  spoken :: Look, if [it costs an absolute fortune](cost=expensive) I, ah, [table an amendment](debate=amend), as one does. :: 1 -> 2
  spoken :: [Election round the corner](election=true), I [keep my mouth shut](debate=silent), frankly. :: 1 -> 2
  spoken :: Well, [hardly any of my voters want it](support=low), so I [vote it down](vote=oppose). :: 1 -> 2
  spoken :: Anything [to do with the armed forces](subject=defence), you know, I [get up and say my piece](debate=speak). :: 1 -> 2
  past :: I [abstained](vote=abstain) because [I hadn't read the thing](read=false). :: 2 -> 1
  past :: [It was a health bill](subject=health) and [it cost very little](cost=cheap), so I [backed it](vote=support). :: 1 & 2 -> 3
  past :: Since [it came from the opposition](sponsor=opposition), I [voted no](vote=oppose). :: 1 -> 2
  past :: [It would have put taxes up](raises_taxes=true), which is why I [moved an amendment](debate=amend). :: 1 -> 2
  and :: If [it's a government bill](sponsor=government) and [support is low](support=low), I [abstain](vote=abstain). :: 1 & 2 -> 3
  and :: With [local jobs in it](local_jobs=true), [no tax rise](raises_taxes=false) and [an election coming](election=true), I [give a speech](debate=speak). :: 1 & 2 & 3 -> 4
  or :: I [vote in favour](vote=support) on [health](subject=health) or [education](subject=education). :: 2 | 3 -> 1
  or :: When [a bill is expensive](cost=expensive) or [increases taxes](raises_taxes=true), I [propose changes to it](debate=amend). :: 1 | 2 -> 3
  negation :: If [it isn't about health](subject!=health) I [stay silent](debate=silent). :: 1 -> 2
  negation :: When [it brings no jobs to my area](local_jobs=false), I [abstain](vote=abstain). :: 1 -> 2
  unless :: On [government bills](sponsor=government) I [vote yes](vote=support) unless [they raise taxes](raises_taxes=true). :: 1 & !3 -> 2
  unless :: If [it's expensive](cost=expensive) I [oppose it](vote=oppose), except where [it creates local jobs](local_jobs=true). :: 1 & !3 -> 2
  unless :: I'll [speak](debate=speak) on [defence](subject=defence), provided [I've read the bill](read=true). :: 2 & 3 -> 1
  number :: If [more than 55 percent of my voters back it](support>55), I [vote for it](vote=support). :: 1 -> 2
  number :: Anything [over two hundred million](cost>200) and I [put down an amendment](debate=amend). :: 1 -> 2
  number :: With [support below 25%](support<25) I [vote against](vote=oppose). :: 1 -> 2
  number :: When [it costs at most fifty million](cost<=50), I [say nothing](debate=silent). :: 1 -> 2
  two :: When [taxes would go up](raises_taxes=true), I [make a speech](debate=speak) and [vote against](vote=oppose). :: 1 -> 2; 1 -> 3
  two :: I [vote for](vote=support) [government bills](sponsor=government) and [abstain](vote=abstain) on [opposition ones](sponsor=opposition). :: 2 -> 1; 4 -> 3
  two :: If [I've read it](read=true) I [speak in the debate](debate=speak), otherwise I [keep quiet](debate=silent). :: 1 -> 2; !1 -> 3
  context :: Q: And when [an election is near](election=true)? A: Then I [abstain](vote=abstain). :: 1 -> 2
  context :: [My constituents were overwhelmingly for it](support=high). That is why I [voted in favour](vote=support). :: 1 -> 2
  repair :: On [opposition bills](sponsor=opposition) I vote against, or rather, I [abstain](vote=abstain). :: 1 -> 2
  prohibit :: I never [vote against](vote=oppose) a bill that [creates jobs in my area](local_jobs=true). :: 2 -> !1
  prohibit :: Don't [make a speech](debate=speak) if [you haven't read the bill](read=false). :: 2 -> !1
  none :: This is my second term in the House. :: none
  none :: It was a defence bill, and an expensive one. :: none
  none :: Half my colleagues abstain when an election is coming. :: none
  none :: Amendments take weeks to draft. :: none
  unknown :: If [the lawyers call it unconstitutional](?condition), I [vote against](vote=oppose). :: 1 -> 2
  unknown :: When [an election is coming](election=true) I [visit schools](?action). :: 1 -> 2
  unknown :: If [it's about health](subject=health) and [the cameras are there](?condition), I [make a speech](debate=speak). :: 1 & 2 -> 3
---
name: playing Santa in a grotto
variables:
  age: {means: age of the child, unit: years, words: {little: "< 4", older: "> 9"}}
  queue: {means: families waiting in the queue, unit: families, words: {short: "< 3", long: "> 15"}}
  child: {means: how the child is behaving, values: [excited, shy, crying]}
  wish: {means: what the child asks for, values: [toy, pet, phone]}
  doubts: {means: the child doubts that I am real, values: [true, false]}
  filming: {means: the parents are filming, values: [true, false]}
  sibling: {means: a brother or sister has come along, values: [true, false]}
decisions:
  act: {laugh: give a big ho-ho-ho, whisper: speak in a whisper, story: tell a reindeer story, goodbye: say goodbye}
  gift: {teddy: give a teddy bear, book: give a book, chocolate: give chocolate}
statements: |
  plain :: If [the child is shy](child=shy), I [speak in a whisper](act=whisper). :: 1 -> 2
  plain :: I [give a book](gift=book) when [the child is older](age=older). :: 2 -> 1
  plain :: Whenever [the parents are filming](filming=true) I [give a big ho-ho-ho](act=laugh). :: 1 -> 2
  spoken :: [Floods of tears](child=crying)? I [whip out a teddy](gift=teddy). :: 1 -> 2
  spoken :: So, erm, [the kid reckons I'm a fake](doubts=true), I [spin a yarn about Rudolph](act=story). :: 1 -> 2
  spoken :: [Line's out the door](queue=long), I [say cheerio](act=goodbye), can't be helped. :: 1 -> 2
  spoken :: Oh, [they come in bouncing off the walls](child=excited) and I [do the full belly laugh](act=laugh). :: 1 -> 2
  spoken :: [They want a puppy](wish=pet), well, I just [hand over a cuddly bear](gift=teddy), don't I. :: 1 -> 2
  past :: I [whispered](act=whisper) because [she was only tiny](age=little). :: 2 -> 1
  past :: [Hardly anyone was waiting](queue=short) and [the boy was thrilled](child=excited), so I [told him about the reindeer](act=story). :: 1 & 2 -> 3
  past :: Since [he'd brought his sister](sibling=true), I [gave out chocolate](gift=chocolate). :: 1 -> 2
  past :: [She asked for a mobile](wish=phone), and that's why I [handed her a book](gift=book). :: 1 -> 2
  and :: When [the child is little](age=little) and [crying](child=crying), I [say goodbye](act=goodbye). :: 1 & 2 -> 3
  and :: With [a short queue](queue=short), [a shy child](child=shy) and [nobody filming](filming=false), I [tell a story](act=story). :: 1 & 2 & 3 -> 4
  or :: I [lower my voice to a whisper](act=whisper) for [a shy](child=shy) or [a crying child](child=crying). :: 2 | 3 -> 1
  or :: If [they ask for a pet](wish=pet) or [they doubt I'm real](doubts=true), I [tell a reindeer story](act=story). :: 1 | 2 -> 3
  negation :: If [the child isn't crying](child!=crying), I [go ho-ho-ho](act=laugh). :: 1 -> 2
  negation :: When [there's no brother or sister with them](sibling=false) I [give a teddy](gift=teddy). :: 1 -> 2
  unless :: For [a doubter](doubts=true) I [tell a reindeer story](act=story) unless [the queue is long](queue=long). :: 1 & !3 -> 2
  unless :: When [they wish for a toy](wish=toy) I [give a teddy](gift=teddy), except when [it's an older child](age=older). :: 1 & !3 -> 2
  unless :: If [Mum and Dad are recording](filming=true) I [do the big laugh](act=laugh), as long as [the child isn't shy](child!=shy). :: 1 & 3 -> 2
  number :: If [the child is under three](age<3) I [give a teddy bear](gift=teddy). :: 1 -> 2
  number :: [More than 20 families waiting](queue>20) and I [say my goodbyes](act=goodbye). :: 1 -> 2
  number :: When [they're at least seven years old](age>=7), I [give them a book](gift=book). :: 1 -> 2
  number :: With [five families or fewer in line](queue<=5) I [tell a story](act=story). :: 1 -> 2
  two :: When [a child cries](child=crying) I [whisper](act=whisper) and [offer some chocolate](gift=chocolate). :: 1 -> 2; 1 -> 3
  two :: I [give teddies](gift=teddy) to [the little ones](age=little) and [books](gift=book) to [the older ones](age=older). :: 2 -> 1; 4 -> 3
  two :: If [the queue's long](queue=long) I [say goodbye](act=goodbye), otherwise I [tell a story](act=story). :: 1 -> 2; !1 -> 3
  context :: Q: How do you handle [a child who asks for a phone](wish=phone)? A: I [give a big ho-ho-ho](act=laugh). :: 1 -> 2
  context :: Quite often [a sibling tags along](sibling=true). In that case I [hand out chocolate](gift=chocolate). :: 1 -> 2
  repair :: For [an excited child](child=excited) I give chocolate, no, hang on, I [give a book](gift=book). :: 1 -> 2
  prohibit :: I never [give chocolate](gift=chocolate) to [a little one](age=little). :: 2 -> !1
  prohibit :: Don't [do the ho-ho-ho](act=laugh) when [the child is crying](child=crying). :: 2 -> !1
  none :: The beard is my own, believe it or not. :: none
  none :: The queue was long and the parents were filming. :: none
  none :: The Saturday Santa gives chocolate to anyone who cries. :: none
  none :: Shall I tell you whether I whisper to the shy ones? :: none
  unknown :: When [my throat is sore](?condition) I [whisper](act=whisper). :: 1 -> 2
  unknown :: If [the parents are filming](filming=true) I [straighten my hat](?action). :: 1 -> 2
  unknown :: If [the child is shy](child=shy) and [it's Christmas Eve](?condition), I [give a teddy](gift=teddy). :: 1 & 2 -> 3
