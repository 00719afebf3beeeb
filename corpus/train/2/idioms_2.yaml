name: open plan office day
variables:
  workload: {means: workload, values: [light, heavy]}
  deadline: {means: time to deadline, unit: h, words: {near: "< 4", distant: "> 72"}}
  boss_in: {means: manager present, values: [true, false]}
  boss_mood: {means: manager's mood, values: [good, bad]}
  focus: {means: concentration, values: [poor, good]}
  network: {means: connection speed, values: [slow, fast]}
decisions:
  work: {overtime: work late, home: go home early, delegate: delegate, rest: take a break}
  ask: {raise: request a pay rise, avoid: avoid the manager}
statements: |
  spoken :: [Snowed under](workload=heavy), I [burn the midnight oil](work=overtime). :: 1 -> 2
  and :: If [I'm twiddling my thumbs](workload=light) and [the cat's away](boss_in=false), I [slope off](work=home). :: 1 & 2 -> 3
  plain :: I [give her a wide berth](ask=avoid) when [she's on the warpath](boss_mood=bad). :: 2 -> 1
  and :: When [the gaffer's at his desk](boss_in=true) and [full of the joys of spring](boss_mood=good), I [angle for more money](ask=raise). :: 1 & 2 -> 3
  plain :: If [I've read the same line five times](focus=poor), I [stretch my legs](work=rest). :: 1 -> 2
  prohibit :: I never [stop for a cuppa](work=rest) while [I'm in the zone](focus=good). :: 2 -> !1
  unless :: When [pages take an age to load](network=slow) I [bunk off](work=home), unless [it's the eleventh hour](deadline=near). :: 1 & !3 -> 2
  past :: [I had far too much on my plate](workload=heavy), so I [palmed some off on Raj](work=delegate). :: 1 -> 2
  prohibit :: Don't [stay on after hours](work=overtime) if [it isn't due for weeks](deadline=distant). :: 2 -> !1
  context :: And when [it's due any minute](deadline=near)? I [farm bits out](work=delegate). :: 1 -> 2
  and :: [Wifi going like the clappers](network=fast), [me firing on all cylinders](focus=good): I'll [plough on into the evening](work=overtime). :: 1 & 2 -> 3
  or :: If [my mind keeps wandering](focus=poor) or [all I get is the spinning wheel](network=slow), I [take five](work=rest). :: 1 | 2 -> 3
  temporal :: I [keep out of his way](ask=avoid) until [he's cheered up](boss_mood=good). :: 1 U 2
  two :: If [he got out of bed the wrong side](boss_mood=bad) I [make myself scarce](ask=avoid); if not, I [bring up my salary](ask=raise). :: 1 -> 2; !1 -> 3
  plain :: With [tumbleweed in my in-tray](workload=light) I [knock off at three](work=home). :: 1 -> 2
  unknown :: When [the client's spitting feathers](?condition) I [stay till the cleaners come](work=overtime). :: 1 -> 2
  unknown :: If [the internet's crawling](network=slow) I [moan to IT](?action). :: 1 -> 2
  none :: When she's in a strop the whole floor goes silent. :: none
  none :: Dave sneaks out the moment the boss is off site. :: none
  context :: There are days [I'm up to my eyeballs](workload=heavy). I [hand stuff over to the juniors](work=delegate). Except when [there's no rush on it for ages](deadline=distant). :: 1 & !3 -> 2
---
name: primary classroom
variables:
  noise: {means: noise, values: [quiet, loud]}
  attention: {means: pupil attention, values: [low, high]}
  understanding: {means: comprehension, values: [poor, good]}
  behaviour: {means: conduct, values: [good, bad]}
  wet: {means: raining, values: [true, false]}
  time: {means: lesson time left, unit: min, words: {little: "< 5", plenty: "> 25"}}
decisions:
  lesson: {repeat: explain again, advance: start the next topic, outside: go outdoors}
  response: {praise: praise the class, scold: reprimand the class}
statements: |
  plain :: When [it's gone right over their heads](understanding=poor), I [take it from the top](lesson=repeat). :: 1 -> 2
  plain :: I [press on](lesson=advance) once [the penny's dropped](understanding=good). :: 2 -> 1
  spoken :: [Running riot](behaviour=bad)? I [read them the riot act](response=scold). :: 1 -> 2
  and :: If [they've been good as gold](behaviour=good) and [it's dry out](wet=false), we [head for the playground](lesson=outside). :: 1 & 2 -> 3
  unless :: When [they're away with the fairies](attention=low) I [get them some fresh air](lesson=outside), unless [it's tipping it down](wet=true). :: 1 & !3 -> 2
  and :: [Hanging on my every word](attention=high), with [the bell a long way off](time=plenty), I [crack on with something new](lesson=advance). :: 1 & 2 -> 3
  past :: [The din was lifting the roof](noise=loud), so I [gave them an earful](response=scold). :: 1 -> 2
  plain :: I [give them a pat on the back](response=praise) if [there's not a peep out of them](noise=quiet). :: 2 -> 1
  prohibit :: Never [open a new chapter](lesson=advance) when [the bell's about to go](time=little). :: 2 -> !1
  or :: [Blank, baffled faces](understanding=poor) or [half of them staring out of the window](attention=low) and I [go back over it](lesson=repeat). :: 1 | 2 -> 3
  context :: Head: What if [they're little angels](behaviour=good)? Teacher: I [sing their praises](response=praise). :: 1 -> 2
  temporal :: I [keep rehashing it](lesson=repeat) until [it clicks](understanding=good). :: 1 U 2
  two :: If [they're playing up](behaviour=bad) I [tick them off](response=scold), otherwise it's [gold stars all round](response=praise). :: 1 -> 2; !1 -> 3
  prohibit :: We don't [troop out to the field](lesson=outside) when [the heavens have opened](wet=true). :: 2 -> !1
  and :: If [they're all ears](attention=high) yet [still all at sea](understanding=poor), I [have another go at putting it across](lesson=repeat). :: 1 & 2 -> 3
  unknown :: When [I've lost the thread myself](?condition) I [run through it once more](lesson=repeat). :: 1 -> 2
  unknown :: If [it's a deafening hubbub](noise=loud) I [clap a rhythm](?action). :: 1 -> 2
  none :: When it's chucking it down they're climbing the walls by two. :: none
  none :: Should you tear a strip off them if they're acting up? Opinions differ. :: none
  temporal :: If [they haven't the foggiest](understanding=poor), next lesson I [recap](lesson=repeat). :: 1 -> X 2
---
name: allotment watering
variables:
  soil: {means: soil moisture, unit: "%", words: {dry: "< 15", wet: "> 60"}}
  air: {means: air humidity, unit: "%", words: {dry: "< 30", humid: "> 80"}}
  sky: {means: cloud cover, values: [clear, overcast]}
  weeds: {means: weed amount, values: [few, many]}
  pests: {means: pests present, values: [true, false]}
  crop: {means: crop maturity, values: [unripe, ripe]}
decisions:
  task: {water: irrigate, weed: remove weeds, harvest: harvest, spray: apply pesticide, rest: do nothing}
statements: |
  plain :: When [the beds are like dust](soil=dry) I [give them a good soak](task=water). :: 1 -> 2
  prohibit :: I never [get the hose out](task=water) if [it squelches underfoot](soil=wet). :: 2 -> !1
  spoken :: [Dandelions and bindweed everywhere](weeds=many), so I [get busy with the hoe](task=weed). :: 1 -> 2
  and :: If [the tomatoes are red and ready](crop=ripe) and [there's nothing but blue overhead](sky=clear), I [bring them in](task=harvest). :: 1 & 2 -> 3
  unless :: I [zap them with the bug gun](task=spray) when [the beans are crawling with blackfly](pests=true), unless [it's muggy](air=humid). :: 2 & !3 -> 1
  and :: With [hardly a stray nettle](weeds=few) and [not a slug in sight](pests=false), I [put my feet up](task=rest). :: 1 & 2 -> 3
  prohibit :: Don't [pick them](task=harvest) while [they're green and hard as bullets](crop=unripe). :: 2 -> !1
  past :: [It was so close and sticky](air=humid) that I [just loafed in the shed](task=rest). :: 1 -> 2
  or :: If [the ground's cracking](soil=dry) or [it's that desert sort of breeze that chaps your lips](air=dry), I [go round with the can](task=water). :: 1 | 2 -> 3
  context :: What about [a grey, leaden day](sky=overcast)? Those I spend [yanking out couch grass](task=weed). :: 1 -> 2
  temporal :: I [leave the sprinkler going](task=water) until [the earth's sodden](soil=wet). :: 1 U 2
  two :: [Something's been munching the cabbages](pests=true), I [reach for the chemicals](task=spray); [plot's a jungle](weeds=many), I [grub it all out](task=weed). :: 1 -> 2; 3 -> 4
  plain :: I [fill my basket](task=harvest) as soon as [the plums are dropping into your hand](crop=ripe). :: 2 -> 1
  unless :: I won't [dose them with anything](task=spray) unless [the greenfly have moved in](pests=true). :: !2 -> !1
  and :: [Wall-to-wall sunshine](sky=clear) on [parched ground](soil=dry) and I [give everything a drink](task=water). :: 1 & 2 -> 3
  unknown :: If [the water butt's run dry](?condition) I [take it easy](task=rest). :: 1 -> 2
  unknown :: When [it's a swamp down there](soil=wet) I [lay planks](?action). :: 1 -> 2
  none :: If it's muggy the blight goes through the spuds in days. :: none
  none :: Old Ken drenches his every night, bone dry or not. :: none
  context :: Sometimes [they've a way to go before they're fit to eat](crop=unripe). Then I [let things be](task=rest). :: 1 -> 2
---
name: morning run
variables:
  legs: {means: muscle state, values: [fresh, sore]}
  breath: {means: breathing effort, values: [easy, laboured]}
  slope: {means: gradient, values: [uphill, flat, downhill]}
  grip: {means: surface traction, values: [good, slippery]}
  motivation: {means: motivation, values: [low, high]}
  slept: {means: slept well, values: [true, false]}
decisions:
  pace: {faster: accelerate, slower: decelerate, walk: walk}
  plan: {extend: lengthen the route, shorten: shorten the route, skip: cancel the run}
statements: |
  spoken :: [Puffing like a steam train](breath=laboured), I [ease off](pace=slower). :: 1 -> 2
  and :: When [I've a spring in my step](legs=fresh) and [I'm raring to go](motivation=high), I [tack on another loop](plan=extend). :: 1 & 2 -> 3
  plain :: I [give it a miss](plan=skip) if [I tossed and turned all night](slept=false). :: 2 -> 1
  plain :: If [the pavement's a skating rink](grip=slippery), I [drop to a stroll](pace=walk). :: 1 -> 2
  unless :: [Once gravity's on my side](slope=downhill) I [let rip](pace=faster), unless [it's greasy underfoot](grip=slippery). :: 1 & !3 -> 2
  or :: If [my calves are screaming](legs=sore) or [my heart's not in it](motivation=low), I [cut a corner off and head home](plan=shorten). :: 1 | 2 -> 3
  and :: With [the road like a pancake](slope=flat) and [enough puff to hold a chat](breath=easy), I [put the hammer down](pace=faster). :: 1 & 2 -> 3
  prohibit :: I never [bail on it](plan=skip) after [a solid eight hours' kip](slept=true). :: 2 -> !1
  past :: [The lane reared up like a wall](slope=uphill), so I [took my foot off the gas](pace=slower). :: 1 -> 2
  context :: And if [you just can't be bothered](motivation=low)? I [stay under the duvet](plan=skip). :: 1 -> 2
  temporal :: I [amble along](pace=walk) until [I've got my wind back](breath=easy). :: 1 U 2
  plain :: Only where [my soles really bite](grip=good) do I [kick on](pace=faster). :: 1 -> 2
  two :: If [I'm stiff as a board](legs=sore) I [do the mini version](plan=shorten), otherwise I [go the long way round](plan=extend). :: 1 -> 2; !1 -> 3
  and :: [Gasping](breath=laboured) [on a climb](slope=uphill), I [hike it](pace=walk). :: 1 & 2 -> 3
  and :: I [go the extra mile](plan=extend) if [I was out like a light till the alarm](slept=true) and [nothing aches](legs=fresh). :: 2 & 3 -> 1
  unknown :: When [my blister's giving me gyp](?condition) I [turn back early](plan=shorten). :: 1 -> 2
  unknown :: If [I'm fired up](motivation=high) I [sign up for a race](?action). :: 1 -> 2
  none :: If I haven't had a wink, every hill feels like Everest. :: none
  none :: I used to push on with jelly legs, but those days are gone. :: none
  context :: Do you [step on it](pace=faster) when [you're wheezing](breath=laboured)? God, no. :: 2 -> !1
---
name: cooking a stew
variables:
  salt: {means: saltiness, values: [low, right, high]}
  spice: {means: spiciness, values: [mild, hot]}
  pot: {means: pot temperature, unit: C, words: {cool: "< 60", boiling: "> 98"}}
  thickness: {means: consistency, values: [thin, thick]}
  meat: {means: meat texture, values: [tough, tender]}
  guests: {means: guests have arrived, values: [true, false]}
decisions:
  hob: {up: increase heat, down: reduce heat, serve: serve}
  add: {water: add water, flour: add flour, seasoning: add salt, yoghurt: add yoghurt}
statements: |
  spoken :: [Blows your head off](spice=hot)? I [swirl in something cool and creamy](add=yoghurt). :: 1 -> 2
  plain :: If [it tastes like the North Sea](salt=high), I [let it down from the tap](add=water). :: 1 -> 2
  plain :: I [whisk in a bit of roux](add=flour) when [it runs off the ladle like dishwater](thickness=thin). :: 2 -> 1
  plain :: When [the spoon stands up by itself](thickness=thick) I [give it a splash from the kettle](add=water). :: 1 -> 2
  and :: Once [the beef's falling off the bone](meat=tender) and [everyone's turned up](guests=true), I [dish up](hob=serve). :: 1 & 2 -> 3
  prohibit :: Never [plate it](hob=serve) while [the lamb's like old boots](meat=tough). :: 2 -> !1
  two :: [Bubbling like a volcano](pot=boiling), I [knock the gas back](hob=down); [barely lukewarm](pot=cool), I [whack it up](hob=up). :: 1 -> 2; 3 -> 4
  past :: [It was crying out for seasoning](salt=low), so I [threw in a pinch of Maldon](add=seasoning). :: 1 -> 2
  unless :: If [there's no sign of them yet](guests=false) I [drop the flame](hob=down), unless [the pan's gone tepid](pot=cool). :: 1 & !3 -> 2
  prohibit :: I don't [dollop in the Greek stuff](add=yoghurt) if [it's got no kick](spice=mild). :: 2 -> !1
  context :: And when [the seasoning's spot on](salt=right)? I [ladle it out](hob=serve). :: 1 -> 2
  temporal :: I [keep the ring turned low](hob=down) until [the chunks melt in the mouth](meat=tender). :: 1 U 2
  or :: If [it's gone like wallpaper paste](thickness=thick) or [it's briny](salt=high), I [loosen it with a cupful from the tap](add=water). :: 1 | 2 -> 3
  and :: [Doorbell's gone and they're in the hall](guests=true), [gravy's still runny](thickness=thin), I [go full blast](hob=up) and [shake in some plain white](add=flour). :: 1 & 2 -> 3 & 4
  plain :: Whenever [the chilli has my eyes streaming](spice=hot), [in goes the natural yog](add=yoghurt). :: 1 -> 2
  unknown :: If [the carrots are still like rocks](?condition) I [turn the burner higher](hob=up). :: 1 -> 2
  unknown :: When [it wouldn't make a baby's tongue tingle](spice=mild) I [chop in a scotch bonnet](?action). :: 1 -> 2
  none :: If it's going like the clappers the meat turns to rubber. :: none
  none :: Nan chucked salt in whatever it tasted like. :: none
  context :: Now and then [you could chew a piece all night](meat=tough). I [put it on a gentler flame](hob=down) in that case. :: 1 -> 2
---
name: roofing crew
variables:
  visibility: {means: visibility, unit: m, words: {poor: "< 50", good: "> 2000"}}
  light: {means: daylight level, values: [dark, bright]}
  ice: {means: ice present, values: [true, false]}
  storm: {means: thunderstorm nearby, values: [true, false]}
  crew: {means: staffing, values: [short, full]}
  schedule: {means: progress against plan, values: [behind, ahead]}
decisions:
  site: {work: work on the roof, descend: come down, cover: cover with tarpaulin, hire: hire extra labour, finish: end the shift}
statements: |
  spoken :: [Proper pea-souper](visibility=poor), we [get back on terra firma](site=descend). :: 1 -> 2
  plain :: We [sheet it over](site=cover) when [there's rumbling and flashes over the hill](storm=true). :: 2 -> 1
  and :: If [we're two men down](crew=short) and [playing catch-up](schedule=behind), I [ring the agency for bodies](site=hire). :: 1 & 2 -> 3
  prohibit :: Nobody [goes up tiling](site=work) if [the battens are glazed with frost](ice=true). :: 2 -> !1
  plain :: When [night's drawn in](light=dark), we [clock off](site=finish). :: 1 -> 2
  and :: [You can see for miles](visibility=good), [everyone's shown up](crew=full), so we [get stuck into the slates](site=work). :: 1 & 2 -> 3
  past :: [We had days in hand](schedule=ahead), so I [sent the lads home](site=finish). :: 1 -> 2
  unless :: We [crack on up top](site=work) [while the sun's up](light=bright), unless [lightning's about](storm=true). :: 2 & !3 -> 1
  and :: Provided [it's all thawed](ice=false) and [there's no hint of lightning](storm=false), we [carry on laying](site=work). :: 1 & 2 -> 3
  context :: Apprentice: What if [I can't see the chimney for fog](visibility=poor)? Foreman: You [get yourself off there](site=descend). :: 1 -> 2
  or :: [Forks of lightning](storm=true) or [a frozen sheen on the felt](ice=true), and it's [everyone off the scaffold](site=descend). :: 1 | 2 -> 3
  temporal :: We [keep hammering away](site=work) till [dusk has fallen](light=dark). :: 1 U 2
  prohibit :: I don't [take on casuals](site=hire) with [all hands on deck](crew=full). :: 2 -> !1
  two :: [Slipping on the programme](schedule=behind), I [draft in a subbie](site=hire). [Streets in front of it](schedule=ahead), we [have an early bath](site=finish). :: 1 -> 2; 3 -> 4
  plain :: [A skeleton gang](crew=short) means I [bring in another pair of hands](site=hire). :: 1 -> 2
  unknown :: If [the tile delivery's running behind](?condition) we [call it quits](site=finish). :: 1 -> 2
  unknown :: When [it's gone pitch black](light=dark) we [rig up floodlamps](?action). :: 1 -> 2
  none :: On a crystal clear day you can see the coast from up there. :: none
  none :: Cowboys will stay up there with lightning all round them. :: none
  context :: Some mornings [we're thin on the ground](crew=short). We [throw the plastic over](site=cover) and [pack up](site=finish). :: 1 -> 2 & 3
---
name: trying on clothes
variables:
  fit: {means: fit, values: [tight, right, loose]}
  cost: {means: price, unit: pounds, words: {cheap: "< 15", expensive: "> 90"}}
  balance: {means: bank balance, unit: pounds, words: {low: "< 50", high: "> 1000"}}
  quality: {means: build quality, values: [poor, good]}
  i_like: {means: I like it, values: [true, false]}
  friend_likes: {means: my friend approves, values: [true, false]}
decisions:
  garment: {buy: purchase, reject: return it to the rack, bigger: try a larger size, smaller: try a smaller size}
statements: |
  spoken :: [Can't do the zip up](fit=tight), I [go up one](garment=bigger). :: 1 -> 2
  plain :: I [ask for the next one down](garment=smaller) if [I'm swimming in it](fit=loose). :: 2 -> 1
  and :: When [it's like a glove](fit=right) and [it's a steal](cost=cheap), I [snap it up](garment=buy). :: 1 & 2 -> 3
  or :: If [it'd break the bank](cost=expensive) or [it's coming apart at the seams](quality=poor), I [hang it back up](garment=reject). :: 1 | 2 -> 3
  unless :: If [I've fallen for it](i_like=true) I [take it to the till](garment=buy), unless [I'm brassic](balance=low). :: 1 & !3 -> 2
  plain :: When [Jo wrinkles her nose](friend_likes=false), I [leave it](garment=reject). :: 1 -> 2
  and :: [Thumbs up from my mate](friend_likes=true) and [it's made to last](quality=good)? [Sold](garment=buy). :: 1 & 2 -> 3
  prohibit :: I never [fork out](garment=buy) for [something that's not my cup of tea](i_like=false). :: 2 -> !1
  past :: [I was rolling in it](balance=high), so I [treated myself](garment=buy). :: 1 -> 2
  context :: What if [it hangs off you like a tent](fit=loose)? I [drop a size](garment=smaller). :: 1 -> 2
  and :: If [the tag makes my eyes water](cost=expensive) and [I'm scraping by till payday](balance=low), I [walk away](garment=reject). :: 1 & 2 -> 3
  two :: If [it's right up my street](i_like=true) I [bag it](garment=buy), and if not [back it goes](garment=reject). :: 1 -> 2; !1 -> 3
  temporal :: I [keep going roomier](garment=bigger) until [it sits perfectly](fit=right). :: 1 U 2
  and :: [Flimsy tat](quality=poor) that [leaves me cold](i_like=false) [stays in the shop](garment=reject). :: 1 & 2 -> 3
  plain :: Whenever [the buttons are straining](fit=tight) I [fetch the one above](garment=bigger). :: 1 -> 2
  unknown :: If [the assistant gushes over it](?condition) I [get my card out](garment=buy). :: 1 -> 2
  unknown :: When [it costs a bomb](cost=expensive) I [look for it second-hand](?action). :: 1 -> 2
  none :: If it's dirt cheap it tends to fall to bits in the wash. :: none
  none :: Jo splashes out even when she's overdrawn. :: none
  context :: Sometimes [it's peanuts](cost=cheap). I [have it](garment=buy). Unless [my pal says it's hideous](friend_likes=false). :: 1 & !3 -> 2
---
name: band rehearsal
variables:
  tempo: {means: tempo, values: [slow, right, fast]}
  tuning: {means: in tune, values: [true, false]}
  together: {means: ensemble is synchronised, values: [true, false]}
  vocals: {means: vocal level, values: [quiet, loud]}
  drums: {means: drum level, values: [quiet, loud]}
  morale: {means: morale, values: [low, high]}
decisions:
  song: {restart: start again, next: go to the next song, pause: take a break, click: use a metronome}
  mic: {up: raise the microphone gain, down: lower the microphone gain}
statements: |
  spoken :: [We're galloping away with it](tempo=fast), I [put the click on](song=click). :: 1 -> 2
  plain :: I [take it from the top](song=restart) if [we're all coming in at different moments](together=false). :: 2 -> 1
  and :: When [we're locked in](together=true) and [every note's bang on pitch](tuning=true), we [move down the setlist](song=next). :: 1 & 2 -> 3
  or :: If [the singer's getting lost in the mix](vocals=quiet) or [the kit's thundering](drums=loud), I [give her more juice](mic=up). :: 1 | 2 -> 3
  plain :: When [her voice is drowning us all out](vocals=loud) I [pull her fader back](mic=down). :: 1 -> 2
  past :: [Everyone was down in the dumps](morale=low), so we [stepped out for a breather](song=pause). :: 1 -> 2
  unless :: We [roll on to another number](song=next) unless [the guitars sound sour](tuning=false). :: !2 -> 1
  plain :: If [it's dragging like a funeral march](tempo=slow), I [get the tick-tock going](song=click). :: 1 -> 2
  prohibit :: Never [call a tea stop](song=pause) when [spirits are sky high](morale=high). :: 2 -> !1
  context :: And if [Mick's just tickling the snare](drums=quiet)? I [trim the singer's channel](mic=down). :: 1 -> 2
  temporal :: We [go round again](song=restart) until [we're tight as a unit](together=true). :: 1 U 2
  prohibit :: I don't [bother with the click](song=click) if [the speed's spot on](tempo=right). :: 2 -> !1
  and :: If [somebody's flat](tuning=false) and [we're all fed up](morale=low), we [down instruments for ten](song=pause). :: 1 & 2 -> 3
  two :: [Frontman mumbling](vocals=quiet), I [boost him](mic=up); [frontman bellowing](vocals=loud), I [rein him in](mic=down). :: 1 -> 2; 3 -> 4
  and :: I [count us back in](song=restart) and [switch on the beeper](song=click) when [we're rushing](tempo=fast). :: 3 -> 1 & 2
  unknown :: When [the bass is rattling my fillings](?condition) I [push the singer up](mic=up). :: 1 -> 2
  unknown :: If [he's knocking seven bells out of the toms](drums=loud) I [put earplugs in](?action). :: 1 -> 2
  none :: When we're buzzing we always end up racing. :: none
  none :: Our old guitarist would stop dead if anything was off key. :: none
  context :: Would you [run it back](song=restart) when [it's a train wreck, nobody in step](together=false)? Every time. :: 2 -> 1
