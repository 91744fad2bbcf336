name: A kill in the enemy's turn counts for the round, and for no turn
extends: armies
turns:
  - round: 1
    side: blue
    events:
      - {by: ana, destroys: mites}
  - {round: 2, side: red}
expect:
  scores: {red: {hold-and-destroy: 1}, blue: {hold-and-destroy: 0}}
