name: Luxumbra
number: "104"
character: eclypse
when: my-activation
do:
  - displace: {who: {one: pieces, with-state: [hidden, marked]}}
