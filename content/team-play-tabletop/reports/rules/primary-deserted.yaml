name: A marker is given up when the last unit there is destroyed
extends: armies
turns:
  - {round: 1, side: red, at: {sappers: marker-1}, holds: {red: [1]}}
  - round: 1
    side: blue
    events:
      - {by: cy, destroys: sappers}
  - {round: 2, side: red}
expect:
  scores: {red: {hold-and-destroy: 1}, blue: {hold-and-destroy: 2}}
