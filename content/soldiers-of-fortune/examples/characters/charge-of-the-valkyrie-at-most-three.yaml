name: Charge of the Valkyrie gains three dice for four steps, and she may stay where she is
shows: [valkyrie.charge-of-the-valkyrie]
home: {valkyrie: [-6, 6]}
away: {8-ball: [0, 0]}
script:
  - move > walk > -2,2
  - charge-of-the-valkyrie > 8-ball
  - roll: red S, orange S, orange S, orange S
  - roll: green blank, blue blank
  - pass
expect:
  damage: {8-ball: 4}
  at: {valkyrie: [-2, 2]}
