name: In Assault, the zone stays where it is if nobody scores
home: {8-ball: [2, 0]}
away: {gata: [-3, 3]}
play: objectives
expect:
  home: {points: 0}
  away: {points: 0}
  scoring-zone: centre
