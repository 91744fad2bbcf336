name: Broadsword displaces a target of health 4 or less
shows: [shona.broadsword, shona.broadsword.switches-1]
home: {shona: [-2, 2]}
away: {wild-bill: [0, 0]}
script:
  - broadsword
  - pass                       # his Gunslinger
  - roll: red S!, orange blank
  - roll: green blank, blue blank
  - buy broadsword.switches-1 > 1,0
expect:
  damage: {wild-bill: 3}
  at: {wild-bill: [1, 0]}
