name: {en: Headhunter, es: Cazador de Cabezas, fr: Chasseur de têtes}
number: A
form: tabletop
max: 4
copies: 2
scoring:
  - {count: frags, of: {with: [character]}}
