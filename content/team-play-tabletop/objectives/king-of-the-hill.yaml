name: {en: King of the Hill, es: Rey de la Colina, fr: Roi de la colline}
number: M
form: tabletop
starred: true
max: 4
copies: 2
scoring:
  - when: round-ends
    count: characters
    of: {models: 2+}
    at-least: 2
    in: centre
    within: 6
    wholly: true
bars: [recon, ground-control, engineers]
