name: card decks
task: People drew cards from decks that won or lost money.
variables:
  draws_left: {means: draws remaining in this block, unit: draws}
decisions:
  choice: {A: draw from deck A, B: draw from deck B, C: draw from deck C}
outcomes:
  money: {means: money that the card won or lost, unit: dollars}
phrases: |
  more chosen_last :: stayed | stayed put | stuck with it | stick with one deck | kept drawing from the same pile | used it again | went back for another | continued with that one | didn't change | kept at it | repeat | sticking to a single pile | committed to one side | rode it | drew from it again | kept going with the same one
  less chosen_last :: switched | changed decks | moved to another pile | went back and forth | alternated | swapped | left that deck | tried the other one | jumped around | moved on | avoided it | chose a different one | switch sides | alternating between them | hopped to the next | mixed it up every turn | chnaged piles | stayed away from that one
  more money_mean :: stuck with the best deck | the pile that paid the most | went with the higher average | whichever was giving more money | the better one | kept drawing from the deck with the highest values | the most profitable pile | which deck paid better | stay with the higher value deck | the one that gave the most | picked the one that was doing best | exploited the winner | the deck with more wins | which side had the higher payouts | the most rewarding option | whichever had earned me more
  less money_spread :: played it safe | the safer deck | the steady one | stuck with small consistent wins | the low variance pile | the deck with fewer losses | the less risky option | went with the lower but reliable amounts | the one that rarely went negative | the more stable pile | the conservative deck | the one with the smaller range | minimize risk | the smaller numbers | the deck that was mostly positive | low variability | the predictable one | the pile with less negatives | the low payout, low risk one | slow and steady | the secure deck
  more money_spread :: took risks | the risky deck | gambled | went for the big wins despite the losses | the high variance pile | the one with huge swings | the volatile deck | took a chance on the wild one | high risk high reward | the deck with the bigger range | the more variable one | chased the big numbers | the pile with large gains and large losses | high variability | the unsafe deck | went for broke | the one with the extreme values
  more untried :: tried each deck | sampled all of them | explored | tested every pile once | tried one I hadn't used | picked a new deck | checked them all out | exploring the options | gave each a go
  more next_in_order :: went through them in order | moved one to the right | took the next one along | cycled through the decks | went left to right | rotated
  choice=A :: picked A | the first deck | stuck with deck A | drew from the leftmost pile
  choice=C :: deck C | went to the last pile | mostly used the third one
  last_money<0 :: I lost | I lost money | it went negative | I got a negative | it gave me a loss | a penalty came up | it turned red | after a loss | I got a minus | something bad happened | it took money away | a negative number showed | it failed | I hit a bad card
  last_money>0 :: I won | it paid | it was positive | I got money | it kept paying | after a win | it was giving good amounts | it was green | I gained something | the numbers were positive | it gave me a reward
  last_money=0 :: I got a zero | it gave nothing | I came up empty
  last_money>50 :: the card was over 50 | I won more than fifty | it paid above $50
  last_money<10 :: it paid less than 10 | I got under ten on a draw | the payout dropped below 10
  money_negative_in_a_row>=2 :: I lost twice in a row | two losses back to back | after 2 bad cards running | it went negative two times straight
  money_negative_in_a_row>=3 :: three losses in a row | I got 3 negatives straight | after three penalties
  money_positive_in_a_row>=3 :: I won three times in a row | 3 wins running
  total_money>=200 :: I reached 200 | I had 200 dollars | my total hit 200 | I got to $200 | I was at two hundred or more
  total_money<100 :: my total was under 100 | I had less than $100 | I was still below a hundred
  total_money>500 :: I was over 500 | my balance passed 500
  step_number<=10 :: for the first ten draws | the first 10 trials | in the first 10 rounds | during the opening ten turns
  step_number<=4 :: the first four cards | for the first 4 goes
  step_number>20 :: after trial 20 | after the first twenty draws | past round 20
  draws_left<=5 :: in the last five draws | the final 5 cards | I had 5 or fewer draws left
  last_choice=A :: I had just picked A | I drew from deck A last | after choosing A
  ?action :: picked at random | guessed | went with my gut | looked for a pattern | tried to get the most money | kept track of my score | counted the cards | did my best | avoid losing | clicked | paid attention | figure out how it worked | get the bonus | took my time
  ?condition :: I got bored | I felt lucky | I wasn't sure | I found the pattern | it felt wrong | at first | I remembered to
