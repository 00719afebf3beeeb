name: fussy troll
task: People offered two-scoop ice creams to a troll, learnt which ones he eats, and wrote down their rule.
variables:
  upper: {means: flavour of the upper scoop, values: [chocolate, mint, lemon, strawberry]}
  lower: {means: flavour of the lower scoop, values: [chocolate, mint, lemon, strawberry]}
  melting: {means: 'the ice cream is melting, not firm', values: [true, false]}
  holder: {means: what it is served in, values: [cone, tub]}
  cherries: {means: number of cherries on it}
decisions:
  choice: {eats: the troll will eat it, refuses: the troll will not eat it}
reports: |
  The best rule I found for deciding whether the troll would eat an ice cream was to check how frozen it was. He only takes the drippy, runny ones. If it is still hard and holding its shape he turns it down, whatever the flavours are. :: if melting == true then choice == eats; if melting == false then choice == refuses
  mint on top :: if upper == mint then choice == eats
  It has to have at least two cherries and it has to come in a cup. I thought for a while that the chocolate was important, but that was only because the first few he liked happened to be chocolate. :: if cherries >= 2 and holder == tub then choice == eats
  I looked at the two flavours and which order they were stacked in and tried to remember what he had said to similar ones before. He is a very picky troll and I never fully worked him out. :: none
  He won't touch it without strawberry underneath. :: if lower != strawberry then choice == refuses
  There needs to be lemon in it somewhere, it can be the first scoop that goes in or the one sitting on top, he doesn't mind. The container and the fruit made no difference that I could see. :: if lower == lemon then choice == eats; if upper == lemon then choice == eats
  cones yes, bowls no :: if holder == cone then choice == eats; if holder == tub then choice == refuses
  He gobbled up all of the ones with choc as the bottom scoop, except when they had started to go soft and sloppy. I guess he doesn't like getting his hands sticky, which I can relate to. :: if lower == chocolate and melting == false then choice == eats
  the toppings :: none
  My rule was that the top ball must not be strawberry (so chocolate, mint or lemon are all fine). I got there by noticing what was in the pile that he had thrown away. :: if upper != strawberry then choice == eats; if upper == strawberry then choice == refuses
  Must be solid, no drips. :: if melting == false then choice == eats
  For the troll to accept, it is necessary one cherry exactly. With zero he is refusing and with more than one also he is refusing. The taste of the scoops is not important in my opinion. :: if cherries == 1 then choice == eats; if cherries == 0 then choice == refuses; if cherries > 1 then choice == refuses
  At first I believed he liked anything green, being a troll, and then I thought it was the wafer cones. Neither lasted. I answered the last part more or less at random, sorry. :: none
  Either a wafer cone or no cherries at all, one of those is enough :: if holder == cone then choice == eats; if cherries == 0 then choice == eats
  Lemon over chocolate was a hit every time but chocolate over lemon got spat out, so it's not just which flavors, its where they are. Those were the only two I was really certain about. :: if upper == lemon and lower == chocolate then choice == eats; if upper == chocolate and lower == lemon then choice == refuses
  if it had sprinkles :: none
  I would say yes to everything unless it was a puddle-y half thawed one in a tub, in which case no. That one combination seemed to be the only thing he objected to in all of the examples. :: if melting == false then choice == eats; if holder == cone then choice == eats; if melting == true and holder == tub then choice == refuses
  The ones with a minty base were always rejected. :: if lower == mint then choice == refuses
  In deciding what he'd eat I concentrated on the higher scoop, since that's what he would taste first. He likes the fruit flavours there (lemon, strawberry), and all the rest he sends back. :: if upper == lemon then choice == eats; if upper == strawberry then choice == eats; if upper == chocolate then choice == refuses; if upper == mint then choice == refuses
  Only those with more than 3 of the little red fruits get eaten, it's as simple as that, he is greedy. Melted or not doesn't matter and nor does what it's served in. :: if cherries > 3 then choice == eats; if cherries <= 3 then choice == refuses
