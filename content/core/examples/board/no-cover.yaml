name: Only what is next to the target and in the way gives cover, and never at range 1
home: {8-ball: [0, 0], lunah: [-3, 4]}
away: {parvati: [-4, 4]}
terrain:
  barrier: [[-2, 2], [-5, 5]]  # one halfway, one behind her
expect:
  sight:
    - {from: lunah, to: parvati, is: clear, cover: false}
    - {from: parvati, to: 8-ball, cover: false}
