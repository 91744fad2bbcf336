name: Old School pays once for frags in round 1
shows: [old-school]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {old-school: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
play: [lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {old-school: 1}}
