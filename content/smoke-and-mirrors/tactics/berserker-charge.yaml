name: Berserker Charge
number: "083"
character: murtair
when: before-my-roll
played-by: murtair
do:
  - pay: {damage: {up-to: 3}}
  - add: {dice: [success], times: that-much}
