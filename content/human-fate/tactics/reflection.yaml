name: Reflection
number: "102"
character: prysm
when: my-activation
played-by: prysm
do:
  - damage: {who: {all: enemies, range: 1-2}}
