name: farrier
variables:
  hoof: {means: state of the hoof, values: [sound, cracked, overgrown]}
  shoe: {means: state of the shoe, values: [good, loose, worn_out]}
  horse: {means: how the horse behaves, values: [quiet, fidgety, kicking]}
  near_fore: {means: the left front foot, values: [cool, hot]}
  off_fore: {means: the right front foot, values: [cool, hot]}
  weeks: {means: time since the last visit, unit: weeks, words: {recent: "< 4", overdue: "> 8"}}
decisions:
  foot: {trim: trim the hoof, reset: refit the same shoe, new: fit a new shoe, leave: leave the foot for next time}
  yard: {vet: call the vet, rest: give the horse a break}
statements: |
  logic :: If both [the near](near_fore=hot) and [the off fore are hot](off_fore=hot), I [get the vet out](yard=vet). :: 1 & 2 -> 3
  restated :: [Feet like Aladdin's slippers](hoof=overgrown), I [take the nippers to them and cut them back](foot=trim). :: 1 -> 2
  answer :: Q: And [a shoe that's clinking about](shoe=loose)? A: [Off and back on again](foot=reset). :: 1 -> 2
  none :: There's lads who'll sell you a new set every visit, worn or not. :: none
  negative :: If [he's lashing out](horse=kicking) I [leave it for another day](foot=leave). :: 1 -> 2
  aside :: Youngsters can't stand on three legs for long. It's like asking a toddler to sit through Mass. When [one starts dancing about](horse=fidgety), I [put the foot down and let him have a minute](yard=rest). :: 1 -> 2
  bare :: [Shoes worn thin as a razor](shoe=worn_out) get [replaced](foot=new). :: 1 -> 2
  prohibit :: I'd never in my life [nail the old one back on](foot=reset) when [it's worn through](shoe=worn_out). :: 2 -> !1
  unknown :: [A crack](hoof=cracked) [that's bleeding](?condition) is [one for the vet](yard=vet). :: 1 & 2 -> 3
  pair :: When [they're long overdue](weeks=overdue) I [pare the foot](foot=trim) and [put on fresh iron](foot=new). :: 1 -> 2 & 3
  answer :: Q: So you [reuse the shoe](foot=reset) if [there's plenty of wear left in it](shoe=good)? A: I do, surely. :: 2 -> 1
  repair :: Past five weeks, ah no, [past six weeks](weeks>6), I [trim](foot=trim). :: 1 -> 2
  restated :: If [the shoe's rattling](shoe=loose) I [pull it and tack it on again](foot=reset). :: 1 -> 2
  none :: A hoof cracks if the summer's dry. :: none
  logic :: [A cracked](hoof=cracked) or [an overgrown hoof](hoof=overgrown) I [rasp back](foot=trim), provided [the horse stands quiet](horse=quiet). :: (1 | 2) & 4 -> 3
  aside :: [Heat in the left fore](near_fore=hot), I [ring the vet](yard=vet). Could be an abscess, could be worse. And the same for [heat in the right](off_fore=hot). :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [shoe him new](foot=new) while [he's firing his heels at you](horse=kicking)? A: I would not. :: 2 -> !1
  negative :: [Only done a wee while ago](weeks=recent), I [don't bother with it this visit](foot=leave). :: 1 -> 2
  bare :: [Shifting and fussing](horse=fidgety) tells me to [give him a breather](yard=rest). :: 1 -> 2
  pair :: For [a split hoof](hoof=cracked) I [dress it back](foot=trim) and [fill it with resin](?action). :: 1 -> 2 & 3
  none :: Q: Do you rest the quiet ones? A: Mind that bucket behind you. :: none
  prohibit :: [Putting it off](foot=leave) with [a shoe hanging loose](shoe=loose) is asking for trouble, and I won't have it. :: 2 -> !1
  answer :: [Worn smooth](shoe=worn_out)? [New set](foot=new). :: 1 -> 2
  unknown :: I [fit new](foot=new) over [a decent shoe](shoe=good) when [there's a show at the weekend](?condition). :: 2 & 3 -> 1
  logic :: When the shoe's neither [loose](shoe=loose) nor [done for](shoe=worn_out), and [the foot's healthy](hoof=sound), I [let it alone](foot=leave). :: !1 & !2 & 3 -> 4
  past :: [The mare's off fore was like a stove](off_fore=hot), so I [had the vet come](yard=vet). :: 1 -> 2
  restated :: With [a kicker](horse=kicking) I [step back and give him five minutes to settle](yard=rest). :: 1 -> 2
  aside :: It's either the old shoe or a new one. If [the old one's finished](shoe=worn_out), [the latter](foot=new). The owner grumbles, but sure they always do. :: 1 -> 2
  none :: My old master would twitch a fidgety horse. That's long gone out. :: none
  answer :: Q: You [trim](foot=trim) [a sound hoof](hoof=sound)? A: Only if [it's been a fair old while](weeks=overdue). :: 2 & 3 -> 1
  logic :: No matter what the owner says, [a hot left fore](near_fore=hot) means [the vet](yard=vet). :: 1 -> 2
  unknown :: [Old, arthritic](?condition) horses [that get restless](horse=fidgety) get [a rest](yard=rest). :: 1 & 2 -> 3
  none :: I'd like it if owners rang me before the shoe came loose. :: none
  number :: [Five](weeks>=5) to [seven weeks on](weeks<=7), I [put the same shoes back](foot=reset). :: 1 & 2 -> 3
---
name: podcast editor
variables:
  noise: {means: background noise, values: [silent, hum, traffic]}
  host_level: {means: loudness of the host, unit: dB, words: {quiet: "< -24", loud: "> -10"}}
  guest_level: {means: loudness of the guest, unit: dB, words: {quiet: "< -24", loud: "> -10"}}
  pause: {means: length of a pause, unit: seconds, words: {brief: "< 1", long: "> 3"}}
  content: {means: what is being said, values: [on_topic, tangent, swearing]}
  runtime: {means: length of the episode, unit: minutes, words: {short: "< 25", long: "> 70"}}
decisions:
  edit: {cut: cut it out, keep: leave it in, bleep: bleep it, bonus: save it for a bonus episode}
  sound: {boost: raise the volume, denoise: remove the noise, redo: ask for a new recording}
statements: |
  restated :: If [there's a yawning gap](pause=long) I [highlight it and hit delete](edit=cut). :: 1 -> 2
  negative :: [A quick beat of silence](pause=brief) I [don't touch](edit=keep). :: 1 -> 2
  logic :: When both [the host](host_level=quiet) and [the guest are barely audible](guest_level=quiet), I [crank the gain](sound=boost). :: 1 & 2 -> 3
  answer :: [F-bomb](content=swearing)? [Beep](edit=bleep). :: 1 -> 2
  none :: Public radio people cut every single pause. :: none
  aside :: Guests love to [wander off into some unrelated story](content=tangent). Sometimes it's the best bit, honestly. I [lift it out and hold it back for the extras feed](edit=bonus). :: 1 -> 2
  bare :: [Fridge hum](noise=hum) gets [the noise filter](sound=denoise). :: 1 -> 2
  prohibit :: I'd never dream of [chopping](edit=cut) [something that's actually on the subject](content=on_topic). :: 2 -> !1
  unknown :: [A long silence](pause=long) [after an emotional answer](?condition) [stays in](edit=keep). :: 1 & 2 -> 3
  pair :: [Mumbly, faint guest](guest_level=quiet) over [a buzz](noise=hum): I [scrub the noise](sound=denoise) and [bring them up](sound=boost). :: 1 & 2 -> 3 & 4
  answer :: Q: So [trucks rumbling past](noise=traffic) means you [ask them to re-record](sound=redo)? A: Sadly, yes. :: 1 -> 2
  repair :: Anything over two, eh, [over one and a half seconds of dead air](pause>1.5), I [snip](edit=cut). :: 1 -> 2
  restated :: When [someone cusses](content=swearing) I [drop a tone over it to keep our clean rating](edit=bleep). :: 1 -> 2
  none :: If the guest is quiet, listeners in cars complain. :: none
  logic :: [Hum](noise=hum) or [street noise](noise=traffic), I [clean it up](sound=denoise), even when the client says not to worry. :: 1 | 2 -> 3
  aside :: If [the host's too soft](host_level=quiet), I [push the fader up](sound=boost). She leans back when she laughs. [A too-soft guest](guest_level=quiet), likewise. :: 1 -> 2; 3 -> 2
  answer :: Q: Do you [turn it up](sound=boost) when [the host's already booming](host_level=loud)? A: No, obviously never. :: 2 -> !1
  negative :: When [the episode's running thin](runtime=short) I [don't bother trimming, it all stays](edit=keep). :: 1 -> 2
  bare :: [Rambling detours](content=tangent) in [an overlong episode](runtime=long) [hit the cutting room floor](edit=cut). :: 1 & 2 -> 3
  pair :: For [profanity](content=swearing) I [bleep](edit=bleep) and [note the timestamp](?action). :: 1 -> 2 & 3
  none :: The style guide says to remove all tangents. I treat that as fiction. :: none
  prohibit :: I resist any urge to [denoise](sound=denoise) [a dead-quiet room](noise=silent). :: 2 -> !1
  answer :: And when [it's past ninety minutes](runtime>90)? Oh, [the overflow goes in a bonus episode](edit=bonus). :: 1 -> 2
  unknown :: I [request a retake](sound=redo) if [the guest's blasting](guest_level=loud) and [it's distorted](?condition). :: 2 & 3 -> 1
  logic :: I [let it stand](edit=keep) unless [it's off topic](content=tangent) or [it's a curse word](content=swearing). :: !(2 | 3) -> 1
  past :: [There was a bus route right outside his window, traffic all through it](noise=traffic), so I [had him tape it again](sound=redo). :: 1 -> 2
  restated :: [Guest under minus thirty dB](guest_level<-30), I [select the track and pump it up](sound=boost). :: 1 -> 2
  aside :: If [it's relevant](content=on_topic), [it survives](edit=keep). People's time is precious, that's my whole philosophy. Otherwise [it's gone](edit=cut). :: 1 -> 2; !1 -> 3
  none :: Q: Does runtime affect the bleeping? A: Not really. :: none
  answer :: Q: You [keep](edit=keep) [tangents](content=tangent)? A: Only if [we're short on minutes](runtime=short). :: 2 & 3 -> 1
  logic :: With [a long episode](runtime=long) and either [a digression](content=tangent) or [a drawn-out pause](pause=long), I [take the scissors to it](edit=cut). :: 1 & (2 | 3) -> 4
  unknown :: [Funny](?condition) [asides that go nowhere near the topic](content=tangent) I [bank for the bonus show](edit=bonus). :: 1 & 2 -> 3
  none :: I used to take out every pause, until someone said it sounded like robots. :: none
  unknown :: [On the kids' show](?condition), [bad language](content=swearing) is [removed altogether](edit=cut). :: 1 & 2 -> 3
---
name: golf course greenkeeper
variables:
  grass: {means: height of the grass, unit: mm, words: {short: "< 3", long: "> 6"}}
  moisture: {means: soil moisture, unit: "%", words: {dry: "< 12", soaked: "> 35"}}
  morning: {means: what is on the grass at dawn, values: [nothing, dew, frost]}
  disease: {means: there are signs of disease, values: [true, false]}
  compacted: {means: the soil is compacted, values: [true, false]}
  event_in: {means: time until the next competition, unit: days, words: {imminent: "< 3", distant: "> 21"}}
decisions:
  turf: {mow: cut the grass, spike: aerate the soil, water: irrigate, skip: skip the cut today}
  course: {close: close the greens, spray: apply fungicide}
statements: |
  negative :: If [the sward's still tight and short](grass=short) I [skip mowing](turf=skip). :: 1 -> 2
  restated :: When [it's getting shaggy](grass=long) I [take the mower out and give it a haircut](turf=mow). :: 1 -> 2
  answer :: Q: So you [shut the greens](course=close) whenever [there's a frost](morning=frost)? A: Aye, always. :: 2 -> 1
  none :: The members think we spike just to annoy them. :: none
  logic :: I [aerate](turf=spike) when [it's like concrete underneath](compacted=true), except if [a medal's coming right up](event_in=imminent) or [it's frozen white](morning=frost). :: 2 & !(3 | 4) -> 1
  aside :: Autumn's the danger time. Mild nights, no wind. The moment I see [fusarium patches](disease=true), I [get the fungicide on](course=spray). It can take a green in a week. :: 1 -> 2
  bare :: [Thirsty greens](moisture=dry) get [the sprinklers](turf=water). :: 1 -> 2
  prohibit :: [Mowing](turf=mow) on [frost](morning=frost) is a sacking offence here, and that includes me. :: 2 -> !1
  unknown :: [Shaded](?condition) greens [with dew on them](morning=dew) I [spray](course=spray). :: 1 & 2 -> 3
  pair :: If [it's waterlogged](moisture=soaked) I [put the closed sign out](course=close) and [punch some holes in it](turf=spike). :: 1 -> 2 & 3
  answer :: [Hard-packed](compacted=true)? [Tines](turf=spike). :: 1 -> 2
  repair :: Below ten per cent, no, [below fifteen per cent moisture](moisture<15), I [irrigate](turf=water). :: 1 -> 2
  restated :: [Ground's trodden solid](compacted=true), I [run the corer over it to let some air in](turf=spike). :: 1 -> 2
  none :: If you walk on frost, the footprints go black. :: none
  logic :: On [a dewy](morning=dew) or [a frosty morning](morning=frost) I [leave the cutting](turf=skip). :: 1 | 2 -> 3
  aside :: With [the club championship round the corner](event_in=imminent) I [cut](turf=mow). They want them like glass. Same goes if [it's grown long](grass=long). :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [hollow-tine](turf=spike) [on the eve of a tournament](event_in=imminent)? A: Not if I wanted to keep my job. Never. :: 2 -> !1
  negative :: When [it's squelching](moisture=soaked) I [don't bother taking the mower out](turf=skip). :: 1 -> 2
  bare :: [Five millimetres or taller](grass>=5) and it's [due a cut](turf=mow). :: 1 -> 2
  pair :: If [there's fungus showing](disease=true) I [treat it](course=spray) and [send a plug to the lab](?action). :: 1 -> 2 & 3
  none :: Q: Do you water more before a competition? A: Och, not really. :: none
  prohibit :: I make sure I don't [put water on](turf=water) [diseased turf](disease=true). :: 2 -> !1
  answer :: And when [there's nothing in the diary for weeks](event_in=distant)? That's when I [get the spiker out](turf=spike). :: 1 -> 2
  unknown :: I [turn the water on](turf=water) if [it's parched](moisture=dry), assuming [there's no hosepipe ban](?condition). :: 2 & 3 -> 1
  logic :: If [it's long](grass=long) and there's neither [dew](morning=dew) nor [frost](morning=frost), I [mow](turf=mow). :: 1 & !2 & !3 -> 4
  past :: Boxing Day [the whole course was white with rime](morning=frost), so I [put them on temporaries and roped off the greens](course=close). :: 1 -> 2
  restated :: When [the probe says bone dry](moisture=dry) I [drag the hose over and give it a soak](turf=water). :: 1 -> 2
  aside :: If [the grass is dry at dawn, no dew, no frost](morning=nothing), I [mow](turf=mow). You get a cleaner cut. On other days I [give it a miss](turf=skip). :: 1 -> 2; !1 -> 3
  none :: The consultant's report recommends monthly spraying, and it's propping up my desk. :: none
  answer :: Q: Do you [close](course=close) for [saturated ground](moisture=soaked)? A: Yes, unless [there's a competition about to start](event_in=imminent). :: 2 & !3 -> 1
  logic :: Regardless of who's booked to play, [a frost](morning=frost) [shuts the greens](course=close). :: 1 -> 2
  unknown :: [Newly laid](?condition) turf [that's drying out](moisture=dry) gets [a drink](turf=water). :: 1 & 2 -> 3
  none :: The twelfth is a raised green, a bit compacted at the front. :: none
  prohibit :: [Scalping it again with the mower](turf=mow) when [it's already short](grass=short), no chance. :: 2 -> !1
---
name: cat shelter volunteer
variables:
  manner: {means: how the cat behaves, values: [friendly, hiding, hissing]}
  age: {means: age of the cat, unit: months, words: {kitten: "< 6", senior: "> 120"}}
  sneezing: {means: the cat is sneezing, values: [true, false]}
  food_bowl: {means: the food bowl, values: [empty, untouched]}
  water_bowl: {means: the water bowl, values: [empty, untouched]}
  days_in: {means: time in the shelter, unit: days, words: {new: "< 4", long: "> 60"}}
decisions:
  contact: {stroke: pet the cat, play: play with the cat, space: leave the cat alone}
  step: {isolate: move it to isolation, nurse: tell the nurse, advertise: post it for adoption, foster: send it to a foster home}
statements: |
  negative :: If [she's spitting at me](manner=hissing) I [keep my distance](contact=space). :: 1 -> 2
  logic :: When both [the food](food_bowl=untouched) and [the water haven't been touched](water_bowl=untouched), I [flag it to the nurse](step=nurse). :: 1 & 2 -> 3
  restated :: [A sneezer](sneezing=true) I [pop in a carrier and take through to isolation](step=isolate). :: 1 -> 2
  answer :: Q: So [the kittens](age=kitten) all [go out to foster](step=foster)? A: Every one. :: 1 -> 2
  none :: Visitors poke their fingers in whenever a cat hisses. :: none
  aside :: It's noisy here, with the dogs next door. It must be terrifying. So [a cat that's just arrived](days_in=new) I [give some peace](contact=space). :: 1 -> 2
  bare :: [Head-butts and purring](manner=friendly) earn [a good chin scratch](contact=stroke). :: 1 -> 2
  prohibit :: I value my fingers too much to ever [stroke](contact=stroke) [a hisser](manner=hissing). :: 2 -> !1
  unknown :: [Black](?condition) cats [who've been with us for ages](days_in=long) I [put on our Facebook page](step=advertise). :: 1 & 2 -> 3
  pair :: If [he's got the sniffles](sneezing=true) I [quarantine him](step=isolate) and [let the nurse know](step=nurse). :: 1 -> 2 & 3
  answer :: [Tiny kitten](age=kitten)? [Feather wand](contact=play). :: 1 -> 2
  repair :: After thirty days, no, it's [after more than forty-five days with us](days_in>45), I [write them an advert](step=advertise). :: 1 -> 2
  restated :: When [he's tucked away behind the litter tray](manner=hiding) I [back off and let him be](contact=space). :: 1 -> 2
  none :: Cats stop eating if they can't smell. :: none
  logic :: [A hiding](manner=hiding) or [a hissing cat](manner=hissing) I [don't disturb](contact=space), however much I want to. :: 1 | 2 -> 3
  aside :: [Dinner still sitting there](food_bowl=untouched), I [mention it to the nurse](step=nurse). Their livers go very quickly. I'd do the same over [a full water dish nobody's drunk from](water_bowl=untouched). :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [list](step=advertise) one [that's sneezing](sneezing=true)? A: No, we never do. :: 2 -> !1
  negative :: With [the shy ones under the blanket](manner=hiding) I [don't push it, I leave them to it](contact=space). :: 1 -> 2
  bare :: [Golden oldies](age=senior) [go to a foster carer](step=foster). :: 1 -> 2
  pair :: For [a sociable one](manner=friendly) I [give her a fuss](contact=stroke) and [clip her claws](?action). :: 1 -> 2 & 3
  none :: The induction pack says to play with every cat daily, but I can't pretend I do. :: none
  prohibit :: [Fostering out](step=foster) a cat [with cat-flu sneezes](sneezing=true) is a non-starter. :: 2 -> !1
  answer :: And [the long-stayers](days_in=long)? [A photo and a plea on the website](step=advertise). :: 1 -> 2
  unknown :: I [get the toys out](contact=play) for [the friendly ones](manner=friendly), if [I've finished the cleaning](?condition). :: 2 & 3 -> 1
  logic :: I [put them up for adoption](step=advertise) once [they're affectionate](manner=friendly), [not sneezing](sneezing=false) and [clearing their plate](food_bowl=empty). :: 2 & 3 & 4 -> 1
  past :: Little Biscuit [was under two months old](age<2), so I [found her a foster mum](step=foster). :: 1 -> 2
  restated :: If [it's a youngster, a kitten](age=kitten), I [dangle a string and let it pounce to tire it out](contact=play). :: 1 -> 2
  aside :: If [they come to the front all chirpy](manner=friendly), I [pet them](contact=stroke). That's the perk of the job. Otherwise I [leave them in peace](contact=space). :: 1 -> 2; !1 -> 3
  none :: Q: Do you isolate the grumpy ones? A: Ha, there's a thought. :: none
  answer :: Q: You [tell the nurse](step=nurse) about [hiding](manner=hiding)? A: Only if [they're off their food](food_bowl=untouched). :: 2 & 3 -> 1
  logic :: [Sneezing](sneezing=true) means [the isolation block](step=isolate), whether or not they're eating. :: 1 -> 2
  unknown :: [A new arrival](days_in=new) [with no vaccination card](?condition) is [kept apart in isolation](step=isolate). :: 1 & 2 -> 3
  none :: I wish I could foster all the old ones. :: none
  unknown :: [Pregnant](?condition) and [cowering at the back](manner=hiding), she's [off to a foster home](step=foster). :: 1 & 2 -> 3
---
name: street food truck picking a pitch
variables:
  weather: {means: the weather, values: [sunny, drizzle, storm]}
  rivals: {means: other trucks on the lot, unit: trucks, words: {few: "< 2", many: "> 5"}}
  line: {means: customers in line, unit: people, words: {short: "< 3", long: "> 12"}}
  stock: {means: portions left, unit: portions, words: {low: "< 15", plenty: "> 80"}}
  game_day: {means: there is a game at the stadium, values: [true, false]}
  gas: {means: propane left, unit: "%", words: {low: "< 15", full: "> 80"}}
decisions:
  place: {stadium: set up at the stadium, offices: set up by the offices, home: take the day off}
  trade: {discount: cut prices, trim: shorten the menu, close: stop serving}
statements: |
  bare :: [Game day](game_day=true) means [the stadium lot](place=stadium). :: 1 -> 2
  negative :: If [it's storming](weather=storm) I [don't bother going out](place=home). :: 1 -> 2
  restated :: When [the line's around the block](line=long) I [wipe half the board and stick to three items](trade=trim). :: 1 -> 2
  answer :: Q: So you [mark things down](trade=discount) when [there's a ton of competition](rivals=many)? A: Gotta. Yeah. :: 2 -> 1
  none :: The pizza guys stay open through anything, even lightning. :: none
  logic :: If either [the propane](gas=low) or [the food is about gone](stock=low), I [shut the window](trade=close). :: 1 | 2 -> 3
  aside :: Nothing keeps overnight, the rice especially. My wife hates the waste. So if [I'm sitting on a mountain of food](stock=plenty), I [knock two bucks off](trade=discount). :: 1 -> 2
  prohibit :: You think I'm [slashing prices](trade=discount) with [a line down the street](line=long)? Not a prayer. :: 2 -> !1
  unknown :: [A sunny](weather=sunny) [weekday](?condition), I [park by the office towers](place=offices). :: 1 & 2 -> 3
  pair :: [Running low on portions](stock=low), I [pare the menu down](trade=trim) and [post a heads-up online](?action). :: 1 -> 2 & 3
  answer :: [No game](game_day=false)? [Business district](place=offices). :: 1 -> 2
  repair :: Under ten, make it [under five portions](stock<5), I [call it a day and stop serving](trade=close). :: 1 -> 2
  restated :: If [the tank's on fumes](gas=low) I [kill the grill and pull the shutter down](trade=close). :: 1 -> 2
  none :: When it drizzles, office people order in. :: none
  logic :: In [sun](weather=sunny) or [light rain](weather=drizzle) I [work the ballpark](place=stadium), as long as [the team's playing](game_day=true). :: (1 | 2) & 4 -> 3
  aside :: I've got two spots, the stadium and the offices. Took me three years to get those permits. On [a game night](game_day=true), [the first one](place=stadium). :: 1 -> 2
  answer :: Q: Ever [set up at the stadium](place=stadium) when [nothing's on there](game_day=false)? A: Nope. Never. :: 2 -> !1
  negative :: [Thunder and lightning](weather=storm), I [skip the day](place=home). :: 1 -> 2
  bare :: [Crickets at the window, nobody in line](line=short), [prices drop](trade=discount). :: 1 -> 2
  pair :: On [drizzly days](weather=drizzle) I [head for the offices](place=offices) and [run a cheap special](trade=discount). :: 1 -> 2 & 3
  none :: Q: Do other trucks make you shorten the menu? A: Nah, not really. :: none
  prohibit :: [Staying home](place=home) on [game day](game_day=true) is not even on the table. :: 2 -> !1
  answer :: What about when [you're swamped with customers](line=long)? [Tacos only, short menu](trade=trim). :: 1 -> 2
  unknown :: I [cut prices](trade=discount) if [there's lots left](stock=plenty) and [it's after two o'clock](?condition). :: 2 & 3 -> 1
  logic :: I [go downtown to the offices](place=offices) unless [there's a game](game_day=true) or [a storm's rolling through](weather=storm). :: !(2 | 3) -> 1
  past :: Friday [there were more than eight trucks on the lot](rivals>8), so I [undercut them](trade=discount). :: 1 -> 2
  restated :: When [it's blowing a gale and pouring](weather=storm) I [stay home and put my feet up](place=home). :: 1 -> 2
  aside :: [Low on gas](gas=low), I [go to a reduced menu](trade=trim). The fryer's the hog. [Low on food](stock=low), same move. :: 1 -> 2; 3 -> 2
  none :: My first year I discounted whenever it got slow. Learned my lesson, quit that. :: none
  answer :: Q: You [close up](trade=close) when [it's dead](line=short)? A: Only if [it's drizzling](weather=drizzle) on top of it. :: 2 & 3 -> 1
  number :: With [three](rivals>=3) to [five other trucks](rivals<=5), I [run a deal](trade=discount), rain or shine. :: 1 & 2 -> 3
  unknown :: [Short-staffed](?condition) with [a big queue](line=long), I [cut the menu back](trade=trim). :: 1 & 2 -> 3
  none :: Would I do better at the stadium if it's sunny? Who knows. :: none
  logic :: Even with people still waiting, [propane under five percent](gas<5) [shuts me down](trade=close). :: 1 -> 2
