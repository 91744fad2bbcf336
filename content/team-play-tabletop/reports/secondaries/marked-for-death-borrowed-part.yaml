name: The partner's blow to the first part can be borrowed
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
      - {by: bo, destroys: left}
      - {by: ana, uses: tactical-coordination}
      - {by: ana, destroys: right}
expect:
  scores: {ana: {marked-for-death: 1}}
