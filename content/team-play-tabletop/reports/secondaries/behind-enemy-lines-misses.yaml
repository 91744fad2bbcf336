name: One unit is only partly there, and one dies before the turn begins
extends: armies
sides:
  red:
    ana: {secondaries: [behind-enemy-lines, headhunter]}
turns:
  - {round: 1, side: red, at: {sappers: enemy-zone, guards-1: {in: enemy-zone, wholly: false}}}
  - round: 1
    side: blue
    events:
      - {by: cy, destroys: sappers}
  - {round: 4, side: blue}
expect:
  scores: {ana: {behind-enemy-lines: 0}}
