name: If Maximus takes Amputate's damage, nobody is fragged
home:
  characters: {shona: [-2, 2]}
  hand: [amputate]
away: {8-ball: [0, 0], maximus: [1, 0]}
script:
  - play amputate > 8-ball > pass
  - roll: orange S, orange blank, orange blank
  - roll: green blank, blue blank
  - use get-behind-me
expect:
  damage: {8-ball: 0, maximus: 1}
  states: {shona: [minus-2-energy]}
