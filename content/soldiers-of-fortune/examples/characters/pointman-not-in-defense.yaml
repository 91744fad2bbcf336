name: Pointman adds nothing to a defense
home: {8-ball: [0, 0]}
away: {parvati: [1, 0], hannibal: [-2, 2]}
script:
  - eat-my-fa-jing > parvati
  - roll: orange S, blue blank
  - roll: green blank, blue blank
expect:
  damage: {parvati: 1}
