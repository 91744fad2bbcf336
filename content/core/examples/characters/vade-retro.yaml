name: Vade Retro displaces its target one hex, and hEXx3r's switch herself
shows: [hexx3r.vade-retro, hexx3r.switches-1]
home: {hexx3r: [0, 0]}
away: {8-ball: [-3, 3]}
script:
  - vade-retro > 8-ball
  - roll: yellow S!!, yellow S!!, yellow D!
  - options: [pass, buy switches-1]  # Gotcha!'s switch is for Gotcha! alone
  - buy switches-1 > 1,0
  - apply
  - options: ["-2,3", "-2,2", "-3,2", "-4,3", "-4,4", "-3,4"]
  - home: -4,4  # whoever causes a displacement steers it
expect:
  at: {hexx3r: [1, 0], 8-ball: [-4, 4]}
  action-points: 4
