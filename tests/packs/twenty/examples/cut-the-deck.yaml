name: Cut the Deck takes one of the top three, and the others go to the bottom
shows: [croupier.cut-the-deck]
home:
  characters: {croupier: [0, 0]}
  deck: [relay, heckle, encore, wormhole, side-bet, demolition, shed-skin]
away: {parvati: [-3, 3]}
script:
  - cut-the-deck
  - roll: yellow S!!, yellow blank
  - apply
  - options: [relay, heckle, encore]
  - encore
  - cut-the-deck
  - roll: yellow S!!, yellow blank
  - apply
  - options: [wormhole, side-bet, demolition]
  - side-bet
expect:
  home: {hand: [encore, side-bet], deck: 5}
