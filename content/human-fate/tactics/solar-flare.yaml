name: Solar Flare
number: "100"
character: prysm
when: after-my-roll
played-by: prysm
roll: defense
even-if-fragged: true
do:
  - damage: {who: target, amount: 2}
