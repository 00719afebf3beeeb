# Edit freely: your changes and comments survive `nl2ca fit` and `nl2ca build`.
#   Add a rule      - {when: [x == word, y > 3], then: {decision: action}}    (or `never:`; no id is needed)
#   Change a rule   edit its when, then, never or until
#   Set a utility   it is then marked `fixed`, and fitting leaves it; delete that mark to free it
#   Delete a rule   it is then listed under `removed`; delete it there to get it back
#   Set a threshold or noise   edit it under `thresholds` or `noise`; it too is then marked `fixed`
rules:
  - id: re15e26c
    when: [brake_lights == true]
    then: {longitudinal: brake}
    utility: 2.3806
    origin: text
    said: Well, if the car ahead is braking, I brake too.
  - id: rfd212c2
    when: [gap == far]
    then: {longitudinal: accelerate}
    utility: 0.6962
    origin: text
    said: When the car in front is far away, I speed up a bit.
  - id: rd1f7140
    when: [speed > 130]
    then: {longitudinal: brake}
    utility: 0.6543
    origin: text
    said: And if I'm doing more than a hundred and thirty, I slow down.
  - id: rf569dd0
    when: [gap == close, left_lane == clear]
    then: {lateral: left}
    utility: 1.8677
    origin: text
    said: If the car ahead is close and the left lane is clear, I overtake.
  - id: r2e46a55
    when: [left_lane == busy]
    never: {lateral: left}
    utility: 2.3949
    origin: text
    said: I never move left when the left lane is busy.
  - id: rddc22cc
    then: {longitudinal: accelerate}
    utility: -2.767
    origin: fallback
  - id: rf82c287
    then: {longitudinal: keep}
    utility: 0.9812
    origin: fallback
  - id: r3fa6f82
    then: {longitudinal: brake}
    utility: -1.9453
    origin: fallback
  - id: rcdb5ea9
    then: {lateral: left}
    utility: -2.2604
    origin: fallback
  - id: ra0b563a
    then: {lateral: stay}
    utility: 1.5454
    origin: fallback
  - id: r044cc87
    then: {lateral: right}
    utility: -1.1528
    origin: fallback
thresholds:
  gap:
    close: < 20.8
    medium: 20.8..42.9
    far: '> 42.9'
noise:
  gap: 6.25
