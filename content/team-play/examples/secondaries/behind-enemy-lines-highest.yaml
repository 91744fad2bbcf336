name: Nobody starts round 1 behind enemy lines, so 3 is the most
shows: [behind-enemy-lines]
scenario: control-nexus
home:
  characters: {gata: [1, -4]}
  secondaries: {behind-enemy-lines: []}
play: [
  round-starts, gata, objectives, recovery, round-starts, objectives, recovery, round-starts,
  objectives, recovery, round-starts,
]
script:
  - move > walk > 1,-7 > end
expect:
  home: {scores: {behind-enemy-lines: 3}}
