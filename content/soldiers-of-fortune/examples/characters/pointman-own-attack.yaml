name: Pointman serves Hannibal's own attack
shows: [hannibal.pointman]
home: {hannibal: [1, 0]}
away: {8-ball: [0, 0]}
script:
  - coordinated-assault > 8-ball
  - use pointman
  - roll: red S, orange S, orange S    # one for seeing the target, one for Pointman
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 3}
