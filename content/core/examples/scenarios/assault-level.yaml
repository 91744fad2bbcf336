name: In Assault, equal numbers score 1 each, and on a tie the Underdog token changes hands
home: {8-ball: [0, 0]}
away: {gata: [1, 0]}
play: objectives
script:
  - away: "2"
expect:
  home: {points: 1}
  away: {points: 1}
  underdog: away
