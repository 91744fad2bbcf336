name: Hurry
when: my-activation
do:
  - perform: {who: {one: allies, other: true}, max-cost: 2}
