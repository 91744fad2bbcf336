name: All In adds nothing when the rival holds more
home: {croupier: [0, 0]}
away:
  characters: {parvati: [1, 0]}
  hand: [side-bet]
script:
  - all-in > parvati
  - roll: orange S, orange S
  - roll: green blank, blue blank
expect:
  damage: {parvati: 2}
