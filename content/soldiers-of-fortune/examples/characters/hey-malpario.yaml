name: ¡Hey, malparío! reaches three hexes, and needs a success
shows: [massacre.hey-malpario]
home: {massacre: [0, 0]}
away: {8-ball: [-3, 3], parvati: [0, -4]}
script:
  - hey-malpario
  - not-offered: [parvati, massacre]
  - 8-ball
  - roll: orange D
  - expect: {states: {8-ball: []}}
  - hey-malpario > 8-ball
  - roll: orange S
  - apply
expect:
  states: {8-ball: [{state: taunted, by: massacre}]}
  damage: {8-ball: 0}
  action-points: 3