---
name: feather guilds
task: People saw arrows and learnt which of two guilds, the Foxes or the Herons, had made each one.
variables:
  shaft: {means: colour of the shaft, values: [black, white, red]}
  feathers: {means: colour of the feathers, values: [black, white, red]}
  bent: {means: 'the shaft is bent, not straight', values: [true, false]}
  ragged: {means: 'the feathers are ragged, not neat', values: [true, false]}
  notches: {means: number of notches cut in the shaft}
decisions:
  guild: {foxes: the Foxes made the arrow, herons: the Herons made the arrow}
reports: |
  The way I told the two guilds apart was by workmanship. The Herons' arrows always have tidy, well trimmed feathers, while the Foxes' look scruffy and chewed up. I didn't find that any of the colors mattered. :: if ragged == false then guild == herons; if ragged == true then guild == foxes
  warped = fox, true = heron :: if bent == true then guild == foxes; if bent == false then guild == herons
  To be a Fox arrow it must have red fletching on a black stick. All the rest are Herons, including the one with the same colors the other way round, which tricked me a couple of times. :: if feathers == red and shaft == black then guild == foxes; if feathers != red then guild == herons; if shaft != black then guild == herons
  I tried counting the notches and looking at the feathers, and saying the guild name out loud after each answer. It slowly got better but I could not tell you what the rule is, I just recognised them. :: none
  Three or more cuts meant Herons. :: if notches >= 3 then guild == herons
  Arrows with a white pole were made by the Herons, apart from the crooked one, which was the Foxes. I remembered this because a heron is white and stands up straight. The other colours I guessed. :: if shaft == white and bent == false then guild == herons; if shaft == white and bent == true then guild == foxes
  colour of the wood :: none
  If there is black on it anywhere, on the rod or on the plumes, then it is from the Foxes. Otherwise it's from the Herons. The little marks and the condition it's in are only there to make it harder. :: if shaft == black then guild == foxes; if feathers == black then guild == foxes; if shaft != black and feathers != black then guild == herons
  Herons never made a curved one. :: if bent == true never guild == herons
  First I check if the shaft is dead straight. If so, unmarked ones are Foxes and ones with any notches are Herons. If it has a kink in it then it's Foxes no matter what. Took me about three blocks to get this. :: if bent == false and notches == 0 then guild == foxes; if bent == false and notches >= 1 then guild == herons; if bent == true then guild == foxes
  I assumed red would be Foxes because foxes are red, but the feedback said otherwise about half of the time. I think the names were chosen on purpose to mislead us. :: none
  frayed white feathers -> Herons :: if ragged == true and feathers == white then guild == herons
  Only arrows that have exactly two grooves belong to the Fox guild, it's like their signature. Any other number (none, one, three, four) and you should click on Heron. :: if notches == 2 then guild == foxes; if notches != 2 then guild == herons
  The longer arrows were the Herons I think :: none
  Fox arrows are either wrong in both ways, bowed and tatty, or perfect in both ways, straight and groomed. When only one thing is wrong with it, it's a Heron. That was a hard one to spot. :: if bent == true and ragged == true then guild == foxes; if bent == false and ragged == false then guild == foxes; if bent == true and ragged == false then guild == herons; if bent == false and ragged == true then guild == herons
  Ignore the shaft. Tail that isn't red is Herons, red tail is Foxes. :: if feathers != red then guild == herons; if feathers == red then guild == foxes
  My strategy was to answer Foxes for each arrow unless the wooden part was painted red, because those ones were the Herons every time I saw them. It isn't perfect but it was less to keep in my head. :: if shaft != red then guild == foxes; if shaft == red then guild == herons
  A Heron arrow needs smooth, even feathers and fewer than two nicks. :: if ragged == false and notches < 2 then guild == herons
  I went with bent ones for Herons in the first block and scrapped it. What I ended up using, and it worked until the end, was that the dark feathered ones (black) come from the Herons. :: if feathers == black then guild == herons
  messy feathers or a wobbly shaft, Foxes :: if ragged == true then guild == foxes; if bent == true then guild == foxes
