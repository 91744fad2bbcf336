name: On a 3 the stone is at marker 3
extends: armies
mission: control-nexus
turns:
  - {round: 4, side: blue, holds: {red: [3], blue: [1, 2, 4, 5]}}
stone: 3
expect:
  stone: {red: 6, blue: 0}
