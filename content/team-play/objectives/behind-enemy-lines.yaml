name: {en: Behind Enemy Lines, es: Tras las Líneas Enemigas, fr: Derrière les lignes}
number: K
starred: true
max: 4
copies: 2
scoring:
  - {when: my-turn-starts, count: characters, in: enemy-zone}
