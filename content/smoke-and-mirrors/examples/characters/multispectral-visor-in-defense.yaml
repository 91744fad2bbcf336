name: Multispectral Visor lets his defense hit back out of smoke, but adds no die to it
shows: [kozmo.multispectral-visor]
home:
  characters:
    8-ball: {at: [-2, 2], states: [{state: dazzled, side: blue}]}
away: {kozmo: [0, 0]}
terrain:
  smoke: [[0, 0]]
script:
  - eat-my-fa-jing > kozmo
  - roll: orange blank, blue blank
  - roll: green blank, blue S, yellow blank
expect:
  damage: {8-ball: 1}
