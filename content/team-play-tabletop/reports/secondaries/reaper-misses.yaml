name: Nineteen models, and the partner's twentieth
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 13}
      - {by: ana, destroys: bikers}
      - {by: bo, hits: brood-1, models: 1}
expect:
  scores: {ana: {reaper: 0}}
