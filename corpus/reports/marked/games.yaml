name: shared well
task: People played 30 rounds with one partner. Each chose to share or to grab the water. Both sharing paid 3 each, both grabbing 1 each, and a lone grabber got 5 while the sharer got 0.
variables:
  my_last: {means: what I did in the last round, values: [share, grab], looks_back: true}
  partner_last: {means: what my partner did in the last round, values: [share, grab], looks_back: true}
  outcome: {means: 'how the last round went: we both shared, we both grabbed, only I grabbed, or only my partner grabbed', values: [both_shared, both_grabbed, only_i_grabbed, only_partner_grabbed], looks_back: true}
  partner_grabs: {means: how many rounds in a row my partner has grabbed, looks_back: true}
  round: {means: 'number of the round, from 1 to 30', words: {early: "< 6", late: "> 25"}}
decisions:
  move: {share: 'share the water, cooperate', grab: 'grab the water, defect'}
attributes:
  copies: {means: it is what my partner did last round, values: [true, false], formula: action == partner_last}
  repeats: {means: it is what I did myself last round, values: [true, false], formula: action == my_last}
reports: |
  The best approach I found for dealing with the other person was to [be generous](move=share) [on the opening round](round=1) and after that [hand back whatever they had just handed me](more copies). So if [they took it all](partner_last=grab) I [took it all](move=grab) the next time, and if [they split](partner_last=share) I [split](move=share). Seemed only fair. :: 2 -> 1; rest -> 3; 4 -> 5; 6 -> 7
  [tit for tat](more copies) :: -> 1
  My partner was nice for about six rounds, then grabbed twice out of nowhere, then went back to being nice like nothing happened. Whenever I grabbed they grabbed right back. I am pretty sure it was a script and not a person because the answers came too quick. :: none
  I'm a forgiving person so [one grab from them](partner_grabs=1) i would let go and [still share](move=share), could be a misclick. but [two back to back](partner_grabs>=2) is on purpose and then i [went selfish](move=grab) too :: 1 -> 2; 3 -> 4
  always [shared](move=share), its water, people need it :: -> 1
  When [we had both been greedy](outcome=both_grabbed) nobody was getting anywhere so I would be the bigger person and [offer to split](move=share). When [we both played nice](outcome=both_shared) there was no reason to rock the boat so I [did the same thing again](more repeats). :: 1 -> 2; 3 -> 4
  I started off copying whatever the partner did but it got us stuck in a revenge loop and my score was awful, so I threw that out. What worked in the end was simply [cooperating](move=share) every single time no matter what they pulled. :: -> 1
  You want to build up trust, so [play fair](move=share) the whole way, except [in the last 2 rounds](round>=29) where you should [take everything](move=grab) since they cant get you back for it anymore. Not proud of it but thats the math. :: unless 2 -> 1; 2 -> 3
  [got burned](outcome=only_partner_grabbed) = [grab](move=grab) next :: 1 -> 2
  I noticed the other player would punish me for exactly one turn and then forget all about it, they never held a grudge longer than that. So I took advantage and went [grab](move=grab), [share](move=share), grab, share the entire game. :: -> cycle 1 2
  If [I had grabbed](my_last=grab) and [they had shared](partner_last=share) I felt like a jerk, so I [made it up to them by sharing](move=share) :: 1 & 2 -> 3
  tried to get us both the most points :: none
  I never [took the water for myself](move=grab) as long as [the other side was cooperating](partner_last=share). :: 2 -> never 1
  My strategy is do [the reverse of partner's previous](less copies). When [he is keep all](partner_last=grab) I [give](move=share) for calm him, and when [he give](partner_last=share) then I [keep all](move=grab) because is safe to take the 5 point. I think it work so so. :: -> 1; 2 -> 3; 4 -> 5
  Whenever [they were ahead of me on total points](?condition) I [defected](move=grab) to even things out, otherwise I was happy to [cooperate](move=share). :: 1 -> 2; rest -> 3
  I thought about being ruthless and grabbing each time, and looking back that probably would have paid better. But I kept wondering whether there was a real worker on the other end and I ended up going back and forth on it with no real plan. :: none
  [Early on](round=early) I [shared](move=share) to show I meant well. [Toward the end](round=late) I mostly [hogged it](move=grab). :: 1 -> 2; 3 -> 4
  Pretty much [followed their lead from the round before](more copies) unless [it was the very last one](round=30). I figured they would learn that being good to me gets rewarded, basically [I was a mirror](more copies) apart from [the final round](round=30). :: unless 2 -> 1; unless 4 -> 3
---
name: odd one wins
task: People played 80 rounds against a computer. Each showed one finger or two, and the person scored when the two hands differed.
variables:
  own_hand: {means: the fingers that I showed last round, values: [one, two], looks_back: true}
  computer_hand: {means: the fingers that the computer showed last round, values: [one, two], looks_back: true}
  scored: {means: 'I won the last round, because our hands differed', values: [true, false], looks_back: true}
  losing_run: {means: rounds that I have lost in a row, looks_back: true}
decisions:
  hand: {one: show one finger, two: show two fingers}
attributes:
  as_before: {means: it is my own last hand, values: [true, false], formula: action == own_hand}
  as_computer: {means: it copies the computer's last hand, values: [true, false], formula: action == computer_hand}
reports: |
  [win](scored=true) [stay](more as_before), [lose](scored=false) [shift](less as_before) :: 1 -> 2; 3 -> 4
  The computer seemed to hate showing the same thing twice, it would go one two one two for long stretches with a double thrown in here and there. Since I needed to be different from it, I just [put up whatever it had put up the round before](more as_computer) and that scored most of the time. :: -> 1
  I assumed it was learning from me, so right after [I got a point](scored=true) I would [change my hand](less as_before) before it could catch on. For instance if [I scored](scored=true) [with a single finger](own_hand=one) the next one would be [two fingers](hand=two). :: 1 -> 2; 3 & 4 -> 5
  It is 50/50 so I just mashed keys :: none
  I did [the opposite of what the machine last did](less as_computer). [It shows two](computer_hand=two), I [show one](hand=one). [It shows one](computer_hand=one), I [show two](hand=two). My thinking was computers are lazy and repeat themselves, no idea if thats true. :: -> 1; 2 -> 3; 4 -> 5
  mostly [the peace sign](hand=two) :: -> 1
  I would [hold the same number](more as_before) until [I had dropped three in a row](losing_run>=3), then [flip](less as_before). One or two losses can be just luck so I didnt want to overreact to those, three felt like it had my number. :: unless 2 -> 1; 2 -> 3
  Whenever I showed two a few times the program would start showing two as well, and when I moved to one it followed me over a couple rounds later. It was like it was keeping a tally on me. Kind of creepy honestly and I never did get ahead of it. :: none
  [1](hand=one) [2](hand=two) 1 2 1 2 :: -> cycle 1 2
  If [our hands matched](scored=false) I [left mine alone](more as_before) and let the computer be the one to move :: 1 -> 2
  At first I was trying a complicated thing where I counted in threes, and then I tried spelling out my phone number in odds and evens. Neither did anything. For most of the game I simply [switched every round](less as_before). :: -> 1
  When [I had played one](own_hand=one) and [the computer also played one](computer_hand=one) I went to [two](hand=two). Any other time I used [one](hand=one). :: 1 & 2 -> 3; rest -> 4
  To decide which to show I looked at my last hand, its last hand and whether I scored. :: none
  after [a miss](scored=false) i would [flip a real coin on my desk](?action) so it couldnt read me, after [a point](scored=true) i [went with the same fingers](more as_before) because why change what works right :: 1 -> 2; 3 -> 4
  My only rule was dont [repeat yourself](more as_before) if [the bot just beat you](scored=false) :: 2 -> never 1
  I found that the opponent nearly always follows a two with another two, but after a one it could be anything. So any time [I saw two fingers from it](computer_hand=two) I answered with [just the one](hand=one), and the other times I guessed. :: 1 -> 2
  When [it took a long time to answer](?condition) I [went with two](hand=two). :: 1 -> 2
  Honestly I got tired of thinking about it. I figured if the thing is really random it makes no difference what I do, so I [held up one finger](hand=one) for practically all 80 rounds. Just [one](hand=one) over and over. :: -> 1; -> 2
---
name: farmyard seeker
task: On each of 50 rounds another player hid in one of four places, and people searched one place and then saw where the hider had been.
variables:
  searched: {means: where I looked last round, values: [barn, cellar, attic, shed], looks_back: true}
  hid: {means: where the hider was last round, values: [barn, cellar, attic, shed], looks_back: true}
  found: {means: I found the hider last round, values: [true, false], looks_back: true}
  hider_stayed: {means: the hider used the same place two or more rounds running, values: [true, false], looks_back: true}
  round: {means: 'number of the round, from 1 to 50'}
decisions:
  search: {barn: search the barn, cellar: search the cellar, attic: search the attic, shed: search the shed}
attributes:
  their_spot: {means: it is where the hider was last round, values: [true, false], formula: action == hid}
  my_spot: {means: it is where I looked last round, values: [true, false], formula: action == searched}
reports: |
  My way of choosing where to look was to think about what I would do if I were hiding. Nobody stays put after being caught, so when [I had just got them](found=true) I [tried someplace else](less my_spot). If [they got away](found=false) they probably feel safe so I [checked the place they had just been](more their_spot). :: 1 -> 2; 3 -> 4
  [barn](search=barn), [attic](search=attic), [shed](search=shed), [cellar](search=cellar), repeat :: -> cycle 1 2 3 4
  The hider went from the cellar up to the attic a lot, and from the attic usually out to the shed. The barn hardly got used. About halfway through they seemed to reverse direction which threw me off completely. :: none
  I [camped on one spot](more my_spot) and waited for them to come to me :: -> 1
  They had a habit of going high after going low, I saw it at least five times before I trusted it. So whenever [they had been down in the basement](hid=cellar) I would [look up under the roof](search=attic) on the following turn. :: 1 -> 2
  never [where they just were](more their_spot) :: -> never 1
  I was always one step behind on purpose, I [went to their previous hiding place](more their_spot). Say [it showed they were in the shed](hid=shed), then I [open the shed](search=shed) next. People are creatures of habit and it paid off maybe a third of the time. :: -> 1; 2 -> 3
  For [the first ten rounds](round<=10) I only did [the barn](search=barn) so I could watch what they do without thinking about my own clicks. After that [wherever they had turned up most often](?action). :: 1 -> 2; rest -> 3
  gut feeling, 1 in 4 anyway :: none
  If [the other guy kept reusing a hiding place](hider_stayed=true) I [went straight there](more their_spot) :: 1 -> 2
  when [i came up empty](found=false) [in the barn](searched=barn) i went [cellar](search=cellar), and when [i came up empty](found=false) [in the cellar](searched=cellar) i went back to [barn](search=barn). didnt really have a plan for the other two places they seemed too obvious :: 1 & 2 -> 3; 4 & 5 -> 6
  I tried sweeping the four places in order for a while, however the hider seemed to know and was always just behind me. I dropped that and made sure only that I [did not look in the same place twice running](less my_spot). :: -> 1
  [The shed](search=shed) more than anything else, it's where I would hide. :: -> 1
  If [we were both in the same place](found=true) I [searched it again](more my_spot), double bluff. :: 1 -> 2
  I wrote down where they hid every round on a piece of paper hoping a sequence would jump out at me. There were bits that looked like one, attic attic barn came up a few times, but I could not turn it into anything useful. :: none
  Skip [the attic](search=attic), they are never there. And if [they were in the barn](hid=barn) or [they used the cellar](hid=cellar) last time your best bet is [the tool shed](search=shed), at least that is how it went in my game. :: -> never 1; 2 | 3 -> 4
  I [ruled out the spot they were last seen in](less their_spot) and also [stayed away from the one I had just opened](less my_spot), which usually left two, and between those it was a toss up. Not much of a system but it made it feel less random. :: -> 1; -> 2
  [Round 1](round=1) [cellar](search=cellar). Then [followed the hider around](more their_spot). :: 1 -> 2; rest -> 3
---
name: three spells
task: People cast spells against a computer wizard for 120 rounds. Water beats fire, fire beats leaf, and leaf beats water.
variables:
  my_spell: {means: the spell that I cast last round, values: [fire, water, leaf], looks_back: true}
  wizard_spell: {means: 'the spell that my opponent, the wizard, cast last round', values: [fire, water, leaf], looks_back: true}
  result: {means: 'whether I won, lost or tied the last round', values: [won, lost, tied], looks_back: true}
  wizard_repeats: {means: the wizard cast the same spell at least twice in a row, values: [true, false], looks_back: true}
decisions:
  spell: {fire: cast fire, water: cast water, leaf: cast leaf}
attributes:
  recast: {means: it is my own last spell, values: [true, false], formula: action == my_spell}
  copies: {means: it copies the wizard's last spell, values: [true, false], formula: action == wizard_spell}
  beats_wizard: {means: it beats the wizard's last spell, values: [true, false], formula: "mod(place(action) - place(wizard_spell) + 3, 3) == 1"}
  loses_to_wizard: {means: it loses to the wizard's last spell, values: [true, false], formula: "mod(place(action) - place(wizard_spell) + 3, 3) == 2"}
  beats_mine: {means: it beats my own last spell, values: [true, false], formula: "mod(place(action) - place(my_spell) + 3, 3) == 1"}
  loses_to_mine: {means: it loses to my own last spell, values: [true, false], formula: "mod(place(action) - place(my_spell) + 3, 3) == 2"}
reports: |
  The wizard is slow to change, he will sit on one element for ages and only drift off it eventually. Knowing that, the thing to do is [cast whatever is strong against his last spell](more beats_wizard). So [he throws flames](wizard_spell=fire), you [douse them](spell=water), [he does the plant](wizard_spell=leaf), you [burn it](spell=fire). :: -> 1; 2 -> 3; 4 -> 5
  [leaf](spell=leaf) then [fire](spell=fire) then [water](spell=water) on a loop :: -> cycle 1 2 3
  It took me a good forty rounds to see that he was reacting to me and not running a list. He aims at my previous spell. So I [used the element that my own last one is strong against](more loses_to_mine), e.g. [I cast fire](my_spell=fire), he comes with water, so I have [leaf](spell=leaf) waiting. :: -> 1; 2 -> 3
  He opened with water a lot. When he was winning he kept the spell and when he was losing he moved to whichever one I had used. Draws seemed to make him go backwards. I only put this together near the very end so it didnt help my score. :: none
  After [a defeat](result=lost) I [stole his spell](more copies). After [a victory](result=won) I [cast mine over again](more recast). :: 1 -> 2; 3 -> 4
  [fire](spell=fire). fire is cool :: -> 1
  If [the spells cancelled out](result=tied) I would [step down to the one that is weak to his](more loses_to_wizard), since he always stepped up. Like if [we both](result=tied) [cast water](my_spell=water) I would go [fire](spell=fire) and he would walk into it with leaf. :: 1 -> 2; 3 & 4 -> 5
  I tried to think what he thought I was thinking :: none
  My strategy was to always [move on to the spell that would defeat the one I just used](more beats_mine), kind of like I was dueling myself. That makes it [fire](spell=fire), [water](spell=water), [leaf](spell=leaf) and around again. I dont know why it worked but it did. :: -> 1; -> cycle 2 3 4
  Only thing I did consistently was when [he doubled up on an element](wizard_repeats=true) I [hit its weakness](more beats_wizard) :: 1 -> 2
  Copying the wizard was my first idea and it lost horribly. Then I did all water, also bad. What I settled on was [picking a new spell](less recast) each time [he got the better of me](result=lost) and otherwise [leaving it as is](more recast). :: 2 -> 1; rest -> 3
  when [my leaf](my_spell=leaf) [got torched by his fire](wizard_spell=fire) i came back with [the blue one](spell=water) :: 1 & 2 -> 3
  I avoided [casting what he had just cast](more copies) because that only ever got me ties. :: -> never 1
  Once [I was ten points up](?condition) I coasted on [the green spell](spell=leaf). :: 1 -> 2
  the enemy goes water water leaf fire, water water leaf fire, with a mistake now and again that I think was put in on purpose to make it harder. once you have that memorized its easy and a bit boring :: none
  Whenever [the computer lost](result=won) it would jump to the counter for my spell, every time, so I [took over the spell it had just lost with](more copies) and won again. When [the computer won](result=lost) it got comfortable and I [countered what it used](more beats_wizard). :: 1 -> 2; 3 -> 4
  [same spell again](more recast) unless [I lost](result=lost) :: unless 2 -> 1
  I would say I favored [water](spell=water) since the opponent seemed to love fire, but if [the last round was even](result=tied) I [just closed my eyes and clicked](?action). There wasnt much more to it than that, sorry. :: -> 1; 2 -> 3
---
name: ant man elephant
task: People played 100 rounds against another player. The man beats the ant, the elephant beats the man, and the ant beats the elephant. The buttons were in the order ant, man, elephant.
variables:
  me_before: {means: my card in the previous round, values: [ant, man, elephant], looks_back: true}
  them_before: {means: the other player's card in the previous round, values: [ant, man, elephant], looks_back: true}
  winner: {means: 'who won the previous round: me, the other player, or nobody as we chose the same', values: [me, other, nobody], looks_back: true}
  wins: {means: rounds that I have won in a row, looks_back: true}
  round: {means: 'number of the round, from 1 to 100', words: {early: "< 20", late: "> 80"}}
decisions:
  card: {ant: play the ant, man: play the man, elephant: play the elephant}
attributes:
  kept: {means: it is the card that I played last, values: [true, false], formula: action == me_before}
  forward: {means: 'it beats my own last card: the next in the order ant, man, elephant', values: [true, false], formula: "mod(place(action) - place(me_before) + 3, 3) == 1"}
  backward: {means: 'it loses to my own last card: the next in the order elephant, man, ant', values: [true, false], formula: "mod(place(action) - place(me_before) + 3, 3) == 2"}
  imitates: {means: it is the other player's last card, values: [true, false], formula: action == them_before}
  trumps: {means: it beats the other player's last card, values: [true, false], formula: "mod(place(action) - place(them_before) + 3, 3) == 1"}
  trumped: {means: it loses to the other player's last card, values: [true, false], formula: "mod(place(action) - place(them_before) + 3, 3) == 2"}
reports: |
  I went down by size, [elephant](card=elephant) [man](card=man) [ant](card=ant), and back to the top :: -> cycle 1 2 3
  My opponent was marching through ant, man, elephant like clockwork, so whatever they showed I knew the bigger one was coming. The answer to that turns out to be [the card that their last card beats](more trumped). If [they showed the ant](them_before=ant), man is next, so I [put down elephant](card=elephant). :: -> 1; 2 -> 3
  If [the round was mine](winner=me) I [moved one button to the right](more forward), wrapping around at the end, and if [it was theirs](winner=other) I [moved one to the left](more backward). With [a draw](winner=nobody) I [didnt move](more kept). It gave me something to do with my hands at least. :: 1 -> 2; 3 -> 4; 5 -> 6
  no strategy, too many rounds :: none
  [played their card back at them](more imitates) :: -> 1
  I get nervous when things go too well, so after [winning three straight](wins>=3) I would [abandon that card](less kept) on the theory that they must have noticed by now. Short of that I [kept riding the same card](more kept). :: 1 -> 2; rest -> 3
  The other player had this thing where after an elephant they would almost always do the ant, and after two ties they would jump to man. They also sped up a lot in the second half so maybe they were bored like me. :: none
  Most people grab the big animal first so [in the very first round](round=1) I played [the bug](card=ant). From there on it was [whichever would have won me the hand before](more trumps), I just kept fighting the last war basically. :: 1 -> 2; rest -> 3
  when [both of us](winner=nobody) [put the human](me_before=man) i go next [elephant](card=elephant) :: 1 & 2 -> 3
  I used to switch after every loss but they were clearly expecting that so I stopped. Instead when [they beat me](winner=other) I stubbornly [played the losing card a second time](more kept), and it caught them out surprisingly often. :: 1 -> 2
  mostly [the little guy with six legs](card=ant), hardly ever [the man](card=man) :: -> 1; -> never 2
  The rule I came up with was that [their elephant](them_before=elephant) gets answered by [my man](card=man), [their man](them_before=man) by [my ant](card=ant) and [their ant](them_before=ant) by [my elephant](card=elephant), always one round later. It looks backwards written down but they never repeated so it worked. :: 1 -> 2; 3 -> 4; 5 -> 6
  [Near the end](round=late) I gave up and [clicked elephant](card=elephant). Before that I [rotated through them in the order of the buttons](more forward). :: 1 -> 2; rest -> 3
  I [played the card neither of us had used](?action) whenever [I lost](winner=other). :: 2 -> 1
  Since I figured they would try to beat the card I had just shown, I asked myself what that would be and then what beats that, which comes out as [the one my previous card would have defeated](more backward). So after [my elephant](me_before=elephant) came [man](card=man). :: -> 1; 2 -> 3
  For a bit I tried going in reverse order and for a bit I tried beating their last card. I gave up on both since the score stayed about level whatever I did and from then I was only clicking. :: none
  [Tie](winner=nobody) or [loss](winner=other): [change cards](less kept) :: 1 | 2 -> 3
  Dont ever [lead with the same card twice](more kept), a real person picks up on it straight away. And if [they have just taken a point off you](winner=other) they will likely reuse it so [play what squashes theirs](more trumps). :: -> never 1; 2 -> 3
---
name: lunch without phones
task: Two people each chose one of three cafes for 25 days without talking, and both scored if they chose the same. The harbour paid me more, the station paid my partner more, and the park paid both a little.
variables:
  i_went: {means: the cafe that I went to yesterday, values: [harbour, station, park], looks_back: true}
  they_went: {means: the cafe that my partner went to yesterday, values: [harbour, station, park], looks_back: true}
  met: {means: we both chose the same cafe yesterday, values: [true, false], looks_back: true}
  missed_days: {means: days in a row on which we missed each other, unit: days, looks_back: true}
  day: {means: 'number of the day, from 1 to 25'}
decisions:
  cafe: {harbour: 'go to the harbour cafe, which is best for me', station: 'go to the station cafe, which is best for my partner', park: go to the park cafe}
attributes:
  follows: {means: it is where my partner went yesterday, values: [true, false], formula: action == they_went}
  returns: {means: it is where I went yesterday, values: [true, false], formula: action == i_went}
reports: |
  What I found works best for meeting up is that one person has to stand still, because if both are chasing you just swap places forever. So I [kept showing up at the same cafe](more returns) and only after [four days of missing each other](missed_days>=4) would I cave and [go to where they had been](more follows). :: unless 2 -> 1; 2 -> 3
  took turns, [harbour](cafe=harbour) one day [station](cafe=station) the next :: -> cycle 1 2
  My partner was really stubborn about the station. They went there the first five days, tried the park once, and then it was station again. I guess it paid them more, I would have liked a chat box to tell them off. :: none
  If [we found each other](met=true) I [went back](more returns). If [not](met=false) I [went to their place from the day before](more follows). :: 1 -> 2; 3 -> 4
  always [the one that paid me most](cafe=harbour) :: -> 1
  I wanted it to be fair for both of us. So if [we had met](met=true) [at my favorite](i_went=harbour) then the next day I would go to [the one they like](cafe=station), and when [we had met](met=true) [at the station](i_went=station) it was my turn and I headed for [the waterfront](cafe=harbour). :: 1 & 2 -> 3; 4 & 5 -> 6
  [Day one](day=1) I picked [the park](cafe=park) as it seemed the neutral choice anyone would think of. Every day after I [went wherever my partner had gone last](more follows), for example [they were at the station](they_went=station) on Tuesday so Wednesday I am [at the station](cafe=station). :: 1 -> 2; rest -> 3; 4 -> 5
  just tried to read their mind :: none
  I held out for the harbour in the beginning thinking they would give in, but zero points day after day is worse than a few, so I quit that and [gave them their way](cafe=station) for the whole remainder. :: -> 1
  never bothered with [the park](cafe=park), too few points :: -> never 1
  when [i was at harbor](i_went=harbour) and [he was at station](they_went=station) i choose [park](cafe=park) for compromise :: 1 & 2 -> 3
  The other person kept moving to wherever I had been, a day late, so when I moved too we would cross. Once I understood they were following me, the fix was that after [a day we didn't connect](met=false) I [stayed right where I was](more returns). :: 1 -> 2
  On [the last three days](day>=23) I went to [the harbour](cafe=harbour) regardless, I'd been nice enough. :: 1 -> 2
  If [they had earned more than me overall](?condition) I insisted on [my own best cafe](cafe=harbour), if not I would [tag along after them](more follows). I know it cost me some points but I don't like being taken advantage of. :: 1 -> 2; rest -> 3
  We sort of fell into a rhythm without either of us planning it and then lost it again around day 15. It was interesting how much you can tell about somebody only from where they go to lunch. :: none
  [Missed twice running](missed_days>=2) -> [try a different cafe](less returns) :: 1 -> 2
  I didnt [change cafes](less returns) if [both of us had turned up at the same one](met=true), that would be crazy. Once you have a meeting place you keep it. So [a successful lunch](met=true) always meant [same again tomorrow](more returns). :: 2 -> never 1; 3 -> 4
  If [my partner tried the park](they_went=park) or [came to the harbor](they_went=harbour) I took it as a peace offering and [joined them there](more follows) :: 1 | 2 -> 3
---
name: three lamps
task: On each of 200 trials people guessed which of three lamps would light up next.
variables:
  lit: {means: the lamp that lit up on the last trial, values: [amber, blue, white], looks_back: true}
  guessed: {means: the lamp that I guessed on the last trial, values: [amber, blue, white], looks_back: true}
  feedback: {means: whether my last guess was right, values: [correct, wrong], looks_back: true}
  run: {means: how many times in a row the same lamp has lit, looks_back: true, words: {long: "> 3"}}
decisions:
  guess: {amber: guess the amber lamp, blue: guess the blue lamp, white: guess the white lamp}
attributes:
  just_lit: {means: it is the lamp that lit up last, values: [true, false], formula: action == lit}
  just_guessed: {means: it is my own last guess, values: [true, false], formula: action == guessed}
reports: |
  The way I predicted the next light was by assuming that they come in streaks, so I [bet on the one that had just come on](more just_lit). The exception is when [it had already come on 4 times or more](run>=4), at that point it felt used up and I would [go against it](less just_lit). :: unless 2 -> 1; 2 -> 3
  [blue](guess=blue) nearly always :: -> 1
  Blue came on the most, maybe 60 percent, then amber, and white was rare. Sometimes it did blue blue amber several times over and I would get excited and then it would stop. I suspect there was no real sequence and you were testing if we see patterns that arent there. :: none
  [Kept my answer](more just_guessed) when [right](feedback=correct), [changed it](less just_guessed) when [wrong](feedback=wrong) :: 2 -> 1; 4 -> 3
  I noticed white was nearly always followed by the orange one, and the orange by blue. After blue it was anyones guess. So [white flashes](lit=white), I press [orange](guess=amber), [orange flashes](lit=amber), I press [blue](guess=blue). :: 1 -> 2; 3 -> 4
  lightning doesnt strike twice so [any lamp but the last one lit](less just_lit) :: -> 1
  I spent the first half trying to memorize long strings like it was Simon and it gave me a headache and no points. After that I just went round [white](guess=white), [blue](guess=blue), [amber](guess=amber) in that order till it was over. :: -> cycle 1 2 3
  Whenever [I got it wrong](feedback=wrong) I [picked what the right answer had been](more just_lit). E.g. [I said amber](guessed=amber) and [it was actually white](lit=white), then my next guess is [white](guess=white). When [I got it right](feedback=correct) I [didn't touch anything and pressed the same key](more just_guessed). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  counted how often each lit up :: none
  I don't think I [guessed white](guess=white) once :: -> never 1
  If [one color had been on a long streak](run=long) I [jumped on the bandwagon](more just_lit), otherwise I defaulted to [the yellowish one](guess=amber) because it seemed to be the most common in my version of the task. :: 1 -> 2; rest -> 3
  I went for [the lamp that had been dark the longest](?action) since it was due :: -> 1
  i dont like to give same answer two time so always i [press different from my before](less just_guessed), even when it was correct. the lamp is changing a lot so i think my answer should [change too](less just_guessed) :: -> 1; -> 2
  [two in a row](run=2), [expect a third](more just_lit) :: 1 -> 2
  You would think that sticking to the most frequent lamp is the smart play, and I remember something like that from a stats class, but I could not make myself do it and just went with whatever popped in my head. :: none
  After [a wrong guess](feedback=wrong) [on blue](guessed=blue) I gave [blue](guess=blue) another chance, since it was the main one. But [being wrong](feedback=wrong) [with white](guessed=white) made me [drop that guess](less just_guessed) right away because it was a long shot to begin with. :: 1 & 2 -> 3; 4 & 5 -> 6
  bounced between [amber](guess=amber) and [blue](guess=blue), every other trial :: -> cycle 1 2
  Right after [the rest break](?condition) I would start with [amber](guess=amber). The rest of the time my method, if you can call it that, was [echoing the previous light](more just_lit), which seemed to be right a bit more than chance. :: 1 -> 2; rest -> 3
---
name: in goal
task: People kept goal against 60 penalty kicks by a computer striker, diving left, diving right or standing in the middle.
variables:
  last_shot: {means: where the striker shot last time, values: [left, middle, right], looks_back: true}
  last_dive: {means: where I went last time, values: [left, middle, right], looks_back: true}
  last_result: {means: whether I saved the last kick or it was a goal, values: [save, goal], looks_back: true}
  goals_running: {means: goals that I have let in in a row, looks_back: true}
  foot: {means: the foot that the striker kicks with this time, values: [left_foot, right_foot]}
decisions:
  dive: {left: dive to the left, middle: stay standing in the middle, right: dive to the right}
reports: |
  The striker liked to switch corners. He would put one on the left and then the next would be over on the right, and the middle only came up once in a blue moon. So if [his last one went left](last_shot=left) I [threw myself right](dive=right), and if [it went right](last_shot=right) I [went left](dive=left). :: 1 -> 2; 3 -> 4
  [stood still](dive=middle) for most of them :: -> 1
  When [I stopped one](last_result=save) I [went the same way again](more chosen_last) and when [it got past me](last_result=goal) I [tried another direction](less chosen_last). Not very sophisticated but I dont watch soccer so I had nothing else to go on. :: 1 -> 2; 3 -> 4
  He seemed to shoot wherever I had not been. If I dove left he went right, if I stayed he picked a corner. I honestly think the computer saw my key press first and decided afterwards. :: none
  [lefty](foot=left_foot) = [dive right](dive=right), [righty](foot=right_foot) = [dive left](dive=left) :: 1 -> 2; 3 -> 4
  My plan for deciding which way to go was a sweep across the goal, [right](dive=right), [centre](dive=middle), [left](dive=left), then back to the start. I figured that way I cover everything equally and he cant say I have a weak side. :: -> cycle 1 2 3
  If [I had gone left](last_dive=left) and [he chipped it down the center](last_shot=middle) I [held my ground](dive=middle) on the next :: 1 & 2 -> 3
  I watched the run up for clues :: none
  At the start I was reading the kicking foot like they say on TV, but it had nothing to do with anything so I stopped. I ended up [diving right](dive=right) as my default, and only after [conceding three on the trot](goals_running>=3) would I [try the left](dive=left). :: unless 2 -> 1; 2 -> 3
  Never [stay in the centre](dive=middle), you look stupid. :: -> never 1
  I would [dive to wherever the previous ball had gone](?action). So for example [he puts it in the right corner](last_shot=right), next kick I am [going right](dive=right). Strikers go back to what they are comfortable with in my experience. :: -> 1; 2 -> 3
  after [we both went the same way](last_result=save) he never shot there again so i [changed](less chosen_last) too :: 1 -> 2
  As long as [he was on his right foot](foot=right_foot) and [had just scored](last_result=goal), [left](dive=left) was the way to go. He got cocky and went across his body. In all the other situations I [waited on my line in the middle](dive=middle). :: 1 & 2 -> 3; rest -> 4
  [left](dive=left) [right](dive=right) left right like a windshield wiper :: -> cycle 1 2
  I tried a bunch of things, copying his last shot, doing the opposite, staying put for ten kicks. None of them lasted more than a few rounds and I could not tell you what I was doing by the end. :: none
  If [he took a long run up](?condition) I [picked the left post](dive=left). :: 1 -> 2
  The one thing I was careful about was not to [go right](dive=right) when [I had just been to the right](last_dive=right), as the program seemed to punish that in particular. Repeating on the other side was fine for some reason. :: 2 -> never 1
  Whenever [the kicker failed to score](last_result=save) he would try a cheeky one straight at me next time, it happened so often that it must be programmed. So after [each save](last_result=save) I simply [didn't dive](dive=middle). :: 1 | 2 -> 3
---
name: lending partner
task: In each of 20 rounds people could send all, half or none of 10 tokens to the same partner. What they sent was tripled, and the partner chose how much to give back.
variables:
  sent: {means: what I sent last round, values: [all, half, none], looks_back: true}
  returned: {means: tokens that my partner gave back last round, unit: tokens, looks_back: true, words: {stingy: "< 5", generous: "> 12"}}
  profit: {means: I got back more than I sent last round, values: [true, false], looks_back: true}
  betrayals: {means: how many times so far my partner has kept everything, looks_back: true}
  round: {means: 'number of the round, from 1 to 20', words: {early: "< 5", late: "> 16"}}
decisions:
  send: {all: send all ten tokens, half: send five tokens, none: send nothing and keep the tokens}
reports: |
  My strategy for how much to send was to dip a toe in [the first time](round=1) with [five](send=half). After that it was up to them. If [I came out ahead](profit=true) I [went all in](send=all), and if [I didn't](profit=false) they [got nothing from me](send=none) the next round. :: 1 -> 2; 3 -> 4; 5 -> 6
  [half](send=half) every time, hedging :: -> 1
  The partner paid back really well for the first several rounds, like 15 or 16, I think to lure me in. Then it dropped to 8 and then they kept the lot, and then they were sweet again. Reminded me of my ex. :: none
  Fool me once shame on you. I kept [sending the full ten](send=all) until [they had stiffed me twice](betrayals>=2), and from then on I [closed my wallet](send=none) for good, no matter how nicely they might have behaved. :: unless 2 -> 1; 2 -> 3
  [10 or more back](returned>=10) then [send everything](send=all) :: 1 -> 2
  I did not want to hold a grudge, because you can't earn anything if you never send. So after [a round where I had held it all back](sent=none) I always gave them another chance with [a middle amount](send=half). The punishment, [zero](send=none), came only when [they were really cheap with me](returned=stingy). :: 1 -> 2; 4 -> 3
  [Dont send anything](send=none) [in round 20](round=20), they have no reason to return it :: 2 -> 1
  depended on how I felt about them :: none
  It worked like a ladder. If [I had sent five](sent=half) and [made money on it](profit=true) I moved up to [ten](send=all). If [I had sent ten](sent=all) and [it didn't pay off](profit=false) I moved down to [five](send=half). :: 1 & 2 -> 3; 4 & 5 -> 6
  I began by trusting them completely, which was a mistake and I lost a lot. I changed over to [keeping my tokens](send=none) and did that for the rest of the game, a sure 10 is a sure 10. :: -> 1
  never [risked the whole pile](send=all) :: -> never 1
  when [the other person give back less than 6](returned<6) i am angry and [send 0](send=none), other wise i [send the maximum](send=all) because triple is good for both of us and i want show that i am trusting person :: 1 -> 2; rest -> 3
  If [they were generous](returned=generous) I [sent the same amount as before](more chosen_last). :: 1 -> 2
  I noticed my partner gave back a bigger share right after I had cut them off, as if apologizing, and then slid back into being greedy. To milk that I alternated [nothing](send=none) and [everything](send=all) round by round. :: -> cycle 1 2
  I was paying attention to how many tokens came back and how many rounds were left. I suppose the ideal thing is to send all of it if the other person is honest but there is no way of knowing that. :: none
  When [their picture was smiling](?condition) I [handed over all of it](send=all) :: 1 -> 2
  As long as [they had never once kept it all](betrayals=0) I [trusted them fully](send=all), except [when the game was almost over](round=late), where I scaled back to [50%](send=half) just in case they were planning to run off with it. :: 1 unless 3 -> 2; 3 -> 4
  Anytime [I got zero back](returned=0) I would [make them wait out the timer](?action), petty I know :: 1 -> 2
---
name: village fund
task: Groups of four played 15 rounds. In each, people put their 20 points into a common fund or kept them. The fund was doubled and split equally.
variables:
  i_gave: {means: I paid into the fund last round, values: [true, false], looks_back: true}
  givers: {means: 'how many of the three others paid in last round, from 0 to 3', unit: players, looks_back: true}
  earned: {means: points that I earned last round, unit: points, looks_back: true, words: {little: "< 20", much: "> 35"}}
  fined: {means: another player fined me last round, values: [true, false], looks_back: true}
  round: {means: 'number of the round, from 1 to 15', words: {early: "< 4", late: "> 12"}}
decisions:
  choice: {A: pay my points into the common fund, B: keep my points for myself}
reports: |
  I went along with the majority. If [at least two of the others chipped in](givers>=2) last time then I [chipped in](choice=A), and if [only one or nobody did](givers<=1) I [held on to mine](choice=B). I am willing to do my part but I am not going to be the only sucker. :: 1 -> 2; 3 -> 4
  [free rode](choice=B) the whole time :: -> 1
  Everybody put in at the start and it was great, then one player quit paying and the next round two did, and by round 8 the pot was basically empty. Somebody tried to revive it near the end but no one followed. Typical group project. :: none
  [B](choice=B) unless [I'd been fined](fined=true) :: unless 2 -> 1
  The best way to play in my opinion is to set an example [for the first three rounds](round<=3) by [contributing](choice=A), so the others get in the habit. Then [from round 13 on](round>=13) you [pocket it](choice=B). The middle I played by ear. :: 1 -> 2; 3 -> 4
  If [I had paid](i_gave=true) and [none of them had](givers=0), I [kept it](choice=B) next round out of spite :: 1 & 2 -> 3
  When [I'd kept my points](i_gave=false) while [all three of them donated](givers=3) I felt pretty guilty seeing it on the results screen, so I would [put mine in the pot](choice=A) the round after. Guilt was basically my whole strategy. :: 1 & 2 -> 3
  [give](choice=A), [keep](choice=B), give, keep :: -> cycle 1 2
  maximize my bonus without being a jerk :: none
  I only looked at my own payout. [Anything under 25](earned<25) and I [did the opposite of what I did before](less chosen_last), [25 and up](earned>=25) I [repeated it](more chosen_last). I didnt really follow what the other three were doing, too many numbers. :: 1 -> 2; 3 -> 4
  I tried withholding to teach the freeloaders a lesson but it just made everyone else stop too so I gave that up. I believe in the common good so I [paid in](choice=A) regardless, [option A](choice=A) every round even when it hurt. :: -> 1; -> 2
  Getting [a penalty from someone](fined=true) made me mad, and I would refuse to [contribute](choice=A) after that. :: 1 -> never 2
  There was one member who never gave and one who always did, and the third one seemed to copy me. Because I could count on the reliable one, I [kept my 20](choice=B) whenever [I had donated the round before](i_gave=true), so that I was never giving twice in a row. :: 2 -> 1
  if [I was the poorest in the group](?condition) i [didnt pay in](choice=B) :: 1 -> 2
  I [supported the fund](choice=A) provided that [somebody else did too](givers>=1) and [it wasn't the final round](round<15). :: 2 & 3 -> 1
  I know from econ that you are supposed to keep everything, and I know that if we all give we all do better. I went back and forth between those two thoughts and can't say either one won. :: none
  [last round](round=15) [keep](choice=B), all the others [give](choice=A) :: 1 -> 2; rest -> 3
  If [no one else put anything in](givers=0) I would [fine the worst offender](?action), and if [I made good money](earned=much) I was glad to [reinvest in the village](choice=A). It seemed like people responded to the stick more than the carrot. :: 1 -> 2; 3 -> 4
---
name: food truck
task: On each of 40 days, people and seven other sellers decided whether to take their truck to a fair. Going paid well if few sellers went and lost money if many did. Staying home paid a small fixed sum.
variables:
  went: {means: I went to the fair yesterday, values: [true, false], looks_back: true}
  rivals: {means: how many other sellers went yesterday, unit: sellers, looks_back: true, words: {few: "< 3", many: "> 4"}}
  takings: {means: whether the sellers at the fair made a profit or a loss yesterday, values: [profit, loss], looks_back: true}
  room: {means: number of trucks that the fair can support today, unit: trucks, words: {small: "< 3", large: "> 5"}}
  day: {means: 'number of the day, from 1 to 40'}
decisions:
  enter: {"yes": 'go to the fair, enter the market', "no": stay at home}
reports: |
  The others all move like a herd. After a packed day they get scared and stay home, and after an empty day they all pile in. So I did the reverse of the herd, meaning when [it had been crowded](rivals=many) I [drove out](enter=yes) and when [it had been dead](rivals=few) I [sat it out](enter=no). :: 1 -> 2; 3 -> 4
  [went](enter=yes) every day, you cant win at home :: -> 1
  To decide whether to enter I mostly used the capacity number. [5 spots or more](room>=5) was worth [a try](enter=yes), but not if [six or more of the others had shown up the day before](rivals>=6) because then they were clearly in a gambling mood. :: 1 unless 3 -> 2
  There were about three sellers who showed up no matter what and the others came and went. On big capacity days it overshot and on small days it was often empty. Overall it evened out so that nobody made much. :: none
  If [I went](went=true) and [lost money](takings=loss) I [took the next day off](enter=no) :: 1 & 2 -> 3
  [on](enter=yes) one day [off](enter=no) the next :: -> cycle 1 2
  Fear of missing out pretty much. Whenever [I had stayed home](went=false) and then saw [the people who went cleaned up](takings=profit), I would be kicking myself and [join in](enter=yes) the following day, usually just in time for it to be overcrowded lol. :: 1 & 2 -> 3
  I watched from the sidelines, [staying out](enter=no) for [the first five days](day<=5) to see how the others behave. Once I had a feel for it I [entered](enter=yes) any time [fewer than 4 competitors had gone](rivals<4) and [we were past day 5](day>5). :: 2 -> 1; 4 & 5 -> 3
  coin toss basically :: none
  I originally had a rule about going only after busy days, but everybody else seemed to have the same clever idea so it stopped working and I scrapped it. In the end I [took the guaranteed money](enter=no) nearly every day. :: -> 1
  never [go](enter=yes) when [the fair is tiny](room=small) :: 2 -> never 1
  you have to claim your territory so the rest learn to stay away. i would [show up](enter=yes) again whenever [i had been there the day before](went=true), even after losing, and sure enough a couple of them backed off eventually :: 2 -> 1
  On [weekends](?condition) I [opened up shop](enter=yes), other days [no](enter=no) :: 1 -> 2; rest -> 3
  If [yesterday was a good day for the trucks](takings=profit) or [there was lots of space](room=large), [yes](enter=yes). Else [no](enter=no). :: 1 | 2 -> 3; rest -> 4
  I tried to estimate how many of the seven would go based on the last few days and compare it with the capacity. Easier said than done as they were presumably doing the same about me. :: none
  [whatever I did yesterday, do the other](less chosen_last) :: -> 1
  My cutoff was three. With [3 or less other trucks there last time](rivals<=3) I [went for it](enter=yes). So say it showed [2 sellers](rivals=2), I'd [go](enter=yes), but if it showed [5](rivals=5) I would [stay in bed](enter=no). :: 1 -> 2; 3 -> 4; 5 -> 6
  Near the end I had a decent total and did not want to blow it, so [for the last 10 days](day>=31) I [kept the truck parked](enter=no). Earlier than that there was no real method to when I went. :: 1 -> 2
---
name: narrow bridge
task: People drove at another driver on a one-lane bridge 30 times. Each chose to swerve or to drive straight on. Driving on against a swerver won points, and both lost many if neither swerved.
variables:
  i_did: {means: what I did last time, values: [swerved, straight], looks_back: true}
  other_did: {means: what the other driver did last time, values: [swerved, straight], looks_back: true}
  ending: {means: 'how the last round ended: a crash as we both drove on, we both swerved, I won, or the other driver won', values: [crash, both_swerved, i_won, other_won], looks_back: true}
  lead: {means: my score minus the other driver's score, unit: points, words: {behind: "< 0", ahead: "> 0"}}
  round: {means: 'number of the round, from 1 to 30', words: {early: "< 6", late: "> 25"}}
decisions:
  drive: {swerve: swerve aside and give way, straight: keep driving straight on}
reports: |
  You need to get a reputation as a maniac. [For the first 5 rounds](round<=5) I [floored it](drive=straight) whatever happened so they would learn to get out of my way. Later I only [backed down](drive=swerve) right after [we had smashed into each other](ending=crash). :: 1 -> 2; 4 -> 3
  always [chickened out](drive=swerve) :: -> 1
  The other driver would go straight two or three times and then swerve once, and after a crash they always swerved. They never swerved twice in a row that I saw. I wish I had used that but I was too busy panicking. :: none
  If [they gave way](other_did=swerved) I [kept coming](drive=straight). If [they didn't budge](other_did=straight) I [got out of the way](drive=swerve). :: 1 -> 2; 3 -> 4
  The fair thing is to take turns and the other person seemed to get it after a while. When [I had been the one to pull over](i_did=swerved) it was my go to [cross](drive=straight), and when [I'd had my go](i_did=straight) I [let them through](drive=swerve). So just [alternating](less chosen_last) really. :: 1 -> 2; 3 -> 4; -> 5
  [both swerved](ending=both_swerved) -> [straight](drive=straight) next :: 1 -> 2
  It came down to the scoreboard for me. While [I was in front](lead=ahead) I [played it safe](drive=swerve) as a crash would wipe that out, but when [I was trailing](lead=behind) I had nothing to lose and [held my line](drive=straight). :: 1 -> 2; 3 -> 4
  nerves of steel and a bit of luck :: none
  I hate being bullied so if [they won the last one](ending=other_won) I would [go head on](drive=straight), even knowing it might wreck us both. One round of payback was enough though and otherwise I [yielded](drive=swerve) like a normal person. :: 1 -> 2; rest -> 3
  My first plan was to never swerve. Four crashes later that plan was dead. From there I [turned the wheel](drive=swerve) every time unless [the other car had dodged on the previous round](other_did=swerved). :: unless 2 -> 1
  wouldnt [risk it](drive=straight) after [neither of us moved](ending=crash) :: 2 -> never 1
  I noticed that the opponent, which I assume was a bot, did whatever I had done one round earlier. Swerve and it swerves next, go straight and it goes straight next. That means you can cash in by going [swerve](drive=swerve), [straight](drive=straight), swerve, straight and never crash. :: -> cycle 1 2
  when [their car was the big truck](?condition) I [moved over](drive=swerve) :: 1 -> 2
  If [I went straight](i_did=straight) and [he flinched](other_did=swerved) I [did it again](more chosen_last) :: 1 & 2 -> 3
  I considered the points for each of the four results and the crash one was so much worse than the rest. That was on my mind the whole time along with what the other person might be thinking. :: none
  Mostly [straight ahead](drive=straight), I would say 8 out of 10. :: -> 1
  I am careful driver in real life so I [give the way](drive=swerve) in general. Only [at final round](round=30) I [go direct](drive=straight) because he is thinking I always give way and there is no more revenge possible after. :: unless 2 -> 1; 2 -> 3
  I would [do what the other driver did last](?action), so [a swerve from them](other_did=swerved) got [a swerve from me](drive=swerve) :: -> 1; 2 -> 3
---
name: tipster
task: On each of 70 trials people guessed which of two boxes held a prize. An adviser, who sometimes gained from misleading them, pointed to one box first.
variables:
  last_tip: {means: whether the adviser's last tip was true or a lie, values: [truth, lie], looks_back: true}
  i_followed: {means: I followed the adviser's last tip, values: [true, false], looks_back: true}
  prize: {means: I won the prize on the last trial, values: [true, false], looks_back: true}
  honest_run: {means: true tips in a row from the adviser, unit: tips, looks_back: true}
  sureness: {means: how sure the adviser claims to be this time, values: [unsure, certain]}
  stake: {means: points in the prize this time, unit: points, words: {small: "< 20", big: "> 60"}}
decisions:
  choice: {follow: open the box that the adviser points to, oppose: open the other box}
reports: |
  My rule for whether to believe the adviser was simple, you are as good as your last tip. If [he had been straight with me](last_tip=truth) I [took his word](choice=follow), and if [he'd steered me wrong](last_tip=lie) I [opened the other one](choice=oppose). One honest answer and he was forgiven. :: 1 -> 2; 3 -> 4
  [did the opposite of what it said](choice=oppose) :: -> 1
  She was helpful for the first twenty or so, then there was a patch where nearly everything was a lie, then it went back. She tended to claim she was certain more during the lying patch. I assume her payment changed partway. :: none
  It's a con, they feed you a few good ones and then sting you. So I would [go along](choice=follow) until [there had been four honest tips in a row](honest_run>=4) and then [bet against them](choice=oppose), expecting the lie. :: unless 2 -> 1; 2 -> 3
  [trusted](choice=follow) on [cheap ones](stake=small) only :: 2 -> 1
  If [I ignored the hint](i_followed=false) and [ended up with the empty box](prize=false) I felt dumb and [listened](choice=follow) the next time. If [I listened](i_followed=true) and [got nothing](prize=false) I [went my own way with the other box](choice=oppose). So really just [changing tack](less chosen_last) after [any loss](prize=false). :: 1 & 2 -> 3; 4 & 5 -> 6; 8 -> 7
  I figured a liar would oversell it. When [the advisor said 100% sure](sureness=certain) and [there were more than 50 points riding on it](stake>50) I [picked the box they didnt point at](choice=oppose). Everything else I [accepted the advice](choice=follow). :: 1 & 2 -> 3; rest -> 4
  I tried to tell when he was lying :: none
  For a while I second guessed every single tip and kept a count of the lies, but it was exhausting and I did no better. The tips were right more often than not so I stopped all that and [just clicked where the arrow was](choice=follow). :: -> 1
  never [believe them](choice=follow) straight after [a fib](last_tip=lie) :: 2 -> never 1
  The adviser hardly ever lied two times running, I think he was trying to keep me from catching on. It would be truth truth lie truth lie truth truth. Which means the safest moment to [do as he says](choice=follow) is actually when [he has just tricked you](last_tip=lie). :: 2 -> 1
  When [they hesitated or said maybe](sureness=unsure) I [chose the left box](?action) :: 1 -> 2
  [won](prize=true)? [same approach again](more chosen_last) :: 1 -> 2
  They had to earn it. I wanted [at least 2 correct tips back to back](honest_run>=2) before I would [rely on them](choice=follow), and until then I assumed the worst and [went against the tip](choice=oppose). :: 1 -> 2; rest -> 3
  Other people probably just follow the advice every time, and maybe that is what you are testing. I did look at the size of the prize and at how confident he sounded but I can't say I did anything consistent with it. :: none
  if [it pointed at the same box as last time](?condition) I got suspicious and [defied it](choice=oppose) :: 1 -> 2
  [agree](choice=follow), [disagree](choice=oppose), agree, disagree, to keep them guessing :: -> cycle 1 2
  Generally I [went with the recommendation](choice=follow) since they know something and I know nothing. The only time I wouldn't was if [the jackpot was huge](stake=big) or [the previous tip had been bogus](last_tip=lie), it seemed like that is when they would be tempted. :: unless 2 | 3 -> 1
---
name: hunting pair
task: People hunted with the same partner for 24 rounds. A deer paid 10 each, but only if both went for it. A rabbit paid 4 whatever the partner did.
variables:
  my_prey: {means: what I hunted last round, values: [deer, rabbit], looks_back: true}
  partner_prey: {means: what my partner hunted last round, values: [deer, rabbit], looks_back: true}
  points: {means: 'points that I got last round: 0, 4 or 10', unit: points, looks_back: true}
  agreed: {means: we both hunted the same animal last round, values: [true, false], looks_back: true}
  let_down: {means: times in a row that my partner left me alone with the deer, looks_back: true}
  round: {means: 'number of the round, from 1 to 24', words: {early: "< 5", late: "> 20"}}
decisions:
  hunt: {deer: 'hunt the deer, the big risky prize', rabbit: 'hunt the rabbit, the small safe prize'}
reports: |
  I think the best strategy is to signal that you are up for teamwork, so I [went after the big one](hunt=deer) [at the start](round=early) even if it cost me. If [they left me hanging three times straight](let_down>=3) I took the hint and [settled for the bunny](hunt=rabbit). :: 2 -> 1; 3 -> 4
  [rabbit](hunt=rabbit), a sure thing :: -> 1
  My partner started on rabbit, moved to deer just as I gave up on it, then went back to rabbit when I came over. We kept missing each other like that for about ten rounds, it was like two people in a hallway. :: none
  [They went deer](partner_prey=deer), I [go deer](hunt=deer). [They went rabbit](partner_prey=rabbit), I [go rabbit](hunt=rabbit). :: 1 -> 2; 3 -> 4
  Whenever [the two of us had picked the same](agreed=true) I [stuck to it](more chosen_last), whichever animal it was, and whenever [we were out of sync](agreed=false) I was the one who [swapped](less chosen_last). Somebody has to be flexible. :: 1 -> 2; 3 -> 4
  after [getting zero](points=0), [the safe option](hunt=rabbit) :: 1 -> 2
  If [I had taken the rabbit](my_prey=rabbit) and saw that [my teammate was out there trying for the stag](partner_prey=deer) I felt awful for costing them a round, so I made sure to [help with the stag](hunt=deer) right after. :: 1 & 2 -> 3
  teamwork makes the dream work :: none
  There's no reason to cheat in this game since we both get the most from the same thing. I [chose deer](hunt=deer) on all 24 rounds and figured they would come round eventually. Even when they didnt, [deer](hunt=deer). :: -> 1; -> 2
  When [we both](agreed=true) [did rabbit](my_prey=rabbit) I would [try the deer](hunt=deer) to see if they'd follow :: 1 & 2 -> 3
  I had been punishing them with a few rabbit rounds every time they bailed, but I realized it only hurt me and I quit doing it. After that [a single no show](let_down=1) got forgiven and I [went for venison](hunt=deer) anyway. :: 1 -> 2
  I would never [drop down to rabbit](hunt=rabbit) after [a 10 point round](points=10) :: 2 -> never 1
  The partner seemed to need a rest after every big hunt, it would do deer and then always rabbit and then deer again. Maybe it was coded with some energy meter. So when [it had just hunted deer](partner_prey=deer) I [took the small game](hunt=rabbit), and after [its rabbit round](partner_prey=rabbit) I [went big](hunt=deer). :: 1 -> 2; 3 -> 4
  Once [my total passed 150](?condition) I could afford to [gamble on the deer](hunt=deer) :: 1 -> 2
  I meant to go for the deer whenever they did and I told myself that at the start, but in practice I did not stick to it at all and was mostly just clicking fast to finish. :: none
  [first round](round=1) [rabbit](hunt=rabbit), afterwards [deer](hunt=deer) :: 1 -> 2; rest -> 3
  My choice was [the large animal](hunt=deer) unless [the other hunter had played safe the round before](partner_prey=rabbit) or [we were in the last two rounds](round>=23). People get weird at the end of these studies and I did not want to finish on a zero. :: unless 2 | 3 -> 1
  If [I came home empty handed](points=0) I [sent the frowny face](?action) and [tried deer once more](hunt=deer). :: 1 -> 2 3
