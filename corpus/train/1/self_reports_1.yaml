name: probabilistic reversal learning
variables:
  rewarded: {means: the previous choice was rewarded, values: [true, false], looks_back: true}
  changed_before: {means: I changed option on the previous trial, values: [true, false], looks_back: true}
decisions:
  choice: {repeat: choose the same option as last time, change: choose the other option}
statements: |
  plain :: if [the rabbit came out of the hat](rewarded=true) i [tapped that hat again](choice=repeat) :: 1 -> 2
  spoken :: I think I mostly [went over to the other hat](choice=change) whenever [mine turned out empty](rewarded=false), although to be honest the animation was so slow that I was also eating my lunch :: 2 -> 1
  two :: [bunny](rewarded=true): [same again](choice=repeat). [no bunny](rewarded=false): [swap](choice=change) :: 1 -> 2; 3 -> 4
  two :: My strategy was very simple one, when [I have found the animal](rewarded=true) I [remain with this hat](choice=repeat), in contrary case I [take the second one](choice=change). :: 1 -> 2; !1 -> 3
  and :: I tended to [give a hat another chance](choice=repeat) if [I had only just moved to it](changed_before=true) and [it came up with nothing](rewarded=false) (one go is not really a fair test). :: 2 & 3 -> 1
  prohibit :: never [walked away from a hat](choice=change) [that had just given me a rabit](rewarded=true), that would be silly :: 2 -> !1
  unless :: i [stuck with what i had](choice=repeat) unless [it let me down](rewarded=false) :: !2 -> 1
  or :: After [a win](rewarded=true) or [a fresh switch](changed_before=true) I [stayed put](choice=repeat), the rest of the time I [jumped across](choice=change). :: 1 | 2 -> 3; !(1 | 2) -> 4
  and :: when [I'd picked the same hat as the go before](changed_before=false) and [the magician showed it was bare](rewarded=false) I [tryed its neighbour](choice=change), no idea if that is what you were looking for :: 1 & 2 -> 3
  context :: There were two top hats and you had to guess. Sometimes [I got the little white rabbit](rewarded=true). In those cases I [didnt change my pick](choice=repeat). :: 1 -> 2
  context :: Experimenter: Did you [change hats](choice=change) after [finding a rabbit](rewarded=true)? Participant: no, never did that. :: 2 -> !1
  temporal :: I [kept clicking the same hat](choice=repeat) until [it stopped producing rabbits](rewarded=false) :: 1 U 2
  temporal :: if [it was empty](rewarded=false) twice in a row then i [moved to the other side](choice=change) :: 1 & X 1 -> X 2
  temporal :: As long as [it was working](rewarded=true) I [kept with the hat](choice=repeat), then when [it failed](rewarded=false) I [changed over](choice=change). :: 1 -> 2; 3 -> 4
  temporal :: once [I struck lucky](rewarded=true) I [sat on that hat](choice=repeat) up to the point [I drew a blank](rewarded=false), which could be quite a while in the first block :: 1 -> (2 U 3)
  temporal :: it took [a miss](rewarded=false) three times running for me to [abandon my hat](choice=change) :: 1 & X 1 & X X 1 -> X X 2
  unknown :: I [stayed with a hat](choice=repeat) if [it had paid more often over the last ten or so goes](?condition) :: 2 -> 1
  unknown :: after [an empty one](rewarded=false) i [picked the purple hat](?action), its my favorite color :: 1 -> 2
  unknown :: Whenever [I had a feeling the rabbit was about to move](?condition) I [switched](choice=change), sometimes it was right. :: 1 -> 2
  unknown :: [no rabbit](rewarded=false) [near the end of a block](?condition) = [swap hats](choice=change) :: 1 & 2 -> 3
  unknown :: I would [repeat](choice=repeat) when [I won](rewarded=true), except if [the hats had traded places on the screen](?condition), that threw me :: 2 & !3 -> 1
  unknown :: i always [took the hat on the left](?action) :: 1
  none :: At first I explored at random to get a feel for the hats. :: none
  none :: I believe if a hat gave the rabbit five times the program moves it to the other hat :: none
  none :: the striped one seemed to pay best in the beginning, later not so much :: none
  none :: I called them Harry and Houdini in my head so I could remember which was which. :: none
  none :: Even when you choose the correct hat there is sometimes no rabbit, which I found unfair and little bit stressing. :: none
  none :: looking back I probably should have switched sooner when it was empty :: none
  none :: no strategy realy, just clicked :: none
  none :: It felt like whenever I changed, the rabbit changed too, as if it was watching me lol :: none
---
name: card sorting with a hidden rule
variables:
  feedback: {means: feedback on the previous card, values: [right, wrong], looks_back: true}
  last_rule: {means: the feature I sorted the previous card by, values: [colour, shape, number], looks_back: true}
  streak: {means: correct sorts in a row, unit: cards, words: {short: "< 3", long: "> 8"}}
  ambiguous: {means: the card matches one pile on two features, values: [true, false]}
  seconds_left: {means: time left to place this card, unit: s, words: {running out: "< 2", plenty: "> 6"}}
decisions:
  sort: {colour: match by colour, shape: match by shape, number: match by number of symbols}
  hint: {ask: press the hint button, manage: do without a hint}
statements: |
  and :: If [I had gone by color](last_rule=colour) and [the postmaster frowned](feedback=wrong), I [matched the shapes on the stamps](sort=shape). :: 1 & 2 -> 3
  two :: [shape](last_rule=shape) + [buzzer](feedback=wrong) -> [count them](sort=number); [number](last_rule=number) + [buzzer](feedback=wrong) -> [colours](sort=colour) :: 1 & 2 -> 3; 4 & 5 -> 6
  spoken :: ok so [that one was accepted](feedback=right) and [I did it on how many there were](last_rule=number) so I'm gonna [count again](sort=number), three crosses, there :: 1 & 2 -> 3
  plain :: when [the timer bar was nearly gone](seconds_left=running out) i just [put red with red, blue with blue etc](sort=colour) because it is the quickest thing for the eye to see :: 1 -> 2
  number :: After [ten or more correct in a row](streak>=10) I tended to [ask for the clue](hint=ask), I am not sure it cost anything. :: 1 -> 2
  prohibit :: I didnt [use the hint](hint=ask) with [less than 3 secs on the clock](seconds_left<3), no time to read it anyway :: 2 -> !1
  unless :: i wouldnt [click the lightbulb](hint=ask) unless [the letter could go in the same tray for two different reasons](ambiguous=true) :: !2 -> !1
  or :: I [requested help](hint=ask) in case of [a mistake](feedback=wrong) or [a card which fits a pile in two ways](ambiguous=true), provided [there was lots of time](seconds_left=plenty). :: (2 | 3) & 4 -> 1
  negation :: if [my last try wasnt by shape](last_rule!=shape) and [it got rejected](feedback=wrong) then [stars with stars, circles with circles](sort=shape) :: 1 & 2 -> 3
  context :: What did I do when [I was on a long run](streak=long)? Honestly I [pressed for a tip](hint=ask). Only if [I had more than four seconds](seconds_left>4) though. :: 1 & 3 -> 2
  context :: Q: So after [an error](feedback=wrong) you [looked at the hint](hint=ask)? A: yes pretty much every time :: 1 -> 2
  temporal :: I went on [sorting on the ink colour](sort=colour) untill [it told me incorrect](feedback=wrong) :: 1 U 2
  temporal :: When [I got the red X](feedback=wrong) two times one after other, I [took the hint](hint=ask). :: 1 & X 1 -> X 2
  temporal :: if [a card was a double match](ambiguous=true) then on the card after it I [went by outline](sort=shape) just to check :: 1 -> X 2
  temporal :: once [colour](last_rule=colour) [was marked wrong](feedback=wrong) I would not [go back to colour](sort=colour) before [I'd had 5 right in a row](streak>=5) :: 1 & 2 -> (!3 W 4)
  unknown :: I [sorted by number](sort=number) when [it was the rule that hadn't come up for the longest](?condition). :: 2 -> 1
  unknown :: if [wrong](feedback=wrong): [dump it in the far right tray](?action) :: 1 -> 2
  unknown :: for [the yellow cards](?condition) i [used the shape](sort=shape) as i am slightly colorblind and they looked green to me :: 1 -> 2
  unknown :: When [I was told wrong](feedback=wrong) but [suspected that my mouse had slipped](?condition) I [checked the hint](hint=ask). :: 1 & 2 -> 3
  unknown :: With [hardly any time left](seconds_left=running out) I [matched on the size of the symbols](?action) :: 1 -> 2
  unknown :: [few cards left in the deck](?condition), so [colour](sort=colour), lets just get it done :: 1 -> 2
  none :: I think the rule changes when you get ten right, but it might have been eight. :: none
  none :: kept whispering colour shape number, colour shape number like a little song :: none
  none :: We were post office workers and had to put letters in four trays without being told how. :: none
  none :: If the card matches on two things then the feedback tells you nothing, that is a flaw of your design imo :: none
  none :: Number was hardest for me and colour the most easy. :: none
  none :: the first few were pure trial and error :: none
  none :: Was there really a hint button?? I would have used it after every mistake if I had noticed :: none
  and :: It took me embarrassingly long to get the idea but in the end if [I had been counting the symbols](last_rule=number) and [the screen said no](feedback=wrong) I [looked at what form they were](sort=shape), and that got me through the second half without too much swearing :: 1 & 2 -> 3
  prohibit :: with [only a couple right so far in the run](streak=short) i didnt [waste a hint](hint=ask) (you only got five, or was it six) :: 1 -> !2
---
name: ice fishing game
variables:
  caught: {means: the last cast caught a fish, values: [true, false], looks_back: true}
  wait: {means: time since the last bite, unit: s, words: {brief: "< 5", ages: "> 25"}}
  fish_here: {means: fish caught at this hole so far, unit: fish, words: {few: "< 3", many: "> 8"}}
  rivals_here: {means: other players at my hole, unit: players, words: {alone: "< 1", crowded: "> 3"}}
  rival_caught: {means: a player at another hole just caught a fish, values: [true, false]}
  ice: {means: ice under me, values: [solid, cracking]}
  bait: {means: bait left, unit: pieces, words: {low: "< 4", plenty: "> 15"}}
decisions:
  move: {stay: cast again at this hole, drill: drill a new hole, join: walk to another player's hole}
  shop: {buy: buy more bait, save: buy nothing}
statements: |
  plain :: [Got a perch](caught=true), [line straight back in](move=stay). :: 1 -> 2
  number :: I sort of counted in my head and if [nothing had nibbled for more than twenty seconds](wait>20) I packed up and [made a fresh hole](move=drill), it was probably not optimal but it kept me from getting bored :: 1 -> 2
  and :: when [I saw somebody across the lake pull one out](rival_caught=true) and [my own hook came up bare](caught=false) i [went over to them](move=join) (sorry to that person) :: 1 & 2 -> 3
  unless :: I tended to [stay where I was](move=stay) after [a catch](caught=true), except when [the surface started splitting](ice=cracking). :: 2 & !3 -> 1
  two :: [too many ppl round me](rivals_here=crowded) = [new hole](move=drill), [worms almost gone](bait=low) = [restock](shop=buy) :: 1 -> 2; 3 -> 4
  prohibit :: As long as [I had the spot to myself](rivals_here=alone) and [it had given at least 4 fishes](fish_here>=4) I did not [go to the others](move=join). :: 1 & 2 -> !3
  or :: either [a really long dry spell](wait=ages) or [that creaking ice](ice=cracking) made me [get the auger out](move=drill) :: 1 | 2 -> 3
  number :: [down to two worms or less](bait<=2) I [paid for a new tub](shop=buy) and [started over at a hole of my own making](move=drill) :: 1 -> 2 & 3
  context :: The other anglers were the main thing I watched. Now and then [one of them landed something further off](rival_caught=true). Thats when I [walked across](move=join). :: 1 -> 2
  temporal :: i [fished the same spot](move=stay) till [I had six out of it](fish_here>=6) :: 1 U 2
  temporal :: [Empty hook](caught=false) three casts in a row and I [drilled somewhere else](move=drill). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: if [a crowd gathered at mine](rivals_here=crowded) I would sooner or later [go and open another hole](move=drill), not always right away :: 1 -> F 2
  temporal :: After [landing a fish](caught=true) I [carried on casting there](move=stay) until [the ice began to go](ice=cracking) or [30 seconds had passed with no bite](wait>=30). :: 1 -> (2 U (3 | 4))
  unknown :: I [stayed](move=stay) when [the fish](caught=true) was [a big one](?condition) :: 2 & 3 -> 1
  unknown :: if [no bite for ages](wait=ages) I [let the line down deeper](?action) :: 1 -> 2
  unknown :: I [went next to another player](move=join) if [he was top of the leaderboard](?condition), he must know something :: 2 -> 1
  unknown :: [Close to the shore](?condition) and [on my own](rivals_here=alone) I think I mostly [kept casting](move=stay). :: 1 & 2 -> 3
  unknown :: when [the ice cracked](ice=cracking) i [headed for the north corner](?action) :: 1 -> 2
  unknown :: I [bought bait](shop=buy) whenever [the price dropped](?condition), even though I never came close to using it all :: 2 -> 1
  none :: My theory is that the fish swim in one group and if too many people drill they get scared off. :: none
  none :: the middle of the lake seemed best overall :: none
  none :: I fish in real life and this is nothing like it :: none
  none :: The green player followed me every time I caught something, very annoying. :: none
  none :: in the begining I only wandered around to understand the controls :: none
  none :: When you drill it takes about five seconds and you can't catch during that. :: none
  none :: I had planned to leave whenever it got crowded but never actually did it :: none
  plain :: okay [plenty of worms still](bait=plenty), [ice looks fine](ice=solid), so, yeah, [another go right here](move=stay) :: 1 & 2 -> 3
  context :: Did the [cracking ice](ice=cracking) make you [move to another player](move=join)? - Yes it did, always. :: 1 -> 2
  and :: I am not sure this counts as strategy but when [the hole had given me barely anything](fish_here=few) and [three or more guys were standing at it](rivals_here>=3) I would [go bore my own](move=drill), I dont like crowds in the real life either :: 1 & 2 -> 3
---
name: repeated trust game
variables:
  repaid: {means: the partner returned a fair share last round, values: [true, false], looks_back: true}
  trusted_before: {means: I trusted last round, values: [true, false], looks_back: true}
  new_partner: {means: this is the first round with this partner, values: [true, false]}
  promise: {means: the partner sent a promise this round, values: [true, false]}
decisions:
  stance: {trust: trust the partner, distrust: do not trust the partner}
statements: |
  plain :: If [the merchant came back with my half of the profit](repaid=true) I [lent him the coins again](stance=trust). :: 1 -> 2
  two :: [got paid back](repaid=true) - [invest](stance=trust). [got robbed](repaid=false) - [keep my gold](stance=distrust) :: 1 -> 2; 3 -> 4
  spoken :: I am by nature optimistic person so with [a trader I never met before](new_partner=true) I [gave the purse](stance=trust), because somebody has to make first step otherwise nobody earns :: 1 -> 2
  and :: when [he'd pocketed everything](repaid=false) and [then wrote I swear I'll pay](promise=true) i [held on to my money](stance=distrust), talk is cheap :: 1 & 2 -> 3
  or :: I think I mostly [funded the voyage](stance=trust) if [they gave their word](promise=true) or [had been decent with me the round before](repaid=true) :: 2 | 3 -> 1
  unless :: Didn't [hand anything over](stance=trust) to [strangers](new_partner=true) unless [there was a pledge in the chat box](promise=true). :: 2 & !3 -> !1
  negation :: with neither [a promise](promise=true) nor [a fair split last time](repaid=true) I [kept the purse shut](stance=distrust) :: !1 & !2 -> 3
  and :: If [I had sat the previous round out](trusted_before=false) and [it was still the same captain](new_partner=false) I [risked it](stance=trust) (to see whether he had learnt his lesson). :: 1 & 2 -> 3
  always :: i always [sent the money](stance=trust), its not real money anyway :: 1
  context :: Some of them [said nothing at all before the round](promise=false). I [left my coins at home](stance=distrust) for those. Unless [they'd just paid me properly](repaid=true). :: 1 & !3 -> 2
  temporal :: once [somebody cheated me](repaid=false) I [sent nothing](stance=distrust) until [a new merchant showed up](new_partner=true) :: 1 -> (2 U 3)
  temporal :: I forgave one time but if [he kept my share](repaid=false) twice in a row I [stopped lending](stance=distrust). :: 1 & X 1 -> X 2
  temporal :: I just [kept backing them](stance=trust) till [they stiffed me](repaid=false), simple as that :: 1 U 2
  temporal :: whenever [I had withheld](trusted_before=false) I did eventually [try lending again](stance=trust), i cant hold a grudge :: 1 -> F 2
  temporal :: as long as [the gold kept coming back](repaid=true) I [kept it going out](stance=trust), and the moment it didn't I [closed the bank](stance=distrust) :: 1 -> 2; !1 -> 3
  unknown :: I [invested](stance=trust) when [the face looked kind](?condition) :: 2 -> 1
  unknown :: If [they paid back](repaid=true) I [doubled the amount I sent](?action). :: 1 -> 2
  unknown :: [honest most of the time across the whole game](?condition) -> [lend](stance=trust) :: 1 -> 2
  unknown :: on [the very last round with each trader](?condition) i [kept everything](stance=distrust) even with a promise since they have no reason to return it :: 1 -> 2
  unknown :: I tended to [refuse](stance=distrust) when [they promised](promise=true) [with too many exclamation marks](?condition) :: 2 & 3 -> 1
  unknown :: After [being betrayed](repaid=false) I [sent the angry emoji](?action) :: 1 -> 2
  none :: I'm fairly sure the partners were bots, they answered way too fast. :: none
  none :: if you send the coins they get tripled and then the merchant decides how to split :: none
  none :: The one with the beard was most generous, the lady in blue less. :: none
  none :: I guess that when they promise they are actually more probable to steal, but I did not use this information. :: none
  none :: felt genuinely hurt when he kept it all!! :: none
  none :: my mother says never lend to strangers, clearly I didn't listen :: none
  none :: I tried keeping a tally on my fingers of who was nice but lost track :: none
  none :: Q: Did a promise make you more willing to lend? A: Hard to say, I barely read them. :: none
---
name: matching pennies
variables:
  won: {means: I won the previous round, values: [true, false], looks_back: true}
  they_switched: {means: the opponent changed side in the previous round, values: [true, false], looks_back: true}
  ahead: {means: I lead on points, values: [true, false]}
decisions:
  play: {repeat: play the same side again, change: play the other side}
statements: |
  plain :: if [goal](won=true): [same corner](play=repeat) :: 1 -> 2
  spoken :: I figured the keeper would expect me to repeat, so after [scoring](won=true) I [aimed at the opposite post](play=change), kind of a double bluff, not sure it did anything :: 1 -> 2
  two :: When [he saved it](won=false) I [shot the other way](play=change) and when [it went in](won=true) I [shot the same way](play=repeat). :: 1 -> 2; 3 -> 4
  and :: [goalie dived the same way as before](they_switched=false) and [stopped my penalty](won=false), so obviously I [flip](play=change) :: 1 & 2 -> 3
  unless :: I tended to [alternate](play=change) except when [I was up on the scoreboard](ahead=true) :: !2 -> 1
  prohibit :: i was careful not to [kick to the same place](play=repeat) when [the keeper had just changed his dive](they_switched=true) :: 2 -> !1
  or :: [Not being in the lead](ahead=false) or [having just missed out](won=false) was for me the signal to [try the other half of the net](play=change); otherwise I [did the same kick](play=repeat). :: 1 | 2 -> 3; !(1 | 2) -> 4
  and :: With [more points than the computer](ahead=true) I got lazy and [hit the same key](play=repeat), at least if [the previous shot had beaten him](won=true). :: 1 & 3 -> 2
  repair :: after [a save](won=false) I changed, wait no thats backwards, I [went for that same spot again](play=repeat) :: 1 -> 2
  context :: Interviewer: He [has just gone the opposite way to his last dive](they_switched=true). What now? P7: Um. I [don't change a thing](play=repeat). :: 1 -> 2
  temporal :: I [hammered one corner](play=repeat) until [the goalkeeper finally got a glove on it](won=false). :: 1 U 2
  temporal :: [scored](won=true) two in a row then [swap sides](play=change) before he catches on :: 1 & X 1 -> X 2
  temporal :: If [he switched his dive](they_switched=true) I waited, and the round after that I [switched as well](play=change). :: 1 -> X 2
  temporal :: from when [i lost the lead](ahead=false) i [zigzagged every kick](play=change) until [i was on top again](ahead=true) :: 1 -> (2 U 3)
  unknown :: After [a miss](won=false) I [shot left](?action), I'm left footed :: 1 -> 2
  unknown :: if [the keeper had gone right more than left overall](?condition) i [changed](play=change) :: 1 -> 2
  unknown :: I [repeated](play=repeat) when [he seemed to be leaning the other way during the run up](?condition). :: 2 -> 1
  unknown :: When [I was winning the match](ahead=true) I [flipped a real coin on my desk to decide](?action) :: 1 -> 2
  unknown :: [goal](won=true) [in sudden death](?condition), [stay](play=repeat) :: 1 & 2 -> 3
  unknown :: I [went the other way](play=change) any time [my gut said so](?condition) or [the last one got saved](won=false) :: 2 | 3 -> 1
  none :: I believe the computer remembers your last 3 or 4 kicks and if you repeat it punishes you. :: none
  none :: tried to be as random as possible but humans are bad at that :: none
  none :: Right side gave more goals I think :: none
  none :: 200 penalties is too many. my finger hurts :: none
  none :: Whenever I was ahead the keeper suddenly became much better, suspicious :: none
  none :: In theory one should play fifty fifty regardless of winning or losing, we had this in my economics course. :: none
  none :: the goalie tended to switch after he let one in :: none
  none :: If I did it again I might try staying after a save. :: none
  plain :: [Leveled or behind in score](ahead=false) I prefered [to vary the direction](play=change). :: 1 -> 2
  context :: It came down to the last kick. If [that had hit the net](won=true), great. I [copied it](play=repeat). :: 1 -> 2
