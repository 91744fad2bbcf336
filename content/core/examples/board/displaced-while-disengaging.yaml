name: A roll frees a character only from the enemies who were next to it
home: {8-ball: [0, 0]}
away: {parvati: [1, 0], hexx3r: [-2, 2]}
script:
  - move > walk
  - roll: orange SD!, orange blank
  - roll: blue blank
  - buy switches-1 > -1,1  # away from Parvati, but next to hEXx3r
  - expect: {movement-points: 4}
  - walk
  - roll: orange blank, orange blank
  - roll: blue blank, yellow blank
expect:
  at: {8-ball: [-1, 1]}
  movement-points: 0
