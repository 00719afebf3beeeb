name: weekly food shop
variables:
  price: {means: price of the item, unit: pounds, words: {low: "< 1", high: "> 8"}}
  offer: {means: the item is discounted, values: [true, false]}
  pantry: {means: how many I have at home, unit: packs, words: {few: "< 2", many: "> 5"}}
  shelf: {means: how many the shop has on the shelf, unit: packs, words: {few: "< 3", many: "> 30"}}
  expiry: {means: time until the use-by date, unit: days, words: {short: "< 2", long: "> 20"}}
  queue: {means: length of the checkout queue, unit: people, words: {short: "< 2", long: "> 6"}}
  brand: {means: brand of the item, values: [own_label, famous, unknown]}
decisions:
  item: {one: buy one, bulk: buy several, skip: do not buy it, substitute: buy a different product}
  checkout: {self: use the self-checkout, staffed: use a staffed till}
phrases: |
  price=low :: it's dirt cheap | costs pennies | it won't break the bank | going for a song
  price=high :: daylight robbery | they want an arm and a leg | it's a bit steep
  price>5 :: it costs more than 5 pounds
  offer=true :: there's a yellow sticker on it | two for one | it's been marked down | on special
  offer=false :: it's full whack | the promotion has ended | they've knocked nothing off
  pantry=few :: my cupboard is bare | we're on our last packet | we've all but run out at ours
  pantry=many :: the larder's stuffed with them | I've got a stockpile in the garage | we have them coming out of our ears
  shelf=few :: the store's nearly sold out | the aisle has been picked clean | it's the last one on display
  shelf=many :: they're piled high in the aisle | the supermarket has pallets of them | the display is fully stocked
  expiry=short :: it goes off tomorrow | it's about to turn | must be eaten today
  expiry=long :: it keeps for months | it's good till next year | a generous date on it
  queue=short :: nobody's waiting to pay | the tills are deserted | I can walk straight up and pay
  queue=long :: the line snakes down the aisle | trolleys backed up at every till | a crowd waiting to pay
  brand=own_label :: the supermarket's version | store brand | their in-house range
  brand=famous :: a household name | the make everybody knows
  brand=unknown :: some make I've never heard of | an obscure label
  brand!=famous :: it's not one of the big names | anything but a household name
  item=one :: grab a single packet | take just the one | a lone tin goes in the trolley
  item=bulk :: stock up | loaded the trolley with them | get half a dozen
  item=skip :: leave it on the shelf | give it a miss | put it back and go without
  item=substitute :: find an alternative | go for something similar instead | swapped it for another kind
  checkout=self :: scan it all myself | head for the machines | do my own beeping and bagging
  checkout=staffed :: go to a cashier | let a human ring it up | pay the lady at the counter
  ?condition :: the item is heavy | the packet is dented | the shelf is too high to reach | the deli queue is long | parking is free | my voucher has expired | the shop is about to close | I'm starving | it's gluten-free | the trolley wobbles
  ?action :: read the label | buy a lottery ticket | ask for a refund | pay in cash | scan my loyalty card | bring my own bags | ask where the eggs are | check the receipt
---
name: managing my savings
variables:
  market: {means: direction of share prices, values: [falling, flat, rising]}
  swings: {means: market volatility, unit: percent, words: {low: "< 10", high: "> 30"}}
  buffer: {means: emergency cash, unit: months, words: {small: "< 2", large: "> 9"}}
  rate: {means: interest rate on savings, unit: percent, words: {low: "< 1", high: "> 5"}}
  debt: {means: I owe money, values: [true, false]}
  horizon: {means: time until retirement, unit: years, words: {near: "< 4", far: "> 25"}}
  job: {means: my job is secure, values: [true, false]}
decisions:
  shares: {buy: buy shares, hold: keep the shares I have, sell: sell shares}
  spare: {save: put money in the savings account, spend: spend the money, repay: pay off debt}
