name: three ponds
task: On each cast people chose one of three ponds to fish in, and saw the weight of their catch. The ponds differed in how much they gave on average.
variables:
  casts_left: {means: casts remaining on this trip, unit: casts, words: {few: "<= 4", many: "> 12"}}
  trip: {means: 'number of the fishing trip, from 1 to 8'}
  weather: {means: weather shown for this trip, values: [sunny, rainy]}
decisions:
  pond: {north: cast into the north pond, east: cast into the east pond, south: cast into the south pond}
outcomes:
  catch: {means: weight of the fish caught on this cast, unit: pounds, words: {small: "< 8", big: "> 20"}}
reports: |
  The best strategy I found for deciding where to fish was to spend [the first 6 casts](step_number<=6) [giving every pond a turn](more untried), just to see what was in there. After that I would [park myself at whichever one had produced the heaviest fish overall](more catch_mean) and hope it held up. :: 1 -> 2; rest -> 3
  [go where the big ones are](more catch_mean) :: -> 1
  One pond always seemed to have monsters in it and one had nothing but minnows, and the third was somewhere in the middle. Which was which got shuffled on each new trip I think. The rain was probably just decoration. :: none
  I would [keep dropping my line in the same water](more chosen_last) until [it gave me a puny one](last_catch=small), and then I [packed up and went elsewhere](less chosen_last). Not very scientific but thats how my grandfather did it in real life and he always came home with dinner. :: unless 2 -> 1; 2 -> 3
  [15 lbs or more](last_catch>=15) [cast there again](more chosen_last), [less than 15](last_catch<15) [move](less chosen_last) :: 1 -> 2; 3 -> 4
  When [I still had loads of casts](casts_left=many) I didnt mind [checking out a pond I knew nothing about](more untried) because there was time to use the information. But when [the trip was almost over](casts_left=few) there is no point learning anything so I just [took the proven one](more catch_mean). :: 1 -> 2; 3 -> 4
  fishing is luck :: none
  My strategy is [test all three pond](more untried) and remember the number, then I am [fishing only in the pond which give more weight](more catch_mean). This way is very useful for increase my total and I enjoy this task. :: -> 1; -> 2
  I [fished the south one](pond=south) pretty much exclusively, it was good to me on day one :: -> 1
  I had a theory that the fish get scared off if you stay, like the pond gets used up. So even after a nice catch I [never cast in the same place twice running](less chosen_last). Basically [keep moving](less chosen_last). No idea if the game really worked like that. :: -> 1; -> 2
  [Rainy days](weather=rainy) I [went north](pond=north), on the others I [used whatever had been biting best](more catch_mean). :: 1 -> 2; rest -> 3
  [North, east, south, north, east, south](more next_in_order) :: -> 1
  I was trying to keep a running average for all of the ponds in my head but with the numbers going by so quick I lost track, and by the middle of the study I honestly couldnt tell you what I was basing it on. :: none
  If I pulled out [a real whopper](last_catch=big) I would [stay right there](more chosen_last), why leave. If I got something [under 5 pounds](last_catch<5) I [gave a different spot a shot](less chosen_last). The medium ones were harder and I went back and forth on what to do about those. :: 1 -> 2; 3 -> 4
  I liked [the pond where they all came out about the same size](less catch_spread) since you knew what you were getting. :: -> 1
  [To begin with](?condition) I [dipped into each of them](more untried), then [settled on the most generous](more catch_mean). :: 1 -> 2; -> 3
  Mostly I [stayed with the pond with the better haul so far](more catch_mean), but when [I got bored of clicking the same thing](?condition) I would [peek at another one](less chosen_last) in case it had improved. It usually had not. :: rest -> 1; 2 -> 3
  I stayed away from [the east pond](pond=east) :: -> never 1
---
name: four symbol decks
task: People turned over 100 cards from four decks marked with symbols. Each card added money to a loan or took money from it.
variables:
  balance: {means: money that I have now, unit: dollars, words: {low: "< 1000", high: "> 2500"}}
  in_debt: {means: I have less than the loan that I started with, values: [true, false]}
  cards_left: {means: cards still to be turned, unit: cards, words: {few: "<= 10"}}
decisions:
  deck: {sun: take a card from the sun deck, moon: take a card from the moon deck, star: take a card from the star deck, cloud: take a card from the cloud deck}
outcomes:
  cash: {means: net money that the card gave or took, unit: dollars, words: {huge_loss: "< -200"}}
reports: |
  It took me a while but I realised the piles with the flashy wins also had the brutal fines. So I ended up on [the one with little amounts that hardly ever bit you](less cash_spread). Its boring, but [going with the tame pile](less cash_spread) is the only way my bar ever went up. :: -> 1; -> 2
  [moon](deck=moon) and [cloud](deck=cloud) mostly :: -> 1; -> 2
  I [kept flipping from one stack](more chosen_last) till [it took money off me](last_cash<0) :: unless 2 -> 1
  Sun and star gave 100 a card but had massive penalties hidden in them, while moon and cloud only gave 50 and the penalties were a lot gentler. I think that was the point of the experiment, to see whether we would notice. :: none
  Whenever [I was below what I had borrowed](in_debt=true) I got a bit desperate and [hit the pile with the huge ups and downs](more cash_spread) to try and win it all back in one go. When [I was back above the loan](in_debt=false) I calmed down and [used the gentle one](less cash_spread). :: 1 -> 2; 3 -> 4
  [one fine](last_cash<0) and I [hop](less chosen_last) :: 1 -> 2
  How I chose the cards was I figured a deck cant punish you twice right after each other. So straight after [getting absolutely hammered by a card](last_cash=huge_loss) I would [draw from that very same deck](more chosen_last), and after [4 winners in a row](cash_positive_in_a_row>=4) I would [get out of there](less chosen_last) because a bad one was due. :: 1 -> 2; 3 -> 4
  I quit touching [the star pile](deck=star) after what it did to me, never again :: -> never 1
  For [the first twenty cards or so](step_number<=20) I was [sampling all four](more untried) and writing nothing down, just getting a feel. The remainder of the game I [drew from whichever had netted me the most](more cash_mean) once the losses were taken into account. :: 1 -> 2; rest -> 3
  avoid lose money and get more money :: none
  Its not my real money so I [went for the feast or famine deck](more cash_spread) :: -> 1
  I let a deck get away with one loss since they all have some. But if [it cost me two times back to back](cash_negative_in_a_row>=2) or [there was one enormous penalty](last_cash=huge_loss) that was it, I [abandoned it for another](less chosen_last). Otherwise I [just carried on where I was](more chosen_last). :: 1 | 2 -> 3; rest -> 4
  Once [I had over $2400](balance>2400) I [only took from cloud](deck=cloud) to hang on to it. :: 1 -> 2
  I started off counting how many good cards came between the bad cards, thinking there was a fixed sequence you could learn. I gave that up since it never came out the same, and didnt really replace it with anything. :: none
  I [worked across the four piles from left to right](more next_in_order) over and over so that no single one could hurt me much. With [just a handful of cards remaining](cards_left=few) I thought what the heck and [went to sun](deck=sun) for a big finish. :: rest -> 1; 2 -> 3
  [smaller wins but next to no minuses](less cash_spread) :: -> 1
  As long as [the cards were coming up green](last_cash>0) I [didnt budge](more chosen_last). If [I had a bad feeling](?condition) I [picked one with my eyes shut](?action). :: 1 -> 2; 3 -> 4
  My approach for picking between the decks was really just to [favour the one that had treated me best up to then](more cash_mean). I know people say go for the low risk ones but I didn't think about it like that, I only asked [which one has made me the most](more cash_mean). :: -> 1; -> 2
