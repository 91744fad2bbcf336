name: Not Today
when: my-defeat
do:
  - heal: {who: self, amount: all}
