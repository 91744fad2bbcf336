name: Charge of the Valkyrie can't cancel a critical block, and she steps in even after a miss
shows: [valkyrie.charge-of-the-valkyrie]
home: {valkyrie: [-2, 2]}
away: {8-ball: [0, 0]}
script:
  - charge-of-the-valkyrie > 8-ball
  - roll: red CS
  - roll: green CD, blue blank
  - away: red CS
  - apply > -1,1
expect:
  damage: {8-ball: 0}
  at: {valkyrie: [-1, 1]}
