name: Ricochet shoots past a character, and the target deals no damage
shows: [ricochet]
home:
  characters: {lunah: [0, 0], gata: [-2, 2]}
  hand: [ricochet]
away: {8-ball: [-4, 4]}
script:
  - expect:
      sight: [{from: lunah, to: 8-ball, is: blocked}]
  - called-shot > play ricochet > 8-ball
  - roll: red S, orange blank
  - roll: green blank, blue S
expect:
  damage: {8-ball: 2, lunah: 0}
