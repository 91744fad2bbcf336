name: {en: Take Aim, es: Apuntar, fr: Take Aim}
number: "011"
copies: 2
stand-in:
  en: No source gives the die’s colour.
  es: Ninguna fuente da el color del dado.
  fr: Aucune source ne donne la couleur du dé.
when: before-my-roll
do:
  - add: {dice: [orange]}
