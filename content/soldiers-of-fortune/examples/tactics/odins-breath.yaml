name: Odin’s Breath gives three movement points, which feed her charge
shows: [odins-breath]
home:
  characters: {valkyrie: [-4, 4]}
  hand: [odins-breath]
away: {8-ball: [0, 0]}
script:
  - play odins-breath
  - expect: {movement-points: 3, action-points: 5}
  - walk > -1,1
  - charge-of-the-valkyrie > 8-ball
  - roll: red S, orange S, orange S, orange blank
  - roll: green blank, blue blank
  - pass                       # she stays on this side of him
expect:
  damage: {8-ball: 3}
