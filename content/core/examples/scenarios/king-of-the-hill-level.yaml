name: In King of the Hill, equal numbers in the centre score 1 each
scenario: king-of-the-hill
home: {8-ball: [0, 0]}
away: {gata: [1, 0]}
play: objectives
expect:
  home: {points: 1}
  away: {points: 1}
