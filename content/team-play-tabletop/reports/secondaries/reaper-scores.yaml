name: Models that return count again
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 12}
  - round: 1
    side: blue
    events:
      - {returns: brood-1, models: 12}
  - round: 2
    side: red
    events:
      - {by: ana, hits: brood-1, models: 8}
expect:
  scores: {ana: {reaper: 1}}
