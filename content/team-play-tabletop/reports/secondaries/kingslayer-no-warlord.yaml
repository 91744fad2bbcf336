name: A character of 4 wounds that is no warlord gives 2, and 1 more after it returns
extends: armies
sides:
  red:
    ana: {secondaries: [kingslayer: herald, behind-enemy-lines]}
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: herald}
  - round: 1
    side: blue
    events:
      - {returns: herald, wounds: 2}
  - round: 2
    side: red
    events:
      - {by: ana, destroys: herald}
expect:
  scores: {ana: {kingslayer: 3}}
