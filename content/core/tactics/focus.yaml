name: {en: Focus, es: Concentración, fr: Focus}
number: "013"
copies: 2
stand-in:
  en: No source gives its effect.
  es: Ninguna fuente da su efecto.
  fr: Aucune source ne donne son effet.
when: before-my-roll
do:
  - add: {dice: [yellow]}
