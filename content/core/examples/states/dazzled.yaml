name: Dazzled sees only adjacent hexes, on its red side
shows: [dazzled]
home:
  8-ball: {at: [0, 0], states: [dazzled]}
away: {lunah: [1, 0], parvati: [-2, 2]}
play: [8-ball, 8-ball]
script:
  - contender
  - options: [lunah]
  - roll: orange blank
  - roll: green blank, blue blank
  - end
  - contender
  - options: [lunah, parvati]
  - stop
