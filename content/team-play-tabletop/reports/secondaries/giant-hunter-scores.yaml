name: Each model counts, so two monsters of one unit and a vehicle of 7 wounds give 3
extends: armies
sides:
  red:
    ana: {secondaries: [giant-hunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: beasts, models: 2}
      - {by: ana, destroys: chariot}
expect:
  scores: {ana: {giant-hunter: 3}}
