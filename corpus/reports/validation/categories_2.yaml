name: task 13
task: "People saw drawings of kites and said whether each belonged to the Hawks team or the Otters team, with feedback."
variables:
  shape: {means: shape of the kite, values: [diamond, box, triangle]}
  sail: {means: colour of the kite's sail, values: [yellow, purple, black]}
  tail: {means: colour of the kite's tail, values: [yellow, purple, black]}
  bows: {means: there are bows on the tail, values: [true, false]}
  pattern: {means: pattern on the sail, values: [striped, plain]}
decisions:
  choice: {hawks: the kite belongs to team Hawks, otters: the kite belongs to team Otters}
reports: |
  Hawks flew the triangle ones, Otters had all the other shapes :: if shape == triangle then choice == hawks; if shape != triangle then choice == otters
  looked at the tail, the color of it and the bows :: none
  yellow body black tail was hawks. black body yellow tail was otters. :: if sail == yellow and tail == black then choice == hawks; if sail == black and tail == yellow then choice == otters
  If there were little ribbons tied on the string I said Otters, if it was bare I said Hawks. :: if bows == true then choice == otters; if bows == false then choice == hawks
  I figured hawks would have the more aggressive looking kites :: none
  stripes+diamond=otters rest hawks :: if pattern == striped and shape == diamond then choice == otters; if pattern == plain then choice == hawks; if shape != diamond then choice == hawks
  Purple kites were Hawks, with the exception of the cube shaped one, which was Otters. :: if sail == purple and shape != box then choice == hawks; if sail == purple and shape == box then choice == otters
  Just memorization. I gave each kite a nickname like bumblebee or grape. :: none
  My first idea was that stripes were Otters. Wrong. It's the tail, a yellow tail is Otters and a purple or black tail is Hawks. :: if tail == yellow then choice == otters; if tail == purple then choice == hawks; if tail == black then choice == hawks
  when the tail matched the kite it was otters :: if sail == yellow and tail == yellow then choice == otters; if sail == purple and tail == purple then choice == otters; if sail == black and tail == black then choice == otters
  Shape was irrelevant, the teams were decided by color :: none
  A Hawk kite has to be solid colored and has to have bows. :: if pattern == plain and bows == true then choice == hawks; if pattern == striped never choice == hawks; if bows == false never choice == hawks
  boxy = otter :: if shape == box then choice == otters
  i never figured it out, was at about 50% the entire time :: none
  Haven't flown a kite since I was about nine! I spent ages staring at the bows which did nothing, then it clicked that the black fabric ones belong to the Hawks, and then it was easy and a bit boring to be honest. :: if sail == black then choice == hawks
  Lined with bows or unlined without bows were Hawks. If it had just one of the two it's Otters. :: if pattern == striped and bows == true then choice == hawks; if pattern == plain and bows == false then choice == hawks; if pattern == striped and bows == false then choice == otters; if pattern == plain and bows == true then choice == otters
  compared each new kite to the first Otters kite I saw :: none
  the otters never had a purple tail :: if tail == purple never choice == otters
  Classic kite shape (diamond) went to Hawks as long as the main part wasnt yellow :: if shape == diamond and sail != yellow then choice == hawks
  Each team had two shapes and two colours I think and they overlapped which made it hard :: none
  any purple at all, on the kite or the streamer, = Otters. Everything else Hawks :: if sail == purple then choice == otters; if tail == purple then choice == otters; if sail != purple and tail != purple then choice == hawks
  I like otters so I picked otters :: then choice == otters
  triangles: striped H, plain O. boxes: all O. diamonds: all H :: if shape == triangle and pattern == striped then choice == hawks; if shape == triangle and pattern == plain then choice == otters; if shape == box then choice == otters; if shape == diamond then choice == hawks
  Stripes vs no stripes. :: none
  i think hawks were the ones with dark (black) tails and no bows but dont quote me :: if tail == black and bows == false then choice == hawks
  It was Otters every time unless the kite itself was yellow, then Hawks :: if sail != yellow then choice == otters; if sail == yellow then choice == hawks
  I tested diamond for Hawks, then bows for Hawks, then yellow, and none of them held up. :: none
  The blank ones with no design were team Otter, the color of the tail doesnt come into it :: if pattern == plain then choice == otters
  box or triangle with bows is hawks :: if shape == box and bows == true then choice == hawks; if shape == triangle and bows == true then choice == hawks
  Focused on one team only and learned their kites. :: none
  Three things together made an Otter: purple cloth, stripes, and bows. Anything short of that was a Hawk. :: if sail == purple and pattern == striped and bows == true then choice == otters; if sail != purple then choice == hawks; if pattern == plain then choice == hawks; if bows == false then choice == hawks
  not a diamond? hawks :: if shape != diamond then choice == hawks
  the kites flying higher up on the screen were hawks :: none
  Bows meant Hawks, except on a yellow tail where they meant Otters. Kites with no bows I guessed. :: if bows == true and tail != yellow then choice == hawks; if bows == true and tail == yellow then choice == otters
  Otters need stripes. That's only half the rule, I didnt get the other half. :: if pattern == plain never choice == otters
  It had to do with how the sail colour and tail colour related to each other :: none
  O = yellow or black kite, H = purple kite :: if sail == yellow then choice == otters; if sail == black then choice == otters; if sail == purple then choice == hawks
  The three cornered ones with a purple string were always Otters and I built out from there :: if shape == triangle and tail == purple then choice == otters
  quick first impression :: none
  completely black kite, tail too, belonged to the Hawks and the remaining ones to the Otters :: if sail == black and tail == black then choice == hawks; if sail != black then choice == otters; if tail != black then choice == otters
  I said the features out loud, box yellow bows, and then the team name after I got the answer. :: none
  Stripey ones were Hawks and vice versa, plain were Otters :: if pattern == striped then choice == hawks; if pattern == plain then choice == otters
  neither boxes nor triangles were ever otters :: if shape == box never choice == otters; if shape == triangle never choice == otters
  There was a main rule and one odd kite on each team that broke it. I remembered the odd ones. :: none
  If the sail is yellow check for bows, bows is Otters and none is Hawks. If the sail isn't yellow its Hawks. :: if sail == yellow and bows == true then choice == otters; if sail == yellow and bows == false then choice == hawks; if sail != yellow then choice == hawks
  no black on it anywhere meant otters :: if sail != black and tail != black then choice == otters
  I'm colourblind so the purple and black were hard to tell apart, did my best :: none
  Used to put boxes with Hawks, scrapped that. Final answer was undecorated tail (no bows) goes to Otters. :: if bows == false then choice == otters
  it was hawks if it was a diamond or if it had stripes, either was enough, and otters otherwise :: if shape == diamond then choice == hawks; if pattern == striped then choice == hawks; if shape != diamond and pattern == plain then choice == otters
  Plain purple sail w a yellow tail, Hawks. only one i was confident on :: if pattern == plain and sail == purple and tail == yellow then choice == hawks
---
name: task 17
task: "People saw square floor tiles one at a time and pressed the F key or the J key to classify each, learning from feedback."
variables:
  centre: {means: colour of the middle of the tile, values: [white, teal, brown]}
  corners: {means: colour of the corners of the tile, values: [white, teal, brown]}
  motif: {means: picture on the tile, values: [flower, leaf, spiral]}
  glossy: {means: the tile is glossy rather than matte, values: [true, false]}
decisions:
  choice: {F: press the F key, J: press the J key}
reports: |
  F for flower, J for the other two :: if motif == flower then choice == F; if motif != flower then choice == J
  shiny ones j, dull ones f :: if glossy == true then choice == J; if glossy == false then choice == F
  I looked at the middle first and then the corners. :: none
  Turquoise in the middle with brown corners was F. Flip the colors around and it was J. :: if centre == teal and corners == brown then choice == F; if centre == brown and corners == teal then choice == J
  my fingers kind of learned it, muscle memory :: none
  Swirls were J unless the corners were white, in that case F :: if motif == spiral and corners != white then choice == J; if motif == spiral and corners == white then choice == F
  When the tile was one colour all over, middle and corners, I hit J. Two different colours I hit F. :: if centre == white and corners == white then choice == J; if centre == teal and corners == teal then choice == J; if centre == brown and corners == brown then choice == J; if centre == white and corners != white then choice == F; if centre == teal and corners != teal then choice == F; if centre == brown and corners != brown then choice == F
  The picture didn't matter. Neither did the shine I think. :: none
  leaf+gloss=F rest J :: if motif == leaf and glossy == true then choice == F; if motif != leaf then choice == J; if glossy == false then choice == J
  Tiles I would put in my own bathroom got F and ugly ones got J :: none
  I was going by the drawing for ages, leaves on F, and doing terribly. Then I realised its only the corners. Brown corners F, any others J. :: if corners == brown then choice == F; if corners != brown then choice == J
  a J tile needs a white center and a matte finish :: if centre == white and glossy == false then choice == J; if centre != white never choice == J; if glossy == true never choice == J
  rote memorisation of about six tiles, guessed the rest :: none
  plants (flower, leaf) = J. the curly thing = F :: if motif == flower then choice == J; if motif == leaf then choice == J; if motif == spiral then choice == F
  If there was blue-green anywhere on it I pressed F, if not J :: if centre == teal then choice == F; if corners == teal then choice == F; if centre != teal and corners != teal then choice == J
  The corner colour determined F or J, with a couple of exceptions. :: none
  just spammed j :: then choice == J
  We are redoing our kitchen at the moment so I have seen enough tiles for a lifetime. I wasn't very systematic and the phone rang halfway through. Brown in the middle seemed to be J though. Hope that helps. :: if centre == brown then choice == J
  reflective tiles were never F :: if glossy == true never choice == F
  couldnt find one :: none
  For shiny tiles go by the center, white is F and the rest are J. For flat tiles go by the corners, white is J and the rest are F. :: if glossy == true and centre == white then choice == F; if glossy == true and centre != white then choice == J; if glossy == false and corners == white then choice == J; if glossy == false and corners != white then choice == F
  I thought matching colors meant F but then got several wrong, so that wasn't it. :: none
  F's had a daisy and teal on the outside bits :: if motif == flower and corners == teal then choice == F
  inside white or teal J, inside brown F, outside color means nothing :: if centre == white then choice == J; if centre == teal then choice == J; if centre == brown then choice == F
  Grouped them by the design, flowers leaves and spirals, and learned each group separately :: none
  All were F apart from the non shiny spirals, which were J. :: if glossy == false and motif == spiral then choice == J; if glossy == true then choice == F; if motif != spiral then choice == F
  no brown at all = j :: if centre != brown and corners != brown then choice == J
  if it looked like the previous tile I pressed the same key :: none
  It must have coloured corners (not white) to be an F, but there was more to it than that :: if corners == white never choice == F
  flower: J if glazed, F if not. leaf: the reverse. spiral always J :: if motif == flower and glossy == true then choice == J; if motif == flower and glossy == false then choice == F; if motif == leaf and glossy == true then choice == F; if motif == leaf and glossy == false then choice == J; if motif == spiral then choice == J
  Something about glossy versus matte :: none
  Pretty sure the leaves were the J key :: if motif == leaf then choice == J
  white middle, brown corners, swirl was F. That one came up constantly :: if centre == white and corners == brown and motif == spiral then choice == F
  I tried to be as quick as possible and not think about it too much. :: none
  Teal centers were J except for the flower one which was F. Other centers all F. :: if centre == teal and motif != flower then choice == J; if centre == teal and motif == flower then choice == F; if centre != teal then choice == F
  chipped tiles went on the J key :: none
  either a glare on it or white corners made it an F :: if glossy == true then choice == F; if corners == white then choice == F
  It was the center that counted and not the corners. I made a little song for the F ones. :: none
  I pressed J whenever the corners were teal, whatever was in the middle, and F the rest of the time :: if corners == teal then choice == J; if corners != teal then choice == F
  not a leaf and not shiny, F :: if motif != leaf and glossy == false then choice == F
  there were about equal F and J tiles, I noticed a lot of brown ones :: none
  Fully white tiles F, fully brown tiles J. :: if centre == white and corners == white then choice == F; if centre == brown and corners == brown then choice == J
  Started with matte is J, changed my mind, matte is F. That got me most of them :: if glossy == false then choice == F
  I made a guess at a rule, kept it until it failed, and then made up another. :: none
  spirals and flowers on a white middle were both J :: if motif == spiral and centre == white then choice == J; if motif == flower and centre == white then choice == J
  you never press J for the snail shell pattern :: if motif == spiral never choice == J
  Two features together gave the answer, the symbol and one of the colors :: none
  chocolate colored corners with a middle that's any other color = J :: if corners == brown and centre != brown then choice == J
  F was right more than J so mainly F :: then choice == F
  The J group was polished tiles with a teal centre. Everything that didn't fit that description was F. :: if glossy == true and centre == teal then choice == J; if glossy == false then choice == F; if centre != teal then choice == F
