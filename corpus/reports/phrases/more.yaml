name: two urns
task: People drew from one of two urns, and each draw won or lost tokens. A prize went to those who reached 60.
variables:
  turns_left: {means: turns remaining in this round, unit: turns}
  score: {means: tokens that I have collected so far in this round, unit: tokens}
  prize_round: {means: there is a prize in this round for ending with 60 tokens or more, values: [true, false]}
decisions:
  urn: {left: draw from the urn on the left, right: draw from the urn on the right}
outcomes:
  draw: {means: tokens that the chosen urn gave, unit: tokens}
phrases: |
  more draw_mean :: stay with the higher paying urn | keep drawing from the one with the most tokens | which urn had the higher average | which one is better | the urn giving larger values | stuck with the side that gave more | the one with the higher outcomes | stay on whichever had the best numbers | the better urn | which side paid more overall | kept using the one with higher points | the more generous urn | the one that seemed to be winning
  less draw_spread :: the urn with fewer negatives | the one least likely to lose | the side with mostly positive amounts | the smaller urn | went for the small sure amounts | the one with less losses overall | lower but steadier values | the low numbers | the less variable side | the easy tokens | the safe side | the smaller payouts
  more draw_spread :: the urn with the larger variation | the one with big highs and big lows | the wilder side | the higher risk urn | the one with the largest numbers and largest losses | the varied one
  less chosen_last :: changed urns | alternate | alternating | alternate between the urns | go to the opposite urn | swiched | moved over | left it | take turns | try the other
  more chosen_last :: stay with one urn | kept drawing from it | stuck with that | continue with the same side
  more untried :: tested both | drew from each a few times | tried them both out | explore
  score>=60 :: I reached 60 | 60 tokens | I got to 60 | I hit sixty | I had the 60 | getting to 60 | I made it to 60 tokens
  score>60 :: I got over 60 | I was past 60 | I had more than 60 tokens
  score<60 :: I was under 60 | I was still short of 60 | I had less than sixty
  score>=40 :: 40 tokens | I was up to 40 | I had about 40
  turns_left<=3 :: my last 3 turns | the final three draws | there were 3 turns left
  step_number<=3 :: the first three draws | for the first 3 turns
  step_number>10 :: after turn 10 | after the first ten
  last_draw<0 :: it gave me a negative | a negative number | it went red | I lost tokens | it changed to a minus | too many negatives
  last_draw>0 :: it gave me a positive | it was paying | the numbers stayed green
  last_draw>8 :: I got a value over 8 | it gave more than eight
  draw_negative_in_a_row>=2 :: I lost two in a row | 2 negatives back to back | I lost twice running
  prize_round=true :: there was a prize to aim for | it was a prize round
  ?action :: clicked | drew | picked one | took notes | whatever seemed right | went with it | selected my option | kept going that way | the negatives | used pen and paper | hit that | chose it
  ?condition :: I was close to my goal | I had a good amount | I saw a loop | I found that one | I felt I had enough | 4 | the last one
---
name: badges
task: People sorted round badges into club P and club Q.
variables:
  colour: {means: colour of the badge, values: [teal, orange]}
  edge: {means: colour of the edge or ring, values: [white, red]}
  mottled: {means: "the badge is mottled, with a bumpy finish, and is not even", values: [true, false]}
  sash: {means: "the badge has a sash, streak or ribbon", values: [true, false]}
decisions:
  club: {P: it is from club P, Q: it is from club Q}
phrases: |
  mottled=false :: plain | blank | solid | solids | smooth | an even background | a flat colour | unpatterned | clean | a smooth finish | bare | empty
  mottled=true :: patterned | rough | dotted | fuzzy | speckles | a textured background | spotty | pebbly
  sash=true :: a streak | a stripe | slashed | lined | the diagonal | a line going down it | a ribbon across
  sash=false :: no sash | no stripe | unlined | without the streak
  edge=white :: a white ring | white edged | a white outline | white | no red edge
  edge=red :: a red border | red rimmed | red | the red ring
  colour=teal :: teal | cyan | a teal centre | teal inside | bluish | a teal background
  colour=orange :: orange | oranges | an orange interior
  club=P :: P | a P | club P | p's
  club=Q :: Q | the Q | group Q
  ?action :: the opposite group | a different club | one change | PQPQ | continue this way | club Z | went with colour
  ?condition :: fancy | opposite | both | an even number of changes | one difference | the flag of my country
