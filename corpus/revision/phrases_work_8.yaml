name: wheat farmer at harvest
variables:
  moisture: {means: moisture in the grain, unit: percent, words: {dry: "< 14", damp: "> 18"}}
  ripe: {means: the crop is ripe, values: [true, false]}
  ground: {means: state of the ground, values: [firm, soft, waterlogged]}
  standing: {means: the crop is standing upright, values: [true, false]}
  price: {means: wheat price, unit: GBP/t, words: {low: "< 140", high: "> 260"}}
  store: {means: free space in the grain store, unit: t, words: {little: "< 20", plenty: "> 500"}}
  harvest: {means: yield of the field, unit: t/ha, words: {poor: "< 5", good: "> 10"}}
decisions:
  combine: {cut: harvest the field, wait: leave the field for later}
  grain: {sell: sell the grain, keep: store the grain, dry: put the grain through the dryer}
phrases: |
  moisture=dry :: the kernels crack between my teeth | the sample's like gravel, no wet in it | the moisture meter reads nice and low
  moisture=damp :: the corn's coming in wet | the sample feels clammy | too much water in the kernels
  moisture>16 :: it tests above sixteen percent
  ripe=true :: the wheat's fit | it's fully mature | the ears have turned gold and ready
  ripe=false :: it's still green | the kernels are at the milky stage | a fortnight short of maturity
  ground=firm :: the land's hard as a road | tyres leave no mark | baked solid underfoot
  ground=soft :: the land gives a little | it's a bit spongy | my heel sinks in slightly
  ground=waterlogged :: the field's a swamp | ducks are swimming in the tramlines | the land is saturated
  ground!=waterlogged :: the land isn't sodden
  standing=true :: the straw's straight as soldiers | every stalk is erect | none of it has gone down
  standing=false :: it's lodged | the storm has laid it flat | the stalks have keeled over
  price=low :: wheat's worth nothing | the market's on the floor | the merchants are offering a pittance
  price=high :: wheat's fetching a mint | the market is at a record | merchants are paying through the nose
  price!=low :: the market isn't depressed
  store=little :: the silo's nearly topped out | the shed is full to the doors | I've almost nowhere to tip
  store=plenty :: the bins are standing empty | the shed echoes | room for a whole other harvest
  harvest=poor :: a miserable tonnage | the tank takes forever to fill | it's yielding next to nothing
  harvest=good :: a bumper crop | it's yielding its socks off | the best tonnage in years
  combine=cut :: get the header into it | start reaping | bring the crop in
  combine=wait :: give it a few more days | keep the combine in the shed | hold off cutting
  grain=sell :: cash it in | let the merchant have it | put it on the market
  grain=keep :: sit on it till spring | hold it in the silo | tip it in the shed for the winter
  grain=dry :: blow hot air through it | take the moisture out of it | fire up the drier
  ?condition :: the diesel price is high | the barley next door is ripe | the straw is long | my throat is dry | there are rats in the barn | the field is steep | the belt has snapped | weeds are coming through | the student is driving | the subsidy is late
  ?action :: sell the tractor | cut the hedges | bale the straw | spread muck | plough the stubble | dry my boots | mend the fence
