name: Thirty wounds would be 5, and give 4
extends: armies
sides:
  red:
    ana: {secondaries: [bounty-hunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: brutes}
expect:
  scores: {ana: {bounty-hunter: 4}}
