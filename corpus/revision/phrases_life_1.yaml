name: frying a steak
variables:
  pan: {means: temperature of the pan, unit: C, words: {cool: "< 120", hot: "> 220"}}
  inside: {means: how cooked the middle is, values: [rare, medium, well_done]}
  crust: {means: colour of the outside, values: [pale, brown, burnt]}
  thickness: {means: thickness of the steak, unit: cm, words: {thin: "< 1.5", thick: "> 3"}}
  stuck: {means: the meat sticks to the pan, values: [true, false]}
  guests: {means: the guests have arrived, values: [true, false]}
decisions:
  burner: {raise: increase the heat, hold: keep the same heat, lower: reduce the heat}
  meat: {flip: turn the steak over, remove: take the steak out of the pan, baste: spoon butter over it}
phrases: |
  pan=hot :: the skillet is ripping | the cast iron's nearly glowing | a drop of water vanishes the instant it lands
  pan=cool :: the skillet has barely warmed | not so much as a sizzle | I could rest my palm on the metal
  inside=rare :: it's still mooing | bloody in the centre | red when I cut in
  inside=medium :: a warm pink centre | halfway between bloody and cooked through
  inside=well_done :: grey all the way through | no trace of pink left | it's shoe leather
  inside!=rare :: it's past the bloody stage | the centre's no longer red
  crust=pale :: there's no sear on it yet | the surface looks anaemic | it has hardly taken any colour
  crust=brown :: a lovely mahogany sear | nicely caramelised | golden on the surface
  crust=burnt :: the edges are charcoal | I've cremated the surface | blackened
  crust!=burnt :: the surface hasn't charred | nothing's scorched
  thickness=thin :: a skinny little cut | you could read a newspaper through it | minute steak
  thickness=thick :: a proper doorstop | a great slab of ribeye | a chunky cut
  stuck=true :: it's welded to the bottom | the tongs can't budge it | it clings
  stuck=false :: it releases by itself | it slides about freely | it lifts away cleanly
  guests=true :: everyone's here | our friends have turned up
  guests=false :: the visitors are still on their way | nobody has shown up
  burner=raise :: crank the gas | whacked the hob up | give it more flame
  burner=hold :: leave the knob where it is | don't fiddle with the gas
  burner=lower :: knock the flame back | easing off the gas | dial it down
  meat=flip :: do the other side | tossed it onto its back
  meat=remove :: pull it | get it onto the board | plate it up
  meat=baste :: bathe it in the foaming butter | keep ladling the fat on top
  ?condition :: the pan is scratched | the plates are hot | the steak was expensive | the guests are vegetarian | the chips are burnt | the sauce is thick | the meat is grass-fed | I've had a long day | the butter is salted
  ?action :: salt the steak | turn the extractor up | wash the pan | butter the bread | trim the fat off | pour myself a glass of red | text the guests
---
name: dialling in espresso
variables:
  shot_time: {means: how long the shot takes to run, unit: s, words: {short: "< 20", long: "> 35"}}
  taste: {means: taste of the shot, values: [sour, balanced, bitter]}
  bean_age: {means: days since roasting, unit: days, words: {fresh: "< 7", old: "> 40"}}
  roast: {means: roast level, values: [light, medium, dark]}
  tank: {means: water in the tank, unit: ml, words: {low: "< 200", full: "> 1500"}}
  warmed: {means: the machine has warmed up, values: [true, false]}
decisions:
  grind: {finer: grind finer, same: keep the grind setting, coarser: grind coarser}
  cup: {drink: drink the shot, discard: throw the shot away, milk: add milk}
