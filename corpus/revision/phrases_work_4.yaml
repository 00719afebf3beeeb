name: security operations alert analyst
variables:
  severity: {means: severity of the alert, values: [low, medium, critical]}
  origin: {means: where the login came from, values: [office, home, abroad]}
  failures: {means: failed login attempts, unit: attempts, words: {few: "< 3", many: "> 50"}}
  admin: {means: the account has administrator rights, values: [true, false]}
  outbound: {means: data leaving the machine, unit: MB, words: {little: "< 5", much: "> 2000"}}
  patched: {means: the machine has the latest updates, values: [true, false]}
  confirmed: {means: the user says the activity was theirs, values: [true, false]}
decisions:
  ticket: {dismiss: close the alert as harmless, watch: keep monitoring, escalate: pass it to a senior responder}
  contain: {isolate: disconnect the machine from the network, reset: reset the password, lock: disable the account}
phrases: |
  severity=low :: it's a minor one | bottom-tier alert | rated trivial
  severity=medium :: a middling alert | rated moderate | it's in the middle band
  severity=critical :: a sev one | top-priority alert | rated as bad as it gets
  severity!=critical :: it's below the top severity
  origin=office :: they signed in from HQ | the session starts at a desk in our building | an on-premises logon
  origin=home :: she's logging on from her flat | it's his household broadband | a WFH sign-in
  origin=abroad :: an overseas IP | it geolocates to another continent | signed in from a foreign country
  origin!=office :: the sign-in is off-site
  failures=few :: a single mistyped password | just one or two misses | hardly any rejected tries
  failures=many :: hundreds of wrong guesses | it's being brute-forced | an endless string of rejected sign-ins
  failures>10 :: more than ten bad passwords
  admin=true :: it's got root | a privileged user | that login holds the keys to the kingdom
  admin=false :: a bog-standard user | it's an unprivileged account | their elevated rights were stripped
  outbound=little :: a few kilobytes going out | barely any egress | uploads are negligible
  outbound=much :: it's shovelling gigabytes out | a massive upload | egress is off the charts
  outbound!=much :: it's not uploading a lot
  patched=true :: the box is fully up to date | every fix has been applied | it's on the current build
  patched=false :: it's months behind on fixes | running an ancient build | the updates were skipped
  confirmed=true :: she says yep, that was me | the owner vouches for it | he owns up to doing it
  confirmed=false :: he swears it wasn't him | the owner denies all knowledge | she disowns the activity
  ticket=dismiss :: mark it a false positive | write it off as noise | closed it out as benign
  ticket=watch :: keep an eye on it | keep tabs on things | sit and observe
  ticket=escalate :: kick it up to tier three | hand it to the incident lead | run it up the chain
  contain=isolate :: quarantine the host | yank its ethernet cable | cut the laptop off from the LAN
  contain=reset :: force new credentials | make her pick a fresh passphrase | rotate his password
  contain=lock :: suspend the user | deactivate the login | froze his account
  ?condition :: the user is on probation | the machine is slow | my manager is abroad | the disk is full | the backup failed | the email has an attachment | the licence has expired | the alert is a duplicate | it's Friday evening | the password is short
  ?action :: reset the router | update the firewall rules | book the user on a course | order a new laptop | write the weekly report | close the blinds | copy the logs
---
name: on-call engineer for a web service
variables:
  errors: {means: share of requests that fail, unit: percent, words: {low: "< 0.5", high: "> 10"}}
  latency: {means: response time, unit: ms, words: {fast: "< 100", slow: "> 2000"}}
  disk: {means: free disk space, unit: GB, words: {little: "< 2", plenty: "> 200"}}
  traffic: {means: requests per second, unit: requests, words: {light: "< 50", heavy: "> 5000"}}
  deployed: {means: time since the last release, unit: h, words: {recent: "< 1", old: "> 72"}}
  database: {means: the database is reachable, values: [true, false]}
  runbook: {means: there are written instructions for this alert, values: [true, false]}
decisions:
  fix: {rollback: go back to the previous version, restart: restart the service, wait: do nothing for now}
  capacity: {up: add servers, down: remove servers}
  people: {page: wake a colleague, solo: handle it alone}
