name: temple offerings
variables:
  reward: {means: reward received on the preceding round, values: [true, false], looks_back: true}
  common: {means: the preceding round followed the likely path, values: [true, false], looks_back: true}
decisions:
  first_step: {repeat: same first choice as last round, switch: the other first choice}
statements: |
  relative :: I [prayed again to the statue](first_step=repeat) that [had blessed me](reward=true). :: 2 -> 1
  plain :: if [the idol stayed stone cold](reward=false) i [carried my incense to the other shrine](first_step=switch) :: 1 -> 2
  temporal :: [worshipped the monkey god](first_step=repeat) until [he turned his back](reward=false), then [converted](first_step=switch) :: 1 U 2; 2 -> 3
  temporal :: If [its eyes lit up](reward=true) I [took those same stairs](first_step=repeat) until [my prayers went unanswered](reward=false), then [the other staircase](first_step=switch). :: 1 -> (2 U 3); 3 -> 4
  two :: [jade](reward=true) via [the expected hall](common=true), i [kept my gate](first_step=repeat). [jade](reward=true) via [the trapdoor](common=false), i [changed gate](first_step=switch) :: 1 & 2 -> 3; 4 & 5 -> 6
  and :: When [the priest took me to the wrong altar](common=false) and [I got no gift](reward=false), I [entered like before](first_step=repeat). :: 1 & 2 -> 3
  plain :: find a god who [is listening](reward=true) and then [be devout](first_step=repeat) :: 1 -> 2
  plain :: Upon [the candle blowing out with nothing given](reward=false) I [knelt at another statue in the same temple](first_step=switch) :: 1 -> 2
  plain :: gods test your faith so when [i was ignored](reward=false) i [bowed to him all the same](first_step=repeat) :: 1 -> 2
  plain :: I didnt want the other to be jealous, after [a blessing](reward=true) I [visited the second one](first_step=switch) :: 1 -> 2
  plain :: I [stayed a believer](first_step=repeat) as long as [the gong rang for me](reward=true). :: 2 -> 1
  temporal :: If [the bowl stayed empty](reward=false), and [stayed empty again](reward=false) the next time, I [lost faith and went across](first_step=switch). :: 1 & X 2 -> X 3
  prohibit :: i didnt [switch entrance](first_step=switch) just because [the floor gave way to the odd room](common=false) :: 2 -> !1
  context :: Okay so it's hard to explain. Suppose [the corridor went where it normally goes](common=true) and [I received no pearl](reward=false). Then I [used the opposite arch](first_step=switch). :: 1 & 2 -> 3
  two :: [favoured](reward=true) - [go again](first_step=repeat), otherwise [dont go there, go other](first_step=switch) :: 1 -> 2; !1 -> 3
  temporal :: I [went back and forth between them](first_step=switch) until [one smiled on me](reward=true) :: 1 U 2
  unknown :: I [returned to the deity](first_step=repeat) that [was usually generous](?condition) :: 2 -> 1
  unknown :: after [a handful of failures spread over some rounds](?condition) i [swapped](first_step=switch) :: 1 -> 2
  unknown :: if [nothing happend](reward=false) i [let fate choose](?action) :: 1 -> 2
  unknown :: I [picked the same gate](first_step=repeat) when [it was shown on the left side](?condition). :: 2 -> 1
  none :: The lion gate led mostly to the red hall and the crane gate to blue. :: none
  none :: i couldnt read the symbols so i made up names :: none
  none :: Even when I took the same stairs the result was different. :: none
  none :: luck, pure luck :: none
  none :: I suppose you expected us to switch after the trapdoor? :: none
---
name: stray cats
variables:
  positive: {means: feedback on the last turn was positive, values: [true, false], looks_back: true}
  interrupted: {means: the last turn was cut short by a chance event, values: [true, false], looks_back: true}
decisions:
  target: {same: approach the same target, other: approach another target, wait: do nothing this turn}