---
name: two doors
task: People opened one of two doors, and found treasure or nothing.
decisions:
  door: {left: open the left door, right: open the right door}
outcomes:
  found: {means: what was behind the door, values: [treasure, nothing]}
phrases: |
  more chosen_last :: opened the same door | kept choosing it | stay | picked that side again | stayed on one side | stuck to the same one | would click it again
  less chosen_last :: went to the other door | switch | changed sides | took turns between them | picked the opposite one | move over to the other side | selected the other one
  more found_treasure_lately :: the door that had treasure more often | the luckier side | went with the one that rewarded most | the best door | whichever was paying off lately
  door=left :: the left one | went left | focused on the left side | pressed the left key
  door=right :: the right-hand door | chose right | stayed on the right
  last_found=treasure :: I found treasure | I got gold | I was rewarded | it worked | I won | there was something behind it
  last_found=nothing :: it was empty | I got nothing | I lost | it stopped paying | no reward came | I missed
  found_nothing_in_a_row>=2 :: it was empty twice in a row | two misses in a row | I got nothing 2 times running
  step_number<=5 :: the first five rounds | for my first 5 tries
  ?action :: chose randomly | followed my instinct | memorized the rooms | tried to predict it
---
name: duel
task: People duelled a computer. Sword beats bow, bow beats shield, and shield beats sword.
variables:
  mine: {means: the weapon that I used in the last duel, values: [sword, shield, bow], looks_back: true}
  theirs: {means: "the weapon that my rival, the computer, used in the last duel", values: [sword, shield, bow], looks_back: true}
  result: {means: "whether I won, lost or drew the last duel", values: [won, lost, drew], looks_back: true}
  rival_repeats: {means: my rival used the same weapon several times running, values: [true, false], looks_back: true}
decisions:
  weapon: {sword: use the sword, shield: use the shield, bow: use the bow}
