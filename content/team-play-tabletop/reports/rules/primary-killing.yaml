name: Any number of kills gives 1 a turn, and more than the rival 1 a round
extends: armies
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: mites}
      - {by: bo, destroys: bikers}
  - round: 1
    side: blue
    events:
      - {by: cy, destroys: sappers}
expect:
  scores: {red: {hold-and-destroy: 2}, blue: {hold-and-destroy: 1}}
