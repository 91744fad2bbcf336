name: {en: Champion’s Luck, es: La suerte del campeón, fr: Champion’s Luck}
number: "016"
copies: 2
stand-in:
  en: No source gives its effect.
  es: Ninguna fuente da su efecto.
  fr: Aucune source ne donne son effet.
when: after-my-dice
do:
  - reroll: {amount: any}
