name: Purge ’92 removes one token of her choice, even from a stack
shows: [laxmee.purge-92]
home:
  characters:
    laxmee: [0, 0]
    8-ball: {at: [5, 0], states: [dazzled, poisoned, poisoned]}
script:
  - purge-92 > 8-ball
  - roll: orange S, yellow blank
  - apply > poisoned
expect:
  states: {8-ball: [dazzled, poisoned]}
  action-points: 4
