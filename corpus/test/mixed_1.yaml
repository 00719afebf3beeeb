name: chimney sweep
variables:
  soot: {means: thickness of the deposit in the flue, unit: mm, words: {light: "< 2", heavy: "> 6"}}
  tar: {means: the flue is coated in hard tar, values: [true, false]}
  flue: {means: flue construction, values: [brick, clay, steel]}
  nest: {means: bird's nest in the chimney, values: [absent, abandoned, occupied]}
  draught: {means: how well the chimney draws, values: [good, poor]}
  stove_temp: {means: temperature of the stove, unit: degrees C, words: {cold: "< 25", hot: "> 60"}}
  smoke_leak: {means: smoke leaks from the flue into the house, values: [true, false]}
decisions:
  method: {soft_brush: sweep with a soft brush, wire_brush: sweep with a wire brush, power: use the rotary power sweeper, camera: inspect with a camera}
  outcome: {certify: issue a certificate, warn: tell the owner not to use the fire, postpone: come back another day, cowl: fit a cowl}
statements: |
  plain :: If [the flue has a steel liner](flue=steel), I [use a soft brush](method=soft_brush). :: 1 -> 2
  plain :: I [inspect with the camera](method=camera) when [the chimney draws badly](draught=poor). :: 2 -> 1
  plain :: Whenever [smoke is leaking into the house](smoke_leak=true), I [tell the owner not to light the fire](outcome=warn). :: 1 -> 2
  spoken :: If [it's all glazed up with creosote](tar=true), well, I [get the power sweeper on it](method=power). :: 1 -> 2
  spoken :: [Stove's still red hot](stove_temp=hot), I'm like, sorry, and I [come back tomorrow](outcome=postpone). :: 1 -> 2
  spoken :: [Old brick chimney](flue=brick), that's [the wire brush](method=wire_brush), that is. :: 1 -> 2
  spoken :: I'll [write them their ticket](outcome=certify), you know, if [it's pulling nicely](draught=good). :: 2 -> 1
  past :: [There were jackdaw chicks in the nest](nest=occupied), so I [put the job off](outcome=postpone). :: 1 -> 2
  past :: I [put a cowl on the pot](outcome=cowl) because [I'd found an old empty nest in there](nest=abandoned). :: 2 -> 1
  past :: As [there was only a dusting of soot](soot=light), I [ran the soft brush up](method=soft_brush). :: 1 -> 2
  and :: When [the soot is thick](soot=heavy) and [the flue is brick](flue=brick), I [go at it with the wire brush](method=wire_brush). :: 1 & 2 -> 3
  and :: I [sign it off](outcome=certify) if [the draught is good](draught=good) and [no smoke is escaping](smoke_leak=false). :: 2 & 3 -> 1
  or :: For [hard tar](tar=true) or [a heavy build-up](soot=heavy) I [use the rotary kit](method=power). :: 1 | 2 -> 3
  or :: I [rebook the visit](outcome=postpone) if [birds are living in the chimney](nest=occupied) or [the stove is hot](stove_temp=hot). :: 2 | 3 -> 1
  negation :: If [there isn't any tar](tar=false), I [stick with the soft brush](method=soft_brush). :: 1 -> 2
  negation :: When [the chimney won't draw properly](draught=poor), I [fit a cowl](outcome=cowl). :: 1 -> 2
  unless :: I [sweep with wire](method=wire_brush) unless [it's lined with steel](flue=steel). :: !2 -> 1
  unless :: If [it draws well](draught=good) I [give them the certificate](outcome=certify), except where [smoke's getting into the rooms](smoke_leak=true). :: 1 & !3 -> 2
  number :: With [more than five millimetres of soot](soot>5), I [power sweep](method=power). :: 1 -> 2
  number :: I [leave it for another day](outcome=postpone) if [the stove is at fifty degrees or above](stove_temp>=50). :: 2 -> 1
  two :: If [the flue leaks smoke](smoke_leak=true), I [send the camera up](method=camera) and [warn them off using the fire](outcome=warn). :: 1 -> 2 & 3
  two :: On [clay liners](flue=clay) I [use the soft head](method=soft_brush), and on [bare brickwork](flue=brick) I [use the wire one](method=wire_brush). :: 1 -> 2; 3 -> 4
  context :: Interviewer: And if you find [a nest the birds have left](nest=abandoned)? Sweep: I [have a look with the camera](method=camera). :: 1 -> 2
  context :: I [get the spinning whip out](method=power) for [tarred-up flues](tar=true). Unless [they're clay](flue=clay), mind you. :: 2 & !3 -> 1
  repair :: If [it's a steel flue](flue=steel) I take the wire, no, [the soft brush](method=soft_brush). :: 1 -> 2
  prohibit :: I won't [issue a certificate](outcome=certify) for [a chimney that leaks smoke](smoke_leak=true). :: 2 -> !1
  none :: If you burn wet logs, the flue tars up in no time. :: none
  none :: People still think it's lucky to have a sweep at their wedding. :: none
  unknown :: If [the carbon monoxide alarm is missing](?condition), I [tell them not to use the fire](outcome=warn). :: 1 -> 2
  unknown :: When [the soot is heavy](soot=heavy), I [charge extra](?action). :: 1 -> 2
