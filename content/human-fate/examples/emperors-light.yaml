name: Yi's Vision sees through smoke to mark an enemy
shows: [bixie.emperors-light, bixie.yis-vision]
terrain: {smoke: [[-1, 1]]}
home: {bixie: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - emperors-light > 8-ball
  - roll: orange S, yellow blank
  - apply
expect:
  states: {8-ball: [marked]}
