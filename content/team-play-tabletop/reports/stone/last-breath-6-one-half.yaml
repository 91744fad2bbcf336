name: A half at a marker that nobody holds is lost
extends: armies
mission: last-breath
turns:
  - {round: 4, side: blue, holds: {red: [2], blue: [3]}}
stone: 6
expect:
  stone: {red: 3, blue: 0}
