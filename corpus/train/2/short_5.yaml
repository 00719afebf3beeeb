name: river water taxi in boat traffic
variables:
  lock: {means: lock gates, values: [open, shut]}
  boat_ahead: {means: the boat in front, values: [speeds_up, slows, goes_port, goes_starboard]}
  rowers: {means: rowers are nearby, values: [true, false]}
  channel: {means: the channel ahead, values: [clear, crowded]}
decisions:
  throttle: {more: speed up, same: hold speed, less: slow down, stop: stop or lie still}
  helm: {port: steer left, starboard: steer right}
  signal: {hoot: sound the horn, wave: wave}
statements: |
  two :: Near [rowers](rowers=true) I [slow](throttle=less) and [wave](signal=wave). :: 1 -> 2 & 3
  two :: If [it's crowded](channel=crowded) and [the lock's shut](lock=shut) I [stop](throttle=stop) and [hoot](signal=hoot). :: 1 & 2 -> 3 & 4
  two :: I [toot](signal=hoot) and [go left](helm=port) when [he slows](boat_ahead=slows). :: 3 -> 1 & 2
  two :: I [accelerate](throttle=more) when [clear](channel=clear) and [slow](throttle=less) when [crowded](channel=crowded). :: 2 -> 1; 4 -> 3
  two :: I [wave](signal=wave) at [scullers](rowers=true) and [hoot](signal=hoot) in [crowds](channel=crowded). :: 2 -> 1; 4 -> 3
  spoken :: [Gates closed](lock=shut)? I'm [stopping](throttle=stop). :: 1 -> 2
  spoken :: [Open water](channel=clear)? [More throttle](throttle=more). :: 1 -> 2
  unknown :: [Swans](?condition)? [Starboard](helm=starboard). :: 1 -> 2
  plain :: When [the barge ahead goes to port](boat_ahead=goes_port) I [follow her round](helm=port). :: 1 -> 2
  plain :: If [she bears right](boat_ahead=goes_starboard), I [do the opposite](helm=port). :: 1 -> 2
  plain :: If [the boat in front slows](boat_ahead=slows), [likewise](throttle=less). :: 1 -> 2
  past :: The launch [is lying still](throttle=stop) [The lock is closed](lock=shut) :: 2 -> 1
  past :: The boat [is skimming along quickly](throttle=same) on [an empty river](channel=clear). :: 2 -> 1
  past :: The boat [eases down](throttle=less) for [a rowing eight](rowers=true). :: 2 -> 1
  unknown :: The boat [steers right](helm=starboard) [The water is shallow](?condition) :: 2 -> 1
  none :: The boat is heading upriver. :: none
  context :: How do you handle the evening run? If [the lock's open](lock=open) I [keep going](throttle=same). :: 1 -> 2
  context :: Q: What's the first thing you teach? A: [Steer right](helm=starboard) in [a crowded channel](channel=crowded). :: 2 -> 1
  context :: Anything more? I never [speed up](throttle=more) near [rowers](rowers=true). :: 2 -> !1
  spoken :: When [she puts on a spurt](boat_ahead=speeds_up) I [open the taps](throttle=more). :: 1 -> 2
  spoken :: When [she loses way](boat_ahead=slows) I [knock the revs off](throttle=less). :: 1 -> 2
  spoken :: If [it's chock-a-block](channel=crowded) I [heave to](throttle=stop). :: 1 -> 2
  plain :: [A lock that's shut](lock=shut) means I [wait](throttle=stop). :: 1 -> 2
  plain :: I [slow](throttle=less) for [rowers](rowers=true) whether I have passengers or not. :: 2 -> 1
  none :: When it's crowded the water gets choppy. :: none
---
name: pottery wheel
variables:
  clay: {means: feel of the clay, values: [dry, soggy]}
  wobble: {means: the pot wobbles, values: [true, false]}
  wall: {means: wall thickness, unit: mm, words: {thin: "< 4", thick: "> 10"}}
  teacher: {means: what the teacher does with her wheel, values: [speeds_up, slows, stops]}
decisions:
  wheel: {faster: spin faster, slower: spin slower, stop: stop the wheel}
  hands: {wet: add water, sponge: sponge water off, pull: pull the wall up, centre: recentre}
statements: |
  two :: If [it wobbles](wobble=true) I [slow](wheel=slower) and [recentre](hands=centre). :: 1 -> 2 & 3
  two :: When [it's thick](wall=thick) and [steady](wobble=false) I [speed up](wheel=faster) and [pull](hands=pull). :: 1 & 2 -> 3 & 4
  two :: I [stop](wheel=stop) and [sponge](hands=sponge) if [it's sloppy](clay=soggy). :: 3 -> 1 & 2
  two :: I [wet](hands=wet) [dry](clay=dry) and [sponge](hands=sponge) [soggy](clay=soggy). :: 2 -> 1; 4 -> 3
  two :: [Thick](wall=thick), [pull](hands=pull). [Thin](wall=thin), [stop](wheel=stop). :: 1 -> 2; 3 -> 4
  spoken :: [Wonky](wobble=true)? I'm [recentring](hands=centre). :: 1 -> 2
  spoken :: [Chunky](wall=thick)? [Another pull](hands=pull). :: 1 -> 2
  spoken :: [Bone dry](clay=dry). [Water](hands=wet). :: 1 -> 2
  plain :: When [the teacher slows her wheel](teacher=slows), I [copy](wheel=slower). :: 1 -> 2
  plain :: If [she stops](teacher=stops), [we all do](wheel=stop). :: 1 -> 2
  plain :: [Hers goes faster](teacher=speeds_up), [so does mine](wheel=faster). :: 1 -> 2
  past :: The potter [adds water](hands=wet) [The clay has dried out](clay=dry) :: 2 -> 1
  past :: The student [halts the wheel](wheel=stop) for [a wobble](wobble=true). :: 2 -> 1
  unknown :: The potter [stops the wheel](wheel=stop) [There is an air bubble](?condition) :: 2 -> 1
  none :: The wheel is spinning fast. :: none
  context :: How do you throw a bowl? I [pull](hands=pull) while [it's over eight millimetres](wall>8). :: 2 -> 1
  context :: Q: Then? A: When [the wall is thin](wall=thin) I [slow down](wheel=slower). :: 1 -> 2
  context :: What have you learned? Never [add water](hands=wet) to [soggy clay](clay=soggy). :: 2 -> !1
  spoken :: If [it's like paper](wall=thin) I [ease off the pedal](wheel=slower). :: 1 -> 2
  spoken :: When [it's running true](wobble=false) I [ramp it up](wheel=faster). :: 1 -> 2
  spoken :: If [it's turned to soup](clay=soggy) I [mop it up](hands=sponge). :: 1 -> 2
  plain :: [A pot that wobbles](wobble=true) [gets recentred](hands=centre). :: 1 -> 2
  plain :: Whether it's a mug or a vase, [dry clay](clay=dry) [gets water](hands=wet). :: 1 -> 2
  unknown :: If [it's thick](wall=thick) I [trim](?action) and [slow](wheel=slower). :: 1 -> 2 & 3
  none :: Thin walls crack in the kiln. :: none
---
name: beach lifeguard
variables:
  surf: {means: wave height, unit: m, words: {calm: "< 0.5", rough: "> 2"}}
  swimmer: {means: what a swimmer is doing, values: [struggling, heading_out, coming_in]}
  rip: {means: a rip current is running, values: [true, false]}
  next_tower: {means: flag at the next tower, values: [red, green]}
decisions:
  flag: {red: raise the red flag, green: raise the green flag}
  act: {whistle: blow the whistle, dive: go into the water, watch: keep watching}
statements: |
  two :: If [there's a rip](rip=true) I [whistle](act=whistle) and [flag red](flag=red). :: 1 -> 2 & 3
  two :: When [it's calm](surf=calm) with [no rip](rip=false) I [fly green](flag=green) and [watch](act=watch). :: 1 & 2 -> 3 & 4
  two :: I [go red](flag=red) and [dive](act=dive) if [someone's drowning](swimmer=struggling). :: 3 -> 1 & 2
  two :: [Red](flag=red) for [rough](surf=rough) and [green](flag=green) for [calm](surf=calm). :: 2 -> 1; 4 -> 3
  two :: I [whistle](act=whistle) at [rips](rip=true) and [dive](act=dive) for [strugglers](swimmer=struggling). :: 2 -> 1; 4 -> 3
  spoken :: [Flailing](swimmer=struggling)? I'm [going in](act=dive). :: 1 -> 2
  spoken :: [Millpond](surf=calm)? [Green](flag=green). :: 1 -> 2
  unknown :: [Jellyfish](?condition)? [Red flag](flag=red). :: 1 -> 2
  plain :: When [the next tower goes red](next_tower=red), [so do we](flag=red). :: 1 -> 2
  plain :: If [they show green next door](next_tower=green) I [match it](flag=green). :: 1 -> 2
  plain :: If [tower two hoists red](next_tower=red) I [put up the same](flag=red). :: 1 -> 2
  past :: The lifeguard [whistles](act=whistle) [A boy is swimming out to sea](swimmer=heading_out) :: 2 -> 1
  past :: The guard [runs into the sea](act=dive) for [a swimmer in trouble](swimmer=struggling). :: 2 -> 1
  unknown :: The guard [blows her whistle](act=whistle) at [a jet ski](?condition). :: 2 -> 1
  none :: The lifeguard is watching the sea. :: none
  context :: How do you open the beach? I [raise red](flag=red) [above a metre and a half](surf>1.5). :: 2 -> 1
  context :: Reporter: What's the job like? Guard: If [they're coming in](swimmer=coming_in) I just [watch](act=watch). :: 1 -> 2
  context :: And the afternoons? I [whistle](act=whistle) at [anyone heading out](swimmer=heading_out). :: 2 -> 1
  spoken :: If [he's making for the horizon](swimmer=heading_out) I [give a blast](act=whistle). :: 1 -> 2
  spoken :: If [she's making for dry land](swimmer=coming_in) I [keep an eye on her](act=watch). :: 1 -> 2
  spoken :: When [it's really pumping](surf=rough) I [run up the red](flag=red). :: 1 -> 2
  plain :: [A sea that's rough](surf=rough) [gets the red flag](flag=red). :: 1 -> 2
  plain :: Whether it's [a rip](rip=true) or [big surf](surf=rough), I [show red](flag=red). :: 1 | 2 -> 3
  prohibit :: I won't [fly green](flag=green) during [a rip](rip=true). :: 2 -> !1
  none :: Rips? They scare everyone. :: none
---
name: library returns desk
variables:
  book: {means: condition of the book, values: [fine, torn, ruined]}
  overdue: {means: days overdue, unit: days, words: {slightly: "1..3", very: "> 21"}}
  reserved: {means: someone has reserved it, values: [true, false]}
  manager: {means: what the manager says about the fee, values: [charge, waive]}
decisions:
  item: {shelve: put on the shelf, mend: repair, discard: withdraw, hold: set aside}
  fee: {charge: charge a fee, waive: waive the fee}
statements: |
  two :: If [it's ruined](book=ruined) I [charge](fee=charge) and [discard](item=discard). :: 1 -> 2 & 3
  two :: When [it's undamaged](book=fine) and [barely late](overdue=slightly) I [waive](fee=waive) and [shelve](item=shelve). :: 1 & 2 -> 3 & 4
  two :: I [mend](item=mend) and [bill](fee=charge) for [rips](book=torn). :: 3 -> 1 & 2
  two :: I [mend](item=mend) [torn](book=torn) and [discard](item=discard) [ruined](book=ruined). :: 2 -> 1; 4 -> 3
  two :: [Reserved](reserved=true), [hold](item=hold); [unreserved](reserved=false), [shelve](item=shelve). :: 1 -> 2; 3 -> 4
  spoken :: [Requested](reserved=true)? I'm [setting it aside](item=hold). :: 1 -> 2
  spoken :: [Months late](overdue=very)? [Pay up](fee=charge). :: 1 -> 2
  spoken :: [Wrecked](book=ruined). [Bin](item=discard). :: 1 -> 2
  plain :: If [the manager says waive it](manager=waive), I [do](fee=waive). :: 1 -> 2
  plain :: When [she tells me to charge](manager=charge) I [do as I'm told](fee=charge). :: 1 -> 2
  plain :: If [a page is torn](book=torn) I [see to it](item=mend). :: 1 -> 2
  past :: The clerk [is taping a page](item=mend) [The page is ripped](book=torn) :: 2 -> 1
  past :: The book [is put by](item=hold) for [a reservation](reserved=true). :: 2 -> 1
  unknown :: The clerk [waives the fee](fee=waive) [The borrower is a child](?condition) :: 2 -> 1
  none :: The clerk shelves a book. :: none
  context :: Take me through returns. I [charge](fee=charge) [after more than a week](overdue>7). :: 2 -> 1
  context :: Q: And what then? A: If [nobody's reserved it](reserved=false) I [shelve it](item=shelve). :: 1 -> 2
  context :: How do you deal with the drop box? [Torn books](book=torn) [go for repair](item=mend). :: 1 -> 2
  spoken :: If [it's only just overdue](overdue=slightly) I [let it slide](fee=waive). :: 1 -> 2
  spoken :: If [it's way past due](overdue=very) I [make them cough up](fee=charge). :: 1 -> 2
  spoken :: When [it's spoken for](reserved=true) I [tuck it under the desk](item=hold). :: 1 -> 2
  plain :: [A book that's beyond repair](book=ruined) [is withdrawn](item=discard). :: 1 -> 2
  plain :: Whether [torn](book=torn) or [ruined](book=ruined), I [charge](fee=charge). :: 1 | 2 -> 3
  unknown :: [A torn book](book=torn) [from another branch](?condition) [gets set aside](item=hold). :: 1 & 2 -> 3
  none :: We used to charge when books were a day late. :: none
---
name: hill walking
variables:
  cloud: {means: cloud on the hill, values: [lifting, closing_in]}
  rain: {means: it is raining, values: [true, false]}
  guide: {means: what the guide does, values: [rests, climbs, descends]}
  daylight: {means: daylight left, unit: hours, words: {little: "< 2", plenty: "> 5"}}
decisions:
  route: {climb: go on up, descend: go down, rest: take a break}
  jacket: {wear: put the jacket on, stow: take the jacket off}
statements: |
  two :: If [it rains](rain=true) I [zip up](jacket=wear) and [descend](route=descend). :: 1 -> 2 & 3
  two :: When [it's dry](rain=false) and [clearing](cloud=lifting) I [de-layer](jacket=stow) and [climb](route=climb). :: 1 & 2 -> 3 & 4
  two :: I [stop](route=rest) and [jacket up](jacket=wear) when [the mist comes down](cloud=closing_in). :: 3 -> 1 & 2
  two :: I [climb](route=climb) when [dry](rain=false) and [descend](route=descend) when [wet](rain=true). :: 2 -> 1; 4 -> 3
  two :: [Lifting](cloud=lifting), [up](route=climb); [thickening](cloud=closing_in), [down](route=descend). :: 1 -> 2; 3 -> 4
  spoken :: [Showers](rain=true)? [Cagoule](jacket=wear). :: 1 -> 2
  spoken :: [Nearly dark](daylight=little)? I'm [descending](route=descend). :: 1 -> 2
  unknown :: [Blister](?condition)? I'm [resting](route=rest). :: 1 -> 2
  plain :: When [the guide rests](guide=rests), [so do I](route=rest). :: 1 -> 2
  plain :: If [he heads down](guide=descends) I [tag along](route=descend). :: 1 -> 2
  plain :: If [she climbs on](guide=climbs), I [stick with her](route=climb). :: 1 -> 2
  past :: The hiker [puts on a coat](jacket=wear) [Rain is falling](rain=true) :: 2 -> 1
  past :: The walker [continues upward](route=climb) with [hours and hours of light left](daylight=plenty). :: 2 -> 1
  unknown :: The hiker [is resting](route=rest) [The path is steep](?condition) :: 2 -> 1
  none :: Two people are walking downhill. :: none
  context :: How do you plan a day out? I [turn back](route=descend) with [under three hours of light](daylight<3). :: 2 -> 1
  context :: Q: What about kit? A: When [the rain stops](rain=false) I [stow my jacket](jacket=stow). :: 1 -> 2
  context :: And from there? If [the cloud lifts](cloud=lifting), we [go on up](route=climb). :: 1 -> 2
  spoken :: When [the clag rolls in](cloud=closing_in) I [beat a retreat](route=descend). :: 1 -> 2
  spoken :: When [the murk burns off](cloud=lifting) I [push for the top](route=climb). :: 1 -> 2
  spoken :: If [the guide takes five](guide=rests) I [take the weight off](route=rest). :: 1 -> 2
  plain :: [Cloud that's closing in](cloud=closing_in) [sends me down](route=descend). :: 1 -> 2
  plain :: I [wear the jacket](jacket=wear) in [rain](rain=true), whether light or heavy. :: 2 -> 1
  unless :: I [keep climbing](route=climb) unless [light is short](daylight=little). :: !2 -> 1
  none :: If it rains the rocks get slippery. :: none
---
name: office printer minding
variables:
  paper: {means: paper tray, values: [empty, loaded, jammed]}
  print: {means: print quality, values: [faint, crisp, smeared]}
  jobs: {means: jobs waiting, unit: jobs, words: {few: "< 3", many: "> 15"}}
  display: {means: what the screen asks for, values: [restart, toner]}
decisions:
  machine: {pause: pause printing, resume: resume printing, restart: restart it}
  service: {refill: add paper, unjam: clear the jam, toner: replace toner, clean: clean the rollers}
statements: |
  two :: If [it jams](paper=jammed) I [unjam](service=unjam) and [reboot](machine=restart). :: 1 -> 2 & 3
  two :: When [the tray's empty](paper=empty) and [lots are queued](jobs=many) I [refill](service=refill) and [resume](machine=resume). :: 1 & 2 -> 3 & 4
  two :: I [pause](machine=pause) and [clean](service=clean) on [smudges](print=smeared). :: 3 -> 1 & 2
  two :: I [refill](service=refill) [empties](paper=empty) and [clear](service=unjam) [jams](paper=jammed). :: 2 -> 1; 4 -> 3
  two :: I [pause](machine=pause) on [smears](print=smeared) and [resume](machine=resume) on [crisp](print=crisp). :: 2 -> 1; 4 -> 3
  spoken :: [Washed out](print=faint)? [New toner](service=toner). :: 1 -> 2
  spoken :: [Streaky](print=smeared)? I'm [cleaning](service=clean). :: 1 -> 2
  spoken :: [Huge backlog](jobs=many)? [Reboot](machine=restart). :: 1 -> 2
  plain :: If [the screen says restart](display=restart), I [do so](machine=restart). :: 1 -> 2
  plain :: When [it asks for toner](display=toner) I [oblige](service=toner). :: 1 -> 2
  plain :: If [there's a jam](paper=jammed) I [sort it](service=unjam). :: 1 -> 2
  past :: The man [loads paper](service=refill) [The tray has run out](paper=empty) :: 2 -> 1
  past :: The job [is paused](machine=pause) for [a paper jam](paper=jammed). :: 2 -> 1
  unknown :: The woman [restarts the printer](machine=restart) [The network has dropped](?condition) :: 2 -> 1
  none :: A man is adding paper He is wearing a tie :: none
  context :: What do Mondays involve? With [twenty or more jobs waiting](jobs>=20) I [restart it](machine=restart). :: 1 -> 2
  context :: Q: And finally? A: Once [the tray's loaded](paper=loaded) I [resume](machine=resume). :: 1 -> 2
  context :: How do you keep it running? I [swap the toner](service=toner) when [pages look faint](print=faint). :: 2 -> 1
  spoken :: When [it chews a sheet](paper=jammed) I [fish it out](service=unjam). :: 1 -> 2
  spoken :: If [they're piling up](jobs=many) I [turn it off and on again](machine=restart). :: 1 -> 2
  spoken :: When [it's sharp as a tack](print=crisp) I [let it run again](machine=resume). :: 1 -> 2
  plain :: [A tray that's empty](paper=empty) [gets refilled](service=refill). :: 1 -> 2
  plain :: Whether [faint](print=faint) or [smeared](print=smeared), I [pause the job](machine=pause). :: 1 | 2 -> 3
  unknown :: [Jammed](paper=jammed)? I [call the engineer](?action). :: 1 -> 2
  none :: It jams whenever there are many jobs. :: none
