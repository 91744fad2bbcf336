name: The active character may pay more for its attack
shows: [tinker.wrench]
home: {tinker: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - wrench > 8-ball
  - options: ["0", "1", "2", "3"]
  - "2"
  - roll: green blank, red S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 3}
  action-points: 1
