name: Old School pays nothing for an ordinary frag in round 3
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {old-school: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
  captain: hexx3r
round: 3
play: [lunah]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {old-school: 0}}
