name: A named unit scores once, even if it returns
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: gunship}
  - round: 1
    side: blue
    events:
      - {returns: gunship}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: gunship}
expect:
  scores: {ana: {marked-for-death: 1}}
