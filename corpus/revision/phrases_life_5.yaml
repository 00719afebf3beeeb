name: tennis rally
variables:
  rival: {means: where the opponent stands, values: [net, midcourt, baseline]}
  depth: {means: depth of the incoming ball, values: [short, deep]}
  bounce: {means: height of the bounce, unit: cm, words: {low: "< 40", high: "> 150"}}
  pace: {means: speed of the incoming ball, unit: km/h, words: {slow: "< 50", fast: "> 120"}}
  side: {means: which side the ball comes to, values: [forehand, backhand]}
  balanced: {means: I am on balance, values: [true, false]}
  rally: {means: length of the rally, unit: shots, words: {short: "< 3", long: "> 15"}}
  break_point: {means: I face a break point, values: [true, false]}
decisions:
  shot: {lob: hit a lob, drop: play a drop shot, drive: hit the ball hard, slice: hit with backspin}
  move: {approach: go to the net, stay: stay where I am, retreat: move back}
phrases: |
  rival=net :: she's come in to volley | he's crowding the tape | they've rushed all the way forward
  rival=midcourt :: he's caught in no man's land | she's halfway in | they're stranded around the service line
  rival=baseline :: he's camped at the back | she's hugging the back line | they're pinned at the rear of the court
  rival!=net :: he hasn't come in to volley | she's staying away from the tape
  depth=short :: it lands inside the service box | the ball barely makes it over | it drops well in front of me
  depth=deep :: it lands on my baseline | the ball has great length | it pitches right at the back
  bounce=low :: it skids through at my ankles | the ball hardly gets up | I'm digging it off my shoelaces
  bounce=high :: it kicks above my shoulder | the ball leaps up round my ears | it rears off the court
  pace=slow :: it's a floater | there's nothing on the ball | a powder-puff shot comes over
  pace=fast :: a bullet comes at me | she's absolutely crushed it | it's a rocket
  side=forehand :: it's on my forehand wing | they feed my FH
  side=backhand :: they pick on my backhand | it comes to my BH wing
  balanced=true :: my feet are set | I'm steady and planted | I have a solid base
  balanced=false :: I'm wrong-footed | I'm toppling sideways | lunging and stumbling
  rally=short :: the point has only just begun | right after the serve | one stroke in
  rally=long :: we've been trading blows forever | a lung-busting exchange | the point goes on and on
  break_point=true :: it's 30-40 on my serve | I'm a point from dropping serve | ad out when I'm serving
  break_point=false :: my serve's in no danger on this point | I'm serving at forty-love
  shot=lob :: loft it over her head | throw up a high one | hoisted it over him
  shot=drop :: feather it just over | play a dropper | dink it so it dies by the net
  shot=drive :: rip it | give it a wallop | tee off on it
  shot=slice :: chop under it | knife it back | use underspin
  move=approach :: charge in | follow it in to volley | close on the tape
  move=stay :: hold my ground | keep my position | don't shift from the spot
  move=retreat :: backpedal | give ground | drop off towards the fence
  ?condition :: the opponent is left-handed | the net is sagging | the balls are new | my strings are loose | the sun is in my eyes | we're on clay | the opponent is off balance | the set has been long | the umpire is strict | my grip is sweaty | my parents are watching
  ?action :: challenge the call | change rackets | towel off | measure the net | grunt | bounce the ball three times | call the trainer | eat an energy bar
---
name: club badminton doubles
variables:
  shuttle: {means: height of the shuttle, values: [above_net, net_height, below_net]}
  partner: {means: where my partner is, values: [front, back, beside]}
  gap: {means: there is a gap between the opponents, values: [true, false]}
  going_out: {means: the shuttle will land out, values: [true, false]}
  serving: {means: our side is serving, values: [true, false]}
  margin: {means: difference between the two scores, unit: points, words: {small: "< 2", large: "> 8"}}
  rivals: {means: skill of the opponents, values: [weak, equal, strong]}
