name: Snake Bite adds one more success, and no more, against a Dazzled and Immobilized target
shows: [snake-bite]
home:
  characters: {lunah: [0, 0]}
  hand: [snake-bite]
away:
  8-ball: {at: [-3, 3], states: [dazzled, immobilized]}
script:
  - called-shot > 8-ball > play snake-bite
  - roll: red blank, orange blank, orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 4}
