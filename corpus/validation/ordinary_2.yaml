name: zoo elephant keeper
variables:
  temperature: {means: air temperature in the paddock, unit: degrees, words: {cold: "< 8", hot: "> 28"}}
  eaten: {means: share of her food the elephant has eaten, unit: "%", words: {little: "< 40", most: "> 85"}}
  mood: {means: the elephant's mood, values: [calm, bored, agitated]}
  skin: {means: the elephant's skin, values: [supple, dry]}
  limping: {means: the elephant is limping, values: [true, false]}
  storm: {means: there is a thunderstorm, values: [true, false]}
  crowd: {means: the visitors' area, values: [quiet, packed]}
decisions:
  place: {outside: let her out into the paddock, inside: keep or bring her indoors}
  care: {wash: hose her down, toy: give her a toy, train: do a training session, vet: call the vet}
statements: |
  plain :: If [the elephant is limping](limping=true), I [call the vet](care=vet). :: 1 -> 2
  plain :: When [her skin is dry](skin=dry) I [hose her down](care=wash). :: 1 -> 2
  plain :: I [keep her indoors](place=inside) when [it is cold](temperature=cold). :: 2 -> 1
  plain :: Whenever [she is bored](mood=bored), I [give her a toy](care=toy). :: 1 -> 2
  spoken :: Ah, well, if [it's a real scorcher](temperature=hot) I just, you know, [turn the hose on her](care=wash). :: 1 -> 2
  spoken :: [Thunder and lightning](storm=true)? [In she comes](place=inside). :: 1 -> 2
  spoken :: [She's barely touched her hay](eaten=little), I'm [on the phone to the vet](care=vet), no question. :: 1 -> 2
  spoken :: Yeah, when [she's nice and chilled out](mood=calm) we [run through her training](care=train). :: 1 -> 2
  spoken :: [Visitors are wall to wall](crowd=packed), so I [open up the paddock for her](place=outside), don't I? :: 1 -> 2
  past :: I [got the vet out](care=vet) because [she was lame in one leg](limping=true). :: 2 -> 1
  past :: [She was all worked up](mood=agitated) and [the viewing area was heaving](crowd=packed), so I [took her into the house](place=inside). :: 1 & 2 -> 3
  past :: Since [she'd polished off nearly all her food](eaten=most), I [did some training with her](care=train). :: 1 -> 2
  past :: [Her hide looked parched](skin=dry), which is why I [gave her a shower](care=wash). :: 1 -> 2
  and :: If [she's calm](mood=calm) and [the visitors' area is quiet](crowd=quiet), I [do a training session](care=train). :: 1 & 2 -> 3
  and :: With [hot weather](temperature=hot), [no storm](storm=false) and [no limp](limping=false), I [let her out](place=outside). :: 1 & 2 & 3 -> 4
  or :: I [give her something to play with](care=toy) if she's [bored](mood=bored) or [agitated](mood=agitated). :: 2 | 3 -> 1
  or :: When [she's agitated](mood=agitated) and either [limping](limping=true) or [eating very little](eaten=little), I [ring the vet](care=vet). :: 1 & (2 | 3) -> 4
  negation :: If [there's no storm](storm=false), I [let her into the paddock](place=outside). :: 1 -> 2
  negation :: When [she isn't calm](mood!=calm) I [keep her in](place=inside). :: 1 -> 2
  unless :: For [dry skin](skin=dry) I [wash her](care=wash) unless [it's cold](temperature=cold). :: 1 & !3 -> 2
  unless :: I'll [put her outside](place=outside) when [she's bored](mood=bored), provided [she's not limping](limping=false). :: 2 & 3 -> 1
  number :: If [it drops below 5 degrees](temperature<5) I [bring her in](place=inside). :: 1 -> 2
  number :: [Less than 30 percent of her food eaten](eaten<30) and I [call the vet](care=vet). :: 1 -> 2
  number :: At [twenty-five degrees or more](temperature>=25) I [hose her off](care=wash). :: 1 -> 2
  two :: When [she limps](limping=true), I [keep her inside](place=inside) and [send for the vet](care=vet). :: 1 -> 2 & 3
  two :: I [train her](care=train) when [she's calm](mood=calm) and [hand her a toy](care=toy) when [she's bored](mood=bored). :: 2 -> 1; 4 -> 3
  two :: If [there's a storm](storm=true) [she stays indoors](place=inside), otherwise I [let her out](place=outside). :: 1 -> 2; !1 -> 3
  context :: [It was freezing that morning](temperature=cold). That's why I [kept her in the barn](place=inside). :: 1 -> 2
  context :: Q: What do you do when [she has nothing to do and gets fed up](mood=bored)? A: I [hang up one of her toys](care=toy). :: 1 -> 2
  context :: Some days [hardly any visitors are about](crowd=quiet). On those days I [do a training session](care=train). :: 1 -> 2
  repair :: If [it's hot](temperature=hot) I call the vet, what am I saying, I [hose her down](care=wash). :: 1 -> 2
  prohibit :: I never [train her](care=train) when [she's agitated](mood=agitated). :: 2 -> !1
  prohibit :: Don't [let her out](place=outside) during [a thunderstorm](storm=true). :: 2 -> !1
  none :: She turns forty-one in March. :: none
  none :: It was hot and her skin was dry. :: none
  none :: Some zoos keep their elephants in all winter. :: none
  none :: Are you wondering if I call the vet for every limp? :: none
  unknown :: When [the fence is being repaired](?condition) I [keep her indoors](place=inside). :: 1 -> 2
  unknown :: If [she's eaten little](eaten=little) I [write it in the diary](?action). :: 1 -> 2
  unknown :: When [she's calm](mood=calm) and [a second keeper is with me](?condition), I [train her](care=train). :: 1 & 2 -> 3
---
name: post office counter
variables:
  weight: {means: weight of the parcel, unit: kg, words: {light: "< 1", heavy: "> 10"}}
  value: {means: value of the contents, unit: pounds, words: {cheap: "< 20", valuable: "> 100"}}
  destination: {means: where the parcel is going, values: [domestic, abroad]}
  contents: {means: what is in the parcel, values: [documents, clothes, glassware, aerosols]}
  packaging: {means: state of the packaging, values: [sound, torn]}
  urgent: {means: the customer needs it to arrive quickly, values: [true, false]}
  address: {means: the address on the parcel, values: [complete, incomplete]}
decisions:
  service: {standard: send it by standard post, express: send it express, refuse: refuse the parcel}
  extra: {insure: add insurance, tape: tape it up, customs: attach a customs form}
statements: |
  plain :: If [the parcel is going abroad](destination=abroad), I [attach a customs form](extra=customs). :: 1 -> 2
  plain :: I [add insurance](extra=insure) when [the contents are valuable](value=valuable). :: 2 -> 1
  plain :: When [the address is incomplete](address=incomplete) I [refuse the parcel](service=refuse). :: 1 -> 2
  spoken :: Erm, so if [the box is falling to bits](packaging=torn) I just, like, [run some tape round it](extra=tape). :: 1 -> 2
  spoken :: [Spray cans](contents=aerosols)? I'm [not taking that](service=refuse). :: 1 -> 2
  spoken :: [They need it there yesterday](urgent=true), I [put it on the fast service](service=express), done. :: 1 -> 2
  spoken :: Yeah, [jumpers and socks and that](contents=clothes), I [send the ordinary way](service=standard). :: 1 -> 2
  spoken :: I hear [it's worth a packet](value=valuable) and I'm already [adding the cover](extra=insure). :: 1 -> 2
  past :: I [handed it back to him](service=refuse) because [half the address was missing](address=incomplete). :: 2 -> 1
  past :: [It was paperwork](contents=documents) and [she was in a rush to get it there](urgent=true), so I [sent it express](service=express). :: 1 & 2 -> 3
  past :: Since [it was headed overseas](destination=abroad), I [stuck a customs declaration on](extra=customs). :: 1 -> 2
  and :: If [it's heavy](weight=heavy) and [the packaging is torn](packaging=torn), I [refuse it](service=refuse). :: 1 & 2 -> 3
  and :: With [a light parcel](weight=light), [a full address](address=complete) and [no hurry](urgent=false), I [use standard post](service=standard). :: 1 & 2 & 3 -> 4
  and :: [Glassware](contents=glassware) [going abroad](destination=abroad) I always [insure](extra=insure). :: 1 & 2 -> 3
  or :: I [use standard post](service=standard) for [clothes](contents=clothes) or [documents](contents=documents). :: 2 | 3 -> 1
  or :: If [there are aerosols inside](contents=aerosols) or [the address isn't all there](address=incomplete), I [turn it away](service=refuse). :: 1 | 2 -> 3
  or :: When [it's going abroad](destination=abroad) and it's either [urgent](urgent=true) or [worth a lot](value=valuable), I [send it express](service=express). :: 1 & (2 | 3) -> 4
  negation :: If [it's not urgent](urgent=false), I [send it standard](service=standard). :: 1 -> 2
  negation :: When [the contents aren't documents](contents!=documents) I [attach a customs form](extra=customs). :: 1 -> 2
  negation :: If [the packaging is not sound](packaging=torn) I [tape it up](extra=tape). :: 1 -> 2
  unless :: I [insure](extra=insure) [glassware](contents=glassware) unless [it's cheap](value=cheap). :: 2 & !3 -> 1
  unless :: [Domestic parcels](destination=domestic) I [send standard](service=standard), except when [the customer needs them there quickly](urgent=true). :: 1 & !3 -> 2
  unless :: I'll [send it express](service=express) if [it's urgent](urgent=true), provided [the address is complete](address=complete). :: 2 & 3 -> 1
  number :: If [it weighs more than 20 kilos](weight>20) I [refuse it](service=refuse). :: 1 -> 2
  number :: [Contents worth at least fifty pounds](value>=50) I [insure](extra=insure). :: 1 -> 2
  number :: [Anything under 0.5 kg](weight<0.5) [goes by standard post](service=standard). :: 1 -> 2
  number :: [Between 5](weight>=5) and [15 kg](weight<=15) I [put extra tape on](extra=tape). :: 1 & 2 -> 3
  two :: When [it's valuable](value=valuable), I [send it express](service=express) and [add insurance](extra=insure). :: 1 -> 2 & 3
  two :: I [insure](extra=insure) [glass](contents=glassware) and [refuse](service=refuse) [aerosols](contents=aerosols). :: 2 -> 1; 4 -> 3
  two :: If [it's urgent](urgent=true) [it goes express](service=express), otherwise I [use the normal post](service=standard). :: 1 -> 2; !1 -> 3
  context :: [One corner of the wrapping had ripped open](packaging=torn). That's why I [taped it](extra=tape). :: 1 -> 2
  context :: Q: And if [it's leaving the country](destination=abroad)? A: Then I [put a customs form on it](extra=customs). :: 1 -> 2
  prohibit :: Never [send it express](service=express) with [an incomplete address](address=incomplete). :: 2 -> !1
  none :: We share the building with a newsagent. :: none
  none :: The parcel was heavy and it was going abroad. :: none
  none :: The branch in town refuses anything that's torn. :: none
  none :: Insurance went up again in April. :: none
  unknown :: If [the parcel is leaking](?condition) I [refuse it](service=refuse). :: 1 -> 2
  unknown :: When [it's heavy](weight=heavy) I [shout for a colleague](?action). :: 1 -> 2
  unknown :: When [it's urgent](urgent=true) and [the last van hasn't left](?condition), I [send it express](service=express). :: 1 & 2 -> 3
---
name: surfing
variables:
  height: {means: height of the waves, unit: ft, words: {small: "< 2", big: "> 6"}}
  session: {means: how long I have been in the water, unit: minutes, words: {short: "< 20", long: "> 120"}}
  wind: {means: direction of the wind, values: [offshore, onshore]}
  tide: {means: state of the tide, values: [low, mid, high]}
  taken: {means: another surfer is already on the wave, values: [true, false]}
  rip: {means: a rip current is pulling me, values: [true, false]}
  tired: {means: I am tired, values: [true, false]}
  crowded: {means: the break is crowded, values: [true, false]}
decisions:
  wave: {catch: paddle for the wave, pass: let the wave go by, duck: dive under the wave}
  position: {stay: stay where I am, move: move along the beach, shore: go back to shore}
statements: |
  plain :: If [another surfer is on the wave](taken=true), I [let it go by](wave=pass). :: 1 -> 2
  plain :: When [I am tired](tired=true) I [go back to shore](position=shore). :: 1 -> 2
  plain :: I [move along the beach](position=move) when [the break is crowded](crowded=true). :: 2 -> 1
  plain :: Whenever [the wind is offshore](wind=offshore), I [paddle for the wave](wave=catch). :: 1 -> 2
  spoken :: Oh mate, if [it's an absolute monster](height=big) I just, like, [go under it](wave=duck). :: 1 -> 2
  spoken :: [Arms like noodles](tired=true)? I'm [heading in](position=shore). :: 1 -> 2
  spoken :: [Some bloke's already up and riding](taken=true), I [leave it](wave=pass), them's the rules. :: 1 -> 2
  spoken :: Yeah, when [it's a zoo out there](crowded=true) I [shift down the beach a bit](position=move). :: 1 -> 2
  spoken :: [Tiny little ankle-slappers](height=small), nah, I [let those roll past](wave=pass). :: 1 -> 2
  past :: I [paddled in to the sand](position=shore) because [I'd been out for ages](session=long). :: 2 -> 1
  past :: [The wave was huge](height=big) and [nobody else was on it](taken=false), so I [went for it](wave=catch). :: 1 & 2 -> 3
  past :: Since [a current was dragging me out](rip=true), I [moved further along the beach](position=move). :: 1 -> 2
  past :: [The tide was right out](tide=low), which is why I [came ashore](position=shore). :: 1 -> 2
  and :: If [the waves are small](height=small) and [the wind is onshore](wind=onshore), I [go back in](position=shore). :: 1 & 2 -> 3
  and :: With [a mid tide](tide=mid), [no rip](rip=false) and [no crowd](crowded=false), I [stay put](position=stay). :: 1 & 2 & 3 -> 4
  or :: I [move down the beach](position=move) at [low](tide=low) or [high tide](tide=high). :: 2 | 3 -> 1
  or :: When [it's big](height=big) and either [I'm worn out](tired=true) or [there's a rip pulling me](rip=true), I [head for shore](position=shore). :: 1 & (2 | 3) -> 4
  negation :: If [no one is on the wave](taken=false), I [paddle for it](wave=catch). :: 1 -> 2
  negation :: When [the tide isn't high](tide!=high) I [stay where I am](position=stay). :: 1 -> 2
  unless :: On [a big wave](height=big) I [take off](wave=catch) unless [I'm tired](tired=true). :: 1 & !3 -> 2
  unless :: With [an offshore wind](wind=offshore) I [hold my spot](position=stay), as long as [it's not crowded](crowded=false). :: 1 & 3 -> 2
  number :: If [the wave is over 8 feet](height>8) I [duck under](wave=duck). :: 1 -> 2
  number :: After [more than ninety minutes in the water](session>90) I [go in](position=shore). :: 1 -> 2
  number :: [Between 3](height>=3) and [5 ft](height<=5) I [paddle for it](wave=catch). :: 1 & 2 -> 3
  two :: When [I'm exhausted](tired=true), I [let the wave go](wave=pass) and [make for the beach](position=shore). :: 1 -> 2 & 3
  two :: I [skip](wave=pass) [the small ones](height=small) and [catch](wave=catch) [the big ones](height=big). :: 2 -> 1; 4 -> 3
  two :: If [it's crowded](crowded=true) I [move along](position=move), otherwise I [stay](position=stay). :: 1 -> 2; !1 -> 3
  context :: [A girl on a longboard already had the wave](taken=true). That's why I [let it pass](wave=pass). :: 1 -> 2
  context :: Q: What do you do when [you're caught in a rip](rip=true)? A: I [paddle sideways along the beach](position=move). :: 1 -> 2
  context :: In the afternoon [the wind often swings onshore](wind=onshore). When it does I [return to shore](position=shore). :: 1 -> 2
  repair :: If [someone's on the wave](taken=true) I paddle for it, sorry, no, I [let it go](wave=pass). :: 1 -> 2
  prohibit :: I never [paddle for a wave](wave=catch) when [someone else is riding it](taken=true). :: 2 -> !1
  prohibit :: Don't [stay where you are](position=stay) in [a rip](rip=true). :: 2 -> !1
  none :: My first board was a hand-me-down from my uncle. :: none
  none :: The tide was low and the wind was offshore. :: none
  none :: Tourists paddle for everything, it does my head in. :: none
  none :: Do you mean whether I go in when I'm tired? :: none
  unknown :: When [I see a fin](?condition) I [go back to shore](position=shore). :: 1 -> 2
  unknown :: If [the waves are small](height=small) I [practise my breathing](?action). :: 1 -> 2
  unknown :: When [it's crowded](crowded=true) and [my friends have left](?condition), I [move along the beach](position=move). :: 1 & 2 -> 3
---
name: landlord of a rented flat
variables:
  arrears: {means: how late the rent is, unit: days, words: {slightly: "< 5", very: "> 30"}}
  cost: {means: estimated cost of the repair, unit: euros, words: {cheap: "< 100", expensive: "> 800"}}
  fault: {means: what is broken in the flat, values: [boiler, tap, lock, window]}
  tenant: {means: how long the tenant has lived there, values: [new, long-standing]}
  complaints: {means: the neighbours have complained, values: [true, false]}
  season: {means: time of year, values: [summer, winter]}
  away: {means: I am out of town, values: [true, false]}
decisions:
  repair: {myself: fix it myself, tradesman: send a tradesman, delay: put the repair off}
  contact: {remind: send a friendly reminder, visit: visit the tenant, notice: give the tenant notice to leave}
statements: |
  plain :: If [the boiler is broken](fault=boiler), I [send a tradesman](repair=tradesman). :: 1 -> 2
  plain :: When [the neighbours complain](complaints=true) I [visit the tenant](contact=visit). :: 1 -> 2
  plain :: I [fix it myself](repair=myself) when [the repair is cheap](cost=cheap). :: 2 -> 1
  spoken :: Well, um, if [the rent's just a tiny bit overdue](arrears=slightly) I sort of [give them a gentle nudge](contact=remind). :: 1 -> 2
  spoken :: [Dripping tap](fault=tap)? I [do that one myself](repair=myself). :: 1 -> 2
  spoken :: [It's going to cost an arm and a leg](cost=expensive), I [kick it down the road](repair=delay), I admit it. :: 1 -> 2
  spoken :: Yeah, when [I'm off travelling](away=true) I [get a man in](repair=tradesman). :: 1 -> 2
  spoken :: Look, [they're months behind](arrears=very), you [tell them to move out](contact=notice), it's not a charity. :: 1 -> 2
  past :: I [went round to see him](contact=visit) because [the people downstairs had been moaning](complaints=true). :: 2 -> 1
  past :: [It was the middle of winter](season=winter) and [the boiler had packed up](fault=boiler), so I [called out an engineer](repair=tradesman). :: 1 & 2 -> 3
  past :: Since [she had only just moved in](tenant=new), I [sent a polite reminder](contact=remind). :: 1 -> 2
  and :: If [the rent is very late](arrears=very) and [the neighbours have complained](complaints=true), I [give notice](contact=notice). :: 1 & 2 -> 3
  and :: With [a broken window](fault=window), [a big estimate](cost=expensive) and [summer weather](season=summer), I [put it off](repair=delay). :: 1 & 2 & 3 -> 4
  and :: When [a long-standing tenant](tenant=long-standing) [is very late with the rent](arrears=very) I [call in on them](contact=visit). :: 1 & 2 -> 3
  or :: I [do the repair myself](repair=myself) for [a tap](fault=tap) or [a lock](fault=lock). :: 2 | 3 -> 1
  or :: If [I'm out of town](away=true) or [it's the boiler](fault=boiler), I [book a professional](repair=tradesman). :: 1 | 2 -> 3
  or :: When [the tenant is new](tenant=new) and either [the rent's very late](arrears=very) or [there are complaints](complaints=true), I [serve notice](contact=notice). :: 1 & (2 | 3) -> 4
  negation :: If [I'm not away](away=false), I [fix it myself](repair=myself). :: 1 -> 2
  negation :: When [the fault isn't the tap](fault!=tap) I [send a tradesman](repair=tradesman). :: 1 -> 2
  negation :: If [nobody next door has complained](complaints=false) I just [send a reminder](contact=remind). :: 1 -> 2
  unless :: With [very late rent](arrears=very) I [give notice](contact=notice) unless [the tenant is long-standing](tenant=long-standing). :: 1 & !3 -> 2
  unless :: I [postpone](repair=delay) [an expensive repair](cost=expensive), except [in winter](season=winter). :: 2 & !3 -> 1
  unless :: I'll [mend it myself](repair=myself) when [it's the lock](fault=lock), provided [I'm in town](away=false). :: 2 & 3 -> 1
  number :: Once [the rent is more than 14 days late](arrears>14) I [pay them a visit](contact=visit). :: 1 -> 2
  number :: [Under 60 euros](cost<60) I [repair it myself](repair=myself). :: 1 -> 2
  number :: At [sixty days late or more](arrears>=60) I [give them notice](contact=notice). :: 1 -> 2
  number :: [Between 200](cost>=200) and [600 euros](cost<=600) I [send a tradesman](repair=tradesman). :: 1 & 2 -> 3
  two :: When [a window's broken](fault=window), I [visit the tenant](contact=visit) and [get a glazier in](repair=tradesman). :: 1 -> 2 & 3
  two :: I [remind them](contact=remind) when [it's slightly late](arrears=slightly) and [give notice](contact=notice) when [it's very late](arrears=very). :: 2 -> 1; 4 -> 3
  two :: If [I'm away](away=true) I [send a handyman](repair=tradesman), otherwise I [see to it myself](repair=myself). :: 1 -> 2; !1 -> 3
  context :: [The quote was enormous](cost=expensive). That's why I [left the repair for later](repair=delay). :: 1 -> 2
  context :: Q: And if [the lock is jammed](fault=lock)? A: Then I [get a professional in](repair=tradesman). :: 1 -> 2
  prohibit :: I never [give notice](contact=notice) [in winter](season=winter). :: 2 -> !1
  none :: The flat used to be my grandmother's. :: none
  none :: The rent was late and the tap was dripping. :: none
  none :: Plenty of landlords put off every repair they can. :: none
  none :: Boilers always seem to break on a Sunday. :: none
  unknown :: If [they sublet the spare room](?condition) I [give notice](contact=notice). :: 1 -> 2
  unknown :: When [the repair is expensive](cost=expensive) I [check my insurance policy](?action). :: 1 -> 2
  unknown :: When [it's the tap](fault=tap) and [I have the right washer](?condition), I [fix it myself](repair=myself). :: 1 & 2 -> 3
