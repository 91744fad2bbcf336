# Put two Portal tokens on free hexes at 1-5, seen or not. This round an ally standing on one may
# spend 1 movement point to be placed on the other.
name: Wormhole
character: tinker
when: my-activation
do:
  - put:
      terrain: portal
      amount: 2
      at: {range: 1-5, needs-sight: false, free: true}
      until: round-ends
  - grant:
      who: {all: allies, in: portal}
      until: round-ends
      trigger:
        when: my-activation
        may:
          - pay: {movement-points: 1}
          - place: {who: self, to: {in: portal}}
