name: Valkyrie’s Cry
number: "061"
character: valkyrie
when: my-activation
played-by: valkyrie
do:
  - damage: {who: {one: pieces, range: 1-5, damaged: true}, amount: 2}
