name: {en: Take Aim, es: Apuntar, fr: Take Aim}
number: "011"
copies: 2
stand-in: No source gives the die's colour.
when: before-my-roll
do:
  - add: {dice: [orange]}
