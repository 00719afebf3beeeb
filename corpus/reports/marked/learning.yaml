name: task 19
task: "People played three slot machines for 80 pulls and tried to win as many coins as they could."
variables:
  last: {means: outcome of the last pull, values: [win, loss]}
  losses: {means: losses in a row on the current machine, unit: pulls}
  pull: {means: number of the pull, unit: pulls}
  coins: {means: coins won so far, unit: coins}
decisions:
  choice: {stay: play the same machine as last time, switch: change to another machine, best: play the machine that has paid most, untried: try a machine not yet tried, red: play the red machine, blue: play the blue machine, green: play the green machine}
reports: |
  if [it paid](last=win) i [pulled it again](choice=stay), if [it didnt](last=loss) i [moved](choice=switch) :: 1 -> 2; 3 -> 4
  Gave each machine three strikes. [Three duds back to back](losses>=3) and I [was off to a different one](choice=switch), anything less than that I [stayed](choice=stay). :: 1 -> 2; rest -> 3
  its slots, there is no strategy lol :: none
  mostly [the blue](choice=blue) :: -> 1
  I kept a rough tally in my head and put my pulls into [whichever had given the most coins](choice=best). :: -> 1
  I was watching to see if the payouts came at regular intervals but couldnt make anything of it :: none
  For [the first 5 pulls](pull<=5) I [tried machines I hadn't touched yet](choice=untried). From then on just [the top payer](choice=best). :: 1 -> 2; rest -> 3
  A machine that just hit isnt going to hit again, my grandma taught me that. So I [walked away](choice=switch) [after every win](last=win). :: 2 -> 1
  [rode the hot machine](choice=stay) till [it went cold](last=loss) :: unless 2 -> 1
  Win some coins :: none
  I began by swapping after every miss, but that was getting me nowhere so I dropped it and just [sat on green](choice=green). :: -> 1
  avoided [red](choice=red), it ate everything :: -> never 1
  The blue one seemed generous early and then tightened up, and red was kind of the reverse. Could be my imagination. :: none
  [two losses in a row](losses>=2) = [new machine](choice=switch) :: 1 -> 2
  Just clicked whichever one felt lucky at the moment. :: none
  once [i had 200 coins or more](coins>=200) i quit experimenting and only [used the one that payed best](choice=best) :: 1 -> 2
  Picked a machine and [stayed loyal to it](choice=stay) win or lose. :: -> 1
  I tried to work out the odds on each of them :: none
  When [I lost](last=loss) I [pulled the same lever again](choice=stay) since I figured it was due. When [I won](last=win) I [changed](choice=switch). :: 1 -> 2; 3 -> 4
  [red](choice=red) is my favorite color so I used that one like 90% of the time :: -> 1
  I wish I could say I had a system. I would think I was on to something and then the next five pulls would prove me wrong, and then I'd have a new theory and the same thing would happen. My husband plays these at the casino and swears he can tell when one is about to pay but I sure can't. Fun study though, thanks :: none
  Any time [I came up empty](last=loss) I [went back to the machine with the best record so far](choice=best). :: 1 -> 2
  I had a thing going where I'd leave after 2 misses but I gave up on it pretty quick and after that it was all over the place. :: none
  [stuck with the best one](choice=best) :: -> 1
  I'm pretty patient so it took [more than five dry spins](losses>5) before I would [abandon a machine](choice=switch). :: 1 -> 2
  trial and error mainly :: none
  I paid attention to the reels and how close they came to matching, not sure that it meant anything :: none
  If [I got nothing](last=loss) I would [have a go on one I hadnt used yet](choice=untried) :: 1 -> 2
  [After pull 60](pull>60) I [went all in on blue](choice=blue). Before that I was just messing around. :: 1 -> 2
  I switched whenever I got bored :: none
  [kept going](choice=stay) as long as [coins were coming out](last=win) :: 2 -> 1
  Honestly I think it was rigged so you end up with about the same no matter what you press. :: none
  I tested them all a bit and then [settled down with whichever had been kindest to me overall](choice=best), even if it had a bad run here and there. :: -> 1
  [one miss](losses=1) i'd let slide and [pull again](choice=stay), [second miss](losses>=2) i [was gone](choice=switch) :: 1 -> 2; 3 -> 4
  Tried to be smart about it and not waste pulls. :: none
  [green](choice=green) until [it lost 4 straight](losses>=4), then [red](choice=red) :: unless 2 -> 1; 2 -> 3
  While [I had under 50 coins](coins<50) I [hopped around](choice=switch) a lot hoping to get something going. :: 1 -> 2
  looked for a pattern :: none
  I did NOT [change machines](choice=switch) just because of [a loss](last=loss). thats how they get you :: 2 -> never 1
  Never bothered with [green](choice=green) or [blue](choice=blue). [Red](choice=red) only. :: -> never 1; -> never 2; -> 3
  I counted how many spins went by between the jackpots, lost count around halfway :: none
  [chnaged machine](choice=switch) evry time [it didnt pay out](last=loss) :: 2 -> 1
  I thought about always going for the top earner but in reality I just [kept hitting whatever I'd hit before](choice=stay), it was less mouse movement. :: -> 1
---
name: task 20
task: "People chose one of several ponds to fish in on each of 30 days. Some ponds gave even catches and others varied a lot."
variables:
  catch: {means: fish caught on the last trip, unit: fish}
  day: {means: day of the season, unit: days}
  total: {means: fish caught so far, unit: fish}
  weather: {means: the weather today, values: [sunny, rainy]}
decisions:
  choice: {same: go back to the same pond, move: go to a different pond, richest: go to the pond that has given the most fish, steady: go to the pond with the steadier catches, risky: go to the pond whose catches vary most, fresh: try a pond not yet fished}
reports: |
  I liked [the pond where you always got 4 or 5](choice=steady). Boring but dependable. :: -> 1
  If [I pulled in fewer than 3 fish](catch<3) I packed up and [went elsewhere](choice=move), [3 or more](catch>=3) and I [came back the next day](choice=same). :: 1 -> 2; 3 -> 4
  catch as many fish as possible :: none
  [went for the feast or famine pond](choice=risky), the big hauls made up for the empty days :: -> 1
  Spent [days 1-4](day>4) [visiting new ponds](choice=richest) then [fished the most productive one](choice=fresh) the rest of the season :: 1 -> 2; rest -> 3
  I fish in real life so I went off instinct :: none
  [got skunked](catch=0) = [leave](choice=move) :: 1 -> 2
  It looked like the ponds got depleted and then refilled after some days. One of them was really streaky. :: none
  On [rainy days](weather=rainy) I [took a chance on the unpredictable pond](choice=risky) and when [the sun was out](weather=sunny) I [played it safe](choice=steady). :: 1 -> 2; 3 -> 4
  i didnt want to overfish so i [went somewhere different](choice=move) each day :: -> 1
  I tried to see whether the weather mattered. :: none
  [Whichever had given me the most overall](choice=richest). :: -> 1
  At first I chased the huge catches, but after a few zeros I'd had enough and [used the reliable pond](choice=steady) from there on. :: -> 1
  no plan really just clicked on water :: none
  After a really big day, like [over 10](catch>10), I [moved on](choice=move) because I assumed I'd emptied it. :: 1 -> 2
  If [it was past day 25](day>25) and [I still had less than 80 fish](total<80) I [went for broke at the swingy pond](choice=risky) :: 1 & 2 -> 3
  I wrote the numbers on a sticky note and compared them :: none
  found a spot and just [kept going back](choice=same) :: -> 1
  Stayed well clear of [the one that was 15 one day and nothing the next](choice=risky). I hate that kind of thing :: -> never 1
  a mix of exploring and using what I had learned :: none
  Whenever there was a pond I hadn't been to I wanted to see it, so I [kept picking new ones](choice=fresh) :: -> 1
  I [stayed put](choice=same) so long as [I was getting at least 5](catch>=5). :: 2 -> 1
  I chose the ponds with lily pads because fish like cover. :: none
  when [i caught nothing](catch=0) i'd [retreat to the safe pond](choice=steady) to get a few in the bucket :: 1 -> 2
  Not sure. Some days were good and some werent and I never figured out why :: none
  [high risk high reward](choice=risky) baby :: -> 1
  [Sunny days](weather=sunny) were for [scouting places I hadnt tried](choice=fresh). [In the rain](weather=rainy) I [went to my top pond](choice=richest). :: 1 -> 2; 3 -> 4
  I originally moved whenever it rained, which turned out to be pointless so I stopped doing that. :: none
  [slow and steady](choice=steady), small sure catches add up :: -> 1
  just gut feeling :: none
  [2 or less](catch<=2) and id [try a pond i never fished before](choice=fresh) :: 1 -> 2
  I suppose I leaned toward [the pond with the highest average](choice=richest), though I wasnt doing actual math. :: -> 1
  There was one pond with a narrow range and another with a really wide range. The rest were sort of in between. :: none
  [After the first 10 days](day>10) I didnt [try anything new](choice=fresh). :: 1 -> never 2
  I [kept returning to the same water](choice=same) until [I came home with an empty net](catch=0), then [changed](choice=move) :: unless 2 -> 1; 2 -> 3
  Tried to keep my total going up :: none
  Once [I was over 60 fish](total>60) I felt I could afford to gamble so I [went to the hit or miss pond](choice=risky). :: 1 -> 2
  I thought about where I would be if I was a fish :: none
  if [it was raining](weather=rainy) and [id just got 6+](catch>=6) i [went back to that same pond](choice=same) :: 1 & 2 -> 3
  I ignored the weather completely and [fished where I'd had the most luck overall](choice=richest) :: -> 1
  chose them randomly :: none
  [Played safe](choice=steady) for [the first 15 days](day<=15) and [went with the volatile pond](choice=risky) in the back half. :: 2 -> 1; rest -> 3
---
name: task 21
task: "People chose a route to work on each of 40 simulated mornings and then saw how long the trip took."
variables:
  arrival: {means: how the last trip ended, values: [on_time, late]}
  minutes: {means: length of the last trip, unit: minutes}
  lates: {means: late arrivals in a row, unit: days}
  previous: {means: the route taken last time, values: [highway, bridge, backroad]}
  friday: {means: today is a Friday, values: [true, false]}
decisions:
  choice: {highway: take the highway, bridge: take the bridge, backroad: take the back road, repeat: take the same route as yesterday, change: take a different route from yesterday, fastest: take the route that has been quickest on average, reliable: take the route whose time varies least}
reports: |
  [Highway](choice=highway) pretty much every day. :: -> 1
  If [I made it in on time](arrival=on_time) I [saw no reason to change](choice=repeat). If [I was late](arrival=late) I [tried another way](choice=change). :: 1 -> 2; 3 -> 4
  tried not to be late :: none
  I would rather know how long its going to take than maybe save 5 min so I [used the most predictable road](choice=reliable) :: -> 1
  [back roads](choice=backroad) on [fridays](friday=true), [highway](choice=highway) the rest of the week :: 2 -> 1; rest -> 3
  The bridge seemed to jam up every third or fourth day, and the highway was worse at the end of the week. :: none
  anything [over 35 minutes](minutes>35) and I'd [go a different way](choice=change) next morning :: 1 -> 2
  I went [highway](choice=highway), [bridge](choice=bridge), [back road](choice=backroad), and then started over. :: -> cycle 1 2 3
  I work from home so this was all guesswork for me haha :: none
  After a jam I took that same road again, reasoning that all the other drivers would be scared off it. So [late](arrival=late) = [same route](choice=repeat). :: 1 -> 2
  [Lowest average time](choice=fastest) :: -> 1
  I tried to predict where the traffic would be :: none
  never [the bridge](choice=bridge). got stuck on it once and that was enough :: -> never 1
  I used the highway in the beginning but it let me down too much, ended up [a back road person](choice=backroad). :: -> 1
  went with how I was feeling :: none
  creature of habit, I [drove the way I drove the day before](choice=repeat) :: -> 1
  If [the highway](previous=highway) [made me late](arrival=late) I [took the bridge](choice=bridge) the next day, and if [the bridge](previous=bridge) [made me late](arrival=late) I [went back to the highway](choice=highway). :: 1 & 2 -> 3; 4 & 5 -> 6
  I compared the times and tried to remember them but there were too many days :: none
  Normally [the quickest one](choice=fastest), so long as [I had been on time](arrival=on_time). [After a late day](arrival=late) I [took the safe consistent one](choice=reliable) so the boss wouldnt get mad. :: 2 -> 1; 3 -> 4
  [took the bridge](choice=bridge) :: -> 1
  There wasn't any rule that I could find. :: none
  i flipped between [the bridge](choice=bridge) and [the backroad](choice=backroad) every other day :: -> cycle 1 2
  [Under 25 min](minutes<25) I counted as a good trip and [did it again](choice=repeat). :: 1 -> 2
  I looked at the map and thought about which had the fewest intersections :: none
  Stay off [the highway](choice=highway) [on a Friday](friday=true), same as real life :: 2 -> never 1
  I [mixed it up](choice=change) daily, never the same way as the day before :: -> 1
  For a while I did the opposite of whatever worked yesterday. Didn't help, quit doing it, no real system afterwards. :: none
  [3 tardies in a row](lates>=3) and I'd [fall back on the route that was always about the same time](choice=reliable) :: 1 -> 2
  Just did my best to get to work quick. :: none
  [kept the route](choice=change) until [it burned me](arrival=on_time) :: unless 2 -> 1
  I think I probably [took the back road](choice=backroad) more than anything, it was just less stressful :: -> 1
  It depended on the day and on a lot of things :: none
  When [a trip ran 45 mins or longer](minutes>=45) I [went with the back road](choice=backroad) the following day, otherwise I [took the highway](choice=highway) :: 1 -> 2; rest -> 3
  If there was an accident report on the radio I would have avoided that road but we didnt get anything like that :: none
  I sampled all 3 and then [commited to the one that had got me there soonest overall](choice=fastest). :: -> 1
  learning by doing :: none
  Except for [Fridays](friday=true) I [used whatever route had the best times](choice=fastest). :: unless 1 -> 2
  The other commuters all seemed to pile onto whichever road was clear the day before, it was kind of funny to watch. :: none
  If [the bridge](previous=bridge) [got me there on time](arrival=on_time) I [took the bridge](choice=bridge) again :: 1 & 2 -> 3
  i dont know :: none
  Consistency over speed. I [picked the one with no nasty surprises](choice=reliable). :: -> 1
  I wouldnt [take a road again](choice=repeat) right after [it made me late](arrival=late), out of spite mostly :: 2 -> never 1
  I was hoping to spot a weekly cycle in the delays and kept looking right to the end. :: none
---
name: task 23
task: "On each of 150 trials people guessed whether the left or the right light would come on."
variables:
  lit: {means: the light that came on last time, values: [left, right]}
  guess: {means: whether the last guess was correct, values: [correct, wrong]}
  run: {means: times in a row that the same light has come on, unit: trials}
  trial: {means: number of the trial, unit: trials}
decisions:
  choice: {left: guess the left light, right: guess the right light, again: make the same guess as last time, flip: change from the last guess, follow: guess the light that came on last time, other: guess the light that did not come on last time, frequent: guess the light that has come on most often}
reports: |
  Left came on way more so I just [pressed left](choice=left) the whole time. :: -> 1
  [whichever one just lit up](choice=follow), thats what i picked :: -> 1
  I was convinced there was a sequence and spent the entire time trying to crack it. First I thought it was groups of four, then I thought maybe the number of lefts went up by one each time, and then I wondered if it had to do with how fast I pressed. None of those held up. If it turns out it was just random I am going to be a little annoyed lol :: none
  After [the same bulb had come on 3 or more times](run>=3) I [bet on the other one](choice=other) because it was due. :: 1 -> 2
  [Kept my answer](choice=again) when [I was right](guess=correct) and [changed it](choice=flip) when [I wasnt](guess=wrong) :: 2 -> 1; 4 -> 3
  It went something like left left right, left left left right, but not always. :: none
  just [went back and forth](choice=flip) :: -> 1
  i only guessed :: none
  [Right](choice=right) most of the time. I mean the right side, not that I was correct lol :: -> 1
  I [picked the one that stayed dark the previous time](choice=other) :: -> 1
  I tried to feel the rhythm of it, sort of like a drum beat :: none
  If [the right one lit](lit=right), I [went left](choice=left) next, as right hardly ever came twice. :: 1 -> 2
  [Go with the streak](choice=follow) until [it hits 5](run>=5), then [go against it](choice=other). :: unless 2 -> 1; 2 -> 3
  I believe it was about 70 percent one side and 30 the other. :: none
  Wasted ages hunting for a pattern and then gave up and [hit the one that lights most](choice=frequent). :: -> 1
  when [i missed](guess=wrong) i [switched sides](choice=flip) :: 1 -> 2
  No rule. It's random and I treated it that way. :: none
  I [held the same button](choice=again) over and over regardless of what happened :: -> 1
  tried to remember the last several lights :: none
  [Left](choice=left) [after a left](lit=left), [right](choice=right) [after a right](lit=right). :: 2 -> 1; 4 -> 3
  I tried alternating for a bit but it was terrible so I stopped. After that I dunno. :: none
  Play the odds, [pick the majority light](choice=frequent) :: -> 1
  If [I'd just been wrong](guess=wrong) I [went back to left](choice=left), that was my home base. :: 1 -> 2
  I closed my eyes and tried to picture which would glow. Not kidding. :: none
  when [a light came on twice running](run>=2) I'd [jump on it](choice=follow) :: 1 -> 2
  [First 50](trial<=50) I was [copying the previous light](choice=follow). The remaining ones I only [pressed right](choice=right), which worked better. :: 1 -> 2; rest -> 3
  get as many correct as I could :: none
  I basically stopped [choosing right](choice=right) altogether :: -> never 1
  Once [left](lit=left) [had been on more than three times in a row](run>3) I'd [throw in a right](choice=right). :: 1 & 2 -> 3
  The computer seemed to know what I was going to press and do the opposite :: none
  [stayed on a side](choice=again) til [it was wrong](guess=wrong) :: unless 2 -> 1
  I counted flashes. :: none
  Weirdly I [changed my guess](choice=flip) [after getting one](guess=correct), and [repeated it](choice=again) [after missing](guess=wrong). Felt like it had to come around eventually. :: 2 -> 1; 4 -> 3
  I zoned out to be honest, there were so many trials :: none
  i was always one step behind, just [echoing the last light](choice=follow) :: -> 1
  Never [bet against](choice=other) [a run of 3 or more](run>=3). :: 2 -> never 1
  I tried to match my guesses to how things seemed to be going. :: none
  [leaned toward left](choice=left) :: -> 1
  [By trial 100](trial>=100) I was tired and from there I simply [repeated my previous answer](choice=again). :: 1 -> 2
  Sometimes left, sometimes right :: none
  I assumed they would take turns, so [left light](lit=left) meant [guess right](choice=right) and [right light](lit=right) meant [guess left](choice=left) :: 1 -> 2; 3 -> 4
  There were long stretches on one side and short bursts on the other, that's all I noticed. :: none
  if it aint broke dont fix it. [correct guess](guess=correct), [same guess](choice=again) :: 1 -> 2
---
name: task 24
task: "People played matching pennies against another player for 60 rounds, and won a point when the two coins matched."
variables:
  result: {means: outcome of the last round, values: [won, lost]}
  theirs: {means: the side the other player showed last, values: [heads, tails]}
  mine: {means: the side the participant showed last, values: [heads, tails]}
  streak: {means: rounds lost in a row, unit: rounds}
  lead: {means: own score minus the other player's score, unit: points}
decisions:
  choice: {heads: show heads, tails: show tails, same: show the same side as last time, turn: change from one's own last side, copy: show what the other player showed last, opposite: show the opposite of what the other player showed last}
reports: |
  [tails](choice=tails) never fails :: -> 1
  I [played whatever they had played the round before](choice=copy). :: -> 1
  Tried to be as unpredictable as I could :: none
  I figured there was no way to really know what the other guy would do, and when I tried to outthink him I only confused myself. So I made it simple, if [I won](result=won) I [left the coin alone](choice=same) and if [I lost](result=lost) I [turned it over](choice=turn). He might have picked up on it toward the end becuase I lost a bunch, but I kept at it anyway. :: 1 -> 2; 3 -> 4
  They almost never repeated so I [put down the reverse of their last coin](choice=opposite) :: -> 1
  My opponent tended to change sides after losing and sit still after winning. :: none
  [heads](choice=heads) [tails](choice=tails) [heads](choice=heads) [tails](choice=tails) all the way down :: -> cycle 1 2 3 4
  [After I won](result=won) I knew theyd change, so I [changed](choice=turn) as well. :: 1 -> 2
  its a coin flip, 50 50 :: none
  I [sat on one side](choice=same) and only [turned it](choice=turn) after [losing three straight](streak>=3). :: unless 3 -> 1; 3 -> 2
  If [they showed heads](theirs=heads) I [went tails](choice=tails) next. If they showed tails I didn't have a set answer. :: 1 -> 2
  I tried to get in their head and think what they thought I'd do :: none
  When [I was ahead](lead>0) I just [coasted on heads](choice=heads), when [behind](lead<0) I started [mirroring them](choice=copy) :: 1 -> 2; 3 -> 4
  [Heads](choice=heads) a lot more than tails :: -> 1
  I flipped an actual quarter on my desk. :: none
  I copied them at first but they caught on, so I went to [doing the opposite of their last move](choice=opposite) and kept that up. :: -> 1
  [changed](choice=turn) every single round :: -> 1
  pretty sure it was a bot. it did two heads then two tails for ages :: none
  [On a loss](result=lost) I would [take the side they'd just beaten me with](choice=copy). :: 1 -> 2
  If [tails](mine=tails) [won for me](result=won) I [played tails](choice=tails) again :: 1 & 2 -> 3
  Nothing in particular :: none
  I [didnt budge](choice=same) [after losing](result=lost), figured they expected me to switch :: 2 -> 1
  [Down by 5 or more](lead<=-5) I'd [go to straight tails](choice=tails) to try and shake things up. :: 1 -> 2
  I watched for habits in the other person and tried to exploit them. :: none
  [same side](choice=same) over and over, let them overthink it :: -> 1
  I had been doing all heads, that stopped working and I abandoned it. The rest was guesses. :: none
  Their heads usually came in bunches so [after their heads](theirs=heads) I'd [go heads](choice=heads). [Tails from them](theirs=tails) was usually a one off so I'd [go heads](choice=heads) then too. :: 1 -> 2; 3 -> 4
  match the coin :: none
  [two losses back to back](streak>=2) and I'd start [playing the reverse of what they just did](choice=opposite) :: 1 -> 2
  Whenever [we were tied](lead=0) I [picked heads](choice=heads), for luck. :: 1 -> 2
  It felt like whatever I did they were a step ahead, very frustrating game :: none
  I [stayed with a side](choice=same) for as long as [it kept matching](result=won) :: 2 -> 1
  I went fast and didn't think :: none
  If [I won](result=won) I [followed their last coin](choice=copy), and if [I lost](result=lost) I [went against it](choice=opposite), kind of. Not every time. :: 1 -> 2; 3 -> 4
  Looked at the history bar for repeats :: none
  Copying was a trap so I made a point of not [playing their previous side](choice=copy). :: -> never 1
  [lost](result=lost) [on heads](mine=heads), [go tails](choice=tails). [lost](result=lost) [on tails](mine=tails), [go heads](choice=heads) :: 1 & 2 -> 3; 4 & 5 -> 6
  I switched it up now and then when it felt right. :: none
  With [a lead of more than 3](lead>3) I quit fiddling and [left my coin as it was](choice=same). :: 1 -> 2
  i dont think i understood this one :: none
  I guess I [favored tails](choice=tails)? not on purpose :: -> 1
  The other player liked heads, maybe two thirds of the time. :: none
  any time [they put tails](theirs=tails) i [put tails](choice=tails) the next go :: 1 -> 2
---
name: task 25
task: "People played 20 rounds of a prisoner's dilemma with one partner, choosing on each round to cooperate or to defect."
variables:
  partner: {means: the partner's last move, values: [cooperated, defected]}
  own: {means: the participant's own last move, values: [cooperated, defected]}
  betrayals: {means: times the partner has defected so far, unit: times}
  round: {means: number of the round, unit: rounds}
  gap: {means: own points minus the partner's points, unit: points}
decisions:
  choice: {cooperate: cooperate with the partner, defect: defect against the partner, mirror: do what the partner did last round, repeat: do the same as one did last round, change: do the opposite of one's own last move}
reports: |
  Tit for tat. [Opened](round=1) with [cooperate](choice=cooperate) and then [gave back whatever I got](choice=mirror). :: 1 -> 2; rest -> 3
  I always [cooperated](choice=cooperate), its the right thing to do :: -> 1
  I wanted to see what kind of person I was dealing with. :: none
  [defect](choice=defect). sorry but its the only way you cant get screwed :: -> 1
  My partner would play along for three or four rounds and then stab me in the back. :: none
  [Worked together](choice=cooperate) the whole game and then [defected](choice=defect) [on round 20](round=20) since they couldnt get me back :: unless 3 -> 1; 3 -> 2
  if [they cooperated](partner=cooperated) [so did I](choice=cooperate), if [they defected](partner=defected) I [defected](choice=defect) :: 1 -> 2; 3 -> 4
  Tried to get a good outcome for both of us :: none
  i just [did what they did](choice=mirror) :: -> 1
  I remember this from an econ class but couldnt recall what you're supposed to do :: none
  Whenever [I fell behind in points](gap<0) I [defected](choice=defect) to catch up, if [even or ahead](gap>=0) I [cooperated](choice=cooperate). :: 1 -> 2; 3 -> 4
  [alternated](choice=change), one nice one mean :: -> 1
  I went with my conscience :: none
  Began as a cooperator but got tired of being a doormat, so I ended up [defecting](choice=defect) pretty much always. :: -> 1
  maximize my points :: none
  When [they cooperated](partner=cooperated) I [kept doing whatever I was doing](choice=repeat), and when [they defected](partner=defected) I [swapped my move](choice=change). :: 1 -> 2; 3 -> 4
  I never [betrayed](choice=defect) [someone who had just helped me](partner=cooperated) :: 2 -> never 1
  Hard to say, it changed from round to round depending on my mood :: none
  [First 5 rounds](round<=5) [cooperate](choice=cooperate) no matter what to build trust. Then I [matched them](choice=mirror). :: 1 -> 2; rest -> 3
  felt guilty any time [I defected](own=defected) so I always [cooperated](choice=cooperate) right after :: 1 -> 2
  I think the other player was simply copying me with a delay. :: none
  I went back and forth in my head about this because I could see from the table that defecting pays better on any one round, and I do need the bonus. But I kept thinking there is some other person doing this for a few dollars same as me, and I'd feel rotten. So apart from one or two slips I [cooperated](choice=cooperate) the whole way through, whatever they did. :: -> 1
  I tried punishing them for a while, it didn't change anything, so I dropped that idea. :: none
  An eye for an eye. [You burn me](partner=defected), I [burn you](choice=defect) next turn. :: 1 -> 2
  I tried to signal with my choices but there's no chat so who knows if they got it :: none
  [From round 18 on](round>=18) I [defected](choice=defect) because I figured they were about to. :: 1 -> 2
  made my choice at the start and just [kept repeating it](choice=repeat) :: -> 1
  dont trust anybody on the internet lol. never [cooperated](choice=cooperate) :: -> never 1
  I weighed the payoffs in the table each time. :: none
  If [I was up by 10 or more](gap>=10) I could afford to be generous and [cooperated](choice=cooperate). :: 1 -> 2
  none really tbh :: none
  I [treated them exactly how they had treated me the turn before](choice=mirror), good or bad :: -> 1
  [Defected](choice=defect) [on the opener](round=1) to test them. If [they cooperated](partner=cooperated) afterwards I was happy to [cooperate](choice=cooperate) too. :: 2 -> 1; 3 -> 4
  Was it a real person? I kept wondering about that more than playing :: none
  If [I defected](own=defected) and [they still cooperated](partner=cooperated) I [did it again](choice=defect), free points :: 1 & 2 -> 3
  Even when [they defected on me](partner=defected) I [kept cooperating](choice=cooperate), hoping they would come around. :: 1 -> 2
  be fair but not stupid :: none
  as long as [their record was clean](betrayals=0) i [cooperated](choice=cooperate) :: 1 -> 2
  I tried to anticipate their next move. :: none
  I'd planned to turn on them at the end but couldn't bring myself to, so it was [cooperation](choice=cooperate) throughout. :: -> 1
  A bit of both, no particular order. :: none
---
name: task 27
task: "People took 40 penalty kicks against a computer goalkeeper, aiming left, centre or right."
variables:
  shot: {means: outcome of the last kick, values: [goal, saved]}
  dive: {means: where the keeper went on the last kick, values: [left, centre, right]}
  saves: {means: kicks saved in a row, unit: kicks}
  kick: {means: number of the kick, unit: kicks}
decisions:
  choice: {left: aim left, centre: aim down the middle, right: aim right, same: aim at the same spot as last time, different: aim at a different spot from last time, chase: aim where the keeper went last time, best: aim at the spot that has scored most}
reports: |
  [Same corner](choice=same) until [he stopped one](shot=saved), then [somewhere else](choice=different). :: unless 2 -> 1; 2 -> 3
  tried to fake out the goalie :: none
  [right side](choice=right) nearly always, thats where I put them in real life :: -> 1
  [Keeper dove left](dive=left), I [shoot right](choice=right). [Keeper dove right](dive=right), I [shoot left](choice=left). :: 1 -> 2; 3 -> 4
  The goalie seemed to go to wherever my previous shot was. Sometimes he'd stand still though. :: none
  [straight down the middle](choice=centre), they always dive :: -> 1
  never [hit the same spot](choice=same) back to back :: -> never 1
  I don't watch soccer so I just clicked :: none
  [After two saves in a row](saves>=2) I'd [blast it up the middle](choice=centre) to reset. :: 1 -> 2
  I [aimed for the part of the net where I'd been scoring the most](choice=best). :: -> 1
  I looked at how he was standing for a clue :: none
  If [I scored](shot=goal) I [moved my aim](choice=different) because he'd be expecting it again. :: 1 -> 2
  Corners only, no [center shots](choice=centre) :: -> never 1
  to score goals :: none
  [Kept moving it around](choice=different) [for 10 kicks](kick<=10), and [after the tenth](kick>10) I [hammered my most successful spot](choice=best) :: 2 -> 1; 3 -> 4
  I was going left all the time but he wised up, so I ditched that and [went right](choice=right) from then on. :: -> 1
  mixed them up at random :: none
  When [he saved it](shot=saved) I [went right back to the same place](choice=same). Double bluff. :: 1 -> 2
  if [he stayed in the middle last time](dive=centre) I [took the left](choice=left) :: 1 -> 2
  I think he had a loop of about five dives but I never got it memorized. :: none
  I avoided [the place he had just dived to](choice=chase). :: -> never 1
  Picked at the last second so even I didn't know :: none
  [A miss](shot=saved) sent me back to [my best scoring spot](choice=best), [a goal](shot=goal) and I'd [repeat the shot](choice=same). :: 1 -> 2; 3 -> 4
  [Kick 1](kick=1) was [to the left](choice=left), and after that I [aimed for his previous dive](choice=chase). :: 1 -> 2; rest -> 3
  there was no beating that keeper, nothing I tried worked :: none
  [new spot](choice=different) each kick :: -> 1
  It took [3 straight saves](saves>=3) to make me [change my target](choice=different), I'm stubborn :: 1 -> 2
  Read the keeper and react. :: none
  When [he'd gone right](dive=right) and [saved it](shot=saved), my next one [went down the center](choice=centre). :: 1 & 2 -> 3
  I did try following his last dive for a bit. Gave it up as useless. :: none
  pure dumb luck :: none
  [Past kick 35](kick>35) I just [went middle](choice=centre) to get it over with :: 1 -> 2
  If [he dove either way](dive!=centre) I [shot center](choice=centre) next, if [he stood still](dive=centre) I [shot right](choice=right). :: 1 -> 2; 3 -> 4
  I imagined I was in the world cup final and went with my heart :: none
  [milked a spot](choice=same) as long as [it kept going in](shot=goal) :: 2 -> 1
  I was trying to work out if the computer learns from you. :: none
  [Whichever direction had the best success rate for me so far](choice=best), more or less. :: -> 1
  [after he went left](dive=left) i wouldnt [shoot left](choice=left) :: 1 -> never 2
  I had no method, sorry :: none
  I picked one spot and just [kept on shooting there](choice=same), saved or not :: -> 1
  Keep him guessing. :: none
  [blocked](shot=saved)? [aim elsewere](choice=different) :: 1 -> 2
---
name: task 28
task: "People played 50 rounds of hide and seek among three doors set in a ring, choosing a door to hide behind while a seeker opened one."
variables:
  outcome: {means: what happened last round, values: [safe, found]}
  opened: {means: the door that the seeker opened last, values: [oak, iron, glass]}
  caught: {means: times found in a row, unit: rounds}
  round: {means: number of the round, unit: rounds}
  score: {means: points so far, unit: points}
decisions:
  choice: {stay: hide behind the same door as last time, move: hide behind a different door, clockwise: go to the next door clockwise, counter: go to the next door counterclockwise, searched: hide behind the door that the seeker just opened, oak: hide behind the oak door, iron: hide behind the iron door, glass: hide behind the glass door}
reports: |
  I just [went round and round clockwise](choice=clockwise) :: -> 1
  [Hid in the door he had just checked](choice=searched). Who looks in the same place twice? :: -> 1
  The seeker went around the circle one door at a time and every so often reversed. :: none
  [stayed put](choice=stay) until [I got found](outcome=found) then [moved](choice=move) :: unless 2 -> 1; 2 -> 3
  [One step anticlockwise](choice=counter) every turn. :: -> 1
  dont get caught :: none
  Kind of hard to put in words. I thought of the doors like a clock face, and if [I got away with it](outcome=safe) I [moved one forward the way the hands go](choice=clockwise), but if [he caught me](outcome=found) I [backed up one the other way](choice=counter) to throw him off. I probably messed it up a few times when I was clicking too quick. :: 1 -> 2; 3 -> 4
  [iron door](choice=iron) mostly, it looked the sturdiest :: -> 1
  I tried to figure out the order he was opening them in :: none
  [After being found](outcome=found) I [stayed right where I was](choice=stay), since he always left to look somewhere else. :: 1 -> 2
  When [he opened oak](opened=oak) I [hid in glass](choice=glass), when [he opened glass](opened=glass) I [hid in iron](choice=iron), and [iron](opened=iron) meant [go to oak](choice=oak). :: 1 -> 2; 3 -> 4; 5 -> 6
  eeny meeny miny moe :: none
  [Went clockwise](choice=clockwise) for [the first 25 rounds](round<=25) then [counter clockwise](choice=counter) for the rest :: 2 -> 1; rest -> 3
  It seemed like he was following me, always showing up where I'd been the round before. :: none
  [keep moving](choice=move), never [sit still](choice=stay) :: -> 1; -> never 2
  I circled clockwise to begin with, but he kept nailing me so I scrapped it and just [camped behind one door](choice=stay). :: -> 1
  I thought about where I would look and didn't go there :: none
  [caught twice running](caught>=2), I'd [jump into the door he just opened](choice=searched) :: 1 -> 2
  [Rotated the way a clock's hands go](choice=clockwise), unless [I'd just been discovered](outcome=found), in which case I [held still](choice=stay) for a turn. :: unless 2 -> 1; 2 -> 3
  no real pattern to what I did :: none
  [the wooden one](choice=oak) :: -> 1
  Once [I got to 30 points](score>=30) I stopped trying and [sat in the same place](choice=stay). :: 1 -> 2
  I tried to stay one step ahead of the seeker :: none
  If [I was safe](outcome=safe) I figured my door was next on his list so I [left](choice=move). :: 1 -> 2
  I [went around the ring backwards](choice=counter), against the clock, and it worked most of the time :: -> 1
  Had a system of hiding where he last looked, but he started doubling up and I gave it up. Then just guessing. :: none
  He liked to recheck doors so I wouldnt [go in the one he just opened](choice=searched) :: -> never 1
  Just random doors. :: none
  whenever [he checked the iron door](opened=iron) i [went to oak](choice=oak) next :: 1 -> 2
  I [began behind glass](choice=glass) [on round 1](round=1) and then [shifted one door clockwise](choice=clockwise) each time after. :: 2 -> 1; rest -> 3
  He opened oak a lot more than the other two I think :: none
  I only [changed doors](choice=stay) if [I'd been found 3 times straight](caught<3). Otherwise I [didnt move](choice=move). :: 2 -> 1; rest -> 3
  I drew the three doors on paper and marked where he went, but it didn't tell me much. :: none
  [getting caught](outcome=found) = [go one door counterclockwise](choice=counter) :: 1 -> 2
  With [fewer than 10 points](score<10) I [hid behind iron](choice=iron), and once [I had 10](score>=10) I started [going round clockwise](choice=clockwise). :: 1 -> 2; 3 -> 4
  tried being sneaky :: none
  If [he found me](outcome=found) [at the oak door](opened=oak) I [ran to iron](choice=iron). :: 1 & 2 -> 3
  I [picked glass](choice=glass) a lot, hiding in plain sight :: -> 1
  I noticed a pattern after a while and used it to my advantage. :: none
  A door that [kept me safe](outcome=safe) [got used again](choice=stay) :: 1 -> 2
  Not sure I had one. I was mostly reacting and hoping for the best, and it went ok I guess :: none
  [different door](choice=move) each round but in no set order :: -> 1
