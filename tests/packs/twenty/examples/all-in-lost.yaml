name: All In adds two dice at most, and costs a tactic when it is blocked
home:
  characters: {croupier: [0, 0]}
  hand: [relay, encore, side-bet]
away: {parvati: [1, 0]}
script:
  - all-in > parvati
  - roll: orange S, orange blank, yellow blank, yellow blank
  - roll: green D, blue blank
  - lot: 2
expect:
  damage: {parvati: 0}
  home: {hand: 2, discards: 1}
