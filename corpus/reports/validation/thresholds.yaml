name: task 32
task: "Each year people saw three expert estimates of the chance that their house would flood, and the price of cover, and chose whether to insure it."
variables:
  low_estimate: {means: lowest estimate of the chance of a flood, unit: percent}
  typical_estimate: {means: typical estimate of the chance of a flood, unit: percent}
  high_estimate: {means: highest estimate of the chance of a flood, unit: percent}
  premium: {means: price of the insurance this year, unit: dollars}
  dry_years: {means: years since the last flood}
decisions:
  choice: {insure: buy flood insurance, skip: go without insurance}
reports: |
  If the middle number was 25% or more I bought it, if not I didn't. :: if typical_estimate >= 25 then choice == insure; if typical_estimate < 25 then choice == skip
  worst case over 50 = get covered :: if high_estimate > 50 then choice == insure
  I bought when the risk seemed high enough to justify the price. :: none
  Always insured. I lived through a real flood and never again. :: then choice == insure
  When even the most optimistic expert said 15 percent or higher I paid up :: if low_estimate >= 15 then choice == insure
  wouldnt pay more than $400 for it period :: if premium > 400 never choice == insure
  The house was worth 100,000 so I kept that in mind :: none
  after three years with no flood i felt we were due so i got the policy :: if dry_years >= 3 then choice == insure
  I took a chance when the top of the range was below 30%. :: if high_estimate < 30 then choice == skip
  looked at all 3 numbers and sort of blended them :: none
  Bought at 20-30% and up on the most likely forecast :: if typical_estimate >= 20 then choice == insure
  insurance is a scam, never bought :: never choice == insure
  If it was cheap, under 150, I got it regardless. At 150 and up I needed the usual estimate to be above 35. :: if premium < 150 then choice == insure; if premium >= 150 and typical_estimate > 35 then choice == insure
  I got flooded twice when they said 10% so I quit trusting the experts :: none
  Right after a flood (zero dry years) I skipped, lightning doesn't strike twice :: if dry_years == 0 then choice == skip
  went with my instincts :: none
  if the smallest figure was in single digits i risked it :: if low_estimate < 10 then choice == skip
  I only cared about the gloomiest prediction. Forty or above, buy. Less than forty, save my money. :: if high_estimate >= 40 then choice == insure; if high_estimate < 40 then choice == skip
  A wide spread made me more nervous than a narrow one. :: none
  central guess better than 1 in 5 and price no more than 300 dollars, then yes :: if typical_estimate > 20 and premium <= 300 then choice == insure
  tried to save money where i could :: none
  In the beginning I used the max, but it was always alarming so I was buying every year and going broke. Switched to the median and only covered myself when it passed about 30. :: if typical_estimate > 30 then choice == insure; if typical_estimate <= 30 then choice == skip
  Any time the best case was 0% I went uninsured :: if low_estimate == 0 then choice == skip
  every other year more or less :: none
  I declined once it cost 500+, except if the upper estimate was over 70, then I bit the bullet. :: if premium >= 500 and high_estimate <= 70 then choice == skip; if premium >= 500 and high_estimate > 70 then choice == insure
  multiplied the chance by the damage and compared with the cost, roughly :: none
  Purchased protection when the average one got to fifty fifty or worse :: if typical_estimate >= 50 then choice == insure
  After 5 quiet years I got complacent and dropped the coverage. :: if dry_years >= 5 then choice == skip
  nothing in particular :: none
  low end above 10 AND high end above 45, buy :: if low_estimate > 10 and high_estimate > 45 then choice == insure
  Under 12% typical I never bothered with it, over 30% I always did, and the ones in the middle were a coin toss. :: if typical_estimate < 12 never choice == insure; if typical_estimate > 30 then choice == insure
  Mostly the highest one since I'm a worrier :: none
  i usually passed on it :: then choice == skip
  I finished with $2,300 out of 5000. Could have done better if I hadn't been so careful. :: none
  If any of the experts, even just one, went as high as 60 I took the insurance. :: if high_estimate >= 60 then choice == insure
  200 bucks or less is worth the peace of mind so I'd buy :: if premium <= 200 then choice == insure
  depends on price and how long since the last one :: none
  if all three were over 20 i got it :: if low_estimate > 20 then choice == insure
  For the two years following a flood I was spooked and insured no matter the odds :: if dry_years < 2 then choice == insure
  better safe then sorry but also not made of money :: none
  Ignored the extremes. Main estimate around 15 or lower meant no policy for me. :: if typical_estimate <= 15 then choice == skip
  I'd get it if the pessimist said more than 35% or if it had been dry over four years :: if high_estimate > 35 then choice == insure; if dry_years > 4 then choice == insure
  I didnt understand why there were three percentages :: none
  The bottom number is the one you can be sure of, so 25 and up on that I bought and below 25 I didn't. :: if low_estimate >= 25 then choice == insure; if low_estimate < 25 then choice == skip
  no cover when the likely chance was under a quarter and they wanted over 250 :: if typical_estimate < 25 and premium > 250 then choice == skip
