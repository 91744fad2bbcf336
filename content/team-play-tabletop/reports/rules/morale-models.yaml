name: Models that flee count as destroyed, and lose no wounds
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, bounty-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 15}
      - {by: ana, hits: brutes, models: 1}
      - {flees: brutes, models: 4}
expect:
  scores: {ana: {reaper: 1, bounty-hunter: 0}}
