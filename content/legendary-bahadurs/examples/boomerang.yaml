name: Boomerang bounces to a target that Koorie could not reach herself
shows: [koorie.boomerang, koorie.boomerang.switches-1, koorie.bounce, koorie.bounce.switches-1, koorie.feral-spirit]
home: {koorie: [-4, 4]}
away: {8-ball: [0, 0], lunah: [2, -3], parvati: [4, -1]}
script:
  - expect: {states: {koorie: [hidden]}}
  - boomerang > 8-ball
  - roll: red S, blue blank, yellow D!, yellow blank
  - roll: green blank, blue blank
  - pass                       # Hidden's reroll
  - buy boomerang.switches-1
  - lunah                      # the only piece within 3 of 8-Ball
  - roll: orange S, yellow D!
  - pass
  - buy bounce.switches-1
  - apply
expect:
  damage: {8-ball: 1, lunah: 1}
  states: {lunah: [dazzled]}
  action-points: 2
