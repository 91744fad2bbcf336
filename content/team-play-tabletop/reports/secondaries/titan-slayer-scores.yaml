name: Eight wounds on titanic units give a point when it is claimed
extends: armies
sides:
  red:
    ana: {secondaries: [titan-slayer, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: colossus, wounds: 5}
      - {by: ana, hits: strider, wounds: 3}
      - {by: ana, claims: titan-slayer}
expect:
  scores: {ana: {titan-slayer: 1}}
