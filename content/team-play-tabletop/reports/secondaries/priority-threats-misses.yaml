name: A vehicle that was not nominated, and a nominee that the partner finishes
extends: armies
sides:
  red:
    ana: {secondaries: [priority-threats: [oracle, bikers, gunship, chariot], behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: strider}
      - {by: ana, hits: chariot, wounds: 6}
      - {by: bo, destroys: chariot}
expect:
  scores: {ana: {priority-threats: 0}}
