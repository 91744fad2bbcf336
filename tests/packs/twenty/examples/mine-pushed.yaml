name: An enemy that is pushed onto a Mine sets it off, and the pusher keeps her points
home:
  tinker: [3, -2]
  selene: {at: [-1, 1], damage: 2}
away: {parvati: [0, 0], 8-ball: [4, -2]}
play: [tinker, selene]
script:
  - contender > 8-ball
  - roll: orange SD!
  - roll: green D, blue blank
  - buy switches-1 > 2,-2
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
