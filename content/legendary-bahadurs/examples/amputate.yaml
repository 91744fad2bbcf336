name: One damage from Amputate frags, and nobody can take the rest
shows: [amputate, amputate.do-1.own-attack]
home:
  characters: {shona: [-2, 2]}
  hand: [amputate]
away: {8-ball: [0, 0], maximus: [1, 0]}
script:
  - play amputate > 8-ball > pass
  - roll: orange S, orange blank, orange blank
  - roll: green blank, blue blank
  - pass                       # Maximus lets the first damage through
expect:
  at: {8-ball: infirmary}
  damage: {maximus: 0}
  states: {shona: [minus-2-energy]}
  home: {frags: 1}
