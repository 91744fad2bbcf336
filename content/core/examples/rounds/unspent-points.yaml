name: Unspent points are lost
home: {8-ball: [0, 0]}
play: [8-ball, 8-ball]
script:
  - move > end
expect: {action-points: 5, movement-points: 0}
