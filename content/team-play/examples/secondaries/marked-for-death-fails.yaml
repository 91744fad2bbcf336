name: Marked for Death pays for no other, nor twice for one
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {marked-for-death: [parvati]}
away:
  characters: {parvati: [1, -7], gata: [-1, -6]}
play: [wild-bill, lunah, objectives, recovery, round-starts, parvati, lunah]
script:
  - twin-pistols > gata
  - roll: red S, orange blank, orange blank
  - roll: blue blank, black blank
  - expect: {home: {scores: {marked-for-death: 0}}}
  - end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {marked-for-death: 1}}
