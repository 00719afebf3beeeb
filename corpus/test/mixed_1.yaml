name: museum conservator
variables:
  humidity: {means: relative humidity in the display case, unit: percent, words: {dry: "< 40", damp: "> 60"}}
  light: {means: light level on the object, unit: lux, words: {dim: "< 50", bright: "> 200"}}
  material: {means: what the object is made of, values: [paper, textile, metal, wood]}
  surface: {means: state of the object's surface, values: [sound, dirty, flaking]}
  insects: {means: there are signs of insects, values: [true, false]}
  on_loan: {means: the object is borrowed from another museum, values: [true, false]}
decisions:
  treatment: {clean: clean the surface, consolidate: fix loose material with adhesive, freeze: freeze the object, leave: leave it untreated}
  placement: {exhibit: put it on display, store: move it to storage}
  environment: {silica: add silica gel, dim: lower the lights}
statements: |
  plain :: If [the case is damp](humidity=damp), I [add silica gel](environment=silica). :: 1 -> 2
  plain :: I [consolidate the surface](treatment=consolidate) when [the paint is flaking](surface=flaking). :: 2 -> 1
  plain :: Whenever [an object shows signs of insects](insects=true), I [freeze it](treatment=freeze). :: 1 -> 2
  spoken :: So if [it's, you know, covered in grime](surface=dirty), I'll [go over it with a swab](treatment=clean). :: 1 -> 2
  spoken :: [Belongs to another museum](on_loan=true)? Then I [leave it well alone](treatment=leave). :: 1 -> 2
  spoken :: I [get the spots turned down](environment=dim), um, any time [there's a real glare on the thing](light=bright). :: 2 -> 1
  spoken :: Oh, [one sign of moth](insects=true) and it's [into the freezer](treatment=freeze), honestly. :: 1 -> 2
  past :: [The gilding was lifting off in flakes](surface=flaking), so I [glued it back down](treatment=consolidate). :: 1 -> 2
  past :: We [took the fan back to the storeroom](placement=store) because [the air in its case had become very dry](humidity=dry). :: 2 -> 1
  past :: Since [the surface was perfectly stable](surface=sound), I [put the mask out in the gallery](placement=exhibit). :: 1 -> 2
  and :: When [the object is metal](material=metal) and [the humidity is high](humidity=damp), I [put a tray of desiccant in](environment=silica). :: 1 & 2 -> 3
  and :: I [display it](placement=exhibit) if [it's a work on paper](material=paper) and [the lighting is low](light=dim). :: 2 & 3 -> 1
  or :: For [paper](material=paper) or [fabric](material=textile) I [bring the lights down](environment=dim). :: 1 | 2 -> 3
  or :: I [move a piece into storage](placement=store) if [it's shedding flakes](surface=flaking) or [I find woodworm](insects=true). :: 2 | 3 -> 1
  negation :: If [there's no trace of pests](insects=false), I [let it go on show](placement=exhibit). :: 1 -> 2
  negation :: When [the surface isn't sound](surface!=sound), I [send it to the store](placement=store). :: 1 -> 2
  unless :: I [clean](treatment=clean) [anything dirty](surface=dirty), unless [it's on loan to us](on_loan=true). :: 2 & !3 -> 1
  unless :: I don't [use adhesive](treatment=consolidate) unless [the surface is actually flaking](surface=flaking). :: !2 -> !1
  number :: If [the meter reads more than eighty lux](light>80), I [dim the lighting](environment=dim). :: 1 -> 2
  number :: I [top up the silica gel](environment=silica) once [the humidity reaches 55%](humidity>=55). :: 2 -> 1
  two :: If [it's dusty](surface=dirty) I [brush it clean](treatment=clean), and if [it's in good order](surface=sound) I [do nothing to it](treatment=leave). :: 1 -> 2; 3 -> 4
  two :: When [I spot larvae](insects=true), I [freeze the piece](treatment=freeze) and [put it away in the store](placement=store). :: 1 -> 2 & 3
  context :: Interviewer: What if [it's a borrowed object](on_loan=true)? Conservator: Then I [leave it as it is](treatment=leave). That's in the agreement. :: 1 -> 2
  context :: Sometimes I find [the lighting on an object is far too strong](light=bright). In that case I [have it lowered](environment=dim). :: 1 -> 2
  repair :: When the case is dry, sorry, when [it's too humid](humidity=damp), I [put in silica gel](environment=silica). :: 1 -> 2
  prohibit :: Never [clean an object](treatment=clean) whose [surface is flaking](surface=flaking). :: 2 -> !1
  none :: Textiles fade very quickly if the light is bright. :: none
  none :: The Victorians used to scrub everything that looked dirty, and we're still paying for it. :: none
  unknown :: If [there's building work in the gallery](?condition), I [move the object to storage](placement=store). :: 1 -> 2
  unknown :: When [an object is on loan](on_loan=true), I [photograph it from every side](?action). :: 1 -> 2
---
name: lock keeper on a canal
variables:
  chamber: {means: water level in the lock chamber, values: [full, empty]}
  boat_above: {means: a boat is waiting above the lock, values: [true, false]}
  boat_below: {means: a boat is waiting below the lock, values: [true, false]}
  boat_length: {means: length of the boat, unit: feet, words: {short: "< 30", long: "> 60"}}
  pound_depth: {means: depth of water in the stretch above the lock, unit: m, words: {low: "< 0.9", high: "> 1.5"}}
  crew: {means: experience of the boat's crew, values: [novice, experienced]}
  ice: {means: the canal is frozen, values: [true, false]}
decisions:
  lock: {fill: fill the lock, drain: empty the lock, close: close the lock to traffic}
  boat: {wave_in: signal the boat to enter, hold: ask the boat to wait, share: put two boats through together}
  help: {ropes: take the boat's ropes, brief: explain how the lock works}
statements: |
  plain :: When [a boat is waiting above the lock](boat_above=true), I [fill the chamber](lock=fill). :: 1 -> 2
  plain :: I [close the lock](lock=close) if [the canal is frozen](ice=true). :: 2 -> 1
  plain :: If [the crew are beginners](crew=novice), I [explain the procedure to them](help=brief). :: 1 -> 2
  spoken :: Well, [somebody's sat at the bottom gates wanting to come up](boat_below=true), I [let the water out](lock=drain), don't I. :: 1 -> 2
  spoken :: If [it's just a little tiddler of a boat](boat_length=short), I'll, er, [pair it up with another one](boat=share). :: 1 -> 2
  spoken :: [Old hands](crew=experienced), I just [wave them straight in](boat=wave_in). :: 1 -> 2
  spoken :: I [get them to hang on a bit](boat=hold), see, when [there's hardly any water in the top pound](pound_depth=low). :: 2 -> 1
  past :: [The cut had iced over](ice=true), so I [shut the lock to boats](lock=close). :: 1 -> 2
  past :: I [took their lines for them](help=ropes) because [it was their first day on a boat](crew=novice). :: 2 -> 1
  past :: As [the level above the lock was very high](pound_depth=high), I [ran water into the chamber](lock=fill). :: 1 -> 2
  and :: If [the lock is full](chamber=full) and [there's a boat at the top](boat_above=true), I [beckon it in](boat=wave_in). :: 1 & 2 -> 3
  and :: I [drain the chamber](lock=drain) when [someone's waiting below](boat_below=true) and [it's standing full](chamber=full). :: 2 & 3 -> 1
  or :: With [a long boat](boat_length=long) or [a green crew](crew=novice), I [handle the ropes myself](help=ropes). :: 1 | 2 -> 3
  or :: I [stop all traffic through the lock](lock=close) if [there's ice](ice=true) or [the pound is running low](pound_depth=low). :: 2 | 3 -> 1
  negation :: When [there's nobody waiting at the top](boat_above=false), I [empty the lock](lock=drain). :: 1 -> 2
  negation :: If [the crew haven't any experience](crew=novice), I [talk them through it](help=brief). :: 1 -> 2
  unless :: I [send them through two at a time](boat=share) unless [it's a long boat](boat_length=long). :: !2 -> 1
  unless :: If [a boat turns up above](boat_above=true) I [fill the lock](lock=fill), unless [there's one waiting below](boat_below=true). :: 1 & !3 -> 2
  number :: If [the boat is thirty-five feet or under](boat_length<=35), I [have it share the lock](boat=share). :: 1 -> 2
  number :: I [close to navigation](lock=close) when [the pound drops below 0.7 metres](pound_depth<0.7). :: 2 -> 1
  two :: When [they're new to boating](crew=novice), I [tell them how it all works](help=brief) and [hold their ropes](help=ropes). :: 1 -> 2 & 3
  two :: If [the pound's low](pound_depth=low) I [ask them to wait](boat=hold); otherwise I [signal them in](boat=wave_in). :: 1 -> 2; !1 -> 3
  context :: Q: Say [there's a boat below](boat_below=true) and [the chamber's empty](chamber=empty). A: Easy, I [call them in](boat=wave_in). :: 1 & 2 -> 3
  context :: Interviewer: Do you [take the ropes](help=ropes) for [boats over fifty feet](boat_length>50)? Keeper: I do, yes. :: 2 -> 1
  repair :: If [a boat's waiting at the lower gates](boat_below=true) I fill, no, what am I saying, I [empty the lock](lock=drain). :: 1 -> 2
  prohibit :: I never [wave a boat in](boat=wave_in) when [the canal's frozen over](ice=true). :: 2 -> !1
  temporal :: Once [the canal freezes](ice=true), I [keep the lock closed](lock=close) until [it thaws](ice=false). :: 1 -> (2 U 3)
  none :: It takes about eight minutes to fill when the chamber is empty. :: none
  none :: Hire crews always bump the gates if there's a crowd watching. :: none
  unknown :: If [the boat has no licence on display](?condition), I [make it wait](boat=hold). :: 1 -> 2
  unknown :: When [the pound is low](pound_depth=low), I [phone the reservoir](?action). :: 1 -> 2
---
name: cheese maker
variables:
  milk_temp: {means: temperature of the milk in the vat, unit: degrees C, words: {cool: "< 28", right: "30..33", hot: "> 38"}}
  ph: {means: pH of the whey, unit: pH, words: {acidic: "< 5.4", sweet: "> 6.4"}}
  curd: {means: firmness of the curd, values: [liquid, soft, firm]}
  rind: {means: state of the rind, values: [healthy, cracked, mouldy]}
  age: {means: how long the cheese has matured, unit: months, words: {young: "< 3", mature: "> 12"}}
  off_smell: {means: there is a bad smell, values: [true, false]}
decisions:
  vat: {heat: warm the vat, rennet: add the rennet, cut: cut the curd, drain: drain off the whey, wait: leave the vat to stand}
  cheese: {wash: wash the rind with brine, sell: send it for sale, keep: leave it to mature, discard: throw it away}
statements: |
  plain :: When [the curd is firm](curd=firm), I [cut it](vat=cut). :: 1 -> 2
  plain :: I [warm the vat](vat=heat) if [the milk is too cool](milk_temp=cool). :: 2 -> 1
  plain :: If [a cheese is fully mature](age=mature), I [send it for sale](cheese=sell). :: 1 -> 2
  spoken :: If [it's still a bit wobbly](curd=soft), I just, you know, [let it sit](vat=wait). :: 1 -> 2
  spoken :: [Milk's bang on temperature](milk_temp=right), so [in goes the rennet](vat=rennet). :: 1 -> 2
  spoken :: Ugh, when [one smells rotten](off_smell=true) I [bin it](cheese=discard), no messing. :: 1 -> 2
  spoken :: I'll [give it a rub with salt water](cheese=wash), like, if [it's growing fur on the outside](rind=mouldy). :: 2 -> 1
  past :: [The whey had turned good and sour](ph=acidic), so I [ran it off](vat=drain). :: 1 -> 2
  past :: I [left those wheels to age](cheese=keep) because [they were still young](age=young). :: 2 -> 1
  past :: Last week [a rind split open](rind=cracked) and so I [threw that cheese out](cheese=discard). :: 1 -> 2
  and :: If [it's well aged](age=mature) and [the rind looks good](rind=healthy), I [ship it to the shops](cheese=sell). :: 1 & 2 -> 3
  and :: I [put the rennet in](vat=rennet) when [the milk's at the right temperature](milk_temp=right) and [smells fine](off_smell=false). :: 2 & 3 -> 1
  or :: While the curd is [runny](curd=liquid) or [soft](curd=soft), I [leave the vat alone](vat=wait). :: 1 | 2 -> 3
  or :: I [get rid of a cheese](cheese=discard) if [it has cracked](rind=cracked) or [it smells wrong](off_smell=true). :: 2 | 3 -> 1
  negation :: If [the curd isn't firm yet](curd!=firm), I [give it more time](vat=wait). :: 1 -> 2
  negation :: When [the rind doesn't look healthy](rind!=healthy), I [wash it in brine](cheese=wash). :: 1 -> 2
  unless :: I [keep a cheese ripening](cheese=keep) unless [it's already mature](age=mature). :: !2 -> 1
  unless :: [A mouldy rind](rind=mouldy) gets [a brine wash](cheese=wash), unless [there's a nasty whiff to it](off_smell=true). :: 1 & !3 -> 2
  number :: When [the pH falls below 6.1](ph<6.1), I [draw off the whey](vat=drain). :: 1 -> 2
  number :: I [add rennet](vat=rennet) when the milk is [between thirty](milk_temp>=30) and [thirty-two degrees](milk_temp<=32). :: 2 & 3 -> 1
  two :: If [the curd has set solid](curd=firm) I [take the knives to it](vat=cut), and if it hasn't I [wait](vat=wait). :: 1 -> 2; !1 -> 3
  two :: [The young ones](age=young) I [leave on the shelves to ripen](cheese=keep); [the old ones](age=mature) I [take to market](cheese=sell). :: 1 -> 2; 3 -> 4
  context :: Interviewer: When do you decide to [sell a wheel](cheese=sell)? Cheese maker: Once [it's at least nine months old](age>=9). :: 2 -> 1
  context :: There are mornings when [the milk in the vat is stone cold](milk_temp=cool). Then I [put the heat on under it](vat=heat). :: 1 -> 2
  repair :: When [the whey is acidic](ph=acidic) I cut the, sorry, I [drain the vat](vat=drain). :: 1 -> 2
  prohibit :: You should never [add rennet](vat=rennet) to [hot milk](milk_temp=hot). :: 2 -> !1
  none :: The curd sets more slowly when the milk is cool. :: none
  none :: My grandmother would sell a cheese even if the rind was cracked. :: none
  unknown :: If [the ripening room is too dry](?condition), I [wash the rinds with brine](cheese=wash). :: 1 -> 2
  unknown :: When [a cheese is young](age=young), I [turn it over every morning](?action). :: 1 -> 2
---
name: stage manager
variables:
  to_curtain: {means: time until the performance is due to begin, unit: min, words: {imminent: "< 5", plenty: "> 30"}}
  lead: {means: where the lead actor is, values: [in_wings, dressing_room, absent]}
  house_ready: {means: the audience is in and seated, values: [true, false]}
  scenery: {means: state of the scenery, values: [set, moving, stuck]}
  injury: {means: someone on stage is hurt, values: [true, false]}
  silence: {means: how long an actor has been silent over a forgotten line, unit: s, words: {brief: "< 3", long: "> 8"}}
decisions:
  show: {start: start the performance, hold: delay the start, stop: stop the performance, carry_on: let the performance continue}
  cast: {call: call the actor to the stage, understudy: send on the understudy, prompt: give the actor the line}
  crew: {send: send the stage crew on, blackout: cue a blackout}
statements: |
  plain :: If [someone is injured on stage](injury=true), I [stop the performance](show=stop). :: 1 -> 2
  plain :: I [put the understudy on](cast=understudy) when [the lead is absent](lead=absent). :: 2 -> 1
  plain :: Once [the audience is seated](house_ready=true), I [start the show](show=start). :: 1 -> 2
  spoken :: If [they've dried and the pause is just going on forever](silence=long), I, er, [feed them the line](cast=prompt). :: 1 -> 2
  spoken :: [Revolve's jammed](scenery=stuck), right, I [get the stagehands out there](crew=send). :: 1 -> 2
  spoken :: So [we're about to go up](to_curtain=imminent), and that's when I [call the actors down](cast=call), yeah. :: 1 -> 2
  spoken :: I mean, I'll [hold the curtain](show=hold) if [people are still finding their seats](house_ready=false). :: 2 -> 1
  past :: [Our leading lady hadn't turned up](lead=absent), so I [sent her cover on](cast=understudy). :: 1 -> 2
  past :: I [called a blackout](crew=blackout) because [a dancer had twisted her ankle mid-scene](injury=true). :: 2 -> 1
  past :: [It was only a tiny hesitation](silence=brief), so I [let the scene run](show=carry_on). :: 1 -> 2
  and :: When [the house is in](house_ready=true), [the set is in place](scenery=set) and [the lead is standing by in the wings](lead=in_wings), I [take the curtain up](show=start). :: 1 & 2 & 3 -> 4
  and :: I [page him to the stage](cast=call) if [the lead's still in his dressing room](lead=dressing_room) and [we're moments from starting](to_curtain=imminent). :: 2 & 3 -> 1
  or :: I [halt the show](show=stop) for [an injury](injury=true) or [a stuck piece of scenery](scenery=stuck). :: 2 | 3 -> 1
  or :: If [the lead's missing](lead=absent) or [the audience is still coming in](house_ready=false), I [push the start back](show=hold). :: 1 | 2 -> 3
  negation :: As long as [nobody's hurt](injury=false), I [keep the show going](show=carry_on). :: 1 -> 2
  negation :: If [the lead isn't in the wings](lead!=in_wings), I [put out a call for her](cast=call). :: 1 -> 2
  unless :: I [delay the start](show=hold) unless [the scenery is all set](scenery=set). :: !2 -> 1
  unless :: When [the scenery sticks](scenery=stuck) I [let them play on](show=carry_on), unless [somebody's been hurt](injury=true). :: 1 & !3 -> 2
  number :: I [prompt](cast=prompt) when [an actor has been stuck for more than five seconds](silence>5). :: 2 -> 1
  number :: With [ten minutes or less to curtain](to_curtain<=10), I [summon the lead to the stage](cast=call). :: 1 -> 2
  two :: If [a flat gets stuck](scenery=stuck), I [kill the lights](crew=blackout) and [send the crew on](crew=send). :: 1 -> 2 & 3
  two :: If [everyone out front is seated](house_ready=true) we [begin](show=start); if not, we [hold](show=hold). :: 1 -> 2; !1 -> 3
  context :: Q: What do you do while [the scenery is being moved](scenery=moving)? A: I [go to black](crew=blackout), so the audience sees nothing. :: 1 -> 2
  context :: Very occasionally [a performer gets hurt out there](injury=true). It's horrible. I [stop the show](show=stop) there and then. :: 1 -> 2
  repair :: If [the lead's off sick](lead=absent) I delay, well, no, I [use the understudy](cast=understudy). :: 1 -> 2
  prohibit :: I never [send the crew on](crew=send) while [the scenery's in motion](scenery=moving). :: 2 -> !1
  temporal :: If [the audience isn't seated](house_ready=false), I [hold the start](show=hold) until [they're all in their places](house_ready=true). :: 1 -> (2 U 3)
  none :: When an actor forgets a line, three seconds feels like an hour. :: none
  none :: I started out on the stage crew at seventeen, shifting scenery. :: none
  unknown :: If [the sound desk crashes](?condition), I [stop the performance](show=stop). :: 1 -> 2
  unknown :: When [there's plenty of time before curtain](to_curtain=plenty), I [check the props table](?action). :: 1 -> 2
---
name: chimney sweep
variables:
  soot: {means: thickness of the deposit in the flue, unit: mm, words: {light: "< 2", heavy: "> 6"}}
  tar: {means: the flue is coated in hard tar, values: [true, false]}
  flue: {means: flue construction, values: [brick, clay, steel]}
  nest: {means: bird's nest in the chimney, values: [absent, abandoned, occupied]}
  draught: {means: how well the chimney draws, values: [good, poor]}
  stove_temp: {means: temperature of the stove, unit: degrees C, words: {cold: "< 25", hot: "> 60"}}
  smoke_leak: {means: smoke leaks from the flue into the house, values: [true, false]}
decisions:
  method: {soft_brush: sweep with a soft brush, wire_brush: sweep with a wire brush, power: use the rotary power sweeper, camera: inspect with a camera}
  outcome: {certify: issue a certificate, warn: tell the owner not to use the fire, postpone: come back another day, cowl: fit a cowl}
statements: |
  plain :: If [the flue has a steel liner](flue=steel), I [use a soft brush](method=soft_brush). :: 1 -> 2
  plain :: I [inspect with the camera](method=camera) when [the chimney draws badly](draught=poor). :: 2 -> 1
  plain :: Whenever [smoke is leaking into the house](smoke_leak=true), I [tell the owner not to light the fire](outcome=warn). :: 1 -> 2
  spoken :: If [it's all glazed up with creosote](tar=true), well, I [get the power sweeper on it](method=power). :: 1 -> 2
  spoken :: [Stove's still red hot](stove_temp=hot), I'm like, sorry, and I [come back tomorrow](outcome=postpone). :: 1 -> 2
  spoken :: [Old brick chimney](flue=brick), that's [the wire brush](method=wire_brush), that is. :: 1 -> 2
  spoken :: I'll [write them their ticket](outcome=certify), you know, if [it's pulling nicely](draught=good). :: 2 -> 1
  past :: [There were jackdaw chicks in the nest](nest=occupied), so I [put the job off](outcome=postpone). :: 1 -> 2
  past :: I [put a cowl on the pot](outcome=cowl) because [I'd found an old empty nest in there](nest=abandoned). :: 2 -> 1
  past :: As [there was only a dusting of soot](soot=light), I [ran the soft brush up](method=soft_brush). :: 1 -> 2
  and :: When [the soot is thick](soot=heavy) and [the flue is brick](flue=brick), I [go at it with the wire brush](method=wire_brush). :: 1 & 2 -> 3
  and :: I [sign it off](outcome=certify) if [the draught is good](draught=good) and [no smoke is escaping](smoke_leak=false). :: 2 & 3 -> 1
  or :: For [hard tar](tar=true) or [a heavy build-up](soot=heavy) I [use the rotary kit](method=power). :: 1 | 2 -> 3
  or :: I [rebook the visit](outcome=postpone) if [birds are living in the chimney](nest=occupied) or [the stove is hot](stove_temp=hot). :: 2 | 3 -> 1
  negation :: If [there isn't any tar](tar=false), I [stick with the soft brush](method=soft_brush). :: 1 -> 2
  negation :: When [the chimney won't draw properly](draught=poor), I [fit a cowl](outcome=cowl). :: 1 -> 2
  unless :: I [sweep with wire](method=wire_brush) unless [it's lined with steel](flue=steel). :: !2 -> 1
  unless :: If [it draws well](draught=good) I [give them the certificate](outcome=certify), except where [smoke's getting into the rooms](smoke_leak=true). :: 1 & !3 -> 2
  number :: With [more than five millimetres of soot](soot>5), I [power sweep](method=power). :: 1 -> 2
  number :: I [leave it for another day](outcome=postpone) if [the stove is at fifty degrees or above](stove_temp>=50). :: 2 -> 1
  two :: If [the flue leaks smoke](smoke_leak=true), I [send the camera up](method=camera) and [warn them off using the fire](outcome=warn). :: 1 -> 2 & 3
  two :: On [clay liners](flue=clay) I [use the soft head](method=soft_brush), and on [bare brickwork](flue=brick) I [use the wire one](method=wire_brush). :: 1 -> 2; 3 -> 4
  context :: Interviewer: And if you find [a nest the birds have left](nest=abandoned)? Sweep: I [have a look with the camera](method=camera). :: 1 -> 2
  context :: I [get the spinning whip out](method=power) for [tarred-up flues](tar=true). Unless [they're clay](flue=clay), mind you. :: 2 & !3 -> 1
  repair :: If [it's a steel flue](flue=steel) I take the wire, no, [the soft brush](method=soft_brush). :: 1 -> 2
  prohibit :: I won't [issue a certificate](outcome=certify) for [a chimney that leaks smoke](smoke_leak=true). :: 2 -> !1
  none :: If you burn wet logs, the flue tars up in no time. :: none
  none :: People still think it's lucky to have a sweep at their wedding. :: none
  unknown :: If [the carbon monoxide alarm is missing](?condition), I [tell them not to use the fire](outcome=warn). :: 1 -> 2
  unknown :: When [the soot is heavy](soot=heavy), I [charge extra](?action). :: 1 -> 2
