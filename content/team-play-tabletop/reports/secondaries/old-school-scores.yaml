name: Two kills in round 1 give one point, and one model in the enemy zone another
extends: armies
sides:
  red:
    ana: {secondaries: [old-school, behind-enemy-lines]}
    bo: {secondaries: [recon, king-of-the-hill]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [mites, herald]}
  - {round: 4, side: blue, at: {guards-1: {in: enemy-zone, wholly: false}}}
expect:
  scores: {ana: {old-school: 2}}
