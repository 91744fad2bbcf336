name: Its models also score for an unstarred secondary
extends: armies
sides:
  red:
    ana: {secondaries: [reaper, butcher]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [brood-1, bikers, chariot]}
expect:
  scores: {ana: {reaper: 1, butcher: 1}}
