name: Jotum's Shield displaces its target
shows: [maximus.jotums-shield, maximus.jotums-shield.switches-1]
home: {maximus: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - jotums-shield > 8-ball
  - roll: red SS!, blue SD!, black blank
  - roll: green D, blue S
  - buy jotums-shield.switches-1 > 2,0
expect:
  # Three successes against one block; his own block stops 8-Ball's success.
  damage: {8-ball: 2, maximus: 0}
  at: {8-ball: [2, 0]}
