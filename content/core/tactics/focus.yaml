name: {en: Focus, es: Concentración, fr: Focus}
number: "013"
copies: 2
stand-in: No source gives its effect.
when: before-my-roll
do:
  - add: {dice: [yellow]}