phrases: |
  shot_time=short :: it gushes out | the pull is over in a flash | it ran like a tap
  shot_time=long :: it comes out drip by drip | the pull drags on forever | the machine nearly chokes
  shot_time>40 :: the pull goes beyond 40 seconds
  taste=sour :: it's like sucking a lemon | mouth-puckering acidity | way too tart
  taste=balanced :: the flavour is spot on | sweet and rounded | neither sharp nor harsh
  taste=bitter :: it's acrid | a harsh ashy finish | like chewing aspirin
  taste!=sour :: there's no tartness to it | it isn't acidic
  bean_age=fresh :: straight from the roaster | they were roasted only yesterday | the bag's roast date is this week
  bean_age=old :: the beans are stale | that bag has been in the cupboard for months | ancient beans
  roast=light :: a blonde roast | pale Nordic-style beans
  roast=medium :: a middle-of-the-road roast | roasted neither pale nor black
  roast=dark :: oily black beans | French roast | roasted to within an inch of their life
  roast!=dark :: anything but a heavy roast
  tank=low :: the reservoir's nearly dry | there's a dribble left in the back | almost out of water
  tank=full :: the reservoir is brimming | I've just topped the water right up
  warmed=true :: the boiler's up to temp | the group head is good and hot | it has finished preheating
  warmed=false :: the boiler is stone cold | it's still heating | I only this second switched it on
  grind=finer :: tighten the burrs | go more powdery | made the grounds smaller
  grind=same :: leave the grinder be | stick with the current notch
  grind=coarser :: open the burrs up | go grittier | aim for bigger particles
  cup=drink :: knock it back | sipped it | down it in one
  cup=discard :: sink it | down the drain it goes | tipped it out
  cup=milk :: turn it into a latte | splash of semi-skimmed
  ?condition :: the milk has gone sour | the drip tray is full | the machine is old | the beans are Kenyan | the cup is chipped | the grinder is noisy | it's decaf | on Sundays | the kitchen is dark
  ?action :: tamp harder | descale the machine | add sugar | throw the old filter away | refill the tank | order more beans | rinse the basket
---
name: baking sourdough
variables:
  starter: {means: state of the starter, values: [dormant, active, collapsed]}
  rise: {means: how much the dough has risen, unit: percent, words: {little: "< 20", much: "> 90"}}
  feel: {means: moisture of the dough, values: [dry, right, wet]}
  kitchen: {means: kitchen temperature, unit: C, words: {cold: "< 17", warm: "> 25"}}
  oven_ready: {means: the oven has reached temperature, values: [true, false]}
  time_left: {means: time until the bread is needed, unit: h, words: {short: "< 3", long: "> 12"}}
decisions:
  dough: {bake: put it in the oven, wait: let it keep rising, chill: put it in the fridge, knead: knead it}
  mix: {flour: add flour, water: add water}
phrases: |
  starter=dormant :: the culture is fast asleep | no sign of life in the jar | my levain hasn't woken up
  starter=active :: the jar is bubbling away | the levain's raring to go | a lively mother
  starter=collapsed :: the levain peaked and fell | it has sunk back down the jar
  starter!=active :: the culture isn't lively
  rise=little :: the dough has barely moved | it's flat as a pancake | next to no growth
  rise=much :: it's climbing out of the bowl | the dough ballooned | more than doubled
  feel=dry :: it's stiff and crumbly | the dough cracks when folded | too little hydration
  feel=right :: the hydration is bang on | neither sloppy nor stiff
  feel=wet :: it's practically soup | a sloppy gluey mess | it runs through my fingers
  feel!=wet :: the dough isn't slack and soggy
  kitchen=cold :: I can see my breath indoors | the room's like an icebox | a nippy kitchen
  kitchen=warm :: it's balmy in here | the room is toasty | sweltering indoors
  oven_ready=true :: the preheat light has clicked off | the oven's good and hot
  oven_ready=false :: it's still preheating | I forgot to switch the oven on | the oven has a way to go
  time_left=short :: the loaf's wanted any minute | I'm up against the clock | we need it within the hour
  time_left=long :: nobody wants it before the day after tomorrow | I've got all the time in the world | the deadline is ages off
  dough=bake :: fire the loaf | slid it onto the hot stone | get it cooking
  dough=wait :: give it longer to prove | leave it to do its thing | carry on proofing
  dough=chill :: cold-retard it | park it next to the milk overnight | refrigerating it
  dough=knead :: work it with the heel of my hand | give it a good pummelling
  mix=flour :: throw in a handful of strong white | dust in some more rye
  mix=water :: bump up the hydration | a splash from the tap
  ?condition :: the flour is organic | the fridge is full | the oven is dirty | the price of bread has risen | the tap water is cold | my hands are wet | the bowl is glass | the kitchen is a mess | I have a headache
  ?action :: add seeds | score the top | feed the starter | clean the oven | slice the loaf | put the butter in the fridge | buy flour
