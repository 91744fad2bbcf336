name: On a 2 the stone is at marker 2
extends: armies
mission: last-breath
turns:
  - {round: 4, side: blue, holds: {red: [2], blue: [1, 3]}}
stone: 2
expect:
  stone: {red: 6, blue: 0}
