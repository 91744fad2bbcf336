name: The active player uses critical blocks first
home: {tinker: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - wrench > 8-ball > 0
  - roll: green CD, red CS
  - roll: green CD, blue blank
  - home: green CD
expect:
  damage: {8-ball: 1}
