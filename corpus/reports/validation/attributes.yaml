name: task 42
task: "People chose between two payments that differed in size, in when they would arrive and in how certain they were."
attributes:
  amount: {means: size of the payment, unit: dollars}
  delay: {means: time until the payment arrives, unit: days}
  certainty: {means: probability that the payment is really made, unit: percent}
  installments: {means: number of parts the payment is split into}
decisions:
  choice: {top: take the upper offer, bottom: take the lower offer}
reports: |
  I took the money sooner :: prefer choice with less delay
  Im patient. always the larger sum however long it took :: prefer choice with more amount; ignore delay
  Whether I would actually get it mattered most, then how much, then when. :: prefer choice with more certainty; prefer choice with more amount; prefer choice with less delay
  asked myself if it was worth it :: none
  bills dont wait so neither can I. if both came around the same time then obviously the bigger one :: prefer choice with less delay; prefer choice with more amount
  I wanted it in one lump, not dribs and drabs :: prefer choice with less installments
  more money, duh :: prefer choice with more amount
  A bird in the hand. I went for guaranteed and quick. :: prefer choice with more certainty; prefer choice with less delay
  It depended on my mood and the particular numbers :: none
  I began by picking the fast ones, then realized I dont need it right now and there's no reason to leave cash on the table, so I switched to the highest total :: prefer choice with more amount
  I prefer it spread out over lots of payments so I dont blow it all at once. After that the total. :: prefer choice with more installments; prefer choice with more amount
  looked at the wait :: prefer choice with less delay
  a few dollars more or less is nothing to me, I just didnt want any chance of getting stiffed :: prefer choice with more certainty; ignore amount
  I had a sort of cutoff in my head but it kept moving :: none
  Dollar figure first and the date as a tie breaker. Number of payments didnt matter :: prefer choice with more amount; prefer choice with less delay; ignore installments
  avoided anything months away :: prefer choice with less delay
  I liked the later date actually, its like a savings account, a nice surprise for future me :: prefer choice with more delay
  the most cash in the least time :: prefer choice with more amount; prefer choice with less delay
  I treated each question as though it was for real. :: none
  Waiting is fine. Being paid in pieces is fine. A 60% chance of being paid is not fine. :: prefer choice with more certainty; ignore delay; ignore installments
  speed, then safety, then size :: prefer choice with less delay; prefer choice with more certainty; prefer choice with more amount
  I was willing to gamble on it not showing up if the payout was bigger :: prefer choice with more amount; ignore certainty
  With inflation the way it is money later is worth less so I leaned to the earlier one, though a really big increase could sometimes tempt me :: prefer choice with less delay; prefer choice with more amount
  top one mostly? not sure, no reason :: none
  fewest checks and highest odds, odds being the more important of the two :: prefer choice with more certainty; prefer choice with less installments
  I never took the smaller amount :: prefer choice with more amount
  The timing didnt make any difference to me :: ignore delay
  How reliable it was and how much it was. Kind of multiplied them. :: prefer choice with more certainty; prefer choice with more amount
  thought about what i would spend it on :: none
  wanted it asap :: prefer choice with less delay
  I tried working out an interest rate for each one, like what would I need to earn in the bank to make up for the wait, and I gave up on that after about five because I was taking forever and getting it wrong. From there on I just picked the one I was surest to actually recieve. A promise of money is not the same as money. :: prefer choice with more certainty
  Getting it all at once was the first thing I checked for, since little payments just disappear into groceries and you never notice them. If they were both a single payment or both split the same then I took whichever showed up soonest. The amount came last, I know that sounds backwards, but they were usually close anyway so I only took the bigger one when nothing else seperated them. :: prefer choice with less installments; prefer choice with less delay; prefer choice with more amount
  i guess the value of it, like which was higher. maybe the percent a little :: prefer choice with more amount; prefer choice with more certainty
  The number of installments played a part in my choices. :: none
  Who knows where I will be in a year. Give it to me today even if its less. :: prefer choice with less delay; ignore amount
  I only looked at how long it'd take when the two were equally likely to pay out :: prefer choice with more certainty; prefer choice with less delay
  steady income feels better than a windfall so more parts :: prefer choice with more installments
  biggest total, and if tied, the one that wasnt chopped up :: prefer choice with more amount; prefer choice with less installments
  just common sence :: none
  iffy ones were out. then i went for whatever got to my account first, didnt pay attention to the splitting thing :: prefer choice with more certainty; prefer choice with less delay; ignore installments
  Short wait was my priority, with the sum and the likelihood about even behind it :: prefer choice with less delay; prefer choice with more amount; prefer choice with more certainty
  I thought that the wait would bug me but when I saw the numbers it really didn't. Went for max payout. :: prefer choice with more amount; ignore delay
  the guarantee part :: prefer choice with more certainty
  Amount was most important to me followed by the risk of not being paid. :: prefer choice with more amount; prefer choice with more certainty
  I went back and forth a lot and I doubt I was consistent, some of them I would probably answer the other way now :: none
