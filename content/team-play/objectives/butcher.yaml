name: {en: Butcher, es: Carnicero, fr: Boucher}
number: H
max: 4
copies: 2
scoring:
  - {count: frags, per: 2, once-per: round}
