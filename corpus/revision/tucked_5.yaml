name: marina berthing office
variables:
  boat: {means: kind of boat, values: [yacht, motorboat, jet_ski]}
  length: {means: length of the boat, unit: m, words: {small: "< 7", big: "> 15"}}
  member: {means: the owner is a member, values: [true, false]}
  insured: {means: the boat is insured, values: [true, false]}
  tide: {means: state of the tide, values: [high, low]}
  drifting: {means: the boat is drifting without power, values: [true, false]}
  slick: {means: there is fuel on the water, values: [true, false]}
decisions:
  berth: {inner: give an inner berth, outer: give an outer berth, wait: make them wait outside, refuse: refuse a berth}
  assist: {tow: tow the boat in, boom: put out the spill boom}
statements: |
  tucked :: When [a big boat](length=big) [arrives at low water](tide=low) I [have it stand off](berth=wait). :: 1 & 2 -> 3
  tucked :: I [give an inside berth](berth=inner) to [members](member=true) unless [the boat's over twelve metres](length>12). :: 2 & !3 -> 1
  tucked :: [Insured](insured=true) [motorboats](boat=motorboat) go [on the outer pontoon](berth=outer). :: 1 & 2 -> 3
  tucked :: I [tow in](assist=tow) [a drifting vessel](drifting=true) if [the tide's in](tide=high). :: 2 & 3 -> 1
  tucked :: If [a non-member](member=false) [has no insurance](insured=false), I [deny them a berth](berth=refuse). :: 1 & 2 -> 3
  tucked :: [Foreign-flagged](?condition) [yachts](boat=yacht) I [hold outside](berth=wait). :: 1 & 2 -> 3
  tucked :: We [turn away](berth=refuse) [jet skis](boat=jet_ski), except when [they belong to a member](member=true). :: 2 & !3 -> 1
  tucked :: With [the tide out](tide=low) I don't [bring](berth=inner) [sailing boats](boat=yacht) into the inner basin. :: 1 & 3 -> !2
  tucked :: Whenever [a single-hander](?condition) [loses power and drifts](drifting=true) I [take him in tow](assist=tow). :: 1 & 2 -> 3
  tucked :: [Little craft](length=small) [with cover in place](insured=true) I [tuck in on the inside](berth=inner). :: 1 & 2 -> 3
  tucked :: If [a powerboat](boat=motorboat) [has fuel spreading round it](slick=true) I [lay the boom](assist=boom). :: 1 & 2 -> 3
  object :: When [a boat arrives at low tide](tide=low) I [keep the skipper waiting](berth=wait). :: 1 -> 2
  object :: I [tow her in with our scruffy launch](assist=tow) if [she's adrift](drifting=true). :: 2 -> 1
  object :: I [offer one of those nice inner berths](berth=inner) when [the owner is a member](member=true). :: 2 -> 1
  reflex :: I see [a rainbow of diesel on the water](slick=true) and I'm already [dragging the boom out](assist=boom). :: 1 -> 2
  reflex :: [An engine dies and she starts to drift](drifting=true), and I've [got a towline on her](assist=tow) before they've called. :: 1 -> 2
  reflex :: One look at [a real monster of a boat](length=big) and my arm's [waving her to the outer wall](berth=outer). :: 1 -> 2
  verdict :: [Uninsured](insured=false)? [Find another marina](berth=refuse). :: 1 -> 2
  verdict :: [Jet ski](boat=jet_ski)? [Not in my harbour](berth=refuse). :: 1 -> 2
  verdict :: [An inner berth](berth=inner) for [a non-member](member=false)? Fat chance. :: 2 -> !1
  verdict :: [Low water](tide=low)? [They can cool their heels outside](berth=wait). :: 1 -> 2
  next :: Twice a day [the tide's right out](tide=low). During those spells I [tell them to wait](berth=wait). :: 1 -> 2
  next :: Somebody occasionally [spills fuel in the water](slick=true). If they do I [deploy the boom](assist=boom). :: 1 -> 2
  next :: Some boats [are longer than eighteen metres](length>18). When they are, it's [an outside berth](berth=outer). :: 1 -> 2
  halves :: If [the policy has lapsed and they've no cover](insured=false) I [get on the radio and refuse them](berth=refuse). :: 1 -> 2
  halves :: When [she breaks down and drifts](drifting=true) I [motor out and tow her back](assist=tow). :: 1 -> 2
  halves :: Once [the tide has come in and reached the top](tide=high) I [call them up and give them an inner berth](berth=inner). :: 1 -> 2
  pair :: If [she's drifting](drifting=true) and [leaking fuel into the water](slick=true) I [put the boom out](assist=boom) and [tow](assist=tow). :: 1 & 2 -> 3 & 4
  pair :: For [a yacht](boat=yacht) I [use an outer berth](berth=outer) and [hand over the gate code](?action). :: 1 -> 2 & 3
  ramble :: my strategy was roughly [small boats](length=small) [inside](berth=inner) as long as [they were insured](insured=true) and then I kind of improvised with the rest :: 1 & 3 -> 2
  ramble :: I tried to remember to [make them wait](berth=wait) if [the tide was low](tide=low) having grounded about three in the practice round oops :: 2 -> 1
  none :: Big yachts at low water go aground on the bar. :: none
  none :: I would usually look at the length first then the other stuff and then decide :: none
  none :: i tried to fit everyone in like tetris it was quite fun actually :: none
---
name: gym floor instructor
variables:
  member: {means: the member's experience, values: [newcomer, regular]}
  form: {means: the member's technique, values: [good, sloppy]}
  load: {means: weight on the bar, unit: kg, words: {light: "< 30", heavy: "> 100"}}
  stuck: {means: the member cannot finish the lift, values: [true, false]}
  dizzy: {means: the member feels dizzy, values: [true, false]}
  shoes: {means: the member's footwear, values: [trainers, sandals]}
  floor: {means: how busy the gym is, values: [quiet, busy]}
decisions:
  coach: {spot: help with the bar, correct: correct their technique, praise: praise them, sit: sit them down}
  access: {admit: let them train, refuse: refuse to let them train}
statements: |
  tucked :: When [a newbie](member=newcomer) [lifts badly](form=sloppy) I [put them right](coach=correct). :: 1 & 2 -> 3
  tucked :: I [spot](coach=spot) [heavy lifts](load=heavy) unless [the place is rammed](floor=busy). :: 2 & !3 -> 1
  tucked :: [Beginners](member=newcomer) [with tidy technique](form=good) get [a well done](coach=praise). :: 1 & 2 -> 3
  tucked :: I [fix](coach=correct) [poor form](form=sloppy) if [there's over sixty kilos on the bar](load>60). :: 2 & 3 -> 1
  tucked :: If [an older member](?condition) [comes over faint](dizzy=true) I [get them on a chair](coach=sit). :: 1 & 2 -> 3
  tucked :: I [let in](access=admit) [the regulars](member=regular), so long as [they've got trainers on](shoes=trainers). :: 2 & 3 -> 1
  tucked :: I don't [correct](coach=correct) [an old hand](member=regular) when [the weight's light](load=light). :: 2 & 3 -> !1
  tucked :: When [it's dead in here](floor=quiet) I [spot for](coach=spot) [the new joiners](member=newcomer). :: 1 & 3 -> 2
  tucked :: [Teenagers](?condition) [in flip-flops](shoes=sandals) I [send home](access=refuse). :: 1 & 2 -> 3
  tucked :: If [a clean lift](form=good) [is also a heavy one](load=heavy), I [make a fuss of them](coach=praise). :: 1 & 2 -> 3
  tucked :: I [stop from training](access=refuse) [a light-headed member](dizzy=true) if [they're new](member=newcomer). :: 2 & 3 -> 1
  object :: When [a member feels dizzy](dizzy=true) I [sit the poor guy down](coach=sit). :: 1 -> 2
  object :: If [one of my clients lifts well](form=good) I [give my usual cheesy compliment](coach=praise). :: 1 -> 2
  object :: I [spot the lift](coach=spot) unless [it's light](load=light). :: !2 -> 1
  reflex :: [The bar stalls halfway](stuck=true) and my hands are [under it](coach=spot) before I know it. :: 1 -> 2
  reflex :: I hear ["the room's spinning"](dizzy=true) and I'm already [lowering them onto a bench](coach=sit). :: 1 -> 2
  reflex :: I catch [awful technique](form=sloppy) in the mirror and I'm over there [fixing it](coach=correct). :: 1 -> 2
  verdict :: [Sandals](shoes=sandals)? [Not on my gym floor](access=refuse). :: 1 -> 2
  verdict :: [Woozy](dizzy=true)? [No workout for you today](access=refuse). :: 1 -> 2
  verdict :: [Praise](coach=praise) for [ugly form](form=sloppy)? Not from me. :: 2 -> !1
  verdict :: [Pinned](stuck=true)? [I've got the bar](coach=spot). :: 1 -> 2
  next :: People [fail a rep](stuck=true) all the time. When they do I [help the bar up](coach=spot). :: 1 -> 2
  next :: Some days [someone really nails the technique](form=good). That's when I [tell them how great it looks](coach=praise). :: 1 -> 2
  next :: They could [be feeling giddy](dizzy=true). In that case I [make them take a seat](coach=sit). :: 1 -> 2
  halves :: If [they run out of strength and can't lock it out](stuck=true) I [jump in and take the bar](coach=spot). :: 1 -> 2
  halves :: When [their form slips and gets ragged](form=sloppy) I [walk over and show them the right way](coach=correct). :: 1 -> 2
  halves :: If [she's just joined and is new to it all](member=newcomer) I [stand behind and spot her](coach=spot). :: 1 -> 2
  pair :: If [he's dizzy](dizzy=true) I [sit him down](coach=sit) and [fetch water](?action). :: 1 -> 2 & 3
  pair :: When [it's heavy](load=heavy) and [the technique's off](form=sloppy) I [spot](coach=spot) and [give pointers](coach=correct). :: 1 & 2 -> 3 & 4
  ramble :: I would usually only really [correct people](coach=correct) when [it was quiet](floor=quiet) because nobody likes being shown up do they and I wouldnt either :: 2 -> 1
  ramble :: i tried to [encourage](coach=praise) [new people](member=newcomer) if [they were doing it properly](form=good) idk it felt like the right thing :: 2 & 3 -> 1
  none :: my strategy was to walk round in a loop and be visible, thats what we were told on the course anyway :: none
  none :: Newcomers with heavy bars are how backs get ruined. :: none
  none :: Some Januaries we double in size. When we do, the showers run cold. :: none
---
name: clearing out the fridge
variables:
  food: {means: kind of food, values: [milk, cheese, vegetables, meat]}
  mould: {means: there is mould on it, values: [true, false]}
  smell: {means: how it smells, values: [fine, sour]}
  opened: {means: the pack has been opened, values: [true, false]}
  age: {means: days it has been in the fridge, unit: days, words: {recent: "< 2", old: "> 6"}}
  freezer: {means: room in the freezer, values: [space, full]}
  trip: {means: I am about to go away, values: [true, false]}
decisions:
  fate: {bin: throw it away, freeze: freeze it, cook: cook it today, keep: leave it in the fridge}
  prepare: {trim: cut the bad part off, label: write the date on it}
statements: |
  tucked :: I [bin](fate=bin) [mouldy food](mould=true) unless [it's cheese](food=cheese). :: 2 & !3 -> 1
  tucked :: I [freeze](fate=freeze) [the meat](food=meat) if [I'm off on holiday](trip=true). :: 2 & 3 -> 1
  tucked :: [Old](age=old) [veg](food=vegetables) gets [cooked that night](fate=cook). :: 1 & 2 -> 3
  tucked :: When [a block of cheese](food=cheese) [grows fur](mould=true) I [slice that bit off](prepare=trim). :: 1 & 2 -> 3
  tucked :: I [keep](fate=keep) [an unopened pack](opened=false) as long as [it's under five days old](age<5). :: 2 & 3 -> 1
  tucked :: [Leftover takeaway](?condition) [more than three days old](age>3) I [throw out](fate=bin). :: 1 & 2 -> 3
  tucked :: If [there's space in the freezer](freezer=space) I [freeze](fate=freeze) [anything opened](opened=true). :: 1 & 3 -> 2
  tucked :: If [an open carton](opened=true) [smells off](smell=sour), [down the sink it goes](fate=bin). :: 1 & 2 -> 3
  tucked :: I never [chuck](fate=bin) [expensive stuff](?condition) while [it smells all right](smell=fine). :: 2 & 3 -> !1
  tucked :: I [write the date on](prepare=label) [milk](food=milk) once [the seal's broken](opened=true). :: 2 & 3 -> 1
  tucked :: When [the freezer's chock-a-block](freezer=full), [raw meat](food=meat) goes [in the pan today](fate=cook). :: 1 & 2 -> 3
  object :: I [bin the offending article](fate=bin) if [it's mouldy](mould=true). :: 2 -> 1
  object :: I [stick it in my big chest freezer](fate=freeze) when [I'm going away](trip=true). :: 2 -> 1
  object :: If [a packet is open](opened=true) I [date it with my green marker](prepare=label). :: 1 -> 2
  reflex :: [A sour whiff](smell=sour) hits me and my foot's [on the bin pedal](fate=bin). :: 1 -> 2
  reflex :: I see [green fuzz](mould=true) and I'm already [paring it away](prepare=trim). :: 1 -> 2
  reflex :: I [tear a pack open](opened=true) and my hand has [scribbled the date on](prepare=label) without asking me. :: 1 -> 2
  verdict :: [Whiffy](smell=sour)? I'm not [cooking that](fate=cook). :: 1 -> !2
  verdict :: [Furry](mould=true)? [Straight to landfill](fate=bin). :: 1 -> 2
  verdict :: [Freezing](fate=freeze) [milk](food=milk)? Ugh, no. :: 2 -> !1
  verdict :: [Only just bought](age=recent)? [It can stay put](fate=keep). :: 1 -> 2
  next :: Some weekends [we go out of town](trip=true). Those weekends I [put it in the freezer](fate=freeze). :: 1 -> 2
  next :: Stuff does [hang around for ages](age=old). When it has, I [make dinner out of it](fate=cook), unless [it smells bad](smell=sour). :: 1 & !3 -> 2
  next :: I look to see if [there's mould](mould=true). If yes, [dustbin](fate=bin). :: 1 -> 2
  halves :: If [it's turned and smells sour](smell=sour) I [bag it up and throw it out](fate=bin). :: 1 -> 2
  halves :: When [it's been forgotten and sat there forever](age=old) I [get it out and cook it](fate=cook). :: 1 -> 2
  halves :: If [the freezer is stuffed and won't take any more](freezer=full) I [shrug and leave it in the fridge](fate=keep). :: 1 -> 2
  pair :: With [meat](food=meat) I [date it](prepare=label) and [freeze it](fate=freeze). :: 1 -> 2 & 3
  pair :: If [it's veg](food=vegetables) and [a bit mouldy](mould=true) I [trim it](prepare=trim) and [cook it](fate=cook). :: 1 & 2 -> 3 & 4
  ramble :: I hate waste so I would usually just sniff it and if [it smelt ok](smell=fine) I'd [hang on to it](fate=keep) whatever the label says my wife thinks im mad :: 1 -> 2
  ramble :: I tried to, where possible, [use up that day](fate=cook) [the opened things](opened=true) when [we had a trip coming](trip=true) :: 2 & 3 -> 1
  none :: I tried to be organised about it, did a shelf at a time, found things I dont even remember buying :: none
  none :: Opened milk in a warm kitchen turns in hours. :: none
  none :: My flatmate sees one spot of mould and she's binned the lot. :: none
---
name: station lost property office
variables:
  item: {means: what was handed in, values: [phone, wallet, umbrella, clothing]}
  named: {means: the owner's name is on it, values: [true, false]}
  value: {means: what it is worth, unit: pounds, words: {cheap: "< 10", valuable: "> 100"}}
  held: {means: days we have held it, unit: days, words: {new: "< 3", long: "> 90"}}
  proof: {means: the claimant can prove it is theirs, values: [true, false]}
  wet: {means: the item is wet, values: [true, false]}
decisions:
  keep: {safe: lock it in the safe, shelf: put it on the shelf, donate: give it to charity, contact: contact the owner}
  claim: {release: hand it over, refuse: refuse the claim}
statements: |
  tucked :: I [lock up](keep=safe) [a wallet](item=wallet) unless [it's worth next to nothing](value=cheap). :: 2 & !3 -> 1
  tucked :: [Unnamed](named=false) [clothes](item=clothing) go [to the charity](keep=donate) when [we've had them for ages](held=long). :: 1 & 2 & 4 -> 3
  tucked :: When [a valuable item](value=valuable) [has a name on](named=true) I [ring the owner](keep=contact). :: 1 & 2 -> 3
  tucked :: I [hand over](claim=release) [a mobile](item=phone) if [they can prove it's theirs](proof=true). :: 2 & 3 -> 1
  tucked :: [Brollies](item=umbrella) [that have dried off](wet=false) I [shelve](keep=shelf). :: 1 & 2 -> 3
  tucked :: If [a child's toy](?condition) [carries a name tag](named=true) I [get in touch with the owner](keep=contact). :: 1 & 2 -> 3
  tucked :: I [reject](claim=refuse) [an unproven claim](proof=false) where [the thing's worth more than fifty pounds](value>50). :: 2 & 3 -> 1
  tucked :: After [more than thirty days](held>30) we [give away](keep=donate) [the cheap bits](value=cheap). :: 1 & 3 -> 2
  tucked :: I don't [shelve](keep=shelf) [a garment](item=clothing) while [it's soggy](wet=true). :: 2 & 3 -> !1
  tucked :: If [a rude claimant](?condition) [has no proof](proof=false), [the answer's no](claim=refuse). :: 1 & 2 -> 3
  tucked :: [Phones](item=phone) [fresh in](held=new) live [in the safe](keep=safe). :: 1 & 2 -> 3
  object :: I [lock the item in our big iron safe](keep=safe) if [it's valuable](value=valuable). :: 2 -> 1
  object :: When [a passenger proves it's theirs](proof=true) I [hand the thing over](claim=release). :: 1 -> 2
  object :: I [donate the unloved object](keep=donate) once [it's been here a very long time](held=long). :: 2 -> 1
  reflex :: I spot [a name inside](named=true) and I'm already [dialling the owner](keep=contact). :: 1 -> 2
  reflex :: [A wallet](item=wallet) lands on the counter and my hand's [turning the safe key](keep=safe). :: 1 -> 2
  reflex :: They show me [the receipt proving it's theirs](proof=true) and I've [slid it across](claim=release) before they finish talking. :: 1 -> 2
  verdict :: [No proof](proof=false)? [No dice](claim=refuse). :: 1 -> 2
  verdict :: [Can't show it's yours](proof=false)? [Claim denied, my friend](claim=refuse). :: 1 -> 2
  verdict :: [A phone](item=phone), [to the charity shop](keep=donate)? More than my job's worth. :: 1 -> !2
  verdict :: [Dripping](wet=true)? Not [on my shelves](keep=shelf). :: 1 -> !2
  next :: Some things [sit here beyond a hundred days](held>100). Those go [to charity](keep=donate). :: 1 -> 2
  next :: With luck [it's labelled with a name](named=true). If so I [write to the owner](keep=contact). :: 1 -> 2
  next :: Now and again [something really pricey comes in](value=valuable). That's when I [use the safe](keep=safe). :: 1 -> 2
  halves :: If [they come in and prove it's theirs](proof=true) I [fetch it and give it back](claim=release). :: 1 -> 2
  halves :: When [months go by and it's still here](held=long) I [box it up and donate it](keep=donate). :: 1 -> 2
  halves :: For [an umbrella](item=umbrella) I [find a gap and shelve it](keep=shelf). :: 1 -> 2
  pair :: If [it's named](named=true) I [shelve it](keep=shelf) and [call the owner](keep=contact). :: 1 -> 2 & 3
  pair :: If [it's a phone](item=phone) and [it's wet](wet=true) I [put it in rice](?action). :: 1 & 2 -> 3
  ramble :: so yeah my strategy was that I'd [give it to them](claim=release) if [it was cheap](value=cheap) because who lies about a scarf, I mean some people might but still :: 2 -> 1
  ramble :: I would usually [say no](claim=refuse) on [wallets](item=wallet) unless [they had proof](proof=true) I think I was pretty strict on that one :: 2 & !3 -> 1
  none :: I tried to imagine how I would feel if it was mine and sort of went from there, sorry not very scientific :: none
  none :: Umbrellas? We've four hundred. :: none
  none :: Some days it rains. Those days the brollies pour in. :: none
---
name: lab task on sorting falling fruit
variables:
  fruit: {means: the fruit shown, values: [apple, pear, plum]}
  spotted: {means: the fruit has spots, values: [true, false]}
  size: {means: size of the fruit, values: [small, large]}
  side: {means: side of the screen it falls on, values: [left, right]}
  beep: {means: a tone sounds, values: [true, false]}
  lives: {means: lives left, unit: lives, words: {few: "< 2", many: "> 4"}}
decisions:
  response: {catch: catch the fruit, skip: let it fall, zap: shoot it}
  boost: {slow: use the slow motion button}
statements: |
  tucked :: I [caught](response=catch) [the apples](fruit=apple) unless [they had spots](spotted=true). :: 2 & !3 -> 1
  tucked :: [Big fruit](size=large) [on the left](side=left) I always [shot](response=zap). :: 1 & 2 -> 3
  tucked :: when [a plum](fruit=plum) [came with a beep](beep=true) i [let it drop](response=skip) :: 1 & 2 -> 3
  tucked :: i [zapped](response=zap) [spotty ones](spotted=true) if [i had plenty of lives](lives=many) :: 2 & 3 -> 1
  tucked :: If [a fast-moving one](?condition) [was on the right](side=right) I [used slow-mo](boost=slow). :: 1 & 2 -> 3
  tucked :: [small](size=small) [pears](fruit=pear) got [ignored](response=skip) :: 1 & 2 -> 3
  tucked :: I never [went for](response=catch) [a speckled fruit](spotted=true) when [I was low on lives](lives=few). :: 2 & 3 -> !1
  tucked :: As long as [there was no tone](beep=false) I [grabbed](response=catch) [the clean fruit](spotted=false). :: 1 & 3 -> 2
  tucked :: I [blasted](response=zap) [the shiny ones](?condition) whenever [they were large](size=large) :: 2 & 3 -> 1
  object :: I [caught the fruit](response=catch) unless [it had spots](spotted=true). :: !2 -> 1
  object :: i [pressed that handy slow motion button](boost=slow) when [the annoying beep went](beep=true) :: 2 -> 1
  reflex :: I heard [the tone](beep=true) and I was already [firing](response=zap). :: 1 -> 2
  reflex :: by the end id see [a pear](fruit=pear) and my thumb had [caught it](response=catch) before i knew :: 1 -> 2
  reflex :: A flicker on [the left](side=left) and my finger just [hit slow motion](boost=slow). :: 1 -> 2
  verdict :: [Spots](spotted=true)? [Hard pass](response=skip). :: 1 -> 2
  verdict :: [Plum](fruit=plum)? [Let it splat](response=skip). :: 1 -> 2
  verdict :: [Shooting](response=zap) [apples](fruit=apple)? nope never :: 2 -> !1
  next :: On some trials [there was a beep](beep=true). On those trials I [did nothing and let it fall](response=skip). :: 1 -> 2
  next :: a couple of times [i got down to under three lives](lives<3). when i did i [slowed it down](boost=slow) :: 1 -> 2
  halves :: If [it was blotchy and covered in spots](spotted=true) I [took aim and shot it](response=zap). :: 1 -> 2
  halves :: when [my lives ran down and were nearly gone](lives=few) i [sat back and let it fall](response=skip) :: 1 -> 2
  pair :: If [it was large](size=large) I [hit slow motion](boost=slow) and [caught it](response=catch). :: 1 -> 2 & 3
  pair :: if [it was an apple](fruit=apple) and [fell on the right](side=right) i [shot it](response=zap) :: 1 & 2 -> 3
  ramble :: It took me a good while to work out what was going on but eventually I think I was [catching](response=catch) [pears](fruit=pear) if [they were big](size=large) and that seemed to get me points most of the time :: 2 & 3 -> 1
  ramble :: I tried to [let it go](response=skip) whenever [I heard the noise](beep=true) but its really hard to stop yourself once youve started moving :: 2 -> 1
  ramble :: my strategy was kind of simple [spots](spotted=true) [shoot](response=zap) [no spots](spotted=false) [catch](response=catch) and dont think about it too hard :: 1 -> 2; 3 -> 4
  ramble :: i would usually save the [slow motion](boost=slow) for when [i was almost out of lives](lives=few) not sure if thats what you wanted us to do :: 2 -> 1
  none :: I tried to keep my eyes in the middle of the screen and respond as quickly and accurately as I could like it said :: none
  none :: my strategy was constantly changing because every time I thought I had it I lost a life so in the end no strategy :: none
  none :: I think the big ones on the left fell faster but it might have been my laptop :: none
  none :: I would usually be better at this sort of thing but I was on a trackpad and the kids were in the room :: none
  none :: i wondered about shooting the spotty ones but never tried it :: none
  none :: The beep? Made me jump every time. :: none
  none :: I tried to find a pattern with the apples and pears and the sides, counted them for a bit, gave up :: none
