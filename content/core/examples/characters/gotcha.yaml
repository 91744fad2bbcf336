name: Gotcha! slows with its switch and immobilizes on a success
shows: [hexx3r.gotcha, hexx3r.gotcha.switches-1]
home: {hexx3r: [0, 0]}
away: {8-ball: [-3, 3]}
script:
  - gotcha > 8-ball
  - roll: yellow SD!, yellow blank
  - buy gotcha.switches-1
  - apply
expect:
  states: {8-ball: [minus-2-speed, immobilized]}
  action-points: 3
