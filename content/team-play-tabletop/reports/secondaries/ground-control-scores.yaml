name: Of two markers held, one has a unit of the player's
extends: armies
sides:
  red:
    ana: {secondaries: [ground-control, behind-enemy-lines]}
    bo: {secondaries: [recon, king-of-the-hill]}
turns:
  - round: 4
    side: blue
    at: {sappers: marker-1, tank: [marker-1], seer: marker-2}
    holds: {red: [1, 2]}
expect:
  scores: {ana: {ground-control: 1}}
