name: {en: No Sell, es: Ni cosquillas, fr: Même pas mal}
number: NS09
character: sol
when: before-my-roll
roll: defense
do:
  - add: {dice: [block, block]}
