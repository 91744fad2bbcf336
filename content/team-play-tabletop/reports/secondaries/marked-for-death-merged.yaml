name: Two named units that merge give 2 when all of it dies
extends: armies
sides:
  red:
    ana: {secondaries: [marked-for-death: [brood-1, brood-2, brutes, gunship], behind-enemy-lines]}
turns:
  - round: 1
    side: blue
    events:
      - {merges: [brood-1, brood-2], into: horde}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: horde}
expect:
  scores: {ana: {marked-for-death: 2}}
