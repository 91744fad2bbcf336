name: A walk ends at the first hex next to an enemy
home: {maximus: [0, 0]}
away: {gata: [-1, 2]}
script:
  - move > walk
  - offered: ["-1,1"]
  - not-offered: ["-3,3"]  # the only way there in three steps is past her
  - -1,1
  # His agility is a fixed critical success, so only she throws a die.
  - walk
  - roll: yellow D!
  - -2,1
expect:
  at: {maximus: [-2, 1]}
  movement-points: 1
