name: Hic et Nunc from the middle of the scoring zone clears the states and places nobody
shows: [hic-et-nunc]
home:
  characters:
    mendoza: [0, 0]
    lunah: {at: bench, states: [minus-2-energy]}
  hand: [hic-et-nunc]
script:
  - play hic-et-nunc > lunah
expect:
  at: {lunah: bench}
  states: {lunah: []}
