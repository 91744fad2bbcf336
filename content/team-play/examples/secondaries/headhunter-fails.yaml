name: Headhunter pays for nobody else
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {headhunter: []}
away:
  characters: {parvati: [1, -7], hexx3r: [-1, -6]}
  captain: parvati
play: [wild-bill]
script:
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {headhunter: 0}}
  at: {hexx3r: infirmary}
