name: Res, Non Verba dazzles every Burning enemy, which goes on burning
shows: [res-non-verba]
home:
  characters:
    mendoza: [0, 0]
    lunah: {at: [0, 1], states: [burning]}
  hand: [res-non-verba]
away:
  characters:
    8-ball: {at: [8, 0], states: [burning]}
    gata: {at: [-2, 2], states: [burning, burning]}
    parvati: [1, 0]
script:
  - play res-non-verba
expect:
  states:
    8-ball: [burning, dazzled]
    gata: [burning, burning, dazzled]
    parvati: []
    lunah: [burning]
