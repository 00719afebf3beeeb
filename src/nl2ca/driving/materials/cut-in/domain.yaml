# The middle lane of a three-lane highway, behind traffic in all three lanes. A car on the right cuts in and slows down.
# The destination is 600 m away, and the time limit is 45 s.
name: cut-in
variables:
  front_gap:                  # between bumpers; 150 when no car is in sight
    means: distance to the car ahead
    unit: m
    words: {close: "< 30", far: "> 60"}
  relative_speed:             # 0 when no car is in sight
    means: speed of the car ahead minus my own
    unit: km/h
    words: {closing in: "< -10", pulling away: "> 10"}
  speed:
    means: my own speed
    unit: km/h
    words: {slow: "< 70", fast: "> 100"}
  cut_in:                     # a car alongside, or up to 45 m ahead, is moving sideways towards my lane
    means: another car is cutting in front of me
    values: [true, false]
  left_lane:                  # occupied by a car from 25 m behind to 20 m ahead, or if there is no such lane
    means: the lane to my left
    values: [free, occupied]
  right_lane:
    means: the lane to my right
    values: [free, occupied]
decisions:
  longitudinal:
    accelerate: speed up
    keep: keep the same speed
    brake: slow down or stop
  lateral:
    left: change to the left lane
    stay: stay in my lane
    right: change to the right lane
columns: {participant: driver, episode: trial, time: t}
