name: The Underdog may pick the empty centre to score again
scoring-zone: "1"
home: {8-ball: [0, 7]}
away: {gata: [7, 0]}
play: objectives
script:
  - options: [centre, "2", "3", "4", "5"]
  - away: centre
expect:
  home: {points: 3}
  scoring-zone: centre
