# What an agent is shown, and can do, behind a recorded car.
name: car following
variables:
  gap: {means: distance to the car ahead, unit: m}
  relative_speed: {means: speed of the car ahead minus my own, unit: m/s}
  speed: {means: my own speed, unit: m/s}
  lead_speed: {means: speed of the car ahead, unit: m/s}
decisions:
  longitudinal: {accelerate: speed up, keep: keep the same speed, brake: slow down}
