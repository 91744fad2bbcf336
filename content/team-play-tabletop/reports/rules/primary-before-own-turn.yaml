name: A kill in the first side's turn is not one of the second side's turn
extends: armies
turns:
  - round: 1
    side: red
    events:
      - {by: cy, destroys: sappers}
  - {round: 1, side: blue}
expect:
  scores: {red: {hold-and-destroy: 0}, blue: {hold-and-destroy: 1}}
