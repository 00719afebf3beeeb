name: nursery key worker
variables:
  mood: {means: the child's mood, values: [happy, tearful, tantrum]}
  sleepy: {means: the child is tired, values: [true, false]}
  temperature: {means: the child's temperature, unit: °C, words: {normal: "< 37.5", feverish: "> 38"}}
  outdoors: {means: temperature outside, unit: °C, words: {cold: "< 4", hot: "> 28"}}
  lunch_in: {means: time until lunch, unit: minutes, words: {soon: "< 20", ages: "> 90"}}
  bump: {means: where the child was hurt, values: [nowhere, knee, head]}
decisions:
  child: {cuddle: comfort the child, nap: put the child down to sleep, snack: give a snack, ignore: deliberately pay no attention}
  next: {ring: phone the parents, garden: take the children outside}
statements: |
  bare :: [Eye-rubbing and yawning](sleepy=true) is my cue for [cot time](child=nap). :: 1 -> 2
  restated :: If [the bottom lip's going and the tears start](mood=tearful), I [scoop them up and give them a squeeze](child=cuddle). :: 1 -> 2
  negative :: [A full-blown paddy](mood=tantrum) I [take no notice of](child=ignore). :: 1 -> 2
  answer :: Q: Presumably you [call home](next=ring) for [a knock on the head](bump=head)? A: We have to, and I always do. :: 2 -> 1
  none :: Grandparents hand out biscuits the second anyone cries. :: none
  aside :: We've a lovely big lawn with a mud kitchen. The parents raised the money for it. When [lunch is a long way off](lunch_in=ages), [out we all troop](next=garden). :: 1 -> 2
  logic :: [A bumped knee](bump=knee) or [head](bump=head) gets [a hug](child=cuddle). :: 1 | 2 -> 3
  prohibit :: I'd be mad to [hand out snacks](child=snack) [right before dinner](lunch_in=soon), and I never have. :: 2 -> !1
  unknown :: [Weepy](mood=tearful) [new starters](?condition) I [keep on my lap](child=cuddle). :: 1 & 2 -> 3
  pair :: When [they're burning up](temperature=feverish) I [get Mum on the phone](next=ring) and [lay them down for a sleep](child=nap). :: 1 -> 2 & 3
  answer :: [Grazed knee](bump=knee)? [Cuddle](child=cuddle). Works wonders. :: 1 -> 2
  repair :: If it's over thirty-eight, or no, [thirty-seven point eight and up](temperature>=37.8), I [ring the parents](next=ring). :: 1 -> 2
  restated :: [Dead on their feet](sleepy=true), I [tuck them in and let them drop off](child=nap). :: 1 -> 2
  none :: They get clingy if they're tired. :: none
  logic :: We [play outside](next=garden) as long as it's neither [bitter](outdoors=cold) nor [baking](outdoors=hot). :: !2 & !3 -> 1
  aside :: If [he's throwing himself on the floor screaming](mood=tantrum), I [look the other way](child=ignore). It sounds harsh. It's over in two minutes, though, without an audience. :: 1 -> 2
  answer :: Q: Would you [let them nap](child=nap) after [banging their head](bump=head)? A: Oh no, never. :: 2 -> !1
  negative :: When [she's kicking off](mood=tantrum) and [isn't hurt](bump=nowhere), I [don't rise to it](child=ignore). :: 1 & 2 -> 3
  bare :: [Sixty minutes or more till lunch](lunch_in>=60), [fruit and crackers](child=snack). :: 1 -> 2
  pair :: For [a head bump](bump=head) I [fill in an accident form](?action) and [let the family know by phone](next=ring). :: 1 -> 2 & 3
  none :: Q: Do you go outside more when they're happy? A: Not particularly. :: none
  prohibit :: [Blanking](child=ignore) [a child who's sobbing](mood=tearful) goes against everything I believe; I won't. :: 2 -> !1
  answer :: What about [a tantrum](mood=tantrum) when [they're overtired](sleepy=true)? Oh, [bed](child=nap). :: 1 & 2 -> 3
  unknown :: I [offer a bite to eat](child=snack) if [they're grizzling](mood=tearful) and [missed breakfast](?condition). :: 2 & 3 -> 1
  logic :: I [phone home](next=ring) about [a fever](temperature=feverish) even if they're running around quite happily. :: 2 -> 1
  past :: [He was all smiles](mood=happy) and [wide awake](sleepy=false), so I [took him out to the sandpit](next=garden). :: 1 & 2 -> 3
  restated :: If [they're running a temperature](temperature=feverish) I [look up the number and give Dad a bell](next=ring). :: 1 -> 2
  aside :: My colleague always picks up the criers. With [a crying child](mood=tearful) I [do likewise](child=cuddle). :: 1 -> 2
  none :: We used to wheel them outside to sleep in all weathers, back in the eighties. :: none
  answer :: Q: Do you [ring home](next=ring) about [tears](mood=tearful)? A: Only if [they feel hot](temperature=feverish) as well. :: 2 & 3 -> 1
  logic :: [Sleepy ones](sleepy=true) [go down](child=nap), unless [it's nearly lunch](lunch_in=soon) or [they've hit their head](bump=head). :: 1 & !(3 | 4) -> 2
  unknown :: On [a dry](?condition) day [above ten degrees](outdoors>10), it's [wellies on and into the garden](next=garden). :: 1 & 2 -> 3
  none :: It's a room of twelve two-year-olds, mostly cheerful. :: none
  prohibit :: In [blazing heat](outdoors=hot), [the garden](next=garden) is ruled out. :: 1 -> !2
---
name: second-hand record dealer at a fair
variables:
  vinyl: {means: condition of the disc, values: [mint, scuffed, warped]}
  sleeve: {means: condition of the cover, values: [mint, tatty]}
  asking: {means: price the seller wants, unit: pounds, words: {cheap: "< 5", steep: "> 50"}}
  copies: {means: copies I already have, unit: copies, words: {few: "< 2", loads: "> 5"}}
  pressing: {means: which pressing it is, values: [original, reissue, bootleg]}
  closing: {means: the fair is about to close, values: [true, false]}
decisions:
  deal: {buy: buy it, haggle: offer less, pass: pass on it, later: put off deciding}
  inspect: {play: listen to it, lookup: look up its value}
statements: |
  answer :: [Warped](vinyl=warped)? [No thanks](deal=pass). :: 1 -> 2
  restated :: If [it's going for peanuts](asking=cheap) I [get my wallet out and pay the man](deal=buy). :: 1 -> 2
  logic :: When both [the disc](vinyl=mint) and [the cover are pristine](sleeve=mint), I [snap it up](deal=buy). :: 1 & 2 -> 3
  none :: Collectors will pay anything if it's a first pressing. :: none
  negative :: [Bootlegs](pressing=bootleg) I [leave well alone](deal=pass). :: 1 -> 2
  aside :: By four o'clock nobody wants to carry boxes back to the van. So when [they're starting to pack up](closing=true), I [go in low](deal=haggle). It nearly always works. :: 1 -> 2
  bare :: [Surface marks](vinyl=scuffed) call for [a spin on the portable](inspect=play). :: 1 -> 2
  prohibit :: Wild horses couldn't make me [shell out for](deal=buy) [a dished, wavy record](vinyl=warped). :: 2 -> !1
  unknown :: [An original](pressing=original) [jazz](?condition) LP, I [have it off him](deal=buy). :: 1 & 2 -> 3
  pair :: If [he's asking a fortune](asking=steep) I [check the going rate on my phone](inspect=lookup) and [try to beat him down](deal=haggle). :: 1 -> 2 & 3
  answer :: Q: So [a dog-eared sleeve](sleeve=tatty) is grounds to [haggle](deal=haggle)? A: For me, always. :: 1 -> 2
  repair :: If I've got three, no, [four or more at home](copies>=4), I [walk past](deal=pass). :: 1 -> 2
  restated :: With [a battered cover](sleeve=tatty) I [suck my teeth and make a cheeky offer](deal=haggle). :: 1 -> 2
  none :: If it's a reissue the barcode gives it away. :: none
  logic :: [A reissue](pressing=reissue) or [a boot](pressing=bootleg) I [skip](deal=pass), however cheap. :: 1 | 2 -> 3
  aside :: [First pressings](pressing=original) I [price-check online](inspect=lookup). The market moves every month. [Anything dear](asking=steep), ditto. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [buy](deal=buy) one [you've got stacks of](copies=loads)? A: Nope, never. :: 2 -> !1
  negative :: If [it's pricey](asking=steep) and [the day's still young](closing=false), I [hold off and think about it](deal=later). :: 1 & 2 -> 3
  bare :: [Three quid or less](asking<=3), you [just buy it](deal=buy). :: 1 -> 2
  pair :: [A scuffed one](vinyl=scuffed) I [wipe with my cloth](?action) and [give a listen](inspect=play). :: 1 -> 2 & 3
  none :: Q: Do you listen to the reissues? A: Is that a trick question? :: none
  prohibit :: I consider it bad manners to [quibble](deal=haggle) over [bargain-bin prices](asking=cheap), so I don't. :: 2 -> !1
  answer :: And if [you're nearly out of that title](copies=few)? Then [it's coming home with me](deal=buy). :: 1 -> 2
  unknown :: I [knock him down a bit](deal=haggle) on [the expensive ones](asking=steep), except if [he's a mate](?condition). :: 2 & !3 -> 1
  logic :: I'll [take it](deal=buy) if [it's original](pressing=original) and either [the vinyl's flawless](vinyl=mint) or [it's dirt cheap](asking=cheap). :: 2 & (3 | 4) -> 1
  past :: [He wanted over eighty pounds](asking>80), so I [said I'd come back after lunch and decide](deal=later). :: 1 -> 2
  restated :: When [there are hairlines on it](vinyl=scuffed) I [stick the headphones on and drop the needle](inspect=play). :: 1 -> 2
  aside :: If [it's the real first press](pressing=original), [sold](deal=buy). Those pay my stall rent. The rest I [put back in the crate](deal=pass). :: 1 -> 2; !1 -> 3
  none :: Back in the nineties I would buy any bootleg going, but that was another life. :: none
  answer :: Q: You'd [pay up](deal=buy) for [a tatty sleeve](sleeve=tatty)? A: Only if [the record's spotless](vinyl=mint). :: 2 & 3 -> 1
  number :: [Ten](asking>=10) to [thirty pounds](asking<=30), I [try for a discount](deal=haggle). :: 1 & 2 -> 3
  unknown :: [Signed](?condition) copies [with a perfect sleeve](sleeve=mint) I [look up](inspect=lookup). :: 1 & 2 -> 3
  none :: I'd love to play every one before I bought it. :: none
  unknown :: [Near closing](closing=true), [with cash still in my pocket](?condition), I [buy](deal=buy). :: 1 & 2 -> 3
---
name: scaffolder
variables:
  wind: {means: wind speed, unit: mph, words: {light: "< 10", strong: "> 25"}}
  ground: {means: ground under the legs, values: [concrete, soft, sloping]}
  height: {means: height of the scaffold, unit: m, words: {low: "< 4", tall: "> 10"}}
  board: {means: state of the board, values: [sound, split, icy]}
  public: {means: the public walk underneath, values: [true, false]}
  inner_rail: {means: the inner guard rail, values: [fitted, missing]}
  outer_rail: {means: the outer guard rail, values: [fitted, missing]}
decisions:
  build: {pads: put timber under the legs, tie: tie it to the wall, net: hang netting, scrap: throw the board out}
  crew: {clip: clip the harness on, stand_down: stop work for now}
statements: |
  restated :: On [boggy ground](ground=soft) I [drag some sole boards over and bed them under the feet](build=pads). :: 1 -> 2
  logic :: If either [the inside](inner_rail=missing) or [the outside rail is off](outer_rail=missing), I [hook on](crew=clip). :: 1 | 2 -> 3
  answer :: Q: So you [knock off](crew=stand_down) when [it's blowing a hoolie](wind=strong)? A: Course we do. :: 2 -> 1
  none :: The old boys never clipped on, whatever the height. :: none
  negative :: [Frost on the boards](board=icy), we [hold off starting](crew=stand_down). :: 1 -> 2
  aside :: High street jobs are a pain. Permits, parking, all that. Anywhere [people are walking below](public=true), I [sheet it with debris net](build=net). :: 1 -> 2
  bare :: [Cracked planks](board=split) [go in the skip](build=scrap). :: 1 -> 2
  prohibit :: I ain't [hanging net](build=net) in [a gale](wind=strong), not for anybody. :: 2 -> !1
  unknown :: [A tall one](height=tall) [on sound brickwork](?condition) gets [anchored in](build=tie). :: 1 & 2 -> 3
  pair :: If [it's a big high job](height=tall) I [bolt it to the building](build=tie) and [wear my lanyard clipped](crew=clip). :: 1 -> 2 & 3
  answer :: [On a slope](ground=sloping)? [Timbers under](build=pads). :: 1 -> 2
  repair :: Above six metres, hang about, [above eight metres](height>8), I [put ties in](build=tie). :: 1 -> 2
  restated :: If [a board's got a split in it](board=split) I [saw it in half and bin it so nobody uses it](build=scrap). :: 1 -> 2
  none :: Netting acts like a sail if the wind gets up. :: none
  logic :: [Soft](ground=soft) or [sloping ground](ground=sloping) needs [spreader boards](build=pads), regardless of how small the job is. :: 1 | 2 -> 3
  aside :: With [no outer rail](outer_rail=missing) I'm [clipped on](crew=clip). I've got two little girls at home. With [no inner one](inner_rail=missing), exactly the same. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you [chuck](build=scrap) [a perfectly good board](board=sound)? A: At thirty quid each? Never. :: 2 -> !1
  negative :: When [it's gusting past thirty miles an hour](wind>30) we [don't go up, we sit in the van](crew=stand_down). :: 1 -> 2
  bare :: [Pedestrians underneath](public=true) equals [netting](build=net). :: 1 -> 2
  pair :: [Boards like a skating rink](board=icy), I [call the lads down](crew=stand_down) and [red-tag the ladder](?action). :: 1 -> 2 & 3
  none :: The site rules say harness at all times. Between you and me, that's not what happens with me. :: none
  prohibit :: You won't get me [downing tools](crew=stand_down) for [a bit of a breeze](wind=light). :: 2 -> !1
  answer :: And when [it goes up past the third floor, really tall](height=tall)? [Wall ties](build=tie). :: 1 -> 2
  unknown :: I [pad the legs](build=pads) on [concrete](ground=concrete) too if [there's a drain cover](?condition). :: 2 & 3 -> 1
  logic :: I [stay hooked on](crew=clip) unless both [the inner](inner_rail=fitted) and [the outer rail are up](outer_rail=fitted). :: !(2 & 3) -> 1
  past :: [The lawn was like a sponge](ground=soft), so we [stood it on sleepers](build=pads). :: 1 -> 2
  restated :: If [it's wild and windy](wind=strong) I [drill the wall and fix it back to stop it swaying](build=tie). :: 1 -> 2
  aside :: Every so often you pull one off the lorry and [it's cracked end to end](board=split). The yard's meant to check them. [That one gets slung](build=scrap). :: 1 -> 2
  none :: Q: Does the public being there change your ties? A: Not really, pal. :: none
  answer :: Q: You [net](build=net) [the low ones](height=low)? A: Only where [there's a footpath under it](public=true). :: 2 & 3 -> 1
  logic :: If [it's tall](height=tall), [the wind's up](wind=strong) and [the outer rail's not on yet](outer_rail=missing), [everyone stops](crew=stand_down). :: 1 & 2 & 3 -> 4
  unknown :: [With an apprentice watching](?condition), I [clip on](crew=clip) on [the little low ones](height=low). :: 1 & 3 -> 2
  none :: What happens if the ground's soft and there's no timber on the wagon? :: none
  bare :: [Wind's howling](wind=strong), [tools down](crew=stand_down). :: 1 -> 2
---
name: living with hay fever
variables:
  pollen: {means: pollen count, values: [low, medium, high]}
  eyes: {means: my eyes, values: [fine, itchy]}
  nose: {means: my nose, values: [clear, runny, blocked]}
  rained: {means: it has just rained, values: [true, false]}
  since_pill: {means: time since my last tablet, unit: hours, words: {recent: "< 6", long: "> 20"}}
  sneezes: {means: sneezes in the past hour, unit: sneezes, words: {few: "< 3", many: "> 10"}}
decisions:
  remedy: {pill: take a tablet, drops: use eye drops, spray: use the nose spray, wait: wait before taking anything}
  day: {run: go for a run, skip: skip the run, shut: close the windows}
statements: |
  negative :: On [high-pollen days](pollen=high) I [give my run a miss](day=skip). :: 1 -> 2
  restated :: When [I want to claw my eyes out](eyes=itchy) I [tip my head back and put the drops in](remedy=drops). :: 1 -> 2
  answer :: [Bunged up](nose=blocked)? [Two squirts up each nostril](remedy=spray). :: 1 -> 2
  none :: My flatmate takes a tablet every day from March, symptoms or not. :: none
  logic :: [A streaming](nose=runny) or [a stuffed-up nose](nose=blocked) gets [the spray](remedy=spray). :: 1 | 2 -> 3
  aside :: There's a park at the end of my road, all plane trees. After [a good downpour](rained=true) I [lace up and get my miles in](day=run). The air's been washed, you see. :: 1 -> 2
  bare :: [A sneezing fit that won't quit](sneezes=many) means [an antihistamine](remedy=pill). :: 1 -> 2
  prohibit :: I know not to [pop another](remedy=pill) when [I've only just had one](since_pill=recent), and I stick to that. :: 2 -> !1
  unknown :: [A middling count](pollen=medium) on [a breezy](?condition) day, I [shut the windows](day=shut). :: 1 & 2 -> 3
  pair :: If [the count's through the roof](pollen=high) I [swallow a tablet](remedy=pill) and [seal the flat up](day=shut). :: 1 -> 2 & 3
  answer :: Q: So you [jog](day=run) whenever [the pollen's low](pollen=low)? A: Yes, I make the most of it. :: 2 -> 1
  repair :: If it's my nose, I mean if [it's my eyes itching](eyes=itchy), I [use the drops](remedy=drops). :: 1 -> 2
  restated :: [Pollen's bad](pollen=high), I [go round the house and pull every window to](day=shut). :: 1 -> 2
  none :: The count drops if it rains. :: none
  logic :: When neither [my eyes itch](eyes=itchy) nor [my nose runs](nose=runny), I [hold off on medicine](remedy=wait). :: !1 & !2 -> 3
  aside :: I own drops and a spray. They look identical, which has led to accidents. For [a dripping nose](nose=runny) it's [the second](remedy=spray). :: 1 -> 2
  answer :: Q: [Running](day=run) in [peak pollen](pollen=high)? A: Are you joking? Never. :: 2 -> !1
  negative :: With [just the odd sneeze](sneezes=few) I [don't take anything yet](remedy=wait). :: 1 -> 2
  bare :: [Twenty-four hours or more since the last one](since_pill>=24), [time for a tablet](remedy=pill). :: 1 -> 2
  pair :: If [my eyes are prickling](eyes=itchy) I [take my contacts out](?action) and [put drops in](remedy=drops). :: 1 -> 2 & 3
  none :: The leaflet says to start the spray two weeks early, which I have never managed. :: none
  prohibit :: I keep off [the nasal spray](remedy=spray) while [I can breathe freely](nose=clear). :: 2 -> !1
  answer :: And when [you're sneezing your head off](sneezes=many)? [No run that day](day=skip). :: 1 -> 2
  unknown :: I [have a tablet](remedy=pill) for [a runny nose](nose=runny), but only [at bedtime](?condition). :: 2 & 3 -> 1
  logic :: I [go running](day=run) if [the count's low](pollen=low), or if [it's moderate](pollen=medium) and [we've just had a shower](rained=true). :: 2 | (3 & 4) -> 1
  past :: At the wedding [I'd sneezed more than twenty times in an hour](sneezes>20), so I [cadged a tablet and took it](remedy=pill). :: 1 -> 2
  restated :: If [I dosed up not long ago](since_pill=recent) I [sit tight and give it time to work](remedy=wait). :: 1 -> 2
  aside :: If [the count's down](pollen=low), I [run](day=run). It's the only exercise I like. Otherwise I [don't bother](day=skip). :: 1 -> 2; !1 -> 3
  none :: Q: Do you shut the windows when it rains? A: Oh, I haven't really thought about it. :: none
  answer :: Q: Do you [medicate with a pill](remedy=pill) at [medium](pollen=medium)? A: If [my eyes are going](eyes=itchy), yes. :: 2 & 3 -> 1
  logic :: [High pollen](pollen=high) and [the windows stay closed](day=shut), even if it's thirty degrees indoors. :: 1 -> 2
  unknown :: [Before a big meeting](?condition), [a blocked nose](nose=blocked) gets [a blast of spray](remedy=spray). :: 1 & 2 -> 3
  none :: If only I could run in June. :: none
  unknown :: I [bail on the run](day=skip) when [my eyes are raw and itchy](eyes=itchy) or [the council's mowing the park](?condition). :: 2 | 3 -> 1
---
name: oyster grower
variables:
  size: {means: shell length, unit: mm, words: {small: "< 50", market: "> 75"}}
  bag: {means: state of the bag, values: [clean, fouled, torn]}
  density: {means: oysters in the bag, unit: oysters, words: {sparse: "< 100", crowded: "> 300"}}
  rainfall: {means: rain in the past day, unit: mm, words: {little: "< 5", heavy: "> 40"}}
  tide: {means: the tide, values: [low, high]}
  storm: {means: a storm is forecast, values: [true, false]}
decisions:
  stock: {harvest: take them to market, split: divide them among more bags, delay: put the harvest off}
  gear: {flip: turn the bag over to dry, mend: repair the bag, sink: sink the cages}
statements: |
  restated :: If [a bag's ripped](bag=torn) I [zip-tie it and get another season out of it](gear=mend). :: 1 -> 2
  negative :: After [a real gully-washer](rainfall=heavy) I [hold off harvesting](stock=delay). :: 1 -> 2
  answer :: Q: So [a nor'easter in the forecast](storm=true) and you [sink everything](gear=sink)? A: Ayuh. Every time. :: 1 -> 2
  none :: The fellow on the next lease harvests them small when the price is up. :: none
  logic :: I [haul for market](stock=harvest) when [they're up to size](size=market), [it's been dry](rainfall=little) and [the tide's out](tide=low). :: 2 & 3 & 4 -> 1
  aside :: They double in a month, come July. It's something to see. Once [they're packed in like sardines](density=crowded), I [spread them over more bags](stock=split). :: 1 -> 2
  bare :: [Slimy, weed-covered bags](bag=fouled) get [turned belly-up](gear=flip). :: 1 -> 2
  prohibit :: I'd lose my license before I'd [harvest](stock=harvest) after [a downpour](rainfall=heavy). Won't do it. :: 2 -> !1
  unknown :: [A fouled bag](bag=fouled) on [a sunny](?condition) day, I [flip](gear=flip). :: 1 & 2 -> 3
  pair :: [Overstuffed](density=crowded) and [busted open](bag=torn), I [divvy them up](stock=split) and [patch the mesh](gear=mend). :: 1 & 2 -> 3 & 4
  answer :: [Runts](size=small)? [They wait](stock=delay). :: 1 -> 2
  repair :: At seventy, no, at [eighty millimeters or better](size>=80), I [sell](stock=harvest). :: 1 -> 2
  restated :: When [there's weather coming](storm=true) I [flood the floats and drop the cages to the bottom](gear=sink). :: 1 -> 2
  none :: Crowd them and they grow long and skinny. :: none
  logic :: [A clean](bag=clean) or [a fouled bag](bag=fouled) [with too many in it](density=crowded) gets [halved](stock=split). :: (1 | 2) & 3 -> 4
  aside :: [Undersized](size=small), I [leave the picking for later](stock=delay). They'll be worth more by fall. I do the same when [it's rained buckets](rainfall=heavy). :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [split](stock=split) [a half-empty bag](density=sparse)? A: No, I'd never. :: 2 -> !1
  negative :: [Tide's in](tide=high), I [don't pick yet, I put it off](stock=delay). :: 1 -> 2
  bare :: [A hole in the mesh](bag=torn) means [repair work](gear=mend). :: 1 -> 2
  pair :: If [they've made market size](size=market) I [bring them in](stock=harvest) and [text the restaurants](?action). :: 1 -> 2 & 3
  none :: The extension office recommends flipping weekly. Who has the time? :: none
  prohibit :: [Selling](stock=harvest) [little ones](size=small) is against my religion. :: 2 -> !1
  answer :: What about [barnacles all over the gear](bag=fouled)? [Over she goes, to bake in the air](gear=flip). :: 1 -> 2
  unknown :: I [send the cages down](gear=sink) when [a storm's due](storm=true) or [the bay starts icing](?condition). :: 2 | 3 -> 1
  logic :: I [pick](stock=harvest) at [low water](tide=low), except when [they're too small](size=small) or [we've had over twenty-five millimeters of rain](rainfall>25). :: 2 & !(3 | 4) -> 1
  past :: [They were calling for a hurricane](storm=true) that September, so [down went the whole farm](gear=sink). :: 1 -> 2
  restated :: [More than two hundred fifty to a bag](density>250), I [dump them out and share them between two](stock=split). :: 1 -> 2
  aside :: If [they're big enough to sell](size=market), [off to the dealer](stock=harvest). He's been good to me over the years. If they aren't, I [give them more time](stock=delay). :: 1 -> 2; !1 -> 3
  none :: Q: Does the tide matter for mending? A: Not so you'd notice. :: none
  answer :: Q: You [harvest](stock=harvest) ahead of [a storm](storm=true)? A: Only if [they're market size](size=market). :: 2 & 3 -> 1
  logic :: High tide or low, [a torn bag](bag=torn) gets [stitched](gear=mend). :: 1 -> 2
  unknown :: [Market-size oysters](size=market) I [keep back](stock=delay) [while they're spawning](?condition). :: 1 & 3 -> 2
  none :: We used to flip them on every low tide, years back, on the old lease. :: none
  number :: Rain [between ten](rainfall>=10) and [thirty millimeters](rainfall<=30), I [wait on the harvest](stock=delay). :: 1 & 2 -> 3
