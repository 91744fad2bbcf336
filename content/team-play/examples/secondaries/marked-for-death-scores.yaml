name: Marked for Death pays for a named enemy
shows: [marked-for-death]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {marked-for-death: [parvati]}
away:
  characters: {parvati: [1, -7], gata: [-1, -6]}
play: [lunah]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {marked-for-death: 1}}
