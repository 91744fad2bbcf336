name: A defender in smoke deals damage only to an adjacent attacker
shows: [smoke]
home: {8-ball: [0, 0], hexx3r: [-3, 3]}
away: {parvati: [-2, 2]}
terrain: {smoke: [[-2, 2]]}
play: [8-ball, hexx3r]
script:
  - contender > parvati
  - roll: orange blank
  - roll: green blank, blue S
  - end
  - contender > parvati
  - roll: orange blank
  - roll: green blank, blue S
expect:
  damage: {8-ball: 0, hexx3r: 1}
