name: {en: Bounty Hunter, es: Cazarrecompensas, fr: Chasseur de primes}
number: E
form: tabletop
max: 4
copies: 2
scoring:
  - {count: damage, per: 6, of: {health: 3+, without: [swarm]}}
