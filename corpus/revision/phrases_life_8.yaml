name: pottery evening class
variables:
  clay: {means: dryness of the clay, values: [wet, leather_hard, bone_dry]}
  centred: {means: the clay is centred on the wheel, values: [true, false]}
  wall: {means: wall thickness, unit: mm, words: {thin: "< 3", thick: "> 12"}}
  height: {means: height of the pot, unit: cm, words: {short: "< 6", tall: "> 30"}}
  wheel: {means: wheel speed, unit: rpm, words: {slow: "< 40", fast: "> 200"}}
  crack: {means: the pot has a crack, values: [true, false]}
  kiln: {means: there is room in the kiln, values: [true, false]}
  teacher: {means: the teacher is free, values: [true, false]}
decisions:
  pedal: {faster: speed the wheel up, same: keep the wheel speed, slower: slow the wheel down}
  pot: {raise: pull the walls up, scrap: scrap the pot, fire: fire the pot, wrap: cover it for later}
phrases: |
  clay=wet :: it's still sticky and soft | the body is sloppy | it smears when I touch it
  clay=leather_hard :: it's firm like cheddar | stiff but still carvable | half dried
  clay=bone_dry :: it's gone pale and chalky | there's no moisture left in it | completely dried out
  clay!=wet :: it's past the sticky stage | it has firmed up at least a bit
  centred=true :: it's running true | the lump spins without a wobble | it sits dead in the middle of the wheel head
  centred=false :: the lump's thumping against my hands | it's off to one side | it wobbles as it spins
  wall=thin :: the sides are like eggshell | you can almost see through it | papery sides
  wall=thick :: the sides are chunky | it's built like a bunker | great clumsy slabs for sides
  height=short :: it's a squat little thing | it's no higher than an ashtray | it's barely off the bat
  height=tall :: it's towering | it comes up past my elbow | a lofty vase
  height>15 :: it stands over 15 cm
  wheel=slow :: it's barely turning | the head is just idling round | a lazy rotation
  wheel=fast :: it's whizzing round | the head's at full tilt | spinning like a top
  crack=true :: there's a hairline in the base | the rim has split | a fissure has opened
  crack=false :: it's sound all over | there isn't a split anywhere | it's come through intact
  kiln=true :: there's a free shelf in the firing | the kiln can take a few more | the next load has space
  kiln=false :: the kiln's packed solid | every shelf in the firing is taken | you couldn't squeeze a thimble into the load
  teacher=true :: the tutor has a moment | the instructor's at a loose end | she's available to help
  teacher=false :: the tutor's tied up | the instructor is with another student | she has her hands full
  pedal=faster :: press the pedal further | give it more revs | get it spinning quicker
  pedal=same :: keep my foot steady | hold the revs
  pedal=slower :: ease off the pedal | drop the revs | bring the spin down
  pot=raise :: draw the sides higher | do another pull | lift the cylinder
  pot=scrap :: squash it and start over | chuck it in the reclaim | write it off
  pot=fire :: put it in for bisque | load it in the kiln | get it baked
  pot=wrap :: bag it till next week | drape plastic over it | swaddle it in a damp cloth
  ?condition :: the clay is red | my apron is wet | the glaze is thick | the kiln is electric | the teacher is tall | the wheel is squeaking | my phone has a crack | the class is free of charge | my hands are dry | the sink is blocked | it's the last week of term
  ?action :: glaze the pot | attach a handle | clean the wheel | sign the base | roll my sleeves up | weigh the clay | sell it at the fair | carve a pattern
---
name: whittling and woodwork in the shed
variables:
  blade: {means: the blade is sharp, values: [true, false]}
  wood: {means: hardness of the wood, values: [soft, hard]}
  joint: {means: fit of the joint, values: [loose, snug, tight]}
  surface: {means: the surface, values: [rough, smooth]}
  glue: {means: the glue has set, values: [true, false]}
  excess: {means: wood still to remove, unit: mm, words: {little: "< 1", much: "> 10"}}
  knots: {means: number of knots in the board, unit: knots, words: {few: "< 2", many: "> 6"}}
  warped: {means: the board is warped, values: [true, false]}
