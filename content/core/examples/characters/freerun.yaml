name: Freerun costs a movement point and needs no disengaging
shows: [gata.freerun]
home: {gata: [0, 0]}
away: {maximus: [-1, 1]}
script:
  - not-offered: [freerun]  # she has no movement point to pay with
  - move
  - freerun > maximus > -2,2
expect:
  at: {gata: [-2, 2]}
  action-points: 3
  movement-points: 4
