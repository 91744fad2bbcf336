name: Bull Rush pushes the target 2 hexes in a straight line
shows: [selene.reverse.bull-rush]
home:
  selene: {at: [0, 0], damage: 2}
away: {parvati: [1, -1]}
script:
  - bull-rush > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - apply
expect:
  at: {parvati: [3, -3]}
  damage: {parvati: 1}
