name: As many markers and kills as the rival give nothing for the round
extends: armies
turns:
  - round: 1
    side: red
    events:
      - {by: ana, destroys: mites}
    holds: {red: [1]}
  - round: 1
    side: blue
    events:
      - {by: cy, destroys: sappers}
    holds: {blue: [2]}
expect:
  scores: {red: {hold-and-destroy: 2}, blue: {hold-and-destroy: 2}}
