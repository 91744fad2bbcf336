name: "Code: <Blitz> rerolls the dice that he picks, and goes back to the deck"
shows: [code-blitz]
home:
  characters: {mushashi: [0, 0]}
  hand: [code-blitz]
  deck: [focus]
away: {8-ball: [1, 0]}
script:
  - ken-no-sen > 8-ball
  - roll: red blank, orange S, blue blank
  - roll: green D, blue blank
  - play code-blitz > red blank > blue blank > pass
  - roll: red S, blue S
  - pass                       # no Kaze Tachinu
expect:
  damage: {8-ball: 2}
  home: {hand: [], deck: [focus, code-blitz], discards: []}
