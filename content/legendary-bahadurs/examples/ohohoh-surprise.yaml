name: Final Boss lands beside the last hex of a target that he has fragged
shows: [ohohoh-surprise]
home:
  characters: {final-boss: [-3, 3]}
  hand: [ohohoh-surprise]
away:
  characters: {gata: {at: [0, 0], states: [stunned]}}
script:
  - play ohohoh-surprise > apply > 1,0
expect:
  at: {gata: infirmary, final-boss: [1, 0]}
