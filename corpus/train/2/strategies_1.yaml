name: owl wood game
variables:
  paid: {means: the last try paid off, values: [true, false], looks_back: true}
  diverted: {means: a random event sent the player somewhere other than intended, values: [true, false], looks_back: true}
decisions:
  choice: {repeat: make the same choice as before, change: choose a different option}
statements: |
  relative :: i [went back to the tree](choice=repeat) that [the owl hooted for me from](paid=true) :: 2 -> 1
  temporal :: I [kept tapping the same oak](choice=repeat) until [the owl went quiet](paid=false), then [moved over to the birch](choice=change). :: 1 U 2; 2 -> 3
  temporal :: if [it hooted](paid=true) i [stayed on that branch](choice=repeat) untill [i got silence](paid=false), then i [tryed the next one](choice=change) :: 1 -> (2 U 3); 3 -> 4
  plain :: find one that [drops a feather](paid=true) and then [milk it](choice=repeat) :: 1 -> 2
  plain :: As long as [the bird was answering me](paid=true) I [didnt move](choice=repeat) :: 1 -> 2
  plain :: Upon [finding the nest empty](paid=false) I [climbed another tree in the same grove](choice=change). :: 1 -> 2
  context :: Sometimes [the fog put me on the wrong path](diverted=true). Then I just [clicked the same trail again](choice=repeat). :: 1 -> 2
  and :: when [i got lost in fog](diverted=true) and [still got a feather](paid=true) i [took the oposite trail](choice=change) (hoping to end up there again) :: 1 & 2 -> 3
  two :: [hoot](paid=true) = [stay](choice=repeat), [no hoot](paid=false) = [leave](choice=change) :: 1 -> 2; 3 -> 4
  plain :: Honestly I am not sure it was the best way. After [an owl gave me a feather](paid=true) I [went to a diffrent one](choice=change), because I thought he has only one. :: 1 -> 2
  temporal :: if [nobody was home](paid=false) i [called there once more](choice=repeat), if [nobody was home again](paid=false) i [gave up on that tree](choice=change) :: 1 -> 2; 3 & X 3 -> X 4
  unless :: i [locked on to one owl](choice=repeat) unless [he ignored me](paid=false) :: !2 -> 1
  prohibit :: I never [returned to a hollow](choice=repeat) which [had nothing in it](paid=false). :: 2 -> !1
  and :: If [the trail led where it should](diverted=false) but [no luck](paid=false), I was [working through the others](choice=change) :: 1 & 2 -> 3
  two :: My strategy was to [ask the same owl](choice=repeat) if [she had been generous](paid=true) and otherwise [ask her neighbour](choice=change) :: 2 -> 1; !2 -> 3
  relative :: the ones that [just blinked at me](paid=false) i [left behind](choice=change) :: 1 -> 2
  unknown :: if [it was silent](paid=false) I [knocked on it again](choice=repeat) [up to three times](?condition) :: 1 & 3 -> 2
  unknown :: i [stuck with the tree](choice=repeat) that [hooted most often overall](?condition) :: 2 -> 1
  unknown :: When [the owl flew off without giving anything](paid=false) I [picked at random](?action). :: 1 -> 2
  unknown :: [near the end of the game](?condition) i [wandered to other trees](choice=change) :: 1 -> 2
  none :: I tried to get as many feathers as posible. :: none
  none :: the owls seemed to change their mood slowly over time (or maybe i imagined it) :: none
  none :: If the fog came you ended up in the other grove. :: none
  none :: no real strategy, sorry. cute birds though :: none
  none :: I should probably have stayed when it hooted but I only understood this now :: none
---
name: desert wells task
variables:
  success: {means: the previous attempt gave a reward, values: [true, false], looks_back: true}
  interference: {means: chance interfered with the previous round, values: [true, false], looks_back: true}
decisions:
  next: {stay: pick the same place again, go: go elsewhere, rest: sit the round out}
