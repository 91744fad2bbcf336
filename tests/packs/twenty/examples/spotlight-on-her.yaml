name: With only the printed price in hand, the Diva is the only target
home: {parvati: [0, 0]}
away: {diva: [1, 0], selene: [0, -1]}
script:
  - move
  - contender
  - roll: orange S
  - roll: green blank, blue blank
expect:
  damage: {diva: 1, selene: 0}
  action-points: 0
