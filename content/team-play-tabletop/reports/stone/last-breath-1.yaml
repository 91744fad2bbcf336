name: On a 1 the stone is at marker 1
extends: armies
mission: last-breath
turns:
  - {round: 4, side: blue, holds: {red: [1], blue: [2, 3]}}
stone: 1
expect:
  stone: {red: 6, blue: 0}
