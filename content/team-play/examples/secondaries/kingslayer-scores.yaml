name: Kingslayer pays for 2 damage, or 4 on a tough enemy
shows: [kingslayer]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {kingslayer: [8-ball]}
away:
  characters: {8-ball: [1, -7]}
play: [lunah, wild-bill]
script:
  - called-shot > 8-ball
  - roll: red S, orange S
  - roll: green blank, blue blank
  - expect: {home: {scores: {kingslayer: 0}}}
  - end
  - twin-pistols > 8-ball
  - roll: red blank, orange blank, orange blank
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {kingslayer: 1}}  # 8-Ball has 5 health
