name: {en: I Have a Plan..., es: Tengo un plan..., fr: I Have a Plan...}
number: "018"
copies: 2
stand-in: No source gives its effect.
when: my-activation
do:
  - reorder: {cards: unrevealed}
