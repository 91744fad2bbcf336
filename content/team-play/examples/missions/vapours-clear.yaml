name: The vapours stay on a die of the round’s number, and clear on a lower one
shows: [front-line.clearing]
scenario: front-line
home: {gata: [0, 7]}
terrain: {vapours: [[2, -4], [-2, 4], [3, 2], [-3, -2]]}
play: [
  round-starts, objectives, recovery, round-starts, objectives, recovery, round-starts,
  objectives, recovery, round-starts,
]
script:
  - lot: 2  # round 2; none is rolled in round 1
  - expect: {terrain: {vapours: [[2, -4], [-2, 4], [3, 2], [-3, -2]]}}
  - lot: 2  # round 3; none is rolled after that
expect:
  terrain: {vapours: []}
