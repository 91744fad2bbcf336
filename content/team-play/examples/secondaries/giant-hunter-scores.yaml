name: Giant Hunter pays for an enemy with 5 health
shows: [giant-hunter]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {giant-hunter: []}
away:
  characters: {8-ball: [1, -7], mushashi: [-1, -6]}
play: [lunah]
script:
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {giant-hunter: 1}}
