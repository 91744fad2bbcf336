name: Five markers give 4
extends: armies
sides:
  red:
    ana: {secondaries: [ground-control, behind-enemy-lines]}
    bo: {secondaries: [recon, king-of-the-hill]}
turns:
  - round: 4
    side: red
    at:
      guards-1: marker-1
      guards-2: marker-2
      guards-3: marker-3
      sappers: marker-4
      walker: marker-5
    holds: {red: [1, 2, 3, 4, 5]}
  - {round: 4, side: blue}
expect:
  scores: {ana: {ground-control: 4}}
