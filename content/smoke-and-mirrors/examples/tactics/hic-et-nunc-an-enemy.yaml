name: Hic et Nunc may fetch an enemy from the bench
shows: [hic-et-nunc]
home:
  characters: {mendoza: [-1, 1]}
  hand: [hic-et-nunc]
away:
  characters:
    gata: {at: bench, states: [minus-2-energy]}
script:
  - play hic-et-nunc > gata > -2,2
expect:
  at: {gata: [-2, 2]}
  states: {gata: []}
