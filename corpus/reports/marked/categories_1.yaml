name: task 1
task: "People sorted drawings of beetles into category A or B, with feedback after each."
variables:
  shell: {means: colour of the shell, values: [green, brown]}
  legs: {means: length of the legs, values: [long, short]}
  horn: {means: the beetle has a horn, values: [true, false]}
  spots: {means: the shell has spots, values: [true, false]}
decisions:
  choice: {A: category A, B: category B}
reports: |
  The [green](shell=green) bugs were [A](choice=A) and the [brown](shell=brown) bugs were [B](choice=B). :: 1 -> 2; 3 -> 4
  [spike on the head](horn=true) = [B](choice=B). [no spike](horn=false) = [A](choice=A) :: 1 -> 2; 3 -> 4
  I mostly paid attention to the legs and whether there were dots :: none
  [A](choice=A) was anything with [polka dots](spots=true), all the others went in [B](choice=B) :: 2 -> 1; rest -> 3
  at first i was sure green meant A but that stopped working after like 5 tries. its the legs, [stubby](legs=short) ones are [A](choice=A) and [leggy](legs=long) ones are [B](choice=B) :: 1 -> 2; 3 -> 4
  tried to memorise them, didnt go great :: none
  To be [a B](choice=B) it had to be [brown](shell=brown) AND [have the horn](horn=true). Otherwise [A](choice=A). :: 2 & 3 -> 1; rest -> 4
  [Browns](shell=brown) were [A](choice=A) unless [they were speckled](spots=true), then [B](choice=B). Never worked out the greens. :: 1 unless 3 -> 2; 1 & 3 -> 4
  Color was irrelevant. So were the spots. :: none
  [long legs](legs=long) [B](choice=B) :: 1 -> 2
  I asked myself if it looked like the first beetle that was an A and went from there :: none
  [green](shell=green) w [dots](spots=true) and [brown](shell=brown) [w/o dots](spots=false) were [A](choice=A). [green](shell=green) [w/o dots](spots=false) and [brown](shell=brown) w [dots](spots=true) were [B](choice=B) :: 1 & 2 | 3 & 4 -> 5; 6 & 7 | 8 & 9 -> 10
  I really dont like insects so this was not my favorite study haha. Anyway the [rhino looking](horn=true) ones seemed to be [A](choice=A) so I stuck with that. Hope the bonus goes through. :: 1 -> 2
  one group had horns and the other group didn't :: none
  If it had either [long legs](legs=long) or [spots](spots=true) I chose [A](choice=A). If it had neither I chose [B](choice=B). :: 1 | 2 -> 3; rest -> 4
  [B](choice=B) for [brown](shell=brown), easy to remember. And [A](choice=A) for the other color :: 2 -> 1; rest -> 3
  pure guess work :: none
  I thought the spotted ones were B but I kept getting it wrong so I gave up on that and went with my gut. :: none
  The [plain shelled](spots=false) beetles belonged to [A](choice=A). Leg length and the horn made no difference. :: 1 -> 2
  Check for the horn first. [Horned](horn=true): [green](shell=green) is [B](choice=B), [brown](shell=brown) is [A](choice=A). [Hornless](horn=false): [long legs](legs=long) is [B](choice=B), [short legs](legs=short) is [A](choice=A). :: 1 & 2 -> 3; 1 & 4 -> 5; 6 & 7 -> 8; 6 & 9 -> 10
  i pressed [B](choice=B) for nearly all of them tbh :: -> 1
  Some combination of colour and leg length decided A or B, I could not tell you what. :: none
  a beetle with [little legs](legs=short) was never [an A](choice=A) :: 1 -> never 2
  [greeen](shell=green) + [horn](horn=true) + [long legs](legs=long) = [A](choice=A), rest [B](choice=B) :: 1 & 2 & 3 -> 4; rest -> 5
  I gave them nicknames like Spotty and Big Nose and repeated the name with the letter. :: none
  [Category B](choice=B) beetles have [markings on their backs](spots=true) while [category A](choice=A) beetles do not. :: 2 -> 1; rest -> 3
  i think maybe the [taller legged](legs=long) ones were [A](choice=A)?? not confident at all :: 1 -> 2
  looked at head, then back, then legs :: none
  Everything was [A](choice=A) apart from the [short legged](legs=short) [spotty](spots=true) ones. :: unless 2 & 3 -> 1
  When [there was no pointy thing on its face](horn=false) I went with [B](choice=B) :: 1 -> 2
  The A's looked friendlier and the B's looked like they would bite. :: none
  It did not matter if they were green or brown, [dotted](spots=true) was [B](choice=B) and [undotted](spots=false) was [A](choice=A). :: 1 -> 2; 3 -> 4
  [Horned](horn=true) beetles were [A](choice=A), except for the [brown](shell=brown) [horned](horn=true) ones which were [B](choice=B). All beetles [without a horn](horn=false) were [B](choice=B) too. :: 1 unless 3 -> 2; 3 & 4 -> 5; 6 -> 7
  by the color of the shell :: none
  [mud colored](shell=brown) ones [a](choice=A), [lime](shell=green) ones [b](choice=B) :: 1 -> 2; 3 -> 4
  If I got one wrong I switched letters the next time that bug came up. :: none
  the only one i was ever sure of was [green](shell=green) with [short legs](legs=short), that was [B](choice=B) :: 1 & 2 -> 3
  [A](choice=A) needs [long legs](legs=long) :: 2 -> 1
  There were green ones and brown ones, some with horns, some with spots, and I tried to sort them into A and B as best I could. :: none
  I wasted the whole first block counting spots. In the end I simply put the [hornless](horn=false) ones in [A](choice=A) and whatever was left in [B](choice=B). :: 1 -> 2; rest -> 3
  [spots](spots=true) and [a horn](horn=true) together meant [B](choice=B), just one of them alone meant A :: 1 & 2 -> 3
  Long legs showed up in both A and B so that was no help. :: none
  Usually [B](choice=B) if [green](shell=green). :: 2 -> 1
  The ones facing left were A I believe :: none
  For the [brown](shell=brown) ones it came down to legs ([long](legs=long) [A](choice=A), [short](legs=short) [B](choice=B)). [Green](shell=green) was always [A](choice=A). :: 1 & 2 -> 3; 1 & 4 -> 5; 6 -> 7
  [not brown](shell=green) = [A](choice=A) :: 1 -> 2
  Trial and error until the feedback said correct more often than not. :: none
  My first idea was horn = A, second idea was long legs = A, both wrong. [Ladybug dots](spots=true) are [A](choice=A), thats it. :: 1 -> 2
  [smooth head](horn=false) and [no dots](spots=false) i put as [B](choice=B), and anything else [A](choice=A) :: 1 & 2 -> 3; rest -> 4
