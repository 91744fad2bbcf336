name: At 7 points in round 4 the game goes on
round: 4
home: {characters: {8-ball: [0, 0]}, points: 4}
play: objectives
script:
  - away: "1"
expect: {winner: undecided, home: {points: 7}}
