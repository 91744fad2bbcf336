name: A blocked hex gives cover
home: {8-ball: [-1, 1]}
away: {parvati: [2, -2]}
script:
  # 1,-2 is next to her, and hides one of her corners from all of his.
  - contender > parvati
  - roll: orange S
  - roll: green blank, blue blank, black D
expect:
  sight: [{from: 8-ball, to: parvati, is: limited, cover: true}]
  damage: {parvati: 0}