phrases: |
  errors=low :: almost every call succeeds | only the odd 500 | failures are vanishingly rare
  errors=high :: it's spewing 500s | calls are bombing left and right | half the requests blow up
  errors>5 :: over five percent are failing
  latency=fast :: pages load in a blink | it's snappy | replies come back instantly
  latency=slow :: it's like wading through treacle | the site's laggy as anything | pages take an eternity
  latency!=slow :: it isn't sluggish
  disk=little :: the volume's almost full | the drive is chock-a-block | hardly a byte to spare
  disk=plenty :: the drive's mostly empty | terabytes going unused | oodles of storage left
  traffic=light :: barely anyone's on the site | hits are just dribbling in | we have next to no visitors
  traffic=heavy :: we're getting slammed | a stampede of users | the whole internet's hitting us
  traffic!=heavy :: we're not being hammered
  deployed=recent :: somebody just shipped | right after a push to prod | the new build went live minutes ago
  deployed=old :: nothing's shipped in weeks | the last push was way back | prod hasn't been touched for a month
  database=true :: Postgres answers | the DB is up | I can connect to the datastore
  database=false :: the DB has fallen over | connection refused from Postgres | the datastore's gone dark
  runbook=true :: there's a playbook for it | the wiki spells out the steps | somebody documented what to do
  runbook=false :: it's undocumented | the wiki has zilch on it | nobody ever wrote the steps down
  fix=rollback :: revert | undo the deploy | put yesterday's build back
  fix=restart :: bounce it | turn it off and on again | cycled the process
  fix=wait :: sit on my hands | see if it blows over | ride it out
  capacity=up :: spin up more boxes | scale out | throw extra nodes at it
  capacity=down :: shrink the fleet | scale in | retire a few instances
  people=page :: get a teammate out of bed | buzz the secondary | drag someone else in
  people=solo :: sort it out by myself | let the others sleep | go it on my own
  ?condition :: my home wifi is slow | memory is running out | the certificate has expired | the manager is unreachable | the cloud bill is high | the tests are flaky | it's three in the morning | the code is ugly | the CPU is hot | a customer has tweeted
  ?action :: restart my laptop | update the status page | clear the cache | write a postmortem | add a dashboard | go back to the office | renew the domain
