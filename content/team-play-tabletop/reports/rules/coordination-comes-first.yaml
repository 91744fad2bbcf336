name: The borrower has first call on the enemy
extends: armies
sides:
  red:
    bo: {secondaries: [giant-hunter, recon]}
turns:
  - round: 1
    side: red
    events:
      - {by: bo, destroys: tyrant}
      - {by: ana, uses: tactical-coordination}
  - {round: 4, side: blue}
expect:
  scores: {ana: {headhunter: 1}, bo: {giant-hunter: 0}}
