name: Killing as many models as the named unit had is not enough after a merge
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], behind-enemy-lines]}
turns:
  - round: 1
    side: blue
    events:
      - {merges: [brood-1, brood-3], into: horde}
  - round: 2
    side: red
    events:
      - {by: ana, hits: horde, models: 30}
expect:
  scores: {ana: {marked-for-death: 0}}
