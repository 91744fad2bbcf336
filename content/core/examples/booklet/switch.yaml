name: The booklet's switch, bought with a roll that has no success
shows: [8-ball.eat-my-fa-jing.switches-1]
home: {8-ball: [0, 0]}
away: {lunah: [-2, 2]}
script:
  - eat-my-fa-jing > lunah
  - roll: orange blank, blue DD!
  - roll: green blank, blue blank
  - buy eat-my-fa-jing.switches-1 > -3,3
expect:
  at: {lunah: [-3, 3]}
  damage: {lunah: 0}
