name: Kills in rounds 2 and 3, the partner's warlord, and a zone left before the end
extends: armies
sides:
  red:
    ana: {secondaries: [old-school, behind-enemy-lines]}
    bo: {secondaries: [recon, king-of-the-hill]}
turns:
  - round: 2
    side: red
    events:
      - {by: ana, destroys: herald}
      - {by: bo, destroys: tyrant}
  - round: 3
    side: red
    events:
      - {by: ana, destroys: mites}
    at: {sappers: enemy-zone}
  - {round: 4, side: red, at: {sappers: []}}
  - {round: 4, side: blue}
expect:
  scores: {ana: {old-school: 0}}
