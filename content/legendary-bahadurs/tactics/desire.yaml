name: Desire
number: "127"
character: oberon
when: my-activation
do:
  - take: {tactics: 1, from: discards, to: aside}
