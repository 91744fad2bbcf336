name: Claw Swipe displaces its target, which still takes the damage
shows: [murtair.claw-swipe, murtair.claw-swipe.switches-1]
home: {murtair: [0, 0]}
away: {8-ball: [-1, 1]}
script:
  - claw-swipe > 8-ball
  - roll: red S, orange SD!
  - roll: green blank, blue S
  - buy claw-swipe.switches-1
  - not-offered: ["-3,3"]
  - -2,2
expect:
  at: {8-ball: [-2, 2]}
  damage: {8-ball: 2, murtair: 1}      # his block went on the switch
  action-points: 3
