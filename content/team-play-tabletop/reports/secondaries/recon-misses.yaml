name: A unit in two quarters counts for one, and the partner's for none
extends: armies
sides:
  red:
    ana: {secondaries: [recon, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    at: {walker: [quarter-1, quarter-2], tank: quarter-1, bunker: quarter-3, sappers: quarter-4}
expect:
  scores: {ana: {recon: 0}}
