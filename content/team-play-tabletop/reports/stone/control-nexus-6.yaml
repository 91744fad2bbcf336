name: On a 6 the stone is at marker 5
extends: armies
mission: control-nexus
turns:
  - {round: 4, side: blue, holds: {red: [5], blue: [1, 2, 3, 4]}}
stone: 6
expect:
  stone: {red: 6, blue: 0}
