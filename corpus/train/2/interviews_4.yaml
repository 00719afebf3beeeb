name: refinery board operator on a distillation column
variables:
  top_temp: {means: temperature at the top of the column, unit: °F, words: {cold: "< 220", hot: "> 260"}}
  bottom_temp: {means: temperature at the bottom of the column, unit: °F, words: {cold: "< 600", hot: "> 680"}}
  pressure: {means: column pressure, unit: psi, words: {low: "< 15", high: "> 40"}}
  level: {means: liquid level in the bottom, unit: "%", words: {low: "< 25", high: "> 75"}}
  level_trend: {means: how fast the level is changing, unit: "% per hour", words: {draining: "< -5", building up: "> 5"}}
  lab: {means: latest lab result, values: [on_spec, off_spec, pending]}
  pump_tripped: {means: the bottoms pump has stopped, values: [true, false]}
decisions:
  feed: {raise: increase the feed, cut: reduce the feed, hold: keep the feed steady}
  adjust: {reflux: add reflux, fire: add furnace heat, flare: vent to the flare, spare: start the spare pump}
statements: |
  spoken :: [Overhead's running away from you, getting hot](top_temp=hot), you [throw some more reflux at it](adjust=reflux). :: 1 -> 2
  past :: One night, middle of a thunderstorm, [we lost the bottoms pump](pump_tripped=true), so I [kicked on the B pump](adjust=spare) and [backed out charge](feed=cut). :: 1 -> 2 & 3
  number :: [She hits forty-five pounds](pressure>=45), I'm [going to the stack with it](adjust=flare), and the neighbors can call whoever they want. :: 1 -> 2
  and :: [Boot's about full](level=high) and [still climbing](level_trend=building up), I [pull rate](feed=cut). :: 1 & 2 -> 3
  none :: Day shift likes to push feed when the lab's pending, and then we inherit the mess. :: none
  context :: Interviewer: What if [the sample isn't back yet](lab=pending)? Operator: I [leave the rate right where it's at](feed=hold). :: 1 -> 2
  unless :: [Tower bottoms cooling off on me](bottom_temp=cold), I [put more gas to the heater](adjust=fire), unless [pressure's already up there](pressure=high). :: 1 & !3 -> 2
  unknown :: If [the level in the overhead drum is high](?condition) I [bump the reflux](adjust=reflux). :: 1 -> 2
  repair :: When the top's, no, hang on, when [the bottom's under six-ten](bottom_temp<610), I [fire harder](adjust=fire). :: 1 -> 2
  two :: [Product's good](lab=on_spec), I [walk the charge up](feed=raise); [we're making slop](lab=off_spec), I [slow her down](feed=cut). :: 1 -> 2; 3 -> 4
  temporal :: Once [she pressures up](pressure=high) I [stay on the flare](adjust=flare) till [I'm down under thirty](pressure<30). :: 1 -> (2 U 3)
  prohibit :: You never [add heat](adjust=fire) with [hardly any liquid down there](level=low). You'll coke it up. :: 2 -> !1
  none :: When a cold front comes through, the top temperature drops like a rock all on its own. :: none
  or :: I [give it more crude](feed=raise) if [I'm about to lose my level](level=low) or [it's falling off fast](level_trend=draining). :: 2 | 3 -> 1
  unknown :: [Level's reading high](level=high), I [send the outside man to check the sight glass](?action). :: 1 -> 2
  past :: I [cut back on the barrels](feed=cut) 'cause [the lab flunked us](lab=off_spec) and [the base of the tower was cooking](bottom_temp=hot). :: 2 & 3 -> 1
  number :: Level sitting [between forty](level>=40) and [sixty](level<=60), [pump's humming along](pump_tripped=false), I [don't mess with the feed](feed=hold). :: 1 & 2 & 3 -> 4
  context :: And you'd [go to the standby](adjust=spare) the moment [the main one quits](pump_tripped=true)? Yes sir, right now. :: 2 -> 1
  unless :: I ain't [lighting up the sky](adjust=flare) unless [it's over forty-two](pressure>42), that's a reportable. :: !2 -> !1
  none :: It's twelve-hour shifts, four on, four off, staring at six screens. :: none
  temporal :: [Bad sample](lab=off_spec) back to back, two of 'em, then I [crank up the reflux](adjust=reflux). :: 1 & X 1 -> X 2
  unknown :: [During a startup](?condition), with [the pressure down low](pressure=low), I [bring the burners up](adjust=fire). :: 1 & 2 -> 3
  negation :: Till you know, I mean, if [I don't have a passing result](lab!=on_spec), I won't [go up on rate](feed=raise). :: 1 -> !2
  and :: When she's neither [hot up top](top_temp=hot) nor [high on pressure](pressure=high), I'll [sneak in another hundred barrels](feed=raise), provided [we're in spec](lab=on_spec). :: !1 & !2 & 4 -> 3
  context :: [It was stacking up better than ten percent an hour](level_trend>10). I didn't know why yet. Didn't matter, I [chopped the feed](feed=cut). :: 1 -> 2
  none :: Old-timers used to flare whenever the pressure twitched. Those days are gone. :: none
  unknown :: If [the pump's just vibrating, making noise](?condition), I [swap over to the spare](adjust=spare). :: 1 -> 2
  prohibit :: [Top end's already chilly](top_temp=cold), don't go [dumping reflux on it](adjust=reflux). :: 1 -> !2
  two :: If [the pump's down](pump_tripped=true) I [take feed out](feed=cut), and otherwise, hey, [steady as she goes](feed=hold). :: 1 -> 2; !1 -> 3
  spoken :: Uh, [two-seventy or better on the overhead](top_temp>=270), that's [more reflux](adjust=reflux), and no [extra firing](adjust=fire), obviously. :: 1 -> 2 & !3
---
name: centre lathe turner
variables:
  material: {means: metal being cut, values: [aluminium, mild_steel, stainless, cast_iron]}
  chatter: {means: the cut is vibrating, values: [true, false]}
  swarf: {means: what the chips look like, values: [short, stringy, blue]}
  stock_left: {means: metal still to come off, unit: mm, words: {nearly there: "< 0.5", lots: "> 4"}}
  overhang: {means: length of work sticking out of the chuck, unit: mm, words: {stubby: "< 40", long: "> 150"}}
  tip_worn: {means: the cutting insert is worn, values: [true, false]}
decisions:
  speed: {up: raise the spindle speed, down: lower the spindle speed}
  cut: {rough: take a heavy cut, finish: take a light finishing cut, more_feed: increase the feed rate}
  setup: {coolant: turn on the coolant, tailstock: support the work with the tailstock, new_tip: change the insert}
statements: |
  spoken :: If [she starts singing](chatter=true), I [knock the revs back](speed=down), that's the first thing. :: 1 -> 2
  plain :: [Ally](material=aluminium) you can [wind it right up](speed=up), it loves it. :: 1 -> 2
  past :: [It was coming off in great long bird's nests](swarf=stringy), nearly had my hand, so I [shoved the feed on](cut=more_feed) to break it. :: 1 -> 2
  and :: [Loads to come off](stock_left=lots), [held nice and close to the jaws](overhang=stubby), I [hog it, get stuck in](cut=rough). :: 1 & 2 -> 3
  none :: When the tip's worn you get a finish like a ploughed field. :: none
  number :: [Anything poking out more than a hundred mil](overhang>100) [gets a centre in the end](setup=tailstock). :: 1 -> 2
  unless :: I [have the suds on](setup=coolant) for everything, unless [it's cast](material=cast_iron). Makes grinding paste, see. :: !2 -> 1
  context :: Interviewer: What does it tell you when [the chips come off purple-blue](swarf=blue)? Turner: Too hot. I [drop a gear](speed=down) and [flood it](setup=coolant). :: 1 -> 2 & 3
  unknown :: If [the tool's hanging a long way out of the post](?condition) I [only tickle it](cut=finish). :: 1 -> 2
  repair :: With a mil left, no, less than that, [point three or under](stock_left<=0.3), I [just take a lick](cut=finish). :: 1 -> 2
  temporal :: I [keep ploughing it off](cut=rough) till [I'm within a whisker of size](stock_left=nearly there). :: 1 U 2
  prohibit :: You don't [take your last pass](cut=finish) on [a knackered edge](tip_worn=true), you [index it](setup=new_tip). :: 2 -> !1 & 3
  none :: Apprentices always speed up when it chatters. No idea where they get it from. :: none
  two :: [Three-sixteen](material=stainless), I [run slow](speed=down); [ordinary black bar](material=mild_steel), I [give it more rpm](speed=up). :: 1 -> 2; 3 -> 4
  or :: I'll [bring the back end up](setup=tailstock) if [it's a long whippy thing](overhang=long) or [I can feel it juddering](chatter=true). :: 2 | 3 -> 1
  unknown :: [Brass](?condition), I [whizz it round faster](speed=up). :: 1 -> 2
  past :: I [put a fresh tip in](setup=new_tip) because [the corner had gone off the old one](tip_worn=true) and [it was a stainless job](material=stainless). :: 2 & 3 -> 1
  context :: So when [it's chipping nicely, little sixes and nines](swarf=short), you'd [push the feed](cut=more_feed)? I would. As long as [it's running smooth](chatter=false). :: 1 & 3 -> 2
  unless :: I'll not [take a big bite](cut=rough) unless [there's at least three mil on it](stock_left>=3) and [the edge is sharp](tip_worn=false). :: !(2 & 3) -> !1
  none :: That's a Colchester Student, that, older than you are. :: none
  unknown :: When [it rings and rattles](chatter=true) I [wrap a bit of lead round the job](?action). :: 1 -> 2
  temporal :: If [it squeals](chatter=true) two passes running, I [swap the carbide](setup=new_tip). :: 1 & X 1 -> X 2
  negation :: [Swarf's not breaking up small](swarf!=short) on [mild](material=mild_steel), I [go up a notch on the feed box](cut=more_feed). :: 1 & 2 -> 3
  number :: [Between half a mil](stock_left>=0.5) and [one mil to go](stock_left<=1), I [speed her up](speed=up) and [skim it](cut=finish). :: 1 & 2 -> 3 & 4
  always :: I always [use the tailstock](setup=tailstock), me, ever since I saw one come out. :: 1
  context :: [There was a good foot of it stuck out, miles too long](overhang=long). Foreman's stood there tapping his watch. And I wouldn't [rough it](cut=rough), not like that. :: 1 -> !2
  none :: If I had a CNC I'd let it worry about the speeds. :: none
  unknown :: On [a thin-walled](?condition) [aluminium part](material=aluminium) I [take gentle little cuts](cut=finish). :: 1 & 2 -> 3
  two :: If [there's still a load of meat on it](stock_left=lots), [big cuts](cut=rough), if not, [fine ones](cut=finish). :: 1 -> 2; !1 -> 3
  and :: Provided it's neither [chattering](chatter=true) nor [throwing blue chips](swarf=blue), I [keep nudging the spindle up](speed=up). :: !1 & !2 -> 3
---
name: water treatment works operator
variables:
  raw_turbidity: {means: cloudiness of the river water coming in, unit: NTU, words: {clear: "< 5", muddy: "> 50"}}
  outlet_turbidity: {means: cloudiness of the filtered water going out, unit: NTU, words: {clear: "< 0.1", cloudy: "> 0.5"}}
  chlorine: {means: chlorine residual, unit: mg/L, words: {low: "< 0.4", high: "> 1.2"}}
  filter_hours: {means: time since the filter was last washed, unit: hours, words: {fresh: "< 6", overdue: "> 48"}}
  reservoir: {means: level of the treated water reservoir, unit: "%", words: {low: "< 40", full: "> 90"}}
  pollution: {means: a spill has been reported upstream, values: [true, false]}
decisions:
  intake: {shut: stop taking river water, increase: take more river water}
  dose: {more_coagulant: increase the coagulant, more_chlorine: increase the chlorine, less_chlorine: reduce the chlorine}
  filter: {backwash: wash the filter, waste: run the filter to waste}
statements: |
  spoken :: [River's like drinking chocolate](raw_turbidity=muddy), you [whack the alum up](dose=more_coagulant). :: 1 -> 2
  past :: [The Agency rang to say a tanker had gone in at the bridge](pollution=true), so I [dropped the penstock and stopped abstracting](intake=shut) there and then. :: 1 -> 2
  number :: If [the residual dips below point five](chlorine<0.5) I [tweak the hypo up](dose=more_chlorine). :: 1 -> 2
  or :: I [put it into a wash](filter=backwash) when [it's well past its time](filter_hours=overdue) or [it's breaking through, going hazy on the outlet](outlet_turbidity=cloudy). :: 2 | 3 -> 1
  none :: If the chlorine's high, the phones go mad, everyone says it tastes like a swimming pool. :: none
  unless :: When [the raw's over two hundred](raw_turbidity>200) I [come off the river](intake=shut), unless [we're running short in storage](reservoir=low). :: 1 & !3 -> 2
  context :: Interviewer: And [a bed that's only just been washed](filter_hours=fresh)? Operator: That [goes to drain](filter=waste), it's not ripened. :: 1 -> 2
  unknown :: If [the river level's low](?condition), I don't [pull any extra](intake=increase). :: 1 -> !2
  repair :: [One and a half milligrams or more](chlorine>=1.5), I turn it up, down, sorry, I [turn it down](dose=less_chlorine). It's been a long night. :: 1 -> 2
  and :: [Service res is getting down](reservoir=low), [river's gin clear](raw_turbidity=clear), [no incidents reported](pollution=false), I'll [put another raw water pump on](intake=increase). :: 1 & 2 & 3 -> 4
  temporal :: [Murky filtrate](outlet_turbidity=cloudy), I [divert it to the lagoon](filter=waste) until [it's reading under nought point two](outlet_turbidity<0.2). :: 1 -> (2 U 3)
  prohibit :: You never [ramp the intake up](intake=increase) with [a slick on its way down](pollution=true), however empty you are. :: 2 -> !1
  none :: The manual says wash every twenty-four hours regardless. Nobody here's ever done that. :: none
  two :: [Barely a trace of chlorine](chlorine=low), [dose more](dose=more_chlorine); [reeks of it](chlorine=high), [ease it back](dose=less_chlorine). :: 1 -> 2; 3 -> 4
  unknown :: Any time [what's leaving the works is cloudy](outlet_turbidity=cloudy) I have to [ring the duty scientist](?action). :: 1 -> 2
  past :: We [knocked the intake off](intake=shut) about four, simply because [the tank was brimming](reservoir=full). :: 2 -> 1
  context :: Do you [add more floc chemical](dose=more_coagulant) if [the outlet creeps past point three](outlet_turbidity>0.3)? We do, yeah, and [wash the bed](filter=backwash). :: 2 -> 1 & 3
  number :: [Thirty-six hours on the clock, or more](filter_hours>=36), and [at least seventy percent in the reservoir](reservoir>=70), I'll [give it a scour and a rinse](filter=backwash). :: 1 & 2 -> 3
  none :: We supply about ninety thousand homes off this one site. :: none
  unless :: I won't [cut the chlorine](dose=less_chlorine) unless [it's over one](chlorine>1). Better a complaint than an outbreak. :: !2 -> !1
  unknown :: [Heavy rain up on the moors](?condition), I [get ahead of it with the coagulant](dose=more_coagulant). :: 1 -> 2
  temporal :: Once [there's a pollution alert](pollution=true) [the intake stays closed](intake=shut) till [we get the all-clear](pollution=false). :: 1 -> (2 U 3)
  and :: [Filthy water coming in](raw_turbidity=muddy), I'll [up the ferric](dose=more_coagulant) and [up the disinfection](dose=more_chlorine), but I won't [take any more flow](intake=increase). :: 1 -> 2 & 3 & !4
  negation :: If [the reservoir isn't full](reservoir!=full) and [nothing's been spilt](pollution=false), I [draw a bit more off the river](intake=increase). :: 1 & 2 -> 3
  context :: [Number three had been running for days](filter_hours=overdue). So I [backwashed it](filter=backwash). Mind you, I'd not have if [storage was low](reservoir=low). :: 1 & !3 -> 2
  none :: When the river's muddy the filters blind in half the time. :: none
  unknown :: [In the summer](?condition), with [a residual under point seven](chlorine<0.7), I [boost it](dose=more_chlorine). :: 1 & 2 -> 3
  temporal :: [Low residual](chlorine=low) on two readings in succession and I [nudge the chlorinator up](dose=more_chlorine). :: 1 & X 1 -> X 2
  spoken :: Er, well, [sparkling on the way out](outlet_turbidity=clear), you'd hardly [dump it to waste](filter=waste), would you, that's good water. :: 1 -> !2
  two :: With [a spill upstream](pollution=true) I [shut](intake=shut), and with none I [open up a bit more](intake=increase), so long as [we're under sixty percent](reservoir<60). :: 1 -> 2; !1 & 4 -> 3
---
name: tower crane operator
variables:
  wind: {means: wind speed at the jib, unit: mph, words: {light: "< 12", strong: "> 35"}}
  weight: {means: weight on the hook, unit: tonnes, words: {light: "< 1", heavy: "> 6"}}
  radius: {means: distance of the hook from the mast, unit: m, words: {close in: "< 15", far out: "> 45"}}
  load: {means: what is being lifted, values: [panels, rebar, concrete_skip]}
  people_below: {means: workers are under the load, values: [true, false]}
  radio: {means: radio contact with the signaller, values: [clear, broken, dead]}
  can_see: {means: I can see the load, values: [true, false]}
decisions:
  lift: {go: lift at normal speed, creep: move slowly, stop: stop all movement, set_down: put the load down}
  other: {horn: sound the horn, trolley_in: bring the hook nearer the mast, free_slew: leave the crane to swing with the wind}
statements: |
  spoken :: [Some muppet wanders underneath](people_below=true), I [give him a blast](other=horn) and I [come off the levers](lift=stop). :: 1 -> 2 & 3
  number :: [Thirty-eight mile an hour or over](wind>=38), that's us winded off, I [take the brake off and let her weathervane](other=free_slew). :: 1 -> 2
  past :: I had [a big shutter on, like a sail](load=panels), and [it got up really gusty](wind=strong), so I [landed it](lift=set_down) on the nearest deck. :: 1 & 2 -> 3
  and :: [Working blind](can_see=false) and [the banksman's cutting in and out](radio=broken), I [freeze](lift=stop). :: 1 & 2 -> 3
  none :: When it's windy the whole cab sways about a foot. You get used to it. :: none
  context :: Interviewer: What if [it's a real lump](weight=heavy), [right out on the end of the jib](radius=far out)? Driver: I [fetch it back towards me](other=trolley_in). :: 1 & 2 -> 3
  unless :: [Bundles of steel](load=rebar) I [send up full speed](lift=go), unless [there's lads under it](people_below=true). :: 1 & !3 -> 2
  unknown :: If [there's lightning about](?condition) I [get the load on the floor](lift=set_down). :: 1 -> 2
  repair :: Over four tonne, well, five, call it [over five tonne](weight>5), I [inch it](lift=creep). :: 1 -> 2
  temporal :: [Comms go completely](radio=dead), I [hold everything still](lift=stop) until [I've got him loud and clear](radio=clear). :: 1 -> (2 U 3)
  two :: If [I've got eyes on it](can_see=true) I [crack on](lift=go), and if I haven't, it's [first gear all the way](lift=creep). :: 1 -> 2; !1 -> 3
  none :: Site manager wanted me to lift panels in a gale last week. I said you come up here and do it then. :: none
  prohibit :: You can't [go swinging at full tilt](lift=go) with [a bucket of wet muck on](load=concrete_skip), it slops everywhere. :: 2 -> !1
  or :: I [take it steady](lift=creep) when [it's down behind the building, out of sight](can_see=false), or [I'm past fifty metres](radius>50). :: 2 | 3 -> 1
  unknown :: When [the walkie-talkie's crackling](radio=broken) I [switch to the other channel](?action). :: 1 -> 2
  past :: I [leant on the hooter](other=horn) 'cause [two sparks were stood right below having a fag](people_below=true). :: 2 -> 1
  context :: And with [next to nothing on the hook](weight=light) and [hardly a breeze](wind=light), you just [go at normal pace](lift=go)? Oh aye. :: 1 & 2 -> 3
  number :: With [cladding sheets](load=panels), [anything above twenty on the anemometer](wind>20) and I'm [putting them back on the wagon](lift=set_down). :: 1 & 2 -> 3
  none :: It's a twenty-minute climb, so you take your sandwiches and a bottle. :: none
  unless :: I don't [get going properly](lift=go) unless [I can either see it](can_see=true) or [hear my slinger perfectly](radio=clear). :: !(2 | 3) -> !1
  unknown :: [The wind on the ground was swirling](?condition), so I [went dead slow](lift=creep). :: 1 -> 2
  temporal :: [Overweight for that reach, seven tonne plus](weight>=7), I [keep racking in](other=trolley_in) till [I'm inside twenty metres](radius<20). :: 1 -> (2 U 3)
  negation :: [Radio's anything less than perfect](radio!=clear), I [drop to a crawl](lift=creep), whether I can see or not. :: 1 -> 2
  always :: I always [toot](other=horn), every lift, they're sick of me. :: 1
  and :: [Tucked in by the tower](radius=close in), [drop zone's empty](people_below=false), I'll [whip it up](lift=go), except when [it's a heavy one](weight=heavy). :: 1 & 2 & !4 -> 3
  context :: Now and then [it really howls up there](wind=strong). You [set down what you've got](lift=set_down). Then you [put her in free slew](other=free_slew) and go home. :: 1 -> 2 & 3
  none :: Q: Do you slow down for rebar? A: Not particularly, no. :: none
  unknown :: [Badly slung](?condition) [reinforcement](load=rebar) [goes straight back down](lift=set_down). :: 1 & 2 -> 3
  temporal :: If [there's bodies beneath the hook](people_below=true) I won't [hoist away](lift=go) before [they've all shifted](people_below=false). :: 1 -> (!2 W 3)
  two :: [Crackly](radio=broken), [slow](lift=creep). [Silent](radio=dead), [stop](lift=stop). It's not complicated. :: 1 -> 2; 3 -> 4
---
name: concrete foreman on a slab pour
variables:
  air_temp: {means: air temperature, unit: °F, words: {cold: "< 40", hot: "> 90"}}
  slump: {means: slump of the delivered mix, unit: inches, words: {stiff: "< 3", soupy: "> 7"}}
  truck_age: {means: time since the truck was loaded, unit: minutes, words: {fresh: "< 30", old: "> 90"}}
  raining: {means: rain is falling, values: [true, false]}
  surface: {means: state of the slab surface, values: [wet, firm, hard]}
  inspected: {means: the inspector has passed the rebar, values: [true, false]}
decisions:
  truck: {pour: place the concrete, reject: send the truck back, plasticizer: add plasticizer}
  slab: {trowel: start power troweling, cover: cover the slab, wet_cure: spray the slab with water, saw: cut the joints}
statements: |
  spoken :: [Comes down the chute like chicken broth](slump=soupy), I tell the driver [take it home](truck=reject). :: 1 -> 2
  past :: We were halfway across a Walmart floor and [the sky just opened up](raining=true), so we [drug the visqueen over it](slab=cover). :: 1 -> 2
  prohibit :: [No green tag from the city](inspected=false), you do not [put mud on the ground](truck=pour). They'll make you jackhammer it out. :: 1 -> !2
  and :: If [it's tight, won't hardly move](slump=stiff), but [it just left the plant](truck_age=fresh), we [dose it with super P](truck=plasticizer). :: 1 & 2 -> 3
  none :: Finishers always want to add water when it's stiff. That's why I hide the hose. :: none
  number :: [Ticket says an hour and a half or more](truck_age>=90), [that load's refused](truck=reject). :: 1 -> 2
  context :: Interviewer: How do you know when to get the machines on? Foreman: You step on it, and if [it barely takes a boot print](surface=firm), [put the whirlybirds on](slab=trowel). :: 1 -> 2
  unknown :: If [the mix itself is over ninety degrees](?condition) I [turn the truck around](truck=reject). :: 1 -> 2
  repair :: [Under thirty-five out](air_temp<35) we wet it, no, Lord, no, we [blanket it](slab=cover). :: 1 -> 2
  temporal :: When [there's still bleed water shining on it](surface=wet), nobody [runs a trowel](slab=trowel) before [it's tightened up](surface=firm). :: 1 -> (!2 W 3)
  unless :: Once [it's set up like a rock](surface=hard) on [a scorcher](air_temp=hot) I [put the sprinklers on it](slab=wet_cure), unless [it's raining anyhow](raining=true). :: 1 & 2 & !4 -> 3
  two :: If [the steel's been signed off](inspected=true) we [let her rip](truck=pour), if it hasn't I [ship the mixer back to the plant](truck=reject). :: 1 -> 2; !1 -> 3
  none :: There's two kinds of concrete, the kind that's cracked and the kind that's gonna. :: none
  number :: Slump's [four](slump>=4) [to six inches](slump<=6), [sky's holding off](raining=false), we [place it](truck=pour). :: 1 & 2 & 3 -> 4
  or :: I [tarp it](slab=cover) for [a shower](raining=true) or [a cold snap](air_temp=cold), either one. :: 2 | 3 -> 1
  unknown :: When [it's blazing hot](air_temp=hot) I [have the plant batch it with ice](?action). :: 1 -> 2
  past :: [That driver'd been lost half the morning](truck_age=old), so I [bounced him](truck=reject), and boy was dispatch sore. :: 1 -> 2
  context :: So you [get the saw out](slab=saw) as soon as [it's gone hard](surface=hard)? Same night, yep. :: 2 -> 1
  unless :: I don't [put admixture in](truck=plasticizer) unless [it tests below three and a half](slump<3.5). :: !2 -> !1
  none :: If it's hot it goes off faster, so you lose about an hour of working time. :: none
  unknown :: [Radar's showing rain for the afternoon](?condition), I don't [start the pour](truck=pour). :: 1 -> !2
  temporal :: [In the cold](air_temp=cold) [the blankets stay on](slab=cover) until [it's fifty or warmer](air_temp>=50). :: 1 -> (2 U 3)
  and :: Load's neither [runny](slump=soupy) nor [stale](truck_age=old), and [the inspector's blessed it](inspected=true), [back him up and dump it](truck=pour). :: !1 & !2 & 3 -> 4
  negation :: You can't [cut your control joints](slab=saw) while [it's not fully hard](surface!=hard), it ravels. :: 2 -> !1
  context :: It was August in Tulsa, [a hundred and change, just brutal](air_temp=hot). So what'd we do? [Kept a hose on it](slab=wet_cure) and [laid burlap over it](slab=cover). :: 1 -> 2 & 3
  none :: I used to pour in the rain when I was young and dumb. :: none
  unknown :: On [colored concrete](?condition) I never [water it](slab=wet_cure), it blotches. :: 1 -> !2
  temporal :: [Wet load, way too loose](slump=soupy), twice in a row, the second one [goes back](truck=reject). :: 1 & X 1 -> X 2
  two :: [Dry as oatmeal](slump=stiff), I [juice it with water reducer](truck=plasticizer), but if [it's been spinning over an hour](truck_age>60) too, I [won't take it](truck=reject). :: 1 & !3 -> 2; 1 & 3 -> 4
  spoken :: Well, I mean, [it'll hold a man's weight, just](surface=firm), and [nothing's coming down](raining=false), so, yeah, we're [out there burnishing](slab=trowel). :: 1 & 2 -> 3
