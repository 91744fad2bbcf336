name: Dance for me!
number: "026"
character: 8-ball
when: my-activation
played-by: 8-ball
do:
  - swap: {who: {one: pieces, range: 1-2}, with: {one: pieces, range: 1-2}}
