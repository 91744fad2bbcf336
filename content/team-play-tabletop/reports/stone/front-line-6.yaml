name: On a 6 the stone is at marker 4
extends: armies
mission: front-line
turns:
  - {round: 4, side: blue, holds: {red: [4], blue: [1, 2, 3]}}
stone: 6
expect:
  stone: {red: 6, blue: 0}
