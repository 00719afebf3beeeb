name: beads task
variables:
  draws: {means: samples drawn so far, unit: samples, words: {few: "< 3", many: "> 9"}}
  lead: {means: red samples minus blue samples, unit: samples, words: {red well ahead: "> 3", close: "-1..1", blue well ahead: "< -3"}}
  latest: {means: colour of the latest sample, values: [red, blue]}
  costly: {means: each sample costs points in this block, values: [true, false]}
  wrong_before: {means: my previous guess was wrong, values: [true, false], looks_back: true}
decisions:
  step: {sample: draw another sample, say_red: guess the mostly red source, say_blue: guess the mostly blue source}
statements: |
  plain :: when [it was neck and neck](lead=close) i [pulled out one more sweet](step=sample) :: 1 -> 2
  two :: [Way more reds than blues](lead=red well ahead), [cherry jar](step=say_red). [Way more blues](lead=blue well ahead), [blueberry jar](step=say_blue). :: 1 -> 2; 3 -> 4
  and :: In [the part where you had to pay per candy](costly=true) I was stingy and [went for the red jar](step=say_red) already when [red was up by two or more](lead>=2), I know that is jumping to conclusions but points are points :: 1 & 3 -> 2
  unless :: i tended to [keep dipping in the bag](step=sample) while [it was free](costly=false), unless [i had already taken loads](draws=many) :: 2 & !3 -> 1
  prohibit :: I would not [answer blue](step=say_blue) right after [a red one came out](latest=red), it just felt wrong. :: 2 -> !1
  or :: If [I'd only seen one or two](draws=few) or [had blown the previous jar](wrong_before=true) I [asked for more evidence](step=sample). :: 1 | 2 -> 3
  number :: at [twelve sweets](draws>=12) with [the last being blue](latest=blue) I just [called it blue](step=say_blue) :: 1 & 2 -> 3
  context :: I kept a running count, plus one for red and minus one for blue. Sometimes [it got down to minus three](lead<=-3). That was my cue to [pick the blue jar](step=say_blue). :: 1 -> 2
  context :: Experimenter: [Getting the last one wrong](wrong_before=true), did that make you [draw again](step=sample)? P: Oh definitely. :: 1 -> 2
  temporal :: [draw](step=sample) until [red leads by 4](lead>=4) or [blue leads by 4](lead<=-4) :: 1 U (2 | 3)
  temporal :: if [a red came up](latest=red) three times in a row I [guessed red](step=say_red) :: 1 & X 1 & X X 1 -> X X 2
  temporal :: After [a wrong answer](wrong_before=true) I [went on sampling](step=sample) till [I had at least eight in front of me](draws>=8). :: 1 -> (2 U 3)
  temporal :: when [drawing cost money](costly=true) and [I got a blue](latest=blue) I [took one more](step=sample) and on the next turn [said blue](step=say_blue) :: 1 & 2 -> 3 & X 4
  unknown :: If [the very first sweet was red](?condition) I [chose red](step=say_red), first impressions :: 1 -> 2
  unknown :: I [said blue](step=say_blue) when [the red jar had been the answer several games running](?condition) :: 2 -> 1
  unknown :: when [the count was about even](lead=close) i [put the confidence slider in the middle](?action) :: 1 -> 2
  unknown :: I [drew again](step=sample) any time [I did not feel sure enough in my stomach](?condition). :: 2 -> 1
  unknown :: with [the 60/40 jars](?condition) and [under six draws](draws<6), [more](step=sample) :: 1 & 2 -> 3
  unknown :: After [ten or more](draws>=10) I [picked whichever jar I hadn't picked last game](?action). :: 1 -> 2
  none :: The sweets go back in the jar so the odds never change, if I understood right. :: none
  none :: I think the sequences were prepared in advance and not really random :: none
  none :: blue jar came up more often?? :: none
  none :: If you get three reds at the start it's about 90% red, I worked that out afterwards on the bus. :: none
  none :: made me hungry :: none
  none :: I am a statistics student so I felt pressure to do well but I have forgot Bayes formula. :: none
  none :: Some people probably guess after one draw when it costs, that seems mad to me. :: none
  none :: I said R or B out loud to keep count :: none
  negation :: [no charge for looking](costly=false) and [not yet five out](draws<5), so, [another one](step=sample) :: 1 & 2 -> 3
  spoken :: I do not know if I understood the task in correct way but whenever [the colours were more or less tied](lead=close) I [fished out another candy](step=sample), even in the paying part, because I hate to guess :: 1 -> 2
  unknown :: what I mainly did, and this is going to sound daft, was [go for the blue jar](step=say_blue) if [the sweets had come out in a symmetrical pattern](?condition), it looked designed to me :: 2 -> 1
---
name: effort for reward
variables:
  reward: {means: pay for the hard task, unit: dollars, words: {small: "< 1.5", large: "> 3"}}
  chance: {means: chance that the trial pays, unit: percent, words: {unlikely: "< 20", even: "40..60", likely: "> 80"}}
  tired: {means: my hand is tired, values: [true, false]}
  last_task: {means: task done on the previous trial, values: [easy, hard], looks_back: true}
  completed: {means: I finished the previous task in time, values: [true, false], looks_back: true}
  minutes_left: {means: time left in the session, unit: min, words: {nearly over: "< 3", lots: "> 12"}}
decisions:
  task: {hard: do the hard task, easy: do the easy task, rest: skip the trial and rest}
statements: |
  and :: I [chopped the big tree](task=hard) if [the money was good](reward=large) and [it was almost sure to pay out](chance=likely). :: 2 & 3 -> 1
  number :: [12% or lower](chance<=12)? [sapling](task=easy), not killing my pinky for that :: 1 -> 2
  unless :: I think I mostly [went for the 100 presses](task=hard) for [anything north of two fifty](reward>2.5), except when [my fingers were cramping](tired=true), I have a bit of arthritis which I maybe should have mentioned :: 2 & !3 -> 1
  two :: [fifty-fifty odds](chance=even): [hard](task=hard) if [$3+](reward>=3), otherwise [easy](task=easy) :: 1 & 3 -> 2; 1 & !3 -> 4
  prohibit :: never [took on the oak](task=hard) straight after [failing to fill the bar](completed=false) :: 2 -> !1
  or :: When [my wrist was aching](tired=true) or [it was a long shot](chance=unlikely) I [sat that one out](task=rest). :: 1 | 2 -> 3
  and :: [Towards the very end](minutes_left=nearly over) I [gave it everything on the difficult one](task=hard) as long as [I still felt fresh](tired=false) :: 1 & 3 -> 2
  plain :: for [peanuts](reward=small) i [do the light work](task=easy), same as in my job :: 1 -> 2
  context :: I alternated a bit. Suppose [I had just done a tough one](last_task=hard). Then I [treated myself to a gentle one](task=easy), unless [it offered over four dollars](reward>4). :: 1 & !3 -> 2
  context :: Did you ever [skip](task=rest) while [there was plenty of session left](minutes_left=lots)? Nope, not once. :: 2 -> !1
  temporal :: I [kept doing the heavy logs](task=hard) until [my hand gave out](tired=true). :: 1 U 2
  temporal :: once [i ran out of time on a tree](completed=false) i [stayed on the small ones](task=easy) until [a really big payout appeared](reward=large) :: 1 -> (2 U 3)
  temporal :: [Having done hard](last_task=hard) two rounds in a row I [took a breather](task=rest). :: 1 & X 1 -> X 2
  temporal :: if [i felt worn out](tired=true) i [rested](task=rest) and next round [did the quick one](task=easy) to ease back in :: 1 -> 2 & X 3
  unknown :: I [chose hard](task=hard) when [I hadn't been paid for a few trials](?condition), to catch up :: 2 -> 1
  unknown :: When [my hand got sore](tired=true) I [secretly used my index finger](?action). :: 1 -> 2
  unknown :: [easy](task=easy) whenever [the easy one paid more than a dollar](?condition) :: 2 -> 1
  unknown :: if [the odds were high](chance=likely) and [it was a left hand trial](?condition) I [passed on it](task=rest) :: 1 & 2 -> 3
  unknown :: I tended to [pick the large tree](task=hard) if [reward times probability came out above 2](?condition) (roughly, in my head) :: 2 -> 1
  unknown :: with [under five minutes to go](minutes_left<5) i [chose whatever was on top of the screen](?action) :: 1 -> 2
  none :: The hard task takes three times as long so you get fewer trials if you choose it. :: none
  none :: 88% did not feel like 88%, I lost loads of those :: none
  none :: my spacebar is sticky which didnt help :: none
  none :: I suppose this measures motivation or depression or something like that? :: none
  none :: I'd have done the big tree every time if the pay were real. :: none
  none :: When I was tired the bar seemed to fill slower, maybe only imagination. :: none
  none :: hummed a song to keep the tapping rhythm :: none
  none :: Tried both at the start just to see how they felt. :: none
  and :: I started off very keen and that wore off quickly, so for most of it I only [bothered with the thick trunk](task=hard) when [the odds were at least 50](chance>=50) and [my last one had been a little twig](last_task=easy), which seemed a fair deal between me and my hand :: 2 & 3 -> 1
  plain :: [didnt finish in time](completed=false): [downgrade to the 30 taps](task=easy) :: 1 -> 2
---
name: stag hunt
variables:
  partner_joined: {means: the partner chose the joint option last round, values: [true, false], looks_back: true}
  i_joined: {means: I chose the joint option last round, values: [true, false], looks_back: true}
  signal: {means: the partner signals before this round, values: [true, false]}
decisions:
  plan: {cooperate: go for the joint option, solo: take the safe option alone}
statements: |
  plain :: If [the other boat had come out for the whale](partner_joined=true) I [went whaling](plan=cooperate). :: 1 -> 2
  two :: [flag raised](signal=true) [whale](plan=cooperate), [no flag](signal=false) [herring](plan=solo) :: 1 -> 2; 3 -> 4
  and :: When [I had sailed out for the big catch](i_joined=true) and [he left me there alone](partner_joined=false) I was quite offended and [fished by myself near the harbour](plan=solo), small fish is better than no fish as we say in my country :: 1 & 2 -> 3
  and :: if [they'd gone for the team catch](partner_joined=true) while [i'd played it safe](i_joined=false) i felt guilty and [joined in](plan=cooperate) :: 1 & 2 -> 3
  unless :: I tended to [net the little fish](plan=solo) unless [my partner blew the horn](signal=true). :: !2 -> 1
  prohibit :: wouldnt [abandon them for the herring](plan=solo) when [they had shown up for me](partner_joined=true) :: 2 -> !1
  or :: [A wave from the other skipper](signal=true) or [him having hunted with me in mind the round before](partner_joined=true) was enough for me to [get the harpoon](plan=cooperate); failing that, [sardines](plan=solo). :: 1 | 2 -> 3; !(1 | 2) -> 4
  negation :: when neither [I](i_joined=true) nor [the other player had tried the whale](partner_joined=true), I [stayed with the sure thing](plan=solo) :: !1 & !2 -> 3
  always :: Always [the whale](plan=cooperate). Go big or go home. :: 1
  context :: They could flash a lamp at you. Often [they did](signal=true). I [headed out to hunt together](plan=cooperate) on those rounds. :: 1 -> 2
  temporal :: i [kept turning up for the whale](plan=cooperate) until [they got the message and came too](partner_joined=true) :: 1 U 2
  temporal :: [Stood up](partner_joined=false) twice in a row, then I [looked after myself](plan=solo). :: 1 & X 1 -> X 2
  temporal :: after [he deserted me](partner_joined=false) I would not [risk the open sea with him](plan=cooperate) before [he gave a sign](signal=true) :: 1 -> (!2 W 3)
  temporal :: If [I had gone for small fry](i_joined=false) I'd [offer teamwork](plan=cooperate) again at some point, you have to :: 1 -> F 2
  temporal :: As long as [my mate kept coming](partner_joined=true) I [kept hunting with her](plan=cooperate) and when [she quit](partner_joined=false) [so did I, back to the nets](plan=solo). :: 1 -> 2; 3 -> 4
  unknown :: I [went for the whale](plan=cooperate) if [it was swimming close to both of us](?condition) :: 2 -> 1
  unknown :: when [my partner had been reliable in general](?condition) I [teamed up](plan=cooperate) :: 1 -> 2
  unknown :: if [they didnt come](partner_joined=false) i [spammed my own horn](?action) :: 1 -> 2
  unknown :: [A signal](signal=true) [sent very late](?condition) I read as hesitation so I [fished alone](plan=solo). :: 1 & 2 -> 3
  unknown :: [behind on points](?condition) - [safe fish](plan=solo) :: 1 -> 2
  unknown :: Once [I'd gone for the whale](i_joined=true) and [so had he](partner_joined=true) I [steered to the eastern bay](?action), that was our spot :: 1 & 2 -> 3
  none :: If both go for the whale it's 10 each but if only one does he gets nothing. :: none
  none :: my partner only cooperated when I signalled first, bit of a diva :: none
  none :: I don't approve of whaling, could you make it something else :: none
  none :: I think that the other player got swapped halfway without telling us. :: none
  none :: The whale obviously pays best in the long run. :: none
  none :: first rounds were chaos, nobody knew what the flag meant :: none
  none :: Would a signal have changed my mind? Who knows, mine never sent one. :: none
  none :: mostly i was thinking about what they were thinking about what i was thinking :: none
  spoken :: We could not talk so it was difficult to build anything, but I tended to [go after the big one with him](plan=cooperate) when [he rang his bell beforehand](signal=true), and I would like to say thank you to whoever that was :: 2 -> 1
---
name: change-point prediction
variables:
  error: {means: distance between my last prediction and the outcome, unit: pixels, words: {tiny: "< 10", huge: "> 80"}}
  side: {means: where the last outcome fell relative to my prediction, values: [left, right], looks_back: true}
  caught: {means: the last outcome was caught, values: [true, false], looks_back: true}
  noise: {means: scatter of outcomes in this block, values: [low, high]}
  valuable: {means: the next outcome is worth extra, values: [true, false]}
decisions:
  update: {hold: leave the prediction where it is, nudge: move it a little toward the last outcome, jump: move it all the way to the last outcome}
  width: {widen: pay for a wider catcher, standard: keep the standard catcher}
statements: |
  plain :: if [the bag landed in my bucket](caught=true) i [didnt touch anything](update=hold) :: 1 -> 2
  spoken :: When [it dropped miles away from me](error=huge) I assumed the helicopter had flown somewhere new behind the clouds so I [dragged the bucket right under where it fell](update=jump), this worked ok in general :: 1 -> 2
  two :: [off by a hair](error=tiny): [leave](update=hold). [off by 10](error>=10) [to 80 px](error<=80): [small correction](update=nudge) :: 1 -> 2; 3 & 4 -> 5
  and :: On [the windy level where they went all over](noise=high) I [only inched toward it](update=nudge) after [a miss](caught=false). :: 1 & 3 -> 2
  unless :: I [bought the big bucket](width=widen) for [the golden sacks](valuable=true) unless [the drops were tightly bunched](noise=low) :: 2 & !3 -> 1
  prohibit :: tried hard not to [chase the bag all the way](update=jump) when [the spread was wide](noise=high) :: 2 -> !1
  and :: [that went left of me](side=left), and [I didn't get it](caught=false), so [scoot over a touch](update=nudge) and [get the wider one](width=widen) :: 1 & 2 -> 3 & 4
  or :: If [I missed by over a hundred pixels](error>100), or [missed at all](caught=false) in [the calm weather part](noise=low), I [moved exactly to the spot](update=jump). :: 1 | (2 & 3) -> 4
  context :: Q: What about [ordinary bags with no bonus](valuable=false), did you [pay for extra width](width=widen)? A: no never, waste of coins :: 1 -> !2
  temporal :: I [parked the bucket](update=hold) until [a bag hit the ground](caught=false) :: 1 U 2
  temporal :: when [it came down on my right](side=right) three times in a row i [shuffled a bit that way](update=nudge) :: 1 & X 1 & X X 1 -> X X 2
  temporal :: One outlier I ignored, but [a massive miss](error=huge) twice in a row and I [relocated completely](update=jump). :: 1 & X 1 -> X 2
  temporal :: after [dropping one](caught=false) I [kept making little adjustments](update=nudge) till [I was collecting again](caught=true) :: 1 -> (2 U 3)
  temporal :: [big error](error=huge) -> [go straight there](update=jump), next round [stay still](update=hold) :: 1 -> 2 & X 3
  unknown :: after [a miss](caught=false) I [put it at the average of the last five drops](?action) :: 1 -> 2
  unknown :: I [jumped](update=jump) whenever [I thought I glimpsed the rotor through the cloud](?condition). :: 2 -> 1
  unknown :: If [the helicopter had not moved for a long time](?condition) I [widened](width=widen), a change was coming :: 1 -> 2
  unknown :: in [the scattered blocks](noise=high) i [just sat in the centre of the screen](?action) :: 1 -> 2
  unknown :: [Near misses](error=tiny) [at the edge of the field](?condition) made me [shift slightly](update=nudge). :: 1 & 2 -> 3
  unknown :: I [left it alone](update=hold) when [the last bag only had rocks in](?condition) :: 2 -> 1
  none :: The helicopter seemed to move about every ten drops. :: none
  none :: If it's windy the bags spread more, so a miss does not mean the pilot has moved. :: none
  none :: I used a smudge on my screen as a reference point :: none
  none :: trackpad made precise moves difficult, sorry for noisy data :: none
  none :: I had the impression gold bags fall further from the bucket on purpose. :: none
  none :: In the training you could see the helicopter and that was much more fun :: none
  none :: maybe smaller steps after a miss would of been smarter :: none
  none :: just vibes :: none
  and :: It is hard to put into words as it was mostly automatic but I think if [the coins went in](caught=true) and [it was the level with hardly any wind](noise=low) I [took my hand off the mouse](update=hold) and just enjoyed the sound effect :: 1 & 2 -> 3
  unknown :: I tended to [creep toward the last bag](update=nudge) when [it fell outside the area I had in my mind for the helicopter](?condition), not very scientific sorry :: 2 -> 1
---
name: binary sequence prediction
variables:
  correct: {means: my last prediction was correct, values: [true, false], looks_back: true}
  outcome_repeated: {means: the last two outcomes were the same, values: [true, false], looks_back: true}
decisions:
  predict: {same: predict that the last outcome happens again, opposite: predict the other outcome}
statements: |
  plain :: if [the mole had popped out of the same hole twice](outcome_repeated=true) I [bet on the other hole](predict=opposite) :: 1 -> 2
  spoken :: I tended to [put the hammer where he had just been](predict=same) whenever [I'd whacked him](correct=true), I dont really have a reason it just seemed natural and I was going quite fast :: 2 -> 1
  two :: if [hit](correct=true): [same hole he just used](predict=same), if [miss](correct=false): [the one he didn't use](predict=opposite) :: 1 -> 2; 3 -> 4
  and :: When [he was hopping from one to the other](outcome_repeated=false) and [I had guessed it well](correct=true) I [expected another hop](predict=opposite). :: 1 & 2 -> 3
  unless :: i [guessed he'd come back to the same burrow](predict=same) unless [he had just alternated](outcome_repeated=false) :: !2 -> 1
  prohibit :: I never [bet on a repeat](predict=same) after [a double](outcome_repeated=true), gamblers fallacy I know :: 2 -> !1
  or :: In case [I was fooled](correct=false) or [the animal stayed in one place for both last turns](outcome_repeated=true), I [waited at his latest hole](predict=same). :: 1 | 2 -> 3
  two :: [Streak going](outcome_repeated=true), [ride it](predict=same); otherwise [call the flip](predict=opposite). :: 1 -> 2; !1 -> 3
  context :: So [I whiffed that one](correct=false). Ugh. Okay, that means I [go for the hole he wasn't in](predict=opposite). :: 1 -> 2
  context :: RA: You mentioned [getting it right](correct=true). What came after that? S12: I'd [say he'll switch holes](predict=opposite). :: 1 -> 2
  temporal :: I [kept guessing that he would swap](predict=opposite) until [I got one wrong](correct=false). :: 1 U 2
  temporal :: [wrong](correct=false) twice in a row and i gave up being clever and [copied his last position](predict=same) :: 1 & X 1 -> X 2
  temporal :: once [he doubled up](outcome_repeated=true) I [stayed on that burrow](predict=same) until [the run broke](outcome_repeated=false) :: 1 -> (2 U 3)
  temporal :: After [a successful bonk](correct=true) I'd [predict the same hole](predict=same), and the go after that [the opposite one](predict=opposite). :: 1 -> 2 & X 3
  unknown :: after [a miss](correct=false) i [went for the hole he used most overall](?action) :: 1 -> 2
  unknown :: I [predicted a change](predict=opposite) if [the grass wiggled](?condition) :: 2 -> 1
  unknown :: When [he'd come up by the carrot patch](?condition) I [expected him there again](predict=same), he likes carrots. :: 1 -> 2
  unknown :: I always [pressed the top hole](?action) since it was right about 70% :: 1
  unknown :: if [i was right](correct=true) and [the sequence matched one i remembered from before](?condition) then [same again](predict=same) :: 1 & 2 -> 3
  unknown :: [Every fourth trial](?condition) I [bet against the last result](predict=opposite). :: 1 -> 2
  none :: There is definitely a pattern, something like top top bottom top, but I never cracked it. :: none
  none :: If he shows up in the same hole twice then he usually changes :: none
  none :: the upper hole was more frequent :: none
  none :: i was counting in german to remember the sequence :: none
  none :: After 300 trials I was basically asleep. :: none
  none :: I believe when I guess correct too often the game gets harder :: none
  none :: poor mole :: none
  none :: To begin with I guessed blindly, later also, but with more frustration. :: none
  spoken :: I went through about four different theories and none of them held up, so in the end whenever [my hammer came down on nothing](correct=false) I simply [aimed where he'd last appeared](predict=same) and stopped thinking about it so much :: 1 -> 2
  temporal :: [hit](correct=true) three in a row, then [bet he moves](predict=opposite) (too good to last) :: 1 & X 1 & X X 1 -> X X 2
