name: Quenched can't save Murtair when both fall in the same roll
home:
  characters:
    murtair: {at: [0, 0], damage: 4}
  hand: [quenched]
away:
  characters:
    parvati: {at: [1, 0], damage: 1}
script:
  - claw-swipe > parvati
  - roll: red S, orange S
  - roll: green blank, blue S
expect:
  at: {parvati: infirmary, murtair: infirmary}
  home: {frags: 1, hand: [quenched]}
  away: {frags: 1}
