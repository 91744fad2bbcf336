name: Goad
when: my-action-declared
do:
  - modify-pool: {add: [success], until: action-ends}
  - perform: {who: {one: enemies, range: 1}, action: contender}
