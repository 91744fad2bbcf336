name: I Have a Plan... swaps two initiative cards that are still face down
shows: [i-have-a-plan]
home:
  characters: {8-ball: [0, 0], gata: [1, 0], lunah: [2, 0], parvati: [0, 1]}
  hand: [i-have-a-plan]
script:
  - play i-have-a-plan
  - options: [2 3, 2 4, 3 4]
  - 2 4
expect:
  home: {order: [8-ball, parvati, lunah, gata]}
