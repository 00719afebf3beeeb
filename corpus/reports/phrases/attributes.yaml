name: buying a used car
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  price: {means: asking price}
  mileage: {means: miles on the clock}
  year: {means: "year of manufacture; later is newer"}
  economy: {means: "fuel economy, in miles per gallon"}
  safety: {means: "crash test score, from 1 (very poor) to 5 (very good)"}
  emissions: {means: "exhaust emissions, from 1 (very low) to 5 (very high)"}
  boot: {means: size of the boot or trunk}
  climate: {means: "quality of the heater and air conditioning, from 1 (very bad) to 5 (very good)"}
  owners: {means: number of previous owners}
phrases: |
  less price :: the price | cost | how cheap it was
  more price :: the more expensive one
  less mileage :: mileage | how much it had been driven | the odometer
  more year :: the year | age | how old it was | the newer one | not too old | when it was made
  less year :: an older classic
  more economy :: gas mileage | mpg | fuel efficiency
  more safety :: safety | the crash rating | a bad safety score
  less emissions :: emissions | pollution | how dirty it runs
  more boot :: trunk space | cargo room | a tiny trunk
  more climate :: the AC | heating | climate control | air con | the heat/air
  less owners :: previous owners | how many people had owned it
  ?action :: overall quality | the best balance
---
name: choosing a campsite
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  lake: {means: distance from the lake}
  crowding: {means: "how crowded it is, from 1 (empty) to 4 (packed)"}
  insects: {means: "amount of mosquitoes, from 1 (very few) to 5 (swarms)"}
  showers: {means: "quality of the showers, from 1 (very bad) to 5 (very good)"}
  pitch: {means: "size of the pitch, in square metres"}
  fee: {means: nightly fee}
  road: {means: "sound of the nearby road, from 1 (very low) to 5 (very high)"}
  shade: {means: amount of shade}
phrases: |
  less lake :: the lake | closeness to the lake | being near water | how far the lake was | lake proximity
  less crowding :: crowds | the amount of people | how busy it was
  more crowding :: a lively site with more people
  less insects :: bugs | mosquitoes | the insect level
  more showers :: the showers | shower quality | facilities | a really bad washroom
  more pitch :: the pitch | plot size | space for the tent | square meters
  less fee :: the fee | what it cost
  less road :: road noise | quiet | how loud it was | the sound level | peace
  more shade :: shade | trees overhead
  less shade :: more sun
  ?action :: my gut | everything else
---
name: choosing an office
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  rent: {means: monthly rent}
  area: {means: "size of the office, its floor area"}
  terrace: {means: size of the terrace}
  station: {means: minutes to the station}
  congestion: {means: "congestion on the street, from 1 (very little) to 4 (a lot)"}
  canteen: {means: "quality of the canteen, from 1 (very bad) to 5 (very good)"}
  built: {means: year the building went up}
  crime: {means: crime in the district}
phrases: |
  less rent :: rent | the monthly cost
  more area :: square footage | size | the floor space | the bigger office | how large it was
  less area :: a smaller place
  more terrace :: the terrace | outdoor space | square footage of the terrace | having a terrace
  less station :: the station | transit | closeness to the train | distance to the station
  less congestion :: congestion | cars on the street | how busy the road is
  more canteen :: the canteen | food | a decent cafeteria
  more built :: the year built | age of the building | a modern building | date of construction
  less crime :: crime | a safe area | the neighborhood's safety
  ?action :: the other features | quality of life
---
name: choosing a university
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  ranking: {means: "reputation of the university, from 1 (very bad) to 5 (very good)"}
  tuition: {means: tuition fees}
  class_size: {means: average class size}
  home: {means: distance from home}
  jobs: {means: share of graduates in work}
  dropout: {means: dropout rate}
  sports: {means: quality of the sports facilities}
phrases: |
  more ranking :: reputation | prestige | school quality | a good name
  less tuition :: tuition | affordability | the fees
  less class_size :: class size | small classes
  more class_size :: big lectures
  less home :: distance | staying near family
  more home :: getting far away from home
  more jobs :: job prospects | employment rate | careers
  less dropout :: dropouts | how many quit
  more sports :: sports | the gym
  ?action :: the better one | value
---
name: choosing a treatment
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  success: {means: chance that it works}
  side_effects: {means: severity of side effects}
  recovery: {means: weeks of recovery}
  pain: {means: "pain during treatment, from 1 (none) to 5 (severe)"}
  visits: {means: number of hospital visits}
  copay: {means: what the patient pays}
  mortality: {means: risk of death}
