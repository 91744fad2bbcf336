name: Its units no longer score for Recon
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, recon]}
turns:
  - round: 1
    side: red
    at:
      guards-1: [centre, quarter-1]
      guards-2: [centre, quarter-2]
      sappers: quarter-3
      walker: quarter-4
  - {round: 2, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 2, recon: 1}}
