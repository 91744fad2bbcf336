name: Forty wounds, healed ones too, give 4 at the end without a claim
extends: armies
sides:
  red:
    ana: {secondaries: [titan-slayer, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: colossus, wounds: 20}
  - round: 1
    side: blue
    events:
      - {heals: colossus, wounds: 12}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: colossus}
  - {round: 4, side: blue}
expect:
  scores: {ana: {titan-slayer: 4}}
