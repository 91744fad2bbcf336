name: Hic et Nunc brings an ally in next to Mendoza, outside the scoring zone, at full energy
shows: [hic-et-nunc]
home:
  characters:
    mendoza: [-1, 1]
    lunah: {at: bench, states: [minus-2-energy]}
    gata: infirmary
  hand: [hic-et-nunc]
play: [mendoza, lunah]
script:
  - play hic-et-nunc
  - options: [lunah]           # Gata is in the infirmary
  - lunah
  - options: ["-2,1", "-2,2", "-1,2"]  # his other three neighbours score
  - -2,2
  - end
expect:
  at: {lunah: [-2, 2]}
  states: {lunah: []}
  action-points: 5
