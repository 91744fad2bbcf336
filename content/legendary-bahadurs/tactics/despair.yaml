name: Despair
number: "128"
character: oberon
when: my-activation
do:
  - take: {tactics: 1, player: either, from: deck, top: 3, to: their-hand}
