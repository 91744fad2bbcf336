name: Asteroid Belt answers neither an attack on Kozmo nor an action that is no attack
home: {8-ball: [-1, 1]}
away:
  characters: {parvati: [-2, 2], kozmo: [0, 0]}
  hand: [asteroid-belt]
script:
  - eat-my-fa-jing > kozmo
  - roll: orange S, blue blank
  - roll: green blank, blue blank, yellow blank
  - be-water-dude > parvati
  - roll: orange blank, blue blank
expect:
  away: {hand: [asteroid-belt]}
