name: A monster warlord of 10 wounds gives 2, and 1 for dying
extends: armies
sides:
  red:
    ana: {secondaries: [kingslayer: tyrant, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: tyrant}
expect:
  scores: {ana: {kingslayer: 3}}
