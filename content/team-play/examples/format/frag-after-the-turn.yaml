name: A frag after the side’s turn counts for the round only
scenario: control-nexus
home:
  characters: {lunah: [1, -4], wild-bill: [0, -9]}
away:
  characters: {parvati: [1, -7]}
play: [home-turn-ends, lunah, objectives]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {holds: [], points: 1}
