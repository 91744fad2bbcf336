name: Five such models give 4
extends: armies
sides:
  red:
    ana: {secondaries: [giant-hunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [beasts, chariot, gunship]}
expect:
  scores: {ana: {giant-hunter: 4}}
