name: {en: Combustion, es: Combustión, fr: Combustion}
number: S2
form: tabletop
cost: 1
copies: 2
lights:
  within: 6
  while: {en: Vapours, es: Vapores, fr: Vapeurs}
  burns-within: 6
  die: 3