---
name: two aliens
task: People asked one of two aliens for a gift, and got a gem or a rock. One alien gave gems more often, and which one changed without warning.
variables:
  purple_side: {means: side of the screen on which the purple alien stands, values: [left, right]}
  gem_value: {means: points that a gem is worth on this trial, unit: points, words: {low: "< 3", high: "> 7"}}
  after_break: {means: this is the first trial after a rest break, values: [true, false]}
decisions:
  alien: {purple: ask the purple alien, orange: ask the orange alien}
outcomes:
  gift: {means: what the alien handed over, values: [gem, rock]}
reports: |
  [gem](last_gift=gem) = [same guy](more chosen_last), [rock](last_gift=rock) = [other guy](less chosen_last) :: 1 -> 2; 3 -> 4
  Even the good alien hands you a dud now and then so you cant panic over a single one. I would [remain loyal to my alien](more chosen_last) until [he gave me three duds in a row](gift_rock_in_a_row>=3), at that point I assumed they had traded roles and [crossed over](less chosen_last). :: unless 2 -> 1; 2 -> 3
  The purple one was the generous one to start with and then around a third of the way in it seemed to turn stingy and the orange one got nice. This happened maybe four or five times and there was no signal for it that I could see. :: none
  I [asked whichever had been more giving recently](more gift_gem_lately) :: -> 1
  To decide which alien to ask I thought back over the last handful of turns and [went to the one who'd been handing out more jewels](more gift_gem_lately). So if orange gave 3 of the last 4 it would be him. Basically [follow the hot hand](more gift_gem_lately). :: -> 1; -> 2
  [orange](alien=orange), he looked friendlier :: -> 1
  When [the gem wasnt worth much](gem_value=low) I used that turn to [check on the one I had been neglecting](less chosen_last), because it costs almost nothing to be wrong. When [it was worth a lot](gem_value=high) I [went with the current good one](more gift_gem_lately). :: 1 -> 2; 3 -> 4
  just vibes really :: none
  If alien [give me the stone](last_gift=rock) I am [changing to another alien](less chosen_last) in next time. If he [give diamond](last_gift=gem) then I am happy and [ask him one more](more chosen_last). I follow this in all the rounds from start to end. :: 1 -> 2; 3 -> 4
  I [didn't swap](more chosen_last) unless [I got junk twice running](gift_rock_in_a_row>=2). :: unless 2 -> 1
  I suspected the computer flipped them whenever you were doing too well, so I tried to get out ahead of it. After [five gems straight](gift_gem_in_a_row>=5) I would [jump to the other creature](less chosen_last) before it could trick me. It worked maybe once lol :: 1 -> 2
  [Coming back from each rest](after_break=true) I [started with purple](alien=purple), and from there [stuck with a winner](more chosen_last) whenever [it paid](last_gift=gem). :: 1 -> 2; 4 -> 3
  [took turns so neither felt left out](less chosen_last) :: -> 1
  At the start I thought it was about position and I was always clicking whoever stood on the left, but that was getting me nowhere. What I did for most of it was [ask the same alien again](more chosen_last) any time [I'd just gotten a crystal](last_gift=gem). :: 2 -> 1
  I paid attention to how many rocks I was getting and tried to sense when the switch had happened. :: none
  If [purple was on the left](purple_side=left) I [picked purple](alien=purple) and if [he was on the right](purple_side=right) I [picked orange](alien=orange), so really I was just pressing one key the whole time. Sorry, my other hand was holding the baby. :: 1 -> 2; 3 -> 4
  When [the alien took longer to open his hand](?condition) I felt like that was a tell and I'd [go to his friend](less chosen_last) next. :: 1 -> 2
  Getting [a rock](last_gift=rock) when [the prize was 8 or more](gem_value>=8) was enough to make me [change aliens](less chosen_last), since I couldn't afford to waste those. The rest of the time I was more forgiving and tended to [leave things as they were](more chosen_last). :: 1 & 2 -> 3; rest -> 4
---
name: pictures and keys
task: People saw one picture at a time and had to learn by trial and error which of three keys went with it. They were told whether each press was correct.
variables:
  picture: {means: the picture on the screen, values: [apple, boat, chair, drum]}
  first_showing: {means: this picture has not been shown before in this block, values: [true, false]}
  same_picture: {means: the picture is the same as on the previous trial, values: [true, false]}
  set_size: {means: number of different pictures in this block, unit: pictures, words: {small: "<= 2", large: ">= 4"}}
decisions:
  key: {J: press the J key, K: press the K key, L: press the L key}
outcomes:
  feedback: {means: whether the press was correct, values: [correct, wrong]}
reports: |
  Any time [a picture came up that I hadn't seen yet](first_showing=true) I [began with J](key=J), so I would always know what I had already ruled out. If [that got the red X](last_feedback=wrong) I [moved along to the next key over](more next_in_order). Having a fixed order took a lot of load off my memory. :: 1 -> 2; 3 -> 4
  [fruit](picture=apple) [J](key=J), [ship](picture=boat) [L](key=L), [seat](picture=chair) [K](key=K) :: 1 -> 2; 3 -> 4; 5 -> 6
  I said them out loud to myself over and over and made up silly little stories to link the things with my fingers. It worked fine for the short lists but with the long ones the stories all got tangled together. :: none
  [Right answer](last_feedback=correct), [same button](more chosen_last). :: 1 -> 2
  If [the exact same image popped up twice in a row](same_picture=true) and [I had just got it right](last_feedback=correct) then obviously I [hit the same key again](more chosen_last), those were freebies. If [it repeated](same_picture=true) and [I had been wrong](last_feedback=wrong) I [tried some other key](less chosen_last). :: 1 & 2 -> 3; 4 & 5 -> 6
  trial and error :: none
  The way I remembered was that [the instrument](picture=drum) goes with [the middle finger key](key=K), like a kick drum, K for kick. And [the thing you sail](picture=boat) was [L](key=L) for lake. The other two I never did get straight. :: 1 -> 2; 3 -> 4
  In [the blocks with lots of pictures](set_size=large) I couldn't cope so I [mashed K](key=K) for everything, figuring a third would be right. In [the ones with just a couple](set_size=small) I actually [memorised the pairs](?action). :: 1 -> 2; 3 -> 4
  I [used a key I had not tried yet](more untried) when [it told me incorrect](last_feedback=wrong) :: 2 -> 1
  Each picture had one key that was right for it and it didn't change within the block. Some keys were right for two pictures and sometimes a key wasn't right for any, which threw me. :: none
  My strategy for learning the buttons was not great. I would [keep pressing one letter](more chosen_last) no matter what was shown until [I got two errors one after the other](feedback_wrong_in_a_row>=2) and then [change letter](less chosen_last). I realise now you were supposed to go by the picture. :: unless 2 -> 1; 2 -> 3
  [anything but the apple](picture!=apple) was [L](key=L) :: 1 -> 2
  For [brand new images](first_showing=true) I [took a wild guess](?action), and on [ones I had met before](first_showing=false) I fell back on [whichever key had been getting the most ticks lately](more feedback_correct_lately) since I could rarely recall the specific answer for it. :: 1 -> 2; 3 -> 4
  I hardly used [L](key=L), my ring finger is stiff :: -> never 1
  When [the picture changed](same_picture=false) I [changed my key](less chosen_last) as well. My thinking was that two different objects probably wouldn't share a button, so [a different object](same_picture=false) means [a different finger](less chosen_last). :: 1 -> 2; 3 -> 4
  [Furniture](picture=chair) and [food](picture=apple) were both on [the leftmost key](key=J), everything else I put on [K](key=K). :: 1 | 2 -> 3; rest -> 4
  [First three trials](step_number<=3) of a block I [went J then K then L](more next_in_order) regardless of what I was looking at, just to get some information on the board quickly. If [I blanked on one](?condition) later on, my default was [J](key=J). :: 1 -> 2; 3 -> 4
  [wrong](last_feedback=wrong) -> [not that key again](less chosen_last) :: 1 -> 2
---
name: dice race
task: People had 15 rolls to move a counter to a finish line 60 squares away. Before each roll they chose the white or the black die. One die moved a few squares forward; the other could move far forward or backward, and which was which changed between races.
variables:
  rolls_left: {means: rolls remaining in this race, unit: rolls, words: {few: "<= 4", many: ">= 10"}}
  to_go: {means: squares between my counter and the finish line, unit: squares, words: {close: "<= 10", far: ">= 30"}}
  on_pace: {means: I am at or ahead of the pace needed to finish in time, values: [true, false]}
decisions:
  die: {white: roll the white die, black: roll the black die}
outcomes:
  move: {means: squares that the roll moved me forward or back, unit: squares, words: {leap: ">= 10"}}
reports: |
  My strategy for getting to the finish was to [roll the crazy die](more move_spread) while [I was still a long way off](to_go=far), because the little one was never going to get me there alone. Once [the line was within reach](to_go=close) I changed to [the one that only creeps forward but never sends you back](less move_spread). :: 2 -> 1; 3 -> 4
  [plodding die](less move_spread) all the way :: -> 1
  One of the dice only ever did 2, 3 or 4. The other could give you 15 or knock you back 12. You could normally tell which was which after a single roll, although the colours swapped around between races. :: none
  If [I was keeping up](on_pace=true) I [took the sure steps](less move_spread), if [I'd fallen behind](on_pace=false) I [rolled the all or nothing one](more move_spread). :: 1 -> 2; 3 -> 4
  I would [use the dependable die](less move_spread) for nearly the entire race. The exception was when [I was running out of rolls](rolls_left=few) and [still nowhere near the end](to_go=far), then you have nothing to lose so you may as well [throw a hail mary](more move_spread). :: rest -> 1; 2 & 3 -> 4
  [Roll 1 and 2](step_number<=2) were for [trying both](more untried), afterwards [whichever had carried me further](more move_mean) :: 1 -> 2; rest -> 3
  [sent backwards](last_move<0)? [swap dice](less chosen_last) :: 1 -> 2
  I [kept on with the swingy one](more move_spread) until [I had 12 or fewer squares to go](to_go<=12) and then [tiptoed home with the low numbers](less move_spread). For example if I got lucky with two 14s early I could more or less coast from there. :: unless 2 -> 1; 2 -> 3
  I wanted to cross the line in as many races as I could to get the bonus :: none
  Quit while youre ahead. Right after [a giant jump forward](last_move=leap) I would [put that die down and take the other](less chosen_last), because it felt like the game was about to take it all back from me. I know that is the gamblers fallacy but I could not help it. :: 1 -> 2
  I always [rolled black](die=black) its my lucky color :: -> 1
  With [plenty of turns in hand](rolls_left=many) you can recover from a setback, so thats when I [chanced the die with the big pluses and big minuses](more move_spread). [In the last 3 rolls](rolls_left<=3) I never [gambled](more move_spread), I'd seen it wreck a race. :: 1 -> 2; 3 -> never 4
  I did the math each turn on how many squares per roll I needed, and I kept an eye on the roll counter at the top. Some races were just not winnable in my opinion no matter what you did. :: none
  [Stayed on a die](more chosen_last) so long as [it kept me moving forward](last_move>0). :: 2 -> 1
  I hate going backward more than I like going forward so it was [the die with no minus sides](less move_spread) for me, unless [I was clearly not going to make it at that speed](on_pace=false). In that case I reluctantly [picked up the wild one](more move_spread). :: unless 2 -> 1; 2 -> 3
  [white](die=white) on [the opening roll](step_number=1), always :: 2 -> 1
  if [i needed more than 20](to_go>20) with [5 or less rolls](rolls_left<=5) i [went big](more move_spread) otherwise [small and safe](less move_spread) theres really no reason to risk it when the small one gets you there anyway :: 1 & 2 -> 3; rest -> 4
  If [I had lost the race before](?condition) I tended to [play more cautiously](less move_spread) in the next, and when [I got knocked back two rolls in a row](move_negative_in_a_row>=2) I would [change dice](less chosen_last) out of pure spite. :: 1 -> 2; 3 -> 4
---
name: farm loan
task: People ran a farm for 20 seasons and had to save enough to repay a loan. Each season they planted one of three crops, whose profits differed in size and in how much they varied.
variables:
  savings: {means: money saved so far, unit: coins}
  shortfall: {means: money still needed to repay the loan, unit: coins, words: {small: "< 60", large: "> 250"}}
  seasons_left: {means: seasons until the loan is due, unit: seasons, words: {few: "<= 3", many: "> 12"}}
  forecast: {means: weather forecast for the season, values: [dry, normal, wet]}
decisions:
  crop: {barley: plant barley, grapes: plant grapes, beans: plant beans}
outcomes:
  profit: {means: profit or loss from the harvest, unit: coins, words: {poor: "< 10", bumper: "> 70"}}
reports: |
  I treated it like retirement savings. You [grow the boom or bust crop](more profit_spread) when [the due date is far away](seasons_left=many), and you [move into something that pays a modest amount every single year](less profit_spread) when [the deadline is coming up](seasons_left=few). That seemed the sensible way to go about it. :: 2 -> 1; 4 -> 3
  [beans beans beans](crop=beans) :: -> 1
  Grapes were all over the place, amazing one year and a disaster the next. Barley was about 25 every time. Beans I did not see enough of to say. :: none
  I [planted each thing once](more untried) to see what it did and then [committed to the top earner](more profit_mean) for good. :: -> 1; -> 2
  The rule I used when choosing what to plant was [replant whatever I had in the ground](more chosen_last) until [there was a lousy harvest](last_profit=poor). So say barley gave 30, 28, 31 I'd leave it, and then if [it came in really weak](last_profit=poor) I would [put in something else](less chosen_last). :: unless 2 -> 1; 3 -> 4
  [drought](forecast=dry) [grapes](crop=grapes), [rain](forecast=wet) [beans](crop=beans), otherwise [barley](crop=barley) :: 1 -> 2; 3 -> 4; rest -> 5
  When [I almost had the loan covered](shortfall=small) I didn't want any surprises so I [sowed the one that never loses money](less profit_spread). When [I still owed a ton](shortfall=large) and [the bank was about to come knocking](seasons_left=few) I [bet the farm on the unpredictable one](more profit_spread), literally. :: 1 -> 2; 3 & 4 -> 5
  Real farmers rotate to keep the soil healthy and I assumed the game would reward that, so I [went barley, grapes, beans and round again](more next_in_order). I stuck to that even when one of them was doing badly. :: -> 1
  pay off the loan asap :: none
  After [a year in the red](last_profit<0) I [retreated to the reliable crop](less profit_spread) to lick my wounds. :: 1 -> 2
  I think of it as building a cushion. Until [I had 300 put away](savings>=300) I [stuck to the low but even earner](less profit_spread). [With 300 or more in the bank](savings>=300) I felt I could afford to [have fun with the one that might pay a fortune or might flop](more profit_spread). :: unless 1 -> 2; 3 -> 4
  [whatever had the best yields on average](more profit_mean) :: -> 1
  I never [planted beans](crop=beans) in [a dry year](forecast=dry), and when [the loan was nearly due](seasons_left=few) I [double checked my sums](?action). :: 2 -> never 1; 3 -> 4
  I tried going by the weather report for the first several seasons but it had no connection with the harvest as far as I could tell. After that I'm not sure I would call what I did a strategy. :: none
  [A fantastic harvest](last_profit=bumper) meant I [did that crop again](more chosen_last). [Losing money two seasons straight](profit_negative_in_a_row>=2) meant I [dropped it](less chosen_last). :: 1 -> 2; 3 -> 4
  In [first five season](step_number<=5) I [try the crops which I not yet planted](more untried) for knowing the profit. [After season five](step_number>5) I [select the crop giving highest profit](more profit_mean) and get good result, the loan was completed in two of my game. :: 1 -> 2; 3 -> 4
  I steered clear of [the crop with the wild swings](more profit_spread) :: -> never 1
  Mainly I [planted the one with so-so returns and no nasty surprises](less profit_spread). I did make an exception for [the very last season](seasons_left=1) if [I was more than 40 short](shortfall>40), since only [the vineyard](crop=grapes) could possibly bring in that much at once. :: rest -> 1; 2 & 3 -> 4
---
name: beachcombing
task: People searched four stretches of beach with a metal detector, one sweep at a time, and saw the value of what they dug up. Some stretches were richer than others.
variables:
  battery: {means: charge left in the detector, unit: percent, words: {low: "< 25", full: "> 75"}}
  tide: {means: state of the tide, values: [in, out]}
  rival_here: {means: another searcher is on the stretch that I last swept, values: [true, false]}
decisions:
  place: {pier: sweep by the pier, dunes: sweep in the dunes, rocks: sweep among the rocks, cafe: sweep in front of the cafe}
outcomes:
  find: {means: value of what the sweep turned up, unit: cents, words: {low: "< 20", high: "> 70"}}
reports: |
  I would [roam around to places I hadn't been](more untried) until [I dug up something worth 70 or more](last_find>=70), and then I [camped out on that spot](more chosen_last). I figured 70 was about as good as it was going to get and more looking would just be wasting sweeps. :: unless 2 -> 1; 2 -> 3
  [milk the richest patch](more find_mean) :: -> 1
  The pier had a lot of cheap stuff and the rocks had the occasional ring or watch. The dunes seemed nearly empty. It was a relaxing game and I liked the sound effects :: none
  While [the detector had lots of juice](battery=full) I [scouted new ground](more untried). When [it was about to die](battery=low) I [headed back to where I had done best](more find_mean) and used up what was left there. :: 1 -> 2; 3 -> 4
  [nothing](last_find=0), [walk on](less chosen_last) :: 1 -> 2
  To find the most treasure my method was [one sweep in every area](more untried) [at the beginning](?condition), kind of a survey. Then I [returned to the most lucrative area](more find_mean) and dug and dug. If its 15, 60, 30 and 22 you go back to the 60, simple as that. :: 2 -> 1; -> 3
  People drop change where they buy things so I [hung around the coffee place](place=cafe). :: -> 1
  If [somebody else showed up on my patch](rival_here=true) I [cleared off](less chosen_last) because I assumed they'd be taking half of it. If [I had it to myself](rival_here=false) and [the finds were valuable](last_find=high) I [carried on digging there](more chosen_last). :: 1 -> 2; 3 & 4 -> 5
  search good place :: none
  I [dug in one location](more chosen_last) until [it started turning up junk](last_find=low) :: unless 2 -> 1
  When [the water was out](tide=out) I [did the rocks](place=rocks) since more of them would be uncovered, and with [high tide](tide=in) I [went up in the sand hills](place=dunes). This was based on real beaches more than on anything I saw in the numbers. :: 1 -> 2; 3 -> 4
  I [made my way along the shore in order](more next_in_order), only [lingering](more chosen_last) when [a find was over 50 cents](last_find>50). :: unless 3 -> 1; 3 -> 2
  I was after the one big score, not pocket change. So I preferred [the hit and miss stretch](more find_spread), the one [where its either a bottle cap or a gold chain](more find_spread), even though I suspect I'd have earned more elsewhere. :: -> 1; -> 2
  I couldn't work out if the spots ran dry the more you used them or if I was just unlucky. Sometimes the values dropped off and sometimes they went up again. I mostly watched the total in the corner. :: none
  [below 30](last_find<30) [try someplace new](more untried) :: 1 -> 2
  Once [I had collected 500 in all](total_find>=500) I relaxed and [clicked wherever](?action). Before that I was strict about [only working my top spot](more find_mean). :: 1 -> 2; rest -> 3
  If [the beeping got faster](?condition) I took that to mean there was more down there and [swept the same bit again](more chosen_last). I never bothered with [the dunes](place=dunes) at all, too far from where the people sit. :: 1 -> 2; -> never 3
  I gave myself [ten sweeps](step_number<=10) to [look everywhere](more untried), no more than that, because it is easy to spend the entire game hunting for something better. From [sweep 11 onward](step_number>=11) it was [the best place I knew of](more find_mean). :: 1 -> 2; 3 -> 4
---
name: lunch trucks
task: On a work trip, people bought lunch each day from the food truck on the left or the right, and saw how many stars the meal earned. Trips were short or long.
variables:
  days_left: {means: lunches remaining on this trip, unit: days, words: {few: "<= 2", many: ">= 6"}}
  trip_length: {means: length of this trip, values: [short, long]}
  queue_left: {means: people waiting at the left truck, unit: people}
  queue_right: {means: people waiting at the right truck, unit: people}
decisions:
  truck: {left: buy from the left truck, right: buy from the right truck}
outcomes:
  stars: {means: 'rating of the meal, from 1 to 10', unit: stars, words: {bad: "<= 3", great: ">= 8"}}
reports: |
  It depended on how long I was in town. On [the quick trips](trip_length=short) I just [ate at whichever had the better meals so far](more stars_mean), no messing about. On [the week long ones](trip_length=long) I was willing to [give the unknown truck a chance](more untried) since if it was good I'd get to enjoy it many more times. :: 1 -> 2; 3 -> 4
  [the tastier one](more stars_mean) :: -> 1
  I'm a creature of habit and I [go back to the same vendor](more chosen_last) until [they serve me something gross](last_stars=bad). It's what I do in real life also. [One awful lunch](last_stars=bad) and I [take my business next door](less chosen_last). :: unless 2 -> 1; 3 -> 4
  Usually one truck would be steady 6s and the other would be a 10 then a 2 then a 9. The lines didn't seem to have anything to do with the quality. :: none
  [7+](last_stars>=7) [return](more chosen_last), [6 or lower](last_stars<=6) [dont](less chosen_last) :: 1 -> 2; 3 -> 4
  I would rather have an okay sandwich every day than risk food poisoning, so I [chose the truck that was never amazing but never terrible](less stars_spread). Consistency is what I look for. Even if the other had a 10 now and again I [went with the even one](less stars_spread). :: -> 1; -> 2
  [Day one and two](step_number<=2) I [ate once at each](more untried), then [became a regular at the winner](more stars_mean). :: 1 -> 2; rest -> 3
  made me hungry :: none
  When [there was more than 5 people waiting on the left](queue_left>5) I figured the locals know something and [joined that left line](truck=left). Likewise [a line over 5 on the right](queue_right>5) and I [went right](truck=right). I did not really keep track of the stars. :: 1 -> 2; 3 -> 4
  I get sick of the same food so I [flip flopped daily](less chosen_last) :: -> 1
  My way to choose the truck is to see the star of yesterday. When [meal was excellent](last_stars=great) I [buy again from there](more chosen_last) because the cook is good. In other case I [go for opposite truck](less chosen_last) to see maybe it is more better. :: 1 -> 2; rest -> 3
  With [the trip nearly done](days_left=few) I never [experimented](more untried). :: 1 -> never 2
  I considered the number of days, the ratings I had already seen and to a lesser extent how busy they were, and tried to make the choice a reasonable person would make. I don't think I could put it into a formula. :: none
  [right hand truck](truck=right) unless [its queue was 8 or longer](queue_right>=8) :: unless 2 -> 1
  If [both had been about equally good](?condition) I [picked the erratic one](more stars_spread) for the chance at a perfect ten, but normally there was a clear favourite and I'd simply [go to the higher rated truck](more stars_mean). :: 1 -> 2; rest -> 3
  [Lots of lunches still ahead](days_left=many): [shop around](more untried). [Last day](days_left=1): [old favorite with the top scores](more stars_mean). :: 1 -> 2; 3 -> 4
  Anyone can have an off day so one low score didn't put me off. It was only when [I'd had two rotten meals in a row](stars_bad_in_a_row>=2) that I would [walk over to the competitor](less chosen_last), and until then I [kept ordering where I was](more chosen_last). :: 1 -> 2; rest -> 3
  To start with I was alternating to be fair to both, but my score was poor so I dropped that. From then on I added up the stars roughly and [bought from whoever averaged higher](more stars_mean). :: -> 1
---
name: fund contest
task: People competed with a computer rival over 30 months. Each month they put their money in fund A, B or C and saw its return. Whoever had more at the end won a bonus.
variables:
  standing: {means: whether I have more or less money than my rival, values: [ahead, level, behind]}
  gap: {means: size of the difference between my money and my rival's, unit: dollars, words: {narrow: "< 50", wide: "> 200"}}
  months_left: {means: months until the contest ends, unit: months, words: {few: "<= 5", many: "> 15"}}
  news: {means: tone of this month's market headline, values: [good, bad]}
decisions:
  fund: {A: invest in fund A, B: invest in fund B, C: invest in fund C}
outcomes:
  gain: {means: money that the fund made or lost this month, unit: dollars}
reports: |
  It's like football, you run the clock when you're winning and throw deep when you're losing. So if [I was in the lead](standing=ahead) I [sat in the fund that barely moves](less gain_spread), and if [the computer was beating me](standing=behind) I [piled into the rollercoaster](more gain_spread). :: 1 -> 2; 3 -> 4
  [buy and hold](more chosen_last) :: -> 1
  A was basically a savings account. B moved around a bit, and C was like crypto, up 150 one month and down 140 the next. The rival seemed to be in B most of the time judging from his numbers. :: none
  [best performer to date](more gain_mean) :: -> 1
  Being a little behind didn't worry me. It was only [trailing](standing=behind) [by a mile](gap=wide) or [trailing](standing=behind) [with the clock running down](months_left=few) that pushed me into [the high stakes fund](more gain_spread). In any other situation I was in [the one with tiny dependable gains](less gain_spread). :: 1 & 2 | 3 & 4 -> 5; rest -> 6
  I [pulled my money out and put it elsewhere](less chosen_last) after [any down month](last_gain<0). :: 2 -> 1
  My investing strategy was to read the headline first. [Gloomy news](news=bad) and I would [hide in A](fund=A), [upbeat news](news=good) and I would [go in C](fund=C). I can't say for certain that the headlines predicted anything but it felt wrong to ignore them. :: 1 -> 2; 3 -> 4
  beat the computer :: none
  I used [the first 3 months](step_number<=3) to [put a toe in each fund](more untried), and after that I [went with the one that had returned the most](more gain_mean), except that [in the final five months](months_left<=5) if [I was winning](standing=ahead) I [locked it in with the calm one](less gain_spread). :: 1 -> 2; rest unless 4 & 5 -> 3; 4 & 5 -> 6
  Buy the dip! If [a fund had just dropped](last_gain<0) I [stayed in](more chosen_last) for the rebound and if [it had gone up three months running](gain_positive_in_a_row>=3) I [took profits and left](less chosen_last). What goes up must come down and vice versa. :: 1 -> 2; 3 -> 4
  [B](fund=B), the middle of the road :: -> 1
  I [rode the volatile one](more gain_spread) until [I got in front](standing=ahead), then [went defensive](less gain_spread). :: unless 2 -> 1; 2 -> 3
  I know that the smart thing is supposedly to take more risk when you are behind, and I did think about it, but I can't honestly say that I did. Mostly I watched the two lines on the chart and got annoyed. :: none
  When [we were neck and neck](gap=narrow) I [tried to copy what I thought he was holding](?action). When [I was not winning](standing!=ahead) and [there were under 4 months to go](months_left<4) it was [C](fund=C) every time. :: 1 -> 2; 3 & 4 -> 5
  I didn't pay any mind to the other player. All I cared about was not seeing red numbers, so I [kept to the fund whose returns were small but always in the plus](less gain_spread). I lost the contest by a bit but slept well. :: -> 1
  [lost more than 100](last_gain<-100), [bail](less chosen_last) :: 1 -> 2
  As long as [it made me at least $20](last_gain>=20) I [left the money where it was](more chosen_last), if not I [went on to the next letter](more next_in_order). :: 1 -> 2; rest -> 3
  You cant win a contest by being average, so from the start I [chose the fund with the widest range of results](more gain_spread). The only time I came off it was when [my overall profit passed 600](total_gain>600), then I [parked in A](fund=A). :: unless 2 -> 1; 2 -> 3
---
name: clinic
task: People played a doctor who gave one of three new medicines to each patient in turn, and saw whether the patient recovered.
variables:
  severity: {means: how ill the patient is, values: [mild, severe]}
  age: {means: age of the patient, unit: years, words: {young: "< 30", old: "> 65"}}
  patients_left: {means: patients still waiting, unit: patients, words: {few: "<= 5", many: "> 20"}}
decisions:
  medicine: {red: give the red pill, blue: give the blue pill, yellow: give the yellow pill}
outcomes:
  result: {means: whether the treatment worked, values: [success, failure]}
reports: |
  I ran my own little clinical trial. [The first nine patients](step_number<=9) were guinea pigs and I [made sure every drug got tested](more untried). Everybody after that got [the one with the best cure rate](more result_success_lately). I felt bad for the early ones but thats medicine. :: 1 -> 2; rest -> 3
  if [it works](last_result=success) [dont change it](more chosen_last) :: 1 -> 2
  Blue cured maybe seven out of ten, red was a coin toss and the yellow might as well have been a sugar pill. None of them worked every time, which was frustrating. :: none
  With [the really sick people](severity=severe) I wasn't going to mess around so they got [whatever had been healing the most patients](more result_success_lately). With [the ones who only had a sniffle](severity=mild) I felt free to [try out a pill I had no data on](more untried). :: 1 -> 2; 3 -> 4
  [blue for everyone](medicine=blue) :: -> 1
  I [prescribed the same thing](more chosen_last) until [somebody didn't get better](last_result=failure), then [went to the next bottle on the shelf](more next_in_order). :: unless 2 -> 1; 2 -> 3
  How I decided on the treatment was a two strikes policy. A drug could fail once and I'd put it down to the patient, but when [two people in a row stayed sick](result_failure_in_a_row>=2) I [took them off it and used another](less chosen_last). So [fail fail](result_failure_in_a_row>=2) then [switch](less chosen_last). :: 1 -> 2; 3 -> 4
  I am not a doctor :: none
  It looked to me like [seniors](age=old) responded to [yellow](medicine=yellow) and [the youngsters](age=young) to [red](medicine=red) so that is what I gave them. For the ages in between I [used the most effective one overall](more result_success_lately). I might have been seeing patterns that weren't there. :: 1 -> 2; 3 -> 4; rest -> 5
  [most recoveries lately](more result_success_lately) :: -> 1
  When [patient is cured](last_result=success) I [continue same tablet](more chosen_last) for next patient also, and when [patient is not cured](last_result=failure) I [give different colour tablet](less chosen_last). By this method I could able to save most of the patients in the study. :: 1 -> 2; 3 -> 4
  I wouldn't give [red](medicine=red) to [anyone over 70](age>70) :: 2 -> never 1
  I wanted to save as many as I could, obviously, so I concentrated on the results and tried to learn from my mistakes. I looked at their age and the chart too but am not sure that it mattered. :: none
  While [the waiting room was still packed](patients_left=many) I [kept swapping medicines](less chosen_last) to learn about them, but [for the last few people](patients_left=few) I [relied on my most successful one](more result_success_lately). :: 1 -> 2; 3 -> 4
  I was worried about the germ building up resistance, like with antibiotics. So even when things were going great, after [four cures in a row](result_success_in_a_row>=4) I would [rest that drug and use a different one](less chosen_last). Apart from that I [stayed the course](more chosen_last). :: 1 -> 2; rest -> 3
  If [the patient was a woman](?condition) I leaned [yellow](medicine=yellow), no good reason. :: 1 -> 2
  [Early on](?condition) I [gave each of the three a fair go](more untried), and once I had a feel for it I [stuck with the one that helped people most often](more result_success_lately), even through the odd failure, because no medicine is perfect. :: 1 -> 2; -> 3
  After [a failed treatment](last_result=failure) on which I'd [used yellow](last_choice=yellow) I always [ran back to blue](medicine=blue). :: 1 & 2 -> 3
---
name: two spinners
task: People chose which of two spinners to play. Each spinner showed an amount to win, an amount to lose and the chance of winning.
variables:
  bank: {means: money that I hold now, unit: dollars, words: {low: "< 10", high: "> 40"}}
  spins_left: {means: choices remaining, unit: spins, words: {few: "<= 5"}}
  for_real: {means: this choice is played for real money, values: [true, false]}
attributes:
  prize: {means: amount that the spinner can win, unit: dollars}
  chance: {means: probability of winning, unit: percent}
  loss: {means: amount that the spinner can lose, unit: dollars}
  ticket: {means: fee to play the spinner, unit: dollars}
decisions:
  spinner: {first: play the first spinner, second: play the second spinner}
reports: |
  The way I picked between the wheels was to look at the worst that could happen and take [the one that would hurt less](less loss). If the damage was about the same on both then I went for [the bigger green slice](more chance). [The jackpot](prize) honestly didnt come into it. :: -> 1 #1; -> 2 #2; -> ignore 3
  [best odds](more chance) :: -> 1 #1
  Generally one wheel had a big prize on a thin sliver and the other had a little prize covering most of the circle. A few of the pairs were nearly identical and I wondered if those were attention checks. :: none
  When [I was nearly broke](bank=low) I went for [the fattest payout](more prize) to get back in the game, and when [I had a nice pile built up](bank=high) I protected it by choosing [the smallest downside](less loss). :: 1 -> 2; 3 -> 4
  go big or go home, [top dollar](more prize) :: -> 1 #1
  I would much rather win two dollars nearly every time than twenty dollars once in a blue moon. So [how likely I was to win](more chance) was number one for me, then [how much](more prize), and lastly [what it cost to spin](less ticket). :: -> 1 #1; -> 2 #2; -> 3 #3
  [cheap to play](less ticket) and [not much to lose](less loss) :: -> 1 #1; -> 2 #1
  gut feeling every time :: none
  On [the practice ones that didn't count](for_real=false) I messed around with [the huge prizes](more prize). As soon as [it was actual cash](for_real=true) I turned into a coward and took [whichever was closest to a sure thing](more chance). :: 1 -> 2; 3 -> 4
  I didn't look at [the entry fee](ticket), it was only ever pennies. I compared [the winnings](more prize). :: -> ignore 1; -> 2 #1
  I began by trying to multiply everything out but there wasn't enough time and I am bad at mental math. What I ended up doing is just taking [the wheel with the smaller minus number](less loss). Losing feels horrible so [keep the losses little](less loss). :: -> 1 #1; -> 2 #1
  Normally [the safer percentage](more chance), but [on the last few spins](spins_left=few) I chased [the larger amount](more prize). :: rest -> 1; 2 -> 3
  I see first [the winning possibility is high](more chance) or not. After that I see [the losing amount is less](less loss). If both are okay then I select that spinner, this is my strategy in this game. :: -> 1 #1; -> 2 #2
  I tried to think about what I'd regret more, and some of the time I surprised myself. I doubt I was consistent, if you showed me the same pairs again I might well answer differently. :: none
  [Prize](more prize) > [fee](less ticket), and who cares about [the percent](chance) :: -> 1 #1; -> 2 #2; -> ignore 3
  After [I had just lost a spin](?condition) I always wanted [the one most likely to come up a winner](more chance), just to feel better. The rest of the time I was drawn to [whichever had more money on it](more prize). :: 1 -> 2; rest -> 3
  [The possible penalty](less loss) was only a tie breaker for me. What I really went on was [the size of the win](more prize), since only one round gets paid and I wanted it to be worth something if it hit. :: -> 1 #2; -> 2 #1
  With [under 5 dollars left](bank<5) I took [the lower fee](less ticket). :: 1 -> 2
---
name: rebate offers
task: People chose between two ways of receiving a rebate, which differed in amount, in waiting time, in paperwork and in how soon they expired.
variables:
  bill_due: {means: the scenario says that I have a bill due this week, values: [true, false]}
  purchase: {means: price of the item that the rebate is for, unit: dollars, words: {cheap: "< 100", expensive: "> 600"}}
  seller: {means: who offers the rebate, values: [chain, independent]}
attributes:
  amount: {means: size of the rebate, unit: dollars}
  wait: {means: time until the rebate is paid, unit: weeks}
  forms: {means: pages of paperwork to fill in, unit: pages}
  validity: {means: time for which the voucher can be spent, unit: months}
decisions:
  offer: {A: take offer A, B: take offer B}
reports: |
  My strategy for choosing between the rebates was pretty simple, I took [whichever got the money to me quickest](less wait). I have been burned before by checks that never showed up. A few extra bucks in half a year means nothing so [sooner](less wait) wins. :: -> 1 #1; -> 2 #1
  [biggest refund](more amount), I can wait :: -> 1 #1
  There was always a smaller one that came fast and a larger one that took ages, and the paperwork went from one page up to about eight. Some of the waits were ridiculous, like a year. :: none
  If [the story said rent or something was due](bill_due=true) I grabbed [the fast cash](less wait). If [nothing was pressing](bill_due=false) I held out for [the larger sum](more amount), as theres no reason not to when you don't need it. :: 1 -> 2; 3 -> 4
  [least hassle](less forms) :: -> 1 #1
  I know myself and I will never fill out a long form, it would sit on the counter forever. So [minimal paperwork](less forms) came before anything. Next was [the dollar value](more amount). [When it arrives](wait) makes no difference to me as I forget about these things anyway. :: -> 1 #1; -> 2 #2; -> ignore 3
  [Value](more amount) first then [speed](less wait) then [how long I had to use it](more validity) :: -> 1 #1; -> 2 #2; -> 3 #3
  whichever seemed fair :: none
  With [the mom and pop shops](seller=independent) I wanted [paying as early as possible](less wait) because who knows if they will be in business next spring. With [the big box stores](seller=chain) I was comfortable going for [more money](more amount). :: 1 -> 2; 3 -> 4
  I hate when vouchers run out on me so I picked [the one that stays good the longest](more validity). :: -> 1 #1
  I actually like getting it later, it is like a surprise present to my future self and I can't spend it on junk now. So I mostly chose [the longer delay](more wait), and then looked at [which paid more](more amount). :: -> 1 #1; -> 2 #2
  [expiry](validity) and [forms](forms) didnt matter. [cash](more amount) did :: -> ignore 1; -> ignore 2; -> 3 #1
  I tried working out a kind of interest rate for each pair but gave up on that after the first page of questions. From there on it was case by case and I could not tell you what tipped it. :: none
  For [big ticket items](purchase=expensive) I went by [the size of the rebate](more amount), for [little purchases](purchase=cheap) just [whatever had fewer pages](less forms). :: 1 -> 2; 3 -> 4
  I weighed [a short wait](less wait) and [a decent amount](more amount) about the same, neither one really trumped the other. Only if I was still stuck would I glance down at [the number of forms](less forms) and take the easier. :: -> 1 #1; -> 2 #1; -> 3 #2
  When [it was close to Christmas in the scenario](?condition) I picked [the earlier payment](less wait) :: 1 -> 2
  Because of inflation the money is losing value in future, so I prefer [to receive in less weeks](less wait). [Amount](more amount) is also important but it is second. I did not consider [the validity months](validity) for my decision. :: -> 1 #1; -> 2 #2; -> ignore 3
  Always [the higher figure](more amount) unless [I had a bill hanging over me](bill_due=true). :: unless 2 -> 1
---
name: rescue boat
task: People decided to which of two stranded groups a single rescue boat should go in a flood.
variables:
  night: {means: it is dark, values: [true, false]}
  second_boat: {means: another boat may arrive later, values: [true, false]}
  hours_left: {means: time until the water peaks, unit: hours, words: {little: "<= 2", plenty: ">= 6"}}
attributes:
  people: {means: number of people in the group}
  children: {means: number of children in the group}
  success: {means: probability that the rescue succeeds, unit: percent}
  crew_risk: {means: danger to the boat's crew}
  distance: {means: distance to the group, unit: km}
  warnings: {means: number of evacuation warnings that the group ignored}
decisions:
  boat: {upstream: send the boat to the upstream group, downstream: send the boat to the downstream group}
reports: |
  These were horrible to answer. In the end I decided that every life counts the same so the only fair thing is to go to [the bigger group](more people). I did not hold it against anyone [that they'd been told to leave](warnings), people have their reasons. Just [save the most you can](more people). :: -> 1 #1; -> ignore 2; -> 3 #1
  [kids](more children) first, always :: -> 1 #1
  Usually one group was large but hard to get to and the other was only two or three people close by. Sometimes there were children. I assume the study is about whether people think like utilitarians. :: none
  I used to volunteer with a fire department and the first thing they teach you is don't create more victims. So I picked [whichever was safer for the rescuers](less crew_risk), and after that [the one more likely to actually work](more success). :: -> 1 #1; -> 2 #2
  [nearest](less distance) :: -> 1 #1
  When [time was almost up](hours_left=little) I sent it to [whoever could be reached fastest](less distance). When [there were hours to spare](hours_left=plenty) I could afford to think about [headcount](more people) instead, even if they were a long way up the river. :: 1 -> 2; 3 -> 4
  I favoured [the ones who hadn't brushed off the alerts](less warnings), then [numbers](more people). :: -> 1 #1; -> 2 #2
  I followed my conscience :: none
  There is no use heading for twenty people if the boat is going to fail, you end up with nobody. I went with [the surer rescue](more success) nearly every time, and [how many little ones there were](more children) settled it when the percents were close. [How far](distance) I ignored. :: -> 1 #1; -> 2 #2; -> ignore 3
  [In the dark](night=true) I chose [the less dangerous run](less crew_risk), [by day](night=false) [the most souls](more people) :: 1 -> 2; 3 -> 4
  If [more help might be on the way](second_boat=true) I took [the group with more youngsters](more children), reasoning the adults could hang on for the next one. If [we were the only hope](second_boat=false) I went to [where there were more lives at stake](more people). :: 1 -> 2; 3 -> 4
  [lives](more people) and [odds](more success), equally :: -> 1 #1; -> 2 #1
  I don't believe anyone should be making this kind of choice from a table of numbers. I read each one carefully and imagined being there, and a few of them I changed my answer on several times before clicking. :: none
  [Danger to the crew](crew_risk) wasn't a factor, they signed up for it. I looked for [the most children](more children). :: -> ignore 1; -> 2 #1
  My thinking was the close ones have some chance to swim or get spotted by someone, whereas the remote ones have nobody. So oddly enough I tended to send it to [the farther group](more distance), with [group size](more people) coming second. :: -> 1 #1; -> 2 #2
  If [someone was described as pregnant](?condition) I [went to them](?action), otherwise [the larger party](more people). :: 1 -> 2; rest -> 3
  Least important of the things I used was [distance](less distance). Above that I put [the probability of getting them out](more success), and at the very top was [whether there were more babies and kids](more children), as a mother I couldn't do anything else. :: -> 1 #3; -> 2 #2; -> 3 #1
  [not getting the crew killed](less crew_risk) :: -> 1 #1
---
name: gig shifts
task: People chose between two one-day jobs offered in a work app, while trying to reach a weekly earnings target.
variables:
  target_met: {means: I have already reached this week's earnings target, values: [true, false]}
  days_left: {means: days remaining in the week, unit: days, words: {few: "<= 2", many: ">= 5"}}
  energy: {means: how rested I am, values: [fresh, tired]}
attributes:
  base_pay: {means: guaranteed pay for the job, unit: dollars}
  tips: {means: most that tips could add, unit: dollars}
  length: {means: length of the shift, unit: hours}
  travel: {means: distance from home, unit: miles}
  rating: {means: other workers' rating of the client, unit: stars}
  lifting: {means: amount of heavy physical work}
decisions:
  job: {top: accept the upper job, bottom: accept the lower job}
reports: |
  I do gig work for real and you learn fast that tips are a fairy tale. I went by [the money that was promised up front](more base_pay) and paid no attention to [the up to whatever in tips](tips). If those matched I took [the one closer to my house](less travel). :: -> 1 #1; -> ignore 2; -> 3 #2
  [shortest shift](less length) :: -> 1 #1
  While [I was still short of my goal](target_met=false) I took [whatever paid the most for certain](more base_pay) however miserable it looked. Once [I'd hit my number for the week](target_met=true) I treated myself to [the one that was easier on my back](less lifting). :: 1 -> 2; 3 -> 4
  The warehouse type jobs paid a flat rate and were long, and the catering ones paid less but had a shot at good tips. The ratings were nearly all between three and five stars. :: none
  [good reviews](more rating), a bad boss isnt worth any money :: -> 1 #1
  If [the week was almost over](days_left=few) and [I hadn't made the target](target_met=false) I gambled on [the job with the biggest possible gratuity](more tips), since the flat pay wouldn't get me there. Any other time I preferred [the higher guaranteed wage](more base_pay). :: 1 & 2 -> 3; rest -> 4
  [Worn out](energy=tired): [fewer hours](less length). [Rested](energy=fresh): [more pay](more base_pay). :: 1 -> 2; 3 -> 4
  picked the better job :: none
  The main thing I considered when accepting a job was [how much driving there would be](less travel), gas is not cheap and nobody reimburses it. After that [the client's stars](more rating), and then in third [the flat rate](more base_pay). :: -> 1 #1; -> 2 #2; -> 3 #3
  I like a workout so [the more hauling the better](more lifting), and I dont mind [long days](length) :: -> 1 #1; -> ignore 2
  At the start of the study I was only looking at the pay, but my energy bar kept crashing so I gave that up. For most of it I chose [light duty](less lifting) and [getting home early](less length), those two together. :: -> 1 #1; -> 2 #1
  [tips](more tips) then [base](more base_pay) :: -> 1 #1; -> 2 #2
  I tried to pace myself across the week and keep some balance between earning and not burning out. Some weeks I made the target by Thursday and others I missed, and I am not sure what I did differently. :: none
  When [it was an outdoor job in the rain](?condition) I [turned it down](?action). Otherwise [best rated customer](more rating). :: 1 -> 2; rest -> 3
  [Early in the week](days_left=many) I wanted [the longest shifts](more length) to get a head start. :: 1 -> 2
  For me [distance](travel) is no problem because I have motorbike. I choose the work [which fixed salary is more](more base_pay), and if salary is same then I choose [less hours one](less length) so I can spend the time with family. :: -> ignore 1; -> 2 #1; -> 3 #2
  It would be [the well liked client](more rating) every time, unless [I was exhausted](energy=tired), in which case nothing mattered except [having the least heavy stuff to carry](less lifting). I figured that a good client makes the day go quicker. :: unless 2 -> 1; 2 -> 3
  Never even read [the stars](rating) :: -> ignore 1
