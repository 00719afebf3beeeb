name: lake angling experiment
variables:
  rewarded: {means: the most recent trial was rewarded, values: [true, false], looks_back: true}
  rare: {means: the most recent trial had the rare transition, values: [true, false], looks_back: true}
decisions:
  action: {stay: choose as on the previous trial, switch: choose differently}
statements: |
  plain :: as long as [they were biting](rewarded=true) i [left my anchor down](action=stay) :: 1 -> 2
  relative :: I [rowed back to the cove](action=stay) that [had given me a trout](rewarded=true). :: 2 -> 1
  temporal :: [fished one pond](action=stay) until [i pulled up a boot](rewarded=false), then [cast somewhere else](action=switch) :: 1 U 2; 2 -> 3
  temporal :: If [I landed one](rewarded=true) I [kept casting there](action=stay) until [the hook came up bare](rewarded=false). Then I [tried another jetty on the same lake](action=switch). :: 1 -> (2 U 3); 3 -> 4
  and :: when [the current dragged my boat to the other shore](rare=true) and [i caught something there](rewarded=true) i [took the second boat](action=switch) :: 1 & 2 -> 3
  and :: if [I drifted off](rare=true) and [got just weeds](rewarded=false) I [sat in the same boat again](action=stay), it wasnt where I wanted to go anyway :: 1 & 2 -> 3
  plain :: find a spot wich [has fish](rewarded=true) and then [fish it to death](action=stay) :: 1 -> 2
  plain :: Upon [a catch](rewarded=true) I [pulled up anchor](action=switch) as the rest of the fish would be scared. :: 1 -> 2
  plain :: My grandpa taught me fishing is patience. So if [not even a nibble](rewarded=false) I [threw the line in the same water](action=stay). :: 1 -> 2
  temporal :: if [the net was empty](rewarded=false) and then [empty again](rewarded=false) i [sailed on](action=switch) :: 1 & X 2 -> X 3
  two :: [Fish](rewarded=true): [dont change](action=stay). [Tin can](rewarded=false): [change](action=switch). :: 1 -> 2; 3 -> 4
  relative :: bays where [I got skunked](rewarded=false) I [traded for a fresh one](action=switch) :: 1 -> 2
  unless :: I [used the same canoe](action=stay) except when [the bobber never moved](rewarded=false) :: !2 -> 1
  and :: [normal crossing](rare=false) plus [a perch in the bucket](rewarded=true) and i would [do it all over again](action=stay) :: 1 & 2 -> 3
  prohibit :: I did not [swap boats](action=switch) after [the whirlpool thing](rare=true), that was just bad luck. :: 2 -> !1
  temporal :: I [toured the lake](action=switch) until [something tugged](rewarded=true) :: 1 U 2
  unknown :: I [left a pond](action=switch) when [its catch rate fell under half](?condition) :: 2 -> 1
  unknown :: if [no fish](rewarded=false) i [recast there](action=stay) [for up to 3 more goes](?condition) :: 1 & 3 -> 2
  unknown :: [When the water looked darker](?condition) I [stayed](action=stay). :: 1 -> 2
  unknown :: after [a miss](rewarded=false) i [just chose randomly](?action) :: 1 -> 2
  none :: The north shore was better in the begining and the south later. :: none
  none :: i was trying to remember which boat goes to which shore :: none
  none :: when you catch a fish it plays a nice splash sound :: none
  none :: Mostly intuition I guess?? :: none
  none :: Other people probably stay after a catch, I dont see why that would help. :: none
---
name: prospector task
variables:
  yield: {means: the last attempt produced a payoff, values: [true, false], looks_back: true}
  loss_event: {means: a random event took away earnings last round, values: [true, false], looks_back: true}
  rounds_left: {means: rounds remaining, unit: rounds, words: {few: "< 5", many: "> 30"}}
decisions:
  site: {again: use the same option, elsewhere: use another option, bank: stop and bank the earnings}
