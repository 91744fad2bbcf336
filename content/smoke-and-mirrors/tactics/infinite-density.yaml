name: Infinite Density
number: "076"
character: kozmo
when: my-activation
do:
  - impose:
      state: immobilized
      who: {one: characters, any-of: [{with-state: dazzled}, {in: smoke}]}