---
name: task 36
task: "In a game of 12 turns, people chose on each turn to train a worker, which raised later output, to put them to work for coins, or to let them rest."
variables:
  turn: {means: 'number of the current turn, from 1 to 12'}
  skill: {means: 'the worker''s skill level, from 1 to 10'}
  energy: {means: the worker's energy, unit: percent}
  coins: {means: coins earned so far}
  failures: {means: training sessions that have failed in a row}
decisions:
  choice: {train: train the worker, work: put the worker to work, rest: give the worker a turn off}
reports: |
  Trained the first four turns then worked the rest. :: if turn <= 4 then choice == train; if turn > 4 then choice == work
  get him to level 6 and then make money :: if skill < 6 then choice == train; if skill >= 6 then choice == work
  Invest early, cash in later. :: none
  I gave her a break whenever stamina went below 30 :: if energy < 30 then choice == rest
  after 2 failed lessons I gave up and sent him to the job :: if failures >= 2 then choice == work
  best score was 340 :: none
  No point teaching with three or fewer turns to go so I never did :: if turn >= 10 never choice == train
  work work work :: then choice == work
  I trained for a few rounds until he seemed good enough. :: none
  Kept studying until the last five turns, then it was all production. :: if turn <= 7 then choice == train; if turn >= 8 then choice == work
  I wanted 50 coins in the bank first as a cushion so I worked until I had that :: if coins < 50 then choice == work
  alternated between them :: none
  half and half, six of school followed by six of labor :: if turn <= 6 then choice == train; if turn > 6 then choice == work
  Resting is a wasted move, never did it. :: never choice == rest
  With only 12 turns you had to think about whether it would pay back. :: none
  Upgrade if he's under level 5 and it's still before turn 7. From 7 on, earn. :: if skill < 5 and turn < 7 then choice == train; if turn >= 7 then choice == work
  day off at 20-25% battery, except on the final turn where I worked him regardless :: if energy <= 20 and turn < 12 then choice == rest; if turn == 12 then choice == work
  I felt sorry for the little guy :: none
  always opened with a training :: if turn == 1 then choice == train
  I tried 2 trainings, then 6, and what worked best was three at the start and then only working, so that's what I did for the remaining games. :: if turn <= 3 then choice == train; if turn > 3 then choice == work
  the training kept failing on me which was frustrating :: none
  I only did practice when she was fresh, over 70 energy, never otherwise. :: if energy > 70 then choice == train; if energy <= 70 never choice == train
  Maxed out the skill to 10 before anything else :: if skill < 10 then choice == train
  Just experimented around :: none
  If a session flopped once I'd retry. Three flops and I let him sleep. :: if failures == 1 then choice == train; if failures >= 3 then choice == rest
  once i passed 200 gold i had the bonus so i let them relax :: if coins > 200 then choice == rest
  Each level added 5 coins per shift I think, I tried doing the math in my head but gave up :: none
  First 2 turns work, turns 3 to 5 train, then back to work to the end :: if turn <= 2 then choice == work; if turn >= 3 and turn <= 5 then choice == train; if turn > 5 then choice == work
  rested when tired :: none
  Past level 7 the gains were tiny so no more classes. :: if skill > 7 never choice == train
  as long as there were more than 8 turns remaining I leveled up :: if turn <= 4 then choice == train
  It depended on how good the worker was to begin with :: none
  Wouldn't put him on the job with less than half his energy :: if energy < 50 never choice == work
  last two rounds always work, before that I mixed it up :: if turn >= 11 then choice == work
  idk i clicked what looked right :: none
  If skill was 4 or better and the energy bar at least 40 I had them produce. :: if skill >= 4 and energy >= 40 then choice == work
  I took one rest on turn 6, like a lunch break :: if turn == 6 then choice == rest
  Like real life, education pays off but you cant stay in college forever :: none
  If I was still under 100 coins by turn 8 I dropped everything and just earned :: if coins < 100 and turn >= 8 then choice == work
  about 60% of my clicks were probably the green button, whichever that was :: none
  kept training till the first time it didnt take, then straight to work :: if failures == 0 then choice == train; if failures >= 1 then choice == work
  I ran him until he was at zero and only then gave a rest. :: if energy == 0 then choice == rest; if energy > 0 never choice == rest
  to earn more coins :: none
  A level 1 or 2 guy earns peanuts so I'd never have him work :: if skill <= 2 never choice == work
  some training up front, a break here and there :: none
