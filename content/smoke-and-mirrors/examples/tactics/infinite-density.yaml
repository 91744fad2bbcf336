name: Infinite Density reaches a Dazzled target or one in smoke, anywhere, without Kozmo
shows: [infinite-density]
home:
  characters: {lunah: [0, 0], kozmo: infirmary}
  hand: [infinite-density]
away:
  characters:
    8-ball: [8, 0]
    gata: {at: [-8, 8], states: [{state: dazzled, side: blue}]}
    parvati: [1, 0]
terrain:
  smoke: [[8, 0]]
script:
  - play infinite-density
  - options: [8-ball, gata]
  - 8-ball
expect:
  states: {8-ball: [immobilized], parvati: []}
