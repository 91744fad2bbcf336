name: Polarization
number: "103"
character: eclypse
when: my-actions-start
do:
  - turn: {who: {one: pieces}, amount: any}
