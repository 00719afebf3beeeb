name: recreational scuba dive
variables:
  air: {means: air left in my tank, unit: bar, words: {low: "< 60", plenty: "> 160"}}
  buddy_air: {means: air left in my buddy's tank, unit: bar, words: {low: "< 60", plenty: "> 160"}}
  depth: {means: my depth, unit: m, words: {shallow: "< 6", deep: "> 28"}}
  current: {means: strength of the current, unit: knots, words: {weak: "< 0.3", strong: "> 2"}}
  buddy_seen: {means: I can see my buddy, values: [true, false]}
  ears: {means: my ears have equalised, values: [true, false]}
  buoyancy: {means: my buoyancy, values: [sinking, neutral, floating]}
  mask: {means: my mask is flooded, values: [true, false]}
decisions:
  level: {ascend: go up, hover: stay at this depth, descend: go down}
  jacket: {inflate: add air to the jacket, deflate: release air from the jacket}
  buddy: {share: share my air, search: look for my buddy}
phrases: |
  air=low :: my gauge is in the red | I'm on reserve | I've sucked my cylinder nearly dry
  air=plenty :: my cylinder's almost full | I've loads of gas | I've hardly touched my supply
  buddy_air=low :: my partner's gauge is nearly empty | she signals she's short of gas | he's into his reserve
  buddy_air=plenty :: my partner has gas to burn | her cylinder's still close to full | he's barely used any of his
  depth=shallow :: I'm just under the surface | at snorkelling level | barely submerged
  depth=deep :: I'm a long way down | at the limit of recreational depth | the surface is far above me
  depth>18 :: I'm deeper than 18 metres
  current=weak :: the water's barely moving | there's next to no drift | the kelp hangs straight
  current=strong :: it's ripping | I can't fin against the flow | we're being swept along the reef
  buddy_seen=true :: my partner's in view | I've got eyes on her | I spot him beside me
  buddy_seen=false :: I've lost my partner | she's vanished into the murk | there's no sign of him
  ears=true :: my ears have popped | both sides have cleared | the squeeze on my eardrums has eased
  ears=false :: my ears won't clear | there's a painful squeeze on my eardrums | one ear is blocked
  buoyancy=sinking :: I'm dropping like a stone | I'm negative | I keep settling onto the sand
  buoyancy=neutral :: I hang weightless | I neither rise nor drop
  buoyancy=floating :: I'm bobbing up like a cork | I'm positively buoyant | I keep drifting upwards
  buoyancy!=neutral :: I can't hang level | I'm either too heavy or too light
  mask=true :: there's seawater sloshing round my eyes | my mask has filled up
  mask=false :: it's dry behind the lens | my mask is sealing perfectly
  level=ascend :: head for the surface | rise a few metres | make my way shallower
  level=hover :: level off | hang where I am | maintain depth
  level=descend :: drop deeper | head for the bottom | sink further along the wall
  jacket=inflate :: put a puff in the BCD | squirt some gas into my wing | blow up the vest
  jacket=deflate :: vent the BCD | pull the dump valve | let the vest down
  buddy=share :: hand over my octopus | donate my spare reg | let her breathe off my tank
  buddy=search :: do a 360 for my partner | hunt for his bubbles | scan around for her
  ?condition :: my tank is rented | my buddy's mask is flooded | I can see a turtle | the water is cold | my jacket is too big | my buddy is a beginner | my torch is dim | the boat is crowded | the coral is bleached | my fin strap is loose | I'm flying tomorrow
  ?action :: clear my mask | photograph the wreck | look for octopuses | inflate the marker buoy | rinse my jacket | check the compass | log the dive | switch on my torch
---
name: hill walking
variables:
  sky: {means: the weather, values: [fine, misty, stormy]}
  lost: {means: I am lost, values: [true, false]}
  summit: {means: time to the summit, unit: min, words: {near: "< 15", far: "> 150"}}
  water: {means: drinking water left, unit: l, words: {low: "< 0.3", plenty: "> 2"}}
  river: {means: level of the stream, unit: cm, words: {low: "< 15", high: "> 70"}}
  group: {means: someone in the group is falling behind, values: [true, false]}
  pack: {means: weight of my pack, unit: kg, words: {light: "< 5", heavy: "> 18"}}
  ground: {means: ground underfoot, values: [grass, rock, bog]}
decisions:
  route: {onward: continue the walk, back: turn back, detour: go round another way, camp: set up camp}
  layers: {add: put on more clothing, remove: take off clothing}
phrases: |
  sky=fine :: not a cloud anywhere | a bluebird day | wall-to-wall sunshine
  sky=misty :: the clag's come down | we're walking inside a cloud | fog on the tops
  sky=stormy :: thunder and lightning | a tempest is raging | it's lashing with hail and gales
  sky!=stormy :: there's no thunder about | anything short of a tempest
  lost=true :: I've no idea where we are | nothing matches the map | I'm geographically embarrassed
  lost=false :: I know exactly where I am | I can put my finger on our position | I've got my bearings
  summit=near :: the trig point is minutes away | we're almost at the top | one last pull to the cairn
  summit=far :: the peak's still hours off | the top is half a day away | there's an age of climbing ahead
  water=low :: there's one mouthful in my bottle | my canteen is nearly dry | my bladder's down to the last sips
  water=plenty :: all my bottles are full | I'm carrying litres of it | I've more than enough to drink
  river=low :: the beck is a trickle | the creek barely wets my boots | the stepping stones are high and dry
  river=high :: the burn's in spate | the creek is up to my waist | the ford is badly swollen
  group=true :: we have a straggler | one of the party can't keep up | Dad's trailing way back
  group=false :: we're all together | everyone's keeping pace | no stragglers
  pack=light :: I hardly notice my rucksack | I'm travelling ultralight | only a tiny daysack
  pack=heavy :: I'm loaded like a mule | my rucksack is crushing me | I've got the kitchen sink on my back
  ground=grass :: springy turf | we're crossing meadow
  ground=rock :: boulders underfoot | on bare granite slabs
  ground=bog :: I'm sinking into peat | it's marshy | wading through a mire
  ground!=bog :: we're clear of the marsh | it isn't swampy here
  route=onward :: push on | keep trudging | carry on as planned
  route=back :: retrace our steps | beat a retreat | head down the way we came
  route=detour :: skirt round it | find an alternative line | bypass that section
  route=camp :: pitch the tent | bivvy for the night | bed down where we are
  layers=add :: pull on a fleece | wrap up | get my shell on
  layers=remove :: shed a layer | strip down to my T-shirt | peel off my jacket
  ?condition :: I've lost my hat | the summit is crowded | the stream is cold | food is running low | my pack is waterproof | someone in the group is vegan | midges are biting | the map is old | I have a blister | there's no phone signal | deer on the ridge
  ?action :: fill my bottle | eat a sandwich | put on insect repellent | take a compass bearing | close the gate | blow my whistle | lengthen my poles | dry my socks
---
name: home poker game
variables:
  hand: {means: strength of my hand, values: [weak, medium, strong]}
  pot: {means: size of the pot, unit: chips, words: {small: "< 20", big: "> 300"}}
  stack: {means: my chips, unit: chips, words: {short: "< 100", deep: "> 1500"}}
  their_stack: {means: the opponent's chips, unit: chips, words: {short: "< 100", deep: "> 1500"}}
  style: {means: how the opponent plays, values: [cautious, reckless]}
  last: {means: I act last, values: [true, false]}
  draw: {means: I need one card to complete a hand, values: [true, false]}
  players: {means: players still in the hand, unit: players, words: {few: "< 3", many: "> 5"}}
decisions:
  bet: {fold: fold, call: match the bet, raise: increase the bet, all_in: bet everything}
  cards: {show: show my cards, hide: keep my cards hidden}
phrases: |
  hand=weak :: I'm holding rags | seven-deuce offsuit | I've been dealt garbage
  hand=medium :: a so-so holding | my cards are middling | I've something decent but not great
  hand=strong :: I've got the nuts | pocket aces | I flopped a monster
  hand!=weak :: I've at least a middling holding | my cards aren't junk
  pot=small :: there's peanuts in the middle | only the blinds are out there | hardly anything to win
  pot=big :: there's a mountain in the middle | a juicy kitty | a fortune is up for grabs
  stack=short :: I'm nearly felted | I'm down to a chip and a chair | I've only crumbs in front of me
  stack=deep :: I'm sitting behind towers of chips | I've a huge pile | I have plenty behind
  their_stack=short :: he's almost busted | she's on her last few chips | villain has next to nothing behind
  their_stack=deep :: he's got a castle of chips | villain is loaded | she has an enormous pile
  style=cautious :: he's a total nit | she only ever plays premiums | I'm up against a rock
  style=reckless :: he's a maniac | she splashes around with any two cards | villain's a loose cannon
  last=true :: I'm on the button after the flop | I have position on everyone | everybody speaks before me
  last=false :: I'm first to speak | I'm out of position | there are people to act behind me
  draw=true :: I've four to a flush | I'm open-ended | one more heart would fill it
  draw=false :: I'm not chasing anything | no single card would fill me up
  players=few :: we're heads-up | it's just him and me | all but one of the others have folded
  players=many :: it's a family pot | the whole table came along | nearly nobody has dropped out
  bet=fold :: muck it | lay it down | toss my hand away
  bet=call :: flat him | see her bet | put in the same amount
  bet=raise :: bump it up | three-bet | make it more expensive
  bet=all_in :: shove | jam | push my whole pile in
  cards=show :: table my hand | flip them face up | let everyone see what I had
  cards=hide :: leave them face down | reveal nothing | don't let anyone see what I held
  ?condition :: the opponent is drunk | my hands are shaking | the cards are bent | the chips are plastic | the pizza has arrived | the dealer is slow | the opponent's hand is strong | it's past midnight | the table is small | he's wearing sunglasses | I'm the host
  ?action :: shuffle the deck | count my chips | call a taxi | raise my glass | change seats | fold my arms | get another beer | cut the cards
---
name: casino blackjack
variables:
  total: {means: my hand's total, unit: points, words: {low: "< 9", high: "> 18"}}
  dealer: {means: the dealer's face-up card, values: [small, ten, ace]}
  pair: {means: my two cards have the same rank, values: [true, false]}
  soft: {means: I hold an ace, values: [true, false]}
  previous: {means: result of my last hand, values: [won, tied, lost]}
  bankroll: {means: money I have left, unit: dollars, words: {low: "< 30", high: "> 800"}}
  shoe: {means: cards left in the shoe, unit: cards, words: {few: "< 60", many: "> 280"}}
  played: {means: time at the table, unit: h, words: {short: "< 0.3", long: "> 4"}}
decisions:
  play: {hit: take another card, stand: take no more cards, split: split the pair, surrender: give up the hand}
  stake: {more: bet more, same: bet the same, less: bet less, leave: leave the table}
phrases: |
  total=low :: my cards add up to next to nothing | I've a tiny count in my hand | I'm nowhere near twenty-one
  total=high :: I'm a whisker off twenty-one | I'm holding a really big total | my hand is almost at the limit
  dealer=small :: the house shows a baby card | the croupier has a four up | his upcard is a deuce
  dealer=ten :: the house has a picture showing | the croupier turns up a king | her upcard's a jack
  dealer=ace :: the house is showing a bullet | the croupier has an A up
  dealer!=ace :: the house shows anything but an A | his upcard isn't a bullet
  pair=true :: I'm dealt two eights | my cards match | I've got twins
  pair=false :: my two cards differ | I've a five and a nine | an unmatched holding
  soft=true :: one of mine is an A | I've a bullet in my hand
  soft=false :: I'm aceless | there's no A among my cards
  previous=won :: I just beat the house | the last one paid out | I took the previous round
  previous=tied :: the last one was a push | the previous round was a stand-off | the house and I drew last time
  previous=lost :: I just went bust | the house took the last one | I got beaten a moment ago
  previous!=lost :: I didn't get beaten last time | the previous one was a win or a push
  bankroll=low :: I'm nearly cleaned out | down to my bus fare | my wallet is close to empty
  bankroll=high :: I'm flush with cash | I've a fat roll | I'm rolling in it
  shoe=few :: the deck's almost used up | we're deep into the shoe | nearly everything has been dealt
  shoe=many :: right after the shuffle | it's a fresh shoe | barely any cards have come out
  played=short :: I've only just sat down | my seat isn't warm yet | I joined a moment ago
  played=long :: I've been on this stool all night | after hours and hours of play | it's been a marathon session
  play=hit :: twist | tap the felt for one more | draw again
  play=stand :: stick | stay pat | wave off any further card
  play=split :: break them into two hands | play each one separately
  play=surrender :: forfeit and take half back | concede this one
  stake=more :: press my wager | up the ante | put out a bigger stack
  stake=same :: flat-bet | repeat my wager | keep the stake unchanged
  stake=less :: scale my wager back | cut my stake | put out fewer chips
  stake=leave :: colour up and walk | cash in and go | vacate my seat
  ?condition :: the dealer is friendly | my neighbour holds an ace | my cards are both red | the table is full | the drinks are free | my shoes hurt | the pit boss is watching | the dealer is new | the casino is smoky | my wife won at roulette | it's my birthday
  ?action :: tip the dealer | order a cocktail | split the bill | take another mint | show my ID | light a cigar | ask about the rules | cross my fingers
---
name: club chess
variables:
  material: {means: material balance, values: [behind, equal, ahead]}
  my_clock: {means: my time left, unit: min, words: {little: "< 2", plenty: "> 40"}}
  their_clock: {means: the opponent's time left, unit: min, words: {little: "< 2", plenty: "> 40"}}
  king: {means: my king is safe, values: [true, false]}
  phase: {means: phase of the game, values: [opening, middlegame, endgame]}
  centre: {means: pawn structure, values: [open, closed]}
  rating: {means: the opponent's rating, unit: Elo, words: {low: "< 1100", high: "> 2200"}}
  known: {means: I have seen this position before, values: [true, false]}
decisions:
  plan: {trade: exchange pieces, attack: attack the king, defend: defend, sacrifice: give up material on purpose}
  result: {draw: offer a draw, resign: resign, play: keep playing}
phrases: |
  material=behind :: I'm a piece down | I've blundered a rook | she has an extra knight
  material=equal :: we've the same pieces each | the armies are level | nobody's up so much as a pawn
  material=ahead :: I'm up the exchange | I've won his queen for nothing | I have two extra pawns
  material!=behind :: I'm not down any wood | I've at least as many pieces as he has
  my_clock=little :: my flag's about to fall | I'm in zeitnot | I'm down to seconds
  my_clock=plenty :: I've oceans of time | my clock's barely been touched | I have over an hour to think
  their_clock=little :: his flag is hanging | she's in a time scramble | he has only seconds
  their_clock=plenty :: she's got ages on her clock | he's hardly used any time | my opponent can think at leisure
  king=true :: my monarch is tucked away | I'm snugly castled | nothing can get at my king
  king=false :: my king's out in the open | I'm facing mating threats | it's draughty around my monarch
  phase=opening :: in the first few moves | while we're still developing | at the start of the game
  phase=middlegame :: in the thick of the game | after development but before the ending
  phase=endgame :: it's down to kings and pawns | in a rook ending | when the board has nearly emptied
  phase!=opening :: we're past the first stage | development is long over
  centre=open :: the central pawns have all come off | files and diagonals are clear
  centre=closed :: the pawn chains are locked | it's all blocked up in the middle
  rating=low :: I'm playing a patzer | he's a rank beginner | her grade is tiny
  rating=high :: I'm facing a grandmaster | she's a titled player | his grade is sky-high
  known=true :: it's all my home prep | this setup is familiar | I've had this on the board previously
  known=false :: I'm in uncharted territory | it's all new to me | I'm out of my book
  plan=trade :: swap off | simplify | get the queens off
  plan=attack :: go for mate | storm his castled position | hunt her monarch
  plan=defend :: batten down the hatches | shore up my weaknesses | parry the threats
  plan=sacrifice :: sac the bishop | gambit a pawn | deliberately throw in a rook
  result=draw :: propose splitting the point | suggest we call it a half each
  result=resign :: tip my king over | concede | stop the clock and admit defeat
  result=play :: fight on | soldier on at the board | make him prove it
  ?condition :: I have the black pieces | the opponent is a child | my rating is low | the clock is digital | the board is wooden | the opponent is coughing | my bishop is pinned | it's the last round | the hall is noisy | my team is ahead | I missed dinner
  ?action :: write down my move | call the arbiter | offer a mint | straighten the pieces | stretch my legs | draw a diagram | analyse it afterwards | exchange phone numbers
---
name: property board game
variables:
  cash: {means: my cash, unit: dollars, words: {low: "< 100", high: "> 1200"}}
  square: {means: owner of the square I landed on, values: [nobody, me, rival]}
  completes: {means: the property completes my set, values: [true, false]}
  price: {means: price of the property, unit: dollars, words: {cheap: "< 100", dear: "> 300"}}
  jail: {means: I am in jail, values: [true, false]}
  houses: {means: houses left in the bank, unit: houses, words: {few: "< 4", many: "> 24"}}
  rival_cash: {means: my rival's cash, unit: dollars, words: {low: "< 100", high: "> 1200"}}
  stage: {means: stage of the game, values: [early, middle, late]}
decisions:
  deed: {buy: buy the property, pass: decline to buy, mortgage: mortgage a property, swap: trade with another player}
  develop: {build: build houses, sell: sell houses, wait: leave my buildings unchanged}
phrases: |
  cash=low :: I'm skint | I'm down to a few singles | I haven't two notes to rub together
  cash=high :: I'm minted | I've wads of five-hundreds | I'm swimming in money
  cash>500 :: I hold over 500 dollars
  square=nobody :: the spot is up for grabs | I land on an unclaimed street | its deed's still with the bank
  square=me :: I land on my own turf | I already hold that deed | it's one of mine
  square=rival :: I land on my opponent's street | someone else holds the deed | I owe rent there
  square!=nobody :: the street's already taken | somebody has that deed
  completes=true :: it's the last of the colour I need | it gives me the monopoly | it's my missing piece
  completes=false :: I'd still be short of the full colour | it wouldn't finish any group of mine
  price=cheap :: the street costs chicken feed | it's a bargain-basement lot | the deed is next to free
  price=dear :: the deed costs the earth | it's the priciest on the board | a top-dollar address
  jail=true :: I'm behind bars | I'm doing time | banged up
  jail=false :: I'm a free man | I'm only visiting | I've been let out
  houses=few :: there's a housing shortage | the box is almost out of little green ones | the bank's down to its last couple of houses
  houses=many :: the box is full of little green ones | the bank has houses galore
  rival_cash=low :: my opponent's nearly bankrupt | she's scraping for notes | he's stony broke
  rival_cash=high :: my opponent's filthy rich | she has a heap of banknotes | he's sitting on a fortune
  stage=early :: on the first lap | we've only just started | in the opening turns
  stage=middle :: about halfway through | midgame
  stage=late :: the game's nearly over | in the closing turns | near the finish
  stage!=early :: we're well past the opening laps
  deed=buy :: snap it up | take the deed | pay the bank for the street
  deed=pass :: let it go to auction | say no thanks to it | leave it unbought
  deed=mortgage :: hock a street | flip a deed over for cash | borrow against my station
  deed=swap :: cut a deal with my sister | offer my orange for his red | barter deeds
  develop=build :: put up some greens | develop my streets | start construction
  develop=sell :: hand houses back for half | cash in my buildings
  develop=wait :: neither build nor demolish | keep the houses just as they are
  ?condition :: my rival is in jail | I rolled a double | I'm the top hat | the property is blue | the banker is cheating | the dice fell off the table | my rival is sulking | we're playing house rules | the box is torn | dinner is ready | there are five players
  ?action :: roll the dice | draw a chance card | buy snacks | read the rules | build a dice tower | swap seats | count my money | pass the crisps
---
name: team shooter video game
variables:
  health: {means: my health, unit: HP, words: {low: "< 25", full: "> 90"}}
  ammo: {means: my ammunition, unit: rounds, words: {low: "< 6", plenty: "> 90"}}
  range: {means: distance to the enemy, unit: m, words: {close: "< 6", far: "> 70"}}
  enemy_health: {means: the enemy's health, unit: HP, words: {low: "< 25", full: "> 90"}}
  cover: {means: I am behind cover, values: [true, false]}
  spotted: {means: the enemy has seen me, values: [true, false]}
  ultimate: {means: my special ability is ready, values: [true, false]}
  ping: {means: network delay, unit: ms, words: {low: "< 25", high: "> 180"}}
decisions:
  move: {push: advance on the enemy, hold: hold my position, retreat: retreat, flank: go round the side}
  use: {fire: shoot, reload: reload, heal: heal myself}
phrases: |
  health=low :: I'm one shot from dead | my bar's a sliver | I'm hanging on by a pixel
  health=full :: I haven't a scratch | my HP is topped off | I'm at max life
  health!=low :: I'm in no danger of dying from one hit | my bar isn't in the red
  ammo=low :: I'm on my last couple of bullets | I'm running dry | almost no shots left
  ammo=plenty :: I've mags for days | I'm stacked on bullets | more shells than I could ever use
  range=close :: he's in my face | they're in melee range | we're nose to nose
  range=far :: they're across the map | he's at sniper distance | the target's a tiny speck
  enemy_health=low :: he's one HP | she's nearly dead | one more tap finishes him
  enemy_health=full :: he's taken no damage | their bar is untouched | she's fresh from spawn and unhurt
  cover=true :: I'm crouched behind a crate | there's a wall between me and them | I'm shielded by a rock
  cover=false :: I'm out in the open | I'm a sitting duck with nothing to hide behind | totally exposed
  spotted=true :: they've clocked me | he's looking right at me | I've been made
  spotted=false :: they have no idea I'm here | I'm undetected | he hasn't noticed me
  ultimate=true :: my ult is up | my super's fully charged | it's come off cooldown
  ultimate=false :: my ult's on cooldown | my super is still charging | I've just burnt my ult
  ping=low :: the connection is buttery | there's no lag | latency's tiny
  ping=high :: I'm lagging like mad | I keep rubber-banding | latency is horrendous
  ping>100 :: latency is above 100 ms
  move=push :: rush them | W-key at him | close the distance head-on
  move=hold :: camp | sit on this angle | dig in here
  move=retreat :: fall back | bail out of the fight | disengage and run
  move=flank :: sneak round their side | wrap around them | take the side route to get behind
  use=fire :: open up on him | pull the trigger | light them up
  use=reload :: swap mags | slap in a fresh clip | top off my gun
  use=heal :: pop a medkit | patch myself up | use a bandage
  ?condition :: my teammate's health is low | the enemy is out of ammo | the enemy's ult is ready | the frame rate is low | my mic is muted | it's a ranked match | the map is new | my controller is dying | the enemy has a rare skin | Mum's calling me for dinner | the round is nearly over
  ?action :: heal a teammate | reload the page | report a cheater | change character | type in chat | do an emote | turn the volume down | loot the chest
