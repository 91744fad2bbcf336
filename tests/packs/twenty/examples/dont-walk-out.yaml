name: The Diva stops an enemy with an opposed roll that deals no damage
shows: [diva.dont-walk-out]
home: {parvati: [3, -2]}
away: {diva: [0, 0]}
script:
  - move > walk > 2,-1
  - away: use dont-walk-out
  - roll: yellow S!!, yellow blank
  - roll: orange S
expect:
  movement-points: 0
  damage: {parvati: 0, diva: 0}
