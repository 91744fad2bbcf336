name: Broadsword goes by the health attribute, not by what is left of it
home: {shona: [-2, 2]}
away:
  characters: {8-ball: {at: [0, 0], damage: 1}}
script:
  - broadsword
  - roll: red S!, orange blank
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 4}
  at: {8-ball: [0, 0]}
