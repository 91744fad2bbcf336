name: Coordinated Assault counts Hannibal himself, and each other ally that sees the target
shows: [hannibal.coordinated-assault]
home:
  characters:
    hannibal: [-3, 3]
    parvati: [0, -3]
    gata: [5, 0]                                     # behind two blocked hexes
    lunah: {at: [2, -2], states: [dazzled]}          # sees no further than 1
away: {8-ball: [0, 0]}
script:
  - coordinated-assault > 8-ball
  - pass                       # no Pointman
  - roll: red S, orange S, orange S
  - roll: green D, blue blank
expect:
  damage: {8-ball: 2}
  action-points: 3
