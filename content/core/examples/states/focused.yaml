name: Focused is given up for an orange die
shows: [focused]
home:
  8-ball: {at: [0, 0], states: [focused]}
away: {lunah: [-2, 2]}
script:
  - contender > lunah > use focused
  - roll: orange S, orange S
  - roll: green blank, blue blank
expect:
  damage: {lunah: 2}
  states: {8-ball: []}
