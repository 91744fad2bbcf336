name: {en: Reaper, es: Segador, fr: Faucheur}
number: I
starred: true
max: 4
copies: 2
scoring:
  - {count: frags, per: 2}
bars: [marked-for-death]
