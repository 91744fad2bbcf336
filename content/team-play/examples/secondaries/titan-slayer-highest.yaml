name: Titan Slayer counts over the whole game
shows: [titan-slayer]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {titan-slayer: []}
away:
  characters: {maximus: [1, -7]}
play: [
  lunah, wild-bill, objectives, recovery, round-starts, maximus, lunah, wild-bill, objectives,
  recovery, round-starts, maximus, lunah,
]
script:
  - called-shot > maximus
  - roll: red SS!, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > maximus
  - roll: red SS!, orange S, orange S
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - called-shot > maximus
  - roll: red SS!, orange S
  - roll: green blank, blue blank
  - end
  - twin-pistols > maximus
  - roll: red SS!, orange S, orange S
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - called-shot > maximus
  - roll: red S, orange S
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {titan-slayer: 4}}  # 7 + 7 + 2 damage