decisions:
  stroke: {smash: smash it, lift: lift it high to the back, net: play a soft net shot, leave: let it drop}
  talk: {claim: call it as mine, cede: tell my partner to take it}
phrases: |
  shuttle=above_net :: the bird's sitting up high | it's floating over my head | I can take it well over the tape
  shuttle=net_height :: the bird is level with the tape | I meet it just at cord level
  shuttle=below_net :: the bird has dropped to my knees | it's almost on the floor | I'm taking it from under the tape
  shuttle!=below_net :: it's at tape level or higher | the bird hasn't dipped under the cord
  partner=front :: my teammate's up at the net | she's covering the forecourt for us | my other half of the pair has moved in
  partner=back :: my teammate's in the rear court | he's covering deep for us
  partner=beside :: we're side by side | my teammate is level with me | she's alongside me
  partner!=front :: my teammate isn't in the forecourt
  gap=true :: they've left the middle open | there's a hole in between the pair | they're split wide apart
  gap=false :: they've closed the middle | their pair is shoulder to shoulder | no daylight between the two of them
  going_out=true :: it's sailing long | it's drifting wide | it will miss the line
  going_out=false :: it's dropping in | it'll catch the line | it's heading inside the court
  serving=true :: it's our service | I'm putting the bird in play | my teammate is about to serve
  serving=false :: we're receiving | they've got the serve | we're on return
  margin=small :: it's neck and neck | nothing in it | a nail-biter of a scoreline
  margin=large :: it's a blowout | the score's completely lopsided | one side is miles clear
  rivals=weak :: they're rabbits | we're up against beginners | the other pair can hardly hit it
  rivals=equal :: we're evenly matched | they're about our standard
  rivals=strong :: they're county standard | we're outclassed | the other pair are seriously good
  rivals!=strong :: they're no great shakes | the other pair aren't better than us
  stroke=smash :: bury it | hammer it down | put it away with an overhead
  stroke=lift :: hoist it to the rear court | send it up and deep | clear it underarm
  stroke=net :: tumble it over the tape | play a hairpin | just tickle it over
  stroke=leave :: let it go | watch it fall | pull my racket out of the way
  talk=claim :: yell got it | shout that I'm taking it | call my ball
  talk=cede :: shout yours | tell her to have it | call him onto it
  ?condition :: the shuttle is broken | the ceiling is low | my partner is late | the opponents are brothers | there's a gap in the net | the hall is draughty | the floor is slippery | my racket is heavy | we've booked an hour | the lights are flickering | my wrist is sore
  ?action :: change the shuttle | call the score | tell my partner a joke | swap ends | restring my racket | wipe the floor | shake hands | book next week's court
---
name: a round of golf
variables:
  lie: {means: where the ball lies, values: [fairway, rough, bunker, green]}
  pin: {means: distance to the flag, unit: m, words: {near: "< 30", far: "> 200"}}
  water: {means: there is water in front of the green, values: [true, false]}
  wind: {means: wind speed, unit: km/h, words: {calm: "< 8", strong: "> 35"}}
  trees: {means: trees block my line, values: [true, false]}
  card: {means: my score against par, values: [under, level, over]}
  behind: {means: the group behind is waiting, values: [true, false]}
  miss: {means: which way my last shot missed, values: [left, right]}
decisions:
  plan: {attack: aim for the green, lay_up: play short for safety, drop: take a penalty drop}
  club: {longer: take a longer club, same: keep this club, shorter: take a shorter club}
