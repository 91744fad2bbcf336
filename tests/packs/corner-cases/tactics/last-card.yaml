name: Last Card
when: my-activation
if: {count: {per: tactic-in-hand}, is: 0}
do:
  - draw: {tactics: 2}