decisions:
  step: {cut: remove more wood, sand: sand it, clamp: clamp it, finish: apply a finish}
  tool: {sharpen: sharpen the blade, swap: use another tool, keep: keep using this tool}
phrases: |
  blade=true :: the edge would shave hairs | the chisel's like a razor | the iron is keen
  blade=false :: the chisel's blunt | the edge has gone dull | it wouldn't cut butter
  wood=soft :: I can dent it with a fingernail | it's balsa | the timber carves like cheese
  wood=hard :: the timber's like iron | it's dense old ebony | a rock-like bit of oak
  joint=loose :: the tenon rattles in the mortise | there's slop in the dovetails | the pieces fall apart by themselves
  joint=snug :: it slides home with hand pressure | a piston fit | the parts mate perfectly
  joint=tight :: it won't go together even with a mallet | the tenon jams halfway | the pins bind
  joint!=loose :: there's no play in it | the tenon doesn't rattle
  surface=rough :: it's all splinters | the face is furry with tear-out | it snags my sleeve
  surface=smooth :: it feels like silk | the face is like a baby's bottom | polished to the touch
  glue=true :: the PVA has gone off hard | the epoxy's cured | the adhesive is fully dry
  glue=false :: the PVA is still tacky | the squeeze-out is runny | the adhesive needs longer
  excess=little :: I'm a whisker from the line | just a shaving to go | it's all but down to size
  excess=much :: I'm nowhere near the line | there's loads of waste to hog off | it's way oversize
  excess>3 :: more than 3 mm has to come off
  knots=few :: it's clear stock | scarcely a knot in the plank | clean straight-grained timber
  knots=many :: the plank is riddled with knots | it's as knotty as anything | eyes all over the timber
  warped=true :: the plank's like a banana | it has cupped | there's a twist in the timber
  warped=false :: the plank is dead flat | the timber's straight and true | it hasn't bowed
  step=cut :: pare a bit more off | take another shaving | whittle it down further
  step=sand :: rub it down with fine grit | go over it with glasspaper | run the orbital across it
  step=clamp :: cramp it up | squeeze it in the vice | put the G-cramps on
  step=finish :: wipe on some Danish oil | give it a coat of varnish | brush on shellac
  tool=sharpen :: hone the edge | take it to the whetstone | give it a strop
  tool=swap :: reach for a different chisel | switch to the spokeshave instead | try something else from the rack
  tool=keep :: carry on with what's in my hand | stay with the same chisel
  ?condition :: the pencil is sharp | the wood is expensive | the glue is running out | the shed door is warped | the board is long | the handle is loose | the shed is dusty | the wood has woodworm | my thumb is bleeding | the plans are unclear | it's Sunday morning
  ?action :: sharpen my pencil | sweep the floor | measure it again | put on goggles | remove my gloves | order more timber | draw the plans | turn the radio on
---
name: choosing between a gamble and a sure amount
variables:
  chance: {means: probability of winning, unit: percent, words: {low: "< 20", even: "45..55", high: "> 80"}}
  prize: {means: size of the prize, unit: points, words: {small: "< 10", large: "> 200"}}
  sure: {means: size of the guaranteed amount, unit: points, words: {small: "< 5", large: "> 80"}}
  loss: {means: the gamble can lose points, values: [true, false]}
  last: {means: outcome of my last gamble, values: [won, lost]}
  total: {means: my points so far, unit: points, words: {low: "< 50", high: "> 1000"}}
  shown: {means: the probabilities are shown, values: [true, false]}
  trials: {means: trials remaining, unit: trials, words: {few: "< 4", many: "> 60"}}
decisions:
  choice: {gamble: take the gamble, sure: take the guaranteed amount, skip: skip the trial}
  speed: {quick: answer quickly, slow: think before answering}