attributes:
  same: {means: it is the weapon that I used last, values: [true, false]}
  counters_own: {means: it beats the weapon that I used last, values: [true, false]}
  yields_to_own: {means: it is beaten by the weapon that I used last, values: [true, false]}
  mirror: {means: it is the weapon that my rival used last, values: [true, false]}
  counters_rival: {means: it beats my rival's last weapon, values: [true, false]}
  yields_to_rival: {means: it loses to my rival's last weapon, values: [true, false]}
phrases: |
  more same :: used the same one again | repeated my move | kept my choice | stayed with it | selecting the same option | play the same thing again | would repeat my previous answer | stuck with what I had | clicked the same as before
  less same :: changed my answer | switched | used something different | change my move | picked another weapon
  more mirror :: copied them | picked what they had just used | chose the one the computer played before | followed their previous pick | mirrored my opponent | did what the other player did last | used their last move
  more counters_rival :: picked what would beat their last move | countered what they just used | chose the one that defeats their choice | played whatever would have won | beat that move | choose the option that would beat theirs | pick what beats it
  more counters_own :: picked what beats my previous choice | chose the one that would defeat my own last move | countered myself | the one that can beat my last one
  more yields_to_own :: picked what my last move would beat | used the one that loses to my previous pick
  more yields_to_rival :: picked what their last move would beat | chose the one that would lose to what they just did
  weapon=sword :: sword | used sword | went with the sword | kept hitting sword | would choose sword next
  weapon=shield :: shield | played shield again | do sheild
  weapon=bow :: the bow | picked bow | leaned on bow
  mine=sword :: I used sword | I chose sword last | after playing sword | I had picked the sword | I won with sword
  mine=bow :: I played bow | I went bow in the previous round | my last move was bow
  mine=shield :: I chose shield | I did shield
  theirs=sword :: they used sword | the computer picked sword | my opponent played the sword | it went sword
  theirs=shield :: they did shield | the other player chose shield | the bot responds with shield
  theirs=bow :: they played bow | the opponent threw bow
  result=won :: I won | I beat them | they lost | the computer lost | after winning | I got it right | my opponent lost
  result=lost :: I lost | they won | the opponent beat me | I got it wrong | my opponent won | after a defeat | lost
  result=drew :: we tied | it was a draw | we both picked the same | tied | there was a tie | we drew
  rival_repeats=true :: they kept using the same one | the opponent repeated itself | they picked something twice in a row | it played one option multiple times | they were repeatedly choosing one
  ?action :: followed the pattern | stayed one step ahead | picked randomly | predict what they will do | adjusted | tried to outsmart it | went with it | chose accordingly | watched | stopped trying | find the sequence | choose the winning move
  ?condition :: the pattern changed | I figured it out | I got tired | I saw a loop | the order broke
---
name: fish tank
task: People sorted drawings of fish.
variables:
  head_colour: {means: colour of the front part or head of the fish, values: [red, orange, violet, black]}
  tail_colour: {means: colour of the back part or tail of the fish, values: [red, orange, violet, black]}
  head_shape: {means: shape of the head, values: [square, crescent, hexagon, ring]}
  tail_shape: {means: shape of the tail, values: [square, crescent, hexagon, ring]}
  tail_spiky: {means: "the tail is spiky, with jagged edges, and is not rounded", values: [true, false]}
  head_mark: {means: the head has a white mark, values: [true, false]}
  tail_mark: {means: the tail has a white mark, values: [true, false]}
decisions:
  choice: {bites: the fish will bite, no_bite: the fish will not bite}
phrases: |
  head_colour=red :: a red head | red at the front | the head is red | the front part must be red
  tail_colour=red :: a red tail | red on the back | the rear piece is red
  tail_colour=violet :: the tail is purple | violet at the back end | purple tails
  head_colour!=black :: the head isn't black | any front colour but black
  head_shape=square :: a square head | the front is a square | boxy heads
  tail_shape=crescent :: a moon shaped tail | the back shape is a crescent | a crescent at the rear
  tail_shape=ring :: the tail is a ring | a hoop on the back
  tail_spiky=true :: spiky tails | the tail has sharp points | jagged | the back shape has corners | a sharp rear end | pointed tails | the tail must have edges
  tail_spiky=false :: rounded tails | the back is smooth | a curved tail | no spikes | the tail has no points
  head_mark=true :: a white spot on the head | the front has a mark
  tail_mark=true :: a dot on the tail | the back part is marked
  tail_mark=false :: no mark on the tail | the rear lacks the white spot
  choice=bites :: bites | will bite | bit | are biters | it works | bite me | was successful | yes
  choice=no_bite :: won't bite | did not bite | doesn't | never bites | were harmless | don't work | will not
  ?condition :: both parts are the same colour | it looks friendly | the two shapes match | it is big
---
name: tiles
task: People sorted tiles into two sets.
variables:
  fill: {means: colour of the tile, values: [green, pink]}
  rim: {means: colour of the rim or frame, values: [black, gold]}
  speckled: {means: "the tile has speckles, a grainy surface, and is not plain", values: [true, false]}
  bar: {means: "the tile has a bar, band or line across it", values: [true, false]}
decisions:
  choice: {X: it goes in set X, Y: it goes in set Y}
phrases: |
  fill=green :: green | greens | green inside | a green background | lime interior | the tile is green
  fill=pink :: pink | pinks | magenta | pink centre
  rim=black :: black | a black frame | black outlined | black bordered | the edge is black | no gold rim
  rim=gold :: gold | a yellow outline | golden edges | gold rimmed | it had the gold frame
  speckled=true :: speckled | grainy | textured | bumpy | spots | texture | roughs | it had the pattern of specks
  speckled=false :: plain | smooth | solid | blank | no specks | a flat surface | without texture | solids | untextured
  bar=true :: a bar | a line through it | banded | crossed | slashed | lines | the line across | diagonals | striped
  bar=false :: no bar | without a line | unbanded | no line through it | it didn't have the band
  choice=X :: X | an X | set X | x's | category X | letter X | column X | an "X"
  choice=Y :: Y | a Y | group Y | y | the Y pile
  ?action :: the same group | the opposite letter | memorized it | a different set | wrote it down | change the letter
  ?condition :: an odd number of differences | it was fancy | they looked alike | two features changed
