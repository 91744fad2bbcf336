name: Six units in one turn give one point
extends: armies
sides:
  red:
    ana: {secondaries: [butcher, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [mites, bikers, chariot, herald, oracle, hatchling]}
expect:
  scores: {ana: {butcher: 1}}
