name: Frostbite immobilizes every adjacent enemy, and no ally
shows: [valkyrie.frostbite]
home: {valkyrie: [0, 0], parvati: [0, 1]}
away: {8-ball: [1, 0], gata: [-1, 0], lunah: [-2, 2]}
script:
  - frostbite > 8-ball
  - roll: blue S, yellow blank
  - apply
expect:
  states: {8-ball: [immobilized], gata: [immobilized], lunah: [], parvati: [], valkyrie: []}
  action-points: 3
