name: Contender is an attack that even hEXx3r has
shows: [contender]
home: {hexx3r: [3, -3]}
away: {8-ball: [-4, 4]}
script:
  - contender > 8-ball
  - roll: orange SS!
  - roll: green D, blue blank
expect:
  # Two successes against one block, at range 7.
  damage: {8-ball: 1}
  action-points: 2
