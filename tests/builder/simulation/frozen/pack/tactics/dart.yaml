name: Dart
character: wren
when: my-activation
do:
  - gain: {movement-points: 2}
