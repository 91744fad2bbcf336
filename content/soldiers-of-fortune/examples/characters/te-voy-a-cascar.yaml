name: ¡Te voy a cascar!, with two specials spent on a block
shows: [massacre.te-voy-a-cascar, massacre.te-voy-a-cascar.switches-1]
home: {massacre: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - te-voy-a-cascar > 8-ball
  - roll: red S, orange S, yellow S!!
  - roll: green D, blue D
  - buy te-voy-a-cascar.switches-1
expect:
  damage: {8-ball: 2}          # three successes against the one block that is left
  states: {8-ball: []}
  action-points: 3
