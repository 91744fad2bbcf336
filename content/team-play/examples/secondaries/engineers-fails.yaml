name: Engineers pays nothing in a turn with an attack
scenario: control-nexus
home:
  characters: {lunah: [2, -4], gata: [0, 7]}
  captain: gata
  secondaries: {engineers: [lunah]}
away: {parvati: [1, -7]}
round: 2
play: [round-starts, lunah, home-turn-ends]
script:
  - called-shot > parvati
  - roll: red blank, orange blank
  - roll: green blank, blue blank
  - end
expect:
  home: {holds: [3], scores: {engineers: 0}}
