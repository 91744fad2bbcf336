name: After a claim, the titan's death gives Giant Hunter nothing
extends: armies
sides:
  red:
    ana: {secondaries: [titan-slayer, giant-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: colossus, wounds: 8}
      - {by: ana, claims: titan-slayer}
      - {by: ana, destroys: colossus}
  - {round: 4, side: blue}
expect:
  scores: {ana: {titan-slayer: 3, giant-hunter: 0}}
