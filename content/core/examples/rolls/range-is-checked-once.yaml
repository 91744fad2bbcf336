name: An attack lands although a switch has taken its target out of range
home: {8-ball: [0, 0]}
away: {hexx3r: [-3, 3]}
script:
  - eat-my-fa-jing > hexx3r
  - roll: orange S, blue S
  - roll: blue blank, yellow D!
  - away: buy switches-1 > -4,4
expect:
  at: {hexx3r: [-4, 4]}
  damage: {hexx3r: 2}
