name: Coordinated Assault with four watchers still rolls only three orange dice
shows: [hannibal.coordinated-assault]
home: {hannibal: [-1, 1], parvati: [0, -1], gata: [1, 0], lunah: [1, -1]}
away: {8-ball: [0, 0]}
script:
  - coordinated-assault > 8-ball
  - use pointman               # a fifth, which is dropped as well
  - roll: red S, orange S, orange S, orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 4}
