name: {en: Combustion, es: Combustión, fr: Combustion}
number: S2
cost: 1
copies: 2
when: my-activation
do:
  - put: {terrain: fire, at: {in: vapours, range: 0-2, needs-sight: false}, until: my-next-activation}
