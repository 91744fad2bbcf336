name: Frostburn
number: "062"
character: valkyrie
when: my-activation
played-by: valkyrie
do:
  - impose: {state: immobilized, who: {one: characters, range: 1-5}}
