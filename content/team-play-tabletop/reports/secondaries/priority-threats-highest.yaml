name: The psyker, the bikers, the flyer and the vehicle
extends: armies
sides:
  red:
    ana: {secondaries: [priority-threats: [oracle, bikers, gunship, chariot], behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: [oracle, bikers, gunship, chariot]}
expect:
  scores: {ana: {priority-threats: 4}}
