name: Giant Hunter pays each time
shows: [giant-hunter]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {giant-hunter: []}
away:
  characters: {8-ball: [1, -7]}
play: [
  lunah, objectives, recovery, round-starts, 8-ball, lunah, objectives, recovery, round-starts,
  8-ball, lunah, objectives, recovery, round-starts, 8-ball, lunah,
]
script:
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {giant-hunter: 4}}
