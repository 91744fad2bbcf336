name: Reset 2.0
number: "035"
character: parvati
when: my-activation
do:
  - clear: {who: {one: characters}}
