name: Charge of the Valkyrie after two steps, through a block and into contact
shows: [valkyrie.charge-of-the-valkyrie]
home: {valkyrie: [-4, 4]}
away: {8-ball: [0, 0]}
script:
  - move > walk > -2,2
  - charge-of-the-valkyrie > 8-ball
  - roll: red S, orange S, orange S
  - roll: green D, blue D
  - apply
  - options: ["-1,1"]          # the only neighbour of hers that is next to him
  - -1,1
expect:
  damage: {8-ball: 2}          # three successes, and one of the two blocks is cancelled
  at: {valkyrie: [-1, 1]}
  action-points: 0
  movement-points: 2           # the displacement is free
