name: Atom cuts an attack down to one die, and the fixed success goes too
shows: [atom]
home: {lunah: [-3, 3]}
away:
  characters: {8-ball: [0, 0]}
  hand: [atom]
script:
  - called-shot > 8-ball
  - away: play atom
  - options: [orange]          # never the red one
  - roll: orange S
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 1}
