name: Swerve steps away from an enemy with no roll
shows: [swerve]
home:
  characters: {8-ball: [0, 0]}
  hand: [swerve]
away: {maximus: [1, 0]}
script:
  - play swerve
  - options: ["1,-1", "0,-1", "-1,0", "-1,1", "0,1"]
  - -1,0
expect:
  at: {8-ball: [-1, 0]}
