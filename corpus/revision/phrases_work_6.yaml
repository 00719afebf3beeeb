name: grill cook during service
variables:
  steak: {means: how cooked the steak is, values: [rare, medium, well_done]}
  grill: {means: grill temperature, unit: C, words: {cool: "< 150", hot: "> 300"}}
  tickets: {means: orders waiting, unit: orders, words: {few: "< 3", many: "> 15"}}
  thickness: {means: thickness of the cut, unit: cm, words: {thin: "< 1.5", thick: "> 4"}}
  sticking: {means: the meat sticks to the bars, values: [true, false]}
  sides: {means: the side dishes are ready, values: [true, false]}
  salt: {means: saltiness of the sauce, values: [bland, right, oversalted]}
decisions:
  meat: {flip: turn the meat over, leave: leave the meat untouched, rest: take it off to rest, bin: throw it away}
  flame: {up: increase the heat, down: reduce the heat}
phrases: |
  steak=rare :: it's still mooing | red and bloody in the middle | barely seared, raw at the centre
  steak=medium :: warm and pink through the centre | halfway between bloody and grey | cooked to the midpoint
  steak=well_done :: no pink left at all | it's like shoe leather | grey right through
  steak!=rare :: it's past the bloody stage
  grill=cool :: I can hold my palm on the bars | there's no sizzle when it lands | the coals have nearly died
  grill=hot :: the bars are screaming | it'd take your eyebrows off | the grates are white with heat
  grill>250 :: the bars are past 250 degrees
  tickets=few :: the rail's nearly bare | just one check on | the printer has gone quiet
  tickets=many :: we're in the weeds | the printer won't stop spitting checks | dockets all the way along the rail
  tickets!=many :: we aren't buried in checks
  thickness=thin :: you could read a paper through it | a wafer of a steak | it's been pounded flat
  thickness=thick :: a doorstep of a ribeye | a great fat slab | it stands as tall as my fist
  sticking=true :: it's welded to the grate | it won't let go | it tears when I try to lift it
  sticking=false :: it releases cleanly | it slides about freely | comes away without a fight
  sides=true :: the chips and veg are up | garnish is waiting on the pass | the trimmings are done
  sides=false :: still waiting on fries | the veg needs another minute | garnish is dragging
  salt=bland :: the gravy tastes of nothing | the jus is under-seasoned | the sauce is crying out for salt
  salt=right :: the jus is seasoned to perfection | the gravy's salt is spot on
  salt=oversalted :: the jus is like seawater | someone was heavy-handed salting the gravy | a briny sauce
  meat=flip :: do the other side | toss it over | gave it a turn onto its back
  meat=leave :: don't fiddle with it | keep my tongs off | let it sit on the bars
  meat=rest :: pull it and let it relax | set it aside under foil | move it to the board to settle
  meat=bin :: chuck it | it goes in the trash | scrap that piece
  flame=up :: whack the gas up | stoke the coals | give it more fire
  flame=down :: knock the burners back | tame the flame | put it on a lower setting
  ?condition :: the plates are hot | the sauce is thick | the fish is well done | my shoes stick to the floor | the dessert is ready | the customer has an allergy | the knife is blunt | a critic is in | the beef is imported | the porter has quit
  ?action :: turn up the extractor | add pepper | take off my apron | sharpen the knife | baste with butter | shout for a waiter | order more onions
---
name: night baker making bread
variables:
  rise: {means: how far the dough has risen, values: [under, ready, over]}
  texture: {means: feel of the dough, values: [stiff, supple, sticky]}
  room: {means: temperature of the bakery, unit: C, words: {cold: "< 16", warm: "> 27"}}
  oven: {means: oven temperature, unit: C, words: {cool: "< 190", hot: "> 250"}}
  crust: {means: colour of the crust, values: [pale, golden, burnt]}
  starter: {means: the sourdough starter is active, values: [true, false]}
  unsold: {means: loaves left from yesterday, unit: loaves, words: {few: "< 3", many: "> 25"}}
decisions:
  mix: {flour: add flour, water: add water, knead: knead the dough}
  tray: {load: put the loaves in the oven, unload: take the loaves out of the oven, chill: put the dough in the fridge}
