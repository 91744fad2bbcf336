name: Its units no longer score for Engineers
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, engineers: sappers]}
turns:
  - {round: 1, side: red, at: {sappers: [centre, marker-5], guards-2: centre}, holds: {red: [5]}}
  - {round: 2, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 2, engineers: 0}}
