name: It burns the lighter's own side too, which gives no enemy a secondary
extends: armies
mission: front-line
turns:
  - round: 1
    side: red
    events:
      - {by: ana, uses: combustion, marker: 2}
      - {burns: seer, marker: 2, wounds: 3}
  - round: 1
    side: blue
    events:
      - {burns: seer, marker: 2, wounds: 1}
expect:
  scores: {di: {headhunter: 0}, blue: {hold-and-destroy: 2}}