---
name: simmering a curry
variables:
  spice: {means: chilli heat, values: [mild, medium, fiery]}
  salt: {means: salt level, values: [under, right, over]}
  sauce: {means: consistency of the sauce, values: [thin, thick]}
  bubbling: {means: how hard the pot is boiling, values: [still, simmer, boil]}
  tender: {means: the meat is tender, values: [true, false]}
  diners: {means: number of people eating, unit: people, words: {few: "< 3", many: "> 8"}}
decisions:
  add: {chilli: add chilli, yoghurt: add yoghurt, stock: add liquid, nothing: add nothing}
  lid: {cover: put the lid on, uncover: take the lid off}
phrases: |
  spice=mild :: there's no kick at all | a baby could eat it | barely a tingle
  spice=medium :: a moderate kick | spicy but only middling
  spice=fiery :: it blows your head off | my mouth is ablaze | eye-wateringly spicy
  spice!=fiery :: it's not a scorcher | it won't burn anyone's tongue off
  salt=under :: it's crying out for seasoning | namak is less | it wants another pinch of salt
  salt=right :: perfectly seasoned | the seasoning is where it should be
  salt=over :: it tastes like seawater | I was heavy-handed with the salt | far too briny
  salt!=over :: I haven't oversalted
  sauce=thin :: the gravy is like dishwater | it's runny | it drips straight off the spoon
  sauce=thick :: the spoon stands up in it | it's gone gloopy | reduced to a paste
  bubbling=still :: not a bubble in sight | the surface is motionless
  bubbling=simmer :: it's just blipping away | the odd lazy bubble | ticking over gently
  bubbling=boil :: it's going like a volcano | rolling furiously | the pot's churning and spitting
  tender=true :: the lamb falls off the bone | it melts in the mouth | a fork goes straight through the mutton
  tender=false :: the mutton's like rubber | it's still chewy | tough as old boots
  diners=few :: it's just the two of us | dinner for one
  diners=many :: I'm feeding an army | the entire extended family is coming | a houseful for dinner
  add=chilli :: chop in another habanero | up the cayenne | spice it up
  add=yoghurt :: stir some dahi through | a dollop of curd
  add=stock :: let it down with broth | watered it down | top it up from the kettle
  add=nothing :: leave the recipe as it stands | keep my hands off the ingredients
  lid=cover :: clamp the top on | cook it closed
  lid=uncover :: leave the pot open | whipped the top off | let the steam escape
  ?condition :: the rice is tender | the pickle is salty | the kettle is boiling | the sauce is orange | the diners are late | the pot is heavy | I'm out of coriander | the meat was frozen | the radio's on
  ?action :: add garlic | put the rice on | stir the pot | wash the lid | freeze the leftovers | lay the table | squeeze in some lime
---
name: vegetable patch
variables:
  soil: {means: soil moisture, values: [dry, moist, waterlogged]}
  frost: {means: frost is forecast, values: [true, false]}
  slugs: {means: number of slugs, unit: slugs, words: {few: "< 3", many: "> 15"}}
  weeds: {means: share of the bed covered by weeds, unit: percent, words: {low: "< 10", high: "> 50"}}
  crop: {means: ripeness of the tomatoes, values: [unripe, ripe, overripe]}
  leaves: {means: look of the leaves, values: [green, yellow, spotted]}
