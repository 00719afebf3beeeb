name: currency trader on a London desk
variables:
  position: {means: my current position, values: [long, short, flat]}
  pnl: {means: my profit today, unit: thousand pounds, words: {well down: "< -50", well up: "> 100"}}
  spread: {means: gap between bid and offer, unit: pips, words: {tight: "< 2", wide: "> 8"}}
  trend: {means: price move over the last hour, unit: pips, words: {falling: "< -20", rising: "> 20"}}
  data_due: {means: a major economic release is imminent, values: [true, false]}
  lost_last: {means: the previous trade lost money, values: [true, false], looks_back: true}
decisions:
  trade: {buy: buy, sell: sell, close: close the position, wait: do nothing}
  size: {bigger: increase the trade size, smaller: reduce the trade size}
statements: |
  spoken :: Look, [payrolls in two minutes](data_due=true), I [square up](trade=close). I'm not paid to flip coins. :: 1 -> 2
  and :: If [I've got nothing on](position=flat) and [cable's going bid, grinding higher](trend=rising), I [lift the offer](trade=buy). :: 1 & 2 -> 3
  past :: Brexit night, [you could drive a bus through the price](spread=wide), so I just [sat there with my arms folded](trade=wait). :: 1 -> 2
  number :: [Down seventy-five grand or worse](pnl<=-75), I [cut the lot](trade=close) and go for a walk. :: 1 -> 2
  none :: The kids double up when they've just lost one. You can see them doing it, it's like watching a car crash. :: none
  two :: [Having a blinder](pnl=well up), I [press, put more on](size=bigger). [Having a shocker](pnl=well down), I [deal in smalls](size=smaller). :: 1 -> 2; 3 -> 4
  context :: Interviewer: Say [you're long](position=long) and [it starts to tank](trend=falling). Trader: [Out](trade=close). No heroics. :: 1 & 2 -> 3
  unknown :: When [the desk as a whole is down on the day](?condition) I [halve my clip](size=smaller). :: 1 -> 2
  repair :: [It's heading south](trend=falling), I buy, sorry, other way round, I [whack the bid](trade=sell). :: 1 -> 2
  unless :: I'll [go with a rally and pay up](trade=buy) when [it's put on thirty pips or more in the hour](trend>=30), unless [there's a number coming out](data_due=true) or [the spread's blown out](spread=wide). :: 2 & !(3 | 4) -> 1
  temporal :: With [the Bank about to announce](data_due=true) I [stay on the sidelines](trade=wait) until [it's practically choice again](spread=tight). :: 1 -> (2 U 3)
  prohibit :: Never [size up](size=bigger) [straight after a loser](lost_last=true). Rule one. :: 2 -> !1
  none :: When there's data due the spreads go wide, everybody pulls their quotes. :: none
  or :: I [take it down a notch, size-wise](size=smaller), if [I got stopped out on the last one](lost_last=true) or [it's more than five pips wide](spread>5). :: 2 | 3 -> 1
  unknown :: If [I'm deep in the red](pnl=well down) I [go and tell the risk manager](?action) before he tells me. :: 1 -> 2
  past :: [I was short](position=short), right, and [the thing just ripped](trend=rising), so I [covered](trade=close), and that was my bonus gone. :: 1 & 2 -> 3
  context :: And would you [add size](size=bigger) when [it's a pip wide or less](spread<=1)? Yeah. If [the last one was a winner](lost_last=false), yeah. :: 2 & 3 -> 1
  negation :: [Carrying any sort of position](position!=flat) into [a big figure release](data_due=true), I [trim my size](size=smaller). :: 1 & 2 -> 3
  and :: When it's neither [going up](trend=rising) nor [coming off](trend=falling), I [read the paper](trade=wait). :: !1 & !2 -> 3
  none :: I started as a runner in ninety-one, fetching bacon rolls. :: none
  temporal :: [Market's offered, sliding](trend=falling), two hours on the bounce, then I'll [give some, get short](trade=sell). :: 1 & X 1 -> X 2
  unknown :: [On a Friday afternoon](?condition), if [I'm nicely in the money](pnl=well up), I [flatten the book](trade=close). :: 1 & 2 -> 3
  number :: Once [I'm north of two hundred and fifty k](pnl>250) I [ring the till, take it all off](trade=close), whether or not it's still running. :: 1 -> 2
  unless :: I don't [sell](trade=sell) unless [it's already on its way down](trend=falling). I'm not a top-picker. :: !2 -> !1
  always :: I never [up my size](size=bigger), full stop. Same ticket for twenty years. :: !1
  context :: [I'd done my conkers that morning, massively down](pnl=well down). Everyone was telling me to get it back. So I [left it alone](trade=wait). :: 1 -> 2
  none :: If I'd bought when it was rising that day I'd be talking to you from a yacht. :: none
  unknown :: [Gilts were selling off](?condition), so I [sold sterling](trade=sell). :: 1 -> 2
  two :: If [the market's nice and tight](spread=tight) I [do a bigger ticket](size=bigger), else I [scale it back](size=smaller). :: 1 -> 2; !1 -> 3
  temporal :: After [a real pasting](pnl=well down) I won't [go large](size=bigger) before [I'm back above zero](pnl>0). :: 1 -> (!2 W 3)
---
name: small-town mortgage underwriter
variables:
  score: {means: credit score, unit: points, words: {poor: "< 620", excellent: "> 760"}}
  debt_ratio: {means: share of income going to debt, unit: "%", words: {light: "< 28", stretched: "> 45"}}
  down_payment: {means: down payment as a share of the price, unit: "%", words: {thin: "< 5", large: "> 25"}}
  employment: {means: how the borrower earns a living, values: [salaried, self_employed, retired]}
  bankruptcy: {means: the borrower has a past bankruptcy, values: [true, false]}
  appraisal: {means: appraised value against the purchase price, values: [under, matches, over]}
decisions:
  loan: {approve: approve, decline: decline, committee: pass to the loan committee}
  require: {tax_returns: ask for tax returns, cosigner: require a cosigner, insurance: require mortgage insurance}
statements: |
  spoken :: [Gold-plated FICO](score=excellent), [hardly owes a dime](debt_ratio=light), I mean, that's a layup, I [sign off](loan=approve). :: 1 & 2 -> 3
  plain :: Anybody [who's their own boss](employment=self_employed), I'm gonna [need two years of 1040s](require=tax_returns). :: 1 -> 2
  number :: [Less than twenty down](down_payment<20), [they're paying PMI](require=insurance), that's not even me, that's the rule. :: 1 -> 2
  past :: Sweetest couple, but [they were up to their eyeballs in payments](debt_ratio=stretched), so I had to [turn 'em down](loan=decline). I see them at church. :: 1 -> 2
  none :: In oh-six, if you could fog a mirror, the big lenders approved you. :: none
  unless :: [A Chapter 7 in the file](bankruptcy=true) is [a denial](loan=decline), unless [they've got a whole lot of skin in the game](down_payment=large). :: 1 & !3 -> 2
  context :: Interviewer: What happens if [the house doesn't appraise, it comes in short](appraisal=under)? Underwriter: I [kick it upstairs](loan=committee). :: 1 -> 2
  unknown :: If [the spouse has a bankruptcy](?condition) I [take it to the board](loan=committee). :: 1 -> 2
  repair :: Under six-forty, well, they changed it, [under six-sixty](score<660) now, I [want Mom or Dad on the note](require=cosigner). :: 1 -> 2
  two :: If [DTI's forty-three or below](debt_ratio<=43) I can [okay it myself](loan=approve), and above that [it goes to the Thursday meeting](loan=committee). :: 1 -> 2; !1 -> 3
  or :: [Credit's beat up](score=poor) or [they're barely putting anything in](down_payment=thin), I [ask for a second signature on the loan](require=cosigner). :: 1 | 2 -> 3
  prohibit :: I can't [clear it to close](loan=approve) when [the value came back low](appraisal=under). The examiners would eat me alive. :: 2 -> !1
  none :: When the appraisal's over, the buyer feels like a genius, but it doesn't change much on my end. :: none
  and :: I [green-light](loan=approve) [a W-2 guy](employment=salaried) with [at least seven hundred](score>=700), so long as [he's never gone bust](bankruptcy=false). :: 2 & 3 & 4 -> 1
  unknown :: [Living on a pension](employment=retired), I [ask for the Social Security award letter](?action). :: 1 -> 2
  number :: Scores [from six-twenty](score>=620) [to six-eighty](score<=680), that's the gray area, I [let committee chew on it](loan=committee). :: 1 & 2 -> 3
  context :: So [no regular paycheck from an employer](employment!=salaried) means you [pull their returns](require=tax_returns)? That's right, yes ma'am. :: 1 -> 2
  temporal :: With [a borrower who's overextended](debt_ratio=stretched) I won't [say yes](loan=approve) before [they've paid it down under forty](debt_ratio<40). :: 1 -> (!2 W 3)
  past :: I [made that loan](loan=approve) because [he walked in with half the price in cash, huge down payment](down_payment=large), and [the house was worth more than he paid](appraisal=over). :: 2 & 3 -> 1
  none :: Q: Does being retired count against someone? A: No. Legally it can't. :: none
  unknown :: On [a vacation home](?condition) with [under thirty percent down](down_payment<30), I [pass, we don't do the loan](loan=decline). :: 1 & 2 -> 3
  and :: [Runs his own shop](employment=self_employed), [went belly-up once](bankruptcy=true), okay, I [want to see what he filed with the IRS](require=tax_returns) and I [want a guarantor](require=cosigner). :: 1 & 2 -> 3 & 4
  temporal :: [The mortgage insurance stays on](require=insurance) until [they've got twenty percent in](down_payment>=20). :: 1 U 2
  unless :: I don't [flat-out deny](loan=decline) unless [the credit's really in the ditch](score=poor) and [they're maxed out](debt_ratio=stretched). :: !(2 & 3) -> !1
  spoken :: Uh, [number comes in right on the contract](appraisal=matches), neither [a BK](bankruptcy=true) nor [a lousy score](score=poor), [stamp it, next file](loan=approve). :: 1 & !2 & !3 -> 4
  none :: I probably look at, gosh, fifteen files a week in the spring. :: none
  context :: I had a young fella [with next to nothing saved to put down](down_payment=thin). Good kid. So we [tacked on the MI](require=insurance). :: 1 -> 2
  unknown :: [He'd only been on the job three weeks](?condition), so I [made him get a cosigner](require=cosigner). :: 1 -> 2
  always :: I always [get the tax returns](require=tax_returns), I don't care who you are. :: 1
  two :: [Over fifty percent going to debt](debt_ratio>50) I [send the sorry letter](loan=decline), though if [their credit is spotless](score=excellent) I'll [run it by the committee](loan=committee) instead. :: 1 & !3 -> 2; 1 & 3 -> 4
---
name: card fraud analyst
variables:
  amount: {means: size of the payment, unit: pounds, words: {tiny: "< 2", large: "> 1000"}}
  attempts: {means: payments tried on the card in the past hour, unit: payments, words: {few: "< 3", many: "> 8"}}
  channel: {means: how the card was used, values: [chip, online, cash_machine]}
  abroad: {means: the payment is made in another country, values: [true, false]}
  travel_notice: {means: the customer told us they would travel, values: [true, false]}
  known_device: {means: we have seen this phone or computer before, values: [true, false]}
decisions:
  payment: {allow: let the payment through, hold: hold the payment for review, block: block the card}
  contact: {text: text the customer, call: phone the customer}
statements: |
  spoken :: So [it's pennies](amount=tiny) and [it's going bang bang bang, one after another](attempts=many), that's someone testing it, I [kill the card](payment=block). :: 1 & 2 -> 3
  unless :: [Pops up in Bangkok or wherever](abroad=true), I [park it](payment=hold), unless [they've let us know they're away](travel_notice=true). :: 1 & !3 -> 2
  past :: I [rang the old dear](contact=call) because [it was a whopping great sum](amount=large), and thank God I did, he was stood in her kitchen. :: 2 -> 1
  none :: If you block someone's card at a petrol station, they do tend to share their feelings. :: none
  and :: [Dipped and PIN entered](channel=chip), [here in the UK](abroad=false), I [wave it on](payment=allow). :: 1 & 2 -> 3
  context :: Interviewer: And [a web purchase](channel=online) from [a handset you don't recognise](known_device=false)? Analyst: They [get the was-this-you SMS](contact=text). :: 1 & 2 -> 3
  number :: Anything [over £2,500](amount>2500), I [put it in the queue](payment=hold) and [get them on the phone](contact=call). :: 1 -> 2 & 3
  unknown :: If [the delivery address is abroad](?condition), I [sit on the transaction](payment=hold). :: 1 -> 2
  repair :: [Five goes or more in the hour](attempts>=5) and I phone, or, actually no, we [just ping them a message](contact=text) at that stage. :: 1 -> 2
  two :: If [it's their usual laptop](known_device=true) it [sails through](payment=allow), and if it's not I [pend it](payment=hold). :: 1 -> 2; !1 -> 3
  prohibit :: You mustn't [put a stop on the plastic](payment=block) when [there's a holiday flag on the account](travel_notice=true), you'd strand them. :: 2 -> !1
  none :: The old system declined everything from Nigeria and Florida. We don't work like that any more. :: none
  or :: I [want to hear their voice](contact=call) if [it's serious money](amount=large), or if [it's a hole in the wall](channel=cash_machine) [overseas](abroad=true). :: 2 | (3 & 4) -> 1
  temporal :: When [it's a strange device](known_device=false) I [keep it frozen in review](payment=hold) till [they've logged in from one we know](known_device=true). :: 1 -> (2 U 3)
  unknown :: When [the card's being hammered](attempts=many) I [report the merchant to Visa](?action). :: 1 -> 2
  past :: [He'd rung in the week before to say he was off to Spain](travel_notice=true), so I [authorised it](payment=allow), didn't think twice. :: 1 -> 2
  number :: [Two hundred quid](amount>=200) [up to about five hundred](amount<=500) [out of an ATM](channel=cash_machine), that's [a text](contact=text). :: 1 & 2 & 3 -> 4
  context :: Would you [bother phoning](contact=call) over [a quid or so, a trivial amount](amount=tiny)? God, no, never. :: 2 -> !1
  negation :: [It wasn't chip and PIN](channel!=chip), [no word from them about a trip](travel_notice=false), and [it's in Brazil](abroad=true), so, yeah, [card's cancelled](payment=block). :: 1 & 2 & 3 -> 4
  none :: Fraudsters love a bank holiday, they know we're short-staffed. :: none
  unknown :: [A customer who's over eighty](?condition) making [a big payment](amount=large) [gets a call](contact=call). :: 1 & 2 -> 3
  temporal :: If [it's an unfamiliar phone](known_device=false) twice on the trot, second time I [shut the card down](payment=block). :: 1 & X 1 -> X 2
  unless :: I wouldn't [hot-card it](payment=block) unless [there's been more than ten tries](attempts>10). :: !2 -> !1
  spoken :: Erm, [only the one or two goes](attempts=few), [fifty quid tops](amount<=50), life's too short, [release it](payment=allow). :: 1 & 2 -> 3
  and :: I [let it go through](payment=allow) but I [drop them a text](contact=text) where [it's foreign](abroad=true) and [they used the chip](channel=chip). :: 3 & 4 -> 1 & 2
  context :: Basically I [approve](payment=allow) [internet orders](channel=online). Most are fine. The exception being if [it's a grand or more](amount>=1000). :: 2 & !3 -> 1
  none :: What would I do if it was a known device but a cash machine? That doesn't even make sense, does it. :: none
  unknown :: [It was a crypto exchange](?condition), so I [held it](payment=hold). :: 1 -> 2
  temporal :: [Flurry of attempts](attempts=many), I [text first](contact=text), and the next step is I [ring](contact=call). :: 1 -> 2 & X 3
  two :: [Big ticket](amount=large), [phone call](contact=call); [small change](amount=tiny), [nod it through](payment=allow). :: 1 -> 2; 3 -> 4
---
name: nightclub door supervisor
variables:
  inside: {means: people inside the club, unit: people, words: {quiet: "< 150", packed: "> 550"}}
  queue: {means: people waiting outside, unit: people, words: {short: "< 10", long: "> 80"}}
  state: {means: how drunk the customer is, values: [sober, merry, drunk]}
  id: {means: identity document shown, values: [valid, fake, missing]}
  aggressive: {means: the customer is aggressive, values: [true, false]}
  guest_list: {means: on the guest list, values: [true, false]}
  group: {means: size of the customer's party, unit: people, words: {small: "< 4", big: "> 8"}}
decisions:
  door: {admit: let them in, refuse: turn them away, wait: make them wait}
  extra: {search: search them, backup: radio for more staff, police: call the police}
statements: |
  spoken :: [Can't stand up straight, absolutely bladdered](state=drunk), it's [not tonight, pal](door=refuse). :: 1 -> 2
  past :: This lad [started giving it the big one, squaring up](aggressive=true), so I [got on the radio for the boys](extra=backup). :: 1 -> 2
  and :: [Had a couple but happy with it](state=merry), [licence checks out](id=valid), [in you go](door=admit), have a lovely evening. :: 1 & 2 -> 3
  unless :: When [we're rammed](inside=packed) everyone [stands behind the rope](door=wait), unless [their name's down](guest_list=true). :: 1 & !3 -> 2
  none :: If the queue's long it makes the place look good, that's why the owner loves it. :: none
  context :: Interviewer: What about [a dodgy passport, photo's been swapped](id=fake)? Doorman: [Knocked back](door=refuse), and I [give the Old Bill a bell](extra=police). :: 1 -> 2 & 3
  number :: [Clicker hits six hundred](inside>=600), I don't [let another soul in](door=admit). That's the fire certificate. :: 1 -> !2
  unknown :: [Trainers and a tracksuit](?condition), I [send them on their way](door=refuse). :: 1 -> 2
  repair :: More than eight in the queue, in the group, I mean, [more than eight of them together](group>8), I [pat them down](extra=search). :: 1 -> 2
  or :: [Left it in their other jacket](id=missing) or [it's a snide](id=fake), same answer, [jog on](door=refuse). :: 1 | 2 -> 3
  temporal :: Once [it's heaving in there](inside=packed) I [hold the line](door=wait) until [we're back under five hundred](inside<500). :: 1 -> (2 U 3)
  two :: If [they're on the promoter's sheet](guest_list=true) I [unhook the rope](door=admit), if not [they queue like everyone else](door=wait). :: 1 -> 2; !1 -> 3
  none :: Some doormen'll let a drunk in for a twenty. That's how you lose your badge. :: none
  prohibit :: Don't ever [go through the pockets](extra=search) of [someone who's already kicking off](aggressive=true). :: 2 -> !1
  and :: [A whole coachload of them](group=big) and [they're getting lairy](aggressive=true), I'm [dialling three nines](extra=police), I'm not a hero. :: 1 & 2 -> 3
  unknown :: If [she's legless](state=drunk) I [put her in a cab](?action). :: 1 -> 2
  past :: [It was dead in there](inside=quiet), Tuesday, and [they were stone-cold sober](state=sober), so I [let the lot of them in](door=admit). :: 1 & 2 -> 3
  context :: You [call more bodies to the front](extra=backup) when [it's snaking round the block](queue=long), is that right? Yeah, got to. :: 2 -> 1
  unless :: Nobody [gets past me](door=admit) unless [they've got proper ID](id=valid). :: !2 -> !1
  none :: Nineteen years on the doors and I've thrown two punches. :: none
  unknown :: [His mate was being aggressive](?condition), so I [turned him away](door=refuse) an' all. :: 1 -> 2
  negation :: [Not on the list](guest_list=false) and [not exactly sober](state!=sober), I'll [have a look in their bag](extra=search). :: 1 & 2 -> 3
  number :: I [frisk everybody](extra=search) if [there's twenty or fewer waiting](queue<=20), 'cause I've got the time. :: 2 -> 1
  and :: Long as they're neither [steaming](state=drunk) nor [looking for a row](aggressive=true), [a couple or a threesome](group=small) can [walk straight in](door=admit). :: !1 & !2 & 3 -> 4
  always :: I always [search](extra=search). Condition of entry, it's on the sign. :: 1
  temporal :: Somebody [gets in my face](aggressive=true), I [refuse him](door=refuse), and next time he turns up I [get the law down](extra=police). :: 1 -> 2 & X 3
  context :: Say [it's a massive party of them](group=big). I'll [leave them stood there a bit](door=wait), see how they take it. Unless [the club's empty](inside=quiet), then I can't afford to. :: 1 & !3 -> 2
  none :: When they're merry they all want to tell you their life story. :: none
  unknown :: [After two in the morning](?condition) I don't [let in](door=admit) [anyone who's tipsy](state=merry). :: 1 & 3 -> !2
  two :: [Calm](aggressive=false) but [no card on him](id=missing), I just [say sorry, no](door=refuse); [swinging his fists](aggressive=true), I [shout up the rest of the team](extra=backup). :: 1 & 2 -> 3; 4 -> 5
---
name: security operations analyst on shift
variables:
  severity: {means: alert severity, values: [low, medium, critical]}
  asset: {means: kind of machine affected, values: [laptop, server, test_box]}
  failed_logins: {means: failed sign-ins on the account, unit: attempts, words: {a handful: "< 5", a flood: "> 100"}}
  outbound: {means: data leaving the machine, unit: GB, words: {light: "< 0.1", heavy: "> 5"}}
  inbound: {means: data arriving at the machine, unit: GB, words: {light: "< 0.1", heavy: "> 5"}}
  admin: {means: the account has administrator rights, values: [true, false]}
  change_window: {means: planned maintenance is under way, values: [true, false]}
decisions:
  respond: {isolate: cut the machine off the network, reset: reset the password, watch: keep monitoring, close: close the alert}
  notify: {page: wake the on-call lead, ticket: open a ticket for the day team}
statements: |
  spoken :: Yeah, so, [sev one](severity=critical), I [get my boss out of bed](notify=page). She'd rather be mad at 3 a.m. than surprised at nine. :: 1 -> 2
  and :: [Somebody's MacBook](asset=laptop) [shoveling tons of data out the door](outbound=heavy), I [quarantine it](respond=isolate), ask questions later. :: 1 & 2 -> 3
  past :: [The account was getting absolutely pounded with bad passwords](failed_logins=a flood), so I [rotated the creds](respond=reset). :: 1 -> 2
  none :: When there's a change window the dashboard lights up like Christmas. :: none
  unless :: [Informational junk, bottom-tier stuff](severity=low), I [mark it benign](respond=close), unless [it's a privileged user](admin=true). :: 1 & !3 -> 2
  context :: Interviewer: And if [IT's in the middle of scheduled patching](change_window=true)? Analyst: Then I [just keep an eye on it](respond=watch). :: 1 -> 2
  number :: [More than twenty misses](failed_logins>20) on [a domain admin](admin=true) is [a forced password change](respond=reset) and [a page](notify=page). :: 1 & 2 -> 3 & 4
  unknown :: If [the login succeeded from another country](?condition), I [expire their password](respond=reset). :: 1 -> 2
  repair :: Ten gigs in, sorry, out, [ten gigs or more going out](outbound>=10), I [yank it off the wire](respond=isolate). :: 1 -> 2
  prohibit :: We're not allowed to [pull the plug on](respond=isolate) [a production server](asset=server) [during maintenance](change_window=true). :: 2 & 3 -> !1
  two :: If [it's a crit](severity=critical) I [hit PagerDuty](notify=page), anything else I [write up a Jira for the morning folks](notify=ticket). :: 1 -> 2; !1 -> 3
  none :: The vendor says you should auto-isolate on every medium. We'd have no company left. :: none
  temporal :: When [there's a ton coming down onto the box](inbound=heavy) I [babysit it](respond=watch) until [that dries up to a trickle](inbound=light). :: 1 -> (2 U 3)
  or :: [It's just a sandbox](asset=test_box), or [it's two or three fat-fingered logins](failed_logins=a handful), I [close it out](respond=close). :: 1 | 2 -> 3
  unknown :: On [a middle-of-the-road alert](severity=medium) I'll [Slack the user and ask](?action). :: 1 -> 2
  past :: I [left it for days to pick up](notify=ticket) since [it was only a medium](severity=medium) and [the guy had no special privileges](admin=false). :: 2 & 3 -> 1
  context :: Q: Would you ever [dismiss](respond=close) [a top-severity one](severity=critical)? A: No. Not ever, not on my own. :: 2 -> !1
  negation :: [Nothing on the change calendar](change_window=false) and [a server](asset=server) is [pulling down more than two gigs](inbound>2), that's [a ticket](notify=ticket). :: 1 & 2 & 3 -> 4
  none :: Honestly it's like four thousand alerts a night and a lot of Red Bull. :: none
  temporal :: Same host [throws a medium](severity=medium) three checks in a row, I [contain it](respond=isolate). :: 1 & X 1 & X X 1 -> X X 2
  unknown :: [An executive's](?condition) [laptop](asset=laptop), I [call the lead, wake her up](notify=page), whatever the severity. :: 1 & 2 -> 3
  unless :: I don't [wake anybody](notify=page) unless [it's flagged red, critical](severity=critical) or [we're bleeding data](outbound=heavy). :: !(2 | 3) -> !1
  number :: [Half a gig of egress at most](outbound<=0.5), meh, I [let it run and watch](respond=watch) rather than isolate. :: 1 -> 2
  context :: So picture [an account with the keys to the kingdom](admin=true). And [the failures are just pouring in](failed_logins=a flood). I'm [resetting that](respond=reset) before I finish my sentence. :: 1 & 2 -> 3
  and :: If it's neither [a server](asset=server) nor [an admin](admin=true), I [log it for tomorrow](notify=ticket) and [keep tabs on it](respond=watch). :: !1 & !2 -> 3 & 4
  none :: If I ran the place I'd take admin rights off every laptop, but nobody's asking me. :: none
  unknown :: [The CPU was pegged](?condition), so I [took it offline](respond=isolate). :: 1 -> 2
  temporal :: [Low-priority stuff](severity=low) I'll [close](respond=close) at some point, when I get around to it. :: 1 -> F 2
  negation :: [Anything that's not a lab machine](asset!=test_box) [gets walled off](respond=isolate) once [the alert goes critical](severity=critical). :: 1 & 3 -> 2
  always :: I always [cut a ticket](notify=ticket). If it's not written down it didn't happen. :: 1
