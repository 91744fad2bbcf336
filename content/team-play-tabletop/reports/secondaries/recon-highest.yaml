name: All four of the side's turns
extends: armies
sides:
  red:
    ana: {secondaries: [recon, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    at: {guards-1: quarter-1, guards-2: quarter-2, guards-3: quarter-3, sappers: quarter-4}
  - {round: 4, side: blue}
expect:
  scores: {ana: {recon: 4}}
