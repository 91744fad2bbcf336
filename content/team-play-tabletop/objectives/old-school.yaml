name: {en: Old School, es: Clásicas, fr: Vieille école}
number: O
form: tabletop
starred: true
max: 4
copies: 2
scoring:
  - {count: frags, once-per: game, rounds: 1}
  - {count: frags, once-per: game, of: {captain: true}}
  - {when: game-ends, count: characters, in: enemy-zone}
  - {count: frags, once-per: game, rounds: last}
