name: An optional effect that could change nothing is not offered
home:
  characters: {parvati: [0, 0]}
  hand: [catch-your-breath]
script:
  - not-offered: [play catch-your-breath]
  - medikit > parvati
  - roll: orange S
expect: {action-points: 4}
