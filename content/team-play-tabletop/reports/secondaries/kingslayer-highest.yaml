name: Eight wounds and a dead warlord would be 5, and give 4
extends: armies
sides:
  red:
    ana: {secondaries: [kingslayer: corsair, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: corsair, wounds: 2}
  - round: 1
    side: blue
    events:
      - {heals: corsair, wounds: 2}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: corsair}
expect:
  scores: {ana: {kingslayer: 4}}
