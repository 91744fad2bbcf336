name: Cover is for combat rolls only
home: {hexx3r: [0, 0]}
away: {8-ball: [-3, 3]}
terrain: {barrier: [[-1, 1]]}
script:
  - gotcha > 8-ball
  - roll: yellow blank, yellow blank
expect:
  sight: [{from: 8-ball, to: hexx3r, cover: true}]
