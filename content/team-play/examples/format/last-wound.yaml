name: The last wound is what counts
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  secondaries: {headhunter: []}
  partner:
    characters: {wild-bill: [0, -9]}
away:
  characters: {parvati: [1, -7]}
  captain: parvati
play: [wild-bill, lunah]
script:
  - twin-pistols > parvati
  - roll: red S, orange blank, orange blank
  - roll: green blank, blue blank
  - end
  - called-shot > parvati
  - roll: red blank, orange blank
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {headhunter: 1}}
