name: archaeologist on a dig
variables:
  find: {means: what has been uncovered, values: [nothing, pottery, bone, metal]}
  fragile: {means: the find is fragile, values: [true, false]}
  depth: {means: depth of the trench, unit: m, words: {shallow: "< 0.4", deep: "> 1.2"}}
  soil_change: {means: the soil changes colour, values: [true, false]}
  ground: {means: wetness of the ground, values: [dry, moist, waterlogged]}
  days_left: {means: days left of the excavation, unit: days, words: {few: "< 3", many: "> 14"}}
decisions:
  tool: {mattock: dig with a mattock, trowel: dig with a trowel, brush: use a brush}
  record: {photograph: take a photograph, sample: take a soil sample, specialist: call in a specialist}
  trench: {shore: shore up the sides, pump: pump the water out, backfill: fill the trench in}
statements: |
  plain :: If [a find is fragile](fragile=true), I [use a brush](tool=brush). :: 1 -> 2
  plain :: I [take a photograph](record=photograph) whenever [the soil changes colour](soil_change=true). :: 2 -> 1
  plain :: When [the trench is deep](depth=deep), I [shore up the sides](trench=shore). :: 1 -> 2
  spoken :: So, um, [we hit bone](find=bone), I [get an expert out to look](record=specialist), straight away. :: 1 -> 2
  spoken :: If [the trench is basically a pond](ground=waterlogged), you [get the pump going](trench=pump). :: 1 -> 2
  spoken :: [Nothing coming up at all](find=nothing), I'll just [hack on with the mattock](tool=mattock), really. :: 1 -> 2
  spoken :: I [swap to my trowel](tool=trowel), like, the second [I see a sherd](find=pottery). :: 2 -> 1
  past :: [The earth went from orange to black](soil_change=true), so I [bagged some for the lab](record=sample). :: 1 -> 2
  past :: We [backfilled](trench=backfill) because [the season was almost over](days_left=few). :: 2 -> 1
  past :: [A bronze brooch had turned up](find=metal), which is why I [got a picture of it](record=photograph). :: 1 -> 2
  and :: If [it's metal](find=metal) and [it looks ready to crumble](fragile=true), I [ring a specialist](record=specialist). :: 1 & 2 -> 3
  and :: I [use the mattock](tool=mattock) when [we're still near the surface](depth=shallow) and [the ground is dry](ground=dry). :: 2 & 3 -> 1
  or :: For [bone](find=bone) or [anything delicate](fragile=true) I [work with a paintbrush](tool=brush). :: 1 | 2 -> 3
  or :: I [prop the walls](trench=shore) if [we're a long way down](depth=deep) or [the ground is sodden](ground=waterlogged). :: 2 | 3 -> 1
  negation :: When [the find isn't fragile](fragile=false), I [trowel it out](tool=trowel). :: 1 -> 2
  negation :: If [there's no change in the colour of the soil](soil_change=false), I [keep mattocking](tool=mattock). :: 1 -> 2
  unless :: I [dig with a trowel](tool=trowel) unless [we're running out of days](days_left=few). :: !2 -> 1
  unless :: When [a different-coloured layer appears](soil_change=true) I [sample it](record=sample), unless [the ground's waterlogged](ground=waterlogged). :: 1 & !3 -> 2
  number :: Once [the trench is deeper than a metre and a half](depth>1.5), I [put shoring in](trench=shore). :: 1 -> 2
  number :: I [start filling the trench back in](trench=backfill) when [we have two days or fewer to go](days_left<=2). :: 2 -> 1
  two :: If [I uncover a skeleton](find=bone), I [photograph it](record=photograph) and [bring in the osteologist](record=specialist). :: 1 -> 2 & 3
  two :: With [lots of time left on site](days_left=many) I [trowel](tool=trowel), but with [only a few days](days_left=few) I [take the mattock to it](tool=mattock). :: 1 -> 2; 3 -> 4
  context :: Q: What makes you [take a soil sample](record=sample)? A: [Finding pottery](find=pottery). :: 2 -> 1
  context :: Some mornings we arrive and [the ground is completely saturated](ground=waterlogged). So we [pump it out](trench=pump). :: 1 -> 2
  repair :: If we find pottery, sorry, if [we find metal](find=metal), I [call a specialist](record=specialist). :: 1 -> 2
  prohibit :: Never [swing a mattock](tool=mattock) when [there's something fragile in the ground](fragile=true). :: 2 -> !1
  temporal :: When [the trench is waterlogged](ground=waterlogged), I [keep pumping](trench=pump) until [it's dry](ground=dry). :: 1 -> (2 U 3)
  none :: Colour changes show up much better when the soil is moist. :: none
  none :: The best finds always seem to appear on the last day of the dig. :: none
  unknown :: If [the pottery](find=pottery) [has writing on it](?condition), I [call in a specialist](record=specialist). :: 1 & 2 -> 3
  unknown :: When [the ground is dry](ground=dry), I [spray it with a hose](?action). :: 1 -> 2
---
name: piano tuner
variables:
  pitch: {means: pitch of the A above middle C, unit: Hz, words: {flat: "< 438", at pitch: "439..441", sharp: "> 442"}}
  pins: {means: grip of the tuning pins, values: [tight, loose]}
  strings: {means: state of the strings, values: [sound, rusty, broken]}
  tone: {means: tone of the piano, values: [harsh, even, dull]}
  beating: {means: the unison has an audible beat, values: [true, false]}
  piano_age: {means: age of the piano, unit: years, words: {new: "< 5", old: "> 80"}}
  concert: {means: the piano is being prepared for a concert, values: [true, false]}
decisions:
  tuning: {raise: raise the pitch, lower: lower the pitch, fine: fine-tune it, decline: turn the job down}
  repair: {restring: replace the string, repin: fit larger pins, needle: soften the hammers, harden: harden the hammers}
statements: |
  plain :: If [the piano is flat](pitch=flat), I [raise the pitch](tuning=raise). :: 1 -> 2
  plain :: I [fit larger pins](repair=repin) when [the tuning pins are loose](pins=loose). :: 2 -> 1
  plain :: When [the tone is harsh](tone=harsh), I [soften the hammers](repair=needle). :: 1 -> 2
  spoken :: If [you can hear that wah-wah-wah in the unison](beating=true), you just, sort of, [make tiny adjustments](tuning=fine). :: 1 -> 2
  spoken :: [String's gone ping](strings=broken), well, I [put a new one on](repair=restring), don't I. :: 1 -> 2
  spoken :: Erm, when [it sounds all woolly and muffled](tone=dull) I'll [lacquer the felts](repair=harden). :: 1 -> 2
  spoken :: I [let it down a touch](tuning=lower), you know, if [it's crept sharp](pitch=sharp). :: 2 -> 1
  past :: [It was already sitting at pitch](pitch=at pitch), so I just [gave it a fine tuning](tuning=fine). :: 1 -> 2
  past :: I [said no to an upright](tuning=decline) last week because [the pins wouldn't hold](pins=loose). :: 2 -> 1
  past :: Since [the treble sounded so tinny and hard](tone=harsh), I [needled the felt](repair=needle). :: 1 -> 2
  and :: If [it's well under pitch](pitch=flat) and [the strings are in good condition](strings=sound), I [pull it up](tuning=raise). :: 1 & 2 -> 3
  and :: I [turn the work down](tuning=decline) when [the piano's ancient](piano_age=old) and [the wire is all corroded](strings=rusty). :: 2 & 3 -> 1
  or :: If a string is [rusty](strings=rusty) or [snapped](strings=broken), I [replace it](repair=restring). :: 1 | 2 -> 3
  or :: I [do a fine tune](tuning=fine) whenever [there's a recital coming up on it](concert=true) or [I hear beats](beating=true). :: 2 | 3 -> 1
  negation :: When [the pins aren't gripping](pins=loose), I [put oversize ones in](repair=repin). :: 1 -> 2
  negation :: If [a string isn't sound](strings!=sound), I [change it](repair=restring). :: 1 -> 2
  unless :: If [a piano has sunk flat](pitch=flat) I [bring it back up](tuning=raise), unless [the strings are rusty](strings=rusty). :: 1 & !3 -> 2
  unless :: I don't [harden the hammers](repair=harden) unless [it's for a concert](concert=true). :: !2 -> !1
  number :: If [the A is below 436 hertz](pitch<436), I [do a pitch raise](tuning=raise). :: 1 -> 2
  number :: I [decline the job](tuning=decline) if [the instrument is over a hundred and twenty years old](piano_age>120). :: 2 -> 1
  two :: If [it's sharp](pitch=sharp) I [take it down](tuning=lower), and if [it's flat](pitch=flat) I [take it up](tuning=raise). :: 1 -> 2; 3 -> 4
  two :: For [a concert](concert=true) I [fine-tune it](tuning=fine) and [soften the hammer felts](repair=needle). :: 1 -> 2 & 3
  context :: Interviewer: What about [a piano with a lifeless tone](tone=dull)? Tuner: I [firm up the hammers](repair=harden). :: 1 -> 2
  context :: When [the pins slip](pins=loose), I [repin it](repair=repin). Only if [the piano's fairly new](piano_age=new), though. :: 1 & 3 -> 2
  repair :: When [it's sharp](pitch=sharp) I raise, sorry, I [lower the pitch](tuning=lower). :: 1 -> 2
  prohibit :: I never [raise the pitch](tuning=raise) on [a very old piano](piano_age=old). :: 2 -> !1
  none :: Pianos go flat in winter when the heating comes on. :: none
  none :: I wish I could replace the strings every time I saw a bit of rust, but nobody would pay for it. :: none
  unknown :: If [the soundboard is cracked](?condition), I [turn the job down](tuning=decline). :: 1 -> 2
  unknown :: When [it's a new piano](piano_age=new), I [book a second visit for the spring](?action). :: 1 -> 2
---
name: lighthouse keeper
variables:
  visibility: {means: visibility at sea, unit: nautical miles, words: {poor: "< 2", good: "> 8"}}
  daylight: {means: time of day, values: [day, dusk, night]}
  wind: {means: wind speed, unit: knots, words: {light: "< 10", gale: "> 34"}}
  mains: {means: mains power is available, values: [true, false]}
  glass: {means: state of the lantern glass, values: [clean, salty, iced]}
  vessel: {means: what a vessel in sight is doing, values: [passing, near_rocks, in_distress]}
  fuel: {means: diesel left in the tank, unit: litres, words: {low: "< 200", plenty: "> 1000"}}
decisions:
  lamp: {light: light the lamp, extinguish: put the lamp out}
  signal: {horn: sound the foghorn, radio: warn the vessel by radio, coastguard: call the coastguard}
  chores: {generator: start the generator, wash: clean the lantern glass, order: order more fuel}
statements: |
  plain :: At [dusk](daylight=dusk) I [light the lamp](lamp=light). :: 1 -> 2
  plain :: I [sound the foghorn](signal=horn) when [visibility is poor](visibility=poor). :: 2 -> 1
  plain :: If [a vessel is in distress](vessel=in_distress), I [call the coastguard](signal=coastguard). :: 1 -> 2
  spoken :: [Power goes off](mains=false), well, I'm down the stairs and I [fire up the genny](chores=generator). :: 1 -> 2
  spoken :: If [some yacht's getting a bit close to the reef](vessel=near_rocks), I, uh, [give them a shout on the VHF](signal=radio). :: 1 -> 2
  spoken :: Aye, when [it's a real pea-souper](visibility=poor), [on goes the horn](signal=horn). :: 1 -> 2
  spoken :: I [give the panes a wash](chores=wash), you know, whenever [they're crusted with salt](glass=salty). :: 2 -> 1
  past :: [The tank was nearly empty](fuel=low), so I [sent for more diesel](chores=order). :: 1 -> 2
  past :: I [rang the coastguard](signal=coastguard) because [a trawler was going down off the point](vessel=in_distress). :: 2 -> 1
  past :: As [it was broad daylight](daylight=day), I [switched the light off](lamp=extinguish). :: 1 -> 2
  and :: When [it's daytime](daylight=day) and [you can see for miles](visibility=good), I [put the lamp out](lamp=extinguish). :: 1 & 2 -> 3
  and :: I [clean the lantern](chores=wash) if [the glass is salty](glass=salty) and [there's only a light breeze](wind=light). :: 2 & 3 -> 1
  or :: I [have the light on](lamp=light) at [night](daylight=night) or in [thick fog](visibility=poor). :: 2 | 3 -> 1
  or :: If there's [ice](glass=iced) or [dried spray on the glass](glass=salty), I [clean it off](chores=wash). :: 1 | 2 -> 3
  negation :: When [there's no mains supply](mains=false), I [run the generator](chores=generator). :: 1 -> 2
  negation :: If [the glass isn't clean](glass!=clean), I [go up and polish it](chores=wash). :: 1 -> 2
  unless :: I [keep the lamp burning](lamp=light) unless [it's daytime](daylight=day). :: !2 -> 1
  unless :: If [the panes have iced up](glass=iced) I [clear them](chores=wash), unless [it's blowing a gale](wind=gale). :: 1 & !3 -> 2
  number :: When [visibility drops under three miles](visibility<3), I [start the fog signal](signal=horn). :: 1 -> 2
  number :: I [put in a fuel order](chores=order) once [there's no more than 300 litres left](fuel<=300). :: 2 -> 1
  two :: If [a ship's heading onto the rocks](vessel=near_rocks), I [blast the horn](signal=horn) and [radio her](signal=radio). :: 1 -> 2 & 3
  two :: [During the day](daylight=day) I [turn the lamp off](lamp=extinguish); the rest of the time I [have it lit](lamp=light). :: 1 -> 2; !1 -> 3
  context :: Interviewer: Suppose [a boat is passing](vessel=passing) [in a gale](wind=gale). Keeper: Then I'd [warn them over the radio](signal=radio). :: 1 & 2 -> 3
  context :: We do [lose the mains](mains=false) from time to time. When that happens, I [get the generator going](chores=generator). :: 1 -> 2
  repair :: If the wind's over forty, no, [over fifty knots](wind>50), I [get on to the coastguard](signal=coastguard). :: 1 -> 2
  prohibit :: You never, ever [put the light out](lamp=extinguish) [at night](daylight=night). :: 2 -> !1
  temporal :: Once [the fog closes in](visibility=poor), I [keep the horn sounding](signal=horn) until [visibility is good again](visibility=good). :: 1 -> (2 U 3)
  none :: The whole tower hums when there's a gale blowing. :: none
  none :: You get used to the foghorn; I can sleep right through it now. :: none
  unknown :: If [the drinking water is running low](?condition), I [call the coastguard](signal=coastguard). :: 1 -> 2
  unknown :: When [a gale gets up](wind=gale), I [bolt the storm shutters](?action). :: 1 -> 2
---
name: tailor at a fitting
variables:
  waist: {means: how the waist fits, values: [tight, right, loose]}
  sleeves: {means: length of the sleeves on the customer, values: [short, right, long]}
  allowance: {means: spare cloth inside the seam, unit: cm, words: {little: "< 1", plenty: "> 2.5"}}
  cloth: {means: fabric, values: [wool, linen, silk]}
  deadline: {means: days until the garment is needed, unit: days, words: {soon: "< 4", far off: "> 21"}}
  regular: {means: the customer is a regular, values: [true, false]}
decisions:
  alter: {take_in: take the waist in, let_out: let the waist out, shorten: shorten the sleeves, lengthen: lengthen the sleeves, panel: insert an extra panel}
  sewing: {hand: sew by hand, machine: sew by machine}
  charge: {rush_fee: add a rush fee, discount: give a discount}
statements: |
  plain :: If [the waist is loose](waist=loose), I [take it in](alter=take_in). :: 1 -> 2
  plain :: I [sew by hand](sewing=hand) when [the fabric is silk](cloth=silk). :: 2 -> 1
  plain :: [Regular customers](regular=true) get [a discount](charge=discount) from me. :: 1 -> 2
  spoken :: If [the cuffs are down over his knuckles](sleeves=long), I'll, you know, [take them up](alter=shorten). :: 1 -> 2
  spoken :: [They want it yesterday](deadline=soon)? Fine, but I [charge extra for the hurry](charge=rush_fee). :: 1 -> 2
  spoken :: So [he can barely do the trousers up](waist=tight), well, I [ease them out a bit](alter=let_out). :: 1 -> 2
  spoken :: I just [run it through the machine](sewing=machine), um, if [it's linen](cloth=linen). :: 2 -> 1
  past :: [The sleeves stopped well above her wrists](sleeves=short), so I [let them down](alter=lengthen). :: 1 -> 2
  past :: I [knocked something off the bill](charge=discount) because [he's been coming to me for years](regular=true). :: 2 -> 1
  past :: Since [the suit wasn't needed for ages](deadline=far off), I [hand-stitched the whole thing](sewing=hand). :: 1 -> 2
  and :: When [the waist pinches](waist=tight) and [there's lots of spare in the seam](allowance=plenty), I [let it out](alter=let_out). :: 1 & 2 -> 3
  and :: I [put a gusset in](alter=panel) if [it's too snug round the middle](waist=tight) and [there's hardly any seam allowance](allowance=little). :: 2 & 3 -> 1
  or :: With [wool](cloth=wool) or [linen](cloth=linen) I [use the sewing machine](sewing=machine). :: 1 | 2 -> 3
  or :: I [do the stitching by hand](sewing=hand) if [it's silk](cloth=silk) or [it's for one of my regulars](regular=true). :: 2 | 3 -> 1
  negation :: If [the cloth isn't silk](cloth!=silk), I [machine it](sewing=machine). :: 1 -> 2
  negation :: When [they're not a regular](regular=false) and [they need it quickly](deadline=soon), I [put a rush charge on](charge=rush_fee). :: 1 & 2 -> 3
  unless :: I [hand-sew](sewing=hand) unless [the deadline is close](deadline=soon). :: !2 -> 1
  unless :: If [it's tight at the waist](waist=tight) I [let it out](alter=let_out), unless [there's next to nothing in the seam](allowance=little). :: 1 & !3 -> 2
  number :: If [it's needed in less than a week](deadline<7), I [add an express fee](charge=rush_fee). :: 1 -> 2
  number :: I [set in an extra panel](alter=panel) when [the seam has half a centimetre to spare at most](allowance<=0.5). :: 2 -> 1
  two :: [Long sleeves](sleeves=long) I [shorten](alter=shorten), and [short ones](sleeves=short) I [lengthen](alter=lengthen). :: 1 -> 2; 3 -> 4
  two :: When [it's an urgent job](deadline=soon), I [do it on the machine](sewing=machine) and [charge a rush fee](charge=rush_fee). :: 1 -> 2 & 3
  context :: Q: And if [the waistband is gaping](waist=loose)? A: Then I [nip it in at the back](alter=take_in). :: 1 -> 2
  context :: Interviewer: So [having more than a month to do it](deadline>30) means you [sew by hand](sewing=hand)? Tailor: That's right. :: 1 -> 2
  repair :: If [the waist is baggy](waist=loose) I let it out, I mean I [take it in](alter=take_in). :: 1 -> 2
  prohibit :: I would never [charge a rush fee](charge=rush_fee) to [a regular](regular=true). :: 2 -> !1
  none :: Linen creases if you so much as look at it. :: none
  none :: The shop across the road does everything by machine, even when it's silk. :: none
  unknown :: If [the customer is a student](?condition), I [give a discount](charge=discount). :: 1 -> 2
  unknown :: When [the cloth is wool](cloth=wool), I [steam it before cutting](?action). :: 1 -> 2
---
name: lab task on mental rotation
variables:
  angle: {means: angle between the two shapes, unit: degrees, words: {small: "< 45", large: "> 120"}}
  arms: {means: direction of the end arms once the shapes are lined up, values: [same_way, opposite_ways]}
  complexity: {means: number of cubes in the shape, unit: cubes, words: {simple: "< 7", complex: "> 10"}}
  time_left: {means: time left on the trial, unit: s, words: {little: "< 2", plenty: "> 6"}}
  sure: {means: I feel sure of the answer, values: [true, false]}
  last_error: {means: I got the previous trial wrong, values: [true, false], looks_back: true}
decisions:
  response: {same: answer that the shapes are the same, mirror: answer that they are mirror images, guess: guess}
  strategy: {whole: rotate the whole shape in my head, parts: compare the shapes piece by piece, recheck: check again before answering}
statements: |
  plain :: If [the arms point the same way](arms=same_way), I [answer same](response=same). :: 1 -> 2
  plain :: I [compare them piece by piece](strategy=parts) when [the shape is complex](complexity=complex). :: 2 -> 1
  plain :: When [the angle is small](angle=small), I [rotate the whole figure mentally](strategy=whole). :: 1 -> 2
  spoken :: Um, if [the timer's about to run out](time_left=little) I just, like, [hit a key at random](response=guess). :: 1 -> 2
  spoken :: [One sticks out left and the other sticks out right](arms=opposite_ways), so yeah, I [go mirror](response=mirror). :: 1 -> 2
  spoken :: I kind of [give it a second look](strategy=recheck) when [I've just messed one up](last_error=true), I suppose. :: 2 -> 1
  spoken :: If [it's only a few blocks](complexity=simple), I sort of [spin the entire thing round in my mind](strategy=whole). :: 1 -> 2
  past :: [It was turned nearly upside down](angle=large), so I [went through it one section at a time](strategy=parts). :: 1 -> 2
  past :: I [pressed mirrored](response=mirror) because [the ends faced in opposite directions](arms=opposite_ways). :: 2 -> 1
  past :: On trials where [I had loads of time](time_left=plenty), I [double-checked](strategy=recheck). :: 1 -> 2
  and :: If [the arms match up](arms=same_way) and [I'm confident](sure=true), I [say they're identical](response=same). :: 1 & 2 -> 3
  and :: I [took a guess](response=guess) when [I was in doubt](sure=false) and [time was nearly up](time_left=little). :: 2 & 3 -> 1
  or :: With [a big rotation](angle=large) or [a shape with lots of cubes](complexity=complex), I [match it up bit by bit](strategy=parts). :: 1 | 2 -> 3
  or :: I [go over it once more](strategy=recheck) if [I'm uncertain](sure=false) or [the last one was wrong](last_error=true). :: 2 | 3 -> 1
  negation :: When [I'm not sure](sure=false), I [check it again](strategy=recheck). :: 1 -> 2
  negation :: If [the arms didn't point the same way](arms!=same_way), I [called it a reflection](response=mirror). :: 1 -> 2
  unless :: I [turn the whole object in my head](strategy=whole) unless [it's a complicated one](complexity=complex). :: !2 -> 1
  unless :: After [a mistake](last_error=true) I [check twice](strategy=recheck), unless [I'm short of time](time_left=little). :: 1 & !3 -> 2
  number :: If [they're more than ninety degrees apart](angle>90), I [compare the individual parts](strategy=parts). :: 1 -> 2
  number :: I [guessed](response=guess) whenever [there was a second or less on the clock](time_left<=1). :: 2 -> 1
  two :: If [the ends point in the same direction](arms=same_way) I [press same](response=same), otherwise I [press mirror](response=mirror). :: 1 -> 2; !1 -> 3
  two :: For [slight rotations](angle=small) I [rotated it as a whole](strategy=whole), whereas for [big ones](angle=large) I [broke it into pieces](strategy=parts). :: 1 -> 2; 3 -> 4
  context :: Experimenter: What did you do when [the figure had twelve cubes or more](complexity>=12)? Participant: I [looked at one segment at a time](strategy=parts). :: 1 -> 2
  context :: A few times [I really couldn't tell](sure=false). On those I [just picked one at random](response=guess). :: 1 -> 2
  repair :: When [the arms go opposite ways](arms=opposite_ways) I answer same, no, sorry, I [answer mirror image](response=mirror). :: 1 -> 2
  prohibit :: I never [guessed](response=guess) while [there was still plenty of time](time_left=plenty). :: 2 -> !1
  temporal :: If [I have doubts](sure=false), I [keep checking it over](strategy=recheck) until [I feel certain](sure=true). :: 1 -> (2 U 3)
  none :: It took me longer when the angle was large, which I suppose is the point of the study. :: none
  none :: The shapes reminded me of Tetris pieces. :: none
  unknown :: When [my eyes were getting tired](?condition), I [guessed](response=guess). :: 1 -> 2
  unknown :: If [the angle was large](angle=large), I [tilted my head to one side](?action). :: 1 -> 2
