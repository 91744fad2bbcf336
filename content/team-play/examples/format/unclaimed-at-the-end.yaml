name: A point that was left waiting is paid at the end
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {headhunter: [], giant-hunter: []}
away:
  characters: {8-ball: [1, -7]}
  captain: 8-ball
round: 4
play: [lunah, objectives]
script:
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - pass
  - expect: {home: {points: 0}}
  - end
  - lot: 1
expect:
  home: {scores: {headhunter: 1, giant-hunter: 0}}
