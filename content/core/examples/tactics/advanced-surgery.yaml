name: Advanced Surgery lets a benched character enter with all its energy
shows: [advanced-surgery]
home:
  characters:
    8-ball: {at: bench, states: [minus-2-energy]}
  hand: [advanced-surgery]
script:
  - play advanced-surgery > 8-ball
  - 0,7
expect:
  states: {8-ball: []}
  action-points: 5
