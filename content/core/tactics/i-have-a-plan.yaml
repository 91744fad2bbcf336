name: {en: I Have a Plan..., es: Tengo un plan..., fr: I Have a Plan...}
number: "018"
copies: 2
stand-in:
  en: No source gives its effect.
  es: Ninguna fuente da su efecto.
  fr: Aucune source ne donne son effet.
when: my-activation
do:
  - reorder: {cards: unrevealed}
