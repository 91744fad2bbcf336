name: Snake Bite adds an orange die and a success
shows: [snake-bite]
home:
  characters: {lunah: [0, 0]}
  hand: [snake-bite]
away: {8-ball: [-3, 3]}
script:
  - called-shot > 8-ball > play snake-bite
  - roll: red blank, orange blank, orange S
  - roll: green blank, blue blank
expect:
  # One rolled, one from Called Shot and one from the tactic.
  damage: {8-ball: 3}
