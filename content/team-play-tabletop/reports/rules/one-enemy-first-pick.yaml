name: An enemy scores for one unstarred secondary, the first picked that can
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, giant-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: tyrant}
  - {round: 4, side: blue}
expect:
  scores: {ana: {headhunter: 1, giant-hunter: 0}}
