name: −2 Energy costs 2 points, then 1 on its blue side, then leaves
shows: [minus-2-energy]
home:
  8-ball: {at: [0, 0], states: [minus-2-energy]}
play: [8-ball, 8-ball, 8-ball]
script:
  - expect: {action-points: 3}
  - end
  - expect: {action-points: 4, states: {8-ball: [{state: minus-2-energy, side: blue}]}}
  - end
expect: {action-points: 5, states: {8-ball: []}}
