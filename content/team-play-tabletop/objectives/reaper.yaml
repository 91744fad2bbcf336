name: {en: Reaper, es: Segador, fr: Faucheur}
number: I
form: tabletop
starred: true
max: 4
copies: 2
scoring:
  - {count: models, per: 20}
bars: [marked-for-death]
