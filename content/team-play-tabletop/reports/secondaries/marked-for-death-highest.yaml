name: All four named units
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [brood-1, brood-2, brutes, gunship]}
expect:
  scores: {ana: {marked-for-death: 4}}
