name: Hidden is not seen beyond range 1, and still stops sight
shows: [hidden]
home: {8-ball: [0, 0]}
away:
  lunah: {at: [1, 0], states: [hidden]}
  gata: {at: [-2, 2], states: [hidden]}
  parvati: [-4, 4]
script:
  - contender
  - options: [lunah]
  - stop
