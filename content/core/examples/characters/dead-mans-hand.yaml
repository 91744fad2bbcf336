name: Dead Man's Hand turns one tactic into a success, once in a roll
shows: [wild-bill.dead-mans-hand]
home:
  characters: {wild-bill: [0, 0]}
  hand: [swerve, mizu-do]
away: {8-ball: [-2, 2]}
script:
  - contender > 8-ball
  - roll: orange S
  - roll: green blank, blue blank
  - use dead-mans-hand > swerve
expect:
  damage: {8-ball: 2}
  home: {hand: [mizu-do], discards: [swerve]}