---
name: dairy herd manager
variables:
  milk: {means: the cow's daily milk, unit: l, words: {low: "< 12", high: "> 40"}}
  condition: {means: the cow's body condition, values: [thin, ideal, fat]}
  lame: {means: the cow is lame, values: [true, false]}
  udder: {means: the udder is inflamed, values: [true, false]}
  pregnant: {means: the cow is pregnant, values: [true, false]}
  grass: {means: height of the grass, unit: cm, words: {short: "< 4", long: "> 15"}}
  temper: {means: the cow's temperament, values: [docile, nervous, aggressive]}
decisions:
  ration: {more: feed more, same: keep the feed the same, less: feed less}
  cow: {vet: call the vet, sell: sell the cow, graze: put her out to pasture, house: keep her indoors}
phrases: |
  milk=low :: she's giving a dribble | barely enough for the cat | her yield has fallen to almost nothing
  milk=high :: she's a milk machine | she fills the jar and then some | one of my top yielders
  milk>30 :: she gives over thirty litres
  condition=thin :: you can count her ribs | a hat rack | she's skin and bone
  condition=ideal :: she's carrying just the right cover | neither bony nor tubby | in perfect flesh
  condition=fat :: she's like a barrel | overconditioned | a right porker of a cow
  condition!=thin :: she's not skinny
  lame=true :: she's hobbling | favouring a back foot | she limps into the parlour
  lame=false :: she strides out well | sound on all four | her gait is even
  udder=true :: mastitis | one quarter's hot and swollen | her bag is red and angry
  udder=false :: her bag's soft and cool | all four quarters are healthy | the mastitis has cleared
  pregnant=true :: she's in calf | she's expecting | the scan shows a calf in there
  pregnant=false :: she scanned empty | she didn't take | she's barren this year
  grass=short :: the paddock's grazed to the boards | it's like a bowling green | hardly a bite out there
  grass=long :: the sward's up to my knees | the paddock has got away from us | tall, lush cover
  grass!=short :: the paddock isn't grazed bare
  temper=docile :: gentle as a lamb | she's a placid old thing | a child could lead her
  temper=nervous :: she's flighty | she jumps at her own shadow | a skittish heifer
  temper=aggressive :: she goes for you | she's charged me twice | a nasty piece of work that attacks people
  temper!=docile :: she's not a quiet one
  ration=more :: give her an extra scoop | up her cake | step up the concentrates
  ration=same :: leave her diet be | usual helping | don't alter the ration
  ration=less :: put her on a diet | cut back her nuts | ease off the concentrates
  cow=vet :: get the veterinary out | ring the animal doctor | have the practice send someone
  cow=sell :: send her to market | find a buyer for her | she goes to auction
  cow=graze :: turn her out | let her into the paddock | off to the field with her
  cow=house :: leave her in the shed | keep her under cover | she stays in the barn
  ?condition :: the milk price is low | the sheepdog is lame | my wife is pregnant | the bull is aggressive | the grass is wet | she has lost her ear tag | she has horns | the tanker is late | the trough is frozen | she's a Jersey
  ?action :: feed the chickens | sell the quad bike | hose the yard | clip her tail | call the electrician | weigh her | move the fence
---
name: tomato greenhouse grower
variables:
  inside: {means: temperature inside the greenhouse, unit: C, words: {cold: "< 13", hot: "> 30"}}
  outside: {means: temperature outdoors, unit: C, words: {cold: "< 3", hot: "> 28"}}
  humidity: {means: humidity in the greenhouse, unit: percent, words: {dry: "< 45", humid: "> 88"}}
  light: {means: sunlight, unit: W/m2, words: {dim: "< 100", bright: "> 750"}}
  wilting: {means: the plants are wilting, values: [true, false]}
  pests: {means: insects on the traps, unit: insects, words: {few: "< 5", many: "> 80"}}
  fruit: {means: colour of the fruit, values: [green, orange, red]}
decisions:
  vents: {open: open the vents, close: close the vents}
  screen: {shade: draw the shade screen, retract: pull the shade screen back}
  crop: {water: water the plants, pick: pick the fruit, spray: apply pesticide}
phrases: |
  inside=cold :: it's nippy under the glass | I need a coat in the house | the crop's sitting in a chill indoors
  inside=hot :: it's an oven under the glass | you roast between the rows | the glasshouse is baking
  inside>25 :: over twenty-five under glass
  outside=cold :: there's frost on the lawn | it's bitter beyond the door | freezing out in the yard
  outside=hot :: there's a heatwave out there | the yard is sizzling | it's boiling in the open air
  outside!=cold :: it's not chilly outdoors
  humidity=dry :: the air's like a desert | there's no moisture in the atmosphere | RH has plummeted
  humidity=humid :: it's muggy | my glasses steam up as I walk in | like a rainforest in there
  light=dim :: a gloomy day | heavy overcast | the sun never shows its face
  light=bright :: blazing sun | the glare's dazzling | full midday rays
  light!=bright :: the sun isn't strong
  wilting=true :: the heads are drooping | the leaves hang limp | the crop's flagging
  wilting=false :: the leaves are perky | nice and turgid | they've stood back up
  pests=few :: the sticky cards are almost clean | the odd whitefly | barely a bug caught
  pests=many :: the cards are black with flies | an infestation | we're overrun with whitefly
  fruit=green :: the trusses are still the colour of the leaves | lime-coloured tomatoes | not a blush on them
  fruit=orange :: they've turned amber | the trusses are carrot-coloured | a tangerine shade
  fruit=red :: they're scarlet | deep crimson trusses | pillar-box all over
  fruit!=green :: they've started to colour
  vents=open :: let some air in | crack the roof lights | wind the windows up wide
  vents=close :: batten down the roof windows | shut the house up | seal off the airflow
  screen=shade :: pull the cloth across | block out some sun | put the blinds over them
  screen=retract :: roll the cloth away | take the shading off | fold the blinds back
  crop=water :: give them a drink | run the drippers | irrigate
  crop=pick :: harvest the trusses | get the tomatoes off the vine | gather them in
  crop=spray :: hit them with insecticide | go through with the bug killer | treat the crop with chemicals
  ?condition :: the irrigation water is cold | the leaves are yellow | the fruit is small | the glass is dirty | the bumblebees are active | there's mould on the stems | gas is expensive | the pickers are late | the supermarket has cancelled | the wind is from the east
  ?action :: open the post | pinch out side shoots | turn on the lamps | add fertiliser | wash the crates | pick up the kids | tie in the stems
---
name: trawler skipper
variables:
  marks: {means: fish showing on the sounder, unit: marks, words: {few: "< 2", many: "> 20"}}
  hold: {means: how full the fish hold is, unit: percent, words: {empty: "< 10", full: "> 90"}}
  quota: {means: quota remaining, unit: t, words: {little: "< 1", plenty: "> 30"}}
  bottom: {means: type of seabed, values: [mud, sand, rock]}
  size: {means: size of the fish caught, unit: cm, words: {small: "< 30", large: "> 70"}}
  snagged: {means: the net is caught on something, values: [true, false]}
  gale: {means: a gale is forecast, values: [true, false]}
decisions:
  net: {shoot: put the net out, tow: keep towing, haul: bring the net in}
  trip: {move: go to other fishing grounds, home: return to harbour, stay: stay on these grounds}
phrases: |
  marks=few :: the screen's blank | hardly a blip on the fishfinder | it's a desert down there
  marks=many :: the sounder's solid with them | a huge shoal below | the finder is lit up top to bottom
  marks!=few :: the finder is far from blank
  hold=empty :: we've hardly a box below | the fishroom is bare | nothing to show down the hatch
  hold=full :: we're loaded to the hatches | no room for another box | the fishroom's stuffed
  hold>50 :: the fishroom's more than half full
  quota=little :: we've nearly caught our allowance | the entitlement's all but used | only a few kilos left on the licence
  quota=plenty :: we've barely dented our allocation | loads still to catch on paper | tons of allowance in hand
  bottom=mud :: soft ooze below | over silt | a sludgy floor
  bottom=sand :: clean golden grit underneath | over a sandbank | beach-like ground
  bottom=rock :: boulders down there | over a reef | hard, stony ground
  bottom!=rock :: the ground isn't stony
  size=small :: nothing but tiddlers | undersized stuff | they're no longer than my finger
  size=large :: real whoppers | fish as long as my leg | monster cod
  size!=small :: they're no tiddlers
  snagged=true :: we've come fast | the gear's hung up on a wreck | the trawl has fouled an obstruction
  snagged=false :: the gear's running free | the trawl has come clear | nothing's holding the net
  gale=true :: they're giving a force nine | there's a big blow coming | a storm warning's out
  gale=false :: light airs are predicted | the shipping forecast is benign | settled weather ahead
  net=shoot :: pay the gear away | get the trawl over the stern | set the gear
  net=tow :: carry on dragging | leave the gear down | give it another hour's pull
  net=haul :: winch it aboard | get the gear up | heave in the cod end
  trip=move :: try our luck elsewhere | steam to another bank | shift to a fresh patch
  trip=home :: run for port | head in to land | make for the quay
  trip=stay :: stick with this patch | keep working the same bank | remain where we are
  ?condition :: the fuel tank is full | the net is new | the fish price is low | little ice is left | a patrol boat is near | the deckhand is small | dolphins are about | the tide is ebbing | the cook is ill | my sleeve is caught
  ?action :: gut the catch | put the kettle on | mend the net | radio the buyer | hose the deck | bring the washing in | fill in the logbook
---
name: salmon farm site manager
variables:
  oxygen: {means: oxygen in the water, unit: mg/l, words: {low: "< 6", high: "> 10"}}
  appetite: {means: the fish are eating, values: [true, false]}
  lice: {means: lice per fish, unit: lice, words: {few: "< 0.2", many: "> 3"}}
  weight: {means: average fish weight, unit: kg, words: {light: "< 1", heavy: "> 5"}}
  deaths: {means: dead fish per day, unit: fish, words: {few: "< 5", many: "> 200"}}
  net: {means: state of the net, values: [clean, fouled, torn]}
  predator: {means: predator at the pens, values: [seal, heron, otter]}
decisions:
  feed: {increase: give more feed, reduce: give less feed, stop: give no feed}
  pen: {aerate: add air to the water, treat: treat the fish for lice, harvest: harvest the fish, diver: send a diver down}
phrases: |
  oxygen=low :: the DO has crashed | the water's hypoxic | there's too little for them to breathe
  oxygen=high :: the water's saturated with O2 | DO is excellent | richly oxygenated
  oxygen<7 :: dissolved oxygen under seven
  appetite=true :: they're hitting the pellets | a feeding frenzy | they gobble everything
  appetite=false :: they're off their food | pellets sink past untouched | they turn their noses up
  lice=few :: you'd struggle to find a louse | the parasite count's negligible | the fish are almost parasite-free
  lice=many :: they're crawling with parasites | the louse count has exploded | every fish is plastered with them
  lice!=many :: the louse burden isn't heavy
  weight=light :: they're just smolts | a few hundred grams apiece | still little things
  weight=heavy :: great fat slabs of fish | it takes two hands to lift one | they've grown into bruisers
  deaths=few :: hardly any morts | we lose the odd one | mortality is negligible
  deaths=many :: they're dropping like flies | a mass die-off | morts by the binload
  deaths!=many :: we aren't losing a lot
  net=clean :: the mesh is spotless | no growth on the twine | freshly washed mesh
  net=fouled :: the mesh is thick with weed | mussels all over the twine | the panels are overgrown
  net=torn :: there's a hole in the mesh | a panel has ripped | a rent big enough to swim through
  net!=torn :: the mesh has no holes
  predator=seal :: a big grey bull seal's nosing round | a pinniped at the cage | something with flippers and whiskers is after them
  predator=heron :: a long-legged grey bird is spearing them | a wading bird on the handrail
  predator=otter :: a sleek weasel-like swimmer is raiding us | an otter's slipped in
  feed=increase :: turn the blowers up for extra pellets | up the ration | put more grub in
  feed=reduce :: go to half rations | ease back on the pellets | feed them lighter
  feed=stop :: fast them | switch the feeders off | not a single pellet
  pen=aerate :: get the bubblers going | run the diffusers | pump air into the cage
  pen=treat :: delouse them | give them a medicated bath | run them through the delicer
  pen=harvest :: send them to slaughter | empty the cage for market | take them out for processing
  pen=diver :: put a frogman in | have someone go under in scuba gear | get the dive team to look
  ?condition :: the water is warm | the feed is expensive | the crew are eating | the walkway is clean | jellyfish have drifted in | the current is strong | the diver's oxygen is low | protesters are on the shore | the camera is broken | an audit is due
  ?action :: feed the cat | treat the crew to lunch | tighten the moorings | refuel the barge | vaccinate the fish | send an email | paint the buoys
---
name: vineyard manager before picking
variables:
  sugar: {means: sugar in the grapes, unit: Brix, words: {low: "< 19", high: "> 25"}}
  acid: {means: acidity of the grapes, unit: g/l, words: {low: "< 5", high: "> 9"}}
  mildew: {means: there is mould on the bunches, values: [true, false]}
  canopy: {means: density of the leaves, values: [sparse, balanced, dense]}
  forecast: {means: weather expected, values: [sun, rain, hail, frost]}
  pickers: {means: pickers available, unit: people, words: {few: "< 4", many: "> 25"}}
  birds: {means: birds are eating the grapes, values: [true, false]}
decisions:
  harvest: {hand: pick by hand, machine: pick by machine, wait: leave the grapes on the vine}
  vines: {thin: remove some leaves, net: put nets over the vines, spray: spray against mould}
phrases: |
  sugar=low :: the berries have hardly any sweetness | the Brix is lagging | the refractometer reads way short
  sugar=high :: they're like candy | the juice is pure syrup | the Brix has rocketed
  sugar>22 :: we're past twenty-two Brix
  acid=low :: the juice is flabby | they've lost all their zing | the TA has dropped away
  acid=high :: they make you pucker | searingly tart | the juice could strip enamel
  acid!=high :: they aren't too tart
  mildew=true :: grey fuzz on the clusters | botrytis has got in | the berries are furry
  mildew=false :: the fruit is disease-free | no fungus anywhere | clean, healthy clusters
  canopy=sparse :: the vines are nearly naked | scant foliage | you can see straight through the row
  canopy=balanced :: just enough foliage | the leaf cover's about right | neither bare nor bushy
  canopy=dense :: it's a jungle | the fruit's smothered in foliage | a solid wall of green
  canopy!=dense :: the foliage isn't thick
  forecast=sun :: blue skies are promised | a fine bright week ahead | they're calling for cloudless days
  forecast=rain :: a wet front's coming | we're in for a drenching | showers are predicted
  forecast=hail :: they warn of ice stones | pellets of ice are expected to fall | a hailstorm's brewing
  forecast=frost :: it'll dip below zero tonight | a freeze is on the cards | we'll wake to white rime, they say
  pickers=few :: I can't get labour for love nor money | just two backpackers turned up | hands are scarce
  pickers=many :: a busload of workers is on call | labour's easy to come by | I've a huge gang lined up
  birds=true :: the starlings are helping themselves | a flock is stripping the rows | blackbirds keep pecking the berries
  birds=false :: the starlings are leaving us alone | no peck damage | the flocks have moved on
  harvest=hand :: go in with secateurs and buckets | snip the bunches manually | have people cut them off one by one
  harvest=machine :: run the harvester down the rows | shake them off mechanically | bring in the over-row rig
  harvest=wait :: let them hang | give the fruit more time | hold off the vintage
  vines=thin :: pluck foliage from the fruit zone | de-leaf | open up the canopy
  vines=net :: drape mesh over the rows | get the bird netting on | wrap the rows in mesh
  vines=spray :: put a fungicide on | dose them with copper | go through with sulphur
  ?condition :: the soil is acid | there's mould in the cellar | the vines are old | deer are eating the shoots | few barrels are available | the slope faces south | the press is broken | tourists are visiting | the berries are small | wine prices are down
  ?action :: remove some posts | order bottles | spray the weeds | pick a label design | mow between the rows | taste last year's wine | hire a chef
---
name: hill shepherd at lambing
variables:
  lamb: {means: the lamb's strength, values: [weak, lively]}
  accepted: {means: the ewe accepts the lamb, values: [true, false]}
  litter: {means: lambs born to the ewe, values: [single, twins, triplets]}
  milk: {means: the ewe's milk supply, unit: l, words: {little: "< 0.5", plenty: "> 2"}}
  labour: {means: time the ewe has been in labour, unit: min, words: {short: "< 15", long: "> 90"}}
  fox: {means: a fox is around, values: [true, false]}
  chill: {means: temperature on the hill, unit: C, words: {cold: "< 2", mild: "> 11"}}
decisions:
  birth: {assist: help deliver the lamb, watch: leave the ewe to manage}
  care: {bottle: feed the lamb by hand, warm: warm the lamb, foster: give the lamb to another ewe, turn_out: put them out in the field}
phrases: |
  lamb=weak :: it's a floppy wee thing | it can't lift its head | too feeble to stand
  lamb=lively :: it's skipping about | full of bounce | a vigorous little beggar
  accepted=true :: she's licking it and nickering | she's taken to it | they've bonded
  accepted=false :: she butts it away | she wants nothing to do with it | its mother has disowned it
  litter=single :: she's had just the one | an only lamb | a lone lamb from her
  litter=twins :: she's had a pair | a double | two of them came out
  litter=triplets :: she's had three | a trio | a set of trips
  litter!=single :: a multiple birth | she's had more than one
  milk=little :: her bag's slack and empty | I can barely strip a drop | she's all but dry
  milk=plenty :: her udder's bursting | she could feed the whole shed | she's milking like a Friesian
  milk!=little :: she isn't short of milk
  labour=short :: she's only just started straining | the first push was a moment ago | early minutes of lambing
  labour=long :: she's been at it for hours | straining half the night | the birth is dragging on
  labour>45 :: she's been pushing over forty-five minutes
  fox=true :: a vixen's prowling | I saw a red brush by the wall | Reynard is about
  fox=false :: the vixen has been seen off | no sign of Mr Tod | the foxes are keeping away
  chill=cold :: it's perishing on the tops | a raw, freezing night | cold enough to ice the troughs
  chill=mild :: a soft spring day | it's balmy on the fell | shirtsleeves weather
  birth=assist :: roll up my sleeve and pull | lamb her myself | give her a hand getting it out
  birth=watch :: let nature take its course | stand back | let her get on with it
  care=bottle :: give it a teat of formula | tube some colostrum into it | rear it on the bottle
  care=warm :: pop it under the heat lamp | put it by the Aga | thaw it in the hot box
  care=foster :: adopt it onto a different mother | set it on a spare ewe | find it a surrogate mum
  care=turn_out :: let them onto the grass | send them off up the pasture | release them to the paddock
  ?condition :: the ewe is old | the lamb is black | a hiker is around | the tea is weak | little hay is left | the gate is open | the dog is lively | my torch is fading | the ewe is limping | I've had no sleep
  ?action :: spray a number on it | dock its tail | feed the dog | warm my hands | shear the ewe | mend the wall | order more straw
