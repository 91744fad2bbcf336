name: Encore can't bring back an ally whose turn has gone by
home:
  characters: {maximus: infirmary, diva: [0, 0], tinker: infirmary}
  hand: [encore]
away: {parvati: [-3, 3]}
play: round
script:
  - home: maximus > diva > tinker
  - end  # Parvati
  - play encore
expect:
  at: {maximus: infirmary, tinker: bench}
