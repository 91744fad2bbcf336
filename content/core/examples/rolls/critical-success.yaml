name: Blocks don't cancel a critical success, which deals 1
home: {lunah: [0, 0]}
away: {8-ball: [-3, 3]}
script:
  - called-shot > 8-ball
  - roll: red CS, orange blank
  - roll: green D, blue D
expect:
  damage: {8-ball: 1}
