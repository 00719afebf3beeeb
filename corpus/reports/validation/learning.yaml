name: task 22
task: "On each round people picked one of three advisers to forecast a stock for them, and then learned whether the advice was right."
variables:
  advice: {means: whether the last chosen adviser was right, values: [right, wrong]}
  misses: {means: wrong forecasts in a row by the current adviser, unit: forecasts}
  round: {means: number of the round, unit: rounds}
  stake: {means: size of the stake on this round, values: [small, large]}
decisions:
  choice: {keep: ask the same adviser as last time, replace: ask a different adviser, top: ask the adviser who has been right most often, unasked: ask an adviser not yet asked, maria: ask Maria, ken: ask Ken, robot: ask the computer adviser}
reports: |
  Went with whoever had the best track record. :: then choice == top
  one bad tip and youre fired :: if advice == wrong then choice == replace
  I tried to figure out who actually knew what they were talking about :: none
  I trust an algorithm over people so I asked the computer :: then choice == robot
  Kept my adviser while they were getting it right and dumped them as soon as they blew one. :: if advice == right then choice == keep; if advice == wrong then choice == replace
  Ken was hot at the start and then fell apart. Maria was so so the whole way through. :: none
  When a lot of money was on the line I used the most accurate one. The cheap rounds I used to audition people I hadnt heard from. :: if stake == large then choice == top; if stake == small then choice == unasked
  maria seemed to know her stuff so her mostly :: then choice == maria
  I know nothing about stocks :: none
  Everyone deserves a second chance so I kept them after one miss, but not after two straight. :: if misses == 1 then choice == keep; if misses >= 2 then choice == replace
  First three rounds, somebody new each time. Then the one with the most hits. :: if round <= 3 then choice == unasked; if round > 3 then choice == top
  my own intuition :: none
  anyone but Ken :: never choice == ken
  I started out relying on the computer but lost faith in it and went over to Ken for good. :: then choice == ken
  I picked whoever sounded the most confident in their message. :: none
  If they were right I asked them again :: if advice == right then choice == keep
  Big bets robot, small bets maria :: if stake == large then choice == robot; if stake == small then choice == maria
  I kept score of sorts but it all blurred together after a while. :: none
  Nobody is right twice in a row in the market so after a correct call I'd go to someone else. :: if advice == right then choice == replace
  i stuck with the same advisor all the way, too much hassle to compare :: then choice == keep
  They all seemed about 50/50 to me. :: none
  After being steered wrong I'd run to the computer. :: if advice == wrong then choice == robot
  I only got rid of somebody when they'd been wrong 3 times consecutively. otherwise kept em :: if misses >= 3 then choice == replace; if misses < 3 then choice == keep
  to make the most profit :: none
  Didn't want a machine telling me what to do with money so I didnt use it :: never choice == robot
  From about round 20 on it was Maria every time. before that no real method :: if round >= 20 then choice == maria
  I meant to give everybody equal turns and then I forgot about that :: none
  asked a different one each round to keep it fair :: then choice == replace
  If my guy had just been wrong and the next one was a large stake, I changed. If it was only a small stake I let him have another try. :: if advice == wrong and stake == large then choice == replace; if advice == wrong and stake == small then choice == keep
  Paid attention to the feedback and adjusted as needed. :: none
  the one who was correct most, even when they had just missed :: then choice == top
  Round one I picked Ken because thats my dads name. After that I'd hold on to anyone who called it correctly. :: if round == 1 then choice == ken; if advice == right then choice == keep
  no strategy used :: none
  I wouldn't try out a stranger on a high stakes round :: if stake == large never choice == unasked
  I suspected that the advisers swapped skill levels partway in, so I was watching for that. :: none
  wrong answer -> try someone i havent asked yet :: if advice == wrong then choice == unasked
  Mainly the AI one although I cant say it was much better :: then choice == robot
  I looked at their pictures and the little bios :: none
  Early on I used to drop them after a single error, which meant I was bouncing around between all three and not learning much of anything. Then I realised even the good one slips sometimes, so I quit that and changed to just backing whoever had been right the most overall. Wish I had done it sooner because my score went up quite a bit after. :: then choice == top
  It was hard. I second guessed myself a lot and probably would have done better with a coin. :: none
  Ken until he missed twice running then Maria :: if misses < 2 then choice == ken; if misses >= 2 then choice == maria
  You dont bench a player who just scored. never swapped after a good forecast :: if advice == right never choice == replace
  tried to see a trend :: none
  In the opening 10 rounds I shopped around, changing each time, and after that I held onto who I had. :: if round <= 10 then choice == replace; if round > 10 then choice == keep
  Whoever had the higher hit rate got my buisness when the stake was big :: if stake == large then choice == top
