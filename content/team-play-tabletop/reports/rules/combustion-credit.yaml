name: A lit marker burns in the next turn too, to the credit of whoever lit it
extends: armies
mission: front-line
turns:
  - round: 1
    side: red
    events:
      - {by: ana, uses: combustion, marker: 2}
      - {burns: herald, marker: 2, wounds: 3}
  - round: 1
    side: blue
    events:
      - {burns: herald, marker: 2, wounds: 1}
expect:
  scores: {ana: {headhunter: 1}}
  command-points: {ana: 2}
