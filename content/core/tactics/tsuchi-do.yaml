name: Tsuchi-Do
number: "019"
character: mushashi
when: before-my-roll
do:
  - add: {dice: [black, black, black]}
