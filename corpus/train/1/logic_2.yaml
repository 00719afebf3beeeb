name: stage manager
variables:
  seated: {means: share of the audience in their seats, unit: percent, words: {half empty: "< 60", settled: "> 95"}}
  late: {means: minutes past the advertised start, unit: minutes, words: {on time: "< 2", well behind: "> 10"}}
  lead: {means: where the lead actor is, values: [wings, dressing_room, missing]}
  sound_ready: {means: the sound desk is ready, values: [true, false]}
  lights_ready: {means: the lighting desk is ready, values: [true, false]}
  show: {means: kind of performance, values: [matinee, evening, press_night]}
decisions:
  curtain: {go: start the show, hold: hold the curtain}
  call: {bell: ring the foyer bell, page: call the actor over the backstage speaker, understudy: send on the understudy}
statements: |
  negation :: If neither [sound](sound_ready=true) nor [lights have given me a standby](lights_ready=true), I [hold](curtain=hold). :: !1 & !2 -> 3
  negation :: When I haven't got both [the lead in the wings](lead=wings) and [LX good to go](lights_ready=true), [the tabs stay in](curtain=hold). :: !(1 & 2) -> 3
  or :: We [go up](curtain=go) when [she's standing by side stage](lead=wings) and either [the house is in](seated=settled) or [we're badly overdue](late=well behind). :: 2 & (3 | 4) -> 1
  unless :: I [ring them in](call=bell) unless [everyone's sat down](seated=settled) or [we can't find our star](lead=missing). :: !(2 | 3) -> 1
  unless :: I'm not [starting](curtain=go) without [a yes from sound](sound_ready=true) and [a yes from lighting](lights_ready=true). :: !(2 & 3) -> !1
  two :: If [lighting's set](lights_ready=true), [sound's set](sound_ready=true) and [he's in position](lead=wings), I [cue the opening](curtain=go); short of that, I [wait](curtain=hold). :: 1 & 2 & 3 -> 4; !(1 & 2 & 3) -> 5
  two :: If [nobody can find the lead](lead=missing), then either [we're way late](late=well behind) and [the cover goes on](call=understudy), or we're not and I [put out a call](call=page). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: Ordinarily I [just start](curtain=go), but on [critics' night](show=press_night) or with [rows of empty seats](seated=half empty) I [give it a few minutes](curtain=hold). :: !(2 | 3) -> 1; 2 | 3 -> 4
  two :: [Still doing her make-up downstairs](lead=dressing_room), I [tannoy her](call=page); [vanished](lead=missing), [understudy](call=understudy); [at my elbow](lead=wings), [off we go](curtain=go). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: With [the sound desk down](sound_ready=false) I [hold](curtain=hold), and I certainly don't [ring the bell](call=bell). :: 1 -> 2 & !3
  prohibit :: You couldn't pay me to [put the understudy on](call=understudy) for [press night](show=press_night), not unless [the lead has disappeared](lead=missing). :: 2 & !3 -> !1
  prohibit :: [Holding](curtain=hold) is a no-no at [an afternoon show](show=matinee) once [we're five minutes over](late>=5). :: 2 & 3 -> !1
  negation :: For [anything other than a matinee](show!=matinee), if [the house isn't settled](seated!=settled), I [sound the bell](call=bell). :: 1 & 2 -> 3
  negation :: I can't not [page him](call=page) when [he's not in the wings](lead!=wings) and [we're no longer on time](late!=on time). :: 2 & 3 -> 1
  repair :: If sound isn't, sorry, if [lights aren't ready](lights_ready=false), I [hold](curtain=hold), and otherwise I [go](curtain=go). :: 1 -> 2; !1 -> 3
  number :: At [ninety percent seated or better](seated>=90), or [more than a quarter of an hour late](late>15), I [take the curtain out](curtain=go), provided [sound is there](sound_ready=true). :: (1 | 2) & 4 -> 3
  always :: As a matter of principle I never [hold the curtain](curtain=hold). :: !1
  temporal :: I [keep the curtain down](curtain=hold) until both [sound](sound_ready=true) and [lights are ready](lights_ready=true). :: 1 U (2 & 3)
  temporal :: If [she's still in her room](lead=dressing_room) I [keep calling](call=page) till [she turns up in the wings](lead=wings). :: 1 -> (2 U 3)
  temporal :: Three checks in a row with [no sign of him](lead=missing), and right then [the understudy's on](call=understudy). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: On [press night](show=press_night), we don't [begin](curtain=go) before [the stalls have filled and settled](seated=settled). :: 1 -> (!2 W 3)
  temporal :: Whenever I [ring the bell](call=bell), the very next thing I do is [start the show](curtain=go). :: 1 -> X 2
  context :: ASM: Would you [go](curtain=go) with [half the seats empty](seated=half empty)? SM: Never. Well, not unless [we're really running behind](late=well behind). :: 2 & !3 -> !1
  context :: Two things make me [hold](curtain=hold). One is [the lighting board not being up](lights_ready=false). The other is [an AWOL lead](lead=missing) at [an evening show](show=evening). :: 2 | (3 & 4) -> 1
  unknown :: I [start](curtain=go) as long as [the lead's in the wings](lead=wings) and [the band is ready](?condition). :: 2 & 3 -> 1
  unknown :: If [we're well behind](late=well behind) I [apologise to the audience](?action), unless [it's a matinee](show=matinee), when I just [ring the bell](call=bell). :: 1 & !3 -> 2; 1 & 3 -> 4
  unknown :: No [starting](curtain=go) while [the understudy is missing](?condition) or [sound isn't ready](sound_ready=false). :: 2 | 3 -> !1
  none :: Unless it's press night, the bar is dead and the house is half empty. :: none
  none :: Our director thinks I should hold whenever the lead's not ready or we're early. Dream on. :: none
  none :: Neither sound nor lights get paid enough, if you ask me. :: none
---
name: cheesemaker
variables:
  ph: {means: acidity of the curd, unit: pH, words: {sour: "< 5.2", sweet: "> 6.2"}}
  vat_temp: {means: temperature in the vat, unit: degrees C, words: {cool: "< 30", hot: "> 39"}}
  cave_temp: {means: temperature in the ageing cave, unit: degrees C, words: {cold: "< 9", warm: "> 14"}}
  curd: {means: how the curd has set, values: [liquid, soft, firm]}
  milk: {means: milk, values: [cow, goat, sheep]}
  rind_mould: {means: unwanted mould on the rind, values: [true, false]}
decisions:
  vat: {cut: cut the curd, wait: leave the vat alone, warm: heat the vat, drain: run off the whey}
  wheel: {wash: wash the rind with brine, turn: turn the wheel over}
statements: |
  negation :: The curd's neither [runny](curd=liquid) nor [wobbly](curd=soft), so I [draw the harp through it](vat=cut). :: !1 & !2 -> 3
  prohibit :: I never [heat](vat=warm) and [drain](vat=drain) at once with [goat's milk](milk=goat). :: 3 -> !(1 & 2)
  or :: I [let the whey off](vat=drain) when [it's turned sharp](ph=sour) or when [it's firm](curd=firm) and [the vat's hot](vat_temp=hot). :: 2 | (3 & 4) -> 1
  unless :: If [the vat's gone tepid](vat_temp=cool) I [put the steam on](vat=warm), except with [goat](milk=goat) or [ewe's milk](milk=sheep). :: 1 & !(3 | 4) -> 2
  unless :: I [leave it be](vat=wait) other than when [I get a clean break](curd=firm) and [the pH is under 6.5](ph<6.5). :: !(2 & 3) -> 1
  two :: When [there's black fur on it](rind_mould=true) or [the cave's warm](cave_temp=warm), I [brine it down](wheel=wash); when neither is true, I just [flip it](wheel=turn). :: 1 | 2 -> 3; !1 & !2 -> 4
  two :: For [cow's milk](milk=cow) I [cut](vat=cut) if [it's set solid](curd=firm), and [hang on](vat=wait) otherwise. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: The routine is to [turn them](wheel=turn). [A mouldy one](rind_mould=true) I [scrub with salt water](wheel=wash) instead. :: !2 -> 1; 2 -> 3
  two :: [Above 6.4](ph>6.4) [wait](vat=wait), [from 6.4 down](ph<=6.4) [to 6.1](ph>=6.1) [cut](vat=cut), [below 6.1](ph<6.1) [drain](vat=drain). :: 1 -> 2; 3 & 4 -> 5; 6 -> 7
  prohibit :: If [it's still basically milk](curd=liquid), [wait](vat=wait), and resist the urge to [cut](vat=cut). :: 1 -> 2 & !3
  prohibit :: It would be madness to [add heat](vat=warm) with [the vat at forty or more](vat_temp>=40) or [the curd already acid](ph=sour), so I don't. :: 2 | 3 -> !1
  prohibit :: I stay away from [washing](wheel=wash) in [a cold cave](cave_temp=cold), except if [something nasty is growing on the rind](rind_mould=true). :: 2 & !3 -> !1
  negation :: Given [a curd that's no longer sweet](ph!=sweet) and [not liquid either](curd!=liquid), I [pull the plug on the whey](vat=drain), even if it's early. :: 1 & 2 -> 3
  negation :: Not once have I failed to [flip a wheel](wheel=turn) that's [free of mould](rind_mould=false) and [not goat](milk!=goat). :: 2 & 3 -> 1
  repair :: If the cave's under, I mean [the vat's under twenty-eight](vat_temp<28), and [it's soft](curd=soft), I [warm it](vat=warm) and don't [cut](vat=cut). :: 1 & 2 -> 3 & !4
  repair :: [Sheep's milk](milk=sheep) I drain, no, that's wrong, I [cut](vat=cut), as soon as [it's firm](curd=firm). :: 1 & 3 -> 2
  always :: Come what may, I always [turn the wheels](wheel=turn). :: 1
  temporal :: When [it's only softly set](curd=soft) I [sit on my hands](vat=wait) until [it firms up](curd=firm) or [the pH falls to six](ph<=6). :: 1 -> (2 U (3 | 4))
  temporal :: I never [take the whey off](vat=drain) before [the acid has developed](ph=sour). :: !1 W 2
  temporal :: Spot [mould](rind_mould=true) two days running and the day after I [wash it](wheel=wash). :: 1 & X 1 -> X 2
  temporal :: If [the rind's clean](rind_mould=false) but [the cave is on the warm side](cave_temp=warm), I [turn it](wheel=turn) next time round. :: 1 & 2 -> X 3
  temporal :: Once [the curd is firm](curd=firm), I'm going to [drain](vat=drain) at some stage, whatever the pH says. :: 1 -> F 2
  context :: Apprentice: So I should [heat it](vat=warm) if [it's cool](vat_temp=cool) and [the acid's not coming](ph=sweet)? Cheesemaker: Exactly. If not, [leave it](vat=wait). :: 2 & 3 -> 1; !(2 & 3) -> 4
  context :: [Goat curd](milk=goat) is fragile. I don't [cut it](vat=cut). Not unless [it's really firm](curd=firm), anyway. :: 1 & !3 -> !2
  unknown :: I [wash](wheel=wash) if [there's mould](rind_mould=true), provided the wheel is neither [cracked](?condition) nor [goat](milk=goat). :: 2 & !3 & !4 -> 1
  unknown :: If [it's still liquid](curd=liquid) and [the vat isn't cool](vat_temp!=cool), I [add more rennet](?action); otherwise I [wait](vat=wait). :: 1 & 2 -> 3; !(1 & 2) -> 4
  unknown :: With [raw](?condition) [cow's milk](milk=cow) I never [heat the vat](vat=warm). :: 1 & 2 -> !3
  none :: The curd won't set unless the vat's warm and the rennet is fresh. :: none
  none :: My old boss cut it soft or firm, he didn't care. :: none
  none :: What do other people do if it's sour but not set? :: none
---
name: home 3D printing
variables:
  nozzle: {means: nozzle temperature, unit: degrees C, words: {cool: "< 190", hot: "> 235"}}
  bed: {means: bed temperature, unit: degrees C, words: {cold: "< 45", hot: "> 85"}}
  filament: {means: material, values: [pla, petg, abs]}
  lifting: {means: the corners are lifting off the bed, values: [true, false]}
  overhang: {means: steepest overhang, unit: degrees, words: {gentle: "< 35", steep: "> 55"}}
  progress: {means: how much of the print is done, unit: percent, words: {just started: "< 10", nearly done: "> 85"}}
decisions:
  job: {continue: let it print, slow: reduce the print speed, abort: cancel the print}
  fan: {"on": run the part cooling fan, "off": stop the part cooling fan}
  supports: {add: add supports}
statements: |
  negation :: neither [warping](lifting=true) nor [running too hot at the tip](nozzle=hot) = [let it run](job=continue) :: !1 & !2 -> 3
  negation :: I [leave it going](job=continue) provided it's not [peeling up](lifting=true) and [barely begun](progress=just started) together. :: !(2 & 3) -> 1
  or :: [PLA](filament=pla), or [PETG](filament=petg) with [a nasty overhang](overhang=steep), and I've got [the blower going](fan=on). :: 1 | (2 & 3) -> 4
  unless :: If [the corners curl](lifting=true) I [kill it](job=abort), unless [it's almost finished](progress=nearly done) and [it's only PLA](filament=pla). :: 1 & !(3 & 4) -> 2
  unless :: I don't bother [with supports](supports=add) except when [the angle's past fifty](overhang>50). :: !2 -> !1
  two :: With [ABS](filament=abs) or [the first few layers](progress=just started) [the fan's off](fan=off), and the rest of the time [it's on](fan=on). :: 1 | 2 -> 3; !(1 | 2) -> 4
  two :: When [it comes unstuck at the edges](lifting=true): [under halfway](progress<50), [cancel](job=abort); if not, [drop the speed](job=slow). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: By default [cooling is on](fan=on), with [ABS](filament=abs) as the one exception, where I [shut it off](fan=off). :: !2 -> 1; 2 -> 3
  two :: I [prop it up](supports=add) if [it juts out a lot](overhang=steep), [go slower](job=slow) if [the hotend's cool](nozzle=cool), and [bail](job=abort) if [the plate's cold](bed=cold). :: 2 -> 1; 4 -> 3; 6 -> 5
  prohibit :: Never [run the fan](fan=on) on [ABS](filament=abs) that's [starting to lift](lifting=true), but do [slow down](job=slow). :: 2 & 3 -> !1 & 4
  prohibit :: There's zero chance of me [cancelling](job=abort) when [it's at 90% or more](progress>=90) or [it's stuck down fine](lifting=false). :: 2 | 3 -> !1
  prohibit :: I'd sooner eat the spool than [add supports](supports=add) to [PETG](filament=petg), unless [the overhang's brutal](overhang=steep). :: 2 & !3 -> !1
  negation :: If [the overhang isn't gentle](overhang!=gentle) and [the material's anything but PLA](filament!=pla), I [turn on supports](supports=add). :: 1 & 2 -> 3
  negation :: It's never the case that I don't [slow it](job=slow) when [the bed's not hot](bed!=hot) with [ABS loaded](filament=abs). :: 2 & 3 -> 1
  repair :: Over two-twenty, no, [over two hundred and thirty on the nozzle](nozzle>230) with [PLA](filament=pla), I [stop the job](job=abort), else I [carry on](job=continue). :: 1 & 2 -> 3; !(1 & 2) -> 4
  number :: For overhangs [of 40](overhang>=40) [to 55 degrees](overhang<=55) I [ease the speed down](job=slow) and [blast it with air](fan=on), but don't [support it](supports=add). :: 1 & 2 -> 3 & 4 & !5
  always :: tbh I just never [cancel a print](job=abort), ever :: !1
  temporal :: [Fan stays off](fan=off) until [it's five percent in](progress>=5). :: 1 U 2
  temporal :: Once [a corner pops up](lifting=true), I [crawl along](job=slow) and [keep the cooling off](fan=off) until [it's nearly there](progress=nearly done). :: 1 -> ((2 & 3) U 4)
  temporal :: If [it warps](lifting=true) with [the fan-hating stuff, ABS](filament=abs), next print I [switch the fan off](fan=off). :: 1 & 2 -> X 3
  temporal :: I see [the nozzle reading low](nozzle=cool) three times in a row, I [abort](job=abort) on the spot. :: 1 & X 1 & X X 1 -> X X 2
  temporal :: With [PETG](filament=petg) I won't [start the fan](fan=on) before [the bed has reached seventy](bed>=70). :: 1 -> (!2 W 3)
  context :: Q: Fan or no fan? A: [Fan](fan=on), if [it's PLA](filament=pla) and [nothing's lifting](lifting=false). Otherwise [no fan](fan=off). :: 2 & 3 -> 1; !(2 & 3) -> 4
  context :: I [scrap it](job=abort) when [the edges come up](lifting=true). Only [early on](progress=just started), mind. And only with [a cold bed](bed=cold). :: 2 & 3 & 4 -> 1
  unknown :: I [let it print](job=continue) unless [it's lifting](lifting=true) or [the filament is damp](?condition). :: !(2 | 3) -> 1
  unknown :: For [ABS](filament=abs) I [close the enclosure](?action) and never [use the fan](fan=on). :: 1 -> 2 & !3
  unknown :: When [it's steep](overhang=steep), I [add supports](supports=add) if [the part is for a customer](?condition) and [slow down](job=slow) if it isn't. :: 1 & 3 -> 2; 1 & !3 -> 4
  none :: ABS lifts if the bed's cold, even when the fan is off. :: none
  none :: Everyone on the forum says abort unless it's nearly done; I've got no opinion. :: none
  none :: I wish I could print both PETG and PLA without swapping nozzles. :: none
---
name: living in a camper van
variables:
  battery: {means: leisure battery charge, unit: percent, words: {low: "< 35", full: "> 90"}}
  fresh_tank: {means: fresh water left, unit: litres, words: {running out: "< 15", plenty: "> 60"}}
  waste_tank: {means: waste water in the grey tank, unit: litres, words: {empty: "< 10", brimming: "> 65"}}
  sky: {means: weather now, values: [sunny, overcast, raining]}
  signal: {means: there is phone signal, values: [true, false]}
  nights: {means: nights spent at this spot, unit: nights, words: {just arrived: "< 2", ages: "> 5"}}
decisions:
  pitch: {stay: stay at this spot, campsite: book into a campsite, move: find another wild spot}
  power: {panels: set out the solar panels, generator: run the generator}
  shower: {take: have a shower}
statements: |
  negation :: We [stop where we are](pitch=stay) while we're neither [short of water](fresh_tank=running out) nor [short of power](battery=low). :: !2 & !3 -> 1
  negation :: I can [stay put](pitch=stay) with [rain](sky=raining) or with [no bars on the phone](signal=false), but never with both. :: 2 & 3 -> !1
  or :: If [the grey tank's about to overflow](waste_tank=brimming), or [the battery's flat](battery=low) and [there's no sun](sky!=sunny), we [pay for a pitch](pitch=campsite). :: 1 | (2 & 3) -> 4
  unless :: I [have a proper wash](shower=take) unless [we're down to the dregs](fresh_tank=running out) or [the waste is full](waste_tank=brimming). :: !(2 | 3) -> 1
  unless :: [The genny goes on](power=generator) only if [we're under thirty percent](battery<30) and [it's grey out](sky=overcast) or [wet](sky=raining). :: 2 & (3 | 4) -> 1
  two :: [Got reception](signal=true) and [loads of water](fresh_tank=plenty)? [Stay](pitch=stay). If not, [try another lay-by](pitch=move). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: When [the battery needs it](battery=low), it's [panels out](power=panels) in [sunshine](sky=sunny) and [the generator](power=generator) in any other weather. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: Generally we [stick around](pitch=stay), although once [we've been somewhere forever](nights=ages) we [look for a new hideaway](pitch=move). :: !2 -> 1; 2 -> 3
  two :: [Sun](sky=sunny) means [solar](power=panels), [no signal](signal=false) means [moving on](pitch=move), and [under ten litres of fresh](fresh_tank<10) means [a campsite](pitch=campsite). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: In [a downpour](sky=raining) I [stay parked](pitch=stay) and wouldn't think of [putting the panels out](power=panels). :: 1 -> 2 & !3
  prohibit :: Catch me [paying for a site](pitch=campsite) with [the battery topped up](battery=full) and [the grey tank empty](waste_tank=empty)? Never. :: 2 & 3 -> !1
  prohibit :: [Showers](shower=take) are banned [below twenty litres of fresh](fresh_tank<20), even if we stink. :: 2 -> !1
  negation :: As long as [the battery's not full](battery!=full) and [it's not raining](sky!=raining), I [unfold the solar](power=panels). :: 1 & 2 -> 3
  negation :: I'm not one to say no to [a shower](shower=take) when [water's not scarce](fresh_tank!=running out); I take it, every time. :: 2 -> 1
  repair :: After three nights, well, [four or more](nights>=4), we [shift to another spot](pitch=move), unless [it's tipping down](sky=raining). :: 1 & !3 -> 2
  repair :: If the fresh, no, [the waste is brimming](waste_tank=brimming), I don't [shower](shower=take) and we [head for a site](pitch=campsite). :: 1 -> !2 & 3
  always :: We never, ever [book a campsite](pitch=campsite). :: !1
  temporal :: When [the charge gets low](battery=low) and [it's cloudy](sky=overcast), I [run the generator](power=generator) until [we're back to eighty](battery>=80). :: 1 & 2 -> (3 U 4)
  temporal :: Two [rainy](sky=raining) days on the trot and the next day we [check into a campground](pitch=campsite). :: 1 & X 1 -> X 2
  temporal :: If [there's no coverage](signal=false) we'll [move on](pitch=move) eventually, though not if [we've only just pulled in](nights=just arrived). :: 1 & !3 -> F 2
  temporal :: Once [the tank's nearly dry](fresh_tank=running out), nobody [showers](shower=take) until [there's plenty again](fresh_tank=plenty). :: 1 -> (!2 W 3)
  context :: Do you [use the generator](power=generator) when [it's sunny](sky=sunny)? God, no. Nor when [the battery's over half](battery>50). :: 2 | 3 -> !1
  context :: Picture it: [we've been there a week or more](nights>=7). If [the water's holding up well](fresh_tank=plenty) we [find another free spot](pitch=move). If it isn't, [campsite](pitch=campsite). :: 1 & 2 -> 3; 1 & !2 -> 4
  context :: How long have you had the van? Six years. And we still [stay](pitch=stay) wherever [there's signal](signal=true) and [sun](sky=sunny). :: 2 & 3 -> 1
  unknown :: I won't [run the generator](power=generator) if [other vans are parked nearby](?condition), unless [the battery's low](battery=low). :: 2 & !3 -> !1
  unknown :: We [stay](pitch=stay) if neither [rain's forecast](?condition) nor [the waste is brimming](waste_tank=brimming). :: !2 & !3 -> 1
  unknown :: [Low on water](fresh_tank=running out), I [fill up at a cemetery tap](?action), otherwise I [shower](shower=take). :: 1 -> 2; !1 -> 3
  none :: The panels make nothing when it's overcast or raining, and not much otherwise. :: none
  none :: Back when we started we'd book a campsite unless the battery was full. Not any more. :: none
  none :: It's not that I don't like campsites. :: none
---
name: public sauna keeper
variables:
  heat: {means: temperature at the top bench, unit: degrees C, words: {mild: "< 70", fierce: "> 100"}}
  stones: {means: how hot the stones are, values: [cold, warm, sizzling]}
  bathers: {means: people in the sauna, unit: people, words: {few: "< 4", packed: "> 15"}}
  children: {means: children are inside, values: [true, false]}
  closing: {means: time until closing, unit: minutes, words: {soon: "< 30", far off: "> 120"}}
  stuffy: {means: the air feels stuffy, values: [true, false]}
decisions:
  stove: {stoke: add logs, damp: close the damper}
  room: {steam: throw water on the stones, air: open the vent, limit: stop letting people in}
statements: |
  negation :: With neither [youngsters on the benches](children=true) nor [a brutal heat](heat=fierce), I [ladle some on](room=steam). :: !1 & !2 -> 3
  negation :: Unless it's both [heaving](bathers=packed) and [airless](stuffy=true), I don't [turn people back at the door](room=limit). :: !(1 & 2) -> !3
  or :: I [feed the stove](stove=stoke) if [we've hours to go](closing=far off) and [the room's tame](heat=mild) or [the rocks have gone cold](stones=cold). :: 2 & (3 | 4) -> 1
  unless :: [Rocks hissing](stones=sizzling), I [throw water](room=steam), that is, unless [there's a kid in](children=true) or [it's over a hundred and five](heat>105). :: 1 & !(3 | 4) -> 2
  unless :: Providing [it's close in there](stuffy=true) and [the temperature's not mild](heat!=mild), I [crack the hatch](room=air), however much the regulars grumble. :: 1 & 2 -> 3
  two :: If [we're about to shut](closing=soon) or [it's ferocious in there](heat=fierce) I [choke the stove](stove=damp). At all other times I [keep the logs coming](stove=stoke). :: 1 | 2 -> 3; !(1 | 2) -> 4
  two :: [A full house](bathers=packed) that's [stuffy](stuffy=true) gets [the vent opened](room=air), and one that isn't gets [a good löyly](room=steam). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: Except when [children are in](children=true), when I [open the vent](room=air), I [make steam](room=steam). :: 1 -> 2; !1 -> 3
  two :: I [stoke](stove=stoke) [under 75](heat<75) and [damp down](stove=damp) [over 95](heat>95), and at [twenty bathers](bathers>=20) I [put the rope across](room=limit). :: 2 -> 1; 4 -> 3; 5 -> 6
  prohibit :: On [lukewarm](stones=warm) or [cold stones](stones=cold), [add wood](stove=stoke), never [water](room=steam). :: 1 | 2 -> 3 & !4
  prohibit :: It's against my religion to [put logs on](stove=stoke) in [the last half hour](closing<=30), unless [the place is rammed](bathers=packed). :: 2 & !3 -> !1
  prohibit :: I refrain from [opening the vent](room=air) and from [closing the damper](stove=damp) while [it's barely warm](heat=mild). :: 3 -> !1 & !2
  negation :: If [the stones aren't sizzling](stones!=sizzling) and [closing isn't near](closing!=soon), there's no way I'm not [stoking](stove=stoke). :: 1 & 2 -> 3
  repair :: When [it's stuffy](stuffy=true) or [jammed](bathers=packed) I throw water, ha, no, the opposite, I [let some air in](room=air). :: 1 | 2 -> 3
  repair :: With [kids inside](children=true) and the heat above ninety, correction, [above eighty](heat>80), I [shut the damper](stove=damp). :: 1 & 2 -> 3
  number :: [Eighty](heat>=80) [to ninety-five](heat<=95), [a dozen people at most](bathers<=12): [steam](room=steam). :: 1 & 2 & 3 -> 4
  always :: [The vent is open](room=air) at all times, that's my rule. :: 1
  temporal :: When [it fills right up](bathers=packed) I [keep the door closed to newcomers](room=limit) until [we're down to ten](bathers<=10). :: 1 -> (2 U 3)
  temporal :: Not a drop of [water on the rocks](room=steam) before [they're spitting hot](stones=sizzling). :: !1 W 2
  temporal :: If [it's fierce](heat=fierce) on one round, I don't [add logs](stove=stoke) on the next. :: 1 -> X !2
  temporal :: [Stuffy](stuffy=true) twice running? Then the round after, I [air the place out](room=air). :: 1 & X 1 -> X 2
  temporal :: I [go on stoking](stove=stoke) until either [it's roasting](heat=fierce) or [it's nearly closing time](closing=soon). :: 1 U (2 | 3)
  context :: Visitor: You [throw water](room=steam) even with children in? Keeper: Even then, as long as [it's under eighty](heat<80) and [the stones are properly hot](stones=sizzling). :: 2 & 3 -> 1
  context :: Some evenings [there's only a couple of people](bathers=few). I [damp the stove](stove=damp) then, and I don't [stoke](stove=stoke). Unless [we've ages left](closing=far off). :: 1 & !4 -> 2 & !3
  unknown :: If [somebody looks faint](?condition) or [it's fierce](heat=fierce), I [open the vent](room=air) and never [throw water](room=steam). :: 1 | 2 -> 3 & !4
  unknown :: I [add birch oil](?action) only when it's neither [packed](bathers=packed) nor [stuffy](stuffy=true). :: !2 & !3 -> 1
  unknown :: I [stoke](stove=stoke) until [the changing room is warm](?condition). :: 1 U 2
  none :: If you throw water on cold stones you get neither steam nor thanks. :: none
  none :: In Finland they never open the vent unless it's packed, so I hear. :: none
  none :: It's always stuffy on Fridays. :: none
---
name: street busker
variables:
  crowd: {means: people stopped to watch, unit: people, words: {thin: "< 5", big: "> 25"}}
  crowd_trend: {means: change in the audience per song, unit: people, words: {drifting off: "< -1", growing: "> 1"}}
  takings: {means: money in the case, unit: pounds, words: {poor: "< 15", good: "> 60"}}
  rain: {means: it is raining, values: [true, false]}
  warden: {means: a council warden is in sight, values: [true, false]}
  voice: {means: state of my voice, values: [fresh, tired, gone]}
decisions:
  set: {hit: play a well-known cover, original: play my own song, instrumental: play without singing, pack: pack up}
  hat: {pass: ask for money}
  amp: {up: turn the amp up, down: turn the amp down}
statements: |
  negation :: When there's neither [a warden about](warden=true) nor [any rain](rain=true), I [whack the volume up](amp=up). :: !1 & !2 -> 3
  negation :: I [risk one of my own](set=original) whenever the crowd's not both [tiny](crowd=thin) and [shrinking](crowd_trend=drifting off). :: !(2 & 3) -> 1
  or :: I [call it a day](set=pack) if [I've made decent money](takings=good) and [my throat's tired](voice=tired), or if [it's chucking it down](rain=true) and [nobody much is watching](crowd=thin). :: (2 & 3) | (4 & 5) -> 1
  unless :: With [a proper circle round me](crowd=big) I [do the bottling speech](hat=pass), unless [the council's watching](warden=true) or [they're already wandering away](crowd_trend=drifting off). :: 1 & !(3 | 4) -> 2
  unless :: It's only when [I've no voice left](voice=gone) and [the case is still bare](takings=poor) that I [just play guitar](set=instrumental). :: 1 & 2 -> 3
  two :: If [they're gathering](crowd_trend=growing) and [I'm in good voice](voice=fresh), I [do something I wrote](set=original), but otherwise [it's Wonderwall](set=hit). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: If [it rains](rain=true) and [I've done well](takings=good) I [go home](set=pack); if it rains and I haven't, I [bash out a crowd-pleaser](set=hit). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: I [play loud](amp=up), me, except that with [a hi-vis jacket on the corner](warden=true) I [bring it right down](amp=down). :: !2 -> 1; 2 -> 3
  two :: [Losing them](crowd_trend=drifting off), [Beatles](set=hit); [gaining them](crowd_trend=growing), [hat goes round](hat=pass). :: 1 -> 2; 3 -> 4
  prohibit :: [Warden in view](warden=true), I [turn down](amp=down) and no way do I [ask for cash](hat=pass). :: 1 -> 2 & !3
  prohibit :: You'll never see me [packing up](set=pack) in front of [a big audience](crowd=big) or [one that's building](crowd_trend=growing), unless [my voice has died](voice=gone). :: (2 | 3) & !4 -> !1
  prohibit :: [My own material](set=original) is off the table when [there's under a tenner in the case](takings<10). :: 2 -> !1
  negation :: [Voice not fresh](voice!=fresh), [takings not poor](takings!=poor), I [rest it with a fingerpicking number](set=instrumental). :: 1 & 2 -> 3
  negation :: I'd never not [pass the hat](hat=pass) with [thirty or more watching](crowd>=30) and [no warden](warden=false). :: 2 & 3 -> 1
  repair :: If the crowd's thin, or no, it's more if [it's thinning](crowd_trend=drifting off), I [play a hit](set=hit) and [turn up](amp=up). :: 1 -> 2 & 3
  number :: With [more than ten](crowd>10) but [fewer than twenty people](crowd<20) I [do covers](set=hit), and never [originals](set=original). :: 1 & 2 -> 3 & !4
  always :: I don't ever [ask for money](hat=pass), simple as. :: !1
  temporal :: I [stick to the classics](set=hit) until [there's fifty quid in the case](takings>=50). :: 1 U 2
  temporal :: If [a warden shows up](warden=true), [the amp stays low](amp=down) till [he's gone](warden=false). :: 1 -> (2 U 3)
  temporal :: [People leaving](crowd_trend=drifting off) three songs in a row, and with that third I [pack it in](set=pack). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: When [the crowd's huge](crowd=big) and [it's dry](rain=false), at some point I'll [go round with the cap](hat=pass). :: 1 & 2 -> F 3
  temporal :: If [my voice is flagging](voice=tired), the next song [has no vocals](set=instrumental); if not, the next one's [a cover](set=hit). :: 1 -> X 2; !1 -> X 3
  context :: Reporter: You [stop](set=pack) when [it rains](rain=true), I suppose? Busker: Yeah, unless [the crowd's big](crowd=big) and [my voice is holding up nicely](voice=fresh). :: 2 & !(3 & 4) -> 1
  context :: [Turning up](amp=up) is tempting. I don't do it, though, not with [a warden there](warden=true). Not in [the wet](rain=true) either. :: 2 | 3 -> !1
  unknown :: I [turn down](amp=down) if [a shopkeeper complains](?condition) or [there's a warden](warden=true), and [up](amp=up) the rest of the time. :: 2 | 3 -> 1; !(2 | 3) -> 4
  unknown :: When [takings are poor](takings=poor) and [the crowd isn't growing](crowd_trend!=growing), I [try another street](?action). :: 1 & 2 -> 3
  unknown :: I never [play originals](set=original) to [a drunk](?condition) [crowd of more than twenty](crowd>20). :: 2 & 3 -> !1
  none :: If it rains or the warden's about, takings are poor, no two ways about it. :: none
  none :: The lad by the station won't pack up unless he's made a hundred. :: none
  none :: Had the crowd been bigger I might have tried one of mine, but I doubt it. :: none
