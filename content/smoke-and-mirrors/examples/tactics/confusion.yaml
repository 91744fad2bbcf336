name: Confusion swaps two of the rival's cards that are still face down
shows: [confusion]
home:
  characters: {lunah: [0, 0]}
  hand: [confusion]
away: {8-ball: [7, 0], gata: [8, 0], parvati: [7, 1], maximus: [8, -1]}
script:
  - play confusion
  - options: [2 3, 2 4, 3 4]
  - 2 4
expect:
  away: {order: [8-ball, maximus, parvati, gata]}
