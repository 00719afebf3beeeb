name: babysitting two children
variables:
  child: {means: which child, values: [toddler, older]}
  state: {means: how the child is, values: [content, bored, sleepy, hungry]}
  squabble: {means: the children are quarrelling, values: [true, false]}
  homework: {means: homework is finished, values: [true, false]}
  fever: {means: the child's temperature, unit: °C, words: {normal: "< 37.5", high: "> 38.5"}}
  weather: {means: the weather, values: [sunny, rainy]}
decisions:
  do: {park: go to the park, tv: put the television on, snack: give a snack, bed: put to bed}
  handle: {separate: separate the children, phone: phone the parents}
statements: |
  tucked :: I [take](do=park) [a bored child](state=bored) to the park unless [it's raining](weather=rainy). :: 2 & !3 -> 1
  tucked :: When [the toddler](child=toddler) [gets drowsy](state=sleepy) I [tuck him in](do=bed). :: 1 & 2 -> 3
  tucked :: [The older one](child=older) gets [telly](do=tv) once [the homework's done](homework=true). :: 1 & 3 -> 2
  tucked :: I [feed](do=snack) [a hungry kid](state=hungry) if [dinner's a long way off](?condition). :: 2 & 3 -> 1
  tucked :: If [a sleepy child](state=sleepy) [is burning up](fever=high) I [call mum and dad](handle=phone). :: 1 & 2 -> 3
  tucked :: [Fed-up children](state=bored) [on a wet day](weather=rainy) get [cartoons](do=tv). :: 1 & 2 -> 3
  tucked :: I never [take to the playground](do=park) [a feverish child](fever=high) when [it's wet out](weather=rainy). :: 2 & 3 -> !1
  tucked :: When [a visiting cousin](?condition) [starts a quarrel](squabble=true), I [put them in different rooms](handle=separate). :: 1 & 2 -> 3
  tucked :: Provided [the temperature's normal](fever=normal) I [put down for the night](do=bed) [a tired child](state=sleepy). :: 1 & 3 -> 2
  tucked :: [Peckish](state=hungry) [toddlers](child=toddler) I [give a banana](do=snack). :: 1 & 2 -> 3
  tucked :: I [ring the parents](handle=phone) about [a row](squabble=true) if [it draws blood](?condition). :: 2 & 3 -> 1
  object :: When [a child is hungry](state=hungry) I [give the little gannet a snack](do=snack). :: 1 -> 2
  object :: I [take the two rascals to the park](do=park) if [the sun's out](weather=sunny). :: 2 -> 1
  object :: I [switch on their enormous TV](do=tv) unless [there's homework left](homework=false). :: !2 -> 1
  reflex :: I hear [bickering](squabble=true) and I'm already [pulling them apart](handle=separate). :: 1 -> 2
  reflex :: My palm meets [a scorching forehead](fever=high) and my other hand's [calling their mother](handle=phone). :: 1 -> 2
  reflex :: [One big yawn](state=sleepy) and I've [whisked her up to bed](do=bed). :: 1 -> 2
  verdict :: [Homework not done](homework=false)? [TV](do=tv) is not happening. :: 1 -> !2
  verdict :: [The park](do=park), in [the rain](weather=rainy)? That's a no from me. :: 2 -> !1
  verdict :: [Tummy rumbling](state=hungry)? [Toast to the rescue](do=snack). :: 1 -> 2
  verdict :: [Nodding off](state=sleepy)? [Up the wooden hill](do=bed). :: 1 -> 2
  next :: Some afternoons [the sun comes out](weather=sunny). Those afternoons we [head for the park](do=park). :: 1 -> 2
  next :: Sooner or later [they fall out](squabble=true). When they do, I [split them up](handle=separate). :: 1 -> 2
  next :: [The thermometer might read over 38](fever>38). If it does I [get the parents on the phone](handle=phone). :: 1 -> 2
  halves :: When [she runs out of things to do and gets bored](state=bored) I [give in and put the telly on](do=tv). :: 1 -> 2
  halves :: If [they wind each other up and start arguing](squabble=true) I [wade in and part them](handle=separate). :: 1 -> 2
  halves :: Once [he's sat down and finished his homework](homework=true) we [get our coats and go to the park](do=park). :: 1 -> 2
  pair :: If [she has a high fever](fever=high) I [put her to bed](do=bed) and [phone her parents](handle=phone). :: 1 -> 2 & 3
  pair :: If [he's happy](state=content) and [it's sunny](weather=sunny) we [go to the swings](do=park). :: 1 & 2 -> 3
  ramble :: I tried not to rely on screens too much but I would [put something on the tv](do=tv) if [it was chucking it down](weather=rainy) I mean what else can you do :: 2 -> 1
  ramble :: usually what id do is [a snack](do=snack) for [the big one](child=older) when [shes finished her homework](homework=true) its kind of a bribe i suppose :: 2 & 3 -> 1
  none :: my strategy was to be the fun one and hand them back in one piece :: none
  none :: A tired toddler with nothing to do is a menace. :: none
  none :: Some nights the parents are late. If so, they pay me double. :: none
---
name: second-hand furniture restorer
variables:
  piece: {means: kind of furniture, values: [chair, table, chest]}
  wood: {means: what it is made of, values: [solid, veneer, chipboard]}
  worm: {means: it has woodworm, values: [true, false]}
  wobbly: {means: the joints are loose, values: [true, false]}
  surface: {means: state of the surface, values: [good, scratched, wet_paint]}
  price: {means: asking price, unit: pounds, words: {cheap: "< 20", dear: "> 150"}}
decisions:
  deal: {buy: buy it, pass: turn it down, haggle: offer less}
  work: {sand: sand it, glue: reglue the joints, treat: treat it with insecticide, wax: wax it}
statements: |
  tucked :: I [buy](deal=buy) [a cheap piece](price=cheap) unless [it's got worm](worm=true). :: 2 & !3 -> 1
  tucked :: [Solid](wood=solid) [tables](piece=table) I [sand back](work=sand) if [they're scratched](surface=scratched). :: 1 & 2 & 4 -> 3
  tucked :: When [a chair](piece=chair) [rocks on its joints](wobbly=true) I [reglue it](work=glue). :: 1 & 2 -> 3
  tucked :: I [haggle over](deal=haggle) [a scuffed one](surface=scratched) if [they want more than forty](price>40). :: 2 & 3 -> 1
  tucked :: If [a Georgian piece](?condition) [has woodworm](worm=true), I [dose it with killer](work=treat). :: 1 & 2 -> 3
  tucked :: [Chests](piece=chest) [with a decent finish](surface=good) just get [a coat of wax](work=wax). :: 1 & 2 -> 3
  tucked :: I never [sand](work=sand) [veneer](wood=veneer) unless [it's scratched](surface=scratched). :: 2 & !3 -> !1
  tucked :: I [walk away from](deal=pass) [rickety furniture](wobbly=true) when [it's pricey](price=dear). :: 2 & 3 -> 1
  tucked :: Provided [the van has room](?condition) I [snap up](deal=buy) [real timber](wood=solid). :: 1 & 3 -> 2
  tucked :: [Wormy](worm=true) [veneered things](wood=veneer) I [leave with the seller](deal=pass). :: 1 & 2 -> 3
  tucked :: Whenever [an expensive item](price=dear) [shows worm holes](worm=true) I [go in with a lower offer](deal=haggle). :: 1 & 2 -> 3
  object :: I [buy the piece](deal=buy) unless [it's chipboard](wood=chipboard). :: !2 -> 1
  object :: If [the old dear is wobbly](wobbly=true) I [get my smelly hide glue into the joints](work=glue). :: 1 -> 2
  object :: When [a seller asks too much](price=dear) I [make a cheeky lower offer](deal=haggle). :: 1 -> 2
  reflex :: I notice [little worm holes](worm=true) and I'm [brushing on the insecticide](work=treat) there and then. :: 1 -> 2
  reflex :: My fingertips find [scratches](surface=scratched) and [the sander's running](work=sand) before I've thought. :: 1 -> 2
  reflex :: One look at [a bargain price tag](price=cheap) and [my money's in his hand](deal=buy). :: 1 -> 2
  verdict :: [Chipboard](wood=chipboard)? [That's a no from me](deal=pass). :: 1 -> 2
  verdict :: [Woodworm](worm=true)? [Wouldn't touch it with a bargepole](deal=pass). :: 1 -> 2
  verdict :: [Wet paint](surface=wet_paint)? [Waxing](work=wax)'s out. :: 1 -> !2
  verdict :: [Over three hundred](price>300)? [Jog on](deal=pass). :: 1 -> 2
  next :: Sometimes [the joints have all worked loose](wobbly=true). When they have, I [glue them up again](work=glue). :: 1 -> 2
  next :: Once in a while [it's going for a song](price=cheap). That's when I [buy](deal=buy). :: 1 -> 2
  next :: [The top may be perfect](surface=good). If so I [simply wax it](work=wax). :: 1 -> 2
  halves :: If [it sways and creaks at the joints](wobbly=true) I [knock it apart and reglue it](work=glue). :: 1 -> 2
  halves :: When [the beetles have got in and riddled it](worm=true) I [take it outside and treat it](work=treat). :: 1 -> 2
  halves :: If [it's overpriced](price=dear) I [suck my teeth and offer less](deal=haggle). :: 1 -> 2
  pair :: If [it's scratched](surface=scratched) I [sand it](work=sand) and [wax it](work=wax). :: 1 -> 2 & 3
  pair :: If [it's solid](wood=solid) and [free of worm](worm=false) I [take it](deal=buy). :: 1 & 2 -> 3
  ramble :: I would usually try my luck and [offer a bit less](deal=haggle) on [tables](piece=table) if [they wobbled](wobbly=true) worst they can say is no right :: 2 & 3 -> 1
  ramble :: My strategy was, well I say strategy, I just [bought it](deal=buy) when [it was under 30](price<30) and crossed my fingers :: 2 -> 1
  none :: I tried to picture each one done up and think whether anyone would want it, which is more art than science :: none
  none :: Veneered tables in damp sheds peel like oranges. :: none
  none :: Chipboard? It's everywhere these days. :: none
---
name: bowling alley front desk
variables:
  group: {means: who the group is, values: [family, league, party]}
  booked: {means: the group has booked, values: [true, false]}
  drunk: {means: the customers are drunk, values: [true, false]}
  size: {means: people in the group, unit: people, words: {small: "< 4", large: "> 8"}}
  lanes: {means: free lanes, unit: lanes, words: {few: "< 2", plenty: "> 6"}}
  pins: {means: the pin machine, values: [working, jammed]}
decisions:
  desk: {lane: give them a lane, list: put them on the waiting list, refuse: refuse them, discount: give a discount}
  setup: {bumpers: raise the bumpers, reset: reset the pin machine}
statements: |
  tucked :: When [a family](group=family) [has small kids](?condition) I [put the bumpers up](setup=bumpers). :: 1 & 2 -> 3
  tucked :: I [waitlist](desk=list) [walk-ins](booked=false) unless [there's lanes to spare](lanes=plenty). :: 2 & !3 -> 1
  tucked :: [League bowlers](group=league) [with a reservation](booked=true) get [a lane right off](desk=lane). :: 1 & 2 -> 3
  tucked :: I [bounce](desk=refuse) [a drunk crowd](drunk=true) if [there's more than five of them](size>5). :: 2 & 3 -> 1
  tucked :: If [the alley's wide open](lanes=plenty) I [knock a bit off](desk=discount) for [big groups](size=large). :: 1 & 3 -> 2
  tucked :: When [a party](group=party) [shows up wasted](drunk=true) I [show them the door](desk=refuse). :: 1 & 2 -> 3
  tucked :: I [reset](setup=reset) [a jammed pinsetter](pins=jammed) as long as [nobody's back there](?condition). :: 2 & 3 -> 1
  tucked :: [Sober](drunk=false) [small groups](size=small) I [put on a lane](desk=lane). :: 1 & 2 -> 3
  tucked :: I don't [discount](desk=discount) [parties](group=party) when [we're nearly full](lanes=few). :: 2 & 3 -> !1
  tucked :: Any time [a booked group](booked=true) [finds its machine stuck](pins=jammed), [they get money off](desk=discount). :: 1 & 2 -> 3
  tucked :: [Students](?condition) [who haven't booked](booked=false) go [on the list](desk=list). :: 1 & 2 -> 3
  object :: When [a group has booked](booked=true) I [give the folks a lane](desk=lane). :: 1 -> 2
  object :: I [reset that cranky old machine](setup=reset) if [it jams](pins=jammed). :: 2 -> 1
  object :: I [add them to my scrappy little list](desk=list) when [lanes are scarce](lanes=few). :: 2 -> 1
  reflex :: I hear [the pinsetter grind to a halt](pins=jammed) and my finger's [on reset](setup=reset). :: 1 -> 2
  reflex :: I get one whiff, know [they're hammered](drunk=true), and I'm already [saying not tonight](desk=refuse). :: 1 -> 2
  reflex :: [Mom, dad and the kids](group=family) walk in and I've [popped the bumpers](setup=bumpers) out of sheer habit. :: 1 -> 2
  verdict :: [Plastered](drunk=true)? [Ain't gonna happen, go home](desk=refuse). :: 1 -> 2
  verdict :: [More than twenty people](size>20)? [No way, José](desk=refuse). :: 1 -> 2
  verdict :: [Bumpers](setup=bumpers) for [the league](group=league)? Get outta here. :: 2 -> !1
  verdict :: [No reservation](booked=false)? [Join the line](desk=list). :: 1 -> 2
  next :: Some nights [we've got lanes sitting empty all over](lanes=plenty). Those nights I [cut the price](desk=discount). :: 1 -> 2
  next :: [The machine locks up](pins=jammed) about hourly. Whenever it does I [restart it](setup=reset). :: 1 -> 2
  next :: Maybe [they called ahead and reserved](booked=true). Then I [set them up on a lane](desk=lane). :: 1 -> 2
  halves :: If [they've been drinking and can barely stand](drunk=true) I [put my foot down and refuse](desk=refuse). :: 1 -> 2
  halves :: When [we fill up and have hardly a lane left](lanes=few) I [take a name and put them on the list](desk=list). :: 1 -> 2
  halves :: If [a pin gets caught and jams the works](pins=jammed) I [go round and reset it](setup=reset). :: 1 -> 2
  pair :: For [a family](group=family) I [assign a lane](desk=lane) and [raise the bumpers](setup=bumpers). :: 1 -> 2 & 3
  pair :: If [they're drunk](drunk=true) and [they didn't book](booked=false) I [refuse](desk=refuse). :: 1 & 2 -> 3
  ramble :: I guess I'd usually [give a discount](desk=discount) to [families](group=family) if [we had lots of lanes free](lanes=plenty) like nobody told me to it just seemed fair :: 2 & 3 -> 1
  ramble :: i tried to never [give a lane](desk=lane) if [they were drunk](drunk=true) other than that pretty much anything goes :: 2 -> !1
  none :: my strategy was keep the line moving and dont make eye contact with the manager :: none
  none :: Big parties without a booking always blame us. :: none
  none :: I would usually be on shoes so the desk was all kind of new to me and I just muddled through :: none
---
name: milking a few goats
variables:
  goat: {means: the goat's experience, values: [first_timer, old_hand]}
  kicking: {means: the goat is kicking, values: [true, false]}
  udder: {means: state of the udder, values: [clean, dirty, swollen]}
  milk: {means: look of the milk, values: [smooth, lumpy]}
  yield: {means: milk given, unit: litres, words: {poor: "< 1", good: "> 3"}}
  medicated: {means: the goat is on medicine, values: [true, false]}
decisions:
  goat_care: {hobble: tie her legs, wash: wash the udder, grain: give more grain, vet: call the vet}
  pail: {keep: keep the milk, dump: pour the milk away, snatch: pull the pail clear}
statements: |
  tucked :: I [hobble](goat_care=hobble) [a kicker](kicking=true) unless [it's her first season](goat=first_timer). :: 2 & !3 -> 1
  tucked :: When [an experienced doe](goat=old_hand) [gives very little](yield=poor) I [up her grain](goat_care=grain). :: 1 & 2 -> 3
  tucked :: I [keep](pail=keep) [smooth milk](milk=smooth) provided [she's not on any drugs](medicated=false). :: 2 & 3 -> 1
  tucked :: [Clotted milk](milk=lumpy) [from a swollen udder](udder=swollen) means [the vet](goat_care=vet). :: 1 & 2 -> 3
  tucked :: I [wash](goat_care=wash) [a mucky udder](udder=dirty) once [she's stopped kicking](kicking=false). :: 2 & 3 -> 1
  tucked :: If [a pregnant goat](?condition) [has a puffed-up udder](udder=swollen) I [phone the vet](goat_care=vet). :: 1 & 2 -> 3
  tucked :: [First-timers](goat=first_timer) [that lash out](kicking=true) get [an extra scoop](goat_care=grain). :: 1 & 2 -> 3
  tucked :: I [tip out](pail=dump) [a tiny yield](yield=poor) if [the udder was dirty](udder=dirty). :: 2 & 3 -> 1
  tucked :: I won't [tie](goat_care=hobble) [a novice](goat=first_timer) while [her udder's inflamed](udder=swollen). :: 2 & 3 -> !1
  tucked :: [Thin goats](?condition) [giving over two litres](yield>2) I always [feed more](goat_care=grain). :: 1 & 2 -> 3
  tucked :: Should [a medicated animal](medicated=true) [still give lumpy milk](milk=lumpy), I [have the vet back](goat_care=vet). :: 1 & 2 -> 3
  object :: I [hobble the little madam](goat_care=hobble) if [she kicks](kicking=true). :: 2 -> 1
  object :: When [a goat is on antibiotics](medicated=true) I [pour the whole lovely pailful away](pail=dump). :: 1 -> 2
  object :: I [keep the milk](pail=keep) unless [it's lumpy](milk=lumpy). :: !2 -> 1
  reflex :: I feel [her start to kick](kicking=true) and I've [whipped the pail away](pail=snatch). :: 1 -> 2
  reflex :: [A hoof flies](kicking=true); my hand has [the bucket out of range](pail=snatch) before I know it. :: 1 -> 2
  reflex :: I see [muck on the teats](udder=dirty) and I'm already [going at them with the warm cloth](goat_care=wash). :: 1 -> 2
  verdict :: [Lumps](milk=lumpy)? [Down the drain](pail=dump). :: 1 -> 2
  verdict :: [On medication](medicated=true)? [Keeping the milk](pail=keep) is a no-no. :: 1 -> !2
  verdict :: [Hobbles](goat_care=hobble) on [an old pro](goat=old_hand)? Wouldn't dream of it. :: 2 -> !1
  verdict :: [Swollen](udder=swollen)? [One for the vet](goat_care=vet). :: 1 -> 2
  next :: Some mornings [she barely gives a cupful](yield=poor). Those mornings she gets [more grain](goat_care=grain). :: 1 -> 2
  next :: Every now and then [the milk has clots](milk=lumpy). If it has, I [discard it](pail=dump). :: 1 -> 2
  next :: Sometimes [she kicks](kicking=true). That's when I [strap her legs](goat_care=hobble). :: 1 -> 2
  halves :: If [she's lain in the muck and got her udder filthy](udder=dirty) I [fetch water and wash it](goat_care=wash). :: 1 -> 2
  halves :: When [she plays up and kicks](kicking=true) I [grab the pail and pull it clear](pail=snatch). :: 1 -> 2
  halves :: If [her milk drops off and dwindles to little](yield=poor) I [go to the bin and scoop her more grain](goat_care=grain). :: 1 -> 2
  pair :: If [it's lumpy](milk=lumpy) I [dump it](pail=dump) and [ring the vet](goat_care=vet). :: 1 -> 2 & 3
  pair :: When [the udder's clean](udder=clean) and [the milk is smooth](milk=smooth) I [save it](pail=keep). :: 1 & 2 -> 3
  ramble :: Im still learning but I would usually [throw the milk](pail=dump) if [she was having medicine](medicated=true) my neighbour says so and he has kept them forty years :: 2 -> 1
  ramble :: I tried to sort of [give extra grain](goat_care=grain) to [the new girls](goat=first_timer) when [they milked well](yield=good) as a thank you, silly really :: 2 & 3 -> 1
  none :: I tried to stay calm and keep a steady rhythm because they can tell if you're nervous apparently :: none
  none :: A first-timer with a sore udder will kick you into next week. :: none
  none :: Some springs we get triplets. When we do, nobody sleeps. :: none
---
name: proofreading for a small magazine
variables:
  author: {means: who wrote the piece, values: [staff, freelancer]}
  error: {means: kind of problem found, values: [typo, factual, libel]}
  quote: {means: the passage is a quotation, values: [true, false]}
  length: {means: length of the piece, unit: words, words: {short: "< 400", long: "> 2000"}}
  deadline: {means: time until the deadline, unit: hours, words: {near: "< 3", far: "> 48"}}
  sourced: {means: the piece names its sources, values: [true, false]}
decisions:
  mark: {fix: correct it myself, query: ask the author, stet: leave it as written, lawyer: send it to the lawyer}
  piece: {approve: pass it for print, reject: reject the piece, cut: shorten it}
statements: |
  tucked :: I [correct](mark=fix) [a typo](error=typo) unless [it's inside a quotation](quote=true). :: 2 & !3 -> 1
  tucked :: When [a freelancer](author=freelancer) [gets a fact wrong](error=factual) I [ask them about it](mark=query). :: 1 & 2 -> 3
  tucked :: [Long articles](length=long) [by staff](author=staff) I [trim](piece=cut). :: 1 & 2 -> 3
  tucked :: I [pass](piece=approve) [a properly sourced piece](sourced=true) if [the deadline's on top of us](deadline=near). :: 2 & 3 -> 1
  tucked :: If [an unsourced story](sourced=false) [looks libellous](error=libel), I [spike it](piece=reject). :: 1 & 2 -> 3
  tucked :: I [leave alone](mark=stet) [quoted speech](quote=true) except where [it's defamatory](error=libel). :: 2 & !3 -> 1
  tucked :: [Obituaries](?condition) [with factual slips](error=factual) always go [back to the writer with a question](mark=query). :: 1 & 2 -> 3
  tucked :: With [under two hours to go](deadline<2) I [put right myself](mark=fix) [any wrong facts](error=factual). :: 1 & 3 -> 2
  tucked :: I never [shorten](piece=cut) [a brief item](length=short) if [a staffer wrote it](author=staff). :: 2 & 3 -> !1
  tucked :: I [run past legal](mark=lawyer) [a cover story](?condition) when [it names no sources](sourced=false). :: 2 & 3 -> 1
  tucked :: Whenever [an outside contribution](author=freelancer) [runs over 1500 words](length>1500) it gets [pruned](piece=cut). :: 1 & 2 -> 3
  object :: I [pass the article](piece=approve) if [it names its sources](sourced=true). :: 2 -> 1
  object :: When [a writer gets a fact wrong](error=factual) I [send a polite little query](mark=query). :: 1 -> 2
  object :: I [send it to our eye-wateringly expensive lawyer](mark=lawyer) if [it might be libel](error=libel). :: 2 -> 1
  reflex :: My eye snags on [a misspelling](error=typo) and my pen's [already corrected it](mark=fix). :: 1 -> 2
  reflex :: I read [something defamatory](error=libel) and I'm [forwarding it to legal](mark=lawyer) mid-sentence. :: 1 -> 2
  reflex :: One scroll through [an endless piece](length=long) and I'm [hacking paragraphs out](piece=cut). :: 1 -> 2
  verdict :: [No sources](sourced=false)? We're [not running that](piece=reject). :: 1 -> 2
  verdict :: [Libellous](error=libel)? [Dead on arrival](piece=reject). :: 1 -> 2
  verdict :: [Correcting](mark=fix) [a quote](quote=true)? Absolutely not. :: 2 -> !1
  verdict :: [Short and sweet](length=short)? [Good to go](piece=approve). :: 1 -> 2
  next :: Some weeks [we have days in hand](deadline=far). In those weeks I [take it up with the author](mark=query). :: 1 -> 2
  next :: [A piece can come in far too long](length=long). When one does, I [cut it down](piece=cut). :: 1 -> 2
  next :: First I see if [it's a direct quotation](quote=true). If so, [it stands](mark=stet). :: 1 -> 2
  halves :: If [it goes on and on](length=long) I [sit down and shorten it](piece=cut). :: 1 -> 2
  halves :: When [the clock runs down and we're nearly out of time](deadline=near) I [go in and fix it myself](mark=fix). :: 1 -> 2
  halves :: If [a date is off and doesn't match the record](error=factual) I [write to the author and ask](mark=query). :: 1 -> 2
  pair :: For [possible libel](error=libel) I [ask the author](mark=query) and [warn the editor](?action). :: 1 -> 2 & 3
  pair :: If [it's short](length=short) and [sourced](sourced=true) I [sign it off](piece=approve). :: 1 & 2 -> 3
  ramble :: Broadly I think what I tried to do was [query](mark=query) [factual things](error=factual) when [there was lots of time](deadline=far), though I wouldn't swear I was consistent about it :: 2 & 3 -> 1
  ramble :: i would usually just [fix it](mark=fix) if [its only a typo](error=typo) no point bothering anyone is there :: 2 -> 1
  none :: my strategy was to read it backwards a line at a time which someone told me about years ago and I tried to take breaks :: none
  none :: Long pieces near the deadline are where the howlers hide. :: none
  none :: I tried to be thorough but honestly after the tenth one it all blurs together and I couldnt tell you what I did :: none
