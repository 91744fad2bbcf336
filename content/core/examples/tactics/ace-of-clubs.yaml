name: Ace of Clubs is a free Twin Pistols
shows: [ace-of-clubs, wild-bill.twin-pistols]
home:
  characters: {wild-bill: [0, 0]}
  hand: [ace-of-clubs]
away: {8-ball: [-2, 2]}
script:
  - play ace-of-clubs
  - roll: red S, orange blank, orange blank
  - roll: green blank, blue blank
expect:
  damage: {8-ball: 2}
  action-points: 5
