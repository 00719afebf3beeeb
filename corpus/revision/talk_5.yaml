name: zoo keeper with the giraffes
variables:
  yard: {means: footing in the yard, values: [firm, muddy, frozen]}
  outdoor: {means: outdoor temperature, unit: °C, words: {cold: "< 8", hot: "> 28"}}
  barn: {means: temperature in the barn, unit: °C, words: {cold: "< 16", warm: "> 22"}}
  appetite: {means: how the animal is eating, values: [hearty, picky, refusing]}
  limping: {means: the animal is lame, values: [true, false]}
  visitors: {means: visitors at the fence, unit: people, words: {few: "< 15", crowd: "> 100"}}
decisions:
  access: {out: let them outside, inside: keep them indoors}
  care: {vet: call the vet, browse: hang up leafy branches, heat: switch the heaters on, postpone: postpone the training session}
statements: |
  answer :: Q: So they [stay in](access=inside) whenever [the yard's iced over](yard=frozen)? A: Without exception. :: 2 -> 1
  restated :: If [she's just toying with her food](appetite=picky) I [cut some willow and hoist it up for her](care=browse). :: 1 -> 2
  none :: In the wild they'd just walk off if it got cold. :: none
  negative :: With [a mob at the railings](visitors=crowd) I [put training off](care=postpone). :: 1 -> 2
  logic :: If both [the barn](barn=cold) and [the paddock are cold](outdoor=cold), [the heaters go on](care=heat). :: 1 & 2 -> 3
  aside :: You might notice [one favouring a leg](limping=true). On an animal that tall it's very obvious. I [get the vet down](care=vet), since they hide things until it's too late. :: 1 -> 2
  bare :: [Good hard footing](yard=firm) means [doors open](access=out). :: 1 -> 2
  prohibit :: Nothing would persuade me to [turn them out](access=out) on [ice](yard=frozen). :: 2 -> !1
  unknown :: [A pregnant](?condition) female [who's gone fussy with her feed](appetite=picky) gets [a vet visit](care=vet). :: 1 & 2 -> 3
  pair :: [Lame](limping=true), I [shut her in](access=inside) and [page the vet](care=vet). :: 1 -> 2 & 3
  answer :: [Off her food altogether](appetite=refusing)? [Vet](care=vet). :: 1 -> 2
  repair :: When it's below eighteen outside, I mean [below eighteen in the house](barn<18), I [fire up the heaters](care=heat). :: 1 -> 2
  restated :: On [a scorcher](outdoor=hot) I [slide the doors back and let them wander](access=out). :: 1 -> 2
  none :: If the yard's muddy the visitors complain about the smell. :: none
  logic :: [A muddy](yard=muddy) or [a frozen yard](yard=frozen) and they're [confined to barracks](access=inside), however sunny it is. :: 1 | 2 -> 3
  aside :: I [call off the session till another day](care=postpone) if [he's hobbling](limping=true). It isn't fair on him. That applies when [he won't eat](appetite=refusing) as well. :: 2 -> 1; 3 -> 1
  answer :: Q: Do you [run the heating](care=heat) when [the barn's already toasty](barn=warm)? A: No, we never do. :: 2 -> !1
  negative :: When [it's raw outside](outdoor=cold) I [don't let them out, they stay in](access=inside). :: 1 -> 2
  bare :: [Picky eaters](appetite=picky) get [extra branches](care=browse). :: 1 -> 2
  pair :: If [she turns her nose up at everything](appetite=refusing) I [collect a dung sample](?action) and [ring the vet](care=vet). :: 1 -> 2 & 3
  none :: The husbandry manual wants them indoors below twelve degrees; that's not what I go by. :: none
  prohibit :: I try at all costs to avoid [cooping them up](access=inside) in [hot weather](outdoor=hot). :: 2 -> !1
  answer :: And when [the place is heaving with people](visitors=crowd)? [Leafy branches, up on the pole](care=browse). :: 1 -> 2
  unknown :: They [go out](access=out) on [firm ground](yard=firm), unless [there's lightning around](?condition). :: 2 & !3 -> 1
  logic :: As long as she's neither [lame](limping=true) nor [refusing food](appetite=refusing), and [it's above ten degrees out](outdoor>10), she [has the run of the paddock](access=out). :: !1 & !2 & 3 -> 4
  past :: One January [the house got really chilly](barn=cold), and I [went round flicking every heater on](care=heat). :: 1 -> 2
  restated :: [Yard's a quagmire](yard=muddy), I [bolt the doors and keep them under cover](access=inside). :: 1 -> 2
  aside :: With [a sound animal](limping=false) it's [outdoors rather than in](access=out). With [a lame one](limping=true), [the other way about](access=inside). They hate it, but there we are. :: 1 -> 2; 3 -> 4
  none :: Q: Do visitor numbers affect whether they go out? A: Not really, no. :: none
  answer :: Q: You'd [bring in the vet](care=vet) for [picky eating](appetite=picky)? A: Only if [there's a limp](limping=true) with it. :: 2 & 3 -> 1
  number :: [Upwards of two hundred people watching](visitors>200), I [save the training for later](care=postpone). :: 1 -> 2
  unknown :: [With a calf in the herd](?condition), [a cold barn](barn=cold) means [heat on](care=heat). :: 1 & 2 -> 3
  none :: Our bull is nineteen, eats heartily and has a slight limp. :: none
  logic :: Whether or not anyone's watching, [a good eater](appetite=hearty) gets [a bundle of leaves strung up](care=browse). :: 1 -> 2
---
name: bookkeeper paying supplier invoices
variables:
  amount: {means: invoice amount, unit: dollars, words: {small: "< 200", large: "> 5000"}}
  due_in: {means: time until the invoice is due, unit: days, words: {imminent: "< 3", distant: "> 20"}}
  cash: {means: cash in the bank, unit: dollars, words: {tight: "< 10000", flush: "> 80000"}}
  order_match: {means: the invoice matches the purchase order, values: [true, false]}
  receipt_match: {means: the invoice matches the delivery note, values: [true, false]}
  supplier: {means: the supplier, values: [key, occasional, new]}
decisions:
  payment: {pay: pay it now, defer: hold it for a later run, reject: send it back}
  check: {call: phone the supplier, approve: get the owner's sign-off}
statements: |
  negative :: If [it's not due for weeks](due_in=distant) I [sit on it](payment=defer). :: 1 -> 2
  logic :: When both [the PO](order_match=true) and [the packing slip tie out](receipt_match=true), I [cut the check](payment=pay). :: 1 & 2 -> 3
  restated :: [Big-ticket bills](amount=large) I [walk down the hall and get the boss to initial](check=approve). :: 1 -> 2
  answer :: Q: So [a first-time vendor](supplier=new) always gets [a phone call](check=call)? A: Correct. :: 1 -> 2
  none :: My predecessor paid everything the day it landed. :: none
  aside :: February's our slow month. Nobody remodels in February. So when [we're scraping the bottom of the account](cash=tight), I [push it to the next run](payment=defer). :: 1 -> 2
  bare :: [Nickel-and-dime invoices](amount=small) [get paid on sight](payment=pay). :: 1 -> 2
  prohibit :: Over my dead body do we [release money](payment=pay) on [a bill that disagrees with the PO](order_match=false). :: 2 -> !1
  unknown :: [A key supplier](supplier=key) [with changed bank details](?condition), I [get on the phone](check=call). :: 1 & 2 -> 3
  pair :: [Doesn't square with what was delivered](receipt_match=false), I [bounce it](payment=reject) and [give them a ring](check=call). :: 1 -> 2 & 3
  answer :: [Due tomorrow](due_in=imminent)? [Pay it](payment=pay). :: 1 -> 2
  repair :: Anything over two thousand, scratch that, [over three thousand dollars](amount>3000), needs [the owner's OK](check=approve). :: 1 -> 2
  restated :: When [we're rolling in it](cash=flush) I [log in and send the money](payment=pay). :: 1 -> 2
  none :: If we pay late they tack on two percent. :: none
  logic :: If it matches neither [the order](order_match=true) nor [the delivery note](receipt_match=true), [back it goes](payment=reject). :: !1 & !2 -> 3
  aside :: I [run it by the owner](check=approve) when [it's a whopper](amount=large). She likes to know. Same procedure for [anyone we haven't used before](supplier=new). :: 2 -> 1; 3 -> 1
  answer :: Q: Would you ever [stall](payment=defer) [one of your main suppliers](supplier=key)? A: Never. We need them. :: 2 -> !1
  negative :: [The once-in-a-while vendors](supplier=occasional) I [hold back for later](payment=defer) when [money's short](cash=tight). :: 1 & 3 -> 2
  bare :: [A PO mismatch](order_match=false) triggers [a call to the vendor](check=call). :: 1 -> 2
  pair :: Once [the due date's on top of us](due_in=imminent) I [wire it](payment=pay) and [file the remittance](?action). :: 1 -> 2 & 3
  none :: Policy says two signatures on everything. In practice I ignore it. :: none
  prohibit :: I don't go [bugging the owner for approval](check=approve) over [pocket change](amount=small). :: 2 -> !1
  answer :: And if [the quantities don't agree with the delivery note](receipt_match=false)? [Return to sender](payment=reject). :: 1 -> 2
  unknown :: I'll [settle up](payment=pay) [way ahead of the due date](due_in=distant) if [there's an early-bird discount](?condition). :: 2 & 3 -> 1
  logic :: I [pay](payment=pay) if [it agrees with the order](order_match=true) and either [it's almost due](due_in=imminent) or [it's a core supplier](supplier=key). :: 2 & (3 | 4) -> 1
  past :: Last quarter [the balance dipped below five thousand dollars](cash<5000), so I [parked the bill](payment=defer). :: 1 -> 2
  restated :: If [they're new to us](supplier=new) I [pick up the phone and talk to someone to make sure they're real](check=call). :: 1 -> 2
  aside :: If [the delivery paperwork lines up](receipt_match=true), I [pay](payment=pay). That's ninety percent of them, thank goodness. Failing that, I [kick it back](payment=reject). :: 1 -> 2; !1 -> 3
  none :: Q: Does the size of the bill affect when you pay? A: You'd think so, but not really. :: none
  answer :: Q: You [delay](payment=defer) [the large ones](amount=large)? A: Only when [cash is thin](cash=tight). :: 2 & 3 -> 1
  logic :: Regardless of the amount, [bills due in five days or fewer](due_in<=5) [go out today](payment=pay). :: 1 -> 2
  unknown :: [Foreign-currency](?condition) invoices [over one thousand dollars](amount>1000) [go to the owner for a signature](check=approve). :: 1 & 2 -> 3
  none :: Someday I'd like to pay everyone the day the invoice comes. :: none
  unknown :: I [reject](payment=reject) anything [that's off from the purchase order](order_match=false) or [a duplicate](?condition). :: 2 | 3 -> 1
---
name: curling skip
variables:
  hammer: {means: we have last stone, values: [true, false]}
  lead: {means: our lead in points, unit: points, words: {behind: "< 0", comfortable: "> 2"}}
  ends_left: {means: ends still to play, unit: ends, words: {few: "< 3", many: "> 5"}}
  left_side: {means: the left path to the house, values: [open, blocked]}
  right_side: {means: the right path to the house, values: [open, blocked]}
  stone: {means: pace of our moving stone, values: [light, heavy, perfect]}
  their_shot: {means: their stone is nearest the button, values: [true, false]}
decisions:
  shot: {draw: slide a stone gently into the house, takeout: knock a stone out, guard: place a guard}
  brooms: {sweep: sweep the stone, "off": leave the stone unswept}
statements: |
  logic :: When both [the left](left_side=blocked) and [the right are blocked](right_side=blocked), I [call a big hit](shot=takeout). :: 1 & 2 -> 3
  restated :: If [the rock's coming up short](stone=light) we [get the brooms down and scrub like mad](brooms=sweep). :: 1 -> 2
  negative :: [It's got too much on it](stone=heavy), we [lay off](brooms=off). :: 1 -> 2
  answer :: Q: So you [hit](shot=takeout) any time [they're lying shot](their_shot=true)? A: You bet. :: 2 -> 1
  none :: The pros peel everything once they're two up. :: none
  aside :: Say [we're trailing](lead=behind). It happens a fair bit in our league, eh. I [throw up a guard](shot=guard), to get some junk in play. :: 1 -> 2
  bare :: [An open left side](left_side=open) invites [a draw](shot=draw), and that's what I play. :: 1 -> 2
  prohibit :: You'll never hear me call [a guard](shot=guard) when [we're well ahead](lead=comfortable). :: 2 -> !1
  unknown :: [A well-weighted stone](stone=perfect) [on frosty ice](?condition) we [sweep](brooms=sweep). :: 1 & 2 -> 3
  pair :: If [we're down](lead=behind) [late in the game](ends_left=few) I [call a time-out](?action) and [put one out front as cover](shot=guard). :: 1 & 2 -> 3 & 4
  answer :: [Light](stone=light)? [Hurry hard](brooms=sweep). :: 1 -> 2
  repair :: Up by two, no, [up by three or more](lead>=3), I [blast everything](shot=takeout). :: 1 -> 2
  restated :: When [they've got one sitting on the pin](their_shot=true) I [throw some weight and get rid of it](shot=takeout). :: 1 -> 2
  none :: A stone goes farther if it's swept. :: none
  logic :: With [the hammer](hammer=true) and either [the left](left_side=open) or [the right side open](right_side=open), I [come in softly to the rings](shot=draw). :: 1 & (2 | 3) -> 4
  aside :: On [a heavy one](stone=heavy) it's [brooms up](brooms=off). Sweeping would only make it worse. [Spot-on weight](stone=perfect), same call. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [sweep](brooms=sweep) [a rock that's flying](stone=heavy)? A: Oh gosh, no. :: 2 -> !1
  negative :: If [the weight's bang on](stone=perfect) we [don't bother with the brooms](brooms=off). :: 1 -> 2
  bare :: [No hammer](hammer=false), [centre guard](shot=guard). :: 1 -> 2
  pair :: [Right side's wide open](right_side=open), I [ask for the draw](shot=draw) and [have them brush it all the way](brooms=sweep). :: 1 -> 2 & 3
  none :: Should you guard without the hammer? People argue about it in the bar. :: none
  prohibit :: [Drawing](shot=draw) is off the table if neither [the left](left_side=open) nor [the right is open](right_side=open). :: !2 & !3 -> !1
  answer :: And [early on, lots of ends to go](ends_left=many)? Just [draws](shot=draw). :: 1 -> 2
  unknown :: I [go for the takeout](shot=takeout) when [they're counting](their_shot=true), as long as [my third is throwing well](?condition). :: 2 & 3 -> 1
  logic :: I [play the quiet draw](shot=draw) except when [they hold shot](their_shot=true) or [we're losing](lead=behind). :: !(2 | 3) -> 1
  past :: At the bonspiel [we had a nice cushion](lead=comfortable), so I [kept knocking theirs out](shot=takeout). :: 1 -> 2
  restated :: If [they don't have the closest stone](their_shot=false) I [park one in front to protect ours](shot=guard). :: 1 -> 2
  aside :: [With last rock](hammer=true) I [draw](shot=draw). My dad taught me that, and he skipped for forty years. Without it I [guard](shot=guard). :: 1 -> 2; !1 -> 3
  none :: I used to hit everything when we were ahead, before my knee went. Not these days. :: none
  answer :: Q: Do you [guard](shot=guard) with [the hammer](hammer=true)? A: Only if [we're behind](lead=behind). :: 2 & 3 -> 1
  logic :: Hammer or no hammer, [a slow stone](stone=light) gets [swept](brooms=sweep). :: 1 -> 2
  unknown :: Against [a nervous](?condition) team, [with just an end or two left](ends_left=few), I [clutter up the front with guards](shot=guard). :: 1 & 2 -> 3
  none :: Q: Does the score change your sweeping? A: No, can't say it does. :: none
  prohibit :: We wouldn't think of [standing there with our brooms up](brooms=off) while [it's dying short](stone=light). :: 2 -> !1
---
name: plumber on house calls
variables:
  leak: {means: size of the leak, values: [dry, drip, gush]}
  pipe: {means: pipe material, values: [copper, plastic, lead]}
  hot_side: {means: flow at the hot tap, values: [normal, weak]}
  cold_side: {means: flow at the cold tap, values: [normal, weak]}
  pipe_age: {means: age of the pipework, unit: years, words: {new: "< 5", old: "> 40"}}
  pressure: {means: mains pressure, unit: bar, words: {low: "< 1", high: "> 5"}}
  owner_home: {means: the owner is present, values: [true, false]}
decisions:
  work: {patch: repair the existing pipe, replace: fit new pipe, flush: flush the system, postpone: leave the work for another visit}
  supply: {shut: turn the water off, reducer: fit a pressure reducer}
statements: |
  restated :: [Water pouring everywhere](leak=gush), I [find the stopcock and knock it off](supply=shut). :: 1 -> 2
  logic :: If both [the hot](hot_side=weak) and [the cold are down to a trickle](cold_side=weak), I [flush the lot through](work=flush). :: 1 & 2 -> 3
  answer :: Q: And [lead](pipe=lead)? A: [Out it comes, new pipe in](work=replace). :: 1 -> 2
  none :: Cowboys just wrap tape round it if it's dripping. :: none
  negative :: If [the owner's not about](owner_home=false) I [leave it till they are](work=postpone). :: 1 -> 2
  aside :: I put the gauge on the outside tap. Lovely bit of kit, German. If [it reads sky high](pressure=high), I [put a reducing valve in](supply=reducer). :: 1 -> 2
  bare :: [A weeping joint](leak=drip) on [copper](pipe=copper) wants [a quick solder repair](work=patch), so it gets one. :: 1 & 2 -> 3
  prohibit :: Catch me [patching](work=patch) [lead](pipe=lead)! Never. :: 2 -> !1
  unknown :: [A drip](leak=drip) [near the fuse box](?condition), I [isolate the supply](supply=shut). :: 1 & 2 -> 3
  pair :: For [a burst](leak=gush) I [kill the water](supply=shut) and [run a new length](work=replace). :: 1 -> 2 & 3
  answer :: Q: So [anything ancient](pipe_age=old) you [renew](work=replace)? A: Every time, it's a false economy otherwise. :: 1 -> 2
  repair :: Over five bar, tell a lie, [over four bar](pressure>4), I [fit a PRV](supply=reducer). :: 1 -> 2
  restated :: If [the pipework's barely been in five minutes](pipe_age=new) I [mend it and keep it in service](work=patch). :: 1 -> 2
  none :: Copper pinholes if the water's soft. :: none
  logic :: [A copper](pipe=copper) or [a plastic pipe](pipe=plastic) I'll [repair](work=patch), unless [it's as old as the hills](pipe_age=old). :: (1 | 2) & !4 -> 3
  aside :: [Feeble hot tap](hot_side=weak), I [blast the system through](work=flush). Nine times out of ten it's scale. I treat [a feeble cold](cold_side=weak) the same way. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [rip out and renew](work=replace) with [the owner away](owner_home=false)? A: No fear. :: 2 -> !1
  negative :: When [nothing's actually leaking](leak=dry) I [don't bother that day, I book it in for another](work=postpone). :: 1 -> 2
  bare :: [Pipes over fifty years old](pipe_age>50) get [swapped out](work=replace). :: 1 -> 2
  pair :: If [it's gushing](leak=gush) I [shut off the main](supply=shut) and [get towels down](?action). :: 1 -> 2 & 3
  none :: Q: Does plastic make you more likely to flush? A: Nah. :: none
  prohibit :: [A reducer](supply=reducer) on [a supply that's already weak](pressure=low) is a definite no. :: 2 -> !1
  answer :: [Flood](leak=gush)? [Stopcock](supply=shut). :: 1 -> 2
  unknown :: I [replace](work=replace) [plastic](pipe=plastic) wherever [the mice have been at it](?condition). :: 2 & 3 -> 1
  logic :: Whether the customer's in or out, [a drip](leak=drip) or [a full-on burst](leak=gush) means [water off](supply=shut). :: 1 | 2 -> 3
  past :: [The cold was running fine](cold_side=normal) but [the hot was a dribble](hot_side=weak), so I [gave it a power flush](work=flush). :: 1 & 2 -> 3
  restated :: With [lead pipes](pipe=lead) I [cut out the old and put in new](work=replace). :: 1 -> 2
  aside :: You can repair or you can renew. Customers always ask which. On [old pipework](pipe_age=old) I go for [the latter](work=replace). :: 1 -> 2
  none :: College taught us to isolate before touching anything, and I can't claim I stick to it. :: none
  answer :: Q: You'd [put off](work=postpone) [a drip](leak=drip)? A: Only if [there's no owner there](owner_home=false). :: 2 & 3 -> 1
  number :: Pipework [between ten](pipe_age>=10) and [thirty years old](pipe_age<=30), I [make good what's there](work=patch). :: 1 & 2 -> 3
  unknown :: [High pressure](pressure=high) [in a block of flats](?condition) calls for [a limiter](supply=reducer). :: 1 & 2 -> 3
  none :: I wish people would turn the water off before they rang me. :: none
  prohibit :: [Walking away till next week](work=postpone) with [water spraying out](leak=gush) is not an option. :: 2 -> !1
---
name: wild mushroom forager
variables:
  sure: {means: I am certain of the species, values: [true, false]}
  cap: {means: stage of the cap, values: [button, open, collapsing]}
  maggots: {means: it has maggot holes, values: [true, false]}
  road: {means: distance from a road, unit: m, words: {near: "< 30", far: "> 200"}}
  basket: {means: weight in my basket, unit: kg, words: {empty: "< 0.2", full: "> 1.5"}}
  daylight: {means: daylight left, unit: minutes, words: {little: "< 40", plenty: "> 150"}}
decisions:
  find: {pick: pick it, leave: leave it growing, photo: photograph it, print: take a spore print}
  walk: {deeper: go further into the wood, home: head home}
statements: |
  negative :: If [I've the slightest doubt what it is](sure=false), I [don't pick, I leave it be](find=leave). :: 1 -> 2
  restated :: When [I know it for certain](sure=true) I [cut it at the base and pop it in the basket](find=pick). :: 1 -> 2
  answer :: [Wormy](maggots=true)? [It stays where it is](find=leave). :: 1 -> 2
  none :: Commercial pickers take the lot, buttons and all. :: none
  logic :: I [harvest](find=pick) provided [I'm sure of it](sure=true), [it's grub-free](maggots=false) and [it's well away from traffic](road=far). :: 2 & 3 & 4 -> 1
  aside :: The woods get dark so fast in October. I got lost once and it was no joke. Now if [the light's going](daylight=little), I [make tracks for home](walk=home). :: 1 -> 2
  bare :: [Mystery mushrooms](sure=false) get [their picture taken](find=photo). :: 1 -> 2
  prohibit :: You couldn't pay me to [gather](find=pick) [off a roadside verge](road=near). :: 2 -> !1
  unknown :: [An open cap](cap=open) [with white gills](?condition), I [do a spore print](find=print). :: 1 & 2 -> 3
  pair :: [Can't put a name to it](sure=false), I [snap it](find=photo) and [take a print of the spores](find=print). :: 1 -> 2 & 3
  answer :: Q: So you [turn for home](walk=home) once [the basket's brimming](basket=full)? A: Yes, enough is enough. :: 2 -> 1
  repair :: With less than half an hour, well, [less than forty-five minutes of light](daylight<45), I [start back](walk=home). :: 1 -> 2
  restated :: [Nothing in the basket yet](basket=empty), I [push on and go further in](walk=deeper). :: 1 -> 2
  none :: If it's rained they come up overnight. :: none
  logic :: [A button](cap=button) or [a collapsing one](cap=collapsing) I [pass over](find=leave), even if it's a cep. :: 1 | 2 -> 3
  aside :: [The babies](cap=button) I [let grow](find=leave). They haven't dropped their spores yet. Likewise [anything riddled with holes](maggots=true). :: 1 -> 2; 3 -> 2
  answer :: Q: Have you ever been tempted to [pick](find=pick) [one you weren't sure of](sure=false)? A: Tempted, yes, but I never do. :: 2 -> !1
  negative :: When [it's turning to slime](cap=collapsing) I [don't bother with it](find=leave). :: 1 -> 2
  bare :: [Hours of light left](daylight=plenty), [on into the trees](walk=deeper). :: 1 -> 2
  pair :: If [it's nicely opened out](cap=open) I [take it](find=pick) and [mark the spot on my map](?action). :: 1 -> 2 & 3
  none :: The field guide says spore-print everything. Life's too short. :: none
  prohibit :: [Going further in](walk=deeper) [at dusk](daylight=little) is something I've sworn off. :: 2 -> !1
  answer :: And when [you can hear the cars right beside you](road=near)? [Deeper into the forest](walk=deeper). :: 1 -> 2
  unknown :: I [pick](find=pick) [what I'm positive about](sure=true), except [in the nature reserve](?condition). :: 2 & !3 -> 1
  logic :: I [keep heading in](walk=deeper) unless [I've a full load](basket=full) or [the sun's nearly down](daylight=little). :: !(2 | 3) -> 1
  past :: [I had over two kilos](basket>2) by eleven, so I [packed it in and went back](walk=home). :: 1 -> 2
  restated :: If [it's new to me](sure=false) I [get my phone out and take a few shots to look up later](find=photo). :: 1 -> 2
  aside :: If [it's clean inside, no grubs](maggots=false), [into the basket](find=pick). They fry up beautifully. Otherwise [the slugs can have it](find=leave). :: 1 -> 2; !1 -> 3
  none :: My babcia would pick them maggots and all. :: none
  answer :: Q: Do you [take](find=pick) [the little unopened ones](cap=button)? A: Only if [my basket's bare](basket=empty). :: 2 & 3 -> 1
  logic :: If it's neither [maggoty](maggots=true) nor [going over](cap=collapsing), [I'm having it](find=pick). :: !1 & !2 -> 3
  unknown :: [Rare](?condition) ones [in full open cap](cap=open) I [get a picture of](find=photo). :: 1 & 2 -> 3
  none :: Q: Does the road matter for photographs? A: Why would it? :: none
  unknown :: [An empty basket](basket=empty) and [wet feet](?condition) send me [home](walk=home). :: 1 & 2 -> 3
