name: Gravitational Slingshot
number: "077"
character: kozmo
when: my-activation
played-by: kozmo
do:
  - place: {who: {one: pieces, range: 1}, to: {range: 1-3, needs-sight: false}}
