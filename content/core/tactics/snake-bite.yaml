name: {en: Snake Bite, es: Mordisco de Serpiente, fr: Snake Bite}
number: "030"
character: lunah
when: before-my-roll
roll: attack
played-by: lunah
do:
  - add: {dice: [orange, success]}
  - add:
      dice: [success]
      if: {target: {any-of: [{with-state: [dazzled, immobilized]}, {lowered: speed}]}}
