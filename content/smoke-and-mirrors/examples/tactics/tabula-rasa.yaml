name: Tabula Rasa wipes both sides clean, on the bench too
shows: [tabula-rasa]
home:
  characters:
    lunah: {at: [0, 0], damage: 2, states: [focused]}
    mendoza: {at: bench, states: [minus-2-energy]}
  hand: [tabula-rasa]
away:
  characters:
    8-ball: {at: [8, 0], damage: 4, states: [burning, burning, dazzled]}
    gata: {at: bench, states: [minus-2-energy]}
    parvati: infirmary
script:
  - play tabula-rasa
expect:
  damage: {lunah: 0, 8-ball: 0}
  states: {lunah: [], mendoza: [], 8-ball: [], gata: []}
  at: {parvati: infirmary, gata: bench}
