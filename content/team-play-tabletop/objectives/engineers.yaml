name: {en: Engineers, es: Ingenieros, fr: Sapeurs}
number: "N"
form: tabletop
starred: true
max: 4
copies: 2
names: {count: 2, own: true, of: {without: [character, fortification]}, exposed: true}
scoring:
  - when: my-turn-ends
    rounds: 2+
    count: characters
    of: {named: true}
    in: held-marker
    within: 3
    throughout: true
    idle: true
