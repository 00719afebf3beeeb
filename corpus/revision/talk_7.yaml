name: cocktail bartender
variables:
  guest: {means: state of the customer, values: [sober, tipsy, drunk]}
  looks: {means: how old the customer looks, unit: years, words: {young: "< 25", mature: "> 40"}}
  waiting: {means: people waiting at the bar, unit: people, words: {quiet: "< 3", slammed: "> 12"}}
  drink: {means: what is in the drink, values: [citrus, spirits_only, cream]}
  last_call: {means: last orders have been called, values: [true, false]}
  rude: {means: the customer is rude, values: [true, false]}
decisions:
  service: {serve: serve the drink, refuse: refuse the order, stall: make them wait, id: ask for identification}
  method: {shake: shake it, stir: stir it, water: give a glass of water}
statements: |
  bare :: [Anything with lime or lemon in it](drink=citrus) [goes in the shaker](method=shake). :: 1 -> 2
  negative :: [He's three sheets to the wind](guest=drunk), I [cut him off](service=refuse). :: 1 -> 2
  restated :: If [it's all booze](drink=spirits_only) I [grab the bar spoon and give it thirty turns](method=stir). :: 1 -> 2
  answer :: Q: So you [card](service=id) anybody [baby-faced](looks=young)? A: Hundred percent. :: 2 -> 1
  none :: Hotel bartenders shake everything because it looks good. :: none
  logic :: [A citrus](drink=citrus) or [a cream drink](drink=cream) I [rattle hard](method=shake). :: 1 | 2 -> 3
  aside :: You get [the guy who snaps his fingers at you](rude=true). There's one every Friday, usually in a vest. I [let him cool his heels](service=stall). :: 1 -> 2
  prohibit :: I wouldn't be caught dead [shaking](method=shake) [a drink that's pure spirits](drink=spirits_only). :: 2 -> !1
  unknown :: [A tipsy](guest=tipsy) customer [holding car keys](?condition) gets [turned down](service=refuse). :: 1 & 2 -> 3
  pair :: When [she's wasted](guest=drunk) I [say no more](service=refuse) and [slide her a water](method=water). :: 1 -> 2 & 3
  answer :: [A little buzzed](guest=tipsy)? [Water on the side](method=water). :: 1 -> 2
  repair :: If they look under twenty-one, well, [under thirty](looks<30), I [ask to see a license](service=id). :: 1 -> 2
  restated :: For [somebody getting merry](guest=tipsy) I [fill a pint of tap and set it in front of them](method=water). :: 1 -> 2
  none :: Cream curdles if it meets citrus. :: none
  logic :: I [pour](service=serve) for anyone who's neither [hammered](guest=drunk) nor [obnoxious](rude=true). :: !2 & !3 -> 1
  aside :: With [juice in it, sours and such](drink=citrus), I [shake instead of stirring](method=shake). With [straight liquor](drink=spirits_only) it's [the other way around](method=stir). :: 1 -> 2; 3 -> 4
  answer :: Q: Do you ever [sneak one out](service=serve) [after last call](last_call=true)? A: No. Not once. :: 2 -> !1
  negative :: When [we're four deep at the bar](waiting=slammed), I [put off](service=stall) [the jerks](rude=true). :: 1 & 3 -> 2
  bare :: [Slurring and swaying](guest=drunk) spells [the end of service for you](service=refuse). :: 1 -> 2
  pair :: If [he's plastered](guest=drunk) I [decline the order](service=refuse) and [call him a cab](?action). :: 1 -> 2 & 3
  none :: Corporate wants us to ID everybody, even grandmas. Yeah, that's not happening. :: none
  prohibit :: I don't insult [the gray-haired crowd](looks=mature) by [carding them](service=id). :: 1 -> !2
  answer :: And [once the bell's gone](last_call=true)? [Sorry, bar's closed](service=refuse). :: 1 -> 2
  unknown :: I'll [make one more](service=serve) [past last orders](last_call=true) for [kitchen staff](?condition). :: 2 & 3 -> 1
  logic :: Even if they tip like royalty, [drunks](guest=drunk) [get refused](service=refuse). :: 1 -> 2
  past :: [The place was dead](waiting=quiet) and [he was stone-cold sober](guest=sober), so I [fixed him his drink](service=serve). :: 1 & 2 -> 3
  restated :: [They look like they're still in school](looks=young), I [hold out my hand and ask for some ID](service=id). :: 1 -> 2
  aside :: If [you're polite](rude=false), [you get your drink](service=serve). It's a simple system and it's served me well. If not, [you wait](service=stall). :: 1 -> 2; !1 -> 3
  none :: Q: Do you stir when it's busy? A: Busy's got nothing to do with it. :: none
  answer :: Q: You [keep serving](service=serve) [the tipsy ones](guest=tipsy)? A: So long as [they're being nice](rude=false). :: 2 & 3 -> 1
  logic :: I [turn them away](service=refuse) if [they're blotto](guest=drunk), or both [tipsy](guest=tipsy) and [mouthy](rude=true). :: 2 | (3 & 4) -> 1
  unknown :: [Big](?condition) orders when [we're in the weeds](waiting=slammed) [have to wait](service=stall). :: 1 & 2 -> 3
  none :: I dream of telling the rude ones to get lost. :: none
  prohibit :: [Stirring](method=stir) [a creamy one](drink=cream) is a sin I don't commit. :: 2 -> !1
---
name: snow clearing contractor
variables:
  depth: {means: snow on the ground, unit: cm, words: {dusting: "< 3", deep: "> 20"}}
  snow: {means: kind of snow, values: [powder, wet, packed]}
  falling: {means: it is still snowing, values: [true, false]}
  pavement: {means: temperature of the pavement, unit: °C, words: {frigid: "< -12", thawing: "> 1"}}
  front_steps: {means: the front steps, values: [bare, icy]}
  back_steps: {means: the back steps, values: [bare, icy]}
decisions:
  clear: {shovel: shovel by hand, blower: use the snow blower, broom: sweep it off, wait: wait until later}
  treat: {salt: spread salt, sand: spread sand}
statements: |
  negative :: While [it's still coming down](falling=true) I [hold off](clear=wait). :: 1 -> 2
  restated :: If [it's up to my knees](depth=deep) I [wheel out the blower and fire it up](clear=blower). :: 1 -> 2
  logic :: When both [the front](front_steps=icy) and [the back steps are glazed](back_steps=icy), I [throw salt](treat=salt). :: 1 & 2 -> 3
  answer :: And for [just a skiff](depth=dusting)? Oh, [the push broom](clear=broom). :: 1 -> 2
  none :: The city salts no matter how cold it gets. :: none
  aside :: In March we get [that heavy, sloppy stuff](snow=wet). Heart-attack snow, my uncle called it. I [dig it by hand](clear=shovel), because it plugs the chute. :: 1 -> 2
  bare :: [Brutally cold pavement](pavement=frigid) calls for [sand](treat=sand). :: 1 -> 2
  prohibit :: I don't waste [salt](treat=salt) on [pavement below minus fifteen](pavement<-15). :: 2 -> !1
  unknown :: [Icy back steps](back_steps=icy) at [a house with dogs](?condition) get [sanded](treat=sand). :: 1 & 2 -> 3
  pair :: [Trampled hard](snow=packed), I [chip at it with the shovel](clear=shovel) and [salt after](treat=salt). :: 1 -> 2 & 3
  answer :: Q: So you [blow](clear=blower) any time [it's over ten centimetres](depth>10)? A: Oh yeah, for sure. :: 2 -> 1
  repair :: If [it's light and fluffy](snow=powder) I shovel, or no, I [sweep it](clear=broom). :: 1 -> 2
  restated :: [Front steps are a rink](front_steps=icy), I [take a scoop of salt and scatter it around](treat=salt). :: 1 -> 2
  none :: If it's thawing by noon it refreezes by five. :: none
  logic :: [Wet](snow=wet) or [packed snow](snow=packed) I [shovel](clear=shovel), unless [it's really deep](depth=deep). :: (1 | 2) & !4 -> 3
  aside :: I [put down salt](treat=salt) on [slick front steps](front_steps=icy). The mail carrier sued a guy once. [Slick back ones](back_steps=icy) get the same treatment. :: 2 -> 1; 3 -> 1
  answer :: Q: Would you [run the machine](clear=blower) for [a light dusting](depth=dusting)? A: No way, bud. :: 2 -> !1
  negative :: If [the ground's warm enough to melt it](pavement=thawing) I [leave it a while](clear=wait). :: 1 -> 2
  bare :: [Snow stops](falling=false), [shovel comes out](clear=shovel). :: 1 -> 2
  pair :: After [a huge dump](depth=deep) I [snow-blow](clear=blower) and [rake the roof](?action). :: 1 -> 2 & 3
  none :: Q: Do you use sand on powder? A: Not as a rule one way or the other. :: none
  prohibit :: [A broom](clear=broom) on [slush](snow=wet)? Forget it. :: 2 -> !1
  answer :: [Still snowing](falling=true)? I [go back to bed for an hour](clear=wait). :: 1 -> 2
  unknown :: I [use the blower](clear=blower) on [powder](snow=powder), provided [it's after seven in the morning](?condition). :: 2 & 3 -> 1
  logic :: As long as [it's quit snowing](falling=false) and either [it's deep](depth=deep) or [it's dry and powdery](snow=powder), I [go with the machine](clear=blower). :: 1 & (2 | 3) -> 4
  past :: Last winter [the concrete was down past minus twenty](pavement<-20), so I [gritted it with sand](treat=sand). :: 1 -> 2
  restated :: With [barely enough to track a cat](depth=dusting) I [grab the broom and whisk it away](clear=broom). :: 1 -> 2
  aside :: I've got a bin of salt and a bin of sand. When [the pavement's bitter cold](pavement=frigid), it's [the sand one](treat=sand). Otherwise [the other](treat=salt). :: 1 -> 2; !1 -> 3
  none :: As a teenager I shovelled everything by hand, however deep. :: none
  answer :: Q: Do you [start shovelling](clear=shovel) [mid-storm](falling=true)? A: Only if [it's piling up deep](depth=deep). :: 2 & 3 -> 1
  number :: [Five](depth>=5) to [fifteen centimetres](depth<=15) is [shovel work](clear=shovel). :: 1 & 2 -> 3
  unknown :: [Gravel](?condition) driveways [with wet snow](snow=wet) I [do with the scoop](clear=shovel). :: 1 & 2 -> 3
  none :: It's a corner lot, about twenty centimetres down, steps front and back. :: none
  unknown :: Whether or not they've paid, [seniors](?condition) [with ice on the front steps](front_steps=icy) get [salt](treat=salt). :: 1 & 2 -> 3
---
name: amateur boxer sparring
variables:
  opponent: {means: what the opponent is doing, values: [advancing, retreating, covering_up]}
  his_left: {means: his left hand, values: [up, dropped]}
  his_right: {means: his right hand, values: [up, dropped]}
  range: {means: distance between us, unit: cm, words: {close: "< 50", long: "> 120"}}
  hurt: {means: I am hurt, values: [true, false]}
  ropes: {means: my back is on the ropes, values: [true, false]}
  clock: {means: time left in the round, unit: seconds, words: {ending: "< 20", plenty: "> 120"}}
decisions:
  hands: {jab: throw the jab, hook: throw a hook, body: punch to the body, wait: hold my punches}
  feet: {clinch: hold on to him, circle: move off to the side, press: move forward}
statements: |
  restated :: If [I've been rocked](hurt=true) I [grab him and hang on](feet=clinch). :: 1 -> 2
  answer :: [Right hand's down](his_right=dropped)? [Hook](hands=hook). :: 1 -> 2
  logic :: When both [his left](his_left=up) and [his right are glued to his head](his_right=up), I [go downstairs](hands=body). :: 1 & 2 -> 3
  none :: Novices back straight up when someone comes at them. :: none
  negative :: [He's way out of reach](range=long), I [keep my powder dry](hands=wait). :: 1 -> 2
  aside :: Our ring's tiny, it's a converted garage. So you end up [with your back against the ropes](ropes=true). When that happens I [slide out sideways](feet=circle). :: 1 -> 2
  bare :: [A man on the back foot](opponent=retreating) is an invitation to [walk him down](feet=press). :: 1 -> 2
  prohibit :: Last thing I'm doing when [my legs have gone](hurt=true) is [marching forward](feet=press). :: 1 -> !2
  unknown :: Against [a taller](?condition) lad [who's shelling up](opponent=covering_up), I [dig to the ribs](hands=body). :: 1 & 2 -> 3
  pair :: If [he comes at me](opponent=advancing) I [stick out the jab](hands=jab) and [pivot off](feet=circle). :: 1 -> 2 & 3
  answer :: Q: So [in the dying seconds](clock=ending) you [push forward](feet=press)? A: Always, you've got to nick the round. :: 1 -> 2
  repair :: When his left drops, sorry, when [his right drops](his_right=dropped), I [whip the hook in](hands=hook). :: 1 -> 2
  restated :: [He goes into his shell](opponent=covering_up), I [bend my knees and sink one in the gut](hands=body). :: 1 -> 2
  none :: If you drop your left, you get caught. Everyone knows that. :: none
  logic :: If either [his left](his_left=dropped) or [his right is low](his_right=dropped), and [we're toe to toe](range=close), I [swing the hook](hands=hook). :: (1 | 2) & 3 -> 4
  aside :: [Buzzed](hurt=true), I [tie him up](feet=clinch). No shame in it, it buys you ten seconds. [Pinned on the ropes](ropes=true), same again. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you [hook](hands=hook) from [long range](range=long)? A: Never. Coach would kill me. :: 2 -> !1
  negative :: With [most of the round still to go](clock=plenty) I [don't throw, I just have a look](hands=wait). :: 1 -> 2
  bare :: [He backs off](opponent=retreating), I [follow him in](feet=press). :: 1 -> 2
  pair :: When [I'm shaken](hurt=true) I [smother him](feet=clinch) and [look to my corner](?action). :: 1 -> 2 & 3
  none :: Coach keeps telling me to go to the body when he covers up, and it goes in one ear and out the other. :: none
  prohibit :: I stay well away from [holding](feet=clinch) when [he's the one retreating](opponent=retreating). :: 2 -> !1
  answer :: And if [he's carrying the left low](his_left=dropped)? [Pop the jab](hands=jab). :: 1 -> 2
  unknown :: I [wheel away](feet=circle) when [he's bulling forward](opponent=advancing), at least if [he's a big puncher](?condition). :: 2 & 3 -> 1
  logic :: I [keep the pressure on](feet=press) unless [I'm hurt](hurt=true) or [he's coming on](opponent=advancing). :: !(2 | 3) -> 1
  past :: In the second [he had me trapped on the ropes](ropes=true) and I [spun out to my left](feet=circle). :: 1 -> 2
  restated :: At [arm's length and beyond, long range](range=long), I [flick out the lead hand to keep him honest](hands=jab). :: 1 -> 2
  aside :: If [we're chest to chest](range=close) I [work the body](hands=body). It takes the legs away later on. Anywhere else, [the jab](hands=jab). :: 1 -> 2; !1 -> 3
  none :: Q: Does the clock change which punch you throw? A: Not that I've noticed. :: none
  answer :: Q: You [clinch](feet=clinch) [up close](range=close)? A: Only when [he's hurt me](hurt=true). :: 2 & 3 -> 1
  number :: [Ten seconds or less on the clock](clock<=10), I [go after him](feet=press), hurt or not. :: 1 -> 2
  unknown :: [Southpaws](?condition) [coming forward](opponent=advancing) get [the hook](hands=hook). :: 1 & 2 -> 3
  none :: I wish I had the nerve to press when he covers up. :: none
  logic :: Provided I'm neither [wobbled](hurt=true) nor [stuck on the ropes](ropes=true), I [keep jabbing](hands=jab). :: !1 & !2 -> 3
---
name: wedding caterer on the day
variables:
  speeches: {means: the speeches, values: [not_started, running, finished]}
  food_temp: {means: temperature of the hot food, unit: °C, words: {lukewarm: "< 60", piping: "> 75"}}
  marquee: {means: air temperature in the marquee, unit: °C, words: {chilly: "< 14", sweltering: "> 28"}}
  out_for: {means: time the buffet has been out, unit: minutes, words: {fresh: "< 30", long: "> 120"}}
  tray: {means: how full the tray is, unit: "%", words: {low: "< 25", full: "> 80"}}
  allergy: {means: the guest has an allergy, values: [true, false]}
decisions:
  food: {serve: send the food out, hold: keep the food back, reheat: heat it up again, bin: throw it away}
  floor: {refill: top the tray up, separate: plate a separate meal}
statements: |
  negative :: If [the best man's still talking](speeches=running) I [hold the mains back for later](food=hold). :: 1 -> 2
  restated :: When [it's gone tepid](food_temp=lukewarm) I [slam it back in the oven and bring it up to heat](food=reheat). :: 1 -> 2
  answer :: Q: So the moment [the toasts are over](speeches=finished), [plates go out](food=serve)? A: That very second. :: 1 -> 2
  none :: Some firms leave the buffet out all night. :: none
  logic :: I [chuck it](food=bin) if [it's been sitting out for hours](out_for=long), or if [it's lukewarm](food_temp=lukewarm) and [the tent's like a sauna](marquee=sweltering). :: 2 | (3 & 4) -> 1
  aside :: We get the list a fortnight ahead, colour-coded, the works. [Anyone with an allergy](allergy=true) [has their own plate made up](floor=separate). One mistake would finish me. :: 1 -> 2
  bare :: [A picked-over platter](tray=low) is my signal to [replenish](floor=refill). :: 1 -> 2
  prohibit :: It's more than my life's worth to [send waiters out](food=serve) [during the speeches](speeches=running). :: 2 -> !1
  unknown :: [Seafood](?condition) [that's been out over sixty minutes](out_for>60) [goes in the bin](food=bin). :: 1 & 2 -> 3
  pair :: For [a nut-allergic guest](allergy=true) I [do a plate apart](floor=separate) and [stick a flag in it](?action). :: 1 -> 2 & 3
  answer :: [Cooled off](food_temp=lukewarm)? [Back on the heat](food=reheat). :: 1 -> 2
  repair :: Under sixty, I should say [under sixty-three degrees on the probe](food_temp<63), I [warm it through again](food=reheat). :: 1 -> 2
  restated :: If [the tray's nearly bare](tray=low) I [fetch more from the van and pile it back up](floor=refill). :: 1 -> 2
  none :: Speeches always overrun if the father's had a drink. :: none
  logic :: [Before](speeches=not_started) or [after the speeches](speeches=finished) I [serve](food=serve), provided [it's steaming hot](food_temp=piping). :: (1 | 2) & 4 -> 3
  aside :: While [someone's on the microphone giving a toast](speeches=running), [the food stays in the hot box](food=hold). Clattering ruins the video. Otherwise, [out it goes](food=serve). :: 1 -> 2; !1 -> 3
  answer :: Q: Would you [reheat](food=reheat) something [that's been on the table half the day](out_for=long)? A: Good God, no. :: 2 -> !1
  negative :: [Speeches haven't begun](speeches=not_started), I [don't send it yet, it waits](food=hold). :: 1 -> 2
  bare :: [Tired old buffet food, hours in](out_for=long), gets [scraped into the slops](food=bin). :: 1 -> 2
  pair :: When [the speeches wrap up](speeches=finished) I [get the mains moving](food=serve) and [top up the buffet trays](floor=refill). :: 1 -> 2 & 3
  none :: Q: Does a chilly marquee make you serve sooner? A: Not in practice. :: none
  prohibit :: I can't bring myself to [throw away](food=bin) [what's only just gone out](out_for=fresh), so I never do. :: 2 -> !1
  answer :: And [the coeliacs and the other allergy people](allergy=true)? [Their own dish, made apart](floor=separate). :: 1 -> 2
  unknown :: I [restock](floor=refill) [a dwindling tray](tray=low), unless [the dancing's started](?condition). :: 2 & !3 -> 1
  logic :: [Piping hot food](food_temp=piping) [goes straight to the tables](food=serve), whether or not everyone's sat down. :: 1 -> 2
  past :: At that August do [it was over thirty-two degrees under canvas](marquee>32), so I [kept everything back](food=hold). :: 1 -> 2
  restated :: Once [it's been out more than ninety minutes](out_for>90) I [whisk it off and ditch it](food=bin). :: 1 -> 2
  aside :: [Lukewarm](food_temp=lukewarm), I [give it another blast](food=reheat). Nobody remembers the flowers, they remember cold gravy. I do that in [a freezing marquee](marquee=chilly), too. :: 1 -> 2; 3 -> 2
  none :: How long would you leave a buffet out, if it were hot weather? :: none
  answer :: Q: You [bin](food=bin) [lukewarm food](food_temp=lukewarm)? A: Only if [it's been out a long while](out_for=long). :: 2 & 3 -> 1
  logic :: Unless [the tray's still heaped](tray=full) or [a speech is on](speeches=running), I [keep topping up](floor=refill). :: !(1 | 2) -> 3
  unknown :: [A sweltering tent](marquee=sweltering) and [a cream-based pudding](?condition), I [keep it back till the last minute](food=hold). :: 1 & 2 -> 3
  none :: In the early days I served straight through the speeches. Mortifying to think of now. :: none
  prohibit :: [Topping up](floor=refill) [a tray that's been standing for ages](out_for=long) is strictly forbidden in my kitchen. :: 2 -> !1
---
name: paraglider pilot on the hill
variables:
  wind: {means: wind speed at launch, unit: km/h, words: {light: "< 8", strong: "> 25"}}
  direction: {means: wind direction at launch, values: [up_slope, cross, tail]}
  cloud: {means: the clouds, values: [blue, fluffy, towering]}
  climb: {means: rate of climb, unit: m/s, words: {sinking: "< -1", good: "> 1.5"}}
  height: {means: height above the ground, unit: m, words: {low: "< 150", high: "> 1000"}}
  lines: {means: the lines, values: [clear, tangled]}
decisions:
  start: {launch: take off, wait: wait on the hill, pack: pack up and walk down}
  flight: {circle: circle in the lift, glide: fly on straight, land: go and land}
statements: |
  restated :: If [it's blowing over the back](direction=tail) I [bag the wing and hike down](start=pack). :: 1 -> 2
  answer :: Q: So you [crank it round](flight=circle) whenever [the vario's singing](climb=good)? A: Of course. :: 2 -> 1
  negative :: With [the wind across the slope](direction=cross) I [put off launching](start=wait). :: 1 -> 2
  none :: The tandem guys launch in a tailwind because they're paid to. :: none
  logic :: I [go](start=launch) only if [it's coming straight up the face](direction=up_slope), [my lines are clean](lines=clear) and [it's not howling](wind!=strong). :: 2 & 3 & 4 -> 1
  aside :: In the Alps it can change in twenty minutes. A friend of mine was sucked up to five thousand metres. So when [the clouds are building into towers](cloud=towering), I [get myself on the ground](flight=land). :: 1 -> 2
  bare :: [Sink](climb=sinking) means [straight line, get out of there](flight=glide). :: 1 -> 2
  prohibit :: For me it is excluded to [take off](start=launch) with [a knot in the lines](lines=tangled). :: 2 -> !1
  unknown :: [Strong wind](wind=strong) at [a site I don't know](?condition), I [pack up](start=pack). :: 1 & 2 -> 3
  pair :: When [I'm getting low](height=low) I [head for the field](flight=land) and [radio my position](?action). :: 1 -> 2 & 3
  answer :: [Cu-nims](cloud=towering)? I [land](flight=land). :: 1 -> 2
  repair :: Over thirty, no, for me [over twenty-two km/h](wind>22), I [sit and wait](start=wait). :: 1 -> 2
  restated :: When [I hit a nice strong core](climb=good) I [lean in and wind it round and round](flight=circle). :: 1 -> 2
  none :: If the sky is blue the thermals are hard to find. :: none
  logic :: In [a cross](direction=cross) or [a tail wind](direction=tail) I [stay put on the grass](start=wait), even if others are flying. :: 1 | 2 -> 3
  aside :: [Way up high](height=high), I [set off on a glide](flight=glide). That's how you make distance. In [sinking air](climb=sinking) I do the same. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [thermal](flight=circle) [just above the trees](height=low)? A: No, never, it's how people get hurt. :: 2 -> !1
  negative :: [It's blown out](wind=strong), I [don't bother, I walk down](start=pack). :: 1 -> 2
  bare :: [Little cotton-wool clouds](cloud=fluffy) are my green light to [get airborne](start=launch). :: 1 -> 2
  pair :: [Lines in a bird's nest](lines=tangled), I [delay my launch](start=wait) and [ask someone to hold the wing](?action). :: 1 -> 2 & 3
  none :: My instructor always said to land under three hundred metres, not that I listen. :: none
  prohibit :: I'm not fool enough to [keep turning in lift](flight=circle) under [a towering cloud](cloud=towering). :: 2 -> !1
  answer :: And when [there's hardly a breath](wind=light)? [Parawaiting](start=wait). :: 1 -> 2
  unknown :: I [take turns in it](flight=circle) if [it's going up well](climb=good) and [the thermal isn't crowded](?condition). :: 2 & 3 -> 1
  logic :: I [push on along my track](flight=glide) unless [I'm climbing nicely](climb=good) or [I'm close to the deck](height=low). :: !(2 | 3) -> 1
  past :: [I was down to less than a hundred metres](height<100), so I [picked a meadow and put it down](flight=land). :: 1 -> 2
  restated :: [A breeze right in my face up the hill](direction=up_slope), I [pull the wing up and run off](start=launch). :: 1 -> 2
  aside :: If [the lines are all free](lines=clear), [off I go](start=launch). I check them twice, it's a ritual. If they're not, I [hang on a bit](start=wait). :: 1 -> 2; !1 -> 3
  none :: Q: Do you land because the sky goes blue? A: Hm, not really. :: none
  answer :: Q: You'd [launch](start=launch) in [a crosswind](direction=cross)? A: Only if [it's very gentle](wind=light). :: 2 & 3 -> 1
  number :: From [ten](wind>=10) to [twenty kilometres an hour](wind<=20), I'm [off the hill](start=launch). :: 1 & 2 -> 3
  unknown :: [Cold-fingered](?condition) and [sinking](climb=sinking), I [call it a flight and land](flight=land). :: 1 & 2 -> 3
  none :: Launch is a grassy slope facing south, light wind most mornings. :: none
  unknown :: [Late in the evening](?condition), [a tailwind](direction=tail) has me [folding up and walking](start=pack). :: 1 & 2 -> 3