phrases: |
  chance=low :: it's a long shot | the odds are stacked against me | a snowball's chance | only a thin slice of the wheel wins
  chance=even :: it's a coin flip | fifty-fifty | it could equally go either way
  chance=high :: it's almost a dead cert | the odds are heavily in my favour | I can hardly lose
  chance!=low :: winning isn't unlikely | it's no long shot
  prize=small :: the jackpot is piddling | winning would get me next to nothing | a trivial upside
  prize=large :: the jackpot's huge | I stand to win a bundle | a massive upside
  sure=small :: the safe option pays a pittance | the certain payout is tiny | the no-risk side is hardly worth having
  sure=large :: the safe option pays handsomely | the certain payout is hefty | there's a tidy sum with no risk
  loss=true :: I could end up out of pocket | one outcome is negative | there's a downside that costs me
  loss=false :: the worst case is zero | I've nothing to lose | every outcome is a gain
  last=won :: my previous punt came off | I just got lucky | the last spin paid
  last=lost :: my previous punt flopped | I just got burned | the last spin went against me
  total=low :: my tally is pathetic | I've hardly banked anything | my score's near zero
  total=high :: I've racked up a big tally | my score is already huge | I've built a healthy pile
  shown=true :: the odds are spelled out | I'm told the percentages | the chances are there on screen
  shown=false :: the odds are hidden | a grey bar covers the chances | I have to guess how likely it is
  trials=few :: the experiment's nearly over | on the last couple of rounds | the progress bar is almost full
  trials=many :: there are loads of rounds to come | the study has barely begun | the end is a long way off
  choice=gamble :: roll the dice | chance it | go for the risky one | took a punt
  choice=sure :: play it safe | pocket the certain money | go with the bird in the hand
  choice=skip :: sit this round out | pass on both | choose neither
  speed=quick :: click straight away | make a snap decision | respond without thinking
  speed=slow :: mull it over | take my time | weigh it up carefully first
  ?condition :: the gamble is on the left | the prize is shown in green | the font is large | another participant won | the experimenter is in the room | the instructions were long | the screen flickers | I'm paid by voucher | the last trial was slow to load | my chair is uncomfortable | I need the loo
  ?action :: rate my confidence | reread the instructions | take a sip of water | sign the consent form | adjust the screen | ask the experimenter | write down my score | skip lunch
---
name: two-armed bandit task
variables:
  reward: {means: the last pull paid out, values: [true, false]}
  left_rate: {means: payout rate of the left machine, unit: percent, words: {low: "< 25", high: "> 75"}}
  right_rate: {means: payout rate of the right machine, unit: percent, words: {low: "< 25", high: "> 75"}}
  run: {means: pulls in a row on the same machine, unit: pulls, words: {few: "< 3", many: "> 12"}}
  tried: {means: I have tried the other machine, values: [true, false]}
  trend: {means: how the payouts are changing, values: [falling, steady, rising]}
  horizon: {means: pulls remaining, unit: pulls, words: {few: "< 3", many: "> 40"}}
  certain: {means: I am sure which machine is better, values: [true, false]}
decisions:
  arm: {stay: stay with the same machine, switch: switch machines, random: choose at random}
  wager: {raise: stake more, keep: stake the same, lower: stake less}
