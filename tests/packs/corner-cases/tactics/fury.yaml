name: Fury
when: my-activation
do:
  - modify: {attribute: damage-dealt, by: 1, until: round-ends}
  - pay: {damage: 1}
  - gain: {action-points: 1}
