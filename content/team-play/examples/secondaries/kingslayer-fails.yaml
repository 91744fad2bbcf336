name: Kingslayer counts no other enemy
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {kingslayer: [parvati]}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
  captain: hexx3r
play: [lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red blank, orange blank
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {kingslayer: 0}}