phrases: |
  reward=true :: I just got a coin | that go was a winner | it coughed up | points popped up last time
  reward=false :: I came up empty | that go was a dud | I got zilch | I drew a blank
  left_rate=low :: the left one hardly ever pays | the left-hand slot is stingy | left is nearly always a bust
  left_rate=high :: the left one's a gold mine | left delivers almost every time | the left-hand slot is generous
  right_rate=low :: the right-hand one is a miser | wins on the right are few and far between | right seldom gives anything
  right_rate=high :: the right-hand slot keeps on giving | right rarely lets me down | the one on the right is a cash cow
  run=few :: I've only just moved to this one | it's my first go since changing over | I've barely started on this slot
  run=many :: I've been hammering this one forever | I haven't changed sides in ages | after a long stint on one slot
  tried=true :: I've sampled both | I already gave the alternative a go | I've had a taste of the second slot
  tried=false :: the alternative is untested | I've never touched the second slot | I've only ever played this one
  trend=falling :: the rewards are drying up | it's giving less and less | the wins are tailing off
  trend=steady :: the rewards are holding constant | it gives the same as ever | no drift in the winnings
  trend=rising :: it's getting more generous | the wins keep growing | rewards are picking up
  trend!=falling :: the rewards aren't shrinking | it's paying no worse than before
  horizon=few :: I'm on my final go | the block's about to end | hardly any turns to come
  horizon=many :: I've dozens of goes ahead | there's most of the block to play | no shortage of turns
  certain=true :: I've worked out the good one | there's no doubt in my mind which is best | I've cracked which side wins
  certain=false :: I can't tell them apart | I'm in two minds about which is best | it's anyone's guess which is the good one
  arm=stay :: stick with it | pull the same lever again | remain loyal to this slot
  arm=switch :: jump ship | give the other a whirl | hop across | swapped sides
  arm=random :: flip a mental coin | go eeny meeny | pick any old one
  wager=raise :: bet bigger | put more on the line | double my wager
  wager=keep :: leave my bet unchanged | put down what I did before
  wager=lower :: shrink my bet | risk fewer tokens | halve my wager
  ?condition :: the left machine is blue | the machines have swapped colours | the right key is sticky | the animation is slow | the other participant switched | the machine plays a jingle | I'm right-handed | I've tried this study before | the room is warm | my eyes are tired | it's the practice block
  ?action :: switch hands | keep a tally on paper | mute the sound | stay for the debrief | rate my mood | close my eyes | press the space bar to begin | stretch
---
name: balloon pumping task
variables:
  size: {means: size of the balloon, unit: pumps, words: {small: "< 5", large: "> 40"}}
  colour: {means: colour of the balloon, values: [blue, orange, purple]}
  popped: {means: the previous balloon burst, values: [true, false]}
  pending: {means: money riding on this balloon, unit: cents, words: {little: "< 10", much: "> 150"}}
  bank: {means: money already banked, unit: dollars, words: {little: "< 1", much: "> 15"}}
  left: {means: balloons remaining, unit: balloons, words: {few: "< 3", many: "> 20"}}
  nerves: {means: I feel nervous, values: [true, false]}
  watched: {means: a peer is watching me, values: [true, false]}
decisions:
  key: {pump: pump the balloon, collect: collect the money}
  target: {higher: aim for more pumps next time, same: aim for the same number, lower: aim for fewer pumps next time}
phrases: |
  size=small :: it's barely inflated | still a limp little thing | I've hardly put any air in
  size=large :: it fills the screen | it's swollen to a monster | the thing is enormous
  size>20 :: I'm past 20 pumps
  colour=blue :: it's a navy one | the sky-coloured balloon | an azure one comes up
  colour=orange :: it's the tangerine one | a carrot-coloured balloon
  colour=purple :: it's violet | the mauve one | a plum-coloured balloon
  colour!=blue :: it's any shade but navy | it's tangerine or violet
  popped=true :: the last one went bang | I just blew one up in my face | right after an explosion
  popped=false :: the last one survived | I got out in time on the one before | the previous one held
  pending=little :: there's only pennies on this one | this round's worth next to nothing so far | I'd hardly lose anything if it went
  pending=much :: there's a lot at stake on this one | this round has built up a tidy sum | a pop now would cost me dearly
  bank=little :: my permanent pot is nearly empty | I've hardly secured anything | my saved total is meagre
  bank=much :: I've a good sum safely put away | my permanent pot is fat | I've already locked in plenty
  left=few :: I'm on the last one | only a couple more to inflate | the task is almost finished
  left=many :: there are loads still to come | I've most of the batch ahead | I'm just at the start of the set
  nerves=true :: my heart's in my mouth | I've got the jitters | I'm on edge
  nerves=false :: I'm cool as a cucumber | I feel relaxed | I'm unfazed
  watched=true :: my classmate's looking over my shoulder | another student is observing | my friend can see what I do
  watched=false :: I'm unobserved | nobody can see my screen | I'm doing it in private
  key=pump :: give it another puff | blow it up further | add more air | keep inflating
  key=collect :: cash out | bank it | take what I've got | quit while I'm ahead
  target=higher :: push the next one further | get bolder on the following balloon | raise my stopping point
  target=same :: stick to my usual count | keep the same stopping point
  target=lower :: stop sooner on the next one | be more timid with the following balloon | bring my stopping point down
  ?condition :: the balloon is striped | the background is blue | the pop is loud | my peer is nervous | the button is large | the balloon is pear-shaped | the money is paid next week | I'm wearing headphones | the mouse is slow | I hate parties | the lab is chilly
  ?action :: turn the sound off | count aloud | collect my coat | cover my ears | fill in the questionnaire | ask how much others earned | change fingers | rub my eyes
