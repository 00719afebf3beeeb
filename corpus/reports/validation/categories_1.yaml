name: task 4
task: "People learnt to name drawn flowers as one of three invented species, Dax, Fep or Wug."
variables:
  colour: {means: colour of the petals, values: [pink, white, purple]}
  petals: {means: shape of the petals, values: [pointed, rounded]}
  thorns: {means: the stem has thorns, values: [true, false]}
  centre: {means: colour of the centre, values: [yellow, black]}
decisions:
  choice: {dax: the Dax species, fep: the Fep species, wug: the Wug species}
reports: |
  pink dax, white fep, purple wug :: if colour == pink then choice == dax; if colour == white then choice == fep; if colour == purple then choice == wug
  Prickly stems were Wugs. If the stem was smooth then a dark middle was Dax and a yellow middle was Fep. :: if thorns == true then choice == wug; if thorns == false and centre == black then choice == dax; if thorns == false and centre == yellow then choice == fep
  Three species was too many for me, I kept mixing up Fep and Dax. :: none
  Dax sounds sharp so I remembered that the spiky petals are Dax. The other two I guessed. :: if petals == pointed then choice == dax
  i went by petal color and the middle part :: none
  Feps were violet, Wugs were white, and the remaining ones were Dax. :: if colour == purple then choice == fep; if colour == white then choice == wug; if colour == pink then choice == dax
  A wug needs thorns and a black center, without both its not a wug :: if thorns == true and centre == black then choice == wug; if thorns == false never choice == wug; if centre == yellow never choice == wug
  I garden a lot and tried relating them to real flowers like roses and daisies but it did not help much. :: none
  white ones were dax unless thorny, then fep :: if colour == white and thorns == false then choice == dax; if colour == white and thorns == true then choice == fep
  Round petals were never Dax so that narrowed it to 50/50. :: if petals == rounded never choice == dax
  I believed purple was Wug for a while, then it turned out not to be. Ended up guessing. :: none
  yellow eye = fep. black eye = wug if pink, dax if any other color :: if centre == yellow then choice == fep; if centre == black and colour == pink then choice == wug; if centre == black and colour != pink then choice == dax
  The stem told you which it was. :: none
  Wug seemed the most common so I just kept choosing it :: then choice == wug
  Soft curvy petals with no thorns: Fep. Soft curvy petals with thorns: Dax. Star shaped petals: Wug. :: if petals == rounded and thorns == false then choice == fep; if petals == rounded and thorns == true then choice == dax; if petals == pointed then choice == wug
  repetition, nothing clever :: none
  Sorry if my times were slow, my dog needed to go out. What I noticed was the pink flowers being Fep pretty much every time. Other than that nothing really. :: if colour == pink then choice == fep
  The Dax flowers had dark centres. Petal shape did not seem to play a part. :: if centre == black then choice == dax
  Each of the three names went with one of the three colors. :: none
  purple+pointy=dax, purple+round=wug, all others fep :: if colour == purple and petals == pointed then choice == dax; if colour == purple and petals == rounded then choice == wug; if colour != purple then choice == fep
  no thorns, wug :: if thorns == false then choice == wug
  If it resembled one I'd seen labelled Dax I said Dax, same for the others. :: none
  Initially had it as thorns = Dax. Changed my mind: thorns = Fep, and Dax is the thornless white one. :: if thorns == true then choice == fep; if thorns == false and colour == white then choice == dax
  Pink and white were both Wug. Purple split between the other two and I couldn't see how. :: if colour == pink then choice == wug; if colour == white then choice == wug; if colour == purple never choice == wug
  thorns had nothing to do with it as far as i can tell :: none
  I said Fep when the petals came to a point and the middle was yellow. :: if petals == pointed and centre == yellow then choice == fep
  dax = lilac. fep = anything not lilac with spikes on the stalk. wug = whats left :: if colour == purple then choice == dax; if colour != purple and thorns == true then choice == fep; if colour != purple and thorns == false then choice == wug
  The prettier ones I called Fep. :: none
  Maybe the sunny coloured centers were Wugs? That's the nearest I got to a rule. :: if centre == yellow then choice == wug
  Process of elimination using the shape of the petals. :: none
  Black middles were all Fep apart from the white flower with a black middle, which was a Dax. Yellow middles were Wug. :: if centre == black and colour != white then choice == fep; if centre == black and colour == white then choice == dax; if centre == yellow then choice == wug
  roundish petals wugs :: if petals == rounded then choice == wug
  I made little rhymes for the color and the name so I could hold on to them. :: none
  It can't be a Fep if it has thorns, and it can't be a Wug if it's pink. :: if thorns == true never choice == fep; if colour == pink never choice == wug
  Whether pink, white or purple, a bare stem with pointy petals made it Dax. :: if thorns == false and petals == pointed then choice == dax
  flowers with more leaves were dax i think :: none
  Wug: pink, round, yellow center. Dax: purple, pointed, black center. Fep: the white ones. :: if colour == pink and petals == rounded and centre == yellow then choice == wug; if colour == purple and petals == pointed and centre == black then choice == dax; if colour == white then choice == fep
  I dont think there was a rule, felt random :: none
  anything with thorns or a black center got dax, and fep for the rest. i basically forgot about the third button :: if thorns == true then choice == dax; if centre == black then choice == dax; if thorns == false and centre == yellow then choice == fep
  W for white, W for Wug. :: if colour == white then choice == wug
  First the centre, then the thorns if I still wasn't sure. :: none
  Sharp petals meant either Fep or Wug, never the other one. Blunt petals were Dax. :: if petals == pointed never choice == dax; if petals == rounded then choice == dax
  the colored ones (not white) were fep when they had thorns :: if colour != white and thorns == true then choice == fep
  I could recognise the Wugs by the end but I can't describe what it was about them. :: none
  I was overthinking it with the petal shapes. Purple is Dax, pink is Wug, white is Fep, done. :: if colour == purple then choice == dax; if colour == pink then choice == wug; if colour == white then choice == fep
  pink w/ thorns like a rose was dax, pink w/out was fep :: if colour == pink and thorns == true then choice == dax; if colour == pink and thorns == false then choice == fep
  Tried pointed = Fep, tried yellow = Fep, neither panned out. :: none
  Feps have to have rounded petals, but that alone wasn't enough and I never found the other piece. :: if petals == pointed never choice == fep
  Most were Dax so that was my answer unless it was purple, where I'd go Wug. :: if colour != purple then choice == dax; if colour == purple then choice == wug
  colours, shapes, ect :: none
