name: With three units at the centre, the player can say which to spare
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, ground-control]}
    bo: {secondaries: [recon, old-school]}
turns:
  - round: 4
    side: red
    events:
      - {by: ana, keeps: guards-1, for: ground-control}
    at: {guards-1: [centre, marker-5], guards-2: centre, guards-3: centre}
    holds: {red: [5]}
  - {round: 4, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 1, ground-control: 1}}