statements: |
  plain :: when [the well was dry](success=false) i [walked on to the next](next=go) :: 1 -> 2
  relative :: I [lowered my bucket again into the one](next=stay) that [had given water](success=true). :: 2 -> 1
  temporal :: [drank from one well](next=stay) till [it ran out](success=false) and then [looked for a new one](next=go) :: 1 U 2; 2 -> 3
  temporal :: I [hopped from well to well](next=go) until [I struck water](success=true). Then I [camped there](next=stay). :: 1 U 2; 2 -> 3
  temporal :: If [the bucket came up full](success=true), [keep drawing](next=stay) until [its only sand](success=false), then [another well in the same oasis](next=go). :: 1 -> (2 U 3); 3 -> 4
  plain :: after [a sandstorm](interference=true) I [waited in the tent for a turn](next=rest) :: 1 -> 2
  and :: if [i came back thirsty](success=false) only because [the storm blew me off course](interference=true) then i [aimed for the same well anyway](next=stay) :: 1 & 2 -> 3
  plain :: It took me a while to understand the game. Basically locate a well that [is wet](success=true) and then [dont leave it](next=stay) :: 1 -> 2
  plain :: i figured wells need time to refill so upon [filling my flask](success=true) i [rode to some other one](next=go) :: 1 -> 2
  plain :: [Nothing there](success=false)? I [dug deeper at the same spot](next=stay), it must come sometime :: 1 -> 2
  temporal :: [dust in the bucket](success=false) two times in a row made me [pack up the camel](next=go) :: 1 & X 1 -> X 2
  or :: I [changed the oasis](next=go) if [there was no water](success=false) or [the wind had messed things up](interference=true) :: 2 | 3 -> 1
  prohibit :: as long as [it kept flowing](success=true) i didnt [try the other holes](next=go) :: 1 -> !2
  two :: [water](success=true) - [same well](next=stay). [mud](success=false) - [diffrent well](next=go). thats all :: 1 -> 2; 3 -> 4
  unless :: After [a dry pull](success=false) I [moved along](next=go), except if [it was a storm day](interference=true). :: 1 & !3 -> 2
  always :: i never [skipped a day](next=rest), no matter what :: !1
  unknown :: I [went back](next=stay) to wells [with a good track record](?condition) :: 2 -> 1
  unknown :: after [about five dry buckets in total](?condition) i [left](next=go) :: 1 -> 2
  unknown :: if [i got water](success=true) i [stayed](next=stay) [maybe half of the time](?condition) :: 1 & 3 -> 2
  unknown :: when [it was empty](success=false) i [wrote the symbol on a paper](?action) :: 1 -> 2
  none :: At first I was only exploring to see how the desert works. :: none
  none :: Some wells had more water then others :: none
  none :: it was annoying when the storm came right after I found a good one :: none
  none :: I belive it was all decided in advance, whether you stay or go :: none
  none :: my english is not so good but I try to explain :: none
---
name: market bargain study
variables:
  won: {means: last round was a win, values: [true, false], looks_back: true}
  usual_route: {means: the last choice led to its usual destination, values: [true, false], looks_back: true}
decisions:
  pick: {same: repeat the choice, other: switch}
