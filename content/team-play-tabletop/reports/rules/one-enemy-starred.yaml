name: A starred secondary scores with the same enemy
extends: armies
sides:
  red:
    ana: {secondaries: [headhunter, old-school]}
    bo: {secondaries: [recon, reaper]}
turns:
  - round: 2
    side: red
    events:
      - {by: ana, destroys: corsair}
expect:
  scores: {ana: {headhunter: 1, old-school: 1}}
