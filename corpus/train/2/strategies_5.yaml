name: dragon caves
variables:
  paid_off: {means: the previous choice paid off, values: [true, false], looks_back: true}
  twist: {means: a chance event intervened in the previous round, values: [true, false], looks_back: true}
decisions:
  go: {back: repeat the previous choice, onward: go elsewhere, retreat: take the safe option}
statements: |
  relative :: I [crept back to the dragon](go=back) that [had let me take a ruby](paid_off=true). :: 2 -> 1
  plain :: if [he breathed fire at me](paid_off=false) i [tried a different lair](go=onward) :: 1 -> 2
  temporal :: [looted one hoard](go=back) until [the beast woke up and i got nothing](paid_off=false), then [ran to the castle where its safe](go=retreat) :: 1 U 2; 2 -> 3
  temporal :: If [the chest was full](paid_off=true) I [raided it](go=back) until [it was just bones](paid_off=false), then [another cave in the same mountain](go=onward). :: 1 -> (2 U 3); 3 -> 4
  plain :: upon [the bridge collapsing under me](twist=true) i [took the sure single coin](go=retreat) :: 1 -> 2
  plain :: find one that [is asleep on its gold and lets you have some](paid_off=true) and then [rob it blind](go=back) :: 1 -> 2
  plain :: I play a lot of RPGs. Loot doesn't respawn so after [grabbing the gem](paid_off=true) I [pushed on to the next cavern](go=onward). :: 1 -> 2
  plain :: when [i got scorched](paid_off=false) i [marched straight in there again](go=back) out of spite :: 1 -> 2
  and :: If [an avalanche pushed me into the other tunnel](twist=true) and [I left poor](paid_off=false), I [made for my first cave once more](go=back). :: 1 & 2 -> 3
  plain :: as long as [the green one was sharing](paid_off=true) [he was my dragon](go=back) :: 1 -> 2
  temporal :: if [just ashes](paid_off=false) and then [ashes again](paid_off=false) i [played it safe](go=retreat) :: 1 & X 2 -> X 3
  two :: [Treasure](paid_off=true), [return](go=back). Otherwise [explore](go=onward). :: 1 -> 2; !1 -> 3
  prohibit :: i didnt [hide in the village](go=retreat) when [i had just won a crown](paid_off=true) :: 2 -> !1
  context :: I [poked my head in each cave](go=onward) until [I saw gold](paid_off=true). Then I [moved in](go=back). :: 1 U 2; 2 -> 3
  and :: I [wrote a lair off](go=onward) if [it was empty](paid_off=false) and [no wizard had meddled](twist=false) :: 2 & 3 -> 1
  relative :: any beast that [refused me](paid_off=false) got [replaced with his brother](go=onward) :: 1 -> 2
  unknown :: I [went back to the dragon](go=back) that [burned me least often](?condition). :: 2 -> 1
  unknown :: when [i had only one life left](?condition) i [went safe](go=retreat) :: 1 -> 2
  unknown :: if [no gem](paid_off=false) then [totally random cave](?action) :: 1 -> 2
  unknown :: after [gold](paid_off=true) I [re-entered](go=back) [two times tops](?condition) :: 1 & 3 -> 2
  none :: The red dragon was mean in the first half. :: none
  none :: if the bridge falls you land in the cave you didnt pick :: none
  none :: nice drawings :: none
  none :: I wanted to test all caves equally but there was no time. :: none
  none :: I doubt that I had something you could call strategy :: none
---
name: arcade claw study
variables:
  result: {means: how the last play ended, values: [reward, nothing, penalty], looks_back: true}
  forced: {means: the last play was assigned by lottery, values: [true, false], looks_back: true}
decisions:
  play: {stay: play the same option, shift: play another option}
