name: Frostburn immobilizes a target that she sees within five hexes
shows: [frostburn]
home:
  characters: {valkyrie: [0, 0]}
  hand: [frostburn]
away: {parvati: [-5, 5], 8-ball: [5, 0], gata: [0, 6]}
script:
  - play frostburn
  - options: [parvati]
expect:
  states: {parvati: [immobilized], 8-ball: [], gata: []}
