name: The partner's unit is the second on the hill
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, headhunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, uses: tactical-coordination, at: round-end}
    at: {guards-1: centre, rangers-1: centre}
  - {round: 4, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 1}}
