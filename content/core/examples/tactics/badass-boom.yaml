name: Badass-Boom swaps 8-Ball with any piece at range 1-2
shows: [badass-boom]
home:
  characters: {8-ball: [0, 0], gata: [0, -1]}
  hand: [badass-boom]
away: {lunah: [2, -1], maximus: [-3, 3]}
terrain: {barrier: [[0, 1]]}
script:
  - play badass-boom
  - options: [gata, lunah, barrier]
  - lunah
expect:
  at: {8-ball: [2, -1], lunah: [0, 0]}
