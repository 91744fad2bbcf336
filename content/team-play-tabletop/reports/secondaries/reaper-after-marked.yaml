name: A unit kept for Marked for Death gives Reaper nothing
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, marked-for-death: brood-1]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 20, for: marked-for-death}
      - {by: ana, destroys: brood-1}
  - {round: 4, side: blue}
expect:
  scores: {ana: {reaper: 0, marked-for-death: 1}}