phrases: |
  market=falling :: stocks are tanking | a sea of red on the exchange | the bears are in charge | equities took a nosedive
  market=flat :: the index is going sideways | stocks are treading water | equities have gone nowhere
  market=rising :: a bull run | the Sensex is on a tear | stocks are rallying
  market!=falling :: stocks aren't sliding | the index is at least holding its ground
  swings=low :: prices hardly wobble | a placid market | the VIX is asleep
  swings=high :: it's a rollercoaster | prices are whipsawing | wild lurches both ways
  buffer=small :: my rainy-day fund is nearly gone | I've no cushion to speak of | one surprise bill would wipe me out
  buffer=large :: I've a fat cash cushion | I could live a year on my reserves | plenty put by for a crisis
  rate=low :: the bank pays a pittance | deposits earn next to nothing | a measly APY
  rate=high :: the bank is paying handsomely | juicy deposit yields | a cracking return on the savings account
  debt=true :: I'm in the red | there's a loan hanging over me | carrying a balance on the card
  debt=false :: everything's paid off | I'm square with all my lenders | I've cleared my last loan
  horizon=near :: my pension is round the corner | I'm about to hang up my boots | my working days are almost done
  horizon=far :: decades of work ahead of me | I've only just begun my career | pension age is a lifetime away
  job=true :: I've got tenure | my position's rock solid | no chance of being laid off
  job=false :: redundancy is looming | I could get the sack any day | my post hangs by a thread
  shares=buy :: pile into equities | add to my position | snapped up some stock
  shares=hold :: sit tight | ride it out | leave the portfolio untouched
  shares=sell :: cash out | dump my holdings | trimming my position
  spare=save :: squirrel it away at the bank | top up my deposit account | stashed it in the building society
  spare=spend :: splash out | treat myself | blew the lot
  spare=repay :: clear the credit card | chip away at the loan | overpay the mortgage
  ?condition :: house prices are rising | my brother owes money | the fund's fees are high | inflation is low | my password is secure | my job is boring | the dividend is due | it's my birthday | the bank branch has closed | the pound is weak
  ?action :: sell the house | ask for a raise | take out a loan | file my tax return | ring my adviser | change banks | check my balance | write a will
---
name: getting to the office
variables:
  train: {means: state of the train service, values: [on_time, delayed, cancelled]}
  crowd: {means: how full the carriage is, unit: percent, words: {empty: "< 20", packed: "> 90"}}
  bus_wait: {means: time until the next bus, unit: min, words: {short: "< 3", long: "> 20"}}
  slack: {means: time to spare before work starts, unit: min, words: {little: "< 5", lots: "> 30"}}
  meeting: {means: I have an in-person meeting, values: [true, false]}
  luggage: {means: weight of my bag, unit: kg, words: {light: "< 2", heavy: "> 8"}}
  raining: {means: it is raining, values: [true, false]}
decisions:
  mode: {rail: take the train, bus: take the bus, foot: walk, home: work from home}
  boss: {tell: warn the boss, silent: say nothing to the boss}
phrases: |
  train=on_time :: the 8:05 is punctual | rail's running like clockwork | the trains are keeping to the timetable
  train=delayed :: the 8:05 is running behind | the service is held up | my train's late again
  train=cancelled :: they've axed my train | the rail service has been pulled | no trains at all today
  train!=cancelled :: my train hasn't been scrapped | the service is at least running
  crowd=empty :: I have the coach to myself | rows of vacant seats | hardly a soul on board
  crowd=packed :: we're in like sardines | standing room only | my face is in someone's armpit | it's rammed
  bus_wait=short :: the bus is just pulling in | the stop's display says due | there'll be a bus along any second
  bus_wait=long :: there's no bus for ages | I'd be at the bus stop half the morning | the next bus is an eternity away
  slack=little :: I'm cutting it fine | not a moment to lose | I'll scrape in by the skin of my teeth
  slack=lots :: I'm way early | I've an hour in hand | there's no rush whatsoever
  meeting=true :: I'm seeing a client face to face | they expect me in the boardroom | a sit-down with the team at the office
  meeting=false :: my diary is blank | it's all Zoom today | nobody needs me in the room
  luggage=light :: my satchel weighs nothing | there's only a notebook in my tote
  luggage=heavy :: my rucksack weighs a ton | I'm lugging a load of files | the backpack's like a sack of bricks
  raining=true :: it's tipping down | umbrellas everywhere | a shower's started
  raining=false :: it's dry out | the shower has passed | not a drop falling
  mode=rail :: hop on the 8:05 from platform two | go by rail | caught the commuter service from the railway station
  mode=bus :: jump on the double-decker | ride the omnibus | got on the 73 at the stop
  mode=foot :: hoof it | use Shanks's pony | go on my own two legs
  mode=home :: log in from the sofa | do a remote day | WFH
  boss=tell :: give my manager a heads-up | ping my supervisor | let the gaffer know
  boss=silent :: keep my manager in the dark | don't breathe a word to my supervisor
  ?condition :: the train is dirty | the bus is packed | fares have gone up | the carriage is cold | my bag is new | the boss is on holiday | the escalator is broken | I forgot my lunch | it's foggy | the platform has changed
  ?action :: take the ferry | buy a season ticket | give up my seat | warn the other passengers | read the paper | grab a coffee | claim compensation | put my headphones in
