name: Ice Wall
number: "059"
character: valkyrie
when: before-my-roll
do:
  - add: {dice: [blue, blue]}
