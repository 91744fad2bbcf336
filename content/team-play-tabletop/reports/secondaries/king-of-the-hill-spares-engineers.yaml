name: With three units at the centre, it leaves the engineers alone
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, engineers: guards-1]}
turns:
  - round: 1
    side: red
    at: {guards-1: [centre, marker-5], guards-2: centre, guards-3: centre}
    holds: {red: [5]}
  - {round: 2, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 2, engineers: 1}}