---
name: riding a bicycle
variables:
  slope: {means: slope of the road, values: [uphill, flat, downhill]}
  wind: {means: wind direction, values: [head, tail, cross]}
  cadence: {means: pedalling rate, unit: rpm, words: {low: "< 60", high: "> 105"}}
  legs: {means: how my legs feel, values: [fresh, tired]}
  surface: {means: road surface, values: [smooth, rough]}
  dark: {means: it is dark, values: [true, false]}
  to_go: {means: distance still to ride, unit: km, words: {short: "< 3", long: "> 40"}}
decisions:
  gear: {easier: change to an easier gear, same: stay in this gear, harder: change to a harder gear}
  effort: {sprint: pedal hard, coast: stop pedalling, dismount: get off the bike}
phrases: |
  slope=uphill :: the road kicks up | on a climb | grinding up a col
  slope=flat :: the road's like a billiard table | on the level | no gradient whatsoever
  slope=downhill :: on a descent | the road drops away | heading down into the valley
  slope!=uphill :: I'm not climbing | the road is level or dropping
  wind=head :: it's blowing in my face | riding into the teeth of it | the breeze is dead against me
  wind=tail :: the breeze is at my back | I'm being blown along | a following wind
  wind=cross :: gusts from the side | it's blowing me sideways
  wind!=head :: it's not blowing against me
  cadence=low :: I can barely turn the cranks over | the pedals go round sluggishly | my revs have dropped right off
  cadence=high :: I'm spinning out | my feet are a blur | whirring like an eggbeater
  legs=fresh :: my quads feel brand new | loads of zip in the pins | I've got good legs
  legs=tired :: my thighs are cooked | my calves are like lead | nothing left in the pins
  surface=smooth :: silky new tarmac | the asphalt's like glass | freshly resurfaced
  surface=rough :: cobbles | it's all potholes | a bone-shaking lane
  dark=true :: night has fallen | long after sundown | it's pitch black
  dark=false :: in broad daylight | the sun's still up | at midday
  to_go=short :: I'm nearly home | the finish is just up the road | on the last stretch
  to_go=long :: miles and miles ahead of me | most of the century is still to come | the finish is hours away
  gear=easier :: drop into the granny ring | shift down | find something lighter to turn
  gear=same :: leave the shifters alone | stick with this ratio
  gear=harder :: put it in the big ring | shift up | push a taller ratio
  effort=sprint :: stamp on the pedals | go full gas | hammering it
  effort=coast :: freewheel | let it roll | keep the cranks still
  effort=dismount :: hop off and push | climbed off | walk the bike
  ?condition :: the road is narrow | my arms are tired | the chain is rusty | the tyre is flat | the saddle is too low | my friend is far behind | the wind is warm | my bottle's empty | the café is open | my jersey is dark
  ?action :: change the inner tube | ring my bell | lock the bike | oil the chain | switch on my lamp | eat a banana | change my jersey | signal left
---
name: crossing the street on foot
variables:
  signal: {means: pedestrian signal, values: [green, flashing, red]}
  left: {means: something is coming from the left, values: [true, false]}
  right: {means: something is coming from the right, values: [true, false]}
  width: {means: width of the street, unit: m, words: {narrow: "< 5", wide: "> 18"}}
  child: {means: I have a child with me, values: [true, false]}
  others: {means: what the other pedestrians do, values: [waiting, crossing]}
  zebra: {means: distance to the nearest marked crossing, unit: m, words: {near: "< 15", far: "> 150"}}
