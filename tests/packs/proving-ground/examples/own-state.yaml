name: A pack's own state has a rule on each side
shows: [rusted]
home: {parvati: [0, 0]}
away:
  8-ball: {at: [-2, 2], states: [rusted]}
play: [parvati, 8-ball, parvati]
script:
  - contender > 8-ball
  - roll: orange S
  - roll: green blank, blue blank
  - end > end
  - medikit > 8-ball
  - roll: orange S
expect:
  damage: {8-ball: 2}
