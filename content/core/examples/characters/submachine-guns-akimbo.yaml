name: Submachine Guns Akimbo, with a special spent on initiative
shows: [parvati.submachine-guns-akimbo, parvati.switches-1]
home: {parvati: [0, 0]}
away: {8-ball: [-2, 2], gata: [1, 0]}
script:
  - submachine-guns-akimbo
  - options: [8-ball]  # Gata is nearer than range 2
  - roll: orange S, orange S, yellow !
  - roll: green D, blue blank
  - buy switches-1
expect:
  damage: {8-ball: 1}
  states: {parvati: [plus-2-initiative]}
  action-points: 3
