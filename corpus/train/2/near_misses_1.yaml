name: bottling line filler
variables:
  infeed: {means: supply of empty bottles on the infeed conveyor, values: [starved, normal, packed]}
  outfeed_blocked: {means: the outfeed conveyor is blocked, values: [true, false]}
  product_temp: {means: temperature of the drink, unit: degrees C, words: {cold: "< 4", warm: "> 10"}}
  foaming: {means: the drink foams during filling, values: [true, false]}
  caps_low: {means: the cap hopper is low, values: [true, false]}
decisions:
  filler: {faster: increase filler speed, slower: reduce filler speed, stop: stop the filler}
  hopper: {refill: refill the cap hopper, leave: leave the hopper alone}
statements: |
  unknown :: If [the label magazine is low](?condition) I [knock a bit off the rate](filler=slower). :: 1 -> 2
  unknown :: When [it's frothing over](foaming=true) and [the rinse water is warm](?condition), I [kill it](filler=stop). :: 1 & 2 -> 3
  unknown :: [Crank it up](filler=faster) once [the warehouse is below 15 degrees](?condition). :: 2 -> 1
  unknown :: [The floor drain's blocked](?condition)? Then we [shut the machine down](filler=stop). :: 1 -> 2
  unknown :: With [the drink running warm](product_temp=warm) I [turn up the chiller](?action). :: 1 -> 2
  unknown :: I [run flat out](filler=faster) if [empties are queued nose to tail](infeed=packed), unless [the palletiser is starved](?condition). :: 2 & !3 -> 1
  spoken :: [Nothing coming down to me](infeed=starved), so I [let her crawl](filler=slower). :: 1 -> 2
  and :: If [there's a logjam on the way out](outfeed_blocked=true) and [a crush on the way in](infeed=packed), I [hit the red button](filler=stop). :: 1 & 2 -> 3
  two :: I peek in the cap hopper. If [it's nearly bare](caps_low=true) I [tip another box in](hopper=refill), otherwise I [let it be](hopper=leave). :: 1 -> 2; !1 -> 3
  negation :: As long as [there's no head forming](foaming=false) and [I'm not short of empties](infeed!=starved), I [push the rate](filler=faster). :: 1 & 2 -> 3
  number :: [Juice north of twelve degrees](product_temp>12) means [backing off](filler=slower). :: 1 -> 2
  unless :: The outfeed's what matters, I [wind things up](filler=faster) unless [that one's jammed](outfeed_blocked=true). :: !2 -> 1
  temporal :: After [a pile-up downstream](outfeed_blocked=true) I [stay at a standstill](filler=stop) until [it clears](outfeed_blocked=false). :: 1 -> (2 U 3)
  prohibit :: Never [give it more beans](filler=faster) while [suds are spilling out of the necks](foaming=true). :: 2 -> !1
  context :: Trainer: And if [you're down to your last few closures](caps_low=true)? Operator: [Top them up](hopper=refill). :: 1 -> 2
  past :: She [throttled back](filler=slower) since [the cola had lost its chill](product_temp!=cold). :: 2 -> 1
  or :: [Fizzing everywhere](foaming=true) or [hardly any glass arriving](infeed=starved), either way I [drop a gear](filler=slower). :: 1 | 2 -> 3
  negation :: [Plenty of lids up top](caps_low=false), I [don't bother with them](hopper=leave). :: 1 -> 2
  plain :: I feel the drink and when [it's icy](product_temp=cold) I [step up the pace](filler=faster). :: 1 -> 2
  none :: When the drink is warm it foams, that's simple chemistry. :: none
---
name: injection moulding press
variables:
  melt: {means: melt temperature, unit: degrees C, words: {cool: "< 200", hot: "> 250"}}
  part: {means: appearance of the moulded part, values: [good, short_shot, flash]}
  resin_damp: {means: the resin is damp, values: [true, false]}
  guard_open: {means: the front guard is open, values: [true, false]}
decisions:
  pressure: {raise: raise injection pressure, lower: lower injection pressure, keep: keep the pressure}
  barrel: {purge: purge the barrel, cycle: start the next cycle}
statements: |
  unknown :: When [the hydraulic oil is hot](?condition) I [take a few bar off](pressure=lower). :: 1 -> 2
  unknown :: Don't [start the next cycle](barrel=cycle) with [the rear guard open](?condition). :: 2 -> !1
  unknown :: If [the cavity isn't filling](part=short_shot) and [the mould is under 40 degrees](?condition), I [push harder](pressure=raise). :: 1 & 2 -> 3
  unknown :: [Wet pellets](resin_damp=true) [go back in the dryer](?action). :: 1 -> 2
  unknown :: I [flush the screw out](barrel=purge) because [the resin is the wrong colour](?condition). :: 2 -> 1
  unknown :: [Fins round the edges](part=flash) plus [a damp floor](?condition) and I [ease off the squeeze](pressure=lower). :: 1 & 2 -> 3
  spoken :: [Bits missing off the corners](part=short_shot), you just [give it more welly](pressure=raise). :: 1 -> 2
  two :: I look at the part: if [it's spot on](part=good) I [touch nothing](pressure=keep), if [it's bled out along the seam](part=flash) I [dial down](pressure=lower). :: 1 -> 2; 3 -> 4
  negation :: With [the front gate shut](guard_open=false) and [bone-dry granules](resin_damp=false) I [fire another shot](barrel=cycle). :: 1 & 2 -> 3
  number :: [Melt hits 270](melt>=270), I [dump what's in the screw](barrel=purge). :: 1 -> 2
  unless :: I [stay on the same bar](pressure=keep) unless [they come out incomplete](part=short_shot). :: !2 -> 1
  prohibit :: You never [go again](barrel=cycle) when [the mouldings aren't right](part!=good). :: 2 -> !1
  context :: Sometimes [the material has picked up moisture](resin_damp=true). Those days I [run it all through to waste](barrel=purge). :: 1 -> 2
  temporal :: I won't [take a shot](barrel=cycle) before [the front door's closed](guard_open=false). :: !1 W 2
  and :: [The plastic's barely molten](melt=cool) and [I'm getting half a widget](part=short_shot), so I [pack it harder](pressure=raise). :: 1 & 2 -> 3
  or :: If [the polymer's cooking](melt=hot) or [it's soggy](resin_damp=true), [clear it out](barrel=purge). :: 1 | 2 -> 3
  past :: The setter [backed it off a touch](pressure=lower) as [every piece had a skirt of excess](part=flash). :: 2 -> 1
  negation :: The melt decides it; provided [that isn't overheated](melt!=hot) I [let her go round again](barrel=cycle). :: 1 -> 2
  plain :: [Keepers every time](part=good) means I [stick with what's dialled in](pressure=keep). :: 1 -> 2
  none :: The night setter raises the pressure for every short shot, which I think is lazy. :: none
---
name: paper machine dry end
variables:
  moisture: {means: sheet moisture, unit: percent, words: {dry: "< 5", wet: "> 9"}}
  tension: {means: web tension, values: [slack, normal, tight]}
  reel_full: {means: the reel is full, values: [true, false]}
  holes: {means: there are holes in the sheet, values: [true, false]}
decisions:
  steam: {more: increase dryer steam, less: decrease dryer steam}
  winding: {change: change the reel, slow: slow the machine, carry_on: keep winding}
statements: |
  unknown :: If [there are holes in the felt](?condition) I [bring the speed down](winding=slow). :: 1 -> 2
  unknown :: I [put more heat in the cans](steam=more) whenever [hall humidity is above 70 percent](?condition). :: 2 -> 1
  unknown :: When [the jumbo's at size](reel_full=true) but [the broke pit is full](?condition), I [go to a crawl](winding=slow). :: 1 & 2 -> 3
  unknown :: [The drive belt's slack](?condition) and [the paper's sopping](moisture=wet), so I [knock the pace back](winding=slow). :: 1 & 2 -> 3
  unknown :: Seeing [pinpricks of daylight through it](holes=true), I [flag the roll for the lab](?action). :: 1 -> 2
  unknown :: [Cut the steam](steam=less) if [tomorrow's order is for a wetter sheet](?condition). :: 2 -> 1
  spoken :: [Coming off crispy](moisture=dry), yeah, I [cool the cylinders a bit](steam=less). :: 1 -> 2
  plain :: I watch the reel and when [it can't take any more](reel_full=true) I [swap it](winding=change). :: 1 -> 2
  or :: If [it's bagging](tension=slack) or [it's like a drum skin](tension=tight) I [take some metres a minute off](winding=slow). :: 1 | 2 -> 3
  negation :: [Room left on the spool](reel_full=false) and [an unbroken surface](holes=false), I [let it roll](winding=carry_on). :: 1 & 2 -> 3
  number :: At [eight and a half percent moisture or more](moisture>=8.5) I [open up the heat](steam=more). :: 1 -> 2
  unless :: We [just keep going](winding=carry_on) unless [the draw is off](tension!=normal). :: !2 -> 1
  prohibit :: Don't [turn up onto a new spool](winding=change) while [the web's flapping loose](tension=slack). :: 2 -> !1
  temporal :: Once [it feels clammy](moisture=wet) I [pour the heat on](steam=more) until [it reads under 7](moisture<7). :: 1 -> (2 U 3)
  context :: Q: Do you [back the speed off](winding=slow) when [it looks like Swiss cheese](holes=true)? A: Every time. :: 2 -> 1
  two :: [Too much water left in it](moisture=wet), [hotter](steam=more); [parched](moisture=dry), [cooler](steam=less). :: 1 -> 2; 3 -> 4
  past :: He [put an empty core on](winding=change) because [the old one had reached diameter](reel_full=true). :: 2 -> 1
  negation :: Tension first. If [that's not too high](tension!=tight) I [run on as I am](winding=carry_on). :: 1 -> 2
  two :: When [it's soggy](moisture=wet) and [perforated](holes=true) I [throttle down](winding=slow) and [bake it harder](steam=more). :: 1 & 2 -> 3 & 4
  none :: A full reel weighs thirty tonnes, more if the sheet is wet. :: none
---
name: robot welding cell
variables:
  tip_worn: {means: the contact tip is worn, values: [true, false]}
  gas: {means: shielding gas flow, unit: l/min, words: {weak: "< 10", strong: "> 20"}}
  bead: {means: quality of the weld bead, values: [sound, porous, undercut]}
  left_loaded: {means: the left fixture is loaded, values: [true, false]}
decisions:
  cell: {weld: start the weld program, pause: pause the robot, new_tip: replace the contact tip}
  piece: {pass: pass the piece, rework: send the piece for rework}
statements: |
  unknown :: If [the right fixture is loaded](?condition) I [hit go](cell=weld). :: 1 -> 2
  unknown :: [A worn drive roller](?condition) makes me [freeze the arm](cell=pause). :: 1 -> 2
  unknown :: I [strike up](cell=weld) when [there's a job clamped on the left](left_loaded=true) and [coolant flow is over 4 litres a minute](?condition). :: 2 & 3 -> 1
  unknown :: When [the seam's full of pinholes](bead=porous) and [the extraction is weak](?condition), [put it on hold](cell=pause). :: 1 & 2 -> 3
  unknown :: With [the argon down to a trickle](gas=weak) I [fetch a fresh cylinder](?action). :: 1 -> 2
  unknown :: It [goes back for rework](piece=rework) if [the casting is porous](?condition). :: 2 -> 1
  plain :: I check the tip, and if [it's keyholed](tip_worn=true) I [swap it out](cell=new_tip). :: 1 -> 2
  spoken :: [Stack of dimes](bead=sound)? [Ship it](piece=pass). :: 1 -> 2
  or :: [Bubbly like an Aero](bead=porous) or [grooved along the toe](bead=undercut), it [goes to the grinder to be redone](piece=rework). :: 1 | 2 -> 3
  negation :: If [there's nothing in the left jig](left_loaded=false) I [have it wait](cell=pause). :: 1 -> 2
  number :: [Under eight litres of shield](gas<8) I never [light the arc](cell=weld). :: 1 -> !2
  unless :: I [green-tag it](piece=pass), except when [the joint's anything less than perfect](bead!=sound). :: !2 -> 1
  and :: Provided [the tip has life in it](tip_worn=false) and [the left side's ready to go](left_loaded=true), I [set it off](cell=weld). :: 1 & 2 -> 3
  temporal :: When [the argon fades](gas=weak) I [hold the arm still](cell=pause) till [it's back over 12](gas>12). :: 1 -> (2 U 3)
  context :: What about the left fixture? Oh, if [that one's got parts in](left_loaded=true) I [run it](cell=weld). :: 1 -> 2
  two :: [A clean run](bead=sound) [gets my stamp](piece=pass); otherwise [it's done over](piece=rework). :: 1 -> 2; !1 -> 3
  past :: I [screwed a fresh one in](cell=new_tip) as [the old tip was shot](tip_worn=true). :: 2 -> 1
  prohibit :: Never [sign off](piece=pass) [a spongy seam](bead=porous). :: 2 -> !1
  negation :: So long as [the shield isn't feeble](gas!=weak), [let it burn](cell=weld). :: 1 -> 2
  none :: Do you mean when the tip is worn, or when the gas is weak? :: none
---
name: circuit board reflow line
variables:
  paste_age: {means: hours since the solder paste was opened, unit: h, words: {fresh: "< 2", old: "> 8"}}
  stencil_dirty: {means: the stencil is dirty, values: [true, false]}
  joints: {means: inspection result for the solder joints, values: [fine, bridged, open]}
  oven_ready: {means: the oven is at temperature, values: [true, false]}
decisions:
  printer: {print: print the next board, wipe: clean the stencil, new_paste: replace the paste}
  board: {release: release the board, repair: send the board to repair}
statements: |
  unknown :: When [the camera lens is dirty](?condition) I won't [let a board go](board=release). :: 1 -> !2
  unknown :: If [the glue was opened over six hours ago](?condition) I [put new paste on](printer=new_paste). :: 1 -> 2
  unknown :: I [run another panel](printer=print) if [reflow's warmed through](oven_ready=true) and [the wave bath is at temperature](?condition). :: 2 & 3 -> 1
  unknown :: [Shorts between pins](joints=bridged) with [an old squeegee](?condition), I [scrub the foil](printer=wipe). :: 1 & 2 -> 3
  unknown :: [Lifted legs](joints=open) mean I [email the process engineer](?action). :: 1 -> 2
  unknown :: [The X-ray machine's not ready](?condition), so it [goes on the repair rack](board=repair). :: 1 -> 2
  plain :: I hold the stencil to the light and if [it's gunked up](stencil_dirty=true) I [give it a rub](printer=wipe). :: 1 -> 2
  spoken :: [Jar's been sat out forever](paste_age=old), like, [bin it and crack another](printer=new_paste). :: 1 -> 2
  negation :: If [AOI doesn't like the fillets](joints!=fine) it [goes to the touch-up bench](board=repair). :: 1 -> 2
  and :: With [clear apertures](stencil_dirty=false) and [the zones all up to heat](oven_ready=true) I [feed one in](printer=print). :: 1 & 2 -> 3
  number :: Paste [ten hours old or more](paste_age>=10) [gets swapped](printer=new_paste). :: 1 -> 2
  unless :: The oven sets the pace. I [squeegee another](printer=print) unless [it's still warming](oven_ready=false). :: !2 -> 1
  two :: [Shiny and perfect](joints=fine), [off it goes](board=release); [a dry leg not touching](joints=open), [over to the iron](board=repair). :: 1 -> 2; 3 -> 4
  prohibit :: Don't [lay down another](printer=print) through [a clogged screen](stencil_dirty=true). :: 2 -> !1
  temporal :: I don't [start printing](printer=print) until [the tunnel's hit profile](oven_ready=true). :: !1 W 2
  context :: Say [two pads have run together](joints=bridged). What then? I [hand it to the fixers](board=repair) and [swab the screen](printer=wipe). :: 1 -> 2 & 3
  past :: We [carried on with the next one](printer=print) since [the tub had only just been unsealed](paste_age=fresh). :: 2 -> 1
  or :: Whether [it's shorted](joints=bridged) or [not connected at all](joints=open), you can't [send it onward](board=release). :: 1 | 2 -> !3
  none :: Old paste slumps, and then you get bridged joints. :: none
  none :: I wish we had a printer that cleaned the stencil whenever it got dirty. :: none
---
name: cement kiln control room
variables:
  zone: {means: burning zone temperature, unit: degrees C, words: {cool: "< 1350", hot: "> 1500"}}
  oxygen: {means: oxygen at the kiln inlet, unit: percent, words: {low: "< 1.5", high: "> 4"}}
  torque: {means: trend of the kiln drive torque, values: [falling, steady, rising]}
  cyclone_blocked: {means: a preheater cyclone is blocked, values: [true, false]}
decisions:
  fuel: {add: add fuel, cut: reduce fuel}
  feed: {raise: raise the raw meal feed, hold: hold the feed, stop: stop the feed}
statements: |
  unknown :: If [the shell is hotter than 400 degrees](?condition) I [pull coal off](fuel=cut). :: 1 -> 2
  unknown :: When [the fan's vibration is rising](?condition), I [keep the tonnage where it is](feed=hold). :: 1 -> 2
  unknown :: [A blocked cooler grate](?condition) and [a white-hot burning zone](zone=hot) get me to [take the meal off altogether](feed=stop). :: 1 & 2 -> 3
  unknown :: I [fire harder](fuel=add) if [she's going dark in there](zone=cool), provided [carbon monoxide at the inlet is low](?condition). :: 2 & 3 -> 1
  unknown :: When [we're short of air](oxygen=low) I [speed up the draught fan](?action). :: 1 -> 2
  unknown :: [Silo level falling](?condition)? [More tonnes](feed=raise). :: 1 -> 2
  spoken :: [Drive amps sliding away](torque=falling), you [throw some coal at it](fuel=add). :: 1 -> 2
  plain :: [A plug in the tower](cyclone_blocked=true) means [nothing more goes in](feed=stop). :: 1 -> 2
  and :: If [she's roasting](zone=hot) and [there's air to spare](oxygen=high) I [push production](feed=raise). :: 1 & 2 -> 3
  negation :: With [the tower flowing freely](cyclone_blocked=false) and [the drive load not dropping](torque!=falling), I [go up five tonnes](feed=raise). :: 1 & 2 -> 3
  number :: [O2 under one percent](oxygen<1), I [trim the burner](fuel=cut). :: 1 -> 2
  unless :: For [a chilled kiln](zone=cool) I [lean on the burner](fuel=add), unless [it's starved of air](oxygen=low). :: 1 & !3 -> 2
  two :: I go by the torque. If [it's flat](torque=steady) I [sit tight on tonnage](feed=hold); if [it's climbing](torque=rising) I [ease the flame](fuel=cut). :: 1 -> 2; 3 -> 4
  prohibit :: Never [load her more](feed=raise) when [the burning end has gone off the boil](zone=cool). :: 2 -> !1
  temporal :: If [a stage chokes](cyclone_blocked=true) we [run with no meal](feed=stop) until [it's been poked clear](cyclone_blocked=false). :: 1 -> (2 U 3)
  context :: Visitor: Why did you [turn the flame down](fuel=cut)? Controller: [We were overburning](zone=hot). :: 2 -> 1
  number :: Burning zone [between 1,400](zone>=1400) and [1,480](zone<=1480), I [leave the rate be](feed=hold). :: 1 & 2 -> 3
  negation :: Oxygen's my guide, and if [that isn't scarce](oxygen!=low) I [stoke her](fuel=add). :: 1 -> 2
  or :: [Gasping for air](oxygen=low) or [glaring white](zone=hot), [less petcoke](fuel=cut). :: 1 | 2 -> 3
  none :: The torque tends to fall about ten minutes before the zone cools. :: none
---
name: lift service visit
variables:
  ropes: {means: condition of the hoist ropes, values: [good, rusty, frayed]}
  levelling: {means: gap between car floor and landing, unit: mm, words: {small: "< 5", large: "> 15"}}
  motor_noisy: {means: the hoist motor is noisy, values: [true, false]}
  trapped: {means: a passenger is trapped in the car, values: [true, false]}
decisions:
  lift: {isolate: take the lift out of service, restore: return the lift to service, hand_wind: wind the car by hand}
  work: {lubricate: lubricate the ropes, adjust: adjust the brake}
statements: |
  unknown :: If [the door motor is noisy](?condition) I [lock it off](lift=isolate). :: 1 -> 2
  unknown :: [Rusty guide rails](?condition) are my cue to [oil the ropes](work=lubricate). :: 1 -> 2
  unknown :: I [hand it back](lift=restore) when [the cables look like new](ropes=good) and [the gap between the doors is under 6 mm](?condition). :: 2 & 3 -> 1
  unknown :: With [someone stuck inside](trapped=true) I [talk to them over the intercom](?action). :: 1 -> 2
  unknown :: Where [the travelling electrical cable is frayed](?condition) or [the machine's howling](motor_noisy=true), [barriers up and power off](lift=isolate). :: 1 | 2 -> 3
  unknown :: We [crank it manually](lift=hand_wind) if [a mechanic is trapped in the pit](?condition). :: 2 -> 1
  plain :: I run a rag along the ropes; if [they've got broken wires sticking out](ropes=frayed) I [shut it down](lift=isolate). :: 1 -> 2
  spoken :: [Some poor soul shut in between floors](trapped=true), I [get on the wheel and crank](lift=hand_wind). :: 1 -> 2
  plain :: [Orange dust on the cables](ropes=rusty) calls for [a coat of dressing](work=lubricate). :: 1 -> 2
  negation :: If [the machine purrs](motor_noisy=false) and [no strands have gone](ropes!=frayed), I [give it back to the building](lift=restore). :: 1 & 2 -> 3
  number :: [Stopping more than a centimetre off the landing](levelling>10), I [reset the shoes](work=adjust). :: 1 -> 2
  unless :: I don't [move it manually](lift=hand_wind) unless [there's a person in there who can't get out](trapped=true). :: !2 -> !1
  prohibit :: Never [let the public back on](lift=restore) with [a step you could trip over](levelling=large). :: 2 -> !1
  temporal :: Once [the suspension's whiskery](ropes=frayed) it [stays switched off](lift=isolate) until [that's sound again](ropes=good). :: 1 -> (2 U 3)
  context :: I listen to the hoist motor. Sometimes [it's making a racket](motor_noisy=true). Then I [hang the out-of-order sign](lift=isolate). :: 1 -> 2
  two :: [Stops dead flush](levelling=small), [she's back in use](lift=restore); if not, I [tweak the stopping springs](work=adjust). :: 1 -> 2; !1 -> 3
  past :: He [pulled the isolator](lift=isolate) because [the wires weren't up to scratch](ropes!=good) and [nobody was stuck aboard](trapped=false). :: 2 & 3 -> 1
  or :: [Grinding from the winding gear](motor_noisy=true) or [a big lip at the sill](levelling=large), and [nobody rides it](lift=isolate). :: 1 | 2 -> 3
  and :: When [they're corroded](ropes=rusty) but [it lands true](levelling=small), I just [grease the cables](work=lubricate). :: 1 & 2 -> 3
  none :: People who get trapped always think the ropes have frayed. :: none
---
name: pump bearing rounds
variables:
  vibration: {means: pump bearing vibration, unit: mm/s, words: {smooth: "< 2", rough: "> 7"}}
  seal_leak: {means: the shaft seal leaks, values: [true, false]}
  oil: {means: appearance of the bearing oil, values: [clear, milky, black]}
  spare_ready: {means: the standby pump is available, values: [true, false]}
decisions:
  duty: {switch: switch to the standby pump, keep: keep the duty pump running}
  job: {oil_change: change the oil, report: raise a work order}
statements: |
  unknown :: If [the discharge flange leaks](?condition) I [put a ticket in](job=report). :: 1 -> 2
  unknown :: When [pipework vibration is over 10 mm/s](?condition) and [the spare's good to go](spare_ready=true), I [swing over](duty=switch). :: 1 & 2 -> 3
  unknown :: [The cooling water looks milky](?condition), so I [write it up](job=report). :: 1 -> 2
  unknown :: I [let it run](duty=keep) as long as [the standby generator is available](?condition). :: 2 -> 1
  unknown :: If [it's weeping at the gland](seal_leak=true) I [put a drip tray down](?action) and [log a job](job=report). :: 1 -> 2 & 3
  unknown :: [Tar in the sight glass](oil=black) on [a pump that vibrated badly last month](?condition) means [drain and refill](job=oil_change). :: 1 & 2 -> 3
  plain :: If [the spare is fit](spare_ready=true) I [use it](duty=switch). :: 1 -> 2
  spoken :: [Shaking itself to bits](vibration=rough), mate, I [go over to the other one](duty=switch). :: 1 -> 2
  or :: Lube that's [like mayonnaise](oil=milky) or [like treacle](oil=black) [gets dropped and renewed](job=oil_change). :: 1 | 2 -> 3
  unless :: With [a drip where the shaft comes out](seal_leak=true) I [go to the backup](duty=switch), unless [that one's in pieces](spare_ready=false). :: 1 & !3 -> 2
  negation :: [Dry round the gland](seal_leak=false) and [not juddering](vibration!=rough), I [leave her turning](duty=keep). :: 1 & 2 -> 3
  number :: Anything [above four and a half on the vibration pen](vibration>4.5) [goes to the planner](job=report). :: 1 -> 2
  negation :: I eyeball the oil and if [I can't see through it](oil!=clear) I [put fresh in](job=oil_change). :: 1 -> 2
  prohibit :: Don't [flip to B](duty=switch) when [B is tagged out](spare_ready=false). :: 2 -> !1
  temporal :: We [limp on with this one](duty=keep) until [its twin is back from the shop](spare_ready=true). :: 1 U 2
  context :: Apprentice: What if [you could balance a coin on it](vibration=smooth)? Fitter: Then [let it be](duty=keep). :: 1 -> 2
  two :: [Water's got in the lube](oil=milky), I [flush and refill](job=oil_change) and [raise a notification](job=report). :: 1 -> 2 & 3
  past :: I [booked a repair](job=report) because [it was spraying from the seal](seal_leak=true) and [we had no backup](spare_ready=false). :: 2 & 3 -> 1
  two :: The standby? If [it's there for me](spare_ready=true) I [take it](duty=switch), else I [soldier on](duty=keep). :: 1 -> 2; !1 -> 3
  none :: If the oil goes black the bearing is usually past saving. :: none
