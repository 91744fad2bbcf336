name: Hic et Nunc
number: "089"
character: mendoza
when: my-actions-start
played-by: mendoza
do:
  - choose: {who: {one: characters, where: bench}}
  - clear: {who: chosen}
  - place: {who: chosen, to: {next-to: self, outside: scoring}}
