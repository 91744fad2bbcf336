name: Engineers that split can no longer score
extends: armies
sides:
  red:
    ana: {secondaries: [engineers: [sappers, guards-1], behind-enemy-lines]}
deployment: {at: {sappers: marker-1}, holds: {red: [1]}}
turns:
  - round: 3
    side: red
    events:
      - {splits: sappers, into: {left: 3, right: 2}}
  - {round: 4, side: blue}
expect:
  scores: {ana: {engineers: 1}}
