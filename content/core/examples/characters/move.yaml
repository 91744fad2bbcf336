name: Move gives movement points, which can be spent around other actions
shows: [move, gata.misdirection]
home: {gata: [0, 0]}
away: {8-ball: [-3, 3]}
script:
  - not-offered: [walk]
  - move
  - expect: {action-points: 3, movement-points: 5}
  - walk > -1,1
  - move
  - walk > -2,2
  - misdirection > 8-ball
  - roll: orange blank, yellow blank
expect:
  # Twice her speed of 5, less two steps.
  movement-points: 8
  action-points: 0
  at: {gata: [-2, 2]}
