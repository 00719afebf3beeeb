name: halloween street
variables:
  payoff: {means: the last pick paid, values: [true, false], looks_back: true}
  surprise: {means: an unexpected event changed where the last pick led, values: [true, false], looks_back: true}
decisions:
  pick: {stay: repeat the pick, leave: pick something else}
statements: |
  relative :: I [rang again at the house](pick=stay) that [handed out sweets](payoff=true) :: 2 -> 1
  temporal :: [kept knocking at the witch's](pick=stay) until [her bowl was empty](payoff=false), then [went across the road](pick=leave) :: 1 U 2; 2 -> 3
  plain :: if [the porch light went off](payoff=false) i [tried another flat in the same block](pick=leave) :: 1 -> 2
  temporal :: If [granny gave me toffee](payoff=true) I [haunted her doorstep](pick=stay) until [she slammed the door](payoff=false), then I [did the neighbours](pick=leave). :: 1 -> (2 U 3); 3 -> 4
  and :: when [the ghost chased me into the wrong alley](surprise=true) and [i got lollies there](payoff=true), next i [took the other gate](pick=leave) :: 1 & 2 -> 3
  plain :: find a family that [treats](payoff=true) and then [just keep showing up](pick=stay) :: 1 -> 2
  plain :: It felt rude to beg twice so upon [getting a treat](payoff=true) I [skipped along to the next porch](pick=leave). :: 1 -> 2
  plain :: if [no one answered](payoff=false) i [leaned on the same bell](pick=stay), maybe they didnt hear :: 1 -> 2
  plain :: I [was a regular there](pick=stay) as long as [my bucket was filling up](payoff=true). :: 2 -> 1
  temporal :: [tricked](payoff=false) once, fine. [tricked again](payoff=false) right after, i [crossed them off and went on](pick=leave) :: 1 & X 2 -> X 3
  context :: So there were two streets. Occasionally [a black cat made me turn off](surprise=true). Then I [headed for my street once more](pick=stay). :: 1 -> 2
  two :: [candy](payoff=true) [same house](pick=stay) [no candy](payoff=false) [other house](pick=leave) :: 1 -> 2; 3 -> 4
  prohibit :: I avoided [revisiting people](pick=stay) who [had been stingy](payoff=false) :: 2 -> !1
  and :: I [changed streets](pick=leave) if [i arrived where i meant to](surprise=false) and [left with nothing](payoff=false). :: 2 & 3 -> 1
  temporal :: i [worked my way down the row](pick=leave) until [someone was generous](payoff=true) and then i [didnt go anywhere](pick=stay) :: 1 U 2; 2 -> 3
  unless :: [back to the vampire](pick=stay), except after [he gave me a rock](payoff=false) :: !2 -> 1
  unknown :: I [went back](pick=stay) to houses [with a pumpkin outside](?condition) :: 2 -> 1
  unknown :: if [nothing](payoff=false), [any door at random](?action) :: 1 -> 2
  unknown :: i [left](pick=leave) when [the sweets got less frequent over time](?condition) :: 2 -> 1
  unknown :: After [a closed door](payoff=false) I [knocked again](pick=stay) [until my fourth try](?condition). :: 1 & 3 -> 2
  none :: we dont have halloween in my country so it was new for me :: none
  none :: Each street had two houses and each house had its own chance. :: none
  none :: i hated it when the ghost appeared :: none
  none :: I was planning to count the sweets per house but lost track :: none
  none :: First I read the instructions carefuly. :: none
---
name: hen house task
variables:
  hit: {means: a reward followed the previous selection, values: [true, false], looks_back: true}
  disturbed: {means: an outside event spoiled the previous round, values: [true, false], looks_back: true}
decisions:
  selection: {perseverate: select the same one, alternate: select a different one, pass: make no selection this round}
statements: |
  plain :: when [she laid for me](hit=true) I [reached under her again](selection=perseverate) :: 1 -> 2
  relative :: i [moved on from hens](selection=alternate) that [only clucked](hit=false) :: 2 -> 1
  temporal :: I [collected from the speckled one](selection=perseverate) until [she stopped laying](hit=false), then from [another hen in the same coop](selection=alternate). :: 1 U 2; 2 -> 3
  plain :: after [the fox came](disturbed=true) i [let them calm down for a turn](selection=pass) :: 1 -> 2
  temporal :: if [there was an egg](hit=true), [same nest](selection=perseverate) until [just straw](hit=false), then [the nest beside](selection=alternate) :: 1 -> (2 U 3); 3 -> 4
  plain :: Find a chicken which [is in the mood to lay](hit=true) and then [visit only her](selection=perseverate). :: 1 -> 2
  plain :: I grew up on a farm. A hen cant do two eggs at once, so upon [taking one](hit=true) I [checked the brown hen instead](selection=alternate). :: 1 -> 2
  and :: if [the basket stayed empty](hit=false) due to [the fox raid](disturbed=true) i [didnt blame her and came back](selection=perseverate) :: 1 & 2 -> 3
  plain :: [no egg today](hit=false) means one tomorrow so i [stuck by her](selection=perseverate) :: 1 -> 2
  plain :: for as long as [breakfast kept appearing](hit=true) I [bothered the same bird](selection=perseverate) :: 1 -> 2
  temporal :: If [I got pecked instead of an egg](hit=false) twice in a row I [went to the other barn](selection=alternate). :: 1 & X 1 -> X 2
  two :: [quiet night](disturbed=false) and [bare nest](hit=false): [swap hen](selection=alternate). [weasel attack](disturbed=true): [skip](selection=pass). :: 1 & 2 -> 3; 4 -> 5
  temporal :: when [the storm scared them](disturbed=true) i [stayed out of the coop](selection=pass) until [it was peaceful](disturbed=false) :: 1 -> (2 U 3)
  prohibit :: i never [sat out](selection=pass) right after [finding an egg](hit=true) :: 2 -> !1
  context :: I [looked in box after box](selection=alternate) until [I felt an egg](hit=true). Then I [kept to that box](selection=perseverate). :: 1 U 2; 2 -> 3
  unless :: I didn't [go back to her](selection=perseverate) unless [she had produced](hit=true) :: !2 -> !1
  unknown :: [stayed with the hen](selection=perseverate) that [laid most days](?condition) :: 2 -> 1
  unknown :: I [changed bird](selection=alternate) [every three eggs](?condition). :: 2 -> 1
  unknown :: if [she had nothing](hit=false) i [threw her some corn](?action) :: 1 -> 2
  unknown :: when [my hand got tired](?condition) i [let a round go by](selection=pass) :: 1 -> 2
  none :: The white hen was useless lol :: none
  none :: if the fox comes the egg is lost even when she laid :: none
  none :: I gave the chickens names so I can remember them. :: none
  none :: i dont think switching or staying made any diference :: none
  none :: Trial and error basically. :: none
---
name: street musician game
variables:
  earned: {means: the last round brought in something, values: [true, false], looks_back: true}
  redirected: {means: the player was reassigned by chance last round, values: [true, false], looks_back: true}
  points: {means: points collected so far, unit: points, words: {low: "< 20", high: "> 100"}}
decisions:
  location: {hold: keep the current choice, change: change the choice}
statements: |
  plain :: as long as [coins were landing in my hat](earned=true) i [played on at that corner](location=hold) :: 1 -> 2
  relative :: I [set up again at the fountain](location=hold) where [people had tipped](earned=true). :: 2 -> 1
  temporal :: [busked outside the station](location=hold) til [the crowd dried up](earned=false), then [dragged my amp to the park](location=change) :: 1 U 2; 2 -> 3
  plain :: If [everybody walked past](earned=false) I [tried another bench in the same square](location=change). :: 1 -> 2
  plain :: upon [being moved along by the policeman](redirected=true) i [sneaked back to my usual pitch](location=hold) :: 1 -> 2
  temporal :: if [they clapped and paid](earned=true) i [did encores](location=hold) until [the hat was empty](earned=false) and then i [packed up for a new street](location=change) :: 1 -> (2 U 3); 3 -> 4
  number :: once [i had over 80 points](points>80) i could afford to [wander](location=change) :: 1 -> 2
  and :: when [my total was still poor](points=low) and [a place gave me something](earned=true) I [clung to it](location=hold) :: 1 & 2 -> 3
  plain :: The same people wont pay twice, right? So after [a tip](earned=true) I [looked for a fresh audience](location=change). :: 1 -> 2
  plain :: i [stood my ground](location=hold) when [not a penny came](earned=false), you need to build a crowd :: 2 -> 1
  plain :: find a corner that [loves you](earned=true) and then [put down roots](location=hold) :: 1 -> 2
  temporal :: if [i played to nobody](earned=false) and next song [nobody again](earned=false) i [hit the road](location=change) :: 1 & X 2 -> X 3
  and :: If [the cop sent me to the bridge](redirected=true) and [I made money there](earned=true), I [chose the bridge from then instead of mine](location=change). :: 1 & 2 -> 3
  two :: I [remained](location=hold) after [applause](earned=true) and [relocated](location=change) after [boos](earned=false) :: 2 -> 1; 4 -> 3
  prohibit :: wouldnt [leave a spot](location=change) that [was paying my rent](earned=true) :: 2 -> !1
  context :: Not much of a plan. I [drifted round town](location=change) until [someone threw a note](earned=true). Then I [milked it](location=hold). :: 1 U 2; 2 -> 3
  unknown :: I [stayed](location=hold) wherever [the average takings were best](?condition) :: 2 -> 1
  unknown :: if [no tips](earned=false) i [played a different song](?action) :: 1 -> 2
  unknown :: I [moved](location=change) [at random moments](?condition) :: 2 -> 1
  unknown :: when [it paid](earned=true) i [stayed](location=hold) [for exactly two more rounds](?condition) :: 1 & 3 -> 2
  none :: the music loop got realy irritating :: none
  none :: When the police comes you are put on a different corner. :: none
  none :: I ended with 112 points :: none
  none :: A real busker would stay when it's busy, but this is only a game. :: none
  none :: I paid attention to the hat and not so much to the rest :: none
---
name: smugglers trust game
variables:
  honoured: {means: the counterpart reciprocated last time, values: [true, false], looks_back: true}
  intercepted: {means: the last transfer was lost by chance, values: [true, false], looks_back: true}
decisions:
  deal: {continue: deal with the same counterpart, replace: deal with someone else, abstain: keep the endowment}
statements: |
  relative :: I [shipped again with the captain](deal=continue) who [had brought my share back](honoured=true). :: 2 -> 1
  plain :: if [he sailed off with my rum](honoured=false) i [hired another skipper in the same port](deal=replace) :: 1 -> 2
  temporal :: I [did business with one pirate](deal=continue) until [she double crossed me](honoured=false), then I [sat on my barrels](deal=abstain). :: 1 U 2; 2 -> 3
  temporal :: If [he split the loot](honoured=true), [stay on his ship](deal=continue) until [he pockets it](honoured=false), then [jump ship](deal=replace). :: 1 -> (2 U 3); 3 -> 4
  plain :: when [the coast guard seized the cargo](intercepted=true) i [gave the same crew another run](deal=continue) :: 1 -> 2
  and :: [no gold back](honoured=false) although [the boat got through](intercepted=false) - thats a thief so I [found a new man](deal=replace) :: 1 & 2 -> 3
  plain :: find one that [keeps his word](honoured=true) and then [marry him basically](deal=continue) :: 1 -> 2
  plain :: I am quite risk averse in general. Upon [getting burned](honoured=false) I [sent nothing](deal=abstain). :: 1 -> 2
  plain :: they are nice first and then scam you, so after [a fair payout](honoured=true) i [went to the next dock](deal=replace) :: 1 -> 2
  plain :: I [stayed with the one](deal=continue) that [stiffed me](honoured=false) because he owed me :: 2 -> 1
  plain :: [we stayed partners](deal=continue) as long as [she paid up](honoured=true) :: 2 -> 1
  temporal :: if [cheated](honoured=false) i [let it slide and sent to him](deal=continue); if [cheated again](honoured=false) i [cut him loose for somebody else](deal=replace) :: 1 -> 2; 3 & X 3 -> X 4
  or :: After [a shipwreck](intercepted=true) or [a swindle](honoured=false) I [left my goods in the warehouse](deal=abstain) :: 1 | 2 -> 3
  prohibit :: no way id [load the boat of a guy](deal=continue) who [just robbed me](honoured=false) :: 2 -> !1
  temporal :: i [auditioned captains one after other](deal=replace) until [one was honest](honoured=true). Then [only him](deal=continue). :: 1 U 2; 2 -> 3
  unless :: If [she kept everything](honoured=false) I [took my trade elsewhere](deal=replace), unless [customs had caught her](intercepted=true). :: 1 & !3 -> 2
  unknown :: i [kept a captain](deal=continue) if [he returned money at least two thirds of the trips](?condition) :: 2 -> 1
  unknown :: If [he had an eyepatch](?condition) I [didn't invest](deal=abstain). :: 1 -> 2
  unknown :: when [she was fair](honoured=true) i [doubled the amount](?action) :: 1 -> 2
  unknown :: after [being cheated](honoured=false) I [held my money](deal=abstain) [for three voyages](?condition) :: 1 & 3 -> 2
  none :: Were those real participants? :: none
  none :: If the cargo arrives it is tripled and the captain decides. :: none
  none :: trust is earned, thats my motto :: none
  none :: one of them always kept the gold when I sent a lot :: none
  none :: I lost alot in the middle part. :: none
---
name: old radio task
variables:
  outcome: {means: result of the previous trial, values: [win, loss], looks_back: true}
  drift: {means: the selection was randomly displaced on the previous trial, values: [true, false], looks_back: true}
decisions:
  setting: {same: leave the selection as it was, new: make a new selection}
statements: |
  plain :: if [i heard music](outcome=win) i [didnt touch the dial](setting=same) :: 1 -> 2
  relative :: I [tuned away from stations](setting=new) that [only hissed](outcome=loss). :: 2 -> 1
  temporal :: I [twiddled the knob](setting=new) until [a voice came through](outcome=win), then [locked on](setting=same). :: 1 U 2; 2 -> 3
  temporal :: when [a song played](outcome=win) i [listened on](setting=same) until [it faded](outcome=loss), then [another frequency in the same band](setting=new) :: 1 -> (2 U 3); 3 -> 4
  plain :: Upon [lightning knocking the needle off](drift=true) I [put it right back where I had it](setting=same). :: 1 -> 2
  and :: if [the needle jumped](drift=true) and [landed on jazz](outcome=win) i [went over to that channel](setting=new) :: 1 & 2 -> 3
  plain :: search one that [is broadcasting](outcome=win) and then [sit on it](setting=same) :: 1 -> 2
  plain :: This may sound backwards. With [dead air](outcome=loss) I [stayed tuned](setting=same), as the program should start soon. :: 1 -> 2
  plain :: after [catching a tune](outcome=win) i [zapped onward](setting=new), i thought each has just one :: 1 -> 2
  plain :: [same channel](setting=same) as long as [reception was good](outcome=win) :: 2 -> 1
  temporal :: [crackle](outcome=loss), then [crackle again](outcome=loss), then I [flipped from AM to FM](setting=new) :: 1 & X 2 -> X 3
  two :: I [kept the station](setting=same) if [it sang](outcome=win), otherwise I [scanned](setting=new). :: 2 -> 1; !2 -> 3
  and :: only when [the dial had been steady](drift=false) and [i still got noise](outcome=loss) did i [retune](setting=new) :: 1 & 2 -> 3
  prohibit :: never [turn the knob](setting=new) while [the orchestra is on](outcome=win) :: 2 -> !1
  context :: Eventually [the signal died](outcome=loss). Then I [went through the other presets](setting=new). :: 1 -> 2
  temporal :: I [rode one station](setting=same) until [I lost it](outcome=loss) :: 1 U 2
  unknown :: I [kept](setting=same) whichever [had been clear most of the evening](?condition) :: 2 -> 1
  unknown :: if [static](outcome=loss) i [spun it blindly and took whatever](?action) :: 1 -> 2
  unknown :: [after each break](?condition) I [began on a new channel](setting=new) :: 1 -> 2
  unknown :: i [put up with it](setting=same) when [it buzzed](outcome=loss), [four times at most](?condition) :: 2 & 3 -> 1
  none :: my headphones are bad so i relied on the little note icon :: none
  none :: Stations came and went without a logic that I could see. :: none
  none :: if lightning hits, the needle moves one step :: none
  none :: I wondered if I should retune after a win :: none
  none :: Nothing special. Just did my best. :: none
---
name: truffle pig
variables:
  found: {means: last search was successful, values: [true, false], looks_back: true}
  obeyed: {means: the last command was carried out as given rather than changed at random, values: [true, false], looks_back: true}
decisions:
  search: {here: search the same area, away: search a different area, home: end the block}
statements: |
  plain :: when [piggy squealed with joy](found=true) I [let her root there some more](search=here) :: 1 -> 2
  relative :: [led her back to the stump](search=here) that [had a truffle under it](found=true) :: 2 -> 1
  temporal :: We [dug round one beech](search=here) until [it was picked clean](found=false), then [trotted to the ferns](search=away). :: 1 U 2; 2 -> 3
  plain :: if [she turned up only worms](found=false), [another patch in the same forest](search=away) :: 1 -> 2
  plain :: If [the pig ran off her own way](obeyed=false) I [pointed at the same place again](search=here). :: 1 -> 2
  and :: when [she went where i told her](obeyed=true) and [came back with a clean snout and nothing](found=false) i [sent her over the brook](search=away) :: 1 & 2 -> 3
  temporal :: If [I got a mushroom](found=true) I [combed that ground](search=here) until [no more came](found=false), then I [called it a day](search=home). :: 1 -> (2 U 3); 3 -> 4
  plain :: find a clearing that [has the goods](found=true) and then [plough it up](search=here) :: 1 -> 2
  plain :: quit while ahead! upon [bagging one](found=true) i [went back to the farm](search=home) :: 1 -> 2
  plain :: I assumed they grow far apart. So I [left the spot](search=away) that [had just delivered](found=true). :: 2 -> 1
  plain :: if [no luck](found=false) i [made her sniff there harder](search=here) :: 1 -> 2
  temporal :: after [coming up empty handed](found=false) three times in a row I [gave up for the day](search=home) :: 1 & X 1 & X X 1 -> X X 2
  prohibit :: as long as [the sack was getting heavier](found=true) I didnt [head home](search=home) :: 1 -> !2
  two :: [truffle](found=true) then [stay](search=here) / [acorn](found=false) then [walk](search=away) :: 1 -> 2; 3 -> 4
  context :: Sometimes [she disobeyed](obeyed=false) and [struck lucky](found=true). Then I [followed her lead to the new place](search=away). :: 1 & 2 -> 3
  unless :: i [kept us moving](search=away) unless [she dug something up](found=true) :: !2 -> 1
  unknown :: I [went home](search=home) when [the basket had 8 in it](?condition) :: 2 -> 1
  unknown :: i [stuck to the area](search=here) that [did best over the whole game](?condition) :: 2 -> 1
  unknown :: If [she found one](found=true) I [clicked on her to pet her](?action). :: 1 -> 2
  unknown :: on [a miss](found=false) i [moved](search=away) [with maybe 70% chance](?condition) :: 1 & 3 -> 2
  none :: The pig had a mind of its own :: none
  none :: I think truffles were more near the oaks, but not always. :: none
  none :: when she ran away it cost me a turn which is unfair :: none
  none :: i dont even like truffles :: none
  none :: My method changed so many times that I can not describe it. :: none
