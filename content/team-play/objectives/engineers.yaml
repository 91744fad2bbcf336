name: {en: Engineers, es: Ingenieros, fr: Sapeurs}
number: "N"
starred: true
max: 4
copies: 2
names:
  own: true
  of: {captain: false}
  passive:
    - resist: {states: [hidden]}
scoring:
  - when: my-turn-ends
    rounds: 2+
    count: characters
    of: {named: true}
    in: held-marker
    within: 1
    throughout: true
    idle: true
