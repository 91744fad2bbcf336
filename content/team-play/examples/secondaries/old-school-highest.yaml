name: Old School’s four deeds
shows: [old-school]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {old-school: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
  captain: hexx3r
play: [
  lunah, objectives, recovery, round-starts, wild-bill, objectives, recovery, round-starts,
  wild-bill, objectives, recovery, round-starts, parvati, lunah, objectives,
]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
  - move > walk > 0,-8 > end
  - 1,-7 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - lot: 1
expect:
  home: {scores: {old-school: 4}}
