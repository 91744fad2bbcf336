name: A unit that began with several models counts with one left
extends: armies
sides:
  red:
    ana: {secondaries: [king-of-the-hill, behind-enemy-lines]}
turns:
  - {round: 1, side: red, at: {guards-1: centre, guards-2: centre}}
  - round: 1
    side: blue
    events:
      - {by: cy, hits: guards-1, models: 9}
expect:
  scores: {ana: {king-of-the-hill: 1}}