statements: |
  relative :: I [put my next token in the crane](play=stay) that [had dropped me a teddy](result=reward). :: 2 -> 1
  plain :: if [the claw closed on air](result=nothing) i [shuffled over to the pink cabinet](play=shift) :: 1 -> 2
  plain :: upon [the alarm taking away one of my toys](result=penalty) I [fled to another machine in the same aisle](play=shift) :: 1 -> 2
  temporal :: [hogged one machine](play=stay) until [it charged me a fine](result=penalty), then [let it go](play=shift) :: 1 U 2; 2 -> 3
  temporal :: If [I pulled out a plushie](result=reward) I [camped on it](play=stay) until [it came up empty](result=nothing), then I [worked through the rest](play=shift). :: 1 -> (2 U 3); 3 -> 4
  plain :: when [the attendant had picked for me](forced=true) i [went off to a different one](play=shift), i dont like being told :: 1 -> 2
  plain :: find a claw that [actually grips](result=reward) and then [feed it](play=stay) :: 1 -> 2
  plain :: These things are programmed to pay after many fails. So if [it slipped out and I got zero](result=nothing) I [had another go on it](play=stay). :: 1 -> 2
  plain :: i [walked from the machine](play=shift) that [just gave a prize](result=reward) cause it wont again soon :: 2 -> 1
  negation :: as long as [i wasnt losing tickets](result!=penalty) i [stayed at my joystick](play=stay) :: 1 -> 2
  negation :: [anything but a toy](result!=reward) and I [was off](play=shift) :: 1 -> 2
  temporal :: If [I won a bear](result=reward) and [won again](result=reward) on the following go, I [quit that one while ahead](play=shift). :: 1 & X 2 -> X 3
  two :: [bunny](result=reward) or [blank](result=nothing) i [remain](play=stay), [skull that costs points](result=penalty) i [change](play=shift) :: 1 | 2 -> 3; 4 -> 5
  and :: if [it had been my own pick](forced=false) and [i got a duck](result=reward) i [replayed it](play=stay) :: 1 & 2 -> 3
  prohibit :: Never [replay a crane](play=stay) that [docked your score](result=penalty). :: 2 -> !1
  context :: Sometimes [the wheel chose my machine](forced=true) and [it coughed up a toy](result=reward). Then I [adopted it](play=stay). :: 1 & 2 -> 3
  unknown :: i [kept the one](play=stay) with [the best win to loss ratio](?condition) :: 2 -> 1
  unknown :: When [I got nothing](result=nothing) I [held the button longer](?action). :: 1 -> 2
  unknown :: I [switched](play=shift) [every fifth token](?condition) :: 2 -> 1
  unknown :: if [the pile of toys looked high](?condition) i [stayed](play=stay) even on [a fine](result=penalty) :: 1 & 3 -> 2
  none :: claw machines are a scam, also here :: none
  none :: There were three outcomes: toy, nothing, or the alarm. :: none
  none :: i got excited when I won two in a row :: none
  none :: I can't say, it was more a feeling :: none
  none :: As a kid I would stay on one machine until I won, not anymore. :: none
---
name: village fund game
variables:
  others_gave: {means: the rest of the group cooperated last round, values: [true, false], looks_back: true}
  shock: {means: a random loss hit the group last round, values: [true, false], looks_back: true}
  sanctioned: {means: I was punished last round, values: [true, false], looks_back: true}
decisions:
  contribution: {give: cooperate, withhold: free ride}