---
name: support agent on a shop's helpline
variables:
  tone: {means: the caller's tone, values: [friendly, worried, furious]}
  issue: {means: what the call is about, values: [billing, delivery, fault]}
  hold: {means: how long the caller waited on hold, unit: min, words: {short: "< 1", long: "> 20"}}
  tenure: {means: how long they have been a customer, unit: years, words: {new: "< 0.5", loyal: "> 5"}}
  verified: {means: the caller passed the identity check, values: [true, false]}
  warranty: {means: the product is under warranty, values: [true, false]}
decisions:
  remedy: {refund: give the money back, replace: send a replacement, voucher: offer store credit, decline: offer nothing}
  call: {transfer: transfer to a supervisor, callback: arrange to ring later, end: end the call}
phrases: |
  tone=friendly :: she's sweet as pie | he's all warmth and jokes | a lovely, pleasant caller
  tone=worried :: he sounds anxious | she's fretting | there's a nervous wobble in his voice
  tone=furious :: he's hit the roof | screaming down the line | she's hopping mad
  tone!=furious :: they aren't raging
  issue=billing :: they've been charged twice | a query on the invoice | something odd on the statement from us
  issue=delivery :: the parcel never showed up | it's about the courier | a where's-my-order call
  issue=fault :: the thing's packed in | it won't switch on | they're ringing about a dud
  issue!=billing :: it's nothing to do with charges
  hold=short :: they got straight through | I picked up on the first ring | barely any time in the queue
  hold=long :: they've sat through an hour of muzak | she was left hanging on for yonks | he's been queuing half the morning
  hold>10 :: they held for over ten minutes
  tenure=new :: they signed up last week | it's their very first order | a newcomer to us
  tenure=loyal :: she's been with us for donkey's years | a customer of decades' standing | an old faithful
  tenure!=new :: they're no newcomer
  verified=true :: they got through security | all the ID questions answered right | I've established she's who she says
  verified=false :: he flunked the security questions | she can't prove who she is | wrong date of birth and wrong passcode
  warranty=true :: it's still covered | the guarantee has months to run | within the cover period
  warranty=false :: the guarantee has lapsed | cover ran out last spring | they voided the guarantee
  remedy=refund :: reimburse them | put it back on their card | paid her back in full
  remedy=replace :: ship a new one | swap it out | get another unit in the post
  remedy=voucher :: give a gift card | issue a coupon | something to spend with us next time
  remedy=decline :: tell them tough luck | they don't get a bean | no compensation from me
  call=transfer :: put them through to my team leader | hand it to the floor manager | get my boss on
  call=callback :: promise to phone tomorrow | book a slot to get back to them | say I'll ring back
  call=end :: hang up | put the phone down | terminated the conversation
  ?condition :: my supervisor is furious | the line is crackly | the product is large | I have been here for years | the caller is elderly | my system is down | they mention a competitor | the product was a gift | my stats are poor | there's a baby crying in the background
  ?action :: send a survey | read the privacy notice | transfer to another desk chair | update their address | upsell the premium plan | mute my mic | replace my headset
---
name: order picker in a warehouse
variables:
  bin: {means: items left in the bin, unit: items, words: {few: "< 3", many: "> 40"}}
  shelf: {means: shelf the item is on, values: [bottom, middle, top]}
  fragile: {means: the item is fragile, values: [true, false]}
  barcode: {means: the barcode scans, values: [true, false]}
  cart: {means: how full my cart is, unit: percent, words: {empty: "< 10", full: "> 90"}}
  cutoff: {means: time until the truck leaves, unit: min, words: {short: "< 15", long: "> 120"}}
  packaging: {means: state of the item's box, values: [perfect, dented, torn]}
decisions:
  pick: {take: put the item in the cart, skip: move on without the item, report: report it to inventory control}
  route: {pack: go to the packing station, carry_on: go to the next location}
  aid: {ladder: use a ladder, buddy: ask a co-worker to help}
phrases: |
  bin=few :: the slot's been picked nearly clean | there's just one rattling round the bin | slim pickings in the location
  bin=many :: the slot is overflowing | heaps of them in there | the location's just been stuffed with stock
  bin<10 :: fewer than ten in the slot
  shelf=bottom :: it's down by my ankles | floor level | I have to crouch for it
  shelf=middle :: at waist height | halfway up the rack | on the centre tier
  shelf=top :: way above my head | the uppermost tier | right up by the ceiling
  shelf!=top :: it's below the highest tier
  fragile=true :: wine glasses | it'd shatter if you sneezed | a handle-with-care job
  fragile=false :: it's tough as old boots | unbreakable stuff | you could drop-kick it and it'd be fine
  barcode=true :: the gun reads it first go | I get a good beep | the label registers
  barcode=false :: the gun can't read it | the code's too smudged to register | a no-read
  cart=empty :: there's nothing on my trolley yet | my totes are bare | I've barely put a thing in the buggy
  cart=full :: my trolley's piled high | I can't cram another thing on | the totes are bursting
  cart!=full :: there's still room on my trolley
  cutoff=short :: the lorry's about to pull out | it's down to the wire for dispatch | the driver's already revving to go
  cutoff=long :: the trailer's not off for hours | all the time in the world before dispatch | departure is ages away
  packaging=perfect :: the carton's pristine | mint packaging | not a mark on the box
  packaging=dented :: a corner's been bashed in | there's a ding in the carton | the box is a bit stoved in
  packaging=torn :: the cardboard's ripped | there's a gash through the box | the carton has been shredded open
  packaging!=perfect :: the carton is damaged
  pick=take :: chuck it in the tote | load it on my trolley | bagged it for the order
  pick=skip :: pass over that line | leave it behind | go on minus that one
  pick=report :: flag it to the stock team | tell the inventory clerk | raise it with stock control
  route=pack :: head over to the packers | drop off at pack-out | make for the packing benches
  route=carry_on :: on to the following slot | press on down my list | walk to the next pick face
  aid=ladder :: fetch the steps | climb the rungs | get the stepladder out
  aid=buddy :: get a mate to lend a hand | shout for a second pair of hands | rope in another picker
  ?condition :: the cart has a squeaky wheel | the shelf is dusty | the rubbish bin is full | the item is expensive | the truck is dented | my feet ache | the aisle is cold | my scanner battery is low | I'm behind on my rate | it's a gift order
  ?action :: put on gloves | report sick | go to the canteen | sweep the aisle | oil the cart | swap my scanner | ask for a raise
---
name: freight forwarder booking a shipment
variables:
  deadline: {means: time until the goods are needed, unit: days, words: {tight: "< 3", loose: "> 40"}}
  value: {means: value of the goods, unit: USD, words: {low: "< 1000", high: "> 100000"}}
  volume: {means: size of the shipment, unit: m3, words: {small: "< 1", bulky: "> 30"}}
  perishable: {means: the goods can spoil, values: [true, false]}
  papers: {means: the customs paperwork is complete, values: [true, false]}
  port: {means: situation at the port, values: [flowing, congested, closed]}
  rate: {means: the carrier's quoted price, unit: USD, words: {cheap: "< 800", steep: "> 6000"}}
decisions:
  mode: {air: send by air, sea: send by sea, rail: send by rail, road: send by road}
  quote: {accept: accept the quote, haggle: negotiate the price, shop: ask other carriers}
phrases: |
  deadline=tight :: they need it yesterday | a rush job | the consignee is screaming for it by tomorrow
  deadline=loose :: there's no hurry whatsoever | it isn't wanted till next year | months of slack
  deadline<7 :: due in under a week
  value=low :: a box of cheap tat | the cargo's worth peanuts | near-worthless stuff
  value=high :: the cargo's worth a fortune | a consignment of diamonds | millions on the commercial invoice
  volume=small :: it would fit in a shoebox | one little carton | a tiny consignment
  volume=bulky :: it fills several containers | an enormous consignment | it takes up a barn's worth of space
  volume!=bulky :: it's not a big consignment
  perishable=true :: fresh strawberries | it'll go off in a week | chilled fish
  perishable=false :: it keeps forever | nuts and bolts | nothing in it can rot
  papers=true :: the docs are all in order | every form's signed and stamped | the declaration has all its i's dotted
  papers=false :: the certificate of origin is missing | there are gaps in the declaration | we're still chasing documents
  port=flowing :: the terminal's running like clockwork | ships berth on arrival | no hold-ups on the quay
  port=congested :: vessels are queuing at anchor | the terminal's gridlocked | a logjam on the docks
  port=closed :: the harbour has shut | all dock operations are suspended | the terminal gates are padlocked
  port!=closed :: the harbour is still operating
  rate=cheap :: the line's offering a bargain | they quote rock bottom | the freight costs buttons
  rate=steep :: the quote is daylight robbery | the line wants a king's ransom | extortionate freight charges
  mode=air :: fly it | stick it on a plane | book belly space on a flight
  mode=sea :: put it on the water | ocean freight | it goes on a boat
  mode=rail :: put it on a train | book wagon space | use the railway
  mode=road :: truck it | get a haulier to drive it | it goes by lorry
  quote=accept :: take their offer | shake on it | agreed to the figure
  quote=haggle :: beat them down | ask them to sharpen their pencil | dicker over it
  quote=shop :: ring round the competition | get rival bids | see what the other lines charge
  ?condition :: the goods are flammable | the exchange rate is poor | the customer pays late | the airport is closed | the carrier is a small firm | import duty is high | my printer is out of paper | the sea is rough | the goods are second-hand | it's month end
  ?action :: insure the cargo | send an invoice | track the container | negotiate my salary | fumigate the pallets | visit the customer | relabel the boxes
---
name: dispatching field couriers
variables:
  backlog: {means: jobs waiting to be assigned, unit: jobs, words: {few: "< 3", many: "> 25"}}
  riders: {means: riders who are free, unit: riders, words: {few: "< 2", many: "> 10"}}
  distance: {means: distance from the rider to the pickup, unit: km, words: {near: "< 1", far: "> 8"}}
  experienced: {means: the rider is experienced, values: [true, false]}
  weather: {means: the weather, values: [sunny, rainy, snowy]}
  ready: {means: the parcel is ready for collection, values: [true, false]}
  answering: {means: the rider answers the radio, values: [true, false]}
decisions:
  job: {assign: give the job to this rider, reassign: move the job to another rider, bundle: combine it with another job, cancel: cancel the job}
  bonus: {raise: raise the riders' bonus, cut: lower the riders' bonus}
phrases: |
  backlog=few :: the board's practically clear | only a job or two pending | hardly any dockets to hand out
  backlog=many :: we're snowed under with bookings | dockets are stacking up | a mountain of unallocated work
  backlog!=many :: the board isn't swamped
  riders=few :: nearly everybody's already out on a run | I've just one body spare | I'm scraping the barrel for couriers
  riders=many :: couriers are ten a penny | loads of them sitting about idle | a whole pack is waiting for work
  riders>5 :: more than five couriers available
  distance=near :: he's practically outside the sender's door | she's a block from the collection | a hop and a skip from the pickup
  distance=far :: he's right across town from it | she's miles from the sender | the collection is a real schlep for him
  distance!=far :: the pickup isn't a long way for her
  experienced=true :: an old hand | she's been doing this fifteen years | he knows the ropes
  experienced=false :: a rookie | he's wet behind the ears | it's her first week
  weather=sunny :: not a cloud in the sky | glorious out | the sun's cracking the flags
  weather=rainy :: it's tipping it down | drizzle | cats and dogs out there
  weather=snowy :: flakes are coming down | a blizzard | the white stuff is falling
  weather!=sunny :: the sun isn't out
  ready=true :: it's boxed and sitting at reception | the sender says come and get it | the package is good to go
  ready=false :: they're still wrapping it | the sender needs more time | the package has yet to be made up
  answering=true :: he comes straight back to me | she picks up | I can raise him
  answering=false :: radio silence | he's gone off the air | she ignores my calls
  job=assign :: put this one on it | it's his | hand her the docket
  job=reassign :: give it to somebody else | take it off him for another courier | switch riders
  job=bundle :: double it up | piggyback it on another run | lump the two drops together
  job=cancel :: scrub the booking | bin the order | called the whole thing off
  bonus=raise :: sweeten the pot | bump the incentive | pay a bigger top-up
  bonus=cut :: trim the incentive | pare back the extra pay | make the top-up smaller
  ?condition :: the rider is hungry | the parcel is heavy | the customer doesn't answer | the drop-off is far from the pickup | I'm new to dispatching | the bike has a puncture | the lift is out of order | it's a cash job | the client is a law firm | there's a marathon on
  ?action :: give the rider a jacket | cancel my leave | raise an invoice | apologise to the client | check the map | hire a mechanic | turn the radio down
---
name: moderating posts on a forum
variables:
  content: {means: what kind of post it is, values: [advert, insult, joke, question]}
  reports: {means: times the post was reported, unit: reports, words: {few: "< 2", many: "> 15"}}
  account_age: {means: age of the poster's account, unit: days, words: {new: "< 3", old: "> 1000"}}
  warned: {means: the poster has been warned before, values: [true, false]}
  on_topic: {means: the post fits the thread's subject, values: [true, false]}
  length: {means: length of the post, unit: words, words: {short: "< 10", long: "> 600"}}
decisions:
  post: {approve: leave the post up, edit: edit the post, remove: delete the post, move: move it to another section}
  user: {ban: ban the poster for good, mute: silence the poster for a while}
phrases: |
  content=advert :: someone flogging sunglasses | a sales pitch | it's plugging their shop
  content=insult :: name-calling | he calls her a moron | a personal put-down
  content=joke :: a harmless pun | it's a gag | a knock-knock one-liner
  content=question :: they're asking how to do something | a request for advice | somebody wants to know a thing
  content!=advert :: it's not selling anything
  reports=few :: hardly anyone has flagged it | one lone complaint | barely a flag on it
  reports=many :: flags are pouring in | everyone and his dog has complained | dozens have hit the report button
  reports>5 :: flagged more than five times
  account_age=new :: they registered this morning | a freshly minted profile | joined five minutes ago
  account_age=old :: a member since the dawn of time | one of the forum's old-timers | the profile dates back a decade
  account_age!=new :: it's not a brand-new profile
  warned=true :: he's already had a strike | we've told her off once | they're on a yellow card
  warned=false :: a spotless history with the mods | it's the first time we've had to speak to him | zero strikes
  on_topic=true :: it's relevant | it speaks to what's being discussed | squarely about the matter in hand
  on_topic=false :: it goes off on a tangent | it derails the discussion | totally unrelated to the thread
  length=short :: a three-word reply | just "lol" | barely a sentence
  length=long :: a wall of text | they've written a novel | it goes on for screens and screens
  post=approve :: let it stand | it stays | okay it as written
  post=edit :: snip out the bad bit | reword it | star out a few words
  post=remove :: nuke it | take it down | zapped the comment
  post=move :: shift it to a different board | relocate it | rehome it in another subforum
  user=ban :: show him the door permanently | permaban | boot them forever
  user=mute :: give her a time-out | gag him for a day | a week in the sin bin
  ?condition :: the thread is old | the post is in French | the post has a picture | the poster is a friend of mine | the spelling is bad | the other moderator was warned | it has lots of likes | the server is slow | it's after midnight | the username is long
  ?action :: pin the post | delete my browser history | reply with a link | edit the forum rules | give the poster a badge | ask the site owner | log off
