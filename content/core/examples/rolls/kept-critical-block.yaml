name: A critical block that is neither used nor spent does nothing
home: {hexx3r: [0, 0]}
away: {8-ball: [-2, 2]}
script:
  - contender > 8-ball
  - roll: orange SS!
  - roll: green CD, blue blank
  - away: pass
expect:
  damage: {8-ball: 2}
