name: Five wounds fall short, and neither swarms nor models of 2 wounds count
extends: armies
sides:
  red:
    ana: {secondaries: [bounty-hunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brutes, wounds: 5}
      - {by: ana, destroys: [mites, bikers]}
expect:
  scores: {ana: {bounty-hunter: 0}}
