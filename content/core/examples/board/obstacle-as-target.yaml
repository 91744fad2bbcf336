name: An obstacle can be attacked and displaced, but rolls no dice and takes no damage
shows: [8-ball.eat-my-fa-jing.switches-1]
home: {8-ball: [0, 0]}
terrain: {barrier: [[-2, 2]]}
script:
  - eat-my-fa-jing > barrier
  - roll: orange SS!, blue blank
  - buy eat-my-fa-jing.switches-1 > -3,3
expect:
  damage: {barrier: 0}
  terrain: {barrier: [[-3, 3]]}
