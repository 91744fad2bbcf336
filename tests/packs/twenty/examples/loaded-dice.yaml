name: Loaded Dice turns a blank into two successes
shows: [loaded-dice]
home:
  characters: {croupier: [0, 0]}
  hand: [loaded-dice]
away: {parvati: [1, 0]}
script:
  - contender > parvati
  - roll: orange blank
  - roll: green blank, blue blank
  - play loaded-dice > orange SS!
expect:
  damage: {parvati: 2}