decisions:
  move: {wait: stay on the kerb, walk: walk across, run: run across, back: turn back}
  button: {press: press the button, ignore: do not press the button}
phrases: |
  signal=green :: the little man says go | it shows WALK | the lights are in my favour
  signal=flashing :: the little man is blinking | the hand is winking on and off | the figure's started to pulse
  signal=red :: a solid DON'T WALK | the lights are against me | the steady stop hand is up
  signal!=red :: it's not showing the stop figure | any light except the standing man
  left=true :: a bus is bearing down on my left | a cyclist approaching from my left hand | there's traffic off to the left
  left=false :: all clear to the left | the road's empty on my left | I glance left and it's deserted
  right=true :: a scooter's heading at me from the right | a lorry looms on my right | traffic on the right-hand side
  right=false :: my right is clear | not a thing to the right | it's deserted rightwards
  width=narrow :: it's just an alley | three strides and you're over | a poky little lane
  width=wide :: six lanes to get over | a huge boulevard | the far pavement is miles off
  child=true :: I'm holding my daughter's hand | with the pram and the baby | my grandson's in tow
  child=false :: I'm on my own | it's only us adults | the kids stayed at home
  others=waiting :: everyone else is standing put | the crowd stays on the sidewalk | nobody around me has stepped out
  others=crossing :: the herd sets off | people around me are going over | everyone else steps out
  zebra=near :: there's a crosswalk right here | the stripes are a few steps away | a pelican just beside me
  zebra=far :: the crosswalk is blocks away | it's a real trek to the stripes | no proper crossing anywhere close
  move=wait :: stand at the edge | hang on where I am | don't step off the sidewalk
  move=walk :: stroll over | amble to the other side | go over at a normal pace
  move=run :: leg it | make a dash for it | sprinted over
  move=back :: retreat to the pavement I came from | do an about-face | retrace my steps
  button=press :: jab the button | push the call box | hit the beg button
  button=ignore :: don't bother with the button | leave the push box untouched
  ?condition :: the street is steep | I have a dog with me | the kerb is high | the button is sticky | the other pedestrians are tourists | the shop on the left is shut | the bus is red | a police officer is watching | the pavement is icy | the crossing was just repainted
  ?action :: wave thanks | button my coat | look both ways | take my earbuds out | put my umbrella up | hail a taxi | ask for directions | tie my shoelace
---
name: evening stroll
variables:
  steps: {means: steps taken today, unit: steps, words: {few: "< 2500", many: "> 12000"}}
  daylight: {means: daylight remaining, unit: min, words: {little: "< 15", plenty: "> 120"}}
  path: {means: state of the path, values: [firm, muddy, icy]}
  company: {means: someone is walking with me, values: [true, false]}
  feet: {means: my feet hurt, values: [true, false]}
  park: {means: the park is open, values: [true, false]}
  people: {means: number of people about, unit: people, words: {few: "< 3", many: "> 40"}}
decisions:
  route: {extend: take a longer route, usual: take the usual route, shorten: take a shorter route}
  pace: {faster: walk faster, slower: walk more slowly, sit: sit down}
