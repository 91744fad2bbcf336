name: Equal points and frags are a draw
round: 5
home: {points: 4, frags: 2}
away: {points: 4, frags: 2}
play: objectives
expect: {winner: draw}