statements: |
  plain :: if [it purred](positive=true) i [went on stroking it](target=same) :: 1 -> 2
  relative :: I [left the cat](target=other) that [scratched me](positive=false) for one of its friends. :: 2 -> 1
  temporal :: [petted the ginger](target=same) until [she had enough of me](positive=false) then [made friends with the tabby](target=other) :: 1 U 2; 2 -> 3
  temporal :: When [one rubbed on my leg](positive=true) I [fussed over him](target=same) until [he hissed](positive=false). Then I [kept my hands to myself](target=wait). :: 1 -> (2 U 3); 3 -> 4
  plain :: upon [the dog barging in](interrupted=true) i [stood still a moment](target=wait) :: 1 -> 2
  plain :: find one that [likes you](positive=true) and then [spoil it](target=same) :: 1 -> 2
  plain :: I have two cats at home. They need time, so if [she walked away](positive=false) I [held out my hand to her again](target=same). :: 1 -> 2
  plain :: once [a kitty gave me a heart](positive=true) i [gave the others a turn](target=other), fair is fair :: 1 -> 2
  and :: If [he swatted me](positive=false) and [no car horn had spooked him](interrupted=false) I [tried another kitten in the same box](target=other) :: 1 & 2 -> 3
  plain :: as long as [the tail was up and happy](positive=true), [that was my cat](target=same) :: 1 -> 2
  temporal :: if [bitten](positive=false) and straight after [bitten again](positive=false) i [picked a nicer animal](target=other) :: 1 & X 2 -> X 3
  prohibit :: I didn't [touch the same one](target=same) after [it growled](positive=false). :: 2 -> !1
  or :: i [went for the black one again](target=same) when [it had meowed sweetly](positive=true) or [the bin lid fell before it could react](interrupted=true) :: 2 | 3 -> 1
  temporal :: I [did the rounds of the alley](target=other) until [someone climbed in my lap](positive=true), then I [stuck with that one](target=same) :: 1 U 2; 2 -> 3
  two :: [purr](positive=true) [repeat](target=same), [claws](positive=false) [next](target=other), [dog](interrupted=true) [pause](target=wait) :: 1 -> 2; 3 -> 4; 5 -> 6
  always :: I never [wasted a turn just watching](target=wait). :: !1
  unknown :: I [kept to the cat](target=same) that [purred the highest percentage](?condition) :: 2 -> 1
  unknown :: if [it hissed](positive=false) i [offered tuna](?action) :: 1 -> 2
  unknown :: I [stroked it again](target=same) if [it was happy](positive=true) but [never past three strokes](?condition) :: 2 & 3 -> 1
  unknown :: when [a fluffier one appeared](?condition) i [went to it](target=other) :: 1 -> 2
  none :: cats are random by nature so was this :: none
  none :: The grey one purred when I least expected. :: none
  none :: More studies with cats please!! :: none
  none :: i tried to learn their personalities :: none
  none :: If there was an option to feed them I would have used it. :: none
---
name: door to door sales simulation
variables:
  success: {means: the last attempt was a success, values: [true, false], looks_back: true}
  misrouted: {means: the system randomly substituted another option last time, values: [true, false], looks_back: true}
  cost: {means: current fee for changing option, unit: tokens, words: {cheap: "< 2", steep: "> 5"}}
decisions:
  plan: {stick: carry on with the current option, twist: change option}
