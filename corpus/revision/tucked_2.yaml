name: dog daycare
variables:
  dog: {means: the dog's age, values: [puppy, adult, elderly]}
  temper: {means: how the dog is behaving, values: [calm, nervous, aggressive]}
  coat: {means: state of the coat, values: [clean, muddy]}
  vaccinated: {means: its vaccinations are up to date, values: [true, false]}
  pickup: {means: time until the owner comes, unit: min, words: {soon: "< 20", ages: "> 120"}}
  room: {means: dogs in the playroom, unit: dogs, words: {quiet: "< 4", crowded: "> 12"}}
decisions:
  place: {play: put it in the playroom, kennel: put it in a pen alone, refuse: turn the booking away}
  care: {bath: wash it, treat: give it a treat, walk: take it for a walk}
statements: |
  tucked :: I [bath](care=bath) [a muddy dog](coat=muddy) unless [its owner is nearly here](pickup=soon). :: 2 & !3 -> 1
  tucked :: When [a puppy](dog=puppy) [gets anxious](temper=nervous) I [slip it a biscuit](care=treat). :: 1 & 2 -> 3
  tucked :: If [the playroom's heaving](room=crowded) I [pen](place=kennel) [the old dogs](dog=elderly). :: 1 & 3 -> 2
  tucked :: [Relaxed dogs](temper=calm) [with their jabs done](vaccinated=true) go [in with the pack](place=play). :: 1 & 2 -> 3
  tucked :: I [walk](care=walk) [the spaniels](?condition) when [pickup is hours off](pickup=ages). :: 2 & 3 -> 1
  tucked :: I'd never [wash](care=bath) [a snappy dog](temper=aggressive) when [I'm on my own](?condition). :: 2 & 3 -> !1
  tucked :: As long as [there's hardly any dogs in there](room=quiet), I [let](place=play) [a timid one](temper=nervous) into the playroom. :: 1 & 3 -> 2
  tucked :: If [an unvaccinated dog](vaccinated=false) [shows aggression](temper=aggressive) we [cancel the booking](place=refuse). :: 1 & 2 -> 3
  tucked :: [Grown dogs](dog=adult) [staying more than three hours yet](pickup>180) I [take round the block](care=walk). :: 1 & 2 -> 3
  tucked :: Whenever [a rescue dog](?condition) [seems scared](temper=nervous), I [give it a pen to itself](place=kennel). :: 1 & 2 -> 3
  tucked :: I [reward](care=treat) [a settled dog](temper=calm) if [it's still a pup](dog=puppy). :: 2 & 3 -> 1
  object :: I [bath the daft creature](care=bath) unless [pickup's any minute](pickup=soon). :: !2 -> 1
  object :: When [a dog gets nervous](temper=nervous) I [give the poor love a treat](care=treat). :: 1 -> 2
  object :: If [somebody's darling turns nasty](temper=aggressive) I [pen him on his own](place=kennel). :: 1 -> 2
  reflex :: I hear [a snarl](temper=aggressive) and I'm already [marching him to a solo pen](place=kennel). :: 1 -> 2
  reflex :: One look at [those filthy paws](coat=muddy) and I've got [the bath running](care=bath). :: 1 -> 2
  reflex :: [She starts trembling](temper=nervous) and my hand's [in the treat pouch](care=treat) all by itself. :: 1 -> 2
  verdict :: [No jabs](vaccinated=false)? [We're not having him](place=refuse). :: 1 -> 2
  verdict :: [Biter](temper=aggressive)? [That booking's a no from me](place=refuse). :: 1 -> 2
  verdict :: [Unvaccinated](vaccinated=false) and you want [the playroom](place=play)? Not a hope. :: 1 -> !2
  verdict :: [Caked in mud](coat=muddy)? [Tub time](care=bath). :: 1 -> 2
  next :: At times [we have over fifteen in the playroom](room>15). When we do, I [take the dog out for a walk](care=walk). :: 1 -> 2
  next :: The odd one [comes in without its shots](vaccinated=false). If so I [send it back home](place=refuse). :: 1 -> 2
  next :: Sometimes [a dog is perfectly chilled](temper=calm). Then I [let it join the others](place=play). :: 1 -> 2
  halves :: If [he bares his teeth and goes for the others](temper=aggressive) I [take him out and shut him in by himself](place=kennel). :: 1 -> 2
  halves :: When [she's rolled in a puddle and got plastered in mud](coat=muddy) I [soap her and rinse her](care=bath). :: 1 -> 2
  halves :: I [clip the lead on and head out](care=walk) if [the owner won't be here for ages](pickup=ages). :: 2 -> 1
  pair :: If [he's frightened](temper=nervous) I [pen him alone](place=kennel) and [give him a chew](care=treat). :: 1 -> 2 & 3
  pair :: If [it's elderly](dog=elderly) and [muddy](coat=muddy) I [wash it](care=bath). :: 1 & 2 -> 3
  ramble :: What I tried to do was [put](place=play) [the calm ones](temper=calm) in the playroom unless [it was already packed](room=crowded) although I probably slipped up once or twice :: 2 & !3 -> 1
  ramble :: tbh i would normally just [give a treat](care=treat) if [it looked nervous](temper=nervous) cos i felt bad for it :: 2 -> 1
  none :: I would usually think about my own dog and what she would like and go from there I suppose :: none
  none :: A muddy dog shakes itself the second you turn your back. :: none
  none :: Some days it's bedlam. Those days I go home with a headache. :: none
---
name: tool hire counter
variables:
  hirer: {means: kind of customer, values: [trade, novice]}
  tool: {means: what drives the tool, values: [petrol, electric, manual]}
  state: {means: state of the returned tool, values: [clean, dirty, broken]}
  id: {means: the customer has shown ID, values: [true, false]}
  overdue: {means: days the tool is overdue, unit: days, words: {slightly: "< 2", very: "> 7"}}
  value: {means: value of the tool, unit: pounds, words: {cheap: "< 50", expensive: "> 500"}}
decisions:
  hire: {lend: hire it out, decline: refuse the hire, demo: demonstrate the tool, deposit: take a deposit}
  back: {charge: charge a fee, workshop: send it to the workshop, shelve: put it back on the shelf}
statements: |
  tucked :: When [a first-timer](hirer=novice) [takes a petrol machine](tool=petrol) I [show them how it works](hire=demo). :: 1 & 2 -> 3
  tucked :: I [take a deposit](hire=deposit) on [pricey kit](value=expensive) unless [it's a tradesman](hirer=trade). :: 2 & !3 -> 1
  tucked :: [Clean](state=clean) [hand tools](tool=manual) go [straight back on the rack](back=shelve). :: 1 & 2 -> 3
  tucked :: I [charge](back=charge) for [a dirty return](state=dirty) if [it's way overdue as well](overdue=very). :: 2 & 3 -> 1
  tucked :: If [a builder](hirer=trade) [has no ID](id=false) I [ask for money down](hire=deposit). :: 1 & 2 -> 3
  tucked :: We [send to the workshop](back=workshop) [any broken tool](state=broken), except where [it's a cheap one](value=cheap). :: 2 & !3 -> 1
  tucked :: I don't [hire out](hire=lend) [chainsaws](?condition) if [the person's a beginner](hirer=novice). :: 2 & 3 -> !1
  tucked :: [Electric tools](tool=electric) [left out in the rain](?condition) I always [pass to the mechanics](back=workshop). :: 1 & 2 -> 3
  tucked :: Once [I've seen ID](id=true) I [let out](hire=lend) [the inexpensive stuff](value=cheap). :: 1 & 3 -> 2
  tucked :: If [a costly machine](value=expensive) [comes back more than three days late](overdue>3), [there's a fee](back=charge). :: 1 & 2 -> 3
  tucked :: I [turn down](hire=decline) [novices](hirer=novice) when [the tool's worth over a thousand](value>1000). :: 2 & 3 -> 1
  object :: I [take the usual deposit](hire=deposit) unless [they're trade](hirer=trade). :: !2 -> 1
  object :: If [a tool comes back broken](state=broken) I [send the sorry object to the workshop](back=workshop). :: 1 -> 2
  object :: When [a punter wants something electric](tool=electric) I [give my little demonstration](hire=demo). :: 1 -> 2
  reflex :: I spot [cement all over it](state=dirty) and I'm already [adding the fee](back=charge). :: 1 -> 2
  reflex :: They say [they've never done DIY before](hirer=novice) and I've [launched into the demo](hire=demo) without thinking. :: 1 -> 2
  reflex :: One rattle that tells me [it's bust](state=broken) and my legs are [carrying it to the workshop](back=workshop). :: 1 -> 2
  verdict :: [No ID](id=false)? [No can do](hire=decline). :: 1 -> 2
  verdict :: [Stinking of drink](?condition)? [He's going home empty-handed](hire=decline). :: 1 -> 2
  verdict :: [Broken](state=broken)? That's not [going back on the shelf](back=shelve). :: 1 -> !2
  verdict :: [A fee](back=charge) when [it's barely late](overdue=slightly)? Nah, mate. :: 2 -> !1
  next :: Some people [keep a tool far past its date](overdue=very). When they do I [bill them](back=charge). :: 1 -> 2
  next :: Once in a blue moon [it comes back spotless](state=clean). In which case I [reshelve it](back=shelve). :: 1 -> 2
  next :: Maybe [they've left their ID at home](id=false). If that's so, I [say we can't hire to them](hire=decline). :: 1 -> 2
  halves :: If [it's packed up and won't work](state=broken) I [tag it and take it through to the workshop](back=workshop). :: 1 -> 2
  halves :: When [someone's new to it and hasn't a clue](hirer=novice) I [start it up and show them](hire=demo). :: 1 -> 2
  halves :: If [they get their licence out and show me](id=true) I [go ahead and hire it out](hire=lend). :: 1 -> 2
  pair :: If [it comes back damaged](state=broken) I [charge them](back=charge) and [ring the manager](?action). :: 1 -> 2 & 3
  pair :: If [they're trade](hirer=trade) and [have ID](id=true), [it's theirs for the day](hire=lend). :: 1 & 2 -> 3
  ramble :: my approach was basically to [get a deposit](hire=deposit) if [the thing was expensive](value=expensive) and not overthink it too much :: 2 -> 1
  ramble :: I think I would generally [demo](hire=demo) [the petrol ones](tool=petrol) if [the customer was a novice](hirer=novice) or at least that was the plan going in :: 2 & 3 -> 1
  none :: I tried to keep the customers happy and not lose the shop money, bit of a balancing act really :: none
  none :: Petrol tools in cold weather are pigs to start. :: none
  none :: my strategy was going to be charging for dirty tools but I never actually did it :: none
---
name: food bank sorting table
variables:
  pack: {means: kind of packaging, values: [tin, jar, packet]}
  state: {means: state of the packaging, values: [sealed, dented, opened]}
  fresh: {means: it is perishable food, values: [true, false]}
  expired: {means: it is past its date, values: [true, false]}
  household: {means: people in the household, unit: people, words: {small: "< 3", large: "> 5"}}
  shelves: {means: how full our shelves are, values: [bare, full]}
  fridge: {means: room in the fridge, values: [space, crammed]}
decisions:
  item: {shelve: put it on the shelf, chill: put it in the fridge, discard: throw it away, refuse: refuse the donation}
  parcel: {extra: add extra food, standard: give the standard parcel}
statements: |
  tucked :: I [toss](item=discard) [dented](state=dented) [tins](pack=tin) unless [the shelves are bare](shelves=bare). :: 2 & 3 & !4 -> 1
  tucked :: When [there's room in the fridge](fridge=space) I [refrigerate](item=chill) [the perishables](fresh=true). :: 1 & 3 -> 2
  tucked :: [Big families](household=large) get [a top-up](parcel=extra) when [we're well stocked](shelves=full). :: 1 & 3 -> 2
  tucked :: If [a jar](pack=jar) [has been opened](state=opened) I [get rid](item=discard). :: 1 & 2 -> 3
  tucked :: I [shelve](item=shelve) [a sealed item](state=sealed) provided [it's in date](expired=false). :: 2 & 3 -> 1
  tucked :: [Homemade food](?condition) [in jars](pack=jar) we have to [decline](item=refuse). :: 1 & 2 -> 3
  tucked :: I [turn away](item=refuse) [fresh produce](fresh=true) if [the fridge is jammed](fridge=crammed). :: 2 & 3 -> 1
  tucked :: When [a small household](household=small) [has a new baby](?condition), I [put more in](parcel=extra). :: 1 & 2 -> 3
  tucked :: Never [put out](item=shelve) [a packet](pack=packet) once [it has expired](expired=true). :: 2 & 3 -> !1
  tucked :: [Out-of-date](expired=true) [perishables](fresh=true) are [for the skip](item=discard). :: 1 & 2 -> 3
  tucked :: I [throw away](item=discard) [unlabelled stuff](?condition) whenever [we have plenty on the shelves](shelves=full). :: 2 & 3 -> 1
  object :: I [shelve the donation](item=shelve) provided [it's sealed](state=sealed). :: 2 -> 1
  object :: If [a family has more than four people](household>4) I [add a few extra bits](parcel=extra). :: 1 -> 2
  object :: I [pop it in our wheezy old fridge](item=chill) when [it's perishable](fresh=true). :: 2 -> 1
  reflex :: I clock [last year's date on it](expired=true) and it's [sailing into the bin](item=discard). :: 1 -> 2
  reflex :: My fingers find [a broken seal](state=opened) and I've [dumped it](item=discard) before my brain catches up. :: 1 -> 2
  reflex :: I read [seven in the household](household=7) and I'm already [grabbing extra](parcel=extra). :: 1 -> 2
  verdict :: [Already opened](state=opened)? [Thanks but no thanks](item=refuse). :: 1 -> 2
  verdict :: [Expired](expired=true)? I'm [not accepting that](item=refuse). :: 1 -> 2
  verdict :: [Extras](parcel=extra), with [nothing on the shelves](shelves=bare)? Can't be done. :: 2 -> !1
  verdict :: [Perishable](fresh=true)? No [shelf](item=shelve) for that. :: 1 -> !2
  next :: Some months [stock runs right down](shelves=bare). Those months I [stick to the basic parcel](parcel=standard). :: 1 -> 2
  next :: [The fridge does fill up](fridge=crammed). When it has, I [say no to](item=refuse) [anything perishable](fresh=true). :: 1 & 3 -> 2
  next :: It can happen that [the shelves are overflowing](shelves=full). That is when I [give a bit more](parcel=extra). :: 1 -> 2
  halves :: If [it's been dropped and got a dent](state=dented) I [take it off the table and bin it](item=discard). :: 1 -> 2
  halves :: When [the date has come and gone](expired=true) I [apologise and hand it back to the donor](item=refuse). :: 1 -> 2
  halves :: If [it's fresh and won't keep](fresh=true) I [go and put it in the fridge](item=chill). :: 1 -> 2
  pair :: If [it's a tin](pack=tin) and [it's not expired](expired=false) I [stack it on the shelf](item=shelve). :: 1 & 2 -> 3
  pair :: For [a large household](household=large) I [add extra](parcel=extra) and [offer a lift home](?action). :: 1 -> 2 & 3
  ramble :: I would usually have a quick look and if [it was past the date](expired=true) id [throw it](item=discard) even though it feels awful wasting food when people need it :: 1 -> 2
  ramble :: I sort of tried to [give the standard one](parcel=standard) to [small households](household=small) when [stocks were low](shelves=bare) if that makes sense :: 2 & 3 -> 1
  none :: there wasnt a strategy as such I tried to look at the dates and the dents but they came so fast :: none
  none :: Dented tins? We get hundreds. :: none
  none :: The other volunteers bin anything opened, I gather. :: none
---
name: ironing pile
variables:
  fabric: {means: the fabric, values: [cotton, silk, linen, wool]}
  creased: {means: the garment is creased, values: [true, false]}
  damp: {means: the garment is damp, values: [true, false]}
  owner: {means: whose garment it is, values: [mine, partner, children]}
  scorch: {means: there is a smell of scorching, values: [true, false]}
  time: {means: time I have, unit: min, words: {rushed: "< 10", plenty: "> 45"}}
decisions:
  garment: {press: iron it, steam: steam it, fold: fold it as it is, hang: hang it up}
  iron: {lift: lift the iron off, cooler: turn the iron down, hotter: turn the iron up}
statements: |
  tucked :: I [iron](garment=press) [a wrinkled garment](creased=true) unless [I'm in a rush](time=rushed). :: 2 & !3 -> 1
  tucked :: [Silk](fabric=silk) [with creases in](creased=true) gets [steamed](garment=steam). :: 1 & 2 -> 3
  tucked :: If [the kids' stuff](owner=children) [is dry](damp=false) I [just fold it](garment=fold). :: 1 & 2 -> 3
  tucked :: When [I've got loads of time](time=plenty) I [press](garment=press) [my partner's things](owner=partner). :: 1 & 3 -> 2
  tucked :: I [hang up](garment=hang) [woollens](fabric=wool) if [they're still damp](damp=true). :: 2 & 3 -> 1
  tucked :: I [turn the heat up](iron=hotter) for [linen](fabric=linen) when [it's all rumpled](creased=true). :: 2 & 3 -> 1
  tucked :: [Work shirts](?condition) [in cotton](fabric=cotton) I always [iron](garment=press). :: 1 & 2 -> 3
  tucked :: I won't [fold](garment=fold) [damp clothes](damp=true) unless [I'm pushed for time](time=rushed). :: 2 & !3 -> !1
  tucked :: If [a cotton top](fabric=cotton) [starts to smell singed](scorch=true) I [lower the setting](iron=cooler). :: 1 & 2 -> 3
  tucked :: I [steam](garment=steam) [pleated things](?condition) as long as [there's over twenty minutes to spare](time>20). :: 2 & 3 -> 1
  tucked :: [My own clothes](owner=mine), when [they're smooth already](creased=false), go [on a hanger](garment=hang). :: 1 & 2 -> 3
  object :: I [iron the shirt](garment=press) unless [I'm short of time](time=rushed). :: !2 -> 1
  object :: I [turn my ancient iron down](iron=cooler) if [it's silk](fabric=silk). :: 2 -> 1
  object :: When [the darn thing is still wet](damp=true) I [hang it up](garment=hang). :: 1 -> 2
  reflex :: A whiff of [scorching](scorch=true) and my arm's [yanked the iron up](iron=lift). :: 1 -> 2
  reflex :: I feel [silk](fabric=silk) and my thumb is already [winding the dial down](iron=cooler). :: 1 -> 2
  reflex :: I notice [creases](creased=true) and next thing I know I'm [ironing](garment=press). :: 1 -> 2
  reflex :: [The iron's off the cloth](iron=lift) before I've even registered [the burnt smell](scorch=true). :: 2 -> 1
  verdict :: [Wool](fabric=wool)? I am not [putting an iron on that](garment=press). :: 1 -> !2
  verdict :: [Ironing](garment=press) [the children's clothes](owner=children)? Life's too short. :: 2 -> !1
  verdict :: [Linen](fabric=linen)? [Crank it](iron=hotter). :: 1 -> 2
  verdict :: [Not a crease](creased=false)? [Folded and done](garment=fold). :: 1 -> 2
  next :: Some mornings [I've under five minutes](time<5). Those mornings it [gets a blast of steam](garment=steam). :: 1 -> 2
  next :: Things often [come off the line not quite dry](damp=true). If they do I [put them on hangers](garment=hang). :: 1 -> 2
  next :: Occasionally [there's a scorched smell](scorch=true). That's the moment I [take the iron away](iron=lift). :: 1 -> 2
  halves :: If [it's sat in the basket and got crumpled](creased=true) I [lay it flat and iron it](garment=press). :: 1 -> 2
  halves :: When [I'm running late and have no time](time=rushed) I [find a hanger and hang it up](garment=hang). :: 1 -> 2
  pair :: If [I smell scorching](scorch=true) I [lift the iron](iron=lift) and [unplug it](?action). :: 1 -> 2 & 3
  pair :: If [it's cotton](fabric=cotton) and [creased](creased=true) I [turn it up](iron=hotter) and [iron it](garment=press). :: 1 & 2 -> 3 & 4
  ramble :: I guess I would usually [steam it](garment=steam) if [its wool](fabric=wool) my mum did it that way so thats probably where I got it from :: 2 -> 1
  ramble :: honestly i try to only [iron](garment=press) when [its actually creased](creased=true) because who has the energy :: 2 -> 1
  none :: I tried to get through the pile while the telly was on and that was the extent of it :: none
  none :: Damp linen under a hot iron smells lovely. :: none
  none :: Some weeks the pile doubles. When it does, my partner complains. :: none
---
name: riverside campsite warden
variables:
  river: {means: the river level, values: [low, normal, high]}
  unit: {means: what the camper has brought, values: [tent, caravan]}
  ground: {means: state of the field, values: [firm, boggy]}
  booked: {means: the camper has a booking, values: [true, false]}
  noisy: {means: the camper is making noise, values: [true, false]}
  night: {means: it is night, values: [true, false]}
  party: {means: size of the group, unit: people, words: {small: "< 3", big: "> 8"}}
decisions:
  pitch: {bank: pitch them by the river, top: pitch them in the top field, gravel: put them on the gravel, refuse: turn them away}
  order: {warn: give a warning, evict: make them leave}
statements: |
  tucked :: I [put on the gravel](pitch=gravel) [any caravan](unit=caravan) when [the field's a bog](ground=boggy). :: 2 & 3 -> 1
  tucked :: When [a big group](party=big) [turns up unbooked](booked=false) I [send them on their way](pitch=refuse). :: 1 & 2 -> 3
  tucked :: I [warn](order=warn) [rowdy campers](noisy=true) if [it's after dark](night=true). :: 2 & 3 -> 1
  tucked :: [Tents](unit=tent) [with a reservation](booked=true) get [the riverbank](pitch=bank), unless [the water's up](river=high). :: 1 & 2 & !4 -> 3
  tucked :: If [a stag party](?condition) [gets loud](noisy=true) I [throw them off the site](order=evict). :: 1 & 2 -> 3
  tucked :: [Small parties](party=small) [under canvas](unit=tent) I [send up to the top field](pitch=top). :: 1 & 2 -> 3
  tucked :: I never [turn away](pitch=refuse) [a walker](?condition) once [night has fallen](night=true). :: 2 & 3 -> !1
  tucked :: While [the ground's hard](ground=firm) I [site](pitch=top) [caravans](unit=caravan) in the upper field. :: 1 & 3 -> 2
  tucked :: I [evict](order=evict) [a noisy lot](noisy=true) if [there's more than six of them](party>6). :: 2 & 3 -> 1
  tucked :: If [a booked guest](booked=true) [arrives in the night](night=true) I [stick them on the hardstanding](pitch=gravel). :: 1 & 2 -> 3
  tucked :: [Night-time](night=true) [racket](noisy=true) earns [a telling-off](order=warn). :: 1 & 2 -> 3
  object :: When [a camper turns up without a booking](booked=false) I [turn the poor soul away](pitch=refuse). :: 1 -> 2
  object :: I [put our guests on the gravel](pitch=gravel) if [it's muddy underfoot](ground=boggy). :: 2 -> 1
  object :: I [give them my lovely riverside spot](pitch=bank) when [the river's down](river=low). :: 2 -> 1
  reflex :: I hear [a speaker thumping](noisy=true) and I'm halfway over [to give them a warning](order=warn). :: 1 -> 2
  reflex :: My boot sinks in [the mire](ground=boggy) and I'm [waving them onto the gravel](pitch=gravel). :: 1 -> 2
  reflex :: One glance at [the swollen river](river=high) and I've [pointed them up the hill](pitch=top). :: 1 -> 2
  verdict :: [No booking](booked=false)? [No room at the inn](pitch=refuse). :: 1 -> 2
  verdict :: [More than twelve of you](party>12)? [Not staying here](pitch=refuse). :: 1 -> 2
  verdict :: [A caravan](unit=caravan) [down on the bank](pitch=bank)? Over my dead body. :: 1 -> !2
  verdict :: [River in spate](river=high)? [Bankside pitches](pitch=bank) are off the menu. :: 1 -> !2
  next :: Some days [the river comes up](river=high). When it does I [pitch people in the top field](pitch=top). :: 1 -> 2
  next :: There's always someone who [kicks up a din](noisy=true). That's when I [have a stern word](order=warn). :: 1 -> 2
  next :: [The field can turn to soup](ground=boggy). Those times, it's [the gravel](pitch=gravel) for [caravans](unit=caravan). :: 1 & 3 -> 2
  halves :: When [the river rises and nears the top of its banks](river=high) I [walk them up and settle them in the top field](pitch=top). :: 1 -> 2
  halves :: If [they shout and bawl](noisy=true) I [go over and warn them](order=warn). :: 1 -> 2
  halves :: If [they just roll up and haven't booked](booked=false) I [say sorry and turn them round](pitch=refuse). :: 1 -> 2
  pair :: If [it's night](night=true) and [they're making a row](noisy=true) I [kick them out](order=evict). :: 1 & 2 -> 3
  pair :: With [a large group](party=big) I [use the top field](pitch=top) and [take payment up front](?action). :: 1 -> 2 & 3
  ramble :: my strategy was more or less keep an eye on the water and if [it got high](river=high) dont [put anyone by the river](pitch=bank) and that was it really :: 1 -> !2
  ramble :: I would tend to [put them by the river](pitch=bank) if [they had a tent](unit=tent), no real reason it just seemed nicer for them :: 2 -> 1
  none :: Some days the river comes up. When it does the footbridge goes under. :: none
  none :: i tried to spread people about a bit and remember who id put where but i lost track :: none
  none :: Big groups in tents leave the most litter. :: none