statements: |
  temporal :: I [worked a shaft](site=again) until [the vein gave out](yield=false), then I [sank a new one](site=elsewhere). :: 1 U 2; 2 -> 3
  relative :: [kept swinging at the rock](site=again) that [glittered](yield=true) :: 2 -> 1
  plain :: if [it was just gravel](yield=false) i [hauled my pick to the next tunnel](site=elsewhere) :: 1 -> 2
  plain :: upon [getting robbed by the bandits](loss_event=true) i [cashed in what was left](site=bank) :: 1 -> 2
  number :: with [less then 3 turns to go](rounds_left<3) I [took my gold to town](site=bank) :: 1 -> 2
  temporal :: when [i hit a nugget](yield=true) i [drilled right there](site=again) till [it was only dirt](yield=false), after that [a different seam in the same hill](site=elsewhere) :: 1 -> (2 U 3); 3 -> 4
  plain :: The idea is simple, you search one mine that [is producing](yield=true) and then you [bleed it dry](site=again). :: 1 -> 2
  and :: If [I came up with nothing](yield=false) and [there was still loads of game left](rounds_left=many) I [scouted other claims](site=elsewhere) :: 1 & 2 -> 3
  plain :: I assumed each hole has one gem only, so I [abandoned the hole](site=elsewhere) that [just gave one](yield=true) :: 2 -> 1
  plain :: [no gold yet](yield=false) means its deeper down so i [carried on digging](site=again) :: 1 -> 2
  and :: as long as [the cart came out full](yield=true) and [no thief showed up](loss_event=false) I [stayed put](site=again) :: 1 & 2 -> 3
  temporal :: If [my pan was empty](yield=false) I [gave it one more swirl](site=again). If [empty again](yield=false), I [headed upstream](site=elsewhere). :: 1 -> 2; 3 & X 3 -> X 4
  or :: [rubble](yield=false) or [outlaws raiding my bag](loss_event=true), either way i [relocated](site=elsewhere) :: 1 | 2 -> 3
  prohibit :: Never [quit and collect](site=bank) while [you are striking it rich](yield=true) :: 2 -> !1
  context :: It was quite repetitive. At some point [the game was almost over](rounds_left=few). Then I [locked in my money](site=bank). :: 1 -> 2
  two :: [dug there again](site=again) if [it had ore](yield=true), else [somewhere fresh](site=elsewhere) :: 2 -> 1; !2 -> 3
  unknown :: I [cashed out](site=bank) once [i had ten nuggets](?condition) :: 2 -> 1
  unknown :: I [favoured the same mine](site=again) if [it had been reliable in the long run](?condition) :: 2 -> 1
  unknown :: after [a dud](yield=false) i [bought a better shovel](?action) :: 1 -> 2
  unknown :: even after [gold](yield=true) I [peeked at the other caves](site=elsewhere) [one time in five](?condition) :: 1 & 3 -> 2
  none :: The bandits came way too often in my opinion :: none
  none :: if a mine is used a lot it gives less, i think :: none
  none :: I started with the left cave for no reason. :: none
  none :: wish i had banked before the robbers came :: none
  none :: maximise gold, minimise rocks :: none
---
name: snack machines
variables:
  delivered: {means: outcome of the last choice was good, values: [true, false], looks_back: true}
  glitch: {means: the computer overrode the last choice at random, values: [true, false], looks_back: true}
decisions:
  button: {same: stick with the last option, different: take an alternative}
