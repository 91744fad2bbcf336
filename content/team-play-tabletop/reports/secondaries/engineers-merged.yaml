name: Engineers that merge can no longer score
extends: armies
sides:
  red:
    ana: {secondaries: [engineers: [sappers, guards-1], behind-enemy-lines]}
deployment: {at: {sappers: marker-1}, holds: {red: [1]}}
turns:
  - round: 3
    side: red
    events:
      - {merges: [sappers, guards-1], into: crew}
  - {round: 4, side: blue}
expect:
  scores: {ana: {engineers: 1}}
