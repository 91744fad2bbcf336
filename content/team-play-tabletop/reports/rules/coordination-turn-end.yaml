name: The partner's unit fills the fourth quarter
extends: armies
sides:
  red:
    ana: {secondaries: [recon, headhunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, uses: tactical-coordination, at: turn-end}
    at: {walker: quarter-1, marshal: quarter-2, sappers: quarter-3, tank: quarter-4}
  - {round: 4, side: blue}
expect:
  scores: {ana: {recon: 1}}
