name: Every step out of a hex next to an enemy needs a roll, and failure loses all movement
home: {8-ball: [0, 0]}
away: {parvati: [1, 0]}
script:
  - move > walk
  - roll: orange S, orange S
  - roll: blue SD
  - 1,-1  # still next to her
  - expect: {movement-points: 3}
  - walk
  - roll: orange S, orange blank
  - roll: blue D
expect:
  at: {8-ball: [1, -1]}
  movement-points: 0
  action-points: 3
  damage: {8-ball: 0, parvati: 0}  # these successes deal nothing
