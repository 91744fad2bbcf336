name: An enemy scores for one unstarred secondary, and for any starred one
scenario: control-nexus
home:
  characters: {lunah: [2, -4]}
  secondaries: {headhunter: [], giant-hunter: []}
  partner:
    characters: {wild-bill: [0, -9]}
    secondaries: {old-school: []}
away:
  characters: {8-ball: [1, -7]}
  captain: 8-ball
play: [lunah, objectives, recovery, round-starts, 8-ball, lunah]
script:
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - options: [pass, headhunter, giant-hunter]
  - giant-hunter
  - home-partner: use tactical-coordination
  - end
  - 1,-7 > end
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
expect:
  home:
    scores: {headhunter: 0, giant-hunter: 2}
    partner: {scores: {old-school: 2}}
