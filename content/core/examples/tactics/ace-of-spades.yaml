name: Ace of Spades lifts the limit on Dead Man's Hand
shows: [ace-of-spades]
home:
  characters: {wild-bill: [0, 0]}
  hand: [ace-of-spades, swerve, mizu-do]
away: {8-ball: [-2, 2]}
script:
  - contender > 8-ball > play ace-of-spades
  - roll: orange S
  - roll: green blank, blue blank
  - use dead-mans-hand > swerve
  - use dead-mans-hand > mizu-do
expect:
  damage: {8-ball: 3}
  home: {hand: []}
