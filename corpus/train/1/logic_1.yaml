name: ice rink keeper
variables:
  ice_temp: {means: surface temperature of the ice, unit: degrees C, words: {hard: "< -7", soft: "> -3"}}
  hall_temp: {means: air temperature in the hall, unit: degrees C, words: {chilly: "< 8", warm: "> 16"}}
  thickness: {means: ice thickness, unit: mm, words: {thin: "< 25", thick: "> 45"}}
  surface: {means: state of the surface, values: [smooth, snowy, rutted]}
  skaters: {means: people are on the ice, values: [true, false]}
  next_session: {means: who has the next booking, values: [hockey, figure, public]}
decisions:
  machine: {flood: lay fresh water, shave: scrape the ice with the blade, park: leave the machine in the garage}
  plant: {boost: turn the refrigeration up, ease: turn the refrigeration down}
statements: |
  negation :: When the ice is neither [thin](thickness=thin) nor [soft](ice_temp=soft), I [take a cut off it](machine=shave). :: !1 & !2 -> 3
  negation :: I'll [put water down](machine=flood) so long as it isn't both [warm in the hall](hall_temp=warm) and [slushy underfoot](ice_temp=soft). :: !(2 & 3) -> 1
  or :: [Hockey next](next_session=hockey) and either [a soft sheet](ice_temp=soft) or [a stuffy building](hall_temp=warm), I [crank the compressors](plant=boost). :: 1 & (2 | 3) -> 4
  unless :: I [flood](machine=flood) unless [somebody's still skating](skaters=true) or [we've already got a big slab built up](thickness=thick). :: !(2 | 3) -> 1
  unless :: [The machine stays in its bay](machine=park) unless [the pad is empty](skaters=false) and [it's all chewed up](surface=rutted). :: !(2 & 3) -> 1
  two :: If [it's covered in snow](surface=snowy) and [everyone's off](skaters=false) I [scrape](machine=shave); any other time I [stay parked](machine=park). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: With [grooves all over it](surface=rutted), I [shave](machine=shave) if [there's plenty of depth](thickness=thick) and [flood](machine=flood) if there isn't. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: Normally I [run the plant low](plant=ease), but when [the hall heats up](hall_temp=warm) I [give it more](plant=boost). :: !2 -> 1; 2 -> 3
  two :: [Figure skaters coming](next_session=figure), [back the chillers off](plant=ease); [hockey](next_session=hockey), [ramp them up](plant=boost); [general public](next_session=public), [just a dry scrape](machine=shave). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: On [thin ice](thickness=thin) you [add water](machine=flood) and you never, ever [drop the blade](machine=shave). :: 1 -> 2 & !3
  prohibit :: No way am I [laying water](machine=flood) with [kids still out there](skaters=true) or [the surface above minus two](ice_temp>-2). :: 2 | 3 -> !1
  prohibit :: The last thing I'd do is [turn the cooling down](plant=ease) when [the ice is going mushy](ice_temp=soft), even if the manager's moaning about the bill. :: 2 -> !1
  negation :: Provided [the next lot aren't hockey](next_session!=hockey) and [the air isn't what you'd call warm](hall_temp!=warm), I [let the plant idle down](plant=ease). :: 1 & 2 -> 3
  negation :: I never fail to [flood](machine=flood) when [it's not smooth](surface!=smooth) and [the rink has cleared](skaters=false). :: 2 & 3 -> 1
  repair :: If it's over forty, no, [over fifty millimetres](thickness>50), and [nobody's on](skaters=false), I [plane it down](machine=shave). :: 1 & 2 -> 3
  repair :: When [the ice is brittle-cold](ice_temp=hard) or [the hall's freezing](hall_temp=chilly) I turn it up, sorry, I [turn it down](plant=ease). :: 1 | 2 -> 3
  number :: With the surface [between minus six](ice_temp>=-6) and [minus four](ice_temp<=-4) I [flood](machine=flood), except when [we've got 48 mm or more](thickness>=48). :: 1 & 2 & !4 -> 3
  always :: I always [give it a scrape](machine=shave), no exceptions. :: 1
  temporal :: Once [it starts to soften](ice_temp=soft) I [keep the fridge plant flat out](plant=boost) until [it's down to minus five](ice_temp<=-5). :: 1 -> (2 U 3)
  temporal :: If [it's snowy](surface=snowy) I won't [put any water on](machine=flood) before [the last skater has left](skaters=false). :: 1 -> (!2 W 3)
  temporal :: [The depth reads thin](thickness=thin) two checks running, then on the one after I [flood](machine=flood). :: 1 & X 1 -> X 2
  temporal :: Whenever [the sheet's got too thick](thickness=thick) or [it's scarred](surface=rutted), sooner or later I [mill it](machine=shave). :: 1 | 2 -> F 3
  context :: Trainee: Do you flood when [it's rutted](surface=rutted)? Keeper: I [do](machine=flood), yes. Not if [people are on it](skaters=true), obviously. :: 1 & !3 -> 2
  context :: Say [the hall's at eighteen or more](hall_temp>=18). And say [there's a game on next](next_session=hockey). Then I [push the refrigeration](plant=boost) and I don't [flood](machine=flood). :: 1 & 2 -> 3 & !4
  unknown :: I [shave](machine=shave) when [it's snowy](surface=snowy), unless [the blade is blunt](?condition) or [the ice is thin](thickness=thin). :: 2 & !(3 | 4) -> 1
  unknown :: If [it's warm outdoors](?condition) and [the ice isn't hard](ice_temp!=hard) I [boost the plant](plant=boost), otherwise I [ease it](plant=ease). :: 1 & 2 -> 3; !(1 & 2) -> 4
  unknown :: [Deep ruts](surface=rutted) I [patch by hand with slush](?action) and never [scrape](machine=shave). :: 1 -> 2 & !3
  none :: If the hall's warm and the ice is soft, you get fog, and neither the players nor the refs like it. :: none
  none :: The night guy never floods unless there's hockey, which I think is lazy. :: none
  none :: Would you shave or flood if it was thin and rutted at the same time? :: none
---
name: blacksmith
variables:
  colour: {means: colour of the hot bar, values: [black, red, orange, white]}
  stock: {means: thickness of the bar, unit: mm, words: {slender: "< 10", heavy: "> 25"}}
  steel: {means: kind of steel, values: [mild, tool]}
  scale: {means: flaky scale covers the work, values: [true, false]}
  fire: {means: state of the forge fire, values: [dying, steady, roaring]}
  cracked_last: {means: the previous piece cracked, values: [true, false], looks_back: true}
decisions:
  work: {strike: hammer the bar, reheat: put the bar back in the fire, quench: cool the bar in the tub, brush: wire-brush the bar}
  blower: {more: give the fire more air, less: cut the air}
statements: |
  negation :: Neither [black](colour=black) nor [white](colour=white)? Then I [hit it](work=strike). :: !1 & !2 -> 3
  prohibit :: With [tool steel](steel=tool) I never both [open up the air](blower=more) and [leave it in the coals](work=reheat); one or the other, fine. :: 1 -> !(2 & 3)
  or :: I [stick it back in](work=reheat) if [the glow's gone](colour=black), or if [it's only red](colour=red) and [it's a big lump of bar](stock=heavy). :: 2 | (3 & 4) -> 1
  unless :: Unless [it's crusted over](scale=true) or [it's lost its colour](colour=black), I'm [swinging the hammer](work=strike). :: !(1 | 2) -> 3
  unless :: I don't [dunk it](work=quench) unless [it's high-carbon](steel=tool) and [showing cherry](colour=red). :: !(2 & 3) -> !1
  unless :: Only when [the fire's on its last legs](fire=dying) and [the bar's not a slender one](stock!=slender) do I [wind the blower](blower=more). :: 1 & 2 -> 3
  two :: [Orange](colour=orange) and [clean of scale](scale=false), I [forge it](work=strike). Failing that, [back in the fire](work=reheat). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: At [an orange heat](colour=orange), if [it's flaking](scale=true) I [give it a scrub](work=brush), and if not I [go straight to the anvil](work=strike). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: I [keep the air coming](blower=more) as a rule, the exception being [a bar that's white and sparking](colour=white), where I [shut it off](blower=less). :: !2 -> 1; 2 -> 3
  two :: You [reheat](work=reheat) at [black](colour=black), [hammer](work=strike) at [orange](colour=orange), and [kill the draught](blower=less) at [white](colour=white). :: 2 -> 1; 4 -> 3; 6 -> 5
  prohibit :: You won't catch me [beating on it](work=strike) when [it's tool steel](steel=tool) and [it's gone dark](colour=black). :: 2 & 3 -> !1
  prohibit :: I avoid [quenching](work=quench) or [hammering](work=strike) if [it's burning white](colour=white). :: 3 -> !1 & !2
  prohibit :: [Skinny stock](stock=slender) in [a fierce fire](fire=roaring): [throttle the air](blower=less), and whatever you do don't [shove it back in](work=reheat). :: 1 & 2 -> 3 & !4
  negation :: It's not that I don't [brush](work=brush), I do, provided [there's scale](scale=true) and [it isn't black yet](colour!=black). :: 2 & 3 -> 1
  repair :: If it's mild, I mean if [it's tool steel](steel=tool), and [the last one didn't split](cracked_last=false), I [plunge it](work=quench). :: 1 & 2 -> 3
  number :: Anything [from twelve](stock>=12) [up to twenty mil](stock<=20) I'll [work](work=strike) at [a red heat](colour=red), whether or not it's scaly. :: 1 & 2 & 4 -> 3
  number :: For bar [north of 30 mm](stock>30) it's [more blast](blower=more), and for [8 or less](stock<=8) [less](blower=less), unless [the fire's going out](fire=dying). :: 1 -> 2; 3 & !5 -> 4
  always :: I never [quench](work=quench). Never have, never will. :: !1
  temporal :: I [keep hammering](work=strike) till [the colour's drained out of it](colour=black). :: 1 U 2
  temporal :: When [it comes out only red](colour=red) and [the fire's feeble](fire=dying), next heat I [give it more wind](blower=more). :: 1 & 2 -> X 3
  temporal :: With [heavy bar](stock=heavy), no [striking](work=strike) until [it's up to orange](colour=orange). :: 1 -> (!2 W 3)
  temporal :: Three heats in a row of [it coming out scaly](scale=true), and on that third one I [cut the air](blower=less). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: If [it's tool steel](steel=tool) it'll [go in the tub](work=quench) in the end, unless [the one before cracked](cracked_last=true). :: 1 & !3 -> F 2
  context :: Would you [quench](work=quench) if [the previous blade cracked](cracked_last=true) or [the stock's thin](stock=slender)? Not a chance. :: 2 | 3 -> !1
  context :: Mostly I just [hammer away](work=strike). [Scale on the work](scale=true) is different. That gets [the wire brush](work=brush). :: !2 -> 1; 2 -> 3
  unknown :: If the bar is neither [galvanised](?condition) nor [glowing white](colour=white), I [put it in the forge](work=reheat). :: !1 & !2 -> 3
  unknown :: [Tool steel](steel=tool) gets [quenched](work=quench) when [it's red](colour=red) and [buried in ash](?action) when it's not. :: 1 & 3 -> 2; 1 & !3 -> 4
  unknown :: I refuse to [strike](work=strike) on [a cold anvil](?condition) unless [it's mild steel](steel=mild). :: 2 & !3 -> !1
  none :: Steel won't harden unless it's hot enough and has the carbon in it. :: none
  none :: I used to quench everything, red or not, but I grew out of that. :: none
---
name: library desk
variables:
  overdue: {means: days the item is overdue, unit: days, words: {barely: "< 4", very late: "> 30"}}
  owed: {means: fines the reader owes, unit: dollars, words: {little: "< 3", a lot: "> 20"}}
  reserved: {means: someone else has reserved the item, values: [true, false]}
  reader: {means: type of reader, values: [child, adult, pensioner]}
  state: {means: condition of the book, values: [good, worn, damaged]}
  renewals: {means: times already renewed, unit: renewals, words: {few: "< 2", many: "> 3"}}
decisions:
  loan: {renew: extend the loan, recall: ask for the item back, block: suspend the card}
  fee: {charge: charge a fine, waive: let the fine go}
statements: |
  negation :: I [give them another three weeks](loan=renew) if it's neither [on hold for anybody](reserved=true) nor [massively late](overdue=very late). :: !2 & !3 -> 1
  negation :: As long as they're not both [a grown-up](reader=adult) and [deep in fines](owed=a lot), I [let it slide](fee=waive). :: !(1 & 2) -> 3
  or :: For [kids](reader=child) or [OAPs](reader=pensioner) who are [only a day or two over](overdue=barely), I [wipe the fee](fee=waive). :: (1 | 2) & 3 -> 4
  unless :: [A late return of more than a week](overdue>7) [gets a fine](fee=charge), except where [it's a child](reader=child) or [a senior](reader=pensioner). :: 1 & !(3 | 4) -> 2
  unless :: I wouldn't [freeze a card](loan=block) unless [they owe a fortune](owed=a lot) or [the book's come back wrecked](state=damaged). :: !(2 | 3) -> !1
  unless :: Even if they're rude to me I [renew](loan=renew), on condition that [no one's waiting for it](reserved=false) and [they haven't renewed loads of times](renewals!=many). :: 2 & 3 -> 1
  two :: If [there's a hold on it](reserved=true) or [it's been renewed again and again](renewals=many), I [ask for it back](loan=recall), and the rest of the time I [extend it](loan=renew). :: 1 | 2 -> 3; !(1 | 2) -> 4
  two :: When [a book's damaged](state=damaged), [adults](reader=adult) [pay](fee=charge) and [children](reader=child) [get let off](fee=waive). :: 1 & 2 -> 3; 1 & 4 -> 5
  two :: My default is to [waive](fee=waive), though if [it's weeks and weeks late](overdue=very late) I [make them pay](fee=charge). :: !2 -> 1; 2 -> 3
  two :: [Under $5](owed<5) I [forget about it](fee=waive), [five](owed>=5) [to twenty-five](owed<=25) I [collect](fee=charge), and [beyond twenty-five](owed>25) [the card's suspended](loan=block). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  prohibit :: With [a reservation on it](reserved=true) I [call it in](loan=recall), and under no circumstances do I [extend](loan=renew). :: 1 -> 2 & !3
  prohibit :: I wouldn't dream of [fining](fee=charge) or [blocking](loan=block) [a little one](reader=child). :: 3 -> !1 & !2
  prohibit :: [Renewing](loan=renew) is out of the question if [they've had four goes or more](renewals>=4), unless [they're retired](reader=pensioner). :: 2 & !3 -> !1
  negation :: I don't not [charge](fee=charge) when [it's over two weeks late](overdue>14) and [they aren't a kid](reader!=child), put it that way. :: 2 & 3 -> 1
  repair :: If [it's very overdue](overdue=very late) and [someone wants it](reserved=true) I block them, well, no, I [send a recall](loan=recall). :: 1 & 2 -> 3
  repair :: Ten dollars or more, actually make that [fifteen or more](owed>=15), and I won't [renew](loan=renew), unless [it's a child's card](reader=child). :: 1 & !3 -> !2
  always :: Every single time, whoever it is, I [let the fine go](fee=waive). :: 1
  temporal :: Once [they've run up a big bill](owed=a lot), [the card stays locked](loan=block) until [it's under ten dollars](owed<10). :: 1 -> (2 U 3)
  temporal :: If [it's reserved](reserved=true) I [let them keep it](loan=renew) this once, and next time I [want it back](loan=recall). :: 1 -> 2 & X 3
  temporal :: Someone who [returns a book damaged](state=damaged) twice in a row [loses their borrowing](loan=block) the visit after. :: 1 & X 1 -> X 2
  temporal :: I don't [send a recall](loan=recall) until [another reader has asked for it](reserved=true) or [it hits thirty days](overdue>=30). :: !1 W (2 | 3)
  context :: Interviewer: And if [the book's not in good shape](state!=good)? Librarian: Depends. [Pensioner](reader=pensioner), I [waive](fee=waive). Anyone else, I [charge](fee=charge). :: 1 & 2 -> 3; 1 & !2 -> 4
  context :: I [renew](loan=renew) when [they owe next to nothing](owed=little). Unless [there's a queue for the title](reserved=true), of course. Or [it's falling apart](state=damaged). :: 2 & !(3 | 4) -> 1
  context :: Is it a busy branch? Fairly. We [fine](fee=charge) [adults](reader=adult), but not if [they're just barely late](overdue=barely). :: 2 & !3 -> 1
  unknown :: I never [renew](loan=renew) [a DVD](?condition) or [anything reserved](reserved=true). :: 2 | 3 -> !1
  unknown :: Provided [they've got a doctor's note](?condition) and [don't owe a lot](owed!=a lot) I [waive it](fee=waive); if not, I [charge](fee=charge). :: 1 & 2 -> 3; !(1 & 2) -> 4
  unknown :: [Tatty](state=worn) or [ruined](state=damaged), I [send it to the bindery](?action), unless [it's on hold](reserved=true). :: (1 | 2) & !4 -> 3
  none :: People neither read the reminder nor answer the phone when a book is overdue. :: none
  none :: If it were up to me we'd never charge children or pensioners, but it isn't. :: none
  none :: The desk job is renewing, recalling and, now and then, blocking a card. :: none
---
name: mushroom farm
variables:
  humidity: {means: humidity in the growing room, unit: percent, words: {dry: "< 80", saturated: "> 95"}}
  co2: {means: carbon dioxide, unit: ppm, words: {fresh: "< 700", stale: "> 1200"}}
  co2_trend: {means: change in carbon dioxide per hour, unit: ppm/h, words: {falling: "< -20", building up: "> 20"}}
  stage: {means: growth stage, values: [colonising, pinning, mature]}
  mould: {means: green mould is visible on the block, values: [true, false]}
  wet_caps: {means: water is standing on the caps, values: [true, false]}
decisions:
  air: {vent: run the fans, seal: keep the room closed, mist: run the misters}
  block: {pick: harvest, bin: throw the block out, leave: let it grow}
statements: |
  negation :: If the air's neither [stale](co2=stale) nor [getting worse](co2_trend=building up), I [keep everything shut](air=seal). :: !1 & !2 -> 3
  negation :: I [fog the room](air=mist) except when [they're full-grown](stage=mature) and [already dripping](wet_caps=true) at the same time. :: !(2 & 3) -> 1
  or :: [Fans on](air=vent) for [pins](stage=pinning) in [stuffy air](co2=stale), or for [wet caps](wet_caps=true) at any stage. :: (2 & 3) | 4 -> 1
  unless :: [Ripe ones](stage=mature) I [cut](block=pick), barring [green fuzz](mould=true) or [water sitting on top](wet_caps=true). :: 1 & !(3 | 4) -> 2
  unless :: Assuming [there's no trich showing](mould=false) and [they're not mature](stage!=mature), I [let them get on with it](block=leave). :: 1 & 2 -> 3
  two :: When [it's parched in there](humidity=dry) and [the caps are dry](wet_caps=false) I [spray](air=mist), else I [move some air](air=vent). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: [CO2's high](co2=stale): if [they're still running through the substrate](stage=colonising) I [leave the door shut](air=seal), otherwise [fans](air=vent). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: I [leave a block be](block=leave), save when [it's gone green](mould=true), in which case [it's in the skip](block=bin). :: !2 -> 1; 2 -> 3
  two :: I [mist](air=mist) [below 85%](humidity<85) and [ventilate](air=vent) [above 1,000 ppm](co2>1000). :: 2 -> 1; 4 -> 3
  prohibit :: [Mould](mould=true) means [chuck it](block=bin), and don't you dare [switch the fans on](air=vent) or [harvest off it](block=pick). :: 1 -> 2 & !3 & !4
  prohibit :: I steer clear of [misting](air=mist) whenever [it's like a steam room](humidity=saturated) or [there are droplets on the mushrooms](wet_caps=true). :: 2 | 3 -> !1
  prohibit :: Far be it from me to [bin a block](block=bin) that [has no mould](mould=false) and [is throwing pins](stage=pinning). :: 2 & 3 -> !1
  negation :: There's no case where [the air isn't fresh](co2!=fresh) and [the reading isn't dropping](co2_trend!=falling) and I don't [vent](air=vent). :: 1 & 2 -> 3
  repair :: When the CO2 is high, or rather when [it's climbing](co2_trend=building up), I [run the extractor](air=vent), as long as [the room isn't dry](humidity!=dry). :: 1 & 3 -> 2
  number :: If humidity's either [under seventy-eight](humidity<78) or [over ninety-seven](humidity>97), I don't [keep the room closed](air=seal). :: 1 | 2 -> !3
  number :: [At least 800](co2>=800) but [no more than fifteen hundred](co2<=1500), with [baby mushrooms showing](stage=pinning), I [vent](air=vent) and [leave them growing](block=leave). :: 1 & 2 & 3 -> 4 & 5
  always :: The misters? I never [run them](air=mist), period. :: !1
  temporal :: [The room stays sealed](air=seal) until [the first pins appear](stage=pinning). :: 1 U 2
  temporal :: If [it's stale](co2=stale) and [they aren't colonising](stage!=colonising), I [blow air through](air=vent) until [it's back under 800](co2<800). :: 1 & 2 -> (3 U 4)
  temporal :: Any block [with a green patch](mould=true) [gets thrown out](block=bin) eventually, even if it's still fruiting. :: 1 -> F 2
  temporal :: After [a reading on the dry side](humidity=dry), I [mist](air=mist) on the following round and don't [vent](air=vent) on that round. :: 1 -> X (2 & !3)
  temporal :: When [they're mature](stage=mature) I hold off [picking](block=pick) till [the tops have dried](wet_caps=false). :: 1 -> (!2 W 3)
  context :: So you [harvest](block=pick) once [they're fully open](stage=mature)? Right, and if they aren't I [give them longer](block=leave). :: 2 -> 1; !2 -> 3
  context :: Sometimes [the humidity crashes](humidity=dry). Sometimes [the CO2 is on its way down](co2_trend=falling). In neither case do I [turn on the fans](air=vent). :: 1 | 2 -> !3
  unknown :: I [vent](air=vent) when [it's stale](co2=stale), unless [the outside air is dry](?condition) and [they're pinning](stage=pinning). :: 2 & !(3 & 4) -> 1
  unknown :: With neither [flies](?condition) nor [mould](mould=true) on it, I [let it grow](block=leave). :: !1 & !2 -> 3
  unknown :: If [the block's dried out inside](?condition) I [soak it overnight](?action) and never [mist](air=mist). :: 1 -> 2 & !3
  none :: Stems go leggy if the CO2's high and there's not enough light. :: none
  none :: The book says mist unless the caps are wet, and I've never paid it any attention. :: none
  none :: Not both rooms have fans, only the big one does. :: none
---
name: car wash attendant
variables:
  dirt: {means: how dirty the vehicle is, values: [dusty, grimy, caked]}
  height: {means: vehicle height, unit: m, words: {low: "< 1.4", tall: "> 2.1"}}
  rack: {means: there is a roof rack, values: [true, false]}
  line: {means: cars waiting, unit: cars, words: {quiet: "< 2", backed up: "> 6"}}
  paint: {means: paint finish, values: [gloss, matte, wrapped]}
  outside: {means: outdoor temperature, unit: degrees C, words: {freezing: "< 0", hot: "> 28"}}
decisions:
  wash: {tunnel: send it through the automatic wash, hand: wash it by hand, refuse: turn it away}
  extra: {presoak: spray with pre-wash, wax: apply wax}
statements: |
  negation :: Anything that's neither [tall](height=tall) nor [carrying roof bars](rack=true) [goes through the brushes](wash=tunnel). :: !1 & !2 -> 3
  negation :: I'll [do it with a bucket and sponge](wash=hand), just not when [we're slammed](line=backed up) and [it's caked](dirt=caked) both. :: !(2 & 3) -> 1
  and :: If [it's matte](paint=matte) or [vinyl](paint=wrapped), and [it's quiet](line=quiet) or [it's only got a bit of dust on](dirt=dusty), I [hand wash](wash=hand). :: (1 | 2) & (3 | 4) -> 5
  unless :: [Shiny paint](paint=gloss) [gets a coat of wax](extra=wax), unless it's [baking out](outside=hot) or [below zero](outside<0). :: 1 & !(3 | 4) -> 2
  unless :: I only [send people away](wash=refuse) when [the van's too high](height=tall) and [the queue's out to the road](line=backed up). :: 2 & 3 -> 1
  two :: [No rack](rack=false) and [ordinary gloss](paint=gloss), [onto the conveyor](wash=tunnel), and everything else [I do myself with the mitt](wash=hand). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: [A car with a rack](rack=true) I [wash by hand](wash=hand) when [there's hardly anyone waiting](line=quiet), and [turn away](wash=refuse) when that's not so. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: [Everything goes down the tunnel](wash=tunnel), apart from [wraps](paint=wrapped), which [get done by hand](wash=hand). :: !2 -> 1; 2 -> 3
  two :: If [it's plastered in mud](dirt=caked) I [foam it first](extra=presoak), if [it's just dusty](dirt=dusty) I [wave it through](wash=tunnel), and if [it's over two and a half metres](height>2.5) I [say sorry, no](wash=refuse). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: For [a matte finish](paint=matte) it's [hand wash](wash=hand), no [wax](extra=wax), no [rollers](wash=tunnel). :: 1 -> 2 & !3 & !4
  prohibit :: Over my dead body does it [go in the machine](wash=tunnel) with [a ladder rack on top](rack=true), even if they sign a waiver, or with [a roof above 2.2](height>2.2). :: 2 | 3 -> !1
  prohibit :: I know better than to [spray the pre-wash](extra=presoak) in [a heatwave](outside=hot), unless [the thing's caked](dirt=caked). :: 2 & !3 -> !1
  negation :: I don't skip [the pre-soak](extra=presoak) on a car that's [more than just dusty](dirt!=dusty) and [not wrapped](paint!=wrapped). :: 2 & 3 -> 1
  repair :: if [it's icy out](outside=freezing) and [it's got a rack](rack=true) i hand wash it no wait i [send it away](wash=refuse) :: 1 & 2 -> 3
  repair :: With five, er, [eight or more waiting](line>=8) I don't [wax](extra=wax) and I don't [hand wash](wash=hand). :: 1 -> !2 & !3
  number :: I [wax](extra=wax) when it's [ten](outside>=10) [to twenty-five degrees](outside<=25) and there's [three cars in line, tops](line<=3). :: 2 & 3 & 4 -> 1
  always :: We always [pre-soak](extra=presoak) and we never [turn anyone away](wash=refuse). :: 1 & !2
  temporal :: When [it drops to minus five](outside<=-5) I [turn cars away](wash=refuse) until [it's no longer freezing](outside!=freezing). :: 1 -> (2 U 3)
  temporal :: I won't [put a car through](wash=tunnel) before [the rack's been taken off](rack=false). :: !1 W 2
  temporal :: If [it's still grimy](dirt=grimy) two passes in a row, the pass after that [is by hand](wash=hand). :: 1 & X 1 -> X 2
  temporal :: [Glossy](paint=gloss) and [not caked](dirt!=caked), I'll get round to [waxing it](extra=wax) at some point. :: 1 & 2 -> F 3
  context :: Customer: Can you [put mine through the automatic](wash=tunnel)? Attendant: Only if [it's under two metres](height<2) and [there's nothing on the roof](rack=false). :: 2 & 3 -> 1
  context :: [Low-slung sports cars](height=low) are tricky. I [do them by hand](wash=hand). That's unless [we're backed up](line=backed up), when I [have to say no](wash=refuse). :: 1 & !3 -> 2; 1 & 3 -> 4
  context :: Do you refuse them if they're muddy or grimy? No, that makes no difference to anything. :: none
  unknown :: No way I'd [use the tunnel](wash=tunnel) for [a soft-top](?condition) or [a tall van](height=tall). :: 2 | 3 -> !1
  unknown :: If [it's caked](dirt=caked) I [presoak](extra=presoak), and if not I just [rinse the wheels](?action). :: 1 -> 2; !1 -> 3
  unknown :: I [wax](extra=wax) [gloss paint](paint=gloss) provided [the bonnet isn't hot](?condition). :: 2 & 3 -> 1
  none :: When it's freezing or raining, nobody turns up, unless there's salt on the roads. :: none
  none :: I can't say I don't enjoy a quiet day. :: none
  plain :: The attendant [reaches for the pre-wash lance](extra=presoak) because [the truck is thick with mud](dirt=caked). :: 2 -> 1
---
name: candle maker
variables:
  wax_temp: {means: temperature of the melted wax, unit: degrees C, words: {cool: "< 55", hot: "> 80"}}
  room_temp: {means: workshop temperature, unit: degrees C, words: {cold: "< 17", warm: "> 24"}}
  wax: {means: wax type, values: [soy, beeswax, paraffin]}
  jar: {means: jar diameter, unit: cm, words: {narrow: "< 6", wide: "> 9"}}
  sinkhole: {means: the last candle set with a hole in it, values: [true, false], looks_back: true}
  scented: {means: fragrance is already in the wax, values: [true, false]}
decisions:
  pot: {heat: heat the pot, rest: let the pot stand, pour: pour the candles, scent: stir in fragrance}
  wick: {single: use one wick, double: use two wicks}
statements: |
  negation :: I [fill the jars](pot=pour) when the wax is neither [too cool](wax_temp=cool) nor [scalding](wax_temp=hot) and [the oil's been mixed in](scented=true). :: !2 & !3 & 4 -> 1
  negation :: If it's not the case that [the jar is wide](jar=wide) and [the wax is soy](wax=soy), [one wick](wick=single) does it. :: !(1 & 2) -> 3
  or :: Either [a broad jar](jar=wide), or [beeswax](wax=beeswax) in [anything over 7 cm](jar>7), and I [double up the wicks](wick=double). :: 1 | (2 & 3) -> 4
  unless :: Unless [it's beeswax](wax=beeswax) or [I've scented it already](scented=true), [in goes the fragrance](pot=scent) when [it reaches seventy](wax_temp>=70). :: !(1 | 2) & 4 -> 3
  unless :: So long as [the workshop isn't cold](room_temp!=cold) I [pour](pot=pour), regardless of whether the last one sank. :: 1 -> 2
  two :: I [pour](pot=pour) if [it's under sixty-five](wax_temp<65) and [it's got its scent](scented=true), and in all other cases I [let it stand](pot=rest). :: 2 & 3 -> 1; !(2 & 3) -> 4
  two :: Once [the melt's cooled right off](wax_temp=cool), [soy](wax=soy) I [pour](pot=pour), whereas anything else I [put back on the hob](pot=heat). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: Nine times out of ten it's [a single wick](wick=single); for [the big bowls](jar=wide), though, I [use a pair](wick=double). :: !2 -> 1; 2 -> 3
  two :: [Too hot](wax_temp=hot), [walk away from it](pot=rest), [too cool](wax_temp=cool), [flame on](pot=heat). :: 1 -> 2; 3 -> 4
  prohibit :: When [it's past ninety](wax_temp>90) I neither [add the oil](pot=scent) nor [keep heating](pot=heat). :: 1 -> !2 & !3
  prohibit :: [Two wicks](wick=double) in [a skinny jar](jar=narrow)? Not on your life, unless [it's beeswax](wax=beeswax). :: 2 & !3 -> !1
  prohibit :: I make a point of not [pouring](pot=pour) if [I can see my breath in the workshop](room_temp=cold) and [the previous one cratered](sinkhole=true). :: 2 & 3 -> !1
  prohibit :: Don't [heat it](pot=heat), just [leave it sitting](pot=rest), if [the fragrance is in](scented=true) and [it's not cool](wax_temp!=cool). :: 3 & 4 -> !1 & 2
  negation :: [Non-paraffin wax](wax!=paraffin) in [a jar that's not exactly narrow](jar!=narrow) never goes without [a second wick](wick=double). :: 1 & 2 -> 3
  repair :: If the room's warm, scratch that, if [the wax is hot](wax_temp=hot) or [the last one had a hole](sinkhole=true), I [wait a bit](pot=rest). :: 1 | 2 -> 3
  number :: With the pot [somewhere between 58](wax_temp>=58) and [62](wax_temp<=62) I [pour](pot=pour); outside that I don't. :: 1 & 2 -> 3; !(1 & 2) -> !3
  always :: Whatever the jar, I invariably [go with one wick](wick=single). :: 1
  temporal :: For [paraffin](wax=paraffin), I [keep it on the heat](pot=heat) up until [the thermometer says eighty](wax_temp>=80). :: 1 -> (2 U 3)
  temporal :: Never [pour](pot=pour) until [it's scented](scented=true) and [the room's at least twenty](room_temp>=20). :: !1 W (2 & 3)
  temporal :: If [it's hot](wax_temp=hot) and [has no perfume in yet](scented=false), I [add some](pot=scent), and the step after I [let it settle](pot=rest). :: 1 & 2 -> 3 & X 4
  temporal :: When [the wax reads cool](wax_temp=cool) on two checks back to back, I [warm it](pot=heat) at the next. :: 1 & X 1 -> X 2
  temporal :: [Scented wax](scented=true) always [ends up poured](pot=pour), sooner or later. :: 1 -> F 2
  context :: What about [soy](wax=soy)? Well, if [the jar's eight centimetres or more](jar>=8), [two wicks](wick=double). And if it isn't? [Just the one](wick=single). :: 1 & 2 -> 3; 1 & !2 -> 4
  context :: There's one thing I won't do, and that's [add fragrance](pot=scent) to [beeswax](wax=beeswax). Same goes for [a pot that's gone cool](wax_temp=cool). :: 2 | 3 -> !1
  unknown :: I [pour](pot=pour) unless [the jars are cold](?condition) or [the wax is hot](wax_temp=hot). :: !(2 | 3) -> 1
  unknown :: If [the last one caved in](sinkhole=true) I [go over it with the heat gun](?action) until [the top is level](?condition). :: 1 -> (2 U 3)
  unknown :: [Wide](jar=wide) [square](?condition) jars get [two wicks](wick=double), never [one](wick=single). :: 1 & 2 -> 3 & !4
  none :: Soy frosts if the room is cold or the wax is too hot, otherwise it sets lovely. :: none
  none :: Maybe one day I'll try two wicks when the jar's wide, who knows. :: none
  none :: Neither my mum nor my sister can stand the smell of paraffin. :: none
