name: In disengaging, each roller is the other's target
shows: [maximus.switches-1]
home: {8-ball: [0, 0]}
away: {maximus: [1, 0]}
script:
  - move > walk
  - roll: orange S, orange blank
  - roll: green D!, blue blank
  - away: buy switches-1  # the block that would have held him
  - -1,0
expect:
  at: {8-ball: [-1, 0]}
  states: {8-ball: [{state: taunted, by: maximus}]}
