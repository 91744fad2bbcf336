name: Super-Jump next to an enemy is paid for, and does nothing
home: {murtair: [0, 0]}
away: {8-ball: [1, 0]}
script:
  - super-jump
expect:
  at: {murtair: [0, 0]}
  action-points: 3
