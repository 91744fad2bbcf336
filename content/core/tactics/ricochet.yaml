name: Ricochet
number: "029"
character: lunah
when: before-my-attack
do:
  - ignore: {what: pieces, until: action-ends}
  - forbid: {to: take-damage, roll: attack, until: action-ends}
