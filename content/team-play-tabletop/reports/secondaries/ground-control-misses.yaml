name: A marker that is held all game, and lost in the last turn
extends: armies
sides:
  red:
    ana: {secondaries: [ground-control, behind-enemy-lines]}
    bo: {secondaries: [recon, king-of-the-hill]}
turns:
  - {round: 1, side: red, at: {sappers: marker-1}, holds: {red: [1]}}
  - {round: 4, side: blue, at: {brood-1: marker-1}, holds: {blue: [1]}}
expect:
  scores: {ana: {ground-control: 0}}
