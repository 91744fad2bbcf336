name: An enemy that is pushed over a Mine sets it off, and goes on
home:
  tinker: [2, -1]
  selene: {at: [-1, 1], damage: 2}
away: {parvati: [0, 0], 8-ball: [3, -2]}
play: [tinker, selene]
script:
  - contender > 8-ball
  - roll: orange SD!
  - roll: green D, blue blank
  - buy switches-1 > 1,-1
  - end
  - move
  - bull-rush > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - apply
expect:
  at: {parvati: [2, -2]}
  damage: {parvati: 2}
  movement-points: 5
  terrain: {mine: []}
