name: gates
task: People saw keys with a head and a blade, learnt which ones open a gate, and wrote down their rule.
variables:
  head_colour: {means: colour of the head of the key, values: [copper, silver, black]}
  blade_colour: {means: colour of the blade of the key, values: [copper, silver, black]}
  head_shape: {means: shape of the head of the key, values: [ring, square, heart]}
  toothed: {means: 'the blade has teeth or notches, and is not straight or plain', values: [true, false]}
  tag: {means: the key has a paper tag, values: [true, false]}
decisions:
  choice: {opens: the key will open the gate, sticks: the key will not open the gate}
reports: |
  The blade has got to have teeth on it. :: if toothed == true then choice == opens
  heart shaped head :: if head_shape == heart then choice == opens
  I went by the colors mostly. :: none
  My rule was whether there was a label attached :: if tag == true then choice == opens
  silver head and a notched blade :: if head_colour == silver and toothed == true then choice == opens
  The shape of the head and the colour of the blade :: none
  If it looked like a key that I would use at home :: none
  Any key with some black on it. :: if head_colour == black then choice == opens; if blade_colour == black then choice == opens
  I checked to see if the head was a ring or a square, the hearts never worked. :: if head_shape == ring then choice == opens; if head_shape == square then choice == opens; if head_shape == heart then choice == sticks
  Keys with a straight blade did not open anything, the ones with notches did. :: if toothed == false then choice == sticks; if toothed == true then choice == opens
  I first believed it was the tag but I was shown otherwise :: none
  The blade is what matters, it must be copper :: if blade_colour == copper then choice == opens
  i tried to remember the ones from before and match them :: none
  To get the gate open you need a tagged key that isn't heart shaped. :: if tag == true and head_shape != heart then choice == opens
  It shouldn't have a tag. :: if tag == false then choice == opens
  The best rule for whether a key opens the gate is to look at the blade, since a jagged one catches the pins and turns the lock. :: if toothed == true then choice == opens
  Whether the two colours matched :: none
  I paid attention to the teeth and the tag but couldn't find anything consistent. :: none
  copper heads failed every time :: if head_colour == copper then choice == sticks
  Square top, I think, although one of the round ones worked too. :: if head_shape == square then choice == opens
  As far as I could tell the successful keys were those with a silver blade. The head made no difference. :: if blade_colour == silver then choice == opens
  It needs to be toothed or else have the paper thing :: if toothed == true then choice == opens; if tag == true then choice == opens
---
name: cards for points
task: People turned over up to 20 cards, and kept one of them as their prize.
variables:
  value: {means: value of the current card, unit: points, words: {low: "< 40", high: "> 75"}}
  card: {means: 'number of the card, from 1 to 20', words: {early: "< 6", late: "> 15"}}
decisions:
  choice: {keep: keep this card, turn: turn over another card}
reports: |
  I kept flipping until I got something above 85. :: if value <= 85 then choice == turn; if value > 85 then choice == keep
  anything 90+ was an automatic keep :: if value >= 90 then choice == keep
  I stopped at the first high one. :: if value == high then choice == keep
  For the first 5 cards I would just look and move on, after that I'd take one over 80. :: if card <= 5 then choice == turn; if card > 5 and value > 80 then choice == keep
  I tried to get the highest card I could without being greedy :: none
  In the last three cards I settled for 60 or more :: if card >= 18 and value >= 60 then choice == keep
  If it was under 70 I went on, above that I stayed. :: if value < 70 then choice == turn; if value > 70 then choice == keep
  It was mostly luck. Once I passed up a 95 and ended with 12. :: none
  My threshold was about 75 for holding on to a card. :: if value >= 75 then choice == keep
  I never took the first card :: if card == 1 never choice == keep
  Small numbers I discarded straight away :: if value == low then choice == turn
  Near the end I grabbed whatever came :: if card == late then choice == keep
  I began by wanting 95 but lowered it, and ended up accepting cards of at least 80 :: if value >= 80 then choice == keep
  I usually chose a card in the high range, say 88 and up, because the odds of beating that are slim. :: if value >= 88 then choice == keep
