name: Go All-Out gives an action point, in its player's own activations only
shows: [go-all-out]
home: {8-ball: [0, 0]}
away:
  characters: {lunah: [-3, 3]}
  hand: [go-all-out]
play: [8-ball, lunah]
script:
  - home: end
  - away: play go-all-out
expect: {active: lunah, action-points: 6}
