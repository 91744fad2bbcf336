name: A monster of 6 wounds, a character of 7, and a vehicle with a wound left
extends: armies
sides:
  red:
    ana: {secondaries: [giant-hunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [hatchling, champion]}
      - {by: ana, hits: gunship, wounds: 11}
expect:
  scores: {ana: {giant-hunter: 0}}