phrases: |
  lie=fairway :: I'm on the short stuff | I've split the middle off the tee | sitting on the mown strip
  lie=rough :: I'm in the cabbage | buried in long grass | it's in the thick stuff
  lie=bunker :: I'm on the beach | in a sand trap | plugged in the sand
  lie=green :: I'm on the dance floor | it's on the putting surface | I've got a putt
  lie!=bunker :: I've stayed out of the sand | anywhere but a trap
  pin=near :: it's just a little chip to the hole | the stick is a few paces off | I'm almost at the cup
  pin=far :: the stick's a speck in the distance | I'm a mile from the hole | a long way out
  pin>150 :: more than 150 metres to the hole
  water=true :: a pond guards the front | I have to carry the lake | there's a burn short of the putting surface
  water=false :: it's dry land all the way in | no pond to carry | nothing wet between me and the hole
  wind=calm :: the flag hangs limp | not a breath of air | it's dead still on the course
  wind=strong :: it's blowing a hoolie | the flagstick is bending | a three-club gale
  trees=true :: I'm stuck behind an oak | pines are in the way | branches shut off the shot
  trees=false :: I have an open look past the woods | no timber in the way | an unobstructed line
  card=under :: I'm in red numbers | more birdies than bogeys | I'm beating par
  card=level :: I'm even for the round | nothing but pars so far
  card=over :: I'm plus six | bogeys have piled up on my card | I've dropped shots to par
  card!=over :: I'm par or better
  behind=true :: the next fourball is leaning on their clubs | we're holding people up | the following players are kicking their heels
  behind=false :: there's nobody following us | we're not holding anyone up
  miss=left :: my last one finished left of target | I just tugged one leftwards
  miss=right :: the previous one leaked out right | I blocked it off to the right
  plan=attack :: go for it | fire at the pin | have a crack at the putting surface
  plan=lay_up :: bunt it short of the trouble | settle for a safe one down to wedge range | laid up
  plan=drop :: declare it unplayable | take relief and add a stroke
  club=longer :: club up | take more stick | swap the seven iron for a five
  club=same :: stick with what's in my hand | don't change irons
  club=shorter :: club down | take less stick | switch from a wood to a wedge
  ?condition :: the green is fast | the flag is yellow | my partner is in the bunker | the group in front is slow | my water bottle is empty | the trees are in blossom | the ball is scuffed | I hear thunder | the clubhouse is far | it's a dogleg | there's money on the game
  ?action :: rake the bunker | clean the club | replace my divot | shout fore | take a practice swing | mark my card | hire a buggy | join another golf society
---
name: running a marathon
variables:
  split: {means: my pace against the plan, values: [behind, on_target, ahead]}
  heart: {means: heart rate, unit: bpm, words: {low: "< 130", high: "> 175"}}
  covered: {means: distance run so far, unit: km, words: {little: "< 5", most: "> 37"}}
  thirsty: {means: I am thirsty, values: [true, false]}
  cramp: {means: I have cramp, values: [true, false]}
  air: {means: air temperature, unit: C, words: {cold: "< 6", hot: "> 26"}}
  pack: {means: I am running in a group, values: [true, false]}
  station: {means: distance to the next aid station, unit: m, words: {near: "< 150", far: "> 3000"}}
decisions:
  pace: {faster: speed up, hold: hold my pace, slower: slow down, quit: drop out of the race}
  fuel: {drink: drink water, gel: eat an energy gel, nothing: take nothing}
