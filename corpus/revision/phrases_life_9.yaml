name: investor in a trust game
variables:
  returned: {means: share the partner returned last round, unit: percent, words: {little: "< 15", half: "45..55", most: "> 75"}}
  reputation: {means: the partner's reputation, values: [bad, unknown, good]}
  human: {means: the partner is a real person, values: [true, false]}
  promise: {means: the partner promised to repay, values: [true, false]}
  again: {means: I will meet this partner again, values: [true, false]}
  face: {means: the partner's expression, values: [smiling, neutral, frowning]}
  endowment: {means: money I start with, unit: tokens, words: {small: "< 5", large: "> 50"}}
  sorry: {means: the partner apologised, values: [true, false]}
decisions:
  send: {all: send everything, some: send a part, nothing: send nothing}
  partner: {keep: keep this partner, replace: ask for a new partner}
  message: {thank: thank the partner, warn: warn the partner}
phrases: |
  returned=little :: they kept almost all of it | I got crumbs back | he stiffed me last round
  returned=half :: they split it down the middle | she went fifty-fifty with me | I got an even share back
  returned=most :: they gave me back the lion's share | she kept hardly any for herself | nearly all of it came back to me
  returned!=little :: they weren't stingy in paying back
  reputation=bad :: he's a known cheat | their rating is one star | other players say she can't be trusted
  reputation=unknown :: they've no track record | I've heard nothing about him | she's unrated
  reputation=good :: they come with glowing reviews | he's known to be honest | everyone vouches for her
  reputation!=bad :: there's nothing against their name | he isn't known as a cheat
  human=true :: it's another student on the other end | I'm paired with flesh and blood | a live participant is playing
  human=false :: it's a bot | I'm playing the computer | an algorithm is on the other side
  promise=true :: he gave me his word | she swore I'd get it back | they pledged to return my share
  promise=false :: they made no commitment | he gave no assurances | she wouldn't give her word
  again=true :: we've more rounds together | it's a repeated pairing | our paths will cross later
  again=false :: it's a one-shot | this is our last encounter | I'll never see them after this
  face=smiling :: she's beaming in the photo | he has a big grin
  face=neutral :: he's deadpan | her face is blank
  face=frowning :: he's scowling | her brow is knitted | they glower at the camera
  endowment=small :: I'm handed a paltry sum | I begin with hardly anything
  endowment=large :: I'm staked generously | I begin with a big pot
  sorry=true :: they said sorry | he asked my forgiveness | she wrote 'my bad'
  sorry=false :: they showed no remorse | not a word of regret from him
  send=all :: hand over the lot | invest every last token | entrust them with the whole amount
  send=some :: transfer a portion | risk a few tokens and keep the rest | invest half
  send=nothing :: keep it all for myself | don't part with a penny | invest zero
  partner=keep :: stay paired with them | carry on with the same player
  partner=replace :: ditch them for someone else | request a rematch with a different player
  message=thank :: type cheers | tell them I appreciate it
  message=warn :: tell them it's their last chance | threaten to stop investing
  ?condition :: the partner is a woman | my reputation is good | the experimenter apologised | the partner types slowly | the partner is my age | the money is tripled | the photo is blurry | the partner lives abroad | I'm in a cubicle | the session started late | I study economics
  ?action :: ask the partner's name | send a friend request | thank the experimenter | rate their attractiveness | choose an avatar | keep the receipt | read the rules again | use a calculator
---
name: responder in an ultimatum game
variables:
  share: {means: share offered to me, unit: percent, words: {low: "< 20", equal: "48..52", high: "> 65"}}
  pie: {means: total amount to divide, unit: euros, words: {small: "< 3", large: "> 100"}}
  intended: {means: the proposer chose the offer freely, values: [true, false]}
  anonymous: {means: my identity is hidden, values: [true, false]}
  feeling: {means: how I feel, values: [angry, indifferent, pleased]}
  trend: {means: this offer compared with the previous one, values: [worse, same, better]}
  earned: {means: the proposer earned the role, values: [true, false]}
  timer: {means: time left to respond, unit: s, words: {short: "< 3", long: "> 40"}}
decisions:
  response: {accept: accept the offer, reject: reject the offer}
  threshold: {raise: raise the minimum I will accept, keep: keep my minimum, lower: lower the minimum I will accept}
phrases: |
  share=low :: they toss me scraps | it's ninety-ten in their favour | my cut is derisory
  share=equal :: it's even-steven | we'd each get the same | a straight half-and-half
  share=high :: they give me the bigger slice | I'd get far more than them | my cut is most of the pot
  share!=low :: my cut isn't miserly
  share<30 :: I'm offered under 30 percent
  pie=small :: we're splitting loose change | the whole pot is trivial | there's only a coin or two on the table
  pie=large :: we're splitting serious money | the whole pot is a week's wages | it's a high-stakes round
  intended=true :: they picked that split on purpose | it was entirely his own decision | she could have offered whatever she liked
  intended=false :: a dice roll set the split | their hands were tied | he was forced to offer that
  anonymous=true :: they don't know who I am | I'm just a number to them | I'm incognito
  anonymous=false :: my name is on their screen | we're sitting face to face | they know it's me
  feeling=angry :: my blood's boiling | I'm livid | it really ticks me off
  feeling=indifferent :: I couldn't care less | I feel nothing either way | meh
  feeling=pleased :: I'm chuffed | it makes me happy | I'm tickled pink
  feeling!=angry :: I'm not annoyed | I've kept my temper
  trend=worse :: it's stingier than last time | the offers have gone downhill | I'm getting less than before
  trend=same :: it's a repeat of the last split | identical to what they offered before
  trend=better :: they've sweetened it | it's a step up from last round | they've improved on the earlier split
  trend!=worse :: it's at least as good as last time
  earned=true :: he won the quiz to be the one dividing | she got the job on merit
  earned=false :: roles were drawn from a hat | he's the divider by pure luck
  timer=short :: the countdown's almost at zero | I have a split second to answer
  timer=long :: the countdown has barely started | I've ages to answer
  response=accept :: take the money | go along with the split | click agree | swallowed it
  response=reject :: veto it | tell them to shove it | make sure we both get nothing | turned it down
  threshold=raise :: get pickier | set my bar higher | insist on more in future
  threshold=keep :: hold the same cut-off | leave my bar where it is
  threshold=lower :: get less fussy | drop my bar | settle for less from now on
  ?condition :: the proposer is angry | the proposer is older than me | the offer is shown as a pie chart | the proposer took a long time | the money is in cash | my friend got a better partner | I'm in a scanner | the proposer's name is foreign | the instructions are hidden | I skipped breakfast | it's a Monday
  ?action :: rate the fairness | raise my hand | accept the cookies banner | lower my chair | guess the proposer's age | write a comment | give a saliva sample | check the time
---
name: public goods game
variables:
  others: {means: what the others contributed, unit: tokens, words: {little: "< 3", much: "> 16"}}
  mine: {means: what I contributed last round, unit: tokens, words: {little: "< 3", much: "> 16"}}
  freerider: {means: someone contributed nothing, values: [true, false]}
  punished: {means: I was punished last round, values: [true, false]}
  group: {means: group size, unit: players, words: {small: "< 4", large: "> 15"}}
  visible: {means: contributions are public, values: [true, false]}
  round: {means: stage of the game, values: [first, middle, last]}
  chat: {means: we can talk to each other, values: [true, false]}
decisions:
  give: {more: contribute more, same: contribute the same, less: contribute less, zero: contribute nothing}
  sanction: {punish: punish a player, reward: reward a player, neither: leave the others alone}
phrases: |
  others=little :: the rest were tight-fisted | my groupmates barely chipped in | everyone else put in a token effort at best
  others=much :: the rest dug deep | my groupmates were really generous | everybody else put in nearly all they had
  mine=little :: I was a cheapskate last time | I hardly chipped in before | my last donation was tiny
  mine=much :: I gave nearly everything last time | my previous donation was hefty | I was very generous before
  others!=little :: the rest weren't stingy
  freerider=true :: there's a freeloader | one guy put in zilch | somebody's sponging off the rest of us
  freerider=false :: everyone chipped in something | there are no spongers | not one player gave zero
  punished=true :: I just got fined | someone docked my points | they slapped me with a penalty
  punished=false :: I got off scot-free | nobody fined me | I escaped any penalty
  group=small :: there's only a trio of us | it's a tiny team | just me and one other
  group=large :: there are dozens of us | the whole lecture hall shares one pot | it's a huge team
  visible=true :: everyone sees who gave what | donations are posted by name | it's all out in the open
  visible=false :: donations are secret | no one can tell what I put in | the amounts stay private
  round=first :: on the opening round | right at the outset | before there's any history
  round=middle :: partway through | around the halfway mark
  round=last :: on the final round | it's the closing period | there are no rounds after this
  round!=last :: there are more rounds to come | it's not the closing period yet
  chat=true :: the chat box is enabled | we're allowed to confer | we can discuss it first
  chat=false :: communication is banned | we have to stay silent | there's no way to message the others
  give=more :: up my donation | chip in extra | put a bigger share in the pot
  give=same :: repeat my donation | put in what I did before | leave my amount unchanged
  give=less :: scale back my donation | chip in a bit fewer | hold more back than before
  give=zero :: free-ride completely | keep every token | don't put a thing in
  sanction=punish :: fine him | dock their points | pay to make her suffer
  sanction=reward :: give them a bonus | send her extra points as thanks
  sanction=neither :: live and let live | hand out no fines or bonuses
  ?condition :: the others are students | someone left the room | the group is all male | the multiplier is high | someone is typing loudly | the pot goes to charity | I was late last week | my screen is small | the tokens are gold | the software crashed | I know the experimenter
  ?action :: predict the average | vote for a leader | talk to the experimenter | contribute a comment to the survey | change my nickname | take notes | leave the lab | open the window
---
name: repeated prisoner's dilemma
variables:
  their_last: {means: the partner's last move, values: [cooperated, defected]}
  my_last: {means: my last move, values: [cooperated, defected]}
  betrayals: {means: times the partner has defected, unit: times, words: {few: "< 2", many: "> 8"}}
  score: {means: my score against the partner's, values: [behind, level, ahead]}
  noise: {means: moves are sometimes flipped by mistake, values: [true, false]}
  temptation: {means: payoff for defecting alone, unit: points, words: {small: "< 4", large: "> 20"}}
  continuing: {means: chance that the game continues, unit: percent, words: {low: "< 20", high: "> 85"}}
  friend: {means: the partner is my friend, values: [true, false]}
decisions:
  move: {cooperate: cooperate, defect: defect}
  pairing: {stay: keep playing with this partner, exit: leave the game}
  strategy: {keep: keep my strategy, change: change my strategy}
phrases: |
  their_last=cooperated :: they played nice last round | he just kept faith with me | she stayed loyal last time
  their_last=defected :: they stabbed me in the back | he just ratted me out | she sold me down the river
  my_last=cooperated :: I played nice last round | I kept faith the time before | I was the loyal one just now
  my_last=defected :: I double-crossed them last round | I just snitched | I shafted him the time before
  betrayals=few :: they've hardly ever crossed me | her record is almost spotless | he's cheated once at most
  betrayals=many :: he's a serial backstabber | she's crossed me again and again | I've lost count of their betrayals
  betrayals>3 :: they've cheated more than 3 times
  score=behind :: they've out-earned me | I'm lagging on points | he has the bigger total
  score=level :: our totals match | we're tied | neither of us has the edge
  score=ahead :: I've out-earned them | I'm in front on points | she's trailing me
  score!=behind :: I've at least as many points as they do | I'm not trailing
  noise=true :: the computer occasionally reverses a choice | what you press isn't always what gets sent | there's a trembling hand built in
  noise=false :: choices always go through as made | what you press is what they get | no glitches ever alter a move
  temptation=small :: cheating barely pays | there's little to gain by betraying | the snitch's bonus is negligible
  temptation=large :: cheating pays a fortune | the snitch's bonus is huge | betrayal is very lucrative
  continuing=low :: this is probably the final round | it's likely to end any moment | another round is doubtful
  continuing=high :: it'll almost surely go on | another round is all but guaranteed | it's very unlikely to end now
  friend=true :: I'm paired with my buddy | it's my best mate on the other side | we're old pals
  friend=false :: I'm paired with a total stranger | I've never met the other player
  move=cooperate :: play nice | keep faith with them | extend an olive branch | stay loyal
  move=defect :: betray them | rat him out | go for the double-cross | screwed her over
  pairing=stay :: remain in the match | go another round with them | stick with this opponent
  pairing=exit :: opt out | quit the match | walk off with what I have
  strategy=keep :: stick to my system | carry on with the same approach
  strategy=change :: rethink my approach | try a different tack | overhaul my game plan
  ?condition :: the partner answers quickly | the partner is wearing a hat | the room is noisy | the experimenter is my friend | the payoff table is confusing | my last click was slow | I've read about game theory | the partner is in another city | the buttons are unlabelled | I'm thirsty | it's nearly lunchtime
  ?action :: send an emoji | study the payoff table | change my seat | guess who it is | leave a review | keep a log | ask for a pen | crack my knuckles
---
name: berry patch foraging task
variables:
  yield: {means: berries from the last pick, unit: berries, words: {low: "< 3", high: "> 12"}}
  travel: {means: travel time to the next bush, unit: s, words: {short: "< 2", long: "> 12"}}
  stayed: {means: time spent at this bush, unit: s, words: {short: "< 3", long: "> 30"}}
  world: {means: richness of the whole field, values: [poor, average, rich]}
  predator: {means: a predator is near, values: [true, false]}
  basket: {means: how full my basket is, unit: percent, words: {empty: "< 10", full: "> 90"}}
  rival: {means: another forager is at this bush, values: [true, false]}
  visited: {means: I have been to this bush before, values: [true, false]}
decisions:
  act: {pick: keep picking here, move: move to another bush, hide: hide, home: take the berries home}
  clicking: {faster: click faster, slower: click more slowly}
phrases: |
  yield=low :: that grab got me next to nothing | slim pickings this time | I only got a berry or two
  yield=high :: that grab was a bumper haul | I just got a great fistful | the last click gave loads
  yield<6 :: I got fewer than 6 berries that time
  travel=short :: the next shrub is a hop away | I can be at another in no time | moving on takes an instant
  travel=long :: it's a slog to the next shrub | getting to another takes forever | the walk between patches is endless
  stayed=short :: I've only just arrived | I got to this shrub a second ago | I've barely started here
  stayed=long :: I've lingered here for ages | I've overstayed at this shrub | I've been on this patch an eternity
  world=poor :: the whole map is barren | every patch round here is meagre | it's a lean environment
  world=average :: the map is middling overall | a typical sort of environment
  world=rich :: the whole map is dripping with fruit | it's a land of plenty | every patch is laden
  world!=poor :: the environment isn't barren | the map is at least middling
  predator=true :: the wolf is prowling close by | a hawk's circling right overhead | something that eats me has appeared
  predator=false :: the coast is clear | the wolf has gone | nothing's hunting me
  basket=empty :: I've gathered hardly anything | I can see the bottom of my punnet | my bag has nothing in it
  basket=full :: my punnet's brimming | I can't carry much more | my bag is heaped to the top
  rival=true :: someone else is stripping the same shrub | I have competition on this patch | another player muscles in
  rival=false :: I've got the shrub to myself | no one else is on this patch
  visited=true :: I've already picked here once | it's a return trip to this shrub | I'm back on an old patch
  visited=false :: it's my first time on this patch | this shrub is new to me
  act=pick :: carry on harvesting | milk this patch some more | stay and gather
  act=move :: seek pastures new | abandon this patch for the next | try a different shrub
  act=hide :: take cover | duck out of sight | lie low
  act=home :: carry my haul back to base | return to the nest to unload
  clicking=faster :: hammer the mouse | tap quicker | speed up my presses
  clicking=slower :: tap at a more leisurely rate | space out my presses
  ?condition :: the berries are red | the bush is tall | my basket is wicker | the other forager is a bot | the screen shows night-time | the bush has thorns | the predator is badly drawn | I've been to this lab before | the music is annoying | my wrist aches | the bonus is small
  ?action :: eat a berry | plant a bush | hide the score | pick an avatar | open the map | move the keyboard | pause the game | wave at the other forager
---
name: sooner or later reward task
variables:
  wait: {means: delay of the later reward, unit: days, words: {short: "< 3", long: "> 180"}}
  extra: {means: how much more the later reward pays, unit: percent, words: {little: "< 5", much: "> 80"}}
  now: {means: the sooner reward is paid today, values: [true, false]}
  amount: {means: size of the sooner reward, unit: dollars, words: {small: "< 3", large: "> 200"}}
  need: {means: I need money urgently, values: [true, false]}
  trust: {means: I trust the lab to pay, values: [true, false]}
  real: {means: the choice is for real money, values: [true, false]}
  form: {means: form of the reward, values: [cash, voucher, food]}
decisions:
  choice: {sooner: take the sooner reward, later: take the later reward, indifferent: say both are equally good}
  commit: {lock: lock in my choice, revise: change my answer}
phrases: |
  wait=short :: the bigger one comes tomorrow | I'd hardly have to wait | the delayed payout is only a day off
  wait=long :: the bigger one is years away | I'd be waiting till I'm grey | the delayed payout is in the far future
  wait>30 :: I'd have to wait over 30 days
  extra=little :: waiting gains me next to nothing | the two sums are almost the same | there's barely a premium for patience
  extra=much :: waiting doubles it | the delayed sum dwarfs the early one | patience pays hugely
  now=true :: I can walk out with it | the early one is immediate | I'd get the smaller one on the spot
  now=false :: even the early one is weeks off | both payouts lie in the future | neither arrives today
  amount=small :: the early sum is pocket change | the quick payout wouldn't buy a coffee | the up-front option is tiny
  amount=large :: the early sum is a windfall | the quick payout is hundreds | the up-front option is substantial
  need=true :: my rent's overdue and I'm broke | I'm desperate for cash | I'm strapped right now
  need=false :: I'm comfortably off | I can do without it for now | my finances are fine
  trust=true :: I'm confident they'll cough up | the researchers are good for it | I've no doubt it'll arrive
  trust=false :: I suspect they'll never send it | the researchers seem dodgy | I'll believe it when I see it
  real=true :: I'll actually be paid what I choose | this one counts for actual cash | there are genuine dollars at stake
  real=false :: it's purely hypothetical | it's just pretend | the sums are imaginary
  form=cash :: it's paid in banknotes | I'd get notes and coins
  form=voucher :: it's an Amazon gift card | it comes as store credit
  form=food :: it's marshmallows | I'd be paid in chocolate | the prize is a snack
  form!=cash :: it isn't paid in notes and coins | it's a gift card or a snack
  choice=sooner :: grab the quick money | go for instant gratification | pick the early payout
  choice=later :: hold out for the bigger sum | be patient | opt for the delayed payout
  choice=indifferent :: call it a toss-up | tick 'no preference' | report that either will do
  commit=lock :: make it final | confirm it for good | set it in stone
  commit=revise :: go back on my pick | undo it and choose again | reverse my decision
  ?condition :: the later reward is on the right | the experiment is delayed | my friend needs money | the amounts are in bold | the lab is far from home | the reward is taxed | inflation is high | the date is shown as a calendar | the questions are repetitive | I'm a smoker | the wifi is slow
  ?action :: give my bank details | lock the door | take a leaflet | work out the interest | say my name | change the font size | ask for a receipt | yawn
---
name: judging moving dots
variables:
  motion: {means: direction the dots seem to move, values: [left, right, unclear]}
  coherence: {means: share of dots moving together, unit: percent, words: {low: "< 8", high: "> 60"}}
  instruction: {means: what the instructions stress, values: [speed, accuracy]}
  error: {means: my last answer was wrong, values: [true, false]}
  viewed: {means: time I have watched the dots, unit: ms, words: {short: "< 250", long: "> 3000"}}
  bonus: {means: which answer pays more, values: [left, right, neither]}
  advisor: {means: the advisor agrees with me, values: [true, false]}
  alert: {means: I feel alert, values: [true, false]}
decisions:
  key: {left: answer left, right: answer right, watch: keep watching, opt_out: decline to answer}
  caution: {more: be more careful, same: keep the same care, less: be less careful}
phrases: |
  motion=left :: the cloud drifts leftward | the specks stream towards my left hand | the flow is right to left
  motion=right :: the cloud drifts rightward | the specks stream towards my right hand | the flow is left to right
  motion=unclear :: I can't make out which way they go | the drift could be either way | I see no obvious heading
  motion!=unclear :: I can tell which way they're going | the drift has a definite heading
  coherence=low :: it's almost pure noise | hardly any specks agree | they're jiggling every which way
  coherence=high :: they march in lockstep | nearly all the specks go as one | the signal is very strong
  coherence>25 :: over 25 percent of them move as one
  instruction=speed :: I'm told to hurry | the cue says be quick | they want fast responses above all
  instruction=accuracy :: I'm told to get it right | the cue says avoid mistakes | they want precision above all
  error=true :: I just slipped up | I botched the previous trial | straight after a blunder
  error=false :: I got the previous one right | the last trial was a hit | I just scored
  viewed=short :: I've only had a glimpse | the patch just came on | after the merest flash
  viewed=long :: I've been gazing for several seconds | I've had a good long look | after a prolonged stare
  bonus=left :: left is worth double | the left key carries the bigger payoff
  bonus=right :: the right-hand key earns extra | there's a premium on rightward answers
  bonus=neither :: both keys are worth the same | the payoffs are symmetrical
  bonus!=neither :: one side is worth more than the other | the payoffs are lopsided
  advisor=true :: the helper backs me up | the adviser and I see eye to eye | their tip matches my hunch
  advisor=false :: the helper contradicts me | the adviser says the opposite | their tip clashes with mine
  alert=true :: I'm sharp as a tack | I'm wide awake | I'm on the ball
  alert=false :: I'm zoning out | I'm half asleep | I feel groggy
  key=left :: hit the left arrow | go with leftward
  key=right :: hit the right arrow | go with rightward
  key=watch :: gather more evidence | look a bit longer | hold off and observe
  key=opt_out :: pass on this trial | press the skip key | abstain
  caution=more :: take extra pains | tighten up | become warier
  caution=same :: stay just as cautious as before | don't adjust how careful I am
  caution=less :: get more slapdash | throw caution to the wind | stop being so meticulous
  ?condition :: the dots are white | the dots are large | the advisor is a woman | the instructions are in German | the left key is broken | the dots move quickly | the cap on my head itches | the monitor is curved | the block is long | my last payment was wrong | I wear glasses
  ?action :: answer the door | count the dots | cover one eye | move my chair left | thank the advisor | dim the monitor | drink some tea | report a bug
