name: pebbles
task: People learnt which pebble stacks ring a bell.
variables:
  lower_jagged: {means: "the lower pebble is jagged, with spikes or corners, not round or even", values: [true, false]}
  lower_form: {means: shape of the lower pebble, values: [disc, kite, egg, cross]}
  upper_form: {means: shape of the upper pebble, values: [disc, kite, egg, cross]}
  glossy: {means: "the stack is glossy, with a shine, and is not dull or matte", values: [true, false]}
decisions:
  choice: {rings: the stack will ring the bell, mute: the stack will not ring the bell}
phrases: |
  lower_jagged=false :: the lower one is round | a rounded bottom | the base is smooth | even underneath | curved bottoms | no sharp bits below
  lower_jagged=true :: a spiky base | angles on the bottom | the end of the low one is pointed | it has a sharp tip below | prongs
  glossy=false :: matte | dull ones | flat finish
  choice=rings :: would | did | rang | got a sound | a good stack
  choice=mute :: would not | wouldn't get anything | no luck
---
name: bids
task: People saw 20 bids for a car, one at a time, and took one or went on.
variables:
  bid: {means: the current bid, unit: dollars}
  seen: {means: 'number of the bid, from 1 to 20'}
  best_passed: {means: highest bid that I have already passed}
  refusals: {means: buyers who have walked away in a row}
decisions:
  choice: {take: accept this bid, next: turn it down and see the next bid}
phrases: |
  choice=take :: picked it | chose | selected | went with it | stopped | sold | kept it | locked it in | jumped on it | said yes | settled | clicked on it
  choice=next :: skipped | passed | kept going | moved on | waited | let it go | continued | held off
  bid>800 :: over 800 | anything above 800 | they offered more than 800
  bid>=900 :: 900 or more | it hit 900 | at least 900
  seen<=5 :: the first five | for the first 5 people
  seen>=18 :: the last three | in the final 3 bids
  seen>12 :: after the 12th | past number 12
  seen=1 :: the first one | on the first bid
  ?condition :: it felt right | I got nervous
  ?action :: did the maths | watched | compared them
