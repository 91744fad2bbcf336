name: Dance for me! swaps two pieces at range 1-2
shows: [dance-for-me]
home:
  characters: {8-ball: [0, 0], gata: [0, -1]}
  hand: [dance-for-me]
away: {lunah: [-2, 2], maximus: [3, -1]}
script:
  - play dance-for-me
  - options: [gata, lunah]
  - gata > lunah
expect:
  at: {8-ball: [0, 0], gata: [-2, 2], lunah: [0, -1]}
