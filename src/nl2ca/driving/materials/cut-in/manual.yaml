# Written directly, with no interview. In any situation, the rules that match agree.
rules:
  - {when: [cut_in == true], then: {longitudinal: brake}}
  - {when: [front_gap == close, relative_speed != pulling away], then: {longitudinal: brake}}
  - {when: [front_gap != far, relative_speed == closing in], then: {longitudinal: brake}}
  - {when: [cut_in == false, front_gap == close, relative_speed == pulling away], then: {longitudinal: keep}}
  - {when: [cut_in == false, front_gap == far, speed == fast], then: {longitudinal: keep}}
  - {when: [cut_in == false, front_gap == far, speed != fast], then: {longitudinal: accelerate}}
  - when: [cut_in == false, front_gap != close, front_gap != far, relative_speed == pulling away]
    then: {longitudinal: accelerate}
  - when: [cut_in == false, front_gap != close, front_gap != far, relative_speed != closing in, relative_speed != pulling away]
    then: {longitudinal: keep}
  - {when: [cut_in == true, left_lane == free], then: {lateral: left}}
  - {when: [cut_in == true, left_lane == occupied], then: {lateral: stay}}
  - {when: [cut_in == false], then: {lateral: stay}}
