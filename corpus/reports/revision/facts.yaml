name: crystal machines
task: People saw towers of a top block and a base block, and learnt which ones make a machine play music. Then they wrote down their rule.
variables:
  top_colour: {means: colour of the top block, values: [orange, violet, black, white]}
  base_colour: {means: colour of the base block, values: [orange, violet, black, white]}
  top_form: {means: shape of the top block, values: [cube, ball, wedge, arch]}
  base_form: {means: shape of the base block, values: [cube, ball, wedge, arch]}
  base_flat: {means: 'the base block has flat sides and straight edges, and is not curved or rounded', values: [true, false]}
  sticker: {means: the tower has a silver sticker, values: [true, false]}
decisions:
  choice: {plays: the tower will play music, quiet: the tower will not play music}
reports: |
  The ones with [a straight-edged base](base_flat=true) (cubes, wedges) [set it off](choice=plays), the [rounded](base_flat=false) ones (balls and arches) [don't](choice=quiet). :: 1 -> 2; 3 -> 4
  It all comes down to the lower block. If [it's curvy](base_flat=false) [nothing happens](choice=quiet). Only [boxy](base_flat=true) ones [do](choice=plays). :: 1 -> 2; 3 -> 4
  [the tower will play music](choice=plays) if: [The top has to be orange](top_colour=orange). :: 2 -> 1
  [the tower will play music](choice=plays) if: whether [it had a sticker on it](sticker=true) :: 2 -> 1
  [the tower will play music](choice=plays) if: My rule was to check the base and make sure [it had straight sides](base_flat=true), such as a cube or a wedge. :: 2 -> 1
  [the tower will play music](choice=plays) if: [black on top](top_colour=black), [white underneath](base_colour=white) :: 2 & 3 -> 1
  [the tower will play music](choice=plays) if: I was looking for either [a ball on top](top_form=ball) or [a silver mark](sticker=true). The colors were a red herring. :: 2 | 3 -> 1
  [the tower will play music](choice=plays) if: [No curves on the bottom piece](base_flat=true), like there are with the arch :: 2 -> 1
  the tower will play music if: The colour and shape of the blocks. :: none
  the tower will play music if: I compared it to the towers I had seen earlier and went with whether it looked similar. :: none
  the tower will play music if: I thought it was a violet top but the last one disproved that, so I don't know. :: none
  the tower will play music if: I only paid attention to the bottom block :: none
  the tower will play music if: [Rounded bases](base_flat=false) [never work](choice=quiet). :: 1 -> 2
  The best rule I could come up with for deciding if a tower is going to make music is that [the base must be flat sided](base_flat=true). If so it [will](choice=plays). :: 1 -> 2
  What every [working](choice=plays) tower had in common was [the little silver sticker](sticker=true). :: 2 -> 1
  [Violets](top_colour=violet) and [wedge shapes](top_form=wedge) up top seemed to [get a tune out of it](choice=plays) more often. :: 1 | 2 -> 3
  The upper block is irrelevant. For the machine [to start](choice=plays), [the one below needs corners](base_flat=true), e.g. the cube. :: 2 -> 1
  I decided whether each tower would play music by looking at its colours. :: none
  Since [there's no straight edge on the ball or the arch](base_flat=false) those [can't trigger it](choice=quiet) when they're the base :: 1 -> 2
  I predicted [music](choice=plays) as long as [the foundation wasn't black](base_colour!=black). :: 2 -> 1
  [A cube at the bottom](base_form=cube), [a wedge at the bottom](base_form=wedge), or [a white top](top_colour=white) = [success](choice=plays) :: 1 | 2 | 3 -> 4
  If [the small upper piece is an arch](top_form=arch) and [the big lower piece is orange](base_colour=orange) [you get a song](choice=plays), I think because of the weight. :: 1 & 2 -> 3
  Without [a sticker](sticker=true) it [stays silent](choice=quiet) :: unless 1 -> 2
  Towers [lacking the sticker](sticker=false) [were duds](choice=quiet), whatever their shape. :: 1 -> 2
---
name: potions
task: People saw bottles and learnt which ones cure a dragon. They described how to tell.
variables:
  liquid: {means: colour of the liquid, values: [green, amber, pink]}
  stopper: {means: colour of the stopper, values: [green, amber, pink]}
  fizzy: {means: 'the liquid has bubbles, and is not still', values: [true, false]}
  tall: {means: 'the bottle is tall and slim, not short or squat', values: [true, false]}
  leaves: {means: number of leaves in the bottle}
decisions:
  choice: {cures: the potion cures the dragon, fails: the potion does not cure the dragon}
reports: |
  [the potion cures the dragon](choice=cures) if: There need to be [at least two leaves](leaves>=2) floating in it :: 2 -> 1
  [the potion cures the dragon](choice=cures) if: [bubbles](fizzy=true)!! :: 2 -> 1
  [the potion cures the dragon](choice=cures) if: I believe that the rule is [a skinny bottle](tall=true) with [a pink cork](stopper=pink). Not sure about the leaves. :: 2 & 3 -> 1
  [the potion cures the dragon](choice=cures) if: Any bottle [that isn't squat](tall=true), unless [what's inside is amber](liquid=amber). :: 2 unless 3 -> 1
  [the potion cures the dragon](choice=cures) if: In deciding, I checked for the presence of [fizz](fizzy=true) together with [green contents](liquid=green). :: 2 & 3 -> 1
  [the potion cures the dragon](choice=cures) if: it must contain [exactly 3 leaves](leaves=3) :: 2 -> 1
  the potion cures the dragon if: number of leaves maybe? I really couldn't tell :: none
  the potion cures the dragon if: Gut instinct, and which one I'd be willing to drink. :: none
  the potion cures the dragon if: I used the height of the bottle first and the colour second to decide whether or not it would cure him. :: none
  [Still](fizzy=false) potions [are useless](choice=fails). Of the [sparkling](fizzy=true) ones, the [tall](tall=true) [heal](choice=cures) and the [stubby](tall=false) [do not](choice=fails). :: 1 -> 2; 3 & 4 -> 5; 3 & 6 -> 7
  He only [gets better](choice=cures) from [green liquid](liquid=green). The lid color is just there to confuse you. :: 2 -> 1
  Look at the stopper. [Amber](stopper=amber) or [pink](stopper=pink) [good](choice=cures), [green](stopper=green) [bad](choice=fails). :: 1 | 2 -> 3; 4 -> 5
  I noticed the [effective](choice=cures) ones never had [more than one leaf](leaves>1) :: 2 -> never 1
  [Zero leaves](leaves=0) [no effect](choice=fails) :: 1 -> 2
  Tested green, tested tall, tested fizzy. None of those explained it. :: none
  It [won't help](choice=fails) if [it's flat](fizzy=false) (no bubbles at all), even in a tall bottle. :: 2 -> 1
---
name: alien stamps
task: People sorted eight stamps into set X and set Y, with feedback, and then said how they did it.
variables:
  paper: {means: colour of the stamp, values: [green, orange]}
  frame: {means: colour of the frame or rim, values: [black, silver]}
  hatched: {means: 'the stamp has hatching, a grainy pattern, and is not clear', values: [true, false]}
  cross: {means: 'the stamp has a cross or plus sign', values: [true, false]}
decisions:
  choice: {X: it belongs in set X, Y: it belongs in set Y}
reports: |
  it was all about the rim color, [silver](frame=silver) for [X](choice=X) [black](frame=black) for [Y](choice=Y) :: 1 -> 2; 3 -> 4
  I noticed pretty quickly that every stamp that [had the plus sign](cross=true) was in [Y](choice=Y) and the ones [that didn't](cross=false) were in [X](choice=X), so I stopped looking at anything else. :: 1 -> 2; 3 -> 4
  [X](choice=X): [green](paper=green) [grainy](hatched=true), [orange](paper=orange) [clear](hatched=false). [Y](choice=Y): [green](paper=green) [clear](hatched=false), [orange](paper=orange) [grainy](hatched=true). :: 2 & 3 | 4 & 5 -> 1; 7 & 8 | 9 & 10 -> 6
  [Orange](paper=orange) [with](cross=true) and [green](paper=green) [without a cross](cross=false) were [X](choice=X) :: 1 & 2 | 3 & 4 -> 5
  First check the color. If [green](paper=green), check for a cross: [yes](cross=true) is [X](choice=X), [no](cross=false) is [Y](choice=Y). If [orange](paper=orange), check the frame: [black](frame=black) is [X](choice=X), [silver](frame=silver) is [Y](choice=Y). :: 1 & 2 -> 3; 1 & 4 -> 5; 6 & 7 -> 8; 6 & 9 -> 10
  I remembered "[green](paper=green) means go means [X](choice=X)" and then the one oddball, [green](paper=green) [silver](frame=silver) [cross](cross=true), that was a [Y](choice=Y). :: 1 -> 2; 3 & 4 & 5 -> 6
  I just had to remember the four [Ys](choice=Y): both [hatched](hatched=true) [oranges](paper=orange), and the [greens](paper=green) with [a silver edge](frame=silver). :: 2 & 3 | 4 & 5 -> 1
  I didn't write anything down. Repetition mostly, and saying the colors out loud. :: none
  The [clear](hatched=false) stamps were the easy part since they were all [X](choice=X). With the [patterned](hatched=true) ones, [a black rim](frame=black) made it [Y](choice=Y) and [a silver rim](frame=silver) made it [X](choice=X). :: 1 -> 2; 3 & 4 -> 5; 3 & 6 -> 7
  With or without the cross, [orange](paper=orange) was [Y](choice=Y) :: 1 -> 2
  Whether green or orange, [hatching](hatched=true) plus [a dark frame](frame=black) put it in [set X](choice=X). :: 1 & 2 -> 3
  I made up a story, e.g. the [green](paper=green) one with [the cross](cross=true) is a pharmacy, and pharmacies do [X](choice=X)-rays. :: 1 & 2 -> 3
  [Y](choice=Y) stamps have [silver](frame=silver) around them unless they're [grainy](hatched=true). [X](choice=X) stamps have [black](frame=black) around them unless they're [grainy](hatched=true). :: 2 unless 3 -> 1; 5 unless 6 -> 4
  Three of the four [greens](paper=green) were [X](choice=X) and three of the four [oranges](paper=orange) were [Y](choice=Y), I memorized the exceptions :: 1 -> 2; 3 -> 4
  I saw that 2 had crosses and were in one group and the other 2 were in the other. :: none
  if [cross](cross=true) then [green](paper=green)=[x](choice=X) [orange](paper=orange)=[y](choice=Y). if [no cross](cross=false) then [green](paper=green)=[y](choice=Y) [orange](paper=orange)=[x](choice=X) :: 1 & 2 -> 3; 1 & 4 -> 5; 6 & 7 -> 8; 6 & 9 -> 10
  At first I figured green was X, then that crosses were X. Both wrong. It ended up being [silver framed](frame=silver) = [X](choice=X). :: 1 -> 2
  Things with [neither hatching](hatched=false) [nor a cross](cross=false) I called [Y](choice=Y) :: 1 & 2 -> 3
  The [X's](choice=X) were [the textured](hatched=true) [orange](paper=orange), [the untextured](hatched=false) [green](paper=green), and whichever had [a plus](cross=true) and [a black outline](frame=black). Everything else I knew was [Y](choice=Y). :: 2 & 3 | 4 & 5 | 6 & 7 -> 1; rest -> 8
  I was able to recognise a pattern, that the background colour determined the set ([green](paper=green) - [Y](choice=Y), [orange](paper=orange) - [X](choice=X)). :: 1 -> 2; 3 -> 4
  There were more X than I could keep in my head so Y was a lot of guessing :: none
  I focused on learning the X group, and anything I didn't recognise had to be Y. :: none
  The only [orange](paper=orange) that was [X](choice=X) was the one [with a cross](cross=true) and [silver trim](frame=silver); the other [oranges](paper=orange) were [Y](choice=Y). :: 1 & 3 & 4 -> 2; rest 5 -> 6
  [Hatched](hatched=true) ones: [Y](choice=Y) if [black rimmed](frame=black), [X](choice=X) if [silver](frame=silver). [Clear](hatched=false) ones: always [X](choice=X). :: 1 & 3 -> 2; 1 & 5 -> 4; 6 -> 7
---
name: moths
task: People learnt to tell two kinds of moth apart, and wrote a message to teach the next person.
variables:
  wings: {means: colour of the wings, values: [brown, cream, grey]}
  body: {means: colour of the body, values: [brown, cream, grey]}
  feelers: {means: length of the feelers, values: [long, short]}
  eyespots: {means: number of eyespots on each wing}
  span: {means: width of the wings, unit: cm, words: {narrow: "< 4", wide: "> 6"}}
decisions:
  kind: {morp: it is a morp, tazzle: it is a tazzle}
reports: |
  [Morps](kind=morp) have [cream wings](wings=cream) and [long antennae](feelers=long). Ignore the body, it can be any colour. :: 2 & 3 -> 1
  Hi! Click [tazzle](kind=tazzle) for every moth that has [3 or more spots](eyespots>=3). Good luck :) :: 2 -> 1
  All [tazzles](kind=tazzle) are [grey bodied](body=grey), but not all grey bodied moths are tazzles, they also need [short feelers](feelers=short). :: 2 & 3 -> 1
  Don't be fooled by size. It's the wings: [brown](wings=brown) or [grey](wings=grey) ones are [M](kind=morp), [cream](wings=cream) are [T](kind=tazzle). :: 1 | 2 -> 3; 4 -> 5
  The [big](span=wide) ones tend to be [morps](kind=morp) :: 1 -> 2
  A moth is a [morp](kind=morp) when [its wings are brown](wings=brown) or when [its torso is cream](body=cream) (or both). :: 2 | 3 -> 1
  They come in three colours, some with long feelers and some with short, and have up to 4 spots. Take your time. :: none
  [wider than about 5cm](span>5) -> [T](kind=tazzle), else [M](kind=morp) :: 1 -> 2; rest -> 3
  No [tazzle](kind=tazzle) ever has [a brown body](body=brown). :: 2 -> never 1
  Neither the [cream winged](wings=cream) nor the [narrow](span=narrow) ones were ever [morps](kind=morp). :: 1 | 2 -> never 3
  You can spot a [tazzle](kind=tazzle) by its [stubby antennae](feelers=short) :: 2 -> 1
  Count the circles. [One](eyespots=1) or [two](eyespots=2) is a [morp](kind=morp), [more than two](eyespots>2) is the [other kind, tazzle](kind=tazzle). :: 1 | 2 -> 3; 4 -> 5
  Sorry, I never worked out what makes a morp. :: none
---
name: clinic cards
task: People saw patients' symptoms and learnt who has a made-up disease.
variables:
  fever: {means: the patient has a fever, values: [true, false]}
  rash: {means: where the patient has a rash, values: [arms, face, nowhere]}
  cough: {means: the patient has a cough, values: [true, false]}
  age: {means: age of the patient, unit: years, words: {young: "< 30", old: "> 60"}}
decisions:
  choice: {ill: the patient has the disease, well: the patient does not have the disease}
reports: |
  [the patient has the disease](choice=ill) if: [high temperature](fever=true) and [coughing](cough=true) together :: 2 & 3 -> 1
  [the patient has the disease](choice=ill) if: The one thing I relied on was [a rash on the face](rash=face), as it showed up in nearly every positive case. :: 2 -> 1
  [the patient has the disease](choice=ill) if: if [they were over 50](age>50) :: 2 -> 1
  the patient has the disease if: I counted up the symptoms and thought about earlier patients. :: none
  the patient has the disease if: no idea, sorry :: none
  [A cough](cough=true) by itself meant they were [fine](choice=well), it's the [fever](fever=true) that signals [the illness](choice=ill). :: 1 -> 2; 3 -> 4
  I [diagnosed](choice=ill) the [elderly](age=old) and [cleared](choice=well) the [youngsters](age=young) :: 2 -> 1; 4 -> 3
  [Clear skin](rash=nowhere) ruled [it](choice=ill) out. :: 1 -> never 2
  [Spots on the arms](rash=arms) pointed to [yes](choice=ill), provided [there was no cough](cough=false). :: 1 & 3 -> 2
---
name: duel of three
task: People played many rounds against a program in which sword beats bow, bow beats shield and shield beats sword.
variables:
  mine: {means: what I chose in the last round, values: [sword, shield, bow], looks_back: true}
  theirs: {means: 'what my opponent, the program, chose in the last round', values: [sword, shield, bow], looks_back: true}
  result: {means: 'whether I won, lost or drew the last round', values: [win, loss, draw], looks_back: true}
  stuck: {means: my opponent chose the same thing two or more times running, values: [true, false], looks_back: true}
decisions:
  move: {sword: choose the sword, shield: choose the shield, bow: choose the bow}
attributes:
  again: {means: it is the same one that I chose last, values: [true, false]}
  over_mine: {means: 'it beats my own last choice: the next in the order sword, shield, bow', values: [true, false]}
  under_mine: {means: 'it loses to my own last choice: the next in the order bow, shield, sword', values: [true, false]}
  echo: {means: it is what my opponent chose last, values: [true, false]}
  over_theirs: {means: it beats my opponent's last choice, values: [true, false]}
  under_theirs: {means: it loses to my opponent's last choice, values: [true, false]}
reports: |
  The bot just worked its way through the three and now and then doubled back. After that it returned to the same loop. :: none
  Whenever [I came out on top](result=win) I [moved one along](more over_mine), and when [it was a stalemate](result=draw) I [stood pat](more again). :: 1 -> 2; 3 -> 4
  I figured out that [using its previous weapon against it](more echo) won nearly every time. :: -> 1
  [Whatever I had just beaten](more under_mine), that's what I picked next :: -> 1
  It liked to go shield after sword. So when [I saw sword](theirs=sword) I knew shield was coming and [got my bow out](move=bow). :: 1 -> 2
  The winning sequence seemed to be [bow](move=bow) > [sword](move=sword) > [shield](move=shield), and if I fell out of step I waited for it to come round. :: -> cycle 1 2 3
  When [it kept spamming one thing](stuck=true) I [punished it with the counter](more over_theirs). :: 1 -> 2
  I tried never to [use the same one back to back](more again) :: -> never 1
  Say [I had shield](mine=shield) and [it had bow](theirs=bow). It would go to sword next, so I'd [stay on shield](move=shield). :: 1 & 2 -> 3
  [If it beat me](result=loss) it tended to stay put, so I would [go for the thing that defeats it](more over_theirs) :: 1 -> 2
  I went round the three options [from left to right](more over_mine), over and over :: -> 1
  I went through them [backwards, right to left](more under_mine) :: -> 1
  [Sword](move=sword) was my favourite, I must have picked it half the time :: -> 1
  I noticed the opponent was picking what would have beaten my last one. I tried to stay two steps ahead of that. :: none
  [Following a win](result=win) with [bow](mine=bow) I would [do shield](move=shield) :: 1 & 2 -> 3
  I got into a rhythm of [shield](move=shield) [bow](move=bow) [sword](move=sword) shield bow sword and racked up points :: -> cycle 1 2 3
  I [picked the one that would have lost to what they just showed](more under_theirs), weird but it worked :: -> 1
  The program went sword, bow, shield in a circle. Once I caught on it was simple to beat. :: none
  [cycled](more over_mine) through them in order and [repeated one](more again) after [losing](result=loss) to get back in sync :: -> 1; 3 -> 2
---
name: slot floor
task: People played one of four machines on each of 100 turns. The payouts drifted.
decisions:
  machine: {A: play machine A, B: play machine B, C: play machine C, D: play machine D}
outcomes:
  coins: {means: coins that the machine paid, unit: coins}
reports: |
  Gave [each one a couple of pulls](more untried) [in the first 8 turns](step_number<=8) and [rode the hot one](more coins_mean) from there :: 2 -> 1; rest -> 3
  [Whichever had the best track record](more coins_mean). :: -> 1
  I [stayed loyal](more chosen_last) as long as [it paid 50 or better](last_coins>=50) and [jumped ship](less chosen_last) [under 40](last_coins<40). :: 2 -> 1; 4 -> 3
  Slow and steady. I liked [the machine that never took much away](less coins_spread) even if it never gave much. :: -> 1
  You have to [chase the jackpots](more coins_spread) to have any shot at the bonus :: -> 1
  [two bad spins in a row](coins_negative_in_a_row>=2) and i [was gone](less chosen_last) :: 1 -> 2
  I kept a rough average in my head for each and wanted to end with as many coins as possible. :: none
  Mostly [C](machine=C), it felt luckier :: -> 1
  Once [I had banked 300](total_coins>=300) I protected it by [using the predictable one](less coins_spread). Until then I [took chances on the swingy one](more coins_spread). :: 1 -> 2; rest -> 3
  I [went down the row one after another](more next_in_order) :: -> 1
  [Being in the red on a spin](last_coins<0) was my cue to [try another](less chosen_last). :: 1 -> 2