statements: |
  plain :: if [it ate my coin](delivered=false) i [went to the machine next to it](button=different) :: 1 -> 2
  relative :: I [fed another coin into the one](button=same) that [had dropped a chocolate](delivered=true). :: 2 -> 1
  temporal :: I [pressed B4 over and over](button=same) until [it jammed](delivered=false), then I [pressed another slot in the same machine](button=different) :: 1 U 2; 2 -> 3
  temporal :: [try them all in turn](button=different) until [chips fall out](delivered=true). Then [stick](button=same). :: 1 U 2; 2 -> 3
  temporal :: in case [a can rolled out](delivered=true) i [remained there](button=same) until [it was out of stock](delivered=false) and then i [changed](button=different) :: 1 -> (2 U 3); 3 -> 4
  plain :: When [the wrong number lit up by itself](glitch=true) I [re-entered my original one](button=same). :: 1 -> 2
  and :: if [the keypad went crazy](glitch=true) and [i got a treat out of it](delivered=true) i [went over to that other slot](button=different) :: 1 & 2 -> 3
  plain :: like in real life, when [the bag got stuck](delivered=false) I [hit the very same button](button=same) :: 1 -> 2
  plain :: I like variety!! after [getting my snack](delivered=true) I [sampled something else](button=different) :: 1 -> 2
  plain :: spot one that [works](delivered=true) and then [empty it](button=same) :: 1 -> 2
  plain :: I [had no reason to move and didnt](button=same) as long as [food came](delivered=true) :: 2 -> 1
  temporal :: Upon [going hungry](delivered=false) twice in a row, I [defected to the blue machine](button=different). :: 1 & X 1 -> X 2
  prohibit :: i refused to [put more money in a machine](button=same) that [just ripped me off](delivered=false) :: 2 -> !1
  two :: [the tray had something](delivered=true), [again](button=same); [the tray had nothing](delivered=false), [not that one but its twin](button=different) :: 1 -> 2; 3 -> 4
  unless :: when [nothing fell](delivered=false) i [walked down the hall](button=different) unless [it was one of those error rounds](glitch=true) :: 1 & !3 -> 2
  always :: I just always [pushed the same thing](button=same) regardless of whether it gave anything :: 1
  unknown :: i [used the same one](button=same) [in blocks of five](?condition) :: 2 -> 1
  unknown :: I [dropped a machine](button=different) if [it failed more than it worked](?condition) :: 2 -> 1
  unknown :: If [it swallowed the money](delivered=false) I [used the shake option](?action). :: 1 -> 2
  unknown :: when [i won](delivered=true) [a snack i personally dislike](?condition) i [switched](button=different) :: 1 & 2 -> 3
  none :: This made me hungry :: none
  none :: the machines were not equal, one was clearly broken most of time :: none
  none :: When the error appeared the computer picked instead of me. :: none
  none :: I have no idea how to describe it, I just clicked :: none
  none :: In practice rounds I was confused about which key is same and which is other. :: none
---
name: bee foraging game
variables:
  gain: {means: points were gained on the last visit, values: [true, false], looks_back: true}
  blown: {means: the last move went astray by chance, values: [true, false], looks_back: true}
  rival: {means: another player made the same choice last round, values: [true, false], looks_back: true}
decisions:
  visit: {revisit: return to the same option, explore: go to a new option}
statements: |
  relative :: i [buzzed back to the flower](visit=revisit) that [had nectar](gain=true) :: 2 -> 1
  temporal :: I [sucked on one tulip](visit=revisit) until [it wilted on me](gain=false) then [flew to the daisies](visit=explore) :: 1 U 2; 2 -> 3
  plain :: If [some other bee was sitting on my blossom](rival=true) I [found my own](visit=explore). :: 1 -> 2
  and :: as long as [it was sweet](gain=true) and [i had it to myself](rival=false) i [landed there each time](visit=revisit) :: 1 & 2 -> 3
  plain :: upon [a gust carrying me to the wrong meadow](blown=true), I [set the same course again](visit=revisit) :: 1 -> 2
  temporal :: If [my honey jar went up](gain=true), [hang around](visit=revisit) until [the pollen is gone](gain=false), then [another bloom in the same bed](visit=explore). :: 1 -> (2 U 3); 3 -> 4
  plain :: I thought like a real bee. A flower that [I just drank from](gain=true) is empty now so I [went on to the next](visit=explore). :: 1 -> 2
  plain :: when [the bud was still closed](gain=false) i [waited on it for another go](visit=revisit) :: 1 -> 2
  plain :: Find a plant that [gives honey](gain=true), then [make it your home](visit=revisit) :: 1 -> 2
  or :: i [flew off](visit=explore) if [it was crowded](rival=true) or [there wasnt a drop](gain=false) :: 2 | 3 -> 1
  temporal :: if [the poppy was dry](gain=false) and on the following trip [dry again](gain=false), [goodbye poppy](visit=explore) :: 1 & X 2 -> X 3
  and :: [no wind](blown=false) and [still no honey](gain=false) told me the patch is bad, so I [crossed to the other garden](visit=explore) :: 1 & 2 -> 3
  context :: Often [I came home with full legs of pollen](gain=true). Then I [flew the identical route](visit=revisit). Otherwise I [roamed](visit=explore). :: 1 -> 2; !1 -> 3
  prohibit :: i didnt [go back to roses](visit=revisit) where [i bumped into the other player](rival=true) :: 2 -> !1
  temporal :: [flitted around](visit=explore) untill [i tasted sugar](gain=true), then [settled](visit=revisit) :: 1 U 2; 2 -> 3
  unless :: Unless [it fed me](gain=true), I [was gone](visit=explore). :: !1 -> 2
  unknown :: i [returned to the flower](visit=revisit) [with the best odds so far](?condition) :: 2 -> 1
  unknown :: I [moved on](visit=explore) after [the sixth sip](?condition), good or not :: 2 -> 1
  unknown :: when [there was no nectar](gain=false) i [let the timer run out](?action) :: 1 -> 2
  unknown :: If [the wind took me](blown=true) I [changed field](visit=explore) [on a 50/50 whim](?condition). :: 1 & 3 -> 2
  none :: if two bees land together the nectar is split :: none
  none :: The purple flowers looked all the same to me (im colorblind) :: none
  none :: I had a strategy at the start but it fell apart. :: none
  none :: the other bee kept leaving whenever it got nothing :: none
  none :: It was relaxing. No technical problems. :: none
