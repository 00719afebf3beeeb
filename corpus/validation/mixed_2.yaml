name: cave guide
variables:
  water_level: {means: depth of the stream in the cave, unit: cm, words: {low: "< 20", high: "> 60"}}
  water_trend: {means: how the stream level is changing, values: [rising, steady, falling]}
  raining: {means: it is raining on the surface, values: [true, false]}
  experience: {means: caving experience of the group, values: [beginners, experienced]}
  group_size: {means: number of people in the group, unit: people, words: {small: "< 5", large: "> 10"}}
  panic: {means: someone in the group is panicking, values: [true, false]}
  battery: {means: charge left in the headlamps, unit: percent, words: {low: "< 25", full: "> 90"}}
decisions:
  route: {upper: take the dry upper passage, streamway: take the stream passage, turn_back: head back to the entrance, cancel: cancel the trip}
  group: {rest: stop for a rest, rope: rope the group up, assistant: bring a second guide}
statements: |
  plain :: If [the water is rising](water_trend=rising), I [turn the group back](route=turn_back). :: 1 -> 2
  plain :: I [bring a second guide](group=assistant) when [the group is large](group_size=large). :: 2 -> 1
  plain :: With [beginners](experience=beginners) I [take the upper passage](route=upper). :: 1 -> 2
  spoken :: If [somebody starts freaking out](panic=true), we just, you know, [sit down for a bit](group=rest). :: 1 -> 2
  spoken :: [Tipping it down up top](raining=true)? [Trip's off](route=cancel), sorry folks. :: 1 -> 2
  spoken :: Right, so when [the stream's barely a trickle](water_level=low) I'll [take them down the wet way](route=streamway). :: 1 -> 2
  spoken :: We [make for daylight](route=turn_back), obviously, the moment [the lamps are nearly flat](battery=low). :: 2 -> 1
  past :: [The stream was really deep](water_level=high) that day, so I [roped everybody together](group=rope). :: 1 -> 2
  past :: I [led them along the streamway](route=streamway) because [they were all seasoned cavers](experience=experienced). :: 2 -> 1
  past :: [One lad had a panic attack](panic=true), and so we [headed back out](route=turn_back). :: 1 -> 2
  and :: When [the water's high](water_level=high) and [still coming up](water_trend=rising), I [call the trip off](route=cancel). :: 1 & 2 -> 3
  and :: I [do the stream passage](route=streamway) if [there are only a handful of them](group_size=small) and [they know what they're doing](experience=experienced). :: 2 & 3 -> 1
  or :: If [it's raining outside](raining=true) or [the stream is high](water_level=high), I [keep to the dry route](route=upper). :: 1 | 2 -> 3
  or :: I [take another guide along](group=assistant) for [novices](experience=beginners) or for [a big party](group_size=large). :: 2 | 3 -> 1
  negation :: So long as [the water isn't rising](water_trend!=rising), I [follow the stream](route=streamway). :: 1 -> 2
  negation :: If [they've never been underground before](experience=beginners), I [put them on a rope](group=rope). :: 1 -> 2
  unless :: I [go by the top passage](route=upper) unless [the stream is low](water_level=low). :: !2 -> 1
  unless :: When [it's raining](raining=true) I [cancel](route=cancel), unless [the water level is dropping](water_trend=falling). :: 1 & !3 -> 2
  number :: If [the stream is more than half a metre deep](water_level>50), I [rope them up](group=rope). :: 1 -> 2
  number :: I [start back for the entrance](route=turn_back) when [the lamps are down to thirty percent or less](battery<=30). :: 2 -> 1
  two :: [Experienced groups](experience=experienced) I [take through the streamway](route=streamway), and [first-timers](experience=beginners) I [take along the dry level](route=upper). :: 1 -> 2; 3 -> 4
  two :: If [the water is deep](water_level=high), I [get the rope on everyone](group=rope) and [head for the way out](route=turn_back). :: 1 -> 2 & 3
  context :: Interviewer: Is there a point where you [need a second guide with you](group=assistant)? Guide: Yes, when [I've got more than eight people](group_size>8). :: 2 -> 1
  context :: Occasionally [someone loses their nerve and panics](panic=true). It can happen to anybody. That's when I [call a rest stop](group=rest). :: 1 -> 2
  repair :: If the water's falling, sorry, if [it's rising](water_trend=rising), we [go back the way we came](route=turn_back). :: 1 -> 2
  prohibit :: Don't ever [go into the stream passage](route=streamway) while [it's raining above ground](raining=true). :: 2 -> !1
  temporal :: When [someone panics](panic=true), we [stay put and rest](group=rest) until [they've calmed down](panic=false). :: 1 -> (2 U 3)
  none :: If it rains on the moor, the stream comes up about two hours later. :: none
  none :: Beginners always ask me whether there are bats. :: none
  unknown :: I [cancel the trip](route=cancel) if [thunderstorms are forecast for the afternoon](?condition). :: 2 -> 1
  unknown :: When [the headlamps are running low](battery=low), I [hand out spare batteries](?action). :: 1 -> 2
---
name: orchestra conductor in rehearsal
variables:
  tempo: {means: the orchestra's speed compared with my beat, values: [rushing, steady, dragging]}
  brass_volume: {means: loudness of the brass, unit: dB, words: {soft: "< 70", loud: "> 95"}}
  string_volume: {means: loudness of the strings, unit: dB, words: {soft: "< 60", loud: "> 85"}}
  in_tune: {means: the orchestra is in tune, values: [true, false]}
  soloist: {means: a soloist is playing, values: [true, false]}
  time_left: {means: rehearsal time remaining, unit: min, words: {little: "< 10", plenty: "> 45"}}
  tired: {means: the players are tired, values: [true, false]}
decisions:
  rehearsal: {play_on: keep playing, repeat: go over the passage again, retune: have the orchestra retune, break: call a break}
  gesture: {hush: signal to play more quietly, more: ask for more sound, big_beat: beat larger, small_beat: beat smaller}
statements: |
  plain :: If [the brass are too loud](brass_volume=loud), I [signal them to play more quietly](gesture=hush). :: 1 -> 2
  plain :: I [call a break](rehearsal=break) when [the players are tired](tired=true). :: 2 -> 1
  plain :: When [the orchestra rushes](tempo=rushing), I [make my beat larger](gesture=big_beat). :: 1 -> 2
  spoken :: Well, if [the intonation's gone sour](in_tune=false), I, um, [get the oboe to give us an A](rehearsal=retune). :: 1 -> 2
  spoken :: [Can hardly hear the violins](string_volume=soft), so I'm [begging them for more](gesture=more), you see. :: 1 -> 2
  spoken :: You [make the beat tiny](gesture=small_beat), funnily enough, when [they're lagging behind you](tempo=dragging). :: 2 -> 1
  spoken :: Look, [the clock's nearly run out](time_left=little), I just [plough on](rehearsal=play_on). :: 1 -> 2
  past :: [They were running away with the tempo](tempo=rushing), so I [took the passage again](rehearsal=repeat). :: 1 -> 2
  past :: I [shushed the orchestra](gesture=hush) because [the soloist had come in](soloist=true). :: 2 -> 1
  past :: As [everyone was clearly exhausted](tired=true), I [sent them off for a coffee](rehearsal=break). :: 1 -> 2
  and :: If [they're right with my beat](tempo=steady) and [the tuning is good](in_tune=true), I [let them carry on](rehearsal=play_on). :: 1 & 2 -> 3
  and :: I [go back over it](rehearsal=repeat) when [it drags](tempo=dragging) and [we have lots of time in hand](time_left=plenty). :: 2 & 3 -> 1
  or :: Whether they [rush](tempo=rushing) or [drag](tempo=dragging), I [make them play it again](rehearsal=repeat). :: 1 | 2 -> 3
  or :: I [motion for less sound](gesture=hush) if [the trombones are blasting](brass_volume=loud) or [the strings are too strong](string_volume=loud). :: 2 | 3 -> 1
  negation :: When [they're not in tune](in_tune=false), I [have them tune again](rehearsal=retune). :: 1 -> 2
  negation :: If [the tempo isn't steady](tempo!=steady), I [give a bigger beat](gesture=big_beat). :: 1 -> 2
  unless :: I [keep going](rehearsal=play_on) unless [they're out of tune](in_tune=false). :: !2 -> 1
  unless :: If [the strings are quiet](string_volume=soft) I [ask for more](gesture=more), except when [the soloist is playing](soloist=true). :: 1 & !3 -> 2
  number :: With [fewer than five minutes left](time_left<5), I [play straight through](rehearsal=play_on). :: 1 -> 2
  number :: I [wave them down](gesture=hush) whenever [the brass go above a hundred decibels](brass_volume>100). :: 2 -> 1
  two :: If [the players are flagging](tired=true), I [give them a break](rehearsal=break); if not, we [press on](rehearsal=play_on). :: 1 -> 2; !1 -> 3
  two :: During [the soloist's passages](soloist=true) I [keep my beat small](gesture=small_beat) and [hold the volume down](gesture=hush). :: 1 -> 2 & 3
  context :: Interviewer: How do you react when [the horns and trumpets are too timid](brass_volume=soft)? Conductor: I [urge them to play out](gesture=more). :: 1 -> 2
  context :: When [they get ahead of the beat](tempo=rushing), I [repeat the section](rehearsal=repeat). Unless [we're almost out of time](time_left=little), naturally. :: 1 & !3 -> 2
  repair :: When the strings, no, when [the brass are overpowering](brass_volume=loud), I [ask for less](gesture=hush). :: 1 -> 2
  prohibit :: I never [call a break](rehearsal=break) when [there's very little rehearsal time left](time_left=little). :: 2 -> !1
  none :: My old teacher would stop and retune whenever the hall got warm, which drove everybody mad. :: none
  none :: An orchestra tends to drag when it's tired. :: none
  unknown :: If [the choir is too loud](?condition), I [signal for less sound](gesture=hush). :: 1 -> 2
  unknown :: When [there's plenty of time left](time_left=plenty), I [tell them about the composer's life](?action). :: 1 -> 2
---
name: lab task on lie detection
variables:
  gaze: {means: where the speaker in the video looks, values: [at_camera, away]}
  delay: {means: pause before the speaker answers, unit: s, words: {short: "< 1", long: "> 3"}}
  detail: {means: amount of detail in the story, values: [vague, moderate, rich]}
  fidgeting: {means: the speaker fidgets, values: [true, false]}
  contradiction: {means: the story contradicts itself, values: [true, false]}
  confidence: {means: how sure I am, unit: percent, words: {low: "< 40", high: "> 80"}}
  last_correct: {means: my judgement on the previous trial was correct, values: [true, false], looks_back: true}
decisions:
  verdict: {lie: judge it a lie, truth: judge it true, replay: watch the clip again}
  bet: {high: stake many points, low: stake few points}
statements: |
  plain :: If [the speaker looks away](gaze=away), I [judge it to be a lie](verdict=lie). :: 1 -> 2
  plain :: I [answer that it's true](verdict=truth) when [the story is full of detail](detail=rich). :: 2 -> 1
  plain :: When [I am very sure](confidence=high), I [stake a lot of points](bet=high). :: 1 -> 2
  spoken :: Um, if [they're, like, squirming and playing with their hair](fidgeting=true), I [put lie](verdict=lie). :: 1 -> 2
  spoken :: [Haven't got a clue](confidence=low), I just [watch it over](verdict=replay), basically. :: 1 -> 2
  spoken :: I guess I [believe them](verdict=truth) when [they answer straight off the bat](delay=short). :: 2 -> 1
  spoken :: Yeah, so, [got the last one wrong](last_correct=false), I'm [only betting a little](bet=low). :: 1 -> 2
  past :: I [said she was lying](verdict=lie) because [her story didn't add up](contradiction=true). :: 2 -> 1
  past :: [He was looking right into the lens](gaze=at_camera), so I [went with truth](verdict=truth). :: 1 -> 2
  past :: Whenever [I'd got the previous one right](last_correct=true), I [bet big](bet=high). :: 1 -> 2
  and :: If [they take ages to answer](delay=long) and [the story's vague](detail=vague), I [call it a lie](verdict=lie). :: 1 & 2 -> 3
  and :: I [marked them as honest](verdict=truth) when [they held eye contact](gaze=at_camera) and [sat still](fidgeting=false). :: 2 & 3 -> 1
  or :: If they [contradict themselves](contradiction=true) or [can't stop fidgeting](fidgeting=true), I [press lie](verdict=lie). :: 1 | 2 -> 3
  or :: I [keep the stake low](bet=low) when [I'm unsure](confidence=low) or [I've just made a mistake](last_correct=false). :: 2 | 3 -> 1
  negation :: If [there were no contradictions](contradiction=false), I [took it as the truth](verdict=truth). :: 1 -> 2
  negation :: When [they don't fidget](fidgeting=false), I [say they're being truthful](verdict=truth). :: 1 -> 2
  unless :: I [went for true](verdict=truth) unless [the account was really sketchy](detail=vague). :: !2 -> 1
  unless :: If [their eyes wander off](gaze=away) I [say it's a fib](verdict=lie), unless [they give loads of specifics](detail=rich). :: 1 & !3 -> 2
  number :: If [they paused for more than two seconds](delay>2), I [chose lie](verdict=lie). :: 1 -> 2
  number :: I [put a lot of points on it](bet=high) when [I'm at least 75% sure](confidence>=75). :: 2 -> 1
  two :: If [I feel certain](confidence=high) I [bet high](bet=high), otherwise I [bet low](bet=low). :: 1 -> 2; !1 -> 3
  two :: When [the story contradicted itself](contradiction=true), I [picked lie](verdict=lie) and [went for the big stake](bet=high). :: 1 -> 2 & 3
  context :: Experimenter: Did you ever [replay a clip](verdict=replay)? Participant: Yes, whenever [my confidence was low](confidence=low). :: 2 -> 1
  context :: Some of them [hesitated for a really long time](delay=long). Those ones I [put down as liars](verdict=lie). :: 1 -> 2
  repair :: If [they gave lots of detail](detail=rich) I said lie, wait, no, I [said truth](verdict=truth). :: 1 -> 2
  prohibit :: I never [made a big bet](bet=high) right after [getting one wrong](last_correct=false). :: 2 -> !1
  temporal :: If [I'm not at all sure](confidence=low), I [keep replaying the video](verdict=replay) until [I feel confident](confidence=high). :: 1 -> (2 U 3)
  none :: There were about forty clips, and after each we had to say whether it was a lie or the truth. :: none
  none :: I look away all the time myself, even when I'm being honest. :: none
  unknown :: If [their voice went up in pitch](?condition), I [judged it a lie](verdict=lie). :: 1 -> 2
  unknown :: I [said it was true](verdict=truth) when [they looked at the camera](gaze=at_camera) and [smiled](?condition). :: 2 & 3 -> 1
