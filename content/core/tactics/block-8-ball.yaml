name: {en: Block, es: Bloqueo, fr: Block}
number: "023"
character: 8-ball
when: before-my-roll
do:
  - add: {dice: [blue, blue]}
