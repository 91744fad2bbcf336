name: Deus Vult! burns every adjacent enemy, and its switch one more at range 2
shows: [mendoza.deus-vult, mendoza.deus-vult.switches-1]
home: {mendoza: [0, 0], maximus: [0, -1]}
away: {8-ball: [-1, 1], parvati: [1, 0], gata: [-2, 2], lunah: [3, -3]}
script:
  - deus-vult > 8-ball
  - roll: yellow SD!, yellow blank, yellow blank
  - buy deus-vult.switches-1
  - options: [maximus, 8-ball, parvati, gata]    # Gata is behind 8-Ball; Lunah is too far
  - gata
  - apply
expect:
  states: {8-ball: [burning], parvati: [burning], gata: [burning], lunah: [], maximus: []}
  damage: {8-ball: 0}
  action-points: 3
