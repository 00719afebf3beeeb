name: film projectionist
variables:
  lamp_hours: {means: hours the projector lamp has run, unit: h, words: {new: "< 100", old: "> 1500"}}
  picture: {means: how the image looks on screen, values: [sharp, blurred, flickering]}
  sound_level: {means: sound level in the auditorium, unit: dB, words: {quiet: "< 70", loud: "> 92"}}
  print_state: {means: state of the film print, values: [clean, dusty, torn]}
  seated: {means: the audience is seated, values: [true, false]}
  cue_mark: {means: the end-of-reel cue mark has appeared, values: [true, false]}
decisions:
  projector: {start: start the film, stop: stop the projector, refocus: adjust the focus, changeover: switch to the other projector}
  upkeep: {new_lamp: replace the lamp, splice: splice the film, wipe: clean the print}
  volume: {raise: turn the sound up, lower: turn the sound down}
statements: |
  plain :: When [the image is out of focus](picture=blurred), I [adjust the lens](projector=refocus). :: 1 -> 2
  plain :: I [start the film](projector=start) as soon as [everyone has taken their seats](seated=true). :: 2 -> 1
  plain :: If [the print is dusty](print_state=dusty), I [give it a clean](upkeep=wipe). :: 1 -> 2
  spoken :: You [see the little dot flash up in the corner](cue_mark=true) and, bang, you [go over to the other machine](projector=changeover). :: 1 -> 2
  spoken :: Well, if [it's deafening down there](sound_level=loud) I'll, er, [knock the fader back a touch](volume=lower). :: 1 -> 2
  spoken :: [Bulb's on its last legs](lamp_hours=old), right, so I [stick a fresh one in](upkeep=new_lamp). :: 1 -> 2
  spoken :: I mean, I [get the splicer out and join it](upkeep=splice) any time [there's a rip in the film](print_state=torn), obviously. :: 2 -> 1
  past :: [The film tore halfway through reel three](print_state=torn), so I [shut the projector down](projector=stop). :: 1 -> 2
  past :: I [brought the volume up](volume=raise) at the matinee because [you could barely hear the dialogue](sound_level=quiet). :: 2 -> 1
  past :: Last Friday [the picture had gone soft](picture=blurred), and that's why I [tweaked the focus](projector=refocus). :: 1 -> 2
  and :: If [the picture flickers](picture=flickering) and [the lamp has a lot of hours on it](lamp_hours=old), I [change the lamp](upkeep=new_lamp). :: 1 & 2 -> 3
  and :: With [a spotless print](print_state=clean) and [the house settled in their seats](seated=true), I [roll it](projector=start). :: 1 & 2 -> 3
  or :: I [stop the show](projector=stop) if [the film snaps](print_state=torn) or [the image starts strobing](picture=flickering). :: 2 | 3 -> 1
  or :: Either [the cue comes up](cue_mark=true) or [the picture begins to flicker](picture=flickering), and in both cases I [switch projectors](projector=changeover). :: 1 | 2 -> 3
  negation :: If [the picture isn't sharp](picture!=sharp), I [refocus](projector=refocus). :: 1 -> 2
  negation :: While [people haven't sat down yet](seated=false), I [bring the sound down](volume=lower). :: 1 -> 2
  unless :: Once [the audience is in their seats](seated=true) I [start the feature](projector=start), unless [the print's torn](print_state=torn). :: 1 & !3 -> 2
  unless :: I don't [do the changeover](projector=changeover) unless [I've seen the cue mark](cue_mark=true). :: !2 -> !1
  number :: I [swap the lamp](upkeep=new_lamp) when [it reaches two thousand hours](lamp_hours>=2000). :: 2 -> 1
  number :: Anything [above 95 decibels](sound_level>95) and I [turn it down](volume=lower). :: 1 -> 2
  two :: When [the film breaks](print_state=torn), I [kill the motor](projector=stop) and [splice the ends together](upkeep=splice). :: 1 -> 2 & 3
  two :: If [the sound's faint](sound_level=quiet) I [turn it up](volume=raise), and if [it's blaring](sound_level=loud) I [take it down](volume=lower). :: 1 -> 2; 3 -> 4
  context :: And if you notice [dust on the print](print_state=dusty)? Then I [run it through a cleaning cloth](upkeep=wipe). :: 1 -> 2
  context :: Q: So you [replace the lamp](upkeep=new_lamp) whenever [the screen flickers](picture=flickering)? A: Yes, every time. :: 2 -> 1
  repair :: If [it's too loud](sound_level=loud) I turn it up, I mean, I [turn it down](volume=lower). :: 1 -> 2
  prohibit :: Never [start the film](projector=start) with [a tear in the print](print_state=torn). :: 2 -> !1
  temporal :: When [the image goes fuzzy](picture=blurred), I [keep working the focus knob](projector=refocus) until [it's crisp](picture=sharp). :: 1 -> (2 U 3)
  none :: If the lamp is old, the whole picture takes on a yellowish tint. :: none
  none :: I miss thirty-five millimetre; there was something lovely about the sound of the projector. :: none
  unknown :: I [stop the projector](projector=stop) if [the fire alarm goes off](?condition). :: 2 -> 1
  unknown :: Once [the audience is seated](seated=true), I [open the curtains](?action). :: 1 -> 2
---
name: locksmith on a call-out
variables:
  lock_type: {means: kind of lock, values: [cylinder, mortice, padlock]}
  key: {means: what happened to the key, values: [lost, stolen, snapped, locked_inside]}
  proof: {means: the customer can prove they live there, values: [true, false]}
  time_spent: {means: time I have spent on the lock so far, unit: min, words: {short: "< 5", long: "> 25"}}
  seized: {means: the mechanism is seized, values: [true, false]}
  quote: {means: price of the job, unit: pounds, words: {cheap: "< 70", expensive: "> 250"}}
decisions:
  entry: {pick: pick the lock, drill: drill the lock out, decline: turn the job down}
  follow_up: {replace: fit a new lock, cut_key: cut a new key, oil: lubricate the lock}
  payment: {deposit: ask for a deposit, invoice: bill the customer afterwards}
statements: |
  plain :: If [the key has been stolen](key=stolen), I [fit a new lock](follow_up=replace). :: 1 -> 2
  plain :: I [pick the lock](entry=pick) when [it is a cylinder](lock_type=cylinder). :: 2 -> 1
  plain :: For [an expensive job](quote=expensive) I [ask for a deposit](payment=deposit). :: 1 -> 2
  spoken :: Look, if [I've been at it for ages](time_spent=long), I just [get the drill out](entry=drill). :: 1 -> 2
  spoken :: [Key's sat on the kitchen table and the door's slammed](key=locked_inside), yeah, I'll [pick that](entry=pick). :: 1 -> 2
  spoken :: When [it's all jammed solid](seized=true) I, um, [give it a good squirt of lube](follow_up=oil). :: 1 -> 2
  spoken :: I'll [send them the bill later](payment=invoice), you know, if [it's only a few quid](quote=cheap). :: 2 -> 1
  past :: [Her key had broken in two](key=snapped), so I [cut her another](follow_up=cut_key). :: 1 -> 2
  past :: I [walked away from one](entry=decline) last month because [the bloke had nothing to show it was his flat](proof=false). :: 2 -> 1
  past :: Seeing as [the mechanism had seized up](seized=true), I [drilled it](entry=drill). :: 1 -> 2
  and :: If [they show me ID with the address on it](proof=true) and [the keys are shut indoors](key=locked_inside), I [open it with the picks](entry=pick). :: 1 & 2 -> 3
  and :: I [drill](entry=drill) when [it's a mortice](lock_type=mortice) and [it won't turn at all](seized=true). :: 2 & 3 -> 1
  or :: When the keys have been [lost](key=lost) or [nicked](key=stolen), I [change the lock](follow_up=replace). :: 1 | 2 -> 3
  or :: I [drill it out](entry=drill) if [the lock is seized](seized=true) or if [it's taking me too long](time_spent=long). :: 2 | 3 -> 1
  negation :: If [they can't prove they live there](proof=false), I [refuse the job](entry=decline). :: 1 -> 2
  negation :: Provided [it's not a mortice lock](lock_type!=mortice), I [go in with the picks](entry=pick). :: 1 -> 2
  unless :: I [pick it](entry=pick) unless [the insides have seized](seized=true). :: !2 -> 1
  unless :: I won't [take a deposit](payment=deposit) unless [it's a pricey job](quote=expensive). :: !2 -> !1
  number :: After [more than half an hour on one lock](time_spent>30), I [reach for the drill](entry=drill). :: 1 -> 2
  number :: If [the job comes to at least three hundred pounds](quote>=300), I [want some of the money up front](payment=deposit). :: 1 -> 2
  two :: If [they've got proof of address](proof=true) I [pick the lock](entry=pick), and if not I [turn them down](entry=decline). :: 1 -> 2; !1 -> 3
  two :: With [a snapped key](key=snapped) I [oil the lock](follow_up=oil) and [make them a fresh key](follow_up=cut_key). :: 1 -> 2 & 3
  context :: Q: Suppose [it's a padlock](lock_type=padlock). What then? A: Oh, I [pick it](entry=pick). :: 1 -> 2
  context :: Sometimes [the customer has mislaid the key](key=lost). In that case I [cut a replacement](follow_up=cut_key). :: 1 -> 2
  repair :: When [somebody's pinched their keys](key=stolen) I cut a new, no, hang on, I [put a whole new lock in](follow_up=replace). :: 1 -> 2
  prohibit :: I'd never [drill a lock](entry=drill) when [I've only just started on it](time_spent=short). :: 2 -> !1
  temporal :: If [the lock's seized](seized=true), I [keep oiling it](follow_up=oil) until [it frees up](seized=false). :: 1 -> (2 U 3)
  none :: Some of these cowboys drill straight away if they see a mortice lock. :: none
  none :: People are always so embarrassed when they've locked the key inside. :: none
  unknown :: If [the customer is drunk](?condition), I [turn the job down](entry=decline). :: 1 -> 2
  unknown :: When [the key was stolen](key=stolen) and [the house is rented](?condition), I [replace the lock](follow_up=replace). :: 1 & 2 -> 3
---
name: florist
variables:
  bloom: {means: how far the flowers have opened, values: [bud, open, wilting]}
  days_in_stock: {means: days since the flowers were delivered, unit: days, words: {fresh: "< 2", old: "> 5"}}
  shop_temp: {means: temperature in the shop, unit: degrees C, words: {cool: "< 14", warm: "> 22"}}
  cloudy_water: {means: the water in the bucket is cloudy, values: [true, false]}
  occasion: {means: what the order is for, values: [wedding, funeral, birthday]}
  budget: {means: the customer's budget, unit: pounds, words: {tight: "< 25", generous: "> 80"}}
decisions:
  stock: {chill: move the flowers to the cold room, display: put them in the window, discount: mark them down, bin: throw them away}
  care: {change_water: change the water, trim: recut the stems}
  design: {roses: use roses, lilies: use lilies, foliage: fill out with greenery}
statements: |
  plain :: When [the water has gone cloudy](cloudy_water=true), I [change it](care=change_water). :: 1 -> 2
  plain :: I [use lilies](design=lilies) if [the order is for a funeral](occasion=funeral). :: 2 -> 1
  plain :: Flowers that [are in full bloom](bloom=open) I [place in the window](stock=display). :: 1 -> 2
  spoken :: Oh, if [they're drooping all over the place](bloom=wilting), I just [chuck them](stock=bin). :: 1 -> 2
  spoken :: [Not much to spend](budget=tight), well, you [bulk it out with eucalyptus and ferns](design=foliage), don't you? :: 1 -> 2
  spoken :: So when [it's roasting in here](shop_temp=warm) I, like, [cart everything into the cooler](stock=chill). :: 1 -> 2
  spoken :: I [knock a bit off the price](stock=discount), erm, once [they've been hanging around a good while](days_in_stock=old). :: 2 -> 1
  past :: [It was for a bride's big day](occasion=wedding), so I [went with roses](design=roses). :: 1 -> 2
  past :: I [snipped the ends off the stems](care=trim) because [the tulips had only just come in](days_in_stock=fresh). :: 2 -> 1
  past :: This morning [the buckets looked murky](cloudy_water=true), so I [emptied and refilled them](care=change_water). :: 1 -> 2
  and :: If [it's a birthday bouquet](occasion=birthday) and [money's no object](budget=generous), I [put roses in](design=roses). :: 1 & 2 -> 3
  and :: I [throw them out](stock=bin) when [they're old stock](days_in_stock=old) and [the heads are flopping](bloom=wilting). :: 2 & 3 -> 1
  or :: For [a wedding](occasion=wedding) or [a funeral](occasion=funeral) I [work with lilies](design=lilies). :: 1 | 2 -> 3
  or :: I [recut the stems](care=trim) whenever [the flowers start to wilt](bloom=wilting) or [the water looks milky](cloudy_water=true). :: 2 | 3 -> 1
  negation :: If [they aren't wilting](bloom!=wilting), I [put them on show at the front](stock=display). :: 1 -> 2
  negation :: When [the water's no longer clear](cloudy_water=true), I [give them fresh](care=change_water). :: 1 -> 2
  unless :: I [use roses](design=roses) unless [the customer's on a shoestring](budget=tight). :: !2 -> 1
  unless :: [Open flowers](bloom=open) [go in the window](stock=display), except when [the shop is warm](shop_temp=warm). :: 1 & !3 -> 2
  number :: When [I've had them four days or more](days_in_stock>=4), I [reduce them](stock=discount). :: 1 -> 2
  number :: I [add plenty of greenery](design=foliage) if [the budget is under thirty pounds](budget<30). :: 2 -> 1
  two :: If [they're still in bud](bloom=bud) I [keep them in the cold room](stock=chill), but if [they've opened](bloom=open) I [put them in the window](stock=display). :: 1 -> 2; 3 -> 4
  two :: On [a hot day in the shop](shop_temp=warm) I [trim the stems](care=trim) and [refresh the water](care=change_water). :: 1 -> 2 & 3
  context :: Interviewer: What happens if [the shop gets above twenty degrees](shop_temp>20)? Florist: I [move the flowers into the cold store](stock=chill). :: 1 -> 2
  context :: I [sell them off cheap](stock=discount) when [they're getting old](days_in_stock=old). Unless [they've started wilting](bloom=wilting), that is. :: 2 & !3 -> 1
  repair :: For a birthday, sorry, I mean [for a funeral](occasion=funeral), I [go for lilies](design=lilies). :: 1 -> 2
  prohibit :: I don't ever [mark flowers down](stock=discount) when [they're fresh in](days_in_stock=fresh). :: 2 -> !1
  none :: Lilies open much faster if the shop is warm. :: none
  none :: Are you asking about the wedding work or just the everyday bouquets? :: none
  unknown :: If [the customer has a cat](?condition), I never [use lilies](design=lilies). :: 1 -> !2
  unknown :: When [it's for a birthday](occasion=birthday), I [tie a balloon to it](?action). :: 1 -> 2
