name: Its units no longer score for Ground Control
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, ground-control]}
    bo: {secondaries: [recon, old-school]}
turns:
  - {round: 4, side: red, at: {guards-1: [centre, marker-5], guards-2: centre}, holds: {red: [5]}}
  - {round: 4, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 1, ground-control: 0}}
