name: Odin’s Breath
number: "060"
character: valkyrie
when: my-activation
played-by: valkyrie
do:
  - gain: {movement-points: 3}
