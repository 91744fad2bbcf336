name: Two units deployed there give one point in each of the four turns
extends: armies
sides:
  red:
    ana: {secondaries: [behind-enemy-lines, headhunter]}
deployment: {at: {sappers: enemy-zone, walker: enemy-zone}}
turns:
  - {round: 4, side: blue}
expect:
  scores: {ana: {behind-enemy-lines: 4}}
