name: An enemy character in sight within 3 stops Feral Spirit, and two specials hide her
shows: [koorie.switches-1]
home: {koorie: [-3, 3]}
away: {8-ball: [0, 0]}
script:
  - expect: {states: {koorie: []}}
  - bounce > 8-ball
  - roll: orange blank, yellow S!!
  - buy switches-1 > apply > -4,4
  - pass
expect:
  states: {koorie: [hidden], 8-ball: []}
  at: {koorie: [-4, 4]}
