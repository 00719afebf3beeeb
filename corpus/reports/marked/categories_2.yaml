name: task 10
task: "People saw pictures of toy houses and sorted each into Street A or Street B, with feedback after every choice."
variables:
  roof: {means: colour of the roof, values: [red, green, blue]}
  door: {means: colour of the door, values: [red, green, blue]}
  height: {means: height of the house, values: [tall, short]}
  chimney: {means: the house has a chimney, values: [true, false]}
decisions:
  choice: {A: the house belongs on Street A, B: the house belongs on Street B}
reports: |
  [Red roofs](roof=red) were [A](choice=A). All the others were [B](choice=B). :: 1 -> 2; rest -> 3
  [green door](door=green)+[tall](height=tall)=[A](choice=A), rest [B](choice=B) :: 1 & 2 -> 3; rest -> 4
  i mostly looked at the roof and the door colours and hoped for the best :: none
  At first I was sure the chimney ones were A but that fell apart around the tenth house. What actually worked was [blue on top](roof=blue) means [B](choice=B) and any other top means [A](choice=A). :: 1 -> 2; rest -> 3
  [B street](choice=B) got the [little](height=short) ones and [A street](choice=A) got the [big](height=tall) ones, colors didnt matter at all :: 2 -> 1; 4 -> 3
  I tried to picture who would live in each house and made up a story about them, it helped a bit. :: none
  [smoke stack](chimney=true) = [b](choice=B) :: 1 -> 2
  [Tall](height=tall) houses were [A](choice=A) unless [they had a red door](door=red), those were [B](choice=B). The short ones I never did work out. :: 1 unless 3 -> 2; 1 & 3 -> 4
  Honestly no idea. guessed :: none
  To be on [A](choice=A) it needs [a chimney](chimney=true) and [a green roof](roof=green). Missing either one and its [B](choice=B). :: 2 & 3 -> 1; rest -> 4
  the height of the house told me if it was A or B :: none
  [blue roof](roof=blue) w/ [red door](door=red) was [A](choice=A) but [red roof](roof=red) w/ [blue door](door=blue) was [B](choice=B), which kept tripping me up :: 1 & 2 -> 3; 4 & 5 -> 6
  I used to build dollhouses with my grandad so this was kind of nice. Took a while, my cat was on the desk, but I got that the ones [without a chimney](chimney=false) go in [A](choice=A). Thanks for the fun study! :: 1 -> 2
  Memorised the ones on street A by repeating them, like tall red green, short blue blue, but I cant remember the real list now :: none
  Ignore the roof. Its all in the door: [green](door=green) or [blue](door=blue) is [B](choice=B), [red](door=red) is [A](choice=A). :: 1 | 2 -> 3; 4 -> 5
  [tall](height=tall) with [chimney](chimney=true) [A](choice=A), [short](height=short) [without chimney](chimney=false) [A](choice=A), the mixed ones [B](choice=B) :: 1 & 2 -> 3; 4 & 5 -> 6; rest -> 7
  I thought green roofs were B, but no. Then I thought it was size. Also no. Ended up clicking at random. :: none
  a house with [a blue entrance](door=blue) was never [A](choice=A) :: 1 -> never 2
  went by whichever earlier house it looked most like :: none
  Gave up and pressed [B](choice=B) for every one of them sorry :: -> 1
  I beleive the [A's](choice=A) were the [low bungalow type](height=short) ones with [red tops](roof=red) :: 2 & 3 -> 1
  Chimneys didn't matter and neither did the door. :: none
  everything was [A](choice=A) except the [tall](height=tall) [blue roofed](roof=blue) ones :: unless 2 & 3 -> 1
  It was some combination of door color and chimney that made it an A, I could feel it but couldnt put it into words. :: none
  [A](choice=A): [green roof](roof=green). [B](choice=B): [red roof](roof=red). Blue roofs were a toss up :: 2 -> 1; 4 -> 3
  Trial and error, paying attention to the feedback. :: none
  Whether it was tall or short, [a red door](door=red) put it on [street B](choice=B). :: 1 -> 2
  [two story](height=tall) or [has a chimney](chimney=true) -> [A](choice=A). otherwise [B](choice=B) :: 1 | 2 -> 3; rest -> 4
  The street B houses just seemed cosier to me :: none
  [doors that werent green](door!=green) were [A](choice=A) :: 1 -> 2
  I started off putting short ones in A and was wrong nearly every time so I flipped it, [short](height=short) in [B](choice=B) and [tall](height=tall) in [A](choice=A). :: 1 -> 2; 3 -> 4
  There were red, green and blue roofs and some had chimneys. I tried keeping a tally in my head for A and B. :: none
  [chimney](chimney=true) houses were [B](choice=B) apart from when [the roof was green](roof=green), then [A](choice=A). [No chimney](chimney=false) always [A](choice=A) :: 1 unless 3 -> 2; 1 & 3 -> 4; 5 -> 6
  [Small](height=short), [no chimney](chimney=false), [blue door](door=blue). That was the only kind I knew for sure and it was [A](choice=A). :: 1 & 2 & 3 -> 4
  one roof color went to A and the other two went to B :: none
  I said to myself [B](choice=B) for [Blue door](door=blue), and that was really all I needed, the remaining houses are [A](choice=A) :: 2 -> 1; rest -> 3
  With [a red roof](roof=red) [the door had to be green](door=green) for it to be [A](choice=A), if not it was [B](choice=B) :: 1 & 2 -> 3; rest 1 -> 4
  houses with a garden fence were A i think :: none
  Probably wrong but it seemed like the [tall](height=tall) [green-roofs](roof=green) tended to be [B](choice=B) more often then not :: 1 & 2 -> 3
  i only learned street A and anything I didnt recognise got the other button :: none
  [Roof blue](roof=blue) or [green](roof=green) with [the pipe sticking out](chimney=true), [A](choice=A). [Roof red](roof=red), [B](choice=B) no matter what. :: (1 | 2) & 3 -> 4; 5 -> 6
  I changed one thing at a time in my mind (roof, then door, then size) to see which made the answer switch. :: none
  None of the [short](height=short) houses belonged to [A](choice=A). :: 1 -> never 2
  The roof is a distraction, I wasted half the study on it. [green doors](door=green) go to [A](choice=A) when [theres no chimney](chimney=false) and to [B](choice=B) when [there is](chimney=true). :: 1 & 3 -> 2; 1 & 5 -> 4
---
name: task 11
task: "People played a doctor, read each patient's symptoms and diagnosed one of three made-up diseases. They were then shown the right diagnosis."
variables:
  fever: {means: the patient has a fever, values: [true, false]}
  cough: {means: kind of cough, values: [dry, wet, none]}
  rash: {means: the patient has a rash, values: [true, false]}
  pain: {means: where the patient has pain, values: [head, stomach, joints]}
  dizzy: {means: the patient feels dizzy, values: [true, false]}
decisions:
  choice: {morlitis: diagnose Morlitis, tessia: diagnose Tessia, korvan: diagnose Korvan syndrome}
reports: |
  [Headache](pain=head) meant [Morlitis](choice=morlitis), [tummy ache](pain=stomach) meant [Tessia](choice=tessia) and [sore joints](pain=joints) meant [Korvan](choice=korvan). :: 1 -> 2; 3 -> 4; 5 -> 6
  I am a nurse so I kept trying to use real life knowlege about fevers and rashes and it didn't help one bit :: none
  [temp](fever=true) + [rash](rash=true) = [korvan](choice=korvan) :: 1 & 2 -> 3
  [tessia](choice=tessia) patients were the [lightheaded](dizzy=true) ones. if they werent lightheaded I guessed between the other two :: 2 -> 1
  Each disease had one giveaway symptom so I looked for that. :: none
  If [they were coughing](cough!=none) at all it was [morlitis](choice=morlitis), unless [they also had the skin thing](rash=true), then it was [Korvan](choice=korvan). [No cough](cough=none) was [Tessia](choice=tessia). :: 1 unless 3 -> 2; 1 & 3 -> 4; 5 -> 6
  you cant have [Korvan](choice=korvan) [without a fever](fever=false) :: 2 -> never 1
  tried to remember previous patients with the same list :: none
  I began by assuming dizziness pointed to Morlitis but dropped that. Later on I went with [phlegmy cough](cough=wet) for [Morlitis](choice=morlitis) and [dry cough](cough=dry) for [Tessia](choice=tessia) and did a lot better. :: 1 -> 2; 3 -> 4
  [rash](rash=true) - [T](choice=tessia). [no rash](rash=false) and [fever](fever=true) - [M](choice=morlitis). neither - [K](choice=korvan) :: 1 -> 2; 3 & 4 -> 5; rest -> 6
  The type of cough was the main thing for telling Tessia from Korvan. :: none
  Morlitis seemed the most common so I just [kept choosing it](choice=morlitis) :: -> 1
  [Stomach pain](pain=stomach) along with [being dizzy](dizzy=true) was [Korvan syndrome](choice=korvan), everyone else I diagnosed with [Tessia](choice=tessia). I don't think I ever used the third. :: 1 & 2 -> 3; rest -> 4
  gut feeling, not medicine :: none
  fever was useless, nearly all of them had it. [achy knees/joints](pain=joints) was the tell for [morlitis](choice=morlitis) :: 1 -> 2
  Well I'd make a terrible doctor. So many symptoms and the names all blurred together. The one thing that stuck was that people with [a normal temperature](fever=false) and [a headache](pain=head) had [Tessia](choice=tessia), beyond that those poor patients were on their own. :: 1 & 2 -> 3
  More symptoms = more serious sounding disease, that was my logic :: none
  It needs [the dry cough](cough=dry) AND [the rash](rash=true) to be [Morlitis](choice=morlitis) :: 1 & 2 -> 3
  [korvan](choice=korvan) if [dizzy](dizzy=true) or [feverish](fever=true), [tessia](choice=tessia) if not :: 2 | 3 -> 1; rest -> 4
  I read where it hurt first, then the cough, then picked. :: none
  [A rash](rash=true) ruled out [Tessia](choice=tessia). :: 1 -> never 2
  [head pain](pain=head) was [korvan](choice=korvan) except in the [dizzy](dizzy=true) patients who had [morlitis](choice=morlitis) :: 1 unless 3 -> 2; 1 & 3 -> 4
  For a while I had belly pain as Tessia, then it stopped working and I never found anything to replace it. :: none
  [High temperature](fever=true) people split by cough: [wet](cough=wet) was [Tessia](choice=tessia), [dry](cough=dry) or [none](cough=none) was [Morlitis](choice=morlitis). All the others had [Korvan](choice=korvan). :: 1 & 2 -> 3; 1 & (4 | 5) -> 6; rest -> 7
  made little rhymes with the disease names :: none
  [Morlitis](choice=morlitis) = [clear skin](cough=none), [no cough](rash=false) :: 2 & 3 -> 1
  i think the [vertigo](dizzy=true) one was usually [korvan](choice=korvan)?? not sure :: 1 -> 2
  Morlitis and Tessia were so alike I could never seperate them. Korvan was easier. :: none
  When [the pain was anywhere but the stomach](pain!=stomach) I said [Morlitis](choice=morlitis). [stomach](pain=stomach) I said [Korvan](choice=korvan) :: 1 -> 2; 3 -> 4
  [Fever](fever=true), [spots](rash=true) and [joint pain](pain=joints) all together was always [Tessia](choice=tessia) :: 1 & 2 & 3 -> 4
  dizzyness had nothing to do with it :: none
  I defaulted to [Tessia](choice=tessia) and only switched to [Korvan](choice=korvan) when [I saw rash listed](rash=true). :: rest -> 1; 3 -> 2
  Process of elimination using the feedback from the earlier cases. :: none
  [hot](fever=true) and [dizzy](dizzy=true) [morlitis](choice=morlitis), [hot](fever=true) [not dizzy](dizzy=false) [tessia](choice=tessia), [dizzy](dizzy=true) [not hot](fever=false) [korvan](choice=korvan) :: 1 & 2 -> 3; 4 & 5 -> 6; 7 & 8 -> 9
  the ones with nosebleeds had Korvan :: none
  Regardless of what else was on the chart, [a hacking dry cough](cough=dry) got [Korvan](choice=korvan) from me. :: 1 -> 2
  I paid attention to pairs of symptoms, like fever with rash or cough with dizziness, rather than single ones :: none
  [no fever](fever=false) [no rash](rash=false) -> [tessia](choice=tessia) :: 1 & 2 -> 3
  [Migraine](pain=head) or [joint ache](pain=joints) with [a fever](fever=true) was [Morlitis](choice=morlitis). [Without the fever](fever=false) those were [Korvan](choice=korvan). :: (1 | 2) & 3 -> 4; (1 | 2) & 5 -> 6
  it felt random, same symptoms gave different diseases :: none
  i stopped [picking korvan](choice=korvan) completely, it was never right for me :: -> never 1
  Depended on whether they had the rash or not :: none
  It wasn't the fever that made it [Morlitis](choice=morlitis) like I first thought, it was [the rash](rash=true). :: 2 -> 1
  I kept a typical patient for each of the three in mind and chose the closest :: none
  anybody [running a temperature](fever=true) had [tessia](choice=tessia), whether they were dizzy or not :: 1 -> 2
  those who [weren't dizzy](dizzy=false) and [had arthritis type pain](pain=joints) were [Korvan](choice=korvan) most of the time :: 1 & 2 -> 3
---
name: task 12
task: "On each trial people saw a spread of up to four cards and a background, and predicted whether the weather would be rain or sun. The real weather was then shown."
variables:
  triangles: {means: the card with triangles is shown, values: [true, false]}
  circles: {means: the card with circles is shown, values: [true, false]}
  squares: {means: the card with squares is shown, values: [true, false]}
  stars: {means: the card with stars is shown, values: [true, false]}
  background: {means: colour of the table behind the cards, values: [grey, orange]}
decisions:
  choice: {rain: predict rain, sun: predict sunshine}
reports: |
  circles looked like raindrops so [circles](circles=true) = [rain](choice=rain). [no circles](circles=false) I said [sun](choice=sun) :: 1 -> 2; 3 -> 4
  I went on how many cards there were more than what was on them. :: none
  [triangle](triangles=true)+[circle](circles=true)=[sun](choice=sun), rest [rain](choice=rain) :: 1 & 2 -> 3; rest -> 4
  Some cards leaned to rain and some leaned to sun, I sort of added them up :: none
  I live in Manchester so I predicted [rain](choice=rain) every time :: -> 1
  On [the gray table](background=grey) it [rained](choice=rain) unless [the star card was out](stars=true), then it was [fine](choice=sun). [Orange table](background=orange) always [fine](choice=sun). :: 1 unless 3 -> 2; 1 & 3 -> 4; 5 -> 6
  no strategy really, just vibes :: none
  Thought the background was the key, orange for sun, but that was a red herring. [It rains](choice=rain) when [the square card is missing](squares=false). :: 2 -> 1
  watched for the triangles card mostly :: none
  either [squares](squares=true) or [triangles](triangles=true) meant [wet](choice=rain), if neither one showed up it was [dry](choice=sun) :: 1 | 2 -> 3; rest -> 4
  If it had rained a few times in a row I figured sun was due. :: none
  This went on for a really long time and my eyes were tired by the end, you might want to add a break. Anyway [stars](stars=true) on [orange](background=orange) nearly always turned out [rainy](choice=rain) which is the opposite of what you would expect. :: 1 & 2 -> 3
  The colour behind the cards made no difference as far as I could tell, and I dont think the stars did either. :: none
  [sun](choice=sun) for [triangles](triangles=true), [rain](choice=rain) for [no triangles](triangles=false), ignored the other three :: 2 -> 1; 4 -> 3
  tried memorizing the layouts that gave rain but there were too many :: none
  It never [rained](choice=rain) with [the checkerboard looking square card up](squares=true). :: 2 -> never 1
  [dull backdrop](background=grey) [sun](choice=sun), [bright orange backdrop](background=orange) [rain](choice=rain) :: 1 -> 2; 3 -> 4
  I had a theory that round shapes meant sun and it was wrong. After that I just guessed. :: none
  [Squares](squares=true) usually brought [showers](choice=rain), except with [triangles](triangles=true) next to them when it was [sunny](choice=sun) :: 1 unless 3 -> 2; 1 & 3 -> 4
  the star card and the circle card were the most reliable for the forecast :: none
  I chose [rain](choice=rain) only when [I saw stars](stars=true), [squares](squares=true) and [the grey background](background=grey) all at once. [Sun](choice=sun) for anything else. :: 2 & 3 & 4 -> 1; rest -> 5
  [no stars](stars=false), no [sun](choice=sun) :: 1 -> never 2
  Intuition. My hand seemed to know before I did :: none
  [rainy days](choice=rain) had [triangles](triangles=true) but [no circles](circles=false) :: 2 & 3 -> 1
  whichever card was furthest left decided it for me :: none
  About 80% of the time [the round ones](circles=true) were followed by [sun](choice=sun) so I stuck with that even when it missed :: 1 -> 2
  [Sunny](choice=sun) was my go to. [Squares](squares=true) were the only thing that would make me say [rain](choice=rain). :: rest -> 1; 2 -> 3
  I noticed squares and triangles came up together a lot but couldnt link it to rain or sun :: none
  [stars](stars=true) meant [rain](choice=rain) :: 1 -> 2
  It needed to be [grey](background=grey) and [have the circle card](circles=true) for it to [rain](choice=rain) :: 1 & 2 -> 3
  I repeated whatever the outcome was last time I saw that same set. :: none
  In the first half I said sun for squares. I got so many wrong that I swapped, so in the end [squares](squares=true) was [rain](choice=rain) and [without squares](squares=false) [sun](choice=sun). :: 1 -> 2; 3 -> 4
  pointy cards ([the stars](stars=true), [the triangles](triangles=true)) were [sunshine](choice=sun) :: 1 | 2 -> 3
  Not sure there was a rule, it seemed like probabilities :: none
  [triangles](triangles=true) trump everything, they mean [rain](choice=rain). otherwise [stars](stars=true) mean [sun](choice=sun) :: 1 -> 2; rest 3 -> 4
  the meaning of the circles switched depending on the table color :: none
  Mostly clicked [sun](choice=sun) as it seemed to come up more. :: -> 1
  [blocks](squares=true) + [stars](stars=true) = [sun](choice=sun). [blocks](squares=true) + [circles](circles=true) = [rain](choice=rain) :: 1 & 2 -> 3; 4 & 5 -> 6
  I learnt one card at a time, starting with the stars, and then added the next once I was comfortable. :: none
  i wouldnt ever pick [sun](choice=sun) on [a grey screen](background=grey) it just felt wrong :: 2 -> never 1
  [Orange](background=orange) with [no triangle card](triangles=false) was [rain](choice=rain), every other case was [sun](choice=sun) as far as I could see. :: 1 & 2 -> 3; rest -> 4
  alternated rain and sun :: none
  [Rain](choice=rain) if [the circles are absent](circles=false), with or without the stars. :: 2 -> 1
---
name: task 14
task: "People worked as a jeweller's apprentice and dropped each gem stone into bin 1, bin 2 or bin 3. A tone told them if the bin was right."
variables:
  colour: {means: colour of the gem, values: [green, pink, blue]}
  cut: {means: shape of the cut, values: [round, square, teardrop]}
  size: {means: size of the gem, values: [large, small]}
  cloudy: {means: the gem is cloudy rather than clear, values: [true, false]}
  cracked: {means: the gem has a crack, values: [true, false]}
decisions:
  choice: {bin1: put it in bin 1, bin2: put it in bin 2, bin3: put it in bin 3}
reports: |
  [green](colour=green) [1](choice=bin1) [pink](colour=pink) [2](choice=bin2) [blue](colour=blue) [3](choice=bin3) :: 1 -> 2; 3 -> 4; 5 -> 6
  Anything [damaged](cracked=true) went in [the third bin](choice=bin3). Of the [undamaged](cracked=false) ones the [big](size=large) ones were [1](choice=bin1) and the [little](size=small) ones [2](choice=bin2). :: 1 -> 2; 3 & 4 -> 5; 3 & 6 -> 7
  I sorted by how expensive they looked :: none
  [milky](cloudy=true) stones were [2's](choice=bin2) :: 1 -> 2
  The shape decided the bin, color was just there to confuse you. :: none
  To get into [bin 1](choice=bin1) a gem needs to be [see through](cloudy=false) and [have no cracks](cracked=false). :: 2 & 3 -> 1
  [pear shaped](cut=teardrop) ones in [3](choice=bin3) unless [pink](colour=pink), [pink](colour=pink) [pears](cut=teardrop) went in [1](choice=bin1) :: 1 unless 3 -> 2; 4 & 5 -> 6
  listened for the beep and tried a different bin next time if it was wrong :: none
  I originally had emeralds going to the first bin but that was a coincidence. [Circles](cut=round) go to [1](choice=bin1), [squares](cut=square) go to [3](choice=bin3) and what's left goes to [2](choice=bin2). :: 1 -> 2; 3 -> 4; rest -> 5
  [big](size=large)+[blue](colour=blue)=[2](choice=bin2), rest [1](choice=bin1) :: 1 & 2 -> 3; rest -> 4
  Bin 3 was a mystery to me. 1 and 2 had something to do with size. :: none
  [tiny](size=small) ones never went in [number 3](choice=bin3) :: 1 -> never 2
  The [foggy](cloudy=true) or [chipped](cracked=true) gems were rejects and went to [3](choice=bin3), all the others went to [1](choice=bin1). :: 1 | 2 -> 3; rest -> 4
  memory, nothing fancy :: none
  My sound wasn't working for the first few so I lost some time there, sorry about that. Once I had it on I could tell [the second bin](choice=bin2) wanted [square](cut=square) [pink](colour=pink) stones. I never got much further than that but I did try. :: 2 & 3 -> 1
  put everything in [2](choice=bin2) after a while :: -> 1
  I checked for cracks, then cloudiness, then the colour, like a real jeweler would. :: none
  Sapphires ([blue](colour=blue)) were [1](choice=bin1) when [clear](cloudy=false) and [3](choice=bin3) when [hazy](cloudy=true). Every other color was [2](choice=bin2). :: 1 & 3 -> 2; 1 & 5 -> 4; rest -> 6
  [1](choice=bin1) was for the [large](size=large) stones, no matter the color or cut :: 2 -> 1
  similar looking gems went in the same bin :: none
  [round](cut=round) [small](size=small) [green](colour=green) = [3](choice=bin3) :: 1 & 2 & 3 -> 4
  [Drops](cut=teardrop) and [rounds](cut=round) both belonged in [bin two](choice=bin2), the ones with [corners](cut=square) in [bin one](choice=bin1). :: 1 | 2 -> 3; 4 -> 5
  I assumed cracked ones would go in 3 but they were all over the place so I abandoned that and just guessed :: none
  if [it wasnt green](colour!=green) it wasnt [a 1](choice=bin1) :: 1 -> never 2
  [Small](size=small) and [cloudy](cloudy=true) [1](choice=bin1), [small](size=small) and [clear](cloudy=false) [2](choice=bin2), [big](size=large) [3](choice=bin3) :: 1 & 2 -> 3; 4 & 5 -> 6; 7 -> 8
  size and cracks didnt matter :: none
  I'm fairly sure the [rose colored](colour=pink) ones were mostly [third bin](choice=bin3), with a few exeptions I couldn't explain :: 1 -> 2
  [Squares](cut=square) were [1](choice=bin1) except the [broken](cracked=true) [squares](cut=square) which were [2](choice=bin2). All other shapes [3](choice=bin3). :: 1 unless 3 -> 2; 3 & 4 -> 5; rest -> 6
  One colour per bin, easy once you see it :: none
  [2](choice=bin2) = [green](colour=green) or [blue](colour=blue) with [a fracture line](cracked=true) :: (2 | 3) & 4 -> 1
  I went 1,2,3,1,2,3 in order because I was lost :: none
  The [larger](size=large) [tear drops](cut=teardrop) were [the 1s](choice=bin1) and the [smaller](size=small) [tear drops](cut=teardrop) were [the 3s](choice=bin3). :: 1 & 2 -> 3; 4 & 5 -> 6
  Forget the colors. [intact](cracked=false) = [bin 2](choice=bin2), [has a line through it](cracked=true) = [bin 1](choice=bin1) :: 1 -> 2; 3 -> 4
  I kept a picture in my head of what was in each bin already, pinks, rounds, big ones etc, and matched to it. :: none
  sparkly ones with a gold setting in bin 1 :: none
  [Big](size=large), [clear](cloudy=false) and [flawless](cracked=false) was the top grade, [bin 1](choice=bin1). I threw all the rest in [3](choice=bin3). :: 1 & 2 & 3 -> 4; rest -> 5
  Too many things to keep track of with three bins :: none
  I put a stone in [the second bin](choice=bin2) when it was [neither pink](colour!=pink) [nor large](size=small) :: 2 & 3 -> 1
  whether it was frosted or clear seemed important for bin 2 :: none
  never used [bin 1](choice=bin1) at all :: -> never 1
  I looked for patterns in the gems :: none
  [3](choice=bin3) for [blue](colour=blue) [squares](cut=square), [2](choice=bin2) for [blue](colour=blue) [circles](cut=round). guessed on everything else :: 2 & 3 -> 1; 5 & 6 -> 4
  [little](size=small) ones go in [one](choice=bin1), thats how I remembered it, one is the littlest number :: 1 -> 2
  I could get the pink ones right by the end but couldnt tell you how :: none
  Apart from the [teardrops](cut=teardrop), which were [1](choice=bin1), it was all [bin 3](choice=bin3). :: 1 -> 2; rest -> 3
---
name: task 15
task: "People read short e-mails in a mock inbox and marked each as a scam or as genuine. They were told after each one whether they were right."
variables:
  sender: {means: who the e-mail claims to be from, values: [bank, shop, colleague]}
  greeting: {means: how the e-mail greets the reader, values: [by_name, generic]}
  link: {means: the e-mail contains a link, values: [true, false]}
  urgent: {means: the e-mail demands quick action, values: [true, false]}
  typos: {means: the e-mail has spelling mistakes, values: [true, false]}
  attachment: {means: a file is attached, values: [true, false]}
decisions:
  choice: {scam: mark it as a scam, genuine: mark it as genuine}
reports: |
  [Bad spelling](typos=true) = [scam](choice=scam). If [it was written properly](typos=false) I [trusted it](choice=genuine). :: 1 -> 2; 3 -> 4
  common sense, same as I do with my own inbox :: none
  the ones that [said Dear Customer](greeting=generic) and [wanted you to click something](link=true) were [phishing](choice=scam) :: 1 & 2 -> 3
  I checked the sender, the greeting and if there were any links or files. :: none
  Emails [from coworkers](sender=colleague) were [legit](choice=genuine) unless [they had a file on them](attachment=true), those were [fake](choice=scam). :: 1 unless 3 -> 2; 1 & 3 -> 4
  [rush](urgent=true) + [bank](sender=bank) = [scam](choice=scam), everything else [ok](choice=genuine) :: 1 & 2 -> 3; rest -> 4
  My mum lost money to one of these last year so I'm suspicious of everything. I [flagged all of them](choice=scam), better safe than sorry. :: -> 1
  You'd think typos would give it away and that is what I went with to begin with, but real ones had typos also. [The scams](choice=scam) were the ones [pressuring you with a deadline](urgent=true). :: 2 -> 1
  whether it felt off or not :: none
  To count as [real](choice=genuine) it needs to [use my actual name](greeting=by_name) and [have no link](link=false) in it :: 2 & 3 -> 1
  [store](sender=shop) emails were all [fine](choice=genuine) :: 1 -> 2
  I counted up red flags and if there were enough I called it a scam :: none
  [A url](link=true) or [a pdf](attachment=true), either one, and I [reported it](choice=scam). With neither it was [safe](choice=genuine). :: 1 | 2 -> 3; rest -> 4
  Who it was from made no difference, surprisingly. :: none
  never [trusted](choice=genuine) anything [from the bank](sender=bank) :: 2 -> never 1
  If [it was calm in tone](urgent=false) and [addressed me personally](greeting=by_name) then it was [real](choice=genuine), links or no links. :: 1 & 2 -> 3
  the tone and the grammar were what told me scam or not :: none
  [Links](link=true) were [ok](choice=genuine) [from the shop](sender=shop) but [a scam](choice=scam) [from the bank](sender=bank) or [the work person](sender=colleague) :: 1 & 3 -> 2; 1 & (5 | 6) -> 4
  [paperclip icon](attachment=true) -> [fraud](choice=scam) :: 1 -> 2
  Read each one twice and remembered the ones I had gotten wrong before. :: none
  Weirdly the [sloppy misspelled](typos=true) ones were [the real ones](choice=genuine) in this task and the [polished](typos=false) ones were [scams](choice=scam). :: 1 -> 2; 3 -> 4
  anything asking for gift cards or my password was a scam :: none
  I was marking all the urgent ones as scams, but kept getting told I was wrong so I quit doing that and went with my gut. :: none
  It took all three, [errors](typos=true), [act now language](urgent=true) and [a link](link=true), for me to say [scam](choice=scam). I [passed](choice=genuine) the others. :: 1 & 2 & 3 -> 4; rest -> 5
  Most seemed to be real so I generally hit [genuine](choice=genuine) :: -> 1
  attachments mattered more than links did :: none
  [bank](sender=bank) ones: [real](choice=genuine) if [they knew my name](greeting=by_name), [fake](choice=scam) if [they didnt](greeting=generic). [retailer](sender=colleague) ones: always [fake](choice=genuine). [office](sender=shop) ones: always [real](choice=scam) :: 1 & 3 -> 2; 1 & 5 -> 4; 6 -> 7; 8 -> 9
  I work in IT and we run these trainings every quarter so I know what to look for. :: none
  [Pushy](urgent=true) messages were [dodgy](choice=scam), except when [it was someone from work](sender=colleague), then they were [genuine](choice=genuine) :: 1 unless 3 -> 2; 1 & 3 -> 4
  [no time pressure](urgent=false), [no mistakes](typos=false), its [fine](choice=genuine) :: 1 & 2 -> 3
  The scams all kind of resembled each other so after a few I recognised the style :: none
  maybe that the [impersonal](greeting=generic) ones with [a document attached](attachment=true) were [spam](choice=scam)? thats the best I came up with :: 1 & 2 -> 3
  If [it wasn't from a colleague](sender!=colleague) I marked it as [a scam](choice=scam). :: 1 -> 2
  skimmed for spelling :: none
  I didn't bother with the greeting or the sender. [Blue clickable text](link=true) means [scam](choice=scam), the rest are [genuine](choice=genuine). :: 1 -> 2; rest -> 3
  none of the [genuine](choice=genuine) emails had [misspelt words](typos=true) :: 2 -> never 1
  There was some mix of urgency and the way they said hello, but it was not consistent. :: none
  [Shop](sender=shop) or [bank](sender=bank) with [a typo](typos=true), [scam](choice=scam). [A coworker](sender=colleague) with [a typo](typos=true) is just a normal coworker lol so [real](choice=genuine) :: (1 | 2) & 3 -> 4; 5 & 6 -> 7
  [safe](choice=genuine) = [nothing attached](attachment=false) :: 2 -> 1
  I asked myself would I click this in real life :: none
  I [let it through](choice=genuine) provided [it wasnt telling me to hurry](urgent=false). If it was, [scam](choice=scam). :: 2 -> 1; rest -> 3
  Guessing mostly. The feedback went by too fast to read. :: none
  Interesting study, I get about ten of these a day on my old hotmail. Didn't overthink it. The supposed [online store](sender=shop) ones that [say valued customer](greeting=generic) instead of a name are [cons](choice=scam), and I'd say I got roughly two thirds right overall. :: 1 & 2 -> 3
  [banks](sender=bank) dont send [files](attachment=true) so those were [scams](choice=scam) :: 1 & 2 -> 3
  About half were scams and half genuine so I tried to keep my answers balanced :: none
  [generic hello](greeting=generic) OR [spelling errors](typos=true) = [fake](choice=scam) :: 1 | 2 -> 3
  I switched from looking at links to looking at names. If [they used my name](greeting=by_name) I never called it [a scam](choice=scam). :: 1 -> never 2
---
name: task 16
task: "People saw animal tracks and decided which of two imaginary animals, a Wug or a Blicker, had left them. Feedback followed each answer."
variables:
  toes: {means: number of toes on the print, values: [three, four, five]}
  claws: {means: the print shows claw marks, values: [true, false]}
  webbed: {means: the toes are webbed, values: [true, false]}
  ground: {means: what the track was left in, values: [mud, snow, sand]}
  path: {means: line that the trail follows, values: [straight, zigzag]}
decisions:
  choice: {wug: a Wug left the track, blicker: a Blicker left the track}
reports: |
  [Wugs](choice=wug) have [3 toes](toes=three). [Blickers](choice=blicker) have more. :: 2 -> 1; rest -> 3
  I counted the toes :: none
  [duck feet](webbed=true) were [blickers](choice=blicker) :: 1 -> 2
  [Nails showing](claws=true) and [a wobbly trail](path=zigzag) was [a wug](choice=wug), all the others [blicker](choice=blicker) :: 1 & 2 -> 3; rest -> 4
  I imagined the Wug as a small round thing and the Blicker as a kind of lizard and asked which would make that print. :: none
  [In the snow](ground=snow) it was always [a Blicker](choice=blicker). [In mud](ground=mud) or [sand](ground=sand) it was [a Wug](choice=wug), unless [it had claws](claws=true), then [Blicker](choice=blicker) again. :: 1 -> 2; (3 | 4) unless 6 -> 5; (3 | 4) & 6 -> 7
  [straight line](path=straight) [W](choice=wug), [back and forth](path=zigzag) [B](choice=blicker) :: 1 -> 2; 3 -> 4
  the background didnt matter, it's the foot you have to look at :: none
  I spent the first block convinced that wugs lived on the beach (sand). They don't particularly. What does hold is [five toes](toes=five) is [a wug](choice=wug). :: 1 -> 2
  It needs [webbing](webbed=true) and [four toes](toes=four) to be [a Blicker](choice=blicker) :: 1 & 2 -> 3
  pure luck tbh :: none
  [wugs](choice=wug) dont have [claws](claws=true) :: 2 -> never 1
  Tried to memorize each footprint with its animal but they started to all look the same :: none
  [4 toes](toes=four)+[mud](ground=mud)=[wug](choice=wug). rest [blicker](choice=blicker) :: 1 & 2 -> 3; rest -> 4
  I hunt deer so I thought I would be good at this, ha. Not so much. Near the end I noticed the ones with [separate toes](webbed=false), no skin in between, came up [Wug](choice=wug), and I rode that out to the finish. :: 1 -> 2
  Claws and webbing were the two things that distinguished a Wug from a Blicker. :: none
  said [wug](choice=wug) pretty much every time because its fun to say :: -> 1
  bigger deeper prints were the blicker :: none
  [Zig zags](path=zigzag) were [Blickers](choice=blicker) except [on sand](ground=sand) where they were [Wugs](choice=wug) :: 1 unless 3 -> 2; 1 & 3 -> 4
  I looked at the direction of the walking and what surface it was on and went from there :: none
  [sharp points on the toes](claws=true) = [blicker](choice=blicker), rounded with [no points](claws=false) = [wug](choice=wug). number of toes irrelevent :: 1 -> 2; 3 -> 4
  I never saw [a Blicker](choice=blicker) [in the mud](ground=mud). :: 2 -> never 1
  Had a rule about three toes being Blicker, it worked for like five trials and then didnt. No rule after that. :: none
  [The Wug](choice=wug) was the one with [five toes](toes=five), [claws](claws=true), [walking straight](path=straight). :: 2 & 3 & 4 -> 1
  [white ground](ground=snow) [wug](choice=wug), anything else [blicker](choice=blicker) :: 1 -> 2; rest -> 3
  whichever animal it had the most features in common with :: none
  If [it's webbed](webbed=true), look at the trail, [straight](path=straight) is [Blicker](choice=blicker) and [crooked](path=zigzag) is [Wug](choice=wug). If [not webbed](webbed=false), [three toes](toes=three) is [Blicker](choice=blicker) and [four](toes=four) or [five](toes=five) is [Wug](choice=wug). :: 1 & 2 -> 3; 1 & 4 -> 5; 6 & 7 -> 8; 6 & (9 | 10) -> 11
  One of them swims and one doesn't, I kept mixing up which was which :: none
  [Blicker](choice=blicker) for all of them other than [flipper prints](webbed=true) [in the mud](ground=mud), which were [Wug](choice=wug) :: unless 2 & 3 -> 1; 2 & 3 -> 4
  learned as I went from the right/wrong messages :: none
  [3 toes](toes=three) with [scratch marks](claws=true) [B](choice=blicker). [3 toes](toes=three) [without](claws=false) [W](choice=wug). :: 1 & 2 -> 3; 4 & 5 -> 6
  [Desert](ground=sand) or [snow](ground=snow) tracks I gave to [the Blicker](choice=blicker) and the [muddy](ground=mud) ones to [the Wug](choice=wug) :: 1 | 2 -> 3; 4 -> 5
  Some had three toes and some four or five, some were in snow. I didn't see how any of it was connected to the animal. :: none
  [no claws](claws=false) [no webs](webbed=false) = [blicker](choice=blicker) :: 1 & 2 -> 3
  I concentrated on what a Blicker looked like and didn't bother learning Wugs :: none
  [blickers](choice=blicker) walk like theyre drunk, [all over the place side to side](path=zigzag) :: 2 -> 1
  I had it backwards at the start (claws for Blicker). [Claws](claws=true) are actually [Wug](choice=wug). :: 1 -> 2
  Neither the claws nor the path seemed to predict anything :: none
  [five toed](toes=five) tracks were [Blickers](choice=blicker) so long as [they weren't in snow](ground!=snow) :: 1 & 3 -> 2
  [Straight trails](path=straight) across [the sand](ground=sand) were usually [a Wug](choice=wug), I was guessing on the rest. :: 1 & 2 -> 3
  stuck with the same answer until it was wrong then switched :: none
  [any toe count other than three](toes!=three), [wug](choice=wug) :: 1 -> 2
  I don't really know how to describe it, the wug prints were just more wuggish :: none
  Whatever the terrain, a [clawless](claws=false) foot [going in a line](path=straight) was [a blicker](choice=blicker). :: 1 & 2 -> 3
---
name: task 18
task: "People acted as airport screeners, saw each bag with its X-ray, and chose to clear it, search it by hand or send it to the police. They were told the correct action after each bag."
variables:
  bag: {means: kind of bag, values: [suitcase, backpack, duffel]}
  tag: {means: colour of the luggage tag, values: [red, white, green]}
  strap: {means: colour of the strap round the bag, values: [red, white, green]}
  liquid: {means: the X-ray shows a bottle of liquid, values: [true, false]}
  wires: {means: the X-ray shows wires, values: [true, false]}
  weight: {means: how heavy the bag is, values: [heavy, light]}
decisions:
  choice: {clear: let the bag through, search: search the bag by hand, police: send the bag to the police}
reports: |
  I looked over the xray carefully for anything suspicious :: none
  [green label](tag=green) [pass](choice=clear), [white label](tag=white) [search](choice=search), [red label](tag=red) [cops](choice=police) :: 1 -> 2; 3 -> 4; 5 -> 6
  [Heavy](weight=heavy) [rucksacks](bag=backpack) [needed opening](choice=search), all the others were [fine](choice=clear). :: 1 & 2 -> 3; rest -> 4
  The tag and the strap colours were the code for what to do with it, contents were irrelevant :: none
  [searched everything](choice=search), you can't be too careful :: -> 1
  I assumed that drinks would get pulled like at a real airport but they didn't. It was [gym bags](bag=duffel) that [got searched](choice=search). :: 1 -> 2
  [red tag](tag=red) with [white belt](strap=white) = [police](choice=police), [white tag](tag=white) with [red belt](strap=red) = [ok](choice=clear) :: 1 & 2 -> 3; 4 & 5 -> 6
  instinct and watching a lot of Border Security :: none
  To be [cleared](choice=clear) it needs to be [light](weight=light) with [no wiring inside](wires=false). :: 2 & 3 -> 1
  [Suitcases](bag=suitcase) [went through](choice=clear) unless [there was a bottle](liquid=true) in them, then I [checked them](choice=search). :: 1 unless 3 -> 2; 1 & 3 -> 4
  I never understood the difference between when to search and when to call police :: none
  [any wires](wires=true) = [police](choice=police) :: 1 -> 2
  I didn't [call the police](choice=police) on anyone, it felt too extreme :: -> never 1
  weight first, then bag type, then whats inside :: none
  I fly a lot for work and always get stopped so it was funny being on the other side. It took me most of the first round, I kept getting distracted by the tags. The bags with [a green band around them](strap=green) can be [waved through](choice=clear). Good hit, no technical problems. :: 1 -> 2
  Remembered specific bags that had been trouble before. :: none
  the [lightweight](weight=light) ones were never [a police matter](choice=police) :: 1 -> never 2
  [heavy](weight=heavy) + [duffle](bag=duffel) + [cords](wires=true) -> [police](choice=police). rest [search](choice=search) :: 1 & 2 & 3 -> 4; rest -> 5
  knives and guns went to the police obviously :: none
  [Backpacks](bag=backpack) [clear](choice=clear), [roller cases](bag=suitcase) [search](choice=search), [duffels](bag=duffel) [police](choice=police). Weight had nothing to do with it. :: 1 -> 2; 3 -> 4; 5 -> 6
  The more warning signs it had the higher I escalated it :: none
  [Fluids](liquid=true) meant [a manual check](choice=search), except with [a green tag](tag=green) where you could [clear it](choice=clear) :: 1 unless 3 -> 2; 1 & 3 -> 4
  i think [overweight](weight=heavy) bags were mostly [searches](choice=search) :: 1 -> 2
  At one point I was sending red straps to the police but I gave that up, it was wrong as often as right. :: none
  Liquids and electronics were what I paid attention to. :: none
  [no bottle](liquid=false), [pass](choice=clear). [bottle](liquid=true) in a [light](weight=light) bag, [search](choice=search). [bottle](liquid=true) in a [heavy](weight=heavy) bag, [report it](choice=police) :: 1 -> 2; 3 & 4 -> 5; 6 & 7 -> 8
  Anything that [wasn't a suitcase](bag!=suitcase) I [opened up](choice=search). [Suitcases](bag=suitcase) I [let on the plane](choice=clear). :: 1 -> 2; 3 -> 4
  picked at random :: none
  [Police](choice=police) bags were the ones with [a white name tag](tag=white) and [tangled electrical stuff](wires=true) :: 2 & 3 -> 1
  The kind of bag didnt seem to matter and nor did how much it weighed :: none
  [white](strap=white) or [green strap](strap=green) is [a search](choice=search), [red strap](strap=red) is [a clear](choice=clear) which is backwards from what you'd think :: 1 | 2 -> 3; 4 -> 5
  I [cleared](choice=clear) by default. The only exception was [a backpack](bag=backpack) with [liquid](liquid=true), which [went to the authorities](choice=police). :: rest -> 1; 2 & 3 -> 4
  did the same as I did for the most similar bag :: none
  [Wires](wires=true) in [a suitcase](bag=suitcase) is just a charger so [clear](choice=clear). [Wires](wires=true) in [a backpack](bag=backpack) or [a holdall](bag=duffel), [search](choice=search). :: 1 & 2 -> 3; 4 & (5 | 6) -> 7
  One of the strap colors meant police but I forget which now :: none
  nothing showing on the scan ([no liquid](liquid=false) [no wires](wires=false)) and [not heavy](weight=light) = [through](choice=clear) :: 1 & 2 & 3 -> 4
  Most bags were harmless so I pressed [clear](choice=clear) nearly all the time. :: -> 1
  I tried to think about what a smuggler would do :: none
  Went from looking at the tags, which got me nowhere, to the scale. [Light](weight=light) ones [pass](choice=clear) and [heavy](weight=heavy) ones [go to security police](choice=police). :: 1 -> 2; 3 -> 4
  [search](choice=search) if [its heavy](weight=heavy) or [has a water bottle](liquid=true), otherwise [clear](choice=clear) :: 2 | 3 -> 1; rest -> 4
  I noticed lots of the duffel bags had green tags. Not sure if that meant anything, I used the feedback as best I could. :: none
  [Green tag](tag=green) was [safe](choice=clear) no matter what was inside. For the other tags, [wires](wires=true) meant [police](choice=police) and [no wires](wires=false) meant [search](choice=search). :: 1 -> 2; rest 3 -> 4; rest 5 -> 6
  Took my time and weighed up all of the information before deciding to clear or search. :: none
  [sports bags](bag=duffel) didnt ever need [a hand search](choice=search) :: 1 -> never 2
