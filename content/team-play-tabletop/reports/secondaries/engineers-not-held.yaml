name: The marker must be held
extends: armies
sides:
  red:
    ana: {secondaries: [engineers: [sappers, guards-1], behind-enemy-lines]}
deployment: {at: {sappers: marker-1, brood-1: marker-1}, holds: {blue: [1]}}
turns:
  - {round: 4, side: blue}
expect:
  scores: {ana: {engineers: 0}}
