name: window cleaner
variables:
  floor: {means: storey the window is on, unit: storeys, words: {low: "< 2", high: "> 3"}}
  wind: {means: wind speed, unit: mph, words: {light: "< 10", blowy: "> 22"}}
  ground: {means: ground under the window, values: [firm, soft, icy]}
  leaded: {means: the panes are leaded, values: [true, false]}
  unpaid: {means: cleans the customer has not paid for, unit: cleans, words: {square: "< 1", well behind: "> 2"}}
  home: {means: the customer is in, values: [true, false]}
decisions:
  method: {ladder: go up the ladder, pole: use the water-fed pole, skip: miss the house out}
  money: {knock: knock for payment, slip: leave a bill}
statements: |
  negation :: Ground's neither [boggy](ground=soft) nor [frozen](ground=icy), [up I go](method=ladder). :: !1 & !2 -> 3
  negation :: I'll [use the pole](method=pole) as long as it's not [way up](floor=high) and [blowing a hooley](wind=blowy) at the same time. :: !(2 & 3) -> 1
  or :: I [drive straight past](method=skip) if [it's like a skating rink](ground=icy) or if [they owe me for months](unpaid=well behind) and [they're out](home=false). :: 2 | (3 & 4) -> 1
  unless :: [Leaded lights](leaded=true) I [do off the ladder](method=ladder), unless [it's windy](wind=blowy) or [they're above the second floor](floor>2). :: 1 & !(3 | 4) -> 2
  unless :: I don't [ring the bell for my money](money=knock) unless [there's somebody in](home=true) and [they're not paid up](unpaid!=square). :: !(2 & 3) -> !1
  two :: [Solid footing](ground=firm) and [hardly a breath](wind=light), [ladder](method=ladder). Otherwise [pole](method=pole). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: If [they owe me anything](unpaid>0), then if [they're home](home=true) I [give them a knock](money=knock), and if they're not I [put a note through](money=slip). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: It's [the reach-and-wash](method=pole) for everything these days, other than [the old diamond panes](leaded=true), where I [climb](method=ladder). :: !2 -> 1; 2 -> 3
  two :: [One clean owing](unpaid=1), [a slip](money=slip); [two](unpaid=2), [I knock](money=knock); [three or more](unpaid>=3), [they get missed](method=skip). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: You won't get me [up a ladder](method=ladder) on [ice](ground=icy) or in [anything over twenty-five mile an hour](wind>25), not for any money. :: 2 | 3 -> !1
  prohibit :: On [soggy lawn](ground=soft) I [pole it](method=pole) and keep well off [the ladder](method=ladder). :: 1 -> 2 & !3
  prohibit :: I'd never [miss out](method=skip) someone who's [all paid up](unpaid=square), except if [it's a gale](wind=blowy) and [they're on the top floors](floor=high). :: 2 & !(3 & 4) -> !1
  negation :: If [it's not a low one](floor!=low) and [the footing's not firm](ground!=firm), [out comes the pole](method=pole). :: 1 & 2 -> 3
  negation :: I don't go without [dropping a bill in](money=slip) when [the house is empty](home=false), even if they usually pay online. :: 2 -> 1
  repair :: When [it's blowy](wind=blowy) and [high up](floor=high) I use the pole, nah, tell a lie, I [leave it for next month](method=skip). :: 1 & 2 -> 3
  repair :: Third floor, no, [second floor or lower](floor<=2), I [ladder it](method=ladder), provided [the ground's hard and level](ground=firm). :: 1 & 3 -> 2
  always :: Ladders? I never [go up one](method=ladder) now, whatever the job. :: !1
  temporal :: Once [they're well in arrears](unpaid=well behind) I [keep skipping them](method=skip) until [they've settled up](unpaid=square). :: 1 -> (2 U 3)
  temporal :: If [nobody's in](home=false) twice on the bounce, the visit after I [miss them out](method=skip). :: 1 & X 1 -> X 2
  temporal :: If [they're out](home=false) and [they owe](unpaid>0), I [leave a slip](money=slip) today and [knock](money=knock) next round. :: 1 & 2 -> 3 & X 4
  temporal :: After [a frost's glazed the path](ground=icy), I stay off [the ladder](method=ladder) till [it's firm going again](ground=firm). :: 1 -> (!2 W 3)
  context :: Do you [pole](method=pole) [leaded windows](leaded=true)? Nope. Only exception is if [they're four storeys up or more](floor>=4). :: 2 & !3 -> !1
  context :: Right, so [they're in](home=true). I [knock](money=knock). What I don't do then is [leave a bill](money=slip), that'd be daft. :: 1 -> 2 & !3
  number :: With wind [from twelve](wind>=12) [to twenty](wind<=20) I [stick to the pole](method=pole), and [past twenty](wind>20) I [don't do the house](method=skip). :: 1 & 2 -> 3; 4 -> 5
  unknown :: I [skip it](method=skip) if [the side gate's locked](?condition) and [they're not in](home=false), otherwise I [pole it](method=pole). :: 2 & 3 -> 1; !(2 & 3) -> 4
  unknown :: No [ladder](method=ladder) [over a conservatory](?condition) or on [soft ground](ground=soft). :: 2 | 3 -> !1
  unknown :: If [they're way behind](unpaid=well behind) I'll eventually [take them to small claims](?action). :: 1 -> F 2
  none :: Leaded panes leak if you pole them, unless they're the stuck-on kind. :: none
  none :: Funny how they're never home when they owe you. :: none
  none :: My dad went up the ladder whether it was icy or blowy or both. :: none
---
name: knitter
variables:
  gauge: {means: stitches per 10 cm in the swatch, unit: stitches, words: {loose: "< 20", tight: "> 24"}}
  mistake: {means: kind of mistake found, values: [none_found, dropped_stitch, wrong_pattern]}
  rows_back: {means: how many rows ago the mistake is, unit: rows, words: {recent: "< 4", way back: "> 20"}}
  gift: {means: the piece is a present, values: [true, false]}
  yarn: {means: fibre, values: [wool, cotton, mohair]}
  yarn_left: {means: yarn remaining, unit: g, words: {scarce: "< 25", lots: "> 150"}}
decisions:
  work: {knit: keep knitting, rip: unravel, hook: fix it with a crochet hook, bind: cast off}
  needles: {bigger: change to larger needles, smaller: change to smaller needles}
statements: |
  negation :: If my swatch is neither [sloppy](gauge=loose) nor [like cardboard](gauge=tight), I [plough on](work=knit). :: !1 & !2 -> 3
  negation :: I [frog it](work=rip) for [a botched cable](mistake=wrong_pattern), just so long as it's not both [miles down](rows_back=way back) and [in mohair](yarn=mohair). :: 2 & !(3 & 4) -> 1
  or :: [A dropped stitch](mistake=dropped_stitch) that's [only a row or two down](rows_back=recent) or [in good grippy wool](yarn=wool) I [ladder back up with a hook](work=hook). :: 1 & (2 | 3) -> 4
  unless :: I [just carry on](work=knit) unless [it's for someone else](gift=true) and [I've messed up the chart](mistake=wrong_pattern). :: !(2 & 3) -> 1
  unless :: [Too many stitches to the inch](gauge=tight) and I [go up a size](needles=bigger), except for [cotton](yarn=cotton), or when [I'm short of yarn](yarn_left=scarce). :: 1 & !(3 | 4) -> 2
  two :: When [I can't see any errors](mistake=none_found) and [there's yarn to spare](yarn_left=lots) I [knit on](work=knit), and when either of those fails I [bind off](work=bind). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: [Pattern's gone wrong](mistake=wrong_pattern): [a present](gift=true) [gets ripped back](work=rip), and if it's not one I [pretend I didn't see and keep going](work=knit). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: Usually I [keep the needles clicking](work=knit), only when [the ball's nearly gone](yarn_left=scarce) I [finish off the edge](work=bind). :: !2 -> 1; 2 -> 3
  two :: [Nineteen or fewer](gauge<=19), [size down](needles=smaller); [twenty-five or more](gauge>=25), [size up](needles=bigger); anything between, [knit](work=knit). :: 1 -> 2; 3 -> 4; !1 & !3 -> 5
  prohibit :: Wild horses couldn't make me [unravel](work=rip) [mohair](yarn=mohair), or anything where [the slip is forty rows down or more](rows_back>=40). :: 2 | 3 -> !1
  prohibit :: For [a stitch that's slipped off](mistake=dropped_stitch), [grab a hook](work=hook); please don't [rip](work=rip), and don't [knit past it](work=knit). :: 1 -> 2 & !3 & !4
  prohibit :: I can't bring myself to [cast off](work=bind) [a gift](gift=true) [with a mistake in it](mistake!=none_found). :: 2 & 3 -> !1
  negation :: If [it's not wool](yarn!=wool) and [the gauge isn't tight](gauge!=tight) I [drop a needle size](needles=smaller). :: 1 & 2 -> 3
  negation :: I wouldn't say I never [rip back](work=rip): I do when [the goof is fresh](rows_back=recent), if [it isn't mohair](yarn!=mohair). :: 2 & 3 -> 1
  repair :: If [it's loose](gauge=loose) I go bigger, no, [smaller](needles=smaller), unless [it's the fluffy goat stuff](yarn=mohair). :: 1 & !3 -> 2
  repair :: With under fifty, hang on, [under thirty grams left](yarn_left<30), and [no mistakes](mistake=none_found), I [cast off](work=bind). :: 1 & 2 -> 3
  always :: I never [unravel](work=rip), life's too short. :: !1
  temporal :: I [go on knitting](work=knit) until [I spot something wrong](mistake!=none_found) or [the yarn's about to run out](yarn_left=scarce). :: 1 U (2 | 3)
  temporal :: On [a present](gift=true) with [the motif wrong](mistake=wrong_pattern), I [pull out rows](work=rip) until [it's all correct](mistake=none_found). :: 1 & 2 -> (3 U 4)
  temporal :: If [a swatch comes out tight](gauge=tight), the next one's [on fatter needles](needles=bigger), and if [it's loose](gauge=loose), the next is [on thinner ones](needles=smaller). :: 1 -> X 2; 3 -> X 4
  temporal :: [A dropped stitch](mistake=dropped_stitch) [gets hooked up](work=hook) sooner or later, unless [it's ages back](rows_back=way back). :: 1 & !3 -> F 2
  temporal :: I refuse to [bind off](work=bind) before [I'm down to ten grams](yarn_left<=10). :: !1 W 2
  context :: Would you [rip out](work=rip) something [you're keeping for yourself](gift=false)? Ha, no. Not unless [it's within three rows](rows_back<=3). :: 2 & !3 -> !1
  context :: [Cotton](yarn=cotton) stretches. So I [use smaller needles](needles=smaller) with it, never [bigger](needles=bigger). Even if the label says otherwise. :: 1 -> 2 & !3
  unknown :: I [unravel](work=rip) if [the pattern's wrong](mistake=wrong_pattern) and [it shows from the front](?condition); if not, I [carry on](work=knit). :: 2 & 3 -> 1; !(2 & 3) -> 4
  unknown :: When [yarn's scarce](yarn_left=scarce) and [it's a gift](gift=true), I [order another skein](?action) and don't [cast off](work=bind). :: 1 & 2 -> 3 & !4
  unknown :: Unless it's [wool](yarn=wool) or [alpaca](?condition), I avoid [ripping back](work=rip). :: !(1 | 2) -> !3
  none :: Mohair neither unravels nor forgives. :: none
  none :: If your gauge is loose and the yarn is cotton, the jumper ends up at your knees. :: none
  none :: I keep meaning to go up a needle when I'm tight, but I never actually have. :: none
---
name: pawnbroker
variables:
  item: {means: what is offered, values: [gold, watch, electronics]}
  worth: {means: resale value, unit: dollars, words: {cheap: "< 50", valuable: "> 1000"}}
  asked: {means: amount the customer asks for, unit: dollars, words: {small: "< 100", large: "> 800"}}
  id_shown: {means: the customer shows ID, values: [true, false]}
  serial: {means: serial number, values: [intact, scratched_off]}
  repaid_last: {means: the customer repaid their previous loan, values: [true, false], looks_back: true}
decisions:
  deal: {loan: lend against the item, buy: buy it outright, pass: turn it down}
  check: {test: test the item, police: report it to the police}
statements: |
  negation :: If it's neither [junk](worth=cheap) nor [some gadget](item=electronics), I [write a pawn ticket](deal=loan). :: !1 & !2 -> 3
  negation :: Anyone who hasn't got both [a licence or passport](id_shown=true) and [a readable serial](serial=intact) gets [a no](deal=pass). :: !(1 & 2) -> 3
  or :: I [check it over properly](check=test) if it's [gold](item=gold), or [a timepiece](item=watch) [that'd fetch serious money](worth=valuable). :: 2 | (3 & 4) -> 1
  unless :: I [front the cash](deal=loan) unless [they stiffed me last time](repaid_last=false) and [they want a lot](asked=large). :: !(2 & 3) -> 1
  unless :: I'll [purchase](deal=buy) [electronics](item=electronics), but only with [ID](id_shown=true), and only if [they want two hundred at most](asked<=200). :: 2 & 3 & 4 -> 1
  two :: [Good for it last time](repaid_last=true) and [not asking much](asked=small), [it's a loan](deal=loan); otherwise I [offer to take it off their hands for good](deal=buy). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: When [the number's been filed off](serial=scratched_off), I [call the cops](check=police) if [it's a pricey piece](worth=valuable) and merely [pass](deal=pass) if it's not. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: As standard I [lend](deal=loan). [Phones and laptops](item=electronics), though, I [buy](deal=buy). :: !2 -> 1; 2 -> 3
  two :: I [lend](deal=loan) on [gold](item=gold), [buy](deal=buy) [watches](item=watch) and [say no](deal=pass) to [electronics](item=electronics). :: 2 -> 1; 4 -> 3; 6 -> 5
  prohibit :: [No ID](id_shown=false), no [loan](deal=loan), no [sale](deal=buy). :: 1 -> !2 & !3
  prohibit :: With [a ground-off serial](serial=scratched_off) I [phone it in](check=police), and I wouldn't touch [buying it](deal=buy) with a bargepole. :: 1 -> 2 & !3
  prohibit :: I'm not fool enough to [lend](deal=loan) when [they want over $500](asked>500) and [it's worth under six hundred](worth<600), unless [they paid me back before](repaid_last=true). :: 2 & 3 & !4 -> !1
  negation :: If [it's not cheap](worth!=cheap) and [it's not gold](item!=gold), I [put it through its paces](check=test), regular customer or not. :: 1 & 2 -> 3
  negation :: I don't ever neglect to [test](check=test) [gold](item=gold) when [the ask isn't small](asked!=small). :: 2 & 3 -> 1
  repair :: If it's worth more than, no, if [they're asking more than 2,000](asked>2000), I [pass](deal=pass), except on [gold](item=gold). :: 1 & !3 -> 2
  number :: Anything worth [between a hundred](worth>=100) and [five hundred bucks](worth<=500) I [buy](deal=buy), provided [the serial's untouched](serial=intact). :: 1 & 2 & 4 -> 3
  always :: I always [test the goods](check=test), I don't care who you are. :: 1
  temporal :: There'll be no [lending](deal=loan) until [I've seen some identification](id_shown=true). :: !1 W 2
  temporal :: Bring me [something with the serial scratched out](serial=scratched_off) twice in a row and the time after I [report you](check=police). :: 1 & X 1 -> X 2
  temporal :: If [they're asking big](asked=large) for [a cheap thing](worth=cheap), I [keep saying no](deal=pass) until [they come down to forty or less](asked<=40). :: 1 & 2 -> (3 U 4)
  temporal :: [A watch](item=watch) I [test](check=test) first, and in the next step I [make the loan](deal=loan). :: 1 -> 2 & X 3
  context :: Inspector: Do you [report](check=police) [a defaced serial](serial=scratched_off)? Broker: Yes. Also [anything valuable](worth=valuable) from [a person with no papers](id_shown=false). :: 2 | (3 & 4) -> 1
  context :: Some folks [never came back for the last loan](repaid_last=false). I won't [lend](deal=loan) to them. I'll [buy](deal=buy), if [it's gold](item=gold). :: 1 -> !2; 1 & 4 -> 3
  context :: Is business good? Can't complain. Unless [the serial's gone](serial=scratched_off) or [it's worthless](worth=cheap), I [buy](deal=buy). :: !(1 | 2) -> 3
  unknown :: I [lend](deal=loan) on [a watch](item=watch) [with its box and papers](?condition), and [buy](deal=buy) one without. :: 2 & 3 -> 1; 2 & !3 -> 4
  unknown :: I never [buy](deal=buy) if [the seller seems jumpy](?condition) or [has no ID](id_shown=false). :: 2 | 3 -> !1
  unknown :: If they neither [show ID](id_shown=true) nor [repaid last time](repaid_last=true), I [ask for a guarantor](?action). :: !1 & !2 -> 3
  none :: Gold holds its value even when watches and electronics don't. :: none
  none :: On TV they never pass unless it's fake. Real life's not like that. :: none
  none :: What happens if they neither repay nor come back? :: none
---
name: falconer
variables:
  weight: {means: the hawk's weight this morning, unit: g, words: {sharp: "< 640", fat: "> 700"}}
  weight_change: {means: change in her weight since yesterday, unit: g, words: {dropping: "< -8", gaining: "> 8"}}
  mood: {means: her behaviour, values: [keen, indifferent, frantic]}
  fog: {means: it is foggy, values: [true, false]}
  moulting: {means: she is in moult, values: [true, false]}
  daylight: {means: daylight left, unit: minutes, words: {fading: "< 40", plenty: "> 150"}}
decisions:
  flight: {free: fly her loose, line: fly her on a training line, perch: leave her on the perch}
  food: {more: increase her ration, less: cut her ration}
  hood: {wear: put the hood on}
statements: |
  negation :: She [goes loose](flight=free) when she's neither [overweight](weight=fat) nor [dropping feathers](moulting=true), and [there's no mist](fog=false). :: !2 & !3 & 4 -> 1
  negation :: If she's not both [at hunting weight](weight=sharp) and [eager](mood=keen), she [stays on the creance](flight=line). :: !(1 & 2) -> 3
  or :: I [feed her up](food=more) when [she's in the moult](moulting=true), or when [she's light](weight=sharp) and [still losing](weight_change=dropping). :: 2 | (3 & 4) -> 1
  unless :: [A podgy hawk](weight=fat) [goes on short commons](food=less), unless [she's moulting](moulting=true) or [it's already coming off](weight_change=dropping). :: 1 & !(3 | 4) -> 2
  unless :: Always supposing [there's lots of light left](daylight=plenty) and [she's not frantic](mood!=frantic), I [cast her off](flight=free), even in drizzle. :: 1 & 2 -> 3
  two :: In [fog](fog=true) or [at dusk](daylight=fading) she [stays home on her bow](flight=perch); in any other conditions I [let her go](flight=free). :: 1 | 2 -> 3; !(1 | 2) -> 4
  two :: When [she's keen](mood=keen) I [fly her free](flight=free) if [she's under 660](weight<660), but [on the string](flight=line) if she's not. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: Day to day I [fly her loose](flight=free), and it's only [the moult](moulting=true) that changes that, when I [ground her](flight=perch). :: !2 -> 1; 2 -> 3
  two :: [Bating and screaming](mood=frantic), [hood](hood=wear); [couldn't care less](mood=indifferent), [smaller dinner](food=less). :: 1 -> 2; 3 -> 4
  prohibit :: Only an idiot would [fly her free](flight=free) in [a pea-souper](fog=true) or [above 710 grams](weight>710), and I'm no idiot. :: 2 | 3 -> !1
  prohibit :: If [she's below six hundred](weight<600), [give her a full crop](food=more) and do not, repeat not, [turn her loose](flight=free). :: 1 -> 2 & !3
  prohibit :: I shy away from [hooding her](hood=wear) unless [she's thrashing about](mood=frantic). :: !2 -> !1
  negation :: If [she isn't keen](mood!=keen) and [isn't what I'd call sharp](weight!=sharp), I [trim her food](food=less). :: 1 & 2 -> 3
  negation :: She's never not [hooded](hood=wear) when [she's in a panic](mood=frantic), except [during the moult](moulting=true). :: 2 & !3 -> 1
  repair :: If she's fat, well, not fat, if [she's putting it on](weight_change=gaining) and [not moulting](moulting=false), I [cut back](food=less). :: 1 & 2 -> 3
  number :: [From 630](weight>=630) [to 665 grams](weight<=665), with [an hour of light at least](daylight>=60), she [flies free](flight=free). :: 1 & 2 & 3 -> 4
  always :: I never [hood her](hood=wear), under any circumstances. :: !1
  temporal :: Once [she starts moulting](moulting=true) she [sits on her perch](flight=perch) and [eats extra](food=more) until [the new feathers are all in](moulting=false). :: 1 -> ((2 & 3) U 4)
  temporal :: [Weight down](weight_change=dropping) two mornings together, and next day I [up her ration](food=more). :: 1 & X 1 -> X 2
  temporal :: If [she ignores me](mood=indifferent), tomorrow she's [on the line](flight=line), not [loose](flight=free). :: 1 -> X (2 & !3)
  temporal :: When [it's murky](fog=true) I don't [slip her](flight=free) before [it has lifted](fog=false). :: 1 -> (!2 W 3)
  temporal :: I [keep her on the creance](flight=line) till [she's mad for the glove](mood=keen). :: 1 U 2
  context :: Student: You [cut her food](food=less) whenever [she's heavy](weight=fat), right? Falconer: Right, provided [she's not in moult](moulting=false). If she is, I [give her more](food=more). :: 2 & 3 -> 1; 2 & !3 -> 4
  context :: [The light goes](daylight=fading) early in December. I won't [fly her loose](flight=free) then. Nor will I [use the line](flight=line). :: 1 -> !2 & !3
  unknown :: I [fly her free](flight=free) if [she's keen](mood=keen), unless [there are dogs about](?condition) or [fog is forecast](?condition). :: 2 & !(3 | 4) -> 1
  unknown :: If [she's losing weight](weight_change=dropping) and [not keen](mood!=keen), I [ring the vet](?action) and don't [cut her ration](food=less). :: 1 & 2 -> 3 & !4
  unknown :: She [stays perched](flight=perch) until [she's cast her pellet](?condition). :: 1 U 2
  none :: A hawk that's neither hungry nor keen will sit in a tree until dark. :: none
  none :: The old manuals say to starve her if she's indifferent, which I find barbaric. :: none
  none :: If only she were as keen when it isn't foggy. :: none
---
name: tree surgeon
variables:
  decay: {means: rot in the trunk, values: [sound, patchy, hollow]}
  lean: {means: lean of the tree, unit: degrees, words: {upright: "< 5", heavy: "> 20"}}
  to_house: {means: distance to the nearest building, unit: m, words: {close: "< 8", far: "> 30"}}
  to_wires: {means: distance to power lines, unit: m, words: {close: "< 5", far: "> 20"}}
  nest: {means: birds are nesting in it, values: [true, false]}
  protected: {means: the tree has a preservation order, values: [true, false]}
decisions:
  job: {fell: fell it in one piece, dismantle: take it down in sections, prune: prune it, postpone: put the job off}
  access: {climb: climb with ropes, platform: use the cherry picker}
statements: |
  negation :: Where neither [the house](to_house=close) nor [the cables are close](to_wires=close), I [drop it whole](job=fell). :: !1 & !2 -> 3
  negation :: I'm happy to [rope up](access=climb), and do, as long as it isn't [rotten in places](decay=patchy) and [leaning badly](lean=heavy) as well. :: !(2 & 3) -> 1
  or :: If [it's an empty shell](decay=hollow) and it's [right by a building](to_house=close) or [near the lines](to_wires=close), I [piece it down](job=dismantle). :: 1 & (2 | 3) -> 4
  unless :: We [get the MEWP in](access=platform) unless [the wood's solid](decay=sound) and [it stands straight](lean=upright). :: !(2 & 3) -> 1
  unless :: [A tree with a TPO](protected=true) I [just tidy up](job=prune), excepting when [it's hollow](decay=hollow) or [there's a nest](nest=true). :: 1 & !(3 | 4) -> 2
  two :: Given [no buildings for miles](to_house=far) and [no wires for miles](to_wires=far), I [straight fell](job=fell); lacking that, I [section it](job=dismantle). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: [Heavy lean](lean=heavy), okay, so [sound timber](decay=sound) I [climb](access=climb), anything else I [do from the bucket](access=platform). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: I [go up on ropes](access=climb) as a matter of course, switching to [the picker](access=platform) for [hollow stems](decay=hollow). :: !3 -> 1; 3 -> 2
  two :: [Chicks in it](nest=true), we [come back another time](job=postpone), [council order on it](protected=true), we [only thin the crown](job=prune), and [hollow](decay=hollow), we [bring the platform](access=platform). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: With [an active nest](nest=true) I don't [fell](job=fell), [dismantle](job=dismantle) or [prune](job=prune). :: 1 -> !2 & !3 & !4
  prohibit :: It's more than my ticket's worth to [climb](access=climb) [within three metres of a live line](to_wires<=3) or on [a trunk that rings like a drum](decay=hollow). :: 2 | 3 -> !1
  prohibit :: [Felling](job=fell) is never an option for [a listed tree](protected=true) unless [it's hollow](decay=hollow) and [tilting over twenty-five degrees](lean>25). :: 2 & !(3 & 4) -> !1
  negation :: When [it isn't sound](decay!=sound) and [the house isn't far](to_house!=far), I [rig it down bit by bit](job=dismantle) and never [drop it in one](job=fell). :: 1 & 2 -> 3 & !4
  negation :: I can't see myself not [postponing](job=postpone) if [the wires are practically touching](to_wires=close) or [there are eggs up there](nest=true). :: 2 | 3 -> 1
  repair :: If the house is, sorry, [the power line is under ten metres off](to_wires<10), I [use the platform](access=platform); if not, I [climb](access=climb). :: 1 -> 2; !1 -> 3
  repair :: [Patchy rot](decay=patchy) and [no order on it](protected=false), I'd prune, mm, no, I'd [take it down in bits](job=dismantle). :: 1 & 2 -> 3
  always :: Rain or shine, big or small, I always [climb](access=climb). :: 1
  temporal :: If [something's nesting](nest=true) I [put it off](job=postpone) until [they've fledged](nest=false). :: 1 -> (2 U 3)
  temporal :: I won't [fell](job=fell) before [the order's been lifted](protected=false) and [the nest is empty](nest=false). :: !1 W (2 & 3)
  temporal :: [A hollow tree](decay=hollow) [next to a home](to_house=close) I'll be [dismantling](job=dismantle) one day, whatever the owner thinks now. :: 1 & 2 -> F 3
  temporal :: When [the lean measures over fifteen](lean>15) at two visits in a row, I [section it down](job=dismantle) at the next. :: 1 & X 1 -> X 2
  context :: Homeowner: Can't you just [drop it](job=fell)? Surgeon: Not with [the house less than twelve metres away](to_house<12), and not with [that much lean](lean=heavy) either. :: 2 | 3 -> !1
  context :: First I tap the trunk. If [it's healthy](decay=sound), I [prune](job=prune). That's assuming [no birds](nest=false); with birds I [reschedule](job=postpone). :: 1 & 3 -> 2; 1 & !3 -> 4
  number :: A lean of [more than 5](lean>5) and [less than 15 degrees](lean<15) I [fell](job=fell), so long as [there's forty metres or more to any building](to_house>=40). :: 1 & 2 & 4 -> 3
  unknown :: I [climb](access=climb) unless [it's hollow](decay=hollow) or [there's a wasps' nest](?condition). :: !(2 | 3) -> 1
  unknown :: [Close to the road](?condition) and [leaning hard](lean=heavy), I [dismantle](job=dismantle), never [fell](job=fell). :: 1 & 2 -> 3 & !4
  unknown :: If [the wires are close](to_wires=close) I [get the power shut off](?action), and otherwise I [fell it](job=fell). :: 1 -> 2; !1 -> 3
  none :: A hollow tree can stand for a century unless it leans or the roots go. :: none
  none :: Cowboys will fell it whether or not there's a nest or an order. :: none
  none :: No two trees are alike, and I'm never not learning. :: none
