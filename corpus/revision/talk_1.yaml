name: school caretaker
variables:
  path: {means: state of the front path, values: [dry, icy, leafy]}
  inside: {means: classroom temperature, unit: °C, words: {cold: "< 16", hot: "> 23"}}
  outside: {means: outdoor temperature, unit: °C, words: {freezing: "< 0", mild: "> 12"}}
  pupils: {means: children are on site, values: [true, false]}
  front_gutter: {means: the front gutter, values: [clear, blocked]}
  back_gutter: {means: the back gutter, values: [clear, blocked]}
decisions:
  job: {grit: spread salt, sweep: sweep up, climb: go up the ladder, postpone: leave the job for another day}
  boiler: {raise: turn the heating up, lower: turn the heating down}
statements: |
  restated :: If [the front gutter's choked](front_gutter=blocked) I [get the ladder out and go up](job=climb). :: 1 -> 2
  restated :: When [the path's like glass](path=icy) I [fill a bucket with salt and chuck it about](job=grit). :: 1 -> 2
  restated :: [Kids sat in their coats, it's that cold in class](inside=cold), I [go down and give the boiler a nudge up](boiler=raise). :: 1 -> 2
  pair :: If [it's below zero out](outside<0) I [salt](job=grit) and [whack the heating up](boiler=raise). :: 1 -> 2 & 3
  pair :: With [leaves all over the path](path=leafy) I [get the broom on it](job=sweep) and [email the council](?action). :: 1 -> 2 & 3
  answer :: Q: So you [grit](job=grit) whenever [it's icy](path=icy)? A: Yes, always. :: 2 -> 1
  answer :: Q: Would you [go up the ladder](job=climb) with [children around](pupils=true)? A: No, never. :: 2 -> !1
  answer :: Q: You [knock the heating back](boiler=lower) when [it's mild out](outside=mild)? A: Only if [the rooms are roasting](inside=hot) too. :: 2 & 3 -> 1
  answer :: And for [a leafy path](path=leafy)? Oh, [the broom](job=sweep). :: 1 -> 2
  answer :: [Ice](path=icy)? [Salt](job=grit). :: 1 -> 2
  aside :: Say [the back gutter is overflowing with muck](back_gutter=blocked). It's an old building, Victorian, lovely really. I'll [shin up there](job=climb). :: 1 -> 2
  aside :: I [turn the boiler down](boiler=lower) when [the classrooms are stifling](inside=hot). Gas isn't cheap, and the head sees every bill. :: 2 -> 1
  aside :: [Front gutter bunged up](front_gutter=blocked), I [go aloft](job=climb). If [the back one's bunged up](back_gutter=blocked), I do the same. :: 1 -> 2; 3 -> 2
  aside :: If [the place is empty of kids](pupils=false) I [do my ladder work](job=climb). You get more peace. Otherwise I [save it for another day](job=postpone). :: 1 -> 2; !1 -> 3
  negative :: If [the kids are in](pupils=true) I [put it off](job=postpone). :: 1 -> 2
  negative :: When [it's perishing outside](outside=freezing) I [hold off till tomorrow](job=postpone). :: 1 -> 2
  prohibit :: No way I'd [be up a ladder](job=climb) with [ice on the path](path=icy). :: 2 -> !1
  prohibit :: [Turning the heat down](boiler=lower) is out of the question while [the rooms are nippy](inside=cold). :: 2 -> !1
  logic :: When both [the front](front_gutter=blocked) and [the back gutter are blocked](back_gutter=blocked), [up I go](job=climb). :: 1 & 2 -> 3
  logic :: I [take a broom to it](job=sweep) if the path's neither [icy](path=icy) nor [dry and clean](path=dry). :: !2 & !3 -> 1
  logic :: I [put grit down](job=grit) on [an iced-over path](path=icy), whether or not the children are in. :: 2 -> 1
  logic :: Provided [school's in](pupils=true) and either [the rooms are chilly](inside=cold) or [there's a hard frost](outside=freezing), I [crank the radiators](boiler=raise). :: 1 & (2 | 3) -> 4
  bare :: [A frozen path](path=icy) means [the salt spreader](job=grit). :: 1 -> 2
  bare :: Last March [the rooms got up past twenty-five degrees](inside>25), so I [throttled the boiler back](boiler=lower). :: 1 -> 2
  repair :: Under twelve, no, [under fourteen degrees indoors](inside<14), you [bump the heating](boiler=raise). :: 1 -> 2
  bare :: [Blocked back gutters](back_gutter=blocked) get [a visit with the ladder](job=climb). :: 1 -> 2
  none :: The fellow before me used to grit every morning, ice or no ice. :: none
  none :: Q: Do you sweep more when the pupils are in? A: Not really. :: none
  none :: If the gutters block, the damp gets into the library. :: none
  none :: I wish I could turn the heating down when it's mild, but it's all run from County Hall. :: none
  unknown :: I [salt](job=grit) [an icy path](path=icy) [on parents' evening](?condition). :: 2 & 3 -> 1
  unknown :: [Front gutter full](front_gutter=blocked), I [climb up and have a look](job=climb), so long as [someone's there to foot the ladder](?condition). :: 1 & 3 -> 2
  unknown :: If [it's cold in class](inside=cold) [during exams](?condition) I [give it more heat](boiler=raise). :: 1 & 2 -> 3
  negative :: [Kids everywhere](pupils=true)? I [leave it for another day](job=postpone). :: 1 -> 2
---
name: removals crew foreman
variables:
  weight: {means: weight of the item, unit: kg, words: {light: "< 15", heavy: "> 50"}}
  carry: {means: distance from door to van, unit: m, words: {short: "< 10", long: "> 40"}}
  fragile: {means: the item breaks easily, values: [true, false]}
  lift: {means: the building's lift, values: [working, broken]}
  stairs: {means: width of the staircase, values: [narrow, wide]}
  rain: {means: it is raining, values: [true, false]}
decisions:
  move: {trolley: wheel it on the trolley, hand: carry it by hand, hoist: hoist it through the window, later: leave it until last}
  prepare: {wrap: wrap it in blankets, dismantle: take it apart}
statements: |
  restated :: [Anything that weighs a ton](weight=heavy), I [tip it on the trolley and wheel it out](move=trolley). :: 1 -> 2
  restated :: If [the staircase is poky](stairs=narrow) we [get the Allen keys out and break it down](prepare=dismantle). :: 1 -> 2
  restated :: When [it's breakable](fragile=true) I [throw a blanket round it to keep the knocks off](prepare=wrap). :: 1 -> 2
  pair :: [Delicate stuff](fragile=true) I [swaddle](prepare=wrap) and [walk out in my arms](move=hand). :: 1 -> 2 & 3
  pair :: If [the lift's packed up](lift=broken) I [rope it out of the window](move=hoist) and [add a surcharge](?action). :: 1 -> 2 & 3
  answer :: And for [a heavy load](weight=heavy)? Oh, [the trolley](move=trolley). :: 1 -> 2
  answer :: Q: I take it you [blanket things](prepare=wrap) when [it's chucking it down](rain=true). A: Without fail. :: 2 -> 1
  answer :: Q: Ever [winch](move=hoist) [something fragile](fragile=true)? A: Not on your life. :: 2 -> !1
  answer :: Q: So with [tight stairs](stairs=narrow) you [go out the window](move=hoist)? A: Only if [the lift's dead](lift=broken). :: 1 & 3 -> 2
  answer :: [Featherweight](weight=light)? I [just pick it up and walk](move=hand). :: 1 -> 2
  aside :: Sometimes [the van's parked miles off](carry=long). That's London for you. In that case I [use the dolly](move=trolley). :: 1 -> 2
  aside :: [Glassware and the like](fragile=true) [goes on at the very end](move=later). It has to sit on top, see, or it gets crushed. :: 1 -> 2
  aside :: There's the trolley and there's carrying. If [it's a short hop to the van](carry=short), [the second one](move=hand). :: 1 -> 2
  aside :: I [wheel it](move=trolley) when [the lift's running](lift=working). My back's not what it was. Otherwise it [comes down by hand](move=hand). :: 2 -> 1; !2 -> 3
  negative :: If [it's tipping down](rain=true) I [hold it back for later](move=later). :: 1 -> 2
  negative :: [The real back-breakers](weight=heavy) I [put off to the end](move=later). :: 1 -> 2
  prohibit :: I avoid [trolleying](move=trolley) [anything that could shatter](fragile=true). :: 2 -> !1
  prohibit :: The last thing I'd do in [the wet](rain=true) is [swing it out on the hoist](move=hoist). :: 1 -> !2
  logic :: If [the lift's out](lift=broken), [the stairs are a squeeze](stairs=narrow) and [it's a hefty piece](weight=heavy), [window job](move=hoist). :: 1 & 2 & 3 -> 4
  logic :: I [lug it myself](move=hand) unless [it's over forty kilos](weight>40) or [it's a long old walk](carry=long). :: !(2 | 3) -> 1
  logic :: Even if it's bone dry out, I [pad up](prepare=wrap) [the breakables](fragile=true). :: 2 -> 1
  logic :: We [strip it to flat-pack](prepare=dismantle), except when [the staircase is good and broad](stairs=wide). :: !2 -> 1
  bare :: [Heavy boxes](weight=heavy) [go on the sack truck](move=trolley). :: 1 -> 2
  bare :: [A cramped stairwell](stairs=narrow) calls for [taking the thing to bits](prepare=dismantle). :: 1 -> 2
  number :: From [twenty](weight>=20) to [sixty kilos](weight<=60), [stick it on wheels](move=trolley). :: 1 & 2 -> 3
  repair :: If [it's spitting](rain=true) I dismantle it, what am I saying, I [wrap it](prepare=wrap). :: 1 -> 2
  none :: The handbook says two men and a trolley over twenty-five kilos. Nobody on my crew has ever read it. :: none
  none :: Would you hoist it if the lift was broken? :: none
  none :: Years ago I'd carry a washing machine down narrow stairs on my own. Not any more. :: none
  none :: It's a third-floor flat with a wide staircase and a dodgy lift. :: none
  unknown :: [Antique](?condition) pieces [that weigh a lot](weight=heavy) I [leave till last](move=later). :: 1 & 2 -> 3
  unknown :: With [the lift broken](lift=broken) I [use the hoist](move=hoist), assuming [the sash comes out](?condition). :: 1 & 3 -> 2
  unknown :: [A long carry](carry=long) [on smooth paving](?condition), I [roll it](move=trolley). :: 1 & 2 -> 3
  unknown :: I [blanket](prepare=wrap) anything that's [fragile](fragile=true) or [freshly varnished](?condition). :: 2 | 3 -> 1
---
name: open water swimmer
variables:
  flag: {means: flag on the beach, values: [green, amber, red]}
  water: {means: water temperature, unit: °C, words: {cold: "< 12", warm: "> 18"}}
  air: {means: air temperature, unit: °C, words: {cold: "< 8", hot: "> 25"}}
  swell: {means: wave height, unit: m, words: {flat: "< 0.3", big: "> 1.2"}}
  buddy: {means: someone is swimming with me, values: [true, false]}
  fog: {means: it is foggy, values: [true, false]}
decisions:
  swim: {buoy: swim out to the buoy, shore: swim along the shore, back: turn back, skip: skip the swim}
  kit: {wetsuit: wear the wetsuit, float: take the tow float}
statements: |
  answer :: [Fog](fog=true)? I [turn back](swim=back). :: 1 -> 2
  answer :: Q: So [the neoprene goes on](kit=wetsuit) any time [the sea's baltic](water=cold)? A: Too right. :: 2 -> 1
  answer :: Q: Do you [head for the buoy](swim=buoy) [on your own](buddy=false)? A: God, no. Never. :: 2 -> !1
  answer :: Q: And under [amber](flag=amber)? A: [Parallel to the beach](swim=shore). :: 1 -> 2
  answer :: Q: You'd [go right out to the marker](swim=buoy) on [a green flag](flag=green)? A: Provided [it's like a millpond](swell=flat), yes. :: 2 & 3 -> 1
  restated :: If [the waves get huge](swell=big) I [turn round and make for the beach](swim=back). :: 1 -> 2
  restated :: When [I'm solo](buddy=false) I [clip the float on and drag it behind me](kit=float). :: 1 -> 2
  restated :: On [a red flag](flag=red) I [give it a miss](swim=skip), no swim that day, simple as. :: 1 -> 2
  pair :: If [the water's bitter](water=cold) I [suit up](kit=wetsuit) and [hug the shoreline](swim=shore). :: 1 -> 2 & 3
  pair :: When [a sea fret rolls in](fog=true) I [blow my whistle](?action) and [head in](swim=back). :: 1 -> 2 & 3
  aside :: Some mornings [there's a real nip in the air](air=cold). You can see the dog walkers staring. I [wear the suit](kit=wetsuit) on those. :: 1 -> 2
  aside :: With [big surf](swell=big) I [sit it out](swim=skip). Likewise when [it's a pea-souper](fog=true). :: 1 -> 2; 3 -> 2
  aside :: If [I've got company](buddy=true) I [do the buoy](swim=buoy), which is about four hundred metres, and then I sleep like a baby. :: 1 -> 2
  aside :: My sister stays by the shore when it's rough. When [it's really heaving](swell=big) I [do the same](swim=shore). :: 1 -> 2
  negative :: [Red flag up](flag=red), I [don't bother going in](swim=skip). :: 1 -> 2
  negative :: I [pass on the swim](swim=skip) when [the air's under two degrees](air<2). :: 2 -> 1
  prohibit :: You wouldn't catch me [in a wetsuit](kit=wetsuit) when [the sea's like a bath](water=warm). :: 2 -> !1
  prohibit :: In [thick mist](fog=true), [the buoy](swim=buoy) is a no-no. :: 1 -> !2
  logic :: On [a red](flag=red) or [an amber flag](flag=amber) I [stay on dry land](swim=skip). :: 1 | 2 -> 3
  logic :: If both [the water](water=cold) and [the air are cold](air=cold), it's [rubber](kit=wetsuit). :: 1 & 2 -> 3
  logic :: As long as there's neither [fog](fog=true) nor [a big sea](swell=big), I [strike out for the buoy](swim=buoy). :: !1 & !2 -> 3
  logic :: Regardless of the flag, [swimming alone](buddy=false) I [bring the tow float](kit=float). :: 1 -> 2
  bare :: [Waves over a metre and a half](swell>1.5) are my cue to [head home](swim=back). :: 1 -> 2
  bare :: [The flag was amber](flag=amber) on Sunday so I [kept in close and did lengths of the beach](swim=shore). :: 1 -> 2
  repair :: When the air's cold, sorry, when [the water's cold](water=cold), I [zip into the suit](kit=wetsuit). :: 1 -> 2
  bare :: [No mate with you](buddy=false), [take a float](kit=float). :: 1 -> 2
  none :: The hardcore lot go in skins however cold it is. :: none
  none :: If the wind's offshore the water gets colder. :: none
  none :: Q: Does a hot day make you go further? A: Mm, not so much, no. :: none
  none :: I'd love to be someone who swims to the buoy in a big swell. :: none
  unknown :: On [a flat sea](swell=flat) [at slack tide](?condition) I [go round the buoy](swim=buoy). :: 1 & 2 -> 3
  unknown :: I [do the long one to the buoy](swim=buoy) if [it's green](flag=green). Not if [there are jellyfish about](?condition), though. :: 2 & !3 -> 1
  unknown :: [Murky](?condition), [cold water](water=cold) and I [call it off](swim=skip). :: 1 & 2 -> 3
  number :: Water [between ten](water>=10) and [fifteen degrees](water<=15) is [wetsuit territory](kit=wetsuit) for me. :: 1 & 2 -> 3
---
name: charity shop sorter
variables:
  state: {means: condition of the garment, values: [pristine, worn, torn, stained]}
  label: {means: kind of brand, values: [designer, high_street]}
  in_season: {means: the garment suits the present season, values: [true, false]}
  rails: {means: how full the shop rails are, unit: "%", words: {bare: "< 50", packed: "> 90"}}
  backlog: {means: unsorted bags in the back room, unit: bags, words: {few: "< 5", many: "> 25"}}
  days_out: {means: days the item has been on sale, unit: days, words: {new: "< 4", stale: "> 21"}}
decisions:
  fate: {display: put it on the shop floor, store: keep it in the stockroom for later, mend: repair it, rag: send it for recycling}
  price: {up: price it high, down: mark it down}
statements: |
  restated :: If [it's got a rip](state=torn) I [mend it and keep it going](fate=mend). :: 1 -> 2
  restated :: [Out-of-season things](in_season=false), I [box them up and hold them back for later](fate=store). :: 1 -> 2
  restated :: When [it's been hanging there for ever](days_out=stale) I [knock a bit off to get it shifted](price=down). :: 1 -> 2
  pair :: [A posh label](label=designer) I [hang out front](fate=display) and [ask top whack for](price=up). :: 1 -> 2 & 3
  pair :: If [it's immaculate](state=pristine) I [steam it](?action) and [put it out](fate=display). :: 1 -> 2 & 3
  answer :: Q: And [the stained ones](state=stained)? A: [Rag bag](fate=rag), love. :: 1 -> 2
  answer :: Q: Am I right that you [slash prices](price=down) when [the rails are bursting](rails=packed)? A: That's right, yes. :: 2 -> 1
  answer :: Q: Would you [put out](fate=display) [something with a mark down the front](state=stained)? A: Certainly not. :: 2 -> !1
  answer :: Q: Do you [stitch up](fate=mend) [torn things](state=torn)? A: Only when [they're designer](label=designer). :: 2 & 3 -> 1
  answer :: [Couture](label=designer)? I [charge through the nose](price=up). :: 1 -> 2
  aside :: After Christmas everyone has a clear-out. Anyway, when [we're drowning in bags](backlog=many), I [drop the prices](price=down). It gets people through the door. :: 1 -> 2
  aside :: [Stains](state=stained) [go to the rag man](fate=rag). He comes on Thursdays and pays by the kilo. Same for [anything threadbare](state=worn). :: 1 -> 2; 3 -> 2
  aside :: If [it's right for the time of year](in_season=true) it [goes on a hanger in the shop](fate=display), because people buy for tomorrow. Otherwise, [upstairs in a crate](fate=store). :: 1 -> 2; !1 -> 3
  aside :: For [designer](label=designer) I [go high rather than low](price=up). For [high street](label=high_street) it's [the other way round](price=down). :: 1 -> 2; 3 -> 4
  negative :: When [you can't get another hanger on the rails](rails=packed) I [hold it back](fate=store). :: 1 -> 2
  negative :: If [it's the wrong season](in_season=false) I [sit on it for now](fate=store). :: 1 -> 2
  prohibit :: I wouldn't dream of [ragging](fate=rag) [a big-name piece](label=designer). :: 2 -> !1
  prohibit :: I steer clear of [discounting](price=down) [things that have only just gone out](days_out=new). :: 2 -> !1
  logic :: [A torn](state=torn) or [a stained top](state=stained) [from a chain store](label=high_street) gets [recycled](fate=rag). :: (1 | 2) & 3 -> 4
  logic :: It [goes on sale](fate=display) unless [it's marked](state=stained) or [the season's wrong](in_season=false). :: !(2 | 3) -> 1
  logic :: When [the shop's looking empty](rails=bare) I [get it out there](fate=display), in season or not. :: 1 -> 2
  logic :: So long as [it's like new](state=pristine), [it's a good name](label=designer) and [it's in season](in_season=true), I [stick a fat price on it](price=up). :: 1 & 2 & 3 -> 4
  bare :: [More than fourteen days on the rail](days_out>14) means [half price](price=down). :: 1 -> 2
  bare :: [A split seam](state=torn) calls for [needle and thread](fate=mend). :: 1 -> 2
  repair :: Over twenty bags, well, [over thirty bags](backlog>30) really, and I [start reducing](price=down). :: 1 -> 2
  past :: Yesterday [the rails were half empty](rails=bare), so [out it all went onto the floor](fate=display). :: 1 -> 2
  none :: Maureen on Saturdays marks everything down when she's bored. :: none
  none :: If it's designer it usually sells within the week. :: none
  none :: Head office wants us to rag anything worn, but I take no notice. :: none
  none :: Q: Do you store things when the rails are packed? A: Sorry, that's the till, hang on. :: none
  unknown :: [Torn](state=torn) [woollens](?condition) I [darn](fate=mend). :: 1 & 2 -> 3
  unknown :: I [price it up](price=up) if [it's spotless](state=pristine) and, this matters, [the tags are still on](?condition). :: 2 & 3 -> 1
  unknown :: [In the last week of the month](?condition) I [reduce](price=down) [the old stock that won't budge](days_out=stale). :: 1 & 3 -> 2
  none :: We gave up repairing torn things back when Edna retired. :: none
---
name: club cricket captain in the field
variables:
  batter: {means: how the batter is playing, values: [blocking, attacking, nervous]}
  pitch: {means: state of the pitch, values: [green, dusty, flat]}
  ball_age: {means: overs bowled with this ball, unit: overs, words: {new: "< 10", old: "> 35"}}
  spell: {means: overs the present bowler has bowled in a row, unit: overs, words: {short: "< 3", long: "> 7"}}
  run_rate: {means: runs the other side scores per over, unit: runs, words: {slow: "< 3", quick: "> 6"}}
  cloud: {means: the sky is overcast, values: [true, false]}
decisions:
  bowling: {pace: bring on a fast bowler, spin: bring on a spinner, wait: delay any change of bowler}
  field: {close: bring the fielders in close, spread: push the fielders to the boundary}
statements: |
  restated :: When [the wicket's a dust bowl](pitch=dusty) I [call the spinner over and toss him the ball](bowling=spin). :: 1 -> 2
  restated :: If [the fellow is throwing the bat at everything](batter=attacking), I [send them back and guard the rope](field=spread). :: 1 -> 2
  restated :: [A jittery batsman](batter=nervous), I [crowd the bat to make him sweat](field=close). :: 1 -> 2
  pair :: With [a shiny new cherry](ball_age=new) I [go to my quicks](bowling=pace) and [bring everybody up](field=close). :: 1 -> 2 & 3
  pair :: If [runs are flowing](run_rate=quick) I [put sweepers out](field=spread) and [have a word with the keeper](?action). :: 1 -> 2 & 3
  answer :: Q: So [under cloud](cloud=true) it's [seam](bowling=pace), is it? A: Every single time. :: 1 -> 2
  answer :: Q: [Spin](bowling=spin) on [a green top](pitch=green)? A: Never, boss. :: 2 -> !1
  answer :: Q: What about when [he's just dead-batting](batter=blocking)? A: [Men round the bat](field=close). :: 1 -> 2
  answer :: Q: You [turn to the tweaker](bowling=spin) once [the ball's gone soft and old](ball_age=old)? A: Yes, but only if [the sun's out](cloud=false). :: 2 & 3 -> 1
  answer :: [Slogger](batter=attacking)? [Everyone on the fence](field=spread). :: 1 -> 2
  aside :: Suppose [the pitch is a road](pitch=flat). Our groundsman is very proud of that, by the way. Then I am [spreading the field](field=spread). :: 1 -> 2
  aside :: I [bring on the quick](bowling=pace) when [there's grass on it](pitch=green). The ball nips about and the slips get interested. :: 2 -> 1
  aside :: When [they're crawling along](run_rate=slow) I [squeeze the field in](field=close). Ditto if [the batter's got the shakes](batter=nervous). :: 1 -> 2; 3 -> 2
  aside :: I have a pace option and a spin option. On [a crumbling surface](pitch=dusty), [the latter](bowling=spin). :: 1 -> 2
  negative :: If [the bowler's only just come on](spell=short) I [hold off on a change](bowling=wait). :: 1 -> 2
  negative :: While [the runs have dried up](run_rate=slow) I [leave the bowling alone](bowling=wait). :: 1 -> 2
  prohibit :: [Giving a spinner the ball](bowling=spin) while [it's brand new](ball_age=new) is simply not on. :: 2 -> !1
  prohibit :: I refuse to [drop men back](field=spread) for [a stonewaller](batter=blocking). :: 2 -> !1
  logic :: On [a green](pitch=green) or [a flat deck](pitch=flat) with [a fresh ball](ball_age=new), I [use the fast men](bowling=pace). :: (1 | 2) & 3 -> 4
  logic :: I [stick with the same bowler](bowling=wait) unless [he's been on for ages](spell=long) or [they're tonking it at a rate](run_rate=quick). :: !(2 | 3) -> 1
  logic :: [Overcast](cloud=true), I [go with pace](bowling=pace), even if the ball's in tatters. :: 1 -> 2
  logic :: If either [he's hitting out](batter=attacking), or [the ball's old](ball_age=old) and [the track's lifeless](pitch=flat), I [go defensive, men in the deep](field=spread). :: 1 | (2 & 3) -> 4
  bare :: [Eight or more an over](run_rate>=8) is my signal to [protect the boundary](field=spread). :: 1 -> 2
  bare :: [Turning tracks](pitch=dusty) get [the leggie](bowling=spin). :: 1 -> 2
  repair :: Once the ball is past twenty, make that [past thirty overs](ball_age>30), I [go to slow bowling](bowling=spin). :: 1 -> 2
  past :: In the semi-final [the lad looked petrified](batter=nervous) and so I [had them all in under his nose](field=close). :: 1 -> 2
  none :: On television they always take spin off when somebody attacks. :: none
  none :: When it's cloudy the ball swings more. :: none
  none :: Should I be spreading the field on a flat pitch? I honestly don't know. :: none
  none :: Q: Does the ball's age decide your field? A: Not as such. :: none
  unknown :: Against [a left-handed](?condition) [blocker](batter=blocking) I [bring on the offie](bowling=spin). :: 1 & 2 -> 3
  unknown :: [Grey skies](cloud=true) [straight after tea](?condition), I [bring back the opening quick](bowling=pace). :: 1 & 2 -> 3
  unknown :: I [bring them in tight](field=close) when [the scoring's slow](run_rate=slow), as long as [we've got helmets for them](?condition). :: 2 & 3 -> 1
  negative :: [Under four overs into his spell](spell<4), I [don't bother changing yet](bowling=wait). :: 1 -> 2
