name: Programmed Strategy may pick Hannibal himself, and not a benched ally
shows: [hannibal.programmed-strategy, hannibal.coordinated-assault]
home: {hannibal: [1, 0], parvati: bench}
away: {8-ball: [0, 0]}
script:
  - programmed-strategy
  - options: [hannibal]
  - hannibal > coordinated-assault > 8-ball
  - pass                       # no Pointman
  - roll: red S, orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 2}
  action-points: 2
