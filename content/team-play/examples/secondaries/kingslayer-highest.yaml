name: Kingslayer adds 1 for a captain, counts no excess damage, and stops at 4
shows: [kingslayer]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {kingslayer: [parvati]}
away:
  characters: {parvati: [1, -7]}
  captain: parvati
play: [
  lunah, objectives, recovery, round-starts, parvati, lunah, objectives, recovery, round-starts,
  parvati, lunah,
]
script:
  - called-shot > parvati  # only 3 of the 5 count
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - expect: {home: {scores: {kingslayer: 2}}}
  - end
  - 1,-7 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - expect: {home: {scores: {kingslayer: 4}}}
  - end
  - 1,-7 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {kingslayer: 4}}  # 9 damage and the captain would make 5
