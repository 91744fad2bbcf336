name: A player with no command points can’t use the partner’s
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  secondaries: {headhunter: []}
  command-points: 0
  partner:
    characters: {wild-bill: [0, -9]}
away:
  characters: {hexx3r: [-1, -6]}
  captain: hexx3r
play: [wild-bill]
script:
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - end
expect:
  home: {scores: {headhunter: 0}, partner: {command-points: 3}}
