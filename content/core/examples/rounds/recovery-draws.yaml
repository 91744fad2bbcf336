name: Each player draws a tactic in Recovery, and another for having scored this round
home:
  characters: {8-ball: [0, 0]}
  deck: [dodge, focus, swerve]
away:
  characters: {gata: [-3, 3]}
  points: 2
  deck: [dodge, focus, swerve]
play: [objectives, recovery]
script:
  - away: "1"
expect:
  home: {hand: [dodge, focus], deck: 1}
  away: {hand: [dodge]}
