name: treasure diving game
variables:
  oxygen: {means: air left in the tank, unit: percent, words: {low: "< 25", full: "> 80"}}
  depth: {means: current depth, unit: m, words: {shallow: "< 10", deep: "> 40"}}
  carried: {means: treasures I am carrying, unit: items, words: {empty handed: "< 1", loaded: "> 3"}}
  chest: {means: the chest in front of me, values: [wooden, silver, gold]}
  shark: {means: a shark is in view, values: [true, false]}
  trap: {means: the last chest I opened was a trap, values: [true, false], looks_back: true}
decisions:
  swim: {down: dive deeper, up: head for the surface}
  loot: {open: open the chest, leave: leave the chest shut, drop: drop a treasure}
statements: |
  plain :: [gauge in the red](oxygen=low), [back to the boat](swim=up) :: 1 -> 2
  and :: With [a nearly full tank](oxygen=full) and [nothing in my net yet](carried=empty handed) I [kept descending](swim=down), since the instructions kind of hinted that the good stuff is at the bottom and I am a sucker for hints :: 1 & 2 -> 3
  two :: I [cracked open](loot=open) [the golden ones](chest=gold) and [swam past](loot=leave) [the plain timber boxes](chest=wooden). :: 2 -> 1; 4 -> 3
  unless :: i tended to [look inside](loot=open) [silver chests](chest=silver) unless [the one before had an eel in it that bit me](trap=true) :: 2 & !3 -> 1
  two :: If [a fin appeared](shark=true) while [I was weighed down](carried=loaded) I [let something go](loot=drop) and [kicked for the top](swim=up). :: 1 & 2 -> 3 & 4
  prohibit :: never [went further down](swim=down) on [less than half my air](oxygen<50) :: 2 -> !1
  or :: [Beyond fifty five metres](depth>55) or [with jaws around](shark=true), I [turned back up](swim=up). :: 1 | 2 -> 3
  negation :: in [the shallows](depth=shallow) I [didnt bother with](loot=leave) [anything that wasnt gold](chest!=gold) :: 1 & 3 -> 2
  context :: Did [the shark](shark=true) stop you [opening chests](loot=open)? It did, yes, I never opened with it there. :: 1 -> !2
  temporal :: I [sank](swim=down) until [the air dropped to 60%](oxygen<=60). :: 1 U 2
  temporal :: once [i had three treasures](carried>=3) i [went up and up](swim=up) till [i was near the surface](depth=shallow) :: 1 -> (2 U 3)
  temporal :: [booby trap](trap=true) two times in a row = [call it a day and surface](swim=up) :: 1 & X 1 -> X 2
  temporal :: After [a nasty surprise in a box](trap=true) I refused to [lift another lid](loot=open) before [I came across a gold one](chest=gold). :: 1 -> (!2 W 3)
  unknown :: I [opened](loot=open) chests [that had bubbles coming out](?condition) :: 2 -> 1
  unknown :: when [the shark came](shark=true) i [hid in the seaweed](?action) :: 1 -> 2
  unknown :: If [my buddy was low on air](?condition) I [ascended](swim=up) too. :: 1 -> 2
  unknown :: [Deep down](depth=deep) I think I mostly [took the left hand tunnel of the wreck](?action). :: 1 -> 2
  unknown :: I [skipped](loot=leave) [silver](chest=silver) if [silver had been disappointing on most dives](?condition) :: 2 & 3 -> 1
  unknown :: whenever [the current got strong](?condition) and [i had 2 or more things](carried>=2) i [ditched one](loot=drop) :: 1 & 2 -> 3
  none :: The more you carry the faster the oxygen goes. :: none
  none :: gold chests seemed to be traps more often, but also the richest :: none
  none :: I drowned four times before I noticed there is a gauge :: none
  none :: I'm convinced the shark only spawns if you open a wooden chest. :: none
  none :: Nice graphics, my son wanted to play too. :: none
  none :: As a certified diver I must say going up that fast from 40 m would kill you :: none
  none :: first dive was only sightseeing :: none
  none :: If there had been a second tank I would have gone deeper. :: none
  spoken :: After losing everything once (very upsetting, I had a crown) I made it a rule that when [my bag was bulging](carried=loaded) I [made for daylight](swim=up) no matter how tempting the next chest looked :: 1 -> 2
  temporal :: if [the shark swam by](shark=true) I [left the box alone](loot=leave) and next turn [went down a level](swim=down) :: 1 -> 2 & X 3
  number :: between [20](depth>=20) and [35 m](depth<=35) i [opened everything](loot=open) :: 1 & 2 -> 3
