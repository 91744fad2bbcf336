name: Gravitational Slingshot throws an adjacent target up to three hexes from Kozmo
shows: [gravitational-slingshot]
home:
  characters: {kozmo: [0, 0], lunah: [0, -1]}
  hand: [gravitational-slingshot]
away: {8-ball: [-1, 1], gata: [2, -2]}
terrain:
  barrier: [[1, 0]]
script:
  - play gravitational-slingshot
  - options: [lunah, 8-ball, "barrier@1,0"]
  - 8-ball
  - not-offered: ["-4,4", "2,-2"]      # three from 8-Ball but four from Kozmo, and occupied
  - 0,3                                # out of sight
expect:
  at: {8-ball: [0, 3]}
