name: Whirlwind
number: "115"
character: shona
when: my-activation
played-by: shona
do:
  - perform:
      who: self
      own-action:
        name: Whirlwind
        dice: [blue, yellow]
        switches:
          - spend: [block, special]
            do:
              - damage: {who: {one: enemies, range: 1-2}}
        always:
          - damage: {who: {all: enemies, range: 1-2}}
