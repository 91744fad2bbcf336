name: Spot an Opening
number: "027"
character: lunah
when: after-my-dice
roll: attack
do:
  - reroll: {who: target, amount: any}
