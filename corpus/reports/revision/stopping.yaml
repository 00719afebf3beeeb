name: ticket search
task: People saw the price of a flight on each of 10 days, and bought it or waited. On the last day they had to buy.
variables:
  price: {means: price of the ticket today, unit: dollars, words: {cheap: "< 150", dear: "> 210"}}
  day: {means: 'number of the day, from 1 to 10', words: {early: "< 4", late: "> 7"}}
  lowest_yet: {means: it is the lowest price that I have seen so far, values: [true, false]}
  rises: {means: days in a row on which the price has gone up}
decisions:
  choice: {buy: buy the ticket now, wait: wait for another day}
reports: |
  I had a number in my head, [160](price<=160), and [pulled the trigger](choice=buy) on anything at or below it :: 1 -> 2
  I would [select](choice=buy) anything [in the 140s or lower](price<=140). [In the last 3 days](day>=8) I'd [settle](choice=buy) for [under 190](price<190). :: 2 -> 1; 3 & 5 -> 4
  Never [bit](choice=buy) [on the first day](day=1), I wanted a baseline. :: 2 -> never 1
  I looked at the first few prices to get an idea of the range and tried to be reasonable from there. :: none
  [let](choice=wait) [the first 4](day<=4) go by, then [grabbed](choice=buy) [the next one that undercut them all](lowest_yet=true) :: 2 -> 1; rest 4 -> 3
  If it was a real bargain, say [less than $130](price<130), I [didn't hesitate](choice=buy). Otherwise I [held out](choice=wait). :: 1 -> 2; rest -> 3
  My cutoff was [175](price<=175) for [days 1](day>=1) [through 5](day<=5), thats when id [book](choice=buy) :: 1 & 2 & 3 -> 4
  When [it had climbed two days running](rises>=2) I panicked and [got it](choice=buy) before it got any worse :: 1 -> 2
  [Expensive ones](price=dear) I [passed on](choice=wait), obviously, unless [it was nearly the end](day=late). :: 1 unless 3 -> 2
  I tried holding out for under 100 in the first games but that hardly ever came up, so I changed to [accepting](choice=buy) [155 or less](price<=155). :: 2 -> 1
  I'm impatient, I generally [purchased](choice=buy) [within the first 3 days](day<=3). :: 2 -> 1
  The prices seemed to run from about 120 to 260 with 180 being typical. I [chose](choice=buy) the ticket when [it fell below 170](price<170). :: 2 -> 1
  [By the seventh day](day>=7) I [took whatever was there](choice=buy). :: 1 -> 2
  [>200](price>200) [skip](choice=wait), [<150](price<150) [take](choice=buy), in between it depended how I felt :: 1 -> 2; 3 -> 4
  Be patient [in the beginning](day=early) and [keep looking](choice=wait), since there are plenty of chances left. :: 1 -> 2
  I often regretted waiting because the price went to 230 on day 9 and I was stuck. :: none
  I aimed to [get](choice=buy) a fare [no higher than 165 dollars](price<=165) :: 2 -> 1
  [Before day 6](day<6) it had to be [under 140](price<140) for me to [commit](choice=buy). [From 6 on](day>=6) [under 180](price<180) [was good enough](choice=buy). :: 1 & 2 -> 3; 4 & 5 -> 6
  The sensible thing would be to wait until day 5, but I didn't do that. :: none
  I [rode it out](choice=wait) until [the final two days](day>=9) unless [something really low](price=cheap) popped up :: unless 2 | 3 -> 1
---
name: berry patches
task: People picked berries from a bush that gave fewer each time, and could walk to a fresh bush, which took a while.
variables:
  berries: {means: berries that the last pick gave, words: {few: "< 5", many: "> 8"}}
  picks: {means: how many times I have picked from this bush}
  walk: {means: how long the walk between bushes is in this field, values: [short, long]}
  seconds_left: {means: time left in this field, unit: seconds}
decisions:
  choice: {stay: pick from the same bush again, leave: walk on to a new bush}
reports: |
  Once [the yield dipped to 6](berries<=6) I [was out of there](choice=leave) :: 1 -> 2
  [three picks](picks>=3) per bush and [on to the next](choice=leave) :: 1 -> 2
  I [milked it](choice=stay) as long as [I was getting 7+](berries>=7). :: 2 -> 1
  In the fields where [it took forever to get anywhere](walk=long) I'd [hang around](choice=stay) till [4 berries](berries<=4). Where [they were close together](walk=short) I [moved](choice=leave) [at 7](berries<=7). :: 1 unless 3 -> 2; 4 & 6 -> 5
  I tried to balance time spent walking against how many berries I got. :: none
  [Harvest](choice=stay) until [it starts giving hardly any](berries=few), then [find a fresh one](choice=leave). :: unless 2 -> 1; 2 -> 3
  if [the very first pick](picks=1) was [below 8](berries<8) i knew it was a dud and [bailed](choice=leave) :: 1 & 2 -> 3
  With [less than ten seconds on the clock](seconds_left<10) there's no point in [travelling](choice=leave) so I didn't. :: 1 -> never 2
  My rule of thumb was to [switch](choice=leave) when [the count got under five](berries<5), though I broke it now and then. :: 2 -> 1
  I usually [gave it another go](choice=stay) after [a big haul](berries=many) :: 2 -> 1
  Bushes started at about 10 and lost 1 or 2 each time. The walk was 3 seconds or 9. :: none
  At the start I stripped every bush to zero, what a waste. Later I [quit on a bush](choice=leave) [after 5 harvests](picks>=5) or if [it gave 3 or fewer](berries<=3). :: 2 | 3 -> 1
  I wouldn't [abandon it](choice=leave) while [it was still producing well](berries=many), meaning [more than 8](berries>8) :: 2 & 3 -> never 1
  [5](berries<=5) was my magic number for [leaving](choice=leave) :: 1 -> 2
  just [kept hitting the down arrow on the same plant](choice=stay), I hate waiting :: -> 1
---
name: bakery shift
task: People ran a bakery for 12 rounds, and each round gave the head baker one job. A tip was shown to some.
variables:
  round: {means: 'number of the round, from 1 to 12', words: {early: "< 4", late: "> 9"}}
  kneaded: {means: times that the baker has kneaded in this shift}
  baked: {means: times that the baker has worked the oven in this shift}
  waiting: {means: orders that are waiting}
  helper_free: {means: the apprentice has nothing to do, values: [true, false]}
decisions:
  job: {knead: have the baker knead dough, oven: have the baker work the oven, box: have the baker box the orders, idle: leave the baker idle}
reports: |
  The baker is fastest at the oven so I [kept him baking](job=oven) whenever possible. :: -> 1
  Baker should [knead](job=knead) [twice](kneaded<=2) and no more, the apprentice can do the others :: 2 -> 1
  Never let the baker [pack](job=box), he is so slow at it. :: -> never 1
  [Round 1](round=1) [dough](job=knead), [rounds 2](round>=2)-[8](round<=8) [oven](job=oven), [the last 2](round>=11) [boxing](job=box). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  I followed the tip. It seemed counterintuitive but my time went down from 38 to 34. :: none
  It's better to [let him sit out](job=idle) than to give him something he's bad at, if [the apprentice is available](helper_free=true). :: 2 -> 1
  [Start off](round=early) by [getting the dough done](job=knead) and then [put him on the oven](job=oven) for the remainder. :: 1 -> 2; rest -> 3
  I made sure nobody was ever [standing around](job=idle) :: -> never 1
  When [3 or more tickets piled up](waiting>=3) I [had him help pack](job=box). :: 1 -> 2
  Assign everyone to what they are best at and keep things moving. :: none
  After [he'd baked three times](baked>=3) I [switched him to packing](job=box) :: 1 -> 2
  I went [knead](job=knead), [bake](job=oven), [box](job=box) and round again for each order :: -> cycle 1 2 3
  The tip said to have him box once, but I ignored that and only ever [used him for prep](job=knead) :: -> 1
  [Towards the end](round=late) all that's left is [wrapping things up](job=box) so everybody does that :: 1 -> 2
  [On the second turn](round=2) I [held him back](job=idle) so he would be free for the oven [on the third](round=3), where I [had him cook](job=oven). :: 1 -> 2; 3 -> 4
  I would advise the next player to [have the head baker do the baking](job=oven) and to avoid [giving him the kneading](job=knead). :: -> 1; -> never 2
---
name: dice pot
task: People rolled a die to build a pot, and lost it on a one. They could bank it at any time, in a race to 100 against the computer.
variables:
  pot: {means: points in the pot on this turn}
  rolls: {means: rolls that I have made on this turn}
  mine: {means: my banked score}
  theirs: {means: the computer's banked score}
  standing: {means: whether I am ahead of the computer or behind it, values: [ahead, behind]}
decisions:
  choice: {roll: roll the die again, bank: hold and bank the pot}
reports: |
  [hold](choice=bank) [at 20](pot>=20). thats it :: 2 -> 1
  I [pushed my luck](choice=roll) when [I was losing](standing=behind) and [locked it in](choice=bank) when [I had the lead](standing=ahead) and [at least 10 riding](pot>=10). :: 2 -> 1; 4 & 5 -> 3
  No more than [four throws](rolls>=4), then I [stop](choice=bank) no matter what :: 1 -> 2
  If [the computer got past 80](theirs>80) I [went for broke](choice=roll). :: 1 -> 2
  Once [I was sitting on 70 or more overall](mine>=70) I played carefully and [saved](choice=bank) [every 8 points](pot>=8) or so :: 1 & 3 -> 2
  There's a 1 in 6 chance every time so it doesn't really matter what you do. :: none
  I [kept going](choice=roll) up to [about fifteen points](pot<=15), sometimes more if I felt lucky :: 2 -> 1
  Always [take a second roll](choice=roll) [after the first](rolls=1). [Three rolls in](rolls>=3), or [18 in hand](pot>=18), whichever came first, I [passed the die](choice=bank). :: 2 -> 1; 3 | 4 -> 5
  The computer banked at 25 every time. I did not copy it. :: none
  I only [risked it](choice=roll) if [there was less than 12 to lose](pot<12) :: 2 -> 1
  My goal was to [get to 25](pot>=25) each turn before [cashing in](choice=bank) :: 1 -> 2
---
name: route planning
task: People uncovered the values of stops on a map, at a cost for each click, before they chose a route through it.
variables:
  last_value: {means: the value that I just uncovered, words: {bad: "< 0", good: "> 20"}}
  best_route: {means: value of the best route that I know of}
  clicks: {means: how many stops I have uncovered on this map, words: {early: "< 3", many: "> 6"}}
  tied: {means: two routes look equally good, values: [true, false]}
decisions:
  choice: {outer: uncover one of the final stops at the outer edge, inner: uncover one of the first stops near the start, same_route: uncover another stop on the same route, other_route: look at a different route, go: stop uncovering and set off}
reports: |
  I [checked the ends](choice=outer) [first](clicks=early) because that's where the big numbers are. As soon as [I saw a 48](last_value>=48) I [just went](choice=go). :: 2 -> 1; 3 -> 4
  If [a node was negative](last_value=bad) I [gave up on that branch](choice=other_route), if [it was high](last_value=good) I [looked at the rest of that path](choice=same_route). :: 1 -> 2; 3 -> 4
  Clicking costs money so I [didn't bother and just moved](choice=go) :: -> 1
  [Work backwards from the outside](choice=outer) until [you find something great](last_value=good). Then [follow it back](choice=same_route). :: unless 2 -> 1; 2 -> 3
  I [looked at the three nearest circles](choice=inner) and picked the best of them :: -> 1
  I limited myself to [5 peeks](clicks>=5), after which I [committed](choice=go). :: 1 -> 2
  When [it was a toss up between two](tied=true) I [revealed the middle of one of them](choice=same_route) :: 1 -> 2
  I was trying to find the path with the most money without spending too much :: none
  I'd [settle](choice=go) for any [route worth 30 or better](best_route>=30) :: 2 -> 1
  The inner ones only vary by a few dollars so I never [wasted a click on them](choice=inner). :: -> never 1
  Originally I revealed everything. That ate all my profit. My final strategy was [farthest nodes](choice=outer) only. :: -> 1
  [Start](clicks=early) [close to home](choice=inner), and [head out](choice=go) when [I've clicked a lot](clicks=many) :: 1 -> 2; 4 -> 3
---
name: offers
task: People were offered a share of 20 dollars by another player, and accepted it or rejected it, so that both got nothing.
variables:
  offer: {means: the amount offered to me, unit: dollars, words: {unfair: "< 6", fair: ">= 9"}}
  kept: {means: the amount that the other player keeps, unit: dollars}
  sender: {means: who made the offer, values: [person, computer]}
  round: {means: 'number of the round, out of 24'}
decisions:
  choice: {accept: accept the offer, reject: reject the offer}
reports: |
  Something is better than nothing so I [said yes](choice=accept) to all of them. :: -> 1
  Anything [less than $7](offer<7) was insulting and [got a no](choice=reject). :: 1 -> 2
  I [turned down](choice=reject) [lowballs](offer=unfair) from [real people](sender=person) but [took](choice=accept) anything from [the machine](sender=computer), it can't be greedy. :: 2 & 3 -> 1; 5 -> 4
  If [they were hanging on to more than 14](kept>14) then [neither of us got paid](choice=reject) :: 1 -> 2
  [8 and up](offer>=8) [ok](choice=accept). [below that](offer<8) [nope](choice=reject) :: 1 -> 2; 3 -> 4
  I thought about whether it was fair and what I would have offered. :: none
  My minimum was [five bucks](offer>=5) to [agree](choice=accept). :: 1 -> 2
  I was strict to begin with, but [for the last six rounds](round>=19) I [went along with](choice=accept) everything to build up my bonus. :: 1 -> 2
  [An even split or close to it](offer=fair) [was fine by me](choice=accept) :: 1 -> 2
  It had to be [at least 6](offer>=6) for me not to [refuse](choice=reject) :: 1 -> never 2
  [$1](offer>=1) [to $4](offer<=4) [declined](choice=reject), the others [kept](choice=accept) :: 1 & 2 -> 3; rest -> 4
---
name: weather station
task: People saw readings from three instruments and decided whether to salt the roads that night.
variables:
  air: {means: forecast temperature of the air, unit: degrees}
  ground: {means: temperature of the ground, unit: degrees}
  chance: {means: chance of frost that the aid gives, unit: '%'}
  budget: {means: money left in the budget, unit: dollars, words: {low: "< 5000", plenty: "> 20000"}}
  advice: {means: what the aid recommends, values: [salt, skip]}
decisions:
  choice: {salt: salt the roads, skip: do not salt the roads}
reports: |
  I [treated](choice=salt) whenever [the forecast was 32 or colder](air<=32). :: 2 -> 1
  Went by the percentage. [Over 30](chance>30) I [paid](choice=salt), [under](chance<30) I [gambled](choice=skip). :: 1 -> 2; 3 -> 4
  The ground reading is what counts. [Below 31](ground<31), [send the trucks](choice=salt). :: 1 -> 2
  If [the air was under 34](air<34) and [the ground under 33](ground<33) I [put it down](choice=salt), if only one of them was I flipped a coin. :: 1 & 2 -> 3
  I [did it](choice=salt) when [the system told me to](advice=salt), except when [funds were running short](budget=low). :: 2 unless 3 -> 1
  A penalty is six times the cost, so break-even is about 17%. I [salted](choice=salt) [above that 17%](chance>17) and [saved the money](choice=skip) the rest of the time. :: 2 -> 1; rest -> 3
  I didn't trust the aid after it was wrong twice. :: none
  [35 degrees and up](air>=35) I [left it](choice=skip) regardless of what the probability said :: 1 -> 2
  when it was likely to freeze, like [50 percent or more](chance>=50), [better safe than sorry](choice=salt) :: 1 -> 2
  I used 25% as my threshold for a while but settled on [40%](chance>=40) for [salting](choice=salt). :: 1 -> 2
  [Warm ground, 36+](ground>=36), means [no need](choice=skip) even if the air is at 30. :: 1 -> 2
---
name: fishing ponds
task: People cast 15 times a day into any of 30 spots along a river. Spots near each other gave similar catches.
variables:
  catch: {means: fish that my last cast gave, words: {poor: "< 30", good: "> 70"}}
  cast: {means: 'number of the cast, from 1 to 15', words: {early: "< 5", late: "> 11"}}
  found_top: {means: I have found the best spot of the river, values: [true, false]}
decisions:
  choice: {same: cast in the same spot again, beside: try a spot next to it, back: return to the best spot so far, ends: try the two ends of the river, elsewhere: jump to a distant spot}
reports: |
  [Spread my casts out](choice=elsewhere) [for the first five or so](cast<=5) and after that [camped on whichever had been highest](choice=back). :: 2 -> 1; rest -> 3
  If [I pulled in 80 or more](catch>=80) I [didn't move](choice=same). [In the 60s](catch>=60) I'd [nudge left or right](choice=beside). [Anything lousy](catch=poor) and I [went somewhere totally different](choice=elsewhere). :: 1 -> 2; 3 -> 4; 5 -> 6
  I'd [sample around](choice=elsewhere) till [I hit a big number](catch=good), then [feel out its neighbours](choice=beside), and when [I was sure I had the peak](found_top=true) [spam it](choice=same) :: unless 2 -> 1; 2 -> 3; 4 -> 5
  [Began](cast=early) with [the far left and far right](choice=ends) :: 1 -> 2
  Explore and then exploit, basically, trying to picture the curve. :: none
  [Used up my last 4 casts](cast>=12) on [the top earner](choice=back) :: 1 -> 2
  Good spots come in clusters so I [stayed in the vicinity](choice=beside) of [high catches](catch=good). :: 2 -> 1
  Find [the sweet spot](found_top=true) and [keep at it](choice=same) for the remaining turns :: 1 -> 2
  I [inched along one at a time](choice=beside). :: -> 1
  It was hard to remember where I had been, a map would have helped. :: none
  My approach was, [when running out of casts](cast=late), to [fall back on what I knew was good](choice=back) rather than keep searching. :: 1 -> 2
---
name: common pot
task: People chose on each of 10 rounds how much to put in a shared pot with three others.
variables:
  others: {means: what the others gave on average in the last round, unit: tokens, words: {stingy: "< 5", generous: "> 12"}, looks_back: true}
  round: {means: 'number of the round, from 1 to 10'}
  punished: {means: I was fined in the last round, values: [true, false], looks_back: true}
decisions:
  give: {all: put in everything, some: put in about half, none: put in nothing, match: give what the others gave}
reports: |
  [Opened](round=1) with [the max](give=all) as a sign of good faith, then [mirrored the group](give=match). :: 1 -> 2; rest -> 3
  [tit for tat](give=match) :: -> 1
  I [kept it all](give=none) [in the final round](round=10) as there's no comeback. :: 2 -> 1
  If [people were freeloading](others=stingy) [so did I](give=none). :: 1 -> 2
  [Getting a fine](punished=true) made me [chip in the full amount](give=all) next time :: 1 -> 2
  One guy gave 0 every round and it made me angry. :: none
  I [hedged with a middling amount](give=some) throughout :: -> 1
  As long as [the average stayed at 10 or above](others>=10) I [was all in](give=all), up until [the last three rounds](round>=8). :: 1 unless 3 -> 2
  I alternated, [everything](give=all) then [nothing](give=none) :: -> cycle 1 2
