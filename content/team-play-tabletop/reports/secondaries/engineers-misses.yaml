name: One attacks, and the other arrives during the turn
extends: armies
sides:
  red:
    ana: {secondaries: [engineers: [sappers, guards-1], behind-enemy-lines]}
deployment: {at: {sappers: marker-1}, holds: {red: [1]}}
turns:
  - {round: 2, side: red, at: {guards-1: marker-1}, attacked: [sappers]}
expect:
  scores: {ana: {engineers: 0}}
