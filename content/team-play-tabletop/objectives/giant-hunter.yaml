name: {en: Giant Hunter, es: Cazagigantes, fr: Chasseur de géants}
number: F
form: tabletop
max: 4
copies: 2
scoring:
  - {count: models, of: {with: [monster, vehicle], health: 7+}}
