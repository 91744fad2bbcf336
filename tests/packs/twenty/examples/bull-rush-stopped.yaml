name: A push that a blocked hex cuts short deals 1 more damage
home:
  selene: {at: [0, 0], damage: 2}
away: {parvati: [1, 0]}
script:
  - bull-rush > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - apply
expect:
  at: {parvati: [2, 0]}
  damage: {parvati: 2}
