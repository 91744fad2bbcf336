name: With Vigour, Shona attacks the Stunned through smoke for 1 less
shows: [vigour]
terrain: {smoke: [[-1, 1]]}
home:
  characters: {shona: [-2, 2]}
  hand: [vigour]
away:
  characters: {8-ball: {at: [0, 0], states: [stunned]}}
script:
  - not-offered: [broadsword]
  - play vigour > broadsword
  - roll: red blank, orange blank
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 2}
  action-points: 3
