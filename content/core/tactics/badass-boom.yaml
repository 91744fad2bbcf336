name: Badass-Boom
number: "025"
character: 8-ball
when: my-activation
played-by: 8-ball
do:
  - swap: {who: self, with: {one: pieces, range: 1-2}}
