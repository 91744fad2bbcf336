name: Rounds 2 to 4 give 3, and a second unit adds nothing
extends: armies
sides:
  red:
    ana: {secondaries: [engineers: [sappers, guards-1], behind-enemy-lines]}
deployment: {at: {sappers: marker-1, guards-1: marker-2}, holds: {red: [1, 2]}}
turns:
  - {round: 4, side: blue}
expect:
  scores: {ana: {engineers: 3}}
