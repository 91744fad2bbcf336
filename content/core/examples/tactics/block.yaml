name: Each Block adds two blue dice, up to the limit of three
shows: [block-8-ball, block-maximus]
home:
  characters: {hexx3r: [0, 0]}
  hand: [block-8-ball]
away:
  characters: {lunah: [-2, 2]}
  hand: [block-maximus]
script:
  - contender > lunah
  - home: me
  - home: play block-8-ball
  - away: play block-maximus
  - roll: orange S, blue S, blue S
  - roll: green blank, blue D, blue D, blue blank
expect:
  damage: {lunah: 1}