statements: |
  relative :: I [called again on the customer](plan=stick) who [had bought a brush](success=true). :: 2 -> 1
  plain :: [door in my face](success=false), i [drove to the next village](plan=twist) :: 1 -> 2
  temporal :: I [farmed one suburb](plan=stick) until [the orders stopped](success=false), then [opened up new territory](plan=twist). :: 1 U 2; 2 -> 3
  temporal :: if [she signed](success=true) i [kept pitching to her](plan=stick) until [she said no thanks](success=false), then [another client in the same building](plan=twist) :: 1 -> (2 U 3); 3 -> 4
  and :: If [nobody wanted my vacuum](success=false) and [the bus fare was next to nothing](cost=cheap) I [travelled on](plan=twist) :: 1 & 2 -> 3
  number :: when [moving cost 6 or more](cost>=6) i [stayed where i was](plan=stick) sale or no sale :: 1 -> 2
  plain :: Upon [the satnav dumping me at a wrong adress](misrouted=true) I [typed in the same one](plan=stick). :: 1 -> 2
  plain :: find a guy that [opens his wallet](success=true) and then [squeeze him](plan=stick) :: 1 -> 2
  plain :: Who needs two vacuums? After [closing a deal](success=true) I [went to new people](plan=twist). :: 1 -> 2
  plain :: i work in sales irl. when [they turned me down](success=false) i [came right back at them](plan=stick) :: 1 -> 2
  plain :: as long as [commission was rolling in](success=true) I [worked that street](plan=stick) :: 1 -> 2
  temporal :: two [brush-offs](success=false) in a row and i [changed neighbourhood](plan=twist) :: 1 & X 1 -> X 2
  unless :: After [a wasted visit](success=false) I [tried a different town](plan=twist) unless [the ticket was pricey](cost=steep). :: 1 & !3 -> 2
  context :: A few times [the van took me to the wrong estate](misrouted=true) and [I sold there](success=true). Then I [made that my new route](plan=twist). :: 1 & 2 -> 3
  prohibit :: dont [walk out on a buyer](plan=twist) that [just said yes](success=true) :: 2 -> !1
  two :: If [sold](success=true), [remain](plan=stick). If not, [go](plan=twist). :: 1 -> 2; !1 -> 3
  unknown :: I [left an area](plan=twist) when [my hit rate there was below the others](?condition) :: 2 -> 1
  unknown :: if [refused](success=false) i [cut the price](?action) :: 1 -> 2
  unknown :: i [gave each client more visits](plan=stick) [up to a limit of five](?condition) :: 2 -> 1
  unknown :: When [I made a sale](success=true) in [a rich looking house](?condition) I [returned](plan=stick). :: 1 & 2 -> 3
  none :: Changing town costs tokens, staying is free. :: none
  none :: i was a terrible salesman :: none
  none :: The customers bought more when the block was new, it seemed :: none
  none :: I did some math at first but gave it up :: none
  none :: please check my bonus, the page froze once :: none
---
name: orchard shaking
variables:
  got: {means: the last action yielded a point, values: [true, false], looks_back: true}
  stolen: {means: a random hazard struck on the last round, values: [true, false], looks_back: true}
decisions:
  patch: {exploit: stay with the present option, leave: move to a fresh option}
statements: |
  temporal :: i [shook the tree](patch=exploit) until [no more apples fell](got=false) and then [walked to the next](patch=leave) :: 1 U 2; 2 -> 3
  relative :: I [put my ladder back on the one](patch=exploit) that [had ripe pears](got=true) :: 2 -> 1
  plain :: when [only leaves came down](got=false) I [went to another trunk in the same row](patch=leave). :: 1 -> 2
  plain :: If [the crows swooped](stolen=true) I [got out of there](patch=leave) :: 1 -> 2
  temporal :: if [a plum dropped](got=true), [shake on](patch=exploit) till [the branches are bare](got=false), then [down the lane](patch=leave) :: 1 -> (2 U 3); 3 -> 4
  plain :: You just have to find one that [bears fruit](got=true) and then [strip it](patch=exploit). :: 1 -> 2
  and :: as long as [cherries kept coming](got=true) and [the wasps left me alone](stolen=false) i [stood under it](patch=exploit) :: 1 & 2 -> 3
  plain :: upon [picking one](got=true) i [strolled on](patch=leave), one per tree was my rule :: 1 -> 2
  plain :: If [it didnt let go of anything](got=false) I [rattled it again](patch=exploit) (they loosen up, no?) :: 1 -> 2
  plain :: lightning doesnt strike twice so after [the squirrel attack](stolen=true) i [stayed right there](patch=exploit) :: 1 -> 2
  temporal :: When [the apple was rotten](got=false) I [gave it another shake](patch=exploit), and if [rotten again](got=false) I [moved the wheelbarrow](patch=leave). :: 1 -> 2; 3 & X 3 -> X 4
  or :: [worm instead of fruit](got=false) or [angry farmer](stolen=true) meant [new tree](patch=leave) :: 1 | 2 -> 3
  context :: Walking takes long. I [harvested in one place](patch=exploit) until [it was exhausted](got=false). Then I [went looking](patch=leave). :: 1 U 2; 2 -> 3
  prohibit :: I never [wasted a second shake on a tree](patch=exploit) which [gave zero](got=false) :: 2 -> !1
  unless :: i [stayed in its shade](patch=exploit) unless [birds came](stolen=true) or [it ran out](got=false) :: !2 & !3 -> 1
  relative :: whichever [filled my apron](got=true) i [did again](patch=exploit) :: 1 -> 2
  unknown :: I [left](patch=leave) after [seven shakes](?condition) no matter what :: 2 -> 1
  unknown :: i [moved](patch=leave) when [it gave less than the orchard average](?condition) :: 2 -> 1
  unknown :: if [the crows came](stolen=true) i [mashed spacebar to scare them](?action) :: 1 -> 2
  unknown :: With [a tall tree](?condition) I [stayed](patch=exploit) even after [an empty shake](got=false). :: 1 & 3 -> 2
  none :: trees give less the more you shake them :: none
  none :: My goal was a full basket before the sunset. :: none
  none :: Not sure whether the crows were random or a punishment for staying :: none
  none :: I went fast because I wanted to finish :: none
  none :: my daughter watched and said i should leave when the birds come but i didnt listen :: none
