name: Track
number: "085"
character: murtair
when: my-activation
played-by: murtair
do:
  - place:
      who: self
      to: {range: 1-5, needs-sight: false, next-to: {one: pieces, other: true, damaged: true}}
