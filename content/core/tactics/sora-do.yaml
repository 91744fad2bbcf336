name: Sora-Do
number: "021"
character: mushashi
when: after-enemy-dice
do:
  - drop: {who: that, amount: 1}
