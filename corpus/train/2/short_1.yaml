name: parcel van on an estate
variables:
  gate: {means: the gate ahead, values: [open, closed]}
  lead: {means: what the vehicle in front is doing, values: [pulling_away, braking, stopped, turning_left, turning_right]}
  way_clear: {means: nothing is in the van's path, values: [true, false]}
  walker: {means: a person is crossing, values: [true, false]}
  gap: {means: distance to the vehicle in front, unit: m, words: {close: "< 8", far: "> 30"}}
decisions:
  pace: {speed_up: accelerate, keep: keep going at the same speed, slow: slow down, stop: stop or stay stopped}
  steer: {left: turn left, right: turn right, straight: go straight on}
  horn: {sound: sound the horn, silent: stay off the horn}
statements: |
  two :: If [the gate's shut](gate=closed) I [brake](pace=slow) and [turn left](steer=left). :: 1 -> 2 & 3
  two :: I [stop](pace=stop) and [honk](horn=sound) at [a closed gate](gate=closed). :: 3 -> 1 & 2
  two :: With [the gate open](gate=open) and [nobody crossing](walker=false) I [accelerate](pace=speed_up) and [go straight](steer=straight). :: 1 & 2 -> 3 & 4
  two :: I [slow](pace=slow) when [close](gap=close) and [accelerate](pace=speed_up) when [far](gap=far). :: 2 -> 1; 4 -> 3
  two :: [Open](gate=open), [straight](steer=straight); [shut](gate=closed), [right](steer=right). :: 1 -> 2; 3 -> 4
  spoken :: [Pedestrian](walker=true)? I'm [stopping](pace=stop). :: 1 -> 2
  spoken :: [Brake lights](lead=braking)? [Off the gas](pace=slow). :: 1 -> 2
  spoken :: [Empty road](way_clear=true). [Foot down](pace=speed_up). :: 1 -> 2
  plain :: When [the one in front turns left](lead=turning_left) I [follow suit](steer=left). :: 1 -> 2
  plain :: If [he brakes](lead=braking), [so do I](pace=slow). :: 1 -> 2
  plain :: When [the car ahead pulls up](lead=stopped) I [do the same](pace=stop). :: 1 -> 2
  past :: The van [is waiting](pace=stop) [The van has reached a closed gate](gate=closed) :: 2 -> 1
  past :: The van [rolls on](pace=keep) with [nothing in the way](way_clear=true). :: 2 -> 1
  past :: The van [is going along fast](pace=keep) [the street is empty](way_clear=true) :: 2 -> 1
  unknown :: The van [is halted](pace=stop) for [a bin collection](?condition). :: 2 -> 1
  none :: The van is driving past some houses. :: none
  context :: Take me through a normal round. I [stop](pace=stop) whenever [someone's crossing](walker=true). :: 2 -> 1
  context :: Q: And after that? A: If [the gate is open](gate=open) I [carry straight on](steer=straight). :: 1 -> 2
  context :: How do you handle the evening run? [Under ten metres behind someone](gap<10), I [ease off](pace=slow). :: 1 -> 2
  spoken :: When [the guy ahead takes off](lead=pulling_away) I [step on it](pace=speed_up). :: 1 -> 2
  spoken :: If [he stands on the anchors](lead=braking) I [let up](pace=slow). :: 1 -> 2
  spoken :: I [hang a right](steer=right) if [they've locked up the entrance](gate=closed). :: 2 -> 1
  plain :: [Anyone who's crossing](walker=true) makes me [stop](pace=stop), whether I'm late or not. :: 1 -> 2
  prohibit :: I never [beep](horn=sound) at [people crossing](walker=true). :: 2 -> !1
  none :: If the gate's closed the parcels arrive late. :: none
---
name: city tram
variables:
  signal: {means: tram signal, values: [proceed, halt]}
  track_blocked: {means: something is on the rails ahead, values: [true, false]}
  platform: {means: people at the next platform, values: [empty, waiting]}
  tram_ahead: {means: the tram in front, values: [speeding_up, slowing, standing]}
  rails: {means: rail surface, values: [dry, slippery]}
  speed: {means: own speed, unit: km/h, words: {slow: "< 15", fast: "> 45"}}
decisions:
  drive: {accelerate: gain speed, cruise: maintain speed, brake: lose speed, stand: come to or remain at a standstill}
  warn: {bell: ring the bell, flash: flash the lights}
  sander: {sand: drop sand, save: keep the sander off}
statements: |
  two :: If [the track's blocked](track_blocked=true) I [ring](warn=bell) and [brake](drive=brake). :: 1 -> 2 & 3
  two :: On [greasy rails](rails=slippery) I [sand](sander=sand) and [slow down](drive=brake). :: 1 -> 2 & 3
  two :: When [I'm fast](speed=fast) and [people are waiting](platform=waiting), I [brake](drive=brake) and [flash](warn=flash). :: 1 & 2 -> 3 & 4
  two :: I [accelerate](drive=accelerate) on [proceed](signal=proceed) and [stand](drive=stand) on [halt](signal=halt). :: 2 -> 1; 4 -> 3
  two :: [Sand](sander=sand) for [slippery](rails=slippery), [bell](warn=bell) for [obstructions](track_blocked=true). :: 2 -> 1; 4 -> 3
  spoken :: [Slick](rails=slippery)? I'm [sanding](sander=sand). :: 1 -> 2
  spoken :: [Deserted platform](platform=empty)? I [sail on](drive=cruise). :: 1 -> 2
  spoken :: [Car on the line](track_blocked=true)? [Ding ding](warn=bell). :: 1 -> 2
  plain :: [The tram ahead slows](tram_ahead=slowing) and [so do I](drive=brake). :: 1 -> 2
  plain :: If [the one in front picks up speed](tram_ahead=speeding_up), I [do too](drive=accelerate). :: 1 -> 2
  plain :: When [it stops ahead of me](tram_ahead=standing) I [copy it](drive=stand). :: 1 -> 2
  past :: The tram [is stationary](drive=stand) [The signal shows halt](signal=halt) :: 2 -> 1
  past :: The tram [draws up](drive=stand) for [waiting passengers](platform=waiting). :: 2 -> 1
  past :: The tram [is moving at a good clip](drive=cruise) [The line is unobstructed](track_blocked=false) :: 2 -> 1
  unknown :: The tram [slows](drive=brake) [The track curves sharply](?condition) :: 2 -> 1
  unknown :: The tram [creeps along steadily](drive=cruise) through [a market](?condition). :: 2 -> 1
  context :: Interviewer: What's a shift like? Driver: I [brake](drive=brake) any time [I'm over fifty](speed>50). :: 2 -> 1
  context :: Anything else? On [dry rails](rails=dry) I [leave the sander off](sander=save). :: 1 -> 2
  context :: How do you drive through the centre? If [the rails are obstructed](track_blocked=true) I [ring the bell](warn=bell). :: 1 -> 2
  spoken :: Once [I get the go-ahead](signal=proceed) I [pull away](drive=accelerate). :: 1 -> 2
  spoken :: With [the signal against me](signal=halt) I [pull up](drive=stand). :: 1 -> 2
  spoken :: I [rein it in](drive=brake) when [my leader's running out of steam](tram_ahead=slowing). :: 2 -> 1
  plain :: Whether [the signal says halt](signal=halt) or [the line is blocked](track_blocked=true), I [stop](drive=stand). :: 1 | 2 -> 3
  plain :: [A rail that's slippery](rails=slippery) [gets sand](sander=sand). :: 1 -> 2
  none :: Talk me through the depot. Well, there are twelve trams and a sand store. :: none
---
name: small yacht
variables:
  visibility: {means: visibility, values: [clear, fog]}
  wind: {means: wind speed, unit: knots, words: {light: "< 8", strong: "> 22"}}
  tide: {means: tide, values: [rising, falling]}
  leader: {means: what the flotilla leader does, values: [anchors, tacks, heads_home]}
decisions:
  course: {anchor: drop anchor, tack: tack, home: return to harbour, hold: stay on course}
  sail: {reef: reduce sail, full: set full sail}
  engine: {start: start the engine, cut: stop the engine}
statements: |
  two :: In [a blow](wind=strong) I [reef](sail=reef) and [head home](course=home). :: 1 -> 2 & 3
  two :: If [it's foggy](visibility=fog) and [the tide's ebbing](tide=falling) I [anchor](course=anchor) and [kill the engine](engine=cut). :: 1 & 2 -> 3 & 4
  two :: I [motor](engine=start) and [go in](course=home) when [the breeze dies](wind=light). :: 3 -> 1 & 2
  two :: I [tack](course=tack) on [floods](tide=rising) and [anchor](course=anchor) on [ebbs](tide=falling). :: 2 -> 1; 4 -> 3
  two :: I [reef](sail=reef) in [gales](wind=strong) and [motor](engine=start) in [calms](wind=light). :: 2 -> 1; 4 -> 3
  spoken :: [Fog](visibility=fog)? I'm [anchoring](course=anchor). :: 1 -> 2
  spoken :: [Becalmed](wind=light)? [Engine on](engine=start). :: 1 -> 2
  unknown :: [Lightning](?condition)? I'm [going home](course=home). :: 1 -> 2
  plain :: When [the leader tacks](leader=tacks), [so do we](course=tack). :: 1 -> 2
  plain :: If [the lead boat anchors](leader=anchors) I [do likewise](course=anchor). :: 1 -> 2
  plain :: If [she makes for port](leader=heads_home), I [go with her](course=home). :: 1 -> 2
  past :: The yacht [lies at anchor](course=anchor) [Mist covers the bay](visibility=fog) :: 2 -> 1
  past :: The boat [carries on](course=hold) in [good visibility](visibility=clear). :: 2 -> 1
  unknown :: The yacht [goes about](course=tack) for [a lobster pot](?condition). :: 2 -> 1
  none :: The yacht is sailing along The crew are on deck :: none
  context :: Describe a typical passage. I [shorten sail](sail=reef) at [twenty knots or more](wind>=20). :: 2 -> 1
  context :: Q: What comes next? A: If [it's clear](visibility=clear) I [hold my course](course=hold). :: 1 -> 2
  context :: How do you plan your afternoons? When [the tide drops](tide=falling) we [return](course=home). :: 1 -> 2
  spoken :: I [drop the hook](course=anchor) in [a pea-souper](visibility=fog). :: 2 -> 1
  spoken :: When [the wind eases right off](wind=light) I [shake out the reefs](sail=full). :: 1 -> 2
  spoken :: If [it pipes up](wind=strong) I [take some canvas in](sail=reef). :: 1 -> 2
  plain :: I [reef](sail=reef) in [strong wind](wind=strong) whether we're racing or cruising. :: 2 -> 1
  unless :: I [hold course](course=hold) unless [there's fog](visibility=fog). :: !2 -> 1
  plain :: [A tide that's falling](tide=falling) [sends me home](course=home). :: 1 -> 2
  none :: Fog? Lovely to look at. :: none
---
name: hobby share trading
variables:
  price: {means: share price against its usual range, values: [high, low]}
  trend: {means: price direction, values: [rising, falling, flat]}
  mentor: {means: what my mentor does, values: [buys, sells, holds]}
  cash: {means: cash in the account, unit: dollars, words: {short: "< 200", flush: "> 5000"}}
decisions:
  trade: {buy: buy shares, sell: sell shares, hold: do nothing}
  risk: {hedge: hedge the position, unhedge: remove the hedge}
statements: |
  two :: If [it's sliding](trend=falling) I [sell](trade=sell) and [hedge](risk=hedge). :: 1 -> 2 & 3
  two :: When [it's cheap](price=low) and [I'm flush](cash=flush) I [buy](trade=buy) and [unhedge](risk=unhedge). :: 1 & 2 -> 3 & 4
  two :: I [hedge](risk=hedge) and [wait](trade=hold) in [a flat market](trend=flat). :: 3 -> 1 & 2
  two :: I [sell](trade=sell) on [highs](price=high) and [buy](trade=buy) on [dips](price=low). :: 2 -> 1; 4 -> 3
  two :: [Buy](trade=buy) [rallies](trend=rising), [sell](trade=sell) [slides](trend=falling). :: 2 -> 1; 4 -> 3
  two :: I [hold](trade=hold) when [flat](trend=flat) and [hedge](risk=hedge) when [falling](trend=falling). :: 2 -> 1; 4 -> 3
  spoken :: [Skint](cash=short)? I'm [selling](trade=sell). :: 1 -> 2
  spoken :: [Sideways](trend=flat)? [Hold](trade=hold). :: 1 -> 2
  spoken :: [A bargain](price=low). I'm [buying](trade=buy). :: 1 -> 2
  plain :: When [my mentor sells](mentor=sells), [so do I](trade=sell). :: 1 -> 2
  plain :: If [she buys](mentor=buys) I [follow her lead](trade=buy). :: 1 -> 2
  plain :: If [he sits tight](mentor=holds), [same here](trade=hold). :: 1 -> 2
  past :: The trader [is selling](trade=sell) [The price is dropping](trend=falling) :: 2 -> 1
  past :: The investor [stays put](trade=hold) with [little cash left](cash=short). :: 2 -> 1
  unknown :: The trader [hedges](risk=hedge) [An election is coming](?condition) :: 2 -> 1
  context :: What's your approach? I [buy](trade=buy) when [I have over $1,500](cash>1500). :: 2 -> 1
  context :: Q: Walk me through Monday morning. A: If [it's climbing](trend=rising), I [lift the hedge](risk=unhedge). :: 1 -> 2
  context :: And how do you decide on selling? I [sell](trade=sell) if [the price is high](price=high). :: 2 -> 1
  spoken :: When [it tanks](trend=falling) I [bail](trade=sell). :: 1 -> 2
  spoken :: When [it takes off](trend=rising) I [pile in](trade=buy). :: 1 -> 2
  spoken :: If [my mentor cashes out](mentor=sells) I [sit on my hands](trade=hold). :: 1 -> 2
  plain :: [A share that's expensive](price=high) [gets sold](trade=sell). :: 1 -> 2
  prohibit :: I don't [buy](trade=buy) when [cash is short](cash=short). :: 2 -> !1
  unknown :: I [go short](?action) on [peaks](price=high). :: 2 -> 1
  none :: Most people buy high and sell low. :: none
---
name: fruit depot intake
variables:
  crate: {means: state of the crate, values: [dry, damp, broken]}
  fruit: {means: ripeness, values: [green, ripe, rotten]}
  core_temp: {means: fruit temperature, unit: C, words: {cold: "< 4", warm: "> 12"}}
  inspector: {means: the inspector's verdict, values: [passes, rejects]}
decisions:
  intake: {accept: take the crate in, reject: send the crate back}
  place: {chill: put in the cold store, ripen: put in the ripening room, ship: send to the shops}
  record: {photo: take a photograph, log: write it in the book}
statements: |
  two :: If [it's rotten](fruit=rotten) I [photograph](record=photo) and [reject it](intake=reject). :: 1 -> 2 & 3
  two :: [Ripe fruit](fruit=ripe) in [a dry crate](crate=dry) I [accept](intake=accept) and [ship](place=ship). :: 1 & 2 -> 3 & 4
  two :: I [log](record=log) and [chill](place=chill) [anything warm](core_temp=warm). :: 3 -> 1 & 2
  two :: I [ship](place=ship) [ripe](fruit=ripe) and [ripen](place=ripen) [green](fruit=green). :: 2 -> 1; 4 -> 3
  two :: [Dry](crate=dry) [stays](intake=accept), [damp](crate=damp) [returns](intake=reject). :: 1 -> 2; 3 -> 4
  spoken :: [Mouldy](fruit=rotten)? [Back it goes](intake=reject). :: 1 -> 2
  spoken :: [Smashed box](crate=broken)? [Photo](record=photo). :: 1 -> 2
  spoken :: [Unripe](fruit=green)? [Ripening room](place=ripen). :: 1 -> 2
  plain :: If [the inspector rejects it](inspector=rejects), I [do as well](intake=reject). :: 1 -> 2
  plain :: When [she accepts a load](inspector=passes), [so do I](intake=accept). :: 1 -> 2
  plain :: If [he turns it down](inspector=rejects) I [go along with that](intake=reject). :: 1 -> 2
  past :: The worker [refuses the crate](intake=reject) [The crate is soggy](crate=damp) :: 2 -> 1
  past :: The man [takes a picture](record=photo) for [a split crate](crate=broken). :: 2 -> 1
  unknown :: The worker [returns the crate](intake=reject) [The label is missing](?condition) :: 2 -> 1
  none :: A woman is moving crates to the cold store. :: none
  context :: Tell me about deliveries. [Above ten degrees](core_temp>10), I [chill it](place=chill). :: 1 -> 2
  context :: And then? [Ripe ones](fruit=ripe) [go to the shops](place=ship). :: 1 -> 2
  context :: Q: How does the early shift go? A: I [log](record=log) [any broken crate](crate=broken). :: 2 -> 1
  spoken :: If [it gets the thumbs up](inspector=passes) I [wave it through](intake=accept). :: 1 -> 2
  spoken :: If [it's gone off](fruit=rotten) I [send it packing](intake=reject). :: 1 -> 2
  spoken :: When [the inspector knocks it back](inspector=rejects) I [jot it down](record=log). :: 1 -> 2
  plain :: [A crate that's damp](crate=damp) [goes back](intake=reject). :: 1 -> 2
  plain :: Whether [damp](crate=damp) or [broken](crate=broken), it [gets refused](intake=reject). :: 1 | 2 -> 3
  unknown :: [Fruit that's ripe](fruit=ripe) but [undersized](?condition) [goes back](intake=reject). :: 1 & 2 -> 3
  none :: Fruit that's warm ripens faster. :: none
---
name: houseplant care
variables:
  soil: {means: compost moisture, values: [dry, moist, wet]}
  leaves: {means: look of the leaves, values: [healthy, yellow, drooping]}
  sun: {means: sun on the windowsill, values: [harsh, dim]}
  room: {means: room temperature, unit: C, words: {cold: "< 12", hot: "> 27"}}
  neighbour: {means: what my green-fingered neighbour does, values: [waters, feeds]}
decisions:
  care: {water: water the plant, drain: drain the pot, feed: give fertiliser, leave: leave it alone}
  position: {shade: move into shade, window: move to the window}
statements: |
  two :: When [it's hot](room=hot) I [water](care=water) and [shade them](position=shade). :: 1 -> 2 & 3
  two :: If [it's yellow](leaves=yellow) and [the light's dim](sun=dim), I [feed it](care=feed) and [move it to the glass](position=window). :: 1 & 2 -> 3 & 4
  two :: [Shade](position=shade) and [water](care=water) [a wilting plant](leaves=drooping). :: 3 -> 1 & 2
  two :: I [water](care=water) if [dry](soil=dry) and [drain](care=drain) if [wet](soil=wet). :: 2 -> 1; 4 -> 3
  two :: [Glare](sun=harsh), [shade](position=shade); [gloom](sun=dim), [window](position=window). :: 1 -> 2; 3 -> 4
  spoken :: [Parched](soil=dry)? I'm [watering](care=water). :: 1 -> 2
  spoken :: [Sodden](soil=wet)? [Drain it](care=drain). :: 1 -> 2
  unknown :: [Greenfly](?condition)? I [spray soap](?action). :: 1 -> 2
  plain :: When [my neighbour waters hers](neighbour=waters), I [do mine](care=water). :: 1 -> 2
  plain :: If [she's feeding](neighbour=feeds), [I am too](care=feed). :: 1 -> 2
  plain :: Whenever [next door gets the watering can out](neighbour=waters) I [copy her](care=water). :: 1 -> 2
  past :: The woman [waters the fern](care=water) [The fern is drooping](leaves=drooping) :: 2 -> 1
  past :: He [shifts the pot into shadow](position=shade) under [a blazing sun](sun=harsh). :: 2 -> 1
  none :: A man waters a plant. :: none
  context :: What's your routine? I [feed](care=feed) [anything yellowing](leaves=yellow). :: 2 -> 1
  context :: Q: Any tips for beginners? A: If [the compost's moist](soil=moist), [leave it](care=leave). :: 1 -> 2
  context :: How do you look after them all? I never [feed](care=feed) [below ten degrees](room<10). :: 2 -> !1
  spoken :: I [give it a drink](care=water) when [it hangs its head](leaves=drooping). :: 2 -> 1
  spoken :: If [it's swimming](soil=wet) I [tip the water off](care=drain). :: 1 -> 2
  spoken :: When [it's in the pink](leaves=healthy) I [let it be](care=leave). :: 1 -> 2
  plain :: [A pot that's dry](soil=dry) [gets water](care=water). :: 1 -> 2
  plain :: I [drain](care=drain) [wet pots](soil=wet) whether large or small. :: 2 -> 1
  plain :: Plants [go by the window](position=window) on [dull days](sun=dim). :: 2 -> 1
  unknown :: The girl [moves the plant to the window](position=window) [The cat keeps chewing it](?condition) :: 2 -> 1
  none :: Yellow leaves? No idea what causes those. :: none
---
name: motorway coach
variables:
  front: {means: the vehicle ahead, values: [accelerating, slowing, moving_left, moving_right]}
  traffic: {means: traffic state, values: [flowing, queued]}
  left_free: {means: left lane is free, values: [true, false]}
  right_free: {means: right lane is free, values: [true, false]}
  tailgater: {means: someone is close behind, values: [true, false]}
decisions:
  speed: {faster: speed up, same: keep going, slower: slow down, halt: stop}
  lane: {left: change to the left lane, right: change to the right lane, stay: stay in lane}
statements: |
  two :: If [I'm being tailgated](tailgater=true) I [slow](speed=slower) and [move left](lane=left). :: 1 -> 2 & 3
  two :: If [he slows](front=slowing) and [the right's clear](right_free=true) I [go right](lane=right) and [accelerate](speed=faster). :: 1 & 2 -> 3 & 4
  two :: I [hold my lane](lane=stay) and [brake](speed=slower) in [queues](traffic=queued). :: 3 -> 1 & 2
  two :: I [stop](speed=halt) in [jams](traffic=queued) and [cruise](speed=same) when [flowing](traffic=flowing). :: 2 -> 1; 4 -> 3
  two :: [Left](lane=left) for [tailgaters](tailgater=true), [brakes](speed=slower) for [tailbacks](traffic=queued). :: 2 -> 1; 4 -> 3
  spoken :: [Gridlock](traffic=queued)? I'm [staying in lane](lane=stay). :: 1 -> 2
  spoken :: [Room on the left](left_free=true)? [Over I go](lane=left). :: 1 -> 2
  spoken :: [Bumper hugger](tailgater=true)? I [lift off](speed=slower). :: 1 -> 2
  plain :: When [the lorry ahead moves right](front=moving_right) I [go after him](lane=right). :: 1 -> 2
  plain :: If [the right lane's empty](right_free=true) I [take it](lane=right). :: 1 -> 2
  plain :: [He speeds up](front=accelerating), I [match him](speed=faster). :: 1 -> 2
  past :: The coach [is travelling quickly](speed=same) [Traffic is moving freely](traffic=flowing) :: 2 -> 1
  past :: The coach [is gathering speed](speed=faster) [The car ahead is drawing away](front=accelerating) :: 2 -> 1
  past :: The coach [sits](speed=halt) behind [a long queue](traffic=queued). :: 2 -> 1
  unknown :: The coach [merges left](lane=left) for [its exit](?condition). :: 2 -> 1
  none :: The coach is going fast down the motorway :: none
  context :: How's the airport run? I [keep my speed](speed=same) while [traffic flows](traffic=flowing). :: 2 -> 1
  context :: Interviewer: Go on. Driver: If [the left's taken](left_free=false) I [stay where I am](lane=stay). :: 1 -> 2
  context :: What about lane changes? I never [move right](lane=right) when [that lane's occupied](right_free=false). :: 2 -> !1
  spoken :: When [the car in front floors it](front=accelerating) I [give it some welly](speed=faster). :: 1 -> 2
  spoken :: When [he comes off the gas](front=slowing) I [drop back](speed=slower). :: 1 -> 2
  spoken :: If [someone's breathing down my neck](tailgater=true) I [tuck in left](lane=left). :: 1 -> 2
  plain :: [A car that's slowing ahead](front=slowing) makes me [brake](speed=slower). :: 1 -> 2
  plain :: I [stop](speed=halt) for [a queue](traffic=queued), whether it's long or short. :: 2 -> 1
  unknown :: The coach [slows](speed=slower) [There are cones ahead](?condition) :: 2 -> 1
