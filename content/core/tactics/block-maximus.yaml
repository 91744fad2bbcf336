name: {en: Block, es: Bloqueo, fr: Block}
number: "047"
character: maximus
when: before-my-roll
do:
  - add: {dice: [blue, blue]}