phrases: |
  split=behind :: I'm down on schedule | my splits are slipping | I'm losing time against my goal
  split=on_target :: I'm hitting my splits exactly | bang on schedule | right on goal pace
  split=ahead :: I've got time in the bank | I'm up on schedule | I went out quicker than intended
  split!=behind :: I'm on schedule or better | I haven't lost any time to the plan
  heart=low :: my pulse is just ticking over | I'm in zone one | my ticker's barely working
  heart=high :: my pulse is hammering | I'm redlining on the HR monitor | my heart's about to burst out of my chest
  covered=little :: in the opening mile | I've barely crossed the start mat | it's early in the race
  covered=most :: on the home straight | the finish is almost in sight | with next to nothing left to run
  thirsty=true :: my mouth's like sandpaper | I'm gagging for a drink | I'm spitting feathers
  thirsty=false :: I'm well hydrated | I've no urge to drink | my thirst is quenched
  cramp=true :: my calf has seized | a charley horse | my hamstring is in spasm
  cramp=false :: my muscles are loose | the spasm has let go | nothing's seizing
  air=cold :: it's a frosty morning | there's a real bite in the air | near-freezing conditions
  air=hot :: it's a scorcher | the day's turned into a furnace | we're in a heatwave
  pack=true :: I'm tucked into a bunch | there are runners all round me | I'm with the pacer's flock
  pack=false :: I'm out on my own | not another runner near me | I've been left to plough a lone furrow
  station=near :: the drinks table is just ahead | I can see the volunteers with cups | I'm coming right up on a water stop
  station=far :: there's no water stop for miles | the next table is a long way on
  pace=faster :: pick it up | put in a surge | kicking on
  pace=hold :: keep the same rhythm | stay metronomic | run even splits
  pace=slower :: rein it in | back off a touch | throttle back
  pace=quit :: take a DNF | step off the course for good | threw in the towel
  fuel=drink :: grab a cup and swig | take on fluids | have a sip from the bottle
  fuel=gel :: suck down a Gu | squeeze a carb sachet into my mouth
  fuel=nothing :: run past the table empty-handed | skip the refreshments | go without
  ?condition :: my friend has cramp | the water is cold | the course is hilly | the crowd is cheering | my watch has died | my lace is undone | the aid station is crowded | my bib is crooked | the air is polluted | I slept badly | the group is chatty
  ?action :: pour water over my head | wave to my family | drop my gloves | check my watch | stretch | put on sunscreen | thank the marshals | use the portaloo
---
name: sailing a small yacht
variables:
  wind: {means: wind strength, unit: knots, words: {light: "< 6", strong: "> 22"}}
  heel: {means: how far the boat leans, unit: degrees, words: {slight: "< 5", steep: "> 25"}}
  sea: {means: sea state, values: [flat, choppy, rough]}
  depth: {means: depth of water, unit: m, words: {shallow: "< 3", deep: "> 25"}}
  tide: {means: the tide, values: [rising, slack, falling]}
  luffing: {means: the sail is flapping, values: [true, false]}
  seasick: {means: the crew is seasick, values: [true, false]}
  visibility: {means: visibility, unit: km, words: {poor: "< 1", good: "> 10"}}
decisions:
  canvas: {reef: reduce sail, unreef: set more sail, trim: pull the sheet in, ease: let the sheet out}
  course: {hold: keep the course, tack: turn through the wind, harbour: return to harbour}
phrases: |
  wind=light :: we're all but becalmed | only a zephyr | the breeze has died away
  wind=strong :: it's honking | a force seven | it's howling in the rigging
  wind!=strong :: it's not blowing hard
  heel=slight :: she's sitting upright | the mast is nearly vertical | hardly any tilt
  heel=steep :: the rail's under water | she's on her ear | we're tipped right over
  sea=flat :: it's a millpond | glassy water | barely a ripple
  sea=choppy :: lots of short little waves | it's a bit lumpy | a slight slop
  sea=rough :: huge breakers | mountainous waves | green water is crashing over the bow
  sea!=rough :: the waves are nothing serious | there's no big sea running
  depth=shallow :: there's next to nothing under the keel | we're about to touch bottom | we're over a shoal
  depth=deep :: fathoms to spare beneath us | the sounder can't find the bottom | loads of water under the keel
  tide=rising :: on the flood | the water's coming in | the tide is making
  tide=slack :: at the stand between ebb and flood | the stream has paused at the turn
  tide=falling :: on the ebb | the water's going out | the mudbanks are uncovering
  luffing=true :: the jib's flogging | the main is shaking like washing | the canvas is slatting
  luffing=false :: the main is drawing nicely | the canvas is full and quiet | the jib has stopped shaking
  seasick=true :: my crew's green about the gills | they're feeding the fish over the side | everyone aboard is queasy
  seasick=false :: the crew have their sea legs | all stomachs aboard are settled
  visibility=poor :: it's a pea-souper | fog's rolled in | I can barely make out the bow
  visibility=good :: you can see for miles | a crisp horizon | the far coast stands out sharply
  canvas=reef :: shorten down | roll away some genoa | tuck a slab in the main
  canvas=unreef :: shake out the reef | hoist extra canvas | unroll the whole genoa
  canvas=trim :: sheet in | grind the jib tighter | haul on the mainsheet
  canvas=ease :: dump the mainsheet | pay out some sheet | slacken the jib
  course=hold :: steady as she goes | stay on this heading
  course=tack :: go about | call lee-ho | put her bow across the breeze
  course=harbour :: run for port | head back to the marina | made for our berth
  ?condition :: the sail is torn | the water is warm | the crew is hungry | the wind is northerly | the harbour is full | the boat is leaking | dolphins are alongside | the radio is crackling | we're low on diesel | the deck is slippery | it's a bank holiday
  ?action :: drop anchor | pump the bilge | call the coastguard | pull the fenders in | put on a lifejacket | mend the sail | write up the log | brew some tea