decisions:
  job: {water: water the bed, weed: remove weeds, harvest: pick the crop, feed: apply fertiliser}
  fleece: {cover: cover the plants, uncover: uncover the plants}
phrases: |
  soil=dry :: the ground is parched | the earth's turned to dust | cracks opening in the bed
  soil=moist :: the earth is like a wrung-out sponge | just nicely damp underneath
  soil=waterlogged :: the plot's a swamp | puddles standing between the rows | it squelches underfoot
  soil!=dry :: the ground isn't parched
  frost=true :: they're predicting a freeze | it'll dip below zero tonight | Jack Frost is due
  frost=false :: mild nights ahead | the forecast stays well above freezing | all risk of a freeze has passed
  slugs=few :: hardly a slime trail anywhere | only the odd slug
  slugs=many :: it's crawling with the slimy beggars | a mollusc invasion | slime trails everywhere
  weeds=low :: scarcely a dandelion | the rows are nice and clean
  weeds=high :: the bindweed has taken over | it's choked with nettles | I can't find the veg for the couch grass
  crop=unripe :: the fruit is hard and green | the toms need another fortnight
  crop=ripe :: the trusses are red and ready | the fruit's at its peak
  crop=overripe :: the fruit has gone over | the toms are turning to mush | they're past their best
  leaves=green :: lush emerald foliage | the foliage is a healthy colour
  leaves=yellow :: the foliage looks jaundiced | chlorosis | the tops have gone the colour of straw
  leaves=spotted :: blotches on the foliage | the foliage is all speckled
  leaves!=spotted :: the foliage is free of blotches
  job=water :: give them a drink | get the hose out | soaked the rows
  job=weed :: yank out the dandelions | hoe between the rows
  job=harvest :: bring the tomatoes in | filled a trug | strip the fruit off the vines
  job=feed :: scatter chicken manure | give them a shot of nitrogen
  fleece=cover :: tuck them in for the night | pop the cloches on
  fleece=uncover :: whip the fleece off | open them to the sky
  ?condition :: the soil is acidic | the water butt is dry | there are lots of bees | wind is forecast | the apples are ripe | the lawn is yellow | the tomatoes are small | my back aches | pigeons about
  ?action :: stake the plants | feed the birds | sow carrots | put down slug pellets | mow the lawn | turn the compost | sharpen the spade
---
name: heating the house
variables:
  indoors: {means: indoor temperature, unit: C, words: {cold: "< 17", comfortable: "19..21", hot: "> 23"}}
  outdoors: {means: outdoor temperature, unit: C, words: {cold: "< 5", warm: "> 16"}}
  home: {means: someone is at home, values: [true, false]}
  tariff: {means: current energy price, values: [cheap, standard, expensive]}
  window: {means: a window is open, values: [true, false]}
  oil: {means: oil left in the tank, unit: l, words: {low: "< 150", plenty: "> 700"}}
decisions:
  thermostat: {up: raise the thermostat, keep: keep the setting, down: lower the thermostat}
  other: {stove: light the wood stove, dress: put on warmer clothes, order: order oil}
