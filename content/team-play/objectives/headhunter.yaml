name: {en: Headhunter, es: Cazador de Cabezas, fr: Chasseur de têtes}
number: A
max: 4
copies: 2
scoring:
  - {count: frags, of: {captain: true}}
