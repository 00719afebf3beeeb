name: backyard astronomer
variables:
  cloud: {means: cloud cover, unit: percent, words: {clear: "< 15", socked in: "> 70"}}
  moon: {means: phase of the moon, values: [new, half, full]}
  seeing: {means: steadiness of the air, values: [steady, fair, boiling]}
  altitude: {means: height of the target above the horizon, unit: degrees, words: {low: "< 25", high: "> 60"}}
  dew: {means: dew is forming on the optics, values: [true, false]}
  work_tomorrow: {means: I have work in the morning, values: [true, false]}
decisions:
  target: {galaxy: observe faint galaxies, planet: observe planets, quit: go indoors}
  eyepiece: {zoom: use high magnification, wide: use low magnification}
  heater: {run: switch on the dew heater}
statements: |
  negation :: On nights when the moon's neither [full](moon=full) nor [half](moon=half), I [hunt faint fuzzies](target=galaxy). :: !1 & !2 -> 3
  negation :: If [steady air](seeing=steady) and [a target well up](altitude=high) don't come together, I [stay at low power](eyepiece=wide). :: !(1 & 2) -> 3
  or :: I [head to bed](target=quit) when [it's solid cloud](cloud=socked in), or else when [it's a school night](work_tomorrow=true) and [the stars are twinkling like mad](seeing=boiling). :: 2 | (3 & 4) -> 1
  unless :: I [push the power](eyepiece=zoom) unless either [the image is swimming](seeing=boiling) or [the thing's down in the murk](altitude=low). :: !(2 | 3) -> 1
  unless :: Save for when [the moon's dark](moon=new) and [there's not a cloud](cloud=clear), I [stick with Jupiter and Saturn](target=planet). :: !(1 & 2) -> 3
  two :: [Rock-steady seeing](seeing=steady) plus [forty degrees up or more](altitude>=40) and I [put in the 5 mm](eyepiece=zoom); anything less and I [back off to the wide field](eyepiece=wide). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: Under [a clear sky](cloud=clear), it's [galaxies](target=galaxy) if [there's no moon](moon=new), [planets](target=planet) if there is one. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: I [go for deep sky](target=galaxy) most nights, but [a full moon](moon=full) [sends me to the planets](target=planet). :: !2 -> 1; 2 -> 3
  two :: If [the corrector mists up](dew=true) I [plug in the heat strip](heater=run), while if [it clouds over](cloud=socked in) I [give up](target=quit). :: 1 -> 2; 3 -> 4
  prohibit :: In [turbulent air](seeing=boiling), [go wide](eyepiece=wide) and forget about [cranking the magnification](eyepiece=zoom). :: 1 -> 2 & !3
  prohibit :: Nothing would get me to [go inside](target=quit) on [a cloudless](cloud=clear), [moonless](moon=new) night, work or no work. :: 2 & 3 -> !1
  prohibit :: I rule out [galaxies](target=galaxy) if [the moon's at its brightest](moon=full) or [they're below twenty degrees](altitude<20). :: 2 | 3 -> !1
  negation :: When [the seeing's anything but boiling](seeing!=boiling) and [it's not low](altitude!=low), I [look at a planet](target=planet). :: 1 & 2 -> 3
  negation :: I don't leave [the heater](heater=run) off if [the glass is fogging](dew=true), even when the battery is nearly dead. :: 2 -> 1
  repair :: If cloud's over thirty, hmm, no, [over fifty percent](cloud>50), or [I've an early start](work_tomorrow=true), I [pack it in for the night](target=quit). :: 1 | 2 -> 3
  number :: For targets [no lower than 30](altitude>=30) and [no higher than 75 degrees](altitude<=75) I [zoom in](eyepiece=zoom), except with [dew on the lens](dew=true). :: 1 & 2 & !4 -> 3
  always :: Without fail, I [have the dew heater going](heater=run). :: 1
  temporal :: As soon as [it dews up](dew=true) I [run the heater](heater=run), and keep it so until [the optics are dry](dew=false). :: 1 -> (2 U 3)
  temporal :: I wait for [it to climb past thirty-five degrees](altitude>35) before I'll [use high power](eyepiece=zoom). :: !2 W 1
  temporal :: Two looks in a row with [mushy, boiling air](seeing=boiling), and for the next I [swap to low power](eyepiece=wide). :: 1 & X 1 -> X 2
  temporal :: If [I'm working next day](work_tomorrow=true) I do [turn in](target=quit) eventually, clear or not. :: 1 -> F 2
  temporal :: With [no work in the morning](work_tomorrow=false) and [a new moon](moon=new), I [stay on the galaxies](target=galaxy) until [the clouds roll in](cloud=socked in). :: 1 & 2 -> (3 U 4)
  context :: And at [half moon](moon=half)? [Planets](target=planet), provided [the air's calm](seeing=steady). If it's not, I [don't stay out](target=quit). :: 1 & 3 -> 2; 1 & !3 -> 4
  context :: People ask if I [use the strong eyepiece](eyepiece=zoom) when [it's near the horizon](altitude=low) or [the lens is wet](dew=true). I don't. :: 2 | 3 -> !1
  unknown :: I [do galaxies](target=galaxy) at [new moon](moon=new), unless [the neighbour's floodlight is on](?condition). :: 2 & !3 -> 1
  unknown :: If [it's steady](seeing=steady) and [there's no dew](dew=false) I [attach the camera](?action); if not I [go wide](eyepiece=wide). :: 1 & 2 -> 3; !(1 & 2) -> 4
  unknown :: I won't [zoom in](eyepiece=zoom) before [the mirror has cooled down](?condition). :: !1 W 2
  none :: Whenever I buy a new eyepiece it's either cloudy or full moon for a month. :: none
  none :: You can't see galaxies unless it's dark and clear, that's just physics. :: none
  none :: Should I run the heater only when there's dew, or all night? :: none
---
name: tattoo artist
variables:
  age: {means: client's age, unit: years, words: {young: "< 21", older: "> 55"}}
  skin: {means: how the skin is reacting, values: [calm, red, swollen]}
  pain: {means: pain the client reports, unit: points out of 10, words: {mild: "< 4", severe: "> 7"}}
  hours: {means: time in the chair so far, unit: hours, words: {early: "< 1", long: "> 4"}}
  placement: {means: body part, values: [arm, ribs, face]}
  first_tattoo: {means: it is the client's first tattoo, values: [true, false]}
  drunk: {means: the client has been drinking, values: [true, false]}
decisions:
  session: {ink: go on tattooing, pause: take a break, stop: end the session, decline: refuse the job}
  care: {numb: apply numbing spray}
statements: |
  negation :: If they're neither [in agony](pain=severe) nor [puffing up](skin=swollen), I [crack on](session=ink). :: !1 & !2 -> 3
  negation :: [A first-timer](first_tattoo=true) is fine and [a face piece](placement=face) is fine, but both together and I [say no](session=decline). :: 1 & 2 -> 3
  or :: I [get the lidocaine out](care=numb) on [ribs](placement=ribs) or [a newbie](first_tattoo=true), if [it's really hurting](pain=severe). :: (2 | 3) & 4 -> 1
  unless :: I [turn down](session=decline) [faces](placement=face) unless [they're at least twenty-five](age>=25) and [already have ink](first_tattoo=false). :: 2 & !(3 & 4) -> 1
  unless :: I'll [keep the needle going](session=ink) on the understanding that [they're sober](drunk=false) and [the skin's not swollen](skin!=swollen), even if they whinge. :: 2 & 3 -> 1
  two :: When [we've been at it for ages](hours=long) and [the skin's angry red](skin=red) I [wrap it up for the day](session=stop), and when that's not the situation I [continue](session=ink). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: [Bad pain](pain=severe) [right at the start](hours=early), we [take five](session=pause); bad pain any later, I [call it](session=stop). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: I [tattoo](session=ink) anybody, bar [the ones who've been on the beers](drunk=true), who I [show the door](session=decline). :: !2 -> 1; 2 -> 3
  two :: [Calm](skin=calm), [carry on](session=ink). [Pink and hot](skin=red), [breather](session=pause). [Ballooning](skin=swollen), [we're done](session=stop). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: Hell would freeze over before I [put a needle in](session=ink) someone [under eighteen](age<18) or [tipsy](drunk=true). :: 2 | 3 -> !1
  prohibit :: For [swollen skin](skin=swollen) I [pause](session=pause), and [numbing spray](care=numb) is strictly forbidden. :: 1 -> 2 & !3
  prohibit :: I'm dead against [numbing](care=numb) [an arm](placement=arm), so I don't, unless [they're at an eight or worse](pain>=8) or [they're getting on in years](age=older). :: 2 & !(3 | 4) -> !1
  negation :: With [pain that's more than mild](pain!=mild) somewhere [other than the arm](placement!=arm), I [spray it](care=numb). :: 1 & 2 -> 3
  negation :: I never refuse to [give them a break](session=pause) if [it's their first](first_tattoo=true) and [we're past two hours](hours>2). :: 2 & 3 -> 1
  repair :: If [they're young](age=young) and it's the ribs, sorry, [the face](placement=face), I [won't take the booking](session=decline). :: 1 & 2 -> 3
  repair :: At [five hours or more](hours>=5) I take a break, actually no, I [finish up](session=stop), unless [they're barely feeling it](pain=mild). :: 1 & !3 -> 2
  always :: I never [use numbing spray](care=numb), on anyone. :: !1
  temporal :: If [they go white with pain](pain=severe), we [rest](session=pause) until [it's a four or less](pain<=4). :: 1 -> (2 U 3)
  temporal :: If [they show up drunk](drunk=true), I'm not [tattooing](session=ink) till [they've sobered up](drunk=false). :: 1 -> (!2 W 3)
  temporal :: When I ask and get [a nine or above](pain>=9) twice in succession, I [end it](session=stop) at the following check. :: 1 & X 1 -> X 2
  temporal :: On [ribs](placement=ribs) or [a first tattoo](first_tattoo=true) there'll be [a break](session=pause) somewhere along the line. :: 1 | 2 -> F 3
  context :: Client: Will you [stop](session=stop) if [it swells](skin=swollen)? Artist: Yes, or if [we go over six hours](hours>6). Otherwise I [keep at it](session=ink). :: 2 | 3 -> 1; !(2 | 3) -> 4
  context :: Take someone [in their teens or just out of them](age=young). I'd [do](session=ink) [an arm](placement=arm). Anywhere else I [turn them down](session=decline). :: 1 & 3 -> 2; 1 & !3 -> 4
  context :: Do you stop if they're older and it's their first? Honestly it's never come up. :: none
  unknown :: I [refuse](session=decline) if [they're drunk](drunk=true) or [it's a partner's name](?condition), even if they offer double. :: 2 | 3 -> 1
  unknown :: When [the skin's red](skin=red) but [not bleeding much](?condition) I [go on](session=ink) and don't [numb it](care=numb). :: 1 & 2 -> 3 & !4
  unknown :: Unless [it's early in the session](hours=early) or [the pain's mild](pain=mild), I [hand them a sugary drink](?action). :: !(1 | 2) -> 3
  number :: Pain [from five](pain>=5) [through seven](pain<=7) gets [the spray](care=numb), and [above seven](pain>7) gets [a break](session=pause). :: 1 & 2 -> 3; 4 -> 5
  none :: Ribs hurt whether or not it's your first, and they hurt more if you've been drinking. :: none
  none :: There's a shop in town that never declines anyone, drunk or sober. :: none
---
name: target archer
variables:
  group_x: {means: where the arrows land sideways, values: [left, centre, right]}
  group_y: {means: where the arrows land vertically, values: [high, level, low]}
  wind: {means: crosswind, unit: m/s, words: {still: "< 1.5", gusty: "> 5"}}
  hold: {means: time held at full draw, unit: s, words: {brief: "< 3", too long: "> 8"}}
  clock: {means: time left in the end, unit: s, words: {tight: "< 20", ample: "> 80"}}
  last_miss: {means: the previous arrow missed the gold, values: [true, false], looks_back: true}
decisions:
  shot: {loose: release the arrow, down: let the bow down without shooting, wait: wait before drawing}
  sight: {adjust: move the sight, aim_off: aim off to one side}
statements: |
  negation :: I [let it fly](shot=loose) if neither [a gust is blowing](wind=gusty) nor [I've been holding forever](hold=too long). :: !2 & !3 -> 1
  prohibit :: In [a stiff breeze](wind=gusty) I don't both [click the sight over](sight=adjust) and [hold off the gold](sight=aim_off). :: 1 -> !(2 & 3)
  or :: If [it's dead calm](wind=still) and they're going [left](group_x=left), [right](group_x=right) or [low](group_y=low), I [move the pin](sight=adjust). :: 1 & (2 | 3 | 4) -> 5
  unless :: When [I've overheld](hold=too long) I [come down](shot=down), unless [the clock's nearly out](clock=tight) and [it isn't gusty](wind!=gusty). :: 1 & !(3 & 4) -> 2
  unless :: I leave [adjusting the sight](sight=adjust) alone unless [the last one strayed](last_miss=true) and [the group's off-centre](group_x!=centre). :: !(2 & 3) -> !1
  two :: If [the flags are snapping](wind=gusty) and [I've bags of time](clock=ample), I [stand and wait](shot=wait), or else I [shoot](shot=loose). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: For [arrows drifting left](group_x=left), it depends on whether [it's blowing hard](wind=gusty): if so I [aim off](sight=aim_off), if not I [wind the sight across](sight=adjust). :: 1 & 2 -> 3; 1 & !2 -> 4
  two :: Left to myself I [release](shot=loose); the one time I [let down](shot=down) instead is [past ten seconds at anchor](hold>10). :: !3 -> 1; 3 -> 2
  two :: I [tweak the sight](sight=adjust) for [highs](group_y=high) and [lows](group_y=low) but [aim off](sight=aim_off) for [lefts](group_x=left) and [rights](group_x=right). :: 2 | 3 -> 1; 5 | 6 -> 4
  prohibit :: [Fifteen seconds or less to go](clock<=15), [get it away](shot=loose), no [waiting](shot=wait), no [coming down](shot=down). :: 1 -> 2 & !3 & !4
  prohibit :: On no account do I [fiddle with the sight](sight=adjust) when they're landing [central](group_x=centre) and [level](group_y=level). :: 2 & 3 -> !1
  prohibit :: [Aiming off](sight=aim_off) isn't something I do in [still air](wind=still) or [straight after a gold](last_miss=false). :: 2 | 3 -> !1
  negation :: As long as [time isn't tight](clock!=tight) and [the air's not still](wind!=still), I [hang back for a lull](shot=wait). :: 1 & 2 -> 3
  negation :: It isn't true that I won't [let down](shot=down). I will, whenever [the hold drags on](hold=too long) or [it gusts](wind=gusty). :: 2 | 3 -> 1
  repair :: If they're going right, no, my other right, [left](group_x=left), and [the wind's under two](wind<2), I [adjust](sight=adjust). :: 1 & 2 -> 3
  number :: I [release](shot=loose) [after at least three](hold>=3) but [within six seconds](hold<=6), provided [the crosswind is four and a half tops](wind<=4.5). :: 2 & 3 & 4 -> 1
  always :: I always [aim off](sight=aim_off) and never [touch the sight](sight=adjust). :: 1 & !2
  temporal :: When [it's gusting](wind=gusty) I [wait](shot=wait) until [it drops below three](wind<3) or [I'm running out of time](clock=tight). :: 1 -> (2 U (3 | 4))
  temporal :: [High](group_y=high) two ends in a row, and for the end after I [move the sight](sight=adjust). :: 1 & X 1 -> X 2
  temporal :: If [this one goes right](group_x=right) in [a strong wind](wind=gusty), I [favour the other side](sight=aim_off) with the next arrow. :: 1 & 2 -> X 3
  temporal :: I never [loose](shot=loose) before [I've held two full seconds](hold>=2). :: !1 W 2
  temporal :: It takes [a low arrow](group_y=low) three times straight, and then I [adjust](sight=adjust) there and then. :: 1 & X 1 & X X 1 -> X X 2
  context :: Coach: [You've missed the gold](last_miss=true), what now? Archer: If [there's lots of time](clock=ample) I [take a moment](shot=wait). Coach: And if there's not? Archer: [Shoot](shot=loose). :: 1 & 2 -> 3; 1 & !2 -> 4
  context :: I [come down](shot=down) in [gusts](wind=gusty). [With the buzzer about to go](clock=tight) that doesn't apply. :: 2 & !3 -> 1
  unknown :: I [let down](shot=down) if [my bow arm's shaking](?condition) or [I've held too long](hold=too long), and [release](shot=loose) otherwise. :: 2 | 3 -> 1; !(2 | 3) -> 4
  unknown :: With neither [a headwind](?condition) nor [a tight clock](clock=tight), I [adjust](sight=adjust) for [low arrows](group_y=low). :: !1 & !2 & 4 -> 3
  unknown :: [After a miss](last_miss=true) I [check it through the scope](?action), but I never [move the sight](sight=adjust). :: 1 -> 2 & !3
  none :: Arrows go low if you hold too long, unless you're very strong. :: none
  none :: Each end you either shoot, wait or let down, and the clock runs regardless. :: none
  none :: My coach keeps telling me never to aim off unless it's gusty, which is rubbish. :: none
---
name: maple sugaring
variables:
  night_temp: {means: last night's low, unit: degrees F, words: {freezing: "< 30", mild: "> 38"}}
  day_temp: {means: today's high, unit: degrees F, words: {cold: "< 34", warm: "> 45"}}
  sap: {means: look of the sap, values: [clear, cloudy, yellow]}
  tank: {means: sap in the storage tank, unit: gallons, words: {low: "< 100", full: "> 800"}}
  density: {means: sugar content in the pan, unit: Brix, words: {thin: "< 60", finished: "> 66"}}
  foaming: {means: the pan is foaming up, values: [true, false]}
decisions:
  woods: {collect: gather the sap, pull: pull the taps}
  pan: {boil: fire the evaporator, draw: draw off syrup, defoam: add defoamer, dump: discard the sap}
statements: |
  negation :: Sap that's neither [milky](sap=cloudy) nor [straw-coloured](sap=yellow) [goes on the fire](pan=boil). :: !1 & !2 -> 3
  negation :: If we didn't get both [a frost overnight](night_temp=freezing) and [a nice warm day](day_temp=warm), I don't [go round the buckets](woods=collect). :: !(1 & 2) -> !3
  or :: We [light the arch](pan=boil) when [storage is brimful](tank=full), or [the sap's turning cloudy](sap=cloudy) on [a warm day](day_temp=warm). :: 2 | (3 & 4) -> 1
  unless :: I [gather](woods=collect) every day except when [it never thaws](day_temp=cold) or [there's no room in the tank](tank=full). :: !(2 | 3) -> 1
  unless :: Only after a [balmy night](night_temp=mild) with [the sap gone yellow](sap=yellow) would I [take the spouts out](woods=pull). :: 1 & 2 -> 3
  two :: [Up to density](density=finished) and [not foaming](foaming=false), I [open the draw-off valve](pan=draw); any other way, I [keep firing](pan=boil). :: 1 & 2 -> 3; !(1 & 2) -> 4
  two :: With [cloudy sap](sap=cloudy), I [boil it](pan=boil) when [it's stayed cold out](day_temp=cold), and [let it out on the ground](pan=dump) the rest of the time. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: Our standing rule is [boil](pan=boil), but if [it's yellow](sap=yellow) we [ditch it](pan=dump) and [pull the taps](woods=pull). :: !2 -> 1; 2 -> 3 & 4
  two :: When [it froths](foaming=true) I [flick in a drop of oil](pan=defoam), when [it's syrup](density=finished) I [take it off](pan=draw), and when [it's watery](density=thin) I [pour on the heat](pan=boil). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: I'm not about to [fire up](pan=boil) for [a puddle in the tank](tank=low), not unless [it's getting cloudy](sap=cloudy). :: 2 & !3 -> !1
  prohibit :: If [it's climbing the sides of the pan](foaming=true), never [draw](pan=draw); [knock it down with defoamer](pan=defoam). :: 1 -> !2 & 3
  prohibit :: Ain't no way I'm [pulling taps](woods=pull) or [dumping](pan=dump) while [nights still freeze](night_temp=freezing) and [it runs like water, crystal clear](sap=clear). :: 3 & 4 -> !1 & !2
  negation :: If [the sap isn't clear](sap!=clear) and [the night wasn't freezing](night_temp!=freezing), I [toss it](pan=dump). :: 1 & 2 -> 3
  negation :: Not a day goes by with [a high above forty](day_temp>40) and [a tank that isn't full](tank!=full) that I don't [haul sap](woods=collect). :: 1 & 2 -> 3
  repair :: I [draw off](pan=draw) at sixty-five, pardon me, [sixty-six and a half or more](density>=66.5), unless [it's foaming](foaming=true). :: 2 & !3 -> 1
  repair :: If the day was, I mean if [the night was mild](night_temp=mild), I don't [collect](woods=collect), even if the sun's out. :: 1 -> !2
  always :: We never [dump sap](pan=dump) on this farm. :: !1
  temporal :: I [boil](pan=boil) right up until [the tank's almost empty](tank=low). :: 1 U 2
  temporal :: When [the pan's thin](density=thin), there's no [drawing off](pan=draw) before [the hydrometer shows 66](density>=66). :: 1 -> (!2 W 3)
  temporal :: Three [frost-free, mild nights](night_temp=mild) in a row and that same day I [pull the taps](woods=pull). :: 1 & X 1 & X X 1 -> X X 2
  temporal :: If [we've over five hundred gallons](tank>500) and [it's clear](sap=clear), I [run the evaporator](pan=boil) the following day. :: 1 & 2 -> X 3
  temporal :: Once [it runs yellow](sap=yellow), it's only a matter of time till I [untap](woods=pull). :: 1 -> F 2
  context :: So you'd [dump it](pan=dump) if [it's cloudy](sap=cloudy)? Only if [the day's hit sixty](day_temp>=60) as well. :: 2 & 3 -> 1
  context :: I look at the tank first. [Between 200](tank>=200) and [700 gallons](tank<=700), I [collect more](woods=collect). [Over 700](tank>700), I don't, I [boil](pan=boil). :: 1 & 2 -> 3; 4 -> !3 & 5
  unknown :: I [boil](pan=boil) when [the tank's full](tank=full), so long as [the firewood's dry](?condition) and [the sap's not yellow](sap!=yellow). :: 2 & 3 & 4 -> 1
  unknown :: I don't [pull the taps](woods=pull) unless [the buds have opened](?condition) or [it's yellow](sap=yellow). :: !(2 | 3) -> !1
  unknown :: [Past sixty-eight Brix](density>68) I [thin it with fresh sap](?action), otherwise I [leave it boiling](pan=boil). :: 1 -> 2; !1 -> 3
  none :: Sap doesn't run unless the nights freeze and the days thaw. :: none
  none :: Grandpa would boil it cloudy or yellow, and never used defoamer. :: none
  plain :: We [fired the evaporator](pan=boil) since [the tank was up to the lid](tank=full). :: 2 -> 1
---
name: museum loans registrar
variables:
  humidity: {means: relative humidity at the borrowing gallery, unit: percent, words: {dry: "< 40", damp: "> 60"}}
  light: {means: light level on the object, unit: lux, words: {dim: "< 60", bright: "> 200"}}
  material: {means: what the object is made of, values: [paper, textile, stone]}
  fragile: {means: the object is in fragile condition, values: [true, false]}
  value: {means: insured value, unit: thousand euros, words: {modest: "< 20", priceless: "> 500"}}
  guarded: {means: the borrower has round-the-clock guards, values: [true, false]}
decisions:
  request: {lend: approve the loan, deny: reject the loan, replica: offer a copy}
  terms: {case: require a sealed display case, courier: send a courier with it}
statements: |
  negation :: Where the gallery is neither [arid](humidity=dry) nor [damp](humidity=damp), we [sign off on the loan](request=lend). :: !1 & !2 -> 3
  negation :: I [approve](request=lend) provided the piece is not at once [delicate](fragile=true) and [worth a fortune](value=priceless). :: !(2 & 3) -> 1
  or :: [Works on paper](material=paper) and [tapestries](material=textile) are [refused](request=deny) if [the room is brightly lit](light=bright). :: (1 | 2) & 4 -> 3
  unless :: We [insist on a microclimate vitrine](terms=case), except where [the object is marble or the like](material=stone) and [it is sound](fragile=false). :: !(2 & 3) -> 1
  unless :: Subject to [there being security day and night](guarded=true) and [no more than fifty lux](light<=50), I [let](request=lend) [a drawing](material=paper) go. :: 1 & 2 & 4 -> 3
  two :: Should it be [fragile](fragile=true) or [insured above a million](value>1000), we [propose a facsimile](request=replica); in every other instance we [lend the original](request=lend). :: 1 | 2 -> 3; !(1 | 2) -> 4
  two :: For [a masterpiece-level valuation](value=priceless), I [say yes](request=lend) where [they have guards](guarded=true) and [no](request=deny) where they haven't. :: 1 & 3 -> 2; 1 & !3 -> 4
  two :: The presumption is that we [lend](request=lend); if, however, [the venue is unguarded](guarded=false), we [decline](request=deny). :: !2 -> 1; 2 -> 3
  two :: [Damp](humidity=damp) calls for [a sealed case](terms=case), [fragility](fragile=true) for [an escort](terms=courier), [glare](light=bright) for [a reproduction](request=replica). :: 1 -> 2; 3 -> 4; 5 -> 6
  prohibit :: [Fragile](fragile=true) [costume](material=textile) must never [be lent](request=lend); [offer a copy](request=replica). :: 1 & 2 -> !3 & 4
  prohibit :: I draw the line at [lending](request=lend) when [humidity tops seventy](humidity>70) or [nobody watches the place at night](guarded=false). :: 2 | 3 -> !1
  prohibit :: We are not in the habit of [sending a courier](terms=courier) with [minor pieces](value=modest), and don't, unless [they're in a poor state](fragile=true). :: 2 & !3 -> !1
  negation :: If [it isn't stone](material!=stone) and [the lighting is not dim](light!=dim), I [turn the request down](request=deny), however grand the institution. :: 1 & 2 -> 3
  negation :: Nothing [of more than modest value](value!=modest) that is [also frail](fragile=true) leaves without [one of our staff travelling alongside](terms=courier). :: 1 & 2 -> 3
  repair :: If [it's paper](material=paper) and [the air's dry](humidity=dry) I reject it, or rather, I [ask for a sealed case](terms=case). :: 1 & 2 -> 3
  number :: With RH [at or above 45](humidity>=45) and [at or below 55%](humidity<=55) I [agree](request=lend); outside that band I [demand a case](terms=case). :: 1 & 2 -> 3; !(1 & 2) -> 4
  always :: Without exception, we [send a courier](terms=courier). :: 1
  temporal :: I won't [release](request=lend) [a textile](material=textile) until [they've got the lights down to 50](light<=50). :: 2 -> (!1 W 3)
  temporal :: We [go on refusing](request=deny) until such time as [they hire night guards](guarded=true). :: 1 U 2
  temporal :: If [their readings come back damp](humidity=damp) on two consecutive reports, the next request [is denied](request=deny). :: 1 & X 1 -> X 2
  temporal :: When an object is [fragile](fragile=true) and [not stone](material!=stone), in due course we [offer a replica](request=replica). :: 1 & 2 -> F 3
  context :: Curator: Would you [lend](request=lend) [a print](material=paper)? Registrar: Yes, unless [it's brittle](fragile=true) or [they light it like a supermarket](light=bright). :: 2 & !(3 | 4) -> 1
  context :: Suppose [the insurance figure is 300 thousand or more](value>=300). We [send someone with it](terms=courier). We also [require a case](terms=case), but only if [there are no guards](guarded=false). :: 1 -> 2; 1 & 4 -> 3
  context :: Sculpture is easy. I've never once [rejected](request=deny) [a stone piece](material=stone) that [was in robust condition](fragile=false), and I never will. :: 2 & 3 -> !1
  unknown :: We [lend](request=lend) unless [the show is overseas](?condition) and [the object's fragile](fragile=true). :: !(2 & 3) -> 1
  unknown :: If [it's priceless](value=priceless) I [refer it to the trustees](?action) and don't [approve it](request=lend) myself. :: 1 -> 2 & !3
  unknown :: When neither [our own store is damp](?condition) nor [their light is bright](light=bright), I [approve](request=lend). :: !1 & !2 -> 3
  none :: Paper fades if the light is bright, and cockles when it's either damp or dry. :: none
  none :: The old policy was to refuse unless there were guards, but that was scrapped years ago. :: none
  none :: I'm not unhappy with the replicas, even if nobody wants them. :: none
