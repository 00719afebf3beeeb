name: setting a cryptic crossword
variables:
  letters: {means: length of the answer, unit: letters, words: {short: "< 5", long: "> 11"}}
  familiarity: {means: how well known the answer is, values: [everyday, obscure]}
  slot: {means: which puzzle it is for, values: [monday, midweek, prize]}
  anagrams: {means: anagram clues already in this puzzle, unit: clues, words: {few: "< 2", many: "> 4"}}
  two_meanings: {means: the answer has two distinct meanings, values: [true, false]}
  tester_solved: {means: my test solver got the clue, values: [true, false]}
decisions:
  device: {anagram: clue it as an anagram, hidden: hide the answer inside the clue, double: write a double definition}
  revision: {keep: keep the clue as it is, simplify: make the clue easier, replace: put a different word in the grid}
statements: |
  plain :: If [the answer is long](letters=long), I [clue it as an anagram](device=anagram). :: 1 -> 2
  plain :: I [write a double definition](device=double) when [the word has two separate senses](two_meanings=true). :: 2 -> 1
  plain :: For [the Monday puzzle](slot=monday) I [make the clue easier](revision=simplify). :: 1 -> 2
  spoken :: Well, if [it's a word nobody's ever heard of](familiarity=obscure), I'll, um, [bury it in the clue in plain sight](device=hidden), that's only fair. :: 1 -> 2
  spoken :: [My tester's completely stumped](tester_solved=false)? Okay, fine, I [tone it down a bit](revision=simplify). :: 1 -> 2
  spoken :: You get [some great monster running right across the grid](letters=long), and, yeah, you [jumble the letters](device=anagram). :: 1 -> 2
  spoken :: Oh, I [leave it exactly as it stands](revision=keep), you know, so long as [my guinea pig cracked it](tester_solved=true). :: 2 -> 1
  past :: I [swapped it for another word](revision=replace) because [it was hopelessly arcane](familiarity=obscure). :: 2 -> 1
  past :: [It was going in the prize puzzle](slot=prize), so I [let the clue stand](revision=keep). :: 1 -> 2
  past :: Since [the answer was only a tiny word](letters=short), I [did it as a hidden](device=hidden). :: 1 -> 2
  and :: When [it's a lengthy entry](letters=long) and [I've hardly used any anagrams yet](anagrams=few), I [scramble it](device=anagram). :: 1 & 2 -> 3
  and :: I [change the word in the grid](revision=replace) if [it's obscure](familiarity=obscure) and [the puzzle is for a Monday](slot=monday). :: 2 & 3 -> 1
  or :: If [the word is short](letters=short) or [I'm already overloaded with anagrams](anagrams=many), I [conceal the answer in the clue](device=hidden). :: 1 | 2 -> 3
  or :: I [soften the clue](revision=simplify) for [a Monday](slot=monday) or [a midweek slot](slot=midweek). :: 2 | 3 -> 1
  negation :: If [my test solver didn't get it](tester_solved=false), I [rewrite it to be gentler](revision=simplify). :: 1 -> 2
  negation :: When [it's not for the prize puzzle](slot!=prize) and [the word isn't an everyday one](familiarity!=everyday), I [find a different entry](revision=replace). :: 1 & 2 -> 3
  unless :: I [keep the clue unchanged](revision=keep) unless [the tester failed to solve it](tester_solved=false). :: !2 -> 1
  unless :: [Long answers](letters=long) get [the anagram treatment](device=anagram), except when [the puzzle's stuffed with them already](anagrams=many). :: 1 & !3 -> 2
  number :: At [thirteen letters or more](letters>=13) I [go for an anagram](device=anagram). :: 1 -> 2
  number :: I [use a hidden-word clue](device=hidden) if [there are more than five anagrams in already](anagrams>5). :: 2 -> 1
  two :: If [the tester solves it](tester_solved=true) I [keep it](revision=keep), and otherwise I [ease it up](revision=simplify). :: 1 -> 2; !1 -> 3
  two :: [A word that means two different things](two_meanings=true) gets [a double definition](device=double), and [a little-known one](familiarity=obscure) gets [a hidden clue](device=hidden). :: 1 -> 2; 3 -> 4
  context :: Interviewer: Do you [make a clue easier](revision=simplify) when [the answer is unfamiliar](familiarity=obscure)? Setter: Always. Hard word, easy clue. :: 2 -> 1
  context :: Every so often [a word turns out to have two quite unrelated meanings](two_meanings=true). That's a gift. I just [put the two definitions side by side](device=double). :: 1 -> 2
  repair :: For [very short answers](letters=short) I use an anagram, sorry, I mean I [hide them in the clue](device=hidden). :: 1 -> 2
  prohibit :: I never [make an anagram](device=anagram) of [an obscure word](familiarity=obscure). :: 2 -> !1
  none :: If the Monday puzzle is too hard, the editor gets a sackful of letters. :: none
  none :: I used to do an anagram for every long answer, but I grew out of that years ago. :: none
  unknown :: If [the same answer appeared in last week's puzzle](?condition), I [put another word in](revision=replace). :: 1 -> 2
  unknown :: When [the answer's short](letters=short), I [clue it with a homophone](?action). :: 1 -> 2
---
name: taxidermist taking in a specimen
variables:
  animal: {means: kind of animal, values: [bird, mammal, fish]}
  hours_dead: {means: time between death and reaching me, unit: hours, words: {fresh: "< 12", stale: "> 48"}}
  skin: {means: state of the skin, values: [intact, torn, rotting]}
  protected: {means: it is a protected species, values: [true, false]}
  paperwork: {means: the customer has a permit for it, values: [true, false]}
  backlog: {means: jobs waiting in the workshop, unit: jobs, words: {quiet: "< 3", busy: "> 12"}}
decisions:
  intake: {skin_now: skin it straight away, freeze: put it in the freezer, refuse: refuse the specimen}
  mount: {full: mount the whole body, head: mount only the head, cast: make a resin replica}
statements: |
  plain :: If [the skin is rotting](skin=rotting), I [refuse the specimen](intake=refuse). :: 1 -> 2
  plain :: I [make a resin replica](mount=cast) when [it's a fish](animal=fish). :: 2 -> 1
  plain :: Whenever [the workshop is busy](backlog=busy), new arrivals [go in the freezer](intake=freeze). :: 1 -> 2
  spoken :: [Still warm, practically](hours_dead=fresh)? Oh, I'll [have the hide off it there and then](intake=skin_now). :: 1 -> 2
  spoken :: Look, if [I'm up to my eyeballs in work](backlog=busy), I just, er, [bag it and put it on ice](intake=freeze). :: 1 -> 2
  spoken :: So [the pelt's all ripped](skin=torn), yeah, well, then you [do just the head](mount=head), don't you. :: 1 -> 2
  spoken :: I [do the whole animal, nose to tail](mount=full), obviously, when [there's not a mark on the skin](skin=intact). :: 2 -> 1
  past :: [It had been lying dead for days and days](hours_dead=stale), so I [told him to take it away again](intake=refuse). :: 1 -> 2
  past :: I [skinned it that same minute](intake=skin_now) because [I had next to nothing else on](backlog=quiet). :: 2 -> 1
  past :: As [the specimen was a salmon](animal=fish), I [cast a copy in resin](mount=cast). :: 1 -> 2
  and :: If [it's a bird](animal=bird) and [the skin is undamaged](skin=intact), I [do a full mount](mount=full). :: 1 & 2 -> 3
  and :: I [get skinning right away](intake=skin_now) when [it's freshly dead](hours_dead=fresh) and [the order book is thin](backlog=quiet). :: 2 & 3 -> 1
  or :: If [it's been dead a long time](hours_dead=stale) or [the skin has started to decay](skin=rotting), I [send it back](intake=refuse). :: 1 | 2 -> 3
  or :: [Birds](animal=bird) or [mammals](animal=mammal) I [mount whole](mount=full). :: 1 | 2 -> 3
  negation :: When [the customer hasn't got a permit](paperwork=false) for [a protected species](protected=true), I [turn it down](intake=refuse). :: 1 & 2 -> 3
  negation :: If [the skin isn't in one piece](skin!=intact), I [make a replica](mount=cast). :: 1 -> 2
  unless :: I [turn away](intake=refuse) [anything protected](protected=true) unless [they can show me the licence](paperwork=true). :: 2 & !3 -> 1
  unless :: Unless [things are slack in the workshop](backlog=quiet), I [freeze it](intake=freeze). :: !1 -> 2
  number :: If [it's been dead more than seventy-two hours](hours_dead>72), I [decline it](intake=refuse). :: 1 -> 2
  number :: I [stick it in the deep freeze](intake=freeze) when [I've got at least eight jobs waiting](backlog>=8). :: 2 -> 1
  two :: With [a perfect skin](skin=intact) I [mount the entire body](mount=full); with [a torn one](skin=torn) I [mount the head alone](mount=head). :: 1 -> 2; 3 -> 4
  two :: If [it has only just died](hours_dead=fresh) I [skin it at once](intake=skin_now), otherwise I [put it in the freezer](intake=freeze). :: 1 -> 2; !1 -> 3
  context :: Q: What happens when [someone brings you a fish](animal=fish)? A: I [mould it and make a resin one](mount=cast). The real thing never keeps its colour. :: 1 -> 2
  context :: [Mammals](animal=mammal) I [do as whole-body mounts](mount=full). People like to see them standing. That's unless [the hide is torn](skin=torn). :: 1 & !3 -> 2
  repair :: When it's quiet, no, the other way round, when [there's a big queue of jobs](backlog=busy), I [freeze the thing](intake=freeze). :: 1 -> 2
  prohibit :: I won't [do a whole-body mount](mount=full) if [the skin's going off](skin=rotting). :: 2 -> !1
  none :: If a bird is left in a warm car, the feathers start slipping within hours. :: none
  none :: People assume I must be a hunter, but nearly everything in that freezer was hit by a car. :: none
  unknown :: If [it's somebody's pet](?condition), I [refuse it](intake=refuse). :: 1 -> 2
  unknown :: When [it's a protected species](protected=true), I [photograph it for my records](?action). :: 1 -> 2
---
name: perfumer adjusting a trial blend
variables:
  opening: {means: how the scent smells in the first minutes, values: [harsh, flat, bright]}
  drydown: {means: how the scent smells hours later, values: [sweet, woody, soapy]}
  longevity: {means: how long the scent lasts on skin, unit: hours, words: {fleeting: "< 2", lasting: "> 8"}}
  cost: {means: cost of the formula, unit: euros per kg, words: {cheap: "< 40", expensive: "> 200"}}
  nose_tired: {means: my sense of smell is fatigued, values: [true, false]}
  client_likes: {means: the client liked the last sample, values: [true, false], looks_back: true}
decisions:
  formula: {citrus: add citrus, musk: add musk, dilute: dilute with alcohol, synthetics: replace natural materials with synthetic ones}
  next: {submit: send the blend to the client, restart: start again from scratch, rest: take a break}
statements: |
  plain :: If [the opening is flat](opening=flat), I [add citrus](formula=citrus). :: 1 -> 2
  plain :: I [put in more musk](formula=musk) when [the scent fades quickly](longevity=fleeting). :: 2 -> 1
  plain :: With [an expensive formula](cost=expensive), I [replace the naturals with synthetics](formula=synthetics). :: 1 -> 2
  spoken :: When [I can't smell a thing any more](nose_tired=true), I mean, that's it, I [go and sit in the garden for ten minutes](next=rest). :: 1 -> 2
  spoken :: [First sniff takes your head off](opening=harsh), so, um, you [cut it with alcohol](formula=dilute). :: 1 -> 2
  spoken :: Ugh, if [it ends up smelling like a bar of soap by evening](drydown=soapy), it's [back to the drawing board](next=restart), I'm afraid. :: 1 -> 2
  spoken :: Yeah, I [ship it off to the customer](next=submit), basically, once [it hangs around on the skin all day](longevity=lasting). :: 2 -> 1
  past :: [The client hated the previous sample](client_likes=false), so I [began again with a blank sheet](next=restart). :: 1 -> 2
  past :: I [dropped in some bergamot and lemon](formula=citrus) because [the top notes were lifeless](opening=flat). :: 2 -> 1
  past :: [It was costing an absolute fortune per kilo](cost=expensive), which is why I [went over to lab-made materials](formula=synthetics). :: 1 -> 2
  and :: If [it sparkles at the start](opening=bright) and [lasts well](longevity=lasting), I [send it to the client](next=submit). :: 1 & 2 -> 3
  and :: I [up the musk](formula=musk) when [the base comes out woody](drydown=woody) but [it's gone in no time](longevity=fleeting). :: 2 & 3 -> 1
  or :: If the drydown is [sugary](drydown=sweet) or [soapy](drydown=soapy), I [scrap it and start over](next=restart). :: 1 | 2 -> 3
  or :: I [thin it down with ethanol](formula=dilute) whenever [the opening's too aggressive](opening=harsh) or [the formula is very pricey](cost=expensive). :: 2 | 3 -> 1
  negation :: When [the first few minutes aren't bright](opening!=bright), I [work in some citrus](formula=citrus). :: 1 -> 2
  negation :: If [the client wasn't keen on the last one](client_likes=false), I [start afresh](next=restart). :: 1 -> 2
  unless :: I [submit the blend](next=submit) unless [it opens harshly](opening=harsh). :: !2 -> 1
  unless :: If [it's costly to make](cost=expensive) I [switch to synthetics](formula=synthetics), unless [the client loved the last sample](client_likes=true). :: 1 & !3 -> 2
  number :: If [it lasts under three and a half hours](longevity<3.5), I [add musk](formula=musk). :: 1 -> 2
  number :: [North of 250 euros a kilo](cost>250), I [swap the natural oils for synthetic ones](formula=synthetics). :: 1 -> 2
  two :: [A dull opening](opening=flat) gets [more citrus](formula=citrus), and [a rough one](opening=harsh) gets [diluted](formula=dilute). :: 1 -> 2; 3 -> 4
  two :: When [it has no staying power](longevity=fleeting), I [boost the musk](formula=musk) and [add a little citrus](formula=citrus). :: 1 -> 2 & 3
  context :: Interviewer: And when [your nose gets tired](nose_tired=true)? Perfumer: I [take a break](next=rest). The coffee bean trick is a myth. :: 1 -> 2
  context :: I always check the blotter the next morning. Sometimes [it has dried down to pure candyfloss](drydown=sweet). Then I [begin the whole thing again](next=restart). :: 1 -> 2
  repair :: If [it vanishes off the skin quickly](longevity=fleeting) I add citrus, no, not citrus, I [add musk](formula=musk). :: 1 -> 2
  prohibit :: Never [send anything to the client](next=submit) when [your nose is worn out](nose_tired=true). :: 2 -> !1
  none :: When a blend has a lot of citrus in it, it tends not to last very long. :: none
  none :: If money were no object I'd love to work only with naturals, but that has never been my life. :: none
  unknown :: If [the liquid turns cloudy](?condition), I [add more alcohol](formula=dilute). :: 1 -> 2
  unknown :: When [the drydown is woody](drydown=woody), I [add a touch of vanilla](?action). :: 1 -> 2
---
name: presiding officer at a polling station
variables:
  registered: {means: the voter is on the register for this station, values: [true, false]}
  id: {means: the identification the voter shows, values: [valid, expired, missing]}
  marked_off: {means: the voter's name is already marked as having voted, values: [true, false]}
  poor_sight: {means: the voter is visually impaired, values: [true, false]}
  queue: {means: people waiting to vote, unit: people, words: {short: "< 5", long: "> 25"}}
  time_left: {means: time until the poll closes, unit: min, words: {nearly closing: "< 15", plenty: "> 120"}}
decisions:
  ballot: {issue: give the voter an ordinary ballot paper, provisional: give the voter a provisional ballot, turn_away: send the voter away}
  support: {assist: help the voter in the booth, phone: phone the elections office, second_desk: open a second desk}
statements: |
  plain :: If [the voter shows valid identification](id=valid), I [issue a ballot paper](ballot=issue). :: 1 -> 2
  plain :: I [open a second desk](support=second_desk) when [the queue is long](queue=long). :: 2 -> 1
  plain :: [Visually impaired voters](poor_sight=true) get [my help in the booth](support=assist). :: 1 -> 2
  spoken :: So if [there's already a line through their name](marked_off=true), well, I'm [straight on the blower to the elections office](support=phone). :: 1 -> 2
  spoken :: [They're out the door and round the block](queue=long)? Right, we [get another table going](support=second_desk). :: 1 -> 2
  spoken :: Erm, [they've come without any ID at all](id=missing), I have to [send them home](ballot=turn_away), it's horrible really. :: 1 -> 2
  spoken :: You [give them a provisional](ballot=provisional), see, if [their passport's out of date](id=expired). :: 2 -> 1
  past :: [One gentleman was almost blind](poor_sight=true), so I [went into the booth with him and read out the names](support=assist). :: 1 -> 2
  past :: I [rang the elections team](support=phone) because [she was nowhere on our list](registered=false). :: 2 -> 1
  past :: With [only moments to go before close of poll](time_left=nearly closing), I [set up the extra desk](support=second_desk). :: 1 -> 2
  and :: When [they're on the register](registered=true) and [their ID is in order](id=valid), I [hand them the normal paper](ballot=issue). :: 1 & 2 -> 3
  and :: I [turn someone away](ballot=turn_away) if [their ID has lapsed](id=expired) and [there are still hours of polling left](time_left=plenty). :: 2 & 3 -> 1
  or :: If their ID is [expired](id=expired) or [they've left it at home](id=missing), I [offer a provisional ballot](ballot=provisional). :: 1 | 2 -> 3
  or :: I [call the office](support=phone) when [the name has been ticked off already](marked_off=true) or [it's missing from the register](registered=false). :: 2 | 3 -> 1
  negation :: If [they aren't registered at this station](registered=false), I [send them away](ballot=turn_away). :: 1 -> 2
  negation :: Provided [they haven't been marked as having voted](marked_off=false), they [get a regular ballot](ballot=issue). :: 1 -> 2
  unless :: I [give out the standard paper](ballot=issue) unless [the register says they've already voted](marked_off=true). :: !2 -> 1
  unless :: [People with no identification](id=missing) are [sent away](ballot=turn_away), except when [we're about to close](time_left=nearly closing). :: 1 & !3 -> 2
  number :: Once [there are twenty or more people waiting](queue>=20), I [open the second desk](support=second_desk). :: 1 -> 2
  number :: With [less than half an hour till the poll closes](time_left<30), [a voter without ID](id=missing) gets [a provisional paper](ballot=provisional). :: 1 & 2 -> 3
  two :: If [I can find them on the register](registered=true) I [give them their ballot](ballot=issue); if not, I [ring the elections office](support=phone). :: 1 -> 2; !1 -> 3
  two :: When [somebody's already down as having voted](marked_off=true), I [issue a provisional ballot](ballot=provisional) and [phone it in to the office](support=phone). :: 1 -> 2 & 3
  context :: Q: Say [a voter can't see well enough to read the paper](poor_sight=true). What then? A: I [give them a hand in the booth](support=assist). :: 1 -> 2
  context :: The rush comes when people finish work. Some years [the line gets enormous](queue=long). That's when I [put a second desk on](support=second_desk). :: 1 -> 2
  repair :: If [the ID has expired](id=expired) I send them away, well, no, actually I [give them a provisional ballot](ballot=provisional). :: 1 -> 2
  prohibit :: You must not [issue an ordinary ballot](ballot=issue) to [anyone who isn't on the register](registered=false). :: 2 -> !1
  none :: If it's a general election, the queue starts forming before we've even unlocked. :: none
  none :: The officer at the next station along phones the office over every expired ID, which seems daft to me. :: none
  unknown :: If [the voter uses a wheelchair](?condition), I [help them in the booth](support=assist). :: 1 -> 2
  unknown :: When [we're close to closing time](time_left=nearly closing), I [call out a warning at the door](?action). :: 1 -> 2
---
name: firing a fireworks display
variables:
  wind_speed: {means: wind speed, unit: mph, words: {light: "< 8", strong: "> 20"}}
  wind_direction: {means: where the wind is blowing, values: [toward_crowd, away_from_crowd]}
  crowd_distance: {means: distance from the firing line to the audience, unit: m, words: {close: "< 50", far: "> 150"}}
  intruder: {means: someone is inside the safety zone, values: [true, false]}
  grass: {means: state of the grass on the site, values: [parched, damp]}
  misfire: {means: the previous firework failed to go off, values: [true, false], looks_back: true}
decisions:
  show: {full: fire the full programme, low: fire only the low-level effects, pause: pause the show, cancel: cancel the show}
  precaution: {hose: hose down the ground, barrier: move the barriers back}
statements: |
  plain :: If [someone is inside the safety zone](intruder=true), I [pause the show](show=pause). :: 1 -> 2
  plain :: I [hose down the ground](precaution=hose) when [the grass is parched](grass=parched). :: 2 -> 1
  plain :: In [a light wind](wind_speed=light) I [fire the full programme](show=full). :: 1 -> 2
  spoken :: Mate, if [it's howling out there](wind_speed=strong), I [call the whole thing off](show=cancel), simple as. :: 1 -> 2
  spoken :: [Punters are practically on top of us](crowd_distance=close), so, er, it's [fountains and ground stuff only](show=low). :: 1 -> 2
  spoken :: You know, [the last one was a dud](misfire=true), I'll just [hold everything for a bit](show=pause). :: 1 -> 2
  spoken :: We [shift the fencing further back](precaution=barrier), like, any time [it's blowing in the audience's faces](wind_direction=toward_crowd). :: 2 -> 1
  past :: [A lad had ducked under the tape into the fallout area](intruder=true), so I [put the display on hold](show=pause). :: 1 -> 2
  past :: Last August we [gave the field a good soaking](precaution=hose) because [it was dry as tinder](grass=parched). :: 2 -> 1
  past :: [The spectators were way off across the lake](crowd_distance=far), so I [sent up everything we had](show=full). :: 1 -> 2
  and :: When the wind is [strong](wind_speed=strong) and [heading for the crowd](wind_direction=toward_crowd), I [cancel](show=cancel). :: 1 & 2 -> 3
  and :: I [run the complete show](show=full) if [the grass is damp](grass=damp) and [the audience is well back](crowd_distance=far). :: 2 & 3 -> 1
  or :: [A misfire](misfire=true) or [anyone straying into the zone](intruder=true), and I [halt the firing for a moment](show=pause). :: 1 | 2 -> 3
  or :: I [stick to the low-level pieces](show=low) if [it's very windy](wind_speed=strong) or [the public is near the firing line](crowd_distance=close). :: 2 | 3 -> 1
  negation :: If [there's nobody in the safety zone](intruder=false), I [go ahead with the whole programme](show=full). :: 1 -> 2
  negation :: When [the wind isn't blowing away from the audience](wind_direction!=away_from_crowd), I [pull the barriers back](precaution=barrier). :: 1 -> 2
  unless :: I [wet the site down](precaution=hose) unless [the grass is already damp](grass=damp). :: !2 -> 1
  unless :: In [high winds](wind_speed=strong) I [scrub the show](show=cancel), unless [they're carrying everything away from the crowd](wind_direction=away_from_crowd). :: 1 & !3 -> 2
  number :: [Anything over twenty-five miles an hour](wind_speed>25) and I [cancel the display](show=cancel). :: 1 -> 2
  number :: I [move the barriers back](precaution=barrier) if [the audience is less than 75 metres away](crowd_distance<75). :: 2 -> 1
  two :: If [the crowd's a long way off](crowd_distance=far) I [fire the lot](show=full), otherwise I [keep to the low effects](show=low). :: 1 -> 2; !1 -> 3
  two :: On [bone-dry grass](grass=parched) I [get the hose out](precaution=hose) and [fire only the low stuff](show=low). :: 1 -> 2 & 3
  context :: Interviewer: Would you [fire the full show](show=full) with [the wind blowing towards the audience](wind_direction=toward_crowd)? Firer: No, never. :: 2 -> !1
  context :: Occasionally [a shell fails to go off](misfire=true). The crowd rarely notices. But I [pause the sequence](show=pause) whenever it happens. :: 1 -> 2
  repair :: If [the audience is close](crowd_distance=close) I cancel, or no, that's overstating it, I [just do the low-level effects](show=low). :: 1 -> 2
  prohibit :: Don't ever [fire the full programme](show=full) in [a strong wind](wind_speed=strong). :: 2 -> !1
  none :: When the wind is light, the smoke hangs about and the crowd misses half the finale. :: none
  none :: A ten-minute show takes three of us about eight hours to rig. :: none
  unknown :: If [there are horses in the next field](?condition), I [fire only the low-level effects](show=low). :: 1 -> 2
  unknown :: After [a misfire](misfire=true) I [write down the tube number](?action). :: 1 -> 2
---
name: lab task on tracing a star seen in a mirror
variables:
  segment: {means: part of the star the pen is on, values: [straight, corner]}
  position: {means: where the pen is relative to the track, values: [centre, edge, outside]}
  time_left: {means: time left for this star, unit: s, words: {little: "< 10", plenty: "> 40"}}
  errors: {means: errors so far on this star, unit: errors, words: {few: "< 3", many: "> 10"}}
  hand: {means: which hand I must use, values: [dominant, other]}
  beat_record: {means: the previous star was my best so far, values: [true, false], looks_back: true}
decisions:
  pen: {faster: move the pen faster, slower: move the pen more slowly, stop: hold the pen still, reverse: go back the way I came}
  trial: {restart: start this star again, skip: skip to the next star}
statements: |
  spoken :: For me the most important, when [I am arriving in the point of the star where it turns](segment=corner), I [go very very slowly](pen=slower), because there the brain is totally confused. :: 1 -> 2
  spoken :: ok so if [the pen is escape from the road](position=outside) i [return by same way that i came](pen=reverse), it is only solution what i found :: 1 -> 2
  spoken :: I look the clock and, oh no, [the seconds are almost finish](time_left=little), so then I [make hurry with the pen](pen=faster), what else I can do. :: 1 -> 2
  past :: It happened some times that [I had already a mountain of errors](errors=many) and for this reason I [have begun the star from zero](trial=restart), I am little perfectionist. :: 1 -> 2
  past :: I [was drawing with less speed](pen=slower) in the rounds when [they obliged me to use my bad hand](hand=other), it felt like hand of another person. :: 2 -> 1
  and :: When [it is the straight piece](segment=straight) and in same time [I am nicely in the middle of the track](position=centre), there I [accelerate](pen=faster), this was the only enjoyable moment. :: 1 & 2 -> 3
  or :: I [freeze my hand completely](pen=stop), like statue, if [I am touching almost the border](position=edge) or if [I am already out](position=outside), for to think which direction is the true one. :: 2 | 3 -> 1
  negation :: if [the star before was not my record](beat_record=false) then in this one i [move more slow](pen=slower), i thought maybe the patience is the secret :: 1 -> 2
  unless :: Generally with [too many mistakes](errors=many) I [jump to next star](trial=skip), it has no sense to continue, unless [there is still a lot of time](time_left=plenty). :: 1 & !3 -> 2
  number :: I made for myself small rule, from the moment [it stays less than fifteen seconds](time_left<15), I [increase the velocity](pen=faster), and the beauty is not important any more. :: 1 -> 2
  two :: So it is like this, with [my normal writing hand](hand=dominant) I [go more quick](pen=faster), and in contrary case I [go more slow](pen=slower), I suppose everybody is doing so. :: 1 -> 2; !1 -> 3
  context :: About the corners I want to explain something. [The pen comes to a corner](segment=corner), yes? In this moment I [stay without moving](pen=stop). It helps to reset the head. :: 1 -> 2
  prohibit :: I never [did the restart](trial=restart) when [only few time was remaining](time_left=little), because anyway it is impossible to finish, I am not crazy. :: 2 -> !1
  repair :: When [I come near to the edge of the line](position=edge) I go faster, no no, wrong word, opposite, I [go slower](pen=slower). :: 1 -> 2
  none :: The task is that you see your hand only in the mirror and you must follow the star with pen, and if you go outside it counts one error. :: none
  none :: It was much more difficult than it is looking, I was laughing alone in the room, I hope the assistant did not hear me. :: none
  none :: when you move the pen to up, in mirror it goes to down, this is very strange sensation specially in the corners :: none
  none :: My sister is dentist and she works all the day with mirror, I think she would go fast even in the corner, but I am only student of economy. :: none
  none :: I did not understand well if the time is more important or the errors, maybe you can write this more clear in the instruction for next persons? :: none
  none :: Before to come I was imagining that I will restart always when I make a mistake, but finally I did not do this at all. :: none
  none :: With the left hand my star was looking like a potato, really, I am ashamed that somebody will analyse it. :: none
  none :: If the track would be a little more wide, I am sure my errors would be the half, but okay, I understand it is the science. :: none
  none :: In total I made I think twelve stars, and the number nine was my best, after that the shoulder started to make pain. :: none
  none :: I cannot say what was my technique, sometimes fast sometimes slow, the hand was deciding alone and I was only watching like a spectator. :: none
  unknown :: Always when [my fingers started to tremble](?condition) I [kept the pen in same place](pen=stop), I drank too much coffee this morning, it is my fault. :: 1 -> 2
  unknown :: in [the corners](segment=corner) i [was holding my breath](?action), like the people who shoot with the arch, i saw it in olympics :: 1 -> 2
  unknown :: I [reduce the speed](pen=slower) when [the line is going in diagonal to the left](?condition), I don't know why but this direction is my enemy. :: 2 -> 1
  unknown :: If [I have plenty of time](time_left=plenty) and [it is one of the smaller stars](?condition), then I [begin it again](trial=restart), for have a more clean result. :: 1 & 2 -> 3
  unknown :: When [I went outside of the track](position=outside), I [lifted the pen from the tablet](?action), I know, the instruction said to not do, sorry for that. :: 1 -> 2
  unknown :: Some moments [the lamp was making reflection in the mirror](?condition) and I saw nothing, so in those I [passed to the following star](trial=skip). :: 1 -> 2
