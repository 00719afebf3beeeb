# A domain file says what can be observed, what can be decided, and what vague words mean.
name: Highway driving (simulated)
variables:
  gap:
    means: the distance to the car ahead
    unit: m
    words: {close: "< 25", far: "> 60"}
  speed:
    means: my speed
    unit: km/h
    words: {slow: "< 90", fast: "> 120"}
  brake_lights: {means: the car ahead is braking, values: [true, false]}
  left_lane: {means: the left lane, values: [clear, busy]}
  exit_near: {means: my exit is coming up, values: [true, false]}
decisions:
  longitudinal:
    accelerate: speed up
    keep: hold my speed
    brake: brake or slow down
  lateral:
    left: move to the left lane or overtake
    stay: stay in my lane
    right: move to the right lane
columns: {participant: participant, time: t}
