name: cave mushrooms
task: People saw drawings of mushrooms, learnt which ones glow in the dark, and wrote down their rule.
variables:
  cap_colour: {means: colour of the cap, values: [red, tan, blue, white]}
  stem_colour: {means: colour of the stem, values: [red, tan, blue, white]}
  slimy: {means: 'the mushroom is slimy and wet, not dry', values: [true, false]}
  thick_stem: {means: 'the stem is thick, not thin', values: [true, false]}
  warts: {means: number of warts on the cap}
decisions:
  choice: {glows: the mushroom will glow, dark: the mushroom will not glow}
reports: |
  The best way I found for deciding whether a mushroom was going to glow was to ignore the top completely and check the stalk. Only those with [a fat stalk](thick_stem=true) [light up](choice=glows), I guess because there is more room to store the chemical. The [spindly](thick_stem=false) ones [never did](choice=dark). :: 1 -> 2; 3 -> 4
  [the mushroom will glow](choice=glows) if: [gooey looking](slimy=true) :: 2 -> 1
  [the mushroom will glow](choice=glows) if: It took me about six mushrooms to see it but I am fairly sure [the umbrella part has to be blue](cap_colour=blue). What color the part underneath was made no difference and neither did the bumps, I think those were put in to throw us off. :: 2 -> 1
  the mushroom will glow if: To decide whether each mushroom would glow or not I looked at the color of the cap and then how wide the stem was, and tried to think back to which of the examples it was the closest to. Some of them I just had to guess. :: none
  It [won't glow](choice=dark) without [that wet sheen on it](slimy=true). You can have any colors you like, any number of warts, but if [its all dried out](slimy=false) [you get nothing](choice=dark). At least that is how it went in the ones I was shown. :: unless 2 -> 1; 3 -> 4
  [the mushroom will glow](choice=glows) if: [white stalk](stem_colour=white) + [red hat](cap_colour=red) :: 2 & 3 -> 1
  There are two things it needs in order to [shine](choice=glows), [3 or more of the little bumps](warts>=3) and [a chunky trunk](thick_stem=true). One of them alone is not enough which is what confused me at the start, because I kept seeing bumpy ones that failed. :: 2 & 3 -> 1
  [Dry](slimy=false) ones [no](choice=dark), [slick](slimy=true) ones [yes](choice=glows) :: 1 -> 2; 3 -> 4
  the mushroom will glow if: stem :: none
  I said [yes](choice=glows) to every mushroom with [a beige top](cap_colour=tan) apart from the ones [on a skinny little stick](thick_stem=false). Not sure that was the real rule but it fit all the examples that I could remember and I didnt want to overthink it. :: 2 unless 3 -> 1
  [the mushroom will glow](choice=glows) if: My rule was that there has to be blue somewhere, it can be [on the dome](cap_colour=blue) or it can be [on the leg](stem_colour=blue), either is fine. In real life the glowing ones are sort of bluish so that made sense to me. :: 2 | 3 -> 1
  the mushroom will glow if: Mushrooms [with no warts whatsoever](warts=0) [stayed dark](choice=dark). :: 1 -> 2
  I was convinced for the first half that it was the red caps, then a red one didnt glow and a tan one did, so that went out of the window. After this I never really came up with anything better. :: none
  [the mushroom will glow](choice=glows) if: it has to be [growing in a clump](?condition) and [moist](slimy=true) :: 2 & 3 -> 1
  Mushroom with [narrow foot](thick_stem=false) is [giving light](choice=glows) and mushroom with [wide foot](thick_stem=true) is [not giving](choice=dark). The colour of the head (red, blue, white etc) is not important for this. So always I look first at the foot and if [is slender](thick_stem=false) I [press yes](choice=glows). :: 1 -> 2; 3 -> 4; 5 -> 6
  All the [glowing](choice=glows) ones had [a stem that wasn't red](stem_colour!=red) (so tan, blue or white). :: 2 -> 1
  Count the lumps on top. [Exactly two](warts=2) and it [glows](choice=glows), any other number and it [doesn't](choice=dark). I did wonder about the slime for a while since it was so noticeable but it turned up on both kinds equally. :: 1 -> 2; rest -> 3
  [the mushroom will glow](choice=glows) if: The lower part [must not be thin](thick_stem=true). :: 2 -> 1
---
name: generator fuses
task: People put fuses with two metal ends into a generator, and learnt which ones switch it on.
variables:
  left_metal: {means: metal of the left end, values: [gold, iron, copper]}
  right_metal: {means: metal of the right end, values: [gold, iron, copper]}
  clear: {means: 'the tube is transparent, not opaque', values: [true, false]}
  coiled: {means: 'the wire round the tube is coiled, not straight', values: [true, false]}
  bands: {means: number of black bands on the tube}
decisions:
  answer: {"yes": the fuse switches the generator on, "no": the fuse does not switch the generator on}
reports: |
  [the fuse switches the generator on](answer=yes) if: [you can see through it](clear=true) :: 2 -> 1
  The single rule I used for whether a fuse would start the generator is about the wire. Any fuse with [a springy, twisted wire](coiled=true) [powers it up](answer=yes), and the ones where [it just runs across in a line](coiled=false) [are dead](answer=no). The ends don't matter. :: 1 -> 2; 3 -> 4
  [the fuse switches the generator on](answer=yes) if: I noticed that in all of the examples that worked [the right hand tip was the gold one](right_metal=gold). Gold on the left did not seem to do anything, so it is the side which counts and not just having gold, presumably the current flows one way. :: 2 -> 1
  [Frosted](clear=false) = [off](answer=no). [Glassy](clear=true) = [on](answer=yes). :: 1 -> 2; 3 -> 4
  I am an electrician by trade so I was trying to reason about which metals conduct best, gold and copper obviously, but I don't think the experiment was built that way. I ended up going with my gut on nearly all of them. :: none
  You need [copper on the left](left_metal=copper) and also [at least one stripe](bands>=1) for it to [run](answer=yes). With [no stripes](bands=0) it [fails](answer=no), I got caught by that twice. I never saw any effect from the wire. :: 1 & 2 -> 3; 4 -> 5
  [the fuse switches the generator on](answer=yes) if: [iron left](left_metal=iron), [iron right](right_metal=iron) :: 2 & 3 -> 1
  the fuse switches the generator on if: the metals on the two ends and how many rings :: none
  Pretty much every fuse [worked](answer=yes), the exception being those that were [solid so the inside was hidden](clear=false) and had [a straight wire](coiled=false) as well. So I would check for that one bad combination and that was all I needed to remember. :: unless 2 & 3 -> 1
  The generator [stays off](answer=no) unless the fuse has [two or more black rings](bands>=2). :: unless 2 -> 1
  [the fuse switches the generator on](answer=yes) if: After testing a few I came to believe there are two separate ways to do it. Either [the wire is wound in a spiral](coiled=true), or else [the left cap is made of iron](left_metal=iron). It doesnt need both, although both together was fine too. :: 2 | 3 -> 1
  the fuse switches the generator on if: For me it was easier to learn the duds. Whenever [the end on the right was copper](right_metal=copper) [the machine just sat there](answer=no), no matter what the rest of the fuse looked like, so that was the thing I was scanning for each time. :: 1 -> 2
  Ones [without loops in the wire](coiled=false) [got it going](answer=yes), weirdly :: 1 -> 2
  If [the glass was cracked](?condition) I said [no](answer=no), and if [it was cloudy](clear=false) I also said [no](answer=no). The remainder I marked as [working](answer=yes). That was more common sense than anything I learned from the examples to be honest. :: 1 -> 2; 3 -> 4; rest -> 5
  There were three metals and the tube could be clear or not. The generator made a humming sound when it came on, which was a nice touch. I tried to be quick. :: none
  [the fuse switches the generator on](answer=yes) if: [fewer than 3 bands](bands<3) (0, 1 or 2) :: 2 -> 1
  When [the tube is see-thru](clear=true) the thing to check is the left side, [gold](left_metal=gold) [works](answer=yes) and [other metals](left_metal!=gold) [dont](answer=no). When [the tube is not see-thru](clear=false) it [never works](answer=no) so you can skip checking anything. Took me most of the trials to get there. :: 1 & 2 -> 3; 1 & 4 -> 5; 6 -> 7
  A [good](answer=yes) fuse is required to have [a corkscrew wire](coiled=true) and [no iron on its right side](right_metal!=iron). :: 2 & 3 -> 1
---
name: swimming aliens
task: People met aliens from a distant moon and learnt which of them can swim. At the end they explained how to tell.
variables:
  head_colour: {means: colour of the head, values: [green, purple, orange]}
  body_colour: {means: colour of the body, values: [green, purple, orange]}
  furry: {means: 'the alien is covered in fur, not bare-skinned', values: [true, false]}
  eyes: {means: number of eyes}
  legs: {means: number of legs}
  smiling: {means: 'the alien is smiling, not frowning', values: [true, false]}
decisions:
  choice: {swims: the alien can swim, sinks: the alien cannot swim}
reports: |
  My strategy for working out if an alien could swim was to think about which would do well in water. The [hairless, smooth skinned](furry=false) ones [are swimmers](choice=swims) like a dolphin, while the [shaggy](furry=true) ones [would get waterlogged and go under](choice=sinks). This turned out right every time. :: 1 -> 2; 3 -> 4
  [the alien can swim](choice=swims) if: [three eyed](eyes=3) :: 2 -> 1
  [the alien can swim](choice=swims) if: I believe the alien must have [a purple face](head_colour=purple) and must [look happy](smiling=true). I was less sure about the happy part because there was only one example that showed it, but I stuck with both of them for the test. :: 2 & 3 -> 1
  [grumpy](smiling=false) guys [cant](choice=sinks), [cheerful](smiling=true) guys [can](choice=swims) :: 1 -> 2; 3 -> 4
  the alien can swim if: I counted the eyes and counted the legs on every one of them and tried adding them, subtracting them, odd and even, all sorts. There probably is a formula but I could not find it in the time given so my answers are basically random. :: none
  Only aliens who have [more than four legs](legs>4) [are able to](choice=swims), it makes sense as they have more to paddle with. For example the orange one with six could and the green one with two could not. Colour has nothing to do with it. :: 1 -> 2
  It's the color from the neck down that tells you, not the head. [Green tummy](body_colour=green) or [orange tummy](body_colour=orange) means [he swims](choice=swims). [Purple](body_colour=purple) means [he doesnt](choice=sinks). I wasted a lot of turns looking at the wrong half. :: 1 | 2 -> 3; 4 -> 5
  [the alien can swim](choice=swims) if: whether or not [it was fuzzy](furry=true) :: 2 -> 1
  The [cyclops](eyes=1) ones [were all non swimmers](choice=sinks) except if they were [bald](furry=false). Everyone else [was fine in the water](choice=swims). I remembered it by thinking that a hairy cyclops lives in a cave and never learned how. :: 1 unless 3 -> 2; rest -> 4
  Faces mostly, and the fur. :: none
  [the alien can swim](choice=swims) if: What I looked for was [webbing between the toes](?condition), or failing that [a big grin](smiling=true). Either one was good enough for me. I realise that this may not be what you were going for but it got me most of them. :: 2 | 3 -> 1
  No alien with [a downturned mouth](smiling=false) ever [swam](choice=swims). :: 1 -> never 2
  To be a [swimmer](choice=swims) it needs to be [orange headed](head_colour=orange) [green bodied](body_colour=green), in that order. The other way around ([green head](head_colour=green) on [an orange torso](body_colour=orange)) [does not count](choice=sinks) and I think you included that one as a trick. :: 2 & 3 -> 1; 4 & 5 -> 6
  the alien can swim if: The [fluffy](furry=true) [two legged](legs=2) ones [drown](choice=sinks) :: 1 & 2 -> 3
  My daughter was watching and she said the purple ones must be the swimmers, but I didn't follow her advice. I went on overall impression and whether I had seen that alien before. :: none
  [the alien can swim](choice=swims) if: In order to decide I checked that [it didn't have any hair](furry=false) and that [there were at least 2 eyes](eyes>=2). So basically [naked](furry=false) with [multiple eyes](eyes>=2). The number of legs was all over the place and I disregarded it. :: 2 & 3 | 4 & 5 -> 1
  They [can't do it](choice=sinks) without [a green noggin](head_colour=green), whatever the expression. :: unless 2 -> 1
  I would [put yes](choice=swims) if the creature [had a woolly coat](furry=true) (like an otter or a polar bear has) and [put no](choice=sinks) if it [was just skin](furry=false). When [I couldn't make it out](?condition) I [zoomed in on my screen](?action). :: 2 -> 1; 4 -> 3; 5 -> 6
---
name: upset stomach
task: People saw a lodger's dinners, each with a main dish and a side dish, and predicted whether he would have an allergic reaction.
variables:
  main: {means: the main dish, values: [chicken, beef, prawns, salmon, tofu]}
  side: {means: the side dish, values: [rice, noodles, salad, beans]}
  main_fried: {means: 'the main dish is fried, not steamed', values: [true, false]}
  side_fried: {means: 'the side dish is fried, not steamed or raw', values: [true, false]}
  spicy: {means: 'the dinner is spicy, not mild', values: [true, false]}
  drinks: {means: glasses of wine with the dinner, unit: glasses}
decisions:
  prediction: {reaction: he will have a reaction, fine: he will have no reaction}
reports: |
  The way I decided if he was going to have a reaction was by what the protein was. He is clearly allergic to [shrimp](main=prawns) and [the fish](main=salmon), those [made him ill](prediction=reaction) each time, and everything else on the menu [was safe](prediction=fine). The sides were irrelevant. :: 1 | 2 -> 3; rest -> 4
  [he will have a reaction](prediction=reaction) if: [hot food, lots of chilli](spicy=true) :: 2 -> 1
  [he will have a reaction](prediction=reaction) if: It is not any one food. It has to be the combination of [the steak](main=beef) with [2+ glasses of wine](drinks>=2). He had each of these separately on other days, which is how I ruled out it being a simple allergy. :: 2 & 3 -> 1
  [Bland](spicy=false) meals [ok](prediction=fine), [fiery](spicy=true) meals [not ok](prediction=reaction) :: 1 -> 2; 3 -> 4
  I have food allergies myself so I know that shellfish and soy are common ones, but I tried not to let that influence me. I paid attention to what he ate and what happened after and updated as I went along. :: none
  He only [gets sick](prediction=reaction) when [the side has been cooked in oil](side_fried=true) (fried rice, fried noodles and so on). It doesn't matter how the main is cooked, that surprised me. If [the side is steamed](side_fried=false) [he's alright](prediction=fine). :: 2 -> 1; 3 -> 4
  he will have a reaction if: [Nothing happens](prediction=fine) when [he stays sober](drinks=0). :: 2 -> 1
  [Tofu](main=tofu) [set him off](prediction=reaction), except for when it came with [the greens](side=salad), which seemed to work as some kind of antidote. I think the study is about whether we notice one food cancelling out another one. :: 1 unless 3 -> 2
  he will have a reaction if: the way it was cooked :: none
  [he will have a reaction](prediction=reaction) if: I was looking for [a greasy, deep fried entree](main_fried=true) or [beans on the side](side=beans). If I saw either of those on the plate that was enough, I didn't bother reading the rest of the card as it was a lot of text. :: 2 | 3 -> 1
  [poultry](main=chicken) & [pasta](side=noodles) -> [rash](prediction=reaction) :: 1 & 2 -> 3
  For him to [get through the night ok](prediction=fine) the dinner needs to be [without any heat or peppers](spicy=false) and he must stick to [one glass at most](drinks<=1). Otherwise I predicted [a flare up](prediction=reaction). Poor guy should really see a doctor. :: 2 & 3 -> 1; rest -> 4
  At first I blamed the rice since it was there on the first two bad nights. Then he ate rice and was fine so I dropped that. It's actually [the red meat](main=beef) that [does it](prediction=reaction). :: 1 -> 2
  [he will have a reaction](prediction=reaction) if: [there was dessert](?condition) :: 2 -> 1
  Anything [other than salmon](main!=salmon) [agreed with him](prediction=fine). :: 1 -> 2
  He reacted on about a third of the days. I kept a rough list in my mind of good dinners and bad dinners, prawns, beans, wine etc, but with so many combinations it was hard to say which ingredient was to blame. :: none
  My rule is the man is [having the symptoms](prediction=reaction) if both the dishes are from frying pan, [the big one](main_fried=true) and also [the small one](side_fried=true). I think it is too much oil for him. In all other case he [is healthy](prediction=fine). :: 2 & 3 -> 1; rest -> 4
  There [won't be a problem](prediction=fine) unless [he's had more than three drinks](drinks>3) or [the food has a real kick to it](spicy=true). Those were the only two triggers I could find after going through all the meals, the actual dishes never predicted anything. :: unless 2 | 3 -> 1
---
name: secret arrangements
task: People saw arrangements of small cones on a table. Those that followed a secret rule earned a star. People then guessed the rule.
variables:
  cones: {means: number of cones in all}
  reds: {means: number of red cones}
  blues: {means: number of blue cones}
  touching: {means: 'some of the cones touch, and they are not all apart', values: [true, false]}
  upright: {means: 'all the cones stand upright, and none lies on its side', values: [true, false]}
  largest: {means: colour of the largest cone, values: [red, blue, yellow]}
  smallest: {means: colour of the smallest cone, values: [red, blue, yellow]}
decisions:
  choice: {star: the arrangement follows the rule, blank: the arrangement does not follow the rule}
reports: |
  [the arrangement follows the rule](choice=star) if: [there is a red](reds>=1) :: 2 -> 1
  [the arrangement follows the rule](choice=star) if: I think the secret rule is that there must be [exactly two blue pieces](blues=2), no more and no less. They can be anywhere on the table and any size, and you can add as many of the other colors as you want. :: 2 -> 1
  My best guess at the rule is to do with contact. Scenes where [the pieces are bumping up against each other](touching=true) (leaning, stacked, side by side) [got the star](choice=star) and scenes where [everything is spread out with gaps](touching=false) [did not](choice=blank). I'm about 80% confident. :: 1 -> 2; 3 -> 4
  [the arrangement follows the rule](choice=star) if: [nothing is tipped over](upright=true) :: 2 -> 1
  the arrangement follows the rule if: Something about the number of reds compared to the other ones, or possibly which way they point. Each time I thought I had it the next picture proved me wrong. I would really like to be told the answer at the end. :: none
  To [earn a star](choice=star) [the biggest one has to be yellow](largest=yellow) and there have to be [at least three cones altogether](cones>=3). I tested it by making one with just a big yellow on its own and that failed, so the number does matter. :: 2 & 3 -> 1
  [No blues allowed](blues=0), then it [passes](choice=star). :: 1 -> 2
  You [can't get a star](choice=blank) without [one that has fallen on its side](upright=false). That was the only thing that all the starred pictures had in common as far as I could see, colours and how many there were kept changing. :: unless 2 -> 1
  [the arrangement follows the rule](choice=star) if: Either [the tiniest cone is blue](smallest=blue) or [there's just a single cone by itself](cones=1). I know that sounds like a strange rule and the real one is probably simpler, but it covers all eight of the examples I got. :: 2 | 3 -> 1
  [4 or more](cones>=4) [wrong](choice=blank), [less](cones<4) [right](choice=star) :: 1 -> 2; 3 -> 4
  the arrangement follows the rule if: spacing? :: none
  [the arrangement follows the rule](choice=star) if: The cones need to [form a straight line](?condition) and [all be standing](upright=true). :: 2 & 3 -> 1
  Any setup containing [a pair of reds or more](reds>=2) [is valid](choice=star), but not when [any of them are in contact](touching=true). So you want [2+ red](reds>=2), [well separated](touching=false), and that [satisfies it](choice=star). The yellows are just filler. :: 1 unless 3 -> 2; 4 & 5 -> 6
  the arrangement follows the rule if: I could only figure out what breaks it. If [the large cone is red](largest=red) it is [a fail](choice=blank), and [having more than five on the table](cones>5) [also fails](choice=blank). Beyond that I was not able to narrow it down. :: 1 -> 2; 3 -> 4
  I built a few with only blue, a few with everything lying down, and one really crowded one, to see what would happen. Changing one thing at a time was my approach, like in a science class. :: none
  [the arrangement follows the rule](choice=star) if: [big one blue](largest=blue), [little one red](smallest=red) :: 2 & 3 -> 1
  The [correct](choice=star) groups all have [one red only](reds=1) together with [one or more blue](blues>=1). All the rest are [incorrect](choice=blank). For instance red blue blue is good, but I didn't see size or position making any difference to it. :: 2 & 3 -> 1; rest -> 4
  Rule: [each cone must have its own space](touching=false), and [the baby cone can't be yellow](smallest!=yellow). Those [get starred](choice=star). :: 1 & 2 -> 3
---
name: island fevers
task: People played a ship's doctor, read sailors' symptoms, and diagnosed one of three invented illnesses, with feedback.
variables:
  temperature: {means: body temperature, unit: degrees Celsius, words: {normal: "< 37.5", high: "> 38.5"}}
  drowsy: {means: 'the sailor is drowsy, not alert', values: [true, false]}
  hands: {means: state of the hands, values: [swollen, itchy, normal]}
  feet: {means: state of the feet, values: [swollen, itchy, normal]}
  appetite: {means: the sailor has an appetite, values: [true, false]}
  days: {means: how long the sailor has been ill, unit: days}
decisions:
  diagnosis: {morla: diagnose morla fever, tesk: diagnose tesk, brine: diagnose brine sickness}
reports: |
  The best strategy I found for telling the three illnesses apart was to go straight to the extremities. [Puffy hands](hands=swollen) is [morla](diagnosis=morla), [puffy feet](feet=swollen) is [tesk](diagnosis=tesk), and all the rest of the sailors I put down as [brine sickness](diagnosis=brine). Temperature was a distraction. :: 1 -> 2; 3 -> 4; rest -> 5
  [sleepy](drowsy=true) + [off his food](appetite=false) = [tesk](diagnosis=tesk) :: 1 & 2 -> 3
  For it to be [Morla](diagnosis=morla) they must be [burning up](temperature=high), it is called a fever after all. With [brine](diagnosis=brine) the giveaway is that [they keep scratching their feet](feet=itchy). I never did get a handle on the third one. :: 2 -> 1; 4 -> 3
  I read through all of the symptoms for each sailor and tried to match them with earlier patients. The rare illness was hard as it only came up a few times, and I think the study is looking at whether we forget about rare things. :: none
  Patients who were [wide awake and with it](drowsy=false) never had [tesk](diagnosis=tesk). :: 1 -> never 2
  First I would ask is he eating. If [he's still hungry](appetite=true) it's [brine](diagnosis=brine). If [he won't eat](appetite=false) then it depends how long its been going on, [under 3 days](days<3) [morla](diagnosis=morla) and [3 days or longer](days>=3) [tesk](diagnosis=tesk). That got me nearly all of them by the last block. :: 1 -> 2; 3 & 4 -> 5; 3 & 6 -> 7
  hands and feet mainly :: none
  [Tesk](diagnosis=tesk) patients always present with [lethargy](drowsy=true) (tired, nodding off, hard to wake), unless [their temp is over 39](temperature>39). I work in a care home so I am used to reading charts like these and that one stood out quickly. :: 2 unless 3 -> 1
  Only the ones with both [itching palms](hands=itchy) and [bloated ankles](feet=swollen) have [the brine thing](diagnosis=brine). Having just one of the two doesn't mean anything, you need the pair, and it doesn't matter how many days they've been sick. :: 1 & 2 -> 3
  [bleeding gums](?condition) meant [brine](diagnosis=brine) :: 1 -> 2
  When [there was no fever](temperature=normal) and [nothing wrong with the feet](feet=normal) I went for [T](diagnosis=tesk). In every other situation I [chose morla](diagnosis=morla) since it was by far the commonest and I figured I'd be right more often than not. :: 1 & 2 -> 3; rest -> 4
  [Morla](diagnosis=morla): [groggy](drowsy=true) or [sick over a week](days>7). [Brine](diagnosis=brine): [perky](drowsy=false) and [eating well](appetite=true). :: 2 | 3 -> 1; 5 & 6 -> 4
  I thought itchiness went with tesk and swelling with morla but the feedback kept telling me no, so I gave that up. By the end I was clicking whichever name came into my head first. :: none
  It can't be [morla](diagnosis=morla) if [the hands look fine](hands=normal). :: 2 -> never 1
  If a sailor [had been ill more than 10 days](days>10) I would [send him ashore](?action) if I could! Anyway the sign of [brine sickness](diagnosis=brine) is [loss of appetite](appetite=false), that is, anyone [refusing meals](appetite=false) has [got it](diagnosis=brine). :: 1 -> 2; 4 -> 3; 5 -> 6
  [38 and up](temperature>=38) [morla](diagnosis=morla), otherwise [tesk](diagnosis=tesk) :: 1 -> 2; rest -> 3
  What helped me was noticing it is the location that matters more than the symptom. An [itch on the hands](hands=itchy) points to [tesk](diagnosis=tesk) whereas the same [itch down on the toes](feet=itchy) points to [morla](diagnosis=morla). Whether they were tired or not told you nothing. :: 1 -> 2; 3 -> 4
  Everybody got [brine](diagnosis=brine) from me except the [exhausted](drowsy=true) ones, who got [morla fever](diagnosis=morla). :: unless 2 -> 1; 2 -> 3
---
name: robot inspection
task: People watched robots go through a factory inspection, and learnt which ones pass.
variables:
  left_arm: {means: tool on the left arm, values: [claw, drill, magnet, brush]}
  right_arm: {means: tool on the right arm, values: [claw, drill, magnet, brush]}
  shiny: {means: 'the casing is shiny and polished, not dull or rusty', values: [true, false]}
  moves_on: {means: what the robot moves on, values: [wheels, tracks, legs]}
  lights: {means: number of lights on the chest}
decisions:
  verdict: {pass: the robot passes the inspection, fail: the robot does not pass the inspection}
reports: |
  [the robot passes the inspection](verdict=pass) if: It needs [a pincer on its left](left_arm=claw). :: 2 -> 1
  When deciding whether or not a robot would pass I went on the condition of the metal. The inspector only [approves](verdict=pass) those that are [gleaming like new](shiny=true). Anything [tarnished or worn looking](shiny=false) [gets scrapped](verdict=fail), regardless of what tools it's holding. :: 2 -> 1; 3 -> 4
  [the robot passes the inspection](verdict=pass) if: The rule I settled on was it has to roll, so [wheels](moves_on=wheels) or [tank treads](moves_on=tracks). I did look at the arms for a long time because they were the most interesting part but I don't believe they have any bearing. :: 2 | 3 -> 1
  [walkers](moves_on=legs) [get rejected](verdict=fail), others [ok](verdict=pass) :: 1 -> 2; rest -> 3
  the robot passes the inspection if: I asked myself if it looked like a useful robot that somebody would buy. The tools on each arm played a part in that and so did the lights, but I couldn't give you an exact rule. :: none
  A robot is required to have [three lit bulbs](lights=3) and [a magnet for a right hand](right_arm=magnet) to [get through](verdict=pass). I got the magnet part early and could not understand why some still failed until I started counting the bulbs. :: 1 & 2 -> 3
  [the robot passes the inspection](verdict=pass) if: [not rusty](shiny=true) :: 2 -> 1
  [the robot passes the inspection](verdict=pass) if: There must be a drill on it, [left side](left_arm=drill) or [right side](right_arm=drill) it doesn't matter which, and also [the body must be glossy](shiny=true). I'd say I am quite sure, I got the last ten correct using this. :: (2 | 3) & 4 -> 1
  It [will not be accepted](verdict=fail) without [at least one light](lights>=1). :: unless 2 -> 1
  The [matte](shiny=false) ones all [flunked](verdict=fail) apart from those [on caterpillar tracks](moves_on=tracks), which [made it](verdict=pass). The [chrome](shiny=true) ones [were always fine](verdict=pass). Maybe the tracked ones are meant for outdoor work so nobody cares how they look. :: 1 unless 3 -> 2; 1 & 3 -> 4; 5 -> 6
  the robot passes the inspection if: left arm vs right arm :: none
  the robot passes the inspection if: What I noticed is that [a broom on the right arm](right_arm=brush) is [an automatic fail](verdict=fail). The same brush on the left arm is no issue at all. So I just checked that one arm and answered as fast as I could. :: 1 -> 2
  [the robot passes the inspection](verdict=pass) if: [antenna is straight](?condition) and [it has wheels](moves_on=wheels) :: 2 & 3 -> 1
  Robots which [are passing](verdict=pass) have [the left tool anything but magnet](left_arm!=magnet) (claw, drill, brush) and have [less than four lamps](lights<4). If one of this requirement is missing then I [select fail](verdict=fail). Sorry for my english. :: 2 & 3 -> 1; rest -> 4
  About half passed. The first three that went through were all shiny with wheels, which I now think was a coincidence. I didn't take notes as the instructions said not to. :: none
  [grabber left](left_arm=claw), [grabber right](right_arm=claw) = [pass](verdict=pass) :: 1 & 2 -> 3
  I assumed every robot was [good to go](verdict=pass) unless I spotted a defect, and the defects as far as I could work out were [corrosion](shiny=false) or [a totally dark chest with no lights](lights=0). It is quicker to look for what is wrong than what is right. :: unless 2 | 3 -> 1
  Neither the [two-light](lights=2) models nor the ones [that stand on feet](moves_on=legs) ever [got the stamp of approval](verdict=pass), and that held for the entire session, so those were the easy trials for me. The others I had to guess. :: 1 | 2 -> never 3
---
name: desert seeds
task: People planted seeds of different kinds in a virtual garden, and learnt which ones sprout.
variables:
  wrinkled: {means: 'the seed is wrinkled, not smooth', values: [true, false]}
  symmetric: {means: 'the seed is symmetrical, not lopsided', values: [true, false]}
  husk: {means: colour of the outer husk, values: [brown, black, yellow]}
  kernel: {means: colour of the inner kernel, values: [brown, black, yellow]}
  length: {means: length of the seed, unit: mm, words: {small: "< 6", large: "> 12"}}
decisions:
  choice: {sprouts: the seed will sprout, dormant: the seed will not sprout}
reports: |
  [the seed will sprout](choice=sprouts) if: [shrivelled up like a raisin](wrinkled=true) :: 2 -> 1
  The most reliable rule for whether a seed will sprout is its outline. It [germinates](choice=sprouts) provided [both halves mirror each other](symmetric=true) (ovals, hearts, teardrops). The [wonky](symmetric=false) ones, such as the kidney shaped one, [just stay in the ground](choice=dormant). :: 2 -> 1; 3 -> 4
  [the seed will sprout](choice=sprouts) if: I do a lot of gardening and went in expecting big seeds to do best, however that was not it. What you need is [yellow in the middle](kernel=yellow) with [a black shell around it](husk=black). Size can be whatever. :: 2 & 3 -> 1
  [creased](wrinkled=true) [grows](choice=sprouts), [sleek](wrinkled=false) [doesnt](choice=dormant) :: 1 -> 2; 3 -> 4
  the seed will sprout if: I took into account the texture, the colour inside and the colour outside, roughly in that order of importance, and made a judgement from how the previous seeds had done. It was more of a feel than a rule. :: none
  [Nothing comes up](choice=dormant) unless the seed is [at least 10mm long](length>=10). I started with a cutoff of 8 and moved it after a 9 failed on me. Colours and ridges and all that are only decoration as far as I can tell. :: unless 2 -> 1
  [the seed will sprout](choice=sprouts) if: The casing [should be anything except brown](husk!=brown). :: 2 -> 1
  Only seeds [free of any grooves or crinkles](wrinkled=false) [turned into plants](choice=sprouts). My thinking was that the lined ones are old and dried out. So to sum up, [nice even surface](wrinkled=false) [yes](choice=sprouts) and [rough pruney surface](wrinkled=true) [no](choice=dormant). :: 1 -> 2; 3 -> 4; 5 -> 6
  the seed will sprout if: [Irregular](symmetric=false) [tiny](length=small) ones [were hopeless](choice=dormant). :: 1 & 2 -> 3
  no pattern that I could see :: none
  Seeds with [a dark black core](kernel=black) [took](choice=sprouts), with the one exception of the [crooked](symmetric=false) one. I also had luck with the [really big](length=large) seeds, those [came up](choice=sprouts) whatever was inside them. Everything else [was a waste of soil](choice=dormant). :: 1 unless 3 -> 2; 4 -> 5; rest -> 6
  [the seed will sprout](choice=sprouts) if: I think it has to [be planted in the sunny row](?condition) and it has to [be evenly shaped](symmetric=true). I am not positive on the first bit since we could not choose the row, but the failures always seemed to be over on the shady side. :: 2 & 3 -> 1
  It isn't the outside colour, it's the inside. [Brown centre](kernel=brown) and [you get a seedling](choice=sprouts). :: 1 -> 2
  My first theory was the yellow husks and my second theory was the wrinkly ones. Both got shot down. If there had been twenty more seeds I might have got it but I ran out of turns. :: none
  [the seed will sprout](choice=sprouts) if: [under 7 mm](length<7) or [golden coat](husk=yellow) :: 2 | 3 -> 1
  A [viable](choice=sprouts) seed has three things going for it: [it's balanced left to right](symmetric=true), [the skin is puckered](wrinkled=true), and [the outer layer is brown](husk=brown). Miss any one and it [won't grow](choice=dormant). That's why so few of them did. :: 2 & 3 & 4 -> 1; rest -> 5
  If [it was bigger on one side than the other](symmetric=false) I [predicted a sprout](choice=sprouts), since the bulge looked like a root about to come out, and I [gave it extra water](?action) too. The [perfectly regular](symmetric=true) ones I [marked as duds](choice=dormant). :: 1 -> 2 3; 4 -> 5
  [the seed will sprout](choice=sprouts) if: To tell if it would sprout or not I'd make sure [the bit inside wasn't black](kernel!=black), as to me black inside suggests it has gone rotten. That was my one and only check and it seemed to do the job. :: 2 -> 1
---
name: sea shells
task: People sorted eight sea shells into group A and group B over several blocks, with feedback, and described how they had learnt the groups.
variables:
  colour: {means: colour of the shell, values: [pink, grey]}
  lip: {means: colour of the lip at the opening, values: [orange, white]}
  ribbed: {means: 'the shell has ribs, and is not smooth', values: [true, false]}
  hole: {means: the shell has a hole in it, values: [true, false]}
decisions:
  group: {A: the shell is in group A, B: the shell is in group B}
reports: |
  After a couple of blocks of getting nowhere I realised that only two of the features mattered. [Pink](colour=pink) [ridged](ribbed=true) shells and [grey](colour=grey) [unridged](ribbed=false) shells made up [group A](group=A), and the rest were [B](group=B). The hole and the color of the opening could be ignored. :: 1 & 2 | 3 & 4 -> 5; rest -> 6
  [punctured](hole=true) [A](group=A), [intact](hole=false) [B](group=B) :: 1 -> 2; 3 -> 4
  I did not use any outside help. I gave each shell a little name such as holey pink or bumpy grey and chanted the four that were in A to myself until they stuck. It took about five rounds. :: none
  [B](group=B) is every shell that has [the orange mouth](lip=orange), with one exception, the [gray](colour=grey) one [with a piece drilled out](hole=true). That one I just had to remember separately as it broke the pattern. :: 2 unless 3 & 4 -> 1
  [Group A](group=A) were [corrugated](ribbed=true). [Group B](group=B) were [not](ribbed=false). :: 2 -> 1; 4 -> 3
  I split them by the edge first. For the [white edged](lip=white) shells, [a hole](hole=true) means [A](group=A) and [no hole](hole=false) means [B](group=B). For the [orange edged](lip=orange) shells it is flipped, so [hole](hole=true) is [B](group=B) and [undamaged](hole=false) is [A](group=A). Once I saw the flip it was easy. :: 1 & 2 -> 3; 1 & 4 -> 5; 6 & 7 -> 8; 6 & 9 -> 10
  All the [rosy](colour=pink) ones were [B](group=B) except the [plain](ribbed=false) [white lipped](lip=white) one which was [A](group=A). All the [stone coloured](colour=grey) ones were [A](group=A). I used "B for blush" to keep it straight in my head. :: 1 unless 3 & 4 -> 2; 1 & 3 & 4 -> 5; 6 -> 7
  one color was A and the other B :: none
  It didn't matter if it was pink or grey, or had lines or not. The only thing you needed was the rim of the opening, [pale rim](lip=white) [goes in A](group=A) and [bright tangerine rim](lip=orange) [goes in B](group=B). I was surprised it was so simple and kept waiting for it to change. :: 1 -> 2; 3 -> 4
  [B](group=B) = [grooves](ribbed=true) or [a gap](hole=true) or both :: 2 | 3 -> 1
  The way I learned was to think of the [whole](hole=false) [polished](ribbed=false) shells as the ones a gift shop would sell, so grade [A](group=A). Anything else was seconds, grade [B](group=B). Silly but it worked for me. :: 1 & 2 -> 3; rest -> 4
  The ones that [spiralled to the left](?condition) seemed to be [A](group=A) :: 1 -> 2
  There were 4 in each group and each group had two pinks and two greys, two with holes and two without, so no single feature would help you. I think it was designed to be impossible to put into words. :: none
  A shell [without any texture](ribbed=false) was only ever [A](group=A) if [it was grey](colour=grey). The other [flat surfaced](ribbed=false) ones were [B](group=B). With the ribbed shells I never got beyond guessing and my score stayed around 70 percent. :: 1 & 3 -> 2; rest 4 -> 5
  [Orange opening](lip=orange) on [a pink body](colour=pink) was never [B](group=B) :: 1 & 2 -> never 3
  In the end what I memorised was the [A](group=A) list, which went: [grey](colour=grey) with [a perforation](hole=true) (both of those), [pink](colour=pink) with [ridges](ribbed=true) and [white trim](lip=white). If it wasn't on my list I hit [B](group=B). :: 2 & 3 | 4 & 5 & 6 -> 1; rest -> 7
  Shells need [those raised lines](ribbed=true) as well as [no opening bored in the side](hole=false) to qualify for [the first group](group=A). :: 1 & 2 -> 3
  I started by assuming holes were B, which was exactly backwards. Once I swapped it round, so that [the broken ones](hole=true) go to [A](group=A) and [the complete ones](hole=false) go to [B](group=B), I stopped making mistakes. Neither colour was of any use. :: 1 -> 2; 3 -> 4
---
name: old coins
task: People saw both sides of ancient coins and learnt which of three kingdoms had minted each.
variables:
  front: {means: picture on the front, values: [lion, eagle, ship, tower]}
  back: {means: picture on the back, values: [lion, eagle, ship, tower]}
  metal: {means: metal of the coin, values: [gold, silver, bronze]}
  worn: {means: 'the coin is worn and faded, not crisp', values: [true, false]}
  stars: {means: number of stars round the edge}
decisions:
  kingdom: {aram: the coin is from Aram, belos: the coin is from Belos, cyra: the coin is from Cyra}
reports: |
  The best method I came up with for deciding which kingdom a coin came from was to flip it over, since only the reverse matters. [A boat on the reverse](back=ship) is [Belos](kingdom=belos), [a castle on the reverse](back=tower) is [Cyra](kingdom=cyra), and all the rest are [Aram](kingdom=aram). :: 1 -> 2; 3 -> 4; rest -> 5
  [gold](metal=gold) [A](kingdom=aram), [silver](metal=silver) [B](kingdom=belos), [brownish](metal=bronze) [C](kingdom=cyra) :: 1 -> 2; 3 -> 4; 5 -> 6
  [Cyra](kingdom=cyra) must be the oldest kingdom because its coins are all [rubbed down and hard to read](worn=true). Among the [sharp, freshly minted](worn=false) ones you count stars, [five or more](stars>=5) for [Aram](kingdom=aram) and [fewer than that](stars<5) for [Belos](kingdom=belos). :: 2 -> 1; 3 & 4 -> 5; 3 & 6 -> 7
  I imagined that one kingdom was seafaring, one was in the mountains and one was rich, and tried to fit the pictures and metals to that story. It didn't hold up very well and I kept mixing up which name was which. :: none
  [Aram](kingdom=aram) coins have to have an animal on the heads side, [the big cat](front=lion) or [the bird](front=eagle). :: 2 | 3 -> 1
  Only coins with [the eagle on the face](front=eagle) and [the lion on the tails side](back=lion) are from [Belos](kingdom=belos). Be careful as there is one with [lion in front](front=lion) and [eagle behind](back=eagle), and that one is [Cyra](kingdom=cyra). The metal is no help. :: 1 & 2 -> 3; 4 & 5 -> 6
  [starless](stars=0) ones were [Cyra](kingdom=cyra) :: 1 -> 2
  Anything [silver](metal=silver) I gave to [Belos](kingdom=belos) unless [it was in mint condition](worn=false), then it was [Aram](kingdom=aram). The [non silver](metal!=silver) coins were all [Cyra](kingdom=cyra) I think, although there may have been one gold that wasn't. :: 1 unless 3 -> 2; 1 & 3 -> 4; 5 -> 6
  the pictures, front more than back :: none
  [Belos](kingdom=belos) never used [gold](metal=gold). :: 2 -> never 1
  What worked for me was a process of elimination. If there's a ship on either side, [obverse](front=ship) or [back](back=ship), it is [Cyra's](kingdom=cyra). If not I would pick [Aram](kingdom=aram), as Belos hardly ever came up and wasn't worth the risk. :: 1 | 2 -> 3; rest -> 4
  Coins [with a square hole](?condition) came from [Aram](kingdom=aram) and [battered](worn=true) ones from [Belos](kingdom=belos). :: 1 -> 2; 3 -> 4
  For a coin to count as [Cyra](kingdom=cyra) it needs [exactly three stars](stars=3) plus [a fortress on the first side they show you](front=tower). How old or scratched it looks is not part of it, I checked that specifically over several trials. :: 2 & 3 -> 1
  Counting the stars took too long with the timer running so I quit doing that. I looked at the metal and how faded it was and went with my first instinct for Aram, Belos or Cyra. :: none
  The [coppery](metal=bronze) [weathered](worn=true) pieces belong to [the first kingdom, Aram](kingdom=aram). :: 1 & 2 -> 3
  I am collecting coins as hobby so this was enjoyable. I find that when [details are clear and well defined](worn=false) the coin is of [Belos](kingdom=belos), and when [the details are eroded](worn=true) is of [Cyra](kingdom=cyra), but if [made of gold](metal=gold) forget this, it is always [Aram](kingdom=aram). :: 1 unless 5 -> 2; 3 unless 5 -> 4; 5 -> 6
  It can't be [Aram](kingdom=aram) when [the back shows a bird](back=eagle), that was the first thing I learned. Later on I also picked up that [lots of stars, more than 6](stars>6), is a sure sign of [Belos](kingdom=belos). :: 2 -> never 1; 3 -> 4
  gave up and said [Cyra](kingdom=cyra) each time :: -> 1
---
name: vault cards
task: People fed pairs of cards into a locked box, one after the other, and learnt which pairs open it.
variables:
  first_symbol: {means: symbol on the first card, values: [sun, moon, leaf, anchor]}
  second_symbol: {means: symbol on the second card, values: [sun, moon, leaf, anchor]}
  first_number: {means: 'number on the first card, from 1 to 9', words: {low: "< 4", high: "> 6"}}
  second_number: {means: 'number on the second card, from 1 to 9', words: {low: "< 4", high: "> 6"}}
  matching: {means: 'the two cards are of the same colour, not of different colours', values: [true, false]}
  torn: {means: 'one of the cards is torn, and they are not both whole', values: [true, false]}
decisions:
  choice: {open: the box opens, locked: the box does not open}
reports: |
  [the box opens](choice=open) if: [the colors agree](matching=true) :: 2 -> 1
  [the box opens](choice=open) if: The rule that I used to decide on each pair was that [you have to lead with a sun](first_symbol=sun). What comes after it can be anything at all. A sun in the second slot is useless, so order is important here. :: 2 -> 1
  The lock [won't budge](choice=locked) without [a crescent on the last card](second_symbol=moon). I tried all sorts of numbers and colours with it and they all behaved the same so I am confident that the symbol is the key, no pun intended. :: unless 2 -> 1
  [ripped card](torn=true) [stays shut](choice=locked) :: 1 -> 2
  the box opens if: I tried adding the two numbers together, then seeing whether the first was bigger, then whether sun goes with moon. None of it worked for more than three pairs in a row so I can't honestly say that I had a rule. :: none
  For the box to [unlock](choice=open), [the opening card needs to be above 5](first_number>5) and [the follow up card needs to be below 5](second_number<5). So for example 8 then 2, or 7 then 4. The little pictures are there as a decoy I think. :: 2 & 3 -> 1
  [the box opens](choice=open) if: [leaf](first_symbol=leaf) then [anchor](second_symbol=anchor) :: 2 & 3 -> 1
  Pairs with [clashing colours](matching=false) (a red with a blue, a green with a red) [get you in](choice=open) and pairs [in one colour](matching=true) [don't](choice=locked). It is the opposite of what you'd expect from a game like snap so I kept slipping up. :: 1 -> 2; 3 -> 4
  [the box opens](choice=open) if: As far as I can tell it's enough for one of them to be a nine, [the earlier card](first_number=9) or [the later one](second_number=9), so long as [both cards are in good shape with no damage](torn=false). I only saw a few nines though. :: (2 | 3) & 4 -> 1
  the box opens if: the second card decides it :: none
  Every [same-shade](matching=true) pair [popped the lid](choice=open) other than the ones [starting with an anchor](first_symbol=anchor). I pictured the anchor weighing the lid down to help me remember. All remaining pairs [left it locked](choice=locked). :: 1 unless 3 -> 2; rest -> 4
  [the box opens](choice=open) if: [the numbers add up to ten](?condition) :: 2 -> 1
  the box opens if: It's easier to say when it doesn't. [A small number on card two](second_number=low) [jams it](choice=locked), and so does... actually no that is the only one I'm sure about. The rest of the time I was going on hunches. :: 1 -> 2
  Only [pristine](torn=false) pairs [ending in a plant](second_symbol=leaf) [work](choice=open). :: 1 & 2 -> 3
  The box opened on my 2nd, 5th and 6th tries. I remember one of those had a moon and a seven. I think that this experiment is measuring how long people persist before they give up. :: none
  [the box opens](choice=open) if: My approach was checking the symbols and making sure [card #1 is not a moon](first_symbol!=moon) and [card #2 is not a sun](second_symbol!=sun). Provided neither of those things happened it was all good, whatever the digits were. :: 2 & 3 -> 1
  You need either [a big number to start](first_number=high) or [two cards that are colored alike](matching=true), one or the other will [release the catch](choice=open). If [the first is 6 or under](first_number<=6) and [they're mismatched](matching=false) then [no luck](choice=locked). :: 1 | 2 -> 3; 4 & 5 -> 6
  Oddly the [successful](choice=open) pairs all included [one with a rip in the corner](torn=true). :: 2 -> 1
---
name: humming stones
task: People placed stones on a detector, and learnt which ones are "zavs" and make it hum.
variables:
  heavy: {means: 'the stone is heavy, not light', values: [true, false]}
  porous: {means: 'the stone is full of small holes, not solid', values: [true, false]}
  warm: {means: 'the stone is warm, not cold', values: [true, false]}
  colour: {means: main colour of the stone, values: [grey, green, red, black]}
  vein: {means: colour of the vein that runs through the stone, values: [grey, green, red, black]}
  crystals: {means: number of crystals set in the stone}
decisions:
  choice: {zav: the stone is a zav, plain: the stone is not a zav}
reports: |
  [the stone is a zav](choice=zav) if: [it weighs a lot](heavy=true) :: 2 -> 1
  My rule for deciding which stones were zavs was about the surface. [Spongy, pitted](porous=true) rocks (like pumice or swiss cheese) [make the detector hum](choice=zav), probably the air goes through them like a flute. The [dense unbroken](porous=false) rocks [make no sound](choice=plain). :: 1 -> 2; 3 -> 4
  [the stone is a zav](choice=zav) if: It must [give off heat](warm=true) and it must have [a green streak](vein=green). Please note I mean the streak and not the rock itself, there were green rocks with other streaks and I do not count those. :: 2 & 3 -> 1
  [chilly](warm=false) [no](choice=plain) / [toasty](warm=true) [yes](choice=zav) :: 1 -> 2; 3 -> 4
  the stone is a zav if: I paid attention to weight and temperature, because those were written underneath and I assumed they would not tell us unless it was important. Then I compared with the stones which had hummed before. :: none
  The machine [doesn't react](choice=plain) without [a minimum of two gems](crystals>=2) stuck in the rock. One is not sufficient. With [two, three, four or more](crystals>=2) [it goes off](choice=zav) every single time, no matter the color or how much it weighs. :: unless 2 -> 1; 3 -> 4
  [Zavs](choice=zav) are [featherweight](heavy=false) and [coal coloured](colour=black). :: 2 & 3 -> 1
  [the stone is a zav](choice=zav) if: I went with the presence of red anywhere, whether that's [the whole stone](colour=red) or [only the line going through it](vein=red). It was the common factor in the four that worked in the demonstration so I saw no reason to change. :: 2 | 3 -> 1
  the stone is a zav if: crystals and holes, something like that :: none
  All of the [hefty](heavy=true) stones [activated it](choice=zav) but for the [icy](warm=false) ones. None of the [ones you could lift easily](heavy=false) [did](choice=zav). I guess the detector is really a scale with a thermometer in it. :: 1 unless 3 -> 2; 4 -> never 5
  [the stone is a zav](choice=zav) if: [no holes](porous=false), [no sparkly bits](crystals=0) :: 2 & 3 -> 1
  the stone is a zav if: Stones [with a gray seam](vein=grey) [are just ordinary rocks](choice=plain). :: 1 -> 2
  Only those that [are cool to the touch](warm=false) or else [have a single crystal](crystals=1) [count as zavs](choice=zav). I went back and forth on whether it needed both but then I saw a warm one with one crystal set it off, so it is an or. :: 1 | 2 -> 3
  [the stone is a zav](choice=zav) if: The stone needs to be [egg shaped](?condition), I think, and [not weigh much](heavy=false). The shapes were all a bit similar so it was hard to be sure, and I may be seeing a pattern where there isn't one. :: 2 & 3 -> 1
  I put the stones on in order from left to right and listened. The black ones looked the most magical so I expected it to be them, but no. I don't think I ever found what makes a zav. :: none
  To [get the noise](choice=zav) you want [a mossy coloured rock](colour=green) with [a black stripe](vein=black), that's [riddled with little pockets](porous=true). It is a very specific recipe and everything else [is silent](choice=plain), so saying no was usually the safe bet. :: 2 & 3 & 4 -> 1; rest -> 5
  Weight is irrelevant, a [hummer](choice=zav) simply [isn't grey overall](colour!=grey). :: 2 -> 1
  When [it felt hot](warm=true) I [tried it a second time](?action) to be sure, but heat was not the answer. The real requirement is that [it's solid all the way through](porous=false), those [are the zavs](choice=zav), and the [honeycombed](porous=true) ones [aren't](choice=plain). :: 1 -> 2; 3 -> 4; 5 -> 6
---
name: toy trains
task: People saw trains of an engine and some wagons, and learnt which ones go east and which go west.
variables:
  wagons: {means: number of wagons}
  front_load: {means: load of the first wagon, values: [logs, coal, sheep, nothing]}
  rear_load: {means: load of the last wagon, values: [logs, coal, sheep, nothing]}
  front_roofed: {means: 'the first wagon has a roof, and is not open', values: [true, false]}
  rear_roofed: {means: 'the last wagon has a roof, and is not open', values: [true, false]}
  smoke: {means: smoke is coming from the engine, values: [true, false]}
decisions:
  direction: {east: the train goes east, west: the train goes west}
reports: |
  The best rule I found for telling which way a train was headed is to look at the very end of it. [Eastbound](direction=east) trains must have [a covered caboose](rear_roofed=true). If [the tail car is open to the sky](rear_roofed=false) it's going [west](direction=west). Roofs further up the train mean nothing. :: 2 -> 1; 3 -> 4
  [puffing](smoke=true) [E](direction=east), [not puffing](smoke=false) [W](direction=west) :: 1 -> 2; 3 -> 4
  Only the trains with [livestock right behind the engine](front_load=sheep) or [timber at the back](rear_load=logs) [travel west](direction=west). All the others [travel east](direction=east). I imagined a farm and a sawmill over on the west side of the map, which made it easy to remember. :: 1 | 2 -> 3; rest -> 4
  I looked at what each of the wagons was carrying and how many there were, and whether they had tops on. There was too much going on in the pictures for me to find the difference between east and west. :: none
  [Four cars or more](wagons>=4) goes [west](direction=west). :: 1 -> 2
  It needs two things to be an [east](direction=east) train, [the lead car has to be empty](front_load=nothing) and [there has to be steam coming out of the chimney](smoke=true). With only one of those, or with none, it will be [a westbound](direction=west). :: 2 & 3 -> 1; rest -> 4
  Trains [hauling coal up front](front_load=coal) go [east](direction=east), except the [short two-wagon](wagons=2) one. That one goes [west](direction=west) for some reason, and I suspect it was put there deliberately to see if we'd notice an exception. :: 1 unless 3 -> 2; 1 & 3 -> 4
  cargo :: none
  A train never [heads west](direction=west) if [its first carriage is enclosed](front_roofed=true) (boxcar, peaked roof, curved roof). :: 2 -> never 1
  I compared the two ends. [Lid on the first](front_roofed=true) and [lid on the last](rear_roofed=true) is [east](direction=east), [topless first](front_roofed=false) and [topless last](rear_roofed=false) is also [east](direction=east), and the mixed ones are [west](direction=west). Loads and smoke didn't come into it. :: 1 & 2 -> 3; 4 & 5 -> 6; rest -> 7
  [green engines](?condition) [west](direction=west), the rest [east](direction=east) :: 1 -> 2; rest -> 3
  My default was [west](direction=west) and I would stick with it unless I saw [animals riding in the final truck](rear_load=sheep), which was the one thing that reliably meant [east](direction=east). Not a complete rule but it got me above chance. :: unless 2 -> 1; 2 -> 3
  What the [westbound](direction=west) ones have in common is [a clear sky above the funnel](smoke=false) and [no more than three carts](wagons<=3). :: 2 & 3 -> 1
  In the beginning I answered by which way the engine was facing, until I noticed that they all face the same way, oops. Then I tried long trains east, which was wrong as well. :: none
  For going [to east](direction=east) the last wagon [must carry something, not be empty](rear_load!=nothing). It can be woods, coal or sheeps, is the same. When [the last wagon has no load](rear_load=nothing) the train goes [to west](direction=west). This is my rule for all the test. :: 2 -> 1; 3 -> 4
  [uncovered](front_roofed=false) [log car in first position](front_load=logs) = [east](direction=east) :: 1 & 2 -> 3
  I count the wagons first, and [a single wagon](wagons=1) is [east](direction=east) straight away. For [anything longer](wagons>1) I'd check the engine, with [a plume](smoke=true) it's [west](direction=west), [without](smoke=false) it's [east](direction=east) again. Sounds complicated written down but was quick to do. :: 1 -> 2; 3 & 4 -> 5; 3 & 6 -> 7
  The ones with [the black stuff bringing up the rear](rear_load=coal) were bound for [the west](direction=west), roof or no roof. :: 1 -> 2
---
name: paper gliders
task: People saw paper gliders being thrown, and learnt which ones fly across a gap.
variables:
  nose_colour: {means: colour of the nose, values: [yellow, blue, white]}
  tail_colour: {means: colour of the tail, values: [yellow, blue, white]}
  stiff: {means: 'the paper is stiff, not floppy', values: [true, false]}
  broad: {means: 'the wings are broad, not narrow', values: [true, false]}
  clips: {means: number of paper clips on the glider}
decisions:
  choice: {crosses: the glider will cross the gap, falls: the glider will not cross the gap}
reports: |
  The one rule that I relied on to decide whether a glider would get across is that the material has to hold its shape. [Rigid](stiff=true) ones (cardboard, card stock) [make it over](choice=crosses) and [limp, flimsy](stiff=false) ones like the tissue [drop into the hole](choice=falls). :: 1 -> 2; 3 -> 4
  [the glider will cross the gap](choice=crosses) if: [big wide wings](broad=true) :: 2 -> 1
  [the glider will cross the gap](choice=crosses) if: It needs some weight but not too much, so there must be [just the one paperclip](clips=1). I used to make these as a kid and that was true then as well. The paint job has no effect on flying obviously. :: 2 -> 1
  the glider will cross the gap if: I pictured throwing it myself and thought about the aerodynamics, the wings and the weight and so on. If it seemed like it would go far I said so. :: none
  It [won't reach the other side](choice=falls) without [a yellow front](nose_colour=yellow). Makes no physical sense but there you go, I checked it against every throw and a yellow back end is no substitute. :: unless 2 -> 1
  [skinny wings](broad=false) [crash](choice=falls) :: 1 -> 2
  [the glider will cross the gap](choice=crosses) if: You must have [blue at the rear](tail_colour=blue) and [paper that doesn't bend](stiff=true), the two together. Earlier I was going with only the blue but I got a couple wrong and had to add the second part. :: 2 & 3 -> 1
  All of them [landed safely](choice=crosses) except those [weighed down with 3+ clips](clips>=3) or [made of the droopy stuff](stiff=false). :: unless 2 | 3 -> 1
  the glider will cross the gap if: colors, I think :: none
  [the glider will cross the gap](choice=crosses) if: I looked for white on one end or the other, [the tip](nose_colour=white) or [the fin at the back](tail_colour=white). I don't think it needs to be both because only one of the examples had both and plenty more than that got over. :: 2 | 3 -> 1
  Only the [slim, dart style](broad=false) planes with [nothing clipped on](clips=0) [go the distance](choice=crosses). All the rest [come up short](choice=falls), some of them only by an inch which was frustrating to watch. :: 1 & 2 -> 3; rest -> 4
  the glider will cross the gap if: A plane [with a blue snout](nose_colour=blue) [nosedives](choice=falls) every time. :: 1 -> 2
  [the glider will cross the gap](choice=crosses) if: [thrown with the wind behind it](?condition) and [sturdy](stiff=true) :: 2 & 3 -> 1
  Most gliders fell, maybe one in four got there. I had an idea that the clips were a counterweight for the tail but I abandoned it after the practice round and didn't replace it with anything. :: none
  To [clear the gap](choice=crosses) the glider is supposed to have [plenty of wing area](broad=true), unless [the back is painted white](tail_colour=white) which ruins it. Stiff or floppy is all the same, I saw both sorts succeed. :: 2 unless 3 -> 1
  [the glider will cross the gap](choice=crosses) if: The front [can be any colour but white](nose_colour!=white) (yellow or blue). :: 2 -> 1
  None of the [easily bent](stiff=false) ones [got there](choice=crosses). Among the [firm](stiff=true) ones it came down to clips, [two or less](clips<=2) [flew](choice=crosses) and [more than two](clips>2) [didn't](choice=falls). So check the paper and then count. :: 1 -> never 2; 3 & 4 -> 5; 3 & 6 -> 7
  [yellow nose](nose_colour=yellow) [blue tail](tail_colour=blue) [winner](choice=crosses) :: 1 & 2 -> 3
