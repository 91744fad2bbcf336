name: ¡Te voy a cascar! gains a die whoever did the taunting, and from a blue token too
shows: [massacre.te-voy-a-cascar]
home: {massacre: [0, 0], maximus: [-4, 4]}
away:
  characters:
    8-ball: {at: [1, 0], states: [{state: taunted, by: maximus, side: blue}]}
script:
  - te-voy-a-cascar > 8-ball
  - roll: red S, orange S, orange S, yellow blank
  - roll: green D, blue blank
expect:
  damage: {8-ball: 2}
