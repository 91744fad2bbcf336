name: All In adds a yellow die for a lead of one tactic
shows: [croupier.all-in]
home:
  characters: {croupier: [0, 0]}
  hand: [relay, encore]
away:
  characters: {parvati: [1, 0]}
  hand: [side-bet]
script:
  - all-in > parvati
  - roll: orange S, orange blank, yellow blank
  - roll: green blank, blue blank
expect:
  damage: {parvati: 1}
  home: {hand: [relay, encore]}
