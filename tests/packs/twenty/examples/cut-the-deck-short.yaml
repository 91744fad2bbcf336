name: Cut the Deck makes do with a deck of two
home:
  characters: {croupier: [0, 0]}
  deck: [relay, encore]
away: {parvati: [-3, 3]}
script:
  - cut-the-deck
  - roll: yellow S!!, yellow blank
  - apply > encore
expect:
  home: {hand: [encore], deck: 1}
