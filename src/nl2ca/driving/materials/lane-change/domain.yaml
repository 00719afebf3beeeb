# The left lane of a three-lane highway, behind a slow car that can be overtaken on the right. When the driver pulls out,
# a car in the far right lane moves into the middle lane too.
# The destination is 800 m away, and the time limit of 50 s is too short to stay behind the slow car.
name: lane-change
variables:
  slow_car:                   # it is in sight, and doing less than 60 km/h
    means: there is a slow car in front of me
    values: [true, false]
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
    means: another car is cutting in or merging from the far lane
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