---
name: a day on the ski slopes
variables:
  snow: {means: snow condition, values: [powder, icy, slushy]}
  gradient: {means: steepness of the run, unit: degrees, words: {gentle: "< 10", steep: "> 32"}}
  lift_queue: {means: wait for the lift, unit: min, words: {short: "< 2", long: "> 20"}}
  avalanche: {means: avalanche danger, values: [low, moderate, high]}
  see: {means: I can see well, values: [true, false]}
  bumps: {means: the run has moguls, values: [true, false]}
  speed: {means: my speed, unit: km/h, words: {slow: "< 12", fast: "> 60"}}
  fingers: {means: my hands are cold, values: [true, false]}
decisions:
  terrain: {piste: stay on the marked run, off_piste: leave the marked run, hut: go indoors}
  style: {straight: ski straight down, turns: make many turns, stop: stop}
phrases: |
  snow=powder :: it's knee-deep fluff | fresh pow | soft dry untracked stuff
  snow=icy :: it's boilerplate | my edges just scrape and skitter | the surface is bulletproof
  snow=slushy :: it's like mashed potato | wet melting porridge underfoot | spring slop
  snow!=icy :: it's not boilerplate | the surface hasn't frozen hard
  gradient=gentle :: it's a bunny hill | nearly flat | a mellow nursery slope
  gradient=steep :: it's practically a cliff | the pitch falls away like a wall | a near-vertical chute
  lift_queue=short :: you can ski straight onto the chair | there's no line at the gondola | the T-bar is walk-on
  lift_queue=long :: there's a scrum at the gondola | the chair line takes forever | half an hour of shuffling to get on
  avalanche=low :: the snowpack is bomber | slide risk is minimal | the bulletin is at its lowest level
  avalanche=moderate :: a middling slide risk | the bulletin is somewhere in between
  avalanche=high :: the whole face is ready to slide | the snowpack's a hair trigger | severe slide warnings
  avalanche!=high :: the slide risk isn't severe
  see=true :: every contour is crisp | I have a perfect view down the hill | the light is great
  see=false :: it's a whiteout | my goggles are completely fogged | I'm skiing blind
  bumps=true :: it's all bumped up | humps from top to bottom | the piste's like an egg box
  bumps=false :: it's groomed corduroy | the piste has been bashed smooth | not a hump on it
  speed=slow :: I'm creeping along | I've lost nearly all momentum | at a snail's pace
  speed=fast :: I'm flying | going like the clappers | hurtling down
  fingers=true :: my fingers are numb | it's freezing inside my mittens | my thumbs are like icicles
  fingers=false :: my fingers are toasty | it's snug in my gloves
  terrain=piste :: keep between the poles | stick to the groomers | remain on the signed trail
  terrain=off_piste :: duck the rope | head into the backcountry | venture out of bounds
  terrain=hut :: retreat to the lodge | get inside the mountain restaurant | take shelter in the chalet
  style=straight :: point them downhill | schuss it | bomb the fall line
  style=turns :: zigzag down | link lots of short swings | weave from side to side
  style=stop :: pull up | skid to a halt | come to a standstill
  ?condition :: my feet are cold | the lift pass is expensive | the run is long | my friend is fast | the ticket office has a queue | my boots pinch | the skis are rented | the snow cannons are running | the hut is crowded | it's my last day | a snowboarder is nearby
  ?action :: wax my skis | tighten my boots | book a lesson | look at the piste map | wipe my goggles | put on lip balm | film my friend | lower the safety bar