---
name: advisers study
variables:
  correct: {means: the source consulted last turned out right, values: [true, false], looks_back: true}
  garbled: {means: random noise corrupted the last message, values: [true, false], looks_back: true}
decisions:
  consult: {same: consult the same source, another: consult a different source, alone: decide without advice}
statements: |
  relative :: I [listened again to the monk](consult=same) whose [tip had come true](correct=true) :: 2 -> 1
  plain :: if [the old man lied to me](correct=false) i [asked the girl instead](consult=another) :: 1 -> 2
  temporal :: I [trusted her](consult=same) until [she led me into the swamp](correct=false), then I [hired a new guide](consult=another). :: 1 U 2; 2 -> 3
  temporal :: If [his horse came in](correct=true) I [followed him](consult=same) until [he blew it](correct=false), then I [went by my own nose](consult=alone). :: 1 -> (2 U 3); 3 -> 4
  plain :: when [the pigeon arrived with smudged letter](garbled=true) i [wrote to the same person](consult=same) :: 1 -> 2
  plain :: get one who [knows what hes talking about](correct=true) and then [cling to him](consult=same) :: 1 -> 2
  temporal :: fool me once ok, but if [I was fooled](correct=false) two times back to back I [fired him](consult=another) :: 1 & X 1 -> X 2
  plain :: Upon [bad advice](correct=false) I [ignored all of them and used my head](consult=alone). :: 1 -> 2
  plain :: nobody is right twice so after [she nailed it](correct=true) i [turned to her colleague](consult=another) :: 1 -> 2
  plain :: Everyone makes mistakes. I [went back to the one](consult=same) that [had been off](correct=false), expecting him to make up for it. :: 2 -> 1
  and :: if [the line was clear](garbled=false) and [what he said was rubbish](correct=false), [another expert in the same office](consult=another) :: 1 & 2 -> 3
  plain :: as long as [the forecasts held](correct=true) [she stayed my oracle](consult=same) :: 1 -> 2
  prohibit :: I would not [go solo](consult=alone) after [getting a good hint](correct=true) :: 2 -> !1
  two :: [truth](correct=true) > [keep the guy](consult=same), [fib](correct=false) > [next guy](consult=another) :: 1 -> 2; 3 -> 4
  or :: I [rang him once more](consult=same) if [he was spot on](correct=true) or if [I only heard static](garbled=true). :: 2 | 3 -> 1
  temporal :: i [cycled thru the sages](consult=another) until [one hit the mark](correct=true). then i [locked on](consult=same) :: 1 U 2; 2 -> 3
  unknown :: I [kept the adviser](consult=same) who [had been right the most times](?condition). :: 2 -> 1
  unknown :: if [he sounded very confident](?condition) i [stayed with him](consult=same) :: 1 -> 2
  unknown :: after [a wrong tip](correct=false) i [lowered my bet](?action) :: 1 -> 2
  unknown :: I [replaced her](consult=another) at [three strikes altogether](?condition) :: 2 -> 1
  none :: The bearded one looked untrustworthy but that is just the picture :: none
  none :: I kept a rough picture in my head of who is who. :: none
  none :: they all were wrong sometimes, even when the message was clear :: none
  none :: Maybe it would be smarter to ignore them when they fail, who knows :: none
  none :: n/a :: none
