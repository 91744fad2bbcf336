name: "Hannibal's steps add nothing to a charge that Code: <Dive> gives Valkyrie"
shows: [code-dive, valkyrie.charge-of-the-valkyrie]
home:
  characters: {hannibal: [7, 0], valkyrie: [-2, 2]}
  hand: [code-dive]
away: {8-ball: [0, 0]}
script:
  - move > walk > 5,0
  - play code-dive > valkyrie > charge-of-the-valkyrie > 8-ball
  - roll: red S
  - roll: green D, blue blank
  - apply > -1,1
expect:
  damage: {8-ball: 1}
  at: {valkyrie: [-1, 1], hannibal: [5, 0]}
