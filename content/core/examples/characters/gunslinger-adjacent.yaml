name: Gunslinger doesn't work at range 1
home: {8-ball: [0, 0]}
away: {wild-bill: [1, 0]}
script:
  - contender > wild-bill
  - roll: orange S
  - roll: green blank, blue blank
expect:
  damage: {wild-bill: 1}
