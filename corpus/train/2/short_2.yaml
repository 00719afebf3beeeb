name: moped courier
variables:
  light: {means: traffic light, values: [red, amber, green]}
  rider_ahead: {means: the rider in front, values: [goes_left, goes_right, stops, sets_off]}
  pothole: {means: pothole in my path, values: [true, false]}
  road: {means: road surface, values: [dry, wet]}
  oncoming: {means: oncoming traffic, values: [true, false]}
decisions:
  throttle: {go: accelerate or move off, steady: continue at the same speed, slow: reduce speed, stop: stop or wait}
  bars: {left: steer left, right: steer right}
statements: |
  two :: For [a pothole](pothole=true) I [slow](throttle=slow) and [swerve left](bars=left). :: 1 -> 2 & 3
  two :: On [green](light=green) with [nothing coming](oncoming=false) I [go](throttle=go) and [turn right](bars=right). :: 1 & 2 -> 3 & 4
  two :: I [bear left](bars=left) and [brake](throttle=slow) if [a car's coming at me](oncoming=true). :: 3 -> 1 & 2
  two :: I [go](throttle=go) on [green](light=green) and [stop](throttle=stop) on [red](light=red). :: 2 -> 1; 4 -> 3
  two :: [Wet](road=wet), [slower](throttle=slow). [Dry](road=dry), [steady](throttle=steady). :: 1 -> 2; 3 -> 4
  spoken :: [Yellow](light=amber)? I'm [braking](throttle=slow). :: 1 -> 2
  spoken :: [Crater](pothole=true)? [Jink right](bars=right). :: 1 -> 2
  spoken :: [Damp tarmac](road=wet). [Easing off](throttle=slow). :: 1 -> 2
  plain :: When [the rider ahead goes right](rider_ahead=goes_right), [that's what I do](bars=right). :: 1 -> 2
  plain :: If [she sets off](rider_ahead=sets_off) I [follow](throttle=go). :: 1 -> 2
  plain :: [He stops](rider_ahead=stops), I [do too](throttle=stop). :: 1 -> 2
  past :: The moped [isn't moving](throttle=stop) [The light is red](light=red) :: 2 -> 1
  past :: The moped [keeps zipping along](throttle=steady) under [a green light](light=green). :: 2 -> 1
  past :: The scooter [starts forward](throttle=go) [the light has turned green](light=green) :: 2 -> 1
  unknown :: The moped [veers right](bars=right) around [an open car door](?condition). :: 2 -> 1
  unknown :: The rider [stops](throttle=stop) [He has reached the address](?condition) :: 2 -> 1
  context :: Take me through the dinner rush. If [the road's wet](road=wet) I [slow down](throttle=slow). :: 1 -> 2
  context :: Q: What else matters? A: I [wait](throttle=stop) while [traffic is coming the other way](oncoming=true). :: 2 -> 1
  context :: How do you ride in town? I [stop](throttle=stop) at [amber](light=amber) or [red](light=red). :: 2 | 3 -> 1
  spoken :: When [the guy ahead gets rolling](rider_ahead=sets_off) I [open her up](throttle=go). :: 1 -> 2
  spoken :: If [he rolls to a halt](rider_ahead=stops) I [roll off the throttle](throttle=slow). :: 1 -> 2
  spoken :: If [the lights are with me](light=green) I [keep trucking](throttle=steady). :: 1 -> 2
  plain :: [A light that's red](light=red) means I [wait](throttle=stop). :: 1 -> 2
  prohibit :: I don't [turn right](bars=right) across [oncoming cars](oncoming=true). :: 2 -> !1
  none :: Other couriers jump reds and speed in the wet. :: none
---
name: tractor on country lanes
variables:
  ahead: {means: what is in the lane ahead, values: [nothing, horse, sheep, car]}
  queue: {means: cars following me, unit: cars, words: {few: "< 3", many: "> 5"}}
  crossing: {means: level crossing barrier, values: [up, down]}
  combine: {means: the combine I am following, values: [turns_off, slows, speeds_up]}
  dark: {means: it is dark, values: [true, false]}
decisions:
  motion: {accelerate: go faster, continue: keep the same pace, slow: go slower, stop: stand still}
  path: {pull_over: pull onto the verge, turn_off: leave the lane}
  beacon: {lit: switch the beacon on, unlit: switch the beacon off}
statements: |
  two :: For [a horse](ahead=horse) I [stop](motion=stop) and [kill the beacon](beacon=unlit). :: 1 -> 2 & 3
  two :: If [it's dark](dark=true) and [a car comes](ahead=car) I [slow](motion=slow) and [pull over](path=pull_over). :: 1 & 2 -> 3 & 4
  two :: I [pull in](path=pull_over) and [wait](motion=stop) with [six or more behind](queue>=6). :: 3 -> 1 & 2
  two :: I [slow](motion=slow) for [horses](ahead=horse) and [stop](motion=stop) for [sheep](ahead=sheep). :: 2 -> 1; 4 -> 3
  two :: Barrier [up](crossing=up), [continue](motion=continue); [down](crossing=down), [halt](motion=stop). :: 1 -> 2; 3 -> 4
  spoken :: [Night](dark=true)? [Beacon on](beacon=lit). :: 1 -> 2
  spoken :: [Ewes](ahead=sheep)? I'm [waiting](motion=stop). :: 1 -> 2
  spoken :: [Big tailback](queue=many)? [Verge](path=pull_over). :: 1 -> 2
  plain :: When [the combine turns off](combine=turns_off) I [follow suit](path=turn_off). :: 1 -> 2
  plain :: If [it slows](combine=slows), I [have to as well](motion=slow). :: 1 -> 2
  plain :: As [the combine gets quicker](combine=speeds_up), [so do I](motion=accelerate). :: 1 -> 2
  past :: The tractor [is halted](motion=stop) for [the lowered barrier](crossing=down). :: 2 -> 1
  past :: The tractor [trundles along slowly](motion=continue) [The lane is empty](ahead=nothing) :: 2 -> 1
  past :: The tractor [is losing speed](motion=slow) [A pony is ahead](ahead=horse) :: 2 -> 1
  unknown :: The tractor [slows](motion=slow) at [a humpback bridge](?condition). :: 2 -> 1
  none :: The tractor is chugging along The tractor is green :: none
  context :: What's harvest like for you? I [pull over](path=pull_over) when [lots of cars are stuck behind](queue=many). :: 2 -> 1
  context :: And the trip home? If [the barrier's raised](crossing=up) I [keep going](motion=continue). :: 1 -> 2
  context :: Q: Anything to add? A: In [daylight](dark=false) I [turn the beacon off](beacon=unlit). :: 1 -> 2
  spoken :: When [the combine gets a move on](combine=speeds_up) I [get my skates on](motion=accelerate). :: 1 -> 2
  spoken :: If [the harvester backs off](combine=slows) I [throttle back](motion=slow). :: 1 -> 2
  spoken :: With [the lane to myself](ahead=nothing) I [plod on](motion=continue). :: 1 -> 2
  plain :: Whether it's [sheep](ahead=sheep) or [a horse](ahead=horse), I [slow down](motion=slow). :: 1 | 2 -> 3
  temporal :: I [wait](motion=stop) until [the barrier lifts](crossing=up). :: 1 U 2
  unknown :: If [I meet a car](ahead=car) I [stop](motion=stop) and [reverse](?action). :: 1 -> 2 & 3
---
name: pan frying
variables:
  oil: {means: oil temperature, unit: C, words: {cool: "< 140", smoking: "> 220"}}
  colour: {means: colour of the food, values: [pale, golden, burnt]}
  sticking: {means: food sticks to the pan, values: [true, false]}
  chef: {means: what the demonstrating chef does, values: [flips, stirs, plates]}
decisions:
  flame: {raise: turn the heat up, lower: turn the heat down}
  food: {flip: turn it over, stir: stir, serve: plate it, bin: throw it away}
statements: |
  two :: If [it sticks](sticking=true) I [stir](food=stir) and [turn down](flame=lower). :: 1 -> 2 & 3
  two :: When [it's pale](colour=pale) and [the oil's cool](oil=cool) I [turn up](flame=raise) and [flip](food=flip). :: 1 & 2 -> 3 & 4
  two :: I [lower the gas](flame=lower) and [serve](food=serve) once [golden](colour=golden). :: 3 -> 1 & 2
  two :: I [serve](food=serve) [golden](colour=golden) and [bin](food=bin) [burnt](colour=burnt). :: 2 -> 1; 4 -> 3
  two :: [Up](flame=raise) when [cool](oil=cool), [down](flame=lower) when [smoking](oil=smoking). :: 2 -> 1; 4 -> 3
  spoken :: [Charred](colour=burnt)? I'm [binning it](food=bin). :: 1 -> 2
  spoken :: [Catching](sticking=true)? [Stir](food=stir). :: 1 -> 2
  spoken :: [Smoke](oil=smoking). [Less heat](flame=lower). :: 1 -> 2
  plain :: When [the chef flips his](chef=flips), I [do mine](food=flip). :: 1 -> 2
  plain :: If [she stirs](chef=stirs) I [imitate her](food=stir). :: 1 -> 2
  plain :: [Chef plates up](chef=plates) and [so do we](food=serve). :: 1 -> 2
  past :: The cook [is stirring](food=stir) [The onions are stuck](sticking=true) :: 2 -> 1
  past :: The man [reduces the flame](flame=lower) with [the oil smoking](oil=smoking). :: 2 -> 1
  unknown :: The cook [throws it out](food=bin) [It fell on the floor](?condition) :: 2 -> 1
  none :: The cook flips a pancake. :: none
  context :: Talk me through it. [Past 200 degrees](oil>200) I [turn it down](flame=lower). :: 1 -> 2
  context :: Q: And the last step? A: I [plate it](food=serve) when [it's golden](colour=golden). :: 2 -> 1
  context :: How do you cook fish? If [it isn't sticking](sticking=false) I [flip it](food=flip). :: 1 -> 2
  spoken :: If [it looks anaemic](colour=pale) I [crank it](flame=raise). :: 1 -> 2
  spoken :: When [the oil's screaming hot](oil=smoking) I [knock it back a notch](flame=lower). :: 1 -> 2
  spoken :: Once [it's cremated](colour=burnt) I [chuck it](food=bin). :: 1 -> 2
  plain :: [Anything that's burnt](colour=burnt) [is thrown away](food=bin). :: 1 -> 2
  plain :: I [stir](food=stir) [food that sticks](sticking=true), whether meat or veg. :: 2 -> 1
  prohibit :: Never [serve](food=serve) it [pale](colour=pale). :: 2 -> !1
  none :: When the oil is cool the chips go soggy. :: none
---
name: doubles badminton
variables:
  shuttle: {means: height of the incoming shuttle, values: [high, low]}
  opponents: {means: opponents' movement, values: [advancing, retreating]}
  partner: {means: partner's movement, values: [forward, back]}
  lead: {means: our points minus theirs, unit: points, words: {ahead: "> 0", behind: "< 0"}}
decisions:
  shot: {smash: smash, drop: play a drop shot, lift: lift to the back}
  feet: {forward: move to the net, back: move to the rear}
statements: |
  two :: If [it's high](shuttle=high) I [smash](shot=smash) and [move in](feet=forward). :: 1 -> 2 & 3
  two :: When [it's low](shuttle=low) and [they rush in](opponents=advancing) I [lift](shot=lift) and [retreat](feet=back). :: 1 & 2 -> 3 & 4
  two :: I [drop](shot=drop) and [advance](feet=forward) when [we're losing](lead=behind). :: 3 -> 1 & 2
  two :: I [smash](shot=smash) [highs](shuttle=high) and [lift](shot=lift) [lows](shuttle=low). :: 2 -> 1; 4 -> 3
  two :: [Ahead](lead=ahead) I [drop](shot=drop), [behind](lead=behind) I [smash](shot=smash). :: 1 -> 2; 3 -> 4
  spoken :: [Trailing](lead=behind)? I'm [smashing](shot=smash). :: 1 -> 2
  spoken :: [Ankle height](shuttle=low)? [Lift](shot=lift). :: 1 -> 2
  unknown :: [Tired](?condition)? I [lift](shot=lift). :: 1 -> 2
  plain :: When [my partner goes forward](partner=forward) I [do the opposite](feet=back). :: 1 -> 2
  plain :: If [she drops back](partner=back), [so do I](feet=back). :: 1 -> 2
  plain :: If [they come to the net](opponents=advancing) I [do the same](feet=forward). :: 1 -> 2
  past :: The player [smashes](shot=smash) [The shuttle is overhead](shuttle=high) :: 2 -> 1
  past :: She [plays a drop](shot=drop) against [retreating opponents](opponents=retreating). :: 2 -> 1
  unknown :: The player [backs up](feet=back) [His coach is shouting](?condition) :: 2 -> 1
  context :: How would you describe your game? With [a lead of five or more](lead>=5) I [smash](shot=smash). :: 1 -> 2
  context :: Coach: And after the serve? Player: If [they back away](opponents=retreating) I [drop it](shot=drop). :: 1 -> 2
  context :: Why's that? Well, I [go to the net](feet=forward) whenever [my partner retreats](partner=back). :: 2 -> 1
  spoken :: When [they give ground](opponents=retreating) I [dink it over](shot=drop). :: 1 -> 2
  spoken :: When [they close us down](opponents=advancing) I [hoist it](shot=lift). :: 1 -> 2
  spoken :: If [it sits up](shuttle=high) I [hammer it](shot=smash). :: 1 -> 2
  plain :: [A shuttle that's low](shuttle=low) [gets lifted](shot=lift). :: 1 -> 2
  plain :: Whether we're winning or losing, I [smash](shot=smash) [the high ones](shuttle=high). :: 2 -> 1
  unless :: I [lift](shot=lift) unless [it's high](shuttle=high). :: !2 -> 1
  none :: My partner smashes and runs in, bless him. :: none
  none :: How do you warm up? Just a few laps. :: none
---
name: help desk tickets
variables:
  priority: {means: ticket priority, values: [urgent, routine]}
  kind: {means: ticket type, values: [bug, question, spam]}
  customer: {means: how the customer contacted us, values: [phoned, emailed]}
  age: {means: ticket age, unit: days, words: {fresh: "< 1", stale: "> 14"}}
decisions:
  ticket: {escalate: pass to engineering, close: close it, queue: leave in the queue}
  reply: {phone: call the customer, email: email the customer}
statements: |
  two :: If [it's urgent](priority=urgent) I [escalate](ticket=escalate) and [call](reply=phone). :: 1 -> 2 & 3
  two :: When [it's routine](priority=routine) and [stale](age=stale) I [email](reply=email) and [close](ticket=close). :: 1 & 2 -> 3 & 4
  two :: I [queue](ticket=queue) and [write back](reply=email) on [questions](kind=question). :: 3 -> 1 & 2
  two :: I [escalate](ticket=escalate) [bugs](kind=bug) and [close](ticket=close) [spam](kind=spam). :: 2 -> 1; 4 -> 3
  two :: [Phone](reply=phone) for [urgent](priority=urgent), [email](reply=email) for [routine](priority=routine). :: 2 -> 1; 4 -> 3
  spoken :: [Junk](kind=spam)? [Closed](ticket=close). :: 1 -> 2
  spoken :: [Emergency](priority=urgent)? I'm [ringing them](reply=phone). :: 1 -> 2
  spoken :: [A defect](kind=bug). [Engineering](ticket=escalate). :: 1 -> 2
  plain :: If [they phoned](customer=phoned), I [reply the same way](reply=phone). :: 1 -> 2
  plain :: When [a customer emails](customer=emailed) I [respond in kind](reply=email). :: 1 -> 2
  plain :: If [they rang us](customer=phoned) I [return the favour](reply=phone). :: 1 -> 2
  past :: The agent [closes the ticket](ticket=close) [The ticket is ancient](age=stale) :: 2 -> 1
  past :: The agent [is on the phone to the client](reply=phone) over [an urgent case](priority=urgent). :: 2 -> 1
  unknown :: The agent [closes it](ticket=close) [It is a duplicate](?condition) :: 2 -> 1
  none :: The agent is typing an email. :: none
  context :: Take me through your inbox. I [close](ticket=close) [anything over thirty days old](age>30). :: 2 -> 1
  context :: Q: What happens after lunch? A: [Routine tickets](priority=routine) [stay in the queue](ticket=queue). :: 1 -> 2
  context :: How do you triage? If [it's a bug](kind=bug) and [urgent](priority=urgent), I [escalate](ticket=escalate). :: 1 & 2 -> 3
  spoken :: If [it's on fire](priority=urgent) I [kick it upstairs](ticket=escalate). :: 1 -> 2
  spoken :: If [it can wait](priority=routine) I [put it on the back burner](ticket=queue). :: 1 -> 2
  spoken :: When [they drop us a line](customer=emailed) I [give them a bell](reply=phone). :: 1 -> 2
  plain :: [A ticket that's spam](kind=spam) [is closed](ticket=close). :: 1 -> 2
  plain :: Whether [they call](customer=phoned) or [write](customer=emailed), I [email](reply=email). :: 1 | 2 -> 3
  unknown :: I [refund](?action) and [close](ticket=close) [stale ones](age=stale). :: 3 -> 1 & 2
  none :: Urgent? Everybody says it's urgent. :: none
---
name: walking a young dog
variables:
  dog: {means: what my dog is doing, values: [pulling, sitting, running, lagging]}
  other_dog: {means: another dog, values: [approaching, leaving, absent]}
  place: {means: where we are, values: [street, park]}
  heat: {means: air temperature, unit: C, words: {chilly: "< 5", hot: "> 25"}}
decisions:
  me: {stop: stand still, run: run, walk: walk on, home: go home}
  leash: {clip: put the lead on, release: let off the lead}
  reward: {treat: give a treat, praise: praise}
statements: |
  two :: If [a dog approaches](other_dog=approaching) I [stop](me=stop) and [leash her](leash=clip). :: 1 -> 2 & 3
  two :: When [she sits](dog=sitting) in [the park](place=park) I [praise](reward=praise) and [release](leash=release). :: 1 & 2 -> 3 & 4
  two :: I [clip on](leash=clip) and [go home](me=home) if [it's hot](heat=hot). :: 3 -> 1 & 2
  two :: I [leash](leash=clip) on [streets](place=street) and [unleash](leash=release) in [parks](place=park). :: 2 -> 1; 4 -> 3
  two :: I [treat](reward=treat) [sits](dog=sitting) and [stop](me=stop) for [pulls](dog=pulling). :: 2 -> 1; 4 -> 3
  spoken :: [Tugging](dog=pulling)? I [freeze](me=stop). :: 1 -> 2
  spoken :: [Scorcher](heat=hot)? [Home](me=home). :: 1 -> 2
  spoken :: [Pavement](place=street)? [Lead on](leash=clip). :: 1 -> 2
  plain :: When [she runs](dog=running), [so do I](me=run). :: 1 -> 2
  plain :: If [he breaks into a gallop](dog=running) I [join in](me=run). :: 1 -> 2
  plain :: The lead? In [the park](place=park) I [take it off](leash=release). :: 1 -> 2
  past :: The owner [is standing still](me=stop) [The dog is straining at the lead](dog=pulling) :: 2 -> 1
  past :: The woman [strolls on](me=walk) with [no other dogs about](other_dog=absent). :: 2 -> 1
  unknown :: The man [stops](me=stop) for [a chat with a friend](?condition). :: 2 -> 1
  none :: The man is walking The dog is brown :: none
  context :: What's a usual walk? I [head home](me=home) once [it hits 28](heat>=28). :: 2 -> 1
  context :: Trainer: How's it been going? Owner: I [give a biscuit](reward=treat) when [he sits](dog=sitting). :: 2 -> 1
  context :: And afterwards? If [the other dog's leaving](other_dog=leaving), I [walk on](me=walk). :: 1 -> 2
  spoken :: When [she drags her feet](dog=lagging) I [call it a day](me=home). :: 1 -> 2
  spoken :: When [he drags me along](dog=pulling) I [plant my feet](me=stop). :: 1 -> 2
  spoken :: Once [the other dog clears off](other_dog=leaving) I [turn her loose](leash=release). :: 1 -> 2
  plain :: [A pup who sits](dog=sitting) [gets praise](reward=praise). :: 1 -> 2
  prohibit :: I never [let him off](leash=release) on [the street](place=street). :: 2 -> !1
  unknown :: [Squirrel](?condition)? [Lead on](leash=clip). :: 1 -> 2
  none :: She pulls whether it's hot or cold. :: none
---
name: taxi at junctions
variables:
  sign: {means: sign at the junction, values: [stop, give_way, no_entry]}
  cross_traffic: {means: vehicles are crossing the junction, values: [true, false]}
  other_driver: {means: what the other driver does, values: [yields, pushes_in]}
  cab_ahead: {means: the cab in front, values: [u_turns, moves_off, brakes]}
  fare_waving: {means: someone is hailing me, values: [true, false]}
decisions:
  pedal: {accelerate: speed up or set off, maintain: carry on as before, brake: slow down, wait: be stopped}
  wheel: {left: turn left, right: turn right, u_turn: turn around, kerb: pull to the kerb}
statements: |
  two :: If [I'm hailed](fare_waving=true) I [brake](pedal=brake) and [pull over](wheel=kerb). :: 1 -> 2 & 3
  two :: At [a give way](sign=give_way) with [nothing crossing](cross_traffic=false) I [turn left](wheel=left) and [accelerate](pedal=accelerate). :: 1 & 2 -> 3 & 4
  two :: I [slow](pedal=brake) and [turn round](wheel=u_turn) at [no entry](sign=no_entry). :: 3 -> 1 & 2
  two :: I [go](pedal=accelerate) if [he yields](other_driver=yields) and [brake](pedal=brake) if [he barges](other_driver=pushes_in). :: 2 -> 1; 4 -> 3
  two :: [Kerb](wheel=kerb) for [fares](fare_waving=true), [U-turn](wheel=u_turn) for [no-entries](sign=no_entry). :: 2 -> 1; 4 -> 3
  spoken :: [Hand in the air](fare_waving=true)? I'm [pulling in](wheel=kerb). :: 1 -> 2
  spoken :: [Yield sign](sign=give_way)? [Slow](pedal=brake). :: 1 -> 2
  spoken :: [Cut up](other_driver=pushes_in)? [Brakes](pedal=brake). :: 1 -> 2
  plain :: When [the cab ahead spins round](cab_ahead=u_turns) I [do one too](wheel=u_turn). :: 1 -> 2
  plain :: If [he moves off](cab_ahead=moves_off), [I'm right behind him](pedal=accelerate). :: 1 -> 2
  plain :: [The cab in front brakes](cab_ahead=brakes), I [do likewise](pedal=brake). :: 1 -> 2
  past :: The taxi [remains stopped](pedal=wait) [Cars are passing across the junction](cross_traffic=true) :: 2 -> 1
  past :: The taxi [is at rest](pedal=wait) at [a stop sign](sign=stop). :: 2 -> 1
  past :: The cab [is driving briskly](pedal=maintain) with [no cross traffic](cross_traffic=false). :: 2 -> 1
  unknown :: The taxi [turns right](wheel=right) [The road ahead is flooded](?condition) :: 2 -> 1
  none :: The taxi turns left and drives on. :: none
  context :: How do you work a Friday night? When [someone waves](fare_waving=true) I [pull over](wheel=kerb). :: 1 -> 2
  context :: Q: Tell me about junctions. A: I [wait](pedal=wait) if [anything's crossing](cross_traffic=true). :: 2 -> 1
  context :: Then what? If [nobody's hailing](fare_waving=false), I [drive on](pedal=maintain). :: 1 -> 2
  spoken :: If [he lets me in](other_driver=yields) I [put my foot down](pedal=accelerate). :: 1 -> 2
  spoken :: If [he muscles in](other_driver=pushes_in) I [take my foot off](pedal=brake). :: 1 -> 2
  spoken :: When [she hangs back for me](other_driver=yields) I [press on](pedal=maintain). :: 1 -> 2
  plain :: I [stop](pedal=wait) at [stop signs](sign=stop) whether it's busy or quiet. :: 2 -> 1
  plain :: [A driver who pushes in](other_driver=pushes_in) makes me [slow](pedal=brake). :: 1 -> 2
  unknown :: The cab [is waiting](pedal=wait) [The passenger is paying](?condition) :: 2 -> 1
