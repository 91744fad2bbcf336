name: The opponent cancels a symbol of a Stunned roller, before the switches
shows: [stunned]
home:
  8-ball: {at: [0, 0], states: [stunned]}
away: {lunah: [-2, 2]}
script:
  - eat-my-fa-jing > lunah
  - roll: orange SS!, blue D
  - roll: green blank, blue blank
  - options: [success, block, special]
  - away: special  # which leaves him no switch to buy
expect:
  damage: {lunah: 2}
