name: Damage taken during Last Breath frags her only once
home: {parvati: [1, 0]}
away:
  characters:
    selene: {at: [0, 0], damage: 3}
  hand: [last-breath]
script:
  - contender > selene
  - roll: orange S
  - roll: green blank, blue blank
  - away: play last-breath
  - roll: orange blank
  - roll: green blank, blue S
expect:
  at: {selene: infirmary}
  home: {frags: 1}
