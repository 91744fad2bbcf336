name: Of 17 casualties, half rounded up is 9, so 8 are too few
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: brood-1, recon]}
turns:
  - round: 1
    side: red
    events:
      - {by: bo, hits: brood-1, models: 9}
      - {by: ana, hits: brood-1, models: 8}
      - {flees: brood-1}
expect:
  scores: {ana: {marked-for-death: 0}}
