name: Casualties from before a split still count
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: brood-1, recon]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 20}
  - round: 1
    side: blue
    events:
      - {splits: brood-1, into: {left: 5, right: 5}}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: left}
      - {by: bo, hits: right, models: 1}
      - {flees: right}
expect:
  scores: {ana: {marked-for-death: 1}}
