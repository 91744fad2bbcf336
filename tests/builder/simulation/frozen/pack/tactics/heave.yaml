name: Heave
character: anvil
when: before-my-roll
do:
  - add: {dice: [success]}
