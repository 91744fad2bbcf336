name: A unit that arrives in one turn scores as the next begins, even if it then leaves
extends: armies
sides:
  red:
    ana: {secondaries: [behind-enemy-lines, headhunter]}
turns:
  - {round: 1, side: red, at: {sappers: enemy-zone}}
  - {round: 2, side: red, at: {sappers: []}}
  - {round: 4, side: blue}
expect:
  scores: {ana: {behind-enemy-lines: 1}}