phrases: |
  more success :: effectiveness | the success rate | whether it works
  less side_effects :: side effects | how sick it makes you
  less recovery :: recovery time | getting back on my feet | how long it takes to heal
  less pain :: pain | how much it hurts
  less visits :: visits | trips to the hospital
  less copay :: out of pocket cost | money
  less mortality :: the risk | survival | danger
  ?action :: the colour | the name
---
name: choosing a film
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  acting: {means: "quality of the acting, from 1 (very bad) to 5 (very good)"}
  plot: {means: quality of the plot}
  humor: {means: how funny it is}
  length: {means: running time}
  violence: {means: amount of violence}
  romance: {means: amount of romance}
  music: {means: quality of the soundtrack}
  visuals: {means: quality of the visual effects}
phrases: |
  more acting :: acting | the cast | performances
  more plot :: the story | plot | a weak storyline
  more humor :: humor | comedy | laughs
  less humor :: something serious
  less length :: length | the runtime | not too long
  more length :: a long epic
  less violence :: violence | gore
  more violence :: plenty of fighting
  more romance :: romance | the love story
  less romance :: not too much mush
  more music :: the music | the score
  more visuals :: visuals | effects | cinematography
  ?action :: overall quality | the best balance
---
name: choosing a phone plan
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  data: {means: gigabytes of data}
  monthly: {means: monthly charge}
  contract: {means: length of the contract}
  coverage: {means: network coverage}
  outages: {means: hours of outage a year}
  speed: {means: download speed}
phrases: |
  more data :: data | gigs
  less monthly :: the bill | price per month
  less contract :: the contract | being locked in | commitment
  more coverage :: coverage | signal | reception
  less outages :: outages | reliability | downtime
  more speed :: speed | how fast it is
  ?action :: my gut | everything else
---
name: choosing a snack
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  taste: {means: how tasty it is}
  health: {means: how healthy it is}
  calories: {means: calories}
  sugar: {means: grams of sugar}
  protein: {means: grams of protein}
  salt: {means: salt content}
phrases: |
  more taste :: taste | flavor | what I'd enjoy
  more health :: health | nutrition
  less health :: junk food
  less calories :: calories | how fattening it was
  more calories :: the most filling calories
  less sugar :: sugar | sugar content
  more sugar :: the sweeter one
  more protein :: protein
  less salt :: sodium | salt
  ?action :: the other features | quality of life
---
name: choosing between payments
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  amount: {means: amount of money}
  delay: {means: days until it is paid}
  probability: {means: chance of being paid}
  effort: {means: effort required}
  other: {means: amount that the other person gets}
phrases: |
  more amount :: the amount | the bigger sum | how much I'd get | the payout
  less delay :: the wait | delay | the sooner one | getting it now | time
  more delay :: waiting longer
  more probability :: the odds | certainty | the sure thing | probability
  less effort :: effort | how much work it took | the easier one
  more other :: what the other person got | being generous
  less other :: giving them less
  ?action :: the better one | value
---
name: hiring an applicant
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  experience: {means: years of experience}
  grades: {means: university grades}
  absences: {means: days absent last year}
  wage: {means: wage asked for}
  references: {means: "strength of the references, from 1 (very weak) to 5 (very strong)"}
  errors: {means: errors on the work sample}
  notice: {means: weeks before they can start}
phrases: |
  more experience :: experience | time in the field
  less experience :: someone fresh
  more grades :: GPA | grades | education
  less absences :: absences | attendance | sick days
  less wage :: salary demands | what they'd cost
  more references :: references | recommendations
  less errors :: mistakes | accuracy | the error count
  less notice :: availability | start date
  ?action :: the colour | the name
---
name: choosing a town to live in
decisions:
  choice: {left: take the option on the left, right: take the option on the right}
attributes:
  air: {means: "air pollution, from 1 (very low) to 5 (very high)"}
  shops: {means: distance from shops}
  hospital: {means: "reputation of the nearest hospital, from 1 (very bad) to 5 (very good)"}
  rain: {means: rainy days a year}
  taxes: {means: local taxes}
  green: {means: amount of green space}
  jobless: {means: unemployment}
phrases: |
  less air :: air quality | smog | pollution | clean air
  less shops :: shops | nearness to stores | how close the shops were
  more hospital :: the hospital | healthcare | hospital quality
  less rain :: rain | the weather
  more rain :: lots of rain
  less taxes :: taxes | the tax rate
  more green :: nature | greenery
  less jobless :: unemployment | the job market
  ?action :: overall quality | the best balance
