name: Three units destroyed in the enemy's turn count too
extends: armies
sides:
  red:
    ana: {secondaries: [butcher, behind-enemy-lines]}
turns:
  - round: 1
    side: blue
    events:
      - {by: ana, destroys: [mites, bikers, chariot]}
expect:
  scores: {ana: {butcher: 1}}
