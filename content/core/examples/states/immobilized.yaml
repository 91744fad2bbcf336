name: Immobilized can't spend movement points, even on Freerun, but can be displaced
shows: [immobilized]
home:
  characters:
    gata: {at: [0, 0], states: [immobilized]}
  hand: [swerve]
terrain: {barrier: [[1, 0]]}
script:
  - move
  - not-offered: [walk, freerun]
  - play swerve > -1,1
expect:
  at: {gata: [-1, 1]}
  movement-points: 5
