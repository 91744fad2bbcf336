name: Confusion can't be played with one card left face down
home:
  characters: {lunah: [0, 0]}
  hand: [confusion]
away: {8-ball: [7, 0], gata: [8, 0], parvati: [7, 1], maximus: [8, -1]}
turn: 3
script:
  - not-offered: [play confusion]
