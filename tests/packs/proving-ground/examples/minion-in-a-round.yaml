name: A minion doesn't activate, hinder or score
home: {8-ball: [2, 0]}
away:
  minions: {drone: [[1, 0]]}
play: round
script:
  - move > walk > 2,1 > end
expect:
  away: {points: 0}
