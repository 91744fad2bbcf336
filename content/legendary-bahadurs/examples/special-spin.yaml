name: Special Spin is measured from a target that has just been fragged
shows: [special-spin]
home:
  characters: {koorie: [-3, 3]}
  hand: [special-spin]
away:
  characters: {parvati: {at: [0, 0], damage: 2}, 8-ball: [2, -3], lunah: [4, -1]}
script:
  - boomerang > parvati
  - roll: red S, blue blank, yellow blank, yellow blank
  - roll: green blank, blue blank
  - play special-spin
expect:
  at: {parvati: infirmary}
  damage: {8-ball: 1, lunah: 0}
  states: {8-ball: [stunned], lunah: []}
