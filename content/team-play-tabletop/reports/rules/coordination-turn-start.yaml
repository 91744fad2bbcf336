name: It borrows the partner's positions at one moment only
extends: armies
deployment: {at: {tank: enemy-zone}}
turns:
  - round: 2
    side: red
    events:
      - {by: ana, uses: tactical-coordination, at: turn-start}
  - {round: 4, side: blue}
expect:
  scores: {ana: {behind-enemy-lines: 1}}
  command-points: {ana: 2}
