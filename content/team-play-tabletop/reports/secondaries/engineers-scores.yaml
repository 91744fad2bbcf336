name: Nothing in round 1, and a point in round 2
extends: armies
sides:
  red:
    ana: {secondaries: [engineers: [sappers, guards-1], behind-enemy-lines]}
deployment: {at: {sappers: marker-1}, holds: {red: [1]}}
turns:
  - {round: 2, side: red}
expect:
  scores: {ana: {engineers: 1}}