---
name: word recognition memory test
variables:
  familiar: {means: the word feels familiar, values: [true, false]}
  detail: {means: I recall details of studying the word, values: [true, false]}
  frequency: {means: how common the word is, values: [rare, common]}
  length: {means: length of the word, unit: letters, words: {short: "< 4", long: "> 10"}}
  emotion: {means: emotional tone of the word, values: [negative, neutral, positive]}
  delay: {means: time since the study list, unit: min, words: {short: "< 2", long: "> 120"}}
  related: {means: the word is related to a studied word, values: [true, false]}
  feedback: {means: feedback on my last answer, values: [correct, wrong, none]}
decisions:
  answer: {old: say I saw it before, new: say it is new, pass: give no answer}
  confidence: {high: report high confidence, medium: report medium confidence, low: report low confidence}
phrases: |
  familiar=true :: it rings a bell | I get a flicker of recognition | it gives me déjà vu
  familiar=false :: it rings no bells | it feels totally fresh | I get no sense of having met it
  detail=true :: I remember what I pictured when it came up | I can relive the moment I learned it | I know exactly where it was in the list
  detail=false :: no specifics come back | I can't place the moment I learned it | the context is a blank
  frequency=rare :: it's an obscure term | you hardly ever hear that word | something you'd need a dictionary for
  frequency=common :: it's an everyday word | people say it all the time | bog-standard vocabulary
  length=short :: it's a tiny word | only a couple of characters | it's as brief as 'ox'
  length=long :: it's a real mouthful | the word stretches across the screen | a many-syllabled monster
  emotion=negative :: it's a grim word | something upsetting like 'murder' | it has a nasty meaning
  emotion=neutral :: it's a bland word like 'table' | it stirs no feeling either way
  emotion=positive :: it's a cheerful word | something lovely like 'joy' | it has a happy meaning
  emotion!=neutral :: it's emotionally charged | the word stirs feelings one way or the other
  delay=short :: I've only just seen the list | the test comes straight after learning | the study phase ended seconds ago
  delay=long :: I learned them yesterday | the list was hours back | it's been ages since the study phase
  related=true :: it's a synonym of one I learned | it fits a theme from the list | it's close in meaning to an earlier item
  related=false :: it has nothing to do with the list | it's unconnected to anything I learned
  feedback=correct :: I just got a green tick | it told me I was right
  feedback=wrong :: I just got a red cross | the error buzzer went | it said I'd messed up
  feedback=none :: it didn't tell me how I did | I got neither tick nor cross
  feedback!=wrong :: I wasn't told I'd made an error
  answer=old :: mark it as studied | respond that it was on the list | press 'seen'
  answer=new :: call it a lure | respond that it wasn't on the list | press 'unseen'
  answer=pass :: leave it blank | withhold a response | let it time out
  confidence=high :: click 'absolutely sure' | rate my certainty at the top | say I'm positive
  confidence=medium :: pick the middle of the certainty scale | say I'm moderately sure
  confidence=low :: mark it as a pure guess | rate my certainty at the bottom | say I'm very unsure
  ?condition :: the word is in capitals | the experimenter looks familiar | the word is a verb | the list was long | the word is printed in red | it's spoken by a woman | the word rhymes with my name | the keyboard is new | I studied psychology | I slept badly | someone is drilling outside
  ?action :: spell the word aloud | report a fault | type my age | translate the word | count backwards | put my glasses on | draw a picture | ask for a break
