name: −2 Speed takes 2 from each Move, then 1 on its blue side
shows: [minus-2-speed]
home:
  8-ball: {at: [0, 0], states: [minus-2-speed]}
play: [8-ball, 8-ball]
script:
  - move
  - expect: {movement-points: 2}
  - end
  - move
expect: {movement-points: 3}