phrases: |
  indoors=cold :: the lounge is Baltic | we're shivering on the sofa | it's perishing in here
  indoors=comfortable :: the house feels just right | it's pleasant in the living room
  indoors=hot :: the flat's like a sauna | we're roasting in here | the bedroom is stifling
  indoors!=cold :: it's not exactly chilly in the house
  outdoors=cold :: it's brass monkeys out | ice on the pavements | bitter in the garden
  outdoors=warm :: T-shirt weather | it's lovely and mild out | a summery day
  outdoors<0 :: it's under 0 degrees in the yard
  home=true :: one of us is in | the place is occupied | my wife's working from the spare room
  home=false :: the house is empty | we're all out | the whole family's away
  tariff=cheap :: power costs peanuts | on the bargain off-peak rate | they're practically giving electricity away
  tariff=standard :: the ordinary unit rate | we're paying the usual per kilowatt-hour
  tariff=expensive :: rates have gone through the roof | every unit costs a bomb | peak pricing
  tariff!=expensive :: energy isn't dear
  window=true :: the sash is up | someone's left the skylight ajar
  window=false :: the windows are all latched | every pane is shut tight
  oil=low :: we're down to the dregs | the boiler's running on fumes | the gauge is nearly at the bottom
  oil=plenty :: enough kerosene to see out the winter | the tank's just been filled
  thermostat=up :: nudge the stat a degree higher | bumped the heating | ask the boiler for more
  thermostat=keep :: hands off the dial | leave the stat alone
  thermostat=down :: knock a couple of degrees off | set it back | turning the heating lower
  other=stove :: get the log burner going | put a match to the kindling
  other=dress :: throw on a jumper | layer up | dug out my thermals
  other=order :: book a kerosene delivery | ring for the tanker
  ?condition :: the bath water is cold | the fridge door is open | the boiler is noisy | the air is humid | firewood is expensive | the windows are dirty | we're low on olive oil | it's the school holidays | the thermostat battery is flat
  ?action :: bleed the radiators | draw the curtains | turn the telly down | order a pizza | read the meter | switch supplier | light a candle
---
name: doing the laundry
variables:
  basket: {means: amount of dirty washing, unit: kg, words: {little: "< 2", lots: "> 7"}}
  colour: {means: colour of the load, values: [white, dark, bright]}
  fabric: {means: kind of fabric, values: [delicate, sturdy]}
  stained: {means: the clothes are stained, values: [true, false]}
  weather: {means: weather outside, values: [sunny, cloudy, raining]}
  clean_left: {means: clean shirts left, unit: shirts, words: {few: "< 2", many: "> 6"}}
decisions:
  wash: {hot: run a hot wash, cold: run a cold wash, hand: wash by hand, postpone: put off the wash}
  dry: {line: dry it outside, tumble: use the dryer, rack: dry it on the indoor rack}
phrases: |
  basket=little :: only a couple of socks in the hamper | there's barely anything to wash
  basket=lots :: the hamper's overflowing | a mountain of grubby stuff | the dirty pile has built right up
  colour=white :: it's all whites | snowy sheets and ivory towels
  colour=dark :: blacks and navies | a drum of charcoal things
  colour=bright :: vivid reds and oranges | the neon stuff
  colour!=white :: anything other than whites
  fabric=delicate :: it's silk | cashmere and lace | flimsy things that snag
  fabric=sturdy :: denim and canvas | hard-wearing stuff | the cloth can take a beating
  stained=true :: there's ketchup down the front | grass marks on the knees | I spilled wine on it
  stained=false :: there isn't a mark on them | worn but spotless | they're free of blotches
  weather=sunny :: blue skies | it's glorious out
  weather=cloudy :: it's overcast | a grey but dry day
  weather=raining :: it's chucking it down | the heavens opened | drizzle
  weather!=raining :: it's staying dry out | the showers are holding off
  clean_left=few :: I'm on my last shirt | nothing fresh to wear | the wardrobe's bare
  clean_left=many :: a rail full of fresh shirts | I've no shortage of things to wear
  wash=hot :: boil them | stick it on a ninety
  wash=cold :: run the machine unheated | use the tap-temperature cycle
  wash=hand :: swish it in the basin | scrubbed it myself in a bucket
  wash=postpone :: leave it for another day | let the laundry wait
  dry=line :: peg it out | hang it on the Hills hoist | string it up in the garden
  dry=tumble :: bung it in the tumbler | machine-dried it
  dry=rack :: drape it over the airer | use the clothes horse in the hall
  ?condition :: the carpet is stained | the shirts are creased | we're low on detergent | the basket is broken | the clothes are too small | the machine is leaking | lots of dirty dishes | there's a tissue in a pocket | I'm bored
  ?action :: iron the shirts | add softener | wash my hands | fold everything | clean the lint filter | dry my hair | sew a button on
