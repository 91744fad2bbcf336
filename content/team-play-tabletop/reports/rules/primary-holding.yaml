name: Any number of markers gives 1 a turn, and more than the rival 1 a round
extends: armies
turns:
  - {round: 1, side: red, holds: {red: [1, 2]}}
  - {round: 1, side: blue, holds: {blue: [3]}}
expect:
  scores: {red: {hold-and-destroy: 2}, blue: {hold-and-destroy: 1}}
