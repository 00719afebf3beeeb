name: astronomer at a telescope
variables:
  sky: {means: cloud cover, values: [clear, thin_cloud, overcast]}
  seeing: {means: blurring of star images by the atmosphere, unit: arcsec, words: {good: "< 0.8", poor: "> 1.5"}}
  wind: {means: wind speed, unit: km/h, words: {calm: "< 15", strong: "> 55"}}
  humidity: {means: relative humidity outside, unit: percent, words: {low: "< 40", high: "> 85"}}
  moon_up: {means: the moon is above the horizon, values: [true, false]}
  trailed: {means: the stars were trailed in the previous exposure, values: [true, false], looks_back: true}
decisions:
  dome: {open: open the dome, close: close the dome}
  programme: {faint: observe faint galaxies, bright: observe bright stars, calibrate: take calibration frames}
  exposure: {repeat: take the exposure again, lengthen: use a longer exposure}
statements: |
  plain :: If [the sky is clear](sky=clear), I [open the dome](dome=open). :: 1 -> 2
  plain :: I [observe bright stars](programme=bright) when [the moon is up](moon_up=true). :: 2 -> 1
  plain :: Whenever [the last exposure shows trailed stars](trailed=true), I [repeat it](exposure=repeat). :: 1 -> 2
  spoken :: So if [it's really howling out there](wind=strong), we, uh, we [shut the dome](dome=close). :: 1 -> 2
  spoken :: [Totally socked in](sky=overcast)? Then I just [do darks and flats](programme=calibrate), basically. :: 1 -> 2
  spoken :: When [the seeing's gorgeous](seeing=good), oh, I [go straight for the faint galaxies](programme=faint). :: 1 -> 2
  spoken :: You sort of [integrate for longer](exposure=lengthen) if [there's a bit of cirrus about](sky=thin_cloud). :: 2 -> 1
  past :: We [closed up](dome=close) around two because [the humidity had shot up](humidity=high). :: 2 -> 1
  past :: [The moon had set](moon_up=false), so I [moved on to my dim galaxies](programme=faint). :: 1 -> 2
  past :: Since [the stars had come out as little streaks](trailed=true), I [retook the frame](exposure=repeat). :: 1 -> 2
  and :: When [there's hardly any wind](wind=calm) and [the air is dry](humidity=low), I [open up](dome=open). :: 1 & 2 -> 3
  and :: I [do the faint targets](programme=faint) if [it's cloudless](sky=clear), [the moon is down](moon_up=false) and [the seeing is good](seeing=good). :: 2 & 3 & 4 -> 1
  or :: [High humidity](humidity=high) or [a strong wind](wind=strong) means I [close the dome](dome=close). :: 1 | 2 -> 3
  or :: I [switch to the bright star list](programme=bright) if [the seeing is lousy](seeing=poor) or [there's thin cloud](sky=thin_cloud). :: 2 | 3 -> 1
  negation :: If [it isn't clear](sky!=clear), I [collect calibration data](programme=calibrate). :: 1 -> 2
  negation :: When [there's no moon](moon_up=false), I [point at the faint galaxies](programme=faint). :: 1 -> 2
  unless :: I [open the shutters](dome=open) unless [it's completely overcast](sky=overcast). :: !2 -> 1
  unless :: In [good seeing](seeing=good) I [work on the faint galaxies](programme=faint), unless [the moon has risen](moon_up=true). :: 1 & !3 -> 2
  number :: As soon as [the humidity hits ninety percent](humidity>=90), I [close the dome](dome=close). :: 1 -> 2
  number :: I [increase the exposure time](exposure=lengthen) when [the seeing is above 1.2 arcseconds](seeing>1.2). :: 2 -> 1
  two :: If [the moon's out](moon_up=true) I [stick to bright stars](programme=bright); otherwise I [go after faint galaxies](programme=faint). :: 1 -> 2; !1 -> 3
  two :: When [it clouds over completely](sky=overcast), I [shut the dome](dome=close) and [run calibrations](programme=calibrate). :: 1 -> 2 & 3
  context :: Interviewer: And if [the wind goes over sixty kilometres an hour](wind>60)? Astronomer: We [close](dome=close). It's not worth the risk. :: 1 -> 2
  context :: Some nights [the seeing is just awful](seeing=poor). On those nights I [expose for longer](exposure=lengthen). :: 1 -> 2
  repair :: If [the previous frame was trailed](trailed=true) I lengthen the, no, I [take it again](exposure=repeat). :: 1 -> 2
  prohibit :: We never [open the dome](dome=open) when [the air is very damp](humidity=high). :: 2 -> !1
  temporal :: Once [the wind gets strong](wind=strong), I [keep the dome shut](dome=close) until [it's calm again](wind=calm). :: 1 -> (2 U 3)
  none :: When the moon is up, the sky background is several times brighter. :: none
  none :: I was given four nights last March and it was overcast for three of them. :: none
  unknown :: If [a satellite crossed the previous exposure](?condition), I [take it again](exposure=repeat). :: 1 -> 2
  unknown :: When [it's overcast](sky=overcast), I [catch up on my emails](?action). :: 1 -> 2
---
name: tattoo artist
variables:
  client_age: {means: age of the client, unit: years, words: {underage: "< 18", elderly: "> 70"}}
  drunk: {means: the client has been drinking, values: [true, false]}
  skin: {means: state of the skin to be tattooed, values: [healthy, sunburnt, swollen]}
  pain: {means: pain the client reports, unit: points out of 10, words: {mild: "< 4", severe: "> 7"}}
  session_length: {means: how long the session has lasted, unit: h, words: {short: "< 1", long: "> 4"}}
  stage: {means: part of the design being worked on, values: [outline, shading, colour]}
  first_tattoo: {means: it is the client's first tattoo, values: [true, false]}
decisions:
  session: {proceed: go ahead with tattooing, pause: take a break, rebook: book another day, refuse: refuse the client}
  needle: {liner: use a liner needle, magnum: use a magnum needle}
  comfort: {numb: apply numbing spray, explain: talk the client through the process}
statements: |
  plain :: If [the client is a minor](client_age=underage), I [refuse to tattoo them](session=refuse). :: 1 -> 2
  plain :: I [use a liner](needle=liner) when [I'm doing the outline](stage=outline). :: 2 -> 1
  plain :: When [it's someone's first tattoo](first_tattoo=true), I [explain every step](comfort=explain). :: 1 -> 2
  spoken :: Mate, if [they roll in stinking of beer](drunk=true), I [show them the door](session=refuse). :: 1 -> 2
  spoken :: Like, when [they're in absolute agony](pain=severe), we [stop for five minutes](session=pause), yeah? :: 1 -> 2
  spoken :: [Packing colour in](stage=colour), that's when I [grab the mag](needle=magnum). :: 1 -> 2
  spoken :: I just, I [put them in the diary for another day](session=rebook) if [the skin's all puffed up](skin=swollen). :: 2 -> 1
  past :: [She'd burnt her shoulder at the beach](skin=sunburnt), so I [rescheduled her](session=rebook). :: 1 -> 2
  past :: I [sprayed some lidocaine on](comfort=numb) because [it was hurting him really badly](pain=severe). :: 2 -> 1
  past :: [We'd been going for hours and hours](session_length=long), which is why I [called a break](session=pause). :: 1 -> 2
  and :: If [the client's sober](drunk=false) and [the skin looks fine](skin=healthy), I [get started](session=proceed). :: 1 & 2 -> 3
  and :: I [finish it another day](session=rebook) when [it's been a long sitting](session_length=long) and [the pain's become severe](pain=severe). :: 2 & 3 -> 1
  or :: For [shading](stage=shading) or [colour work](stage=colour) I [switch to a magnum](needle=magnum). :: 1 | 2 -> 3
  or :: I [turn away](session=refuse) anyone who [is drunk](drunk=true) or [is underage](client_age=underage). :: 2 | 3 -> 1
  negation :: If [the skin isn't healthy](skin!=healthy), I [move the appointment](session=rebook). :: 1 -> 2
  negation :: When [they've never been tattooed before](first_tattoo=true), I [walk them through what's going to happen](comfort=explain). :: 1 -> 2
  unless :: I [work with a magnum](needle=magnum) unless [I'm on the linework](stage=outline). :: !2 -> 1
  unless :: I don't [use the numbing spray](comfort=numb) unless [the pain is really bad](pain=severe). :: !2 -> !1
  number :: If [they rate the pain at eight or higher](pain>=8), I [numb the area](comfort=numb). :: 1 -> 2
  number :: I [take a breather](session=pause) once [we're over two and a half hours in](session_length>2.5). :: 2 -> 1
  two :: If [it only stings a little](pain=mild) I [carry on](session=proceed), and if [it's unbearable](pain=severe) I [give them a rest](session=pause). :: 1 -> 2; 3 -> 4
  two :: With [a first-timer](first_tattoo=true) I [talk them through it](comfort=explain) and [put some numbing spray on](comfort=numb). :: 1 -> 2 & 3
  context :: Q: Would you [go ahead](session=proceed) if [the client had been drinking](drunk=true)? A: No, never. :: 2 -> !1
  context :: Every summer people come in [with sunburn right where they want the piece](skin=sunburnt). I [book them in for a later date](session=rebook). :: 1 -> 2
  repair :: When [I'm shading](stage=shading) I use a liner, sorry, [a magnum](needle=magnum). :: 1 -> 2
  prohibit :: I won't [tattoo](session=proceed) on [swollen skin](skin=swollen). :: 2 -> !1
  none :: Most people say the outline hurts more than the shading. :: none
  none :: If a client has been drinking, they bleed a lot more. :: none
  unknown :: I [refuse the client](session=refuse) if [the design is racist](?condition). :: 2 -> 1
  unknown :: When [the skin swells up](skin=swollen), I [hold an ice pack on it](?action). :: 1 -> 2
---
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
