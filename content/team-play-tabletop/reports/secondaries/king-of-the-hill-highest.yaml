name: All four rounds
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, behind-enemy-lines]}
turns:
  - {round: 1, side: red, at: {guards-1: centre, guards-2: centre}}
  - {round: 4, side: blue}
expect:
  scores: {ana: {king-of-the-hill: 4}}
