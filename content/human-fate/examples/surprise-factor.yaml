name: Surprise Factor gives 1 movement point, or 3 to the Hidden
shows: [surprise-factor]
play: [parvati, lunah]
home:
  characters: {parvati: [0, 0], lunah: {at: [-2, 2], states: [hidden]}}
  hand: [surprise-factor, surprise-factor]
script:
  - play surprise-factor
  - expect: {movement-points: 1}
  - end > play surprise-factor
expect:
  movement-points: 3
