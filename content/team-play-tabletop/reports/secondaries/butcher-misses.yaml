name: Two units in a turn, the partner's third, and one more in the enemy's turn
extends: armies
sides:
  red:
    ana: {secondaries: [butcher, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [mites, bikers]}
      - {by: bo, destroys: chariot}
  - round: 1
    side: blue
    events:
      - {by: ana, destroys: herald}
expect:
  scores: {ana: {butcher: 0}}
