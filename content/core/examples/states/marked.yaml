name: Marked is targeted without sight, and the imposer's side rerolls from range 2
shows: [marked]
home: {8-ball: [0, 0], gata: [-2, 2]}
away:
  parvati: {at: [-4, 4], states: [{state: marked, by: gata}]}
script:
  - contender > parvati
  - roll: orange blank
  - roll: green blank, blue blank
  - home: use marked
  - roll: orange S
expect:
  sight: [{from: 8-ball, to: parvati, is: blocked}]
  damage: {parvati: 1}
