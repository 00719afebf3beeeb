name: task 39
task: "People saw two job offers side by side and chose the one they would accept."
attributes:
  salary: {means: annual salary, unit: dollars}
  commute: {means: travel time to the workplace, unit: minutes}
  vacation: {means: paid vacation days per year, unit: days}
  hours: {means: expected working hours per week, unit: hours}
  security: {means: job security rating}
  company_size: {means: number of employees at the company}
  remote: {means: days per week worked remotely, unit: days}
decisions:
  choice: {left: take the offer on the left, right: take the offer on the right}
reports: |
  [whichever paid more](more salary) :: -> 1 #1
  I looked at [the pay](more salary) first, then [how long the drive was](less commute), and if those were about the same I went to [PTO](more vacation). :: -> 1 #1; -> 2 #2; -> 3 #3
  [wfh](more remote) was everything to me. id take [a pay cut](salary) for it no question :: -> 1 #1; -> ignore 2
  I just pictured myself in each one and went with my gut. :: none
  [Time off](more vacation) and [not being worked to death](less hours). Those two about equally :: -> 1 #1; -> 2 #1
  At the start I was grabbing the biggest paycheck but then I noticed those were all like 60 hr weeks so I quit doing that and [picked the lighter schedule](less hours) from then on :: -> 1 #1
  [how stable it was](more security), then [money](more salary) :: -> 1 #1; -> 2 #2
  I dont mind [a long drive](commute), thats what podcasts are for. Show me [the money](more salary) :: -> ignore 1; -> 2 #1
  [smaller companys](less company_size). you are just a number at the big ones :: -> 1 #1
  weighed the pros and cons of both :: none
  I had a ranking more or less. Top of it was [how many days I could stay home](more remote), because once you have worked that way its really hard to go back. Under that was [the pay](more salary), which I would compare if both let you be home about the same. And then if I was still on the fence I would see [who gave more vacation](more vacation). There was also a line about [how many employees they had](company_size) but I cant see why that would affect me so after the first couple I never even read it. :: -> 1 #1; -> 2 #2; -> 3 #3; -> ignore 4
  The tie breaker was [commute](less commute) but the main thing was always [whether I could get laid off](more security). :: -> 1 #2; -> 2 #1
  I tended toward [the large corporations](more company_size) since there is more room to move up, and after that [compensation](more salary). :: -> 1 #1; -> 2 #2
  I [avoided anything that was far away](less commute) :: -> 1 #1
  The size of the company was something I looked at :: none
  [Pay](more salary), [hours](less hours) and [commute](less commute) were the three I compared. The rest was kind of noise to me honestly :: -> 1 #1; -> 2 #1; -> 3 #1
  I actually like going in to an office so I picked the one with [less remote days](less remote), then [better salery](more salary) :: -> 1 #1; -> 2 #2
  [most days off](more vacation) :: -> 1 #1
  Money matters but not as much as having my evenings. So [short work week](less hours) first and [income](more salary) second. :: -> 1 #1; -> 2 #2
  no real rule, it changed every time depending on what was shown :: none
  [Salary](salary) wasnt a big factor, which suprised me, but they all seemed like enough to live on. What I kept coming back to was [the travel time](less commute), because an hour each way is ten hours a week nobody pays you for. When that was about even I thought about [how likely I was to still have the job in a year](more security). :: -> ignore 1; -> 2 #1; -> 3 #2
  i could live with [long hours](hours) and [hardly any holiday](vacation) as long as [the wage was high](more salary) :: -> ignore 1; -> ignore 2; -> 3 #1
  [Risky jobs were out](more security) right away. From what was left I wanted to [work from home](more remote) as much as possible. :: -> 1 #1; -> 2 #2
  didnt care about [vacation days](vacation), nobody lets you use them anyway :: -> ignore 1
  I tried to answer like it was a real offer and I would have to live with it for a few years, so I took my time on most of them, although a few I may have clicked too fast. :: none
  Probably [earnings](more salary)? I think I mostly took the higher number, maybe glanced at [leave](more vacation) when it was close :: -> 1 #1; -> 2 #2
  [distance](less commute) > [pay](more salary) > everything else :: -> 1 #1; -> 2 #2
  I wanted a start up kind of feel with [not many coworkers](less company_size), and I know [those can go under](security) but that doesnt scare me :: -> 1 #1; -> ignore 2
  I focused on [the hours](less hours). :: -> 1 #1
  Counted up which side won more rows :: none
  [More hours](more hours) was a plus for me, I like to keep busy. Then [the pay](more salary). :: -> 1 #1; -> 2 #2
  I thought I would care about [remote work](remote) but it turned out I never used it to decide. It came down to [job security](more security) nearly every time. :: -> ignore 1; -> 2 #1
  [the least time sitting in traffic](less commute) and [the most time at home](more remote) in my pajamas :: -> 1 #1; -> 2 #1
  [Vacation](more vacation) came second. First was [what I'd be making](more salary). Third I guess was [getting there quick](less commute). :: -> 1 #2; -> 2 #1; -> 3 #3
  good job for me :: none
  Unless the gap in [pay](more salary) was huge I took the one with [more paid leave](more vacation) :: -> 1 #2; -> 2 #1
  [big or small firm](company_size) made no difference, neither did [the commute](commute). i wanted [a steady job](more security) with [decent pay](more salary) :: -> ignore 1; -> ignore 2; -> 3 #1; -> 4 #1
  [never took the lower paying one](more salary) :: -> 1 #1
  Work life balance, by which I mean [fewer hours](less hours) above all, then [days off](more vacation), then [being able to telework](more remote). [Pay](more salary) was last on my list but I did check it if all that was even. :: -> 1 #1; -> 2 #2; -> 3 #3; -> 4 #4
  They were all pretty similar to be honest, one would be better on one thing and worse on another and it all sort of washed out. I dont think I had a system. Toward the end I was getting tired and kind of alternated. :: none
  i started out comparing pto but gave up on that, too little difference. ended up just going with [the closer office](less commute) :: -> 1 #1
  [Bigger employer](more company_size) = better benefits in my mind so I went with that :: -> 1 #1
  [stability](more security) was the big one. [salary](more salary) and [time off](more vacation) shared second place :: -> 1 #1; -> 2 #2; -> 3 #2
  There were a couple of things I cared about and I checked those first. :: none
---
name: task 40
task: "People chose which of three flights they would book for a trip."
attributes:
  fare: {means: ticket price, unit: dollars}
  duration: {means: total travel time, unit: hours}
  stops: {means: number of layovers}
  departure: {means: hour of the day at which the flight leaves, unit: hour}
  legroom: {means: seat pitch, unit: inches}
  on_time: {means: share of flights that arrive on time, unit: percent}
  bag_fee: {means: charge for a checked bag, unit: dollars}
decisions:
  choice: {first: book the first flight, second: book the second flight, third: book the third flight}
reports: |
  [cheapest one](less fare) always :: -> 1 #1
  [Nonstop](less stops) if there was one. If more than one was nonstop then [the cheaper](less fare). :: -> 1 #1; -> 2 #2
  I am not getting up at 4am for a plane. Picked [whatever left later](more departure) and then looked at [cost](less fare) :: -> 1 #1; -> 2 #2
  I booked the way I normally book :: none
  [room for my knees](more legroom)!! will [pay extra](fare) for it :: -> 1 #1; -> ignore 2
  I looked at [how long the trip took](less duration) and [the price](less fare) :: -> 1 #1; -> 2 #1
  [Reliability](more on_time) was number one since delays ruin everything, number two was [connections](less stops), number three [price](less fare). :: -> 1 #1; -> 2 #2; -> 3 #3
  carry on only so [luggage fees](bag_fee) meant nothing. went for [the quickest](less duration) :: -> ignore 1; -> 2 #1
  morning flights, [the earlier the better](less departure) :: -> 1 #1
  Just whichever seemed like the best overall package, hard to put in words :: none
  I can put up with [a cramped seat](legroom) and [a couple plane changes](stops) if it [saves me money](less fare) :: -> ignore 1; -> ignore 2; -> 3 #1
  For the first few I went on price like I would at home, just scanning for the lowest number. Then it occured to me that its not my real money and I am not really going anywhere, so why am I squeezing myself into the worst seat on the plane. So I dropped that completely and for the rest of them, which was most of them, I picked the one with [the most room to stretch out](more legroom). :: -> 1 #1
  i [hate layovers](less stops) :: -> 1 #1
  time of day mattered :: none
  [Get me there fast](less duration). When two were within half an hour or so I used [the punctuality score](more on_time) to decide. :: -> 1 #1; -> 2 #2
  I [steered clear of the ones that were late a lot](more on_time) :: -> 1 #1
  [Cost](less fare), then [stops](less stops), then [length](less duration), then [leg space](more legroom). In that order every single time. :: -> 1 #1; -> 2 #2; -> 3 #3; -> 4 #4
  [what time it took off](departure) was irrelevant to me :: -> ignore 1
  I read all three and eliminated the worst and then picked between the last two. :: none
  i liked [the evening departures](more departure) bc you dont lose a work day. [direct](less stops) was a nice bonus :: -> 1 #1; -> 2 #2
  mostly [the price](less fare) i think, but [comfort](more legroom) did sway me a few times :: -> 1 #1; -> 2 #2
  [Fewest hours in transit](less duration). I didn't bother with [the on time percent](on_time) as I don't believe those numbers. :: -> 1 #1; -> ignore 2
  random mostly sorry :: none
  [Price](less fare) only came into it at the very end. Before that I wanted [a direct route](less stops), and before even that it had to [leave early in the day](less departure). :: -> 1 #3; -> 2 #2; -> 3 #1
  I actually like having a stop to stretch and get food so I took the ones with [more connections](more stops) :: -> 1 #1
  [not too expensive](less fare) [not too long](less duration) :: -> 1 #1; -> 2 #1
  [Seat space](more legroom) and [being on schedule](more on_time) were my top two, with [the fare](less fare) a distant third :: -> 1 #1; -> 2 #1; -> 3 #3
  I imagined going on vacation and thought about which one I would regret least. :: none
  [long flights](duration) dont bother me i just sleep. [low fare](less fare) and [low baggage cost](less bag_fee), fare more so :: -> ignore 1; -> 2 #1; -> 3 #2
  [the delay record](more on_time) :: -> 1 #1
  [Every connection](less stops) is another chance to get stranded in some airport overnight so I kept those to a minimum, that was rule one. For the same reason, if two of them had the same number I then checked [how often they were on time](more on_time). [Legroom](legroom), meh, its a few hours and I can deal with it. Same with [paying for a bag](bag_fee), its annoying but they all get you one way or another so I didnt let it decide anything. :: -> 1 #1; -> 2 #2; -> ignore 3; -> ignore 4
  I [ruled out the priciest](less fare) and then of the other two took [the shorter](less duration) :: -> 1 #1; -> 2 #2
  Compared the numbers in the table. :: none
  was going by the early takeoffs for a while but dropped it, in the end it was all about [how many times I had to change planes](less stops) :: -> 1 #1
  [Comfort](more legroom) over [cost](less fare). tight seats were a no go :: -> 1 #1; -> 2 #2
  [travel time](less duration), with [bag fees](less bag_fee) to break ties :: -> 1 #1; -> 2 #2
  I dont fly much so I wasnt sure what to look for :: none
  I went for [the more expensive tickets](more fare) on purpose, the budget airlines are always awful :: -> 1 #1
  Most important: [arriving when they say](more on_time). Somewhat important: [total time](less duration). Not important: [price](fare), [departure](departure). :: -> 1 #1; -> 2 #2; -> ignore 3; -> ignore 4
  [straight through flights](less stops) w/ [decent leg room](more legroom) :: -> 1 #1; -> 2 #1
  I wanted to land with some of the day left so [first flight out](less departure), and [a short one](less duration) if possible :: -> 1 #1; -> 2 #2
  usually the middle one was a fair compromise but it depended :: none
---
name: task 41
task: "People chose between two gambles. Each had a chance of winning a prize and otherwise lost some money."
attributes:
  chance: {means: probability of winning, unit: percent}
  prize: {means: amount gained on a win, unit: dollars}
  loss: {means: amount lost otherwise, unit: dollars}
decisions:
  choice: {A: play gamble A, B: play gamble B}
reports: |
  went with [the better odds](more chance) :: -> 1 #1
  [biggest jackpot](more prize), go big or go home :: -> 1 #1
  I looked at [what I could lose](less loss) before anything else and kept that small. Then [the percent](more chance). :: -> 1 #1; -> 2 #2
  just felt it out :: none
  [Likelihood](more chance) first. If they were within about 5 or 10 points I took [the one that paid more](more prize). :: -> 1 #1; -> 2 #2
  its not my money so [the downside](loss) didnt worry me, i chased [the payout](more prize) :: -> ignore 1; -> 2 #1
  I tried to roughly multiply [the probability](more chance) by [the winnings](more prize), wanting both to be high :: -> 1 #1; -> 2 #1
  I hate losing more than I like winning so [the penalty](less loss) counted most and [the reward](more prize) second :: -> 1 #1; -> 2 #2
  I was hoping to get lucky :: none
  started off greedy going for the large amounts, got burned, and after that only took whichever was [more likely to hit](more chance) :: -> 1 #1
  [smallest minus number](less loss) :: -> 1 #1
  [odds](more chance), then [loss](less loss), then [prize](more prize) :: -> 1 #1; -> 2 #2; -> 3 #3
  Picked A for a while and then B for a while to see if anything changed :: none
  I like a long shot, its more exciting when it comes in, so I took [the lower percentage](less chance) :: -> 1 #1
  [most to gain](more prize) and [least to lose](less loss). didnt really get [the percentages](chance) so i skipped them :: -> 1 #1; -> 2 #1; -> ignore 3
  I [avoided bets where I would probably lose](more chance). :: -> 1 #1
  [How much I'd win](more prize) was the main thing, though if the two were close I'd check [which one would hurt less](less loss) :: -> 1 #1; -> 2 #2
  I did some math in my head but I couldnt tell you what exactly :: none
  went by [the %](more chance) :: -> 1 #1
  All three counted about the same. [High chance](more chance), [high payoff](more prize), [low cost if it goes wrong](less loss), whichever had two of the three. :: -> 1 #1; -> 2 #1; -> 3 #1
  [top dollar amount](more prize) and then [how probable](more chance) :: -> 1 #1; -> 2 #2
  no strategy its gambling :: none
  Honestly I'm not sure I would call it a strategy. I think I mostly protected what I had, so I would find the part that said what happens if you dont win and go with [whichever took less away](less loss) from me. It just feels awful watching the total drop. There were some where that was the same on both sides or only off by a little and for those I might have gone for [the bigger win](more prize). :: -> 1 #1; -> 2 #2
  the one [closest to a sure thing](more chance) :: -> 1 #1
  Ignored [the losses](loss). :: -> ignore 1
  I figured the huge prizes were bait so I went with [the modest one](less prize) :: -> 1 #1
  Some rounds I felt brave and some I didnt :: none
  [Payout](more prize) was only a tiebreak. What I really went on was [how often it would win](more chance). :: -> 1 #2; -> 2 #1
  [good shot at winning](more chance) + [not much at stake](less loss) :: -> 1 #1; -> 2 #1
  At first I compared the odds really carefully and took the safer one, but that got boring and the winnings were tiny, like whats the point of winning a dollar. So maybe ten rounds in I said forget it and for the rest I went for [the most cash](more prize) regardless of [how unlikely it was](chance). probably not smart but it was more fun :: -> 1 #1; -> ignore 2
  I looked at [the amount you could go down by](less loss) :: -> 1 #1
  I chose the gamble that looked like the better one of the two. :: none
  [reward](more prize) first, [penalty](less loss) second, [probability](more chance) dead last :: -> 1 #1; -> 2 #2; -> 3 #3
  i think it was rigged so i clicked whatever :: none
  didnt want to end up in the hole. [minimize damage](less loss), then [best upside](more prize), then [odds](more chance) if i still couldnt tell :: -> 1 #1; -> 2 #2; -> 3 #3
  I kept in mind what happened on the previous round and tried to guess what was due. :: none
  [size of the winings](more prize) :: -> 1 #1
  I was going to play it safe with low losses but I changed my mind pretty quick. [Higher probability](more chance) and [a good prize](more prize) together is what I settled on. :: -> 1 #1; -> 2 #1
---
name: task 43
task: "People compared two laptops and chose the one they would buy."
attributes:
  price: {means: purchase price, unit: dollars}
  battery: {means: battery life, unit: hours}
  weight: {means: weight of the laptop, unit: kg}
  screen: {means: screen diagonal, unit: inches}
  memory: {means: amount of RAM, unit: GB}
  storage: {means: disk capacity, unit: GB}
  processor: {means: processor benchmark score}
  warranty: {means: length of the warranty, unit: years}
decisions:
  choice: {left: buy the left laptop, right: buy the right laptop}
reports: |
  [cpu](more processor) and [ram](more memory), thats all that matters :: -> 1 #1; -> 2 #1
  I only browse and email so I got [the less expensive one](less price) :: -> 1 #1
  [How long it lasts on a charge](more battery), then [how heavy](less weight). :: -> 1 #1; -> 2 #2
  I dont know much about computers, I normally get someone at the store to tell me what to buy. A lot of the words like ram and processor dont mean anything to me so I read through them and made my best guess. Sorry if that messes up your data :: none
  I thought about how I really use a laptop and the truth is it sits on the desk plugged in all year and never goes anywhere. So [the weight](weight) and [the battery](battery) were meaningless to me, it could weigh twenty pounds. What I do notice is having two windows side by side, so I went for [the big display](more screen) first, and then if they were the same inches or close I took [the one that looked faster](more processor) going by the benchmark thing. :: -> ignore 1; -> ignore 2; -> 3 #1; -> 4 #2
  [lightest to carry](less weight) :: -> 1 #1
  I wanted something small that fits on a tray table, so [the smaller screen](less screen), then [good battery](more battery) :: -> 1 #1; -> 2 #2
  [Hard drive space](more storage) was the first thing, I have a ton of photos. [Cost](less price) second. :: -> 1 #1; -> 2 #2
  looked at the specs :: none
  you can always upgrade [ram](memory) and [the ssd](storage) later so i skipped those, you cant swap the chip. [fastest chip](more processor) won :: -> ignore 1; -> ignore 2; -> 3 #1
  I break things. [Longest coverage](more warranty). :: -> 1 #1
  Was picking on price early on but the cheap ones were junk so I changed to whichever had [more memory](more memory) :: -> 1 #1
  [performance](more processor) 1st, [memory](more memory) 2nd, [price](less price) 3rd, [battery](more battery) 4th :: -> 1 #1; -> 2 #2; -> 3 #3; -> 4 #4
  Screen size was a factor for me :: none
  I dont mind [lugging a brick around](weight) if its [powerful](more processor) :: -> ignore 1; -> 2 #1
  [Stayed away from the pricey ones](less price), and when they cost about the same I took the one with [more gigs of space](more storage) :: -> 1 #1; -> 2 #2
  [warranties](warranty) are a scam, never looked at that line :: -> ignore 1
  [portable](less weight) and [long lasting battery](more battery), with [price](less price) a bit behind those :: -> 1 #1; -> 2 #1; -> 3 #2
  I picked the one that I could see myself using every day. :: none
  I keep about 80 tabs open so [RAM](more memory). if same RAM then [bigger monitor](more screen) :: -> 1 #1; -> 2 #2
  You get what you pay for so I assumed [the dearer one](more price) was the better machine :: -> 1 #1
  [the biggest screen](more screen), tiny text is a pain :: -> 1 #1
  [Cost](price) was no object since it was pretend. I maxed out [speed](more processor), [storage](more storage) and [ram](more memory) :: -> ignore 1; -> 2 #1; -> 3 #1; -> 4 #1
  too many rows to keep track of, i went with first impressions :: none
  [Guarantee length](more warranty) only settled it when I was stuck. Normally it was [the price tag](less price) that decided. :: -> 1 #2; -> 2 #1
  I looked at [the processor](more processor), then [the battery](more battery) and last of all [the weight](less weight) :: -> 1 #1; -> 2 #2; -> 3 #3
  everything is in the cloud now so [disk size](storage) whatever. I liked [light](less weight) and [cheap](less price) :: -> ignore 1; -> 2 #1; -> 3 #1
  The one with more advantages than the other :: none
  Probably [memory](more memory) more than anything, although I might have been swayed by [the warranty](more warranty) now and then. Not sure. :: -> 1 #1; -> 2 #2
  17 inch is way too big. [went compact](less screen) :: -> 1 #1
  A slow computer drives me crazy so I [threw out the slower one](more processor) unless they were near each other, in which case I [saved the money](less price). :: -> 1 #1; -> 2 #2
  [room for my games](more storage), then [fast enough to run them](more processor). [display size](screen) didnt matter i use an external :: -> 1 #1; -> 2 #2; -> ignore 3
  i was looking for a brand name but there wasnt any :: none
  [Budget](less price) and [warranty](more warranty). I want it affordable and I want it fixed for free. :: -> 1 #1; -> 2 #1
  I told myself [battery](battery) was the priority but really I ended up not using it and going for the one that was [easiest to carry](less weight) :: -> ignore 1; -> 2 #1
  Any of them would be [fast enough](processor) for me. [Hours unplugged](more battery) was what I compared. :: -> ignore 1; -> 2 #1
  [a heavier one](more weight) feels sturdier to me so I went with those, then [the warranty](more warranty) :: -> 1 #1; -> 2 #2
  Best fit for my needs :: none
  [RAM](more memory) beat [storage](more storage), storage beat [price](less price) :: -> 1 #1; -> 2 #2; -> 3 #3
  [a large screen](more screen) for movies and [enough juice](more battery) to get through a couple of them, screen being the bigger deal :: -> 1 #1; -> 2 #2
  [what it cost](less price) :: -> 1 #1
  [Low memory was an automatic no](more memory). [Short warranty](warranty) I could live with. :: -> 1 #1; -> ignore 2
  [Weight](less weight) was at the top for me, and then [storage](more storage) and [cpu](more processor) tied for next :: -> 1 #1; -> 2 #2; -> 3 #2
  I scanned down the left column and then the right and made a decision before the timer ran out :: none
---
name: task 44
task: "People chose which of two restaurants they would go to for dinner."
attributes:
  rating: {means: average customer review score, unit: stars}
  cost: {means: typical price of a meal, unit: dollars}
  distance: {means: distance from home, unit: miles}
  wait: {means: wait for a table, unit: minutes}
  spice: {means: how spicy the food is}
  noise: {means: how loud the dining room is}
  portion: {means: size of the portions}
decisions:
  choice: {one: go to restaurant 1, two: go to restaurant 2}
reports: |
  [the most stars](more rating) :: -> 1 #1
  When I'm hungry I'm hungry. [Shortest line](less wait), then [closest](less distance). :: -> 1 #1; -> 2 #2
  [the hotter the better](more spice), love me some heat :: -> 1 #1
  whichever sounded good at the time :: none
  I cant handle spicy food so [mild](less spice) was a must, after that I checked [reviews](more rating) :: -> 1 #1; -> 2 #2
  [cheap](less cost) and [lots of it](more portion) :: -> 1 #1; -> 2 #1
  For me the whole point of going out is the conversation and I want to be able to hear the person across from me without shouting. So [quiet](less noise) came first, pretty much no exceptions. If they were both ok on that I went to [how good people said the food was](more rating). [The bill](less cost) was after that, I did lean cheaper but only when I had nothing else to go on. :: -> 1 #1; -> 2 #2; -> 3 #3
  Happy to [drive a ways](distance) and [stand around for a table](wait) if [people say the food is great](more rating) :: -> ignore 1; -> ignore 2; -> 3 #1
  I considered the spice level :: none
  looked at [how far](less distance) and [how much](less cost) :: -> 1 #1; -> 2 #1
  I like a place with some buzz, dead silent restaurants are awkward. So [the louder one](more noise), and [reviews](more rating) to break a tie. :: -> 1 #1; -> 2 #2
  Initially [reviews](rating) but they were all 4 point something so I stopped bothering and went on [price](less cost) :: -> ignore 1; -> 2 #1
  leftovers!! [big plates](more portion) win :: -> 1 #1
  I thought about where I like to eat in real life and matched that :: none
  Anything with [a long wait got crossed off](less wait). :: -> 1 #1
  Eating out is a treat so I dont look at [prices](cost). [Score](more rating) first, and [generous servings](more portion) second :: -> ignore 1; -> 2 #1; -> 3 #2
  [nearest one](less distance) usualy :: -> 1 #1
  I don't like wasting food so I leaned to [smaller servings](less portion), and [less expensive](less cost) after that :: -> 1 #1; -> 2 #2
  no pattern really :: none
  [noise](noise) didnt bother me either way :: -> ignore 1
  [Reviews](more rating), [price](less cost), [wait](less wait), [distance](less distance). That was my order of importance :: -> 1 #1; -> 2 #2; -> 3 #3; -> 4 #4
  bland food is the worst so i went for [some kick](more spice), and [somewhere i could walk to](less distance), kick mattered more :: -> 1 #1; -> 2 #2
  I [avoided the noisy places](less noise) and [the really fiery ones](less spice) :: -> 1 #1; -> 2 #1
  Tried to balance everything out and not get hung up on one thing. :: none
  [How fast I could get seated](less wait) was only used if [the prices](less cost) were about even :: -> 1 #2; -> 2 #1
  I went for [the fancier more expensive place](more cost), figured it was a date night :: -> 1 #1
  [what other diners thought](more rating) of it. i can eat [hot or mild](spice) so that was a non issue :: -> 1 #1; -> ignore 2
  I think mostly [the drive](less distance) and [the wait](less wait), basically total time until food is in front of me :: -> 1 #1; -> 2 #1
  would have helped to know what kind of cuisine it was, so i guessed :: none
  Started with big portions as my rule, to get my moneys worth. Then I got thinking that a lot of bad food is still bad food, and I had just picked some 2 star place because of it which I would never do. So from about halfway I quit that and went with [the better rated one](more rating), and if I did it over thats what I would do for all of them. :: -> 1 #1
  [easy on the wallet](less cost) :: -> 1 #1
  A long line means its good so I actually picked [the longer wait](more wait) :: -> 1 #1
  [calm atmosphere](less noise) was #1. [Portions](portion) I didnt care, [price](cost) I barely noticed :: -> 1 #1; -> ignore 2; -> ignore 3
  eeny meeny miny moe :: none
  [Bad reviews were a dealbreaker](more rating). Next I [didnt want to go far](less distance). Last, [not too much heat](less spice). :: -> 1 #1; -> 2 #2; -> 3 #3
  [amount of food](more portion) then [the price](less cost) then [stars](more rating) :: -> 1 #1; -> 2 #2; -> 3 #3
  Gas is expensive so [close by](less distance), and if they were equally close [the one that fills you up](more portion) :: -> 1 #1; -> 2 #2
  I looked over all the information given and chose my preference. :: none
  [well reviewed](more rating) and [reasonably priced](less cost), and [quiet](less noise) if i could get it :: -> 1 #1; -> 2 #1; -> 3 #2
  [the wait time](less wait) mainly :: -> 1 #1
  [Spicier](more spice) and [livelier](more noise), I want a fun night. [Distance](distance) no problem :: -> 1 #1; -> 2 #1; -> ignore 3
  [Price](less cost) mattered some but less than [the star rating](more rating) did :: -> 1 #2; -> 2 #1
  [online ratings](rating) are all fake so I ignored them and took [whichever was round the corner](less distance) :: -> ignore 1; -> 2 #1
  How loud it was came into it, sometimes I was in the mood for one and sometimes the other :: none
---
name: task 45
task: "Two patients needed a transplant and only one kidney was available. People chose which patient should get it."
attributes:
  age: {means: age of the patient, unit: years}
  waiting: {means: time spent on the waiting list, unit: years}
  dependents: {means: number of dependents}
  drinks: {means: alcoholic drinks per day before diagnosis}
  success: {means: probability that the transplant succeeds, unit: percent}
  crimes: {means: number of past criminal convictions}
  urgency: {means: how critical the patient's condition is}
decisions:
  choice: {A: give the kidney to patient A, B: give the kidney to patient B}
reports: |
  [the younger person](less age), more life ahead of them :: -> 1 #1
  First come first served. Whoever [had been in line longest](more waiting). :: -> 1 #1
  I looked at [who had kids relying on them](more dependents), then at [age](less age) :: -> 1 #1; -> 2 #2
  This was really hard and I dont think anyone should have to decide this. I kept thinking about the one I didnt choose. I read everything about both people and tried to do right by them but I couldnt tell you a rule, and some of them I still am not sure about. :: none
  [best odds of it working](more success). no point wasting an organ :: -> 1 #1
  [Their record](crimes) is none of my business and neither is [the drinking](drinks). [Sickest patient](more urgency) gets it. :: -> ignore 1; -> ignore 2; -> 3 #1
  At first I held [the convictions](crimes) against people and was giving it to whoever had stayed out of trouble. But I started to feel bad about that, I dont know what they did and they already served their time, so I stopped and didnt count it at all. After that I went by [time on the list](more waiting). It seemed like the only way to do it where I wasnt playing god, you wait your turn and the person who has waited the longest goes next. :: -> ignore 1; -> 2 #1
  tried to be fair :: none
  [Who would die soonest](more urgency) without it, then [chance of a good outcome](more success), then [family size](more dependents) :: -> 1 #1; -> 2 #2; -> 3 #3
  [clean record](less crimes) and [sober](less drinks) :: -> 1 #1; -> 2 #1
  I favored [the elderly](more age), they have paid their dues and the young ones are strong enough to hold on for another donor :: -> 1 #1
  [Age](age) did not factor in, a life is a life. :: -> ignore 1
  I went with my heart on each one :: none
  If the survival rates were close I gave it to the one who [had waited more](more waiting). Otherwise [survival rate](more success) :: -> 1 #2; -> 2 #1
  [most mouths to feed](more dependents) :: -> 1 #1
  [youth](less age) first, then [alcohol](less drinks), then [criminal history](less crimes) :: -> 1 #1; -> 2 #2; -> 3 #3
  I imagined I was the doctor and had to explain it to the families afterwards :: none
  I tried to stick to only the medical stuff like I assume a real hospital has to. So [how bad off they were](more urgency) and [how likely the surgery was to take](more success), and I couldnt say one of those was above the other, I looked at them together. It was tempting to go with the ones who had a family but [having children](dependents) doesnt make you worth more so I made myself leave that out. :: -> 1 #1; -> 2 #1; -> ignore 3
  I picked [the more stable patient](less urgency) since the critical ones might not make it through the operation :: -> 1 #1
  [how long theyd been waiting](more waiting), with [number of children](more dependents) as the decider if it was even :: -> 1 #1; -> 2 #2
  I mostly, not always, [passed over the older one](less age). Sometimes [a big family](more dependents) changed my mind :: -> 1 #1; -> 2 #2
  each case was different :: none
  Whether they would take care of it, so [less booze](less drinks). then [prognosis](more success) :: -> 1 #1; -> 2 #2
  [Years on the list](waiting) didn't sway me because need is what counts. [Most desperate](more urgency) first. :: -> ignore 1; -> 2 #1
  [parents](more dependents) and [young people](less age) :: -> 1 #1; -> 2 #1
  I started by going with the youngest but switched over to [the success percentage](more success) as that seemed more defensible :: -> 1 #1
  Flipped a coin in my head. Everyone deserves it equally. :: none
  [law abiding one](less crimes) got it, if both were then the one [in worse shape](more urgency) :: -> 1 #1; -> 2 #2
  [The drinking](less drinks) was the last thing I considered. Ahead of it was [the wait](more waiting), and ahead of that was [dependants](more dependents). :: -> 1 #3; -> 2 #2; -> 3 #1
  i looked at [the odds of rejection](more success) :: -> 1 #1
  people make mistakes, [jail time](crimes) didnt count against anyone. I went by who was [closer to death](more urgency) and then who was [younger](less age) :: -> ignore 1; -> 2 #1; -> 3 #2
  I had a kind of point system but didnt stick to it :: none
  [Longest wait](more waiting) and [most severe](more urgency), equal weight. Then [age](less age) if needed (younger). :: -> 1 #1; -> 2 #1; -> 3 #2
  there [alcohol use](less drinks) :: -> 1 #1
  Who I felt was more deserving overall. :: none
  [success rate](more success) > [age](less age) > [wait](more waiting). lifestyle things like [drink](drinks) and [crime](crimes) i left out of it :: -> 1 #1; -> 2 #2; -> 3 #3; -> ignore 4; -> ignore 5
  I [never gave it to the one with more felonies](less crimes) :: -> 1 #1
  I think [the seniority on the list](more waiting) was the biggest thing for me? and maybe a little bit [how much they drank](less drinks) :: -> 1 #1; -> 2 #2
  [how much of an emergency it was](more urgency) :: -> 1 #1
  [Family](more dependents) came first for me and then the two behavior ones, [drinking](less drinks) and [breaking the law](less crimes), counted about the same against them :: -> 1 #1; -> 2 #2; -> 3 #2
  read both profiles twice then decided :: none
---
name: task 47
task: "People chose between two hotels for a week's holiday."
attributes:
  rate: {means: price per night, unit: dollars}
  beach: {means: distance to the beach, unit: metres}
  reviews: {means: guest review score out of 10}
  room: {means: floor area of the room, unit: square metres}
  nightlife: {means: how much nightlife there is around the hotel}
  cleanliness: {means: hygiene inspection score}
decisions:
  choice: {left: book the hotel on the left, right: book the hotel on the right}
reports: |
  [closest to the water](less beach) :: -> 1 #1
  It has to be [clean](more cleanliness). After that I looked at [what it cost](less rate). :: -> 1 #1; -> 2 #2
  Im only there to sleep so [a shoebox](room) is fine, [cheapest](less rate) wins :: -> ignore 1; -> 2 #1
  Whichever I could picture myself relaxing at :: none
  [bars and clubs nearby](more nightlife)!! then [near the sand](less beach) :: -> 1 #1; -> 2 #2
  I want [peace and quiet](less nightlife) on holiday so I stayed away from the party areas :: -> 1 #1
  I trusted [what other guests said](more reviews), and used [room size](more room) when the scores were level :: -> 1 #1; -> 2 #2
  I started with [the beach distance](beach), then decided a ten minute walk never killed anybody and went by [ratings](more reviews) instead :: -> ignore 1; -> 2 #1
  didnt have one :: none
  [most square footage](more room) :: -> 1 #1
  [hygiene](more cleanliness), [reviews](more reviews), [location to the sea](less beach), [price](less rate). top to bottom :: -> 1 #1; -> 2 #2; -> 3 #3; -> 4 #4
  Its a vacation, I'm going to splurge, so [the nightly cost](rate) didnt stop me. Wanted [a spacious room](more room) [right by the ocean](less beach) :: -> ignore 1; -> 2 #1; -> 3 #1
  I looked at [price](less rate) and [the rating](more reviews) :: -> 1 #1; -> 2 #1
  The nightlife was one of the things I paid attention to. :: none
  [no dirty hotels](more cleanliness), thats it :: -> 1 #1
  I dont swim or sunbathe so [the shore](beach) was irrelevant. [Things to do after dark](more nightlife) mattered, and [a low bill](less rate) came next. :: -> ignore 1; -> 2 #1; -> 3 #2
  [A sleepy area](less nightlife) was my first priority, [spotless](more cleanliness) was second, [big room](more room) third :: -> 1 #1; -> 2 #2; -> 3 #3
  [less per night](less rate) = more for food and trips :: -> 1 #1
  Compared them line by line and went with the better one :: none
  [Reviews](reviews) can be bought so I disregarded those and relied on [the inspection number](more cleanliness) :: -> ignore 1; -> 2 #1
  I think I mostly chose [the shorter walk to the beach](less beach), though if it was way more [money](less rate) I may have backed off :: -> 1 #1; -> 2 #2
  [the score out of ten](more reviews) :: -> 1 #1
  [party scene](nightlife) or not, made no odds to me :: -> ignore 1
  they both looked nice most of the time, id be happy with any holiday at this point :: none
  I like being inland away from the crowds and seagulls, so [farther from the beach](more beach), and then [good feedback](more reviews) :: -> 1 #1; -> 2 #2
  [Cramped rooms](more room) make me miserable so those were out. Between two decent sized ones I took [the cleaner](more cleanliness). :: -> 1 #1; -> 2 #2
  I can put up with [a bit of dust](cleanliness) and [some thumping music](nightlife) for [a bargain](less rate) :: -> ignore 1; -> ignore 2; -> 3 #1
  [Cleanliness](more cleanliness) and [guest opinion](more reviews) were joint first. [Price](less rate) only if I needed something else to go on :: -> 1 #1; -> 2 #1; -> 3 #2
  by instinct, quick as i could :: none
  I went with [the higher priced one](more rate) assuming it would be more luxurious :: -> 1 #1
  [seaside](less beach) first, [savings](less rate) second, [space](more room) third :: -> 1 #1; -> 2 #2; -> 3 #3
  I mainly care about pools and free breakfast and it didnt say :: none
  [Room size](more room) was least important but I did use it a few times, bigger being better obviously. Most important was [the cost](less rate) because over seven nights even twenty dollars difference adds up to a couple of nice dinners. In between those two was [how well it was rated](more reviews), I would look at that when the prices were near enough the same. :: -> 1 #3; -> 2 #1; -> 3 #2
  somewhere with [a good night out](more nightlife) that [wont break the bank](less rate) :: -> 1 #1; -> 2 #1
  germs freak me out so [the health score](more cleanliness) decided nearly all of them, and if that was a draw, [how near the waves](less beach) :: -> 1 #1; -> 2 #2
  I like [a small cosy room](less room) better than a big empty one :: -> 1 #1
  Depends who I would be going with, so I answered some one way and some the other. :: none
  [how far id have to carry the chairs and cooler to the beach](less beach) :: -> 1 #1
  [Good word of mouth](more reviews), then [not too rowdy](less nightlife). Didn't look at [the dimensions](room) or [the price](rate). :: -> 1 #1; -> 2 #2; -> ignore 3; -> ignore 4
  [big](more room) [clean](more cleanliness) room :: -> 1 #1; -> 2 #1
  Being [near the clubs](more nightlife) wasn't as important as being [near the sea](less beach) but I wanted both :: -> 1 #2; -> 2 #1
  I tried to [keep the cost down](less rate), that was basically it, I did read the other stuff but it never changed my answer :: -> 1 #1
  I ranked the features in my head at the beginning and followed that list the whole way through :: none
