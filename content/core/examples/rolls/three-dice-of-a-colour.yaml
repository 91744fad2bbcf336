name: A fourth die of one colour is dropped
home:
  characters: {parvati: [0, 0]}
  hand: [take-aim, ace-of-diamonds]
away: {8-ball: [-2, 2]}
script:
  - submachine-guns-akimbo > 8-ball
  - play take-aim > play ace-of-diamonds
  - roll: orange S, orange S, orange S, yellow blank, yellow blank
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 3}