---
name: visual search task
variables:
  items: {means: number of items on the screen, unit: items, words: {few: "< 5", many: "> 30"}}
  found: {means: I have spotted the target, values: [true, false]}
  similar: {means: the distractors look like the target, values: [true, false]}
  elapsed: {means: time spent searching, unit: s, words: {short: "< 1", long: "> 8"}}
  prevalence: {means: how often targets appear, unit: percent, words: {rare: "< 5", frequent: "> 70"}}
  cue: {means: where the arrow points, values: [left, right, up, down]}
  missed: {means: I missed the last target, values: [true, false]}
  contrast: {means: contrast of the display, unit: percent, words: {low: "< 15", high: "> 80"}}
decisions:
  respond: {present: report the target as present, absent: report the target as absent, search: keep searching}
  gaze: {centre: look at the centre, scan: check the items one by one, recheck: look again at places already checked}
phrases: |
  items=few :: the display is sparse | there's just a handful of shapes | the screen's almost bare
  items=many :: the display is crammed | there's a swarm of letters | a big set size
  items>12 :: there are more than 12 items
  found=true :: the T jumps out at me | I've located it | there it is | it catches my eye
  found=false :: I can't see it anywhere | it's eluding me | no luck finding it so far
  similar=true :: the decoys are near-identical to it | everything resembles what I'm after | the foils are dead ringers for it
  similar=false :: the decoys are nothing like it | the foils and target are chalk and cheese | the rest look completely different
  elapsed=short :: the array has only just appeared | at first glance | I've barely begun looking
  elapsed=long :: I've been hunting for ages | after staring and staring | the search is dragging on
  prevalence=rare :: targets turn up once in a blue moon | there's hardly ever one | nearly all trials are empty
  prevalence=frequent :: there's one nearly every time | targets are the norm | most trials have one
  cue=left :: the pointer aims leftward | the arrow indicates nine o'clock
  cue=right :: the pointer aims rightward | the arrow indicates three o'clock
  cue=up :: the pointer aims at the ceiling | the arrow faces the top of the screen
  cue=down :: the pointer aims at the floor | the arrow faces the bottom edge
  cue!=up :: the arrow faces anywhere but the top
  missed=true :: the previous one slipped past me | I overlooked it last time | I just failed to notice one
  missed=false :: I caught the previous one | I got it last time
  contrast=low :: the shapes are faint | it's grey on grey | everything's washed out
  contrast=high :: it's stark black on white | the shapes are bold against the backdrop
  respond=present :: hit the 'found it' key | say it's there | answer that there is one
  respond=absent :: say there isn't one | call it an empty trial | hit the 'not there' key
  respond=search :: carry on hunting | don't give up looking | continue the hunt
  gaze=centre :: fixate the middle | keep my eyes on the central cross
  gaze=scan :: go through them serially | inspect each shape in turn | work along item by item
  gaze=recheck :: go back over old ground | do a second sweep | revisit the spots I've covered
  ?condition :: the target is green | the items are moving | the arrow is thick | the screen is smudged | I missed my bus | the eye tracker is beeping | the chin rest is too high | the distractors are rotated | the room is dark | my contact lenses itch | it's the second session
  ?action :: blink | clean the screen | look at the clock | report a headache | lean closer | recalibrate the tracker | search my pockets | take a rest