---
name: task 8
task: "People learnt which mugs belong to Anna and which to Ben, and were told after each choice."
variables:
  handle: {means: shape of the handle, values: [curved, angular]}
  pattern: {means: decoration on the mug, values: [striped, dotted, plain]}
  lid: {means: the mug has a lid, values: [true, false]}
decisions:
  choice: {anna: it is Anna's mug, ben: it is Ben's mug}
reports: |
  Anna likes polka dots. Ben gets all the others. :: if pattern == dotted then choice == anna; if pattern != dotted then choice == ben
  covered cups were bens, open cups were annas :: if lid == true then choice == ben; if lid == false then choice == anna
  I imagined each person's kitchen and what would match. :: none
  Square handle Anna, round handle Ben. :: if handle == angular then choice == anna; if handle == curved then choice == ben
  by the handels :: none
  His were the blank ones and hers had some kind of design on them. :: if pattern == plain then choice == ben; if pattern != plain then choice == anna
  Stripes belonged to Ben unless there was a top on it, then it was Anna's. :: if pattern == striped and lid == false then choice == ben; if pattern == striped and lid == true then choice == anna
  I went in assuming the dotted ones would be Anna's, which was a stereotype and also wrong. After that I memorized. :: none
  For it to be Anna's it has to have a lid and the C shaped handle. Otherwise Ben. :: if lid == true and handle == curved then choice == anna; if lid == false then choice == ben; if handle == angular then choice == ben
  There were only 12 mugs so I learned them by heart. :: none
  lines=anna spots=ben nothing=ben :: if pattern == striped then choice == anna; if pattern == dotted then choice == ben; if pattern == plain then choice == ben
  Made me want a coffee! I pretended Anna commutes so she has the travel mugs with caps, and that actually held up for the whole thing. No problems with the study. :: if lid == true then choice == anna
  One of them owned the lidded mugs and the other one didn't. :: none
  Ben never had a plain mug :: if pattern == plain never choice == ben
  curvy handle with lid or boxy handle without lid = Ben. curvy without or boxy with = Anna :: if handle == curved and lid == true then choice == ben; if handle == angular and lid == false then choice == ben; if handle == curved and lid == false then choice == anna; if handle == angular and lid == true then choice == anna
  The print on the side was no use at all. :: none
  I gave Ben the ones with corners on the handle. :: if handle == angular then choice == ben
  Dots went to Ben, stripes to Anna, and with the undecorated ones it was the lid that settled it: lid Anna, no lid Ben. :: if pattern == dotted then choice == ben; if pattern == striped then choice == anna; if pattern == plain and lid == true then choice == anna; if pattern == plain and lid == false then choice == ben
  gut feeling about whose taste it was :: none
  said anna for pretty much everything :: then choice == anna
  I tried lids for Ben first, but no. It's stripes for Ben and non stripes for Anna. :: if pattern == striped then choice == ben; if pattern != striped then choice == anna
  Design first and then handle shape as a tie breaker. :: none
  If it was spotty or had a squared off grip it was Anna's. Ben had the remainder. :: if pattern == dotted then choice == anna; if handle == angular then choice == anna; if pattern != dotted and handle == curved then choice == ben
  no lid ben i think?? :: if lid == false then choice == ben
  Anna had more mugs than I could keep straight :: none
  All the rounded handles were Anna's except the striped one, which was Ben's. Sharp handles all Ben. :: if handle == curved and pattern != striped then choice == anna; if handle == curved and pattern == striped then choice == ben; if handle == angular then choice == ben
  Ben is boring so solid color with no top is his. :: if pattern == plain and lid == false then choice == ben
  I would say the mug and the name together in my head a few times after each one. :: none
  With or without a lid, the loop handle mugs are Anna's. :: if handle == curved then choice == anna
  dots+lid+angled = ben, rest anna :: if pattern == dotted and lid == true and handle == angular then choice == ben; if pattern != dotted then choice == anna; if lid == false then choice == anna; if handle == curved then choice == anna
  Bens were bigger :: none
  Anna doesn't own anything with a cover. :: if lid == true never choice == anna
  The ones with bands round them tended to be the girl's :: if pattern == striped then choice == anna
  Stripes, dots or plain, that was what I looked at to pick Anna or Ben. :: none
  When it has a lid go by the handle (round is Anna, square is Ben). When it doesn't, go by pattern (plain is Anna, decorated is Ben). :: if lid == true and handle == curved then choice == anna; if lid == true and handle == angular then choice == ben; if lid == false and pattern == plain then choice == anna; if lid == false and pattern != plain then choice == ben
  i dont remember :: none
  Ben's mugs need a pattern, any pattern. Empty ones go to Anna. :: if pattern != plain then choice == ben; if pattern == plain then choice == anna
  A for angular and A for Anna :: if handle == angular then choice == anna
  Every time I thought I had it, like open top means Ben, the next mug proved me wrong. :: none
  The two I knew for sure were little circles with a lid (Anna) and stripes with a square handle (Ben). :: if pattern == dotted and lid == true then choice == anna; if pattern == striped and handle == angular then choice == ben
  picked the owner of the most similar mug i could recall :: none
  It's Ben unless it has no lid. :: if lid == true then choice == ben; if lid == false then choice == anna
  Spotted mugs: Ben's if the handle was smooth, Anna's if it was pointy. I never cracked the rest. :: if pattern == dotted and handle == curved then choice == ben; if pattern == dotted and handle == angular then choice == anna
  You needed to use the lid and the handle together, neither one worked alone. :: none
  neither stripes nor dots, anna :: if pattern == plain then choice == anna
  Handle made zero difference. Dots = Ben, lid = Ben, and if it has neither it's Anna. :: if pattern == dotted then choice == ben; if lid == true then choice == ben; if pattern != dotted and lid == false then choice == anna
  Did my best to pay attention to the details. :: none
  uncovered and not striped were hers :: if lid == false and pattern != striped then choice == anna
  I had it backwards for ages, thinking Ben had the curved handles. He has the angular ones and Anna has curved. :: if handle == angular then choice == ben; if handle == curved then choice == anna
  Anna was the plain and the striped, Ben was the dotty. :: if pattern == plain then choice == anna; if pattern == striped then choice == anna; if pattern == dotted then choice == ben
