name: bidding at an antiques sale
variables:
  bid: {means: current bid against the estimate, values: [below, within, above]}
  bidders: {means: number of rival bidders, unit: people, words: {few: "< 2", many: "> 6"}}
  leading: {means: I hold the highest bid, values: [true, false]}
  condition: {means: condition of the lot, values: [perfect, worn, broken]}
  genuine: {means: the lot is authentic, values: [true, false]}
  budget: {means: money I have left to spend, unit: pounds, words: {little: "< 50", lots: "> 2000"}}
  supply: {means: number of such pieces in existence, unit: pieces, words: {rare: "< 10", common: "> 5000"}}
  closing: {means: the auctioneer is about to close the lot, values: [true, false]}
decisions:
  paddle: {nudge: raise by the minimum step, jump: raise by a large amount, wait: wait and watch, quit: drop out}
  after: {keep: keep the item, resell: resell the item}
phrases: |
  bid=below :: it hasn't reached the guide price | bidding's short of the low estimate | it's going for less than the catalogue says
  bid=within :: it's inside the guide range | bidding sits between the two catalogue figures
  bid=above :: it's sailed past the guide | bidding has smashed the top estimate | it's at double the catalogue figure
  bid!=above :: it hasn't exceeded the guide | it's no higher than the catalogue predicted
  bidders=few :: hardly anyone else wants it | I've next to no competition | only one other hand goes up
  bidders=many :: paddles are shooting up all over | the whole room is after it | a feeding frenzy
  leading=true :: the bid's with me | I'm top bidder | as it stands it's mine
  leading=false :: I've been outbid | it's against me | somebody's topped my offer
  condition=perfect :: it's mint | not a blemish on it | as good as the day it was made
  condition=worn :: it's a bit scuffed | rubbed and faded with use | showing its age
  condition=broken :: it's in pieces | the handle has snapped off | smashed
  condition!=broken :: it's still in one piece | the thing is intact
  genuine=true :: it's the real McCoy | experts have verified it | it's a true original
  genuine=false :: it's a knock-off | a forgery | it's a modern repro passed off as old
  budget=little :: I'm almost spent up | my purse is nearly empty | I've just about hit my limit for the day
  budget=lots :: my war chest is full | I've deep pockets today | I've thousands still to play with
  supply=rare :: they're like hen's teeth | only a handful survive | it's one of a kind
  supply=common :: they're ten a penny | they were churned out by the million | every granny had one
  closing=true :: going once, going twice | the gavel is raised | he calls fair warning
  closing=false :: the hammer's nowhere near falling | the lot has only just opened
  paddle=nudge :: go up one increment | edge it by the smallest amount | add the least I can
  paddle=jump :: put in a knockout bid | leap several increments | shout a far higher figure
  paddle=wait :: bide my time | sit on my hands for now | see how it develops
  paddle=quit :: bow out | shake my head and give up | let them have it for good
  after=keep :: put it in my own collection | hang on to it | give it a home on my mantelpiece
  after=resell :: flip it | flog it on eBay | move it on for a profit
  ?condition :: the lot is heavy | the auctioneer talks fast | the commission is high | the rival bidder is a dealer | the piece is Victorian | the catalogue is torn | the room is stuffy | delivery is included | my chair is broken | it belonged to a duke | I arrived late
  ?action :: inspect the lot | register for a paddle | insure the item | raise a complaint | polish it | arrange delivery | buy a catalogue | get a cup of tea