---
name: penalty shootout app
variables:
  scored: {means: my last move won the round, values: [true, false], looks_back: true}
  opponent_repeated: {means: the opponent repeated their move last round, values: [true, false], looks_back: true}
  slip: {means: my last move was altered by a random error, values: [true, false], looks_back: true}
decisions:
  play: {repeat: play the same move, vary: play a different move}
statements: |
  plain :: if [it went in](scored=true) i [aimed at that corner again](play=repeat) :: 1 -> 2
  relative :: I [gave up on the side](play=vary) where [he had saved it](scored=false). :: 2 -> 1
  temporal :: [kept blasting it top left](play=repeat) until [the keeper caught on and stopped one](scored=false), then [went low right](play=vary) :: 1 U 2; 2 -> 3
  plain :: After [the net bulged](scored=true) I [picked the opposite post](play=vary) because he would expect the same. :: 1 -> 2
  plain :: double bluff: when [he blocked me](scored=false) i [shot at the exact same place](play=repeat) :: 1 -> 2
  plain :: Upon [losing my footing on the wet grass](slip=true) I [retook the shot I had planned](play=repeat) :: 1 -> 2
  and :: if [the goalie dived like he did before](opponent_repeated=true) and [got a glove on it](scored=false) i [mixed it up](play=vary) :: 1 & 2 -> 3
  temporal :: When [I beat him](scored=true), I [exploited that gap](play=repeat) until [I was denied](scored=false). Then [another height on the same side](play=vary). :: 1 -> (2 U 3); 3 -> 4
  plain :: as long as [he kept jumping the one way](opponent_repeated=true) i [didnt alter a thing](play=repeat) :: 1 -> 2
  plain :: I dont follow football at all. I would find an angle that [makes the crowd cheer](scored=true) and then [abuse it](play=repeat). :: 1 -> 2
  temporal :: if [goal](scored=true) and after that [goal again](scored=true) then i [changed, before he learns](play=vary) :: 1 & X 2 -> X 3
  two :: if [he tried a new direction](opponent_repeated=false) [so did I](play=vary), if not I [held my line](play=repeat) :: 1 -> 2; !1 -> 3
  and :: [clean strike](slip=false) but [straight into his arms](scored=false) = [new target](play=vary) :: 1 & 2 -> 3
  prohibit :: you dont [change a kick](play=vary) that [just won](scored=true) :: 2 -> !1
  unless :: I [alternated corners](play=vary) unless [the ball had bobbled](slip=true). :: !2 -> 1
  always :: always [a different corner than before](play=vary), hit or miss :: 1
  unknown :: I [shot the same way](play=repeat) if [he rarely went there over the match](?condition) :: 2 -> 1
  unknown :: when [i missed](scored=false) i [looked at the seconds on my clock to decide](?action) :: 1 -> 2
  unknown :: after [a goal](scored=true) i [repeated](play=repeat) [no more than twice](?condition) :: 1 & 3 -> 2
  unknown :: If [I was behind in the total score](?condition) I [switched sides](play=vary). :: 1 -> 2
  none :: the keeper went left whenever I had scored there, clever program :: none
  none :: I tried to be unpredictable :: none
  none :: If you slip the ball goes anywhere. :: none
  none :: Scored 31 of 60, not bad i think :: none
  none :: Do you mean in the first half or second half? :: none
