name: Atom can't be played on a roll with no orange, blue or yellow die
home: {valkyrie: [-2, 2]}
away:
  characters: {8-ball: [0, 0]}
  hand: [atom]
script:
  - charge-of-the-valkyrie > 8-ball
  - roll: red S
  - roll: green blank, blue blank
  - home: pass
expect:
  damage: {8-ball: 1}
  away: {hand: [atom]}
