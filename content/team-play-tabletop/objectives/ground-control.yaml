name: {en: Ground Control, es: Toma de Tierra, fr: Maîtrise du terrain}
number: L
form: tabletop
starred: true
max: 4
copies: 2
scoring:
  - {when: game-ends, count: markers, is: each}
