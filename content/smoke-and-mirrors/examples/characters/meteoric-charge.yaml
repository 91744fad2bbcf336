name: Meteoric Charge gives five movement points, and the agility to leave a melee
shows: [kozmo.meteoric-charge]
home: {kozmo: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - meteoric-charge
  - expect: {movement-points: 5, action-points: 2}
  - walk
  - roll: red S, orange S, orange blank    # in place of his yellow die
  - roll: blue D, blue blank
  - -5,5
expect:
  at: {kozmo: [-5, 5]}
  movement-points: 0
  damage: {8-ball: 0}
