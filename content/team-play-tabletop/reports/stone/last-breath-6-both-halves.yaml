name: One side can hold both halves
extends: armies
mission: last-breath
turns:
  - {round: 4, side: blue, holds: {red: [1, 2], blue: [3]}}
stone: 6
expect:
  stone: {red: 6, blue: 0}
