name: Bounty Hunter adds up damage on several enemies
shows: [bounty-hunter]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {bounty-hunter: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
play: [lunah, wild-bill]
script:
  - called-shot > parvati
  - roll: red S, orange blank
  - roll: green blank, blue blank
  - end
  - twin-pistols > hexx3r
  - roll: red S, orange blank, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {bounty-hunter: 1}}
