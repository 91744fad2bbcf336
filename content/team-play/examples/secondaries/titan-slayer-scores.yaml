name: Titan Slayer pays for 4 damage on the toughest enemy
shows: [titan-slayer]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {titan-slayer: []}
away:
  characters: {maximus: [1, -7], mushashi: [-1, -6]}
play: [lunah, wild-bill]
script:
  - called-shot > maximus
  - roll: red SS!, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > maximus
  - roll: red S, orange blank, orange blank
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {titan-slayer: 1}}
