name: Demolition removes an obstacle and hurts both sides next to it
shows: [demolition]
home:
  characters: {tinker: [0, 0]}
  hand: [demolition]
away: {parvati: [2, -1], lunah: [3, -3]}
terrain: {barrier: [[1, 0], [-5, 5]]}
script:
  - play demolition
expect:
  damage: {tinker: 1, parvati: 1, lunah: 0}
  terrain: {barrier: [[-5, 5]]}