---
name: perceptual decision with opt-out
variables:
  clarity: {means: share of dots moving together, unit: percent, words: {faint: "< 10", obvious: "> 40"}}
  direction: {means: which way the dots seem to move, values: [left, right, unclear]}
  safe_offered: {means: the sure small reward is available, values: [true, false]}
  last_correct: {means: my previous answer was correct, values: [true, false], looks_back: true}
  viewing: {means: time spent looking, unit: s, words: {brief: "< 1", long: "> 3"}}
decisions:
  respond: {left: answer left, right: answer right, opt_out: take the sure small reward, watch: keep looking}
  wager: {high: bet high, low: bet low}
statements: |
  two :: [swarm drifting left](direction=left) [F key for left](respond=left), [drifting right](direction=right) [J for right](respond=right) :: 1 -> 2; 3 -> 4
  and :: When [I couldn't make out where the fireflies were heading](direction=unclear) and [the little guaranteed coin was on screen](safe_offered=true) I [took the coin](respond=opt_out), a bird in the hand and all that. :: 1 & 2 -> 3
  plain :: i [went all in](wager=high) if [practically the whole cloud flew as one](clarity=obvious) :: 2 -> 1
  unless :: I tended to [stake the minimum](wager=low) after [a mistake](last_correct=false), unless [it was really blatant](clarity=obvious). :: 2 & !3 -> 1
  and :: if [no escape option](safe_offered=false) and [no idea of the direction](direction=unclear): [guess right](respond=right), [small bet](wager=low) :: 1 & 2 -> 3 & 4
  prohibit :: I made a point of not [chickening out for the safe points](respond=opt_out) when [over a quarter of them moved together](clarity>25). :: 2 -> !1
  or :: For [the very weak ones](clarity=faint) or when [I had been staring more than two and a half seconds](viewing>2.5) I have [put few points](wager=low), in other cases [many](wager=high). :: 1 | 2 -> 3; !(1 | 2) -> 4
  spoken :: hmm [only just come on](viewing=brief), [can't tell yet](direction=unclear), [give it a sec](respond=watch) :: 1 & 2 -> 3
  context :: Q: After [a correct trial](last_correct=true), anything different? A: I suppose I [raised the stakes](wager=high). :: 1 -> 2
  temporal :: I [let my eyes rest on them](respond=watch) until [some direction emerged](direction!=unclear). :: 1 U 2
  temporal :: once [i got one wrong](last_correct=false) i [bet cautiously](wager=low) until [i had one right again](last_correct=true) :: 1 -> (2 U 3)
  temporal :: [Right answer](last_correct=true) three in a row and I [gambled big](wager=high), hot hand :: 1 & X 1 & X X 1 -> X X 2
  temporal :: If [it was just noise to me](direction=unclear) and [I could pass](safe_offered=true), I [did](respond=opt_out) eventually. :: 1 & 2 -> F 3
  unknown :: I [said left](respond=left) when [there had been too many rights lately](?condition) :: 2 -> 1
  unknown :: on [hard ones](clarity=faint) i [followed one single firefly with my eyes](?action) :: 1 -> 2
  unknown :: If [I blinked at the wrong moment](?condition) I [opted out](respond=opt_out). :: 1 -> 2
  unknown :: [bet high](wager=high) when [they went right](direction=right) [at high speed](?condition) :: 2 & 3 -> 1
  unknown :: When [unsure of the way](direction=unclear) I [pressed the same key as the previous trial](?action). :: 1 -> 2
  unknown :: I [wagered low](wager=low) if [my total was close to the bonus line](?condition), didn't want to blow it :: 2 -> 1
  none :: After a while everything on my desk looked like it was drifting left. :: none
  none :: I think when you get two right they make the next one fainter. :: none
  none :: leftward ones were easier for some reason :: none
  none :: The sure option gives 3 points, a right answer 5 and a wrong one nothing. :: none
  none :: there's no strategy possible, you see it or you dont :: none
  none :: I was often surprised to be correct when I felt like guessing completely. :: none
  none :: should have worn my glasses :: none
  none :: Why offer the safe coin when the motion is obvious? :: none
  unless :: The room was rather bright so I struggled, and I tended to [settle for the consolation points](respond=opt_out) whenever [they were offered](safe_offered=true), unless [the flies were all clearly streaming one way](clarity=obvious), which was not often :: 2 & !3 -> 1
  plain :: [looked leftish](direction=left) so [thats what i put](respond=left) :: 1 -> 2
  temporal :: [wrong](last_correct=false) twice running and I [dropped my stake](wager=low) :: 1 & X 1 -> X 2
---
name: inspection game
variables:
  checked: {means: there was an inspection last round, values: [true, false], looks_back: true}
  cheated: {means: I broke the rule last round, values: [true, false], looks_back: true}
  high_stake: {means: the gain from breaking the rule is large this round, values: [true, false]}
decisions:
  conduct: {comply: follow the rule, violate: break the rule}
statements: |
  plain :: Right after [the conductor had come through](checked=true) I [rode without a ticket](conduct=violate), lightning doesn't strike twice. :: 1 -> 2
  two :: [expensive journey](high_stake=true) [dodge](conduct=violate) / [cheap journey](high_stake=false) [pay](conduct=comply) :: 1 -> 2; 3 -> 4
  and :: If [I had skipped the fare](cheated=true) and [nobody came to look at tickets](checked=false) I felt my luck was used up so I [bought one like a good citizen](conduct=comply), which I realise makes no mathematical sense :: 1 & 2 -> 3
  unless :: i [paid my way](conduct=comply) unless [the fare was outrageous](high_stake=true) :: !2 -> 1
  prohibit :: I never [jumped the barrier](conduct=violate) when [I'd already done so on the previous trip](cheated=true). :: 2 -> !1
  and :: when [i'd had a valid ticket](cheated=false) and [no controller even showed up](checked=false) i felt like a mug and [travelled black](conduct=violate) :: 1 & 2 -> 3
  or :: After [a control](checked=true), or when [there was only pennies to save](high_stake=false), I [stamped my ticket](conduct=comply). Otherwise I [chanced it](conduct=violate). :: 1 | 2 -> 3; !(1 | 2) -> 4
  always :: I always [purchased the ticket](conduct=comply), I can't cheat even in a game. :: 1
  context :: Some rides [would save you a fortune if you didn't pay](high_stake=true). I confess I [sneaked on](conduct=violate) for those. But not if [the inspector had just been round](checked=true). :: 1 & !3 -> 2
  temporal :: [free rides](conduct=violate) until [the first inspector](checked=true) :: 1 U 2
  temporal :: Once [I'd dodged](cheated=true) and [been inspected](checked=true) I [behaved myself](conduct=comply) till [a really pricey trip tempted me](high_stake=true). :: 1 & 2 -> (3 U 4)
  temporal :: if there was [no check](checked=false) three trips in a row i [got a ticket](conduct=comply), one had to be coming :: 1 & X 1 & X X 1 -> X X 2
  temporal :: As long as [the guard stayed away](checked=false) I [kept fare dodging](conduct=violate), then when [he turned up](checked=true) I [coughed up](conduct=comply). :: 1 -> 2; 3 -> 4
  temporal :: when [I saw an inspection](checked=true) I [paid](conduct=comply), but next round [didn't](conduct=violate) :: 1 -> 2 & X 3
  unknown :: I [paid](conduct=comply) [on the red line](?condition) because it had the most inspectors :: 2 -> 1
  unknown :: if [checks had been rare so far](?condition) and [the fare was high](high_stake=true) i [risked it](conduct=violate) :: 1 & 2 -> 3
  unknown :: After [an inspection](checked=true) I [sat in the last carriage](?action). :: 1 -> 2
  unknown :: I tended to [buy](conduct=comply) whenever [I had a bad premonition](?condition) :: 2 -> 1
  unknown :: [fine raised to 60](?condition) -> [no more dodging, pay](conduct=comply) :: 1 -> 2
  unknown :: For [the costly trips](high_stake=true) I [walked instead](?action) :: 1 -> 2
  none :: I believe that if you were caught once the inspectors target you more. :: none
  none :: Checks happened roughly one ride in five :: none
  none :: please dont report me to the real tram company haha :: none
  none :: Not paying seemed to come out slightly ahead. :: none
  none :: I felt ashamed when the cartoon man wagged his finger :: none
  none :: In my city everybody rides without ticket when the price goes up. :: none
  none :: Q: Did an inspection change what you did next? A: I don't think it made any difference. :: none
  none :: early on I mixed it up just to see what the fine was :: none
  and :: I treated it purely as a numbers game and not a moral one, so if [the ticket was one of the dear ones](high_stake=true) and [I'd been honest on the ride before](cheated=false) I [hopped on for free](conduct=violate) and looked out of the window innocently :: 1 & 2 -> 3
  plain :: if [just checked](checked=true): [ticket](conduct=comply) :: 1 -> 2
  unknown :: I can't say I had a system but I would [go to the ticket machine](conduct=comply) when [my savings were too small to survive a fine](?condition), which was the case for most of the middle part :: 2 -> 1
---
name: social learning
variables:
  success: {means: my last result was good, values: [true, false], looks_back: true}
  peer_better: {means: another player scored more than me last round, values: [true, false], looks_back: true}
  changed: {means: a change in the environment has been announced, values: [true, false]}
decisions:
  learn: {keep: keep my own solution, copy: copy another player, innovate: try something new on my own}
statements: |
  plain :: if [my neighbour's field out-yielded mine](peer_better=true) I [planted what he planted](learn=copy) :: 1 -> 2
  two :: [Bumper harvest](success=true), [same seeds](learn=keep). [Crop failure](success=false), [experiment](learn=innovate). :: 1 -> 2; 3 -> 4
  and :: When [my potatoes did badly](success=false) but [none of the other farms did any better](peer_better=false) there was nobody worth stealing from so I [picked a crop that no one had tried](learn=innovate), which was also more fun to be honest :: 1 & 2 -> 3
  prohibit :: no point [imitating the village](learn=copy) when [the climate has just shifted](changed=true), their info is stale, so I didn't :: 2 -> !1
  unless :: I think I mostly [sowed my usual](learn=keep) unless [someone beat me](peer_better=true). :: !2 -> 1
  or :: [new season banner](changed=true) or [a poor crop](success=false) and i'd [test a different plant by myself](learn=innovate) :: 1 | 2 -> 3
  and :: I [followed the best farmer](learn=copy) if [she had more sacks than me](peer_better=true), provided [the weather was said to be unchanged](changed=false) and [my own barn was looking sad](success=false). :: 2 & 3 & 4 -> 1
  negation :: With neither [a drought warning about new conditions](changed=true) nor [anyone ahead of me](peer_better=true) I [left my farm as it was](learn=keep) :: !1 & !2 -> 3
  context :: Interviewer: So when [you'd had a good year](success=true) you [stuck with your wheat](learn=keep)? Participant: Exactly, yes. :: 1 -> 2
  temporal :: I [tried one new vegetable after another](learn=innovate) until [something grew well](success=true). :: 1 U 2
  temporal :: after [a great harvest](success=true) i [held on to that crop](learn=keep) until [it said the soil had changed](changed=true) :: 1 -> (2 U 3)
  temporal :: If [I was outdone](peer_better=true) two years in a row I swallowed my pride and [did what they did](learn=copy). :: 1 & X 1 -> X 2
  temporal :: when [the new climate message came](changed=true) I [stayed as I was](learn=keep) and the following year [cribbed off the others](learn=copy) (let them do the testing) :: 1 -> 2 & X 3
  temporal :: as long as [it grew](success=true) I [kept it](learn=keep), then I [peeked over the fence and copied](learn=copy) when [it withered](success=false) :: 1 -> 2; 4 -> 3
  unknown :: I [copied](learn=copy) when [most of the village was growing the same thing](?condition). :: 2 -> 1
  unknown :: after [a bad year](success=false) i [planted rice](?action), rice is dependable :: 1 -> 2
  unknown :: If [the farmer who beat me](peer_better=true) [had been top for the entire game](?condition) I [took over his choice](learn=copy) :: 1 & 2 -> 3
  unknown :: I [went off and tried my own thing](learn=innovate) whenever [curiosity got the better of me](?condition) :: 2 -> 1
  unknown :: When [I did well](success=true) I [paid to hide my field from the rest](?action). :: 1 -> 2
  unknown :: [first year on a new farm](?condition): [imitate](learn=copy) :: 1 -> 2
  none :: everyone copied me whenever I had a good harvest, parasites :: none
  none :: I think if too many grow the same crop its yield goes down. :: none
  none :: Barley seemed best in the wet years and corn in the dry. :: none
  none :: In the beginning I clicked on different seeds with no system. :: none
  none :: I remembered it as wet-wheat, both with W :: none
  none :: it was too long and the tractor sound got on my nerves :: none
  none :: Had I known that copying was free I might have done it when I was behind. :: none
  none :: The other farmers, were they live or recordings from earlier sessions? :: none
  spoken :: I have an allotment so I thought I would be good at this and I was not, anyway when [the scoreboard showed somebody with a fatter harvest](peer_better=true) I [nicked their idea](learn=copy) without any shame :: 1 -> 2
  prohibit :: [good year](success=true) = dont [mess around with untested seeds](learn=innovate) :: 1 -> !2
---
name: reliance on automation
variables:
  aid_failed: {means: the automation made an error on the previous trial, values: [true, false], looks_back: true}
  i_failed: {means: I made an error when I last worked manually, values: [true, false], looks_back: true}
  busy: {means: a second task needs attention, values: [true, false]}
  difficult: {means: the current trial is hard, values: [true, false]}
decisions:
  control: {delegate: leave it to the automation, manual: do it myself}
statements: |
  plain :: when [the phone started ringing in the corner](busy=true) I [let the robot sort the apples](control=delegate) :: 1 -> 2
  spoken :: If [Robbie had just let a rotten one through](aid_failed=true) I [took over the belt](control=manual), I know I make more mistakes than him really but somehow it is more annoying when a machine does it :: 1 -> 2
  two :: [tricky batch](difficult=true) [auto](control=delegate), [simple batch](difficult=false) [by hand](control=manual) :: 1 -> 2; 3 -> 4
  and :: I tended to [hand it to the arm](control=delegate) if [I had botched my own last attempt](i_failed=true) and [it hadn't slipped up](aid_failed=false). :: 2 & 3 -> 1
  unless :: i [picked the fruit myself](control=manual) unless [the side job was flashing](busy=true) or [the bruises were hard to see](difficult=true) :: !(2 | 3) -> 1
  prohibit :: I wouldn't [switch on autopilot](control=delegate) right after [it goofed](aid_failed=true), not with [nothing else to do](busy=false). :: 2 & 3 -> !1
  two :: Only when [I was juggling the order forms too](busy=true) did I [rely on the machine](control=delegate), else I [kept hold of the controls](control=manual) :: 1 -> 2; !1 -> 3
  and :: okay [I got mine right last time](i_failed=false) and [these look easy](difficult=false), [I've got this](control=manual) :: 1 & 2 -> 3
  context :: The robot was not perfect. Once in a while [it threw out a good apple](aid_failed=true). My reaction was to [do the crate personally](control=manual). :: 1 -> 2
  temporal :: I [left the bot running](control=delegate) until [it screwed up](aid_failed=true). :: 1 U 2
  temporal :: after [a robot error](aid_failed=true) i [sorted manually](control=manual) till [i dropped the ball myself](i_failed=true), then we were even :: 1 -> (2 U 3)
  temporal :: One mistake is human (ha) but if [it misjudged](aid_failed=true) twice in a row I [stepped in](control=manual). :: 1 & X 1 -> X 2
  temporal :: whenever [the second task popped up](busy=true) I would at some stage [give the belt to Robbie](control=delegate) :: 1 -> F 2
  unknown :: I [used the robot](control=delegate) when [its overall score was above ninety percent](?condition) :: 2 -> 1
  unknown :: for [green apples](?condition) i [did it on my own](control=manual), it was bad at those :: 1 -> 2
  unknown :: If [it made a mistake](aid_failed=true) I [pressed recalibrate](?action). :: 1 -> 2
  unknown :: [hard crate](difficult=true) and [the robot's light blinking yellow](?condition) = [me](control=manual) :: 1 & 2 -> 3
  unknown :: I [delegated](control=delegate) any time [I wanted a sip of my tea](?condition) :: 2 -> 1
  unknown :: When [things got hectic with both tasks](busy=true) I [slowed the conveyor](?action) :: 1 -> 2
  none :: I think the robot gets worse when you are busy, to test if you notice. :: none
  none :: The machine was right maybe 8 times out of 10 and me about the same :: none
  none :: I started to feel sorry for it :: none
  none :: My colleague trusts any computer even after it fails, I find this naive. :: none
  none :: if you take over there is a two second delay before the belt responds :: none
  none :: spent the first block testing both modes :: none
  none :: Automatic seemed to give the higher bonus. :: none
  none :: N/A, I did what the instructions said :: none
  and :: English is not my first language so sorry for mistakes, my way was when [the spots on apples were very small to see](difficult=true) and [robot did good job on the crate before](aid_failed=false) I [gave the work for him](control=delegate) and only watched :: 1 & 2 -> 3
  temporal :: if [i misgraded a crate](i_failed=true) i wouldnt [grab the controls](control=manual) again before [the bot made a blunder of its own](aid_failed=true) :: 1 -> (!2 W 3)
  unknown :: Most of the time I could not be bothered, but I did [sort them personally](control=manual) if [the robot hesitated for a second over an apple](?condition), since I took that to mean it didn't know either :: 2 -> 1
