name: Final Boss throws a barrier at a target, and attacks it
shows: [wiiilmaaa, wiiilmaaa.do-2.then-1.do-1.own-attack]
terrain: {barrier: [[-4, 4]]}
home:
  characters: {final-boss: [-3, 3]}
  hand: [wiiilmaaa]
away: {8-ball: [0, 0]}
script:
  - play wiiilmaaa > 8-ball > 1,-1 > apply
  - roll: orange S, orange S, yellow blank
  - roll: green blank, blue blank
expect:
  terrain: {barrier: [[1, -1]]}
  damage: {8-ball: 2}
  action-points: 4
