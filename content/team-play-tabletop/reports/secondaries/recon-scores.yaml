name: Four units, one of which straddles two quarters
extends: armies
sides:
  red:
    ana: {secondaries: [recon, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    at: {marshal: [quarter-1, quarter-2], walker: quarter-1, bunker: quarter-3, sappers: quarter-4}
expect:
  scores: {ana: {recon: 1}}
