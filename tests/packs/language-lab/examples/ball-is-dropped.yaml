name: A carried token stays where its carrier was fragged
home: {parvati: [-2, 2]}
away:
  characters: {8-ball: {at: [0, 0], damage: 4, carrying: [ball]}}
script:
  - contender
  - roll: orange S
  - roll: green blank, blue blank
expect:
  carrying: {8-ball: []}
  terrain: {ball: [[0, 0]]}
