name: A nominee is destroyed
extends: armies
sides:
  red:
    ana: {secondaries: [priority-threats: [oracle, bikers, gunship, chariot], behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: bikers}
expect:
  scores: {ana: {priority-threats: 1}}
