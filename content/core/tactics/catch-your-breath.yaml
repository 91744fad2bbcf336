name: {en: Catch Your Breath, es: Coger Aliento, fr: Catch Your Breath}
number: "017"
copies: 2
stand-in:
  en: No source gives its effect.
  es: Ninguna fuente da su efecto.
  fr: Aucune source ne donne son effet.
when: my-activation
do:
  - heal: {who: self, amount: 1}
