name: {en: Dodge, es: Esquivar, fr: Dodge}
number: "009"
copies: 2
stand-in:
  en: No source gives its effect.
  es: Ninguna fuente da su efecto.
  fr: Aucune source ne donne son effet.
when: before-my-roll
do:
  - add: {dice: [blue]}
