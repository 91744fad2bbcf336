name: Giant Hunter pays neither for 4 health nor for damage
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {giant-hunter: []}
away:
  characters: {8-ball: [1, -7], mushashi: [-1, -6]}
play: [wild-bill, lunah]
script:
  - twin-pistols > mushashi
  - roll: red S, orange S, orange S
  - roll: green blank, blue blank
  - end
  - called-shot > 8-ball
  - roll: red SS!, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {giant-hunter: 0}}
