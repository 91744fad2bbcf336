name: Champion's Luck rerolls the dice that its player picks
shows: [champions-luck]
home:
  characters: {parvati: [0, 0]}
  hand: [champions-luck]
away: {8-ball: [-2, 2]}
script:
  - submachine-guns-akimbo > 8-ball
  - roll: orange S, orange D, yellow blank
  - roll: green blank, blue blank
  - play champions-luck > orange D > yellow blank > pass
  - roll: orange S, yellow blank
expect:
  damage: {8-ball: 2}
