name: A point uses up no more enemies than it needs
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, bounty-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: herald, wounds: 1}
      - {by: ana, hits: champion, wounds: 6}
      - {by: ana, destroys: herald}
  - {round: 4, side: blue}
expect:
  scores: {ana: {bounty-hunter: 1, headhunter: 1}}
