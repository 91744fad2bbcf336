name: {en: Dodge, es: Esquivar, fr: Dodge}
number: "009"
copies: 2
stand-in: No source gives its effect.
when: before-my-roll
do:
  - add: {dice: [blue]}
