name: Surprise Factor
number: "098"
character: dart
when: my-activation
do:
  - gain: {movement-points: 1}
  - gain: {movement-points: 2, if: {self: {with-state: hidden}}}
