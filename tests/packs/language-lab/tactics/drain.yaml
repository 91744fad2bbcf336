name: Drain
character: tinker
played-by: tinker
when: my-activation
do:
  - pay: {resource: charge, amount: 1}
  - draw: {}