---
name: totems
task: People saw totems made of an upper stone and a lower stone, and learnt which ones hum.
variables:
  lower_angular: {means: "the lower stone is angular, with corners or points, and is not curved", values: [true, false]}
  upper_shape: {means: shape of the large upper stone, values: [ball, cube, cone, egg]}
  lower_shape: {means: shape of the small lower stone, values: [ball, cube, cone, egg]}
  upper_colour: {means: colour of the large upper stone, values: [grey, pink, tan, black]}
  lower_colour: {means: colour of the small lower stone, values: [grey, pink, tan, black]}
  upper_hole: {means: the upper stone has a hole, values: [true, false]}
  lower_hole: {means: the lower stone has a hole, values: [true, false]}
decisions:
  choice: {hums: the totem will hum, silent: the totem will not hum}
phrases: |
  lower_angular=true :: the bottom stone has corners | an angular base | the lower one is sharp | straight edges on the bottom | the small stone must be spiky | corners | the second stone has points | edges
  lower_angular=false :: a rounded bottom | the base is curved | the little stone has no corners | soft shapes underneath
  upper_shape=cube :: a cube on top | the big stone is a block | the first shape is a cube
  lower_shape=cone :: a cone at the bottom | the small one is a cone | the base is conical
  lower_shape=egg :: an egg underneath | the lower stone is egg shaped
  upper_colour=pink :: pink on top | the larger stone is pink | a pink upper half | the top must be pink
  lower_colour=pink :: a pink base | the smaller stone is pink | pink at the bottom
  upper_colour=black :: the top is black | a black big stone
  lower_colour!=grey :: the bottom isn't grey | a base of any colour but grey
  upper_hole=true :: a hole in the top | the large stone is pierced
  lower_hole=false :: no hole in the bottom one | the base is unpierced
  choice=hums :: hums | will hum | hummed | make the sound | works | be successful | to hum | good totems
  choice=silent :: doesn't hum | stayed quiet | won't | did not | no sound | will not work
  ?condition :: both stones match | the colours differ | one stone is on top of another
---
name: wheel of three
task: People played a game against a program in which fire beats grass, grass beats water and water beats fire.
variables:
  own: {means: what I picked in the last game, values: [fire, grass, water], looks_back: true}
  other: {means: what the program picked in the last game, values: [fire, grass, water], looks_back: true}
  verdict: {means: how the last game ended for me, values: [win, loss, tie], looks_back: true}
decisions:
  pick: {fire: pick fire, grass: pick grass, water: pick water}
attributes:
  again: {means: it is the same as my last pick, values: [true, false]}
  tops_own: {means: "it beats my own last pick: the next in the order grass, fire, water", values: [true, false]}
  tops_other: {means: it beats the program's last pick, values: [true, false]}
  echo: {means: it is what the program picked last, values: [true, false]}
phrases: |
  verdict=win :: they lost | the program lost | it got beaten | I won | if they lost with it
  verdict=loss :: they won | the program beat me | I lost | it won
  verdict=tie :: we both chose the same | we matched
  more tops_own :: the one that can beat my previous one | what would defeat my last choice | the next in order
  more tops_other :: the option that would beat their choice | countered it
  more echo :: what they had just chosen | followed their last pick
  more again :: the same option | kept it
  less again :: switch it up | alternated
  other=fire :: the program went fire | they chose fire
  own=water :: I went water | after water
  ?action :: went with it | selected my move | played ahead | followed along | the move that beat the pattern | what I thought they would not choose | went back to the pattern | chose the opposite | stayed one ahead
  ?condition :: I saw a loop | three times | it stalled | I noticed it changed
---
name: choosing a holiday cottage
decisions:
  choice: {left: book the one on the left, right: book the one on the right}
attributes:
  garden: {means: size of the garden, unit: square metres}
  floor: {means: "size of the cottage, its floor area", unit: square metres}
  beds: {means: "quality of the beds, from 1 (very bad) to 5 (very good)"}
  pub: {means: "reputation of the nearest pub, from 1 (very bad) to 5 (very good)"}
  damp: {means: "damp, from 1 (very low) to 5 (very high)"}
  sea: {means: distance from the sea, unit: minutes}
  plumbing: {means: "quality of the plumbing and hot water, from 1 (very bad) to 5 (very good)"}
phrases: |
  more garden :: garden size | the size of the garden | a tiny garden | no garden at all | more land | outdoor space | the grounds | the plot
  more floor :: floor space | limited space | a cramped cottage | too small | the cottage itself | the size | room inside
  more beds :: a really bad bed | terrible mattresses | an inferior bed | poor beds | the beds
  more pub :: a very bad pub | an awful local | the pub | being near a poor pub
  less damp :: a lot of damp | high damp | very high damp | mould | the dampness level
  less sea :: the sea | being far from the sea | closeness to the coast
  more plumbing :: an inferior water system | bad plumbing | the hot water | the shower/boiler | very bad pipes
  less floor :: I like a smaller cottage | the cosier, smaller one | less to clean
  ?action :: a bad area | this cottage | overall quality | high | a good | the best amenities
