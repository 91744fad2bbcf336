name: Wither
when: my-activation
do:
  - modify: {who: {one: enemies}, attribute: health, by: -9, until: round-ends}
