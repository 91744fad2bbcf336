name: An enemy that was kept in vain scores for another secondary at the end
extends: armies
sides:
  red:
    ana: {secondaries: [kingslayer: champion, headhunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: champion, wounds: 4, for: headhunter}
  - {round: 4, side: blue}
expect:
  scores: {ana: {kingslayer: 2, headhunter: 0}}