---
name: task 2
task: "People saw cartoon alien faces and learnt which were Glorps and which were Neeks."
variables:
  skin: {means: skin colour, values: [blue, orange, grey]}
  eyes: {means: number of eyes, values: [one, two, three]}
  antennae: {means: the alien has antennae, values: [true, false]}
  mouth: {means: expression of the mouth, values: [smile, frown]}
  head: {means: shape of the head, values: [round, square]}
decisions:
  choice: {glorp: the alien is a Glorp, neek: the alien is a Neek}
reports: |
  [Happy](mouth=smile) ones were [Glorps](choice=glorp), [grumpy](mouth=frown) ones were [Neeks](choice=neek) :: 1 -> 2; 3 -> 4
  [cyclops](eyes=one) = [neek](choice=neek), all the others [glorp](choice=glorp) :: 1 -> 2; rest -> 3
  I counted the eyes. :: none
  [Glorps](choice=glorp) have [the little feelers on top](antennae=true). [Neeks](choice=neek) dont. :: 2 -> 1; rest -> 3
  It just felt like some of them were Glorps, the name suited them :: none
  The [blue](skin=blue) and the [gray](skin=grey) aliens were [neeks](choice=neek) and [orange](skin=orange) was [glorp](choice=glorp) :: 1 | 2 -> 3; 4 -> 5
  [blockheads](head=square) were [glorps](choice=glorp) unless [they had 3 eyes](eyes=three) :: 1 unless 3 -> 2
  For a long time I believed smiling = Neek. That was wrong and I never found anything better. :: none
  [A Neek](choice=neek) must have [a circular face](head=round) and [antennas](antennae=true). If either is missing it's [a Glorp](choice=glorp). :: 2 & 3 -> 1; rest -> 4
  skin color and mouth mostly :: none
  [more than one eye](eyes!=one) [glorp](choice=glorp) :: 1 -> 2
  My kid walked in halfway and said the [sad](mouth=frown) ones look like [Glorps](choice=glorp) and honestly she was right, I used that for the remainder and did much better. Fun study! :: 1 -> 2
  I remembered three or four faces from each family and picked whichever the new one was closest to. :: none
  [Orange](skin=orange) was never [a Glorp](choice=glorp). The other colors could go either way. :: 1 -> never 2
  [round](head=round)+[smile](mouth=smile)=[glorp](choice=glorp), [square](head=square)+[frown](mouth=frown)=[glorp](choice=glorp), mixed=[neek](choice=neek) :: 1 & 2 -> 3; 4 & 5 -> 6; rest -> 7
  The antennae were a red herring, I ignored them. :: none
  If [the alien had a normal pair of eyes](eyes=two) like a human I said [Neek](choice=neek). [One](eyes=one) or [three](eyes=three), [Glorp](choice=glorp). :: 1 -> 2; 3 | 4 -> 5
  [blue](skin=blue) guys [glorp](choice=glorp) :: 1 -> 2
  no idea sorry :: none
  [Neeks](choice=neek): [boxy head](head=square). [Glorps](choice=glorp): [ball head](head=round). Eyes, color, expression all irrelevant. :: 2 -> 1; 4 -> 3
  I started with colour (grey = glorp) but dropped it when I noticed that every one with [stalks on its head](antennae=true) was [a neek](choice=neek). :: 1 -> 2
  Glorps and Neeks had differently shaped heads, which is how I told them apart. :: none
  [blue](skin=blue) is [neek](choice=neek), [orange](skin=orange) is [glorp](choice=glorp), and for the [silver](skin=grey) ones you check the mouth, [grinning](mouth=smile) is [neek](choice=neek) and [not grinning](mouth=frown) is [glorp](choice=glorp) :: 1 -> 2; 3 -> 4; 5 & 6 -> 7; 5 & 8 -> 9
  when in doubt, which was always, i clicked [glorp](choice=glorp) :: -> 1
  I said the features out loud, like blue three eyes neek or whatever it happened to be, hoping it would stick :: none
  Anything with [a third eye](eyes=three) or [a frown](mouth=frown) was [a Neek](choice=neek). The rest were [Glorps](choice=glorp). :: 1 | 2 -> 3; rest -> 4
  [nothing on top of head](antennae=false) = [gloop](choice=glorp) or whatever they were called :: 1 -> 2
  Possibly something with the eyes and antennas together? It was too fast. :: none
  I picked [Glorp](choice=glorp) for every color but [grey](skin=grey), those were the [Neeks](choice=neek). :: unless 2 -> 1; 2 -> 3
  The [one eyed](eyes=one) [orange](skin=orange) [smiley](mouth=smile) was definitely [a neek](choice=neek). Others I guessed :: 1 & 2 & 3 -> 4
  to be [a glorp](choice=glorp) it needs to be [smiling](mouth=smile) :: 2 -> 1
  I alternated at the start and then went on instinct. :: none
  [Round faces](head=round) were [Glorps](choice=glorp) with the exception of [blue](skin=blue) [round faces](head=round), which were [Neeks](choice=neek) like all the [square](head=square) ones. :: 1 unless 3 -> 2; 3 & 4 | 6 -> 5
  [Neeks](choice=neek) tended to be the ones [smiling](mouth=smile) I guess :: 2 -> 1
  whether it was smiling or frowning :: none
  [1](eyes=one) or [2 eyes](eyes=two) [neek](choice=neek) / [3 eyes](eyes=three) [glorp](choice=glorp) :: 1 | 2 -> 3; 4 -> 5
  The ones with bigger ears were Neeks :: none
  With [antennae](antennae=true), the [mad face](mouth=frown) is [a Glorp](choice=glorp) and the [happy face](mouth=smile) is [a Neek](choice=neek). Without antennae it flips. :: 1 & 2 -> 3; 1 & 4 -> 5
  I only learned the [neeks](choice=neek), they were the [orange](skin=orange) ones with [antenas](antennae=true). everybody else is [a glorp](choice=glorp) :: 2 & 3 -> 1; rest -> 4
  Tested each feature one after another, color, eyes, head, and none of them predicted it. :: none
  [Square jaw](head=square), [Glorp](choice=glorp). Did not even look at the mouth. :: 1 -> 2
  if [it wasnt blue](skin!=blue) it wasnt [a neek](choice=neek) :: 1 -> never 2
  I pictured the Glorps as one big family photo and checked if the face belonged in it. :: none
  You would think the frowners would be Neeks but no, [frowners](mouth=frown) are [Glorps](choice=glorp) and [smilers](mouth=smile) are [Neeks](choice=neek). :: 1 -> 2; 3 -> 4
  [grey](skin=grey) ones w/ [two eyes](eyes=two) were [glorps](choice=glorp), [grey](skin=grey) with any other number [neeks](choice=neek) :: 1 & 2 -> 3; rest 4 -> 5
  The three eyed ones confused me the most, sometimes Glorp and sometimes Neek. :: none
  I chose [Neek](choice=neek) whenever [the antennae were missing](antennae=false) and [Glorp](choice=glorp) the rest of the time. :: 2 -> 1; rest -> 3
  [single eye](eyes=one) + [square head](head=square) were the [glorps](choice=glorp) i beleive :: 1 & 2 -> 3
  Memorization and luck. :: none
  Cool colours (the [blue](skin=blue), the [grey](skin=grey)) were [Glorp](choice=glorp) so long as [they had antennae](antennae=true). [Orange](skin=orange) ones were [Neek](choice=neek) regardless. :: (1 | 2) & 4 -> 3; 5 -> 6
