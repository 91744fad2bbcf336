name: An enemy that has scored for one partner is used up for the other
extends: armies
sides:
  red:
    bo: {secondaries: [kingslayer: herald, recon]}
turns:
  - round: 1
    side: red
    events:
      - {by: bo, hits: herald, wounds: 2}
      - {by: ana, destroys: herald}
  - {round: 4, side: blue}
expect:
  scores: {ana: {headhunter: 0}, bo: {kingslayer: 1}}