phrases: |
  rise=under :: it's hardly puffed up at all | the dough needs longer to prove | still dense and flat in the basket
  rise=ready :: perfectly proofed | it has come up just right | nicely doubled and good to bake
  rise=over :: it's proved too long | it has ballooned and slumped | the dough's blown
  rise!=over :: it hasn't overproofed
  texture=stiff :: it's like modelling clay gone hard | a tight, unyielding lump | I can barely push my fist into it
  texture=supple :: smooth and elastic | soft as an earlobe | lovely and pliable
  texture=sticky :: it clings to my fingers | gluey | a tacky mess on the bench
  texture!=sticky :: the dough isn't tacky
  room=cold :: I can see my breath in the bakehouse | it's perishing in here | the shop's like an icebox
  room=warm :: the bakehouse is sweltering | it's like a sauna where I work | a stifling night indoors
  room<20 :: the room's under twenty degrees
  oven=cool :: the deck hasn't come up to heat | the stones are only lukewarm | the oven has lost its fire
  oven=hot :: the deck is ferocious | the oven's like a blast furnace | the stones are scorching
  crust=pale :: the loaves look anaemic | still pasty on top | they've taken no colour
  crust=golden :: a lovely honey shade | they're amber on top | nicely bronzed
  crust=burnt :: charred | the tops are like charcoal | I've cremated them
  crust!=pale :: they've got some colour on them
  starter=true :: the levain's bubbling away | the mother is lively | the culture's frothing out of its jar
  starter=false :: the levain's dead | not a bubble in the culture | the mother has gone dormant
  unsold=few :: we all but sold out yesterday | only a loaf or two didn't go | barely any day-olds
  unsold=many :: racks of day-olds | we were stuck with most of yesterday's bake | piles of leftovers
  mix=flour :: throw in another scoop of strong white | work in more of the dry stuff | dust in extra meal
  mix=water :: up the hydration | splash in some from the tap | wet it a bit
  mix=knead :: work it on the bench | give it a good pummelling | slap and fold
  tray=load :: slide them onto the deck | get them baking | in they go to the heat
  tray=unload :: pull the batch | draw the bread | fetch them off the deck
  tray=chill :: retard it | stick it in the walk-in | put it in the cooler overnight
  ?condition :: the butter is cold | the water is warm | the floor is sticky | the price of flour has risen | the apprentice is active | the mixer is rattling | we're low on seeds | the van is late | it's a bank holiday | the bread is sliced
  ?action :: add raisins | score the tops | put the milk in the fridge | take the bins out | grease the tins | weigh the salt | unlock the shop
---
name: restaurant host seating guests
variables:
  party: {means: size of the party, unit: people, words: {small: "< 3", large: "> 8"}}
  booked: {means: the guests have a reservation, values: [true, false]}
  tables: {means: free tables, unit: tables, words: {few: "< 2", many: "> 10"}}
  kitchen: {means: the kitchen is keeping up, values: [true, false]}
  occasion: {means: reason for the meal, values: [business, date, birthday]}
  waited: {means: how long the guests have waited, unit: min, words: {briefly: "< 3", long: "> 35"}}
  dress: {means: how the guests are dressed, values: [scruffy, smart]}
decisions:
  seat: {inside: seat them in the dining room, terrace: seat them outside, bar: have them wait at the bar, away: turn them away}
  gesture: {drink: give a free drink, discount: reduce the bill}
phrases: |
  party=small :: a solo diner | just a couple | a two-top
  party=large :: a coachload | an entire rugby team | they're a dozen strong
  party!=large :: it's not a big group
  party>5 :: more than five of them
  booked=true :: their name's in the book | they rang ahead for a table | I've got them down for eight o'clock
  booked=false :: walk-ins | they turn up on spec | straight in off the street
  tables=few :: we're all but full | there's one spot left in the house | nearly every seat is taken
  tables=many :: the place is half empty | they could sit anywhere they like | rows of vacant tables
  kitchen=true :: chef's on top of it | plates are coming out on time | the line is coping
  kitchen=false :: the cooks are drowning | chef's way behind | food is backing up badly
  occasion=business :: a working lunch | they're entertaining clients | here to close a deal
  occasion=date :: a romantic evening | two lovebirds | they met on an app and this is their first dinner
  occasion=birthday :: someone's turning forty | it's granny's eightieth | many happy returns are in order
  occasion!=business :: it isn't a work meal
  waited=briefly :: they walked in a second ago | they've scarcely got their coats off | only just through the door
  waited=long :: they've been cooling their heels for an hour | they've stood there an eternity | kept hanging about all evening
  dress=scruffy :: in muddy trackies | they look like they slept in a hedge | stained vests and thongs
  dress=smart :: dressed to the nines | suited and booted | in their Sunday best
  seat=inside :: show them to an indoor table | put them in the main room | take them through to the restaurant proper
  seat=terrace :: put them al fresco | give them a patio table | out on the deck they go
  seat=bar :: park them on the stools till something frees up | have them hang on by the bartender | ask them to perch at the counter meanwhile
  seat=away :: say we can't take them | send them elsewhere | refused them entry
  gesture=drink :: a glass of fizz on the house | comp a round | stand them a cocktail
  gesture=discount :: knock ten percent off | take something off the check | charge them less
  ?condition :: the table is large | the kitchen is hot | the waiter is scruffy | they've brought a dog | one is a vegan | the music is too loud | it's raining | they tipped well last time | we're out of the special | the owner is in
  ?action :: take their coats | light the candles | reduce the volume | call them a cab | fetch a high chair | polish the glasses | recite the specials
