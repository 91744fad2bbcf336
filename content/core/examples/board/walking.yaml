name: A step goes to a free hex, never through a blocked hex, an obstacle or an ally
home: {maximus: [0, 1], gata: [1, 0]}
terrain: {barrier: [[-1, 2]]}
script:
  - move > walk
  - not-offered: ["0,2", "1,0", "-1,2", "0,4"]
  - 0,3  # three steps, round by 1,1 and 1,2
expect: {movement-points: 0}
