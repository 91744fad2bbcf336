name: "Code: <Audible> swaps two cards, neither of them the active character's"
shows: [code-audible]
home:
  characters: {parvati: [0, 0], hannibal: [-2, 2], gata: [2, -2], lunah: [0, -3]}
  hand: [code-audible]
script:
  - play code-audible
  - options: [2 3, 2 4, 3 4]
  - 2 4
expect:
  home: {order: [parvati, lunah, gata, hannibal]}
