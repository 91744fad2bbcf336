name: Multispectral Visor adds one die for a Dazzled target, and still one if it is in smoke too
shows: [kozmo.multispectral-visor]
home: {kozmo: [0, 0]}
away:
  characters:
    8-ball: {at: [1, 0], states: [{state: dazzled, side: blue}]}
    parvati: {at: [-1, 1], states: [dazzled]}
terrain:
  smoke: [[-1, 1]]
script:
  - contender > 8-ball
  - roll: orange S, orange S
  - roll: green blank, blue blank
  - supernova > parvati
  - roll: red S, blue blank, black blank, orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 2, parvati: 2}