statements: |
  relative :: [went back to the stall](pick=same) that [had paid out](won=true) :: 2 -> 1
  relative :: I [dropped any seller](pick=other) who [sent me away with empty basket](won=false). :: 2 -> 1
  temporal :: I [bought from the fish lady](pick=same) until [she was sold out](won=false), then I [went round the rest](pick=other). :: 1 U 2; 2 -> 3
  temporal :: once [a trader slipped me a coin](won=true) i [was his loyal customer](pick=same) until [he stopped](won=false). Then [on to the next stand](pick=other) :: 1 -> (2 U 3); 3 -> 4
  and :: If [the tram took me to the normal square](usual_route=true) and [i got my bargain](won=true), [same tram](pick=same). :: 1 & 2 -> 3
  and :: if [the tram was rerouted](usual_route=false) and [the vendor there had goods](won=true) i [boarded the other line](pick=other) since it goes there normaly :: 1 & 2 -> 3
  two :: With [a detour](usual_route=false) and [no deal](won=false) I [kept my line](pick=same); with [no detour](usual_route=true) and [no deal](won=false) I [swapped it](pick=other). :: 1 & 2 -> 3; 4 & 5 -> 6
  plain :: I just looked for somebody who [was giving discounts](won=true) and then [pestered him over and over](pick=same) lol :: 1 -> 2
  plain :: upon [seeing the shutters down](won=false), [another booth in the same hall](pick=other) :: 1 -> 2
  plain :: I [didn't budge](pick=same) so long as [the coins kept coming](won=true) :: 2 -> 1
  plain :: Kind of hard to put in words. I think I [gave the merchant a second chance](pick=same) when [he had nothing for me](won=false). :: 2 -> 1
  plain :: everytime [i scored](won=true) i [spread my business to somebody else](pick=other), didnt want to be greedy :: 1 -> 2
  temporal :: if [he shook his head](won=false), and next visit [he shook it again](won=false), I [crossed the street to his rival](pick=other) :: 1 & X 2 -> X 3
  unless :: I [shopped around](pick=other) unless [the last one made me richer](won=true) :: !2 -> 1
  context :: Now and then [you get dropped at the wrong market](usual_route=false). In that case I did not [change my ticket](pick=other). :: 1 -> !2
  two :: [sale](won=true) then [again him](pick=same), if not then [his colleague](pick=other) :: 1 -> 2; !1 -> 3
  unknown :: i [stayed with a stall](pick=same) if [it paid like 7 out of 10](?condition) :: 2 -> 1
  unknown :: [Every fourth round](?condition) I [checked on the other sellers](pick=other). :: 1 -> 2
  unknown :: if [no bargain](won=false) i [flipped a coin in my head](?action) :: 1 -> 2
  unknown :: I [returned](pick=same) when [i won](won=true) and [the awning was red](?condition) :: 2 & 3 -> 1
  none :: There was two trams and each one mostly went to its own square. :: none
  none :: went with my gut :: none
  none :: I wanted to figure out which seller is the best but they kept changing :: none
  none :: If I played it again I would maybe switch less. :: none
  none :: Thanks, the study was fun but a little bit long :: none
---
name: serenade game
variables:
  accepted: {means: the last attempt succeeded, values: [true, false], looks_back: true}
  disrupted: {means: a random mishap affected the last attempt, values: [true, false], looks_back: true}
decisions:
  approach: {persist: try the same option again, move: try a different option}
statements: |
  temporal :: I [kept singing under her balcony](approach=persist) until [she lost interest](accepted=false), then I [went to her sister](approach=move) :: 1 U 2; 2 -> 3
  relative :: i [kept knocking at hers](approach=persist) who [had thrown me a rose](accepted=true) :: 2 -> 1
  plain :: if [she closed the curtains](accepted=false) i [took my guitar down the street](approach=move) :: 1 -> 2
  plain :: Find a lady that [smiles at you](accepted=true) and then [stay faithful](approach=persist). :: 1 -> 2
  plain :: when [my string snapped](disrupted=true) it wasnt her fault so I [played for her once more](approach=persist) :: 1 -> 2
  and :: [No rose](accepted=false) and [no barking dog to blame](disrupted=false) meant I [courted someone new](approach=move). :: 1 & 2 -> 3
  temporal :: If [she blew a kiss](accepted=true) I [stood at that window](approach=persist) until [I was snubbed](accepted=false), and then [worked through the others](approach=move). :: 1 -> (2 U 3); 3 -> 4
  plain :: I am a stubborn person haha. [Being turned down](accepted=false) just made me [sing to the same girl](approach=persist). :: 1 -> 2
  plain :: upon [winning her heart](accepted=true) I [went off to the next house](approach=move) (bit of a casanova) :: 1 -> 2
  plain :: [same window](approach=persist) for as long as [flowers were falling](accepted=true) :: 2 -> 1
  temporal :: i forgave one cold shoulder but when [she ignored me](accepted=false) twice running I [picked another window in the same villa](approach=move) :: 1 & X 1 -> X 2
  prohibit :: I wouldnt [abandon one](approach=move) that [had just applauded](accepted=true) :: 2 -> !1
  context :: I checked whether [she came out to listen](accepted=true). If so I [came back the next night](approach=persist). If not I [tried her neighbor](approach=move). :: 1 -> 2; !1 -> 3
  or :: I [held my position](approach=persist) when [she liked it](accepted=true) or when [thunder drowned out the song](disrupted=true) :: 2 | 3 -> 1
  temporal :: [went door to door](approach=move) til [somebody waved](accepted=true) :: 1 U 2
  unless :: [rejected](accepted=false) -> [new girl](approach=move) (unless [the cat had interupted](disrupted=true)) :: 1 & !3 -> 2
  unknown :: I [sang to her again](approach=persist) after [a refusal](accepted=false) but [only two or three times](?condition) :: 2 & 3 -> 1
  unknown :: I [stayed with the one](approach=persist) who [was kindest on average](?condition). :: 2 -> 1
  unknown :: when [i got bored](?condition) i [changed balcony](approach=move) :: 1 -> 2
  unknown :: If [she frowned](accepted=false) I [pressed the key faster](?action) :: 1 -> 2
  none :: The one in blue dress was very hard to please. :: none
  none :: i felt weirdly sad when she lost interest :: none
  none :: Was there actually a pattern? I couldnt find it :: none
  none :: The instructions said that if a string breaks the song might not be heard. :: none
  none :: My aim was collecting roses for the bonus. :: none
---
name: two neighbours harvest game
variables:
  partner_helped: {means: the partner cooperated last round, values: [true, false], looks_back: true}
  i_helped: {means: I cooperated last round, values: [true, false], looks_back: true}
  noise: {means: a move was flipped by chance last round, values: [true, false], looks_back: true}
decisions:
  move: {cooperate: cooperate, defect: act selfishly, exit: ask for a new partner}
statements: |
  two :: if [he brought his tractor over](partner_helped=true) i [lent a hand too](move=cooperate), if [he stayed in bed](partner_helped=false) i [looked after my own field](move=defect) :: 1 -> 2; 3 -> 4
  temporal :: I [shared my grain](move=cooperate) until [they stabbed me in the back](partner_helped=false), then I [kept it all](move=defect). :: 1 U 2; 2 -> 3
  relative :: I [pitched in for a farmer](move=cooperate) who [had pitched in for me](partner_helped=true) :: 2 -> 1
  temporal :: when [she cheated](partner_helped=false) I [locked my barn](move=defect) until [she played fair](partner_helped=true), then I [opened it up](move=cooperate) :: 1 -> (2 U 3); 3 -> 4
  plain :: find someone who [is a sucker and helps](partner_helped=true) and then [rob him](move=defect), sorry :: 1 -> 2
  temporal :: If [he let me down](partner_helped=false) and the round after [did it again](partner_helped=false) I [asked for a different neighbour](move=exit). :: 1 & X 2 -> X 3
  and :: if [they didnt show up](partner_helped=false) but [the message said the cart broke down](noise=true) I [still did my part](move=cooperate) :: 1 & 2 -> 3
  plain :: after [I had been greedy](i_helped=false) i felt guilty and [carried his sacks](move=cooperate) :: 1 -> 2
  plain :: I [played nice](move=cooperate) as long as [the other guy did](partner_helped=true). :: 2 -> 1
  plain :: Upon [being left to harvest alone](partner_helped=false), I [walked away from that person](move=exit). :: 1 -> 2
  and :: When [I gave](i_helped=true) and [he only took](partner_helped=false), I [paid him back in kind](move=defect) :: 1 & 2 -> 3
  context :: I believe people can change. Say [she kept her apples](partner_helped=false). Then I [offered mine anyway](move=cooperate) to set example. :: 1 -> 2
  prohibit :: i never [ditched a neighbor](move=exit) that [pulled his weight](partner_helped=true) :: 2 -> !1
  unless :: [helped out](move=cooperate) unless [i was betrayed](partner_helped=false) :: !2 -> 1
  and :: if [he freeloaded](partner_helped=false) and [it was no accident](noise=false) then [bye bye, next farmer](move=exit) :: 1 & 2 -> 3
  always :: I always [shared](move=cooperate), it is how I was raised :: 1
  unknown :: in [the very last season](?condition) i [took everything](move=defect) :: 1 -> 2
  unknown :: I [helped those](move=cooperate) that [helped more often than not](?condition). :: 2 -> 1
  unknown :: if [he was nice](partner_helped=true) I [cheated](move=defect) [once in a while at random](?condition) :: 1 & 3 -> 2
  unknown :: when [they refused](partner_helped=false) i [sent the angry emoji](?action) :: 1 -> 2
  none :: pretty sure the other farmer was a bot :: none
  none :: If both share, both get 3 sacks, so it is better for everyone. :: none
  none :: My partner would cheat whenever I helped him. :: none
  none :: I know this game from my economics class :: none
  none :: tried to be fair but also earn somthing :: none
---
name: coloured doors
variables:
  prize: {means: the option opened last held a reward, values: [true, false], looks_back: true}
  shuffled: {means: a random swap happened last round, values: [true, false], looks_back: true}
decisions:
  response: {keep: repeat the previous response, shift: give another response}
statements: |
  plain :: when [the red one had a goat behind it](prize=false) I [moved over to the green door](response=shift) :: 1 -> 2
  relative :: I [reopened the door](response=keep) where [the candy was](prize=true). :: 2 -> 1
  temporal :: [spammed one door](response=keep) until [the room was bare](prize=false) then [next colour](response=shift) :: 1 U 2; 2 -> 3
  temporal :: I [went along the corridor trying each handle](response=shift) until [something sparkled](prize=true), and then I [parked myself there](response=keep). :: 1 U 2; 2 -> 3
  temporal :: if [there was a gift](prize=true), [use that door](response=keep) until [only cobwebs](prize=false), then [another door on the same floor](response=shift) :: 1 -> (2 U 3); 3 -> 4
  plain :: Whenever [the janitor mixed up the rooms](shuffled=true) I [went for the one beside](response=shift). :: 1 -> 2
  plain :: i thought they wouldnt hide it twice in one place, so after [finding the cake](prize=true) i [opend a different color](response=shift) :: 1 -> 2
  plain :: if [it was a blank](prize=false) i [insisted](response=keep), since it was due :: 1 -> 2
  and :: [Got the present](prize=true) and [the lights didnt flicker](shuffled=false): [same handle](response=keep). :: 1 & 2 -> 3
  plain :: Nothing fancy really. Look for a door that [has sweets](prize=true), then [hammer it](response=keep). :: 1 -> 2
  plain :: I was [loyal to yellow](response=keep) as long as [yellow was good to me](prize=true) :: 2 -> 1
  temporal :: three [brick walls](prize=false) in a row and I [was out of there](response=shift) :: 1 & X 1 & X X 1 -> X X 2
  two :: upon [a chime](prize=true) I [clicked it again](response=keep) and upon [a buzzer](prize=false) I [clicked one of the rest](response=shift) :: 1 -> 2; 3 -> 4
  prohibit :: dont [open again](response=keep) what [was just empty](prize=false) :: 2 -> !1
  context :: Some rounds [I found zilch](prize=false). Then I [tried my luck next door](response=shift). But not if [the rooms had been spun around](shuffled=true). :: 1 & !3 -> 2
  plain :: I only [left my door](response=shift) when [it disapointed me](prize=false) :: 2 -> 1
  unknown :: I [kept the colour](response=keep) that [had the highest total so far](?condition) :: 2 -> 1
  unknown :: after [an empty room](prize=false) i [did eeny meeny miny moe](?action) :: 1 -> 2
  unknown :: [for the first ten trials](?condition) I [rotated through the doors](response=shift) :: 1 -> 2
  unknown :: if [it had candy](prize=true) I [went in again](response=keep), [max 4 times](?condition) :: 1 & 3 -> 2
  none :: green is my favourite colour :: none
  none :: It seemed that when one door went bad another got good. :: none
  none :: I used the arrow keys to open the doors :: none
  none :: I thought about switching after every prize but never did it :: none
  none :: dont know. it felt rigged tbh :: none
