name: Advanced Surgery
number: "037"
character: parvati
when: any-preparation-starts
do:
  - clear: {who: {one: characters, where: bench}}
