name: A frag by a token that Burning added is the deed of whoever imposed the first
scenario: control-nexus
home:
  characters: {lunah: [0, 7]}
  partner:
    characters: {wild-bill: [0, 8]}
    secondaries: {headhunter: []}
away:
  characters:
    8-ball: {at: [0, -7], damage: 3, states: [{state: burning, by: wild-bill}]}
  captain: 8-ball
play: [8-ball, 8-ball]
script:
  - end
  - roll: orange SD!
  - end
  - roll: orange S
expect:
  at: {8-ball: infirmary}
  home: {partner: {scores: {headhunter: 1}}}
