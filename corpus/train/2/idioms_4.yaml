name: giving a sales pitch
variables:
  interest: {means: audience interest, values: [low, high]}
  trust: {means: audience trust, values: [low, high]}
  expertise: {means: audience expertise, values: [novice, expert]}
  prepared: {means: I am prepared, values: [true, false]}
  budget: {means: client budget, values: [small, large]}
  projector: {means: equipment works, values: [true, false]}
decisions:
  talk: {simplify: simplify, technical: go into detail, evidence: show evidence, improvise: improvise, finish: conclude}
  offer: {discount: offer a discount, premium: propose the premium plan}
statements: |
  spoken :: [Eyes glazing over](interest=low), I [wrap it up](talk=finish). :: 1 -> 2
  plain :: I [get into the nuts and bolts](talk=technical) when [they know their onions](expertise=expert). :: 2 -> 1
  plain :: If [they're taking it all with a pinch of salt](trust=low), I [bring out the receipts](talk=evidence). :: 1 -> 2
  and :: When [they're on the edge of their seats](interest=high) and [money's no object](budget=large), I [push the gold package](offer=premium). :: 1 & 2 -> 3
  or :: If [the screen's on the blink](projector=false) or [I haven't done my homework](prepared=false), I [wing it](talk=improvise). :: 1 | 2 -> 3
  past :: [They were wet behind the ears](expertise=novice), so I [dumbed it down](talk=simplify). :: 1 -> 2
  unless :: For [a firm on a shoestring](budget=small) I [sharpen my pencil on the price](offer=discount), unless [they couldn't care less](interest=low). :: 1 & !3 -> 2
  prohibit :: I never [go off the cuff](talk=improvise) when [I've rehearsed it to death](prepared=true). :: 2 -> !1
  plain :: Once [they'd take my word as gospel](trust=high), I [upsell](offer=premium). :: 1 -> 2
  and :: With [the kit behaving itself](projector=true) and [a room that smells a rat](trust=low), I [put up the hard numbers](talk=evidence). :: 1 & 2 -> 3
  context :: Suppose [they don't know one end of it from the other](expertise=novice). I [put it in words of one syllable](talk=simplify). :: 1 -> 2
  temporal :: I [keep drilling down](talk=technical) until [the phones come out and the yawning starts](interest=low). :: 1 U 2
  two :: [Deep pockets](budget=large), [top tier](offer=premium); [counting every penny](budget=small), [mates' rates](offer=discount). :: 1 -> 2; 3 -> 4
  prohibit :: Don't [spoon-feed](talk=simplify) [old hands](expertise=expert). :: 2 -> !1
  and :: If [they're lapping it up](interest=high) and [I've got all my ducks in a row](prepared=true), I [look under the bonnet with them](talk=technical). :: 1 & 2 -> 3
  unknown :: When [I don't believe in the product myself](?condition) I [draw things to a close](talk=finish). :: 1 -> 2
  unknown :: If [the beamer gives up the ghost](projector=false) I [pass round handouts](?action). :: 1 -> 2
  none :: If they think you're a snake-oil merchant, it shows in their arms. :: none
  none :: My mentor said to wing it when the slides die, but I've never agreed. :: none
  context :: Do you [shave a bit off](offer=discount) for [people with cash to burn](budget=large)? Certainly not. :: 2 -> !1
---
name: club tennis match
variables:
  serve: {means: serve accuracy, values: [poor, good]}
  my_state: {means: own temper, values: [calm, angry]}
  rival_state: {means: opponent's temper, values: [calm, angry]}
  rival_speed: {means: opponent mobility, values: [slow, quick]}
  position: {means: opponent position, values: [net, baseline]}
  lead: {means: I am leading, values: [true, false]}
decisions:
  shot: {lob: lob, drop: drop shot, power: hit hard, safe: play conservatively, pause: pause between points}
statements: |
  spoken :: [He's got feet of concrete](rival_speed=slow), I [dink it just over](shot=drop). :: 1 -> 2
  plain :: I [loop it over her head](shot=lob) when [she's crowding the tape](position=net). :: 2 -> 1
  plain :: If [I'm seeing red](my_state=angry) I [go and towel off](shot=pause). :: 1 -> 2
  plain :: When [he's losing his rag](rival_state=angry), I [just keep it in play](shot=safe). :: 1 -> 2
  and :: [Every delivery painting the lines](serve=good) and [me a break up](lead=true), I [give it the beans](shot=power). :: 1 & 2 -> 3
  prohibit :: I never [try the cheeky short one](shot=drop) against [a whippet](rival_speed=quick). :: 2 -> !1
  past :: [I was double-faulting for fun](serve=poor), so I [played the percentages](shot=safe). :: 1 -> 2
  unless :: If [she's camped at the back fence](position=baseline) I [feather it short](shot=drop), unless [she's greased lightning](rival_speed=quick). :: 1 & !3 -> 2
  and :: When [I'm trailing](lead=false) but [keeping my cool](my_state=calm), I [swing for the fences](shot=power). :: 1 & 2 -> 3
  context :: What if [nothing ruffles the other guy](rival_state=calm)? Then I [leather it](shot=power). :: 1 -> 2
  temporal :: I [dawdle and fiddle with my strings](shot=pause) until [I've simmered down](my_state=calm). :: 1 U 2
  two :: If [I've got my nose in front](lead=true) I [take no chances](shot=safe), else I [belt everything](shot=power). :: 1 -> 2; !1 -> 3
  or :: [Steam coming out of my ears](my_state=angry) or [first balls spraying everywhere](serve=poor), I [take a moment](shot=pause). :: 1 | 2 -> 3
  and :: If [he's charged in to volley](position=net) and [turns like an oil tanker](rival_speed=slow), I [send up a moonball](shot=lob). :: 1 & 2 -> 3
  prohibit :: Don't [stall](shot=pause) while [she's smashing rackets](rival_state=angry). :: 2 -> !1
  unknown :: When [my doubles partner's throwing a wobbly](?condition) I [keep it steady](shot=safe). :: 1 -> 2
  unknown :: If [I can't land one in the box](serve=poor) I [change rackets](?action). :: 1 -> 2
  none :: When he blows his top his forehand falls apart. :: none
  none :: The pros thump it even when they're miles behind. :: none
  context :: Some days [it's ace after ace](serve=good). I [go for broke](shot=power) on those. :: 1 -> 2
---
name: toddler bedtime
variables:
  sleepy: {means: child sleepiness, values: [low, high]}
  fed: {means: child has eaten, values: [true, false]}
  fear: {means: child is afraid, values: [true, false]}
  fever: {means: body temperature, unit: C, words: {normal: "< 37.5", high: "> 38.5"}}
  room: {means: room temperature, unit: C, words: {cold: "< 16", hot: "> 24"}}
  patience: {means: my patience, values: [low, high]}
decisions:
  step: {bed: put to bed, story: read a story, snack: give food, comfort: comfort, swap: hand over to my partner, doctor: contact a doctor}
  window: {open: open the window, shut: close the window}
statements: |
  spoken :: [Rubbing her eyes and yawning](sleepy=high), I [tuck her in](step=bed). :: 1 -> 2
  plain :: I [ring the out-of-hours line](step=doctor) if [he's burning up](fever=high). :: 2 -> 1
  plain :: When [the nursery's like an oven](room=hot) I [let some air in](window=open). :: 1 -> 2
  plain :: If [I'm at the end of my tether](patience=low), I [tag Sam in](step=swap). :: 1 -> 2
  and :: When [she's wired](sleepy=low) and [I could put up with anything](patience=high), we [do The Gruffalo](step=story). :: 1 & 2 -> 3
  past :: [He was convinced there was a monster under the cot](fear=true), so I [gave him a cuddle](step=comfort). :: 1 -> 2
  unless :: I [put her down for the night](step=bed) unless [she hasn't touched her tea](fed=false). :: !2 -> 1
  and :: With [a full tummy](fed=true) and [nothing spooking him](fear=false), it's [up the wooden hill](step=bed). :: 1 & 2 -> 3
  prohibit :: I don't [bother the GP](step=doctor) if [her forehead feels just as usual](fever=normal). :: 2 -> !1
  context :: And if [it's like a fridge in there](room=cold)? I [pull the sash down](window=shut). :: 1 -> 2
  temporal :: I [keep turning pages](step=story) until [his head starts lolling](sleepy=high). :: 1 U 2
  two :: [Skipped supper](fed=false), she [gets some toast](step=snack); [scared stiff](fear=true), she [gets a hug](step=comfort). :: 1 -> 2; 3 -> 4
  and :: If [he's bouncing on the mattress at ten](sleepy=low) and [my fuse is about gone](patience=low), [his dad takes over](step=swap). :: 1 & 2 -> 3
  prohibit :: Never [fling the casement wide](window=open) when [the bedroom's nippy](room=cold). :: 2 -> !1
  number :: [Thirty-nine or more under the arm](fever>=39) and I [phone the surgery](step=doctor). :: 1 -> 2
  unknown :: When [I'm dropping off myself](?condition) I [let my wife do it](step=swap). :: 1 -> 2
  unknown :: If [she's quaking at the shadows](fear=true) I [plug in the night light](?action). :: 1 -> 2
  none :: If he's had a nap he's up till all hours. :: none
  none :: The books say to leave them to it when they're petrified. Heartless. :: none
  context :: Would you [slip him a banana](step=snack) after [he's cleared his plate](fed=true)? No, I wouldn't. :: 2 -> !1
---
name: hay making
variables:
  grass: {means: grass height, unit: cm, words: {short: "< 15", tall: "> 50"}}
  swath: {means: cut crop moisture, values: [dry, wet]}
  now: {means: current weather, values: [fine, rain]}
  outlook: {means: forecast, values: [fine, rain]}
  tractor: {means: machinery condition, values: [working, broken]}
  barn: {means: storage space, values: [plenty, none]}
decisions:
  field: {mow: mow, turn: turn the hay, bale: bale, wait: wait}
  yard: {sell: sell bales, store: store bales, mechanic: call a mechanic}
statements: |
  and :: If [it's up to my waist](grass=tall) and [the Met Office promises a settled week](outlook=fine), I [knock it down](field=mow). :: 1 & 2 -> 3
  spoken :: [Hammering on the cab roof](now=rain), I [sit on my hands](field=wait). :: 1 -> 2
  plain :: I [roll it up](field=bale) when [the rows crackle in your fist](swath=dry). :: 2 -> 1
  and :: When [the sun's beating down](now=fine) but [the rows are still soggy underneath](swath=wet), I [fluff them with the tedder](field=turn). :: 1 & 2 -> 3
  plain :: If [the old Massey's packed up](tractor=broken), I [get the fitter out](yard=mechanic). :: 1 -> 2
  two :: [Shed stuffed to the rafters](barn=none), I [flog the rest](yard=sell); [bays standing empty](barn=plenty), I [stack it inside](yard=store). :: 1 -> 2; 3 -> 4
  prohibit :: I never [drop a field](field=mow) when [they're giving a washout for Thursday](outlook=rain). :: 2 -> !1
  past :: [It barely came over my boots](grass=short), so I [bided my time](field=wait). :: 1 -> 2
  and :: With [everything running sweet as a nut](tractor=working) and [a soaking on the way](outlook=rain), I [get it into rounds](field=bale). :: 1 & 2 -> 3
  unless :: I [toss it about](field=turn) unless [it's lashing down](now=rain). :: !2 -> 1
  context :: And when [you couldn't squeeze another one in](barn=none)? They [go to auction](yard=sell). :: 1 -> 2
  temporal :: I [hold fire](field=wait) until [the clouds have rolled off and it's lovely out](now=fine). :: 1 U 2
  or :: If [the baler's kaput](tractor=broken) or [you can wring the stuff out](swath=wet), I [hang on](field=wait). :: 1 | 2 -> 3
  prohibit :: Don't [send for the spanner man](yard=mechanic) while [she's purring along](tractor=working). :: 2 -> !1
  plain :: Once [you could lose a dog in the meadow](grass=tall), I [take the blades to it](field=mow). :: 1 -> 2
  unknown :: If [there are curlews nesting in it](?condition) I [hold off](field=wait). :: 1 -> 2
  unknown :: When [the weatherman's full of doom](outlook=rain) I [rope in the neighbours](?action). :: 1 -> 2
  none :: If it goes in sopping it heats up and can burn the place down. :: none
  none :: Grandad cut on the first of July, whatever the sky was doing. :: none
  context :: Some years [there's room to spare under the roof](barn=plenty). I [put it by for winter](yard=store) then. :: 1 -> 2
---
name: nightclub door
variables:
  inside: {means: venue occupancy, unit: people, words: {low: "< 60", high: "> 380"}}
  line: {means: queue length, unit: people, words: {short: "< 5", long: "> 60"}}
  drunk: {means: guest intoxicated, values: [true, false]}
  attitude: {means: guest attitude, values: [polite, aggressive]}
  dress: {means: attire, values: [smart, scruffy]}
  looks: {means: apparent age, values: [young, mature]}
decisions:
  door: {admit: admit, refuse: refuse entry, id: check identification, hold: make them wait, police: call the police}
statements: |
  spoken :: [Legless](drunk=true)? [Not tonight, pal](door=refuse). :: 1 -> 2
  and :: If [he's dressed to the nines](dress=smart) and [minding his Ps and Qs](attitude=polite), I [wave him through](door=admit). :: 1 & 2 -> 3
  plain :: I [card them](door=id) when [they've got a baby face](looks=young). :: 2 -> 1
  plain :: When [we're bursting at the seams](inside=high), I [keep them behind the rope](door=hold). :: 1 -> 2
  past :: [He was spoiling for a fight](attitude=aggressive), so I [got the Old Bill down](door=police). :: 1 -> 2
  unless :: If [she looks dragged through a hedge](dress=scruffy) I [knock her back](door=refuse), unless [it's a morgue in there](inside=low). :: 1 & !3 -> 2
  and :: With [hardly anyone on the pavement](line=short), [a punter who's sober as a judge](drunk=false) [walks straight in](door=admit). :: 1 & 2 -> 3
  prohibit :: I don't [ask for a driving licence](door=id) off [someone with a grey beard](looks=mature). :: 2 -> !1
  and :: When [they're waiting round the block](line=long) and [he's in a stained tracksuit](dress=scruffy), I [send him packing](door=refuse). :: 1 & 2 -> 3
  or :: [Slurring and swaying](drunk=true) or [squaring up to me](attitude=aggressive), you're [turned away](door=refuse). :: 1 | 2 -> 3
  context :: What if [the club's rattling with about a dozen in](inside=low)? I [unhook the rope](door=admit). :: 1 -> 2
  temporal :: I [let them cool their heels](door=hold) until [it's emptied out in there](inside=low). :: 1 U 2
  two :: If [he could be in Year Ten](looks=young) I [want to see a passport](door=id), otherwise [in he goes](door=admit). :: 1 -> 2; !1 -> 3
  prohibit :: Never [let in](door=admit) anybody [who's had a skinful](drunk=true). :: 2 -> !1
  prohibit :: I wouldn't [dial 999](door=police) over [a perfect gent](attitude=polite). :: 2 -> !1
  unknown :: If [she's on the guest list](?condition) I [stand aside for her](door=admit). :: 1 -> 2
  unknown :: When [the wait stretches to the kebab shop](line=long) I [radio the manager](?action). :: 1 -> 2
  none :: The suited and booted ones are worst when they're hammered. :: none
  none :: Down the road they'll take anyone who can stand. :: none
  context :: Some come [effing and jeffing in my face](attitude=aggressive). I [show them the street](door=refuse) and [ring the cops](door=police). :: 1 -> 2 & 3
---
name: hill walking
variables:
  pack: {means: load weight, unit: kg, words: {light: "< 5", heavy: "> 16"}}
  oriented: {means: position known, values: [true, false]}
  path: {means: trail width, values: [narrow, wide]}
  stream: {means: stream depth, unit: cm, words: {shallow: "< 15", deep: "> 70"}}
  current: {means: stream speed, values: [slow, fast]}
  summit: {means: distance to summit, unit: km, words: {near: "< 0.5", far: "> 5"}}
decisions:
  move: {proceed: continue, retreat: turn back, wade: ford the stream, rest: rest, map: consult the map, careful: move slowly}
statements: |
  spoken :: [No clue where I am](oriented=false), I [get the OS sheet out](move=map). :: 1 -> 2
  plain :: I [take a breather](move=rest) when [it's like carrying a bag of bricks](pack=heavy). :: 2 -> 1
  and :: If [the burn barely covers my ankles](stream=shallow) and [is just ambling along](current=slow), I [splash across](move=wade). :: 1 & 2 -> 3
  or :: [Up to my chest](stream=deep) or [a raging torrent](current=fast), I [do an about-face](move=retreat). :: 1 | 2 -> 3
  plain :: Where [there's room for just one boot](path=narrow), I [inch along](move=careful). :: 1 -> 2
  unless :: When [the top's within spitting distance](summit=near) I [soldier on](move=proceed), unless [I've lost my bearings](oriented=false). :: 1 & !3 -> 2
  and :: With [next to nothing on my back](pack=light) and [a track you could drive a bus up](path=wide), I [keep trucking](move=proceed). :: 1 & 2 -> 3
  past :: [The cairn was still miles off](summit=far), so I [threw in the towel](move=retreat). :: 1 -> 2
  prohibit :: I don't [faff with the chart](move=map) when [I could put my finger on the exact spot](oriented=true). :: 2 -> !1
  context :: Would you [paddle over](move=wade) if [it would sweep you off your feet](current=fast)? Not a chance. :: 2 -> !1
  temporal :: I [tiptoe](move=careful) until [the way broadens out](path=wide). :: 1 U 2
  two :: If [I've got my bearings](oriented=true) I [march on](move=proceed); if not I [study the contours](move=map). :: 1 -> 2; !1 -> 3
  and :: When [the straps are cutting my shoulders in two](pack=heavy) and [the peak's a speck on the horizon](summit=far), I [flop on a rock](move=rest). :: 1 & 2 -> 3
  prohibit :: Never [go in](move=wade) where [your pole can't find the bottom](stream=deep). :: 2 -> !1
  plain :: [Nearly at the trig point](summit=near), I [plod on](move=proceed). :: 1 -> 2
  unknown :: If [the snow's up to my thighs](?condition) I [retrace my steps](move=retreat). :: 1 -> 2
  unknown :: When [I'm going round in circles](oriented=false) I [blow my whistle](?action). :: 1 -> 2
  none :: After a wet night that trickle becomes a monster. :: none
  none :: Fell runners skip along ledges that make me queasy. :: none
  context :: In summer [it's a mere puddle](stream=shallow). I [walk straight through it](move=wade). :: 1 -> 2
---
name: replying to messages
variables:
  urgent: {means: urgency, values: [low, high]}
  important: {means: importance, values: [low, high]}
  length: {means: message length, unit: words, words: {short: "< 20", long: "> 500"}}
  tone: {means: tone, values: [friendly, rude]}
  known: {means: sender known, values: [true, false]}
  clear: {means: clarity, values: [clear, confusing]}
decisions:
  mail: {reply: reply immediately, defer: reply later, delete: delete, phone: telephone the sender, escalate: forward to my manager}
statements: |
  spoken :: [Needed yesterday](urgent=high), I [fire something straight back](mail=reply). :: 1 -> 2
  plain :: I [park it](mail=defer) if [it can keep till next month](urgent=low). :: 2 -> 1
  and :: When [it's small potatoes](important=low) from [someone I don't know from Adam](known=false), I [bin it](mail=delete). :: 1 & 2 -> 3
  plain :: If [I can't make head or tail of it](clear=confusing), I [get on the blower](mail=phone). :: 1 -> 2
  plain :: When [there's a lot riding on it](important=high) I [kick it upstairs](mail=escalate). :: 1 -> 2
  unless :: If [it's War and Peace](length=long) I [save it for a quiet moment](mail=defer), unless [it can't wait](urgent=high). :: 1 & !3 -> 2
  and :: [A one-liner](length=short) that's [plain as day](clear=clear) I [answer on the spot](mail=reply). :: 1 & 2 -> 3
  past :: [It was downright snotty](tone=rude), so I [slept on it](mail=defer). :: 1 -> 2
  prohibit :: I never [trash](mail=delete) anything from [a familiar name](known=true). :: 2 -> !1
  context :: And if [it's all sweetness and light](tone=friendly)? I [get back to them there and then](mail=reply). :: 1 -> 2
  or :: If [it's clear as mud](clear=confusing) or [goes on for ever](length=long), I [give them a buzz](mail=phone). :: 1 | 2 -> 3
  two :: [Make-or-break stuff](important=high) [goes up the chain](mail=escalate); [trivia](important=low) [goes in the trash](mail=delete). :: 1 -> 2; 3 -> 4
  temporal :: I [sit on it](mail=defer) until [it's become a fire drill](urgent=high). :: 1 U 2
  and :: If [a total stranger](known=false) [is hurling abuse](tone=rude), I [loop in the boss](mail=escalate). :: 1 & 2 -> 3
  prohibit :: Don't [trouble the chief with it](mail=escalate) when [it's no big deal](important=low). :: 2 -> !1
  unknown :: If [the attachment looks fishy](?condition) I [zap it](mail=delete). :: 1 -> 2
  unknown :: When [it's a wall of text](length=long) I [print it out](?action). :: 1 -> 2
  none :: Anything marked drop-everything usually turns out to be nothing. :: none
  none :: Karen pings back in seconds even when it's gibberish. :: none
  context :: Some are from [people I go way back with](known=true). Those I [ring](mail=phone). Unless [there's no hurry whatsoever](urgent=low). :: 1 & !3 -> 2
---
name: village play backstage
variables:
  house: {means: attendance, values: [low, high]}
  reaction: {means: audience response, values: [negative, positive]}
  lines: {means: actor remembers lines, values: [true, false]}
  cast: {means: cast ready, values: [true, false]}
  seated: {means: audience seated, values: [true, false]}
  voice: {means: actor audibility, values: [low, high]}
decisions:
  cue: {start: begin the show, delay: delay, prompt: prompt the actor, encore: give an encore, end: lower the curtain}
  lights: {dark: house lighting off, lit: house lighting on}
statements: |
  spoken :: [Bums on seats, all settled](seated=true), I [kill the lights](lights=dark). :: 1 -> 2
  plain :: I [feed him the words](cue=prompt) when [he's dried](lines=false). :: 2 -> 1
  and :: If [everyone's in costume in the wings](cast=true) and [the punters have found their places](seated=true), we [get the show on the road](cue=start). :: 1 & 2 -> 3
  or :: When [the leading lady's still in curlers](cast=false) or [folk are milling in the aisles](seated=false), I [play for time](cue=delay). :: 1 | 2 -> 3
  plain :: If [they're stamping and cheering](reaction=positive), we [do one more number](cue=encore). :: 1 -> 2
  past :: [It was going down like a lead balloon](reaction=negative), so I [dropped the tabs](cue=end). :: 1 -> 2
  prohibit :: Never [whisper a cue](cue=prompt) to [someone who's word-perfect](lines=true). :: 2 -> !1
  unless :: We [go back on for another](cue=encore) unless [we're playing to three men and a dog](house=low). :: !2 -> 1
  and :: With [standing room only](house=high) and [the crowd in raptures](reaction=positive), we [reprise the finale](cue=encore). :: 1 & 2 -> 3
  context :: What if [she's gone completely blank](lines=false)? I [hiss the next bit from the corner](cue=prompt). :: 1 -> 2
  temporal :: I [leave the hall bright](lights=lit) until [the last straggler's sat down](seated=true). :: 1 U 2
  and :: If [his speech isn't carrying past row two](voice=low) and [the booing starts](reaction=negative), I [ring it down](cue=end). :: 1 & 2 -> 3
  plain :: Once [the narrator's test line booms to the back wall](voice=high), we [kick off](cue=start). :: 1 -> 2
  two :: If [the company's good to go](cast=true) it's [curtain up](cue=start), otherwise I [hold for five](cue=delay). :: 1 -> 2; !1 -> 3
  plain :: [Rows and rows of bare chairs](house=low) make me [push the start back](cue=delay). :: 1 -> 2
  unknown :: When [the pianist's lost her place](?condition) I [stall](cue=delay). :: 1 -> 2
  unknown :: If [it's a sell-out](house=high) I [fetch benches from the vestry](?action). :: 1 -> 2
  none :: When it's packed to the rafters they laugh at anything. :: none
  none :: Last year's stage manager blacked out the hall with people still standing. :: none
  context :: Do you [milk it with an extra song](cue=encore) after [a stony silence](reaction=negative)? Heavens, no. :: 2 -> !1
