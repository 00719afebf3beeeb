name: growing tomatoes under glass
variables:
  inside_temperature: {means: temperature inside the greenhouse, unit: °C}
  outside_temperature: {means: temperature outside, unit: °C}
  wind: {means: wind speed, unit: m/s}
  tank: {means: water left in the tank, unit: litres}
  height: {means: height of the plants, unit: cm}
  fruit_weight: {means: weight of a typical fruit, unit: g}
  dry_time: {means: time since the last watering, unit: hours}
  orders: {means: crates ordered for today, unit: crates}
  stock: {means: crates in the cold store, unit: crates}
  temperature_change: {means: change in temperature over the last hour, unit: °C}
  price_change: {means: change in the market price since last week, unit: "%"}
  east_soil: {means: the soil in the east bed, values: [dry, wet]}
  west_soil: {means: the soil in the west bed, values: [dry, wet]}
  sunny: {means: it is sunny, values: [true, false]}
  raining: {means: it is raining, values: [true, false]}
  aphids: {means: there are aphids on the plants, values: [true, false]}
  mould: {means: there is mould on the leaves, values: [true, false]}
decisions:
  climate: {open: open the vents, close: close the vents, heat: turn on the heating, shade: draw the shades}
  work: {water: water the beds, pick: pick the fruit, prune: prune the plants, spray: spray the plants, refill: refill the tank, sell: sell the stock}