---
name: negotiating a salary
variables:
  offer: {means: the salary offered, unit: dollars, words: {low: "< 40000", high: "> 120000"}}
  alternative: {means: I have another job offer, values: [true, false]}
  manner: {means: the recruiter's manner, values: [warm, neutral, hostile]}
  final: {means: they say the offer is final, values: [true, false]}
  deadline: {means: time to decide, unit: days, words: {short: "< 2", long: "> 14"}}
  rivals: {means: number of other candidates, unit: people, words: {few: "< 2", many: "> 20"}}
  gap: {means: gap between their figure and mine, unit: percent, words: {small: "< 3", large: "> 25"}}
  remote: {means: remote work is allowed, values: [true, false]}
decisions:
  reply: {accept: accept the offer, walk: end the talks, stall: ask for more time}
  demand: {raise: ask for more, hold: stick to my figure, concede: lower my demand}
phrases: |
  offer=low :: they've lowballed me | the pay's an insult | they're offering chump change
  offer=high :: the pay is very generous | they're throwing money at me | a whopping package
  offer!=low :: the money isn't stingy
  alternative=true :: a competitor wants to hire me | I've a second contract in my back pocket | I'm holding an offer letter from elsewhere
  alternative=false :: they're my only option | nobody else has made me an offer | I've nothing else lined up
  manner=warm :: the HR woman is all smiles | he couldn't be friendlier | she's really cordial
  manner=neutral :: he's businesslike | she's neither friendly nor frosty
  manner=hostile :: the recruiter snaps at me | he turns nasty | she's openly antagonistic
  manner!=hostile :: the recruiter stays civil | he isn't being nasty
  final=true :: they say take it or leave it | I'm told that's their last word | they insist they can't go a penny higher
  final=false :: they hint there's wiggle room | they call it a starting point | I'm told it's open to discussion
  deadline=short :: they want an answer by tonight | it's an exploding offer | I must say yes or no right away
  deadline=long :: I've a month to mull it over | they're in no hurry for my answer | I can take weeks over it
  rivals=few :: I'm the only one in the running | hardly anybody else applied | they have no one else
  rivals=many :: applicants are queuing round the block | it's a crowded field | hundreds want the job
  gap=small :: we're a hair apart | our numbers almost meet | there's barely anything between us
  gap=large :: we're poles apart | there's a gulf between our numbers | we aren't even in the same ballpark
  remote=true :: I can work from anywhere | they're fine with WFH | no need to come into the office
  remote=false :: it's on-site only | they want bums on seats five days a week | home working is banned
  reply=accept :: shake on it | sign on the dotted line | say we have a deal
  reply=walk :: walk away | break off negotiations | withdraw from the process
  reply=stall :: request an extension | say I need to think it over | play for time
  demand=raise :: push for a bigger number | up my ask | add another five grand to what I want
  demand=hold :: stand firm | refuse to budge | dig my heels in
  demand=concede :: come down a bit | give some ground | trim my ask
  ?condition :: the office is far away | the recruiter is young | the company is a start-up | they offer free lunches | my current salary is low | the contract is long | there's a gap in my CV | my wife has a job offer | the pension is good | the video call is glitchy | I'm nervous
  ?action :: ask for a glass of water | update my CV | lower my voice | research the company | give references | wear a suit | take notes | send a thank-you card
---
name: haggling at a street market
variables:
  asking: {means: the asking price, unit: rupees, words: {low: "< 100", high: "> 2000"}}
  quality: {means: quality of the goods, values: [poor, average, fine]}
  want: {means: I really want the item, values: [true, false]}
  stall: {means: other customers at the stall, unit: people, words: {few: "< 1", many: "> 6"}}
  elsewhere: {means: other stalls sell the same thing, values: [true, false]}
  seller: {means: how the seller's price has moved, values: [down, unchanged, up]}
  closing: {means: time until the market closes, unit: min, words: {soon: "< 15", distant: "> 240"}}
  change: {means: I have small change, values: [true, false]}
decisions:
  tactic: {pay: pay the asking price, counter: offer a lower price, leave: walk away, bundle: ask for a deal on several items}
  face: {keen: show interest, cool: act uninterested}
phrases: |
  asking=low :: he's quoting next to nothing | the tag is very reasonable | she wants only a few coins
  asking=high :: he's quoting the tourist rate | it's a rip-off | too much costly | she wants a king's ransom
  quality=poor :: it's tat | shoddy stitching | it'll fall apart in a week
  quality=average :: the workmanship's nothing special | run-of-the-mill stuff | it's okay-okay
  quality=fine :: beautifully made | first-class workmanship | it's top-notch
  quality!=poor :: it isn't junk | the workmanship is at least passable
  want=true :: I've set my heart on it | I simply must have it | I've fallen in love with the thing
  want=false :: I can take it or leave it | I'm not fussed about it | it does nothing for me
  stall=few :: I'm his only punter | her stand is deserted | nobody else is browsing here
  stall=many :: the stand is mobbed | shoppers are three deep | he's rushed off his feet with buyers
  elsewhere=true :: every second stand has them | the chap next door has identical ones | I've seen it all over the bazaar
  elsewhere=false :: only this vendor has it | I can't find it anywhere else | it's exclusive to her stand
  seller=down :: he's knocked a bit off | she has dropped her figure | the vendor's come down
  seller=unchanged :: he won't budge | she repeats the same figure | the vendor is sticking to his guns
  seller=up :: he's now asking even more | she has hiked it | the vendor jacked up the quote
  seller!=down :: he hasn't knocked anything off | she's made no reduction
  closing=soon :: the traders are packing up | shutters are starting to come down | it's the tail end of trading
  closing=distant :: the bazaar has only just opened | there's a whole day's trading ahead
  change=true :: I've a pocketful of coins | I'm carrying plenty of little notes
  change=false :: I've only got big notes | there's not a coin on me
  tactic=pay :: cough up what he wants | hand over the full amount | buy it without bargaining
  tactic=counter :: come back with half | beat him down | name a smaller figure
  tactic=leave :: turn on my heel | wander off | head for the next stand
  tactic=bundle :: ask how much for three | try for a bulk discount | propose a job lot
  face=keen :: gush over it | let my enthusiasm show | say how much I love it
  face=cool :: feign boredom | shrug as if I don't care | play it nonchalant
  ?condition :: the seller speaks English | the stall is in the shade | the item is fragile | the market is covered | my friend really wants it | the seller is old | it's made of brass | the exchange rate has moved | I smell street food | my bag is full | it's very humid
  ?action :: try it on | ask for a bag | ask where it was made | offer a cigarette | pay the rickshaw driver | count my change | take a picture | hold my wallet tight
---
name: practising the guitar
variables:
  mistakes: {means: mistakes in the last run-through, unit: mistakes, words: {few: "< 2", many: "> 10"}}
  tempo: {means: metronome tempo, unit: bpm, words: {slow: "< 60", fast: "> 160"}}
  tuning: {means: pitch of the string, values: [flat, in_tune, sharp]}
  sore: {means: my fingertips hurt, values: [true, false]}
  memorised: {means: I know the piece by heart, values: [true, false]}
  piece: {means: difficulty of the piece, values: [easy, medium, hard]}
  strings: {means: age of the strings, unit: weeks, words: {new: "< 1", old: "> 20"}}
  sleepers: {means: someone in the house is asleep, values: [true, false]}
decisions:
  metronome: {faster: increase the tempo, same: keep the tempo, slower: reduce the tempo}
  work: {repeat: repeat the passage, next: start a new piece, stop: stop practising}
  peg: {tighten: tighten the string, loosen: loosen the string}
phrases: |
  mistakes=few :: that take was nearly flawless | hardly a bum note | I nailed it
  mistakes=many :: I fluffed it all over the place | it was a train wreck | clams in every bar
  tempo=slow :: the click is at a crawl | it's set to largo | a funereal beat
  tempo=fast :: the click's at breakneck speed | it's set to presto | a blistering beat
  tempo>120 :: the click is above 120 bpm
  tuning=flat :: the note's a shade under | the E has sagged | the tuner's needle reads low
  tuning=in_tune :: the pitch is dead on | the tuner's needle is centred | the note rings true
  tuning=sharp :: the note's a touch over | the G reads too high | it's above pitch
  tuning!=in_tune :: the string is off | the pitch is out
  sore=true :: my fingers are raw | it stings to fret a note | the pads of my fingers are throbbing
  sore=false :: my fingers feel fine | fretting is painless
  memorised=true :: I don't need the sheet any more | it's all in my head | I can play it from memory
  memorised=false :: I still rely on the tab | I'm lost without the score | I have to read it off the page
  piece=easy :: it's a three-chord doddle | a beginner's tune | the song is child's play
  piece=medium :: it's an intermediate number | a moderately tricky tune
  piece=hard :: it's a finger-twister | a virtuoso showpiece | the song is fiendish
  piece!=hard :: the tune isn't demanding
  strings=new :: I restrung yesterday | a fresh set | they're just out of the packet
  strings=old :: they've been on since last year | the set is rusty and ancient | I can't recall when I last restrung
  sleepers=true :: the baby's napping | my flatmate is snoring next door | the family has dozed off
  sleepers=false :: everyone's up | the whole household is awake
  metronome=faster :: notch the click up | add ten bpm | take it quicker
  metronome=same :: leave the click where it is | stay at this speed
  metronome=slower :: take it at half speed | wind the click back | knock off a few bpm
  work=repeat :: loop those bars | drill that bit again | run the section once more
  work=next :: move on to another song | crack open a fresh tune
  work=stop :: put the guitar away | knock off for the day | finish the session
  peg=tighten :: tune it up a hair | wind on more tension
  peg=loosen :: slacken it off | tune it down a touch
  ?condition :: my back hurts | the guitar is old | the piece is long | the strings are nylon | the amp is humming | I've lost my pick | my teacher is away | the song is in a minor key | my nails are sharp | the gig is tomorrow | the room is cold
  ?action :: put on a capo | record myself | polish the guitar | tighten the strap | sing along | turn the amp down | file my nails | buy a songbook
---
name: DJ at a wedding
variables:
  floor: {means: people on the dance floor, unit: people, words: {empty: "< 5", full: "> 60"}}
  crowd: {means: age of the guests, values: [young, mixed, old]}
  request: {means: someone has requested a song, values: [true, false]}
  track_left: {means: time left in the track, unit: s, words: {short: "< 15", long: "> 180"}}
  level: {means: sound level in the room, unit: dB, words: {quiet: "< 70", loud: "> 100"}}
  speech: {means: someone is giving a speech, values: [true, false]}
  evening: {means: stage of the evening, values: [start, middle, end]}
  feedback: {means: the microphone is feeding back, values: [true, false]}
decisions:
  music: {upbeat: play a fast song, ballad: play a slow song, finish: let the track play on, cut: stop the music}
  volume: {up: raise the volume, keep: keep the volume, down: lower the volume}
phrases: |
  floor=empty :: nobody's dancing | tumbleweed on the parquet | I've cleared the floor
  floor=full :: the floor's jumping | everyone is up and boogieing | there's no room to dance
  floor!=empty :: at least some people are dancing | the floor isn't deserted
  crowd=young :: it's all twenty-somethings | a room of students | a Gen Z crowd
  crowd=mixed :: every generation is here | toddlers through to grandmas
  crowd=old :: it's mostly pensioners | a sea of grey hair | the guests are getting on in years
  crowd!=young :: it's not a youthful room
  request=true :: the bride's asked for ABBA | an uncle wants me to play something | I've been handed a song title on a napkin
  request=false :: nobody has asked for anything | the suggestion list is blank
  track_left=short :: the tune's about to run out | we're in the last bars | it's already fading to its end
  track_left=long :: the tune has only just begun | there are minutes of it to go | we're still in the intro
  level=quiet :: you can barely hear it | it's whisper-level in here | the music's faint
  level=loud :: it's deafening | the windows are rattling | people have to yell to be heard
  speech=true :: the best man has the floor and is talking | during the toasts | her father's saying a few words
  speech=false :: the toasts are over | nobody's addressing the room
  evening=start :: the night is young | the reception's just kicking off
  evening=middle :: halfway through the do | midway through the night
  evening=end :: it's nearly chucking-out time | the party's winding up | in the last few minutes of the night
  feedback=true :: the mic is squealing | there's howlround | a piercing screech from the radio mic
  feedback=false :: the mic sounds clean | the squeal has gone
  music=upbeat :: drop a banger | put on something high-energy | spin an uptempo number
  music=ballad :: put on a smoochy one | cue a gentle love song | go for a slow dance
  music=finish :: let the tune run | leave this one spinning | hear it out to the end
  music=cut :: kill the track | go silent | hit pause
  volume=up :: pump it louder | push the master fader | crank the PA
  volume=keep :: leave the faders be | hold the level
  volume=down :: duck the music | pull the master back | make it softer
  ?condition :: the dance floor is sticky | the guests are drunk | the bar is empty | someone has requested a chair | the song is in Spanish | the bride is crying | the microphone is wireless | the buffet is open | the speakers are old | I haven't been paid | the venue is a barn
  ?action :: start the smoke machine | dim the lights | cut the cake | raise a toast | hand out my card | announce the buffet | tape down the cables | lower the speaker stands
---
name: photographing birds
variables:
  light: {means: amount of light, unit: lux, words: {dim: "< 200", bright: "> 30000"}}
  subject: {means: what the bird is doing, values: [perched, flying, feeding]}
  distance: {means: distance to the bird, unit: m, words: {near: "< 5", far: "> 60"}}
  exposure: {means: exposure of the last picture, values: [under, correct, over]}
  sharp: {means: the last picture is sharp, values: [true, false]}
  background: {means: the background, values: [plain, cluttered]}
  card: {means: space left on the memory card, unit: shots, words: {little: "< 20", plenty: "> 1000"}}
  alarmed: {means: the bird is alarmed, values: [true, false]}
decisions:
  shutter: {faster: use a faster shutter speed, slower: use a slower shutter speed}
  lens: {in: zoom in, out: zoom out}
  act: {shoot: take the picture, approach: move closer, wait: keep still and wait}
phrases: |
  light=dim :: it's gloomy | in the half-light | there's barely enough to see by
  light=bright :: blazing sun | the glare is intense | under a dazzling noon sky
  subject=perched :: it's sitting on a branch | the robin's resting on a post | it has settled on the wire
  subject=flying :: it's on the wing | the hawk's soaring | it takes to the air
  subject=feeding :: it's pecking at seeds | the heron is swallowing a fish | it's having its lunch
  subject!=flying :: it isn't airborne | it's not on the wing
  distance=near :: it's almost on top of me | I could nearly touch it | it landed at my feet
  distance=far :: it's a dot in the viewfinder | it's on the other side of the lake | way out of range
  exposure=under :: the frame came out too dark | the histogram's bunched to the left | the shot is all murk and shadow
  exposure=correct :: the brightness came out just right | a perfectly exposed frame
  exposure=over :: the highlights are blown | the shot's washed out white | the histogram is clipping on the right
  exposure!=over :: nothing's blown out | the frame isn't too bright
  sharp=true :: every feather is crisp | I nailed focus | the eye is pin-perfect
  sharp=false :: it came out blurry | the frame's soft | just a smear
  background=plain :: there's only clear sky behind it | a clean backdrop | nothing distracting behind
  background=cluttered :: a tangle of twigs behind it | the backdrop is busy | there's all sorts of junk behind the bird
  card=little :: the SD is nearly full | I've room for only a few frames | I'm about to run out of storage
  card=plenty :: the SD's freshly formatted | I've room for thousands | the card is practically empty
  alarmed=true :: it's spooked | the thing looks jittery | it's giving panic calls
  alarmed=false :: it's totally relaxed | it isn't bothered by me | it seems at ease
  shutter=faster :: shorten the exposure time | go up to a four-thousandth | quicken the shutter
  shutter=slower :: drag the shutter | lengthen the exposure time | let it stay open longer
  lens=in :: go to the long end | go to full telephoto | tighten the framing with the lens
  lens=out :: go wider | pull back to the short end | use less focal length
  act=shoot :: fire off a burst | click | grab the frame
  act=approach :: creep nearer | edge forward | stalk up to it
  act=wait :: freeze and be patient | sit motionless | bide my time without moving
  ?condition :: the bird is rare | the camera battery is low | the lens is dirty | the bird is a male | the tripod is heavy | the hide is full | another photographer is close | the bird is brightly coloured | my knees are wet | it's nesting season | the camera is light
  ?action :: wipe the lens | put out seed | change the battery | print the picture | look it up in the field guide | set up the tripod | post it online | pour some soup
---
name: knitting a jumper
variables:
  tension: {means: tension of the stitches, values: [loose, even, tight]}
  yarn: {means: yarn left, unit: m, words: {little: "< 20", plenty: "> 600"}}
  dropped: {means: I have dropped a stitch, values: [true, false]}
  fit: {means: size of the piece, values: [small, right, big]}
  pattern: {means: complexity of the pattern, values: [simple, complex]}
  tangled: {means: the yarn is tangled, values: [true, false]}
  due: {means: time until it must be finished, unit: days, words: {short: "< 3", long: "> 60"}}
  gift: {means: the jumper is for someone else, values: [true, false]}
decisions:
  work: {continue: keep knitting, undo: unravel the work, finish: cast off}
  needles: {bigger: use larger needles, same: keep the same needles, smaller: use smaller needles}
  count: {increase: add stitches, decrease: reduce the number of stitches}
phrases: |
  tension=loose :: the fabric's all holey and floppy | my loops are baggy | the stitches are sliding off they're so slack
  tension=even :: the stitches are beautifully uniform | my gauge is consistent | neither slack nor strangled
  tension=tight :: I can hardly get the tip through the loops | the stitches squeak on the needle | I'm strangling the wool
  tension!=tight :: the loops aren't gripping the needle
  yarn=little :: I'm playing yarn chicken | the last ball is down to a wisp | there's scarcely any wool remaining
  yarn=plenty :: I've skeins and skeins | there's wool to spare | a whole bag of untouched balls
  dropped=true :: a loop slipped off the needle | there's a ladder running down | one has escaped
  dropped=false :: every loop is accounted for | none has slipped off | no ladders anywhere
  fit=small :: it would fit a doll | it won't go over my head | it's come out skimpy
  fit=right :: it fits like a glove | the measurements are spot on
  fit=big :: it's like a tent | I'm swimming in it | it's come out enormous
  fit!=small :: it isn't undersized | there's at least enough room in it
  pattern=simple :: it's plain stocking stitch | mindless TV knitting | the design is as basic as they come
  pattern=complex :: it's intricate lace | cables crossing every which way | the chart makes my head spin
  tangled=true :: the wool's in a snarl | the ball is a bird's nest | it's all knotted up
  tangled=false :: the wool runs freely | the ball unwinds without a snag
  due=short :: it has to be done by tomorrow | the deadline's upon me | I'm nearly out of time
  due=long :: it's not needed for months | I have till next winter | the deadline is miles away
  gift=true :: it's a present | I'm making it for my nephew | a customer ordered it
  gift=false :: it's for me | I'll be wearing it myself | a bit of selfish knitting
  work=continue :: carry on with the next row | keep the needles clicking | plough on
  work=undo :: frog it | rip it back | tink a few rows
  work=finish :: bind off | close the final row and take it off the needles
  needles=bigger :: go up a needle size | switch to fatter pins
  needles=same :: stick with these pins | don't change needle size
  needles=smaller :: go down a needle size | switch to thinner pins
  count=increase :: make one at each end | work some extra loops in
  count=decrease :: knit two together | narrow the row by a few loops
  ?condition :: the yarn is itchy | I've dropped my glasses | the needles are bamboo | the pattern was free | the wool is green | my wrists ache | the cat is on my lap | the yarn was expensive | my bag is small | the light is poor | it's craft club night
  ?action :: wash the jumper | add buttons | dye the yarn | buy another pattern | sew in a label | count the rows | put the kettle on | lend my needles
