name: The marker of Ana's unit adds to that of Bo's own
extends: armies
turns:
  - round: 4
    side: blue
    events:
      - {by: bo, uses: tactical-coordination, at: game-end}
    at: {sappers: marker-1, tank: marker-2}
    holds: {red: [1, 2]}
expect:
  scores: {bo: {ground-control: 2}}
