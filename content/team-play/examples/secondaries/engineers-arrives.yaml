name: Engineers pays nothing in the turn of arrival
scenario: control-nexus
home:
  characters: {lunah: [2, -3], gata: [0, 7]}
  captain: gata
  secondaries: {engineers: [lunah]}
round: 2
play: [round-starts, lunah, home-turn-ends]
script:
  - move > walk > 2,-4 > end
expect:
  home: {holds: [3], scores: {engineers: 0}}
