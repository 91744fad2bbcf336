name: A fourth Mine can't be laid
home: {tinker: [0, 0]}
away: {parvati: [1, 0]}
terrain: {mine: [[-3, 3], [-4, 4], [3, -3]]}
script:
  - contender > parvati
  - roll: orange SD!
  - roll: green D, blue blank
expect:
  terrain: {mine: [[-3, 3], [-4, 4], [3, -3]]}