---
name: task 26
task: "In each of 15 rounds of a trust game people chose how much of 10 tokens to send to a partner. The amount was tripled and the partner could return some."
variables:
  returned: {means: what the partner gave back last round compared with what was sent, values: [more, equal, less]}
  back: {means: tokens that the partner returned last round, unit: tokens}
  round: {means: number of the round, unit: rounds}
  bank: {means: tokens earned so far, unit: tokens}
decisions:
  choice: {all: send all the tokens, half: send half of the tokens, nothing: send nothing, same: send the same amount as last time, raise: send more than last time, lower: send less than last time}
reports: |
  Sent 5 and kept 5 every time. :: then choice == half
  If I made a profit I upped it, if I got shorted I cut back :: if returned == more then choice == raise; if returned == less then choice == lower
  I tried to work out if my partner was trustworthy :: none
  all in every round, it gets tripled so why wouldnt you :: then choice == all
  kept everything. bird in the hand :: then choice == nothing
  They were generous at the beginning and got stingier as it went on, I think on purpose, like they were buttering me up. There was one round where they kept nearly all of it and then the very next one they were fair again, so I really didnt know what to make of them. Might have been a computer. :: none
  Half in round one as a test. After that I sent the lot whenever they'd paid back more than I gave. :: if round == 1 then choice == half; if round > 1 and returned == more then choice == all
  If they gave me zero they got zero. :: if back == 0 then choice == nothing
  just went by feel :: none
  I increased a little each round :: then choice == raise
  Full amount through round 14, but nothing in the last one because theres no reason for them to pay back then. :: if round <= 14 then choice == all; if round == 15 then choice == nothing
  I wanted us both to come out ahead. :: none
  When I broke even I left my amount where it was. :: if returned == equal then choice == same
  I never risked the whole 10 :: never choice == all
  Started off sending everything, got burned, and settled on half for the rest. :: then choice == half
  did some math on what a fair split would be :: none
  Once I had 120 banked I stopped sending, didnt want to lose any more :: if bank >= 120 then choice == nothing
  picked a number I was comfortable with and sent that same number each round :: then choice == same
  I'm a trusting person in general, maybe too much :: none
  getting back 12 or more meant I'd go all in next time. Under 5 back and I'd reduce :: if back >= 12 then choice == all; if back < 5 then choice == lower
  Oddly when they shorted me I sent more, to try and guilt them. :: if returned == less then choice == raise
  No strategy, I moved the slider around :: none
  I always sent at least something so they wouldnt be left with nothing :: never choice == nothing
  More back, I raise. Same back, I hold. Less back, I drop. Simple as that. :: if returned == more then choice == raise; if returned == equal then choice == same; if returned == less then choice == lower
  The partner returned about a third, whatever I did. :: none
  gave less and less as it went on :: then choice == lower
  I kept the amount the same till they cheated me and gave less than I put in, and then I cut them off the next round. :: if returned != less then choice == same; if returned == less then choice == nothing
  I experimented with different amounts to see the reaction :: none
  For the first 3 rounds I did five tokens, and from the fourth I sent all ten. :: if round <= 3 then choice == half; if round >= 4 then choice == all
  to earn the bonus :: none
  reward good behavior, so a bigger transfer after any round where I came out ahead :: if returned == more then choice == raise
  My idea was to build up slowly, but I threw that out after round 2 and winged it. :: none
  While my total was below 50 I was careful and only did half. :: if bank < 50 then choice == half
  I thought about what I'd do in their position :: none
  Usually the max :: then choice == all
  After round 12 I began tapering off how much I gave. :: if round > 12 then choice == lower
  If they had a smiling photo I would send more. :: none
  Unless I actually gained on the deal I would not go any higher. :: if returned != more never choice == raise
  cant really explain it :: none
  split it down the middle mostly, seemed fair :: then choice == half
  If it was past round 10 and they lowballed me I sent 0, no time left to rebuild :: if round > 10 and returned == less then choice == nothing
  It's a gamble either way and I treated it like one. :: none
  as long as i was getting more than i sent i didnt touch the amount :: if returned == more then choice == same
  I looked at what came back and took it into consideration. :: none
  Tried trusting them, regretted it. Ended up holding on to all my tokens. :: then choice == nothing
