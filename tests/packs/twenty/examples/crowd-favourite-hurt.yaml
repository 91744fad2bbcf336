name: The hurt Diva counts as one
home:
  diva: {at: [0, 0], damage: 1}
away: {parvati: [1, 0]}
play: objectives
script:
  - stop
expect:
  home: {points: 1}
  away: {points: 1}
