name: The partner’s blow is no deed of one’s own
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  secondaries: {headhunter: []}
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
  - home: pass
  - end
expect:
  home: {frags: 1, command-points: 3, scores: {headhunter: 0}}
