name: Eat my Fa Jing! displaces its target, and 8-Ball himself
shows: [8-ball.eat-my-fa-jing, 8-ball.eat-my-fa-jing.switches-1, 8-ball.switches-1]
home: {8-ball: [0, 0]}
away: {lunah: [-2, 2]}
script:
  - eat-my-fa-jing > lunah
  - roll: orange SS!, blue SD!
  - roll: green D, blue S
  - buy eat-my-fa-jing.switches-1 > -3,3
  - buy switches-1 > 1,0
expect:
  # Three successes against one block. His own block was spent, so her success lands.
  damage: {lunah: 2, 8-ball: 1}
  at: {8-ball: [1, 0], lunah: [-3, 3]}
  action-points: 3
