name: Bite for five action points gains two successes
shows: [murtair.bite]
home: {murtair: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - bite > 8-ball
  - options: ["0", "1", "2"]
  - 2
  - roll: red S, orange S, orange blank
  - roll: green D, blue blank
expect:
  damage: {8-ball: 3}
  action-points: 0
