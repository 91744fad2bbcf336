name: Four points in each round
extends: armies
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: mites}
    holds: {red: [1]}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: bikers}
  - round: 3
    side: red
    events:
      - {by: ana, destroys: chariot}
  - round: 4
    side: red
    events:
      - {by: ana, destroys: brutes}
  - {round: 4, side: blue}
expect:
  scores: {red: {hold-and-destroy: 16}, blue: {hold-and-destroy: 0}}
