name: The last wound on a character scores, whoever dealt the rest
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: bo, hits: herald, wounds: 3}
      - {by: ana, hits: herald, wounds: 1}
expect:
  scores: {ana: {headhunter: 1}}
