name: Reflection hurts the enemies at range 1 and 2
shows: [reflection]
home:
  characters: {prysm: [0, 0], parvati: [0, -1]}
  hand: [reflection]
away: {8-ball: [1, 0], lunah: [-2, 2], gata: [-3, 1]}
script:
  - play reflection
expect:
  damage: {8-ball: 1, lunah: 1, gata: 0, parvati: 0}
