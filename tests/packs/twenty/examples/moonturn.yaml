name: With 2 damage Selene starts her activation as the Beast
shows: [selene.moonturn]
home:
  selene: {at: [0, 0], damage: 2}
away: {parvati: [1, 0]}
script:
  - offered: [bull-rush]
  - not-offered: [pack-howl]
  - move
expect:
  movement-points: 5
  damage: {selene: 2}
