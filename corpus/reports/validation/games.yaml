name: tennis serve
task: People served 90 points against a computer, aiming wide, at the body or down the line. They won the point if the receiver had prepared for a different serve.
variables:
  my_serve: {means: where I served on the last point, values: [wide, body, line], looks_back: true}
  covered: {means: the serve that the receiver prepared for on the last point, values: [wide, body, line], looks_back: true}
  point: {means: whether I won or lost the last point, values: [won, lost], looks_back: true}
  won_running: {means: points that I have won in a row, looks_back: true}
  number: {means: 'number of the point, from 1 to 90'}
decisions:
  serve: {wide: serve out wide, body: serve at the body, line: serve down the line}
attributes:
  repeats: {means: it is my own last serve, values: [true, false], formula: action == my_serve}
  was_covered: {means: it is the serve that the receiver prepared for last time, values: [true, false], formula: action == covered}
reports: |
  The receiver hardly ever stood in the same place for two points, he was always shuffling somewhere new. So the best way I found to pick a serve was to hit it right where he had been waiting last time. If he had been guarding the line, I go down the line. :: prefer serve with more was_covered; if covered == line then serve == line
  out wide nearly every time :: then serve == wide
  If a serve got me the point I hit it again, and if it came back and I lost I picked a different one. I used to play in high school and thats about all the thinking I did then too. :: if point == won prefer serve with more repeats; if point == lost prefer serve with less repeats
  The computer would lean toward whatever I had used most in the last few points. After an ace it moved straight over to that spot, and when it guessed right it stayed. Pretty realistic actually. :: none
  body, line, wide, and round again :: if last_choice == body then serve == line; if last_choice == line then serve == wide; if last_choice == wide then serve == body
  I tried going in a fixed order but it had that figured out within ten points so I dropped it. After that I only made sure to aim away from wherever the opponent had set up on the previous point. :: prefer serve with less was_covered
  never aimed at the player, seems rude :: never serve == body
  kept it unpredictable :: none
  Once I had taken three or more points on the bounce I assumed it was about to adjust, so I changed my serve. Any less than that and I carried on with the same one. :: if won_running >= 3 prefer serve with less repeats; if won_running < 3 prefer serve with more repeats
  when i serve wide and he is waiting for the body, next i serve line because he will run to the wide :: if my_serve == wide and covered == body then serve == line
  On the very first point I went straight at him. On all the later ones I just made it different from my previous serve. :: if number == 1 then serve == body; if number > 1 prefer serve with less repeats
  When we both picked the same spot, meaning he read me and I lost the point, I would serve there again. Nobody expects you to repeat the thing that just failed and the computer didnt seem to either. :: if point == lost prefer serve with more repeats
  I looked at where the receiver stood and at whether I won the point before, and tried to work out some connection between them. If there was one it was beyond me. :: none
  he covers wide, I go line :: if covered == wide then serve == line
  It seemed to me the opponent drifted from the line to the body to the outside and then started over. So after it had protected the body I knew it was heading outside, and I served down the line. :: if covered == body then serve == line
  For the last ten points I was tired and hit them all at the body. :: if number >= 81 then serve == body
  Down the line was my bread and butter whenever I had just won a point. After dropping one I went out to the side instead, no good reason, it just felt like a reset. :: if point == won then serve == line; if point == lost then serve == wide
  Early on I repeated winners and for a bit I tried hitting where he had just been. I abandoned both and rolled a die for the rest. :: none
  switched every serve :: prefer serve with less repeats
  After a wide one of my own I always followed up with one at the chest, that is a classic combination, pull them off the court and then jam them. :: if my_serve == wide then serve == body
---
name: petrol prices
task: People ran a petrol station across the road from a rival for 26 weeks. Each week both set a high or a low price. Both high paid well, both low paid badly, and a lone low price took all the customers.
variables:
  my_price: {means: the price that I set last week, values: [high, low], looks_back: true}
  rival_price: {means: the price that my rival set last week, values: [high, low], looks_back: true}
  profit: {means: my profit last week, unit: dollars, looks_back: true, words: {poor: "< 200", good: "> 500"}}
  rival_cuts: {means: weeks in a row in which my rival has set the low price, unit: weeks, looks_back: true}
  week: {means: 'number of the week, from 1 to 26'}
decisions:
  price: {high: charge the high price, low: 'charge the low price, undercut'}
reports: |
  My approach to setting the price was to answer like with like. If the guy across the street had been expensive I was expensive, and if he had slashed his price I slashed mine the week after. He needed to see that it doesn't pay. :: if rival_price == high then price == high; if rival_price == low then price == low
  always the cheap price :: then price == low
  The other station stayed high for about a month, then undercut me for two weeks, then went up again as though asking for a truce. It did this over and over and any time I dropped it dropped as well. :: none
  I would overlook one week of discounting and keep my price up, but when they had done it two or more weeks running I went down too. Price wars are bad for everybody so I was slow to start one. :: if rival_cuts == 1 then price == high; if rival_cuts >= 2 then price == low
  When we were both low I raised mine, somebody has to go first :: if my_price == low and rival_price == low then price == high
  Keep it high all the way and then undercut in the final week, when there is no next week for them to get even in. I assume they were planning the same. :: if week < 26 then price == high; if week == 26 then price == low
  made under $300, go low :: if profit < 300 then price == low
  tried to make as much as I could :: none
  I started out undercutting constantly and it turned into a race to the bottom, so I gave up on it. Charging top dollar every week did a lot better, even counting the times they stole my customers. :: then price == high
  if i was high and they were low i lost all my customer so next week i put low for get them back :: if my_price == high and rival_price == low then price == low
  The rival was slow, it always needed a week to react to anything I did. So after one of my expensive weeks I would drop, and after one of my cheap weeks I would go back up. :: if my_price == high then price == low; if my_price == low then price == high
  I never cut my price while they were keeping theirs up. :: if rival_price == high never price == low
  I kept an eye on the weekly profit and on the sign across the road. In real life I would have just walked over and talked to the owner, although I guess that is illegal. :: none
  first 4 weeks high :: if week <= 4 then price == high
  After a really good week I left the sign on the higher number, and after a lousy one I ran a sale. I didn't pay the competitor much attention, only my own books. :: if profit == good then price == high; if profit == poor then price == low
  If the two of us had both charged the high price I kept charging it. Why ruin a good thing. :: if my_price == high and rival_price == high then price == high
  I noticed that they could only stand to be cheap for three weeks before going back up, never longer. So once they had been cheap three weeks in a row or more I raised my price to meet them. :: if rival_cuts >= 3 then price == high
  Matching them was the plan for the first few weeks but I lost track and stopped. No system after that. :: none
  Whenever the competition was pricey I swooped in underneath :: if rival_price == high then price == low
  I went with the bargain price unless it was week 20 or later, by then I had enough banked and put it up to see if they would follow me. :: if week < 20 then price == low; if week >= 20 then price == high
