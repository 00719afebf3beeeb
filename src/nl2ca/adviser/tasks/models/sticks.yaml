name: sticks
question: Which strategy should be tried first?
inputs:
  a: {means: short stick, called: [shortest, small, smallest], range: [5, 25], decimals: 0}
  b: {means: long stick, called: [longest, big, biggest, large, largest], range: [100, 300], decimals: 0}
  c: {means: middling stick, called: [middle, medium, mid], range: [20, 60], decimals: 0}
  target: {means: target length, called: [goal, build, make, create, reach], range: [40, 200], decimals: 0}
choices:
  overshoot: [decide-over, force-over]
  undershoot: [decide-under, force-under]
ends: [reach-target, abandon]
quantities: [goal.over, goal.under]
