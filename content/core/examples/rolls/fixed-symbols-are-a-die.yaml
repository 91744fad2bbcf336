name: A critical block can remove a pool's fixed symbols, all of them as one die
home:
  characters: {lunah: [0, 0]}
  hand: [snake-bite]
away: {8-ball: [-3, 3]}
script:
  - called-shot > 8-ball > play snake-bite
  - roll: red S, orange blank, orange blank
  - roll: green CD, blue blank
  - options: [pass, red S, orange blank, fixed SS]
  - away: fixed SS
expect:
  damage: {8-ball: 1}
