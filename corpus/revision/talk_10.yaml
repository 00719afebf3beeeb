name: fishmonger at the counter
variables:
  eyes: {means: the fish's eyes, values: [bright, dull, sunken]}
  landed: {means: time since it was landed, unit: days, words: {fresh: "< 2", old: "> 4"}}
  ice: {means: the ice on the slab, values: [firm, melting]}
  size: {means: weight of the fish, unit: kg, words: {small: "< 0.4", large: "> 3"}}
  to_close: {means: time until closing, unit: minutes, words: {soon: "< 45", ages: "> 240"}}
  left: {means: stock left on the slab, unit: kg, words: {little: "< 5", lots: "> 30"}}
decisions:
  fish: {whole: sell it whole, fillet: fillet it, smoke: smoke it, bin: throw it away}
  counter: {reduce: cut the price, reice: add fresh ice, keep: keep stock back for tomorrow}
statements: |
  restated :: [A great big brute](size=large) I [lay on the block and take the sides off](fish=fillet). :: 1 -> 2
  answer :: Q: I gather [sunken eyes](eyes=sunken) mean [the bin](fish=bin). A: They do, no second chances. :: 1 -> 2
  negative :: If [I'm about to shut](to_close=soon) and [it's only just off the boat](landed=fresh), I [hold it over for the morning](counter=keep). :: 1 & 2 -> 3
  none :: Supermarkets slap a yellow sticker on it when it's a week old. :: none
  logic :: [A dull-eyed](eyes=dull) or [a sunken-eyed fish](eyes=sunken) never [goes out whole](fish=whole). :: 1 | 2 -> !3
  aside :: The shop faces south, which was my grandfather's one mistake. As soon as [the slab's going to slush](ice=melting), I [shovel more on](counter=reice). :: 1 -> 2
  bare :: [Tiddlers](size=small) [go as they are, head and all](fish=whole). :: 1 -> 2
  prohibit :: I'd shut up shop sooner than [put by for another day](counter=keep) [something that's already getting on](landed=old). :: 2 -> !1
  unknown :: [Oily](?condition) fish [that's lost its sparkle in the eye](eyes=dull) [goes in the smoker](fish=smoke). :: 1 & 2 -> 3
  pair :: With [heaps unsold](left=lots) I [drop the price](counter=reduce) and [pack it in fresh ice](counter=reice). :: 1 -> 2 & 3
  answer :: [Puddles on the slab](ice=melting)? [More ice](counter=reice). :: 1 -> 2
  repair :: After four days, I beg yours, [after three days out of the water](landed>3), I [smoke it](fish=smoke). :: 1 -> 2
  restated :: [Near closing](to_close=soon), I [rub out the price and chalk up a lower one](counter=reduce). :: 1 -> 2
  none :: The eyes cloud over if they touch fresh water. :: none
  logic :: I [sell it on the bone](fish=whole) as long as [its eyes are shining](eyes=bright), [it's fresh in](landed=fresh) and [it isn't a monster](size!=large). :: 2 & 3 & 4 -> 1
  aside :: [Days and days old](landed=old), I [sling it](fish=bin). My name's over the door. With [eyes caved in](eyes=sunken) it's the same verdict. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you [knock money off](counter=reduce) [first thing, with the whole day ahead](to_close=ages)? A: Do I heck. :: 2 -> !1
  negative :: When [there's only a scrap left](left=little) I [save it for tomorrow's first customers](counter=keep). :: 1 -> 2
  bare :: [Two kilos and up](size>=2) is [a filleting job](fish=fillet). :: 1 -> 2
  pair :: [The big ones](size=large) I [fillet](fish=fillet), and I [boil the bones for stock](?action). :: 1 -> 2 & 3
  none :: Q: Do you smoke more when there's lots left? A: Not to any pattern. :: none
  prohibit :: [Smoking](fish=smoke) [a bright-eyed beauty](eyes=bright) would be a crime, and I don't commit it. :: 2 -> !1
  answer :: And if [the eyes have just gone a bit flat](eyes=dull)? Oh, [fillets](fish=fillet). :: 1 -> 2
  unknown :: I [sell it off cheap](counter=reduce) when [there's a lot on the slab](left=lots), if [we're shut the next day](?condition). :: 2 & 3 -> 1
  logic :: Even in January, [melting ice](ice=melting) [gets topped up](counter=reice). :: 1 -> 2
  past :: Saturday [I had more than forty kilos still out](left>40), so I [did it all at half price](counter=reduce). :: 1 -> 2
  restated :: If [it's past its best, been in for days](landed=old), I [brine it and hang it in the smokehouse](fish=smoke). :: 1 -> 2
  aside :: With [a little one](size=small) I [sell it whole sooner than fillet](fish=whole). With [a whopper](size=large), [it's the other way](fish=fillet). People haven't the pans. :: 1 -> 2; 3 -> 4
  none :: Dad would keep anything over till Monday. Different times. :: none
  answer :: Q: [Dull ones](eyes=dull) [get thrown out](fish=bin)? A: Only if [they're old](landed=old) with it. :: 1 & 3 -> 2
  logic :: I [reduce](counter=reduce) if either [it's dull in the eye](eyes=dull), or [closing's near](to_close=soon) and [I'm overstocked](left=lots). :: 2 | (3 & 4) -> 1
  unknown :: For [a restaurant order](?condition) I [put aside till next day](counter=keep) [the freshest](landed=fresh). :: 1 & 3 -> 2
  none :: How do you tell a customer it's four days old? :: none
  unknown :: [Small](size=small) and [badly bruised](?condition), [it's in the waste](fish=bin). :: 1 & 2 -> 3
---
name: mountain hut warden
variables:
  beds: {means: free beds, unit: beds, words: {few: "< 3", plenty: "> 15"}}
  weather: {means: the weather, values: [clear, fog, blizzard]}
  booked: {means: the walker has a booking, values: [true, false]}
  overdue: {means: how late an expected party is, unit: hours, words: {slightly: "< 1", very: "> 3"}}
  battery: {means: charge in the solar battery, unit: "%", words: {low: "< 30", full: "> 90"}}
  cistern: {means: water in the cistern, unit: "%", words: {low: "< 30", full: "> 90"}}
decisions:
  guest: {bed: give a bed, floor: give a mattress on the floor, away: send them down to the valley}
  hut: {rescue: call mountain rescue, wait: wait before raising the alarm, generator: run the generator, ration: close the showers}
statements: |
  prohibit :: In [a whiteout with snow driving](weather=blizzard) it is unthinkable that I [send somebody down](guest=away). :: 1 -> !2
  restated :: When [the battery is nearly flat](battery=low) I [go behind the hut and start the generator](hut=generator). :: 1 -> 2
  negative :: If [they are only a little late](overdue=slightly) I [don't phone yet](hut=wait). :: 1 -> 2
  answer :: Q: So [a reservation](booked=true) always gets [a bunk](guest=bed)? A: But of course. :: 1 -> 2
  none :: The hut across the glacier turns away everyone without a booking. :: none
  logic :: In [fog](weather=fog) or [a snowstorm](weather=blizzard), with [a party over two hours late](overdue>2), I [alert the rescue](hut=rescue). :: (1 | 2) & 3 -> 4
  aside :: We have only the snowmelt, you understand. By September the snowfield is like a handkerchief. When [the cistern is down](cistern=low), I [lock the showers](hut=ration). People complain, but so be it. :: 1 -> 2
  bare :: [Walk-ins](booked=false) [sleep on the dining room floor](guest=floor). :: 1 -> 2
  unknown :: [An unbooked](booked=false) walker [with small children](?condition) gets [a real bed](guest=bed). :: 1 & 2 -> 3
  pair :: If [a group is hours and hours behind](overdue=very) I [ring the rescue post](hut=rescue) and [hang a lamp outside](?action). :: 1 -> 2 & 3
  answer :: [Almost full](beds=few)? [Mattresses on the floor](guest=floor). :: 1 -> 2
  repair :: When the battery, no, excuse me, when [the water is under twenty per cent](cistern<20), I [shut the showers](hut=ration). :: 1 -> 2
  restated :: With [lots of bunks free](beds=plenty) I [take them upstairs and show them to a bed](guest=bed). :: 1 -> 2
  none :: If there is fog, the panels make almost nothing. :: none
  logic :: I [tell them to descend](guest=away) only when [they have not booked](booked=false), [I have hardly a bed](beds=few) and [the sky is clear](weather=clear). :: 2 & 3 & 4 -> 1
  aside :: [Low battery](battery=low), I [put the diesel on](hut=generator). I hate the noise of it. In [a blizzard](weather=blizzard) I do this also. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you ever put [someone who's reserved](booked=true) [on the floor](guest=floor)? A: Never in twenty seasons. :: 1 -> !2
  negative :: On [a fine clear evening](weather=clear) I [put off calling anyone](hut=wait). :: 1 -> 2
  bare :: [Four hours overdue or worse](overdue>=4) is the point for [the helicopter people, the rescue](hut=rescue). :: 1 -> 2
  pair :: When both [the water](cistern=low) and [the power are short](battery=low), I [stop the showers](hut=ration) and [run the generator](hut=generator). :: 1 & 2 -> 3 & 4
  none :: The Alpine club rules say to call after one hour. No warden does, and neither do I. :: none
  prohibit :: I see no reason ever to [burn diesel in the generator](hut=generator) on [a full battery](battery=full), and I don't. :: 2 -> !1
  answer :: And those who arrive [without having booked](booked=false), [in a storm of snow](weather=blizzard)? [A mattress by the stove](guest=floor). :: 1 & 2 -> 3
  unknown :: I [call out the rescue](hut=rescue) for [a slightly late party](overdue=slightly), provided [it is already dark](?condition). :: 2 & 3 -> 1
  logic :: I [give it more time](hut=wait) unless [they are very late](overdue=very) or [it is blowing snow](weather=blizzard). :: !(2 | 3) -> 1
  past :: On the August holiday [I had fewer than two beds](beds<2), so I [laid them out in the corridor on mats](guest=floor). :: 1 -> 2
  restated :: If [the tank of water is almost dry](cistern=low) I [turn off the showers to keep enough for soup](hut=ration). :: 1 -> 2
  aside :: If [your name is in my book](booked=true), [you have a bed](guest=bed). It is a matter of honour. If not, [the floor](guest=floor). :: 1 -> 2; !1 -> 3
  none :: Q: Does the number of guests decide the generator? A: Not directly, no. :: none
  answer :: Q: You [give beds](guest=bed) to [people without reservation](booked=false)? A: When [there are many free](beds=plenty), yes. :: 2 & 3 -> 1
  logic :: Regardless of the weather, [a party that is badly overdue](overdue=very) gets [reported to the rescue](hut=rescue). :: 1 -> 2
  unknown :: [Rowdy](?condition) groups [with no booking](booked=false) I [point back to the valley](guest=away). :: 1 & 2 -> 3
  none :: I would like a bigger cistern, so the showers could stay open. :: none
  number :: Battery [between ten](battery>=10) and [forty per cent](battery<=40), [generator](hut=generator). :: 1 & 2 -> 3
---
name: snooker player at the table
variables:
  pot: {means: difficulty of the pot, values: [easy, tricky, impossible]}
  lead: {means: my lead, unit: points, words: {behind: "< 0", big: "> 40"}}
  reds: {means: reds on the table, unit: reds, words: {few: "< 3", many: "> 10"}}
  pack: {means: the pack of reds, values: [tight, open]}
  left_corner: {means: the left corner pocket, values: [free, blocked]}
  right_corner: {means: the right corner pocket, values: [free, blocked]}
  reach: {means: I can reach the cue ball, values: [true, false]}
decisions:
  shot: {pot: go for the pot, safety: play safe, split: break the pack open, refuse: pass up the pot}
  aid: {rest: use the rest, chalk: chalk the cue}
statements: |
  logic :: If both [the left](left_corner=blocked) and [the right corner are covered](right_corner=blocked), I [run for safety](shot=safety). :: 1 & 2 -> 3
  restated :: When [it's a sitter](pot=easy) I [get down and knock it in](shot=pot). :: 1 -> 2
  answer :: [Can't reach](reach=false)? [The rest](aid=rest). :: 1 -> 2
  negative :: [A thin, awkward one](pot=tricky) when [I'm streets ahead](lead=big), I [turn it down](shot=refuse). :: 1 & 2 -> 3
  none :: The youngsters go for everything, blocked pocket or not. :: none
  aside :: Our club tables are slow as porridge. The cloth's older than I am. If [the reds are still in a tight bunch](pack=tight), I [smash into them](shot=split). :: 1 -> 2
  bare :: [Nothing on](pot=impossible) means [back to baulk](shot=safety). :: 1 -> 2
  prohibit :: You'd have to put a gun to my head before I'd [open the reds](shot=split) with [a healthy lead](lead=big). :: 2 -> !1
  unknown :: [A tough pot](pot=tricky) [with the white under the cushion](?condition) I [leave alone](shot=refuse). :: 1 & 2 -> 3
  pair :: For [a missable one](pot=tricky) I [chalk up](aid=chalk) and [have a go at it](shot=pot). :: 1 -> 2 & 3
  answer :: Q: So you [take it on](shot=pot) any time [you're chasing the frame](lead=behind)? A: Got to, haven't you? Yes. :: 2 -> 1
  repair :: Thirty ahead, no, [more than fifty ahead](lead>50), I [shut up shop and play safe](shot=safety). :: 1 -> 2
  restated :: If [I'd have to lie on the table to get there](reach=false) I [fetch the rest and play it off that](aid=rest). :: 1 -> 2
  none :: If you don't chalk, you miscue. :: none
  logic :: With [the reds spread](pack=open) and either [the left](left_corner=free) or [the right pocket available](right_corner=free), I [attack the pot](shot=pot). :: 1 & (2 | 3) -> 4
  aside :: [No pot on at all](pot=impossible), I [tuck him up](shot=safety). Let him make the mistake. [Way out in front](lead=big), I play it the same. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [play safe](shot=safety) off [a dolly over the pocket](pot=easy)? A: Don't be soft. No. :: 2 -> !1
  negative :: When [the left corner's got a ball in the way](left_corner=blocked) I [don't bother with the pot](shot=refuse). :: 1 -> 2
  bare :: [Long stretch you can't make](reach=false), you [call for the spider](aid=rest). :: 1 -> 2
  pair :: If [it's a difficult one](pot=tricky) I [walk round the table](?action) and [put some chalk on](aid=chalk). :: 1 -> 2 & 3
  none :: The coaching books tell you to split the pack early. I've read them all and do no such thing. :: none
  prohibit :: I've more sense than to [try and pot](shot=pot) [one that doesn't go](pot=impossible). :: 2 -> !1
  answer :: And with [only a red or two remaining](reds=few)? [Cagey stuff, safety](shot=safety). :: 1 -> 2
  unknown :: I [go into](shot=split) [a closed pack](pack=tight) as long as [I've an angle on the blue](?condition). :: 2 & 3 -> 1
  logic :: I [go for it](shot=pot) except when [it's not on](pot=impossible) or [I'm well clear](lead=big). :: !(2 | 3) -> 1
  past :: In the league final [I was trailing](lead=behind) with [loads of reds left](reds=many), so I [burst them wide open](shot=split). :: 1 & 2 -> 3
  restated :: [Comfortably up](lead=big), I [roll the white down the table to keep him out](shot=safety). :: 1 -> 2
  aside :: It's pot or safety, every shot, that's the whole game. When [it's straightforward](pot=easy), [the first](shot=pot). Otherwise [the second](shot=safety). :: 1 -> 2; !1 -> 3
  none :: Q: Do you chalk more when you're behind? A: Couldn't tell you. :: none
  answer :: Q: You [attempt](shot=pot) [the tricky ones](pot=tricky)? A: Only if [I can reach without stretching](reach=true). :: 2 & 3 -> 1
  logic :: Ahead or behind, [an easy ball](pot=easy) [gets potted](shot=pot). :: 1 -> 2
  unknown :: Against [a better player](?condition), [an open pack](pack=open) has me [playing safe](shot=safety). :: 1 & 2 -> 3
  none :: As a lad I would stretch for anything, but that was forty years ago. :: none
  number :: [Eight or more reds](reds>=8) and [all of them clustered](pack=tight): [crack them open](shot=split). :: 1 & 2 -> 3
---
name: community food bank volunteer
variables:
  date: {means: time until the food's date runs out, unit: days, words: {short: "< 3", long: "> 90"}}
  packaging: {means: the packaging, values: [intact, dented, opened]}
  household: {means: people in the household, unit: people, words: {small: "< 3", large: "> 5"}}
  cooker: {means: the client has a cooker, values: [true, false]}
  shelves: {means: how full the shelves are, unit: "%", words: {bare: "< 25", full: "> 85"}}
  fridge: {means: how full the fridge is, unit: "%", words: {bare: "< 25", full: "> 85"}}
decisions:
  donation: {front: put it on the help-yourself table, store: keep it back for later, discard: throw it out}
  parcel: {double: give a double parcel, cold: give a no-cook parcel, appeal: ask the public for donations}
statements: |
  restated :: [Tins that'll keep for years](date=long) I [carry through to the back and hold for later](donation=store). :: 1 -> 2
  answer :: Q: So [a big family](household=large) automatically gets [two bags](parcel=double)? A: Automatically. :: 1 -> 2
  logic :: When both [the shelves](shelves=bare) and [the fridge are bare](fridge=bare), I [put out a plea](parcel=appeal). :: 1 & 2 -> 3
  none :: Donors clear out their cupboards whenever things go out of date. :: none
  negative :: If [we're stacked to the ceiling on the shelves](shelves=full) I [don't put it out, I stash it](donation=store). :: 1 -> 2
  aside :: We see a lot of people from the hostel. All they've got is a kettle, if that. For [anyone without a stove](cooker=false) I [make up a cold box](parcel=cold). :: 1 -> 2
  bare :: [Opened packets](packaging=opened) [go in the wheelie bin](donation=discard). :: 1 -> 2
  prohibit :: Under no circumstances do I [set out for people to take](donation=front) [anything with a broken seal](packaging=opened). :: 2 -> !1
  unknown :: [A dented](packaging=dented) tin [that's bulging](?condition) I [get rid of](donation=discard). :: 1 & 2 -> 3
  pair :: For [a houseful](household=large) [with nothing to cook on](cooker=false) I [double up](parcel=double) and [pick things that need no cooking](parcel=cold). :: 1 & 2 -> 3 & 4
  answer :: [Short-dated](date=short)? [Front table](donation=front). :: 1 -> 2
  repair :: Five or more, no, we changed it, [four or more in the household](household>=4), I [give twice the amount](parcel=double). :: 1 -> 2
  restated :: If [the racks are looking empty](shelves=bare) I [get on social media and beg for tins](parcel=appeal). :: 1 -> 2
  none :: The shelves empty out if it's the school holidays. :: none
  logic :: [An intact](packaging=intact) or [a merely dented tin](packaging=dented) [goes on the free table](donation=front) if [its date's nearly up](date=short). :: (1 | 2) & 4 -> 3
  aside :: [Empty fridge](fridge=bare), I [ask the town for help](parcel=appeal). They're ever so generous. [Empty shelves](shelves=bare), I do just the same. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [squirrel away](donation=store) [something about to expire](date=short)? A: No, that would be silly, never. :: 2 -> !1
  negative :: [Long-life things](date=long) I [put aside rather than hand out now](donation=store). :: 1 -> 2
  bare :: [A fridge you can't close](fridge=full) is the signal for [piling it on the help-yourself table](donation=front). :: 1 -> 2
  pair :: If [they've no way of cooking](cooker=false) I [do a ready-to-eat bag](parcel=cold) and [slip in a tin opener](?action). :: 1 -> 2 & 3
  none :: Official guidance is to bin every dented can, but we'd have nothing left, so I take no notice. :: none
  prohibit :: I wouldn't have the nerve to [ask for more](parcel=appeal) with [the shelves groaning](shelves=full), so I never do. :: 2 -> !1
  answer :: And [a half-used jar](packaging=opened)? [Straight in the rubbish](donation=discard), I'm afraid. :: 1 -> 2
  unknown :: I [give extra, a second parcel](parcel=double), to [a small household](household=small) when [there's a newborn](?condition). :: 2 & 3 -> 1
  logic :: It [goes in the storeroom](donation=store) unless [it's been opened](packaging=opened) or [it's on its last couple of days](date=short). :: !(2 | 3) -> 1
  past :: In February [the shelves were under ten per cent full](shelves<10), and I [went on local radio to ask for food](parcel=appeal). :: 1 -> 2
  restated :: When [it's been torn open](packaging=opened) I [bag it up and take it out to the bins](donation=discard). :: 1 -> 2
  aside :: If [the seal's perfect and it's undamaged](packaging=intact), [into the stores](donation=store). We have a lovely system with coloured dots. Anything else is [thrown away](donation=discard). :: 1 -> 2; !1 -> 3
  none :: Q: Does having a cooker affect how much they get? A: No, not as such. :: none
  answer :: Q: [Large households](household=large) get [double](parcel=double)? A: Provided [we're not down to bare shelves](shelves!=bare). :: 1 & 3 -> 2
  logic :: Whether or not they ask, [people with no oven or hob](cooker=false) get [the no-cook version](parcel=cold). :: 1 -> 2
  unknown :: [Christmassy](?condition) things [with months on the date](date=long) I [keep back](donation=store). :: 1 & 2 -> 3
  none :: I wish we could give everybody double. :: none
  number :: [One](date>=1) to [five days left on it](date<=5), [help yourself table](donation=front). :: 1 & 2 -> 3
---
name: upholsterer
variables:
  frame: {means: the frame, values: [solid, wobbly, wormy]}
  springs: {means: the springs, values: [firm, sagging, broken]}
  left_arm: {means: fabric on the left arm, values: [good, threadbare]}
  right_arm: {means: fabric on the right arm, values: [good, threadbare]}
  age: {means: age of the piece, unit: years, words: {modern: "< 20", antique: "> 100"}}
  budget: {means: the customer's budget, unit: pounds, words: {tight: "< 200", generous: "> 900"}}
decisions:
  job: {recover: replace all the fabric, patch: patch the fabric, decline: turn the job down, shelve: put the job off}
  inside: {glue: reglue the joints, respring: replace the springs, hair: stuff with horsehair}
statements: |
  restated :: If [it rocks when you lean on it](frame=wobbly) I [knock the joints apart and glue them back up](inside=glue). :: 1 -> 2
  logic :: Where both [the left](left_arm=threadbare) and [the right arm have worn through](right_arm=threadbare), I [do the whole thing in new cloth](job=recover). :: 1 & 2 -> 3
  answer :: Q: So [woodworm](frame=wormy) is always [a no](job=decline)? A: Always. It'd spread through the workshop. :: 1 -> 2
  negative :: When [there's hardly any money in it](budget=tight) I [let it wait till a slack month](job=shelve). :: 1 -> 2
  none :: The trade shops use foam in everything, Georgian or not. :: none
  aside :: Now and again [a real antique](age=antique) comes through the door. You can smell the age on it. That gets [horsehair](inside=hair), as it did when it was made. :: 1 -> 2
  bare :: [A snapped coil](springs=broken) calls for [a new set](inside=respring). :: 1 -> 2
  prohibit :: Nobody will ever get me to [put new fabric all over](job=recover) [a worm-eaten carcass](frame=wormy). :: 2 -> !1
  unknown :: [A worn left arm](left_arm=threadbare) I [patch](job=patch), if [I can match the cloth](?condition). :: 1 & 3 -> 2
  pair :: With [money no object](budget=generous) I [re-cover it](job=recover) and [put in new springs](inside=respring). :: 1 -> 2 & 3
  answer :: [Rickety](frame=wobbly)? [Glue and clamps](inside=glue). :: 1 -> 2
  repair :: Over a hundred years, well, say [over eighty years old](age>80), I [use hair](inside=hair). :: 1 -> 2
  restated :: If [just the right arm's gone bald](right_arm=threadbare) I [let in a piece and make it last a bit longer](job=patch). :: 1 -> 2
  none :: The right arm wears first if the owner's right-handed. :: none
  logic :: [Sagging](springs=sagging) or [broken springs](springs=broken) I [renew](inside=respring), unless [they're on a shoestring](budget=tight). :: (1 | 2) & !4 -> 3
  aside :: [Riddled with worm](frame=wormy), I [send it home untouched](job=decline). It breaks people's hearts. [Under a hundred pounds to spend](budget<100), and my answer's the same. :: 1 -> 2; 3 -> 2
  answer :: Q: [Horsehair](inside=hair) in [a modern sofa](age=modern)? A: Goodness, no, never. :: 2 -> !1
  negative :: [Recent high-street stuff](age=modern) I [won't take on](job=decline). :: 1 -> 2
  bare :: [Droopy seats](springs=sagging) get [resprung](inside=respring). :: 1 -> 2
  pair :: For [a loose frame](frame=wobbly) I [reglue](inside=glue) and [polish the legs](?action). :: 1 -> 2 & 3
  none :: Q: Do you put off the antiques? A: Pass me that tack lifter, would you? :: none
  prohibit :: I shy away from [replacing](inside=respring) [springs that still have their bounce](springs=firm). :: 2 -> !1
  answer :: And on [a tight budget](budget=tight)? Well, [a discreet patch](job=patch). :: 1 -> 2
  unknown :: [Leather](?condition) chairs [with shot springs](springs=broken) I [put to the back of the queue](job=shelve). :: 1 & 2 -> 3
  logic :: If the frame's neither [shaky](frame=wobbly) nor [wormy](frame=wormy) and [they've plenty to spend](budget=generous), it gets [a complete new cover](job=recover). :: !1 & !2 & 3 -> 4
  past :: [The vicar's chair was well over a century old](age=antique), so I [teased out fresh horsehair and packed it in](inside=hair). :: 1 -> 2
  restated :: When [you sink to the floor in it](springs=sagging) I [strip out the old coils and lash in new](inside=respring). :: 1 -> 2
  aside :: If [the woodwork's sound](frame=solid), I [re-cover](job=recover). A good frame's worth any amount of cloth. Otherwise I [say no](job=decline). :: 1 -> 2; !1 -> 3
  none :: I took on wormy frames as an apprentice, when I didn't know any better. :: none
  answer :: Q: You'd [fully re-cover](job=recover) for [one bad left arm](left_arm=threadbare)? A: Only if [the budget's ample](budget=generous). :: 2 & 3 -> 1
  logic :: Even if the customer hasn't noticed, [a wobble](frame=wobbly) [gets glued](inside=glue). :: 1 -> 2
  unknown :: [In the run-up to Christmas](?condition) I [postpone](job=shelve) [the antiques](age=antique). :: 1 & 3 -> 2
  none :: It's a wingback, about sixty years old, threadbare on the left. :: none
  number :: [Three hundred](budget>=300) to [six hundred pounds](budget<=600) buys you [new fabric throughout](job=recover). :: 1 & 2 -> 3
