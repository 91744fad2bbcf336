name: {en: Bounty Hunter, es: Cazarrecompensas, fr: Chasseur de primes}
number: E
max: 4
copies: 2
scoring:
  - {count: damage, per: 4, of: {health: 3+}}
