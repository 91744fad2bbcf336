name: With 1 damage Selene stays as she is
home:
  selene: {at: [0, 0], damage: 1}
away: {parvati: [1, 0]}
script:
  - move
expect:
  movement-points: 4
