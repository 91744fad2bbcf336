name: A destroyed unit no longer stands in its quarter
extends: armies
sides:
  red:
    ana: {secondaries: [recon, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    at: {guards-1: quarter-1, guards-2: quarter-2, guards-3: quarter-3, sappers: quarter-4}
  - round: 1
    side: blue
    events:
      - {by: cy, destroys: sappers}
  - {round: 4, side: blue}
expect:
  scores: {ana: {recon: 1}}
