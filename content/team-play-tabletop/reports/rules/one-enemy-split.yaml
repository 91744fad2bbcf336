name: The parts of a unit that was used up are used up too
extends: armies
sides:
  red:
    ana: {secondaries: [giant-hunter, bounty-hunter]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: beasts, wounds: 6}
  - round: 1
    side: blue
    events:
      - {splits: beasts, into: {left: 1, right: 2}}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: right}
  - {round: 4, side: blue}
expect:
  scores: {ana: {bounty-hunter: 3, giant-hunter: 0}}