---
name: task 46
task: "People saw listings for three used cars and chose the one they would buy."
attributes:
  price: {means: asking price, unit: dollars}
  mileage: {means: distance on the odometer, unit: miles}
  age: {means: years since the car was made, unit: years}
  economy: {means: fuel economy, unit: miles per gallon}
  safety: {means: crash test rating, unit: stars}
  size: {means: size of the vehicle}
  owners: {means: number of previous owners}
  power: {means: engine power, unit: horsepower}
decisions:
  choice: {left: buy the car on the left, middle: buy the car in the middle, right: buy the car on the right}
reports: |
  had lowest miles :: prefer choice with less mileage
  Sticker price first and then how good it was on gas. :: prefer choice with less price; prefer choice with more economy
  newest one I could get, and if two were the same year the one that had been driven less :: prefer choice with less age; prefer choice with less mileage
  I went with the one that seemed like the least headache :: none
  Crash rating above everything. You cant put a price on that so I didnt. :: prefer choice with more safety; ignore price
  I like to go fast lol. most hp, dont care what it drinks :: prefer choice with more power; ignore economy
  Something roomy, I haul a lot of stuff. Then cost. :: prefer choice with more size; prefer choice with less price
  if its been passed around a lot theres something wrong with it :: prefer choice with less owners
  pure gut instinct :: none
  small and easy to park with good mpg :: prefer choice with less size; prefer choice with more economy
  An old car is fine if it hasnt been driven much, some of the best deals are the ones that sat in a garage for ten years and only went to the store and back. Meanwhile you can have a three year old one thats been run into the ground. So I paid no attention to the year and just went down the odometer readings and took the smallest. :: prefer choice with less mileage; ignore age
  I was going for the cheapest to begin with, but they all had scary safety scores, so I abandoned that and took the safest :: prefer choice with more safety
  miles, price, year, owners. in that order :: prefer choice with less mileage; prefer choice with less price; prefer choice with less age; prefer choice with less owners
  The size of the car went into my decision. :: none
  mainly gas milage :: prefer choice with more economy
  I prefer older cars, less electronics to go wrong and I can work on them myself. Cheap helps too :: prefer choice with more age; prefer choice with less price
  Horsepower meant nothing to me, its just to get from a to b :: ignore power
  I looked at the price and the miles together :: prefer choice with less price; prefer choice with less mileage
  I would never buy without a test drive so these were just guesses :: none
  Avoided gas guzzlers, and among the rest picked the most recent model :: prefer choice with more economy; prefer choice with less age
  one owner cars were my favorite, next best thing was low wear on the clock :: prefer choice with less owners; prefer choice with less mileage
  Cars go 200k these days so high miles didnt scare me. I wanted to spend as little as possible. :: prefer choice with less price; ignore mileage
  safe and big, safe a little more than big :: prefer choice with more safety; prefer choice with more size
  Narrowed it to two and then chose one :: none
  Engine was the tiebreaker. Mainly I was after a late model. :: prefer choice with less age; prefer choice with more power
  I didnt want anything too powerful, insurance is higher, so the weaker engine and then the safety stars :: prefer choice with less power; prefer choice with more safety
  what I could afford, the lower the better :: prefer choice with less price
  How many people had it before made no difference, nor did the size. Fuel costs and how it holds up in a wreck did. :: prefer choice with more economy; prefer choice with more safety; ignore owners; ignore size
  I usually go by color and make, which werent listed :: none
  probably the odometer most, and I suppose safety, and price a little bit after those :: prefer choice with less mileage; prefer choice with more safety; prefer choice with less price
  no tanks or boats. the most compact :: prefer choice with less size
  I kept an eye on mpg early but it barely varied so forget that. Fewest prior owners ended up being my rule. :: prefer choice with less owners; ignore economy
  Had to have some get up and go, and second it had to not be ancient :: prefer choice with more power; prefer choice with less age
  overall condition and vibe i guess :: none
  I threw out the most expensive of the three and then took whichever remaining one protected you better :: prefer choice with less price; prefer choice with more safety
  I looked at the year :: prefer choice with less age
  Space for the dogs was the main concern. I can live with bad mpg and a slow engine. :: prefer choice with more size; ignore economy; ignore power
  fewer trips to the pump, then fewer miles on it, then fewer dollars :: prefer choice with more economy; prefer choice with less mileage; prefer choice with less price
  Took all of the features into account for each of the three vehicles. :: none
  Low miles and a short ownership history were equally important, price came after :: prefer choice with less mileage; prefer choice with less owners; prefer choice with less price
  poor crash scores = instant no :: prefer choice with more safety
  A suspiciously cheap car is a lemon so I leaned toward the higher asking price :: prefer choice with more price
  new-ish, cheap-ish, efficient-ish :: prefer choice with less age; prefer choice with less price; prefer choice with more economy
  Even though I said to myself going in that safety should matter, it really didnt, I dont think it changed a single pick. Every time I saw the horsepower number my eyes went straight to it and I took the muscle. If two were close I'd go with the bigger body, truck or suv over a sedan. Not very responsible but you asked for honest :: prefer choice with more power; prefer choice with more size; ignore safety
  i changed what i was looking at pretty much every round :: none