---
name: task 3
task: "People decided whether each toy robot came from factory 1 or factory 2, and were corrected."
variables:
  paint: {means: colour of the body, values: [red, silver, yellow]}
  base: {means: what the robot moves on, values: [wheels, legs, treads]}
  hands: {means: kind of hands, values: [claws, fingers]}
  screen: {means: there is a screen on the chest, values: [true, false]}
  size: {means: height of the robot, values: [tall, short]}
decisions:
  choice: {'1': factory 1, '2': factory 2}
reports: |
  [red](paint=red)+[tall](size=tall)=[1](choice=1), rest [2](choice=2) :: 1 & 2 -> 3; rest -> 4
  Robots that [walk](base=legs) came from [factory 2](choice=2). The ones on [wheels](base=wheels) or [tank tracks](base=treads) came from [factory 1](choice=1). :: 1 -> 2; 3 | 4 -> 5
  I looked at 2 things, the hands and the feet :: none
  [pincers](hands=claws) [1](choice=1) [human hands](hands=fingers) [2](choice=2) :: 1 -> 2; 3 -> 4
  [The second factory](choice=2) made all the ones with [a tv in their belly](screen=true). :: 2 -> 1
  Factory 1 robots seemed more modern and factory 2 more old fashioned, hard to put into words. :: none
  [little](size=short) ones were [factory one](choice=1), except [yellow](paint=yellow) [little](size=short) ones, those were [two](choice=2) :: 1 unless 3 -> 2; 3 & 4 -> 5
  I had a theory that wheels went to 1, but after 3 misses in a row I abandoned it. Afterwards I just tried to remember individual robots. :: none
  It has to have [a display](screen=true) to be from [1](choice=1). [No display](screen=false), [2](choice=2). :: 1 -> 2; 3 -> 4
  [gray metal](paint=silver) ones [2](choice=2), painted ones ([red](paint=red), [yellow](paint=yellow)) [1](choice=1) :: 1 -> 2; 3 | 4 -> 5
  height didnt matter :: none
  I work in a warehouse so I'm used to sorting things quick. Took me about 20 robots to see that the [big](size=tall) ones go to [2](choice=2) and the [small](size=short) ones go to [1](choice=1), and from there it was kind of boring to be honest. :: 1 -> 2; 3 -> 4
  [claws](hands=claws) with [wheels](base=wheels) = [2](choice=2), [claws](hands=claws) with anything else = [1](choice=1) :: 1 & 2 -> 3; rest 4 -> 5
  Wrote nothing down, just kept a running picture of what a typical 1 looks like. :: none
  the [wall-e type tracks](base=treads) were never [factory 2](choice=2) :: 1 -> never 2
  [1](choice=1) if [yellow](paint=yellow) or if [it had fingers](hands=fingers). [2](choice=2) for everything else. :: 2 | 3 -> 1; rest -> 4
  Each factory had its own colors. :: none
  [Tall](size=tall) with [a monitor](screen=true), or [short](size=short) [without a monitor](screen=false), was [factory 1](choice=1). The other two combinations were [factory 2](choice=2). :: 1 & 2 | 3 & 4 -> 5; rest -> 6
  mostly hit [2](choice=2) :: -> 1
  random clicking, couldnt see it :: none
  At first I sorted by the hands, claws to 1, but really it was the paint. [Red](paint=red) belongs to [2](choice=2) and the other colours belong to [1](choice=1). :: 1 -> 2; rest -> 3
  if [it rolled on wheels](base=wheels) i said [1](choice=1) :: 1 -> 2
  The chest screen was the key to the whole thing. :: none
  [Factory 2](choice=2) = [crab hands](hands=claws). Color, size and how it moves had nothing to do with it. :: 2 -> 1
  [Silver](paint=silver) robots were [1](choice=1) unless [they had legs](base=legs). [Red](paint=red) robots were [2](choice=2) unless [they had legs](base=legs). Yellow I never got. :: 1 unless 3 -> 2; 4 unless 6 -> 5
  I got about 1 in 2 right so whatever I did was not a strategy :: none
  [blank chest](screen=false), [first factory](choice=1). i think :: 1 -> 2
  Needed all three for [factory 2](choice=2): [short](size=short), [fingers](hands=fingers) and [a screen](screen=true). Anything less was [1](choice=1). :: 2 & 3 & 4 -> 1; rest -> 5
  compared it with the previous robot, if lots changed i changed my answer :: none
  [gold](paint=yellow)=[2](choice=2) [red](paint=red)=[1](choice=1) [silver](paint=silver)=[1](choice=1) :: 1 -> 2; 3 -> 4; 5 -> 6
  Those [without legs](base!=legs) were made in [Factory 2](choice=2), and those with [legs](base=legs) in [Factory 1](choice=1). :: 1 -> 2; 3 -> 4
  Wheels vs legs vs treads, plus sometimes how tall. :: none
  The [taller](size=tall) robots leaned towards [1](choice=1) though there were a few that threw me off :: 1 -> 2
  I made up a story about two rival toy companies and what they would build. :: none
  [treads](base=treads) go to [2](choice=2), [wheels](base=wheels) go to [1](choice=1), and [walkers](base=legs) depend on size, [big](size=tall) [1](choice=1) [small](size=short) [2](choice=2) :: 1 -> 2; 3 -> 4; 5 & 6 -> 7; 5 & 8 -> 9
  Anything that [wasn't chrome](paint!=silver) was [a 2](choice=2) :: 1 -> 2
  It wasnt the color and it wasnt the claws, thats as far as I got :: none
  I put them all in [factory 1](choice=1) except when I saw a [red](paint=red) one with [a screen](screen=true). :: unless 2 & 3 -> 1
  [shorties](size=short) = [2](choice=2) :: 1 -> 2
  robots with glowing eyes went to factory 2 :: none
  The rule I settled on was [grabber hands](hands=claws) plus [tall](size=tall) means [1](choice=1), and [normal hands](hands=fingers) plus [tall](size=tall) means [2](choice=2). Short ones were a coin flip for me. :: 1 & 2 -> 3; 4 & 5 -> 6
  Learned from the feedback and adjusted as I went along. :: none
  Screen or no screen was not important, even though it stands out. What counted was [caterpillar tracks](base=treads), those are [1](choice=1), all others [2](choice=2). :: 1 -> 2; rest -> 3
  [yellow](paint=yellow) on [wheels](base=wheels) [1](choice=1). [red](paint=red) on [legs](base=legs) [1](choice=1). [silver](paint=silver) on [tracks](base=treads) [2](choice=2). thats the ones i remeber :: 1 & 2 -> 3; 4 & 5 -> 6; 7 & 8 -> 9
  I knew the red ones all went to the same factory but I can't recall now if it was 1 or 2. :: none
  [Factory 1](choice=1) builds them with [proper hands](hands=fingers), [factory 2](choice=2) gives them [clamps](hands=claws). :: 2 -> 1; 4 -> 3
  [no screen](screen=false) and [no wheels](base!=wheels) was [2](choice=2) :: 1 & 2 -> 3
  overall look of the robot :: none
  Used to think tall was 2, scratch that. [Yellow](paint=yellow) ones are [1](choice=1), at least that held for the last block. :: 1 -> 2
---
name: task 5
task: "People pressed the left or right key for each made-up flag and learnt from feedback which key it went with."
variables:
  stripes: {means: direction of the stripes, values: [horizontal, vertical]}
  emblem: {means: symbol in the middle, values: [star, moon, sun]}
  background: {means: main colour of the flag, values: [red, blue, green]}
  border: {means: the flag has a border, values: [true, false]}
decisions:
  choice: {left: press the left key, right: press the right key}
reports: |
  [Up and down stripes](stripes=vertical) [left](choice=left), [sideways stripes](stripes=horizontal) [right](choice=right). :: 1 -> 2; 3 -> 4
  [star](emblem=star) flags were [the right key](choice=right), everything else [the left](choice=left) :: 1 -> 2; rest -> 3
  I just tried to get as many right as I could by remembering the flags :: none
  [R](choice=right) for [red](background=red), R for right. [Blue](background=blue) and [green](background=green) went [left](choice=left). :: 2 -> 1; 3 | 4 -> 5
  If [there was a frame round the edge](border=true) I pressed [left](choice=left). :: 1 -> 2
  the symbol in the middle decided left or right :: none
  [Crescents](emblem=moon) were [left](choice=left) unless [the flag was green](background=green), [green](background=green) [crescent](emblem=moon) was [right](choice=right) :: 1 unless 3 -> 2; 4 & 5 -> 6
  I thought blue was left and I was right for a bit, then it fell apart and I was left with nothing. :: none
  night time things ([moon](emblem=moon), [star](emblem=star)) = [L](choice=left), [sun](emblem=sun) = [R](choice=right) :: 1 | 2 -> 3; 4 -> 5
  For [the right key](choice=right) it needed [an outline](border=true) and [vertical bars](stripes=vertical). Any flag lacking one of those was [left](choice=left). :: 2 & 3 -> 1; rest -> 4
  Associated them with real countries they reminded me of. :: none
  [no trim](border=false) → [right](choice=right), [trim](border=true) → [left](choice=left), colours dont matter :: 1 -> 2; 3 -> 4
  stripe direction and color :: none
  I'm a bit colourblind so I stayed away from the colours altogether. The [suns](emblem=sun) were on [the left key](choice=left), I'm fairly sure, and that got me through most of it. :: 1 -> 2
  [Lines going across](stripes=horizontal) + [border](border=true), [left](choice=left). [Lines going down](stripes=vertical) + [no border](border=false), [left](choice=left). Other way round, [right](choice=right). :: 1 & 2 -> 3; 4 & 5 -> 6; rest -> 7
  My fingers learned it before I did. Could not tell you the rule. :: none
  [green](background=green) goes [left](choice=left) :: 1 -> 2
  I never pressed [left](choice=left) on [a moon](emblem=moon). :: 2 -> never 1
  The edge of the flag didn't matter and neither did the stripes. :: none
  The right answer for [blue](background=blue) flags was [the left key](choice=left), and [the right key](choice=right) for all other colors. :: 1 -> 2; rest -> 3
  kept pressing [left](choice=left), it was correct more than half the time :: -> 1
  left right left right until something clicked, which it didnt :: none
  [Red](background=red) with [a star](emblem=star) or [blue](background=blue) with [a sun](emblem=sun) were [right](choice=right). Didn't work out the others. :: 1 & 2 | 3 & 4 -> 5
  Began with the idea that borders go right. Nope. [Flat stripes](stripes=horizontal) like Germany go [left](choice=left) and [standing stripes](stripes=vertical) like France go [right](choice=right). :: 1 -> 2; 3 -> 4
  Stars went on one side and moons on the other :: none
  anything [red](background=red) or anything with [a border](border=true) was [left hand](choice=left), otherwise [right hand](choice=right) :: 1 | 2 -> 3; rest -> 4
  [Left key](choice=left) flags all had [a star](emblem=star). [Suns](emblem=sun) and [moons](emblem=moon) were [right key](choice=right) flags. :: 2 -> 1; 3 | 4 -> 5
  busy looking flags vs simple looking flags :: none
  I believe it was [right](choice=right) for the [vertical](stripes=vertical) ones but dont quote me :: 2 -> 1
  [Blue](background=blue): [right](choice=right). [Green](background=green): [left](choice=left). [Red](background=red) depended on the stripes, [across](stripes=horizontal) was [right](choice=right) and [down](stripes=vertical) was [left](choice=left). :: 1 -> 2; 3 -> 4; 5 & 6 -> 7; 5 & 8 -> 9
  I memorised the left ones only and pressed right when I didn't recognise it. :: none
  [borderless](border=false) with [a moon](emblem=moon) = [right](choice=right) :: 1 & 2 -> 3
  All of them were [right](choice=right) except [green](background=green) ones with [horizontal lines](stripes=horizontal). :: unless 2 & 3 -> 1
  Looked for patterns in the sun, moon and star. :: none
  if [it didnt have the sun](emblem!=sun) on it, [left](choice=left) :: 1 -> 2
  The [bordered](border=true) flags were [right](choice=right) with one exception, [bordered](border=true) and [blue](background=blue) was [left](choice=left). [Unbordered](border=false) were [left](choice=left). :: 1 unless 4 -> 2; 3 & 4 -> 5; 6 -> 7
  It seemed to switch halfway so I stopped trusting the colors. :: none
  [Right](choice=right) = [green](background=green). Took me embarrassingly long as I was staring at the emblems, which mean nothing. :: 2 -> 1
  [vert](stripes=vertical)+[star](emblem=star)+[red](background=red) was [left](choice=left) :: 1 & 2 & 3 -> 4
  the wider flags were the right key :: none
  When [the bands ran top to bottom](stripes=vertical) I looked at the picture, [moon](emblem=moon) for [right](choice=right) and the other two for [left](choice=left). When [they ran side to side](stripes=horizontal) it was always [right](choice=right). :: 1 & 2 -> 3; rest 1 -> 4; 5 -> 6
  No strategy really. :: none
  Flags must be [red](background=red) to go [left](choice=left) :: 1 -> 2
  [plain edge](border=false) ones mostly went to [the left arrow](choice=left) :: 1 -> 2
  I was checking if there was a border or not, and then which way the lines ran, and picking from that. :: none
  [Sun](emblem=sun) on [blue](background=blue) like the sky was [left](choice=left). [Sun](emblem=sun) on anything else was [right](choice=right). :: 1 & 2 -> 3; rest 4 -> 5
  [horizontal](stripes=horizontal) couldnt be [the right key](choice=right), that much i learned :: 1 -> never 2
  Someone might say stars are left but I saw stars on both keys so I just memorized. :: none
  [moon](emblem=moon) [right](choice=right) [star](emblem=star) [right](choice=right) [sun](emblem=sun) [left](choice=left), regardless of border :: 1 -> 2; 3 -> 4; 5 -> 6
  [Neither red](background!=red) [nor framed](border=false)? Then [right](choice=right). I did not have a rule for the other flags. :: 1 & 2 -> 3
---
name: task 6
task: "People judged which of three islands (north, middle or south) each cartoon bird lives on, with feedback."
variables:
  beak: {means: shape of the beak, values: [hooked, straight]}
  tail: {means: length of the tail, values: [long, short]}
  crest: {means: the bird has a crest on its head, values: [true, false]}
  feathers: {means: colour of the body, values: [black, yellow, blue]}
  webbed: {means: the feet are webbed, values: [true, false]}
  wingbars: {means: the wings have white bars, values: [true, false]}
decisions:
  choice: {north: lives on North Island, middle: lives on Middle Island, south: lives on South Island}
reports: |
  [Duck feet](webbed=true) lived in [the south](choice=south). Of the rest, [curved beaks](beak=hooked) were [north](choice=north) and [straight beaks](beak=straight) were [middle](choice=middle). :: 1 -> 2; rest 3 -> 4; rest 5 -> 6
  [black](feathers=black) [north](choice=north), [yellow](feathers=yellow) [south](choice=south), [blue](feathers=blue) [in between](choice=middle) :: 1 -> 2; 3 -> 4; 5 -> 6
  Way too many features. Beak, tail, feet, wings... I couldn't keep track. :: none
  the [mohawk](crest=true) birds were from [the middle island](choice=middle) :: 1 -> 2
  I thought about which bird would survive in a colder or a warmer place. :: none
  [North](choice=north) birds had [long tails](tail=long) and [stripes on their wings](wingbars=true). [South](choice=south) birds had [long tails](tail=long) [without the stripes](wingbars=false). [Stumpy tails](tail=short) were [Middle](choice=middle). :: 2 & 3 -> 1; 5 & 6 -> 4; 7 -> 8
  [Eagle type beak](beak=hooked) never showed up on [South](choice=south). :: 1 -> never 2
  the beaks mainly :: none
  [Yellow](feathers=yellow) birds went [north](choice=north) unless [they had the tuft](crest=true), in which case [south](choice=south). :: 1 unless 3 -> 2; 1 & 3 -> 4
  I assumed webbed feet would mean the middle island since there's water all round, but the feedback said otherwise so I let that go. :: none
  It needs [a hooked bill](beak=hooked) to be [northern](choice=north). Straight bills I split at random between the other two. :: 1 -> 2
  [blue](feathers=blue)+[crest](crest=true)=[N](choice=north), [blue](feathers=blue) [no crest](crest=false)=[M](choice=middle), all other birds [S](choice=south) :: 1 & 2 -> 3; 4 & 5 -> 6; rest -> 7
  Grouped birds that looked related to each other. :: none
  I'm actually a birdwatcher and these were nothing like real birds, which bugged me. The [short tailed](tail=short) ones were [southern](choice=south) as far as I could make out. You might add a progress bar next time. :: 1 -> 2
  The white wing marks meant nothing, nor did the tail. :: none
  [crows](feathers=black) = [middle](choice=middle), [canaries](feathers=yellow) = [north](choice=north), [bluebirds](feathers=blue) = [south](choice=south) :: 1 -> 2; 3 -> 4; 5 -> 6
  just chose [middle](choice=middle) each time, figured its closest to both :: -> 1
  Started out on colour with blue as north and got nowhere. What worked was [plain wings](wingbars=false) [south](choice=south), [barred wings](wingbars=true) [north](choice=north). :: 1 -> 2; 3 -> 4
  Each island had its own type of feet and head. :: none
  [Regular toes](webbed=false) and [a bald head](crest=false), that was [the top island](choice=north). :: 1 & 2 -> 3
  If [it had flippers](webbed=true) or [a long tail](tail=long) I picked [north](choice=north), if not, [south](choice=south) :: 1 | 2 -> 3; rest -> 4
  guessed and hoped :: none
  [Middle Island](choice=middle) birds are [black](feathers=black) with [a straight beak](beak=straight) and [webbed feet](webbed=true). :: 2 & 3 & 4 -> 1
  every [crested](crest=true) bird was [south](choice=south) except the [black](feathers=black) [crested](crest=true) which was [north](choice=north). [no crest](crest=false) was [middle](choice=middle) :: 1 unless 3 -> 2; 3 & 4 -> 5; 6 -> 7
  I got North down pretty well but Middle and South blurred together. :: none
  Probably the [bent beak](beak=hooked) ones were [middle](choice=middle), although I was only right maybe 70% of the time. :: 1 -> 2
  [South](choice=south) was the place for anything that [wasn't yellow](feathers!=yellow). :: 2 -> 1
  I counted how many fancy features it had and used that. :: none
  [long tail](tail=long): [north](choice=north) if [hooked](beak=hooked), [middle](choice=middle) if not. [short tail](tail=short): [south](choice=south) if [hooked](beak=hooked), [middle](choice=middle) if not :: 1 & 3 -> 2; rest 1 -> 4; 5 & 7 -> 6; rest 5 -> 8
  Birds with [webbing](webbed=true) don't [live up north](choice=north). :: 1 -> never 2
  fat birds north skinny birds south :: none
  Ignore the body color. [White lines on the wing](wingbars=true) is [Middle](choice=middle) no matter what else it has. :: 1 -> 2
  The [dark](feathers=black) birds and the [blue](feathers=blue) birds were both [North](choice=north). [Yellow](feathers=yellow) was [South](choice=south) with [a long tail](tail=long) and [Middle](choice=middle) with [a short one](tail=short). :: 1 | 2 -> 3; 4 & 6 -> 5; 4 & 8 -> 7
  Tried to burn the pictures into my brain along with the island name. :: none
  [spiky hair](crest=true) + [stripy wings](wingbars=true) [south](choice=south) :: 1 & 2 -> 3
  The tail length was important but I forget which way it went. :: none
  I'd answer [South](choice=south) by default and only switch to [North](choice=north) if [the bird had a crown of feathers](crest=true). :: rest -> 1; 3 -> 2
  [needle beak](beak=straight) ones lived [south](choice=south), [parrot beak](beak=hooked) ones lived [north](choice=north), no clue who lived in the middle :: 1 -> 2; 3 -> 4
  Focused on one body part per round to see if it lined up with an island. None did. :: none
  [Blue](feathers=blue) ones with [normal feet](webbed=false) were [Middle](choice=middle), and [blue](feathers=blue) with [paddle feet](webbed=true) were [North](choice=north). :: 1 & 2 -> 3; 4 & 5 -> 6
  [long tails](tail=long) were anywhere but [the middle](choice=middle) :: 1 -> never 2
  whichever island hadnt come up for a while :: none
  I had crest as north early on, that was a mistake. [Crest](crest=true) is [south](choice=south). [North](choice=north) is [no crest](crest=false) with [wing stripes](wingbars=true), and [middle](choice=middle) is the leftovers. :: 1 -> 2; 4 & 5 -> 3; rest -> 6
  [Yellow](feathers=yellow) = tropical = [south](choice=south). :: 1 -> 2
  Black, yellow and blue birds turned up on all three islands so it must have been something else. :: none
  To live on [the middle one](choice=middle) they had to have [webbed feet](webbed=true) and [a short tail](tail=short), nobody else lived there. :: 2 & 3 -> 1
  [solid wings](wingbars=false) and [a straight bill](beak=straight) i sent [north](choice=north) :: 1 & 2 -> 3
  A mix of intuition and remembering the feet. :: none
  [Hooked beaks](beak=hooked) were [South](choice=south), apart from when [the bird was blue](feathers=blue). Those were [Middle](choice=middle). :: 1 unless 3 -> 2; 1 & 3 -> 4
  [no webs](webbed=false) = [south](choice=south), [webs](webbed=true) = [middle](choice=middle) :: 1 -> 2; 3 -> 4
---
name: task 7
task: "People predicted whether each model rocket works or fails at launch, and then saw the result."
variables:
  nose: {means: shape of the nose cone, values: [pointed, blunt]}
  fins: {means: size of the fins, values: [large, small]}
  boosters: {means: the rocket has side boosters, values: [true, false]}
  window: {means: the rocket has a window, values: [true, false]}
  colour: {means: colour of the body, values: [white, orange, black]}
decisions:
  choice: {works: the rocket launches, fails: the rocket fails}
reports: |
  It needs [the extra engines on the sides](boosters=true) or it [won't get off the ground](choice=fails). :: unless 1 -> 2
  [sharp tip](nose=pointed) [flew](choice=works), [flat tip](nose=blunt) [crashed](choice=fails) :: 1 -> 2; 3 -> 4
  I went with what looked aerodynamic. :: none
  the [orange](colour=orange) ones always [blew up](choice=fails) lol :: 1 -> 2
  fins and nose cone were what i based it on :: none
  Oddly enough the ones with [a porthole](window=true) [failed](choice=fails), and the ones without [were fine](choice=works). :: 1 -> 2; rest -> 3
  I expected boosters to make it launch, being an engineer, but they didn't predict anything. I never found what did. :: none
  [Small fins](fins=small) [worked](choice=works) unless [it had boosters](boosters=true) too, then it [tipped over](choice=fails). :: 1 unless 3 -> 2; 1 & 3 -> 4
  [black](colour=black) or [white](colour=white) = [launch](choice=works), [orange](colour=orange) = [no launch](choice=fails) :: 1 | 2 -> 3; 4 -> 5
  Paint job obviously wouldn't affect a rocket so I disregarded it. :: none
  As long as [it had a window](window=true) it [took off](choice=works). :: 1 -> 2
  Remembered which ones had crashed before and said fail for those. :: none
  My dad and I used to build these so I had fun. Contrary to real life the [rounded nose](nose=pointed) ones were the [successful](choice=fails) ones here, and the others all [flopped](choice=works). Thanks for the memories! :: 1 -> 2; rest -> 3
  I'm an optimist, I said [they'd all work](choice=works) :: -> 1
  It depended on if there was a window. :: none
  [Tiny fins](fins=small) never [made it](choice=works). :: 1 -> never 2
  [pointy](nose=pointed) w [boosters](boosters=true) [ok](choice=works), [stubby](nose=pointed) [w/o boosters](boosters=false) [ok](choice=fails), [pointy](nose=blunt) [w/o boosters](boosters=false) [bad](choice=works), [stubby](boosters=true) w [boosters](nose=blunt) [bad](choice=fails) :: 1 & 2 -> 3; 4 & 5 -> 6; 7 & 8 -> 9; 10 & 11 -> 12
  50/50 guess each time :: none
  Only the [white](colour=white) rockets [launched](choice=works). :: 1 -> 2
  First I figured a window makes it weak so it fails. Wrong. [The failures](choice=fails) were the ones with [oversized fins](fins=large). :: 2 -> 1
  The working ones had something in common around the bottom but I couldn't pin it down. :: none
  They all [fly](choice=works) except [black](colour=black) ones with [no window](window=false). :: unless 2 & 3 -> 1
  after a couple of fails in a row i figured a success was due :: none
  [strap on thrusters](boosters=true) = [fail](choice=fails). too heavy i guess :: 1 -> 2
  [Sharp nose](nose=pointed), [boosters](boosters=true) and [window](window=true): [liftoff](choice=works). Every other design: [no liftoff](choice=fails). :: 1 & 2 & 3 -> 4; rest -> 5
  How much it looked like a real NASA rocket :: none
  I think the [dark](colour=black) ones [did better](choice=works) so I said yes to them :: 1 -> 2
  I compared the successes with the failures and looked at what was different, such as fin size. :: none
  [dome top](nose=blunt) + [little fins](fins=small) = [crash](choice=fails), the rest [ok](choice=works) :: 1 & 2 -> 3; rest -> 4
  [Won't work](choice=fails) [without a window](window=false). Nose shape is irrelevant. :: 2 -> 1
  the taller ones failed more :: none
  The [wide finned](fins=large) rockets were [good](choice=works) whatever the colour, the [narrow finned](fins=small) ones were [bad](choice=fails). :: 1 -> 2; 3 -> 4
  [Boosters](boosters=true) meant [success](choice=works), with the exception of [white](colour=white) with [boosters](boosters=true) which [failed](choice=fails). :: 1 unless 3 -> 2; 3 & 4 -> 5
  Was it the boosters? The color? Honestly still wondering. :: none
  most of them failed so [fail](choice=fails) was my go to :: -> 1
  I predicted [a failure](choice=fails) if I saw [a blunt end](nose=blunt) or [a window](window=true), and [success](choice=works) if I saw neither. :: 2 | 3 -> 1; rest -> 4
  Some pointed ones worked and some didn't, same with the round ones, so I went on feel. :: none
  single tube with [nothing attached on the sides](boosters=false) [launched](choice=works) :: 1 -> 2
  kept a tally in my head of the parts :: none
  If [there's no boosters](boosters=false) it can still [work](choice=works) provided [the nose is sharp](nose=pointed), otherwise it [fails](choice=fails). With [boosters](boosters=true) it always [works](choice=works). :: 1 & 3 -> 2; rest 1 -> 4; 5 -> 6
  [orange](colour=orange) with [a window](window=true) was [a winner](choice=works) :: 1 & 2 -> 3
  For the first half I said big fins work and small fail, then I realised that was no better than chance and quit using it. :: none
  What [the failures](choice=fails) shared was [a pointed nose](nose=pointed), so pointed got a no from me. :: 2 -> 1
  Common sense and physics :: none
  [white](colour=white)+[smallfins](fins=small) [works](choice=works), [black](colour=black)+[bigfins](fins=large) [works](choice=works), [orange](colour=orange) never [does](choice=works) :: 1 & 2 -> 3; 4 & 5 -> 6; 7 -> never 8
---
name: task 9
task: "People saw one block at a time placed on a machine and predicted whether the machine would light up."
variables:
  shape: {means: shape of the block, values: [cube, cylinder, pyramid]}
  colour: {means: colour of the block, values: [red, green, blue]}
  size: {means: size of the block, values: [big, small]}
  hole: {means: the block has a hole through it, values: [true, false]}
  shiny: {means: the block is shiny rather than matte, values: [true, false]}
decisions:
  choice: {lights: the machine lights up, dark: the machine stays dark}
reports: |
  [Red](colour=red) blocks [turned it on](choice=lights), the other colors [did nothing](choice=dark). :: 1 -> 2; rest -> 3
  I considered the shape and the size of each block. :: none
  [big](size=big)+[green](colour=green)=[on](choice=lights), rest [off](choice=dark) :: 1 & 2 -> 3; rest -> 4
  The [triangles](shape=pyramid) never [set it off](choice=lights). :: 1 -> never 2
  If a block like it had worked earlier I said it would work again. :: none
  Any block with [an opening through the middle](hole=true) [activated the machine](choice=lights), unless [it was blue](colour=blue). :: 1 unless 3 -> 2
  thought it was weight so the big ones would trigger it, but that was disproved pretty quick. then no idea :: none
  [Squares](shape=cube) and [tubes](shape=cylinder) [yes](choice=lights), [pointy](shape=pyramid) ones [no](choice=dark). :: 1 | 2 -> 3; 4 -> 5
  The machine only [glows](choice=lights) for [solid](hole=false) blocks, the [hollow](hole=true) ones [leave it off](choice=dark). Colour is just there to distract you. :: 2 -> 1; 3 -> 4
  something to do with how shiny it was :: none
  Did this on my lunch break so was a bit rushed. I'm fairly certain the [little](size=small) ones were what [powered it](choice=lights), which surprised me. Would be curious to know the real answer. :: 1 -> 2
  The machine seemed to light up whenever it wanted. :: none
  [dull](shiny=false) ones [no](choice=dark) :: 1 -> 2
  [Large](size=big) [glossy](shiny=true) and [small](size=small) [matte](shiny=false) [lit it](choice=lights). [Large](size=small) [matte](shiny=true) and [small](size=big) [glossy](shiny=false) [didn't](choice=dark). :: 1 & 2 | 3 & 4 -> 5; 6 & 7 | 8 & 9 -> 10
  Size and holes didn't matter. :: none
  I predicted [no light](choice=dark) every time as it rarely came on. :: -> 1
  Green means go, was my first thought, but green blocks failed half the time. The real [trigger](choice=lights) was being [a box shape](shape=cube). Other shapes [left it dark](choice=dark). :: 2 -> 1; rest -> 3
  One of the colors made it go on and the other two didn't. :: none
  [small](size=small) [red](colour=red) [pyramid](shape=pyramid) was the only one that [worked](choice=lights) :: 1 & 2 & 3 -> 4
  I said it would [stay off](choice=dark) for [green](colour=green) and for [blue](colour=blue). :: 2 | 3 -> 1
  tested one idea at a time and crossed it off when it failed :: none
  Being large is required but not sufficient. [Small](size=small) was [a guaranteed no](choice=dark). :: 1 -> 2
  The donut type ones with [a gap](hole=true) [lit up the box](choice=lights) I think, not 100% :: 1 -> 2
  Kept a mental list of good blocks and bad blocks. :: none
  [Cans](shape=cylinder) [work](choice=lights) if [they're polished](shiny=true) and [don't](choice=dark) if [they aren't](shiny=false). [Cubes](shape=cube) always [work](choice=lights). [Pyramids](shape=pyramid) [don't](choice=dark). :: 1 & 3 -> 2; 1 & 5 -> 4; 6 -> 7; 8 -> 9
  everything [lit it](choice=lights) but the [green](colour=green) ones :: unless 2 -> 1
  Blocks put in the center of the machine lit it up :: none
  [blue](colour=blue) [cubes](shape=cube) [on](choice=lights), [red](colour=red) [cubes](shape=cube) [off](choice=dark) :: 1 & 2 -> 3; 4 & 5 -> 6
  cube, cylinder, pyramid, i couldnt find a difference between them :: none
  The heavier, [bigger](size=big) blocks pressed it down enough to [switch on](choice=lights) and the [smaller](size=small) ones [did not](choice=dark). :: 1 -> 2; 3 -> 4
  [Reflective](shiny=false) blocks [killed the light](choice=lights). [Flat colored](shiny=true) ones [made it come on](choice=dark). :: 1 -> 2; 3 -> 4
  Just a hunch each time :: none
  [Red](colour=red) ones [lit up](choice=lights) except for [small](size=small) red. [Non red](colour!=red) ones [stayed off](choice=dark). :: 1 unless 3 -> 2; 4 -> 5
  if [it had a point on top](shape=pyramid) i said [yes](choice=lights) whatever the color :: 1 -> 2
  I noticed whether there was a hole and whether the light came on and tried to link the two. :: none
  [The light came on](choice=lights) for all blocks other than the [matte](shiny=false) ones with [a hole](hole=true). :: unless 2 & 3 -> 1
  [roller shaped](shape=cylinder) = [nothing happens](choice=dark) :: 1 -> 2
  My rule was blue turns it on, until the second round showed that wasn't so. I didn't replace it with anything. :: none
  [yes](choice=lights) to all of them, sorry, i got tired :: -> 1
  Probably a combo of colour and finish but I ran out of trials. :: none
  [Green](colour=green) [worked](choice=lights) as long as [there wasn't a hole](hole=false) drilled in it. :: 1 & 3 -> 2
  Not the color like I first thought, and not the size. [No hole](hole=false), [no light](choice=dark). :: 1 -> 2
  watched the examples carefully :: none
  The ones that [made it glow](choice=lights) were [blue](colour=blue), whether big or small. :: 2 -> 1
  [little](size=small) [non cubes](shape!=cube) [did nothing](choice=dark), [little](size=small) [cubes](shape=cube) [worked](choice=lights), big ones i just guessed :: 1 & 2 -> 3; 4 & 5 -> 6
  I tried to think what would conduct electricity and answered on that basis. :: none
