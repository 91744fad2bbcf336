name: {en: Butcher, es: Carnicero, fr: Boucher}
number: H
form: tabletop
max: 4
copies: 2
scoring:
  - {count: frags, per: 3, once-per: turn}
