name: librarian at the circulation desk
variables:
  overdue: {means: how long the book is overdue, unit: days, words: {slightly late: "1..3", very late: "> 28"}}
  fines: {means: unpaid fines on the reader's account, unit: pounds, words: {small: "< 2", large: "> 15"}}
  book_state: {means: physical state of the book, values: [good, worn, falling_apart]}
  reserved: {means: another reader has reserved the book, values: [true, false]}
  reader: {means: age group of the borrower, values: [child, adult, pensioner]}
  has_card: {means: the reader has their library card with them, values: [true, false]}
decisions:
  loan: {lend: issue the book, renew: extend the loan, refuse: refuse the loan}
  book: {shelve: put it back on the shelf, mend: send it for repair, withdraw: remove it from stock}
  account: {waive: cancel the fine, remind: send a reminder}
statements: |
  plain :: If [a returned book is in good condition](book_state=good), I [reshelve it](book=shelve). :: 1 -> 2
  plain :: I [send the borrower a reminder](account=remind) when [a book is long overdue](overdue=very late). :: 2 -> 1
  plain :: Whenever [a reader owes a large amount](fines=large), I [decline to lend to them](loan=refuse). :: 1 -> 2
  spoken :: Oh, if [it's only a bit of loose change they owe](fines=small), I just, you know, [wipe it](account=waive). :: 1 -> 2
  spoken :: [Pages dropping out, spine hanging off](book_state=falling_apart), yeah, I'm [taking that one out of circulation for good](book=withdraw). :: 1 -> 2
  spoken :: So they [hand me their card](has_card=true) and I [check the book out to them](loan=lend), that's really all there is to it. :: 1 -> 2
  spoken :: I tend to, um, [let them off the charge](account=waive) when [it's a kid](reader=child), to be honest. :: 2 -> 1
  past :: [The atlas was looking rather tatty](book_state=worn), so I [sent it down to be mended](book=mend). :: 1 -> 2
  past :: I [turned a man away without his books](loan=refuse) yesterday because [he'd left his card at home](has_card=false). :: 2 -> 1
  past :: Since [she was only a day or two late with it](overdue=slightly late), I [renewed it for her](loan=renew). :: 1 -> 2
  and :: When [the borrower is a pensioner](reader=pensioner) and [the fine is tiny](fines=small), I [write it off](account=waive). :: 1 & 2 -> 3
  and :: I [chase them with an email](account=remind) if [it's way past the due date](overdue=very late) and [someone else is waiting for it](reserved=true). :: 2 & 3 -> 1
  or :: For [children](reader=child) or [senior citizens](reader=pensioner) I [cancel the fine](account=waive). :: 1 | 2 -> 3
  or :: If [they've run up a hefty bill with us](fines=large) or [they've forgotten their card](has_card=false), I [say no to the loan](loan=refuse). :: 1 | 2 -> 3
  negation :: As long as [nobody has put a hold on it](reserved=false), I [give them another three weeks](loan=renew). :: 1 -> 2
  negation :: A book that [isn't in good shape](book_state!=good) gets [sent off for repair](book=mend). :: 1 -> 2
  unless :: I'll [extend the loan](loan=renew) unless [another reader has requested the title](reserved=true). :: !2 -> 1
  unless :: If [they've brought their card](has_card=true) I [issue the book](loan=lend), except when [there's a big debt on the account](fines=large). :: 1 & !3 -> 2
  number :: Once [it's more than fourteen days overdue](overdue>14), I [send out a notice](account=remind). :: 1 -> 2
  number :: I [refuse to issue anything](loan=refuse) if [they owe £20 or more](fines>=20). :: 2 -> 1
  two :: If [it's been reserved](reserved=true) I [send a reminder](account=remind), otherwise I simply [renew it](loan=renew). :: 1 -> 2; !1 -> 3
  two :: [Scuffed, dog-eared copies](book_state=worn) I [send to the repair room](book=mend), and [the ones coming to pieces](book_state=falling_apart) I [weed from the collection](book=withdraw). :: 1 -> 2; 3 -> 4
  context :: Interviewer: What do you do when [a book comes back looking like new](book_state=good)? Librarian: I [pop it straight back on the shelf](book=shelve). :: 1 -> 2
  context :: Now and then somebody [turns up without a card](has_card=false). It's awkward. I have to [refuse them the book](loan=refuse). :: 1 -> 2
  repair :: When [a book's a bit worn](book_state=worn) I withdraw it, sorry, no, I [get it repaired](book=mend). :: 1 -> 2
  prohibit :: I never [renew a book](loan=renew) that [somebody else has reserved](reserved=true). :: 2 -> !1
  none :: When the schools break up, the children's section gets terribly noisy. :: none
  none :: My predecessor used to waive the fine if the reader was a pensioner. :: none
  unknown :: If [the borrower has been in hospital](?condition), I [cancel the fine](account=waive). :: 1 -> 2
  unknown :: When [a book is falling apart](book_state=falling_apart), I [order a new copy from the supplier](?action). :: 1 -> 2
---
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
name: ice rink keeper
variables:
  ice_temp: {means: temperature of the ice surface, unit: degrees C, words: {cold: "< -7", warm: "> -3"}}
  thickness: {means: ice thickness, unit: mm, words: {thin: "< 25", thick: "> 45"}}
  surface: {means: state of the ice surface, values: [smooth, snowy, rutted]}
  next_session: {means: what is booked next, values: [hockey, figure_skating, public]}
  skaters_on: {means: there are skaters on the ice, values: [true, false]}
  humidity: {means: humidity of the air in the hall, unit: percent, words: {dry: "< 40", humid: "> 65"}}
decisions:
  ice: {resurface: drive the resurfacer over the ice, flood: add water to build the ice up, shave: cut the ice down}
  plant: {chill: turn the refrigeration up, ease: turn the refrigeration down, dehumidify: run the dehumidifier}
statements: |
  plain :: If [the ice is thin](thickness=thin), I [flood it](ice=flood). :: 1 -> 2
  plain :: I [run the dehumidifier](plant=dehumidify) when [the air in the hall is damp](humidity=humid). :: 2 -> 1
  plain :: Before [a hockey game](next_session=hockey) I [increase the refrigeration](plant=chill). :: 1 -> 2
  spoken :: Yeah, so when [it's all carved up with grooves](surface=rutted) I [take the Zamboni out](ice=resurface). :: 1 -> 2
  spoken :: [Ice is getting a bit warm](ice_temp=warm), you [crank the compressors](plant=chill), simple as that. :: 1 -> 2
  spoken :: If [it's the figure skaters coming on](next_session=figure_skating), I kind of [back the chillers off](plant=ease), they like it softer. :: 1 -> 2
  spoken :: I'll, uh, [plane some off the top](ice=shave) whenever [the sheet's built up too much](thickness=thick). :: 2 -> 1
  past :: [It was really muggy in the building](humidity=humid) on Sunday, so I [switched the dehumidifier on](plant=dehumidify). :: 1 -> 2
  past :: I [turned the plant down](plant=ease) because [the ice had got far too cold](ice_temp=cold). :: 2 -> 1
  past :: As [the pad was covered in snow](surface=snowy), we [did a resurface](ice=resurface). :: 1 -> 2
  and :: When [the surface is rutted](surface=rutted) and [everybody's off the ice](skaters_on=false), I [bring the machine round](ice=resurface). :: 1 & 2 -> 3
  and :: I [put more water down](ice=flood) if [the ice is on the thin side](thickness=thin) and [there's hockey coming up](next_session=hockey). :: 2 & 3 -> 1
  or :: If the ice is [snowy](surface=snowy) or [full of ruts](surface=rutted), I [resurface](ice=resurface). :: 1 | 2 -> 3
  or :: I [turn up the cooling](plant=chill) when [the surface is warm](ice_temp=warm) or [the hockey team is on next](next_session=hockey). :: 2 | 3 -> 1
  negation :: Any time [the ice isn't smooth](surface!=smooth), I [go over it with the resurfacer](ice=resurface). :: 1 -> 2
  negation :: When [the next session isn't hockey](next_session!=hockey), I [ease off the refrigeration](plant=ease). :: 1 -> 2
  unless :: I [keep the dehumidifier going](plant=dehumidify) unless [the air's already dry](humidity=dry). :: !2 -> 1
  unless :: [Thick ice](thickness=thick) I [shave down](ice=shave), unless [there are still people skating](skaters_on=true). :: 1 & !3 -> 2
  number :: If [the ice is warmer than minus four](ice_temp>-4), I [boost the chillers](plant=chill). :: 1 -> 2
  number :: I [build it up with water](ice=flood) when [I measure less than 30 millimetres](thickness<30). :: 2 -> 1
  two :: When [it's thick](thickness=thick) I [cut it back](ice=shave); when [it's thin](thickness=thin) I [add water](ice=flood). :: 1 -> 2; 3 -> 4
  two :: On [humid days](humidity=humid) I [put the dehumidifier on](plant=dehumidify) and [give it an extra resurface](ice=resurface). :: 1 -> 2 & 3
  context :: Interviewer: When would you [turn the refrigeration down](plant=ease)? Keeper: When [there's a public session next](next_session=public). :: 2 -> 1
  context :: If [there's a lot of snow on the surface](surface=snowy), I [drive the resurfacer round](ice=resurface). Provided [the rink's empty](skaters_on=false), of course. :: 1 & 3 -> 2
  repair :: If the humidity's over sixty, actually make that [over seventy percent](humidity>70), I [start the dehumidifier](plant=dehumidify). :: 1 -> 2
  prohibit :: You must never [take the resurfacer out](ice=resurface) while [anyone is on the ice](skaters_on=true). :: 2 -> !1
  none :: When it's humid you get fog hanging over the ice. :: none
  none :: I've looked after this rink for eleven years and I still can't skate. :: none
  unknown :: I [turn the refrigeration up](plant=chill) when [a heatwave is forecast](?condition). :: 2 -> 1
  unknown :: If [the ice is thin](thickness=thin), I [cancel the session](?action). :: 1 -> 2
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
