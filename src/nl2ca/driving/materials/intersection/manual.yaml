# Written directly, with no interview. In any situation, the rules that match agree.
rules:
  - {when: [pedestrian == true], then: {longitudinal: brake}}
  - {when: [light != green, line_distance == close], then: {longitudinal: brake}}
  - {when: [speed == fast, line_distance == close], then: {longitudinal: brake}}
  - {when: [pedestrian == false, light != green, line_distance == far], then: {longitudinal: keep}}
  - {when: [pedestrian == false, light == green, speed == slow], then: {longitudinal: accelerate}}
  - {when: [pedestrian == false, light == green, speed != slow, speed != fast], then: {longitudinal: keep}}
  - {when: [pedestrian == false, light == green, speed == fast, line_distance == far], then: {longitudinal: keep}}
  - {when: [at_corner == true], then: {lateral: turn}}
  - {when: [at_corner == false], then: {lateral: straight}}
