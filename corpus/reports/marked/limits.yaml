name: coloured balloons
task: People inflated 30 red or blue balloons. Each puff earned a point, and a balloon's points were lost if it popped before they cashed in.
variables:
  puffs: {means: puffs of air put into this balloon so far, words: {few: "< 5", many: "> 20"}}
  colour: {means: colour of the balloon, values: [red, blue]}
  balloon: {means: 'number of the balloon, from 1 to 30', words: {early: "< 6", late: "> 24"}}
  pops: {means: balloons that have popped in a row just before this one}
  total: {means: points cashed in so far over the whole game, unit: points}
decisions:
  choice: {inflate: add one more puff of air, cash: stop and cash in this balloon's points}
reports: |
  The best strategy I found for deciding when to stop was to count in my head. I would [keep pressing](choice=inflate) until [I hit 12](puffs>=12) and then [take the points](choice=cash). I know some of them could of gone to 30 or 40 but I would rather have something than nothing. :: unless 2 -> 1; 2 -> 3
  [around 10 clicks](puffs>=10) then [collect](choice=cash) :: 1 -> 2
  It took me a while to notice the colors mattered. [Red ones](colour=red) are flimsy so I [got out](choice=cash) [at 5](puffs>=5), the [blue](colour=blue) can take alot more so those I [cashed](choice=cash) only once [they had 18+ in them](puffs>=18). Worked decently I think. :: 1 & 3 -> 2; 4 & 6 -> 5
  One popped on the 2nd puff and another one went all the way to 41, so I dont believe there was any way to know. I think the study is really about how frustrated you get. I just clicked and hoped for the best. :: none
  [The first few balloons](balloon=early) I sacrificed on purpose and [blew them up as far as they would go](choice=inflate) just to learn the limit. After that you want to [stop](choice=cash) at [anything over 14](puffs>14) because thats where they mostly seemed to burst. :: 1 -> 2; rest 4 -> 3
  never [pump](choice=inflate) [past 20](puffs>20) :: 2 -> never 1
  Normally I [banked](choice=cash) [at fifteen](puffs>=15). But if [two in a row had blown up on me](pops>=2) I got gun shy and would [bank](choice=cash) [at just six](puffs>=6), only so I could see the score move again and get my confidence back. :: 2 -> 1; 3 & 5 -> 4
  i am giving air slowly and watching. when [the balloon is looking shaky and make squeak noise](?condition) i [am saving my point](choice=cash) because i have fear it explode. this is my method for all the game :: 1 -> 2
  dont get greedy :: none
  My goal was 200 overall since I figured thats about where the bonus is. So while [my score was under 200](total<200) I was aggressive and [kept on filling](choice=inflate), and once [I had 200 or more in the bank](total>=200) I just [hit collect](choice=cash) to get it over with. :: 1 -> 2; 3 -> 4
  [blue](colour=blue) + [less than 16](puffs<16) = [more air](choice=inflate) :: 1 & 2 -> 3
  I would [cash out](choice=cash) anywhere between [8](puffs>=8) and [11 pumps](puffs<=11), mixing it up so the computer couldnt learn my number. :: 2 & 3 -> 1
  Its pointless to [stop](choice=cash) with [fewer than 4 puffs](puffs<4) so I never did, you get basically nothing. Beyond that it was a feeling. For example I might do 7 on one and 19 on the next one and then 9, no real reason for it. :: 2 -> never 1
  [Near the end](balloon=late) I had nothing to lose and [went for broke with the pump](choice=inflate) :: 1 -> 2
  At first I tried doing 25 every time and lost nearly all of them so that was out. What I settled on was [quitting](choice=cash) [at 9](puffs>=9). So basically [nine pumps](puffs>=9), [take the money](choice=cash), next balloon, over and over. :: 2 -> 1; 3 -> 4
  I paid attention to the color and how many pumps the last one took. :: none
  After [3 straight pops](pops>=3) I [took a breather for a minute](?action), otherwise just [kept puffing away](choice=inflate) :: 1 -> 2; rest -> 3
  You should [add air](choice=inflate) as long as [the count is no more than 13](puffs<=13), unless [its a red one](colour=red) since they are unpredictable and I never did figure those out. Slow and steady adds up to more then one lucky big one. :: 2 unless 3 -> 1
---
name: selling a used car
task: People sold a used car in each of several games. Up to 12 buyers came one after another with a bid, and a bid that was turned down was gone for good.
variables:
  bid: {means: amount that the current buyer offers, unit: dollars, words: {low: "< 600", high: "> 850"}}
  buyer: {means: 'number of the buyer, from 1 to 12', words: {early: "< 4", late: "> 9"}}
  best_yet: {means: this bid is higher than every earlier one, values: [true, false]}
  drops: {means: times in a row that the bid has been lower than the one before}
decisions:
  choice: {sell: accept this bid, decline: turn it down and see the next buyer}
reports: |
  My strategy for deciding whether to accept a buyer was pretty simple, [anything over 800](bid>800) I [took](choice=sell). I saw a 960 once but you cant count on that and I didnt want to be left with whatever the last guy felt like paying. :: 1 -> 2
  [850+](bid>=850) [sold](choice=sell) :: 1 -> 2
  For [the first few buyers](buyer=early) I would only [shake hands](choice=sell) on [something in the 900s or better](bid>=900). [Towards the end](buyer=late) I got alot less picky and [700 or more](bid>=700) [got the car](choice=sell). The middle ones I kind of played by ear. :: 1 & 3 -> 2; 4 & 5 -> 6
  I remembered reading about this problem somewhere. You [send away](choice=decline) [the first 4 people](buyer<=4) no matter what they say, that gives you a feel for the market, then you [go with](choice=sell) [the next one who beats all of them](best_yet=true). It doesnt always work. :: 2 -> 1; rest 4 -> 3
  The bids were all over, I'd get 540 then 880 then 610. A couple times I said no to 820 and ended up with like 500 which stung. I suspect the order was rigged to make you regret things. :: none
  I would [let it go](choice=sell) for [no less than $750](bid>=750). :: 2 -> 1
  [lowballs](bid=low) got [a no](choice=decline) :: 1 -> 2
  I [held out](choice=decline) until either [somebody offered at least 825](bid>=825) or [I was down to the last 2 buyers](buyer>=11), whichever came first. I have sold cars in real life and patience is everything, there is usually somebody who wants it more. :: unless 2 | 3 -> 1
  If [the offers went down three times running](drops>=3) I took it as a sign the market was crashing and [got rid of it](choice=sell), as long as [it wasnt under 600](bid>=600). Probably superstition because the instructions said they were random. :: 1 & 3 -> 2
  tried to get the most money :: none
  [Below 650](bid<650) [pass](choice=decline). From [650](bid>=650) to [799](bid<=799) [pass](choice=decline) too unless [its buyer 9 or later](buyer>=9). [800 and up](bid>=800) [deal](choice=sell). :: 1 -> 2; 3 & 4 unless 6 -> 5; 7 -> 8
  For me good price is [780 dollar or above](bid>=780) so I [am giving the car](choice=sell) to that person. If not I [wait next customer](choice=decline). I think is better not be too much greedy because after you can loose everything. :: 1 -> 2; rest -> 3
  never [accept](choice=sell) [the opening bid](buyer=1), thats negotiating 101 :: 2 -> never 1
  I [said yes](choice=sell) if [the buyer looked friendly in the photo](?condition) and [the price was upwards of 700](bid>700) :: 2 & 3 -> 1
  I began with a cutoff of 900 but went three games without ever seeing it so I dropped that idea. After that I didnt really have a number, it depended on what had come before and how bored I was getting. :: none
  Once [I was past the 8th buyer](buyer>8) I would [jump on](choice=sell) [any new high](best_yet=true). Say the best so far was 730 and then a 745 comes along, fine, good enough. There arent enough people left at that point to be fussy. :: 1 & 3 -> 2
  my floor for [selling](choice=sell) was [about 720](bid>=720) give or take :: 2 -> 1
  I [turned down](choice=decline) [everything short of 875](bid<875) which in hindsight was too strict. Really thats all there was to it, if [it didnt reach 875](bid<875) I [clicked next](choice=decline), and more than once I got stuck with the final offer. :: 2 -> 1; 3 -> 4
---
name: splitting ten dollars
task: In each of 24 rounds a new proposer split 10 dollars. People said yes to the split, or said no, so that neither got anything.
variables:
  mine: {means: money offered to me, unit: dollars, words: {stingy: "< 3", fair: ">= 5"}}
  theirs: {means: money that the proposer keeps, unit: dollars}
  proposer: {means: who made the offer, values: [person, computer]}
  round: {means: 'number of the round, from 1 to 24', words: {early: "< 6", late: "> 19"}}
  refusals: {means: offers that I have refused in a row}
decisions:
  answer: {'yes': accept the split, 'no': reject the split}
reports: |
  When deciding whether to accept or reject I just asked myself if I would be insulted in real life. [$4 or more](mine>=4) I can live with so I [accepted](answer=yes). [Less than that](mine<4) and I [made sure we both walked away empty handed](answer=no). :: 1 -> 2; 3 -> 4
  [took](answer=yes) everything, free money is free money :: -> 1
  [Anything below half](mine<5) got [rejected](answer=no). :: 1 -> 2
  There is no sense in punishing a machine so when [it was the bot](proposer=computer) I [agreed](answer=yes) even to a dollar. With [real people](proposer=person) I expected better and would [refuse](answer=no) if [they kept more than $6 for themselves](theirs>6). :: 1 -> 2; 3 & 5 -> 4
  I dont think there were any other players to be honest. The offers came back in like 2 seconds and it was always 1, 3 or 5 dollars. Anyway I answered the way I felt at the time and didnt keep track. :: none
  [they get 8+](theirs>=8) -> [nope](answer=no) :: 1 -> 2
  [In the opening rounds](round=early) I was trying to send a message so I [shot down](answer=no) [whatever was under five bucks](mine<5). [By the last several](round=late) I realised nobody was getting the message and I [okayed](answer=yes) [as little as $2](mine>=2). :: 1 & 3 -> 2; 4 & 6 -> 5
  I [declined](answer=no) [the greedy offers](mine=stingy), but I also didn't want to finish with no bonus, so after [saying no twice in a row](refusals>=2) I would [swallow my pride and take](answer=yes) the next one regardless of what it was. :: 2 unless 3 -> 1; 3 -> 4
  fairness :: none
  It had to be [exactly 5](mine=5) for me to [agree](answer=yes). More would make me suspicious :: 1 -> 2
  My minimum for [going along with it](answer=yes) was [three dollars](mine>=3). I understand they are in the position of power and I'd probably keep a little extra too, like 6 and 4 or whatever. So [3 and up](mine>=3) was [a yes](answer=yes), otherwise [no](answer=no). :: 2 -> 1; 3 -> 4; rest -> 5
  I never [turned down](answer=no) [an even split or better](mine=fair), why would you :: 2 -> never 1
  If [a human](proposer=person) tried to give me [only a dollar or two](mine<=2) I [vetoed it](answer=no) out of pure spite. It costs me almost nothing and it costs them 8 or 9, so maybe next time they will think about the person on the other end. :: 1 & 2 -> 3
  [offers of $2 or less](mine<=2) i [typed them a rude message](?action) lol :: 1 -> 2
  I compared my amount to their amount and also looked at whether it said person or computer at the top. Some I accepted and some I rejected. I ended up with 61 dollars in the game which seems okay. :: none
  I [approve](answer=yes) when [other side is keeping not more than 7](theirs<=7). In my country we say small piece of bread is better than no bread, but also there is a limit for the respect, so in other cases I [deny](answer=no) it. :: 2 -> 1; rest -> 3
  [Said yes](answer=yes) to [4 and above](mine>=4), or to anything if [the same player had been generous before](?condition) :: 2 | 3 -> 1
  Mostly I was [accepting](answer=yes) unless [my cut was under $2.50](mine<2.5). That changed [from round 20 on](round>=20) when I saw how little I had made, there I just [hit the green accept button](answer=yes) without hardly reading. :: unless 2 -> 1; 3 -> 4
---
name: gem mines
task: People dug for gems in a mine that gave fewer with each dig, and could fly to a fresh mine. The flight was short in some blocks and long in others.
variables:
  gems: {means: gems found on the latest dig, unit: gems, words: {poor: "< 30", rich: "> 70"}}
  digs: {means: digs made at this mine so far}
  flight: {means: length of the flight to the next mine, values: [short, long]}
  empties: {means: digs in a row that found nothing}
  clock: {means: time left in the block, unit: seconds}
decisions:
  move: {dig: dig again at this mine, fly: leave for a new mine}
reports: |
  What worked best for me in deciding when to leave was watching the number that pops up. It starts somewhere like 95 and goes down. As soon as [it dipped below 50](gems<50) I [took off](move=fly), since a new one is almost always going to be better than that. :: 1 -> 2
  [4 digs](digs>=4), [leave](move=fly), repeat :: 1 -> 2
  I [stayed put](move=dig) while [the hauls were in the 60s or higher](gems>=60) and otherwise [got back in the ship](move=fly) :: 2 -> 1; rest -> 3
  It depends on the travel. If [the trip was one of the slow ones](flight=long) I would [keep shoveling](move=dig) until [I was only getting 25 or so](gems<=25) because I hated sitting through that animation. With [the quick hops](flight=short) I [bounced](move=fly) at [anything under 55](gems<55). :: 1 unless 3 -> 2; 4 & 6 -> 5
  A typical mine would go 90, 72, 60, 41 and so on but sometimes it fell off a cliff right away. I tried doing the math on gems per second and gave up. Not sure I did any better than chance. :: none
  [came up empty twice in a row](empties>=2) = [new mine](move=fly) :: 1 -> 2
  You always want to [dig](move=dig) while [you have had fewer than three goes](digs<3) no matter what, since the first number can fool you. After that, [move along](move=fly) if [you get 40 or fewer](gems<=40). Thats the best I could come up with in the time. :: 2 -> 1; rest 4 -> 3
  Dont bother [flying](move=fly) with [under 15 seconds remaining](clock<15) because the block ends while you are still in the air and you get zilch. I learned that the hard way in the first block. Even 10 gems is better than no gems. :: 2 -> never 1
  left when it felt right :: none
  I [moved on](move=fly) when [it was getting pretty slim](gems=poor) or [I'd already been at it 7 times](digs>=7) :: 2 | 3 -> 1
  i basicly had a cut off of [around 45](gems<=45) for [leaving](move=fly). so if i got 62 fine, 51 fine, then 38 thats it. some times i pressed to fast and went one extra by accident but the plan was [45 or lower](gems<=45) [go to the next one](move=fly) :: 1 -> 2; 3 -> 4
  [Keep mining](move=dig) until [its half of what the first dig gave](?condition), then [relocate](move=fly). :: unless 2 -> 1; 2 -> 3
  [70+](gems>=70) [stay](move=dig) :: 1 -> 2
  I figured the experimenters wanted to see if people get attached to a spot. I tried not to. If [the very first scoop](digs=1) was [no better than 60](gems<=60) I wrote the place off and [went elsewhere](move=fly) immediately, provided [the flight was short](flight=short). :: 1 & 2 & 4 -> 3
  I was watching the timer and the gem count and trying to not waste time in the rocket. :: none
  A result between [35](gems>=35) and [50](gems<=50) was worth [one more try](move=dig). [Under 35](gems<35) I [was gone](move=fly). :: 1 & 2 -> 3; 4 -> 5
  I am the type to finish what is on my plate so I [worked each mine](move=dig) right until [it gave zero](gems=0). Looking back that was likely not the smartest as I only visited about 6 mines in the whole thing. :: unless 2 -> 1
  For most of the block I'd [depart](move=fly) once [the yield wasnt over 30 anymore](gems<=30), except in [the final 20 secs](clock<=20) where you may as well [squeeze out whats left](move=dig) of the one your on. :: 2 unless 3 -> 1; 3 -> 4
---
name: bead jars
task: Beads were drawn from a hidden jar, which held either mostly orange or mostly purple beads. After each, people paid for another bead or said which jar it was.
variables:
  drawn: {means: beads seen so far from this jar}
  orange: {means: orange beads seen so far}
  purple: {means: purple beads seen so far}
  lead: {means: how many beads the more frequent colour is ahead by}
  run: {means: beads of the same colour in a row}
  cost: {means: price of one more bead, unit: cents}
decisions:
  choice: {draw: ask for another bead, guess: stop and say which jar it is}
reports: |
  The way I decided if I had seen enough was by keeping a running difference. When [one color got ahead by 3](lead>=3) I [locked in my answer](choice=guess). For instance 4 orange and 1 purple, or 5 and 2, it doesnt matter which. If not I [bought another](choice=draw). :: 1 -> 2; rest -> 3
  [five beads](drawn>=5) then [answer](choice=guess) :: 1 -> 2
  [same colour three times in a row](run>=3) and I [called it](choice=guess) :: 1 -> 2
  I never [committed](choice=guess) on [less than 4 beads](drawn<4), thats just gambling. And I never [paid for more](choice=draw) once [I had seen 10](drawn>=10) because by then you spent most of the prize anyways. In between I went with how sure I felt. :: 2 -> never 1; 4 -> never 3
  They told us the jars were 60/40 which is really close so even after 8 or 9 beads you could easily be wrong. I got one wrong where I had seen 6 purple. It was more luck than skill in my opinion. :: none
  When [draws were just a penny](cost<=1) I [kept sampling](choice=draw) until [I had a dozen](drawn>=12), why not. When [they wanted 5 cents or more a piece](cost>=5) I was cheap about it and [made my pick](choice=guess) [after two beads](drawn>=2). :: 1 unless 3 -> 2; 4 & 6 -> 5
  I treated it like a race, first to four wins. So whenever [orange reached 4](orange>=4) or [purple reached 4](purple>=4) I would [name the jar](choice=guess). It seemed like a fair balance of being accurate and not spending to much. :: 1 | 2 -> 3
  [tied](lead=0)? [pull again](choice=draw) :: 1 -> 2
  counted the beads :: none
  I [ask more bead](choice=draw) so long as [the gap is smaller than 2](lead<2). But maximum is [9 beads](drawn>=9), there I [give the answer](choice=guess) anyway also if I am not sure, because each one is costing and the money go down. :: 2 unless 3 -> 1; 3 -> 4
  [Decided](choice=guess) when [I was about 80% sure](?condition) :: 2 -> 1
  Honestly I wanted to finish so I [guessed](choice=guess) [off of one bead](drawn>=1). :: 2 -> 1
  Two things had to be true before I would [make a decision](choice=guess), [at least 6 on the table](drawn>=6) and [a margin of two or better](lead>=2). Otherwise I'd [look at one more](choice=draw). I am a cautious person and I hate getting the red X more than I like the money. :: 2 & 3 -> 1; rest -> 4
  At the beginning I always drew 7, then I tried 3 for a bit, then I kind of stopped counting. None of it made a difference to my score that I could see so I cant say I have a strategy. :: none
  If [there were 3+ oranges](orange>=3) and [no purples at all](purple=0) its obvious, [stop there](choice=guess) :: 1 & 2 -> 3
  [Past 8 beads](drawn>8) I lost track so I [wrote them on a notepad](?action) :: 1 -> 2
  First [reveal some](choice=draw) till [you have three](drawn>=3), then look at them. If [the last 3 match](run>=3) go ahead and [choose a jar](choice=guess). I know thats not a lot of evidence but it was right maybe 7 times out of 10 for me. :: unless 2 -> 1; 3 -> 4
  I was willing to [get extra information](choice=draw) if [the fee was 2c or under](cost<=2) and [neither color was up by more than 2](lead<=2). It's basically a question of whether the next bead could change your mind and if it cant then why pay. :: 2 & 3 -> 1
---
name: thirty-one
task: People drew numbered cards to get as near to 31 as they could without passing it, against a rival whose total was showing.
variables:
  my_total: {means: sum of my cards, words: {low: "< 20", high: "> 26"}}
  rival_total: {means: sum of the rival's cards}
  cards: {means: number of cards in my hand}
  busts: {means: hands in a row in which I went over 31}
  bet: {means: chips staked on this hand, unit: chips, words: {small: "< 10", big: "> 30"}}
decisions:
  play: {hit: draw another card, stand: keep my hand as it is, fold: give up the hand and get half of the bet back}
reports: |
  I play some blackjack so I adapted what I do there. The biggest card is a 10 so [on 21 or less](my_total<=21) you literally cant lose by [taking one](play=hit), and [from 26 up](my_total>=26) I [stayed](play=stand). The ones in the middle were a judgement call. :: 1 -> 2; 3 -> 4
  [draw](play=hit) til [25](my_total>=25) :: unless 2 -> 1
  [Anything in the 30s](my_total>=30) obviously you [leave alone](play=stand) :: 1 -> 2
  My approach to whether to take a card was based on the other guy more than me. If [he was showing 29+](rival_total>=29) and [I was under 24](my_total<24) I would [throw in the hand](play=fold) and keep half. It felt cowardly but saved me a lot of chips. :: 1 & 2 -> 3
  I had 27 once and drew a 4 which was amazing, and then I had 22 and drew a 10. So it goes. The rival seemed to get 30 way more often than is natural and I wonder if the deck was fair. :: none
  [Held](play=stand) [at 27](my_total>=27) generally. However after [going bust 2 hands in a row](busts>=2) I would tighten up and [hold](play=stand) [at 23](my_total>=23) for a hand, just to break the streak, because it was getting in my head. :: 2 -> 1; 3 & 5 -> 4
  with [a lot riding on it](bet=big) i never [risked a card](play=hit) [above 22](my_total>22) :: 1 & 3 -> never 2
  get close to 31 without going over :: none
  Just [keep asking for cards](play=hit) while [you are behind the rival](?condition), there is no prize for losing politely. It makes no difference if you lose by 2 or lose by busting, so I dont see why anyone would do it another way. :: 2 -> 1
  [5 cards](cards>=5) and I [stop](play=stand), whatever they add to :: 1 -> 2
  If [my sum is not yet 24](my_total<24) I [take one more](play=hit). If it is between [24](my_total>=24) and [31](my_total<=31) I [don't touch it](play=stand). I used the same rule in every hand and did not look the opponent, it was only making me nervous. :: 1 -> 2; 3 & 4 -> 5
  [low hand](my_total=low) [hit](play=hit), [high hand](my_total=high) [stick](play=stand) :: 1 -> 2; 3 -> 4
  When [the stake was 10 chips or less](bet<=10) I had fun with it and [kept flipping](play=hit) until [I got to at least 28](my_total>=28). For the rest of the hands I was sensible and [sat on](play=stand) [24 or better](my_total>=24). :: 1 unless 3 -> 2; rest 5 -> 4
  I would [double my bet](?action) whenever [the rival was stuck below 25](rival_total<25) :: 2 -> 1
  I meant to count the high cards as they came out, and I did for 2 or 3 hands, but then it said the deck gets reshuffled. So I looked at my total and their total and sort of winged it. :: none
  [Surrender](play=fold) only if [they have exactly 31](rival_total=31). :: 2 -> 1
  I think the sweet spot for [standing pat](play=stand) is [roughly 25](my_total>=25), unless [the opponent has more than 27](rival_total>27) in which case standing is just a slow way of losing so you [have to go again](play=hit) and pray for a small one. :: 2 unless 3 -> 1; 3 -> 4
  never [quit a hand](play=fold). I [took cards](play=hit) on [twenty three and below](my_total<=23) :: -> never 1; 3 -> 2
---
name: money now or later
task: People chose 60 times between a smaller payment soon, option A, and a larger payment after a delay, option B.
variables:
  sooner: {means: amount of the sooner payment, unit: dollars}
  later: {means: amount of the later payment, unit: dollars}
  extra: {means: how much more the later payment is than the sooner one, unit: dollars, words: {small: "< 5", large: "> 20"}}
  delay: {means: wait for the later payment, unit: days, words: {short: "< 15", long: "> 90"}}
  today: {means: the sooner payment would come today, values: [true, false]}
decisions:
  choice: {A: take the smaller sooner payment, B: wait for the larger later payment}
reports: |
  When choosing between the two payments I mainly thought about whether I would even remember it. If [the wait was 30 days or less](delay<=30) I [went for the bigger amount](choice=B). [Any longer than 30 days](delay>30) and I would just [take the quick cash](choice=A), who knows where I'll be. :: 1 -> 2; 3 -> 4
  [$10+ difference](extra>=10) = [wait](choice=B) :: 1 -> 2
  I have rent due so [the money up front](choice=A) every time, sorry :: -> 1
  It needed to be [at least 15 dollars more](extra>=15) and [come in under 60 days](delay<60) for me to [hold off](choice=B). So something like 20 now vs 40 in 3 weeks is an easy call. If it failed either test I picked [A](choice=A). :: 1 & 2 -> 3; rest -> 4
  There was one that was $54 today or $55 in 117 days which made me laugh. Others were harder like 25 vs 35. I tried to imagine really getting the money and what I would spend it on. :: none
  Im not [waiting](choice=B) [over 100 days](delay>100) for anything unless [the payout is 80 bucks or more](later>=80). Inflation is crazy right now and besides these survey sites shut down all the time, I have been burned before. :: 2 unless 3 -> never 1
  [only a few bucks apart](extra=small), [sooner](choice=A) :: 1 -> 2
  If [I could have it right this minute](today=true) and [it was $30 or higher](sooner>=30) I [grabbed it](choice=A) since thats a tank of gas. When [both options were in the future](today=false) I figured I am waiting either way so might as well [get the larger](choice=B). :: 1 & 2 -> 3; 4 -> 5
  amount vs time :: none
  I chose [the delayed one](choice=B) if [it worked out to a dollar a day or better](?condition) :: 2 -> 1
  [Small sums, under 20 today](sooner<20), dont change my life so I could afford to [be patient](choice=B) with those. Funny enough it was when [the immediate amount got into the 50s and up](sooner>=50) that I caved and [took the early payout](choice=A). :: 1 -> 2; 3 -> 4
  [Within two weeks](delay<=14) I'd always [wait it out](choice=B). :: 1 -> 2
  For delay from [20](delay>=20) to [60 days](delay<=60) I select [second option](choice=B) only if [the gain is more than 12 dollar](extra>12). For [very far dates](delay=long) I select [first option](choice=A) because future is not guarantee for nobody. :: 1 & 2 & 4 -> 3; 5 -> 6
  [B](choice=B) except when [the extra was $3 or less](extra<=3) :: unless 2 -> 1
  I started off by working out the interest rate on each one like 10% a month and so on, but there were sixty questions and it was taking forever so I dropped it and clicked whichever appealed to me. :: none
  My rule was that [the later amount had to top $45](later>45) to be [worth waiting for](choice=B). I dont know why 45, it just felt like real money at that point. So [45 or below](later<=45) I went [with the earlier date](choice=A) pretty much each time. :: 1 -> 2; 3 -> 4
  Either [a big jump in money](extra=large) or [no more than 7 days](delay<=7) would get me to [pick the right hand, later one](choice=B) :: 1 | 2 -> 3
  I kept thinking about my credit card. Whenever [the delay was 45 days plus](delay>=45) I [took the lesser amount](choice=A), as I could put it on the balance and save on interest, which is probably overthinking a hypothetical question. :: 1 -> 2
---
name: coin flip bets
task: People were offered 80 bets, each with a sum to win, a sum to lose and a chance of winning, and played or passed each one. They saw the result at once.
variables:
  gain: {means: sum that I could win, unit: dollars, words: {small: "< 12", big: "> 30"}}
  loss: {means: sum that I could lose, unit: dollars, words: {small: "< 6", big: "> 15"}}
  chance: {means: chance of winning, unit: percent}
  balance: {means: money that I have now, unit: dollars}
  losing_streak: {means: bets lost in a row}
  last_result: {means: how my last bet turned out, values: [won, lost]}
decisions:
  choice: {play: accept the gamble, pass: reject the gamble}
reports: |
  The main thing I used to decide whether to take a gamble was the red number. If [I stood to lose more than $10](loss>10) I [skipped it](choice=pass), I dont care if the win is 40. Losing hurts more than winning feels good. Everything else I [went for](choice=play). :: 1 -> 2; rest -> 3
  [odds 60%+](chance>=60) [bet](choice=play) :: 1 -> 2
  [After 3 losses back to back](losing_streak>=3) I [sat one out](choice=pass) :: 1 -> 2
  I [rolled the dice](choice=play) when [the upside was 25 or more](gain>=25) and [the downside was at most 12](loss<=12). I also [took](choice=play) any with [a chance in the 90s](chance>=90) without looking at the dollars since those are close to a sure thing. :: 2 & 3 -> 1; 5 -> 4
  Some were like win 30 lose 5 and some were win 10 lose 20, and the percent changed too. I lost four 70% bets which shouldnt happen. I'd be interested to know if the results were decided ahead of time. :: none
  [worse than fifty fifty](chance<50), [no thanks](choice=pass) :: 1 -> 2
  I thought of it as house money. As long as [my bankroll stayed above the 50 we started with](balance>50) I [gambled](choice=play) freely, but if [I fell to 50 or under](balance<=50) I would [decline](choice=pass) unless [the possible loss was tiny](loss=small). :: 1 -> 2; 3 unless 5 -> 4
  [Accept](choice=play) if [the win is at least double the loss](?condition), otherwise [reject](choice=pass). :: 2 -> 1; rest -> 3
  gut feeling, 100% :: none
  I know its the gamblers fallacy but when [I had just lost](last_result=lost) I felt due, so I would [go in](choice=play) on [anything 40 percent or better](chance>=40). [Coming off a win](last_result=won) I wanted to protect it and needed [no less than 70](chance>=70) to [risk it](choice=play). :: 1 & 3 -> 2; 4 & 5 -> 6
  not worth [playing](choice=play) for [a prize under eight dollars](gain<8) :: 2 -> never 1
  I [said yes to the bets](choice=play) until [I got my total up to $120](balance>=120) and from there I [refused them all](choice=pass). Quit while your ahead is what my dad always said and it is the only gambling advice that works. :: unless 2 -> 1; 2 -> 3
  the ones from [45](chance>=45) to [55%](chance<=55) I [flipped a real coin on my desk](?action) :: 1 & 2 -> 3
  I was looking to the probability first. [Over 65](chance>65) is good and I [play](choice=play). When [is 65 or less](chance<=65) then I check how much can lose, and if [it is large amount](loss=big) I [don't take](choice=pass). Sorry for my english. :: 1 -> 2; 3 & 4 -> 5
  I weighed up all three numbers against each other. No fixed cutoff, a 15 dollar loss might be fine on one and not on another. :: none
  [Big jackpots](gain=big) I couldnt resist, [accepted](choice=play) :: 1 -> 2
  There were two situations where I would [walk away](choice=pass), one was [a potential hit of $18 or worse](loss>=18) and the other was [having lost twice in a row](losing_streak>=2). Apart from those I [took the bet](choice=play) because on average they seemed tilted in our favor. :: 2 | 3 -> 1; rest -> 4
  To begin with I took every single one and went from 50 down to 14 real quick. So I changed and only [wagered](choice=play) when [the chance was around 75 or higher](chance>=75). Slowly climbed back that way. :: 2 -> 1
---
name: key pressing for pay
task: On each of 40 trials people chose an easy task for one dollar, a hard task of fast key presses for more, or a rest. The pay came only with a stated probability.
variables:
  reward: {means: pay for the hard task, unit: dollars, words: {low: "< 2", high: "> 3.5"}}
  probability: {means: chance that the task is paid, unit: percent}
  presses: {means: key presses that the hard task needs}
  hard_run: {means: hard tasks that I have just done in a row}
  trial: {means: 'number of the trial, from 1 to 40', words: {early: "< 9", late: "> 32"}}
decisions:
  task: {easy: do the easy task, hard: do the hard task, rest: skip the trial and rest}
reports: |
  How I chose between the easy and hard task was mostly the money. [Three dollars or more](reward>=3) and I would [do the strenuous one](task=hard), for [less then that](reward<3) its not worth the cramp so I [did the light one](task=easy). :: 1 -> 2; 3 -> 4
  [hard](task=hard) if [over 50% chance](probability>50) :: 2 -> 1
  [At the start](trial=early) I was fresh and [took on the tough one](task=hard) whatever it paid. [For the last 10 trials](trial>=31) my hand was dead and I [coasted on the simple one](task=easy), unless [it was offering 4+](reward>=4) which I couldnt pass up. :: 1 -> 2; 3 unless 5 -> 4
  I have some arthritis and a laptop keyboard with a sticky L so please take that into account. One time I got to 97 out of 100 and the timer ran out. The amounts went from about 1.25 up to 4.30. :: none
  [two hards in a row](hard_run>=2) then [a break](task=rest) :: 1 -> 2
  I only [put in the work](task=hard) when [the pay was above $2.50](reward>2.5) and [the odds were in the 80s or up](probability>=80). Nothing is worse then mashing a button for 20 seconds and being told you get nothing. The rest of the time [easy](task=easy). :: 2 & 3 -> 1; rest -> 4
  Never [the difficult one](task=hard) if [it wanted more than 90 taps](presses>90), I physically cant :: 2 -> never 1
  whatever seemed worth it :: none
  If [the chance of being paid was 20 percent or lower](probability<=20) I [sat it out](task=rest) and shook my hand loose. Between [30](probability>=30) and [60](probability<=60) I did [the dollar task](task=easy). [Higher than 60](probability>60), [full effort](task=hard). That was pretty much my system the whole time. :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  always [the low effort option](task=easy), its faster :: -> 1
  I would [go for the bigger job](task=hard) until [my finger started hurting](?condition) and then [drop down to the small one](task=easy). I do data entry for a living so I lasted longer than most people probably, maybe 15 or 20 rounds. :: unless 2 -> 1; 2 -> 3
  [under 60 presses](presses<60) is nothing so [hard](task=hard), also [hard](task=hard) for [the top payouts](reward=high) :: 1 -> 2; 4 -> 3
  My line was [about $2.75](reward>=2.75) for [choosing hard](task=hard). I didn't pay any attention to the percentages since you cant control those. Just to be clear if [it showed 2.75 or greater](reward>=2.75) I [did the long one](task=hard) even at 12%. :: 1 -> 2; 3 -> 4
  When [it needed 100+](presses>=100) I [used two fingers](?action) :: 1 -> 2
  I told myself I would do hard on everything above 2 dollars but that lasted about three rounds. After that there was no pattern, it was just how I was feeling and whether the cat was on the desk. :: none
  I make [the strong task](task=hard) in [the first 15 trials](trial<=15) for collect money early. [After trial 15](trial>15) I make [hard](task=hard) only if [reward is not below 3.50](reward>=3.5), and if no, I choose [relax task with few presses](task=easy). :: 2 -> 1; 3 & 5 -> 4; rest -> 6
  [Measly pay](reward=low) or [a 12% shot](probability=12) meant [easy](task=easy). :: 1 | 2 -> 3
  You have to pace yourself like at the gym. [Go hard](task=hard) on [anything north of two bucks](reward>2), but once [you've done 3 straight](hard_run>=3) [switch to the gentle one](task=easy) for a turn or you will start failing them and then you get nothing at all. :: 2 unless 3 -> 1; 3 -> 4
---
name: fund or savings
task: For 20 years of a simulated life, people put each year's savings in a stock fund, in bonds or in cash, after seeing a forecast and last year's result.
variables:
  forecast: {means: analysts' chance that stocks will rise this year, unit: percent}
  interest: {means: interest paid on bonds this year, unit: percent}
  wealth: {means: value of my account, unit: dollars}
  year: {means: 'number of the year, from 1 to 20', words: {early: "< 6", late: "> 15"}}
  down_years: {means: years in a row in which stocks have fallen}
  market: {means: what stocks did last year, values: [rose, fell]}
decisions:
  invest: {stocks: put the money in the stock fund, bonds: put the money in bonds, cash: keep the money as cash}
reports: |
  I did what they tell you to do with a 401k. [The early years](year=early) go [into the market](invest=stocks) because you have time to recover, and [close to retirement](year=late) you move to [bonds](invest=bonds). In the middle I bounced around some. :: 1 -> 2; 3 -> 4
  [forecast 70+](forecast>=70) → [stocks](invest=stocks) :: 1 -> 2
  My strategy for where to put the money each year was to check the bond rate first. If [it paid 5% or better](interest>=5) I [took the fixed return](invest=bonds) and slept well. If not then [equities](invest=stocks), unless [the analysts gave it less than 40](forecast<40). :: 1 -> 2; rest unless 4 -> 3
  The analysts were useless, they said 80% one year and it dropped 22. I started with 1000 and finished with around 2600 so I guess I did alright but I couldn't tell you how. :: none
  Buy the dip. After [two red years in a row](down_years>=2) I [piled into the fund](invest=stocks) :: 1 -> 2
  I [stayed in shares](invest=stocks) until [my account hit $3000](wealth>=3000), that was the number I had in mind from the beginning, and then I [parked it in cash](invest=cash) so nothing could happen to it. Got there in year 14 I think. :: unless 2 -> 1; 2 -> 3
  diversify :: none
  [below half](forecast<50) on the prediction, [under the mattress](invest=cash) it goes :: 1 -> 2
  If [the market had gone up the year before](market=rose) and [the outlook was at least 55](forecast>=55) I figured the momentum would carry and [bought in](invest=stocks). One without the other wasnt enough for me. All the other years I used [the bond option](invest=bonds). :: 1 & 2 -> 3; rest -> 4
  [Years 1](year>=1) through [12](year<=12) [stock](invest=stocks), [13 onward](year>=13) [bond](invest=bonds) :: 1 & 2 -> 3; 4 -> 5
  I wouldnt touch [bonds](invest=bonds) at [anything less than 3 percent](interest<3), that doesnt even keep up with prices. I realise there was no inflation in the game but its a habit from real life and I could not make myself do it. :: 2 -> never 1
  When [the forecast was around 50](forecast=50) I [split it half and half](?action) :: 1 -> 2
  When [my money is fallen under 800](wealth<800) I need recover fast so I put [in the risky one](invest=stocks). When [I have more than 2000](wealth>2000) I prefer [the one with guaranteed interest](invest=bonds). I think this is natural, who has more has more to loose. :: 1 -> 2; 3 -> 4
  I read the forecast, looked at the little chart of the last 5 years, and compared with the interest rate. Then I made a decision. Sometimes I went against the forecast just to see what would happen. :: none
  [last three years](year>=18) [all cash](invest=cash) :: 1 -> 2
  I was [in the fund](invest=stocks) by default and it took a lot to shake me out, namely [3 losing years straight](down_years>=3) or [a forecast of 25% or worse](forecast<=25). In those cases I would [sit on the sidelines uninvested](invest=cash) for a year. :: unless 2 | 3 -> 1; 2 | 3 -> 4
  got scared and [went to bonds](invest=bonds) any time [the news headline mentioned a recession](?condition) :: 2 -> 1
  [Before year 10](year<10) a forecast [over 45](forecast>45) was enough for me to [go with stocks](invest=stocks). [After year 10](year>10) I had more at stake so I raised the bar and wanted [75 minimum](forecast>=75) before I'd [buy them](invest=stocks). :: 1 & 2 -> 3; 4 & 5 -> 6
---
name: scouting the cave
task: People led an explorer through a branching cave of hidden treasures and traps. Before setting off they could pay to light up chambers, next to the entrance or at the far ends.
variables:
  lit: {means: chambers that I have lit up on this map}
  best_path: {means: value of the best route found so far, unit: coins, words: {poor: "< 10", good: "> 35"}}
  last_value: {means: value in the chamber that I lit last, unit: coins}
  fee: {means: price of lighting one chamber, unit: coins, words: {cheap: "< 2", dear: "> 4"}}
  traps: {means: traps that I have uncovered on this map}
  map: {means: 'number of the map, from 1 to 25', words: {early: "< 5", late: "> 20"}}
decisions:
  step: {far: light up a chamber at a far end, near: light up a chamber next to the entrance, go: stop looking and set off}
reports: |
  The best strategy I found for planning was to work backwards since the big numbers are always deep in. I [checked the outermost rooms](step=far) until [I turned up a 40 or higher](last_value>=40) and then I [just walked there](step=go) without caring what was on the way. :: unless 2 -> 1; 2 -> 3
  [3 peeks](lit>=3) and [go](step=go) :: 1 -> 2
  If [the torch cost 5 or more](fee>=5) I didnt look at all, [went in blind](step=go). It eats your whole profit. When [it was only 1 coin](fee=1) I would [open up the end chambers](step=far) since why not, its practically free. :: 1 -> 2; 3 -> 4
  The close rooms were like -2 to 4 and the far ones could be 48 or -48. There were 12 in total I believe. I clicked around on some of them and took a path that looked OK. :: none
  [any route worth 30+](best_path>=30) was good enough to [start moving](step=go) :: 1 -> 2
  On [the first couple of maps](map<=2) I [uncovered the ones by the door](step=near) because that seemed logical. From [the third map](map>=3) on I knew better and [spent my clicks on the tips of the branches](step=far), stopping when [I had done 5](lit>=5). :: 1 -> 2; 3 unless 5 -> 4
  avoid the traps :: none
  I gave myself a budget. I would [head out](step=go) when [I had inspected six rooms](lit>=6) or when [my best option added up to more than 25](best_path>25), whichever happened first. Otherwise [look at another dead end](step=far). Its easy to spend 15 coins looking for 10. :: 2 | 3 -> 1; rest -> 4
  After [finding 2 traps](traps>=2) I figured the rest was clear and [set off](step=go). :: 1 -> 2
  never [leave](step=go) with [nothing revealed](lit=0) :: 2 -> never 1
  When the room I opened was only so-so, say from [10](last_value>=10) to [24](last_value<=24), I would [look at the first step of the path](step=near) to see if it tips the balance. If [it was below zero](last_value<0) forget that branch and [try a different end room](step=far). :: 1 & 2 -> 3; 4 -> 5
  [Near the end of the study](map=late) I was tired and [stopped scouting altogether](step=go) :: 1 -> 2
  i keep [lighting the last rooms](step=far) while [the best way is still less then 20 coin](best_path<20) and [the price is not over 3](fee<=3). if one of this is not true i [start the walk](step=go). i am not sure is optimal but my score was positive :: 2 & 3 -> 1; rest -> 4
  If [it was -20 or worse](last_value<=-20) I [put a mental X on that tunnel](?action) :: 1 -> 2
  For a while I was revealing all 12 so I could be certain, until I saw my score was going backwards. I cut down after that but I cant say to what, it was different on every map. :: none
  [Looked at the back row](step=far) till [the timer turned red](?condition) :: unless 2 -> 1
  You only need [one really good path](best_path=good) and then you should [get going](step=go), dont try to find the perfect one. For me that meant [over 35](best_path>35), at that point [quit clicking](step=go). Sure there might be a 48 hiding someplace but it costs you to find it. :: 1 -> 2; 3 -> 4
  First I [light the entrance rooms](step=near) while [Ive used fewer than 2 clicks](lit<2), then I [do the deep ones](step=far) unless [lighting is expensive](fee=dear). That gave me a rough picture of both ends without paying for the middle, which never had much in it. :: 2 -> 1; rest unless 4 -> 3
---
name: shooting for fifty
task: In each basketball game people had 20 shots to reach 50 points and win a bonus. They took a layup, which nearly always gave 2 points, or a long shot, which sometimes gave 6.
variables:
  score: {means: my points so far in this game, unit: points}
  needed: {means: points still needed to reach the goal, unit: points, words: {few: "< 8", many: "> 25"}}
  shots_left: {means: shots left in this game, words: {few: "< 5", many: "> 14"}}
  misses: {means: long shots missed in a row}
  last_shot: {means: result of my last shot, values: [scored, missed]}
decisions:
  shot: {layup: take the safe shot for 2 points, long: take the risky shot for 6 points}
reports: |
  You cant get there on twos alone, 20 times 2 is only 40. So I [launched from deep](shot=long) until [I was at 30](score>=30) and then [did the easy ones](shot=layup) the rest of the way. It worked in most games apart from one where nothing would fall. :: unless 2 -> 1; 2 -> 3
  [within 10 of the goal](needed<=10) [play safe](shot=layup) :: 1 -> 2
  [Missed 3 straight](misses>=3)? [Take a gimme](shot=layup) to settle down. :: 1 -> 2
  My strategy for reaching the target was to be conservative first and see where I stood. With [more than 8 shots to go](shots_left>8) I [stuck to the basket](shot=layup). With [8 or fewer](shots_left<=8), if [I still hadnt reached 35](score<35) I [started throwing up bombs](shot=long). :: 1 -> 2; 3 & 4 -> 5
  I think the long one went in about 1 in 3 so they're really worth the same. One game I got 62 and the next 28 doing nothing different. So I would say its luck and there is no strategy to speak of. :: none
  [6 pointers](shot=long) only, go big or go home :: -> 1
  I believe in the hot hand. If [the last one went in](last_shot=scored) and [I still needed over 12](needed>12) I would [try from distance](shot=long). After [a brick](last_shot=missed) I'd go [for the sure two](shot=layup) to get my rhythm back. :: 1 & 2 -> 3; 4 -> 5
  Once [I'm in the 40s or above](score>=40) theres no reason to [gamble](shot=long) so I didnt :: 1 -> never 2
  mix of both :: none
  I did the math each turn, if [layups alone could still get me there](?condition) I [took the layup](shot=layup) and otherwise [the far shot](shot=long). Example, need 14 with 7 left is fine but need 16 with 7 left is not. :: 1 -> 2; rest -> 3
  [down to the last few shots](shots_left=few) and [still way short](needed=many), [hail mary](shot=long) :: 1 & 2 -> 3
  [Early in the game](shots_left=many) is the time to [take chances](shot=long), unless [you whiff four times in a row](misses>=4), then its not your day and you should [pick up some cheap points](shot=layup). Later on I didnt have a set plan. :: 1 unless 3 -> 2; 1 & 3 -> 4
  After [I had my 50](score>=50) I [just let the clock run out](?action) :: 1 -> 2
  When my score is between [0](score>=0) and [24](score<=24) I throw [the difficult ball](shot=long), and when [is 25 or upper](score>=25) I throw [the near ball](shot=layup). Like this first I make the big jump and after I walk slowly to the finish. :: 1 & 2 -> 3; 4 -> 5
  I kept one eye on how many points I needed and the other on the shots remaining and adjusted accordingly. I tried switching every other shot in game 1 but abandoned that since it only got me 38. :: none
  I went [close range](shot=layup) except on [my final 3 attempts](shots_left<=3) :: unless 2 -> 1
  Basically [being 20 or more away](needed>=20) meant [the risky shot](shot=long) and being [any closer than 20](needed<20) meant [the reliable one](shot=layup). I didn't look at the shot counter much. To put it another way I only [gambled](shot=long) while [the gap was at least twenty](needed>=20). :: 1 -> 2; 3 -> 4; 6 -> 5
  [long](shot=long) till [2 misses running](misses>=2), then [short](shot=layup) :: unless 2 -> 1; 2 -> 3
---
name: flat hunting
task: People viewed up to 15 flats one at a time, each with a quality rating and a rent, and signed for it, moved on, or paid to have it held for them.
variables:
  rating: {means: 'quality rating of the flat, from 0 to 100', words: {poor: "< 50", excellent: "> 85"}}
  rent: {means: monthly rent, unit: dollars, words: {cheap: "< 800", expensive: "> 1300"}}
  viewing: {means: 'number of the viewing, from 1 to 15', words: {early: "< 5", late: "> 11"}}
  commute: {means: travel time to work, unit: minutes}
  duds: {means: poor flats seen in a row}
decisions:
  choice: {sign: rent this flat, next: move on to the next flat, hold: pay a fee to keep this flat available}
reports: |
  To decide which apartment to take I set a standard and stuck to it. [Anything in the 90s](rating>=90) I [signed on the spot](choice=sign), even if it was the first one. You could wait for a 99 but in my experience it dosent come and you end up in a dump. :: 1 -> 2
  [80+](rating>=80) and [under $1100](rent<1100), [take it](choice=sign) :: 1 & 2 -> 3
  I lowered my expectations as I went. [Up to the fifth viewing](viewing<=5) it took [an 88 or better](rating>=88) for me to [move in](choice=sign), from [6](viewing>=6) to [10](viewing<=10) I'd [take](choice=sign) [75 plus](rating>=75), and [after 10](viewing>10) I would [settle for](choice=sign) [whatever was above 55](rating>55). :: 1 & 2 -> 3; 4 & 5 & 7 -> 6; 8 & 10 -> 9
  Where I live 1200 gets you a closet so all of these looked like bargains to me. I recall passing on an 84 and regretting it. Mostly I looked at the score and the rent and pictured living there. :: none
  [over 40 mins from work](commute>40) [skip](choice=next) :: 1 -> 2
  If a place was decent but not amazing, meaning between [70](rating>=70) and [84](rating<=84), I [put down the deposit to reserve it](choice=hold) as a backup and kept going. [85 and higher](rating>=85) I [leased](choice=sign). The others I [walked out of](choice=next). :: 1 & 2 -> 3; 4 -> 5; rest -> 6
  I never [paid the holding fee](choice=hold), its a rip off :: -> never 1
  first good one :: none
  After [seeing four bad ones back to back](duds>=4) I would lose hope and [rent](choice=sign) the next thing that was [at least a 60](rating>=60). I'm aware thats emotional and not logical but apartment hunting does that to me even when it is pretend. :: 1 & 3 -> 2
  My budget was [1000 max](rent<=1000), within that I'd [go for](choice=sign) [the really nice ones](rating=excellent) :: 1 & 3 -> 2
  I [continue the search](choice=next) until [I find note of 78 or more](rating>=78), then I [make the contract](choice=sign). Price was not important for me since is not my real money, and the bonus was saying only about the quality. :: unless 2 -> 1; 2 -> 3
  [took it](choice=sign) if [it had a balcony](?condition) and [rated no lower than 65](rating>=65) :: 2 & 3 -> 1
  [The first handful](viewing=early) are just for research so [keep browsing](choice=next), unless [you stumble on a 95+](rating>=95). I didn't have much of a system for the later ones, I would think back to what I had seen and compare. :: 1 unless 3 -> 2
  [Pricey](rent=expensive) or [run down](rating=poor) = [next](choice=next) :: 1 | 2 -> 3
  Someone smarter would probably look at 37% of them and then pick the best or whatever it is. I did not do that. Sometimes I stopped at the 2nd and sometimes the 14th. :: none
  With [rent above 1250](rent>1250) I [tried to haggle](?action). :: 1 -> 2
  Commute is what makes or breaks it for me, I did 70 minutes each way for years. So I would not [sign a lease](choice=sign) on [anything further than half an hour](commute>30), the only exception being if [I was on the last two viewings](viewing>=14) and had no choice. :: 2 unless 3 -> never 1
  I found that about 70 was average, so I wanted comfortably better than that. I [said I'll take it](choice=sign) at [around 82](rating>=82) and [passed](choice=next) on [the ones that fell short of 82](rating<82). Usually had something by the seventh or eighth. :: 2 -> 1; 4 -> 3
---
name: turning cards
task: Each round showed 32 face-down cards, of which a few were loss cards. People turned them one at a time for points, until they ended the round or hit a loss card.
variables:
  turned: {means: cards turned over so far in this round}
  loss_cards: {means: number of loss cards hidden in the layout}
  gain: {means: points for each good card, unit: points}
  penalty: {means: points taken away by a loss card, unit: points, words: {mild: "< 300", harsh: "> 600"}}
  pot: {means: points collected in this round, unit: points}
  last_round: {means: how the last round ended, values: [banked, hit_loss]}
decisions:
  choice: {turn: turn over another card, end: end the round and keep the points}
reports: |
  The number of bad cards was the main factor in how far I would go. With [just one in there](loss_cards=1) I'd [keep flipping](choice=turn) until [I had done 15](turned>=15). With [three of them](loss_cards=3) I [bailed](choice=end) [after 5 cards](turned>=5), since the odds get ugly fast. :: 1 unless 3 -> 2; 4 & 6 -> 5
  [stop](choice=end) [at 200 pts](pot>=200) :: 2 -> 1
  [7 or 8 cards](turned>=7) and then I [got out](choice=end), every round :: 1 -> 2
  If [the penalty was 750](penalty=750) and [each card paid only 10](gain=10) I [ended it right away](choice=end) without touching anything. You would need 75 good cards to make up for one bad one and there are only 32, so its a sucker bet. :: 1 & 2 -> 3
  I liked the corners and the bottom row. It felt like the frowny face was usually somewhere in the middle. In one round I got 19 before I hit it and in another it was the very first one. :: none
  I tended to [call it a day](choice=end) at [about ten flips](turned>=10), but if [I had been burned the round before](last_round=hit_loss) then I [quit](choice=end) at [4](turned>=4). I noticed myself doing it and knew each round is separate but couldnt help it. :: 2 -> 1; 3 & 5 -> 4
  [mild penalty](penalty=mild), [click away](choice=turn) :: 1 -> 2
  [Keep going](choice=turn) as long as [you have less than 150 in the pot](pot<150) and [there arent more than 2 loss cards](loss_cards<=2). Once either of those stops being true, [take what you have](choice=end). That is the advice I would give to the next person. :: 2 & 3 -> 1; rest -> 4
  random tbh :: none
  I never [opened another](choice=turn) once [half the board was face up](turned>=16) :: 2 -> never 1
  When [cards are worth 30 or more](gain>=30) is good opportunity so I [open more](choice=turn), up until [twelve cards](turned>=12). When [they give under 30](gain<30) I am not so motivated and I [finish the round](choice=end) when [I reach 60 points](pot>=60). :: 1 unless 3 -> 2; 4 & 6 -> 5
  I [stopped](choice=end) when [I got a bad feeling in my stomach](?condition) or [passed 250](pot>250) :: 2 | 3 -> 1
  There were three numbers at the top, the gain, the loss and how many loss cards, and I tried to take all of them into account. More risk made me more careful I suppose. I didnt have an exact number of cards. :: none
  [lose 500+](penalty>=500)? [two cards](turned>=2) and [done](choice=end) :: 1 & 2 -> 3
  My thinking was the first several are nearly free so I always [picked another](choice=turn) while [I was under 6](turned<6). From [6](turned>=6) to [10](turned<=10) I would [carry on](choice=turn) only if [there was a single bad card](loss_cards=1). [Beyond 10](turned>10) I [cashed in](choice=end) no exceptions. :: 2 -> 1; 3 & 4 & 6 -> 5; 7 -> 8
  With [2 or more bombs](loss_cards>=2) I [closed my eyes before clicking](?action) haha :: 1 -> 2
  I aimed for a hundred a round, nothing fancy. Whether that takes 4 cards or 10 cards depends what they are paying. As soon as [the round total showed 100 or over](pot>=100) I [pressed stop](choice=end), and until then I [kept turning them](choice=turn). :: 1 -> 2; unless 1 -> 3
  [After a round where I got to keep my points](last_round=banked) I felt lucky and would [push on](choice=turn) till [I'd flipped 14](turned>=14), except where [the fine was brutal](penalty=harsh). It backfired about as often as it worked if I am honest. :: 1 unless 3 | 4 -> 2