---
name: lunch meeting coordination
variables:
  matched: {means: both players chose alike last round, values: [true, false], looks_back: true}
  partner_moved: {means: the partner changed their choice last round, values: [true, false], looks_back: true}
decisions:
  choice: {hold: choose what I chose before, adapt: choose something else}
statements: |
  relative :: I [went back to the cafe](choice=hold) where [we had run into each other](matched=true). :: 2 -> 1
  plain :: if [i ate alone](matched=false) i [tried the noodle bar instead](choice=adapt) :: 1 -> 2
  temporal :: I [waited at the pizzeria every day](choice=hold) until [she showed up](matched=true) :: 1 U 2
  temporal :: [restaurant hopping](choice=adapt) until [i found him](matched=true), then [that became our place](choice=hold) :: 1 U 2; 2 -> 3
  temporal :: If [we shared a table](matched=true) I [booked it again](choice=hold) until [I got stood up](matched=false), then [another diner in the same street](choice=adapt). :: 1 -> (2 U 3); 3 -> 4
  and :: when [we missed each other](matched=false) and [he was jumping around](partner_moved=true) i [sat tight](choice=hold) so he can find me :: 1 & 2 -> 3
  and :: If [she wouldn't leave her sushi place](partner_moved=false) and [I was somewhere else](matched=false), I [gave in and came over](choice=adapt). :: 1 & 2 -> 3
  plain :: as long as [my friend was there](matched=true) i [ordered the usual](choice=hold) :: 1 -> 2
  plain :: Upon [seeing an empty chair opposite](matched=false) I [dug my heels in](choice=hold). :: 1 -> 2
  plain :: maybe i misunderstood the rules. after [we met](matched=true) i [picked a new venue](choice=adapt) to keep it interesting :: 1 -> 2
  plain :: find a spot that [they also go to](matched=true) and then [never move again](choice=hold) :: 1 -> 2
  temporal :: if [he didnt come](matched=false) and the day after [didnt come again](matched=false) i [went searching](choice=adapt) :: 1 & X 2 -> X 3
  two :: If [they relocated](partner_moved=true) I [stayed](choice=hold), if [they stayed](partner_moved=false) I [relocated](choice=adapt). :: 1 -> 2; 3 -> 4
  prohibit :: I would never [mess with it and go elsewhere](choice=adapt) once [we were in sync](matched=true) :: 2 -> !1
  context :: Some days [the other person tried a new canteen](partner_moved=true). Then I [did also](choice=adapt). Except when [it brought them to me](matched=true). :: 1 & !3 -> 2
  unless :: [same bistro](choice=hold) unless [lonely lunch](matched=false) :: !2 -> 1
  unknown :: i [stayed at the one](choice=hold) [my partner visited most](?condition) :: 2 -> 1
  unknown :: when [we missed](matched=false) i [rolled a dice on my desk](?action) :: 1 -> 2
  unknown :: If [he wasn't there](matched=false) I [waited](choice=hold) [up to four days](?condition). :: 1 & 3 -> 2
  unknown :: [on the friday rounds](?condition) i [changed place](choice=adapt) :: 1 -> 2
  none :: It would be so much easier with a chat box :: none
  none :: if we both switch we miss each other again, thats the problem :: none
  none :: My partner changed every time we failed. :: none
  none :: I tried to think what they think that I think :: none
  none :: we got there in the end :: none
---
name: night train tickets
variables:
  good: {means: the last round ended well, values: [true, false], looks_back: true}
  anomaly: {means: something improbable happened in the last round, values: [true, false], looks_back: true}
decisions:
  option: {again: take the previous option, alternative: take an option not taken last round}
statements: |
  relative :: i [rebooked the train](option=again) that [had the lost suitcase of money on it](good=true) :: 2 -> 1
  plain :: If [the conductor fined me](good=false) I [changed platform](option=alternative). :: 1 -> 2
  temporal :: I [rode the blue line](option=again) until [my luck ran out](good=false), then I [hopped on the orange](option=alternative) :: 1 U 2; 2 -> 3
  temporal :: if [the porter handed me a parcel](good=true), [same carriage](option=again) until [he has none](good=false), then [another compartment in the same train](option=alternative) :: 1 -> (2 U 3); 3 -> 4
  and :: When [the points switched and I woke up in the wrong city](anomaly=true) and [it turned out great](good=true), I [bought the other ticket](option=alternative). :: 1 & 2 -> 3
  and :: [wrong city](anomaly=true) + [empty locker](good=false) = [keep ticket](option=again) :: 1 & 2 -> 3
  plain :: upon [a surprise diversion](anomaly=true) i shrugged and [boarded as usual](option=again) :: 1 -> 2
  plain :: Find a station that [has a package waiting](good=true) and then [commute there](option=again). :: 1 -> 2
  plain :: I was [a season ticket holder](option=again) as long as [the trips were worth it](good=true) :: 2 -> 1
  plain :: I think the game wants to trick us. That is why I [got off the line](option=alternative) that [had just been lucky](good=true). :: 2 -> 1
  plain :: after [a trip for nothing](good=false) i [made the very same journey](option=again), law of averages :: 1 -> 2
  temporal :: if [the locker was bare](good=false) two nights running I [went east instead of west](option=alternative) :: 1 & X 1 -> X 2
  two :: provided [it ran as scheduled](anomaly=false) and [i profited](good=true) i [repeated](option=again), in all other cases i [didnt, i took the second train](option=alternative) :: 1 & 2 -> 3; !(1 & 2) -> 4
  prohibit :: I wouldnt [ride again with a driver](option=again) who [brought me no luck](good=false) :: 2 -> !1
  context :: I [went through the timetable one by one](option=alternative) until [a ride paid](good=true). Then I [stayed aboard](option=again). :: 1 U 2; 2 -> 3
  always :: i always [took turns between the two trains](option=alternative) :: 1
  unknown :: I [stayed on the route](option=again) that [had paid best over the last ten or so](?condition). :: 2 -> 1
  unknown :: if [it went badly](good=false) i [chose with eyes closed](?action) :: 1 -> 2
  unknown :: i [changed](option=alternative) [now and then for no reason](?condition) :: 2 -> 1
  unknown :: after [the third diversion of a block](?condition) I [dropped that train](option=alternative) :: 1 -> 2
  none :: the blue train goes to the coast about 70% of time :: none
  none :: I noticed the parcels moved between stations slowly. :: none
  none :: when it went to wrong city i swore at my laptop :: none
  none :: To be honest I was tired and dont remember much. :: none
  none :: Somebody on the forum says to switch after a diversion, I find that silly :: none
