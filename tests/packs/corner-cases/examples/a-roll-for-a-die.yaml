name: A roll of its own that can add a die is made before the attack's
shows: [lucky-streak]
home: {characters: {8-ball: [0, 0]}, hand: [lucky-streak]}
away: {maximus: [1, 0]}
script:
  - contender > play lucky-streak > maximus
  - roll: orange S
  - roll: orange S, red S
  - roll: green blank, blue blank
expect:
  damage: {maximus: 1}
