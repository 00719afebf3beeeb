name: ambulance on a call-out
variables:
  urgent: {means: the call is an emergency, values: [true, false]}
  lights: {means: traffic light ahead, values: [red, green]}
  traffic: {means: what the cars in front are doing, values: [absent, yielding, blocking]}
  cross_traffic: {means: vehicles are crossing the junction, values: [true, false]}
  patient: {means: a patient is on board, values: [true, false]}
  speed: {means: speed, unit: mph, words: {slow: "< 15", fast: "> 50"}}
decisions:
  drive: {go: "move off, speed up or keep going", slow: "slow, halt or remain halted", offside: use the opposite side of the road}
  siren: {sound: sound the siren}
statements: |
  caption :: The ambulance [drives on](drive=go) because [the cars has pulled over for it](traffic=yielding). :: 2 -> 1
  caption :: The ambulance [is stopped](drive=slow) as [cars are still going across the intersection](cross_traffic=true). :: 2 -> 1
  caption :: It [goes in the wrong way lane](drive=offside) [traffic wont move out the way](traffic=blocking). :: 2 -> 1
  caption :: The van [is waiting](drive=slow) since [light is still red](lights=red) and [its not a emergency](urgent=false). :: 2 & 3 -> 1
  caption :: Ambulance [is cruising down the street](drive=go), [no cars ahead of it](traffic=absent). :: 2 -> 1
  unknown :: The ambulance [slows](drive=slow) because [it has got to the house](?condition). :: 2 -> 1
  unknown :: The ambulance [blares it's siren](siren=sound) as [a man is jaywalking](?condition). :: 2 -> 1
  none :: The ambulance speeds up to get there sooner. :: none
  none :: The cars move over when they hear the siren. :: none
  caption :: [The light went green](lights=green) so it [takes off](drive=go). :: 1 -> 2
  handbook :: Crews MUST NOT [use audible warnings](siren=sound) on [routine journeys](urgent=false). :: 2 -> !1
  handbook :: At [a red signal](lights=red), drivers shall [brake](drive=slow) if [travelling at more than ten miles an hour](speed>10) (Driving Policy, 7.2). :: 1 & 3 -> 2
  handbook :: Do not [cross to the opposing carriageway](drive=offside) unless [responding to an emergency](urgent=true) and [your own lane is obstructed](traffic=blocking). :: !(2 & 3) -> !1
  context :: When [conveying a patient](patient=true), the driver shall: (a) [reduce speed](drive=slow) if [above 60 mph](speed>60). :: 1 & 3 -> 2
  temporal :: Where [vehicles are passing across the junction](cross_traffic=true), [remain stationary](drive=slow) until [they have stopped doing so](cross_traffic=false). :: 1 -> (2 U 3)
  none :: A siren does not confer right of way; see Section 2. :: none
  unknown :: [Near ridden horses](?condition), [the siren](siren=sound) must not be used. :: 1 -> !2
  handbook :: On [emergency calls](urgent=true), [two-tones are to be sounded](siren=sound) except where [the road ahead is empty](traffic=absent). :: 1 & !3 -> 2
  handbook :: Drivers should [make progress](drive=go) once [motorists have given way](traffic=yielding). :: 2 -> 1
  none :: Most collisions involving ambulances occur when the lights are red. :: none
  spoken :: [They part like the Red Sea](traffic=yielding), I [boot it](drive=go). :: 1 -> 2
  spoken :: [Some rabbit in the headlights sat right in my way](traffic=blocking), he [gets the nee-naws](siren=sound). :: 1 -> 2
  and :: [Cat one, life or death](urgent=true), [gridlock in front](traffic=blocking), I [go down the wrong side](drive=offside). :: 1 & 2 -> 3
  two :: If [it's on green](lights=green) I [roll through](drive=go), otherwise I [come down to a creep](drive=slow). :: 1 -> 2; !1 -> 3
  context :: Student: And [with someone on the stretcher](patient=true), [going like the clappers](speed=fast)? Medic: I [ease off](drive=slow), my mate's stood up back there. :: 1 & 2 -> 3
  context :: On [a blue-light job](urgent=true) I [make some noise](siren=sound). Unless [we've a casualty in the back](patient=true). It frightens them. :: 1 & !3 -> 2
  unknown :: When [we've a patient loaded](patient=true) I [ring ahead to the hospital](?action). :: 1 -> 2
  prohibit :: I never [nose out](drive=go) with [stuff still whizzing across in front](cross_traffic=true). :: 2 -> !1
  temporal :: [Lane's bunged up](traffic=blocking), I [keep it wailing](siren=sound) until [they shift over](traffic=yielding). :: 1 -> (2 U 3)
  number :: [North of forty](speed>40) you won't see me [going against the flow](drive=offside). :: 1 -> !2
