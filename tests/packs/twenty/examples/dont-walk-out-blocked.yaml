name: An enemy that blocks the Diva walks on, and isn't asked twice
home: {parvati: [3, -2]}
away: {diva: [0, 0]}
script:
  - move > walk > 2,-1
  - away: use dont-walk-out
  - roll: yellow S!!, yellow blank
  - roll: orange D
  - walk > 2,0
expect:
  movement-points: 3
