name: {en: King of the Hill, es: Rey de la Colina, fr: Roi de la colline}
number: M
starred: true
max: 4
copies: 2
scoring:
  - {when: round-ends, count: characters, at-least: 2, in: centre, within: 2}
bars: [recon, ground-control, engineers]
