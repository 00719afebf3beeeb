name: delivery orders
task: People played a courier on a 60-minute shift. Orders came one at a time, and they took each one or let it go and waited for another.
variables:
  pay: {means: pay for the order, unit: dollars, words: {low: "< 4", high: "> 10"}}
  distance: {means: length of the trip, unit: miles, words: {near: "< 2", far: "> 6"}}
  time_left: {means: time left in the shift, unit: minutes}
  declined: {means: orders that I have let go in a row}
  earned: {means: money earned so far in the shift, unit: dollars}
  raining: {means: it is raining, values: [true, false]}
decisions:
  choice: {accept: take the order, decline: let the order go}
reports: |
  I actually do this for a living so my strategy for which orders to take was the same as in my car. Anything paying $7 or more I take, below that I let somebody else have it. People who run 3 dollar orders are the reason the pay stays bad. :: if pay >= 7 then choice == accept; if pay < 7 then choice == decline
  over 5 miles = no :: if distance > 5 then choice == decline
  It had to pay at least 6 and be no further than 4 miles for me to grab it. For example 8 dollars for 3 miles is great. Otherwise I would just wait, another one always pops up in a few seconds. :: if pay >= 6 and distance <= 4 then choice == accept; if pay < 6 then choice == decline; if distance > 4 then choice == decline
  One was $14 for a single mile and I never saw anything like it again. Most were 4 to 8. I made 52 in the first shift and 47 in the second, not sure what I did differently. :: none
  after passing on 3 in a row I took whatever came :: if declined >= 3 then choice == accept
  With more than 15 minutes on the clock I was choosy and only went for the ones above nine dollars. In the last 15 minutes you cant afford to sit around so I said yes to everything that came up. :: if time_left > 15 and pay > 9 then choice == accept; if time_left <= 15 then choice == accept
  10+ bucks, go :: if pay >= 10 then choice == accept
  pay versus distance :: none
  I kept on taking jobs until I had made $40, which was the target I set myself at the beginning, and then I turned the rest down. I didn't see a reason to be picky when the gas isnt real. :: if earned < 40 then choice == accept; if earned >= 40 then choice == decline
  Never did a long haul in the rain. :: if distance == far and raining == true never choice == accept
  I am accepting the trips between 1 and 3 miles because they finish quick and then I can get new one. In my opinion many small is better than one big, also if the big is looking more money. :: if distance >= 1 and distance <= 3 then choice == accept
  I rejected it if it was under five dollars or more than 7 miles away :: if pay < 5 then choice == decline; if distance > 7 then choice == decline
  At first I held out for 12 dollar orders but I spent half the shift parked doing nothing so I gave that up. After that I honestly just went by feel, some cheap ones some good ones. :: none
  took them all :: then choice == accept
  When it was wet out the trips were slower so I wanted no less than $8 to go out. On dry days 5 and up was fine by me. I think the weather was the thing you were really testing. :: if raining == true and pay >= 8 then choice == accept; if raining == false and pay >= 5 then choice == accept
  my minimum to say yes was around 6.50 :: if pay >= 6.5 then choice == accept
  Dont start a delivery with less than 5 minutes to go, it wont count if the shift ends while your driving. I found that out when I lost an 11 dollar one. Other than that I had no real rules. :: if time_left < 5 never choice == accept
  I skipped the cheap ones unless they were right around the corner :: if pay == low and distance != near then choice == decline
  I looked at the miles first and the dollars second, and sometimes at the clock. :: none
  The thing that worked for me was ignoring the money and going purely on mileage. Three miles or less, I'm on my way. So basically short trips up to 3 miles got a yes and anything over 3 got a no. :: if distance <= 3 then choice == accept; if distance > 3 then choice == decline
---
name: testing light bulbs
task: People inspected 18 crates of light bulbs. They paid to test bulbs one at a time, and then shipped the crate or scrapped it.
variables:
  tested: {means: bulbs tested from this crate so far}
  faulty: {means: faulty bulbs found in this crate}
  good_run: {means: working bulbs in a row}
  value: {means: what the crate sells for, unit: dollars}
  crate: {means: 'number of the crate, from 1 to 18', words: {early: "< 5", late: "> 14"}}
  supplier: {means: who supplied the crate, values: [usual, new]}
decisions:
  choice: {test: test another bulb, ship: send the crate to the customer, scrap: throw the crate away}
reports: |
  My way of deciding if a crate was good was basically baseball, three strikes and your out. Once I found 3 dead bulbs I junked it. One or two can happen in any box so I didnt read much into that. :: if faulty >= 3 then choice == scrap
  5 good in a row, ship :: if good_run >= 5 then choice == ship
  I kept checking bulbs until I had done eight. It costs a bit but sending out a bad crate costs a whole lot more, I think it was 50, so I looked at it like insurance. :: if tested < 8 then choice == test
  I had a crate where the first 6 all lit up and it still came back as defective, and another with 2 duds that was fine. After that I lost faith that testing tells you anything. :: none
  any dud at all and it goes in the trash :: if faulty >= 1 then choice == scrap
  If I had tried at least 6 and no more than one was broken I sent it out. If two or more were broken I tossed it. That seemed to be right most of the time, maybe 14 out of the 18. :: if tested >= 6 and faulty <= 1 then choice == ship; if faulty >= 2 then choice == scrap
  under $30, not worth testing, just send it :: if value < 30 then choice == ship; if value < 30 never choice == test
  quality control :: none
  For the new supplier I have no trust so I continue to try the bulbs while I have less than 10 checked. For the regular company, 3 working one after other is enough and I deliver the box. :: if supplier == new and tested < 10 then choice == test; if supplier == usual and good_run >= 3 then choice == ship
  never shipped on fewer than 4 tests :: if tested < 4 never choice == ship
  On the first few crates I was thorough and would test until I hit 12. Near the end I had seen how much the testing fees add up and I was shipping after only 2 tests. :: if crate == early and tested < 12 then choice == test; if crate == late and tested >= 2 then choice == ship
  The expensive crates, 80+, I never threw out :: if value >= 80 never choice == scrap
  I paid attention to how many failed compared to how many I tried, plus the price on the crate. There wasnt a magic number. It might be 3 tests or it might be 9 depending. :: none
  With between 1 and 2 bad ones its still unclear so you should try another bulb. More than 2 bad and you should get rid of the crate. Dont keep throwing money at it hoping it will turn around. :: if faulty >= 1 and faulty <= 2 then choice == test; if faulty > 2 then choice == scrap
  last 3 crates I just shipped, wanted to be done :: if crate >= 16 then choice == ship
  I would dump a crate when two bulbs had failed, unless it was worth over 100 dollars, because it kills me to throw away that much on what could be a fluke. :: if faulty >= 2 and value <= 100 then choice == scrap
  around 7 tests with zero failures = approve :: if tested >= 7 and faulty == 0 then choice == ship
  Originally I planned on sampling 10 from every crate like a proper inspector. That was too slow and expensive so what I ended up doing is releasing it to the customer as soon as four lit up back to back. :: if good_run >= 4 then choice == ship
  guessed mostly, 50/50 :: none
  I binned it if it came from the unfamiliar vendor and had even 1 faulty bulb :: if supplier == new and faulty >= 1 then choice == scrap
