# Freeway driving on US 101 (NGSIM), two decisions a second. An empty cell means that there is no such car.
name: freeway driving
variables:
  speed:
    means: my own speed
    unit: m/s
    words: {slow: "< 9", fast: "> 17"}
  lane: {means: "my lane, counted from the left", values: [1, 2, 3, 4, 5, 6]}
  has_left: {means: there is a lane to my left, values: [true, false]}
  has_right: {means: there is a lane to my right, values: [true, false]}
  front_gap:
    means: distance to the car ahead
    unit: m
    words: {close: "< 12", far: "> 30"}
  front_dv:
    means: speed of the car ahead minus my own
    unit: m/s
    words: {closing in: "< -1", pulling away: "> 1"}
  headway:
    means: time headway to the car ahead
    unit: s
    formula: front_gap / max(speed, 0.1)
  closing_rate:
    means: inverse of the time to collision with the car ahead
    unit: 1/s
    formula: -front_dv / max(front_gap, 1)
  acceleration:
    means: my own acceleration over the last half second
    unit: m/s²
    formula: (speed - speed[-1]) / 0.5
  rear_gap:
    means: distance to the car behind
    unit: m
    words: {tailgating: "< 8"}
  rear_dv: {means: speed of the car behind minus my own, unit: m/s}
  left_front_gap: {means: distance to the car ahead in the left lane, unit: m}
  left_front_dv:
    means: speed of the car ahead in the left lane minus my own
    unit: m/s
    words: {faster: "> 2"}
  left_rear_gap:
    means: distance to the car behind in the left lane
    unit: m
    words: {alongside: "< 3"}
  left_rear_dv: {means: speed of the car behind in the left lane minus my own, unit: m/s}
  right_front_gap: {means: distance to the car ahead in the right lane, unit: m}
  right_front_dv:
    means: speed of the car ahead in the right lane minus my own
    unit: m/s
    words: {faster: "> 2"}
  right_rear_gap:
    means: distance to the car behind in the right lane
    unit: m
    words: {alongside: "< 3"}
  right_rear_dv: {means: speed of the car behind in the right lane minus my own, unit: m/s}
decisions:
  longitudinal:
    accelerate: speed up
    keep: keep the same speed
    brake: slow down
  lateral:
    left: change to the left lane
    stay: stay in my lane
    right: change to the right lane
columns: {participant: driver_id, time: t}
