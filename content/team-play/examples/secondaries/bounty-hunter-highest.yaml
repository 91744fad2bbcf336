name: Bounty Hunter at its highest
shows: [bounty-hunter]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], wild-bill: [0, -9]}
  secondaries: {bounty-hunter: []}
away:
  characters: {8-ball: [1, -7], mushashi: [-1, -6]}
play: [lunah, wild-bill, objectives, recovery, round-starts, 8-ball, mushashi, lunah, wild-bill]
script:
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
  - twin-pistols > mushashi
  - roll: red S, orange S, orange S
  - roll: green blank, blue blank
  - end
  - 1,-7 > end
  - -1,-6 > end
  - called-shot > 8-ball
  - roll: red SS!, orange SS!
  - roll: green blank, blue blank
  - end
  - twin-pistols > mushashi
  - roll: red S, orange blank, orange blank
  - roll: green blank, blue blank
  - end
expect:
  home: {scores: {bounty-hunter: 4}}  # 5 + 4 + 5 + 2 damage
