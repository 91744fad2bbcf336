name: 4-Kaleidoscope stuns every enemy within seven hexes, seen or not
shows: [4-kaleidoscope]
home:
  characters: {laxmee: [0, 0], lunah: [0, 1]}
  hand: [4-kaleidoscope]
away: {parvati: [-1, 1], 8-ball: [7, 0], gata: [-8, 8]}
script:
  - play 4-kaleidoscope
expect:
  states: {parvati: [stunned], 8-ball: [stunned], gata: [], lunah: [], laxmee: []}
