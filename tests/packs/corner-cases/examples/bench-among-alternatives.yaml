name: One alternative can reach the bench, and the other still reaches only the board
shows: [roll-call]
home:
  characters:
    parvati: [0, 0]
    maximus: {at: [1, 0], damage: 1}
    lunah: bench
    gata: infirmary
  hand: [roll-call]
away: {hexx3r: bench}
script:
  - play roll-call
expect:
  states: {parvati: [focused], maximus: [], lunah: [focused], gata: [], hexx3r: []}
