name: A named unit with one model left, and one that was not named
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brood-1, models: 29}
      - {by: ana, destroys: brood-3}
expect:
  scores: {ana: {marked-for-death: 0}}