statements: |
  plain :: as long as [everybody was stacking sandbags](others_gave=true) i [brought mine](contribution=give) :: 1 -> 2
  temporal :: I [chipped in for the dam](contribution=give) until [I was the only fool paying](others_gave=false), then I [closed my purse](contribution=withhold). :: 1 U 2; 2 -> 3
  temporal :: [kept my coins under the mattress](contribution=withhold) until [they fined me](sanctioned=true), then [paid like a good boy](contribution=give) :: 1 U 2; 2 -> 3
  relative :: I [supported a village](contribution=give) that [had filled the pot](others_gave=true) :: 2 -> 1
  plain :: Upon [the river flooding us](shock=true) I [donated](contribution=give). :: 1 -> 2
  temporal :: if [the others slacked](others_gave=false) i [went on strike](contribution=withhold) until [they got back to work](others_gave=true), then i [joined in](contribution=give) :: 1 -> (2 U 3); 3 -> 4
  plain :: Not proud of this. When [the neighbours had already paid for the wall](others_gave=true) I [just enjoyed it for free](contribution=withhold). :: 1 -> 2
  plain :: if [the box was empty](others_gave=false) i [put in](contribution=give), someone has to begin :: 1 -> 2
  plain :: after [getting a slap from the elders](sanctioned=true) i [gave them nothing](contribution=withhold), revenge :: 1 -> 2
  and :: when [the weather had been kind](shock=false) and [nobody told me off](sanctioned=false) I [pocketed it](contribution=withhold) :: 1 & 2 -> 3
  temporal :: If [they were stingy](others_gave=false) and next year [stingy again](others_gave=false), I [stopped paying](contribution=withhold). :: 1 & X 2 -> X 3
  unless :: i [did my bit](contribution=give) unless [locusts had just eaten our savings](shock=true) :: !2 -> 1
  or :: [a flood](shock=true) or [a fine](sanctioned=true) scared me into [paying my share](contribution=give) :: 1 | 2 -> 3
  prohibit :: I wont [subsidise people](contribution=give) who [sat on their hands](others_gave=false). :: 2 -> !1
  context :: I looked whether [the rest had paid their dues](others_gave=true). Then I [paid too](contribution=give). If not, [no money from me](contribution=withhold). :: 1 -> 2; !1 -> 3
  plain :: wait for a group that [pulls together](others_gave=true) and then [go all in with them](contribution=give) :: 1 -> 2
  unknown :: I [gave](contribution=give) [roughly every other year](?condition) :: 2 -> 1
  unknown :: if [they were generous on average across the game](?condition) i [contributed](contribution=give) :: 1 -> 2
  unknown :: When [they didn't pay](others_gave=false) I [spent points to punish them](?action). :: 1 -> 2
  unknown :: after [a flood](shock=true) i [kept my money](contribution=withhold) if [i was the poorest](?condition) :: 1 & 3 -> 2
  none :: Player 3 never gave anything!! :: none
  none :: If all contribute the dam holds, its common sense. :: none
  none :: This reminded me of taxes :: none
  none :: i hoped the others would pay after the flood :: none
  none :: I considered the group as well as myself. :: none
---
name: beach metal detector
variables:
  win: {means: whether the last trial was won, values: [true, false], looks_back: true}
  reset: {means: the options were randomly reset after the last trial, values: [true, false], looks_back: true}
decisions:
  response: {stay: no change of option, near: change to a similar option, far: change to a very different option}
statements: |
  relative :: I [swept again over the dune](response=stay) that [had beeped](win=true). :: 2 -> 1
  plain :: if [it was a bottle cap](win=false) i [tried another square on the same beach](response=near) :: 1 -> 2
  plain :: Upon [the tide washing everything around](reset=true) I [went right to the opposite end of the coast](response=far). :: 1 -> 2
  temporal :: [dug one hole](response=stay) until [the rings stopped coming](win=false), then [took a small step sideways](response=near) :: 1 U 2; 2 -> 3
  temporal :: If [I unearthed a coin](win=true) I [knelt there](response=stay) until [it was just seaweed](win=false), then I [drove to a whole other bay](response=far). :: 1 -> (2 U 3); 3 -> 4
  temporal :: when [silence](win=false) i [inched to the next tile](response=near), if [silence again](win=false) i [jumped across the map](response=far) :: 1 -> 2; 3 & X 3 -> X 4
  plain :: find a place that [pings](win=true) and then [dont lift your feet](response=stay) :: 1 -> 2
  plain :: Treasure comes in clusters I assumed. After [a find](win=true) I [checked the sand right next to it](response=near). :: 1 -> 2
  plain :: if [i came up with junk](win=false) i [scanned that same bit again](response=stay) to be sure :: 1 -> 2
  and :: as long as [silver kept turning up](win=true) and [no big wave came](reset=false) I [held my spot](response=stay) :: 1 & 2 -> 3
  temporal :: I [leapt all over the shore](response=far) until [the detector screamed](win=true). Then I [stayed put](response=stay). :: 1 U 2; 2 -> 3
  two :: [watch or ring](win=true): [same](response=stay). [rusty nail](win=false): [miles away](response=far). :: 1 -> 2; 3 -> 4
  prohibit :: no point [digging the old hole](response=stay) after [the sea has stirred it all up](reset=true) so i never did :: 2 -> !1
  unless :: after [a dud](win=false) i [moved one over](response=near) unless [there was a storm](reset=true) :: 1 & !3 -> 2
  relative :: the cove that [already gave me its treasure](win=true) I [swapped for a distant one](response=far) :: 1 -> 2
  context :: It often happened that [there was nothing there](win=false). Then I [took the neighbouring patch](response=near). :: 1 -> 2
  unknown :: I [stayed on the beach](response=stay) that [gave most finds in total](?condition) :: 2 -> 1
  unknown :: if [no beep](win=false) i [clicked wherever the mouse happened to be](?action) :: 1 -> 2
  unknown :: After [four or five tries in one zone](?condition) I [went far away](response=far). :: 1 -> 2
  unknown :: when [i found something](win=true) [close to the pier](?condition) i [dug again](response=stay) :: 1 & 2 -> 3
  none :: The map was big and I did not see all of it. :: none
  none :: when the wave comes the coins get moved :: none
  none :: mostly i found garbage haha :: none
  none :: I guess a smart person would go far after a storm :: none
  none :: No comments, everything was clear. :: none
---
name: comedy club task
variables:
  worked: {means: the last selection earned a point, values: [true, false], looks_back: true}
  fluke: {means: the last outcome was overridden by a random event, values: [true, false], looks_back: true}
decisions:
  selection: {reuse: use the same selection again, fresh: use a different selection}
statements: |
  relative :: I [retold the joke](selection=reuse) that [had got a laugh](worked=true). :: 2 -> 1
  plain :: if [i bombed](worked=false) i [pulled out other material](selection=fresh) :: 1 -> 2
  temporal :: I [flogged the mother in law bit](selection=reuse) until [they groaned](worked=false), then [went over to puns](selection=fresh). :: 1 U 2; 2 -> 3
  temporal :: if [the room roared](worked=true) i [ran with it](selection=reuse) until [crickets](worked=false), then [another gag in the same category](selection=fresh) :: 1 -> (2 U 3); 3 -> 4
  plain :: When [a drunk heckler shouted over the punchline](fluke=true) I [delivered it a second time](selection=reuse). :: 1 -> 2
  plain :: find one that [lands](worked=true) and then [beat it into the ground](selection=reuse) :: 1 -> 2
  plain :: A joke is funny only once. Upon [making them giggle](worked=true) I [turned the page](selection=fresh). :: 1 -> 2
  plain :: if [they just stared](worked=false) i [doubled down](selection=reuse) :: 1 -> 2
  plain :: [didnt touch my act](selection=reuse) as long as [the king was chuckling](worked=true) :: 2 -> 1
  and :: If [tomatoes flew](worked=false) though [the mic was working fine](fluke=false), I [binned that one for a new](selection=fresh). :: 1 & 2 -> 3
  temporal :: if [it fell flat](worked=false) and the next night [flat again](worked=false) i [rewrote the set](selection=fresh) :: 1 & X 2 -> X 3
  temporal :: i [went down my list](selection=fresh) till [somebody cracked up](worked=true). Then i [looped it](selection=reuse) :: 1 U 2; 2 -> 3
  prohibit :: I didn't [recycle a story](selection=reuse) which [put them to sleep](worked=false) :: 2 -> !1
  two :: [haha](worked=true) -> [same card](selection=reuse), else -> [other card](selection=fresh) :: 1 -> 2; !1 -> 3
  context :: Im not a funny person. When [she yawned](worked=false) I [tried a new topic](selection=fresh). Not if [the power cut had ruined it](fluke=true) though. :: 1 & !3 -> 2
  and :: when [they laughed](worked=true) only since [the waiter tripped](fluke=true) i [still changed joke](selection=fresh) :: 1 & 2 -> 3
  unknown :: I [kept jokes](selection=reuse) that [worked on most nights](?condition) :: 2 -> 1
  unknown :: if [it got a laugh](worked=true) i [told it again](selection=reuse), [three times maximum](?condition) :: 1 & 3 -> 2
  unknown :: After [a flop](worked=false) I [drew a card at random](?action). :: 1 -> 2
  unknown :: whenever [the audience looked older](?condition) i [changed my routine](selection=fresh) :: 1 -> 2
  none :: the jokes were not even shown, only cards with shapes :: none
  none :: Tough crowd. :: none
  none :: They got tired of a joke if it was used long, I believe. :: none
  none :: i should of switched sooner when they stopped laughing :: none
  none :: I focused on the faces and tried to keep my score up :: none
---
name: greenhouse seeds
variables:
  fruitful: {means: my last decision was rewarded, values: [true, false], looks_back: true}
  mixup: {means: my last decision was swapped for another by chance, values: [true, false], looks_back: true}
  peer_won: {means: the other participant was rewarded last round, values: [true, false], looks_back: true}
decisions:
  decision: {repeat: decide as last time, explore: try something untested, copy: imitate the other participant}
statements: |
  relative :: I [replanted the seed](decision=repeat) that [had bloomed](fruitful=true). :: 2 -> 1
  plain :: if [it withered](fruitful=false) i [opened a packet i hadnt tried](decision=explore) :: 1 -> 2
  and :: When [my pot stayed bare](fruitful=false) and [hers had a sunflower](peer_won=true) I [sowed what she sowed](decision=copy). :: 1 & 2 -> 3
  temporal :: [grew beans](decision=repeat) until [the crop failed](fruitful=false), then [peeked over the fence and did like him](decision=copy) :: 1 U 2; 2 -> 3
  temporal :: If [something sprouted](fruitful=true) I [watered that same bed](decision=repeat) until [the soil was spent](fruitful=false), then [a new variety on the same shelf](decision=explore). :: 1 -> (2 U 3); 3 -> 4
  plain :: upon [the shop sending the wrong bulbs](mixup=true) i [put in the same order](decision=repeat) :: 1 -> 2
  plain :: Find one that [gives tomatoes](fruitful=true) and then [plant nothing else](decision=repeat). :: 1 -> 2
  plain :: crop rotation! after [a harvest](fruitful=true) i [went for a new kind](decision=explore) :: 1 -> 2
  plain :: I like gardening in real life too. If [nothing came up](fruitful=false) I [gave the same seed more time](decision=repeat). :: 1 -> 2
  plain :: i [shadowed the neighbour](decision=copy) as long as [his garden was thriving](peer_won=true) :: 2 -> 1
  temporal :: if [weeds](fruitful=false) and the season after [weeds again](fruitful=false), [time to experiment](decision=explore) :: 1 & X 2 -> X 3
  prohibit :: I never [followed a gardener](decision=copy) whose [plant had died](peer_won=false) :: 2 -> !1
  and :: if neither [mine flowered](fruitful=true) nor [theirs did](peer_won=true) i [took a mystery seed](decision=explore) :: !1 & !2 -> 3
  temporal :: I [sampled packet after packet](decision=explore) until [one took root](fruitful=true). Then I [stuck to my guns](decision=repeat). :: 1 U 2; 2 -> 3
  two :: [rose](fruitful=true), [do it over](decision=repeat); [dead twig](fruitful=false), [steal their idea](decision=copy) :: 1 -> 2; 3 -> 4
  unless :: After [a barren pot](fruitful=false) I [tested an unknown one](decision=explore), except when [the labels had got muddled](mixup=true). :: 1 & !3 -> 2
  unknown :: i [copied her](decision=copy) if [her total was bigger than mine](?condition) :: 2 -> 1
  unknown :: I [reused seeds](decision=repeat) that [germinated nine times of ten](?condition). :: 2 -> 1
  unknown :: when [it wilted](fruitful=false) i [added fertiliser](?action) :: 1 -> 2
  unknown :: [once in a blue moon](?condition) I [tried a new seed](decision=explore) even after [a bloom](fruitful=true) :: 1 & 3 -> 2
  none :: The other gardener copied me whenever I had a flower. :: none
  none :: too many seeds to remember :: none
  none :: If labels are mixed you grow something you didnt choose :: none
  none :: At the start I knew nothing about which is good. :: none
  none :: hope this helps with your research, good luck :: none
