name: Both sides take their damage before either leaves the board
home:
  8-ball: {at: [0, 0], damage: 4}
away:
  lunah: {at: [-2, 2], damage: 2, states: [immobilized]}
script:
  - contender > lunah
  - roll: orange S
  - roll: green blank, blue S
expect:
  at: {8-ball: infirmary, lunah: infirmary}
  damage: {8-ball: 0, lunah: 0}
  states: {lunah: []}
  active: none
  home: {frags: 1}
  away: {frags: 1}
