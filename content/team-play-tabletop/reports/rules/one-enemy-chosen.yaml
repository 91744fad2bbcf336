name: The player can choose the other
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, giant-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: tyrant, for: giant-hunter}
  - {round: 4, side: blue}
expect:
  scores: {ana: {headhunter: 0, giant-hunter: 1}}
