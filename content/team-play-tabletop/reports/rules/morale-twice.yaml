name: Models that fled earlier are not among the casualties
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: brood-1, recon]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 4}
      - {by: bo, hits: brood-1, models: 3}
      - {flees: brood-1, models: 10}
  - round: 2
    side: red
    events:
      - {flees: brood-1}
expect:
  scores: {ana: {marked-for-death: 1}}
