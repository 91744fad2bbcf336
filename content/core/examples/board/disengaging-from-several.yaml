name: The opponent picks who holds a character, and adds a black die for each other enemy
home: {8-ball: [0, 0]}
away: {parvati: [1, 0], hexx3r: [0, 1], gata: [-1, 0]}
script:
  - move > walk
  - away: parvati
  - roll: orange S, orange S
  - roll: blue blank, black D, black D
expect:
  at: {8-ball: [0, 0]}
  movement-points: 0
