name: dog groomer
variables:
  coat: {means: state of the coat, values: [silky, tangled, matted]}
  temper: {means: how the dog behaves, values: [calm, trembling, snappy]}
  fleas: {means: the dog has fleas, values: [true, false]}
  front_claws: {means: front claws, values: [short, overgrown]}
  back_claws: {means: back claws, values: [short, overgrown]}
  size: {means: weight of the dog, unit: kg, words: {small: "< 8", large: "> 30"}}
  age: {means: age of the dog, unit: years, words: {young: "< 1", old: "> 11"}}
decisions:
  groom: {brush: brush the coat out, shave: clip the coat off, bathe: wash the dog, trim: cut the claws}
  handling: {muzzle: put a muzzle on, pause: stop for a break}
statements: |
  restated :: If [the coat's felted solid](coat=matted) I [run the clippers over him and take the lot off](groom=shave). :: 1 -> 2
  answer :: Q: So any sign of [fleas](fleas=true) and he's [in the tub](groom=bathe)? A: Straight in, yep. :: 1 -> 2
  none :: The salon across town muzzles every dog over twenty kilos. :: none
  aside :: Now and then you get [one that's shaking like a leaf](temper=trembling). Rescues, a lot of them, poor things. I [take five](handling=pause). :: 1 -> 2
  logic :: If both [the front](front_claws=overgrown) and [the hind claws have grown too long](back_claws=overgrown), he gets [a pedicure](groom=trim). :: 1 & 2 -> 3
  negative :: When [she starts quivering](temper=trembling) I [lay off for a few minutes](handling=pause). :: 1 -> 2
  bare :: [Bitey dogs](temper=snappy) [wear the muzzle](handling=muzzle). :: 1 -> 2
  unknown :: [A double-coated](?condition) dog [with a few knots](coat=tangled) I [comb through](groom=brush). :: 1 & 2 -> 3
  prohibit :: Hell would freeze over before I'd [buzz off](groom=shave) [a lovely glossy coat](coat=silky). :: 2 -> !1
  pair :: [He goes for my hand](temper=snappy), I [strap his snout](handling=muzzle) and [phone the owner](?action). :: 1 -> 2 & 3
  answer :: What about [the odd tangle](coat=tangled)? Oh, that's just [the slicker brush](groom=brush). :: 1 -> 2
  repair :: If he's over ten, sorry, [over twelve years old](age>12), I [build in a breather](handling=pause). :: 1 -> 2
  restated :: With [things hopping about in the fur](fleas=true) I [lather him up and rinse him down](groom=bathe). :: 1 -> 2
  none :: If a coat gets wet while it's tangled, it mats. :: none
  logic :: I [brush out](groom=brush) every dog except those that are [matted to the skin](coat=matted) or [trying to bite](temper=snappy). :: !(2 | 3) -> 1
  aside :: [Talons on the front feet](front_claws=overgrown), I [snip them](groom=trim). They click on the floor and it drives owners mad. [Long at the back](back_claws=overgrown), same story. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you ever [muzzle](handling=muzzle) [a puppy](age=young)? A: Absolutely not. :: 2 -> !1
  bare :: [A growl and a snap](temper=snappy) is my cue to [reach for the muzzle](handling=muzzle). :: 1 -> 2
  unknown :: I [do the nails](groom=trim) when [the front ones are curling over](front_claws=overgrown), provided [I can see the quick](?condition). :: 2 & 3 -> 1
  negative :: [An old-timer](age=old) [who's all of a tremble](temper=trembling), I [don't carry on, I let him rest](handling=pause). :: 1 & 2 -> 3
  logic :: [Matted](coat=matted) means [a shave-down](groom=shave), no matter how much the owner pleads. :: 1 -> 2
  none :: Q: Does size change how you wash them? A: Nah, not really. :: none
  pair :: For [a flea-ridden](fleas=true), [matted mess](coat=matted) I [strip the coat](groom=shave) and then [shampoo him](groom=bathe). :: 1 & 2 -> 3 & 4
  answer :: [Snappy](temper=snappy)? [Muzzle](handling=muzzle). :: 1 -> 2
  prohibit :: I make a point of not [muzzling](handling=muzzle) [the frightened, shivery ones](temper=trembling). :: 2 -> !1
  past :: Tuesday's spaniel [had back claws like fish hooks](back_claws=overgrown), so I [cut them back](groom=trim). :: 1 -> 2
  restated :: When [it's a bit knotty](coat=tangled) I [sit there with a comb and tease it out bit by bit](groom=brush). :: 1 -> 2
  logic :: Neither [nervous](temper=trembling) nor [nippy](temper=snappy), and [under ten kilos](size<10): [into the sink for a wash](groom=bathe). :: !1 & !2 & 3 -> 4
  aside :: I keep a muzzle on the hook by the door. It's a soft one, mesh. If [a great big dog](size=large) [bares his teeth and lunges](temper=snappy), [on it goes](handling=muzzle). :: 1 & 2 -> 3
  none :: I used to shave every tangled doodle, but that was a decade ago and I know better. :: none
  answer :: Q: You'd [clip right down](groom=shave) for [tangles](coat=tangled)? A: Only if [the dog's ancient](age=old). :: 2 & 3 -> 1
  unknown :: [First-time](?condition) [pups](age=young) get [a little time-out](handling=pause). :: 1 & 2 -> 3
  prohibit :: [Dragging a brush through](groom=brush) [solid mats](coat=matted) is cruel and I won't do it. :: 2 -> !1
  aside :: If [he's good as gold](temper=calm) I [get his claws done](groom=trim). If not, I [give it a rest for a bit](handling=pause). No sense in a wrestling match. :: 1 -> 2; !1 -> 3
---
name: freelance translator taking jobs
variables:
  length: {means: length of the job, unit: words, words: {short: "< 1000", long: "> 10000"}}
  deadline: {means: time until delivery, unit: days, words: {tight: "< 2", generous: "> 10"}}
  booked: {means: work I already have booked, unit: days, words: {little: "< 2", plenty: "> 12"}}
  subject: {means: subject of the text, values: [legal, medical, marketing]}
  client: {means: who is asking, values: [regular, new]}
  owes: {means: the client has unpaid invoices, values: [true, false]}
decisions:
  reply: {accept: take the job, decline: turn the job down, refer: pass it to a colleague, delay: wait before answering}
  terms: {surcharge: add an extra fee, deposit: ask for money in advance}
statements: |
  answer :: Q: So whenever [it's wanted yesterday](deadline=tight), you [charge extra](terms=surcharge)? A: Naturally. :: 1 -> 2
  restated :: [Clinical stuff](subject=medical) I [forward to a friend and let her have it](reply=refer). :: 1 -> 2
  negative :: If [they still haven't paid me](owes=true) I [say no](reply=decline). :: 1 -> 2
  none :: Agencies tend to decline anything under their minimum. :: none
  logic :: For [a legal](subject=legal) or [a medical text](subject=medical) I [put a premium on](terms=surcharge), regardless of who's asking. :: 1 | 2 -> 3
  aside :: Let us say [the client is somebody I never worked with](client=new). I was burned once, in my first year. So I [want half up front](terms=deposit). :: 1 -> 2
  bare :: [An empty diary](booked=little) means I [say yes](reply=accept). :: 1 -> 2
  prohibit :: [Taking on more](reply=accept) for [someone who's in arrears](owes=true)? Out of the question. :: 2 -> !1
  unknown :: [Handwritten](?condition) [contracts](subject=legal) I [bill extra for](terms=surcharge). :: 1 & 2 -> 3
  pair :: With [a doorstop of a job](length=long) I [agree](reply=accept) and [ask for an advance](terms=deposit). :: 1 -> 2 & 3
  answer :: And [ad copy](subject=marketing)? That I [snap up](reply=accept). :: 1 -> 2
  repair :: Above five thousand words, no wait, [above eight thousand](length>8000), I [invoice part of it beforehand](terms=deposit). :: 1 -> 2
  negative :: When [there is loads of time](deadline=generous) I [hold off replying](reply=delay) for a day. :: 1 -> 2
  none :: If only I could turn down the legal ones. :: none
  logic :: I [take it](reply=accept) as long as [it's a regular](client=regular), [their account is clear](owes=false) and [I'm not snowed under](booked!=plenty). :: 2 & 3 & 4 -> 1
  restated :: If [I'm up to my eyes](booked=plenty) I [write back and politely turn them down](reply=decline). :: 1 -> 2
  aside :: For [rush work](deadline=tight) I [add thirty per cent](terms=surcharge). That is normal in the trade. For [patient records](subject=medical), the same. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [ask a deposit](terms=deposit) of [an old customer](client=regular)? A: I would never. :: 2 -> !1
  bare :: [Tiny jobs](length=short) I [squeeze in](reply=accept). :: 1 -> 2
  unknown :: I [hand it on to a colleague](reply=refer) if [it's enormous](length=long) and [I've a holiday coming](?condition). :: 2 & 3 -> 1
  pair :: [Outstanding bills](owes=true): I [sit on their email](reply=delay) and [send a statement of account](?action). :: 1 -> 2 & 3
  none :: Q: Do you refer the medical ones? A: Could you first tell me who will hear this recording? :: none
  logic :: Unless [it's a quickie](length=short) or [the deadline's roomy](deadline=generous), I [pass on it](reply=decline) when [my calendar's jammed](booked=plenty). :: !(1 | 2) & 4 -> 3
  answer :: [Stranger](client=new)? [Cash first](terms=deposit). :: 1 -> 2
  prohibit :: One thing I will not do is [turn away](reply=decline) [my regulars](client=regular). :: 2 -> !1
  past :: In May [I had nothing on](booked=little) and [a brochure came in](subject=marketing), so I [bit their hand off](reply=accept). :: 1 & 2 -> 3
  aside :: If [they've settled up](owes=false) I [am glad to do it](reply=accept). Money is trust, my father said. Otherwise, [no thank you](reply=decline). :: 1 -> 2; !1 -> 3
  restated :: On [a next-morning deadline](deadline=tight) I [bump the rate to make up for the lost sleep](terms=surcharge). :: 1 -> 2
  number :: [Three](deadline>=3) to [seven days to deliver](deadline<=7), I [sign up for it](reply=accept). :: 1 & 2 -> 3
  answer :: Q: You [farm out](reply=refer) [the legal ones](subject=legal)? A: Only if [they're very long](length=long). :: 2 & 3 -> 1
  none :: The association's guidelines recommend a deposit from new clients; personally I've never got round to it. :: none
  unknown :: [A new client](client=new) [from overseas](?condition) has to [prepay](terms=deposit). :: 1 & 2 -> 3
  negative :: [Booked solid](booked=plenty), I [put off answering](reply=delay), whether or not it pays well. :: 1 -> 2
  unknown :: I [jump at](reply=accept) [slogans and taglines](subject=marketing), unless [it's for a betting firm](?condition). :: 2 & !3 -> 1
---
name: backyard barbecue smoker
variables:
  pit: {means: temperature inside the smoker, unit: °F, words: {low: "< 215", high: "> 285"}}
  meat: {means: temperature inside the meat, unit: °F, words: {raw: "< 140", done: "> 200"}}
  smoke: {means: look of the smoke, values: [thin_blue, thick_white, black]}
  bark: {means: the crust on the meat, values: [pale, set, dry]}
  windy: {means: it is windy, values: [true, false]}
  guests_in: {means: time until guests arrive, unit: hours, words: {soon: "< 2", ages: "> 6"}}
decisions:
  fire: {open: open the vents, close: close the vents down, feed: add wood}
  brisket: {wrap: wrap it in paper, spritz: spray it with liquid, pull: take it off, leave: leave it untouched}
statements: |
  bare :: [Billowing white smoke](smoke=thick_white) calls for [more air](fire=open). :: 1 -> 2
  restated :: When [the cooker's running cool](pit=low) I [grab a split and toss it on](fire=feed). :: 1 -> 2
  answer :: Q: So once [the bark's set up](bark=set), you [wrap](brisket=wrap)? A: Yes sir, every cook. :: 1 -> 2
  negative :: If [the crust's still blond](bark=pale) I [don't mess with it](brisket=leave). :: 1 -> 2
  none :: Those competition boys spritz every twenty minutes no matter what. :: none
  logic :: I [choke the dampers](fire=close) if either [she's running away hot](pit=high), or [it's gusting](windy=true) and [the smoke's clean and blue](smoke=thin_blue). :: 2 | (3 & 4) -> 1
  aside :: Sometimes [the outside gets to looking like jerky](bark=dry). Happens to the best of us. I [hit it with the spray bottle](brisket=spritz), and it comes right back. :: 1 -> 2
  prohibit :: Ain't no way I'm [adding wood](fire=feed) with [the pit over three hundred](pit>300). :: 2 -> !1
  unknown :: I [yank it](brisket=pull) when [the meat reads done](meat=done) and [the probe slides in like butter](?condition). :: 2 & 3 -> 1
  pair :: [Pit's sagging](pit=low), I [crack the intake](fire=open) and [throw on a log](fire=feed). :: 1 -> 2 & 3
  answer :: [Sooty black smoke](smoke=black)? [Vents wide](fire=open). :: 1 -> 2
  repair :: At [two hundred three or better internal](meat>=203) I wrap it, I mean I [pull it](brisket=pull). :: 1 -> 2
  restated :: If [folks are about to show up](guests_in=soon) I [tear off some butcher paper and bundle it up tight](brisket=wrap). :: 1 -> 2
  none :: If you're lookin', you ain't cookin'. That's just a thing people say. :: none
  logic :: With [white](smoke=thick_white) or [black smoke](smoke=black), I [let her breathe](fire=open), even if it's blowing a gale. :: 1 | 2 -> 3
  aside :: When [the smoker's too cool](pit=low) I [open up the vents](fire=open). When [it's too hot](pit=high), [the opposite](fire=close). It's not rocket science. :: 1 -> 2; 3 -> 4
  answer :: Q: Would you [take it off](brisket=pull) while [it's still raw in the middle](meat=raw)? A: Lord, no. :: 2 -> !1
  negative :: [Got all day before company comes](guests_in=ages), I [let it be](brisket=leave). :: 1 -> 2
  bare :: [Wind picks up](windy=true), you [shut her down some](fire=close). :: 1 -> 2
  pair :: Soon as [it's up to finishing temp inside](meat=done) I [get it off the grate](brisket=pull) and [open a beer](?action). :: 1 -> 2 & 3
  none :: Q: Does the wind make you wrap sooner? A: Can't say it does. :: none
  number :: Meat's [between one hundred sixty](meat>=160) and [one hundred seventy degrees](meat<=170), that's [paper time](brisket=wrap). :: 1 & 2 -> 3
  prohibit :: I stay away from [spraying](brisket=spritz) as long as [the bark's got no color](bark=pale). :: 2 -> !1
  answer :: How about [a parched crust](bark=dry)? [Little squirt of cider vinegar](brisket=spritz). :: 1 -> 2
  unknown :: [A lean](?condition) brisket [that's drying out on top](bark=dry) gets [misted](brisket=spritz). :: 1 & 2 -> 3
  logic :: If neither [the pit's hot](pit=high) nor [the meat's finished](meat=done), I [keep the wood coming](fire=feed). :: !1 & !2 -> 3
  past :: Fourth of July [the thing shot way up hot](pit=high) on me and I [clamped the vents](fire=close). :: 1 -> 2
  restated :: [Nice wispy blue smoke](smoke=thin_blue), I [keep my hands off and let it ride](brisket=leave). :: 1 -> 2
  aside :: I've got foil and paper both in the shed. Bought way too much last spring. Anyhow, I [wrap](brisket=wrap) when [there's under three hours till people come](guests_in<3). :: 2 -> 1
  none :: Windy days, the pit burns through twice the wood. :: none
  answer :: Q: You [stoke it](fire=feed) when [it drops low](pit=low), right? A: Long as [the smoke isn't already thick and white](smoke!=thick_white). :: 2 & 3 -> 1
  logic :: I [leave the meat alone](brisket=leave) except when [the bark's dried out](bark=dry) or [it's cooked through](meat=done). :: !(2 | 3) -> 1
  unknown :: [Overnight](?condition), if [it's breezy](windy=true), I [pinch the vents](fire=close). :: 1 & 2 -> 3
  none :: Back when I had the little kettle I'd wrap at the first sign of color, but I quit that. :: none
---
name: youth football referee
variables:
  foul: {means: kind of foul, values: [careless, reckless, violent]}
  booked: {means: the player already has a yellow card, values: [true, false]}
  possession: {means: the fouled team still has the ball, values: [true, false]}
  injured: {means: a player is down hurt, values: [true, false]}
  age: {means: age of the players, unit: years, words: {little: "< 10", older: "> 15"}}
  remaining: {means: time left in the match, unit: minutes, words: {little: "< 5", plenty: "> 30"}}
decisions:
  play: {stop: stop play, advantage: let play continue}
  sanction: {talk: have a word with the player, yellow: show a yellow card, red: send the player off, overlook: let the player off}
statements: |
  restated :: [A kid's down and crying](injured=true), I [blow up and halt the game](play=stop). :: 1 -> 2
  answer :: Q: So [a punch](foul=violent) is [a straight red](sanction=red)? A: Always, no debate. :: 1 -> 2
  negative :: If [they've kept the ball](possession=true) I [hold off on the whistle](play=advantage). :: 1 -> 2
  logic :: [A reckless](foul=reckless) or [a violent challenge](foul=violent) and I [stop the match](play=stop), whoever has the ball. :: 1 | 2 -> 3
  none :: The laws say caution for every reckless tackle, which isn't how I do it at all. :: none
  aside :: Take [the really tiny ones](age=little). Half of them don't know which way they're kicking. I [just have a chat](sanction=talk). :: 1 -> 2
  bare :: [Wild lunges](foul=reckless) [go in the book](sanction=yellow). :: 1 -> 2
  prohibit :: I'd sooner hang up my whistle than [send off](sanction=red) [a child under nine](age<9). :: 2 -> !1
  pair :: For [a headbutt](foul=violent) I [kill the game](play=stop) and [give him his marching orders](sanction=red). :: 1 -> 2 & 3
  unknown :: [A clumsy trip](foul=careless) [inside the box](?condition), I [blow](play=stop). :: 1 & 2 -> 3
  answer :: And [a bit of clumsiness](foul=careless)? [A quiet word](sanction=talk), that's all. :: 1 -> 2
  restated :: If [he's on a yellow already](booked=true) and [he goes flying in recklessly](foul=reckless), I [pull out the red and point to the changing rooms](sanction=red). :: 1 & 2 -> 3
  none :: Parents scream for a card whenever somebody falls over. :: none
  negative :: [With the clock nearly run out](remaining=little), [a soft, careless foul](foul=careless) I [turn a blind eye to](sanction=overlook). :: 1 & 2 -> 3
  logic :: I [wave play on](play=advantage) provided [the fouled side's still on the ball](possession=true) and [nobody's hurt](injured=false). :: 2 & 3 -> 1
  aside :: When [they've lost the ball](possession=false) I [bring it back for the free kick](play=stop). There's no advantage to be had. I do the same for [an injury](injured=true). :: 1 -> 2; 3 -> 2
  answer :: Q: Could you see yourself [playing on](play=advantage) with [a lad lying injured](injured=true)? A: Not in a million years. :: 2 -> !1
  repair :: If [it's reckless](foul=reckless) and they're over twelve, or rather [over thirteen](age>13), I [caution](sanction=yellow). :: 1 & 2 -> 3
  pair :: When [someone's hurt](injured=true) I [halt play](play=stop) and [beckon the first-aider on](?action). :: 1 -> 2 & 3
  bare :: [Ball breaks kindly for the fouled team](possession=true), [arms out, play on](play=advantage). :: 1 -> 2
  none :: If a player's been booked he generally calms down. :: none
  prohibit :: [Letting it slide](sanction=overlook) is never an option with [violence](foul=violent). :: 2 -> !1
  answer :: [Elbow in the face on purpose](foul=violent)? [Off](sanction=red). :: 1 -> 2
  unknown :: I [book](sanction=yellow) [the older lads](age=older) when [they mouth off at me](?condition). :: 2 & 3 -> 1
  logic :: Unless [it's violent](foul=violent) or [he's been carded before](booked=true), I [settle for a telling-off](sanction=talk). :: !(1 | 2) -> 3
  past :: [There were under two minutes to go](remaining<2) and [it was only careless](foul=careless), so I [let him get away with it](sanction=overlook). :: 1 & 2 -> 3
  restated :: [Early doors, loads of time left](remaining=plenty), I [call him over and read him the riot act](sanction=talk). :: 1 -> 2
  aside :: I carry two cards, yellow and red. For [a rash, dangerous tackle](foul=reckless) it's [the first of those](sanction=yellow). Sets the tone. :: 1 -> 2
  none :: Q: Are you softer near the end? A: I wouldn't say that. :: none
  answer :: Q: Do you [dismiss](sanction=red) for [a reckless one](foul=reckless)? A: Only if [his name's already in my book](booked=true). :: 2 & 3 -> 1
  negative :: With [the minis](age=little) I [don't bother punishing it](sanction=overlook). :: 1 -> 2
  logic :: Even if it's the cup final, [thuggery](foul=violent) gets [an early bath](sanction=red). :: 1 -> 2
  unknown :: [A third](?condition) [careless foul](foul=careless) earns [a yellow](sanction=yellow). :: 1 & 2 -> 3
  prohibit :: You won't see me [flash a yellow](sanction=yellow) for [a mere mistimed nudge](foul=careless). :: 2 -> !1
---
name: rural postie on foot
variables:
  item: {means: what is being delivered, values: [letter, packet, signed_for]}
  home: {means: the addressee is at home, values: [true, false]}
  neighbour: {means: the neighbour is at home, values: [true, false]}
  dog: {means: dog at the property, values: [absent, tied, loose]}
  weather: {means: the weather, values: [fine, wet, snowy]}
  behind: {means: how far behind schedule I am, unit: minutes, words: {slightly: "< 10", badly: "> 45"}}
decisions:
  deliver: {knock: knock at the door, porch: leave it in the porch, next_door: give it to the neighbour, skip: skip the house today}
  note: {card: write a card, report: report it to the depot}
statements: |
  negative :: If [there's a dog running free](dog=loose) I [miss that house out](deliver=skip). :: 1 -> 2
  restated :: [Needs a signature](item=signed_for), I [go up and give the door a rap](deliver=knock). :: 1 -> 2
  answer :: Q: And when [nobody's in](home=false)? A: [Card through the door](note=card). :: 1 -> 2
  logic :: When neither [the customer](home=true) nor [next door is in](neighbour=true), I [tuck it in the porch](deliver=porch). :: !1 & !2 -> 3
  none :: The relief bloke leaves everything on the step, rain or shine. :: none
  aside :: [The weather turns to snow](weather=snowy) maybe twice a year up here. It's beautiful, mind. I [let the office know](note=report). :: 1 -> 2
  prohibit :: I would never [leave it on the doorstep](deliver=porch) if [it is a recorded item](item=signed_for). :: 2 -> !1
  bare :: [Small parcels](item=packet) get [a knock](deliver=knock). :: 1 -> 2
  unknown :: [An expensive-looking](?condition) [packet](item=packet) I [take round to next door](deliver=next_door). :: 1 & 2 -> 3
  pair :: [They're out](home=false) but [the neighbour's about](neighbour=true): I [drop it with her](deliver=next_door) and [scribble a card](note=card). :: 1 & 2 -> 3 & 4
  answer :: Q: So [running very late](behind=badly), you [ring it in](note=report)? A: I do, aye. :: 1 -> 2
  repair :: If I'm half an hour, no, [more than forty minutes down](behind>40), I [phone the depot](note=report). :: 1 -> 2
  restated :: When [the house is empty](home=false) I [fill in a red card and pop it through](note=card). :: 1 -> 2
  none :: When it's wet the letters stick together. :: none
  logic :: In [wet](weather=wet) or [snowy weather](weather=snowy), [leaving it in the porch](deliver=porch) is a thing I won't do. :: 1 | 2 -> !3
  aside :: If [the dog's on its chain](dog=tied) I [go and knock](deliver=knock). It makes a racket, but that's all it can do. Likewise if [there's no dog at all](dog=absent). :: 1 -> 2; 3 -> 2
  answer :: [Loose dog](dog=loose)? I [walk on by](deliver=skip). :: 1 -> 2
  negative :: [Just a letter](item=letter) and [snow on the ground](weather=snowy), I [leave that address till tomorrow](deliver=skip). :: 1 & 2 -> 3
  bare :: [A dog off the lead](dog=loose) means [a report to the manager](note=report). :: 1 -> 2
  unknown :: If [they're away](home=false) I [stick it in the porch](deliver=porch), but only where [it can't be seen from the lane](?condition). :: 1 & 3 -> 2
  pair :: With [an untethered dog](dog=loose) I [give the place a miss](deliver=skip) and [chalk the gatepost](?action). :: 1 -> 2 & 3
  none :: What would I do with a signed-for if they were out? Good question. :: none
  answer :: Q: Do you [bang on the door](deliver=knock) for [ordinary post](item=letter)? A: No, never. :: 2 -> !1
  logic :: I [try the bell](deliver=knock) for [anything to be signed](item=signed_for), whether or not there's a car on the drive. :: 2 -> 1
  past :: [It was a lovely dry day](weather=fine) and [no one came to the door](home=false), so I [left it inside the porch](deliver=porch). :: 1 & 2 -> 3
  prohibit :: [Missing a house](deliver=skip) when [I'm barely behind](behind=slightly)? I wouldn't dare. :: 2 -> !1
  restated :: If [it's lashing down](weather=wet) I [nip next door and hand it in there to keep it dry](deliver=next_door). :: 1 -> 2
  aside :: When [they're home](home=true) I [knock](deliver=knock). A lot of them like the chat, living out here. Failing that, [the neighbour gets it](deliver=next_door). :: 1 -> 2; !1 -> 3
  none :: There's a farm at the top with two collies and a green porch. :: none
  answer :: Q: [Packets](item=packet) [go in the porch](deliver=porch), do they? A: Only when [it is dry out](weather=fine). :: 1 & 3 -> 2
  logic :: If [it's a packet](item=packet), [there's no one home](home=false), and either [it's raining](weather=wet) or [the dog's out loose](dog=loose), I [card it](note=card). :: 1 & 2 & (3 | 4) -> 5
  unknown :: [Way behind](behind=badly) [on a Saturday](?condition), I [tell the depot](note=report). :: 1 & 2 -> 3
  none :: We're meant to report every tied-up dog too, according to the poster. I can't say I do. :: none
  unknown :: I [hand it over the fence to the neighbours](deliver=next_door) if [they're in](neighbour=true) and [the two households get on](?condition). :: 2 & 3 -> 1
