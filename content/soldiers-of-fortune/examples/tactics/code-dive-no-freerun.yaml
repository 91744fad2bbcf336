name: "Code: <Dive> doesn't waive Freerun's movement point, and Hannibal's are not Gata's"
shows: [code-dive]
home:
  characters: {hannibal: [5, 0], gata: [-1, 1]}
  hand: [code-dive]
away: {8-ball: [0, 0]}
script:
  - move
  - play code-dive > gata
  - options: [contender, misdirection]
  - stop
