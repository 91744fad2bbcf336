name: Engineers pays for a quiet turn at a marker
shows: [engineers]
scenario: control-nexus
home:
  characters: {lunah: [2, -4], gata: [0, 7]}
  captain: gata
  secondaries: {engineers: [lunah]}
round: 2
play: [round-starts, home-turn-ends]
expect:
  home: {scores: {engineers: 1}}
