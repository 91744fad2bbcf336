name: Brace
when: before-my-roll
do:
  - add: {dice: [grey]}
