name: Multispectral Visor sees from smoke, through smoke and into smoke
shows: [kozmo.multispectral-visor]
home: {kozmo: [0, 0]}
away: {8-ball: [-2, 2]}
terrain:
  smoke: [[0, 0], [-1, 1], [-2, 2]]
script:
  - expect:
      sight:
        - {from: kozmo, to: 8-ball, is: clear, cover: false}
        - {from: 8-ball, to: kozmo, is: blocked}
  - supernova > 8-ball
  - roll: red S, blue blank, black blank, orange S   # the orange die is for a target in smoke
  - roll: green blank, blue S
expect:
  damage: {8-ball: 2, kozmo: 0}    # a defense in smoke deals nothing at range 2
