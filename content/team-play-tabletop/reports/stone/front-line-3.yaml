name: On a 3 the stone is at marker 3
extends: armies
mission: front-line
turns:
  - {round: 4, side: blue, holds: {red: [3], blue: [1, 2, 4]}}
stone: 3
expect:
  stone: {red: 6, blue: 0}
