name: Dendro-nanoids does nothing to a target without a token
home: {dart: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - dendro-nanoids > 8-ball
  - roll: yellow S!!, yellow blank
expect:
  damage: {8-ball: 0}
  action-points: 3
