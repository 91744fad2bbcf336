name: The Beast goes to the infirmary as Selene
shows: [selene.reverse.moonset]
home:
  selene: {at: [0, 0], damage: 3}
away: {parvati: [1, 0]}
script:
  - bull-rush > parvati
  - roll: red blank, orange blank
  - roll: green blank, blue S
expect:
  at: {selene: infirmary}
  speed: {selene: 4}
