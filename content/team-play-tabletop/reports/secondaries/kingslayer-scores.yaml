name: Five wounds over two rounds give 2, though three were healed
extends: armies
sides:
  red:
    ana: {secondaries: [kingslayer: champion, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: champion, wounds: 3}
  - round: 1
    side: blue
    events:
      - {heals: champion, wounds: 3}
  - round: 2
    side: red
    events:
      - {by: ana, hits: champion, wounds: 2}
expect:
  scores: {ana: {kingslayer: 2}}
