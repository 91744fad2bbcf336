name: Bite for three action points, with two specials spent on a block
shows: [murtair.bite, murtair.switches-1]
home: {murtair: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - bite > 8-ball > 0
  - roll: red S!, orange SS!, orange blank
  - roll: green D, blue D
  - buy switches-1
expect:
  damage: {8-ball: 2}          # three successes against the one block that is left
  action-points: 2
