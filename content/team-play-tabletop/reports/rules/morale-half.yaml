name: A unit that flees is the player's, who caused half of its casualties
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: brood-1, recon]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 8}
      - {by: bo, hits: brood-1, models: 8}
      - {flees: brood-1}
expect:
  scores: {ana: {marked-for-death: 1}}
