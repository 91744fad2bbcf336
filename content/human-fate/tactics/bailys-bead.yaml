name: Baily’s Bead
number: "105"
character: eclypse
when: my-activation
do:
  - impose: {state: marked, who: {one: pieces}}
