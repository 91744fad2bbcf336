name: Seven wounds, and more on a vehicle that is not titanic
extends: armies
sides:
  red:
    ana: {secondaries: [titan-slayer, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: colossus, wounds: 7}
      - {by: ana, hits: gunship, wounds: 9}
  - {round: 4, side: blue}
expect:
  scores: {ana: {titan-slayer: 0}}
