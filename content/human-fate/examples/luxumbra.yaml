name: Baily's Bead and Veil of Darkness give Luxumbra its targets
shows: [luxumbra, bailys-bead, veil-of-darkness]
home:
  characters: {parvati: [0, 0]}
  hand: [luxumbra, bailys-bead, veil-of-darkness]
away: {8-ball: [-4, 4], lunah: [-2, 2]}
script:
  - not-offered: [luxumbra]
  - play bailys-bead > 8-ball
  - play veil-of-darkness > parvati
  - play luxumbra
  - options: [8-ball, parvati]
  - 8-ball > -3,3
expect:
  at: {8-ball: [-3, 3]}
  states: {8-ball: [marked], parvati: [hidden]}
