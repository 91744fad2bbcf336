name: Engineers starts in round 2, so 3 is the most
shows: [engineers]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], gata: [0, 7]}
  captain: gata
  secondaries: {engineers: [lunah]}
round: 1
play: [
  round-starts, home-turn-ends, objectives, recovery, round-starts, home-turn-ends, objectives,
  recovery, round-starts, home-turn-ends, objectives, recovery, round-starts, home-turn-ends,
]
expect:
  home: {scores: {engineers: 3}}
