name: Five characters give the most, 4
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [herald, oracle, champion, corsair, tyrant]}
expect:
  scores: {ana: {headhunter: 4}}
