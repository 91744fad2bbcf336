name: One part of a split unit is not enough
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], behind-enemy-lines]}
turns:
  - round: 1
    side: blue
    events:
      - {splits: brood-1, into: {left: 10, right: 20}}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: left}
expect:
  scores: {ana: {marked-for-death: 0}}
