name: Amputate
number: "118"
character: shona
when: my-activation
played-by: shona
do:
  - perform:
      who: self
      own-attack:
        name: Amputate
        dice: [orange, orange, orange]
        range: 1-2
        always:
          - frag: {who: target, if: {count: {per: damage-dealt, to: target}, is: 1+}}
          - impose: {state: minus-2-energy, who: self}
