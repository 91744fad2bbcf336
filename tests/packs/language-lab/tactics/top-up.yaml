name: Top Up
character: tinker
played-by: tinker
when: my-activation
do:
  - gain: {resource: charge, amount: 2}
