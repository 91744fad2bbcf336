name: A push that can't even start deals 1 more damage
home:
  selene: {at: [0, 0], damage: 2}
away: {parvati: [1, 0], lunah: [2, 0]}
script:
  - bull-rush > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - apply
expect:
  at: {parvati: [1, 0]}
  damage: {parvati: 2, lunah: 0}
