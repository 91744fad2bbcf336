name: On a 3 the stone is at marker 3
extends: armies
mission: last-breath
turns:
  - {round: 4, side: blue, holds: {red: [3], blue: [1, 2]}}
stone: 3
expect:
  stone: {red: 6, blue: 0}
