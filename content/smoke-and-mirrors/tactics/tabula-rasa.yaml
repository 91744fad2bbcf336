name: Tabula Rasa
number: "087"
character: mendoza
when: my-activation
do:
  - heal: {who: {all: characters}, amount: all}
  - clear: {who: {all: characters, where: board-or-bench}}
