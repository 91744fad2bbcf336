name: Stellar Nucleosynthesis
number: "078"
character: kozmo
when: my-activation
do:
  - damage:
      who: {one: pieces, any-of: [{with-state: dazzled}, {in: smoke}]}
      amount: 2
