name: A unit that has scored for Reaper can't for Marked for Death
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, marked-for-death: brood-1]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 20}
      - {by: ana, destroys: brood-1}
expect:
  scores: {ana: {reaper: 1, marked-for-death: 0}}
