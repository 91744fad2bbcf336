name: Final Boss dazzles an enemy, and can then swim past him
shows: [final-boss.face-meet-fist, final-boss.swim-move]
home: {final-boss: [-1, 1]}
away: {8-ball: [0, 0]}
script:
  - move
  - not-offered: [swim-move]
  - face-meet-fist
  - roll: yellow SD!, yellow blank
  - apply
  - swim-move > 1,-1
expect:
  at: {final-boss: [1, -1]}
  movement-points: 3
  action-points: 1
