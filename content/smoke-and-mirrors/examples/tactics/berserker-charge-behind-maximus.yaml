name: Maximus may take the damage of Berserker Charge, and the successes stay
shows: [berserker-charge, maximus.get-behind-me]
home:
  characters: {murtair: [0, 0], maximus: [-1, 1]}
  hand: [berserker-charge]
away: {8-ball: [1, 0]}
script:
  - claw-swipe > 8-ball
  - play berserker-charge > 3
  - use get-behind-me
  - roll: red blank, orange blank
  - roll: green blank, blue blank
expect:
  damage: {murtair: 0, maximus: 3, 8-ball: 3}
