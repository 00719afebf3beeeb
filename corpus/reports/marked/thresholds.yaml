name: task 29
task: "People pumped up 20 balloons, one at a time. Each pump added 5 cents, which were lost if the balloon burst before they banked."
variables:
  pumps: {means: pumps given to this balloon so far}
  balloon: {means: 'number of the current balloon, from 1 to 20'}
  last_burst: {means: pump on which the most recent burst happened}
  burst_streak: {means: balloons that have just burst in a row}
  banked: {means: total money banked so far, unit: dollars}
decisions:
  choice: {pump: pump the balloon once more, bank: stop and collect the money}
reports: |
  [counted to 12](pumps>=12) and [cashed out](choice=bank) :: 1 -> 2
  I stopped when it looked like it was about to go. :: none
  For [the first three balloons](balloon<=3) I just [kept inflating](choice=pump) to see where they blow. From then on I [collected](choice=bank) [at around 15](pumps>=15). :: 1 -> 2; rest 4 -> 3
  pure gut feeling :: none
  [after 2 pops in a row](burst_streak>=2) i got nervous and [took the money](choice=bank) [at 5 puffs](pumps>=5) :: 1 & 3 -> 2
  I was hoping to make $10 but ended with 6.35, so whatever I did wasnt great :: none
  [8-10 presses](pumps>=8) then [collect](choice=bank). :: 1 -> 2
  Once [I had over five dollars saved up](banked>5) I quit gambling and would [collect](choice=bank) as soon as [I hit 6 pumps](pumps>=6). Before that it was all by feel. :: 1 & 3 -> 2
  a few pumps each, nothing greedy :: none
  Started out doing 30 which was dumb, they all exploded. What I settled on was [saving](choice=bank) [at 14](pumps>=14). :: 2 -> 1
  Each pump was 5 cents so I weighed that against what I could lose :: none
  [On the last two balloons](balloon>=19) I went for broke and didnt [cash in](choice=bank) at all :: 1 -> never 2
  If [the previous one that popped had made it beyond 25](last_burst>25) I felt ok to [keep going](choice=pump) [up to 20](pumps<20). :: 1 & 3 -> 2
  The popping noise made me jump so I turned my sound off. no real strategy :: none
  [ten](pumps>=10) then [bank](choice=bank) :: 1 -> 2
  I kept blowing it up till it felt big enough and then saved :: none
  Anything [less than 9 pumps](pumps<9) isnt worth [collecting](choice=bank) so I didnt. [Above 18](pumps>18) I always [collected](choice=bank). In between depended on my mood honestly. :: 1 -> never 2; 3 -> 4
  first half ([balloons 1-10](balloon<=10)) i [stopped](choice=bank) [at 8](pumps>=8), [second half](balloon>10) i got braver and [stopped](choice=bank) [at 16](pumps>=16) :: 1 & 3 -> 2; 4 & 6 -> 5
  One burst on the 2nd pump!! After that I figured it was rigged and there's no point planning. :: none
  just [pumped](choice=pump) every one till it burst, it was more fun :: -> 1
  I [took the cash](choice=bank) somewhere [about 25 pumps in](pumps>=25) give or take :: 2 -> 1
  Tried to find a pattern like short long short but couldnt :: none
  When [the last explosion came early, like under 6 clicks](last_burst<6), I figured I was due a long one and [kept inflating](choice=pump) until [22](pumps>=22). :: 1 unless 3 -> 2
  maximize earnings while minimizing pops :: none
  as long as [my total was under $2](banked<2) i had nothing to lose so i [kept pressing](choice=pump) :: 1 -> 2
  I think I lost 7 of the 20. I varied it a lot. :: none
  If [I'd lost three straight](burst_streak>=3) I would [bank](choice=bank) right away just to get something on the board :: 1 -> 2
  went a little higher after a success and a little lower after a pop :: none
  I assumed that the max was probably 64, and I vaguely remember from a stats class that you want half, so I [continued](choice=pump) until [32](pumps>=32) and then [stopped](choice=bank). It did not feel like it was working but I stuck with it anyway. :: unless 2 -> 1; 2 -> 3
  VERY NICE GAME :: none
  my total didnt matter to me, i just [colected](choice=bank) once [i got to 11 or 12 taps](pumps>=11) :: 2 -> 1
  [From balloon 15 onward](balloon>=15) I played safe, [money in the bank](choice=bank) [at five pumps](pumps>=5). :: 1 & 3 -> 2
  I stopped sooner once I had a decent amount saved :: none
  [keep airing it up](choice=pump) while [below 13](pumps<13) :: 2 -> 1
  honestly I lost count most of the time :: none
  The moment [my winnings hit 8 bucks](banked>=8) I stopped pumping altogether and just [clicked collect](choice=bank) through the remaining ones. :: 1 -> 2
  I guess I tended to [bail](choice=bank) [around six or seven pumps](pumps>=6), not sure :: 2 -> 1
---
name: task 30
task: "People interviewed up to 30 job candidates one by one, and hired the current one or saw the next. They could not go back."
variables:
  score: {means: 'test score of the current candidate, 0 to 100'}
  best_so_far: {means: highest score among the candidates already rejected}
  position: {means: 'number of the current candidate, from 1 to 30'}
  rank: {means: 'rank of this candidate among those seen, 1 being best'}
decisions:
  choice: {hire: accept this candidate, next: reject and see the next candidate}
reports: |
  [Skipped](choice=next) [the first ten](position<=10) no matter what, then [took](choice=hire) the first person who [beat everybody before them](rank=1). :: 2 -> 1; rest 4 -> 3
  anyone [90 or up](score>=90) [got the job](choice=hire) :: 1 -> 2
  I waited for someone good enough. :: none
  I never [hired](choice=hire) [the first applicant](position=1), you need something to compare to :: 2 -> never 1
  [under 70](score<70) = [automatic no](choice=next) :: 1 -> 2
  I work in HR and this is nothing like how it is done lol :: none
  looked at several to get a feel for the range and then picked a high one :: none
  If [they were in the top 3](rank<=3) so far and [I was past number 20](position>20) I [grabbed them](choice=hire) :: 1 & 2 -> 3
  passed on a 97 once and regretted it the whole time :: none
  [took](choice=hire) [the very first one](position=1) each time to finish faster, sorry :: 2 -> 1
  If [I had already let someone in the 90s go](best_so_far>=90), I lowered my sights and [accepted](choice=hire) [75 or better](score>=75) since the star was likely gone. :: 1 & 3 -> 2
  There were 30 people and only 1 job so I tried to be picky :: none
  [didnt bother](choice=next) with anyone who [wasnt ranked number one](rank>1) at the time :: 2 -> 1
  my intuition mostly :: none
  [75-80 and above](score>=75) [was fine by me](choice=hire) :: 1 -> 2
  My standards dropped the closer I got to the end. :: none
  At first I wanted 95s but kept running out of people, so I changed to [offering it](choice=hire) to anybody with [at least an 82](score>=82). :: 2 -> 1
  pick the best canidate :: none
  I would not [employ](choice=hire) somebody who [got less than fifty on the test](score<50), even at the end. :: 2 -> never 1
  [kept flipping](choice=next) through [the first 5 or 6](position<=5), after that first one over 78 :: 2 -> 1
  I got the 50 cent bonus in 2 rounds but I think that was luck. :: none
  If [the top mark I had turned down was still only 65 or lower](best_so_far<=65) it seemed like a weak pool, so [a 70+](score>=70) would [get an offer](choice=hire). :: 1 & 2 -> 3
  compared each to the one right before :: none
  always [went on to the next one](choice=next), I wanted to see them all and just got stuck with the final guy :: -> 1
  I don't really know. When the number jumped out at me I went with it, and sometimes I clicked too quick and missed a good one. :: none
  [a perfect 100](score=100) was [an instant yes](choice=hire), rest was guessing :: 1 -> 2
  Made a point of not [choosing anyone](choice=hire) [before interview 15](position<15). :: 2 -> never 1
  wanted high scores :: none
  ignored the ranking. [moved on](choice=next) if [the grade was below like 88](score<88) :: 2 -> 1
  I thought about having a cut off of 80 but never really did it :: none
  if [4 or more earlier people were better than them](rank>=5), [skip](choice=next) :: 1 -> 2
  Tried not to be greedy :: none
  lucky number 7, I [hired](choice=hire) [the seventh person](position=7) every round :: 2 -> 1
  Until [I'd seen and rejected at least one 80](best_so_far>=80) I [kept going](choice=next), because I wanted to know what good looked like. :: unless 1 -> 2
  The scores seemed to run from about 20 to 99. I just watched how they went. :: none
  [accepted](choice=hire) unless [they scored below 65](score<65) :: unless 2 -> 1
  not to early and not to late :: none
---
name: task 31
task: "People picked berries from bushes that gave less with each pick, and chose to pick again or to walk to a fresh bush."
variables:
  last_yield: {means: berries from the latest pick}
  first_yield: {means: berries from the first pick at this bush}
  picks: {means: picks made at this bush}
  travel: {means: time to walk to the next bush, unit: seconds}
  time_left: {means: time left in the round, unit: seconds}
decisions:
  choice: {stay: pick again at this bush, leave: walk to a new bush}
reports: |
  [moved on](choice=leave) when [it dropped under 5 berries](last_yield<5) :: 2 -> 1
  I left when the bush was getting low. :: none
  [Four picks per bush](picks>=4) and [go](choice=leave). :: 1 -> 2
  [In the last 10 seconds](time_left<=10) theres no point walking so I just [stayed put](choice=stay) :: 1 -> 2
  If [a plant opened with less than 8](first_yield<8) I [ditched it](choice=leave) straight away. If it started at 12 or more I gave it at least five goes. :: 1 -> 2
  got 412 berries, pretty happy with that :: none
  as long as [i was getting 6+](last_yield>=6) i [kept harvesting](choice=stay) :: 1 -> 2
  When the walk was long I stuck around longer, when it was short I hopped about more. :: none
  [stripped each one](choice=stay) till [it gave nothing](last_yield<=0), then [next](choice=leave) :: unless 2 -> 1; 2 -> 3
  just mashed the space bar in a rhythm :: none
  I never [left](choice=leave) [before my third try](picks<3) since sometimes it bounced back up :: 2 -> never 1
  [Double digits](last_yield>=10) [stay](choice=stay), [single digits](last_yield<10) [go](choice=leave) :: 1 -> 2; 3 -> 4
  I tried to keep my average up :: none
  I hated waiting so I never [switched bushes](choice=leave) at all :: -> never 1
  [Around 4-5 berries](last_yield<=4) was my sign to [find a new patch](choice=leave), provided [there was more than 20 secs on the clock](time_left>20). :: 1 & 3 -> 2
  a couple of grabs and then on to the next :: none
  If [the next shrub was under five seconds away](travel<5) I'd only [pick twice](picks>=2) and then [head over](choice=leave). :: 1 & 2 -> 3
  The rounds were 4 minutes which felt really long. I zoned out some. :: none
  I began by counting to 5 picks but that wasted the good bushes, so I ended up going purely on the haul: [3 or fewer](last_yield<=3) and [I'm out](choice=leave). :: 1 -> 2
  left when it was giving about half what it did at the start :: none
  [Final half minute](time_left<=30) I didnt [travel](choice=leave) anymore :: 1 -> never 2
  had no rule :: none
  the rich ones where [the first handful was over 15](first_yield>15), I stayed for [8 clicks](picks>=8) then [left](choice=leave) :: 1 & 2 -> 3
  I would never [walk away](choice=leave) from a bush [still paying more than seven](last_yield>7). :: 2 -> never 1
  I pick blackberries in real life and you always think the next bush is better, so I tried not to fall for that, with mixed results. :: none
  Whenever [the trip took over 8 sec](travel>8) I [kept picking](choice=stay) untill [it was down to 2](last_yield<=2) :: 1 unless 3 -> 2
  collect as many as posible :: none
  Either [7 picks](picks>=7) or [a pick below 4](last_yield<4), whichever came first, and I'd [switch](choice=leave). :: 1 | 2 -> 3
  While [I had more than a minute to go](time_left>60) I was fussy and [bailed](choice=leave) [at 8 berries](last_yield<=8). [Under a minute](time_left<60) I just [kept at whatever bush I had](choice=stay). :: 1 & 3 -> 2; 4 -> 5
  the ones with darker leaves seemed better? :: none
  if [i saw a 1](last_yield=1) or [a 2](last_yield=2) i [left](choice=leave) :: 1 | 2 -> 3
  It went down by 1 or 2 each time, I noticed that much. Didn't do anything with it. :: none
  Didn't watch the timer. Just [stayed](choice=stay) [above 5](last_yield>5) and [left](choice=leave) [at 5 or below](last_yield<=5). :: 2 -> 1; 4 -> 3
  duds ([starting at six or less](first_yield<=6)) got [two tries](picks>=2) and then [bye](choice=leave) :: 1 & 2 -> 3
  when I got bored of a bush I changed :: none
  I think [roughly ten pulls](picks>=10) and then I'd [wander off](choice=leave), though I wasnt counting that carefully :: 1 -> 2
  [Walking 12 seconds or more](travel>=12) is just not worth it, in those forests I [remained where I was](choice=stay). :: 1 -> 2
  balance between time walking and time picking :: none
  If [it was still at nine or better](last_yield>=9) [after 5 harvests](picks>=5) I [kept going](choice=stay) :: 1 & 2 -> 3
  Stayed while the numbers were decent. :: none
  [new bush](choice=leave) [at 3ish](last_yield<=3) :: 2 -> 1
---
name: task 33
task: "A partner proposed how to split a pot of money in each of 16 rounds. People accepted, rejected so that both got nothing, or sent a counteroffer."
variables:
  my_amount: {means: money offered to the participant, unit: dollars}
  their_amount: {means: money that the proposer would keep, unit: dollars}
  my_share: {means: the participant's share of the pot, unit: percent}
  round: {means: 'number of the round, from 1 to 16'}
decisions:
  choice: {accept: take the split, reject: refuse so that both get nothing, counter: ask for a different split}
reports: |
  [Took everything](choice=accept). Something beats nothing. :: -> 1
  [less than 30%](my_share<30) and I [said no](choice=reject) :: 1 -> 2
  I accepted if it was fair and rejected if it was insulting. :: none
  [Half or better](my_share>=50) I [took](choice=accept), [25](my_share>=25) [up to 50 percent](my_share<50) I [haggled](choice=counter), [below 25](my_share<25) [nobody gets paid](choice=reject). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  if [i was getting at least 4 dollars](my_amount>=4) i [didnt care](choice=accept) what they got :: 1 -> 2
  pretty sure the partner was a bot :: none
  I [turned down](choice=reject) [the first three offers](round<=3) to show I meant business, then [agreed](choice=accept) to anything [from 35% up](my_share>=35). :: 2 -> 1; rest 4 -> 3
  If [they were pocketing more than $15](their_amount>15) I [asked for a new deal](choice=counter) :: 1 -> 2
  treat others how you want to be treated :: none
  [A dollar or less](my_amount<=1) is a slap in the face. [Declined](choice=reject) those. :: 1 -> 2
  never [used the reject button](choice=reject), seemed spiteful :: -> never 1
  The pots went from $10 to $30 so it was hard to have one rule. :: none
  [around 40%](my_share>=40) was where I'd start [saying yes](choice=accept) :: 1 -> 2
  depended on my mood and how the last one went :: none
  [$5+](my_amount>=5) [yes](choice=accept). [under 5](my_amount<5) i [pushed back with my own offer](choice=counter) :: 1 -> 2; 3 -> 4
  Tried to get them to be more generous over time. :: none
  Even if the split was lopsided, like [under 20%](my_share<20), I [swallowed my pride](choice=accept) provided [it came to 6 bucks or more](my_amount>=6). :: 1 & 3 -> 2
  someone offered me 2 out of 20, unbelievable :: none
  all about fairness :: none
  When [they kept ten or more](their_amount>=10) and [left me with three or less](my_amount<=3) I [blew it up](choice=reject) for both of us. :: 1 & 2 -> 3
  always [countered](choice=counter), doesnt hurt to ask :: -> 1
  I looked at the percent more than the dollars :: none
  only [said no](choice=reject) to [zero](my_amount=0) :: 2 -> 1
  I rejected a few low ones on principle but couldnt tell you where the line was :: none
  [After round 10](round>10) I was tired of arguing and [okayed them](choice=accept) all. :: 1 -> 2
  If [the other guy was only keeping 5 dollars or under](their_amount<=5) then fine, [deal](choice=accept) :: 1 -> 2
  make the most money :: none
  Needed [45-50%](my_share>=45) to [accept](choice=accept), otherwise I [sent one back](choice=counter). :: 1 -> 2; rest -> 3
  I put myself in their shoes and asked what I would of offered, and if it was close to that then good. They told us 1 of the 16 rounds would be paid so I took each one seriously. :: none
  not worth [countering](choice=counter) when [im already getting over $8](my_amount>8), so i never did :: 2 -> never 1
  In the first half, so [through round 8](round<=8), I [vetoed](choice=reject) anything [under 40 percent](my_share<40). Later only under 15. :: 1 & 3 -> 2
  random clicks to see how they'd react :: none
  Anything [more than a quarter of the pot](my_share>25) I [took](choice=accept) :: 1 -> 2
  I made about $60 total I think :: none
  I opened with [a counteroffer](choice=counter) [in round one](round=1) to test them, after that no plan. :: 2 -> 1
  said yes when the amount was big enough :: none
  If [they tried giving me more than 60%](my_share>60) I felt bad and [proposed an even split](choice=counter) instead :: 1 -> 2
  [refused](choice=reject) whenever [their side was 20 dollars plus](their_amount>=20). greedy :: 2 -> 1
---
name: task 34
task: "People held shares in a company over 20 trading days, and each day chose to sell, hold or buy more."
variables:
  price: {means: today's share price, unit: dollars}
  gain: {means: 'change in value since purchase, negative for a loss', unit: percent}
  daily_change: {means: 'change in price since yesterday, negative for a fall', unit: percent}
  down_days: {means: days in a row that the price has fallen}
  days_left: {means: 'trading days left, counting today, from 20 down to 1'}
decisions:
  choice: {sell: sell the shares, hold: keep the shares and do nothing, buy: buy more shares}
reports: |
  buy low sell high :: none
  [Cashed out](choice=sell) when [I was up 10% overall](gain>=10). :: 2 -> 1
  [sold](choice=sell) [above $60](price>60), [bought](choice=buy) [below $40](price<40), [sat tight](choice=hold) in between :: 2 -> 1; 4 -> 3; rest -> 5
  I never [sell](choice=sell) [at a loss](gain<0). :: 2 -> never 1
  [After 3 red days in a row](down_days>=3) I [dumped it](choice=sell) :: 1 -> 2
  I watched the graph and tried to guess the peak :: none
  [held](choice=hold) until [the last day](days_left=1) and then [sold](choice=sell) :: unless 2 -> 1; 2 -> 3
  [Stop loss](choice=sell) at [15 percent down from what I paid](gain<=-15), [take profit](choice=sell) at [25 up](gain>=25). :: 2 -> 1; 4 -> 3
  We started with $1000 and I just wanted to not end below that. :: none
  if [it fell more than 5% in one day](daily_change<-5) i [bought the dip](choice=buy) :: 1 -> 2
  diamond hands, [hold](choice=hold) no matter what :: -> 1
  got out once I had a nice profit :: none
  [A one day jump of 8-10%](daily_change>=8) never lasts so I'd [unload](choice=sell) then :: 1 -> 2
  I didn't [add any shares](choice=buy) with [fewer than 4 days to go](days_left<4) :: 2 -> never 1
  I know nothing about stocks, my husband does all that :: none
  [two drops back to back](down_days>=2) and I'd [pick up more](choice=buy), figuring it would rebound :: 1 -> 2
  It hit 88 once and I missed it. Was chasing that the rest of the game. :: none
  [In the final three days](days_left<=3) I [sold](choice=sell) if [I was in the green](gain>0) at all. :: 1 & 3 -> 2
  followed the trend :: none
  any day [it went up](daily_change>0) I [kept it](choice=hold), any day [it went down](daily_change<0) I [sold](choice=sell) :: 1 -> 2; 3 -> 4
  It was a random walk as far as I could see so nothing I did would matter :: none
  [under thirty bucks](price<30) is a bargain, [loaded up](choice=buy) :: 1 -> 2
  panicked after a few bad days :: none
  never [bought extra](choice=buy) :: -> never 1
  I tried to stay calm and not overreact to the little wiggles :: none
  When [I was down over 20% total](gain<-20) and [there were still at least ten days](days_left>=10) to recover I averaged down and [bought](choice=buy). :: 1 & 2 -> 3
  wouldn't [let it go](choice=sell) for [less then 55](price<55) :: 2 -> never 1
  made 14% in the end, no idea how :: none
  [One down day](down_days=1) I'd [ride out](choice=hold). [Four straight](down_days>=4) and I was done, [sell](choice=sell). :: 1 -> 2; 3 -> 4
  a bit of all three :: none
  If [it climbed 3% or more from the day before](daily_change>=3) I jumped on and [got more](choice=buy), unless [it was already over $70](price>70). :: 1 unless 3 -> 2
  I sold when it was higher than it had been for a while :: none
  was only guessing :: none
  [A crash of ten percent or worse overnight](daily_change<=-10) made me [bail](choice=sell). :: 1 -> 2
  [kept holding](choice=hold) while [my return was below 12ish percent](gain<12) :: 2 -> 1
  Looked for shapes in the chart, like a double top. I have traded crypto for 6 years and old habits die hard, not that it helped here. :: none
  no way was i [purchasing](choice=buy) [at 65 or above](price>=65) :: 2 -> never 1
  I'd [sell](choice=sell) if [I was ahead by 5% or more](gain>=5) and [it had just slipped two days running](down_days>=2). :: 2 & 3 -> 1
---
name: task 35
task: "People played a card game against a dealer, drawing cards to get close to 21 without going over."
variables:
  total: {means: sum of the cards in the participant's hand}
  dealer_card: {means: 'value of the dealer''s face-up card, from 2 to 11'}
  cards: {means: number of cards in the participant's hand}
  losses: {means: hands lost in a row}
  chips: {means: chips that the participant has}
decisions:
  choice: {draw: take another card, stand: keep the hand as it is, double: double the bet and take one last card}
reports: |
  [hit](choice=draw) on [16 or less](total<=16), [stay](choice=stand) on [17+](total>=17) :: 2 -> 1; 4 -> 3
  Get close to 21 without busting. :: none
  I never took a card if it could bust me so [12 and up](total>=12) I [stopped](choice=stand) :: 1 -> 2
  Always [doubled down](choice=double) [on eleven](total=11). :: 2 -> 1
  If [the dealer showed 6 or lower](dealer_card<=6) I [stuck](choice=stand) on [13 or more](total>=13) and let him bust. If [he had 7 or higher](dealer_card>=7) I [kept hitting](choice=draw) till [17](total>=17). :: 1 & 3 -> 2; 4 unless 6 -> 5
  its all luck :: none
  once [i was holding four cards](cards>=4) i [quit](choice=stand), a fifth felt like tempting fate :: 1 -> 2
  [After losing 3 hands straight](losses>=3) I'd [double](choice=double) to win it back :: 1 -> 2
  I drew when my hand was low and held when it was high :: none
  Didn't [double](choice=double), ever. I don't like gambling. :: -> never 1
  [stopped](choice=stand) [at around 15-16](total>=15) :: 2 -> 1
  Started with 100 chips, got up to 180, and lost most of it. :: none
  with [my stack under 30](chips<30) I wouldnt [risk doubling](choice=double) :: 1 -> never 2
  [Twist](choice=draw) [below 14](total<14), [stick](choice=stand) [above 17](total>17), and in between I went on feel. :: 2 -> 1; 4 -> 3
  tried to count the face cards but lost track :: none
  When [the house had a ten or better up](dealer_card>=10) I assumed 20 and [kept drawing](choice=draw) until [I had at least 18](total>=18) :: 1 unless 3 -> 2
  I played the way my grandpa taught me :: none
  The dealer got 21 like five times, come on :: none
  I was aggressive, I [asked for another](choice=draw) on anything [short of nineteen](total<19). :: 2 -> 1
  If [I had over 150 chips](chips>150) I could afford some fun so I [doubled](choice=double) on [any hand under 12](total<12). :: 1 & 3 -> 2
  basic strategy from what i remember :: none
  [after 2 losses](losses>=2) i tightened up and [held](choice=stand) [at 14](total>=14) :: 1 & 3 -> 2
  I used to hit 16s in the early hands and busted constantly. Learned my lesson and [stayed](choice=stand) [from 16 up](total>=16). :: 2 -> 1
  Thought about how many cards would help vs hurt :: none
  just [kept what I was dealt](choice=stand) and hoped the dealer went over :: -> 1
  You never [hit](choice=draw) [an 18 or higher](total>=18), thats the only rule I had :: 2 -> never 1
  more careful when i was running out of chips :: none
  If [their card was a 5](dealer_card=5) or [a 6](dealer_card=6) I [upped my bet](choice=double) x2 :: 1 | 2 -> 3
  [eleven or under](total<=11) you can't go over so [take one](choice=draw) :: 1 -> 2
  I had a feeling about what card was coming next, and was right more than you would think. :: none
  [Three cards](cards=3) and [15 or more](total>=15), [I'm done](choice=stand). With [only two cards](cards=2) I would still [draw](choice=draw) [on 15](total=15). :: 1 & 2 -> 3; 4 & 6 -> 5
  none really, sorry :: none
  [Down to my last 10 chips](chips<=10) I [doubled](choice=double) everything, go big or go home :: 1 -> 2
  I didn't look at the dealers card, just [held](choice=stand) once [I was past sixteen](total>16). :: 2 -> 1
  A win paid 2 to 1 or something so I just tried to win as many as I could :: none
  no [doubling](choice=double) [against a 9 or above](dealer_card>=9) :: 2 -> never 1
  [12](total>=12) [thru 16](total<=16) I'd [hit](choice=draw) only if [the dealer had more than a 6](dealer_card>6), otherwise [stay](choice=stand) :: 1 & 2 & 4 -> 3; rest 1 & 2 -> 5
  Changed it up after a losing streak :: none
  mostly [hit](choice=draw) lol, I busted a ton :: -> 1
  Played it safe. :: none
  i paid attention to both my sum and what the dealer had :: none
---
name: task 37
task: "People earned points by staying at home, and each minute chose to wait, walk to the bus stop or call a taxi. An app gave three estimates of when the bus would come."
variables:
  earliest: {means: earliest time at which the bus might arrive, unit: minutes from now}
  likely: {means: most likely time at which the bus will arrive, unit: minutes from now}
  latest: {means: latest time at which the bus might arrive, unit: minutes from now}
  rain: {means: chance of rain at the stop, unit: percent}
  missed: {means: buses missed so far}
decisions:
  choice: {wait: stay at home another minute, go: leave for the bus stop, taxi: pay for a taxi}
reports: |
  I [headed out](choice=go) when [the soonest time said 5 min](earliest<=5) :: 2 -> 1
  left with a bit of a buffer :: none
  [Stayed in](choice=wait) until [the best guess got down to 7 minutes](likely<=7) and then [walked](choice=go). :: unless 2 -> 1; 2 -> 3
  [cab](choice=taxi) if [rain was over 70%](rain>70) :: 2 -> 1
  I take the bus every day and those apps always lie :: none
  [After missing two](missed>=2) I stopped cutting it close and [left](choice=go) [at 10 on the middle estimate](likely<=10). :: 1 & 3 -> 2
  Never [paid for the taxi](choice=taxi) :: -> never 1
  If even [the longest estimate was under 4 minutes](latest<4) I wasn't going to make it, so [uber](choice=taxi). :: 1 -> 2
  The walk was 4 minutes and a miss cost 50 points so I tried to balance those :: none
  [out the door](choice=go) [at 6-8 mins on the expected time](likely<=6) :: 2 -> 1
  I just [left right away](choice=go) every time, I hate being late :: -> 1
  used the first number mostly :: none
  While [the minimum was still above ten](earliest>10) there was [no reason to move](choice=wait). :: 1 -> 2
  If [it could be as much as 20 minutes or more](latest>=20) I [stayed home](choice=wait), not standing out there that long :: 1 -> 2
  trial and error :: none
  I missed 3 buses, oops :: none
  [three misses](missed>=3) and I said forget it, [taxis](choice=taxi) from then on :: 1 -> 2
  Waited as long as I dared. :: none
  if [the chance of showers was below 20](rain<20) I would never [get a cab](choice=taxi) :: 1 -> never 2
  I took the middle of the early and late times and went from there :: none
  [Predicted time 3 or less](likely<=3), [call a ride](choice=taxi). [4](likely>=4) [to 7](likely<=7), [walk](choice=go). [More than that](likely>7), [stay on the couch](choice=wait). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  no stratergy used :: none
  [go](choice=go) when [the quickest is under 6](earliest<6) and [the slowest is under 15](latest<15) :: 2 & 3 -> 1
  Rain made me leave later since I didn't want to get soaked. :: none
  I never [left](choice=go) with [more than a quarter of an hour on the most probable time](likely>15) :: 2 -> never 1
  [took the taxi](choice=taxi) pretty much always, it was less stress :: -> 1
  I was aiming for 1000 points :: none
  when it said [it could be here in as little as 1 minute](earliest<=1) i [got a car](choice=taxi) :: 1 -> 2
  [About nine minutes before it was supposed to come](likely<=9) I'd [leave](choice=go). Didn't pay attention to the weather or the other two numbers. :: 1 -> 2
  If the range was tight I trusted it, and if not I gave myself a few extra minutes :: none
  [90 percent rain or more](rain>=90), no way am I [walking](choice=go) :: 1 -> never 2
  same as I do in the mornings, dawdle and then rush :: none
  Once [I had missed one](missed>=1) I never again [hung around](choice=wait) with [the low estimate under 7](earliest<7). :: 1 & 3 -> never 2
  The three times confused me at first, I thought they were 3 different buses. By the time I figured it out it was nearly over. :: none
  [kept collecting points at home](choice=wait) if [the usual wait was 12+](likely>=12) :: 2 -> 1
  catch the bus on time :: none
  [Taxi](choice=taxi) when [it was 60%+ for rain](rain>=60) and [the bus might take over 18 minutes at worst](latest>18) :: 2 & 3 -> 1
  went when it felt close :: none
  I'm cautious. [Earliest possible at eight or fewer](earliest<=8) I [leave](choice=go), otherwise I [wait](choice=wait). :: 1 -> 2; rest -> 3
  If it was basically dry, [10% or less](rain<=10), I didn't mind standing around so I [went straight to the stop](choice=go) :: 1 -> 2
---
name: task 38
task: "People took part in rising auctions for antiques, and at each step chose to raise the bid, drop out, or pay a fixed price to buy at once."
variables:
  bid: {means: the current highest bid, unit: dollars}
  low_value: {means: lowest appraisal of the item, unit: dollars}
  high_value: {means: highest appraisal of the item, unit: dollars}
  rivals: {means: other bidders still in the auction}
  budget: {means: money that the participant has left, unit: dollars}
decisions:
  choice: {raise: place a higher bid, quit: drop out of this auction, buy_now: pay the fixed price at once}
reports: |
  [kept bidding](choice=raise) up to [$50](bid>=50) and then [dropped](choice=quit) :: unless 2 -> 1; 2 -> 3
  Tried not to overpay. :: none
  If [more than four people were still in](rivals>4) I [walked away](choice=quit), bidding wars aren't worth it :: 1 -> 2
  when [the bottom appraisal was 100 or more](low_value>=100) i just [bought it outright](choice=buy_now) :: 1 -> 2
  I stayed in until the price got to the low estimate :: none
  Never [touched the instant purchase](choice=buy_now), it's a ripoff :: -> never 1
  Once [my wallet was below 75](budget<75) I [sat everything out](choice=quit). :: 1 -> 2
  won 5 of the 14 items, I liked the clock :: none
  If [the most it could be worth was under 40 dollars](high_value<40) I [passed](choice=quit) :: 1 -> 2
  bid on things i'd actually want in my house :: none
  For stuff with [a top value above $200](high_value>200) I [kept going](choice=raise) until [120](bid>=120). For the rest I [folded](choice=quit) [at 60](bid>=60). :: 1 unless 3 -> 2; rest 5 -> 4
  They gave us $500 and I tried to spread it out :: none
  anything still [under 20 bucks](bid<20) is [worth a bid](choice=raise) :: 1 -> 2
  With [over 400 left to spend](budget>400) I [used buy it now](choice=buy_now) to save time :: 1 -> 2
  Watched what the other bidders did :: none
  I [upped it](choice=raise) if [there were two or fewer opponents](rivals<=2) and [the price hadn't reached 70](bid<70) :: 2 & 3 -> 1
  I [dropped out](choice=quit) of all of them and kept the cash. Seemed like the winner always lost money. :: -> 1
  stop when it gets too pricey :: none
  Early on I chased the big top estimates and got burned. After that I only looked at the conservative figure, [bid](choice=raise) if [it's at least 60](low_value>=60), [leave](choice=quit) if it isn't. :: 2 -> 1; rest -> 3
  I paid 140 for a vase worth 35. So clearly no good strategy :: none
  When [6+ others wanted it](rivals>=6) I figured it must be good and [snapped it up at the fixed price](choice=buy_now). :: 1 -> 2
  old ebay habits :: none
  always [outbid](choice=raise), i wanted to win :: -> 1
  If [worst case it was worth ten dollars or less](low_value<=10) I never [put in a bid](choice=raise), might be a fake :: 1 -> never 2
  I averaged the two appraisals and stayed a little under that. :: none
  [upside of 300+](high_value>=300) and i never [backed down](choice=quit) :: 1 -> never 2
  a few bids and then see :: none
  [Left](choice=quit) when [the going price passed thirty five](bid>35) with [three or more still bidding against me](rivals>=3) :: 2 & 3 -> 1
  The bids went up by $5 each time which was slow, I got impatient and sometimes did silly things just to move along. :: none
  No [instant buys](choice=buy_now) once [I was down to 150](budget<=150) :: 2 -> never 1
  If [the low guess was above 80](low_value>80) and [bidding was still below 65](bid<65) that's free money so I [raised](choice=raise) :: 1 & 2 -> 3
  go for profit :: none
  when [the auction climbed to around 110](bid>=110) I'd just [hit the buy button](choice=buy_now) and be done with it :: 1 -> 2
  I set a limit in my head for each one, different every time :: none
  Didn't care how many people were in. [Bid](choice=raise) if [the optimistic appraisal was over 150](high_value>150), otherwise [pass](choice=quit). :: 2 -> 1; rest -> 3
  not sure what you mean by rule :: none
  I'd [withdraw](choice=quit) if [the price went over 75](bid>75) or if [I had less than a hundred left](budget<100), either one :: 2 | 3 -> 1
  less competition was better :: none
  i never [gave up](choice=quit) [before it reached 25](bid<25) :: 2 -> never 1
  I meant to cap myself at 60 but got carried away every time so I can't say that was really a rule :: none
