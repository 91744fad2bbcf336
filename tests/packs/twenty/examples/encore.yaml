name: Encore brings an ally back one short of its health, with all its energy
shows: [encore]
home:
  characters: {diva: [0, 0], maximus: infirmary}
  hand: [encore]
away: {parvati: [-3, 3]}
script:
  - play encore
expect:
  at: {maximus: bench}
  damage: {maximus: 6}
  states: {maximus: []}
  energy: {maximus: 5}
