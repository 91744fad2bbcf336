name: Without a claim, the titan can score for Giant Hunter instead
extends: armies
sides:
  red:
    ana: {secondaries: [titan-slayer, giant-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: colossus, wounds: 8}
      - {by: ana, destroys: colossus}
  - {round: 4, side: blue}
expect:
  scores: {ana: {titan-slayer: 0, giant-hunter: 1}}
