name: Headhunter pays for a captain
shows: [headhunter]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {headhunter: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
  captain: parvati
play: [lunah]
script:
  - called-shot > parvati
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {headhunter: 1}}
