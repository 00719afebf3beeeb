name: equity desk trader
variables:
  move: {means: which way the share price is moving, values: [down, flat, up]}
  spread: {means: gap between bid and offer, unit: bp, words: {narrow: "< 3", wide: "> 40"}}
  volume: {means: shares traded today, unit: million, words: {thin: "< 0.2", heavy: "> 10"}}
  pnl: {means: my result on the position, values: [loss, even, profit]}
  news: {means: tone of the company's news, values: [bad, good]}
  to_close: {means: time until the market closes, unit: min, words: {short: "< 10", long: "> 240"}}
  limit: {means: I am within my risk limit, values: [true, false]}
decisions:
  position: {buy: buy more shares, hold: keep the position as it is, trim: sell part of the position, exit: sell the whole position}
  protect: {hedge: hedge the position, unhedged: stay unhedged}
phrases: |
  move=down :: the stock's tanking | it's heading south | the shares are taking a nosedive
  move=flat :: it's going sideways | the price is treading water | the ticker's going nowhere
  move=up :: it's rallying | the stock is on a tear | shares are ticking higher
  move!=down :: the stock isn't sliding
  spread=narrow :: bid and ask are almost touching | it's quoted a hair apart | a really tight market
  spread=wide :: you could drive a truck through the quote | the bid-ask has blown out | buyers and sellers are poles apart
  spread>20 :: the spread's over twenty basis points
  volume=thin :: hardly anything is changing hands | it trades by appointment | turnover has dried up
  volume=heavy :: huge size is going through | turnover is enormous | everybody's dealing in it
  pnl=loss :: I'm under water | I'm in the red on it | I've taken a bath
  pnl=even :: I've neither made nor lost | it's a wash for me | I'm back at scratch
  pnl=profit :: I'm in the black | sitting on a nice gain | I'm quids in
  pnl!=loss :: I'm not out of pocket
  news=bad :: a profit warning | the firm's hit by a scandal | grim headlines
  news=good :: earnings smashed forecasts | they've landed a huge contract | upbeat headlines
  to_close=short :: the closing bell's about to go | in the dying minutes of the session | right before the end of trading
  to_close=long :: just after the open | the whole session lies ahead | hours and hours till the bell
  limit=true :: I'm inside my risk allowance | I've still got room under my cap | risk has me in bounds
  limit=false :: I've breached | I've blown through my cap | I'm carrying more than risk allows
  position=buy :: load up | add to my holding | lifted the offer for more
  position=hold :: sit tight | neither add nor sell | stand pat
  position=trim :: take some off the table | lighten up a bit | offloaded a third
  position=exit :: dump the lot | get out completely | liquidate everything
  protect=hedge :: buy puts against it | offset it with futures | put on some downside cover
  protect=unhedged :: run it naked | go without cover | skip the protection
  ?condition :: interest rates are going up | the dollar is weak | my colleague made a profit | the bond market is closed | the dividend is due | the squawk box is loud | it's a tech stock | bonuses are announced | I skipped lunch | the client is on holiday
  ?action :: buy a round of drinks | read the annual report | call the analyst | sell my house | reboot the terminal | set a price alert | hold a meeting
---
name: small business loan officer
variables:
  score: {means: the applicant's credit score, unit: points, words: {poor: "< 550", excellent: "> 760"}}
  debt: {means: the applicant's existing debt, unit: kUSD, words: {little: "< 5", heavy: "> 250"}}
  amount: {means: amount requested, unit: kUSD, words: {small: "< 10", large: "> 500"}}
  collateral: {means: the applicant offers collateral, values: [true, false]}
  sales: {means: direction of the firm's sales, values: [shrinking, stable, growing]}
  age: {means: how long the firm has traded, unit: years, words: {young: "< 1", established: "> 10"}}
  arrears: {means: the applicant has missed repayments before, values: [true, false]}
decisions:
  verdict: {approve: grant the loan, counter: offer a smaller loan, refer: send it to the credit committee, reject: refuse the loan}
  rate: {raise: charge a higher interest rate, lower: charge a lower interest rate}
phrases: |
  score=poor :: his credit is shot | a subprime rating | the bureau score is in the gutter
  score=excellent :: gold-plated credit | her rating is top-notch | a stellar FICO
  score!=poor :: their credit isn't bad
  score>700 :: a score above 700
  debt=little :: they owe next to nothing | hardly any borrowings on the books | virtually debt-free
  debt=heavy :: they're in hock up to their necks | leveraged to the hilt | they owe money all over town
  amount=small :: they're only after pocket change | a tiny ask | she wants to borrow a trifle
  amount=large :: he's asking for millions | a whopper of an application | they want a seven-figure sum
  collateral=true :: she'll put up her house | it's secured on the premises | he's pledging the machinery
  collateral=false :: it would be unsecured | nothing to back it but his word | she has no assets to pledge
  sales=shrinking :: takings are dwindling | turnover's on the slide | they sell less every quarter
  sales=stable :: revenue has plateaued | takings are the same year in, year out | the top line holds level
  sales=growing :: business is booming more each month | turnover has doubled | revenue keeps climbing
  sales!=shrinking :: turnover isn't in decline
  age=young :: a start-up | they opened their doors last month | a fledgling outfit
  age=established :: a third-generation family firm | they've been going since the seventies | it's been around forever
  arrears=true :: he's defaulted in the past | she fell behind on her last loan | a history of skipped instalments
  arrears=false :: always paid on the dot | never a day late with an instalment | an unblemished repayment history
  verdict=approve :: give it the green light | sign off on the money | sanctioned the facility
  verdict=counter :: come back with a reduced sum | lend them half | propose less than they asked for
  verdict=refer :: let the panel decide | take it upstairs to committee | put it before the credit board
  verdict=reject :: knock it back | give it the thumbs down | show them out with nothing
  rate=raise :: add a risk premium | jack up the APR | price it dearer
  rate=lower :: shave the APR | give them keener pricing | knock a point off the interest
  ?condition :: the applicant is young | the premises are small | the staff are leaving | the applicant missed our meeting | the bank's profits are growing | it's a restaurant | the business plan has typos | he's wearing a suit | inflation is high | I'm below my target
  ?action :: visit the premises | offer a credit card | send a birthday card | ask for tax returns | open a savings account | phone their accountant | shred the file
---
name: home insurance claims handler
variables:
  cause: {means: cause of the damage, values: [fire, water, theft, storm]}
  size: {means: amount claimed, unit: GBP, words: {small: "< 300", large: "> 20000"}}
  receipts: {means: the claimant has proof of purchase, values: [true, false]}
  story: {means: the claimant's account is consistent, values: [true, false]}
  reported: {means: time between the loss and the report, unit: days, words: {prompt: "< 2", late: "> 60"}}
  history: {means: earlier claims by this person, unit: claims, words: {few: "< 2", many: "> 5"}}
  in_force: {means: the policy was in force, values: [true, false]}
decisions:
  claim: {pay: pay in full, partial: pay part, deny: refuse the claim}
  check: {adjuster: send someone to inspect, fraud: refer to the fraud team, photos: ask for photographs}
phrases: |
  cause=fire :: the kitchen went up in flames | a chip-pan blaze | it all burned
  cause=water :: a burst pipe | the bath overflowed | the washing machine flooded the place
  cause=theft :: a break-in | they were burgled | somebody nicked the telly
  cause=storm :: a gale took the tiles off | hurricane damage | the wind flattened the fence
  cause!=theft :: it's anything other than a burglary
  size=small :: it's for a few quid | a piddling sum | chicken feed
  size=large :: a six-figure loss | they want a small fortune | a big-ticket claim
  size>5000 :: they're claiming over five thousand
  receipts=true :: she kept the till slips | he's sent the original invoices | they can show they bought it
  receipts=false :: he threw the till slips out | nothing to show she ever bought it | the invoices are all lost
  story=true :: it all adds up | her version never varies | the details hang together
  story=false :: he keeps changing his tune | the tale's full of contradictions | first it was Monday, then Thursday
  reported=prompt :: they rang us the same night | notified straight away | she wasted no time telling us
  reported=late :: he sat on it for months | we only hear a year on | they took forever to notify
  history=few :: she's hardly ever claimed | it's his first time claiming | a near-empty claims record
  history=many :: a serial claimant | he puts one in every few months | she's a frequent flyer with our department
  history!=many :: they don't claim often
  in_force=true :: cover was live on the day | they were insured at the time | the policy was active
  in_force=false :: cover had lapsed | it happened before the start date | they'd already cancelled with us
  claim=pay :: settle for the whole amount | cough up every penny | honoured it entirely
  claim=partial :: meet them halfway | settle at a reduced figure | cover only some of it
  claim=deny :: repudiate | throw it out | they get nothing from us
  check=adjuster :: get a loss adjuster round | have a surveyor look it over | book a site visit
  check=fraud :: tip off special investigations | pass it to the counter-fraud people | flag it to the scam unit
  check=photos :: get them to send pics | request some snaps | have her email images
  ?condition :: the house is large | the claimant is crying | the premium is high | the neighbour has claimed too | the builder was late | the property is rented | they have a dog | my caseload is heavy | the form is handwritten | they've threatened to switch insurer
  ?action :: raise the premium | book them a hotel | send a renewal letter | pay my parking | recommend a plumber | record the call | ask for their postcode
---
name: recruiter screening applicants
variables:
  experience: {means: relevant work experience, unit: years, words: {little: "< 1", long: "> 10"}}
  salary: {means: salary the candidate asks for, unit: kEUR, words: {modest: "< 35", high: "> 110"}}
  references: {means: what the referees say, values: [poor, mixed, glowing]}
  degree: {means: the candidate has a degree, values: [true, false]}
  notice: {means: time until the candidate can start, unit: weeks, words: {soon: "< 2", late: "> 12"}}
  pool: {means: number of other applicants, unit: people, words: {few: "< 4", many: "> 100"}}
  punctual: {means: the candidate came on time, values: [true, false]}
decisions:
  next: {offer: offer the job, interview: invite to another interview, reserve: keep on a reserve list, reject: turn the candidate down}
  test: {set: set a work sample test, waive: skip the test}
phrases: |
  experience=little :: he's green | she has barely worked in the field | a total novice
  experience=long :: a seasoned veteran | decades in the trade | she's been round the block many times
  experience>5 :: over five years in the field
  salary=modest :: he'd come cheap | she's not asking for much | humble pay expectations
  salary=high :: he wants top dollar | her pay demands are astronomical | asking for the moon money-wise
  salary!=high :: the pay ask isn't excessive
  references=poor :: his old boss slated him | the referees warn me off | damning feedback from former employers
  references=mixed :: one referee's keen and the other isn't | some praise, some gripes from past managers | the references cut both ways
  references=glowing :: former bosses sing her praises | the referees rave | they can't speak highly enough of him
  references!=poor :: the references aren't bad
  degree=true :: a graduate | she's got a BSc | he finished uni
  degree=false :: he dropped out of college | she never went to university | high school is as far as he got
  notice=soon :: she can begin tomorrow | available immediately | he's free from Monday
  notice=late :: he's tied up for six months | she couldn't join until next year | an endless notice period
  pool=few :: hardly anyone else has applied | it's a two-horse race | CVs are like hen's teeth
  pool=many :: we're drowning in CVs | hundreds went for it | applicants are a dime a dozen
  pool!=many :: we haven't been flooded with applications
  punctual=true :: she arrived on the dot | he was there with minutes to spare | turned up when she said
  punctual=false :: he rolled in half an hour after the slot | she kept the panel waiting | a tardy arrival
  next=offer :: hire her | snap him up | send over a contract
  next=interview :: bring them back for round two | have her in for a further chat | line up a second meeting
  next=reserve :: keep him on the back burner | hold her as a fallback | waitlist them
  next=reject :: send a thanks-but-no-thanks | give him the brush-off | ruled her out
  test=set :: give a take-home exercise | have them do a trial task | assign a coding challenge
  test=waive :: let them off the exercise | not bother with the assessment | dispense with the trial task
  ?condition :: the interviewer was late | my own salary is modest | the CV is long | the candidate lives far away | she speaks Spanish | he wants to work remotely | the hiring manager is on leave | the referee is a professor | there's a gap in the CV | the job is temporary
  ?action :: offer a glass of water | rewrite the advert | reserve a meeting room | pay the travel costs | check their social media | give an office tour | test the microphone
---
name: primary teacher running a lesson
variables:
  noise: {means: noise in the classroom, unit: dB, words: {quiet: "< 45", loud: "> 75"}}
  grasp: {means: share of pupils who understand, unit: percent, words: {few: "< 25", most: "> 80"}}
  left: {means: time left in the lesson, unit: min, words: {little: "< 5", plenty: "> 35"}}
  energy: {means: the pupils' energy, values: [sleepy, settled, restless]}
  homework: {means: the homework was handed in, values: [true, false]}
  assistant: {means: a teaching assistant is in the room, values: [true, false]}
  subject: {means: subject being taught, values: [maths, reading, art]}
decisions:
  lesson: {advance: start the next topic, reteach: explain it again, quiz: test the class, pause: give a break}
  grouping: {alone: have them work individually, pairs: have them work in pairs}
phrases: |
  noise=quiet :: you could hear a pin drop | a hush over the room | not a murmur
  noise=loud :: I can't hear myself think | what a racket | it's bedlam, all shouting
  noise!=loud :: it's not too rowdy
  grasp=few :: a sea of blank faces | it's gone over nearly everyone's head | only one or two get it
  grasp=most :: the penny's dropped for nearly all | it has clicked with the bulk of them | hardly anyone is lost
  grasp<50 :: under half of them follow
  left=little :: the bell's about to go | we're nearly out of time | at the tail end of the period
  left=plenty :: we've only just begun | most of the hour is still to come | the bell is a long way off
  energy=sleepy :: they're all yawning | heads are drooping onto desks | the kids are half dozing
  energy=settled :: they're calm and composed | neither dozy nor fidgety | the class is on an even keel
  energy=restless :: they've got ants in their pants | bouncing off the walls | squirming in their seats
  energy!=sleepy :: they're not drowsy
  homework=true :: last night's worksheets are on my desk | they turned their assignments in | the take-home work came back
  homework=false :: the dog ate it | they've left their worksheets at home | the assignments never turned up
  assistant=true :: my TA is with me | the aide's on hand | I've got classroom support in
  assistant=false :: I'm the only adult | my aide is off sick | the TA's been pulled to another class
  subject=maths :: we're doing fractions | times tables | during numeracy
  subject=reading :: phonics | we're sounding out a storybook | in comprehension
  subject=art :: we've got the paints out | collage and clay | a drawing session
  subject!=maths :: any lesson but numeracy
  lesson=advance :: move on to new material | turn to the following unit | forge ahead with the syllabus
  lesson=reteach :: go over it once more | take it from the top | try putting it another way
  lesson=quiz :: spring a pop test on them | fire questions to check them | give a mini exam
  lesson=pause :: let them have a breather | five minutes' downtime | send them out for a run-around
  grouping=alone :: everyone does their own | set independent work | each child by themselves
  grouping=pairs :: buddy them up | put them in twos | get them with a partner
  ?condition :: I'm sleepy | the corridor is noisy | the head is in the room | the homework was hard | the projector's broken | little glue is left | it's a child's birthday | a parent has complained | it's the last week of term | someone has a nosebleed
  ?action :: take the register | hand out stickers | test the fire alarm | open a window | phone a parent | wipe the board | keep someone in at lunch
---
name: marking undergraduate essays
variables:
  argument: {means: quality of the argument, values: [weak, adequate, outstanding]}
  length: {means: length of the essay, unit: words, words: {short: "< 1200", long: "> 3500"}}
  typos: {means: spelling mistakes, unit: mistakes, words: {few: "< 3", many: "> 25"}}
  sources: {means: sources cited, unit: sources, words: {few: "< 3", many: "> 20"}}
  copied: {means: the text is plagiarised, values: [true, false]}
  late: {means: it was submitted after the deadline, values: [true, false]}
decisions:
  mark: {up: raise the mark, keep: leave the mark unchanged, down: lower the mark, fail: fail the essay}
  follow_up: {meet: ask the student to come and talk, second: get a second marker, redo: ask for a rewrite}
phrases: |
  argument=weak :: the reasoning doesn't hold water | a flimsy case | the thesis falls apart at a touch
  argument=adequate :: the reasoning is so-so | a passable case | the logic will do, no more
  argument=outstanding :: dazzling reasoning | the case it makes blew me away | a first-rate thesis
  argument!=weak :: the reasoning is at least passable
  length=short :: it's barely a page | way under the word count | a skimpy little piece
  length=long :: it goes on and on | War and Peace | far over the word limit
  length!=long :: it isn't overlong
  typos=few :: scarcely a misspelling | it's been proofread to near perfection | one slip of the keyboard at most
  typos=many :: riddled with misspellings | every other word is spelt wrong | the spellchecker would weep
  typos>10 :: more than ten misspellings
  sources=few :: a threadbare bibliography | they quote one book | next to no references
  sources=many :: the bibliography runs to pages | they've cited half the library | references galore
  sources!=few :: it's not short of references
  copied=true :: it's lifted from the web | a cut-and-paste job | cribbed from a classmate
  copied=false :: it's all her own work | an original piece | the similarity check comes back clean
  late=true :: it came in days overdue | he missed the cut-off | it limped in after the due date
  late=false :: it arrived ahead of time | she made the cut-off | handed in punctually
  mark=up :: bump the grade | give a few extra points | nudged it into a higher band
  mark=keep :: let the grade stand | stick with my score | neither add nor deduct
  mark=down :: dock some points | knock it back a band | take five off
  mark=fail :: flunk it | give it an F | refuse it a pass
  follow_up=meet :: call them in to office hours | have a word face to face | summon him for a chat
  follow_up=second :: have a colleague grade it too | get another pair of eyes on it | send it for double marking
  follow_up=redo :: make them do it over | request a resubmission | send it back for a fresh draft
  ?condition :: the title is long | the font is tiny | I'm marking late at night | the student is often absent | the sources are old | it has diagrams | I had an argument with the dean | the pile is huge | the topic bores me | the student is in first year
  ?action :: use a green pen | photocopy it | recommend a book | raise the blinds | rewrite the syllabus | make more coffee | write in the margin
---
name: reviewing flagged card payments
variables:
  amount: {means: size of the payment, unit: USD, words: {tiny: "< 3", large: "> 2000"}}
  channel: {means: how the card was used, values: [shop, online, cash_machine]}
  distance: {means: distance from the cardholder's home, unit: km, words: {near: "< 10", far: "> 1500"}}
  pace: {means: payments in the last hour, unit: payments, words: {few: "< 2", many: "> 10"}}
  known: {means: the cardholder has paid this merchant before, values: [true, false]}
  pin: {means: the right PIN was entered, values: [true, false]}
  lost: {means: the card has been reported lost, values: [true, false]}
decisions:
  payment: {allow: let the payment through, delay: hold the payment for review, decline: decline the payment}
  card: {block: cancel the card, text: send the holder a text message, call: telephone the holder}
phrases: |
  amount=tiny :: it's for a few cents | a one-dollar charge | mere pennies
  amount=large :: a huge splurge | thousands in one go | a big-money purchase
  amount>500 :: it's above five hundred dollars
  amount!=large :: it's not a big spend
  channel=shop :: at a till | an in-store purchase | over the counter at a supermarket
  channel=online :: on a website | e-commerce | an internet checkout
  channel=cash_machine :: at an ATM | the hole in the wall | a cashpoint withdrawal
  channel!=online :: it's not an internet purchase
  distance=near :: just down the road from where she lives | in his own neighbourhood | on their home turf
  distance=far :: on the other side of the world | oceans away from his address | half a continent from where she lives
  pace=few :: it's the only transaction this hour | the card's been practically idle | barely any activity lately
  pace=many :: a rapid-fire burst of charges | one swipe after another | the card's on a spree
  known=true :: it's her usual grocer | he buys there every week | a repeat merchant
  known=false :: a seller they've never dealt with | first time with this retailer | an unfamiliar vendor
  pin=true :: the four digits matched | they keyed the code correctly | PIN verified
  pin=false :: they fluffed the code | three bad tries on the keypad | the digits were wrong
  lost=true :: she rang to say she's mislaid it | he told us his wallet's gone missing | it's on the missing-cards list
  lost=false :: nobody has called it in as missing | there's no loss report on file
  payment=allow :: authorise it | let it go ahead | okayed the charge
  payment=delay :: park it in pending | put the charge on ice till I've looked | sit on it for a bit
  payment=decline :: bounce it | refuse the charge | knocked the transaction back
  card=block :: kill the plastic | put a permanent stop on the card | void the card
  card=text :: ping them an SMS | fire off a message to her mobile | texted him
  card=call :: give them a bell | get her on the phone | ring him up
  ?condition :: the card is about to expire | the account is overdrawn | the merchant is a large company | the holder is a student | I've lost my pass | it's in a foreign currency | the holder moved home recently | it's Black Friday | the card is a gold one | my queue is long
  ?action :: raise the credit limit | telephone the merchant | post a statement | waive the annual fee | cancel my meeting | offer travel insurance | add a note
