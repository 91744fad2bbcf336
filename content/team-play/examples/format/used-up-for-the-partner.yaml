name: An enemy that has scored is used up for the partner too
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  secondaries: {kingslayer: [parvati]}
  command-points: 0
  partner:
    characters: {wild-bill: [0, -9]}
    secondaries: {headhunter: []}
away:
  characters: {parvati: [1, -7]}
  captain: parvati
play: [lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - home: kingslayer
  - end
  - twin-pistols > parvati
  - roll: red blank, orange blank, orange blank
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {kingslayer: 1}, partner: {scores: {headhunter: 0}}}
