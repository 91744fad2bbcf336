name: An action that is still not legal after its tactics is given up, and costs nothing
shows: [holographic-sight]
home:
  characters: {gata: [0, 0]}
  hand: [holographic-sight]
away: {8-ball: [-4, 4]}
script:
  - misdirection > play holographic-sight  # range 3 falls short
expect:
  action-points: 5
  home: {discards: [holographic-sight]}
