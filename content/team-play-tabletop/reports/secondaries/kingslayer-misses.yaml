name: Three wounds on a monster fall short of 4, and another character doesn't count
extends: armies
sides:
  red:
    ana: {secondaries: [kingslayer: tyrant, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, hits: tyrant, wounds: 3}
      - {by: bo, hits: tyrant, wounds: 2}
      - {by: ana, destroys: herald}
expect:
  scores: {ana: {kingslayer: 0}}
