name: After Atom the roll gains no dice, but a switch may still add a symbol
shows: [atom, mushashi.switches-1]
home:
  characters: {mushashi: [0, 0]}
  hand: [take-aim]
away:
  characters: {8-ball: [1, 0]}
  hand: [atom]
script:
  - ken-no-sen > 8-ball
  - home: rival
  - away: play atom
  - options: [orange, blue]
  - blue
  - roll: blue SD              # he was not offered Take Aim
  - roll: green blank, blue blank
  - buy switches-1
  - pass                       # no Kaze Tachinu
expect:
  damage: {8-ball: 2}
  home: {hand: [take-aim]}
