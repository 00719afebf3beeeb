name: running a small brewery
variables:
  temperature: {means: temperature of the tank, unit: °C}
  pressure: {means: pressure in the tank, unit: bar}
  level: {means: volume of beer in the tank, unit: litres}
  hops: {means: weight of hops in the store, unit: kg}
  sales_change: {means: how much sales have changed since last week, unit: "%"}
  spoil_risk: {means: the probability that the batch spoils}
  resting: {means: how long the batch has rested, unit: hours}
  own_price: {means: the price of my beer, unit: dollars}
  rival_price: {means: the price of my rival's beer, unit: dollars}
  foam: {means: the foam on top, values: [thick, thin]}
  cloudy: {means: the beer is cloudy, values: [true, false]}
  helper: {means: my helper is in, values: [true, false]}
decisions:
  tank: {cool: cool the tank, vent: vent the tank, bottle: bottle the beer, wait: leave it to rest}
  shop: {order: order more hops, discount: offer a discount, raise: raise my price}
