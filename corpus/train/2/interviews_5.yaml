name: truck dispatcher
variables:
  hours_left: {means: legal driving time the driver has left, unit: hours, words: {nearly out: "< 2", fresh: "> 8"}}
  rate: {means: what the load pays, unit: dollars per mile, words: {cheap: "< 1.8", rich: "> 3"}}
  deadhead: {means: empty distance to the pickup, unit: miles, words: {short: "< 40", long: "> 150"}}
  delay: {means: how late the truck is running, unit: minutes, words: {on time: "< 10", very late: "> 120"}}
  roads: {means: road conditions, values: [dry, rain, ice]}
  toward_home: {means: the load goes toward the driver's home, values: [true, false]}
decisions:
  load: {book: accept the load, pass: turn the load down, haggle: ask for more money}
  driver: {park: tell the driver to stop and rest, relay: hand the trailer to another driver}
  customer: {warn: tell the customer about the delay}
statements: |
  spoken :: [Pays like a slot machine](rate=rich) and [it's right around the corner from him](deadhead=short), honey, I [grab it](load=book) before they finish the sentence. :: 1 & 2 -> 3
  past :: [I-80 was a skating rink](roads=ice), so I [shut him down in Laramie](driver=park). :: 1 -> 2
  unless :: [Garbage freight, peanuts](rate=cheap), I [say no thanks](load=pass), unless [it gets my guy back to the house](toward_home=true). :: 1 & !3 -> 2
  number :: [Half an hour behind or more](delay>=30), I [give the receiver a heads-up](customer=warn). :: 1 -> 2
  none :: Brokers will swear the pickup's close when it's three counties over. :: none
  and :: If [his clock's about gone](hours_left=nearly out) and [he's way behind](delay=very late), I [repower it, swap it onto another truck](driver=relay). :: 1 & 2 -> 3
  context :: Interviewer: What do you do about [a big empty run to get there](deadhead=long)? Dispatcher: I [make 'em sweeten it](load=haggle). :: 1 -> 2
  unknown :: If [the broker's slow to pay](?condition) I [don't touch the load](load=pass). :: 1 -> 2
  repair :: Under two bucks, well, with diesel now, [under two and a quarter](rate<2.25), I [counter](load=haggle). :: 1 -> 2
  two :: [It's headed his way, toward the family](toward_home=true), I [take it](load=book); it's not, I [hit them up for another couple hundred](load=haggle). :: 1 -> 2; !1 -> 3
  temporal :: When [he's running on fumes, hours-wise](hours_left=nearly out), he [sits in the sleeper](driver=park) till [he's got at least ten back](hours_left>=10). :: 1 -> (2 U 3)
  prohibit :: I will not [put a load on](load=book) [a man with under an hour to drive](hours_left<1). :: 2 -> !1
  none :: When it rains in Atlanta everybody's late, that's just Atlanta. :: none
  or :: [Black ice](roads=ice) or [no time left on the logbook to speak of](hours_left=nearly out), it's [find a truck stop and go to bed](driver=park). :: 1 | 2 -> 3
  unknown :: [He's hours late](delay=very late), I [reschedule the dock appointment](?action) and [let the customer know](customer=warn). :: 1 -> 2 & 3
  past :: I [let that one go](load=pass) because [he'd have had to bounce two hundred miles empty, way too far](deadhead=long), and [it paid squat](rate=cheap). :: 2 & 3 -> 1
  context :: Would you [book it](load=book) at [three-fifty a mile or better](rate>=3.5)? In a heartbeat. Well, not on [ice](roads=ice). :: 2 & !3 -> 1
  negation :: Anytime [the pavement's not dry](roads!=dry) and [we're more than fifteen minutes off](delay>15), I [call ahead to the consignee](customer=warn). :: 1 & 2 -> 3
  none :: I've got twenty-two trucks and two phones, and one good ear. :: none
  temporal :: I [keep working them on the price](load=haggle) until [they come up to two-fifty](rate>=2.5). :: 1 U 2
  unknown :: [A hazmat load](?condition) [paying less than four a mile](rate<4), [forget it](load=pass). :: 1 & 2 -> 3
  unless :: I don't [bring in a second driver](driver=relay) unless [we're three hours late, minimum](delay>=180). :: !2 -> !1
  and :: I'll [cover it](load=book) with [a driver just off his break, full clock](hours_left=fresh), provided it's neither [cheap](rate=cheap) nor [a haul to go get](deadhead=long). :: 2 & !3 & !4 -> 1
  always :: I always [ask for more](load=haggle). Always. Worst they can say is no. :: 1
  context :: [He was right on schedule](delay=on time). So why would I [bug the customer](customer=warn)? I didn't. :: 1 -> !2
  none :: My boss thinks we should take anything if the truck's empty. He's never dispatched a day in his life. :: none
  unknown :: [They were forecasting snow over the pass](?condition), so I [had him pull off for the night](driver=park). :: 1 -> 2
  number :: Bounce of [fifty miles or less](deadhead<=50), paying [two](rate>=2) [to three dollars](rate<=3), that's bread and butter, [send me the rate con](load=book). :: 1 & 2 & 3 -> 4
  temporal :: [Running real late](delay=very late) two check calls in a row, I [get somebody else under that trailer](driver=relay). :: 1 & X 1 -> X 2
  two :: [Slick and frozen](roads=ice), I [park 'em](driver=park) and [phone the shipper](customer=warn); [just wet](roads=rain), I don't [stop anybody](driver=park). :: 1 -> 2 & 3; 4 -> !5
---
name: warehouse goods-in supervisor
variables:
  booked: {means: the lorry has a delivery slot, values: [true, false]}
  goods: {means: type of goods, values: [ambient, chilled, frozen]}
  probe: {means: temperature of the goods, unit: °C, words: {cold: "< 4", warm: "> 8"}}
  damaged: {means: damaged pallets in the load, unit: pallets, words: {hardly any: "< 2", many: "> 5"}}
  free_docks: {means: unloading bays free, unit: bays, words: {none: "< 1", plenty: "> 3"}}
  seal: {means: trailer door seal, values: [intact, broken, missing]}
decisions:
  lorry: {unload: unload it now, yard: park it in the yard to wait, reject: send it away}
  check: {count: count every case, photo: take photographs, quarantine: put the goods on hold}
statements: |
  spoken :: [He's got a booking ref](booked=true), [I've doors to spare](free_docks=plenty), we [tip him](lorry=unload), lovely, gone in half an hour. :: 1 & 2 -> 3
  past :: [The tag had been snipped](seal=broken), so I had the lads [go through it box by box](check=count). Eleven cases of whisky short. :: 1 -> 2
  number :: [Yoghurts and that, fridge stuff](goods=chilled), [probing above five](probe>5), [back it goes](lorry=reject). :: 1 & 2 -> 3
  unless :: [Turns up on spec](booked=false), he [sits out by the fence](lorry=yard), unless [it's freezer stock](goods=frozen). :: 1 & !3 -> 2
  none :: If the bays are full the drivers all come and moan at the hatch. :: none
  context :: Interviewer: You open the back and [half of it's gone over](damaged=many). Supervisor: [Phone out, pictures](check=photo), then [the whole lot in the cage, blocked on the system](check=quarantine). :: 1 -> 2 & 3
  unknown :: If [the trailer's own gauge reads warm](?condition), I [put a hold on the stock](check=quarantine). :: 1 -> 2
  repair :: Two or more, er, no, [even one smashed pallet](damaged>=1), I [get a snap of it](check=photo). :: 1 -> 2
  temporal :: [Every door's taken](free_docks=none), they [wait outside in the lorry park](lorry=yard) until [at least one comes free](free_docks>=1). :: 1 -> (2 U 3)
  or :: [Seal's bust](seal=broken) or [there never was one](seal=missing), that's [a hundred percent check](check=count). :: 1 | 2 -> 3
  prohibit :: You never [leave in the yard](lorry=yard) [a wagon of ice cream](goods=frozen). :: 2 -> !1
  none :: Head office would like us to count every case when it's a new supplier. With what staff? :: none
  two :: If [he's on the sheet](booked=true) I [get him on a bay and emptied](lorry=unload), otherwise I [turn him round at the gatehouse](lorry=reject). :: 1 -> 2; !1 -> 3
  and :: [Tins and dry stuff](goods=ambient), [tag still on and unbroken](seal=intact), [barely a scuff](damaged=hardly any), I don't [bother with a full count](check=count). :: 1 & 2 & 3 -> !4
  unknown :: When [there's loads of breakages](damaged=many) I [raise a claim against the haulier](?action). :: 1 -> 2
  past :: I [refused the load](lorry=reject) on account of [it was meant to be frozen](goods=frozen) and [it was up above minus twelve](probe>-12). :: 2 & 3 -> 1
  context :: And you'd [take it straight off](lorry=unload) if [it's nice and cold](probe=cold)? Yes, if [I've a door or more going spare](free_docks>=1). :: 2 & 3 -> 1
  negation :: [Anything that isn't ambient](goods!=ambient) [jumps the queue and comes off first](lorry=unload). :: 1 -> 2
  none :: We do about sixty inbound a day, more at Christmas. :: none
  unknown :: [Short-dated](?condition) [chilled](goods=chilled) I [stick in quarantine](check=quarantine). :: 1 & 2 -> 3
  unless :: I wouldn't [send a driver packing](lorry=reject) unless [the product's gone warm](probe=warm) or [more than ten pallets are wrecked](damaged>10). :: !(2 | 3) -> !1
  number :: [Between two](damaged>=2) and [five crushed](damaged<=5), we [offload](lorry=unload), but we [get it all on camera](check=photo). :: 1 & 2 -> 3 & 4
  temporal :: A haulier [rocks up unbooked](booked=false) three times running, third time he's [not getting in](lorry=reject). :: 1 & X 1 & X X 1 -> X X 2
  always :: I always [photograph the load](check=photo), good, bad or indifferent. :: 1
  context :: There was one Friday, [not a bay to be had](free_docks=none). Chaos. [He'd booked](booked=true), to be fair to him. I [stood him in the yard](lorry=yard). :: 1 & 2 -> 3
  none :: Is a missing seal worse than a broken one? I go back and forth on that. :: none
  unknown :: [The driver had no paperwork](?condition), so we [tallied every last case](check=count). :: 1 -> 2
  spoken :: Yeah, [it's tepid to the touch](probe=warm), [supposed to be refrigerated](goods=chilled), I'll [red-label it, nobody picks it](check=quarantine), whether or not the driver likes it. :: 1 & 2 -> 3
  temporal :: [No seal at all](seal=missing), I [take a picture](check=photo), and the step after that is [counting it all](check=count). :: 1 -> 2 & X 3
  and :: If it's neither [been tampered with, seal snapped](seal=broken) nor [badly knocked about](damaged=many), [get the forks in](lorry=unload). :: !1 & !2 -> 3
---
name: dementia care home assistant
variables:
  mood: {means: how the resident seems, values: [content, agitated, tearful, sleepy]}
  fluids: {means: amount drunk so far today, unit: mL, words: {little: "< 600", enough: "> 1400"}}
  eaten: {means: share of the meal eaten, unit: "%", words: {hardly any: "< 25", most: "> 75"}}
  since_turn: {means: time since the resident was last repositioned, unit: hours, words: {recent: "< 1", overdue: "> 3"}}
  red_skin: {means: there is a red mark on the skin, values: [true, false]}
  fallen: {means: the resident has had a fall, values: [true, false]}
  refused_before: {means: the resident refused a wash last time, values: [true, false], looks_back: true}
decisions:
  care: {wash: help with a wash, later: leave and come back later, turn: reposition the resident, sit: sit and talk with the resident}
  offer: {drink: offer a drink, shake: offer a fortified milkshake}
  report: {nurse: tell the nurse, family: phone the family}
statements: |
  spoken :: If [she's up to high doh, lashing out](mood=agitated), I [back off and try again in ten minutes](care=later). There's no point, love. :: 1 -> 2
  past :: [I found Arthur on the carpet](fallen=true), so I [pulled the cord for the RGN](report=nurse) and after, I [rang his daughter](report=family). :: 1 -> 2 & 3
  and :: [He's all smiles](mood=content) and [he wouldn't have it yesterday](refused_before=true), I grab my chance and [get the flannel out](care=wash). :: 1 & 2 -> 3
  number :: [Less than a litre on the chart](fluids<1000), I'm [round with the squash](offer=drink). :: 1 -> 2
  none :: When they don't drink enough they get water infections, and then they're ever so confused. :: none
  context :: Interviewer: What about when [she's crying for her mum](mood=tearful)? Carer: Oh, I [pull up a chair and hold her hand and we have a natter](care=sit). :: 1 -> 2
  unless :: I [roll them onto the other side](care=turn) once [it's been two hours or more](since_turn>=2), unless [they're very distressed and fighting](mood=agitated). :: 2 & !3 -> 1
  unknown :: If [she's lost weight this month](?condition) she [gets a Fortisip](offer=shake). :: 1 -> 2
  repair :: [Any pink patch on the heels or the bottom](red_skin=true), I tell the family, no, not the family, I [get the nurse to look](report=nurse). :: 1 -> 2
  two :: [Just pushed it round the plate](eaten=hardly any), I'll [do a build-up shake](offer=shake); [more or less cleared it](eaten=most), [just a cuppa](offer=drink). :: 1 -> 2; 3 -> 4
  prohibit :: You must never [shift them](care=turn) when [they've taken a tumble](fallen=true), they could've done a hip. :: 2 -> !1
  none :: Some of the agency girls wash them even when they're screaming. It breaks my heart. :: none
  temporal :: When [he's weepy](mood=tearful) I [stop with him, chatting](care=sit), till [he's himself again, settled](mood=content). :: 1 -> (2 U 3)
  or :: I [flag it to whoever's on the meds round, the nurse](report=nurse), if [they've barely had a sip all day](fluids=little) or [barely a mouthful of dinner](eaten=hardly any). :: 2 | 3 -> 1
  unknown :: When [Jean gets herself in a state](mood=agitated) I [put her Frank Sinatra on](?action). :: 1 -> 2
  past :: [She could hardly keep her eyes open](mood=sleepy), so I [left her be and did her after lunch](care=later) instead of the bath. :: 1 -> 2
  context :: Q: Do you [let the relatives know](report=family) about [a fall](fallen=true)? A: Every time, even if it's nothing. :: 2 -> 1
  temporal :: If [they leave more than half, eat under fifty percent](eaten<50), two meals together, I [pass it on to nursing](report=nurse). :: 1 & X 1 -> X 2
  none :: There's eighteen on this floor and three of us. :: none
  and :: [Been lying the same way far too long](since_turn=overdue), [hip's looking angry](red_skin=true), I [get her off that side](care=turn) and [fetch Sister](report=nurse). :: 1 & 2 -> 3 & 4
  unknown :: [On a hot day](?condition), [anyone under fifteen hundred mil](fluids<1500) [gets offered a juice](offer=drink). :: 1 & 2 -> 3
  unless :: I don't [attempt personal care](care=wash) unless [they're in a good place](mood=content). :: !2 -> !1
  negation :: [Skin's all fine](red_skin=false) and [we've only just moved him](since_turn=recent), I [let him alone and pop back](care=later). :: 1 & 2 -> 3
  always :: I always [offer a drink](offer=drink), it's like breathing, I do it at home to the postman. :: 1
  context :: [She'd said no to her wash the time before](refused_before=true). So I [had a sit and a chinwag with her](care=sit) first. That's what I do, except if [she's dozing](mood=sleepy). :: 1 & !3 -> 2
  none :: I'd sit with every one of them when they're tearful, all day long, if we had the staff. We haven't, so I can't. :: none
  unknown :: [There was a bruise on her arm I couldn't account for](?condition), so I [reported it to the nurse](report=nurse). :: 1 -> 2
  temporal :: I [keep pushing the fluids](offer=drink) until [they've had their fill for the day](fluids=enough). :: 1 U 2
  and :: So long as she's neither [wound up](mood=agitated) nor [half asleep](mood=sleepy), we [have a nice strip wash at the sink](care=wash). :: !1 & !2 -> 3
  two :: If [he was happy to be washed last time](refused_before=false) I [just go ahead with it](care=wash), and if not I [give it a while](care=later). :: 1 -> 2; !1 -> 3
---
name: hotel front desk manager
variables:
  occupancy: {means: share of rooms sold tonight, unit: "%", words: {slow: "< 50", nearly full: "> 95"}}
  status: {means: loyalty tier of the guest, values: [non_member, silver, platinum]}
  nights: {means: length of the stay, unit: nights, words: {short: "< 2", long: "> 6"}}
  channel: {means: how the room was booked, values: [direct, travel_site]}
  room_ready: {means: the room has been cleaned, values: [true, false]}
  complaint: {means: the guest is complaining, values: [true, false]}
  card_declined: {means: the guest's card was declined, values: [true, false]}
decisions:
  room: {check_in: hand over the key, upgrade: give a better room, relocate: send the guest to another hotel, hold_bags: store the luggage}
  money: {voucher: give a food and drink voucher, deposit: ask for a cash deposit, waive: waive the fees}
statements: |
  spoken :: [Top-tier member](status=platinum) on [a night when we're a ghost town](occupancy=slow), oh, [they're getting the suite](room=upgrade). :: 1 & 2 -> 3
  past :: [His Visa bounced](card_declined=true), so I very quietly [asked for two hundred in bills up front](money=deposit). :: 1 -> 2
  and :: When [we're bursting at the seams](occupancy=nearly full), I [walk](room=relocate) [the one-nighter](nights=short) [who came through Expedia](channel=travel_site). :: 1 & 3 & 4 -> 2
  none :: If we're sold out, that's the night the elevator breaks. Guaranteed. :: none
  two :: If [housekeeping's flipped it](room_ready=true), [here's your key](room=check_in); if they haven't, I [have the bellman take their things](room=hold_bags). :: 1 -> 2; !1 -> 3
  context :: Interviewer: How do you handle [somebody who's chewing you out](complaint=true)? Manager: Let 'em finish, then [breakfast's on us](money=voucher). :: 1 -> 2
  prohibit :: You never, ever [walk](room=relocate) [a platinum](status=platinum). Corporate would have my head. :: 2 -> !1
  number :: [Five nights and up](nights>=5), I'll [knock off the resort fee](money=waive). :: 1 -> 2
  unknown :: If [they're on their honeymoon](?condition) I [bump them to a corner king](room=upgrade). :: 1 -> 2
  repair :: Under eighty, uh, actually it's [under seventy percent](occupancy<70) now, I'll [move a guest up a category](room=upgrade) if [they booked with us](channel=direct). :: 1 & 3 -> 2
  unless :: [Room's good to go](room_ready=true), I [get them checked in](room=check_in), unless [the plastic doesn't go through](card_declined=true). :: 1 & !3 -> 2
  none :: There's people online who say slip the desk a twenty and you get upgraded. Not at my desk. :: none
  temporal :: We [hang on to the suitcases](room=hold_bags) until [the room shows clean](room_ready=true). :: 1 U 2
  or :: I [comp the parking and Wi-Fi charges](money=waive) for [silvers](status=silver), [platinums](status=platinum), or, frankly, [anyone making a scene](complaint=true). :: 2 | 3 | 4 -> 1
  unknown :: When [the room's still dirty](room_ready=false) I [radio housekeeping to rush it](?action). :: 1 -> 2
  past :: I [bought her a couple drinks at the bar](money=voucher), because [she'd come off a red-eye and we had no clean room for her](room_ready=false) and [she was letting me hear about it](complaint=true). :: 2 & 3 -> 1
  context :: So [third-party bookings](channel=travel_site) don't [get upgrades](room=upgrade)? Correct. They do not. :: 1 -> !2
  negation :: [Anybody who's in the program at all](status!=non_member) [gets a coupon for the restaurant](money=voucher). :: 1 -> 2
  none :: Check-in's at three, and people show up at nine in the morning, every day. :: none
  unless :: I won't [put anybody up across the street](room=relocate) unless [we're literally at a hundred percent](occupancy>=100). :: !2 -> !1
  unknown :: [A local address on the license](?condition) and [just the one night](nights=short), I [want cash down](money=deposit). :: 1 & 2 -> 3
  temporal :: If [the card kicks back](card_declined=true), I'm not [cutting keys](room=check_in) before [we get one that's approved](card_declined=false). :: 1 -> (!2 W 3)
  and :: [Here for a couple weeks](nights=long), [reserved on our own website](channel=direct), I [give them the nicer view](room=upgrade) and [drop the extra charges](money=waive), except when [we're slammed](occupancy=nearly full). :: 1 & 2 & !5 -> 3 & 4
  always :: I never [waive the fees](money=waive). Ownership took that button away. :: !1
  context :: There's a guy, comes every month, [highest status we have](status=platinum). And [he's griping](complaint=true). So, [better room](room=upgrade), right away. :: 1 & 2 -> 3
  none :: Q: Does the length of stay affect the deposit? A: No, not really. :: none
  unknown :: [The people next door complained about them](?condition), so I [moved them to our sister property](room=relocate). :: 1 -> 2
  temporal :: Guest [comes down unhappy](complaint=true) two days in a row, I [wipe the fees off the folio](money=waive). :: 1 & X 1 -> X 2
  number :: With the house [between sixty](occupancy>=60) and [eighty-five percent](occupancy<=85), [a mid-tier member](status=silver) [gets bumped up](room=upgrade). :: 1 & 2 & 3 -> 4
  two :: [Payment clears](card_declined=false), [welcome, you're in 412](room=check_in). [Doesn't clear](card_declined=true), [I'm going to need some cash to hold](money=deposit). :: 1 -> 2; 3 -> 4
---
name: pub landlady keeping the cellar
variables:
  cask_left: {means: beer left in the cask, unit: pints, words: {nearly gone: "< 8", plenty: "> 40"}}
  days_open: {means: days since the cask went on sale, unit: days, words: {just on: "< 1", old: "> 4"}}
  clarity: {means: how the beer looks, values: [bright, hazy, murky]}
  sour: {means: the beer tastes sour, values: [true, false]}
  cellar_temp: {means: cellar temperature, unit: °C, words: {cold: "< 10", warm: "> 14"}}
  trade: {means: how busy the bar is, values: [quiet, steady, busy]}
decisions:
  cask: {serve: keep it on sale, pull: take it off sale, discount: sell it at a lower price, tap_next: tap the next cask}
  cellar: {clean: clean the beer lines, cool: turn the cooler up}
statements: |
  spoken :: [Tastes like Sarson's](sour=true), I [turn the clip round](cask=pull), I'm not having my name on that. :: 1 -> 2
  and :: [Clear as a bell](clarity=bright), [no vinegar to it](sour=false), [it stays on](cask=serve). :: 1 & 2 -> 3
  past :: Cup final day, [we were six deep at the bar](trade=busy) and [the bitter was on its last legs](cask_left=nearly gone), so I ran down and [knocked the tap in another](cask=tap_next). :: 1 & 2 -> 3
  number :: If [it gets above thirteen down there](cellar_temp>13), I [put the chiller on harder](cellar=cool). :: 1 -> 2
  none :: If the cellar's too cold the beer throws a haze. Doesn't hurt it, but they drink with their eyes. :: none
  context :: Interviewer: And when [it's been on nearly a week](days_open=old) with [loads still in it](cask_left=plenty)? Landlady: [Pound off a pint](cask=discount), get it shifted. :: 1 & 2 -> 3
  unless :: [A slight veil on it](clarity=hazy) I'll [carry on selling](cask=serve), unless [it's on the turn](sour=true). :: 1 & !3 -> 2
  unknown :: If [the lager's fobbing](?condition) I [flush the pipes through](cellar=clean). :: 1 -> 2
  repair :: After three days, oh, who am I fooling, [five days or more](days_open>=5), [it comes off](cask=pull). :: 1 -> 2
  or :: [Like pond water](clarity=murky) or [sharp on the tongue](sour=true), I [stop serving it](cask=pull) and [run cleaner through the line](cellar=clean). :: 1 | 2 -> 3 & 4
  none :: The last landlord tipped the slops back in when the cask was low. I'd sooner shut. :: none
  prohibit :: You don't [start on the lines](cellar=clean) when [the place is heaving](trade=busy). :: 2 -> !1
  temporal :: I [keep pulling it](cask=serve) until [there's no more than four pints in the bottom](cask_left<=4). :: 1 U 2
  two :: If [it's dropped bright](clarity=bright) it [goes over the bar](cask=serve), and if it hasn't, [off it comes](cask=pull). :: 1 -> 2; !1 -> 3
  unknown :: When [it's soup](clarity=murky) on [its first day](days_open=just on) I [send it back to the brewery](?action). :: 1 & 2 -> 3
  past :: I [did the pipes](cellar=clean) Monday, seeing as [there was only Dennis and his dog in](trade=quiet). :: 2 -> 1
  context :: Would you ever [knock the price down](cask=discount) on [a barrel you'd only just put on](days_open=just on)? Would I heck. Never. :: 2 -> !1
  number :: [Twenty pints or fewer to go](cask_left<=20), I [get its replacement vented and tapped](cask=tap_next), except if [it's dead upstairs](trade=quiet). :: 1 & !3 -> 2
  none :: We've been in the Good Beer Guide eleven years running. :: none
  unknown :: [It was boiling in the bar](?condition), so I [whacked the cooler up](cellar=cool). :: 1 -> 2
  temporal :: Once [the cellar's gone stuffy and warm](cellar_temp=warm), I [have the fan unit flat out](cellar=cool) till [it's down to twelve](cellar_temp<=12). :: 1 -> (2 U 3)
  negation :: [We're not rushed off our feet](trade!=busy) and [the ale's getting long in the tooth](days_open=old), I'll [chalk it up as a special offer](cask=discount). :: 1 & 2 -> 3
  unless :: I don't [broach a new one](cask=tap_next) unless [the old one's all but finished](cask_left=nearly gone) or [gone off](sour=true). :: !(2 | 3) -> !1
  temporal :: [Bit cloudy](clarity=hazy) two mornings on the trot, that's my pipes, so I [give them a good going-over](cellar=clean). :: 1 & X 1 -> X 2
  context :: Say [it's ticking over nicely, not mad, not empty](trade=steady). I'll [leave the beer on](cask=serve). Only if [it's under four days old](days_open<4), mind. :: 1 & 3 -> 2
  none :: I keep saying if it's quiet I'll clean the lines, and do I ever? Do I buffalo. :: none
  unknown :: [A strong dark ale](?condition) I'll [keep on](cask=serve) [past the five days](days_open>5). :: 1 & 3 -> 2
  always :: I never [discount](cask=discount). It's worth the money or it's not worth selling. :: !1
  and :: If it's neither [sour](sour=true) nor [thick as gravy](clarity=murky), and [there's a good bit left](cask_left=plenty), well, I [sell it](cask=serve), don't I. :: !1 & !2 & 3 -> 4
  two :: [You can see your breath down there](cellar_temp=cold), I don't [crank the cooling](cellar=cool); [fifteen or over](cellar_temp>=15), I [turn it right up](cellar=cool). :: 1 -> !2; 3 -> 4
---
name: expediter in a restaurant kitchen
variables:
  tickets: {means: open orders, unit: orders, words: {few: "< 5", swamped: "> 18"}}
  wait: {means: how long the table has waited for food, unit: minutes, words: {short: "< 10", long: "> 25"}}
  pass_time: {means: how long the plate has sat under the heat lamp, unit: minutes, words: {just up: "< 1", too long: "> 5"}}
  doneness: {means: how the meat is cooked compared with the order, values: [under, right, over]}
  allergy: {means: the order has an allergy note, values: [true, false]}
  portions: {means: portions of the special left, unit: portions, words: {almost out: "< 3", plenty: "> 15"}}
decisions:
  plate: {send: send it to the table, remake: cook it again from scratch, more_heat: put it back on the heat, carry: take it out myself}
  floor: {stop_seating: stop seating new tables, remove_special: take the special off the menu, free_snack: send a free appetizer}
statements: |
  spoken :: [We're in the weeds, rail's full](tickets=swamped), I tell the host [hold the door](floor=stop_seating). :: 1 -> 2
  two :: [Still mooing](doneness=under), [flash it](plate=more_heat). [Hockey puck](doneness=over), [refire](plate=remake). You can't uncook a steak. :: 1 -> 2; 3 -> 4
  past :: [The chit said shellfish, in red, allergic](allergy=true), so I [walked that one out personally](plate=carry). :: 1 -> 2
  number :: [Down to two orders of the halibut or less](portions<=2), I [eighty-six it](floor=remove_special). :: 1 -> 2
  none :: If a plate sits too long the sauce gets a skin on it, it's gross. :: none
  and :: [Temp's dead on](doneness=right), [it just hit the window](pass_time=just up), [hands, please, sell it](plate=send). :: 1 & 2 -> 3
  context :: Interviewer: And a table that's [been sitting there forever with nothing](wait=long)? Chef: I [shoot 'em out some calamari on the house](floor=free_snack). :: 1 -> 2
  unknown :: If [it's a food critic](?condition) I [run it myself](plate=carry). :: 1 -> 2
  unless :: [Food's died in the window](pass_time=too long), we [make a new one](plate=remake), unless [they've already waited over forty minutes](wait>40). :: 1 & !3 -> 2
  repair :: Fifteen tickets, no, we can do fifteen, [twenty or more hanging](tickets>=20), I [cut off the seating](floor=stop_seating). :: 1 -> 2
  prohibit :: I'm not gonna [let it leave my kitchen](plate=send) if [it's not cooked how they asked](doneness!=right). :: 2 -> !1
  none :: My first chef threw the plate at you if it was over. I don't run things that way. :: none
  temporal :: When [we get buried](tickets=swamped), [nobody new sits down](floor=stop_seating) until [I'm under ten tickets](tickets<10). :: 1 -> (2 U 3)
  or :: I'll [grab it and go to the table myself](plate=carry) if [there's a nut thing or a gluten thing flagged](allergy=true) or [they're past the half hour](wait>30). :: 2 | 3 -> 1
  unknown :: When [the special's running real low](portions=almost out) I [give the servers a countdown](?action). :: 1 -> 2
  past :: He [threw it back on the grill](plate=more_heat) 'cause [it was, like, blue, and she wanted medium](doneness=under). :: 2 -> 1
  context :: You'd [start over](plate=remake) on [something that's been under the lamp more than eight minutes](pass_time>8)? Yeah, hundred percent. :: 2 -> 1
  and :: [It's overcooked](doneness=over) and [they're already starving, long ticket](wait=long), so I [get another one going on the fly](plate=remake) and [comp a starter](floor=free_snack). :: 1 & 2 -> 3 & 4
  none :: Saturday we'll do two-eighty covers out of a kitchen the size of a van. :: none
  unless :: I don't [give away apps](floor=free_snack) unless [it's been at least twenty minutes](wait>=20). :: !2 -> !1
  unknown :: [The plate was chipped](?condition), so I [had them redo the whole dish](plate=remake). :: 1 -> 2
  negation :: [No dietary flags](allergy=false), [cooked perfect](doneness=right), any runner can [take it, go](plate=send). :: 1 & 2 -> 3
  temporal :: [It keeps going back in the oven](plate=more_heat) till [it's where they ordered it](doneness=right). :: 1 U 2
  prohibit :: With [a walk-in full of it](portions=plenty), no way I'm [scratching the special](floor=remove_special). :: 1 -> !2
  context :: Some nights [there's like three checks on the board, nothing](tickets=few). Then I like to [bring the food out myself](plate=carry), say hi. :: 1 -> 2
  none :: Would I stop seating if the special ran out? Why would, no, those have nothing to do with each other. :: none
  unknown :: On [a party of twelve](?condition) [that's waited more than fifteen](wait>15), I [drop some free bites](floor=free_snack). :: 1 & 2 -> 3
  number :: [Three minutes on the pass, tops](pass_time<=3), it [can go](plate=send), any longer and I [want it cooked fresh](plate=remake). :: 1 -> 2; !1 -> 3
  temporal :: Once [we're scraping the pan on the special](portions=almost out), at some point I'm [pulling it off the board](floor=remove_special). :: 1 -> F 2
  and :: Long as it's neither [raw in the middle](doneness=under) nor [been sitting there wilting](pass_time=too long), [out it goes](plate=send), even if we're slammed. :: !1 & !2 -> 3
---
name: city bus controller
variables:
  gap_ahead: {means: time to the bus in front, unit: minutes, words: {bunched: "< 2", big: "> 15"}}
  gap_behind: {means: time to the bus behind, unit: minutes, words: {bunched: "< 2", big: "> 15"}}
  lateness: {means: minutes behind the timetable, unit: minutes, words: {early: "< 0", very late: "> 20"}}
  load: {means: how full the bus is, values: [empty, seated, crammed]}
  last_bus: {means: it is the last bus of the night, values: [true, false]}
  road_closed: {means: the road ahead is closed, values: [true, false]}
decisions:
  instruct: {hold: hold the bus at a stop, curtail: turn the bus short of the terminus, set_down: let passengers off only, divert: send it by another road, run: let it carry on}
  depot: {spare: send out a spare bus}
statements: |
  spoken :: [He's right up the back of his leader](gap_ahead=bunched), so I [sit him on a stop for three minutes](instruct=hold). :: 1 -> 2
  and :: [Miles down on his time](lateness=very late), [another one on his tail](gap_behind=bunched), I [spin him at the Green](instruct=curtail). :: 1 & 2 -> 3
  prohibit :: You never [turn](instruct=curtail) [the final journey](last_bus=true). Somebody's daughter's waiting for that. :: 2 -> !1
  past :: [A water main had gone and they'd taped off the High Street](road_closed=true), so I [sent everything round the ring road](instruct=divert). :: 1 -> 2
  none :: When one's late it picks up more people, so it gets later. That's why they come in threes. :: none
  context :: Interviewer: What if [they're packed in like sardines](load=crammed)? Controller: [Drop-offs only](instruct=set_down), provided [the follower's within five minutes](gap_behind<=5). :: 1 & 3 -> 2
  number :: [Twenty-five minutes or more of fresh air in front of him](gap_ahead>=25), I [ring the garage for an extra](depot=spare). :: 1 -> 2
  unknown :: If [the driver's about to go over his hours](?condition), I [cut the trip short](instruct=curtail). :: 1 -> 2
  repair :: If there's a big hole in front, behind, I should say, [a big hole behind him](gap_behind=big), I [get him to wait](instruct=hold). :: 1 -> 2
  unless :: [Running hot, ahead of his card](lateness=early), he [gets held](instruct=hold), unless [he's got a standing load to the doors](load=crammed). :: 1 & !3 -> 2
  two :: If [the road's shut](road_closed=true) it's [a diversion](instruct=divert), otherwise I [leave him to it](instruct=run). :: 1 -> 2; !1 -> 3
  temporal :: [They stay on the detour](instruct=divert) until [the police open it up again](road_closed=false). :: 1 U 2
  none :: The chap on earlies curtails anything that's five late. Makes his figures look lovely, and it's rotten for the public. :: none
  or :: I [let it go through to the end](instruct=run) if [it's the last one](last_bus=true) or [there's nothing behind for ages](gap_behind=big). :: 2 | 3 -> 1
  unknown :: When [he's badly behind schedule](lateness=very late) I [put a message on the stop displays](?action). :: 1 -> 2
  past :: I [short-turned the 43](instruct=curtail) because [he was carrying fresh air](load=empty) and [he was over half an hour down](lateness>30). :: 2 & 3 -> 1
  context :: And you wouldn't [hold](instruct=hold) [one that's more than ten late already](lateness>10)? No, never, that'd be daft. :: 2 -> !1
  and :: If he's neither [bunched with the one in front](gap_ahead=bunched) nor [early](lateness=early), I [don't interfere](instruct=run). :: !1 & !2 -> 3
  none :: I've got five routes on one screen, little green dots. :: none
  unknown :: [The bus behind was rammed](?condition), so I [stood this one at the library](instruct=hold). :: 1 -> 2
  unless :: I don't [pull a bus out of the depot](depot=spare) unless [there's a yawning gap ahead](gap_ahead=big) and [they're leaving people behind, full up](load=crammed). :: !(2 & 3) -> !1
  temporal :: [Nose to tail with the one ahead](gap_ahead=bunched), I [keep him stood](instruct=hold) till [it's opened out to four minutes](gap_ahead>=4). :: 1 -> (2 U 3)
  number :: [Nought](lateness>=0) [to five minutes down](lateness<=5), [everyone's got a seat](load=seated), that's as good as it gets, [crack on, driver](instruct=run). :: 1 & 2 & 3 -> 4
  negation :: [It's not the last one](last_bus=false), [he's hopelessly late](lateness=very late), I'll [tell him no more pick-ups](instruct=set_down) rather than turn him. :: 1 & 2 -> 3
  context :: We had [a closure at the bridge](road_closed=true). Lorry wedged under it. I [rerouted them](instruct=divert), and I [got a standby vehicle out](depot=spare) as well. :: 1 -> 2 & 3
  none :: If we had bus lanes the whole way I'd never need to hold anything. :: none
  unknown :: [At school chucking-out time](?condition), with [a full bus](load=crammed), I [put a duplicate on](depot=spare). :: 1 & 2 -> 3
  temporal :: [Comes in ahead of time](lateness=early) at two timing points running, I [park him up for a bit](instruct=hold). :: 1 & X 1 -> X 2
  two :: With [a very late runner](lateness=very late), if [there's nobody aboard](load=empty) I [flip him round early](instruct=curtail), and if there is I [let him finish](instruct=run). :: 1 & 2 -> 3; 1 & !2 -> 4
  negation :: I don't like to, and I won't, [tip them out short](instruct=curtail) when [there's people on board](load!=empty) and [it's over ten minutes to the next one](gap_behind>10). :: 2 & 3 -> !1
