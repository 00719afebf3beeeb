name: market entry game
variables:
  crowded: {means: too many players entered last round, values: [true, false], looks_back: true}
  entered: {means: I entered last round, values: [true, false], looks_back: true}
  tip: {means: the public forecast for this round, values: [busy, quiet]}
decisions:
  entry: {enter: enter, stay_out: stay out}
statements: |
  plain :: If [the bar had been packed last Thursday](crowded=true) I [went](entry=enter), figuring everyone else would be put off. :: 1 -> 2
  two :: [rammed last week](crowded=true) = [sofa](entry=stay_out), [room to spare last week](crowded=false) = [pub](entry=enter) :: 1 -> 2; 3 -> 4
  and :: when [I had gone out](entered=true) and [there were enough seats for all](crowded=false) I [showed up again](entry=enter) because why change something that works, even though the others were surely thinking the same :: 1 & 2 -> 3
  spoken :: [radio says it'll be dead tonight](tip=quiet), which means they'll all go, so I'm [having a night in](entry=stay_out) :: 1 -> 2
  unless :: I think I mostly [hit the town](entry=enter) unless [the app predicted a full house](tip=busy). :: !2 -> 1
  prohibit :: i didnt [go to the club](entry=enter) if [i'd been the week before](entered=true), to give others a turn :: 2 -> !1
  or :: I [remained at my home](entry=stay_out) when [a crowd was announced](tip=busy) or when [I had gone](entered=true) and [got squashed](crowded=true). :: 2 | (3 & 4) -> 1
  and :: [Stayed in](entered=false) and then heard [it had been nice and roomy](crowded=false)? FOMO, I [put my shoes on and go](entry=enter). :: 1 & 2 -> 3
  context :: There was a newspaper prediction each week. On some weeks [it warned of queues](tip=busy). I [went dancing](entry=enter) precisely then. :: 1 -> 2
  temporal :: I [kept going every week](entry=enter) until [the place overflowed](crowded=true) :: 1 U 2
  temporal :: if [it was over capacity](crowded=true) two weeks in a row i [gave it a miss](entry=stay_out) :: 1 & X 1 -> X 2
  temporal :: After [a night when it was too full](crowded=true) I [stopped at home](entry=stay_out) till [the forecast said calm](tip=quiet). :: 1 -> (2 U 3)
  temporal :: when [the paper said empty](tip=quiet) I [skipped that night](entry=stay_out) but [went](entry=enter) next round :: 1 -> 2 & X 3
  temporal :: having [missed a week](entered=false) i always [made it down there](entry=enter) sooner or later :: 1 -> F 2
  unknown :: I [went](entry=enter) if [the average attendance over the past month was under 60](?condition). :: 2 -> 1
  unknown :: on [odd numbered weeks](?condition) i [stayed home](entry=stay_out) :: 1 -> 2
  unknown :: When [it had been jammed](crowded=true) I [tried the cafe across the street](?action). :: 1 -> 2
  unknown :: [quiet forecast](tip=quiet) + [forecast was accurate last time](?condition) = [go](entry=enter) :: 1 & 2 -> 3
  unknown :: I tended to [stay in](entry=stay_out) whenever [player 4 had gone](?condition), we were kind of taking turns :: 2 -> 1
  unknown :: if [I had been out](entered=true) I [told the group chat it was awful](?action) to scare them off :: 1 -> 2
  none :: If more than six people go then everybody who went loses points. :: none
  none :: attendance bounced up and down like a yoyo :: none
  none :: There can't be a right strategy because if there was everyone would use it and it would stop working. :: none
  none :: The others seemed to stay away when the forecast said busy. :: none
  none :: I dont drink so the story did not speak to me :: none
  none :: Staying home probably paid about the same in the end. :: none
  none :: lots of waiting for slow players, I did some emails :: none
  none :: Q: Did the forecast decide whether you went? A: No, I didn't even notice there was one. :: none
  and :: I tried to imagine what a typical person would do and then got tangled up, so mostly if [I'd spent last week on the couch](entered=false) and [the tip wasn't for a busy night](tip!=busy) I [popped in for a pint](entry=enter), nothing cleverer than that :: 1 & 2 -> 3
  unless :: [heaving last time](crowded=true): [avoid](entry=stay_out) (unless [they predict a slow night](tip=quiet)) :: 1 & !3 -> 2
---
name: voluntary persistence
variables:
  waited: {means: time waited for the current reward, unit: s, words: {a moment: "< 3", very long: "> 15"}}
  quit_before: {means: I gave up on the previous trial, values: [true, false], looks_back: true}
  quick_before: {means: the previous reward arrived quickly, values: [true, false], looks_back: true}
  big: {means: this trial offers the large reward, values: [true, false]}
decisions:
  patience: {persist: keep waiting, quit: give up and start a new trial}
statements: |
  number :: if [the egg hadnt hatched after 6 seconds](waited>6) i [binned it and got a new one](patience=quit) :: 1 -> 2
  plain :: For [the golden eggs](big=true) I [sat tight](patience=persist). :: 1 -> 2
  and :: I am not a patient person (ask my wife) so with [an ordinary white egg](big=false) I would [move on to the next nest](patience=quit) once [about four seconds had gone by](waited>=4), counting one mississippi two mississippi :: 1 & 3 -> 2
  unless :: [taking forever](waited=very long) -> [ditch](patience=quit), unless [jackpot egg](big=true) :: 1 & !3 -> 2
  prohibit :: I didn't like to [bail](patience=quit) when [I had already bailed on the one before](quit_before=true). :: 2 -> !1
  two :: When [the previous chick came out fast](quick_before=true) I [hung on](patience=persist), and if not I [tossed the egg](patience=quit) :: 1 -> 2; !1 -> 3
  or :: i [let it incubate](patience=persist) if [it had barely started](waited=a moment) or [was one of the valuable ones](big=true) :: 2 | 3 -> 1
  and :: come on, hatch... no, [that's over ten seconds](waited>10), and [the last one was slow too](quick_before=false), [forget it, next](patience=quit) :: 1 & 2 -> 3
  context :: Interviewer: Say [you saw the last egg through to the end](quit_before=false), and [this one's only a cheap one](big=false). Participant: I'd [skip it](patience=quit). :: 1 & 2 -> 3
  temporal :: I [watched the egg](patience=persist) until [my count reached twelve seconds](waited>=12). :: 1 U 2
  temporal :: on [the 30 cent ones](big=true) I would not [walk away](patience=quit) before [half a minute was up](waited>=30) :: 1 -> (!2 W 3)
  temporal :: if [i had thrown the egg away](quit_before=true) twice in a row i forced myself to [wait it out](patience=persist) :: 1 & X 1 -> X 2
  temporal :: With [a low value egg](big=false) I always [lost patience and left](patience=quit) in the end. :: 1 -> F 2
  unknown :: I [waited](patience=persist) if [the shell was wobbling](?condition) :: 2 -> 1
  unknown :: When [the block clock showed under a minute](?condition) I [quit straight off](patience=quit). :: 1 -> 2
  unknown :: during [the really long waits](waited=very long) i [clicked on the hen to hurry her](?action) :: 1 -> 2
  unknown :: I tended to [abandon](patience=quit) [small eggs](big=false) [in the red barn](?condition) :: 2 & 3 -> 1
  unknown :: if [most eggs so far had been slow](?condition) I [stuck around](patience=persist), no point hoping for a faster one :: 1 -> 2
  unknown :: After [a speedy hatch](quick_before=true) I [chose an egg from the same nest](?action). :: 1 -> 2
  none :: If it doesn't hatch in the first few seconds it's going to be a long one. :: none
  none :: literally watching paint dry :: none
  none :: I think quitting had a hidden penalty of two seconds or so. :: none
  none :: The spotted eggs appeared to be the quickest :: none
  none :: at the start I let a few run to learn the timing :: none
  none :: It reminded me of waiting for a bus, the longer you stand there the more stupid you feel for leaving. :: none
  none :: Every time I gave up I was convinced it was just about to crack. :: none
  none :: I used the ticking of my kitchen clock for measure the time :: none
  context :: Some eggs [just sat there for ages](waited=very long). I [swapped those for a fresh one](patience=quit). :: 1 -> 2
  two :: My approach, which I only settled on after the break, was that [the shiny eggs](big=true) I [gave all the time they wanted](patience=persist) whereas [the plain ones](big=false) I [chucked](patience=quit) at [five seconds or so](waited>=5), and I think I earned okay with it :: 1 -> 2; 3 & 5 -> 4
  temporal :: when [the last chick popped out right away](quick_before=true) i [stayed by the nest](patience=persist) until [it was getting ridiculous](waited=very long) :: 1 -> (2 U 3)
---
name: ascending auction
variables:
  price: {means: current price, unit: tokens, words: {low: "< 20", high: "> 70"}}
  margin: {means: my value for the item minus the current price, unit: tokens, words: {overpriced: "< 0", thin: "0..5", wide: "> 20"}}
  bidders: {means: rivals still bidding, unit: players, words: {few: "< 3", many: "> 4"}}
  leading: {means: I hold the highest bid, values: [true, false]}
  won_last: {means: I won the previous auction, values: [true, false], looks_back: true}
  budget: {means: my remaining tokens, unit: tokens, words: {tight: "< 30", rich: "> 150"}}
decisions:
  bid: {raise: raise by the minimum, jump: make a much higher bid, wait: do nothing for now, leave: drop out}
statements: |
  plain :: as soon as [the painting cost more than it was worth to me](margin=overpriced) i [was out](bid=leave) :: 1 -> 2
  and :: When [somebody had outbid me](leading=false) and [there was still lots of profit in it](margin=wide) I [went up by one](bid=raise). :: 1 & 2 -> 3
  spoken :: I tended to [slam in a huge bid](bid=jump) when [it was down to me and one or two others](bidders=few), the idea being to scare them, I saw it on one of those storage locker shows :: 2 -> 1
  prohibit :: obviously dont [bid it up](bid=raise) when [youre already top](leading=true) :: 2 -> !1
  two :: [whole room bidding](bidders=many): [sit on hands](bid=wait). [wallet nearly empty](budget=tight): [fold](bid=leave). :: 1 -> 2; 3 -> 4
  unless :: [Past eighty](price>80) I [put my paddle down for good](bid=leave), unless [I had over 200 in the bank](budget>200). :: 1 & !3 -> 2
  or :: If [I took home the previous lot](won_last=true) or [there was hardly anything to gain](margin=thin) I think I mostly [just watched](bid=wait) :: 1 | 2 -> 3
  and :: after [losing a vase](won_last=false) I got competitive and [leapt way ahead](bid=jump), provided [it was still going cheap](price=low) and [I was flush](budget=rich) :: 1 & 3 & 4 -> 2
  context :: Q: Did you [add the smallest step](bid=raise) as long as [you stood to make at least ten](margin>=10)? A: Yes. Only when [I wasn't in front](leading=false), of course. :: 2 & 3 -> 1
  temporal :: I [lurked](bid=wait) until [two or fewer rivals were left](bidders<=2). :: 1 U 2
  temporal :: on [a bargain lot](margin=wide) i [kept topping them by a token](bid=raise) till [it hit sixty five](price>=65) :: 1 -> (2 U 3)
  temporal :: [Coming away empty handed](won_last=false) three auctions in a row made me [bid aggressively high](bid=jump). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: if [the price got steep](price=high) I [made one more small bid](bid=raise) and next turn [withdrew](bid=leave) :: 1 -> 2 & X 3
  unknown :: I [bid big](bid=jump) if [I actually liked the artwork](?condition) :: 2 -> 1
  unknown :: When [the auctioneer said going twice](?condition) and [I was behind](leading=false) I [snuck in a minimum raise](bid=raise). :: 1 & 2 -> 3
  unknown :: with [little money](budget=tight) i [sold back one of my earlier items](?action) :: 1 -> 2
  unknown :: I [dropped out](bid=leave) whenever [my rival had more tokens than me](?condition), no sense fighting :: 2 -> 1
  unknown :: [lots of bidders](bidders=many) so I [set the autobid and looked away](?action) :: 1 -> 2
  unknown :: If [the price was going up fast](?condition) I [held off](bid=wait). :: 1 -> 2
  none :: Whoever wins has usually overpaid, that's the curse. :: none
  none :: Bidder C jumped every time the price was low, I think he didn't understand :: none
  none :: my heart was really pounding in the last seconds lol :: none
  none :: The clocks and vases seemed to give the best profit. :: none
  none :: On ebay I used to bid at the last second when there were many watchers but I stopped years ago. :: none
  none :: if two people bid the same the computer picks one at random i think :: none
  none :: I wrote my value on my hand so I wouldn't get carried away :: none
  none :: not clear to me whether left over tokens count for the bonus :: none
  spoken :: I have never been to a real auction and was a bit nervous about the buttons, so when [my offer was the one on top](leading=true) I [kept my hands off the keyboard](bid=wait) and prayed that the others had fallen asleep :: 1 -> 2
  number :: [profit 3 or less](margin<=3), [walk](bid=leave) :: 1 -> 2
---
name: approach or avoid under threat
variables:
  threat: {means: colour-coded danger level, values: [low, medium, high]}
  tokens: {means: tokens collected on this trip, unit: tokens, words: {few: "< 2", many: "> 4"}}
  predator_distance: {means: distance to the predator, unit: squares, words: {near: "< 3", far: "> 8"}}
  shelter_distance: {means: distance to the safe place, unit: squares, words: {near: "< 2", far: "> 6"}}
  awake: {means: the predator is awake, values: [true, false]}
  caught_before: {means: I was caught on the previous trip, values: [true, false], looks_back: true}
decisions:
  act: {collect: go for another token, flee: run to the safe place, freeze: stay still}
statements: |
  plain :: while [the cat was snoozing](awake=false) I [nabbed more cheese](act=collect) :: 1 -> 2
  and :: If [it opened its eyes](awake=true) and [my hole was a long way off](shelter_distance=far) I [played dead](act=freeze), I had the idea it only sees movement, like the dinosaur in that film. :: 1 & 2 -> 3
  two :: [safest level](threat=low) [be greedy and grab](act=collect), [most dangerous level](threat=high) [leg it](act=flee) :: 1 -> 2; 3 -> 4
  number :: With [five pieces in my cheeks](tokens>=5) I [scurried home](act=flee), too much to loose. :: 1 -> 2
  unless :: i tended to [keep foraging](act=collect) unless [the cat was right on top of me](predator_distance=near) or [i had a big pile already](tokens=many) :: !(2 | 3) -> 1
  prohibit :: After [getting eaten](caught_before=true) I didn't [venture after cheese](act=collect) on [anything but the low danger boards](threat!=low). :: 1 & 3 -> !2
  and :: [he's way over there](predator_distance=far), [I'm right by the mousehole](shelter_distance=near), yeah I can [get one more](act=collect) :: 1 & 2 -> 3
  or :: I [bolted](act=flee) when [it came within four squares](predator_distance<=4), or when [it stirred](awake=true) in [a mid-risk room](threat=medium) :: 2 | (3 & 4) -> 1
  context :: Sometimes [I had next to nothing to show for the trip](tokens=few). I [pushed on for another crumb](act=collect) then. Except with [the cat up and about](awake=true). :: 1 & !3 -> 2
  temporal :: [gather](act=collect) until [it wakes](awake=true) :: 1 U 2
  temporal :: When [the beast got up](awake=true) I [didn't move a muscle](act=freeze) until [it had wandered far away](predator_distance=far). :: 1 -> (2 U 3)
  temporal :: if [it had got me](caught_before=true) two trips in a row i just [dashed for cover](act=flee) :: 1 & X 1 -> X 2
  temporal :: On [high alert levels](threat=high) I [took a piece](act=collect) and the very next move [ran back](act=flee). :: 1 -> 2 & X 3
  temporal :: once [i was out with the cat asleep](awake=false) i wouldnt [go home](act=flee) before [having three bits](tokens>=3) :: 1 -> (!2 W 3)
  unknown :: I [ran](act=flee) when [the music got creepy](?condition) :: 2 -> 1
  unknown :: If [the cat was close](predator_distance=near) I [hugged the wall](?action). :: 1 -> 2
  unknown :: [went for it](act=collect) if [the cheese was only a square or two from me](?condition) and [kitty was asleep](awake=false) :: 2 & 3 -> 1
  unknown :: whenever [I'd been out for what felt like too long](?condition) I [headed back to the hole](act=flee) :: 1 -> 2
  unknown :: After [being caught](caught_before=true) I [picked the kitchen instead of the cellar](?action) :: 1 -> 2
  unknown :: I [froze](act=freeze) if [it was awake](awake=true) and [facing my direction](?condition). :: 2 & 3 -> 1
  none :: If the cat catches you, you lose all the cheese of that round. :: none
  none :: The scream noise was way too loud, please add a warning :: none
  none :: I think it wakes up more often when you've collected a lot. :: none
  none :: orange = ouch was how I remembered the colours :: none
  none :: the corners had the most cheese :: none
  none :: I meant to run whenever it woke but in reality my fingers never did it. :: none
  none :: Does freezing even do anything when it's near? :: none
  and :: I am quite a jumpy person and played it safer than I probably needed to, like if [the mousehole was more than five squares behind me](shelter_distance>5) and [I had even one crumb](tokens>=1) I [turned tail](act=flee) whether or not the cat was awake :: 1 & 2 -> 3
  unknown :: I think I mostly [went back out for more](act=collect) if [the cat had slept through the last several trips](?condition), it seemed a lazy sort of cat :: 2 -> 1
  context :: Q: And with [the cat practically touching you](predator_distance=near)? A: oh I [held my breath and stayed put](act=freeze), no use running :: 1 -> 2
---
name: help seeking in a memory task
variables:
  forgot: {means: I made an error on the previous trial, values: [true, false], looks_back: true}
  long_list: {means: there are many items to remember, values: [true, false]}
  penalty: {means: using the aid lowers the reward on this trial, values: [true, false]}
decisions:
  method: {offload: use the external aid, memorise: rely on my own memory}
statements: |
  plain :: when [the table ordered a ton of dishes](long_list=true) I [got out the notepad](method=offload) :: 1 -> 2
  two :: [short order](long_list=false): [in my head](method=memorise). [big party](long_list=true): [jot it down](method=offload) :: 1 -> 2; 3 -> 4
  spoken :: I was a waitress for six years so it was a matter of pride, if [writing it down cut into the tip](penalty=true) I [did it from memory](method=memorise) however many plates there were :: 1 -> 2
  and :: If [I had just served somebody the wrong meal](forgot=true) and [the pad was free](penalty=false) I [scribbled everything](method=offload). :: 1 & 2 -> 3
  unless :: i think i mostly [trusted my brain](method=memorise) unless [i messed up the last table](forgot=true) :: !2 -> 1
  prohibit :: Didn't [take notes](method=offload) for [just two or three things](long_list=false), thats embarassing :: 2 -> !1
  or :: I [used the tablet](method=offload) when [it didn't cost](penalty=false) or [the order went on and on](long_list=true), and the rest of the time [winged it without](method=memorise). :: 2 | 3 -> 1; !(2 | 3) -> 4
  negation :: With [no slip-up on the previous customer](forgot=false) and [a fee on the pencil](penalty=true), I have preferred to [learn it by heart](method=memorise). :: 1 & 2 -> 3
  context :: Experimenter: I noticed [you mixed up that last order](forgot=true). P3: Yeah, that's why I'm [writing this one](method=offload). :: 1 -> 2
  temporal :: I [went without the pad](method=memorise) until [a customer complained that I got it wrong](forgot=true) :: 1 U 2
  temporal :: after [a blunder](forgot=true) i [kept noting the orders](method=offload) till [they started charging for it](penalty=true) :: 1 -> (2 U 3)
  temporal :: [A perfect order](forgot=false) twice in a row gave me the courage to [put the pen away](method=memorise). :: 1 & X 1 -> X 2
  temporal :: If [I got a monster order](long_list=true), next round I [let the notebook do the work](method=offload) to give my head a rest :: 1 -> X 2
  unknown :: I [wrote it down](method=offload) when [the dishes had similar names](?condition). :: 2 -> 1
  unknown :: for [long orders](long_list=true) i [asked the guest to repeat](?action) :: 1 -> 2
  unknown :: Whenever [my accuracy for the whole shift fell below 80%](?condition) I [switched to the pad](method=offload) :: 1 -> 2
  unknown :: [small order](long_list=false) [with an allergy in it](?condition), [notes](method=offload) :: 1 & 2 -> 3
  unknown :: I [kept it in mind](method=memorise) if [I was feeling sharp](?condition). :: 2 -> 1
  unknown :: when [notes cost points](penalty=true) I [served the last-mentioned dish first](?action) :: 1 -> 2
  none :: I made a little story out of the foods, like the soup is swimming in the salad. :: none
  none :: when there are more than five items the middle ones just vanish from my head :: none
  none :: first letters, PBS = pizza burger soup :: none
  none :: I guess if you use the notepad too much the tips get smaller for everyone? :: none
  none :: The desserts were easiest to remember. :: none
  none :: My memory is worse than I believed, this was humbling experience. :: none
  none :: Notepad seemed to earn more overall even with the fee :: none
  none :: a sensible person would write everything down after a mistake, not me apparently :: none
  always :: I never [touched the notepad](method=offload) at any point. :: !1
  and :: I wanted to see how good I am so in general, when [the guests asked for only a few things](long_list=false) and [I had got the previous table right](forgot=false), I [repeated it to myself without any notes](method=memorise), like a phone number before mobiles existed :: 1 & 2 -> 3
  temporal :: whenever [the pencil was free of charge](penalty=false) i [kept using it](method=offload) until [the price tag came back](penalty=true) :: 1 -> (2 U 3)
  unknown :: Towards lunchtime my concentration was going, and if [the customer talked really fast](?condition) I would [reach for the order pad](method=offload), though I suspect the speed was the same and it was just me :: 1 -> 2
