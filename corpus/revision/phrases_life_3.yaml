name: settling a baby
variables:
  noise: {means: sound the baby makes, values: [quiet, fussing, screaming]}
  since_feed: {means: time since the last feed, unit: h, words: {short: "< 1", long: "> 4"}}
  nappy: {means: the nappy is dirty, values: [true, false]}
  asleep: {means: the baby is asleep, values: [true, false]}
  body: {means: the baby's temperature, unit: C, words: {normal: "< 37.5", high: "> 38"}}
  room: {means: nursery temperature, unit: C, words: {cold: "< 16", warm: "> 23"}}
  partner: {means: my partner is at home, values: [true, false]}
decisions:
  care: {feed: feed the baby, rock: rock the baby, change: change the nappy, leave: leave the baby alone}
  help: {doctor: call the doctor, handover: hand the baby to my partner}
phrases: |
  noise=quiet :: not a peep from the cot | she's silent as a mouse | he isn't making a sound
  noise=fussing :: she's grizzling | a bit of whimpering | little grumbles from the crib
  noise=screaming :: he's howling the place down | full-on bawling | she's shrieking blue murder
  noise!=screaming :: it's short of a full wail | he isn't howling
  since_feed=short :: she's only just had a bottle | he came off the breast minutes ago | right after his milk
  since_feed=long :: her last bottle was ages ago | he's gone half the day without milk | a feed is way overdue
  nappy=true :: he's done a poo | there's a whiff from the diaper | a blowout
  nappy=false :: the diaper's fresh | she's clean and dry down there | he's just been changed
  asleep=true :: she's out like a light | he's nodded off | the little one's in the land of Nod
  asleep=false :: she's wide awake | he's just woken | the bub is up and looking around
  body=normal :: she has no fever | the thermometer says he's fine | her forehead feels as it should
  body=high :: he's burning up | she's feverish | the little one is running a temp
  room=cold :: her bedroom's freezing | there's a chill in the nursery | his room is like a fridge
  room=warm :: his room is like an oven | it's sweltering in the nursery | her bedroom has overheated
  partner=true :: my other half is in | my wife's back from work | hubby's downstairs
  partner=false :: I'm solo parenting tonight | my husband's away on business | my wife's still at the office
  care=feed :: give her a bottle | nurse him | offered the breast
  care=rock :: sway with her in my arms | jiggle him gently to and fro | swinging the cradle
  care=change :: put a fresh diaper on | sort out his bottom | swap it for a clean Pampers
  care=leave :: let her self-settle | stay out of the nursery | don't intervene
  help=doctor :: ring the GP | phoned the paediatrician | get the surgery on the line
  help=handover :: pass him to my wife | let my husband take a turn | tag my other half in
  ?condition :: my partner is asleep | the bib is dirty | the bottle is too hot | the baby is teething | the neighbours are noisy | we're out of nappies | the nursery is bright | I have a fever | she has a rash | my mother is visiting
  ?action :: bathe the baby | change the sheets | feed the cat | call my mother | sterilise the bottles | sing a lullaby | weigh the baby | make myself a tea
---
name: a child's screen time
variables:
  homework: {means: the homework is finished, values: [true, false]}
  used: {means: screen time so far today, unit: min, words: {little: "< 20", much: "> 150"}}
  behaviour: {means: the child's behaviour, values: [good, sulky, tantrum]}
  bedtime: {means: time until bedtime, unit: min, words: {near: "< 20", far: "> 180"}}
  school: {means: there is school tomorrow, values: [true, false]}
  room: {means: state of the child's room, values: [tidy, messy]}
  content: {means: what the child wants to watch, values: [educational, cartoon, violent]}
decisions:
  tablet: {allow: allow the tablet, limit: allow it for a short time only, remove: take the tablet away}
  response: {praise: praise the child, scold: tell the child off, ignore: ignore the behaviour}
phrases: |
  homework=true :: her sums are all done | he's got his assignments out of the way | the worksheets are complete
  homework=false :: he hasn't touched his spellings | the essay's only half written | there's still maths to do
  used=little :: she's barely looked at a screen | he's only had five minutes on it | hardly any telly so far
  used=much :: he's been glued to it all day | she's got square eyes by now | hours of YouTube already
  behaviour=good :: she's been an angel | he's as good as gold | impeccable manners all day
  behaviour=sulky :: he's in a huff | she's pouting | moping about with a long face
  behaviour=tantrum :: a full meltdown | he's kicking and screaming on the floor | she's chucking a wobbly
  behaviour!=tantrum :: there's been no meltdown | he isn't throwing a fit
  bedtime=near :: it's almost lights out | she's due in bed any minute | just before tucking in
  bedtime=far :: lights out is hours away | there's the whole day before bed | bed's a long way off
  school=true :: it's a school night | she has class in the morning | he's up for lessons tomorrow
  school=false :: no lessons in the morning | we're in the middle of the summer break | she has tomorrow off
  room=tidy :: all the toys are put away | her bedroom's spick and span | he's left it shipshape
  room=messy :: his bedroom is a pigsty | Lego all over the floor | it looks like a bomb hit it
  content=educational :: a nature documentary | something that teaches her fractions
  content=cartoon :: some animated show | Saturday morning toons
  content=violent :: it's all guns and gore | people getting beaten up on screen
  content!=violent :: there's no bloodshed in it | nothing gory
  tablet=allow :: let him have it as long as he likes | give the iPad the green light | say yes to the device
  tablet=limit :: give her ten minutes and no more | permit one quick episode | let him on briefly
  tablet=remove :: confiscate it | prise the iPad off him | impounded the device
  response=praise :: say well done | tell her I'm proud | pay him a compliment
  response=scold :: read him the riot act | give her a ticking-off | have stern words
  response=ignore :: turn a blind eye | don't rise to it | pretend I haven't noticed
  ?condition :: the homework is difficult | dinner is finished | the screen is cracked | the kitchen is messy | the school is nearby | the tablet's battery is low | his friend has one | she has a cold | the wifi is slow | I'm on a work call
  ?action :: charge the tablet | help with the homework | take the plates away | email the teacher | give pocket money | read a story | run a bath | buy a new case
---
name: walking the dog
variables:
  other_dog: {means: manner of the approaching dog, values: [friendly, nervous, aggressive]}
  pulling: {means: my dog pulls on the lead, values: [true, false]}
  distance: {means: how far my dog is from me, unit: m, words: {close: "< 3", far: "> 40"}}
  livestock: {means: farm animals are nearby, values: [true, false]}
  energy: {means: my dog's energy, values: [low, high]}
  obeyed: {means: my dog obeyed the last command, values: [true, false]}
  treats: {means: treats in my pocket, unit: treats, words: {few: "< 3", many: "> 15"}}
decisions:
  lead: {attach: put the lead on, release: let the dog off the lead}
  handle: {call: call the dog back, reward: give a treat, throw: throw the ball, halt: stand still}
phrases: |
  other_dog=friendly :: the other one's all wags | their spaniel just wants to play | the oncoming pooch is a big softie
  other_dog=nervous :: their dog is cowering | the other one has its tail between its legs | a timid hound coming our way
  other_dog=aggressive :: the other one bares its teeth | their dog's snarling and lunging | a vicious mutt is coming at us
  other_dog!=aggressive :: the other one isn't hostile | their dog means no harm
  pulling=true :: he's dragging me along | she's nearly got my arm out of its socket | straining at the leash
  pulling=false :: the leash hangs slack | she trots along on a loose line | there's no tension in the leash
  distance=close :: he's right at my heels | she's glued to my leg | he's within arm's reach
  distance=far :: she's a dot on the horizon | he's way across the field | she has ranged almost out of sight
  livestock=true :: sheep in the field | there are cattle grazing | we're passing some goats
  livestock=false :: the pasture is empty | not a sheep or cow in sight | the herd's been moved elsewhere
  energy=low :: he's pooped | she's flagging | the old boy's plodding and worn out
  energy=high :: she's got the zoomies | he's full of beans | my pup is bouncing off the walls
  obeyed=true :: he did as he was told | she sat the moment I asked | he came straight back when called
  obeyed=false :: she turned a deaf ear | he blew me off | I said sit and he just stared
  treats=few :: I'm down to my last biscuit | the kibble pouch is almost empty
  treats=many :: my pockets are bulging with biscuits | I've liver bits galore
  lead=attach :: clip him on | leash her up | hooked the line to his collar
  lead=release :: unclip her | set him loose | let her run free
  handle=call :: whistle him in | do a recall | shout come here
  handle=reward :: slip him a biscuit | pay her with a bit of cheese | hand over a titbit
  handle=throw :: play fetch | lob the tennis ball | launch it for him to chase
  handle=halt :: stop dead | plant my feet | be a tree
  ?condition :: the other dog is muddy | the other owner is friendly | my dog is thirsty | the lead is frayed | a squirrel appears | the farm shop is open | I'm low on energy | the treats are expensive | she's limping | we're out of poo bags
  ?action :: call the vet | pick up the poo | give him water | put his coat on | throw the wrapper away | towel her down | chat to the owner | brush the dog
---
name: home aquarium
variables:
  clarity: {means: clarity of the water, values: [clear, cloudy]}
  water: {means: water temperature, unit: C, words: {cold: "< 22", hot: "> 29"}}
  ammonia: {means: ammonia level, unit: ppm, words: {low: "< 0.1", high: "> 1"}}
  algae: {means: there is algae on the glass, values: [true, false]}
  fish: {means: how the fish behave, values: [lively, listless, hiding]}
  leftovers: {means: food is left uneaten, values: [true, false]}
  flow: {means: flow from the filter, unit: l/h, words: {weak: "< 100", strong: "> 600"}}
decisions:
  food: {more: feed more, same: feed the usual amount, less: feed less}
  upkeep: {change: replace some water, scrape: clean the glass, rinse: clean the filter}
phrases: |
  clarity=clear :: the tank's like gin | I can see right through to the back | crystal water
  clarity=cloudy :: the tank has gone milky | it's murky in there | a haze in the water
  water=cold :: the tank feels icy | it's too chilly for tropicals | the tank thermometer has plunged
  water=hot :: the fish are being poached | the tank's like a bath | it has overheated in there
  water!=hot :: the tank isn't overheating
  ammonia=low :: barely a trace of NH3 | the ammonia test shows next to nothing | negligible ammonia
  ammonia=high :: an ammonia spike | NH3 is off the chart | the ammonia has reached toxic levels
  algae=true :: green slime on the panes | the front has a mossy film | the sides are furring up green
  algae=false :: the panes are spotless | no green film anywhere | the sides are squeaky clean
  fish=lively :: the tetras are darting about | they're zipping around | the guppies are frisky
  fish=listless :: they just hang there | the guppies are lethargic | the shoal seems sluggish
  fish=hiding :: they're tucked behind the rocks | the loach won't come out of its cave | they've taken cover in the plants
  fish!=hiding :: they're out in the open | nobody's skulking behind the rocks
  leftovers=true :: flakes are rotting on the gravel | they didn't finish their dinner | pellets lie there untouched
  leftovers=false :: they polish off every flake | it's all gobbled up | not a crumb remains
  flow=weak :: the outlet's down to a trickle | the pump is barely pushing anything | a feeble dribble from the spray bar
  flow=strong :: the outlet is blasting | a torrent from the pump | the return's like a fire hose
  food=more :: give an extra pinch | up their rations | be more generous with the flakes
  food=same :: stick to the normal pinch | keep their rations as they are
  food=less :: cut their rations | go easier on the pellets | put them on a diet
  upkeep=change :: siphon out a bucket and refill | do a partial swap with fresh | drain a quarter and top up
  upkeep=scrape :: run the magnet over the panes | scrub the front | take a blade to the sides
  upkeep=rinse :: squeeze out the sponge media | unclog the canister | flush the cartridge
  ?condition :: the water is hard | the room is hot | the glass is cracked | the filter is noisy | the fish are pregnant | the nitrate level is high | the food is out of date | there are snails | the sky is cloudy | I'm going on holiday
  ?action :: buy more fish | replace the bulb | trim the plants | clean the windows | add medicine | turn the heater up | net the sick one | rearrange the rocks
---
name: trying to get to sleep
variables:
  drowsy: {means: I feel sleepy, values: [true, false]}
  awake_for: {means: time spent lying awake, unit: min, words: {short: "< 10", long: "> 60"}}
  until_alarm: {means: time until the alarm, unit: h, words: {short: "< 1", long: "> 7"}}
  noise: {means: noise level, unit: dB, words: {quiet: "< 30", loud: "> 60"}}
  mind: {means: my state of mind, values: [calm, worried, excited]}
  caffeine: {means: I had caffeine this evening, values: [true, false]}
  light: {means: light in the bedroom, values: [dark, dim, bright]}
decisions:
  act: {stay: stay in bed, rise: get out of bed, read: read a book, pill: take a sleeping pill}
  alarm: {earlier: set the alarm earlier, keep: keep the alarm time, later: set the alarm later}
phrases: |
  drowsy=true :: my eyelids are drooping | I can't stop yawning | I keep nodding
  drowsy=false :: I'm wired | bright-eyed and bushy-tailed | I feel fully alert
  awake_for=short :: my head's only just hit the pillow | I've barely lain down | I turned in a moment ago
  awake_for=long :: I've been tossing and turning for hours | I've stared at the ceiling half the night | an eternity of counting sheep
  until_alarm=short :: I have to be up in a few minutes | the buzzer's about to go | it's almost getting-up time
  until_alarm=long :: I've a full night ahead | I needn't be up for ages | the wake-up call is a long way off
  noise=quiet :: you could hear a pin drop | the house is hushed | dead silence
  noise=loud :: there's a racket next door | a party's thumping upstairs | the din is unbearable
  mind=calm :: I'm at peace | feeling serene | nothing's bothering me
  mind=worried :: I'm fretting | I'm sick with dread about tomorrow | anxious thoughts keep circling
  mind=excited :: I'm like a kid on Christmas Eve | buzzing with anticipation | I can't wait for tomorrow
  mind!=worried :: I'm not anxious | I'm free of any dread
  caffeine=true :: I drank an espresso after dinner | that late Red Bull | I had strong tea at nine tonight
  caffeine=false :: I stuck to decaf | only chamomile since lunch | I laid off the coffee tonight
  light=dark :: I can't see my hand in front of my face | total blackout
  light=dim :: there's a faint glow | just the night light's glimmer
  light=bright :: the room's lit up like a stadium | sun is streaming in on the bed
  light!=bright :: there's no glare in the room
  act=stay :: remain under the duvet | keep lying there | don't leave the sheets
  act=rise :: throw off the covers and go downstairs | get up | haul myself to my feet
  act=read :: pick up my novel | do a chapter or two | open the paperback
  act=pill :: pop a zopiclone | reach for the sedatives | swallow something to knock me out
  alarm=earlier :: bring my wake-up forward | make it ring sooner
  alarm=keep :: leave the clock as set | don't alter my wake-up
  alarm=later :: push my wake-up back | reset the clock for a lie-in
  ?condition :: the bedroom is cold | my partner is sleepy | the mattress is lumpy | I had wine this evening | the book is dull | the alarm clock is new | I need the toilet | my pillow is too flat | I had a nightmare yesterday | it's a full moon
  ?action :: put earplugs in | make the bed | take a vitamin | set the burglar alarm | open the window | buy a book | do breathing exercises | check my phone
---
name: sticking to a diet
variables:
  hunger: {means: how hungry I am, values: [full, peckish, starving]}
  eaten: {means: calories eaten today, unit: kcal, words: {few: "< 800", many: "> 2500"}}
  weight: {means: trend of my weight, values: [falling, steady, rising]}
  exercised: {means: I exercised today, values: [true, false]}
  out: {means: I am eating at a restaurant, values: [true, false]}
  craving: {means: what I crave, values: [sweet, salty]}
  next_meal: {means: time until the next meal, unit: min, words: {soon: "< 20", distant: "> 180"}}
decisions:
  portion: {large: have a large portion, small: have a small portion, none: skip the meal}
  dessert: {accept: have dessert, refuse: refuse dessert, share: share a dessert}
phrases: |
  hunger=full :: I'm stuffed | I couldn't manage another bite | fit to burst
  hunger=peckish :: I could do with a nibble | a slight appetite | just a touch hungry
  hunger=starving :: I could eat a horse | ravenous | I'm famished
  hunger!=starving :: I'm hardly famished | not what you'd call ravenous
  eaten=few :: I've had nothing but an apple all day | I've eaten like a bird | barely a morsel since waking
  eaten=many :: I've pigged out all day | I've blown my calorie budget | after a day of bingeing
  weight=falling :: the pounds are melting off | I'm slimming down | the scales show less each week
  weight=steady :: I've hit a plateau | the scales won't budge | same kilos as last month
  weight=rising :: I'm piling it on | the kilos are creeping back | I keep getting heavier
  weight!=rising :: I'm not putting any on | I've stopped gaining
  exercised=true :: I hit the gym this morning | I got my run in | after today's swim
  exercised=false :: I've been a couch potato | I bunked off my workout | a totally sedentary day
  out=true :: we're dining out | at the bistro | a waiter is serving us
  out=false :: it's dinner at my own table | we're eating in | a home-cooked supper in our kitchen
  craving=sweet :: I'm dying for chocolate | my sugar tooth is calling | I'd kill for a doughnut
  craving=salty :: I really fancy crisps | a hankering for pretzels | I want something savoury and briny
  next_meal=soon :: dinner's almost on the table | lunch is minutes away | we're about to eat
  next_meal=distant :: supper isn't for hours | it's a long haul till lunch | no meal due for ages
  portion=large :: pile my plate high | go for a heaped helping | supersize it
  portion=small :: take a tiny helping | have a child-size plate | serve myself just a little
  portion=none :: go without lunch | fast through dinner | miss supper altogether
  dessert=accept :: say yes to pudding | tuck into the cheesecake | order myself the tiramisu
  dessert=refuse :: pass on pudding | wave the sweet trolley away | turned down the cake
  dessert=share :: go halves on a sundae | get one pud and two spoons | split the brownie
  ?condition :: I'm thirsty | my husband is starving | my blood pressure is rising | the restaurant is noisy | the meal is vegan | the soup is salty | the scales need a battery | the fridge is full | I'm stressed | I'm allergic to nuts
  ?action :: drink some water | weigh myself | share a recipe | skip the gym | log it in the app | refuse wine | chew slowly | leave a large tip
---
name: living with asthma
variables:
  breathing: {means: my breathing, values: [easy, wheezy, gasping]}
  peak_flow: {means: peak flow reading, unit: l/min, words: {low: "< 250", high: "> 450"}}
  pollen: {means: pollen count, unit: grains, words: {low: "< 20", high: "> 150"}}
  cold: {means: I have a cold, values: [true, false]}
  night: {means: symptoms woke me last night, values: [true, false]}
  doses: {means: doses left in the inhaler, unit: doses, words: {few: "< 15", many: "> 120"}}
  smoke: {means: there is smoke in the air, values: [true, false]}
decisions:
  preventer: {increase: increase the dose, keep: keep the dose, reduce: reduce the dose}
  step: {reliever: use the rescue inhaler, emergency: get emergency help, refill: order a new inhaler, indoors: stay indoors}
phrases: |
  breathing=easy :: my chest is clear and open | air goes in effortlessly | my lungs feel great
  breathing=wheezy :: my chest is whistling | I sound like an old accordion | there's a squeak when I exhale
  breathing=gasping :: I'm fighting for air | too breathless to finish a sentence | I feel I'm suffocating
  breathing!=easy :: my chest isn't right | getting air in takes some effort
  peak_flow=low :: I can hardly move the pointer when I blow | my PEF is in the red zone | the blow test is dismal
  peak_flow=high :: I blow a personal best | my PEF is excellent | the meter's pointer shoots to the top
  pollen=low :: hardly any pollen around | the hay fever forecast is minimal | the grasses have stopped shedding
  pollen=high :: it's a pollen bomb | peak hay fever conditions | the birches are shedding clouds of it
  cold=true :: I've got the sniffles | I've come down with a head bug | I caught the lurgy and my nose is streaming
  cold=false :: I've shaken off the sniffles | I'm free of any bug | no virus at the moment
  night=true :: I was up coughing at three | my chest got me out of bed in the small hours | the wheeze broke my sleep
  night=false :: I slept straight through | an undisturbed night | I didn't stir till morning
  doses=few :: the puffer's nearly spent | the counter on the canister is close to zero | only a handful of puffs remain
  doses=many :: the puffer's brand new | the canister is almost full | puffs to spare
  smoke=true :: someone's lit a cigarette beside me | bushfire haze | a bonfire is drifting over
  smoke=false :: the air's clean | the bonfire fumes have cleared | nobody's lighting up or burning anything
  preventer=increase :: step up my steroid | double my daily puffs | go to a higher strength
  preventer=keep :: carry on as prescribed | stay on the same regimen | don't alter my daily puffs
  preventer=reduce :: step down | taper the steroid | halve my daily puffs
  step=reliever :: take a hit of the blue one | grab my Ventolin | a puff of salbutamol
  step=emergency :: dial 999 | head for the ER | called an ambulance
  step=refill :: put in a repeat prescription | ask the chemist for another puffer
  step=indoors :: don't leave the house | hole up at home | keep inside
  ?condition :: my son has a cold | the air is cold | my pulse is high | the inhaler tastes odd | the smoke alarm is broken | the dog woke me last night | my eyes are itchy | the pharmacy is shut | I have a rash | my check-up is next week
  ?action :: wash the spacer | get a flu jab | take an antihistamine | order a new pillow | wear a scarf | reduce my salt | keep a diary | vacuum the carpet