phrases: |
  steps=few :: I've hardly moved all day | my pedometer count is pitiful | I've been glued to my desk since morning
  steps=many :: I've smashed my step goal | the pedometer's off the charts | I've already tramped miles today
  steps<5000 :: I'm under 5000 steps
  daylight=little :: the sun's almost gone | dusk is closing in | I'm losing the light
  daylight=plenty :: sunset is hours off | the sun's still high | it won't be dark for ages
  path=firm :: it's solid underfoot | the track is baked hard | good dry going
  path=muddy :: the track's a quagmire | I'm ankle-deep in muck | it's all churned up and squelchy
  path=icy :: the footway is a skating rink | frozen over underfoot | glazed with frost
  path!=icy :: the track isn't frozen | there's no glaze underfoot
  company=true :: my husband tags along | a neighbour's joined me | there are two of us
  company=false :: I'm solo | just me and my thoughts | unaccompanied
  feet=true :: my dogs are barking | my bunion's throbbing | sore soles | a painful blister on my heel
  feet=false :: my feet feel grand | not a twinge in my soles | heels and toes are comfy
  park=true :: the park gates are unlocked | they're still letting people into the gardens
  park=false :: the keeper has locked up | the park gates are chained | it's past the gardens' closing time
  people=few :: it's a ghost town | I barely pass anybody | the streets are deserted
  people=many :: the promenade is heaving | the world and his wife are out | throngs of folk
  route=extend :: go the long way round | tack on an extra loop | added a detour
  route=usual :: do my regular circuit | stick to the same old loop | go the way I always go
  route=shorten :: cut through | take the shortcut | lop off the last loop
  pace=faster :: step it out | get a wriggle on | quickened my stride
  pace=slower :: dawdle | ease to a saunter | slacken my stride
  pace=sit :: find a bench | take the weight off my feet | park myself on a wall
  ?condition :: the pub is open | my head hurts | the path is winding | there are lots of ducks | the park is big | the steps are steep | my shoes are brown | someone is phoning me | the blossom is out | I had a big dinner
  ?action :: take a photo | feed the ducks | talk more slowly | pick up litter | listen to a podcast | greet the neighbours | take a torch | post a letter
---
name: booking a holiday flight
variables:
  fare: {means: ticket price, unit: euros, words: {cheap: "< 60", dear: "> 400"}}
  lead: {means: time until departure, unit: days, words: {soon: "< 5", distant: "> 120"}}
  duration: {means: length of the flight, unit: h, words: {short: "< 2", long: "> 9"}}
  direct: {means: the flight is non-stop, values: [true, false]}
  refundable: {means: the ticket is refundable, values: [true, false]}
  departs: {means: time of day of departure, values: [morning, afternoon, night]}
  seats: {means: seats left for sale, unit: seats, words: {few: "< 4", many: "> 60"}}
decisions:
  ticket: {book: book the flight, wait: wait before booking, cancel: give up the trip}
  bag: {hold: check a bag, cabin: take hand luggage only}
  seat: {upgrade: pay for a better seat, basic: take the standard seat}
phrases: |
  fare=cheap :: the fare's a steal | it costs less than a night out | rock-bottom prices
  fare=dear :: the airline's charging a fortune | an eye-watering fare | it's extortionate
  fare!=dear :: the fare isn't outrageous
  lead=soon :: I'm leaving the day after tomorrow | it's a last-minute trip | the travel date is almost upon us
  lead=distant :: we don't go till next year | the trip's many months off | the travel date is way down the line
  duration=short :: it's a quick hop | you're barely up before you're down | under an hour in the air
  duration=long :: long haul | a whole day in the air | a marathon on the plane
  direct=true :: it goes straight there | no layovers | one plane the whole way without landing
  direct=false :: I'd have to change in Doha | there's a layover | two legs with a connection
  refundable=true :: I can get my money back | free cancellation | they'll reimburse me if I pull out
  refundable=false :: use it or lose it | the money's gone if I don't fly | all sales are final
  departs=morning :: it leaves at the crack of dawn | a breakfast-time take-off
  departs=afternoon :: it goes just after lunch | a mid-arvo take-off
  departs=night :: it's the red-eye | wheels up around midnight
  departs!=night :: it isn't a red-eye | a daytime take-off
  seats=few :: it's almost sold out | only a couple of places remain | the plane is nearly fully booked
  seats=many :: loads of availability | the seat map is wide open | they've hardly sold any
  ticket=book :: lock it in | snap the ticket up | made the reservation
  ticket=wait :: hold off for now | sleep on it | see what the fare does next week
  ticket=cancel :: scrap the holiday | call the whole thing off | abandon the idea of going
  bag=hold :: put a suitcase in the hold | hand my case over at the desk
  bag=cabin :: go carry-on | make do with what fits in the overhead bin
  seat=upgrade :: fork out for extra legroom | splurge on business class | bump myself up to premium
  seat=basic :: slum it in economy | stay in cattle class
  ?condition :: the hotel is cheap | the seats are leather | my passport is about to expire | the airport is far away | the flight is bumpy | the hotel is refundable | the meal is included | I need a visa | the security line is long | my sister is coming too
  ?action :: book a hotel | buy travel insurance | check the weather | change some money | pack sunscreen | order a vegan meal | renew my passport | buy a guidebook