---
name: clothes shop floor manager
variables:
  selling: {means: items of this line sold per week, unit: items, words: {slow: "< 3", fast: "> 40"}}
  stockroom: {means: items of this line in the stockroom, unit: items, words: {few: "< 5", many: "> 100"}}
  season: {means: the line is in season, values: [true, false]}
  rival: {means: the competitor's price against ours, values: [cheaper, same, dearer]}
  margin: {means: profit margin on the line, unit: percent, words: {slim: "< 8", fat: "> 55"}}
  footfall: {means: shoppers in the store, unit: people, words: {few: "< 5", many: "> 60"}}
  returns: {means: customers often bring this line back, values: [true, false]}
decisions:
  price: {cut: lower the price, hold: keep the price, raise: raise the price}
  display: {window: put it in the window, back: move it to the back of the shop, withdraw: take it off sale}
phrases: |
  selling=slow :: it's gathering dust | we can't shift them | nobody's buying it
  selling=fast :: going like hot cakes | it's flying off the rails | they're being snapped up
  selling!=slow :: it's no slow mover
  stockroom=few :: only a couple left out back | the storeroom's almost cleaned out of them | our reserve stock is nearly gone
  stockroom=many :: cartons of them to the ceiling out back | we're badly overstocked | a glut in the storeroom
  stockroom>50 :: over fifty of them out back
  season=true :: it's the right time of year for it | swimwear in high summer | woollies in the depths of winter
  season=false :: parkas in a summer heatwave | wrong time of year for it | its months have been and gone
  rival=cheaper :: the shop opposite is undercutting us | they sell it for less next door | we're pricier than the competition
  rival=same :: we're level with the competition on price | next door charges what we do | their tag matches ours
  rival=dearer :: we undercut them | it costs more across the road | the other lot charge extra for it
  rival!=cheaper :: nobody is beating our price
  margin=slim :: we barely break even on it | there's pennies in it for us | next to no markup
  margin=fat :: we make a killing on each one | a juicy markup | it's almost all profit
  footfall=few :: tumbleweed in the aisles | there are more staff than customers | hardly a soul's come in
  footfall=many :: the shop's rammed | a scrum of customers | you can't move for people
  footfall!=many :: the store isn't crowded
  returns=true :: they keep coming back for refunds | it boomerangs on us all the time | half of what we sell is returned
  returns=false :: once sold it stays sold | people hang on to them | we rarely see one come back
  price=cut :: mark it down | slash the ticket | take twenty percent off
  price=hold :: leave the ticket alone | go on charging the same | no markdown and no markup
  price=raise :: mark it up | charge more | hiked the tag
  display=window :: show it off in the shopfront | get it behind the glass facing the street | feature it in the front display case
  display=back :: bury it at the rear | banish it to the far corner | tuck it away by the back wall
  display=withdraw :: pull the line | stop selling it | delist it
  ?condition :: the till is slow | the competitor opens later | the rent is dearer | the stockroom is damp | the fabric is cotton | a shoplifter's about | the fitting rooms are busy | it only comes in small sizes | head office is visiting | two staff are off sick
  ?action :: clean the window | steam the garments | cut staff hours | put on security tags | change the playlist | count the float | hold the door
---
name: supermarket checkout supervisor
variables:
  queue: {means: length of the checkout queues, unit: people, words: {short: "< 2", long: "> 7"}}
  trolley: {means: items the customer has, unit: items, words: {few: "< 6", many: "> 60"}}
  looks: {means: how old the customer looks, unit: years, words: {young: "< 20", old: "> 65"}}
  alcohol: {means: the customer is buying alcohol, values: [true, false]}
  payment: {means: way of paying, values: [cash, card, coupon]}
  drawer: {means: the cash drawer balances, values: [true, false]}
  coins: {means: coins in the till, unit: coins, words: {few: "< 20", plenty: "> 300"}}
decisions:
  lanes: {open: open another checkout, close: close a checkout, self: direct the customer to self-service}
  sale: {id: ask for proof of age, complete: complete the sale, void: cancel the sale}
phrases: |
  queue=short :: nobody's having to wait | the lines have melted away | one person per lane at most
  queue=long :: they're backed up into the aisles | the lines reach the freezers | a tailback at every till
  queue>4 :: more than four deep at the tills
  trolley=few :: just bread and milk | she's holding a single sandwich | a couple of bits in his hand
  trolley=many :: the big monthly shop | a cart heaped to overflowing | enough groceries for a siege
  trolley!=many :: it isn't a big shop
  looks=young :: baby-faced | he could be a schoolboy | she seems barely sixteen
  looks=old :: a white-haired pensioner | clearly a senior citizen | he appears to be pushing ninety
  looks!=young :: she doesn't look like a kid
  alcohol=true :: there's a six-pack of lager on the belt | a bottle of vodka | they've got booze
  alcohol=false :: only soft drinks and food | no booze in the basket | a teetotal shop
  payment=cash :: he hands over a twenty | notes and coins | she counts it out of her purse in change
  payment=card :: she taps her Visa | paying by plastic | chip and PIN
  payment=coupon :: he's settling with vouchers | a fistful of clipped tokens | she redeems a paper voucher
  payment!=cash :: they use anything but notes and coins
  drawer=true :: the till tallies to the penny | the count matches the readout | the float reconciles
  drawer=false :: the till's twenty quid short | the count is out | there's more in it than there should be
  coins=few :: we're running out of change | scraping for coppers | the coin tray's almost bare
  coins=plenty :: stacks of change | the tray is heavy with silver | more shrapnel than we can use
  lanes=open :: put an extra cashier on | jump on a spare till | get one more lane going
  lanes=close :: take a cashier off | shut a lane | run one till fewer
  lanes=self :: point them to the scan-it-yourself machines | steer her to the unmanned tills | send him to the kiosks
  sale=id :: card him | ask to see a driving licence | check her date of birth
  sale=complete :: ring it through | finish the transaction | take the money and hand over the goods
  sale=void :: scrap the transaction | abort the purchase | wipe the whole order off the till
  ?condition :: the cashier looks young | the queue at the deli is long | the customer smells of alcohol | the drawer is stiff | the trolley wheel is wonky | the eggs are broken | we're out of bags | a child is screaming | the receipt roll is low | it's pension day
  ?action :: open the fire door | ask for a loyalty card | mop up a spill | help with the packing | collect the baskets | call for a price check | cancel my day off
---
name: hotel front desk
variables:
  occupancy: {means: share of rooms taken, unit: percent, words: {low: "< 35", high: "> 95"}}
  cleaned: {means: the guest's room has been cleaned, values: [true, false]}
  tier: {means: the guest's loyalty level, values: [basic, silver, gold]}
  stay: {means: length of the stay, unit: nights, words: {short: "< 2", long: "> 10"}}
  complaint: {means: what the guest complains about, values: [noise, smell, cold, dirt]}
  card: {means: the guest's card is accepted, values: [true, false]}
  arrival: {means: when the guest arrives against check-in time, values: [early, on_time, late]}
decisions:
  room: {upgrade: give a better room, swap: give another room of the same kind, keep: keep them in the booked room, walk: send them to another hotel}
  fee: {charge: charge the extra fee, waive: drop the extra fee}
phrases: |
  occupancy=low :: we've whole floors standing empty | hardly any heads in beds | the hotel's like a morgue
  occupancy=high :: we're booked solid | scarcely a vacancy | a full house tonight
  occupancy>80 :: we're over eighty percent full
  occupancy!=high :: we're not near a sell-out
  cleaned=true :: housekeeping has turned it round | the maid's finished in there | it's been made up
  cleaned=false :: housekeeping hasn't got to it | the last guest's sheets are still on | it's yet to be serviced
  tier=basic :: an entry-level member | bottom rung of the scheme | lowest status
  tier=silver :: a mid-tier member | second rung of the programme
  tier=gold :: a top-tier member | she has our highest status | the elite level of the scheme
  tier!=basic :: they're above entry level in the scheme
  stay=short :: just an overnighter | in tonight, gone tomorrow | a one-night stopover
  stay=long :: here for a month | practically moving in | they've booked three weeks
  complaint=noise :: she says next door's party kept her up | he moans about the banging | they can hear the lift all night
  complaint=smell :: he says it stinks of smoke | a pong from the drains | she reports a whiff of damp
  complaint=cold :: they say they're freezing in there | she's shivering in her room | he grumbles that it's like a fridge
  complaint=dirt :: she found hairs in the tub | he says the carpet's filthy | they point out grime on the sheets
  card=true :: the payment goes through | the pre-auth is approved | his Amex works
  card=false :: it's declined | the terminal rejects her Visa | the bank says no
  arrival=early :: they show up hours before check-in | she's here ahead of time | he's jumped the gun getting here
  arrival=on_time :: they walk in right at check-in | she arrives just when expected
  arrival=late :: he rolls up long after he was due | they get in way past the hour | a delayed arrival
  room=upgrade :: bump them to a suite | move her up a category | give him something fancier
  room=swap :: move them to an identical one down the hall | a like-for-like change | switch her to an equivalent room
  room=keep :: leave them where they are | they get what they reserved | no room change
  room=walk :: put them up at a competitor | relocate him to the place across town | book her in elsewhere
  fee=charge :: stick the supplement on the bill | make them pay the surcharge | levy the add-on
  fee=waive :: let them off the surcharge | forget about the supplement | write off the add-on
  ?condition :: the lobby has been cleaned | the car park is full | the guest has a lot of luggage | the key card is bent | the night porter is late | the pool is closed | they're on honeymoon | the wifi is down | they booked through an agency | breakfast is over
  ?action :: book a wake-up call | give directions | store their bags | charge the radio | photocopy the passport | send up towels | reserve a dinner table
---
name: barista dialling in espresso
variables:
  shot_time: {means: how long the shot takes to pour, unit: s, words: {fast: "< 20", slow: "> 36"}}
  taste: {means: taste of the shot, values: [sour, balanced, bitter]}
  beans: {means: days since the beans were roasted, unit: days, words: {fresh: "< 5", stale: "> 40"}}
  milk: {means: milk temperature, unit: C, words: {cool: "< 45", scalding: "> 72"}}
  foam: {means: depth of foam on the milk, unit: mm, words: {thin: "< 3", thick: "> 20"}}
  hopper: {means: there are beans in the grinder, values: [true, false]}
  takeaway: {means: the order is to take away, values: [true, false]}
decisions:
  grind: {finer: grind finer, same: keep the grind setting, coarser: grind coarser}
  cup: {serve: serve the drink, remake: make the drink again}
phrases: |
  shot_time=fast :: it gushes out | the cup fills in no time | the shot's over in a flash
  shot_time=slow :: it comes drip by drip | the machine's choking | the pour takes forever
  shot_time>30 :: it runs past thirty seconds
  shot_time!=fast :: it's not a gusher
  taste=sour :: like sucking a lemon | tart | it's sharp and vinegary
  taste=balanced :: sweet and rounded | the flavours are in harmony | neither tart nor harsh
  taste=bitter :: acrid | like chewing aspirin | a harsh, ashy finish
  taste!=balanced :: the flavour is off one way or the other
  beans=fresh :: straight from the roaster | roasted yesterday | the batch is only a day or two old
  beans=stale :: the bag's been around for months | the coffee's long past its best | last season's roast
  milk=cool :: the jug's only tepid | the milk has barely warmed | it's hardly off fridge-cold in the pitcher
  milk=scalding :: the jug's too hot to hold | I've boiled the milk | it'd take the skin off your tongue
  milk!=scalding :: I haven't overheated the milk
  foam=thin :: hardly any froth | just a film of bubbles | the milk's nearly flat
  foam=thick :: a mountain of froth | it's like a bubble bath on top | a great fluffy head
  hopper=true :: the hopper's loaded | the grinder still has coffee in it | I've just filled the mill
  hopper=false :: the hopper's run dry | the burrs are spinning on air | the grinder is empty
  takeaway=true :: it's to go | they want it for the road | she'll drink it on her way to work
  takeaway=false :: it's for here | they're sitting in | he'll have it at a table
  grind=finer :: tighten the burrs | go more powdery | make the particles smaller
  grind=same :: don't touch the collar | leave the burrs as they are | stay on this setting
  grind=coarser :: open the burrs up | go grittier | make the grounds chunkier
  cup=serve :: send it out | hand it across the counter | give it to the customer
  cup=remake :: start over | pull a fresh one | redo it from scratch
  ?condition :: the milk is sour | the muffins are stale | the cups are cool | the dishwasher is slow | they want oat milk | the beans are from Kenya | the tip jar is empty | the customer is a regular | it's decaf | the steam wand is dirty
  ?action :: pour a heart on top | add syrup | serve a pastry | wipe the counter | descale the boiler | stamp their card | empty the knock box
