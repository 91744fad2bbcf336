name: Butcher in every round
shows: [butcher]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {butcher: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
play: [
  lunah, wild-bill, objectives, recovery, round-starts, parvati, hexx3r, lunah, wild-bill,
  objectives, recovery, round-starts, parvati, hexx3r, lunah, wild-bill, objectives, recovery,
  round-starts, parvati, hexx3r, lunah, wild-bill,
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
  - 1,-7 > end
  - -1,-6 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
  - 1,-7 > end
  - -1,-6 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
  - 1,-7 > end
  - -1,-6 > end
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {butcher: 4}}
