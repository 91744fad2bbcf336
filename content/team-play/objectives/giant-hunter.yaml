name: {en: Giant Hunter, es: Cazagigantes, fr: Chasseur de géants}
number: F
max: 4
copies: 2
scoring:
  - {count: frags, of: {health: 5+}}
