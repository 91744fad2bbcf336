name: Smoke stops sight but not movement
home: {8-ball: [0, 0]}
away: {lunah: [-4, 4]}
terrain: {smoke: [[-2, 2]]}
script:
  - expect:
      sight: [{from: 8-ball, to: lunah, is: blocked}]
  - move > walk > -2,2
expect:
  movement-points: 2
  # He can be seen where he stands, and sees only to range 1.
  sight:
    - {from: lunah, to: 8-ball, cover: false}
    - {from: 8-ball, to: lunah, is: blocked}
