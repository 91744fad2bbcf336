name: Scram! displaces every adjacent target, allies and obstacles too
shows: [scram]
home:
  characters: {8-ball: [0, 0], gata: [0, -1]}
  hand: [scram]
away: {lunah: [1, 0], parvati: [-3, 3]}
terrain: {barrier: [[-1, 1]]}
script:
  - play scram
  - options: [gata, lunah, barrier]
  - lunah > 2,0
  - barrier > -2,2
  - gata > 0,-2
expect:
  at: {lunah: [2, 0], gata: [0, -2], barrier: [-2, 2], parvati: [-3, 3]}
