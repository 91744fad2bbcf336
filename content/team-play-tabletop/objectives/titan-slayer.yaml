name: {en: Titan Slayer, es: Cazatitanes, fr: Tueur de titans}
number: D
form: tabletop
max: 4
copies: 2
scoring:
  - {count: damage, per: 8, of: {with: [titanic]}}
claimed: true
