name: A silenced skill doesn't work
shows: [silenced]
home: {8-ball: [0, 0]}
away:
  gata: {at: [1, 0], states: [{state: silenced, names: feline-reflexes}]}
script:
  - contender > gata
  - roll: orange blank
  - roll: blue blank, black blank
