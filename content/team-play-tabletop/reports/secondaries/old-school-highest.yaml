name: All four deeds
extends: armies
sides:
  red:
    ana: {secondaries: [old-school, behind-enemy-lines]}
    bo: {secondaries: [recon, king-of-the-hill]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: mites}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: [corsair, tyrant]}
  - round: 4
    side: blue
    events:
      - {by: ana, destroys: bikers}
    at: {sappers: enemy-zone}
expect:
  scores: {ana: {old-school: 4}}
