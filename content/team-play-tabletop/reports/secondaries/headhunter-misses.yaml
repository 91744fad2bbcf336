name: The partner's last wound scores nothing, and nor does a unit that is no character
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: herald, wounds: 3}
      - {by: bo, hits: herald, wounds: 1}
      - {by: ana, destroys: chariot}
expect:
  scores: {ana: {headhunter: 0}}
