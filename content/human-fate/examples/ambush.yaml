name: After Ambush, neither an attack nor a tactic can target Dart
shows: [ambush]
play: [dart, parvati]
home:
  characters: {dart: [-2, 2], lunah: [2, 0]}
  hand: [ambush]
away:
  characters: {parvati: [0, 0]}
  hand: [bailys-bead]
script:
  - play ambush
  - expect: {states: {dart: [dazzled]}}
  - end > pass
  - play bailys-bead
  - options: [lunah, parvati]
  - parvati > contender
  - options: [lunah]
  - stop
