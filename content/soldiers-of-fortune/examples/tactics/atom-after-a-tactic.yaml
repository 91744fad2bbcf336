name: Atom also takes away a die that a tactic had already added
shows: [atom, take-aim]
home:
  characters: {8-ball: [0, 0]}
  hand: [take-aim]
away:
  characters: {parvati: [1, 0]}
  hand: [atom]
script:
  - eat-my-fa-jing > parvati
  - home: me
  - home: play take-aim
  - away: play atom > blue
  - roll: blue S
  - roll: green blank, blue blank
expect:
  damage: {parvati: 1}
