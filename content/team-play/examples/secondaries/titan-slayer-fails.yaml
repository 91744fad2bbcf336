name: Titan Slayer counts no other enemy
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {titan-slayer: []}
away:
  characters: {maximus: [0, 7], mushashi: [-1, -6]}
play: [wild-bill]
script:
  - twin-pistols > mushashi
  - away: pass  # no Implacable
  - roll: red S, orange S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {titan-slayer: 0}}
