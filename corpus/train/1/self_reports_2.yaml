name: virtual maze
variables:
  front: {means: what is straight ahead, values: [open, wall]}
  left_open: {means: there is an opening on my left, values: [true, false]}
  right_open: {means: there is an opening on my right, values: [true, false]}
  visited: {means: I have been at this spot before, values: [true, false]}
  beacon: {means: change in the loudness of the exit signal over the last step, unit: dB, words: {getting louder: "> 1", fading: "< -1"}}
  steps_left: {means: moves remaining, unit: steps, words: {few: "< 10", many: "> 60"}}
decisions:
  go: {forward: go straight on, left: turn left, right: turn right, back: turn around}
  aid: {map: look at the map, mark: leave a marker}
statements: |
  plain :: any time [there was a gap in the hedge on the left](left_open=true) i [took it](go=left) :: 1 -> 2
  and :: [hedge in my face](front=wall), [nothing left](left_open=false), [nothing right](right_open=false), okay so [back the way I came](go=back) :: 1 & 2 & 3 -> 4
  two :: I played with headphones and when [the bell was growing stronger](beacon=getting louder) I [carried straight on](go=forward), while if [it was dying away](beacon=fading) I [did a 180](go=back), like the hot and cold game for children :: 1 -> 2; 3 -> 4
  unless :: At [a blocked path](front=wall) I [went right](go=right) unless [that side was shut too](right_open=false). :: 1 & !3 -> 2
  plain :: [dropped a pebble](aid=mark) at [every place that was new to me](visited=false) :: 2 -> 1
  number :: only with [under fifteen moves to go](steps_left<15) did I [open the overhead view](aid=map), it felt like cheating :: 1 -> 2
  or :: If [I recognised the junction from earlier](visited=true) or [the sound got weaker](beacon=fading) I tended to [check the plan](aid=map) and [put down a breadcrumb](aid=mark). :: 1 | 2 -> 3 & 4
  prohibit :: i dont [reverse](go=back) when [the corridor continues](front=open) and [i have 40+ steps](steps_left>=40) :: 2 & 3 -> !1
  context :: Hm, [I've definitely stood here already](visited=true). And [there's a way off to the right](right_open=true). Let's [go down there](go=right) then. :: 1 & 2 -> 3
  context :: Q: Was the maze difficult? A: Quite. When [moves were running short](steps_left=few) I [peeked at the map](aid=map). :: 1 -> 2
  temporal :: [walk straight](go=forward) until [i bump in to something](front=wall) :: 1 U 2
  temporal :: If [the chime got quieter](beacon=fading) on two steps in a row I [turned round](go=back). :: 1 & X 1 -> X 2
  temporal :: On reaching [a dead stop ahead](front=wall) I [left a chalk mark](aid=mark), and then on the next move I [retraced my steps](go=back) :: 1 -> 2 & X 3
  temporal :: when [i had loads of moves](steps_left=many) i refused to [consult the map](aid=map) before [I ended up somewhere I'd already been](visited=true) :: 1 -> (!2 W 3)
  temporal :: after [coming back to a known crossing](visited=true) I would at some point [give in and use the map](aid=map) :: 1 -> F 2
  unknown :: At [the fountain](?condition) I [turned left](go=left). :: 1 -> 2
  unknown :: if [the right side was open](right_open=true) and [looked longer than the other corridors](?condition) i [went in](go=right) :: 1 & 2 -> 3
  unknown :: When [the signal faded](beacon=fading) I [headed toward the tower on the horizon](?action) :: 1 -> 2
  unknown :: I [kept straight](go=forward) as long as [my sense of direction told me that the exit is there](?condition) :: 2 -> 1
  unknown :: [wall](front=wall) -> [restart the level](?action), quicker than walking back tbh :: 1 -> 2
  unknown :: I [marked the ground](aid=mark) whenever [the hedge changed colour](?condition), unless [I'd been there before](visited=true). :: 2 & !3 -> 1
  none :: made me motion sick, had to take a break halfway :: none
  none :: I think that if you open the map the exit gets moved. :: none
  none :: I memorised it as L L R L, like a dance step :: none
  none :: People say always keep your hand on the left wall but that doesnt work when there are loops so I ignored it :: none
  none :: The exit was usually in a far corner, and the bell is louder when you are near. :: none
  none :: For the first maze I was only walking around without any plan. :: none
  none :: all the hedges look the same, some landmarks would be nice :: none
  none :: why did the step counter go down when I only turned? :: none
  number :: [Between 20](steps_left>=20) and [30 moves remaining](steps_left<=30) is where I [had a look at the layout](aid=map). :: 1 & 2 -> 3
  unknown :: I have a terrible sense of direction (I get lost in car parks) so what I did was, if [I had already turned left more often than right](?condition) and [there was a passage to the right](right_open=true), I [took that](go=right) to even things out :: 1 & 2 -> 3
---
name: baggage X-ray visual search
variables:
  target: {means: how clearly a target is visible, values: [clear, possible, not_seen]}
  items: {means: number of objects in the display, unit: objects, words: {sparse: "< 6", cluttered: "> 15"}}
  search_time: {means: time spent on this display, unit: s, words: {just started: "< 2", long: "> 10"}}
  missed: {means: I missed a target on the previous trial, values: [true, false], looks_back: true}
  false_alarm: {means: I reported a target that was not there on the previous trial, values: [true, false], looks_back: true}
decisions:
  answer: {present: report a target, absent: report no target, search: keep searching}
  view: {zoom: magnify the display, normal: leave the display at its normal size}
statements: |
  plain :: [Obvious knife](target=clear), [flag the bag](answer=present). :: 1 -> 2
  and :: if [the suitcase was almost empty](items=sparse) and [nothing jumped out](target=not_seen) i [waved it through](answer=absent) right away :: 1 & 2 -> 3
  spoken :: I noticed that after [letting a gun slip past](missed=true) I became kind of paranoid and would [hit the alarm](answer=present) for [anything vaguely weapon shaped](target=possible), which probably hurt my score but I hated that red screen :: 1 & 3 -> 2
  two :: [messy bag](items=cluttered): [magnifier](view=zoom) + [carry on looking](answer=search) :: 1 -> 2 & 3
  number :: I gave myself a limit, when [eight seconds were up](search_time>=8) with [no sign of a weapon](target=not_seen) I [pressed safe](answer=absent). :: 1 & 2 -> 3
  unless :: for [the maybes](target=possible) I tended to [call it dangerous](answer=present), unless [I'd just stopped an innocent passenger](false_alarm=true) :: 1 & !3 -> 2
  prohibit :: I never [cleared a bag](answer=absent) [in the first second or two](search_time=just started) :: 2 -> !1
  or :: With [more then a dozen things packed in](items>12) or [a shape I was unsure about](target=possible) I [blew up the picture](view=zoom), otherwise I didn't [bother with the zoom](view=zoom). :: 1 | 2 -> 3; !(1 | 2) -> !4
  context :: Experimenter: And if [you can plainly see the blade](target=clear), do you [go on scanning](answer=search)? Participant: No, what for. :: 1 -> !2
  context :: Occasionally [I had been staring at one case forever](search_time=long). I [said it was clean](answer=absent) then. Not if [the previous one had a weapon I overlooked](missed=true), though. :: 1 & !3 -> 2
  temporal :: i [went on checking object after object](answer=search) until [i spotted a weapon for sure](target=clear) or [15 sec had gone](search_time>=15) :: 1 U (2 | 3)
  temporal :: After being told [I raised the alarm for nothing](false_alarm=true) I wouldn't [flag](answer=present) again until [there was an unmistakable one](target=clear). :: 1 -> (!2 W 3)
  temporal :: when [I failed to notice the threat](missed=true) on two bags back to back I [used the loupe](view=zoom) :: 1 & X 1 -> X 2
  temporal :: [Something suspicious](target=possible), first I [enlarge](view=zoom) and next step I [report it](answer=present). :: 1 -> 2 & X 3
  unknown :: I [said yes](answer=present) when [there hadn't been a weapon for a long stretch of bags](?condition), one was due :: 2 -> 1
  unknown :: in [crowded bags](items=cluttered) I [scanned in a spiral from the centre](?action) :: 1 -> 2
  unknown :: If [there was a dark blue patch](?condition) I [zoomed](view=zoom) since blue is metal :: 1 -> 2
  unknown :: [a possible knife](target=possible) [lying along the edge of the case](?condition) got [flagged](answer=present) :: 1 & 2 -> 3
  unknown :: After [a miss](missed=true) I [leaned closer to the monitor and turned up the brightness](?action). :: 1 -> 2
  unknown :: when [the queue of passengers was long](?condition) and [i saw nothing](target=not_seen) i [passed it](answer=absent) :: 1 & 2 -> 3
  none :: Weapons were in maybe one bag of ten. :: none
  none :: when the bag is cluttered the scissors are basically invisible :: none
  none :: I suspect if you miss one the program gives you an easier one next. :: none
  none :: I have new respect for airport staff, my eyes were watering by block 3 :: none
  none :: Guns popped out by themselves, knifes did not. :: none
  none :: A miss cost 50 points and a false alarm only 10 if I understood the instructions correctly :: none
  none :: kept a picture of the gun in my minds eye, thats about it :: none
  none :: zoom key did not work on my laptop or I'd have used it on the busy ones :: none
  number :: [5 items tops](items<=5) and [no weapon showing](target=not_seen) = [next bag please, all clear](answer=absent) :: 1 & 2 -> 3
  spoken :: My daughter came in during block two so that part may be rubbish, but generally if [the case was stuffed to the brim](items=cluttered) I [took a closer look with the lens](view=zoom), and I think that helped although it made me slow :: 1 -> 2
---
name: advice taking
variables:
  adviser_right: {means: the advice was correct last time, values: [true, false], looks_back: true}
  confident: {means: the adviser claims to be sure, values: [true, false]}
  own_sure: {means: I am sure of my own answer, values: [true, false]}
decisions:
  advice: {follow: follow the advice, reject: go against the advice}
statements: |
  plain :: If [the tipster's last horse had won](adviser_right=true) I [backed what he said](advice=follow). :: 1 -> 2
  spoken :: I know nothing about horses so whenever [I had no clue myself](own_sure=false), which was honestly most of the races, I just [went along with Dave](advice=follow) and hoped for the best :: 1 -> 2
  two :: [good tip](adviser_right=true) > [listen](advice=follow), [bad tip](adviser_right=false) > [bet the other horse](advice=reject) :: 1 -> 2; 3 -> 4
  unless :: I think I mostly [took his word for it](advice=follow), unless [I was certain from the form table](own_sure=true). :: !2 -> 1
  and :: when [he was umming and ahhing](confident=false) and [had just lost me money](adviser_right=false) i [did the opposite](advice=reject) :: 1 & 2 -> 3
  prohibit :: I did not dare to [contradict him](advice=reject) when [he said "dead cert"](confident=true). :: 2 -> !1
  or :: I [put my stake on his pick](advice=follow) if [he sounded positive](confident=true) or [I was torn](own_sure=false), but only when [his previous call came in](adviser_right=true) :: (2 | 3) & 4 -> 1
  negation :: if neither [he sounded certain](confident=true) nor [i felt it](own_sure=true), i [bet against the tip](advice=reject) for fun :: !1 & !2 -> 3
  context :: He [shouted that he was 100% on some races](confident=true). That put me off actually. I [chose the horse he didn't name](advice=reject) on those. :: 1 -> 2
  context :: So you [trusted the bookie](advice=follow) after [he had been proved right](adviser_right=true)? yeah basically :: 2 -> 1
  temporal :: I [did as I was told](advice=follow) up until [he steered me wrong](adviser_right=false) :: 1 U 2
  temporal :: once [he gave me a loser](adviser_right=false) I [kept betting against him](advice=reject) till [one of his tips won again](adviser_right=true), and so on for the whole hour :: 1 -> (2 U 3)
  temporal :: He had to [call it correctly](adviser_right=true) twice in a row and then I [believed him](advice=follow). :: 1 & X 1 -> X 2
  temporal :: so long as [the tips were landing](adviser_right=true) i [rode with them](advice=follow), then as soon as [one flopped](adviser_right=false) i [went the other way](advice=reject) :: 1 -> 2; 3 -> 4
  temporal :: If [he hedged](confident=false), in the following race I [overruled him](advice=reject). :: 1 -> X 2
  unknown :: I [followed](advice=follow) if [his hit rate so far was better than mine](?condition) :: 2 -> 1
  unknown :: when [I wasnt sure](own_sure=false) i [bet on the grey horse](?action) :: 1 -> 2
  unknown :: [He was confident](confident=true) but [smirking in the video](?condition), so I [went against](advice=reject). :: 1 & 2 -> 3
  unknown :: On [races with a big prize](?condition) I tended to [rely on the expert](advice=follow) so it would not be my fault :: 1 -> 2
  unknown :: if [he'd been wrong](adviser_right=false) I [lowered my stake](?action) :: 1 -> 2
  unknown :: I [ignored him and took the other](advice=reject) whenever [it smelled like a trick](?condition). :: 2 -> 1
  none :: I think he is paid by the bookmaker to mislead in the second half. :: none
  none :: When he said he was sure he was right about 70 percent, when not it was a coin toss. :: none
  none :: Was the adviser a real participant? please tell me in the debrief :: none
  none :: sometimes followed sometimes not :: none
  none :: I don't like being told what to do, in games or anywhere :: none
  none :: horses with funny names appeared to win more :: none
  none :: I wish I had listened to him when I was unsure, my bonus would be double. :: none
  none :: the first ten races I spent just working out what the bars on the screen meant :: none
  and :: To be honest I changed my mind about him several times, but in the cases where [I really knew which horse was faster](own_sure=true) and [he only said maybe](confident=false) I [overrode his tip](advice=reject) and I do not regret it :: 1 & 2 -> 3
---
name: explore or exploit
variables:
  paid: {means: the last attempt gave a reward, values: [true, false], looks_back: true}
  dropped: {means: the last reward was smaller than the one before, values: [true, false], looks_back: true}
  ending: {means: the block is nearly over, values: [true, false]}
decisions:
  mode: {exploit: use the current option again, explore: try a new option}
statements: |
  plain :: [struck gold](paid=true) = [dig there again](mode=exploit) :: 1 -> 2
  spoken :: Basically when [the nuggets started getting smaller](dropped=true) I took it as the seam being used up and [moved my dwarf to a fresh shaft](mode=explore), there were so many of them that it seemed a waste not to :: 1 -> 2
  two :: If [the pickaxe hit only rock](paid=false) I [went prospecting](mode=explore), if not I [swung at the same wall](mode=exploit). :: 1 -> 2; !1 -> 3
  prohibit :: no [opening new tunnels](mode=explore) when [the shift is about to finish](ending=true) :: 2 -> !1
  and :: I tended to [remain in my mine](mode=exploit) while [there was ore in the cart](paid=true) and [not less than the previous load](dropped=false). :: 2 & 3 -> 1
  unless :: after [a dud](paid=false) i [left for another pit](mode=explore) (except [in the last few digs of the day](ending=true)) :: 1 & !3 -> 2
  or :: [Nothing](paid=false) or [less than before](dropped=true), and [lots of the day still ahead](ending=false): [look elsewhere](mode=explore). :: (1 | 2) & 3 -> 4
  spoken :: right, [lantern's almost out, round's ending](ending=true), so I'll [milk this one](mode=exploit) whether it's good or not :: 1 -> 2
  context :: I watched the size of each haul. Say [it went from 40 down to 25](dropped=true). Then I'd [sample a different cave](mode=explore). :: 1 -> 2
  temporal :: I [hopped from mine to mine](mode=explore) until [one of them glittered with some gold](paid=true). :: 1 U 2
  temporal :: when [i found gems](paid=true) i [kept on drilling that spot](mode=exploit) untill [the amount went down](dropped=true) :: 1 -> (2 U 3)
  temporal :: [just dirt](paid=false) 2x in a row, [relocate](mode=explore) :: 1 & X 1 -> X 2
  temporal :: If [the yield fell](dropped=true) I knew I'd [be off to a new claim](mode=explore) eventually, even if I dithered a bit. :: 1 -> F 2
  temporal :: as long as [it gave something](paid=true) I [kept mining it](mode=exploit) and after, when [it gave zero](paid=false), I [searched new place](mode=explore) :: 1 -> 2; 3 -> 4
  unknown :: I [stayed](mode=exploit) if [the mine was above my running average](?condition). :: 2 -> 1
  unknown :: when [it came up empty](paid=false) I [went back to whichever shaft had been best earlier](?action) :: 1 -> 2
  unknown :: [Near the end](ending=true) I [dug at Eagle Rock](?action), that one never let me down :: 1 -> 2
  unknown :: i [tried somewhere new](mode=explore) when [i got bored of the background picture](?condition) :: 2 -> 1
  unknown :: If [I got gold](paid=true) and [the next door mine had been rich too](?condition) I [kept digging](mode=exploit), the good ones come in clusters :: 1 & 2 -> 3
  unknown :: upon [a smaller haul](dropped=true) I [chose the dynamite rather than the shovel](?action) :: 1 -> 2
  none :: I reckon if you leave a mine alone for a while it fills up again. :: none
  none :: at first I explored at random :: none
  none :: The mines by the river seemed to pay best and the ones on the hill were rubbish. :: none
  none :: I wrote the amounts on a post-it (hope that was allowed) :: none
  none :: Every dig in the same place lowers the payout by some percent, at least this was my impression, but there was so much noise that I can not be sure. :: none
  none :: cute dwarf, dull game :: none
  none :: It was always a dilemma between staying and exploring when the day was ending. :: none
  none :: Q: Did you move on when the gold decreased? A: I honestly don't remember. :: none
  plain :: The reason I [did not budge from a tunnel](mode=exploit) was simply that [it had just coughed up a diamond](paid=true). :: 2 -> 1
  always :: I never [tried any of the other mines](mode=explore), full stop, sorry :: !1
---
name: apartment search with no recall
variables:
  rent: {means: monthly rent of the current offer, unit: dollars, words: {cheap: "< 800", steep: "> 1500"}}
  seen: {means: offers viewed so far, unit: offers, words: {early: "< 4", many: "> 12"}}
  remaining: {means: offers still to come, unit: offers, words: {almost none: "< 3", lots: "> 10"}}
  best_yet: {means: this offer beats all earlier ones, values: [true, false]}
  trend: {means: direction of recent prices, values: [rising, flat, falling]}
  ran_out: {means: in the previous game I was forced to take the final offer, values: [true, false], looks_back: true}
decisions:
  offer: {accept: take this offer, pass: go on to the next offer, hold: pay to reserve this offer}
statements: |
  number :: anything [under $750](rent<750) i [signed the lease](offer=accept) :: 1 -> 2
  and :: I remembered something from a podcast about 37 percent, so after [viewing at least seven flats](seen>=7) I [grabbed](offer=accept) the one that [topped everything before it](best_yet=true), though my maths may be off :: 1 & 3 -> 2
  prohibit :: I never [committed](offer=accept) [in the first two or three viewings](seen=early). :: 2 -> !1
  two :: [prices creeping up](trend=rising): [put a deposit to keep it](offer=hold). [prices coming down](trend=falling): [next](offer=pass). :: 1 -> 2; 3 -> 4
  unless :: I [skipped](offer=pass) [the pricey ones](rent=steep) unless [the list was nearly exhausted](remaining=almost none) :: 2 & !3 -> 1
  and :: If [I got stuck with the last apartment the game before](ran_out=true) I was less picky and [settled](offer=accept) for [1,100 or less](rent<=1100). :: 1 & 3 -> 2
  number :: [from nine hundred](rent>=900) [up to a thousand](rent<=1000) I tended to [reserve](offer=hold) (sitting on the fence I know) :: 1 & 2 -> 3
  or :: I [said yes](offer=accept) when [it was a bargain](rent=cheap) or when [only one more was left to see](remaining<=1), else I [moved along](offer=pass) :: 2 | 3 -> 1; !(2 | 3) -> 4
  context :: Okay this one, [I've had better earlier](best_yet=false). And [there's still a ton to come](remaining=lots). So [no thanks](offer=pass). :: 1 & 2 -> 3
  context :: Q: Would you [pay the holding fee](offer=hold) in [a falling market](trend=falling)? A: No way. :: 2 -> !1
  temporal :: [kept rejecting](offer=pass) until [one came in below 850](rent<850) :: 1 U 2
  temporal :: After [a game where I ran out of flats](ran_out=true) I [rejected places](offer=pass) only till [I'd looked at five](seen>=5). :: 1 -> (2 U 3)
  temporal :: if I saw [a new record low](best_yet=true) twice running I [took the second](offer=accept) :: 1 & X 1 -> X 2
  temporal :: When [rents were climbing](trend=rising) I [rented](offer=accept) on the following viewing, no matter what it was. :: 1 -> X 2
  unknown :: I [took it](offer=accept) if [it was cheap](rent=cheap) and [had a balcony](?condition) :: 2 & 3 -> 1
  unknown :: when [it cost more than I pay in real life](?condition) i [passed](offer=pass) :: 1 -> 2
  unknown :: For [expensive places](rent=steep) I [haggled with the landlord](?action). :: 1 -> 2
  unknown :: I [reserved](offer=hold) [the second best so far](?condition) as a safety net :: 2 -> 1
  unknown :: [deposit over 2000](?condition), [skip](offer=pass) :: 1 -> 2
  unknown :: With [few left](remaining=almost none) I think I mostly [phoned back about an earlier flat](?action), it worked maybe half the time :: 1 -> 2
  none :: The cheapest one always seemed to come right after I accepted. :: none
  none :: if you pass on a flat its gone for good, you cant go back :: none
  none :: too close to my actual life right now, depressing :: none
  none :: I assumed rents were drawn from a bell curve around 1,200. :: none
  none :: In the practice game I took the very first one by accident. :: none
  none :: My girlfriend would accept anything under a thousand, I am not like this :: none
  none :: I pictured the lowest price as a big number on a wall so as not to forget it :: none
  none :: When prices rose for a few offers they usually dropped again afterwards. :: none
  and :: I didn't do any calculations or anything, it was more that when [we were well into the list](seen=many) and [the rents weren't getting any cheaper](trend!=falling) I [took what was in front of me](offer=accept) so I could stop worrying about it :: 1 & 2 -> 3
  temporal :: if [the place was dirt cheap](rent=cheap) I [put it on hold](offer=hold) and next round [had a look at one more](offer=pass), greedy I know :: 1 -> 2 & X 3
