name: "Code: <Blitz>"
number: "070"
character: hannibal
when: after-my-dice
afterwards: deck
do:
  - reroll: {amount: any}
