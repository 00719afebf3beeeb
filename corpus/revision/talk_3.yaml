name: rock climber leading a route
variables:
  rock: {means: state of the rock, values: [dry, damp, loose]}
  arms: {means: how my forearms feel, values: [fresh, pumped]}
  runout: {means: distance above my last protection, unit: m, words: {short: "< 2", long: "> 5"}}
  height: {means: height above the ground, unit: m, words: {low: "< 6", high: "> 25"}}
  left_hold: {means: the hold on the left, values: [good, poor]}
  right_hold: {means: the hold on the right, values: [good, poor]}
  thunder: {means: thunder can be heard, values: [true, false]}
decisions:
  move: {up: keep climbing, rest: wait and recover, retreat: go back down}
  safety: {gear: place protection, call: warn the belayer}
statements: |
  logic :: If both [the left](left_hold=poor) and [the right hold are rubbish](right_hold=poor), I [back off](move=retreat). :: 1 & 2 -> 3
  restated :: When [my forearms are like balloons](arms=pumped) I [hang straight-armed and shake out](move=rest). :: 1 -> 2
  answer :: [Thunder](thunder=true)? I [bail](move=retreat). :: 1 -> 2
  none :: Bold climbers just run it out when they're pumped. :: none
  aside :: You look down and [the last piece is miles below](runout=long). Horrible feeling, stomach goes. I [get something in](safety=gear). :: 1 -> 2
  bare :: [Choss](rock=loose) calls for [a shout down to my second](safety=call). :: 1 -> 2
  negative :: If [I'm boxed](arms=pumped) I [hold off on the next move](move=rest). :: 1 -> 2
  prohibit :: There's no chance of me [pressing on](move=up) with [a storm rumbling](thunder=true). :: 2 -> !1
  unknown :: [Greasy, damp rock](rock=damp) [on a slab](?condition) and I [come down](move=retreat). :: 1 & 2 -> 3
  pair :: [Pumped silly](arms=pumped), I [slam in a cam](safety=gear) and [yell "watch me"](safety=call). :: 1 -> 2 & 3
  answer :: Q: So you [lace it](safety=gear) while [you're near the deck](height=low)? A: Religiously. :: 2 -> 1
  repair :: More than four, actually no, [more than three metres above my gear](runout>3), I [place a piece](safety=gear). :: 1 -> 2
  restated :: If [I'm feeling strong in the arms](arms=fresh) I [crack on and keep moving upward](move=up). :: 1 -> 2
  logic :: With either [a jug on the left](left_hold=good) or [one on the right](right_hold=good), and [dry rock](rock=dry), I [go for it](move=up). :: (1 | 2) & 3 -> 4
  none :: Sandstone snaps if it's damp. :: none
  aside :: On [wet rock](rock=damp) I [lower off](move=retreat). The crag will be there next week. [Crumbly rock](rock=loose), same deal. :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [downclimb](move=retreat) from [way up the wall](height=high)? A: Only if [I heard thunder](thunder=true). :: 2 & 3 -> 1
  bare :: [A bomber left hand](left_hold=good) is my cue to [fiddle in a nut](safety=gear). :: 1 -> 2
  negative :: When [it starts booming over the hills](thunder=true) I [give up on the route](move=retreat). :: 1 -> 2
  pair :: If [the holds are seeping](rock=damp) I [chalk up](?action) and [tell my belayer to be ready](safety=call). :: 1 -> 2 & 3
  none :: Q: Does being high up make you rest more? A: Not especially. :: none
  prohibit :: I avoid [putting gear](safety=gear) in [rattly, detached blocks](rock=loose). :: 2 -> !1
  logic :: I [carry on up](move=up) unless [my arms are shot](arms=pumped) or [I'm badly run out](runout=long). :: !(2 | 3) -> 1
  answer :: And with [a decent right-hander](right_hold=good)? Oh, [milk the rest](move=rest). :: 1 -> 2
  unknown :: I [call down to warn her](safety=call) when [I'm a long way above the bolt](runout=long) and [she can't see me](?condition). :: 2 & 3 -> 1
  past :: [The right-hand hold turned out to be a sloper, useless](right_hold=poor), so I [reversed to the ground](move=retreat). :: 1 -> 2
  restated :: [Under five metres off the floor](height<5) I [put a runner in to keep me off the ground](safety=gear). :: 1 -> 2
  aside :: If [there's gear by my waist](runout=short) I [commit to the move](move=up). A fall's nothing then. If there isn't, I [stop and place some](safety=gear). :: 1 -> 2; !1 -> 3
  none :: I'd like to be able to rest when I'm pumped, but I never find the position. :: none
  answer :: Q: Do you ever [back off](move=retreat) with [gas still in the arms](arms=fresh) and [the rock dry](rock=dry)? A: Never. :: 2 & 3 -> !1
  logic :: Regardless of the grade, [tired arms](arms=pumped) mean [a breather](move=rest). :: 1 -> 2
  unknown :: [High up](height=high) on [an unfamiliar](?condition) route I [sew it up with gear](safety=gear). :: 1 & 2 -> 3
  none :: In my twenties I'd keep going through thunder. Those days are gone. :: none
  bare :: [Left hand's bad](left_hold=poor), [right hand's good](right_hold=good), you [hang there and get your breath back](move=rest). :: 1 & 2 -> 3
---
name: landlord of a few flats
variables:
  arrears: {means: how late the rent is, unit: days, words: {slightly: "< 5", very: "> 30"}}
  tenure: {means: how long the tenant has lived there, unit: years, words: {new: "< 1", long: "> 5"}}
  fault: {means: fault reported, values: [leak, heating, cosmetic]}
  quote: {means: price quoted for the repair, unit: pounds, words: {cheap: "< 150", steep: "> 1000"}}
  winter: {means: it is winter, values: [true, false]}
  vacant: {means: the flat is empty, values: [true, false]}
decisions:
  repair: {diy: fix it myself, trade: send a tradesman, defer: put the repair off}
  rent: {remind: send a reminder, notice: serve notice, waive: let the lateness go, raise: raise the rent}
statements: |
  negative :: [Scuffs and chipped paint](fault=cosmetic) I [put on the back burner](repair=defer). :: 1 -> 2
  restated :: If [water's coming through](fault=leak) I [ring the plumber and get him round](repair=trade). :: 1 -> 2
  answer :: Q: So you [chase](rent=remind) as soon as [they're more than a week late](arrears>7)? A: Like clockwork. :: 2 -> 1
  none :: My brother-in-law serves notice the day the rent's late. :: none
  logic :: I [get a professional in](repair=trade) for [a leak](fault=leak) or [a dead boiler](fault=heating), even if it costs the earth. :: 2 | 3 -> 1
  aside :: Some of [my people have been with me for donkey's years](tenure=long). I've watched their kids grow up. If [they're a day or two behind](arrears=slightly), I [say nothing about it](rent=waive). :: 1 & 2 -> 3
  bare :: [An empty flat](vacant=true) is my chance to [put the rent up](rent=raise). :: 1 -> 2
  prohibit :: [Sitting on](repair=defer) [a heating fault](fault=heating) in [the cold months](winter=true) is unthinkable. :: 2 & 3 -> !1
  unknown :: [A leak](fault=leak) [under the sink](?condition) I [sort out myself](repair=diy). :: 1 & 2 -> 3
  pair :: When [they're months in arrears](arrears=very) I [serve the papers](rent=notice) and [contact the guarantor](?action). :: 1 -> 2 & 3
  answer :: [Eye-watering quote](quote=steep)? I [do it myself](repair=diy). :: 1 -> 2
  repair :: Past sixty days, sorry, [past ninety days overdue](arrears>90), I [give them notice](rent=notice). :: 1 -> 2
  negative :: If [it's only just overdue](arrears=slightly) I [don't bother about it](rent=waive). :: 1 -> 2
  restated :: Where [the builder wants silly money](quote=steep), I [roll up my sleeves and tackle it myself](repair=diy). :: 1 -> 2
  none :: Boilers only ever break in winter. :: none
  logic :: So long as it's neither [a leak](fault=leak) nor [the heating](fault=heating), [it can wait](repair=defer). :: !1 & !2 -> 3
  aside :: With [a cheap quote](quote=cheap) I [let the tradesman do it rather than me](repair=trade). With [a dear one](quote=steep), [vice versa](repair=diy). :: 1 -> 2; 3 -> 4
  answer :: Q: Would you [hike the rent](rent=raise) on [someone who's only just moved in](tenure=new)? A: Good grief, no. :: 2 -> !1
  bare :: [New tenants](tenure=new) [over three days late](arrears>3) get [a nudge by text](rent=remind). :: 1 & 2 -> 3
  pair :: Whenever [a place falls vacant](vacant=true) I [do the odd jobs with my own hands](repair=diy) and [add a bit to the rent](rent=raise). :: 1 -> 2 & 3
  none :: Q: Do you raise the rent for the long-standing ones? A: Is that tea still going? :: none
  prohibit :: I draw the line at [evicting](rent=notice) anybody in [midwinter](winter=true). :: 2 -> !1
  answer :: And [cold radiators](fault=heating)? [The gas engineer](repair=trade), obviously. :: 1 -> 2
  unknown :: I [let it ride](rent=waive) when [they're a touch late](arrears=slightly), provided [they warned me](?condition). :: 2 & 3 -> 1
  logic :: If [it's the heating](fault=heating), [it's summer](winter=false) and [nobody's living there](vacant=true), I [shelve it](repair=defer). :: 1 & 2 & 3 -> 4
  past :: [The quote came in under a hundred pounds](quote<100), so I [told the chap to go ahead](repair=trade). :: 1 -> 2
  restated :: [Seriously overdue](arrears=very), I [drop them a line to jog their memory](rent=remind). :: 1 -> 2
  aside :: If [the flat's occupied](vacant=false) I [send someone](repair=trade). Tenants don't want their landlord under the bath. Otherwise I [have a go on my own](repair=diy). :: 1 -> 2; !1 -> 3
  none :: The landlords' association advises an increase every year. I've never followed that. :: none
  answer :: Q: You [start eviction](rent=notice) when [they're badly behind](arrears=very)? A: Yes, unless [they've been there for years and years](tenure=long). :: 2 & !3 -> 1
  number :: Quotes [from two hundred](quote>=200) [up to five hundred pounds](quote<=500), I [book the man](repair=trade). :: 1 & 2 -> 3
  unknown :: [Elderly](?condition) tenants [with no heating](fault=heating) get [an engineer the same day](repair=trade). :: 1 & 2 -> 3
  logic :: I [issue a reminder](rent=remind) [after ten days](arrears>10), whether or not I like them. :: 2 -> 1
  unknown :: [Purely decorative things](fault=cosmetic) I [kick down the road](repair=defer), except when [there's a viewing booked](?condition). :: 1 & !3 -> 2
---
name: chai stall owner
variables:
  queue: {means: customers waiting, unit: people, words: {short: "< 3", long: "> 10"}}
  milk: {means: milk left, unit: litres, words: {low: "< 2", plenty: "> 8"}}
  pot: {means: tea left in the pot, unit: cups, words: {low: "< 5", full: "> 25"}}
  weather: {means: the weather, values: [hot, rainy, cold]}
  customer: {means: who is ordering, values: [regular, stranger, student]}
  stewed: {means: the tea has stood too long, values: [true, false]}
decisions:
  brew: {fresh: make a new batch, wait: wait before brewing more, discard: throw the tea away, ginger: add ginger}
  payment: {credit: let them pay later, cash: take the money now}
statements: |
  answer :: Q: So in [the monsoon showers](weather=rainy) you [put adrak](brew=ginger)? A: Always, sir. :: 1 -> 2
  restated :: When [the pot is about to finish](pot=low) I [light the stove and boil up another lot](brew=fresh). :: 1 -> 2
  none :: That fellow near the station gives credit to anybody and everybody. :: none
  negative :: If [hardly anyone is standing there](queue=short) I [hold off making more](brew=wait). :: 1 -> 2
  logic :: On [a rainy](weather=rainy) or [a chilly day](weather=cold) I [crush ginger into it](brew=ginger). :: 1 | 2 -> 3
  aside :: Suppose [it has been sitting and gone bitter](stewed=true). My name is on the board, no? I [pour it down the drain](brew=discard). :: 1 -> 2
  bare :: [Daily customers](customer=regular) [go in the notebook, pay at month end](payment=credit). :: 1 -> 2
  prohibit :: [Giving on tick](payment=credit) to [an unknown face](customer=stranger), that I will never do. :: 2 -> !1
  unknown :: [College boys](customer=student) [at exam time](?condition) I [allow to settle afterwards](payment=credit). :: 1 & 2 -> 3
  pair :: [Tea has gone stale](stewed=true), I [chuck it](brew=discard) and [start a new one](brew=fresh). :: 1 -> 2 & 3
  answer :: And for [outsiders](customer=stranger)? [Money first](payment=cash). :: 1 -> 2
  repair :: If five, no no, if [more than eight people are waiting](queue>8), I [put a new batch on](brew=fresh). :: 1 -> 2
  restated :: For [a known man](customer=regular) I [write it down and collect some other day](payment=credit). :: 1 -> 2
  none :: If it rains, business doubles. :: none
  logic :: When both [the milk](milk=low) and [the tea are running out](pot=low), I [send the boy to the dairy](?action). :: 1 & 2 -> 3
  aside :: [Big crowd](queue=long), I [collect on the spot](payment=cash). Who can remember so many faces? Same thing with [people I don't know](customer=stranger). :: 1 -> 2; 3 -> 2
  answer :: Q: [Ginger](brew=ginger) in [peak summer heat](weather=hot)? A: Never, madam. :: 2 -> !1
  negative :: With [the kettle still brimming](pot=full) I [don't brew yet, I wait](brew=wait). :: 1 -> 2
  bare :: [A line down the footpath](queue=long) means [one more batch](brew=fresh). :: 1 -> 2
  unknown :: I [brew afresh](brew=fresh) when [the pot's low](pot=low), unless [it is nearly closing time](?condition). :: 2 & !3 -> 1
  pair :: On [cold mornings](weather=cold) I [add ginger](brew=ginger) and [fry some pakoras](?action). :: 1 -> 2 & 3
  none :: Q: Does milk quantity change whom you give credit? A: No, nothing like that. :: none
  prohibit :: There is no question of [throwing it out](brew=discard) while [it's still fresh](stewed=false). :: 2 -> !1
  answer :: [Overboiled](stewed=true)? [Gutter](brew=discard). :: 1 -> 2
  logic :: I [take payment then and there](payment=cash) except from [regulars](customer=regular) or [students](customer=student). :: !(2 | 3) -> 1
  past :: Yesterday [milk was down to less than one litre](milk<1), so I [postponed the next round](brew=wait). :: 1 -> 2
  restated :: If [there's a nip in the air](weather=cold) I [pound some ginger and drop it in to warm people up](brew=ginger). :: 1 -> 2
  aside :: If [milk is there in plenty](milk=plenty), I [go ahead and make more](brew=fresh). It won't keep anyway without a fridge. Else I [wait](brew=wait). :: 1 -> 2; !1 -> 3
  none :: My father's time, we threw out the pot every hour. That stopped long back. :: none
  answer :: Q: [Students](customer=student) can [pay later](payment=credit)? A: Only if [there's no rush at the counter](queue=short). :: 1 & 3 -> 2
  logic :: However much is left, [stewed tea](stewed=true) [gets tipped out](brew=discard). :: 1 -> 2
  unknown :: [A regular](customer=regular) [with a big old balance](?condition) must [pay up front](payment=cash). :: 1 & 2 -> 3
  none :: One day I hope to have a second stove for the long queues. :: none
  number :: [Ten cups or fewer in the pot](pot<=10), [at least four litres of milk](milk>=4), [new batch](brew=fresh). :: 1 & 2 -> 3
---
name: swimming pool service technician
variables:
  chlorine: {means: free chlorine, unit: ppm, words: {low: "< 1", high: "> 5"}}
  ph: {means: pH of the water, unit: pH, words: {low: "< 7.1", high: "> 7.8"}}
  water: {means: look of the water, values: [clear, cloudy, green]}
  pressure: {means: filter pressure, unit: psi, words: {normal: "< 15", high: "> 22"}}
  skimmer: {means: the skimmer basket, values: [empty, clogged]}
  pump_basket: {means: the pump basket, values: [empty, clogged]}
  swimmers: {means: people are in the pool, values: [true, false]}
decisions:
  dose: {shock: add a large dose of chlorine, acid: add acid, soda: add soda ash, skip: skip the chemicals this visit}
  clean: {backwash: backwash the filter, baskets: empty the baskets, vacuum: vacuum the floor}
statements: |
  bare :: [Green pools](water=green) get [nuked with chlorine](dose=shock). :: 1 -> 2
  restated :: If [the gauge is way up](pressure=high) I [swing the valve round and flush the filter out](clean=backwash). :: 1 -> 2
  logic :: When either [the skimmer](skimmer=clogged) or [the pump basket is chockers](pump_basket=clogged), I [tip them out](clean=baskets). :: 1 | 2 -> 3
  answer :: Q: So [high pH](ph=high), you [add acid](dose=acid), every time? A: Yeah, mate, every time. :: 1 -> 2
  none :: Owners chuck in more chlorine whenever it looks cloudy. :: none
  negative :: If [there's kids splashing about in it](swimmers=true) I [leave off the dosing](dose=skip). :: 1 -> 2
  aside :: You rock up and [it's gone all milky](water=cloudy). Usually after a party, that. I [run the vac over it](clean=vacuum). :: 1 -> 2
  prohibit :: No way known I'd [pour acid in](dose=acid) with [someone having a swim](swimmers=true). :: 2 -> !1
  unknown :: [High pressure](pressure=high) [on a sand filter](?condition), I [backwash](clean=backwash). :: 1 & 2 -> 3
  pair :: [Looks like pea soup](water=green), I [shock it](dose=shock) and [vacuum](clean=vacuum). :: 1 -> 2 & 3
  answer :: And if [the pH has dropped away](ph=low)? [Soda ash](dose=soda). :: 1 -> 2
  repair :: When [the pH is over eight](ph>8) I add soda, hang on, wrong one, I [add acid](dose=acid). :: 1 -> 2
  restated :: [Skimmer's stuffed with gum leaves](skimmer=clogged), I [pull the basket and knock it out on the lawn](clean=baskets). :: 1 -> 2
  none :: If the pH is high the chlorine doesn't work as well. :: none
  logic :: Provided [the water's sparkling](water=clear) and the pH is neither [high](ph=high) nor [low](ph=low), I [give the chemicals a miss](dose=skip). :: 1 & !2 & !3 -> 4
  aside :: I carry acid and soda ash on the ute. Separate boxes, of course. [Alkaline water, pH right up](ph=high), takes [the former](dose=acid). :: 1 -> 2
  answer :: Q: Would you [superchlorinate](dose=shock) when [it's already reading sky high](chlorine=high)? A: Nah, never. :: 2 -> !1
  negative :: [Chlorine's through the roof](chlorine=high), I [don't bother dosing that week](dose=skip). :: 1 -> 2
  bare :: [Twenty-five psi or more](pressure>=25) says it's time to [reverse the flow and clean the filter](clean=backwash). :: 1 -> 2
  pair :: If [the pump basket's jammed](pump_basket=clogged) I [clear it out](clean=baskets) and [grease the O-ring](?action). :: 1 -> 2 & 3
  none :: The label says to backwash weekly. I don't. :: none
  prohibit :: [Backwashing](clean=backwash) at [normal pressure](pressure=normal) is something I steer well clear of. :: 2 -> !1
  answer :: [Algae](water=green)? [Shock](dose=shock). :: 1 -> 2
  unknown :: I [bomb it with chlorine](dose=shock) if [there's barely a trace in there](chlorine=low) and [a heatwave's on the way](?condition). :: 2 & 3 -> 1
  logic :: [A cloudy](water=cloudy) or [a green pool](water=green) I [hoover](clean=vacuum), unless [people are in it](swimmers=true). :: (1 | 2) & !4 -> 3
  past :: At the motel [it tested under half a part per million](chlorine<0.5), so I [gave it a massive hit of chlorine](dose=shock). :: 1 -> 2
  restated :: When [it's turned acidic](ph=low) I [scoop in some soda ash to bring it back up](dose=soda). :: 1 -> 2
  aside :: [Blocked skimmer](skimmer=clogged), I [dump the baskets](clean=baskets). Takes ten seconds and saves the motor. Goes for [a blocked pump basket](pump_basket=clogged) too. :: 1 -> 2; 3 -> 2
  none :: Q: Do you vacuum if the skimmer's full? A: Oh, not necessarily. :: none
  answer :: Q: You [shock](dose=shock) for [haze](water=cloudy)? A: Only if [the chlorine's down](chlorine=low) as well. :: 2 & 3 -> 1
  logic :: I [backwash](clean=backwash) on [a high gauge](pressure=high) even when the water looks perfect. :: 2 -> 1
  unknown :: [Salt-water](?condition) pools [with the pH creeping high](ph=high) get [a slug of acid](dose=acid). :: 1 & 2 -> 3
  number :: Chlorine sitting [from two](chlorine>=2) to [four ppm](chlorine<=4), I [add nothing](dose=skip). :: 1 & 2 -> 3
  none :: It's a kidney-shaped pool, a bit green, with the pump behind the shed. :: none
---
name: looking after a sourdough starter
variables:
  smell: {means: how the starter smells, values: [yeasty, vinegary, rotten]}
  rise: {means: how much it has risen since feeding, unit: "%", words: {flat: "< 20", doubled: "> 95"}}
  since_fed: {means: time since the last feed, unit: hours, words: {recent: "< 4", long: "> 24"}}
  kitchen: {means: kitchen temperature, unit: °C, words: {cool: "< 17", hot: "> 27"}}
  top: {means: what is on the surface, values: [bubbles, liquid, mould]}
  away: {means: I am about to go away, values: [true, false]}
decisions:
  care: {feed: add flour and water, bake: use it for a loaf, bin: throw it out, leave: leave it alone for now}
  place: {fridge: put it in the fridge, cupboard: put it in the warm cupboard}
statements: |
  restated :: If [it's gone sharp, like vinegar](smell=vinegary), I [stir in flour and water and give it a good meal](care=feed). :: 1 -> 2
  answer :: [Mould](top=mould)? [Bin](care=bin). :: 1 -> 2
  negative :: When [it's only just been fed](since_fed=recent) I [don't touch it](care=leave). :: 1 -> 2
  none :: People online feed theirs twice a day whatever it smells like. :: none
  logic :: I [make bread with it](care=bake) only if [it's doubled](rise=doubled), [it's frothy on top](top=bubbles) and [it smells beery](smell=yeasty). :: 2 & 3 & 4 -> 1
  aside :: Our house is stone and faces north. Whenever [the kitchen's parky](kitchen=cool), the jar [lives in the airing cupboard](place=cupboard). It perks up no end. :: 1 -> 2
  bare :: [A trip coming up](away=true) means [cold storage](place=fridge). :: 1 -> 2
  prohibit :: I'm not about to [bake with](care=bake) [something that hasn't budged](rise=flat). :: 2 -> !1
  unknown :: If [it's twice the size](rise=doubled) [on a Friday night](?condition), I [mix a loaf](care=bake). :: 1 & 2 -> 3
  pair :: [Before I go on holiday](away=true) I [top it up with flour](care=feed) and [shove it in the fridge](place=fridge). :: 1 -> 2 & 3
  answer :: Q: So [a puddle of hooch](top=liquid) means you [feed](care=feed)? A: Exactly. :: 1 -> 2
  repair :: After twelve, well, [after more than eighteen hours unfed](since_fed>18), I [refresh it](care=feed). :: 1 -> 2
  restated :: [Stinks like something died](smell=rotten), I [scrape it out and get rid](care=bin). :: 1 -> 2
  none :: It rises faster if the kitchen's hot. :: none
  logic :: [A furry top](top=mould) or [a putrid smell](smell=rotten) and [it's in the dustbin](care=bin), no matter how long I've had it. :: 1 | 2 -> 3
  aside :: In [a heatwave kitchen](kitchen=hot) I [chill it](place=fridge). It'd eat through its flour by lunchtime otherwise. I do that too if [I'm off somewhere](away=true). :: 1 -> 2; 3 -> 2
  answer :: Q: Would you [chuck it](care=bin) just because [there's grey liquid on it](top=liquid)? A: Heavens, no, never. :: 2 -> !1
  negative :: If [it's hardly risen](rise=flat) I [hang fire](care=leave). :: 1 -> 2
  bare :: [Neglected starters, days without a meal](since_fed=long), get [fresh flour](care=feed). :: 1 -> 2
  pair :: When [it's sluggish and flat](rise=flat) I [move it somewhere warm](place=cupboard) and [switch to rye](?action). :: 1 -> 2 & 3
  none :: Is it safe to bake with if it smells of vinegar? :: none
  prohibit :: [The warm cupboard](place=cupboard) is off limits when [the kitchen's already sweltering](kitchen=hot). :: 2 -> !1
  answer :: And when [it's climbed to double](rise=doubled)? Ah, then it's [baking day](care=bake). :: 1 -> 2
  unknown :: I [feed it](care=feed) if [it's sour-smelling](smell=vinegary), assuming [there's flour in the house](?condition). :: 2 & 3 -> 1
  logic :: I [let it sit](care=leave) unless either [it's been ages since a feed](since_fed=long) or [it's weeping liquid](top=liquid). :: !(2 | 3) -> 1
  past :: One August [there was pink fuzz growing on it](top=mould) and I [slung the whole jar](care=bin). :: 1 -> 2
  restated :: With [the room above thirty degrees](kitchen>30) I [pop it in the fridge to slow it down](place=fridge). :: 1 -> 2
  aside :: If [it's bubbling away](top=bubbles) I [get a dough going](care=bake). The children like it toasted. Any other time, [I just wait](care=leave). :: 1 -> 2; !1 -> 3
  none :: During lockdown I fed it the minute it dropped. I've long since stopped all that. :: none
  answer :: Q: Does it [go in the warm](place=cupboard) when [it's flat](rise=flat)? A: If [the kitchen's cold](kitchen=cool), yes. :: 2 & 3 -> 1
  logic :: Whether it's bubbly or not, [anything over forty-eight hours since a feed](since_fed>48) gets [fed](care=feed). :: 1 -> 2
  unknown :: [A brand-new](?condition) starter [that's lying flat](rise=flat) I [leave to its own devices](care=leave). :: 1 & 2 -> 3
  none :: Q: Do you go by the smell for the fridge? A: Hmm, no, not really. :: none
  unknown :: If [I'm going away](away=true) [for more than a fortnight](?condition), I [throw it out](care=bin). :: 1 & 2 -> 3
