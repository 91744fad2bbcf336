name: Focused is given up for a yellow die
shows: [focused]
home:
  8-ball: {at: [0, 0], states: [focused]}
away: {lunah: [-2, 2]}
script:
  - contender > lunah > use focused
  - roll: orange S, yellow SD!
  - roll: green blank, blue blank
  - pass
expect:
  damage: {lunah: 2}
  states: {8-ball: []}
