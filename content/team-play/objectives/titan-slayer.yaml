name: {en: Titan Slayer, es: Cazatitanes, fr: Tueur de titans}
number: D
max: 4
copies: 2
scoring:
  - {count: damage, per: 4, of: {toughest: true}}
