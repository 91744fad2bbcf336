name: The successes that Bite paid for count as one die, which a critical block removes
shows: [murtair.bite]
home: {murtair: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - bite > 8-ball > 2
  - roll: red S, orange blank, orange blank
  - roll: green CD, blue blank
  - away: fixed SS
expect:
  damage: {8-ball: 1}
