name: The points wait for the player's word
extends: armies
sides:
  red:
    ana: {secondaries: [titan-slayer, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: colossus, wounds: 16}
expect:
  scores: {ana: {titan-slayer: 0}}