---
name: leading a rock climb
variables:
  holds: {means: size of the handholds, unit: mm, words: {small: "< 8", large: "> 40"}}
  pumped: {means: my forearms are tired, values: [true, false]}
  runout: {means: distance above my last protection, unit: m, words: {short: "< 1", long: "> 5"}}
  rock: {means: the rock is solid, values: [true, false]}
  angle: {means: angle of the wall, values: [slab, vertical, overhang]}
  damp: {means: the rock is wet, values: [true, false]}
  rack: {means: pieces of gear left, unit: pieces, words: {few: "< 3", many: "> 12"}}
  top: {means: distance to the top, unit: m, words: {near: "< 3", far: "> 25"}}
decisions:
  move: {up: keep climbing, rest: rest in place, down: climb down, lower: get lowered off}
  gear: {place: place protection, skip: do not place protection}
phrases: |
  holds=small :: it's all tiny crimps | edges like a credit card | barely room for a fingertip
  holds=large :: huge jugs | buckets you can sink a whole hand in | great big handles everywhere
  pumped=true :: my arms are like balloons | I'm boxed out of my forearms | my grip is fading fast
  pumped=false :: my arms feel fresh | I've fully de-pumped | plenty of strength left in my grip
  runout=short :: the bolt's at my waist | I've only just clipped | my last cam is right beside me
  runout=long :: I'm badly run out | my last nut is miles below | the previous bolt is a distant memory
  rock=true :: it's bombproof granite | the stone is sound | nothing's going to snap off
  rock=false :: it's choss | flakes come away in my hand | crumbly and loose
  angle=slab :: it's off-vertical friction padding | the face leans in at an easy angle
  angle=vertical :: the face is plumb | dead upright | straight up at ninety degrees
  angle=overhang :: I'm under a roof | the wall juts out over me | it tilts past vertical
  angle!=overhang :: it's no steeper than vertical | the face doesn't jut out
  damp=true :: the crack is seeping | the face is dripping | the crag's slick with rain
  damp=false :: the crag is bone dry | the seepage has all gone | the sun has dried the face
  rack=few :: I'm down to my last cam | my harness is nearly bare | almost out of quickdraws
  rack=many :: I'm jangling with cams | I've still got a full rack | nuts and draws to spare
  top=near :: the chains are within reach | one more move and I top out | just below the anchor
  top=far :: the anchor's way up there | most of the pitch is still above me | the summit is a long way off
  top<10 :: less than 10 metres of climbing remain
  move=up :: press on upwards | commit to the next move | carry on gaining height
  move=rest :: shake out | hang about and recover | take a breather on the ledge
  move=down :: reverse the moves | downclimb | backed down hand by hand
  move=lower :: have my belayer let me down | shout dirt me | sit back and be dropped gently to the ground
  gear=place :: slot a nut | plug a cam | get a runner in
  gear=skip :: run it out | go past without putting anything in | save my cams
  ?condition :: my belayer is tired | the rope is wet | the rock is limestone | the footholds are polished | my shoes are small | my chalk bag is empty | the guidebook is old | another party is waiting | birds are nesting | the walk-in is long | my helmet is loose
  ?action :: chalk up | coil the rope | tape my fingers | brush the hold | take a selfie | check my knot | buy new gear | eat a flapjack
