# A right turn at traffic lights, from about 65 m before the stop line. A pedestrian crosses the road that is turned into.
# The destination is 25 m beyond the crossing, and the time limit is 60 s. The corner can be taken at up to 35 km/h.
name: intersection
variables:
  light:
    means: colour of the traffic light
    values: [red, yellow, green]
  pedestrian:                 # from their first step until they reach the other side
    means: a pedestrian is crossing the road
    values: [true, false]
  speed:
    means: my own speed
    unit: km/h
    words: {slow: "< 20", fast: "> 30"}
  line_distance:              # 0 once it is passed
    means: distance to the stop line
    unit: m
    words: {close: "< 30", far: ">= 30"}
  at_corner:                  # from 12 m before the turn until its end
    means: I am at the corner
    values: [true, false]
decisions:
  longitudinal:
    accelerate: speed up or drive off
    keep: keep the same speed
    brake: slow down, stop or wait
  lateral:
    straight: steer straight ahead
    turn: turn right
columns: {participant: driver, episode: trial, time: t}
