name: Bounty Hunter counts nobody with less than 3 health
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {bounty-hunter: []}
away:
  characters: {parvati: [1, -7], gata: [-1, -6]}
play: [lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - end
  - twin-pistols > gata
  - roll: red S, orange blank, orange blank
  - roll: blue blank, black blank
  - end
expect:
  home: {scores: {bounty-hunter: 0}}
