name: On a 6 half is at each of markers 1 and 2
extends: armies
mission: last-breath
turns:
  - {round: 4, side: blue, holds: {red: [1], blue: [2, 3]}}
stone: 6
expect:
  stone: {red: 3, blue: 3}
