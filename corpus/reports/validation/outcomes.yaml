name: busking
task: People played a street musician with 18 songs to earn a train fare. For each song they stood at the fountain or at the station. One place gave a little each time; the other could give a lot or bring a fine.
variables:
  songs_left: {means: songs remaining before the train leaves, unit: songs, words: {few: "<= 4", many: ">= 12"}}
  needed: {means: money still needed for the fare, unit: euros, words: {little: "<= 8", much: ">= 30"}}
  crowd: {means: how busy the town is, values: [quiet, busy]}
decisions:
  pitch: {fountain: play at the fountain, station: play at the station}
outcomes:
  takings: {means: money that the song earned or cost, unit: euros}
reports: |
  What worked best for me in deciding where to sing was to stand at the place with the huge highs and lows while I was still way short of the fare. When I only needed a little more I moved to the place that gives pennies but never fines you. :: if needed == much prefer pitch with more takings_spread; if needed == little prefer pitch with less takings_spread
  the dependable corner :: prefer pitch with less takings_spread
  One spot gave 2 or 3 euros like clockwork and at the other you might get 15 or you might get a ticket from the police. It wasn't the same spot in every game so you had to stay awake. :: none
  got fined, moved :: if last_takings < 0 prefer pitch with less chosen_last
  I spent my first two songs trying out both places so I would know what I was dealing with. From the third song on I performed wherever the hat had been fuller on average and did not second guess it. :: if step_number <= 2 prefer pitch with more untried; if step_number > 2 prefer pitch with more takings_mean
  I held my ground until a song lost me money, then crossed to the other place. :: if last_takings >= 0 prefer pitch with more chosen_last; if last_takings < 0 prefer pitch with less chosen_last
  catch the train :: none
  If the train was about to go and I was still missing a lot of the money, there was no sense collecting small change, so I took my chances at the unpredictable spot. Its that or walk home. :: if songs_left == few and needed == much prefer pitch with more takings_spread
  station when its crowded, fountain when its dead :: if crowd == busy then pitch == station; if crowd == quiet then pitch == fountain
  I figured the same people would get tired of hearing me and stop paying, so I changed location after every tune. Back and forth the whole time, regardless of what I had earned. Not sure it made any difference. :: prefer pitch with less chosen_last
  When the song is earning more than 5 euro I am staying in same place for next song, because the audience is good there. This is the only strategy I used and it was helpful for me. :: if last_takings > 5 prefer pitch with more chosen_last
  I watched how much I still needed and how many songs I had, and tried to be smart about it. A couple of times I missed the fare by one euro which was very irritating. :: none
  always the fountain, its prettier :: then pitch == fountain
  One fine I could shrug off as bad luck. But when I was penalised on two songs in a row I took the hint and set up at the other location, even if the first had paid well earlier. :: if takings_negative_in_a_row >= 2 prefer pitch with less chosen_last
  Went for the jackpot-or-bust place, more exciting :: prefer pitch with more takings_spread
  With a lot of songs still to play I could recover from anything so I used the erratic pitch. For the final 3 songs I wanted no drama and used the one with the modest steady coins. :: if songs_left == many prefer pitch with more takings_spread; if songs_left <= 3 prefer pitch with less takings_spread
  wherever people had tipped best :: prefer pitch with more takings_mean
  I started out swapping each song but it was too hard to learn anything that way, so I stopped. For the bulk of the games I simply picked a place and did not move from it. :: prefer pitch with more chosen_last
  Once I had made 40 in total I only played the low risk spot. :: if total_takings >= 40 prefer pitch with less takings_spread
  When I felt lucky I just clicked whichever my mouse was on :: none
---
name: bird feeders
task: People hung out one of three kinds of food each morning, and saw whether a rare bird came. The bird's taste changed from time to time.
variables:
  season: {means: time of year, values: [summer, winter]}
  cat_about: {means: a cat is in the garden, values: [true, false]}
  mornings_left: {means: mornings remaining in the game, unit: mornings, words: {few: "<= 5", many: "> 25"}}
decisions:
  food: {seeds: hang out seeds, nuts: hang out nuts, fruit: hang out fruit}
outcomes:
  visit: {means: whether the bird came, values: [hit, miss]}
reports: |
  My method for attracting the bird was to serve the same breakfast again any time it had shown up. If it stood me up I offered something different the next day. So basically don't fix what isn't broken. :: if last_visit == hit prefer food with more chosen_last; if last_visit == miss prefer food with less chosen_last
  whatever it had been coming for most lately :: prefer food with more visit_hit_lately
  It loved the nuts for a good while and then suddenly went off them, and later on it seemed to be into the fruit. Even its favourite only worked about three days in four. :: none
  The bird skips a day now and then even when you have the right food, so I learned to be patient. I left the menu alone until there had been three no-shows in a row, and only then changed it. :: if visit_miss_in_a_row < 3 prefer food with more chosen_last; if visit_miss_in_a_row >= 3 prefer food with less chosen_last
  peanuts mostly :: then food == nuts
  In the cold months I put out nuts because birds need the fat, and in the warm months I put out the fruit. I feed birds at home so I went by what I know more than by the game. :: if season == winter then food == nuts; if season == summer then food == fruit
  no bird, next food in the row :: if last_visit == miss prefer food with more next_in_order
  pure guesswork :: none
  For the first six mornings I made a point of offering everything to see what it liked. After the sixth I hung up whichever had brought it in the most often, and that got me a decent number of photos. :: if step_number <= 6 prefer food with more untried; if step_number > 6 prefer food with more visit_hit_lately
  I never used the fruit, it would just go moldy :: never food == fruit
  If the cat was prowling I didn't count on a visit anyway so I used those days for testing a food I hadn't put out yet. With no cat I went with the most successful one. :: if cat_about == true prefer food with more untried; if cat_about == false prefer food with more visit_hit_lately
  I tried to get inside the head of the bird and looked for a weekly pattern, like maybe seeds on Mondays. I never found one and I am fairly sure now that it was all probabilities. :: none
  seeds, nuts, fruit, repeat :: prefer food with more next_in_order
  When bird is coming I keep same food for tomorrow. I do like this always because it means bird is liking that food and there is no need of change. :: if last_visit == hit prefer food with more chosen_last
  After five visits on the trot I expected it to get bored, so I swapped early. :: if visit_hit_in_a_row >= 5 prefer food with less chosen_last
  Toward the very end there wasn't time to learn anything new, so for those last mornings I just relied on the food with the best recent record and crossed my fingers that it wouldn't change its mind again. :: if mornings_left == few prefer food with more visit_hit_lately
  variety! never the same thing two days running :: prefer food with less chosen_last
  If I had put out seeds and it didn't come, nuts were my backup. :: if last_choice == seeds and last_visit == miss then food == nuts
  I noticed the cat and the snow but couldn't tell whether they mattered :: none
  To be honest I picked the seeds on the first day and it came, and after that I was too superstitious to try anything else, so it was seeds right through, even during the long stretches with no bird. :: then food == seeds
