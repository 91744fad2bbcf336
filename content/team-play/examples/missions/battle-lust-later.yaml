name: After round 1 only the marker’s part is left
scenario: last-breath
home: {lunah: [1, 0], gata: [0, 7]}
round: 2
play: [lunah]
script:
  - move
expect:
  movement-points: 5
  speed: {gata: 5}
