name: Six wounds add up over units whose models have 3 wounds or more
extends: armies
sides:
  red:
    ana: {secondaries: [bounty-hunter, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: brutes, wounds: 4}
      - {by: ana, hits: chariot, wounds: 2}
expect:
  scores: {ana: {bounty-hunter: 1}}
