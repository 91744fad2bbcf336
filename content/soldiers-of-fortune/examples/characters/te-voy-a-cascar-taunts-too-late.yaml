name: Taunting in the switches step adds a die to the next attack, not to this one
shows: [massacre.switches-1, massacre.te-voy-a-cascar]
home: {massacre: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - te-voy-a-cascar > 8-ball
  - roll: red S!, orange blank, yellow blank
  - roll: green blank, blue blank
  - buy switches-1
  - expect:
      damage: {8-ball: 1}
      states: {8-ball: [{state: taunted, by: massacre}]}
  - te-voy-a-cascar > 8-ball
  - roll: red S, orange S, orange blank, yellow blank
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 3}
  action-points: 1
