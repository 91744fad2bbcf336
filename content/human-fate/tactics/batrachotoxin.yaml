name: Batrachotoxin
number: "095"
character: dart
when: my-activation
do:
  - for-each:
      who: {all: enemies, with-state: poisoned}
      do:
        - pay: {state: poisoned, tokens: all, from: each}
        - damage: {who: each, amount: {per: that-much, each: 2}}
