# Move one of your state tokens to an adjacent enemy, then turn the rest of yours to blue.
name: Shed Skin
character: selene
when: my-activation
do:
  - transfer: {who: self, to: {one: enemies, range: 1}, amount: 1}
  - turn: {who: self, to: blue}
