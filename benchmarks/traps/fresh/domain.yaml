name: skippering a ferry
variables:
  wind: {means: wind speed, unit: km/h}
  depth: {means: depth of the water under the keel, unit: m}
  fuel: {means: fuel left in the tank, unit: litres}
  load: {means: weight of the cargo on board, unit: kg}
  delay: {means: how late we are running, unit: minutes}
  pressure_change: {means: change in air pressure over the last hour, unit: hPa}
  bookings_change: {means: change in bookings compared with last week, unit: "%"}
  storm_chance: {means: the probability of a storm}
  port_queue: {means: the queue of cars at the port ramp, values: [short, long]}
  starboard_queue: {means: the queue of cars at the starboard ramp, values: [short, long]}
  fog: {means: it is foggy, values: [true, false]}
  dark: {means: it is dark, values: [true, false]}
  berth_free: {means: the berth is free, values: [true, false]}
  ship_near: {means: another ship is close by, values: [true, false]}
decisions:
  helm: {slow: slow down, hurry: speed up, anchor: drop anchor, dock: go in to dock, back: turn back}
  deck: {refuel: take on fuel, horn: sound the horn, cancel: cancel the sailing, extra: put on an extra sailing}
