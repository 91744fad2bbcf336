name: Marked has no cover, and gives no reroll at range 1
shows: [marked]
home: {8-ball: [-3, 4], gata: [0, 0]}
away:
  parvati: {at: [-3, 3], states: [{state: marked, by: gata}]}
terrain: {barrier: [[-2, 2]]}
script:
  - contender > parvati
  - roll: orange blank
  - roll: green blank, blue blank
expect:
  sight: [{from: gata, to: parvati, cover: false}]
