name: Tactical Coordination borrows the partner’s blow
shows: [tactical-coordination]
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  secondaries: {headhunter: []}
  partner:
    characters: {wild-bill: [0, -9]}
    secondaries: {old-school: []}
away:
  characters: {hexx3r: [-1, -6]}
  captain: hexx3r
play: [wild-bill]
script:
  - twin-pistols > hexx3r
  - roll: red S, orange S, orange blank
  - roll: blue blank, yellow blank
  - home: use tactical-coordination
  - end
expect:
  home:
    command-points: 2
    scores: {headhunter: 1}
    partner: {command-points: 3, scores: {old-school: 2}}  # in round 1, and a captain
